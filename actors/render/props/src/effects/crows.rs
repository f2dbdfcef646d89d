//! The crows on the old tree's dead limbs. They sit out the saw, and leave as it falls.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};
use model::{Bough, Rigging};
use scenery::paint::Paint;
use scenery::path::{SIDES, direction, up};
use scenery::plants::Crown;
use scenery::sketch::Sketch;

use crate::{Air, Bits, Scene, coarse};

const FEATHERS: Paint = Paint::cloth(0x242034);
/// Metres from which they are not seen.
const SIGHT: f32 = 70.0;
/// The seconds after which they are gone, their m/s, and the beats of their wings in a second.
const FLIGHT: (f32, f32, f32) = (16.0, 4.5, 3.2);

pub fn draw(scene: &Scene, air: &mut Air) {
    let aloft = scene.things.old_tree.fall.map_or(0.0, |it| scene.since(it.since));
    let rigging = Rigging::of(scene.content, &scene.snapshot.world.space);
    let is_seen = |it: &Rigging| aloft < FLIGHT.0 && it.foot.distance(scene.eye) < SIGHT;
    let Some(Rigging { tree, foot, .. }) = rigging.filter(is_seen) else { return };
    let limbs = (0..).zip(Crown::of(&tree).limbs).skip(1);
    let dead = limbs.filter(|it| Bough::is_dead(it.0, tree.species));
    for (number, (perch, radius)) in dead.filter_map(|it| Some((it.0, *it.1.wood.get(4)?))) {
        let own = f32::from(number);
        let flown = (aloft - 0.04 * own).max(0.0);
        let way = |seconds: f32| {
            let out = direction(97.0 * own + 9.0 * seconds, 0.0) * FLIGHT.1 * seconds;
            out + up(2.4 * seconds.powf(0.8))
        };
        let yaw = model::yaw((way(flown + 0.1) - way(flown)).xz());
        let at = foot + perch + up(radius + 0.12) + way(flown);
        let beat = (std::f32::consts::TAU * FLIGHT.2 * flown + own).sin();
        air.parts.at(
            Affine3A::from_rotation_translation(Quat::from_rotation_y(yaw), at),
            |parts| {
                parts.add((flown > 0.0).then(|| coarse(beat, 0.5)), crow);
            },
        );
    }
}

/// On the wing, it has them raised by so much.
fn crow(sketch: &mut Sketch, wings: Option<Bits<f32>>) {
    let upright = wings.map_or(0.14, |_| 0.02);
    let body = [(-2.2, 0.02), (-1.0, 0.06), (0.0, 0.11), (0.9, 0.075), (1.3, 0.07), (2.0, 0.005)];
    sketch.tube(&body.map(|(along, radius)| (vec3(0.0, upright, 0.16) * along, radius)), FEATHERS);
    for (side, Bits(raised)) in SIDES.into_iter().filter_map(|side| Some((side, wings?))) {
        let tip = vec3(0.55 * side, 0.35 * raised, -0.05);
        let outline = [Vec3::Z * 0.12, 0.6 * tip + Vec3::Z * 0.18, tip, Vec3::NEG_Z * 0.12];
        sketch.polygon(&outline, FEATHERS.sheet());
    }
}
