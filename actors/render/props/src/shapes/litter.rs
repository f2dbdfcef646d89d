//! What lies about, and what it is cleared away in.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, vec3};
use model::Place;
use scenery::paint::{CREAM, FESTIVAL_COLOURS, IRON, Paint, RED, ZINC};
use scenery::path::{GOLDEN_ANGLE, SIDES, corners, direction, polar, ring, steps, up};
use scenery::sketch::{Grid, Sketch};

use crate::{Bits, Parts, Seen, Shape, coarse};

pub const SHAPES: &[Shape] = &[
    ("bag_box", bag_box),
    ("brown_shards", |seen, parts| shards(seen, 0xc0742c, parts)),
    ("cup", cup),
    ("lighter", lighter),
    ("paper", paper),
    ("rubbish_bag", rubbish_bag),
    ("shards", |seen, parts| shards(seen, 0x88c8c0, parts)),
    ("stone", stone),
    ("tin", tin),
    ("waste_container", waste_container),
    ("wrapper", wrapper),
];

const BAG: Paint = Paint::plaster(0x4880d0);
const GREEN: Paint = Paint::plaster(0x3c9460);

/// A ball of flat faces in a box of one metre. `rough` is how far its corners stray.
fn faceted(sketch: &mut Sketch, rough: f32, paint: Paint) {
    const CORNERS: usize = 6;
    let hoop = |(y, radius, twist): (f32, f32, f32)| -> Vec<Vec3> {
        let ways = steps(360.0, 60.0, CORNERS).map(|bearing| direction(bearing + twist, 0.0));
        ways.map(|way| way * radius + up(y) + sketch.luck.scatter(rough)).collect()
    };
    let hoops = [(-0.42, 0.36, 0.0), (-0.05, 0.54, -30.0), (0.34, 0.38, -60.0)].map(hoop);
    for (this, next) in (0..CORNERS).map(|corner| (corner, (corner + 1) % CORNERS)) {
        let sides = hoops.array_windows().flat_map(|[low, high]| {
            [[low[this], low[next], high[this]], [low[next], high[next], high[this]]]
        });
        let ends =
            [[hoops[2][this], hoops[2][next], up(0.5)], [hoops[0][next], hoops[0][this], up(-0.5)]];
        for face in sides.chain(ends) {
            sketch.polygon(&face, paint.toned(sketch.luck.between(0.88, 1.08)).inked(0.0));
        }
        sketch.line(&[hoops[0][this], hoops[1][this], hoops[2][this]], paint.ink);
    }
}

fn stone(seen: &Seen, parts: &mut Parts) {
    parts.vary(7);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let paint = Paint::plaster(sketch.luck.pick(&[0xb0a4a4, 0xc8ac90, 0x9894ac])).inked(0.3);
        sketch.stretched_to(size, |sketch| faceted(sketch, 0.035, paint));
    });
}

fn paper(seen: &Seen, parts: &mut Parts) {
    parts.vary(5);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let paint = Paint::cloth(sketch.luck.pick(&[0xfff8e8, 0xfff8e8, 0xf8d8e0])).inked(0.35);
        sketch.stretched_to(size, |sketch| faceted(sketch, 0.07, paint));
    });
}

/// A crisp packet: a crumpled pillow with a band round it.
fn wrapper(seen: &Seen, parts: &mut Parts) {
    parts.vary(5);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let foil = Paint::cloth(sketch.luck.pick(&[0xe84038, 0xf8c030, 0x48a8d8, 0xe868a0]));
        let crease = sketch.luck.between(0.0, TAU);
        for (turn, side) in [(0.0, 1.0), (180.0, -1.0)] {
            let point = |x: f32, y: f32| {
                let fullness = ((PI * x).sin() * (PI * y).sin()).max(0.0).sqrt();
                let crumple = 0.25 * side * (crease + 9.0 * y + 5.0 * side * (x - 0.5)).sin();
                let waist = 1.0 - 0.14 * (PI * y).sin();
                vec3((x - 0.5) * waist, y - 0.5, 0.45 * fullness + crumple) * size
            };
            let bands = [
                (0.0, 0.1, ZINC.toned(1.4)),
                (0.1, 0.4, foil),
                (0.4, 0.62, CREAM),
                (0.62, 1.0, foil),
            ];
            sketch.at(Vec3::ZERO, turn, |sketch| {
                for (from, to, paint) in bands {
                    let band = Grid::new(4, 3, |x, y| point(x, from.lerp(to, y)));
                    sketch.surface(&band, paint);
                    sketch.line(&band.column(0), 0.35);
                }
            });
        }
    });
}

