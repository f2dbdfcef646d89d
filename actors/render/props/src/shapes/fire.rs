//! The fire with its bed and its grill, the stove with its pan, and what heat does to an item.

mod flames;

use std::f32::consts::TAU;

use content::Burner;
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use model::{Fire, Heated, Placement};
use scenery::paint::{IRON, Paint, TIMBER, rgb};
use scenery::path::{GOLDEN_ANGLE, direction, ring, rounded, steps, up};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen, Shape, coarse};

pub const SHAPES: &[Shape] = &[("fire", fire), ("stove", stove)];

const ASH: Paint = Paint::plaster(0x9c8c94);
const CHARCOAL: u32 = 0x2c1c28;
const ENAMEL: Paint = Paint::cloth(0x3f8fb0);
/// From dull to bright.
const COALS: [u32; 3] = [0xb82c1c, 0xff6420, 0xffb840];
/// The glow of what shines by day too.
const EMBER: f32 = -2.0;
/// The embers that a bed seems to have under full flames.
const LIT_BED: f32 = 0.75;
/// The colour that food takes on when it is done, and when it is too dark.
const BROWNED: u32 = 0xa84c1c;
const SCORCHED: u32 = 0x582c1c;
/// Metres by which a grill is wider than the ring of food on it.
const MARGIN: f32 = 0.13;

/// The height of the rack that takes food, and its radius.
fn grill_of(seen: &Seen) -> Option<Vec2> {
    let rack = seen.kind.racks.iter().max_by(|one, other| one.to.x.total_cmp(&other.to.x))?;
    Some(Vec2::new(rack.from.y, rack.to.x))
}

/// How a grill that hangs at this height has swung and turned on its chain, in the burner's frame.
pub fn swing(burner: Burner, height: f32, wind: Vec2, seconds: f64) -> Placement {
    /// In radians: in still air, and for each m/s of wind.
    const SWAY: (f32, f32) = (0.012, 0.0016);
    const TWIST: f32 = 0.16;
    if burner.chain == 0.0 {
        return Placement::default();
    }
    let phase = (seconds * f64::from(9.81 / burner.chain).sqrt() % (10.0 * f64::from(TAU))) as f32;
    let sway =
        Vec2::new(phase.sin(), 0.6 * (0.9 * phase).cos()) * (SWAY.0 + SWAY.1 * wind.length());
    let turn = Quat::from_scaled_axis(sway.extend(0.0).xzy())
        * Quat::from_rotation_y(TWIST * (0.3 * phase).sin());
    let pivot = up(height + burner.chain);
    Placement { at: pivot - turn * pivot, turn }
}

fn fire(seen: &Seen, parts: &mut Parts) {
    let scene = seen.scene;
    let Some((burner, fire)) = seen.kind.burner.zip(scene.things.fires.get(&seen.id)) else {
        return;
    };
    parts.at(Affine3A::from_translation(burner.bed), |parts| {
        let glow = fire.embers.max(LIT_BED * fire.flames().min(1.0));
        parts.add((Bits(burner.radius), coarse(fire.ash, 0.1), coarse(glow, 0.05)), bed);
        flames::add(fire, parts);
    });
    if let Some(Vec2 { x: height, y: radius }) = grill_of(seen) {
        let swung = swing(burner, height, scene.snapshot.weather.wind, scene.seconds).affine();
        let key = (Bits(radius + MARGIN), Bits(burner.chain));
        parts.at(swung * Affine3A::from_translation(up(height)), |parts| parts.add(key, grill));
    }
}

/// A mound of ash, strewn with coals of which the inner ones glow the longest.
fn bed(
    sketch: &mut Sketch,
    (Bits(radius), Bits(ash), Bits(embers)): (Bits<f32>, Bits<f32>, Bits<f32>),
) {
    const COUNT: u8 = 70;
    let (spread, height) = (radius * (0.7 + 0.25 * ash), 0.015 + 0.03 * ash);
    // Rings of ash, each of which is hotter than the one round it.
    for (ring, (share, tone)) in [(1.0, 0.62), (0.72, 0.9), (0.42, 1.1)].into_iter().enumerate() {
        let heat = embers * (1.25 - share);
        let paint = ASH.toned(tone);
        let colour = paint.colour.lerp(rgb(COALS[0]), (1.6 * heat).min(0.9));
        let radii = vec3(share * spread, height * (0.5 + 0.3 * ring as f32), share * spread);
        sketch.lump(Vec3::ZERO, radii, Paint { colour, ..paint }.glowing(-2.0 * heat));
    }
    for number in 0..COUNT {
        let out = (f32::from(number) / f32::from(COUNT)).powf(0.65);
        let at = direction(GOLDEN_ANGLE * f32::from(number), 0.0) * out * spread * 0.88;
        let heat = 1.7 * embers - 0.8 * out - sketch.luck.between(0.0, 0.6);
        let paint = if heat > 0.0 && number % 4 != 0 {
            Paint::plaster(COALS[((2.4 * heat) as usize).min(2)]).glowing(EMBER)
        } else {
            Paint::plaster([CHARCOAL, 0x5c4c58, CHARCOAL, 0xc8bcc0][usize::from(number % 4)])
        };
        let size = sketch.luck.between(0.03, 0.075) * (1.1 - 0.5 * out);
        let foot = at + sketch.luck.scatter(0.02).with_y(height * (1.0 - out * out) - 0.008);
        let top = Vec2::new(sketch.luck.between(0.15, 0.7), sketch.luck.between(0.15, 0.6));
        sketch.at(foot, sketch.luck.between(0.0, 180.0), |sketch| {
            sketch.frustum(Vec3::ZERO, vec3(1.5 * size, 0.65 * size, size), top, paint);
        });
    }
}

