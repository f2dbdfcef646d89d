//! The lamps of a town and its rooms. Those that hang are drawn from the floor under them.

use glam::{Vec3, vec2, vec3};

use crate::paint::{BRASS, CREAM, FILAMENT, IRON, LAMPLIGHT, Paint, rgb};
use crate::path::{corners, hanging, rounded, up};
use crate::sketch::Sketch;

const CEILING: f32 = 3.4;
const BULB_LIGHT: Vec3 = rgb(0xffdc98);
const CANDLELIGHT: Vec3 = rgb(0xffb458);
const TINY_BULBS: [u32; 5] = [0xffd070, 0xff7060, 0xffd070, 0x70d8c0, 0xff90c8];

/// In a wine bottle, with wax down its neck.
pub fn candle(sketch: &mut Sketch, foot: Vec3) {
    let bottle = [(0.0, 0.04), (0.13, 0.04), (0.18, 0.016), (0.22, 0.016)];
    sketch.lathe(foot, &bottle, Paint::cloth(0x2c7048).inked(0.4));
    sketch.lathe(foot, &[(0.15, 0.03), (0.22, 0.018), (0.31, 0.012)], CREAM.glowing(0.6));
    let flame = [(0.31, 0.003), (0.33, 0.012), (0.375, 0.0)];
    sketch.lathe(foot, &flame, Paint::cloth(0xffe890).glowing(-2.0));
    sketch.glow(foot + up(0.335), 0.17, 0.0, 0xffa838);
    sketch.lamp(foot + up(0.4), 1.7, CANDLELIGHT * 0.7);
}

/// Of red enamel, pulled low over a table.
pub fn pendant(sketch: &mut Sketch) {
    let bulb = up(2.0);
    sketch.line(&[up(CEILING), bulb + up(0.25)], 0.9);
    let dome = [(0.0, 0.3), (0.1, 0.26), (0.19, 0.15), (0.23, 0.05), (0.3, 0.035)];
    sketch.lathe(bulb, &dome, Paint::neon(0xe04c38).inked(0.8));
    sketch.disc(bulb + up(0.01), Vec3::NEG_Y, 0.29, Paint::neon(0xfff0b8).glowing(-1.0));
    sketch.lathe(up(CEILING), &[(-0.1, 0.03), (-0.05, 0.22), (0.0, 0.3)], CREAM.inked(0.5));
    sketch.glow(bulb - up(0.03), 0.42, 0.05, FILAMENT);
    sketch.lamp(bulb - up(0.15), 8.5, BULB_LIGHT * 1.4);
}

/// A small shade of amber glass.
pub fn pub_lamp(sketch: &mut Sketch) {
    let bulb = up(2.55);
    sketch.line(&[up(CEILING), bulb + up(0.2)], 0.7);
    let bell = [(0.0, 0.19), (0.08, 0.15), (0.16, 0.06)];
    sketch.lathe(bulb, &bell, Paint::neon(0xf89c38).glowing(-1.0).sheet().inked(0.7));
    sketch.pole(bulb + up(0.15), bulb + up(0.24), 0.04, BRASS.toned(0.7).inked(0.5));
    sketch.glow(bulb - up(0.02), 0.4, 0.04, FILAMENT);
    sketch.lamp(bulb - up(0.5), 4.8, rgb(0xffd488) * 1.15);
}

/// With its back to a wall.
pub fn sconce(sketch: &mut Sketch) {
    let arm = [vec3(0.0, 2.1, -0.15), vec3(0.0, 1.98, 0.0), vec3(0.0, 2.2, 0.04)];
    sketch.taper(&rounded(&arm), [0.014; 2], BRASS);
    let shade = Paint::neon(0xf86048).glowing(-1.0).sheet().inked(0.6);
    sketch.lathe(vec3(0.0, 2.18, 0.04), &[(0.0, 0.14), (0.2, 0.075)], shade);
    sketch.glow(vec3(0.0, 2.25, 0.06), 0.4, 0.0, 0xff8040);
    sketch.lamp(vec3(0.0, 2.1, 0.4), 3.2, rgb(0xffb070) * 1.15);
}

/// Two swags along a wall.
pub fn fairy_lights(sketch: &mut Sketch) {
    for [from, to] in [[-1.5, 0.0], [0.0, 1.5]] {
        let sag = sketch.luck.between(0.18, 0.34);
        let wire = hanging(vec3(from, 3.1, 0.04), vec3(to, 3.1, 0.04), sag, 8);
        sketch.line(&wire, 0.45);
        sketch.pole(wire[0].with_z(-0.05), wire[0], 0.012, IRON);
        for (socket, colour) in wire[1..].iter().zip(TINY_BULBS.iter().cycle()) {
            sketch.glow(socket + vec3(0.0, -0.03, 0.05), 0.11, 0.02, *colour);
        }
        sketch.lamp(wire[4] + Vec3::Z * 0.35, 2.0, rgb(0xffb080) * 0.7);
    }
}

pub fn gas_lamp(sketch: &mut Sketch) {
    let iron = Paint::cloth(0x2c5450).inked(0.7);
    let post = [
        (0.0, 0.14),
        (0.7, 0.12),
        (0.85, 0.075),
        (0.95, 0.1),
        (1.05, 0.06),
        (3.3, 0.04),
        (3.45, 0.1),
    ];
    sketch.lathe(Vec3::ZERO, &post, iron);
    let glass = Paint::neon(0xffe098).glowing(-1.0);
    sketch.frustum(up(3.45), vec3(0.24, 0.5, 0.24), vec2(1.9, 1.9), glass.inked(0.9));
    sketch.frustum(up(3.95), vec3(0.54, 0.2, 0.54), vec2(0.25, 0.25), iron);
    sketch.lathe(up(4.15), &[(0.0, 0.06), (0.06, 0.08), (0.2, 0.0)], iron);
    for (low, high) in corners(up(3.45), 0.12, 0.12).into_iter().zip(corners(up(3.95), 0.23, 0.23))
    {
        sketch.pole(low, high, 0.015, IRON);
    }
    sketch.glow(up(3.7), 1.3, 0.0, FILAMENT);
    sketch.lamp(up(3.3), 8.5, LAMPLIGHT * 1.5);
}