fn tin(seen: &Seen, parts: &mut Parts) {
    parts.vary(5);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (print, metal) = (Paint::cloth(sketch.luck.pick(&FESTIVAL_COLOURS)), ZINC.toned(1.35));
        let dent = vec3(sketch.luck.stray(0.07), 0.04, 0.08);
        sketch.stretched_to(size, |sketch| {
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.0), (-0.5, 0.4), (-0.43, 0.5)], metal);
            sketch.tube(&[(up(-0.43), 0.5), (up(-0.12), 0.5)], print.inked(0.4));
            sketch.tube(&[(up(-0.12), 0.5), (dent, 0.43), (up(0.14), 0.5)], CREAM.inked(0.4));
            sketch.tube(&[(up(0.14), 0.5), (up(0.4), 0.5)], print.inked(0.4));
            sketch.lathe(Vec3::ZERO, &[(0.4, 0.5), (0.5, 0.4)], metal);
            sketch.disc(up(0.49), Vec3::Y, 0.41, metal.inked(0.35));
            sketch.close(|sketch| sketch.disc(vec3(0.0, 0.5, 0.17), Vec3::Y, 0.14, IRON));
        });
    });
}

fn cup(seen: &Seen, parts: &mut Parts) {
    parts.vary(3);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let band = Paint::cloth(sketch.luck.pick(&[0xe04848, 0x3a9c98, 0xf0a830]));
        sketch.stretched_to(size, |sketch| {
            let white = CREAM.toned(1.06).sheet();
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.33), (0.5, 0.49)], white.inked(0.4));
            sketch.lathe(Vec3::ZERO, &[(-0.15, 0.4), (0.22, 0.46)], band);
            sketch.disc(up(-0.48), Vec3::Y, 0.33, white.toned(0.8));
            let rim: Vec<Vec3> = ring(Vec3::Y, 10).map(|way| way * 0.5 + up(0.5)).collect();
            sketch.line(&rim, 0.4);
        });
    });
}

/// The neck of a bottle and its jagged foot, which lie among splinters once they are down.
fn shards(seen: &Seen, colour: u32, parts: &mut Parts) {
    parts.vary(4);
    parts.at(seen.upright(), |parts| splinters(seen, colour, parts));
}

fn splinters(seen: &Seen, colour: u32, parts: &mut Parts) {
    let is_falling = matches!(seen.item.place, Place::Loose { moving: Some(it), .. } if it.velocity.y.abs() > 0.2);
    let count: u8 = if is_falling || seen.item.place.person().is_some() { 0 } else { 8 };
    parts.add((seen.size(), colour, count), |sketch, (Bits(size), colour, count)| {
        let (glass, floor) = (Paint::cloth(colour).sheet().inked(0.4), up(0.2 * size.y));
        let rim: Vec<Vec3> = ring(Vec3::Y, 7).map(|way| floor + way * 0.032).collect();
        for &[this, next] in rim.array_windows() {
            let tooth = this.lerp(next, sketch.luck.share()) + up(sketch.luck.between(0.02, 0.06));
            sketch.polygon(&[this, next, tooth], glass);
        }
        sketch.disc(floor, Vec3::Y, 0.032, glass.toned(0.7));
        let neck = [vec3(0.045, 0.028, 0.03), vec3(0.06, 0.02, 0.0), vec3(0.09, 0.016, -0.06)];
        sketch.tube(&[(neck[0], 0.028), (neck[1], 0.016), (neck[2], 0.013)], glass);
        for number in 0..count {
            let bearing = GOLDEN_ANGLE * f32::from(number);
            let at = floor + direction(bearing, 0.0) * size.x * sketch.luck.between(0.3, 0.5);
            let corner = |turn: f32| {
                at + direction(bearing + turn, sketch.luck.between(0.0, 35.0))
                    * sketch.luck.between(0.018, 0.042)
            };
            let glint = if number % 3 == 0 { Paint::cloth(0xd8f8e4).sheet() } else { glass };
            sketch.polygon(&[260.0, 130.0, 20.0].map(corner), glint);
        }
    });
}

