//! The leaves of gates and doors, in the paint of their building.

use content::site::BuildingStyle;
use glam::{Vec3, vec3};
use scenery::leaves::{self, Leaf};
use scenery::path::up;
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("gate", |seen, parts| {
        hung(seen, parts, |sketch, key| slab(sketch, leaf(key), leaves::braces));
    }),
    ("front_door", |seen, parts| {
        hung(seen, parts, |sketch, key| slab(sketch, leaf(key), leaves::house_door));
    }),
    ("inner_door", |seen, parts| {
        hung(seen, parts, |sketch, key| {
            slab(sketch, Leaf { paint: leaves::VARNISH, ..leaf(key) }, leaves::panelling);
        });
    }),
];

/// In metres.
const BOARDS: f32 = 0.04;
/// The share of their depth that battens and panes keep, which on a wall stand well clear.
const RELIEF: f32 = 0.4;

/// Its size, the side of its axis, and its building's style.
type Key = (Bits<Vec3>, Bits<f32>, BuildingStyle);

fn leaf((Bits(size), Bits(hinge), style): Key) -> Leaf {
    Leaf { width: size.x, height: size.y, hinge, paint: leaves::paint(style) }
}

fn hung(seen: &Seen, parts: &mut Parts, draw: fn(&mut Sketch, Key)) {
    let item = seen.item;
    let Some(hinge) = item.hinge else {
        return parts.add((seen.size(), Bits(-1.0), BuildingStyle::Garages), draw);
    };
    let meanwhile = hinge.placement(item.size, item.open_during(seen.scene.share));
    parts.at(seen.placement.affine().inverse() * meanwhile.affine(), |parts| {
        parts.add((seen.size(), Bits(hinge.side), hinge.style), draw);
    });
}

/// Both faces are dressed, since an open leaf shows its back.
fn slab(sketch: &mut Sketch, leaf: Leaf, dress: fn(&mut Sketch, Leaf)) {
    let foot = up(-leaf.height / 2.0);
    sketch.block(foot, vec3(leaf.width, leaf.height, BOARDS), leaf.paint.inked(1.0));
    for (turn, hinge) in [(0.0, leaf.hinge), (180.0, -leaf.hinge)] {
        sketch.at(foot, turn, |sketch| {
            sketch.at(Vec3::Z * BOARDS / 2.0, 0.0, |sketch| {
                let flattened = Vec3::ONE.with_z(RELIEF);
                sketch.stretched_to(flattened, |sketch| dress(sketch, Leaf { hinge, ..leaf }));
            });
        });
    }
}
