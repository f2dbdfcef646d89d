//! What the obstacle course is knocked together from. Hands and feet rest on these, so each fills
//! its box to the top and to its edges.

use glam::{Vec3, vec2, vec3};

use super::{bales, small};
use crate::paint::{
    BOARDS, BRICK, Body, CREAM, FESTIVAL_COLOURS, IRON, LAMPLIGHT, LOG, PLANKS, POLE, Paint, RED,
    STONE, TIMBER, ZINC,
};
use crate::path::{SIDES, bays, corners, polar, steps, up};
use crate::sketch::{Grid, Sketch};
use crate::{lettering, lines};

/// Of everything that stands across a lane.
const WIDTH: f32 = 1.8;
const WHITEWASH: Paint = Paint::planks(0xfff4e0);
const PALLET: f32 = 0.15;

fn dye(sketch: &Sketch) -> Paint {
    Paint::planks(sketch.luck.pick(&FESTIVAL_COLOURS)).toned(1.15)
}

/// Hewn flat on top, with painted rings.
pub fn log(sketch: &mut Sketch) {
    const SECTION: [(f32, f32); 8] = [
        (0.0, 0.11),
        (0.07, 0.15),
        (0.23, 0.15),
        (0.3, 0.11),
        (0.3, -0.11),
        (0.23, -0.15),
        (0.07, -0.15),
        (0.0, -0.11),
    ];
    let hoop = |x: f32| SECTION.map(|(y, z)| vec3(x, y, -z));
    let (bark, ring) = (LOG.toned(1.15), dye(sketch));
    let stretches =
        [(-0.9, bark), (-0.72, ring), (-0.6, bark), (0.6, ring), (0.72, bark), (0.9, bark)];
    for pair in stretches.windows(2) {
        sketch.surface(&Grid::of_rows([hoop(pair[0].0), hoop(pair[1].0)]), pair[0].1);
    }
    sketch.quad(corners(up(0.303), 0.6, 0.1), PLANKS.toned(1.2).inked(0.5));
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.polygon(&hoop(0.9), PLANKS.toned(1.15).inked(0.9));
            sketch.disc(vec3(0.905, 0.15, 0.0), Vec3::X, 0.07, PLANKS.inked(0.4));
            sketch.line(&[vec3(-0.9, 0.3, 0.11), vec3(0.9, 0.3, 0.11)], 0.7);
        });
    }
}

/// A thick plank on two splayed cheeks.
pub fn bench(sketch: &mut Sketch) {
    sketch.block(up(0.39), vec3(WIDTH, 0.06, 0.35), dye(sketch).inked(0.8));
    for side in SIDES {
        let cheek = vec3(0.07, 0.39, 0.35);
        sketch.frustum(Vec3::X * 0.78 * side, cheek, vec2(1.0, 0.75), BOARDS.inked(0.7));
        sketch.block(vec3(0.0, 0.28, 0.145 * side), vec3(1.7, 0.11, 0.03), BOARDS.inked(0.6));
    }
    sketch.block(up(0.1), vec3(1.56, 0.06, 0.05), BOARDS.inked(0.6));
}

/// Two striped rails between posts.
pub fn hurdle(sketch: &mut Sketch) {
    for (y, height, depth) in [(0.41, 0.09, 0.12), (0.16, 0.08, 0.04)] {
        for (number, x) in bays(1.6, 0.32).enumerate() {
            let paint = if number % 2 == 0 { RED } else { WHITEWASH };
            sketch.block(vec3(x, y, 0.0), vec3(0.32, height, depth), paint.inked(0.5));
        }
    }
    for side in SIDES {
        sketch.block(Vec3::X * 0.85 * side, vec3(0.1, 0.5, 0.12), WHITEWASH.inked(0.8));
        sketch.block(Vec3::X * 0.85 * side, vec3(0.12, 0.04, 0.5), BOARDS.inked(0.6));
    }
}

