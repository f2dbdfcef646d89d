//! What there is to do with things. The language file says which kinds are worth a word.

use content::{Id, ItemKind};
use glam::Vec3Swizzles;
use model::Place;

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};

/// Metres from which a thing is worth a walk, and not at hand anyway.
const WORTH_A_WALK: std::ops::Range<f32> = 3.0..45.0;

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

/// `lead.KIND` shows the way to the nearest one that lies about.
pub fn to(kind: Id<ItemKind>, topic: Topic, outlook: &Outlook) -> Option<Hint> {
    let (key, at) = (format!("lead.{kind}"), outlook.body.at());
    let all = outlook.texts.has(&key).then(|| outlook.snapshot.world.things.items.of_kind(kind))?;
    let places = all.filter_map(|(_, item)| Some(item.place.placement()?.at.xz()));
    let place = nearest(places.map(|place| (place.distance(at), place)))?;
    WORTH_A_WALK.contains(&place.distance(at)).then(|| outlook.directions(topic, &key, &[], place))
}
