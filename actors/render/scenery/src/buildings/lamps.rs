//! The lamps that hang in rooms. Each is drawn about its bulb, with its flex going up.

use glam::{Vec3, vec3};

use crate::paint::{BRASS, CREAM, FILAMENT, GREEN_BOARDS, IRON, Paint, TIMBER, rgb};
use crate::path::{direction, ring, steps, up};
use crate::sketch::Sketch;

/// Paler than the lamps outside, so that what is in a room keeps its colours.
const ROOM_LIGHT: Vec3 = rgb(0xffdc90);

pub type Fitting = fn(&mut Sketch);

/// Hangs a lamp from a hook, with its bulb at a height.
pub fn hang(sketch: &mut Sketch, fitting: Fitting, hook: Vec3, height: f32, reach: f32) {
    let bulb = hook.with_y(height);
    sketch.close(|sketch| {
        sketch.line(&[hook, bulb + up(0.1)], 0.8);
        sketch.at(bulb, 0.0, fitting);
    });
    sketch.glow(bulb, 0.45, 0.05, FILAMENT);
    sketch.lamp(bulb - up(0.35), reach, ROOM_LIGHT * 1.35);
}

pub fn bare_bulb(sketch: &mut Sketch) {
    sketch.pole(up(0.04), up(0.13), 0.025, IRON);
}

pub fn enamel_shade(sketch: &mut Sketch) {
    sketch.lathe(up(0.02), &[(0.0, 0.27), (0.17, 0.04)], GREEN_BOARDS.sheet().inked(0.7));
}

pub fn glass_globe(sketch: &mut Sketch) {
    let bell = [(0.0, 0.16), (0.05, 0.12), (0.14, 0.1), (0.2, 0.03)];
    sketch.lathe(Vec3::ZERO, &bell, CREAM.toned(1.2).glowing(0.9).sheet().inked(0.5));
    sketch.pole(up(0.19), up(0.25), 0.03, BRASS);
}

pub fn fringed_shade(sketch: &mut Sketch) {
    let silk = Paint::cloth(0xf09050).glowing(0.55).sheet();
    sketch.lathe(up(0.04), &[(0.0, 0.3), (0.1, 0.2), (0.25, 0.12)], silk.inked(0.6));
    sketch.lathe(up(0.04), &[(-0.07, 0.3), (0.0, 0.3)], Paint::bark(0xf8d878).sheet());
}

/// A cartwheel on three chains, with candles round its rim.
pub fn cartwheel(sketch: &mut Sketch) {
    const RADIUS: f32 = 0.42;
    let wood = TIMBER.toned(1.7).sheet();
    sketch.lathe(Vec3::ZERO, &[(0.0, RADIUS), (0.05, RADIUS)], wood);
    sketch.line(&ring(Vec3::Y, 10).map(|it| it * RADIUS).collect::<Vec<_>>(), 0.6);
    for (number, bearing) in steps(0.0, 300.0, 6).enumerate() {
        let rim = direction(bearing, 0.0) * RADIUS + up(0.04);
        sketch.pole(up(0.06), rim, 0.012, wood);
        sketch.pole(rim, rim + up(0.12), 0.018, CREAM.glowing(0.8));
        sketch.glow(rim + vec3(0.0, 0.15, 0.0), 0.12, 0.018, FILAMENT);
        if number % 2 == 0 {
            sketch.line(&[rim, up(0.36)], 0.4);
        }
    }
}
