//! What there is to do with things. The language file says which kinds are worth a word.

use content::{Content, Id, ItemKind};
use glam::{Vec2, Vec3Swizzles};
use model::{Part, Place};

use super::bearing::nearest;
use super::{Hint, Outlook, Sought, Topic};

/// Metres from which a thing is worth a walk, and not at hand anyway.
const WORTH_A_WALK: std::ops::Range<f32> = 3.0..45.0;
/// Metres within which somebody who has asked the way is there.
const THERE: f32 = 2.0;

/// `holding.KIND` says what it is for.
pub fn holding(outlook: &Outlook) -> Option<Hint> {
    let things = &outlook.snapshot.world.things;
    if things.works.contains_key(&outlook.who) || things.hold_of(outlook.who).is_some() {
        return None;
    }
    let held =
        things.items.on(outlook.who).filter(|(_, item)| matches!(item.place, Place::Held(..)));
    let key = held
        .map(|(_, item)| format!("holding.{}", item.kind))
        .find(|key| outlook.texts.has(key))?;
    Some(Hint::new(Topic::Holding, outlook.texts.get(&key)))
}

pub fn hauling(outlook: &Outlook) -> Option<Hint> {
    let (_, hold) = outlook.snapshot.world.things.hold_of(outlook.who)?;
    let hauls = matches!(hold.part, Part::Drags | Part::Lifts);
    hauls.then(|| Hint::new(Topic::Place, outlook.texts.get("hint.hauling")))
}

/// `lead.KIND.idea` says what one might do with it.
pub fn ideas(content: &Content) -> impl Iterator<Item = (Id<ItemKind>, String)> {
    let keys = content.items.iter().map(|(kind, _)| (kind, format!("lead.{kind}.idea")));
    keys.filter(|it| content.texts.has(&it.1)).map(|it| (it.0, content.texts.get(&it.1).into()))
}

/// `lead.KIND` shows the way to the nearest one that lies about.
pub fn to(kind: Id<ItemKind>, topic: Topic, outlook: &Outlook) -> Option<Hint> {
    let key = Some(format!("lead.{kind}")).filter(|key| outlook.texts.has(key))?;
    let place = lying_about(kind, outlook)?;
    let is_worth_it = WORTH_A_WALK.contains(&place.distance(outlook.body.at()));
    is_worth_it.then(|| outlook.directions(topic, &key, &[], place))
}

/// The same from any distance, for somebody who has asked.
pub fn all_the_way(goal: Sought, outlook: &Outlook) -> Option<Hint> {
    let world = &outlook.snapshot.world;
    let (place, key, name) = match goal {
        Sought::Item(kind) => {
            let has_one = world.things.items.on(outlook.who).any(|it| it.1.kind == kind);
            (
                lying_about(kind, outlook).filter(|_| !has_one)?,
                format!("lead.{kind}"),
                String::new(),
            )
        }
        Sought::Person(who) => {
            let body = world.bodies.get(who)?;
            (body.at(), "hint.sought".into(), outlook.texts.name(body.persona.member()?))
        }
    };
    let is_far = place.distance(outlook.body.at()) > THERE;
    is_far.then(|| outlook.directions(Topic::Lead, &key, &[("name", &name)], place))
}

fn lying_about(kind: Id<ItemKind>, outlook: &Outlook) -> Option<Vec2> {
    let all = outlook.snapshot.world.things.items.of_kind(kind);
    let places = all.filter_map(|(_, item)| Some(item.place.placement()?.at.xz()));
    nearest(places.map(|place| (place.distance(outlook.body.at()), place)))
}
