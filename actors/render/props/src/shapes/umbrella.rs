//! An umbrella: furled, spread, inside out or broken.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, FloatExt, Vec3, Vec3Swizzles, vec3};
use model::Ribs;
use scenery::paint::{BRASS, CREAM, IRON, Paint, TIMBER};
use scenery::path::{steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Bits, Parts, Seen, Shape, coarse};

pub const SHAPES: &[Shape] = &[("umbrella", umbrella)];

const GORES: u8 = 8;
/// In shares of its length: the height at which the ribs meet, and how long they are.
const NOTCH: f32 = 0.44;
const RIB: f32 = 0.62;
/// The radians from straight down at which a rib leaves the stick, and at which it ends.
const FURLED: [f32; 2] = [0.13, 0.01];
const SPREAD: [f32; 2] = [1.55, 0.62];
const INSIDE_OUT: [f32; 2] = [1.7, 2.85];
/// The seconds in which it snaps over, and back.
const SNAP: f32 = 0.15;

fn umbrella(seen: &Seen, parts: &mut Parts) {
    let (item, ribs) = (seen.item, seen.item.ribs);
    let flipped = ribs.inside_out.map_or(0.0, |tick| {
        let seconds = seen.scene.since(tick);
        let left = if ribs.broken { SNAP } else { Ribs::FLIPPED - seconds };
        (seconds.min(left) / SNAP).clamp(0.0, 1.0)
    });
    // It spreads once it is past the head.
    let open = item.open_during(seen.scene.share).powi(5);
    let key = (coarse(open, 0.1), coarse(flipped, 0.25), ribs.broken, item.cloth.dye.0);
    parts.at(Affine3A::from_scale(Vec3::splat(item.size.y)), |parts| {
        parts.add((), stick);
        parts.add(key, canopy);
    });
}

fn stick(sketch: &mut Sketch, (): ()) {
    sketch.pole(up(-0.34), up(NOTCH + 0.02), 0.007, IRON.toned(1.5).inked(0.4));
    sketch.taper(&[up(NOTCH), up(0.5)], [0.009, 0.004], BRASS.inked(0.4));
    let crook = steps(0.0, 1.1 * PI, 6)
        .map(|angle| vec3(0.0, -0.455 - 0.04 * angle.sin(), 0.04 - 0.04 * angle.cos()));
    let handle: Vec<_> = [up(-0.33)].into_iter().chain(crook).collect();
    sketch.cord(&handle, [0.013, 0.012], TIMBER.toned(1.6).inked(0.45));
}

fn canopy(sketch: &mut Sketch, key: (Bits<f32>, Bits<f32>, bool, u32)) {
    const JOINTS: usize = 5;
    let (Bits(open), Bits(flipped), broken, dye) = key;
    let rib = |number: u8| {
        // Every third of a broken one's has snapped, and hangs.
        let hangs = broken && (number % GORES).is_multiple_of(3);
        let bends = [0, 1].map(|end| {
            let over = if hangs { [1.9, 0.1][end] } else { INSIDE_OUT[end] };
            FURLED[end].lerp(SPREAD[end].lerp(over, flipped), open)
        });
        let outwards =
            model::direction(TAU * f32::from(number) / f32::from(GORES)).extend(0.0).xzy();
        let mut joints = vec![up(NOTCH)];
        for joint in 0..JOINTS {
            let (out, down) =
                bends[0].lerp(bends[1], (joint as f32 + 0.5) / JOINTS as f32).sin_cos();
            joints.push(joints[joint] + (outwards * out - up(down)) * RIB / JOINTS as f32);
        }
        joints
    };
    let runner = up(NOTCH - 0.45_f32.lerp(0.22, open));
    for gore in 0..GORES {
        let (one, other) = (rib(gore), rib(gore + 1));
        // The hem is scalloped, and a broken one's is torn back.
        let rows = if broken && gore % 4 == 2 { JOINTS - 1 } else { JOINTS + 1 };
        let grid = Grid::of_rows((0..rows).rev().map(|row| {
            let middle = |row: usize| one[row].midpoint(other[row]);
            [one[row], middle(row).lerp(middle(row.saturating_sub(1)), 0.3), other[row]]
        }));
        let cloth = if gore % 2 == 0 { Paint::cloth(dye) } else { CREAM };
        sketch.surface(&grid, cloth.sheet());
        sketch.line(grid.row(0), 0.6);
        sketch.line(&one, if broken { 0.7 } else { 0.35 });
        sketch.close(|sketch| sketch.pole(runner, one[2] - up(0.004), 0.0025, IRON));
    }
}
