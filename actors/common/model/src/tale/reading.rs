//! What a script's measures and conditions come to in one tick.

use content::story::{Amount, Condition, General, Measure, Personal, Term, Test};
use content::{EventKind, Id, Pose, Site, Tag};
use glam::Vec3;

use super::{Post, Tale};
use crate::body::Body;
use crate::clock::Tick;
use crate::dice::Rolls;
use crate::festival::Review;
use crate::roster::PersonId;
use crate::snapshot::Snapshot;
use crate::things::{Item, ItemId};

/// The metres to what is in another place, or nowhere.
const FAR: f32 = 10_000.0;
/// Metres within which somebody is with another, and beyond a post within which they are at it.
const NEAR: f32 = 3.5;
const LEEWAY: f32 = 1.5;
/// In seconds.
const JUST_NOW: f32 = 3.0;
/// In m/s.
const STILL: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    /// Of the player's place.
    pub snapshot: &'a Snapshot,
    pub tale: &'a Tale,
    pub them: Option<PersonId>,
}

impl Snapshot {
    pub fn reading(&self) -> Reading<'_> {
        let tale = &self.story.tale;
        Reading { snapshot: self, tale, them: tale.speaking().and_then(|it| it.them) }
    }
}

impl<'a> Reading<'a> {
    /// None always holds.
    pub fn allows(self, condition: Option<&Condition>) -> bool {
        condition.is_none_or(|it| self.holds(it))
    }

    pub fn holds(self, condition: &Condition) -> bool {
        let passes = |Test(left, is, right): &Test| is.holds(self.amount(left), self.amount(right));
        condition.0.iter().any(|tests| tests.iter().all(passes))
    }

    /// However large its factors, it is a number that can be saved.
    pub fn amount(self, amount: &Amount) -> f32 {
        const MOST: f32 = 1e9;
        let (sum, product) = amount.0.iter().fold((0.0, 1.0), |(sum, product), term| {
            let factor = match *term {
                Term::Number(number) => number,
                Term::Measure(measure) => self.measure(measure),
                Term::Plus => return (sum + product, 1.0),
            };
            (sum, f32::clamp(product * factor, -MOST, MOST))
        });
        sum + product
    }

    pub fn measure(self, measure: Measure) -> f32 {
        let Self { snapshot, tale, .. } = self;
        match measure {
            Measure::Fact(fact) => tale.facts.get(&fact).copied().unwrap_or_default(),
            Measure::General(what) => self.general(what),
            Measure::Personal(what, whom) => {
                let all = self.people(whom);
                let sum: f32 = all.iter().filter_map(|who| self.personal(what, *who)).sum();
                sum / all.len().max(1) as f32
            }
            Measure::Project(what, id) => self.of_project(what, id).unwrap_or_default(),
            Measure::Tree(what) => self.of_the_tree(what).unwrap_or_default(),
            Measure::Away(mark) => self.point(mark).map_or(FAR, |it| self.metres_to(it)),
            Measure::Holds(tag) => {
                let held = self
                    .player()
                    .into_iter()
                    .flat_map(|it| snapshot.world.things.items.held_by(it.0));
                held.filter(|(_, item)| item.has_tag(tag, &snapshot.content)).count() as f32
            }
            Measure::Hauls(tag) => {
                let things = &snapshot.world.things;
                let load = self.player().and_then(|it| things.items.get(things.hold_of(it.0)?.0));
                load.is_some_and(|it| it.has_tag(tag, &snapshot.content)).into()
            }
            Measure::Car(what) => self.of_car(what).unwrap_or_default(),
            Measure::Count(tag) => {
                snapshot.at(Site::farm()).map_or(0, |it| tagged(tag, &it).count()) as f32
            }
            Measure::Seen(kind) => tale.times(kind) as f32,
            Measure::Did(kind) => tale.times_by_a_player(kind) as f32,
            Measure::Anew(kind) => {
                tale.times_by_a_player(kind) as f32
                    - tale.marks.get(&kind).map_or(0.0, |it| *it as f32)
            }
            Measure::Sees(kind) => {
                let since =
                    tale.sights.get(&kind).map(|it| snapshot.clock.tick.seconds_since(it.0));
                since.is_some_and(|it| it < JUST_NOW).into()
            }
            Measure::Is(whom) => self.them.is_some_and(|it| self.people(whom).contains(&it)).into(),
            Measure::Doing(task) => {
                let work = self.player().and_then(|it| snapshot.world.things.works.get(&it.0));
                work.is_some_and(|it| it.deed.task == task && it.effects > 0).into()
            }
            Measure::Done(script) => tale.done.contains_key(&script).into(),
            Measure::So(it) => self.holds(&snapshot.content.story.situations[it]).into(),
            Measure::In(place) => (snapshot.content.place == place).into(),
            Measure::Mark(aspect) => Review::of(snapshot).mark(aspect).into(),
            Measure::Gripes(gripe) => self.of_the_guests(|it| it.people.guestbook.gripes(gripe)),
            Measure::Luck(word) => snapshot.dice.rolls(Tick(0), 0, word.name()).share(),
        }
    }