/// One in a pile shows only its edges.
fn pallet_layer(sketch: &mut Sketch, foot: Vec3, depth: f32, paint: Paint) {
    sketch.block(
        foot + up(0.02),
        vec3(WIDTH - 0.12, PALLET - 0.06, depth - 0.12),
        TIMBER.toned(0.6),
    );
    sketch.block(foot + up(PALLET - 0.045), vec3(WIDTH, 0.04, depth), paint.inked(0.6));
    for x in steps(-0.83, 0.83, 3) {
        for z in steps(0.07 - depth / 2.0, depth / 2.0 - 0.07, 2 + usize::from(depth > 1.0)) {
            let chock = vec3(0.14, PALLET - 0.04, 0.14);
            sketch.close(|sketch| sketch.block(foot + vec3(x, 0.0, z), chock, paint.toned(0.85)));
        }
    }
}

/// Boards across the lane, with their tops at a height; now and then a painted one.
fn decking(sketch: &mut Sketch, top: f32, depth: f32) {
    let board = depth / (depth / 0.2).round();
    for z in bays(depth, 0.2) {
        let bare = PLANKS.toned(sketch.luck.between(0.95, 1.2));
        let paint = if sketch.luck.chance(0.25) { dye(sketch) } else { bare };
        sketch.quad(corners(vec3(0.0, top, z), WIDTH / 2.0, board / 2.0), paint.inked(0.4));
    }
}

fn pallets(sketch: &mut Sketch, count: u8, depth: f32) {
    for layer in (0..count).map(f32::from) {
        let bare = PLANKS.toned(sketch.luck.between(0.9, 1.2));
        let paint = if sketch.luck.chance(0.3) { dye(sketch) } else { bare };
        pallet_layer(sketch, up(PALLET * layer), depth, paint);
    }
    decking(sketch, PALLET * f32::from(count), depth);
}

pub fn pallet(sketch: &mut Sketch) {
    pallets(sketch, 1, 1.2);
}

pub fn pallet_stack(sketch: &mut Sketch) {
    pallets(sketch, 6, 1.6);
}

/// A squared baulk along z, on three stumps.
pub fn balance_beam(sketch: &mut Sketch) {
    let bands = [(-1.85, 0.3, RED), (0.0, 3.4, PLANKS.toned(1.15)), (1.85, 0.3, RED)];
    for (z, length, paint) in bands {
        sketch.block(vec3(0.0, 0.17, z), vec3(0.14, 0.13, length), paint.inked(0.7));
    }
    for z in steps(-1.7, 1.7, 3) {
        sketch.drum(vec3(0.0, -0.05, z), vec3(0.0, 0.17, z), 0.1, LOG.inked(0.7), PLANKS);
    }
}

/// Three apple crates, upside down.
pub fn crates(sketch: &mut Sketch) {
    for x in bays(WIDTH, 0.6) {
        let paint = dye(sketch);
        sketch.block(Vec3::X * x, vec3(0.54, 0.5, 0.54), TIMBER.toned(0.7));
        for y in steps(0.02, 0.41, 3) {
            let slat = if y > 0.4 { paint } else { PLANKS.toned(sketch.luck.between(0.95, 1.2)) };
            sketch.block(vec3(x, y, 0.0), vec3(0.58, 0.14, 0.59), slat.inked(0.6));
        }
        for foot in corners(Vec3::X * x, 0.265, 0.27) {
            sketch.close(|sketch| sketch.block(foot, vec3(0.06, 0.545, 0.06), BOARDS));
        }
    }
}

/// Layers of bales that fill a depth, each [`bales::HEIGHT`] high.
fn straw(sketch: &mut Sketch, layers: u8, depth: f32) {
    let deep = depth / (depth / 0.5).round();
    for y in (0..layers).map(|layer| bales::HEIGHT * f32::from(layer)) {
        for (x, z) in bays(WIDTH, 0.9).flat_map(|x| bays(depth, 0.5).map(move |z| (x, z))) {
            sketch.at(vec3(x, y, z), 0.0, |sketch| bales::pressed(sketch, 0.9, deep));
        }
    }
}

