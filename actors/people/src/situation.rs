//! All that a behaviour may read and do while a mind thinks.

use std::ops::Deref;

use content::site::Zone;
use content::{Content, EventKind, Id, Member, Need, Tag, Traits};
use fastrand::Rng;
use model::{
    Activity, Body, Event, Goal, Items, PersonId, Role, Rolls, Snapshot, Things, Tick, Utterance,
    WorldMail,
};
use space::{Fixture, Space};
use verbs::Facts;

use crate::amenities::Amenities;
use crate::batches::Thoughts;
use crate::behaviour::Parts;
use crate::cells::Cells;
use crate::chooser::Pursuit;
use crate::circles::Circles;
use crate::claims::Claims;
use crate::mind::Mind;
use crate::ranking::Ranking;
use crate::talk::Talk;
use crate::tuning::Tuning;

/// What is the same for every mind in a tick.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub snapshot: &'a Snapshot,
    pub tuning: &'a Tuning,
    pub amenities: &'a Amenities,
    pub circles: &'a Circles,
    pub claims: &'a Claims,
    pub cells: &'a Cells,
    pub talk: &'a Talk,
    pub spectacles: &'a [PersonId],
}

/// An `offer` gets it shared and can only look; a `step` gets it exclusively and can act.
pub struct Situation<'a> {
    around: Surroundings<'a>,
    pub who: PersonId,
    pub body: &'a Body,
    pub mind: &'a mut Mind,
    pub traits: Traits,
    pub current: Current,
    pub luck: Rng,
    pub thoughts: &'a mut Thoughts,
    /// How much mail there was before this thought.
    mail_before: usize,
    pub is_impatient: bool,
}

/// What they are doing, for an offer or a reaction.
#[derive(Clone, Copy, Default)]
pub struct Current {
    pub parts: Parts,
    /// With their legs.
    pub main: Option<Main>,
}

#[derive(Clone, Copy)]
pub struct Main {
    pub activity: Id<Activity>,
    pub want: f32,
    pub reason: model::Reason,
    pub since: Tick,
    pub job: Option<&'static str>,
}

impl Current {
    pub fn of(pursuits: &[Pursuit]) -> Self {
        let parts = pursuits.iter().map(|it| it.behaviour.nature().parts);
        let main = pursuits.iter().find(|it| it.uses(Parts::LEGS)).map(|it| {
            let Pursuit { name: activity, want, reason, since, .. } = *it;
            Main { activity, want, reason, since, job: it.behaviour.nature().job }
        });
        Self { parts: parts.fold(Parts::default(), Parts::and), main }
    }

    pub fn is(self, activity: &str) -> bool {
        self.main.is_some_and(|main| main.activity.name() == activity)
    }

    pub fn job(self) -> Option<&'static str> {
        self.main?.job
    }
}

impl<'a> Deref for Situation<'a> {
    type Target = Surroundings<'a>;

    fn deref(&self) -> &Surroundings<'a> {
        &self.around
    }
}

impl<'a> Situation<'a> {
    pub fn new(
        (who, body): (PersonId, &'a Body),
        (mind, pursuits): (&'a mut Mind, &[Pursuit]),
        around: Surroundings<'a>,
        thoughts: &'a mut Thoughts,
    ) -> Self {
        Self {
            luck: around.snapshot.dice.rolls(around.snapshot.clock.tick, who.0, "thought"),
            traits: mind.traits,
            current: Current::of(pursuits),
            mail_before: thoughts.outbox.mail.world.len(),
            is_impatient: false,
            around,
            who,
            body,
            mind,
            thoughts,
        }
    }

    pub fn is_a_guest(&self) -> bool {
        self.body.role.is_a_guest()
    }

    pub fn is_a_player(&self, who: PersonId) -> bool {
        self.snapshot.world.players.contains(&who)
    }

    /// Whether somebody lives here.
    pub fn is_a_host(&self, body: &Body) -> bool {
        body.persona.member().and_then(|it| self.content().cast.get(it)).is_some_and(|it| it.host)
    }

    /// Their entry in the cast. A visitor is a stranger here.
    pub fn member(&self) -> Option<&'a Member> {
        self.content().cast.get(self.body.persona.member()?).filter(|it| !it.visitor)
    }

    pub fn facts(&self) -> Facts<'a> {
        Facts::of(self.snapshot)
    }

