//! Boughs with their leaves: on a tree, on a bush, and cut off.

use std::f32::consts::PI;

use content::site::{Plant, Species};
use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};
use model::{Bough, Growth, Place};
use scenery::path::{GOLDEN_ANGLE, direction, rounded, steps, up};
use scenery::plants;
use scenery::sketch::Sketch;
use space::crown_radius;

use super::grain;
use crate::{Bits, Parts, Seen, coarse};

/// The height of its grain's direction under which a tree is down and its crown has collapsed:
/// while it is faster than [`FALLING`] m/s, and afterwards.
const DOWN: (f32, f32) = (0.12, 0.45);
const FALLING: f32 = 1.5;

/// One bough, in a frame at its root in which it points along +z.
#[derive(Clone, Copy, Hash)]
struct Spray {
    species: Species,
    number: u8,
    tip: Bits<Vec3>,
    thickness: Bits<f32>,
    /// The radius of its mass of leaves.
    leaves: Bits<f32>,
    /// The share of the tree's height at which they hang; low ones are in its shade.
    level: Bits<f32>,
    is_down: bool,
}

/// Where a bough ends and how far its leaves reach, much as the scenery has them on the whole tree.
fn shape(tree: &Plant, bough: Bough) -> (Vec3, f32) {
    let (spread, height) = (crown_radius(tree), tree.height);
    let share = f32::from(bough.number) / f32::from(Growth::of(tree).boughs - 1);
    match tree.species {
        Species::Pine => {
            let fullness = if height < Growth::YOUNG { 1.6 } else { 1.0 };
            let reach = bough.length * (0.2 + 3.0 * share).min(0.9);
            (vec3(0.0, 0.06 * height, reach), 0.55 * fullness * spread)
        }
        Species::Birch => {
            let reach = 0.55 * spread * (PI * share.lerp(0.5, 0.1).powf(0.7)).sin();
            (vec3(0.0, 0.11 * height, reach), 0.45 * spread)
        }
        _ => {
            let (rise, out) = (-10.0_f32).lerp(80.0, share).to_radians().sin_cos();
            (vec3(0.0, (0.27 + 0.36 * rise) * height, 0.78 * spread * out), 0.42 * spread)
        }
    }
}

pub fn crown(seen: &Seen, parts: &mut Parts) {
    let tree = &seen.item.timber.tree;
    let falls = matches!(seen.item.place, Place::Loose { moving: Some(it), .. }
        if it.velocity.length() > FALLING);
    let is_down = (seen.placement.turn * Vec3::Y).y < if falls { DOWN.0 } else { DOWN.1 };
    let height = |bough: Bough| seen.item.timber.from + seen.item.size.y / 2.0 + bough.along;
    for bough in seen.item.boughs() {
        let (tip, leaves) = shape(tree, bough);
        let slack = vec3(
            0.0,
            tip.y.max(0.55 * bough.length),
            tip.z.clamp(0.4 * bough.length, 0.8 * bough.length),
        );
        let spray = Spray {
            species: tree.species,
            number: bough.number,
            tip: Bits(if is_down { slack } else { tip }),
            thickness: Bits(bough.thickness),
            leaves: Bits(if is_down { leaves.min(0.62 * bough.length) } else { leaves }),
            level: coarse((height(bough) + tip.y) / tree.height, 0.05),
            is_down,
        };
        let turn = Quat::from_rotation_y(bough.outwards.x.atan2(bough.outwards.z));
        parts.at(Affine3A::from_rotation_translation(turn, up(bough.along)), |parts| {
            parts.add(spray, |sketch, spray| spray.draw(sketch));
        });
    }
}

