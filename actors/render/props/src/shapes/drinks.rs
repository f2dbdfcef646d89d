//! Bottles, dressed by what they are sold with, their crates, and a glass from the tap.

use glam::{UVec3, Vec3, vec3};
use scenery::paint::{CREAM, Paint};
use scenery::path::{SIDES, polar, steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Bits, Parts, Seen, Shape};

pub const SHAPES: &[Shape] =
    &[("beer_glass", beer_glass), ("bottle", bottle), ("crate", bottle_crate)];

#[derive(Clone, Copy, Hash)]
struct Brand {
    /// The glass where there is liquid behind it, and where there is none.
    glass: [u32; 2],
    label: u32,
    /// Of the cap, the label's emblem and the crate.
    accent: u32,
    /// The hundredths of its height at which its shoulder begins, and its neck.
    shoulder: [u8; 2],
}

const fn brand(glass: [u32; 2], label: u32, accent: u32, shoulder: [u8; 2]) -> Brand {
    Brand { glass, label, accent, shoulder }
}

/// By liquid. Any other comes in the first.
const BRANDS: [(&str, Brand); 6] = [
    ("beer", brand([0x8c4418, 0xc0742c], 0xf8e8c0, 0xd8403a, [52, 72])),
    ("water", brand([0x88c8e0, 0xc8e8e8], 0xf4f8f8, 0x3c84c8, [50, 86])),
    ("cola", brand([0x48242c, 0xb8d8c8], 0xe03c38, 0xf0b830, [48, 82])),
    ("orangeade", brand([0xff9420, 0xd8e4c8], 0x3c9c58, 0xf0b830, [48, 82])),
    ("mate", brand([0xe0ac38, 0xdce4bc], 0x2c4c9c, 0x48a060, [56, 78])),
    ("vodka", brand([0xc8dcf0, 0xe4f0f4], 0xc83040, 0xb8c0d0, [64, 76])),
];
/// The steps in which a bottle is seen to empty.
const LEVELS: f32 = 6.0;
/// Of a crate's plastic, in metres.
const WALL: f32 = 0.01;

fn brand_of(kind: &content::ItemKind) -> Brand {
    let liquid = kind.vessel.and_then(|it| it.comes_with).map(content::Id::name);
    BRANDS.iter().find(|it| Some(it.0) == liquid).unwrap_or(&BRANDS[0]).1
}

fn beer_glass(seen: &Seen, parts: &mut Parts) {
    const PROFILE: [(f32, f32); 4] = [(0.0, 0.38), (0.08, 0.38), (0.7, 0.5), (1.0, 0.46)];
    let share = seen.kind.vessel.map_or(0.0, |it| seen.item.litres() / it.litres);
    parts.add((seen.size(), (share * LEVELS).ceil() as u8), |sketch, (Bits(size), level)| {
        let beer = 0.08 + 0.74 * f32::from(level) / LEVELS;
        let foam = beer + 0.03 * f32::from(level);
        let coats = [(0.0..beer, 0xf8b028), (beer..foam, 0xfffaf0), (foam..1.0, 0xc8dce0)];
        sketch.stretched_to(size, |sketch| {
            for (span, colour) in coats {
                let paint = Paint::cloth(if level == 0 { 0xc8dce0 } else { colour });
                sketch.lathe_between(up(-0.5), &PROFILE, span, paint.sheet().inked(0.45));
            }
            sketch.disc(up(foam - 0.5), Vec3::Y, 0.42, CREAM.toned(1.1));
        });
    });
}

fn bottle(seen: &Seen, parts: &mut Parts) {
    let share = seen.kind.vessel.map_or(0.0, |it| seen.item.litres() / it.litres);
    let is_capped = share > 0.999 && seen.item.open == 0.0;
    let key = (seen.size(), brand_of(seen.kind), (share * LEVELS).ceil() as u8, is_capped);
    parts.add(key, |sketch, (Bits(size), brand, level, is_capped)| {
        sketch.stretched_to(size, |sketch| {
            glass(sketch, brand, f32::from(level) / LEVELS, is_capped);
        });
    });
}

/// In a box of one metre.
fn glass(sketch: &mut Sketch, brand: Brand, filled: f32, is_capped: bool) {
    let [shoulder, neck] = brand.shoulder.map(|it| f32::from(it) / 100.0);
    let turn = shoulder.midpoint(neck);
    let profile =
        [(0.0, 0.44), (0.03, 0.5), (shoulder, 0.5), (turn, 0.4), (neck, 0.24), (0.98, 0.19)];
    let [wet, dry] = brand.glass.map(|it| Paint::cloth(it).inked(0.45));
    let (foot, surface) = (up(-0.5), filled * (neck + 0.04));
    for (span, paint) in [(0.0..surface, wet), (surface..0.98, dry)] {
        sketch.lathe_between(foot, &profile, span, paint);
    }
    sketch.disc(foot, Vec3::NEG_Y, 0.44, wet.toned(0.8).inked(0.0));
    sketch.lathe(foot, &[(0.15, 0.515), (0.42, 0.515)], Paint::plaster(brand.label));
    let accent = Paint::cloth(brand.accent);
    if is_capped {
        sketch.drum(up(0.455), up(0.5), 0.235, accent, accent.toned(1.25));
    } else {
        sketch.drum(up(0.46), up(0.485), 0.22, dry.inked(0.0), Paint::cloth(0x382838));
    }
    sketch.close(|sketch| {
        sketch.lathe(
            foot,
            &[(neck + 0.02, 0.255), (neck + 0.09, 0.24)],
            Paint::plaster(brand.label),
        );
        for turn in [0.0, 180.0] {
            sketch.at(foot, turn, |sketch| {
                sketch.surface(&patch(0.0, 0.75, [0.2, 0.37], 0.53), accent);
                sketch
                    .surface(&patch(-0.9, 0.13, [0.44, shoulder + 0.03], 0.515), CREAM.toned(1.15));
            });
        }
    });
}