fn lighter(seen: &Seen, parts: &mut Parts) {
    parts.vary(4);
    parts.add(seen.size(), |sketch, Bits(size)| {
        let plastic = Paint::cloth(sketch.luck.pick(&[0xf05038, 0xf8c030, 0x38a8d8])).inked(0.35);
        sketch.stretched_to(size, |sketch| {
            sketch.lathe(Vec3::ZERO, &[(-0.5, 0.0), (-0.49, 0.5), (0.3, 0.5), (0.3, 0.0)], plastic);
            sketch.block(vec3(0.16, 0.3, 0.0), vec3(0.6, 0.2, 0.9), ZINC.toned(1.4));
            sketch.block(vec3(-0.3, 0.3, 0.0), vec3(0.36, 0.08, 0.7), RED);
        });
    });
}

/// It hangs limp while it is empty, swells in lumps, and sinks down when it is let go.
fn rubbish_bag(seen: &Seen, parts: &mut Parts) {
    let room = seen.kind.racks.first().map_or(1, |rack| rack.room());
    let filled = seen.scene.things.items.inside(seen.id).count() as f32 / f32::from(room);
    let (is_loose, arrived) = (matches!(seen.item.place, Place::Loose { .. }), seen.arrived());
    let sunk = if is_loose { arrived } else { 1.0 - arrived };
    let hanging = Affine3A::from_translation(up(-seen.item.size.y / 2.0));
    let key = (seen.size(), coarse(filled.sqrt(), 0.125), coarse(sunk, 0.25));
    parts.vary(3);
    parts.at(if is_loose { seen.upright() } else { hanging }, |parts| parts.add(key, sack));
}

/// From its foot up.
fn sack(sketch: &mut Sketch, key: (Bits<Vec3>, Bits<f32>, Bits<f32>)) {
    const LIMP: [f32; 9] = [0.0, 0.36, 0.38, 0.34, 0.27, 0.15, 0.05, 0.07, 0.15];
    const FULL: [f32; 9] = [0.0, 0.38, 0.53, 0.54, 0.48, 0.27, 0.06, 0.08, 0.19];
    const HEIGHTS: [f32; 9] = [0.0, 0.01, 0.17, 0.4, 0.62, 0.8, 0.9, 0.96, 1.06];
    let (Bits(size), Bits(filled), Bits(sunk)) = key;
    let (grain, depth) = (sketch.luck.scatter(7.0), 0.3.lerp(1.0, filled.max(sunk)));
    let slack = sunk * (1.0 - 0.8 * filled);
    // Its neck flops over to one side.
    let spine =
        HEIGHTS.map(|y| vec3(0.75 * slack * y.powi(3), y - slack * y * (0.55 + 0.3 * y), 0.0));
    let hoop = |row: usize| {
        let flop = Quat::from_rotation_z(-1.3 * slack * HEIGHTS[row].powi(4));
        let girth = LIMP[row].lerp(FULL[row], filled) * (1.0 + 0.3 * slack);
        steps(0.0, TAU, 13).map(move |angle| {
            let way = vec3(angle.sin(), 0.0, angle.cos() * depth);
            let lump = (way + up(2.0 * HEIGHTS[row])).dot(grain).sin();
            let pleats = 0.03 * row as f32 * (6.0 * angle).cos();
            let out = way * girth * (1.0 + (0.1 * filled + 0.16 * slack) * lump + pleats);
            flop * (out * size) + (spine[row] + up(0.06 * slack * lump * girth)) * size
        })
    };
    let skin = Grid::of_rows((0..HEIGHTS.len()).map(hoop));
    sketch.surface(&skin, BAG.sheet());
    for (column, from) in [(1, 3), (3, 1), (5, 4), (7, 3), (9, 1), (11, 4)] {
        sketch.line(&skin.column(column)[from..], 0.45);
    }
    let tie = [spine[6].lerp(spine[5], 0.15), spine[6].lerp(spine[7], 0.4)].map(|it| it * size);
    sketch.pole(tie[0], tie[1], 0.027, Paint::cloth(0xf8d040));
}

