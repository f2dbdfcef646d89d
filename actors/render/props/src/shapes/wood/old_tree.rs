//! What the big old tree has that others lack, the tackle that it is felled with, and its benches.

use content::site::{Plant, Species};
use glam::{Affine3A, Vec2, Vec3, vec3};
use scenery::paint::Paint;
use scenery::path::{SIDES, direction, steps, up};
use scenery::plants::{self, old_oak};
use scenery::sketch::Grid;

use super::grain;
use crate::{Bits, Parts, Seen};

pub const LINE: Paint = Paint::cloth(0xfff060).inked(0.15);
pub const ROPE: Paint = Paint::cloth(0xf87838).inked(0.35);
const BAG: Paint = Paint::cloth(0xe83c48).inked(0.4);

pub fn scars(seen: &Seen, lean: Vec3, parts: &mut Parts) {
    let (item, from) = (seen.item, seen.item.timber.from);
    if !item.is_of_the_old_trunk() {
        return;
    }
    let key = (Bits(item.timber.tree.height), Bits(lean), Bits([from, from + item.size.y]));
    parts.at(Affine3A::from_translation(up(-from - item.size.y / 2.0)), |parts| {
        parts.add(key, |sketch, (Bits(height), Bits(lean), Bits([from, to]))| {
            let tree = Plant { species: Species::OldOak, at: Vec2::ZERO, height };
            old_oak::scars(sketch, &tree, lean, from..to + 0.01);
        });
    });
}

/// Turns of a line, one upon another, round the y axis.
fn turns(size: Vec3, count: usize) -> Vec<Vec3> {
    let point = |share: f32| {
        let radius = size.x * (0.42 + 0.06 * (17.0 * share).sin());
        direction(360.0 * count as f32 * share, 0.0) * radius + up(0.7 * size.y * (share - 0.5))
    };
    steps(0.0, 1.0, 10 * count).map(point).collect()
}

pub fn bag(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        sketch.lump(up(-0.1 * size.y), size * vec3(0.42, 0.4, 0.42), BAG);
        sketch.at(up(0.3 * size.y), 0.0, |sketch| {
            sketch.cord(&turns(size * vec3(1.0, 0.4, 1.0), 3), [0.006; 2], LINE);
        });
    });
}

pub fn coil(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| sketch.cord(&turns(size, 4), [0.017; 2], ROPE));
}

/// Half a trunk, with its sawn face up, on two rounds.
pub fn bench(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (half, bark) = (size / 2.0, plants::bark(Species::OldOak, 0.0));
        let face = grain::sapwood(Species::OldOak).inked(0.5);
        let rim = |x: f32, share: f32| {
            let (sin, cos) = (std::f32::consts::PI * share).sin_cos();
            vec3(x * half.x, half.y - sin * half.z, cos * half.z)
        };
        sketch.surface(&Grid::new(2, 7, |along, round| rim(1.0 - 2.0 * along, round)), bark);
        sketch.polygon(&[rim(-1.0, 0.0), rim(1.0, 0.0), rim(1.0, 1.0), rim(-1.0, 1.0)], face);
        for end in SIDES {
            let outline = steps(0.5 - 0.5 * end, 0.5 + 0.5 * end, 7).map(|it| rim(end, it));
            sketch.polygon(&Vec::from_iter(outline), face);
            let round = |z: f32| vec3(0.68 * end * half.x, 0.12 - half.y, z * half.z);
            SIDES
                .into_iter()
                .for_each(|z| sketch.drum(round(0.0), round(z), 0.12, bark.inked(0.5), face));
            let streak = [-0.9, 0.1, 0.85].map(|x| vec3(x, 1.01, 0.35 * end + 0.1 * x * x) * half);
            sketch.line(&streak, 0.25);
        }
    });
}