impl Spray {
    fn draw(self, sketch: &mut Sketch) {
        (0..self.number).for_each(|_| _ = sketch.luck.share());
        let (tip, radius, foliage) = (self.tip.0, self.leaves.0, plants::foliage(self.species));
        let elbow = tip * vec3(0.0, 0.4, 0.55) + sketch.luck.scatter(0.04 * tip.length());
        let radii = [0.5, 0.14].map(|share| share * self.thickness.0);
        let bark = plants::bark(self.species, 1.0).inked(0.5);
        sketch.taper(&rounded(&[Vec3::ZERO, elbow, tip]), radii, bark);
        let lit = (3.5 * self.level.0 - 2.5).max(-0.6);
        let outward = if self.is_down { tip.normalize_or(Vec3::Z) } else { vec3(0.0, lit, 0.65) };
        if self.species == Species::Pine && !self.is_down {
            return sketch.clump(tip, radius, foliage, outward);
        }
        let count = (3.0 * radius).clamp(4.0, 9.0) as usize;
        for (number, share) in steps(0.15, 1.0, count).enumerate() {
            let heading = direction(GOLDEN_ANGLE * number as f32, sketch.luck.stray(30.0));
            let fork = tip.lerp(elbow, 0.7 * share);
            let centre = fork.midpoint(tip) + heading * 0.75 * radius * share.sqrt();
            sketch.close(|sketch| sketch.line(&[fork, centre], 0.8));
            let size = 1.45 * radius / (count as f32).sqrt() * sketch.luck.between(0.85, 1.2);
            sketch.clump(centre, size, foliage, (outward + 0.5 * heading).normalize());
        }
    }
}

/// Each stem that it has left carries two of its clumps.
pub fn bush(seen: &Seen, parts: &mut Parts) {
    let tree = &seen.item.timber.tree;
    for bough in seen.item.boughs() {
        let key = (tree.species, bough.number, Bits([crown_radius(tree), tree.height]));
        parts.add(key, |sketch, (species, number, Bits([spread, height]))| {
            let (foot, size) = (up(-height / 2.0), 0.48 * spread);
            let reach = vec3(spread - 0.8 * size, height - 1.3 * size, spread - 0.8 * size);
            for clump in [2 * number, 2 * number + 1].map(f32::from) {
                let outward = direction(GOLDEN_ANGLE * clump, 85.0 * (clump / 11.0).powi(2));
                let centre = foot + outward * reach + up(0.55 * size);
                let path = [foot - up(0.1), foot.lerp(centre, 0.4) + up(0.2), centre];
                sketch.taper(&rounded(&path), [0.02, 0.01], plants::bark(species, 0.0).inked(0.5));
                sketch.clump(centre, size, plants::foliage(species), outward);
            }
        });
    }
}

/// One that was cut here is still green.
pub fn branch(seen: &Seen, parts: &mut Parts) {
    let tree = seen.item.timber.tree;
    let is_green = tree.height > 0.0 && seen.item.place.holder().is_none();
    let size = [coarse(seen.item.size.x / 2.0, 0.003), coarse(seen.item.size.y / 2.0, 0.02)];
    parts.vary(5);
    parts.add(
        (size, tree.species, is_green),
        |sketch, ([Bits(radius), Bits(half)], species, is_green)| {
            let bark = plants::bark(species, if is_green { 1.0 } else { 0.0 }).inked(0.45);
            let kink = |y: f32| vec3(sketch.luck.stray(0.035 * half) * (1.0 + y), y * half, 0.0);
            let path: Vec<Vec3> = steps(-1.0, 1.0, 5).map(kink).collect();
            sketch.taper(&path, [radius, 0.45 * radius], bark);
            sketch.disc(path[0], Vec3::NEG_Y, radius, grain::sapwood(species));
            sketch.disc(path[4], Vec3::Y, 0.45 * radius, grain::sapwood(species));
            for (fork, side) in [(path[2], 1.0), (path[3], -1.0), (path[3].midpoint(path[4]), 0.8)]
            {
                let length = half * sketch.luck.between(0.3, 0.5);
                let tip = fork + vec3(0.65 * side, 0.75, sketch.luck.stray(0.08)) * length;
                sketch.taper(&[fork, tip], [0.45 * radius, 0.15 * radius], bark.inked(0.3));
                if is_green {
                    sketch.clump(tip, 0.46 * half, plants::foliage(species), Vec3::ZERO);
                }
            }
        },
    );
}