/// With the kettle, on three chains that meet below the long one.
fn grill(sketch: &mut Sketch, (Bits(radius), Bits(chain)): (Bits<f32>, Bits<f32>)) {
    let hook = up(0.45 * chain);
    let rim: Vec<Vec3> = ring(Vec3::Y, 20).map(|way| way * radius).collect();
    sketch.cord(&rim, [0.012; 2], IRON.inked(0.6));
    for x in steps(-0.9 * radius, 0.9 * radius, 13) {
        let half = (radius * radius - x * x).sqrt();
        sketch.pole(vec3(x, -0.005, -half), vec3(x, -0.005, half), 0.005, IRON);
    }
    sketch.pole(hook, up(chain), 0.007, IRON);
    for bearing in [15.0, 135.0, 255.0] {
        sketch.pole(direction(bearing, 0.0) * radius, hook, 0.005, IRON);
    }
    sketch.close(|sketch| {
        for (number, y) in steps(hook.y, chain, 24).enumerate() {
            let flat =
                if number % 2 == 0 { vec3(0.014, 0.03, 0.005) } else { vec3(0.005, 0.03, 0.014) };
            sketch.block(up(y - flat.y), 2.0 * flat, IRON);
        }
    });
    kettle(sketch);
}

fn kettle(sketch: &mut Sketch) {
    let belly =
        [(0.0, 0.1), (0.03, 0.125), (0.1, 0.12), (0.16, 0.085), (0.18, 0.055), (0.195, 0.0)];
    sketch.lathe(Vec3::ZERO, &belly, ENAMEL.inked(0.6));
    sketch.disc(Vec3::ZERO, Vec3::NEG_Y, 0.1, IRON);
    sketch.close(|sketch| {
        let spout = [vec3(0.0, 0.06, 0.11), vec3(0.0, 0.2, 0.22)];
        sketch.taper(&spout, [0.027, 0.014], ENAMEL.inked(0.5));
        let handle = [(0.15, 0.09), (0.3, 0.09), (0.3, -0.09), (0.15, -0.09)];
        sketch.cord(&rounded(&handle.map(|(y, z)| vec3(0.0, y, z))), [0.007; 2], IRON);
        sketch.lump(up(0.205), Vec3::splat(0.017), IRON);
    });
}

/// A ring of gas under a pan. Its flames are an effect.
fn stove(seen: &Seen, parts: &mut Parts) {
    let Some((burner, pan)) = seen.kind.burner.zip(grill_of(seen)) else { return };
    parts.add((Bits(burner.bed), Bits(pan)), |sketch, (Bits(bed), Bits(pan))| {
        let (floor, radius, top) = (up(pan.x), pan.y + 0.095, bed - up(0.015));
        sketch.drum(top, bed, 0.07, IRON, IRON.toned(1.4));
        for way in steps(45.0, 315.0, 4).map(|bearing| direction(bearing, 0.0)) {
            let trivet =
                [top + way * 0.24, floor + way * 0.21 - up(0.012), floor + way * 0.05 - up(0.012)];
            sketch.cord(&trivet, [0.006; 2], IRON);
        }
        let wall = [(-0.006, 0.0), (-0.006, radius), (0.035, radius + 0.025)];
        sketch.lathe(floor, &wall, IRON.sheet().inked(0.5));
        sketch.disc(floor, Vec3::Y, radius, IRON.toned(1.25));
        let way = direction(240.0, 0.0);
        let handle = [0.02, 0.2].map(|out| floor + way * (radius + out) + up(0.03 + 0.15 * out));
        sketch.drum(handle[0], handle[1], 0.014, TIMBER.inked(0.5), TIMBER);
    });
}

/// Food browns and blackens. Fuel chars, darkens with water, and glows while its fire is hot.
pub fn heated(seen: &Seen, parts: &mut Parts) {
    let Heated { cooked, burnt, wet } = seen.item.heated;
    let ramp = |from: f32, to: f32, value: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
    if cooked > 0.0 {
        parts.stain(rgb(BROWNED), 0.72 * ramp(0.0, Heated::DONE, cooked));
        parts.stain(rgb(SCORCHED), 0.7 * ramp(1.25, 1.7, cooked));
        parts.stain(rgb(CHARCOAL), 0.95 * ramp(Heated::TOO_DARK, Heated::BURNT, cooked));
    } else if burnt + wet > 0.0 {
        parts.stain(rgb(CHARCOAL), (0.97 * ramp(0.0, 0.25, burnt).sqrt()).max(0.35 * wet));
        let fire = seen.item.place.holder().and_then(|holder| seen.scene.things.fires.get(&holder));
        let heat = fire.map_or(0.0, |fire: &Fire| fire.embers * (1.0 - wet));
        parts.smoulder(heat * ramp(0.02, 0.35, burnt));
        let flames = fire.map_or(0.0, Fire::flames).min(1.0);
        flames::lick(seen.item.size, flames * (1.0 - wet) * ramp(0.0, 0.02, burnt), parts);
    }
}