    pub fn things(&self) -> &'a Things {
        &self.snapshot.world.things
    }

    pub fn items(&self) -> &'a Items {
        &self.things().items
    }

    pub fn hour(&self) -> f32 {
        self.snapshot.clock.time.hour()
    }

    pub fn body_of(&self, who: PersonId) -> Option<&'a Body> {
        self.snapshot.world.bodies.get(who)
    }

    pub fn is_within(&self, metres: f32, other: PersonId) -> bool {
        self.body_of(other).is_some_and(|body| body.feet.distance(self.body.feet) <= metres)
    }

    /// By id. It costs the same however many guests there are.
    pub fn crew(&self) -> impl Iterator<Item = (PersonId, &'a Body)> + use<'a> {
        let Snapshot { people, world, .. } = self.snapshot;
        let cast = people.portraits.ids().iter();
        let cast = cast.filter_map(move |who| Some((*who, world.bodies.get(*who)?)));
        cast.filter(|(_, body)| body.role == Role::Crew)
    }

    /// The others within so many metres who are awake, in sight and not badly hurt, in no useful order.
    pub fn neighbours(&self, metres: f32) -> impl Iterator<Item = (PersonId, &'a Body)> + use<'a> {
        let (me, snapshot) = (self.who, self.snapshot);
        let near = self.cells.within(metres, self.body.at(), &snapshot.world);
        near.filter(move |(who, body)| {
            *who != me
                && !body.hidden
                && !snapshot.people.is_asleep(*who)
                && !snapshot.world.things.is_helpless(*who)
        })
    }

    /// The nearest of those who suits, but nobody whom they are cross with.
    pub fn nearest_person(
        &self,
        metres: f32,
        suits: impl Fn(PersonId, &Body) -> bool,
    ) -> Option<PersonId> {
        let away = |it: &(PersonId, &Body)| it.1.feet.distance_squared(self.body.feet);
        let suited = self
            .neighbours(metres)
            .filter(|(who, body)| suits(*who, body) && !self.is_cross_with(*who));
        suited.least_by(away).map(|(who, _)| who)
    }

    pub fn tick(&self) -> Tick {
        self.snapshot.clock.tick
    }

    pub fn content(&self) -> &'a Content {
        &self.snapshot.content
    }

    pub fn space(&self) -> &'a Space {
        &self.snapshot.world.space
    }

    pub fn urgency(&self, need: Need) -> f32 {
        self.mind.needs.urgency(need, self.tuning)
    }

    pub fn tent(&self) -> Option<(Id<Fixture>, &'a Fixture)> {
        let id = match self.mind.identity.role {
            Role::Crew if self.is_a_host(self.body) => {
                self.amenities.home.or_else(|| self.amenities.quarters_of(self.who))
            }
            Role::Crew => {
                let mut earlier = self.crew().map(|it| it.0).take_while(|it| *it < self.who);
                let partner = earlier.find(|other| self.bond(*other).is_love());
                self.amenities.quarters_of(partner.unwrap_or(self.who))
            }
            _ => self.mind.identity.tent(self.space(), self.snapshot.story.tickets),
        }?;
        Some((id, &self.space().fixtures[id]))
    }

    /// How many are in a zone or on their way to it.
    pub fn headcount(&self, zone: Id<Zone>) -> f32 {
        let position = self.content().site.zones.position(zone);
        position.map_or(0.0, |position| self.snapshot.people.headcounts[position] as f32)
    }

    /// 1 is as full as a zone should get.
    pub fn fullness(&self, id: Id<Zone>, zone: &Zone) -> f32 {
        let usual = || zone.plot.area() * self.tuning.people_per_square_metre;
        self.headcount(id) / zone.holds.map_or_else(usual, |it| it as f32)
    }

    /// A number from 0 to 1 for an offer, which has nothing to do with the rolls of its steps.
    pub fn roll(&self, about: &str) -> f32 {
        self.snapshot.dice.rolls(self.tick(), self.who.0, about).share()
    }

    /// A number from 0 to 1 that holds for about a minute, so that a whim does not flicker. Guests share it with their friends.
    pub fn whim(&self, about: &str) -> f32 {
        let whose = self.body.role.party().unwrap_or(self.who.0);
        let minute = Tick(self.tick().0.wrapping_add(whose.wrapping_mul(97)) >> 11);
        self.snapshot.dice.rolls(minute, whose, about).share()
    }

    /// Rolls that a guest shares with their friends for about nine minutes.
    pub fn luck_among_friends(&self, about: &str) -> Option<Rng> {
        let party = self.body.role.party()?;
        let spell = Tick(self.tick().0.wrapping_add(party.wrapping_mul(1597)) >> 14);
        Some(self.snapshot.dice.rolls(spell, party, about))
    }

    /// The same for about two seconds.
    pub fn whim_of_the_moment(&self, about: u32) -> f32 {
        let moment = Tick(self.tick().0.wrapping_add(self.who.0.wrapping_mul(29)) >> 6);
        self.snapshot.dice.rolls(moment, self.who.0 ^ about.rotate_left(16), "glance").share()
    }

    pub fn ask(&mut self, goal: Goal) {
        self.thoughts.outbox.mail.world.push(WorldMail::Goal(self.who, goal));
    }

    pub fn report(&mut self, kind: EventKind) {
        self.report_of(kind, None, None);
    }

    pub fn report_of(&mut self, kind: EventKind, whom: Option<PersonId>, what: Option<Id<Tag>>) {
        self.thoughts.outbox.events.push(Event { kind, who: Some(self.who), whom, what });
    }

    /// Whether they have asked anything of their body in this thought.
    pub fn has_asked(&self) -> bool {
        self.thoughts.outbox.mail.world.len() > self.mail_before
    }

    /// The next thought comes as soon as the world has answered, and not in a second.
    pub fn think_again_soon(&mut self) {
        self.is_impatient = true;
    }

    /// A topic of `talk/`. A remark to nobody is dropped while somebody near is speaking.
    pub fn say(&mut self, topic: &str) -> &mut Utterance {
        let said = &mut self.thoughts.said;
        said.push((self.who, Utterance::new(topic)));
        let last = said.len() - 1;
        &mut said[last].1
    }

    /// Or is about to.
    pub fn is_speaking(&self, who: PersonId) -> bool {
        self.snapshot.people.speech.iter().any(|it| it.who == who && self.tick() < it.until)
    }
}
