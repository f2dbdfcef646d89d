//! Streams of liquid, and what each lands on.

use content::{Material, Tapping, Verb};
use glam::{Vec3, Vec3Swizzles};
use model::Snapshot;

use super::Earshot;
use super::contact::{floor_at, is_turf, item_at};
use crate::lasting::{Jet, Met, Spatter};

/// Metres from a stream's end within which it is taken to land on something.
const NEAR: f32 = 0.25;

pub(super) fn listen(snapshot: &Snapshot, earshot: &mut Earshot) {
    let things = &snapshot.world.things;
    for (number, stream) in (0..).zip(&things.water.streams) {
        let tool = stream.tool.and_then(|id| things.items.get(id));
        let vessel = tool.and_then(|it| snapshot.content.items[it.kind].vessel).map(|it| it.litres);
        let (litres, speed, end) = (stream.litres, stream.velocity.length(), stream.end());
        earshot.hold(number, &Jet { litres, speed, vessel }, stream.from);
        earshot.hold(number, &Spatter { litres, met: met(end, snapshot) }, end);
    }
}

fn met(end: Vec3, snapshot: &Snapshot) -> Met {
    let (world, content) = (&snapshot.world, &snapshot.content);
    if let Some(full) = filling(end, snapshot) {
        return Met::Vessel(full);
    }
    let item = item_at(end, NEAR / 2.0, &world.things.items, |(id, _)| {
        !world.things.fires.contains_key(id)
    });
    match (item.map(|(_, it)| content.items[it.kind].material), floor_at(end, &world.space)) {
        (Some(Material::Metal | Material::Plastic | Material::Glass), _) => Met::Shell,
        (Some(Material::Cloth | Material::Paper), _) => Met::Cloth,
        (Some(_), _) => Met::Stone,
        (None, Some(_)) if world.underfoot(end).puddle > 0.5 => Met::Water,
        (None, Some(surface)) if is_turf(surface) => Met::Soil,
        (None, Some(_)) => Met::Stone,
        _ if world.space.solids.near(end.xz()).any(|it| it.gap(end) < NEAR) => Met::Stone,
        // All else that stands in the open is somebody.
        _ => Met::Cloth,
    }
}

/// How full the vessel is that somebody holds under it.
fn filling(end: Vec3, snapshot: &Snapshot) -> Option<f32> {
    let (things, content) = (&snapshot.world.things, &snapshot.content);
    let work = things.works.values().find(|work| {
        let verb = content.tasks.get(work.deed.task).map(|task| task.verb);
        verb == Some(Verb::Tap(Tapping::Fill)) && work.deed.at.distance(end) < NEAR
    })?;
    let vessel = things.items.get(work.tool?)?;
    Some((vessel.litres() / content.items[vessel.kind].vessel?.litres).min(1.0))
}