/// An oval on an upright tube, so many radians round from its front and to each side.
fn patch(bearing: f32, spread: f32, [low, high]: [f32; 2], radius: f32) -> Grid {
    Grid::new(5, 5, |across, rise| {
        let width = (1.0 - (1.9 * rise - 0.95).powi(2)).sqrt();
        let (sin, cos) = (bearing + spread * width * (2.0 * across - 1.0)).sin_cos();
        vec3(sin * radius, low + (high - low) * rise, cos * radius)
    })
}

fn bottle_crate(seen: &Seen, parts: &mut Parts) {
    let racks = &seen.kind.racks;
    let meant_for = racks.first().and_then(|rack| rack.meant_for);
    let brand = meant_for.map_or(BRANDS[0].1, |it| brand_of(&seen.scene.content.items[it]));
    let slots = racks.iter().fold(UVec3::ZERO, |all, it| it.slots.with_z(it.slots.z + all.z));
    parts.add((seen.size(), brand, slots), |sketch, (Bits(size), brand, slots)| {
        let plastic = Paint::plaster(brand.accent);
        let (foot, inner) = (up(-size.y / 2.0), size - 2.0 * WALL);
        sketch.block(foot, inner.with_y(WALL), plastic.toned(0.5));
        for (turn, width, depth) in [(0.0, size.x, size.z), (90.0, size.z, size.x)] {
            for turn in [turn, turn + 180.0] {
                let side = vec3(width, size.y, depth);
                sketch.at(foot, turn, |sketch| crate_wall(sketch, side, brand));
            }
        }
        let cells = [(0.0, inner.x, inner.z, slots.z), (90.0, inner.z, inner.x, slots.x)];
        for (turn, width, depth, count) in cells {
            for z in steps(-0.5, 0.5, count as usize + 1).skip(1).take(count.max(1) as usize - 1) {
                let web = plastic.toned(0.72).sheet();
                let draw =
                    |it: &mut Sketch| it.panel(Vec3::Z * z * depth, width, 0.45 * size.y, web);
                sketch.close(|sketch| sketch.at(foot, turn, draw));
            }
        }
    });
}

/// The one that faces +z: a panel with the brand, and over it a rail to carry it by.
fn crate_wall(sketch: &mut Sketch, size: Vec3, brand: Brand) {
    let (plastic, face) = (Paint::plaster(brand.accent), Vec3::Z * size.z / 2.0);
    let (sill, rail, post) = (0.62 * size.y, 0.84 * size.y, 0.2 * size.x);
    sketch.panel(face, size.x, sill, plastic.sheet());
    sketch.block(face + vec3(0.0, rail, -WALL / 2.0), vec3(size.x, size.y - rail, WALL), plastic);
    for side in SIDES {
        let foot = face + vec3(side * (size.x - post) / 2.0, sill, 0.0);
        sketch.panel(foot, post, rail - sill, plastic.sheet());
    }
    let at = |x: f32, y: f32| face + vec3(x, y, 0.0);
    let (half, gap) = (size.x / 2.0, size.x / 2.0 - post);
    for (from, to) in [((-half, 0.0), (half, 0.0)), ((half, 0.0), (half, size.y))] {
        sketch.line(&[at(from.0, from.1), at(to.0, to.1)], 0.75);
    }
    sketch.line(&[at(-half, size.y), at(half, size.y)], 0.75);
    sketch.close(|sketch| {
        let hole = [(-gap, sill), (gap, sill), (gap, rail), (-gap, rail), (-gap, sill)];
        hole.array_windows::<2>().for_each(|it| sketch.line(&it.map(|(x, y)| at(x, y)), 0.45));
        let lift = |layer: f32| Vec3::Z * 0.0015 * layer;
        sketch.panel(face + lift(1.0), size.x, 0.09 * size.y, plastic.toned(0.78));
        let oval = |layer: f32, radii: Vec3| -> Vec<Vec3> {
            let rim = steps(0.0, 330.0, 12).map(|angle| polar(angle, 1.0) * radii * size.y);
            rim.map(|point| at(0.0, 0.35 * size.y) + point + lift(layer)).collect()
        };
        sketch.polygon(&oval(1.0, vec3(0.36, 0.17, 0.0)), CREAM);
        sketch.polygon(&oval(2.0, vec3(0.24, 0.06, 0.0)), Paint::plaster(brand.glass[0]));
    });
}
