//! The throw line in flight, and the rope from the old tree's crown to wherever its end is.

use glam::{FloatExt, Vec3, Vec3Swizzles};
use model::{Place, Rigging};
use scenery::path::{hanging, up};

use crate::shapes::wood::{LINE, ROPE, bow};
use crate::{Air, Scene};

/// In metres: it is drawn thicker from afar, so that it stays a line.
const RADIUS: (f32, f32) = (0.015, 0.002);
/// The metres that it hangs through for each of its length: slack, and with all on it.
const SAG: (f32, f32) = (0.16, 0.0);
/// The metres above the ground at which it lies, and that it goes on behind the last place.
const LYING: f32 = 0.06;
const TAIL: f32 = 2.0;

pub fn draw(scene: &Scene, air: &mut Air) {
    let it = scene.things.old_tree;
    if it.thrown.is_some() || it.tied.is_some() {
        let rigging = Rigging::of(scene.content, &scene.snapshot.world.space);
        rigging.into_iter().for_each(|rigging| {
            trail(&rigging, scene, air);
            rope(&rigging, scene, air);
        });
    }
}

/// It follows the bag's own way, back to the hand.
fn trail(rigging: &Rigging, scene: &Scene, air: &mut Air) -> Option<()> {
    let (bag, _) = scene.things.old_tree.thrown?;
    let Place::Loose { moving: Some(moving), .. } = scene.things.items.get(bag)?.place else {
        return None;
    };
    let (at, flown) = (scene.placement(bag)?.at, f32::from(moving.ticks) * model::TICK_SECONDS);
    let start = at - moving.velocity * flown - up(0.5 * model::Stream::GRAVITY * flown * flown);
    let start = start.with_y(start.y.max(rigging.foot.y));
    air.rope(
        &hanging(start, at, -0.12 * start.distance(at), 8),
        0.012_f32.max(RADIUS.1 * at.distance(scene.eye)),
        LINE,
    );
    Some(())
}

/// Where it is made fast. It goes with the last boughs.
fn knot(rigging: &Rigging, scene: &Scene) -> Option<Vec3> {
    let (it, bough) = (scene.things.old_tree, scene.things.old_tree.tied?);
    if it.fall.is_none() {
        return Some(rigging.fork(bough));
    }
    let (id, trunk) =
        scene.things.old_trunks(scene.content).find(|it| it.1.timber.boughs >> bough & 1 == 1)?;
    let (placement, height) = (scene.placement(id)?, rigging.height(bough));
    let along = up(height - trunk.timber.from - trunk.size.y / 2.0);
    Some(placement.to_world(along + rigging.bow(height) * bow(placement.turn)))
}

fn rope(rigging: &Rigging, scene: &Scene, air: &mut Air) -> Option<()> {
    let (things, ground) = (scene.things, &scene.snapshot.world.space.ground);
    let lying = |at: Vec3| at.with_y(ground.height(at.xz()) + LYING);
    let knot = knot(rigging, scene)?;
    let works = things.rope_team(scene.content).filter_map(|who| things.works.get(&who));
    let mut held = Vec::from_iter(works.map(|it| (it.deed.at, it.power)));
    held.sort_by_key(|it| it.0.distance(rigging.foot).to_bits());
    let back = rigging.way.extend(0.0).xzy();
    let far_end = lying(rigging.grip(Rigging::PLACES - 1) + back * TAIL);
    let mut points = if let Some(((first, power), (last, _))) = held.first().zip(held.last()) {
        let sag = (0.12 * SAG.0).lerp(SAG.1, *power) * knot.distance(*first);
        let hands = held.iter().flat_map(|(at, _)| [*at, *at + 0.6 * back]);
        let tail = [*last + 0.9 * back - up(0.2), lying(*last + 1.3 * back), far_end + back];
        hanging(knot, *first - 0.2 * back, sag, 14).into_iter().chain(hands).chain(tail).collect()
    } else {
        let coil = things.items.of_kind(rigging.felling.rope).next();
        let end = coil.and_then(|it| scene.placement(it.0)).map(|it| it.at);
        let length = rigging.foot.distance(far_end) + 3.0;
        let end = end.unwrap_or_else(|| lying(knot.move_towards(far_end, length)));
        hanging(knot, end, SAG.0 * knot.xz().distance(end.xz()), 24)
    };
    points.iter_mut().for_each(|it| it.y = it.y.max(lying(*it).y));
    let nearest = points.iter().map(|it| it.distance(scene.eye)).fold(f32::MAX, f32::min);
    air.rope(&points, RADIUS.0.max(RADIUS.1 * nearest.min(50.0)), ROPE);
    Some(())
}
