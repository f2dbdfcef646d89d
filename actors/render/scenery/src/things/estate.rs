//! The crew's car: an old green estate with its windows down. Its nose is along +x, and it is hollow.

use glam::{Vec2, Vec3, vec3};

use super::car::extrude;
use crate::lettering::word;
use crate::paint::{BRASS, CREAM, FILAMENT, IRON, LAMPLIGHT, Paint, RED, ZINC};
use crate::path::{SIDES, polar, ring, steps};
use crate::sketch::Sketch;

const GREEN: Paint = Paint::cloth(0x6fae88).inked(0.9);
/// One door has come from a scrapyard.
const ODD_DOOR: Paint = Paint::cloth(0xe8a848).inked(0.9);
const CHROME: Paint = ZINC.toned(1.4).inked(0.6);
const LEATHER: Paint = Paint::cloth(0xb8683c).inked(0.5);
const LINING: Paint = Paint::cloth(0x5c5470);

/// Half its width, at the waist and at the roof.
const HALF: (f32, f32) = (0.86, 0.76);
/// The heights of its sills, its waist and the roof's underside.
const SILL: f32 = 0.3;
const WAIST: f32 = 0.93;
const ROOF: f32 = 1.6;
const TAIL: f32 = -2.16;
/// The floor of the boot.
const DECK: f32 = 0.57;
/// As seen from the side.
const BONNET: [(f32, f32); 6] =
    [(0.92, SILL), (2.12, SILL), (2.18, 0.56), (2.14, 0.8), (1.98, 0.87), (0.92, 0.98)];
const QUARTER: [(f32, f32); 4] = [(TAIL, SILL + 0.04), (-1.0, SILL), (-1.0, WAIST), (TAIL, WAIST)];
/// Along x: the foot and the head of each pillar, from the windscreen back.
const PILLARS: [(f32, f32); 4] =
    [(0.95, 0.52), (-0.18, -0.22), (-1.04, -1.06), (TAIL + 0.05, -1.94)];
const WHEEL: f32 = 0.32;

/// Those of one side, like the hinges of its front and rear door.
pub const HUBS: [Vec3; 2] = [vec3(1.45, WHEEL, 0.9), vec3(-1.45, WHEEL, 0.9)];
pub const HINGES: [Vec3; 2] = [vec3(0.92, 0.0, HALF.0), vec3(-0.19, 0.0, HALF.0)];
pub const HATCH: Vec3 = vec3(-1.98, ROOF + 0.02, 0.0);
pub const EXHAUST: Vec3 = vec3(TAIL - 0.1, 0.26, -0.5);
/// Blocks within it that throw its shadow, each a foot and a size.
pub const CORE: [(Vec3, Vec3); 4] = [
    (vec3(0.0, 0.17, 0.0), vec3(4.1, 0.09, 1.62)),
    (vec3(1.5, 0.3, 0.0), vec3(1.1, 0.54, 1.66)),
    (vec3(-1.6, 0.3, 0.0), vec3(1.0, 0.25, 1.66)),
    (vec3(-0.72, ROOF + 0.01, 0.0), vec3(2.3, 0.04, 1.4)),
];

pub fn body(sketch: &mut Sketch) {
    extrude(sketch, &BONNET, HALF.0, GREEN);
    sketch.block(vec3(-0.05, 0.2, 0.0), vec3(2.0, 0.07, 2.0 * HALF.0 - 0.1), LINING);
    sketch.block(
        vec3(-1.62, SILL, 0.0),
        vec3(1.06, DECK - SILL, 2.0 * HALF.0 - 0.1),
        LINING.toned(1.5),
    );
    sketch.frustum(
        vec3(-0.72, ROOF, 0.0),
        vec3(2.62, 0.08, 1.6),
        Vec2::new(0.94, 0.88),
        CREAM.inked(0.9),
    );
    SIDES.into_iter().for_each(|side| flank(sketch, side));
    for x in steps(-1.75, 0.15, 4) {
        sketch.pole(
            vec3(x, ROOF + 0.13, -0.64),
            vec3(x, ROOF + 0.13, 0.64),
            0.016,
            IRON.inked(0.5),
        );
    }
    cabin(sketch);
    sketch.at(Vec3::X * 2.17, 90.0, nose);
    sketch.block(vec3(TAIL - 0.03, 0.33, 0.0), vec3(0.14, 0.13, 1.76), CHROME);
    sketch.block(vec3(TAIL + 0.01, 0.46, 0.0), vec3(0.04, DECK - 0.46, 1.68), GREEN);
    sketch.pole(EXHAUST + Vec3::X * 0.4, EXHAUST, 0.03, IRON);
}

