//! The strokes of a foot, bare or shod, in the frame of the ankle.

use super::brush::Brush;
use super::canvas::{Canvas, NO_BAND, Paint, level, scaled};
use super::hips::NO_HEM;
use crate::bone::Bone;
use crate::colour::Colour;
use crate::fineness::LEAVING_SPECK;
use crate::look::{Footwear, Look, Shoes};
use crate::skeleton::{LEG_BONES, Limb};

const PALE_SOLE: Colour = Colour::hex(0xE9E0CE);
const DARK_SOLE: Colour = Colour::hex(0x3A2E2C);

pub fn paint(canvas: &mut Canvas, look: &Look, leg: &Limb) {
    let (Shoes { kind, colour }, foot) = (look.shoes, &leg.tip);
    let length = 0.138 - 0.014 * look.build.curves;
    let sole = match kind {
        Footwear::Trainers => PALE_SOLE,
        Footwear::Sandals => colour,
        _ => DARK_SOLE,
    };
    if kind.is_closed() {
        let traits = [-0.08, 0.022, f32::from(kind != Footwear::Wellies)];
        let upper = Paint::new(Brush::Gear, foot, &[colour, sole], &traits).at_level(level::ANKLE);
        let toe = if kind == Footwear::Trainers { 0.027 } else { 0.031 };
        canvas
            .lay(&upper, [0.0, -0.026, -0.008], [0.0, toe - 0.073, length], [0.046, toe])
            .side(foot.axes.y_axis)
            .shape(1.04, 1.0)
            .outlined();
    } else {
        bare_foot(canvas, look, leg, length);
    }
    if let Some(grown) = canvas.grown(1.7..2.3).filter(|_| kind != Footwear::Barefoot) {
        let (heel, toe) = ([0.0, -0.063, -0.02], [0.0, -0.062, length - 0.012]);
        let paint = Paint::plain(foot, sole).at_level(level::ANKLE);
        let thickness = if kind.is_closed() { 0.32 } else { 0.2 };
        let radii = scaled([0.041, 0.046], 0.6 + 0.4 * grown);
        canvas.lay(&paint, heel, toe, radii).shape(thickness, 1.0).outlined();
    }
    if kind == Footwear::Wellies || kind == Footwear::Boots && look.bottom.length < 0.95 {
        shaft(canvas, look, leg);
    }
}

fn shaft(canvas: &mut Canvas, look: &Look, leg: &Limb) {
    let (Shoes { kind, colour }, shin) = (look.shoes, &leg.lower);
    let frame = Bone { origin: leg.tip.origin, ..*shin };
    let paint = Paint::plain(&frame, colour).at_level(level::ANKLE);
    let (paint, width) = match kind {
        Footwear::Wellies => (paint.glossy(), 0.063 * look.build.leg_girth()),
        _ => (paint, 0.046),
    };
    let height = kind.shaft() * canvas.fineness.grown(LEAVING_SPECK);
    let top = shin.at(0.0, height - LEG_BONES[1], -0.04 * height);
    let shaft = canvas.span(&paint, top, leg.tip.at(0.0, -0.02, -0.005), [width, 0.044]);
    shaft
        .bulge(0.015 * height)
        .bow(0.0, 0.0, -0.015 * height)
        .rough(0.002)
        .tuck(0.0, 0.0, 0.03)
        .open_start();
}

fn bare_foot(canvas: &mut Canvas, look: &Look, leg: &Limb, length: f32) {
    // The skin's brush lays its band across y, so here y runs along the foot.
    let frame = leg.tip.child(leg.tip.origin, glam::Vec3::Y * 90.0);
    let strap = if look.shoes.kind == Footwear::Sandals { [0.085, 0.016] } else { NO_BAND };
    let traits = [strap[0], strap[1], NO_HEM, 0.0, 0.0, 1e-3, 0.0, 0.0, 0.0, NO_HEM];
    let paint = Paint::new(Brush::Skin, &frame, &[look.skin.bare(), look.shoes.colour], &traits);
    let (paint, foot) = (paint.at_level(0.0), &leg.tip);
    let (heel, ball) = (foot.at(0.0, -0.04, -0.014), foot.at(0.0, -0.056, length - 0.004));
    let sole = canvas.span(&paint, heel, ball, [0.032, 0.04]);
    sole.side(foot.axes.x_axis).shape(0.5, 0.8).tuck(0.0, 0.0, 0.0);
    if let Some(grown) = canvas.grown(0.5..1.0) {
        let (ankle, instep) = (foot.at(0.0, -0.018, -0.006), foot.at(0.0, -0.05, 0.075));
        canvas.span(&paint, ankle, instep, scaled([0.034, 0.02], grown)).tuck(0.02, 0.02, 0.04);
    }
    let Some(grown) = canvas.grown(2.1..2.6) else { return };
    for (toe, radius) in [0.011, 0.008, 0.0075, 0.007].into_iter().enumerate() {
        let (x, short) = (leg.side * (0.017 * toe as f32 - 0.025), 0.006 * toe as f32);
        let [root, tip] = [0.0, 0.032].map(|z| foot.at(x, -0.061, length + z - short));
        canvas.span(&paint, root, tip, [radius * grown; 2]).tuck(0.02, 0.004, 0.0);
    }
}
