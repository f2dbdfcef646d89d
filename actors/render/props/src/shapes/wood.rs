//! Wood from the notched tree to the pile, and the tools for it.

mod boughs;
mod grain;
mod old_tree;
mod piles;
mod round;
mod split;
mod tools;

use std::f32::consts::TAU;

use content::Cue;
use glam::{Affine3A, Vec3, Vec3Swizzles};
use model::Place;

pub use self::boughs::bow;
pub use self::old_tree::{LINE, ROPE};
use crate::{Parts, Seen, Shape};

pub const SHAPES: &[Shape] = &[
    ("axe", tools::axe),
    ("branch", boughs::branch),
    ("chainsaw", tools::chainsaw),
    ("cut_bush", boughs::bush),
    ("half", split::half),
    ("log_basket", piles::basket),
    ("oak_bench", old_tree::bench),
    ("quarter", split::quarter),
    ("rope_end", old_tree::coil),
    ("shears", tools::shears),
    ("small_woodpile", piles::cradle),
    ("throw_line", old_tree::bag),
    ("timber", timber),
    ("woodpile", piles::shelter),
];

/// The radians by which a thin tree gives under a blow, its swings a second, and the seconds in
/// which they die down.
const SHUDDER: (f32, f32, f32) = (0.012, 2.4, 0.45);

/// Anything round, from a whole tree to a billet.
fn timber(seen: &Seen, parts: &mut Parts) {
    parts.at(shudder(seen), |parts| {
        let lean = boughs::crown(seen, parts);
        round::length(seen, lean, parts);
        old_tree::scars(seen, lean, parts);
        boughs::limb(seen, parts);
    });
}

/// A standing tree sways from its foot after each blow.
fn shudder(seen: &Seen) -> Affine3A {
    let Seen { item, placement, scene, .. } = seen;
    if item.timber.boughs == 0 || !matches!(item.place, Place::Fixed(_)) {
        return Affine3A::IDENTITY;
    }
    let mut blows = scene.things.happenings.iter().rev().filter(|it| it.cue == Cue::Chop);
    let blow = blows.find(|it| it.at.xz().distance(placement.at.xz()) < item.size.x);
    blow.map_or(Affine3A::IDENTITY, |blow| {
        let (seconds, foot) = (scene.since(blow.tick), Vec3::NEG_Y * item.size.y / 2.0);
        let swing = (TAU * SHUDDER.1 * seconds).sin() * (-seconds / SHUDDER.2).exp();
        let angle = SHUDDER.0 * (0.2 / item.size.x).min(1.0) * swing;
        Affine3A::from_translation(foot)
            * Affine3A::from_axis_angle(blow.force.cross(Vec3::Y).normalize_or(Vec3::X), angle)
            * Affine3A::from_translation(-foot)
    })
}
