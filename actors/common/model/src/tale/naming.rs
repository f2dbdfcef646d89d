//! Whom and where a script's names stand for in one tick, and its texts with their blanks filled.

use std::fmt::Display;

use content::story::{Blank, Group, Mark, Measure, Personal, Whom};
use content::{Id, Member};
use glam::Vec3;

use super::Reading;
use super::reading::tagged;
use crate::roster::PersonId;

impl Reading<'_> {
    pub fn people(self, whom: Whom) -> Vec<PersonId> {
        let least = |group, by: &dyn Fn(PersonId) -> Option<f32>| {
            let rated = self.group(group).filter_map(|who| Some((by(who)?, who)));
            rated.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
        };
        let one = match whom {
            Whom::Player => return self.snapshot.world.players.clone(),
            Whom::Group(group) => return self.group(group).collect(),
            Whom::Absentees => return self.tale.excused.iter().copied().collect(),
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

    /// While they are in this place.
    pub fn visitor(self, member: Id<Member>) -> Option<PersonId> {
        let is_them = |who: &PersonId| {
            self.snapshot
                .world
                .bodies
                .get(*who)
                .is_some_and(|it| it.persona.member() == Some(member))
        };
        self.snapshot.people.portraits.ids().iter().copied().find(is_them)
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
        let (content, world) = (&self.snapshot.content, &self.snapshot.world);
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