pub fn bales(sketch: &mut Sketch) {
    straw(sketch, 2, 1.4);
}

/// With a tarpaulin strapped over it.
pub fn straw_tower(sketch: &mut Sketch) {
    straw(sketch, 4, 2.2);
    let top = 4.0 * bales::HEIGHT + 0.004;
    let fall = [(-0.6, 1.105), (0.0, 1.105), (0.0, -1.105), (-0.8, -1.105)];
    for (from, to, colour) in [(-0.6, -0.2, 0x3a9c98), (-0.2, 0.2, 0xf8e8cc), (0.2, 0.6, 0x3a9c98)]
    {
        for pair in fall.windows(2) {
            let point = |x: f32, (drop, z): (f32, f32)| vec3(x, top + drop, z);
            let outline = [
                point(from, pair[0]),
                point(to, pair[0]),
                point(to, pair[1]),
                point(from, pair[1]),
            ];
            sketch.quad(outline, Paint::cloth(colour).inked(0.45));
        }
    }
}

/// What is left of a garden wall, under coping stones.
pub fn wall(sketch: &mut Sketch) {
    sketch.block(up(-0.1), vec3(WIDTH - 0.02, 1.1, 0.38), BRICK.inked(0.9));
    for x in bays(WIDTH, 0.45) {
        let stone = STONE.toned(sketch.luck.between(1.0, 1.25)).inked(0.7);
        sketch.block(vec3(x, 1.0, 0.0), vec3(0.45, 0.1, 0.4), stone);
    }
    lettering::word(sketch, vec3(0.0, 0.58, 0.196), 0.36, "HOPP", &[CREAM]);
    for (x, z) in [(0.8, 0.3), (0.95, -0.32), (-0.85, -0.3)] {
        sketch.close(|sketch| small::brick(sketch, vec3(x, 0.0, z), 50.0));
    }
}

/// Boarded up, with a painted front.
fn staging(sketch: &mut Sketch, height: f32, depth: f32) {
    sketch.block(up(-0.1), vec3(WIDTH - 0.03, height + 0.05, depth - 0.02), BOARDS.inked(0.7));
    sketch.block(up(height - 0.055), vec3(WIDTH, 0.05, depth), PLANKS.inked(0.7));
    sketch.panel(Vec3::Z * depth / 2.0, WIDTH - 0.03, height - 0.05, dye(sketch));
    decking(sketch, height, depth);
}

pub fn step(sketch: &mut Sketch) {
    staging(sketch, 0.6, 0.4);
}

pub fn landing(sketch: &mut Sketch) {
    staging(sketch, 1.2, 1.6);
    for (turn, width, z) in [(90.0, 1.56, 0.893), (180.0, 1.76, 0.797), (270.0, 1.56, 0.893)] {
        sketch.at(Vec3::ZERO, turn, |sketch| braced(sketch, width, 1.14, z));
    }
}

/// Battens round a face that lies `z` before the origin, and a cross of them.
fn braced(sketch: &mut Sketch, width: f32, height: f32, z: f32) {
    let (batten, x) = (WHITEWASH.inked(0.5), width / 2.0 - 0.06);
    for side in SIDES {
        let lift = z + 0.002 * side;
        sketch.strip(vec3(-x * side, 0.1, lift), vec3(x * side, height - 0.1, lift), 0.11, batten);
        sketch.panel(vec3(x * side, 0.0, z + 0.008), 0.12, height, batten);
    }
    for y in [0.0, height - 0.12] {
        sketch.panel(vec3(0.0, y, z + 0.005), width, 0.12, batten);
    }
}

/// A machine once came in it.
pub fn packing_case(sketch: &mut Sketch) {
    sketch.block(up(-0.1), vec3(WIDTH - 0.02, 1.395, 1.98), Paint::planks(0x4c88b8).inked(0.9));
    decking(sketch, 1.3, 2.0);
    for (turn, width, z) in
        [(0.0, WIDTH, 1.0), (90.0, 2.0, 0.9), (180.0, WIDTH, 1.0), (270.0, 2.0, 0.9)]
    {
        sketch.at(Vec3::ZERO, turn, |sketch| braced(sketch, width, 1.3, z - 0.004));
    }
}

