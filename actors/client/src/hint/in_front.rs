//! The person or the thing right in front of the player.

use content::{Access, Id, ThingKind};
use glam::{Vec2, Vec3};
use space::Fixture;

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};

/// Metres within which somebody, or a thing's edge, is in front.
const PERSON_REACH: f32 = 2.0;
const THING_REACH: f32 = 2.8;
/// The cosine of the greatest angle from straight ahead.
const CONE: f32 = 0.8;
/// In m/s.
const LINGERING: f32 = 1.0;
const CHEST_HEIGHT: f32 = 1.2;
/// Moods beyond these are worth a remark.
const GLAD: f32 = 0.6;
const GLUM: f32 = -0.3;

pub fn person(outlook: &Outlook) -> Option<Hint> {
    if !outlook.lingers() {
        return None;
    }
    let Outlook { snapshot, texts, .. } = *outlook;
    let seen = snapshot.world.bodies.iter().filter(|(_, body)| !body.hidden);
    let (id, body, doing) = nearest(seen.filter_map(|(id, body)| {
        let metres = outlook.faces(body.at(), PERSON_REACH)?;
        Some((metres, (id, body, snapshot.people.doings.get(id)?)))
    }))?;
    let place = doing.zone.map_or_else(|| texts.get("hint.somewhere").into(), |it| texts.name(it));
    let activity = texts.fill(&format!("activity.{}", doing.activity), &[("place", &place)]);
    let who = match body.persona.member() {
        Some(member) => texts.fill("hint.named", &[("name", &texts.name(member))]),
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
        let metres = outlook.faces(fixture.plot.nearest(body.at()), THING_REACH)?;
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

    /// The distance of a point that lies within reach in front, with no wall between.
    pub(super) fn faces(&self, point: Vec2, reach: f32) -> Option<f32> {
        let offset = point - self.body.at();
        let metres = Some(offset.length()).filter(|metres| *metres < reach)?;
        let ahead = offset.dot(model::direction(self.body.yaw)) > CONE * metres;
        let chest = self.body.feet + Vec3::Y * CHEST_HEIGHT;
        let there = Vec3::new(point.x, chest.y, point.y);
        (ahead && !self.snapshot.world.space.solids.wall_between(chest, there)).then_some(metres)
    }
}