/// A carton, with the next bag looking out of its slot.
fn bag_box(seen: &Seen, parts: &mut Parts) {
    parts.add(seen.size(), |sketch, Bits(size)| {
        let (foot, top) = (up(-size.y / 2.0), up(0.3 * size.y));
        sketch.block(foot, size * vec3(1.0, 0.8, 1.0), Paint::plaster(0xd8a868).inked(0.75));
        sketch.quad(corners(top + up(0.002), 0.34 * size.x, 0.1 * size.z), IRON);
        let tuft = Grid::new(7, 3, |x, y| {
            let spread = (x - 0.5) * size.x * (0.45 + 0.3 * y);
            top + vec3(
                spread,
                y * size.y * (0.45 - 0.5 * (x - 0.45).abs()),
                0.025 * y * (17.0 * x).sin(),
            )
        });
        sketch.surface(&tuft, BAG.sheet());
        sketch.line(tuft.row(2), 0.45);
        for turn in [0.0, 180.0] {
            let face = vec3(0.0, 0.14 * size.y, size.z / 2.0 + 0.002);
            sketch.at(foot, turn, |sketch| {
                sketch.panel(face, 0.7 * size.x, 0.52 * size.y, CREAM);
                sketch.disc(face + vec3(0.0, 0.2 * size.y, 0.002), Vec3::Z, 0.16 * size.y, BAG);
                sketch.panel(face + vec3(0.0, 0.33 * size.y, 0.002), 0.022, 0.13 * size.y, BAG);
            });
        }
    });
}

/// On four wheels, with its lid ajar.
fn waste_container(seen: &Seen, parts: &mut Parts) {
    const AJAR: f32 = 0.16;
    let size = seen.item.size;
    parts.add(seen.size(), |sketch, Bits(size)| container_tub(sketch, size));
    let hinge = Affine3A::from_translation(size * vec3(0.0, 0.37, -0.47));
    parts.at(hinge * Affine3A::from_rotation_x(-AJAR), |parts| {
        parts.add(seen.size(), |sketch, Bits(size)| {
            let (middle, paint) = (Vec3::Z * 0.48 * size.z, GREEN.toned(0.82).inked(0.9));
            sketch.block(middle, size * vec3(1.0, 0.03, 1.0), paint);
            let dome = size * vec3(0.92, 0.06, 0.88);
            sketch.frustum(
                middle + up(0.03 * size.y),
                dome,
                Vec2::new(0.86, 0.7),
                paint.inked(0.5),
            );
            sketch.block(Vec3::Z * size.z, vec3(0.3, 0.025, 0.06), IRON.inked(0.5));
        });
    });
}

fn container_tub(sketch: &mut Sketch, size: Vec3) {
    const WHEEL: f32 = 0.085;
    let (foot, flare) = (up(2.0 * WHEEL - size.y / 2.0), Vec2::new(1.14, 1.18));
    let tub = vec3(0.82 * size.x, 0.8 * size.y - 2.0 * WHEEL, 0.78 * size.z);
    sketch.frustum(foot, tub, flare, GREEN.inked(1.0));
    sketch.block(foot + up(tub.y), size * vec3(0.98, 0.06, 0.98), GREEN.toned(1.1).inked(0.9));
    let mouth = corners(up(0.362 * size.y), 0.45 * size.x, 0.44 * size.z);
    sketch.quad(mouth, Paint::plaster(0x282c40));
    for corner in corners(foot - up(WHEEL), 0.4 * tub.x, 0.38 * tub.z) {
        sketch.block(corner, vec3(0.06, WHEEL, 0.075), ZINC);
        for side in SIDES.map(|side| Vec3::Z * side * 0.028) {
            sketch.drum(corner, corner + side, WHEEL, IRON, IRON.inked(0.6));
        }
    }
    for turn in [0.0, 180.0] {
        sketch.at(foot, turn, |sketch| {
            let face = |x: f32, y: f32| {
                let out = Vec2::ONE.lerp(flare, y);
                vec3(x * out.x, y, 0.5 * out.y) * tub + Vec3::Z * 0.004
            };
            for x in [-0.38, -0.26, 0.26, 0.38] {
                sketch.strip(face(x, 0.06), face(x, 0.97), 0.035, GREEN.toned(0.8).inked(0.4));
            }
            // Three arrows that chase each other.
            for angle in [90.0, 210.0, 330.0] {
                let on = |turn: f32, out: f32| {
                    let point = polar(angle + turn, out) / tub;
                    face(point.x, 0.56 + point.y)
                };
                sketch.strip(on(-48.0, 0.12), on(8.0, 0.125), 0.04, CREAM);
                sketch.polygon(&[on(8.0, 0.065), on(2.0, 0.18), on(48.0, 0.125)], CREAM);
            }
            let grip = vec3(0.47 * size.x, 0.84 * tub.y, 0.0);
            sketch.drum(grip, grip + Vec3::X * 0.06, 0.025, IRON, IRON);
        });
    }
}