/// Of ribbed steel, with a sun painted on each flank.
pub fn container(sketch: &mut Sketch) {
    let steel = Paint::plaster(0xd86848);
    sketch.block(up(-0.1), vec3(1.97, 2.1, 2.97), steel.inked(1.0));
    for z in bays(2.8, 0.35) {
        sketch.close(|it| it.quad(corners(vec3(0.0, 2.004, z), 0.88, 0.06), steel.toned(0.85)));
    }
    for (turn, width, z) in
        [(0.0, 2.0, 1.49), (90.0, 3.0, 0.99), (180.0, 2.0, 1.49), (270.0, 3.0, 0.99)]
    {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.at(Vec3::Z * z, 0.0, |sketch| container_side(sketch, width, steel));
        });
    }
}

fn container_side(sketch: &mut Sketch, width: f32, steel: Paint) {
    for x in bays(width - 0.3, 0.26) {
        sketch.close(|it| it.panel(vec3(x, 0.14, 0.0), 0.09, 1.72, steel.toned(0.8)));
    }
    for (y, side) in [(0.0, -1.0), (1.86, 1.0)] {
        sketch.panel(vec3(0.0, y, 0.004), width, 0.14, steel.toned(0.7).inked(0.6));
        sketch.panel(
            vec3(side * (width / 2.0 - 0.06), 0.0, 0.008),
            0.12,
            2.0,
            steel.toned(0.7).inked(0.6),
        );
    }
    if width > 2.5 {
        let (centre, gold) = (vec3(0.0, 1.0, 0.008), Paint::cloth(0xffd048));
        sketch.disc(centre, Vec3::Z, 0.36, gold.inked(0.5));
        for angle in steps(0.0, 330.0, 12) {
            let ray = [(-9.0, 0.43), (0.0, 0.75), (9.0, 0.43)];
            sketch.polygon(&ray.map(|(off, out)| centre + polar(angle + off, out)), gold);
        }
    } else {
        for x in [-0.5, -0.14, 0.14, 0.5] {
            sketch.panel(vec3(x, 0.08, 0.012), 0.035, 1.84, ZINC.inked(0.4));
        }
        sketch.panel(vec3(0.0, 0.95, 0.016), 0.5, 0.05, IRON);
    }
}

/// A bedsheet between two poles that span all the lanes.
pub fn start(sketch: &mut Sketch) {
    let [left, right] = SIDES.map(|side| vec3(5.5 * side, 4.0, 0.0));
    for top in [left, right] {
        sketch.taper(
            &[top.with_y(-0.2), top.with_y(2.0), top + up(0.7)],
            [0.08, 0.04],
            POLE.inked(0.9),
        );
        let pennant = [top + up(0.7), top + up(0.3), top + vec3(0.15 * top.x, 0.4, 0.2)];
        sketch.polygon(&pennant, dye(sketch).with(Body::Flag(0.4)));
    }
    lines::bunting(sketch, left + up(0.25), right + up(0.25), 0.1);
    let letters = [0xd8483c, 0x3a9c98, 0xe09028, 0x4c74b8].map(Paint::cloth);
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            sketch.panel(vec3(0.0, 2.9, 0.01), 5.0, 0.95, CREAM.toned(1.1).inked(0.9));
            lettering::word(sketch, vec3(0.0, 3.38, 0.05), 0.6, "PARCOURS", &letters);
            sketch.line(&[vec3(-2.5, 3.85, 0.0), left], 0.6);
            sketch.line(&[vec3(-2.5, 2.9, 0.0), left.with_y(2.8)], 0.6);
        });
    }
    sketch.lamp(vec3(0.0, 3.0, 2.0), 11.0, LAMPLIGHT * 1.3);
}
