//! Boughs with their leaves: on a tree, on a bush, and cut off.

use std::f32::consts::TAU;

use content::site::{Plant, Species};
use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use model::{Bough, Place};
use scenery::paint::Paint;
use scenery::path::{direction, rounded, steps, up};
use scenery::plants::{self, Crown, Limb};
use scenery::sketch::Sketch;

use super::grain;
use crate::{Bits, Parts, Seen, coarse};

/// The cosines of a tree's tilt between which its crown folds up, and the share that is left of it.
const FOLDING: (f32, f32) = (0.85, 0.1);
const FOLDED: f32 = 0.68;
/// The share of the reach of its leaves by which a bough's tip stays off the ground.
const CUSHION: f32 = 0.4;

/// One limb of one plant.
#[derive(Clone, Copy, Hash)]
struct Spray {
    species: Species,
    at: Bits<Vec2>,
    height: Bits<f32>,
    number: u8,
    /// Of the wood that it is given, if it is only a line on the standing tree.
    thickness: Bits<f32>,
}

impl Spray {
    fn of(
        &Plant { species, at, height }: &Plant,
        Bough { number, .. }: Bough,
        thickness: f32,
    ) -> Self {
        Self { species, at: Bits(at), height: Bits(height), number, thickness: Bits(thickness) }
    }

    /// From the foot of its plant. Returns the limb, and its bark.
    fn draw(self, sketch: &mut Sketch) -> (Limb, Paint) {
        let Self { species, at: Bits(at), height: Bits(height), number, thickness } = self;
        let limb = Crown::of(&Plant { species, at, height }).limbs.swap_remove(number.into());
        let bark = plants::bark(species, 1.0);
        limb.draw(sketch, bark);
        if thickness.0 > 0.0 {
            let radii = [0.7, 0.25].map(|share| share * thickness.0);
            sketch.taper(&[limb.root, limb.tip], radii, bark.inked(0.5));
        }
        (limb, bark.inked(0.5))
    }
}

/// 1 while a tree stands, and 0 once it is down.
fn standing(turn: Quat) -> f32 {
    f32::inverse_lerp(FOLDING.1, FOLDING.0, (turn * Vec3::Y).y).clamp(0.0, 1.0)
}

/// The share of its bow that a stem has kept. One that lies is straight, like its box.
pub fn bow(turn: Quat) -> f32 {
    coarse(standing(turn), 0.0625).0
}

/// The very limbs that the scenery had on the tree. Returns how far its stem leans.
pub fn crown(seen: &Seen, parts: &mut Parts) -> Vec3 {
    let Seen { item, placement, scene, .. } = seen;
    if item.timber.boughs == 0 {
        return Vec3::ZERO;
    }
    let (tree, foot) = (item.timber.tree, up(-item.timber.from - item.size.y / 2.0));
    let (Crown { lean, limbs }, is_cut) =
        (Crown::of(&tree), !matches!(item.place, Place::Fixed(_)));
    let (scale, bow) = (FOLDED.lerp(1.0, standing(placement.turn)), bow(placement.turn));
    for bough in item.boughs() {
        let Some(limb) = limbs.get(usize::from(bough.number)) else { continue };
        let root = foot + limb.root * vec3(bow, 1.0, bow);
        let (from, reach) = (placement.to_world(root), placement.turn * (limb.tip - limb.root));
        let tip = from + scale * reach;
        let least = scene.snapshot.world.space.ground.height(tip.xz()) - from.y;
        let bend = pressed(tip - from, least + CUSHION * scale * limb.bulk(), placement.turn);
        let frame = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), bend, root);
        let thickness = if is_cut && limb.wood.is_empty() { bough.thickness } else { 0.0 };
        parts.at(frame * Affine3A::from_translation(-limb.root), |parts| {
            parts.add(Spray::of(&tree, bough, thickness), |sketch, spray| _ = spray.draw(sketch));
        });
    }
    lean * bow
}

/// How the ground bends a bough, in the frame of its tree, so that its tip is `least` metres above
/// its root. `reach` leads from the one to the other in the world.
fn pressed(reach: Vec3, least: f32, tree: Quat) -> Quat {
    let (way, length) = reach.normalize_and_length();
    let rise = (least / length).min(0.9);
    if way.y >= rise {
        return Quat::IDENTITY;
    }
    let level = (way + tree * Vec3::Y * 0.6 * (rise - way.y)).with_y(0.0).normalize_or(Vec3::X);
    let bent = level * (1.0 - rise * rise).sqrt() + up(rise);
    tree.inverse() * Quat::from_rotation_arc(way, bent) * tree
}

/// The stems that it has left.
pub fn bush(seen: &Seen, parts: &mut Parts) {
    let tree = &seen.item.timber.tree;
    parts.at(Affine3A::from_translation(up(-tree.height / 2.0)), |parts| {
        parts.add((coarse(seen.item.size.x / 2.0, 0.02), tree.species), shoots);
        for bough in seen.item.boughs() {
            parts.add(Spray::of(tree, bough, 0.0), |sketch, spray| {
                let (limb, bark) = spray.draw(sketch);
                for end in limb.ends() {
                    let path = [up(-0.1), 0.4 * end + up(0.2), end];
                    sketch.taper(&rounded(&path), [0.02, 0.01], bark);
                }
            });
        }
    });
}

