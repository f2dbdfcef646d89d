//! What lies low and is walked through: toadstools and sticks in the forest, stones beside
//! the tracks. Like the meadow, it shows only from close by.

use content::Plot;
use content::site::{Plant, Site, Surface};
use glam::{Vec2, Vec3, vec3};
use space::{Space, along, noise, smooth};

use crate::paint::{CREAM, LOG, MOSS, Paint};
use crate::path::{SIDES, direction, steps, up};
use crate::sketch::{Group, Sketch};
use crate::things::small;

/// The side of the squares that it is culled in, and the metres from which it shows.
const CELL: f32 = 16.0;
const SIGHT: f32 = 16.0;

/// Near the foot of a tree, if that stands in the forest.
pub fn under(sketch: &mut Sketch, plant: &Plant, space: &Space) {
    for bearing in [0.0, 120.0, 240.0] {
        let way = Vec2::from_angle((bearing + 40.0 * plant.height).to_radians());
        let at = plant.at + way * (1.0 + plant.height % 2.0);
        if space.ground.surface(at) == Surface::Needles {
            set_down(sketch, at, space, |sketch| match sketch.luck.share() {
                ..0.14 => toadstools(sketch),
                ..0.34 => branch(sketch),
                ..0.46 => mossy_stone(sketch),
                _ => (),
            });
        }
    }
}

/// Field stones that were cleared off the rutted tracks.
pub fn verges(sketch: &mut Sketch, site: &Site, space: &Space) {
    for road in site.roads.values().filter(|road| road.rutted) {
        for ((at, ahead), side) in
            along(&smooth(&road.points), 2.3).into_iter().zip(SIDES.iter().cycle())
        {
            let at = at + ahead.perp() * *side * (road.width / 2.0 + 0.5);
            if space.ground.surface(at) == Surface::Grass && noise(at / 5.0, 32) > 0.0 {
                set_down(sketch, at, space, |sketch| {
                    small::stone(sketch, up(-0.05), sketch.luck.between(0.11, 0.19));
                    small::stone(sketch, vec3(0.27, -0.02, 0.0), sketch.luck.between(0.05, 0.1));
                });
            }
        }
    }
}

/// Draws on open ground, turned any way.
fn set_down(sketch: &mut Sketch, at: Vec2, space: &Space, draw: impl FnOnce(&mut Sketch)) {
    if space.is_open(at, 0.1) {
        sketch.begin(Group::of_cell(at, CELL, space).seen_from(SIGHT + CELL / 2.0), at);
        let plot = Plot::new(at, Vec2::ZERO, sketch.luck.between(-3.0, 3.0));
        sketch.on(plot, space.ground.land(at), |sketch| sketch.close(draw));
    }
}

fn toadstools(sketch: &mut Sketch) {
    let cap = Paint::cloth(sketch.luck.pick(&[0xe84030, 0xe84030, 0xa86838, 0xf8c040]));
    for (x, z, size) in [(0.0, 0.0, 0.2), (0.2, 0.1, 0.13)] {
        let foot = vec3(x, 0.0, z);
        sketch.pole(foot, foot + up(0.8 * size), 0.12 * size, CREAM);
        let dome =
            [(0.7, 0.6), (0.95, 0.42), (1.08, 0.0)].map(|(y, radius)| (y * size, radius * size));
        sketch.lathe(foot, &dome, cap);
        for bearing in steps(0.0, 240.0, 3) {
            let outward = direction(bearing, 0.0);
            let (spot, aside) =
                (foot + (outward * 0.45 + up(0.97)) * size, outward.cross(Vec3::Y) * 0.08 * size);
            sketch.polygon(
                &[spot + aside, spot - aside, spot + (up(0.07) - outward * 0.14) * size],
                CREAM.sheet(),
            );
        }
    }
}

fn branch(sketch: &mut Sketch) {
    let length = sketch.luck.between(0.6, 1.1);
    let knot = |x: f32| vec3(x * length, sketch.luck.between(0.02, 0.08), sketch.luck.stray(0.08));
    let (limb, wood) = ([-1.0, -0.2, 0.4, 1.0].map(knot), LOG.toned(0.9).inked(0.5));
    sketch.taper(&limb, [0.05, 0.018], wood);
    sketch.taper(&[limb[1], limb[2] + vec3(0.0, 0.16, 0.35)], [0.025, 0.008], wood);
}

fn mossy_stone(sketch: &mut Sketch) {
    let radius = sketch.luck.between(0.18, 0.28);
    small::stone(sketch, up(-0.4 * radius), radius);
    sketch.lump(vec3(0.6 * radius, 0.0, 0.0), vec3(1.4, 0.45, 1.2) * radius, MOSS);
}