fn flank(sketch: &mut Sketch, side: f32) {
    let (outer, top) = (HALF.0 * side, HALF.1 * side);
    sketch
        .at(Vec3::Z * (outer - 0.04 * side), 0.0, |sketch| extrude(sketch, &QUARTER, 0.04, GREEN));
    sketch.block(vec3(-0.04, 0.22, outer - 0.04 * side), vec3(1.94, 0.1, 0.08), GREEN.toned(0.75));
    for (foot, head) in PILLARS {
        sketch.pole(
            vec3(foot, WAIST, outer - 0.045 * side),
            vec3(head, ROOF + 0.02, top),
            0.036,
            GREEN,
        );
    }
    sketch.pole(
        vec3(-0.19, SILL, outer - 0.06 * side),
        vec3(-0.18, WAIST, outer - 0.06 * side),
        0.035,
        GREEN,
    );
    for [from, to] in [[TAIL, -1.0], [0.94, 2.1]] {
        sketch.pole(vec3(from, 0.76, outer), vec3(to, 0.76, outer), 0.016, CHROME.inked(0.0));
    }
    let rail = [(-1.9, 0.06), (-1.85, 0.13), (0.25, 0.13), (0.3, 0.06)];
    sketch.taper(&rail.map(|(x, y)| vec3(x, ROOF + y, 0.64 * side)), [0.018; 2], IRON.inked(0.5));
    for hub in HUBS {
        let arch = steps(0.0, 180.0, 9)
            .map(|it| polar(it, 0.41) + vec3(hub.x, SILL + 0.02, outer + 0.006 * side));
        let mut arch = Vec::from_iter(arch);
        if side < 0.0 {
            arch.reverse();
        }
        sketch.polygon(&arch, IRON.toned(0.7).inked(0.7));
    }
    let wiper = [vec3(0.96, 0.99, 0.1 + 0.3 * side), vec3(0.9, 1.07, -0.22 + 0.3 * side)];
    sketch.pole(wiper[0], wiper[1], 0.008, IRON);
}

fn cabin(sketch: &mut Sketch) {
    let seat = |sketch: &mut Sketch, x: f32, z: f32, width: f32| {
        sketch.block(vec3(x + 0.08, 0.27, z), vec3(0.46, 0.26, width), LEATHER);
        let back = [(x - 0.27, 0.45), (x - 0.15, 0.45), (x - 0.22, 1.06), (x - 0.3, 1.06)];
        sketch.at(Vec3::Z * z, 0.0, |sketch| extrude(sketch, &back, width / 2.0, LEATHER));
    };
    SIDES.into_iter().for_each(|side| seat(sketch, 0.12, 0.39 * side, 0.54));
    seat(sketch, -0.8, 0.0, 1.5);
    sketch.block(vec3(0.84, 0.78, 0.0), vec3(0.2, 0.2, 1.6), LINING.inked(0.5));
    let (hub, axis) = (vec3(0.6, 1.02, -0.39), vec3(-0.9, 0.42, 0.0).normalize());
    let rim = Vec::from_iter(ring(axis, 10).map(|it| hub + it * 0.18));
    sketch.taper(&rim, [0.016; 2], IRON.inked(0.4));
    sketch.pole(hub, hub - axis * 0.3, 0.025, IRON);
    sketch.pole(hub - Vec3::Z * 0.18, hub + Vec3::Z * 0.18, 0.014, IRON);
    sketch.block(vec3(0.52, ROOF - 0.1, 0.0), vec3(0.02, 0.06, 0.2), IRON);
    // Two glints stand for the windscreen.
    for (z, length) in [(0.5, 0.5), (0.62, 0.3)] {
        let on_glass = |up: f32, z: f32| vec3(0.96 - 0.43 * up, 0.98 + 0.62 * up, z);
        sketch.pole(
            on_glass(0.2, z),
            on_glass(0.2 + length, z - 0.3 * length),
            0.007,
            CREAM.glowing(0.5),
        );
    }
}

/// It faces +z.
fn nose(sketch: &mut Sketch) {
    sketch.block(vec3(0.0, 0.32, 0.0), vec3(1.78, 0.13, 0.16), CHROME);
    sketch.panel(vec3(0.0, 0.53, 0.02), 1.56, 0.26, IRON.inked(0.6));
    for y in steps(0.57, 0.72, 3) {
        sketch.panel(vec3(0.0, y, 0.03), 0.8, 0.018, CHROME.inked(0.0));
    }
    plate(sketch, vec3(0.0, 0.33, 0.09));
}

fn plate(sketch: &mut Sketch, foot: Vec3) {
    sketch.panel(foot, 0.5, 0.115, CREAM.toned(1.1).inked(0.5));
    sketch.close(|sketch| word(sketch, foot + vec3(0.0, 0.057, 0.006), 0.075, "B VK 12", &[IRON]));
}

