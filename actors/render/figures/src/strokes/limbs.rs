//! The strokes of arms and legs, bare and clothed.

use glam::FloatExt;

use super::hips::{Cut, Garment};
use super::stroke::{Brush, Canvas, NO_BAND, Paint};
use crate::colour::Colour;
use crate::look::Look;
use crate::skeleton::{ARM_BONES, LEG_BONES, LEG_LENGTH, Limb};

/// A height on a limb that no hem reaches.
pub const NO_HEM: f32 = 9.0;
const WRISTBAND: Colour = Colour::hex(0xE8506E);
const SOCK: Colour = Colour::hex(0xF0E8D8);

/// The outline of a limb. Heights on it are measured up from its middle joint.
struct Profile {
    bones: [f32; 2],
    /// At the root, the joint and the tip.
    radii: [f32; 3],
    muscles: [f32; 2],
}

impl Profile {
    fn radius(&self, height: f32) -> f32 {
        let ([root, joint, tip], [upper, lower]) = (self.radii, self.bones);
        if height > 0.0 {
            joint.lerp(root, height / upper)
        } else {
            joint.lerp(tip, -height / lower)
        }
    }
}

pub fn paint_arm(canvas: &mut Canvas, look: &Look, arm: &Limb) {
    let (girth, top, [upper, lower]) = (look.build.arm_girth(), &look.top, ARM_BONES);
    let [shoulder, elbow, wrist] = [0.045 * girth, 0.034 * girth, 0.0225 * girth.sqrt()];
    let bare =
        Profile { bones: ARM_BONES, radii: [shoulder, elbow, wrist], muscles: [0.005, 0.007] };
    let hem = if top.sleeves > 0.0 { upper - top.sleeves * (upper + lower) } else { NO_HEM };
    let is_left = arm.side > 0.0;
    let [band, band_width] = if is_left { NO_BAND } else { [0.025 - lower, 0.008] };
    let traits = [hem, band, band_width, 0.0, f32::from(look.tattoo && is_left)];
    let skin = Paint::new(Brush::Skin, &arm.upper, &[look.skin, WRISTBAND], &traits);
    paint_bare(canvas, arm, &bare, &skin, hem);

    if top.sleeves > 0.0 {
        let radii = [shoulder, elbow + 0.012, wrist + 0.011];
        let sleeve = Profile { radii, muscles: [0.006, 0.004], ..bare };
        let cuff = if top.sleeves > 0.5 { 0.032 } else { 0.0 };
        let cloth = Garment {
            cut: Cut::Limb,
            fabric: top.fabric,
            cuff,
            outer: -arm.side,
            trimmed: top.piping,
        };
        paint_clothed(canvas, arm, &sleeve, &cloth.paint(&arm.upper), hem);
    }
}

pub fn paint_leg(canvas: &mut Canvas, look: &Look, leg: &Limb) {
    let (bottom, [upper, lower]) = (&look.bottom, LEG_BONES);
    let (thigh, knee) = (0.5 * look.build.hips(), 0.047 * look.build.leg_girth());
    let bare = Profile { bones: LEG_BONES, radii: [thigh, knee, 0.029], muscles: [0.006, 0.015] };
    let hem = upper - bottom.length * LEG_LENGTH;
    let traits = [hem, -lower, if look.boots { 0.15 } else { 0.09 }, 1.0];
    let skin = Paint::new(Brush::Skin, &leg.upper, &[look.skin, SOCK], &traits);
    let cuff = if bottom.skirt { 0.0 } else { 0.028 };
    let cloth = Garment {
        cut: Cut::Limb,
        fabric: bottom.fabric,
        cuff,
        outer: leg.side,
        trimmed: bottom.piping,
    };
    let cloth = cloth.paint(&leg.upper);

    if bottom.skirt {
        // The thigh is cloth too, so a leg that presses out of the skirt still shows as skirt.
        paint_bare(canvas, leg, &bare, &skin, hem + 0.04);
        let end = (hem + 0.05).clamp(0.0, upper - 0.05);
        let radii = [thigh, bare.radius(end) + 0.012];
        canvas.span(&cloth, leg.root, leg.at_height(end), radii).tuck(0.1, 0.05, 0.03);
        return;
    }
    if bottom.length < 0.95 || !look.boots {
        paint_bare(canvas, leg, &bare, &skin, hem);
    }
    let radii = [thigh + 0.003, knee + 0.011 + 0.02 * bottom.flare, 0.046 + 0.045 * bottom.flare];
    paint_clothed(canvas, leg, &Profile { radii, muscles: [0.006, 0.004], ..bare }, &cloth, hem);
}

/// The skin, from just inside the hem downwards.
fn paint_bare(canvas: &mut Canvas, limb: &Limb, profile: &Profile, paint: &Paint, hem: f32) {
    let [upper, lower] = profile.bones;
    let top = (hem + 0.02).min(upper);
    if top > 0.01 {
        let (at_root, at_middle) = if top < upper { (0.02, 0.0) } else { (0.06, -0.015) };
        canvas
            .span(paint, limb.at_height(top), limb.joint(), [profile.radius(top), profile.radii[1]])
            .bulge(profile.muscles[0] * (top / upper).powi(2))
            .tuck(at_root, at_middle, 0.012);
    }
    let top = top.min(0.0);
    let radii = [profile.radius(top), profile.radii[2]];
    canvas
        .span(&paint.on(&limb.lower), limb.at_height(top), limb.tip.origin, radii)
        .bulge(profile.muscles[1] * (1.0 + top / lower).powi(2))
        .tuck(0.015, 0.0, 0.015);
}

/// The cloth, from the root down to its open hem.
fn paint_clothed(canvas: &mut Canvas, limb: &Limb, profile: &Profile, paint: &Paint, hem: f32) {
    let (short, end) = (hem > -0.02, hem.max(0.0));
    let radii = [profile.radii[0], profile.radius(end) + if short { 0.007 } else { 0.0 }];
    let upper = canvas.span(paint, limb.root, limb.at_height(end), radii);
    upper.bulge(profile.muscles[0]).rough(0.004).tuck(0.07, -0.015, 0.02);
    if short {
        upper.tuck(0.07, -0.015, -0.015).open_end();
        return;
    }
    let radii = [profile.radii[1], profile.radius(hem) + 0.003];
    let lower = canvas.span(&paint.on(&limb.lower), limb.joint(), limb.at_height(hem), radii);
    lower.bulge(profile.muscles[1]).rough(0.005).tuck(0.025, -0.005, 0.0).open_end();
}
