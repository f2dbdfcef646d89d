//! A hose, with what fire and tape have left on it.

use glam::{Vec3, Vec3Swizzles};
use model::{Bit, Fire, Hose, ItemId};
use scenery::paint::{Paint, rgb};
use space::noise;

use crate::shapes::water::TAPE;
use crate::{Air, Puff, Scene};

/// Metres from which it is too thin to be seen.
const SIGHT: f32 = 40.0;
/// It is drawn a little thicker than it is, so that it reads as more than its outline.
const RADIUS: f32 = 1.2 * Hose::RADIUS;
const RUBBER: Paint = Paint::cloth(0xf4c830).inked(0.4);
const CHAR: Vec3 = rgb(0x302830);
const EMBER: Vec3 = rgb(0xff7828);

pub fn draw(id: ItemId, hose: &Hose, scene: &Scene, air: &mut Air) {
    if hose.bits.iter().all(|bit| bit.at.distance_squared(scene.eye) > SIGHT * SIGHT) {
        return;
    }
    let mut bits = hose.bits.clone();
    bits.iter_mut().skip(1).for_each(|bit| bit.at += kink(bit.at) + over_ash(bit.at, scene));
    if let Some((nozzle, item)) = scene.placement(id).zip(scene.things.items.get(id)) {
        lead_into(
            nozzle.to_world(Vec3::NEG_Y * item.size / 2.0),
            nozzle.turn * Vec3::NEG_Y,
            &mut bits,
        );
    }
    for piece in bits.split_inclusive(Bit::is_severed) {
        let points: Vec<_> = piece.iter().map(|bit| bit.at).collect();
        air.rope(&points, RADIUS, RUBBER);
        for (number, bit) in piece.iter().enumerate().filter(|it| it.1.melt > 0.05 || it.1.taped) {
            let [before, after] = [number.saturating_sub(1), (number + 1).min(piece.len() - 1)]
                .map(|it| points[it].midpoint(bit.at));
            sleeve(bit, [before, bit.at.lerp(before.midpoint(after), 0.5), after], air);
        }
    }
    for bit in bits.iter().filter(|bit| bit.heat > 0.1 && !bit.is_severed()) {
        let radius = RADIUS * (2.0 + 2.0 * bit.heat);
        air.puff(Puff { at: bit.at, radius, colour: EMBER, opacity: 0.5 * bit.heat, glow: 1.0 });
    }
}

/// Rubber remembers its coil, so no stretch of it lies quite straight.
fn kink(at: Vec3) -> Vec3 {
    /// In metres: from one bend to the next, and how far they stand out.
    const BENDS: (f32, f32) = (0.7, 0.05);
    let place = at.xz() / BENDS.0;
    BENDS.1 * Vec3::new(noise(place, 41), 0.0, noise(place, 42))
}

/// What lifts it onto the bed of a fire.
fn over_ash(at: Vec3, scene: &Scene) -> Vec3 {
    /// In metres: how high the ash lies, and how far beyond the bed the hose begins to rise.
    const ASH: (f32, f32) = (0.085, 0.35);
    let lift = |fire: &Fire| {
        let inside = (fire.radius - fire.at.xz().distance(at.xz())) / ASH.1 + 1.0;
        let sunk = fire.at.y + ASH.0 - at.y;
        if (0.0..2.0 * ASH.0).contains(&sunk) { sunk * inside.clamp(0.0, 1.0) } else { 0.0 }
    };
    Vec3::Y * scene.things.fires.values().map(lift).fold(0.0, f32::max)
}

/// Bends its end over to where the nozzle is drawn, which it enters from straight behind.
fn lead_into(end: Vec3, backwards: Vec3, bits: &mut Vec<Bit>) {
    /// The bits that give way, and the metres of the straight piece.
    const GIVING: usize = 5;
    const STRAIGHT: f32 = 0.09;
    let Some(last) = bits.last().copied() else { return };
    let shift = end + backwards * STRAIGHT - last.at;
    let held = bits.iter_mut().rev().take_while(|bit| !bit.is_severed());
    for (number, bit) in held.take(GIVING).enumerate() {
        let lift = if number == 0 { shift.y } else { 0.0 };
        bit.at += shift.with_y(lift) * (1.0 - number as f32 / GIVING as f32);
    }
    bits.push(Bit { at: end, ..last });
}

/// Tape, or rubber that has blistered.
fn sleeve(bit: &Bit, points: [Vec3; 3], air: &mut Air) {
    let scorched = RUBBER.colour.lerp(CHAR, (0.25 + 1.3 * bit.melt).min(1.0));
    let melted = Paint { colour: scorched.lerp(EMBER, 0.8 * bit.heat), ..RUBBER.glowing(bit.heat) };
    let (paint, girth) = if bit.taped { (TAPE.inked(0.4), 1.35) } else { (melted, 1.2) };
    air.sketch.cord(&points, [girth * RADIUS; 2], paint);
}