/// They are on whenever it runs, and `shine` after dusk.
pub fn lights(sketch: &mut Sketch, are_on: bool, shine: bool) {
    let glow = f32::from(are_on);
    for side in SIDES {
        let (head, tail) = (vec3(2.21, 0.66, 0.6 * side), vec3(TAIL - 0.01, 0.6, 0.8 * side));
        sketch.disc(head, Vec3::X, 0.105, CREAM.toned(1.1).glowing(glow).inked(0.7));
        sketch.block(vec3(2.1, 0.6, 0.83 * side), vec3(0.14, 0.09, 0.08), BRASS.inked(0.4));
        sketch.block(tail, vec3(0.05, 0.28, 0.12), RED.glowing(glow).inked(0.5));
        if shine {
            sketch.glow(head + Vec3::X * 0.08, 0.5, 0.1, FILAMENT);
            sketch.glow(tail + vec3(-0.08, 0.14, 0.0), 0.25, 0.03, 0xff3020);
        }
    }
    if shine {
        sketch.spot(vec3(2.3, 1.0, 0.0), 18.0, LAMPLIGHT * 2.2, vec3(1.0, -0.18, 0.0), 34.0);
    }
}

/// From its hinge backwards, for a `row` of seats and on a `side`.
pub fn door(sketch: &mut Sketch, row: usize, side: f32) {
    let length = [1.1, 0.8][row];
    let paint = if row == 1 && side > 0.0 { ODD_DOOR } else { GREEN };
    let outline = [(-length, SILL + 0.02), (0.0, SILL + 0.02), (0.0, WAIST), (-length, WAIST)];
    sketch.at(Vec3::Z * -0.03 * side, 0.0, |sketch| extrude(sketch, &outline, 0.035, paint));
    sketch.block(vec3(-length / 2.0, 0.4, -0.075 * side), vec3(length - 0.12, 0.48, 0.02), LEATHER);
    sketch.pole(
        vec3(-length, 0.76, 0.005 * side),
        vec3(0.0, 0.76, 0.005 * side),
        0.016,
        CHROME.inked(0.0),
    );
    sketch.block(vec3(0.16 - length, 0.82, 0.015 * side), vec3(0.15, 0.03, 0.04), CHROME);
    let (lean, inwards) = ([0.44, 0.08][row], (HALF.1 - HALF.0) * side);
    let frame = [
        vec3(-0.02, WAIST, -0.02 * side),
        vec3(-lean, ROOF - 0.02, inwards),
        vec3(-length, ROOF - 0.02, inwards),
        vec3(0.02 - length, WAIST, -0.02 * side),
    ];
    frame.array_windows().for_each(|[from, to]| sketch.pole(*from, *to, 0.014, CHROME.inked(0.3)));
    if row == 0 {
        sketch.block(vec3(-0.12, WAIST + 0.02, 0.09 * side), vec3(0.04, 0.1, 0.15), CHROME);
    }
}

/// It hangs from its hinge.
pub fn hatch(sketch: &mut Sketch) {
    let (back, waist) = (TAIL - HATCH.x, WAIST - HATCH.y);
    sketch.block(vec3(back, DECK - HATCH.y, 0.0), vec3(0.06, WAIST - DECK + 0.03, 1.46), GREEN);
    sketch.pole(Vec3::Z * -0.7, Vec3::Z * 0.7, 0.035, GREEN);
    for side in SIDES {
        sketch.pole(Vec3::Z * 0.68 * side, vec3(back, waist, 0.7 * side), 0.03, GREEN);
    }
    sketch.at(vec3(back - 0.036, DECK - HATCH.y, 0.0), -90.0, |sketch| {
        plate(sketch, Vec3::Y * 0.08);
        sketch.block(Vec3::Y * 0.26, vec3(0.3, 0.03, 0.04), CHROME);
        sketch.disc(vec3(0.5, 0.2, 0.004), Vec3::Z, 0.075, BRASS.inked(0.4));
        sketch.disc(vec3(0.5, 0.2, 0.008), Vec3::Z, 0.04, RED);
    });
}

/// About the middle of its outer face, which looks along +z.
pub fn wheel(sketch: &mut Sketch) {
    sketch.drum(Vec3::Z * -0.14, Vec3::ZERO, WHEEL, IRON, IRON.inked(0.7));
    sketch.disc(Vec3::Z * 0.012, Vec3::Z, 0.19, CREAM.inked(0.5));
    sketch.disc(Vec3::Z * 0.02, Vec3::Z, 0.08, CHROME);
    for turn in steps(0.0, 270.0, 4) {
        sketch.disc(polar(turn, 0.135).with_z(0.02), Vec3::Z, 0.024, IRON);
    }
}