    fn general(self, what: General) -> f32 {
        let Snapshot { clock, weather, story, .. } = self.snapshot;
        match what {
            General::Cash => self.tale.cash_box.euros() as f32,
            General::Tickets => story.tickets as f32,
            General::Goals => {
                self.tale.threads.iter().filter(|it| it.step == super::Step::Goal).count() as f32
            }
            General::Floors => self.finished_floors() as f32,
            General::Clock => clock.time.hours_since(self.tale.week),
            General::OwnTent => self.own_tent().unwrap_or_default() as f32,
            General::Hour => clock.time.hour(),
            General::Mown => self.on_the_farm(|it| it.hayfield.mown()),
            General::Raked => self.on_the_farm(|it| it.hayfield.raked()),
            General::Snails => self.stray_snails(),
            General::Bucket => self.snails_in_the_bucket(),
            General::Filled => self.filled().unwrap_or_default(),
            General::Wanted => self.tale.wanted.len() as f32,
            General::Lull if self.tale.floor.is_some() || self.is_asked() => 0.0,
            General::Lull => clock.time.hours_since(self.tale.stirred) * 60.0,
            General::MayDrink => self.snapshot.people.allowed.drink.into(),
            General::Rain => weather.rain,
            General::Wind => weather.wind.length(),
            General::Result => Review::of(self.snapshot).result().into(),
            General::Guests => story.arrived.saturating_sub(story.left) as f32,
            General::Caught => story.caught_in_storm as f32,
            General::Warned => {
                self.of_the_guests(|it| it.people.guestbook.times(EventKind::HeardWarning))
            }
            General::Strewn => self.of_the_guests(|it| it.world.things.litter.left()),
            General::Gleaned => self.of_the_guests(|it| it.world.things.litter.gleaned),
        }
    }

    /// Somebody waits for the player's answer.
    pub fn is_asked(self) -> bool {
        let dialogues = &self.snapshot.people.dialogues;
        self.player().is_some_and(|it| dialogues.questions_to(it.0).next().is_some())
    }

    fn of_the_guests(self, count: impl FnOnce(&Snapshot) -> u32) -> f32 {
        self.snapshot.at(Site::farm()).map_or(0.0, |farm| count(&farm) as f32)
    }

    fn filled(self) -> Option<f32> {
        let Snapshot { content, world, .. } = self.snapshot;
        let held = world.things.items.held_by(self.player()?.0);
        held.filter_map(|(_, it)| Some(it.litres() / content.items[it.kind].vessel?.litres))
            .reduce(f32::max)
    }

    pub(super) fn personal(self, what: Personal, who: PersonId) -> Option<f32> {
        let there = self.snapshot.around(who)?;
        let (body, things) = (there.world.bodies.get(who)?, &there.world.things);
        let (doing, portrait) = (there.people.doings.get(who), there.people.portraits.get(who));
        Some(match what {
            Personal::Here => self.is_here(who).into(),
            Personal::Near => (self.is_here(who) && self.metres_to(body.feet) < NEAR).into(),
            Personal::Free => {
                let is_taken = doing?.demeanour.asleep
                    || self.tale.calls.wants(who)
                    || self.tale.is_felling(who);
                (self.is_here(who) && !is_taken).into()
            }
            Personal::Gathered => (!self.is_here(who) || self.is_at_their_post(who, body)).into(),
            Personal::Sitting => matches!(body.stance.pose, Pose::Sit | Pose::SitOnGround).into(),
            Personal::Asleep => doing?.demeanour.asleep.into(),
            Personal::Hurt => things.injury(who).is_some().into(),
            Personal::Helpless => things.is_helpless(who).into(),
            Personal::Drunk => doing?.demeanour.drunk,
            Personal::Dirty => body.condition.dirty,
            Personal::Mood => doing?.mood,
            Personal::Commitment => portrait?.commitment,
            Personal::Pride => portrait?.traits.pride,
            Personal::Like => portrait?.regard.like,
            Personal::Excused => self.tale.excused.contains(&who).into(),
        })
    }

    pub fn is_here(self, who: PersonId) -> bool {
        let world = &self.snapshot.world;
        world.bodies.get(who).is_some()
            && !world.things.is_helpless(who)
            && !world.things.has_driven_off(who)
    }

    fn is_at_their_post(self, who: PersonId, body: &Body) -> bool {
        self.tale.calls.post_of(who).is_none_or(|post| match post {
            Post::Round { middle, metres, .. } => {
                body.at().distance(middle) < metres + LEEWAY && body.speed() < STILL
            }
            Post::With(other) => self
                .snapshot
                .world
                .bodies
                .get(other)
                .is_none_or(|it| it.feet.distance(body.feet) < NEAR),
        })
    }

    /// The first who is in this place.
    pub fn player(self) -> Option<(PersonId, &'a Body)> {
        let world = &self.snapshot.world;
        world.players.iter().find_map(|who| Some((*who, world.bodies.get(*who)?)))
    }

    pub(super) fn metres_to(self, point: Vec3) -> f32 {
        self.player().map_or(FAR, |(_, body)| body.feet.distance(point))
    }
}

pub(super) fn tagged(tag: Id<Tag>, snapshot: &Snapshot) -> impl Iterator<Item = (ItemId, &Item)> {
    let kinds = snapshot
        .content
        .items
        .iter()
        .filter(move |(id, it)| *id == tag.cast() || it.tags.contains(&tag));
    kinds.flat_map(|(kind, _)| snapshot.world.things.items.of_kind(kind))
}
