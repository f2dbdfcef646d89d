//! What a script's names, measures and conditions come to in one tick.

use std::fmt::Display;

use content::story::{
    Amount, Blank, Condition, General, Group, Mark, Measure, Personal, Term, Test, Whom,
};
use content::{Id, Pose, Site, Tag};
use glam::Vec3;

use super::{Post, Tale};
use crate::body::Body;
use crate::clock::Tick;
use crate::dice::Rolls;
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
        let seen = |kind, by: usize| tale.seen.get(&kind).map_or(0.0, |counts| counts[by] as f32);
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
            Measure::Seen(kind) => seen(kind, 0),
            Measure::Did(kind) => seen(kind, 1),
            Measure::Anew(kind) => {
                seen(kind, 1) - tale.marks.get(&kind).map_or(0.0, |it| *it as f32)
            }
            Measure::Sees(kind) => {
                let since =
                    tale.sights.get(&kind).map(|it| snapshot.clock.tick.seconds_since(it.0));
                since.is_some_and(|it| it < JUST_NOW).into()
            }
            Measure::Is(whom) => self.them.is_some_and(|it| self.people(whom).contains(&it)).into(),
            Measure::Doing(task) => {
                let work = self.player().and_then(|it| snapshot.world.things.works.get(&it.0));
                work.is_some_and(|it| it.deed.task == task).into()
            }
            Measure::Done(script) => tale.done.contains_key(&script).into(),
            Measure::In(place) => (snapshot.content.place == place).into(),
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
            General::Wanted => self.tale.wanted.len() as f32,
            General::Lull if self.tale.floor.is_some() => 0.0,
            General::Lull => clock.time.hours_since(self.tale.stirred) * 60.0,
            General::MayDrink => self.snapshot.people.allowed.drink.into(),
            General::Rain => weather.rain,
            General::Wind => weather.wind.length(),
        }
    }

    fn personal(self, what: Personal, who: PersonId) -> Option<f32> {
        let there = self.snapshot.around(who)?;
        let (body, things) = (there.world.bodies.get(who)?, &there.world.things);
        let (doing, portrait) = (there.people.doings.get(who), there.people.portraits.get(who));
        Some(match what {
            Personal::Here => self.is_here(who).into(),
            Personal::Near => (self.is_here(who) && self.metres_to(body.feet) < NEAR).into(),
            Personal::Free => {
                let is_taken = doing?.demeanour.asleep
                    || self.tale.calls.contains_key(&who)
                    || self.tale.is_felling(who);
                (self.is_here(who) && !is_taken).into()
            }
            Personal::Gathered => (!self.is_here(who) || self.is_at_their_post(who, body)).into(),
            Personal::Sitting => matches!(body.stance.pose, Pose::Sit | Pose::SitOnGround).into(),
            Personal::Asleep => doing?.demeanour.asleep.into(),
            Personal::Hurt => things.injury(who).is_some().into(),
            Personal::Helpless => things.is_helpless(who).into(),
            Personal::Drunk => doing?.demeanour.drunk,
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
        self.tale.calls.get(&who).is_none_or(|call| match call.to {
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

    fn metres_to(self, point: Vec3) -> f32 {
        self.player().map_or(FAR, |(_, body)| body.feet.distance(point))
    }

    pub fn people(self, whom: Whom) -> Vec<PersonId> {
        let least = |group, by: &dyn Fn(PersonId) -> Option<f32>| {
            let rated = self.group(group).filter_map(|who| Some((by(who)?, who)));
            rated.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
        };
        let one = match whom {
            Whom::Player => return self.snapshot.world.players.clone(),
            Whom::Group(group) => return self.group(group).collect(),
            Whom::Them => self.them,
            Whom::Local(name) => {
                let mut all = self.snapshot.world.bodies.ids().iter().copied();
                all.find(|who| self.snapshot.local(*who).is_some_and(|it| it.0 == name))
            }
            Whom::Doer(kind) => self.tale.sights.get(&kind).and_then(|it| it.1),
            Whom::Lead(project) => self.project(project).and_then(|it| self.tale.charge(it).lead),
            Whom::Member(member) => {
                self.tale.cast.get(&member).copied().or_else(|| self.visitor(member))
            }
            Whom::Weariest(group) => least(group, &|who| self.personal(Personal::Commitment, who)),
            Whom::Keenest(group) => least(group, &|who| {
                let floors = self.snapshot.content.floors.iter();
                let led = floors.filter(|it| self.tale.charge(it.0.cast()).lead == Some(who));
                Some(led.count() as f32 - self.personal(Personal::Commitment, who)?)
            }),
            Whom::Nearest(group) => least(group, &|who| {
                let is_awake = self.personal(Personal::Asleep, who) == Some(0.0);
                let body =
                    self.snapshot.world.bodies.get(who).filter(|_| is_awake && self.is_here(who));
                body.map(|it| self.metres_to(it.feet))
            }),
        };
        Vec::from_iter(one)
    }

    fn group(self, id: Id<Group>) -> impl Iterator<Item = PersonId> {
        let members = self.snapshot.content.story.groups.get(id).into_iter().flat_map(|it| &it.0);
        members
            .filter_map(|it| self.tale.cast.get(it).copied())
            .filter(|it| !self.tale.excused.contains(it))
    }

    /// The first of them who is here.
    pub fn person(self, whom: Whom) -> Option<PersonId> {
        self.people(whom).into_iter().find(|who| self.is_here(*who))
    }

    /// Its foot, if it is in this place.
    pub fn point(self, mark: Mark) -> Option<Vec3> {
        let Snapshot { content, world, .. } = self.snapshot;
        match mark {
            Mark::Spot(spot) => {
                let spot = content.story.spots.get(spot).filter(|it| it.place == content.place)?;
                Some(world.space.on_floor(spot.at))
            }
            Mark::Tree(at) => self.by_the_tree(at),
            Mark::Item(tag) => {
                let outermost = |id| world.things.items.nesting(id).last()?.1.place.placement();
                let player = self.player().map(|it| it.0);
                let all = || tagged(tag, self.snapshot).filter(|it| outermost(it.0).is_some());
                let has_one = all().any(|it| it.1.owner == player);
                let meant = all().filter(|it| !has_one || it.1.owner == player);
                let points = meant.filter_map(|(id, _)| outermost(id)).map(|it| it.at);
                points.min_by(|one, other| self.metres_to(*one).total_cmp(&self.metres_to(*other)))
            }
            Mark::Project(project) => self.work_place(project),
            Mark::Grass(crop) => self.nearest_grass(crop),
            Mark::Wanted(kind) => self.point(Mark::Spot(*self.tale.wanted.get(&kind)?)),
            Mark::Person(whom) => Some(world.bodies.get(self.person(whom)?)?.feet),
        }
    }

    /// A script's text, with its blanks filled.
    pub fn text(self, key: &str) -> String {
        let texts = &self.snapshot.content.texts;
        let filled = Blank::names_in(texts.get(key)).filter_map(|name| {
            let words = match name.parse().ok()? {
                Blank::Number(measure) => (self.measure(measure).round() as i64).to_string(),
                Blank::Word(fact) => {
                    let number = self.measure(Measure::Fact(fact)).round() as i64;
                    texts.get(&format!("word.{fact}.{number}")).into()
                }
                Blank::Project(what, project) => self.naming(what, project).unwrap_or_default(),
                Blank::Name(whom) => self.name(self.people(whom).first().copied()),
            };
            Some((name, words))
        });
        let filled = Vec::from_iter(filled);
        texts.fill(key, &Vec::from_iter(filled.iter().map(|it| (it.0, &it.1 as &dyn Display))))
    }

    pub fn name(self, who: Option<PersonId>) -> String {
        let texts = &self.snapshot.content.texts;
        let member = who.and_then(|who| self.snapshot.body_anywhere(who)?.persona.member());
        let member = member.or_else(|| Some(self.snapshot.local(who?)?.0.cast()));
        member.map_or_else(|| texts.get("story.nobody").into(), |it| texts.name(it))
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