/// A ring of them round the heart of a bush, for the blade to meet.
fn shoots(sketch: &mut Sketch, (Bits(radius), species): (Bits<f32>, Species)) {
    /// The metres up, and the share of the radius out, at which `verbs` has a bush cut.
    const CUT: (f32, f32) = (0.6, 0.9);
    const APART: f32 = 0.2;
    let (bark, count) = (plants::bark(species, 1.0).inked(0.4), (TAU * radius / APART) as usize);
    for bearing in steps(0.0, 360.0, count.clamp(4, 16) + 1).skip(1) {
        let out = direction(bearing, 0.0) * radius * CUT.1;
        let tip = 1.1 * out + up(CUT.0 + sketch.luck.between(0.15, 0.4));
        sketch.taper(
            &[0.2 * out - up(0.05), 0.7 * out + up(0.3), out + up(CUT.0), tip],
            [0.014, 0.007],
            bark,
        );
        sketch.clump(tip + up(0.1), 0.2, plants::foliage(species), out);
    }
}

pub fn branch(seen: &Seen, parts: &mut Parts) {
    let (species, is_green) = (seen.item.timber.tree.species, is_green(seen));
    let size = [coarse(seen.item.size.x / 2.0, 0.003), coarse(seen.item.size.y / 2.0, 0.02)];
    parts.vary(5);
    parts.add(
        (size, species, is_green),
        |sketch, ([Bits(radius), Bits(half)], species, is_green)| {
            let bark = plants::bark(species, if is_green { 1.0 } else { 0.0 }).inked(0.45);
            let kink = |y: f32| vec3(sketch.luck.stray(0.035 * half) * (1.0 + y), y * half, 0.0);
            let path: Vec<Vec3> = steps(-1.0, 1.0, 5).map(kink).collect();
            sketch.taper(&path, [radius, 0.45 * radius], bark);
            sketch.disc(path[0], Vec3::NEG_Y, radius, grain::sapwood(species));
            sketch.disc(path[4], Vec3::Y, 0.45 * radius, grain::sapwood(species));
            let forks = [(path[2], 1.0), (path[3], -1.0), (path[3].midpoint(path[4]), 0.8)];
            for (fork, side) in forks.into_iter().filter(|_| !is_green) {
                let length = half * sketch.luck.between(0.3, 0.5);
                let tip = fork + vec3(0.65 * side, 0.75, sketch.luck.stray(0.08)) * length;
                sketch.taper(&[fork, tip], [0.45 * radius, 0.15 * radius], bark.inked(0.3));
            }
        },
    );
    if is_green {
        greenery(seen, parts);
    }
}

/// It was cut here, and has not been put away.
fn is_green(seen: &Seen) -> bool {
    let model::Timber { tree, taper, .. } = seen.item.timber;
    let is_dead = tree.species == Species::OldOak && taper != Bough::TAPER;
    tree.height > 0.0 && !is_dead && seen.item.place.holder().is_none()
}

/// A thick limb keeps its leaves until it is cut up.
pub fn limb(seen: &Seen, parts: &mut Parts) {
    let timber = seen.item.timber;
    if is_green(seen) && timber.taper == Bough::TAPER && timber.from == 0.0 {
        greenery(seen, parts);
    }
}

/// Leafy twigs on the outer half, which stay uppermost however the wood rolls.
fn greenery(seen: &Seen, parts: &mut Parts) {
    /// The share of the way to the tip at which each leaves, and the side that it goes to.
    const TWIGS: [(f32, f32); 5] =
        [(0.05, 1.0), (0.25, -1.0), (0.5, 0.8), (0.7, -0.7), (0.95, 0.1)];
    let sky = seen.placement.turn.inverse() * Vec3::Y;
    let key = (coarse(seen.item.size.y / 2.0, 0.05), seen.item.timber.tree.species);
    parts.vary(5);
    parts.at(Affine3A::from_rotation_y(sky.x.atan2(sky.z)), |parts| {
        parts.add(key, |sketch, (Bits(half), species)| {
            let (bark, foliage) = (plants::bark(species, 1.0).inked(0.3), plants::foliage(species));
            for (along, side) in TWIGS {
                let (fork, radius) = (up(along * half), half * sketch.luck.between(0.32, 0.46));
                let rise = foliage.flatness.min(0.8) * sketch.luck.between(0.7, 1.2);
                let tip = fork + vec3(1.1 * side, 0.8, rise) * radius;
                sketch.taper(&[fork, tip], [0.014 * half, 0.005 * half], bark);
                sketch.clump(tip, radius, foliage, vec3(0.5 * side, 0.0, 0.6));
            }
        });
    });
}
