//! The person or the thing right in front of the player.

use content::{Access, Id, ThingKind};
use glam::{Vec3, Vec3Swizzles};
use space::Fixture;

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};
use crate::words::{self, GLAD, GLUM};

/// Metres within which somebody, or a thing's edge, is in front.
const PERSON_REACH: f32 = 2.0;
const THING_REACH: f32 = 2.8;
/// The few of the cast are known from further off, and in passing.
const CAST_REACH: f32 = 5.0;
/// What stands more metres higher or lower is on another storey.
const STOREY: f32 = 2.2;
/// The cosine of the greatest angle from straight ahead.
const CONE: f32 = 0.8;
/// In m/s.
const LINGERING: f32 = 1.0;
const CHEST_HEIGHT: f32 = 1.2;

/// The one whom they talk to comes before whoever is nearer.
pub fn person(outlook: &Outlook) -> Option<Hint> {
    let Outlook { snapshot, texts, .. } = *outlook;
    let seen = snapshot.world.bodies.iter().filter(|(_, body)| !body.hidden);
    let partner = snapshot.people.dialogues.conversation_of(outlook.who).map(|it| it.with);
    let (id, body, doing) = nearest(seen.filter_map(|(id, body)| {
        let of_a_guest = outlook.lingers().then_some(PERSON_REACH);
        let reach = body.persona.member().map(|_| CAST_REACH).or(of_a_guest)?;
        let metres = if partner == Some(id) { 0.0 } else { outlook.faces(body.feet, reach)? };
        Some((metres, (id, body, snapshot.people.doings.get(id)?)))
    }))?;
    let activity = words::doing(doing, texts);
    let who = match body.persona.member() {
        Some(member) => words::introduction(member, texts),
        None if body.persona.traits(&snapshot.content).woman => texts.get("hint.she").into(),
        None => texts.get("hint.he").into(),
    };
    let key = match doing.mood {
        GLAD.. => "hint.person.glad",
        ..GLUM => "hint.person.glum",
        _ => "hint.person",
    };
    Some(Hint::new(Topic::Person(id), &texts.fill(key, &[("who", &who), ("doing", &activity)])))
}

pub fn thing(outlook: &Outlook) -> Option<Hint> {
    let Outlook { snapshot, body, .. } = *outlook;
    nearest(snapshot.world.space.fixtures.iter().filter_map(|(id, fixture)| {
        let edge = fixture.plot.nearest(body.at()).extend(fixture.base).xzy();
        let metres = outlook.faces(edge, THING_REACH)?;
        Some((metres, Hint::new(Topic::Thing(id), &about(outlook, id, fixture.kind)?)))
    }))
}

/// Most things need no word.
fn about(outlook: &Outlook, id: Id<Fixture>, kind: Id<ThingKind>) -> Option<String> {
    let Outlook { snapshot, content, texts, .. } = *outlook;
    if content.things[kind].access == Access::Queue {
        let waiting = snapshot.world.demand(id).waiting;
        let key = if waiting == 0 { "hint.no_queue" } else { "hint.queue" };
        return Some(texts.fill(key, &[("thing", &texts.name(kind)), ("count", &waiting)]));
    }
    let remark = format!("remark.{kind}");
    (outlook.lingers() && texts.has(&remark)).then(|| texts.get(&remark).to_owned())
}

impl Outlook<'_> {
    /// Somebody on their way keeps their directions, whatever they pass.
    pub(super) fn lingers(&self) -> bool {
        self.body.speed() < LINGERING
    }

    /// The distance of a point on a floor that lies within reach in front, with no wall between.
    pub(super) fn faces(&self, point: Vec3, reach: f32) -> Option<f32> {
        let (offset, rise) = (point.xz() - self.body.at(), point.y - self.body.feet.y);
        let metres = Some(offset.length()).filter(|it| *it < reach && rise.abs() < STOREY)?;
        let ahead = offset.dot(model::direction(self.body.yaw)) > CONE * metres;
        let chest = self.body.feet + Vec3::Y * CHEST_HEIGHT;
        let there = point.with_y(chest.y);
        (ahead && !self.snapshot.world.space.solids.wall_between(chest, there)).then_some(metres)
    }
}
