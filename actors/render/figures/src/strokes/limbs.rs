//! The strokes of arms and legs, bare and clothed.

use glam::{FloatExt, Vec3, vec3};

use super::brush::Brush;
use super::canvas::{Canvas, NO_BAND, Paint, level, scaled};
use super::hips::{Cut, Garment, NO_HEM};
use super::skirt;
use super::trunk::TAIL;
use crate::colour::Colour;
use crate::look::{Fabric, Footwear, Hem, Look};
use crate::skeleton::{ARM_BONES, LEG_BONES, LEG_LENGTH, Limb};

const WRISTBAND: Colour = Colour::hex(0xE8506E);
const SOCK: Colour = Colour::hex(0xF0E8D8);
/// The point of an elbow or a knee, which a fall leaves muddy.
const JOINT_POINT: Vec3 = vec3(0.0, -0.02, 0.04);
/// The height of the waist above the knee.
const WAIST_ON_LEG: f32 = level::WAIST - level::KNEE;

/// Metres below its root at which a limb begins, so that shoulders slope.
const SLOPE: f32 = 0.012;

/// The outline of a limb. Heights on it are measured up from its middle joint.
#[derive(Clone, Copy)]
struct Profile {
    bones: [f32; 2],
    /// At the root, the joint and the tip.
    radii: [f32; 3],
    /// Of both bones: how much they swell, and how far that leans in their own x and z.
    muscles: [[f32; 3]; 2],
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

/// A limb, as far as it is bare and as far as it is clothed.
struct Clad<'a> {
    limb: &'a Limb,
    level: f32,
    bare: Profile,
    clothed: Profile,
    garment: Garment,
    /// The height at which that ends.
    hem: f32,
}

pub fn paint_arm(canvas: &mut Canvas, look: &Look, arm: &Limb) {
    let (build, top, [upper, lower]) = (&look.build, &look.top, ARM_BONES);
    let (girth, outer) = (build.arm_girth(), -arm.side);
    let [shoulder, elbow, wrist] = [0.043 * girth, 0.031 * girth, 0.0215 * girth.sqrt()];
    let muscles = [[0.003 + 0.004 * build.brawn, 0.0, 0.0], [0.008 * girth, 0.003 * outer, -0.002]];
    let bare = Profile { bones: ARM_BONES, radii: [shoulder, elbow, wrist], muscles };
    let clothed = Profile {
        radii: [shoulder + 0.001, elbow + 0.013, wrist + 0.009],
        muscles: [[0.005, 0.0, 0.002], [0.006, 0.0, 0.003]],
        ..bare
    };
    let garment = Garment {
        cuff: if top.sleeves > 0.5 { 0.032 } else { 0.0 },
        outer,
        trimmed: top.piping,
        bent: bent(arm),
        ..Garment::of(Cut::Sleeve, top.fabric)
    };
    let hem = if top.sleeves > 0.0 { upper - top.sleeves * (upper + lower) } else { NO_HEM };
    let clad = Clad { limb: arm, level: level::WAIST, bare, clothed, garment, hem };
    if canvas.is_dabbed() {
        // Until the hand has a dab of its own, the forearm's runs on to the knuckles.
        return clad.dab(canvas, look.skin, 0, 0.11 * (1.0 - canvas.fineness.grown(0.35..0.7)));
    }
    let is_left = arm.side > 0.0;
    let band = if is_left { NO_BAND } else { [0.025 - lower, 0.008] };
    clad.skin(canvas, [look.skin, WRISTBAND], band, look.kit.tattoo && is_left);
    if top.sleeves > 0.0 {
        clad.cloth(canvas);
    }
}

pub fn paint_leg(canvas: &mut Canvas, look: &Look, leg: &Limb) {
    let (bottom, shoes, [upper, lower]) = (&look.bottom, look.shoes.kind, LEG_BONES);
    let (girth, outer) = (look.build.leg_girth(), leg.side);
    let (thigh, knee) = (0.5 * look.build.hips(), 0.044 * girth);
    let muscles = [[0.006, 0.0, 0.006], [0.014 * girth, 0.003 * outer, -0.011]];
    let bare = Profile { bones: LEG_BONES, radii: [thigh, knee, 0.026], muscles };
    let flare = bottom.flare * (1.0 - 0.4 * canvas.condition.wet);
    let ankle = if shoes == Footwear::Wellies { 0.036 } else { 0.042 + 0.045 * flare };
    let clothed = Profile {
        radii: [thigh + 0.003, knee + 0.012 + 0.02 * flare, ankle],
        muscles: [[0.005, 0.0, 0.004], [0.007, 0.0, -0.007]],
        ..bare
    };
    let garment = Garment {
        cuff: if bottom.skirt { 0.0 } else { 0.028 },
        outer,
        trimmed: bottom.piping,
        pockets: bottom.pockets,
        bent: bent(leg),
        shaded: if look.top.hem == Hem::Loose { WAIST_ON_LEG - TAIL - 0.035 } else { NO_HEM },
        ..Garment::of(Cut::Leg, bottom.fabric)
    };
    // Trousers are stuffed into wellies.
    let lowest = if shoes == Footwear::Wellies { shoes.shaft() - lower - 0.04 } else { -lower };
    let hem = (upper - bottom.length * LEG_LENGTH).max(lowest);
    let mut clad = Clad { limb: leg, level: level::KNEE, bare, clothed, garment, hem };
    if bottom.skirt {
        // Far off, the leg's dabs are all the drape that a short skirt has.
        clad.hem = (hem + 0.04).min(upper - 0.05);
        clad.clothed = Profile { radii: [thigh, knee + 0.008, 0.04], ..bare };
    }
    if canvas.is_dabbed() {
        let draped = bottom.skirt && skirt::covers_knees(look);
        return clad.dab(canvas, look.skin, usize::from(draped), 0.0);
    }
    if clad.hem > shoes.shaft() - lower - 0.02 || shoes.shaft() == 0.0 {
        let sock =
            if shoes.is_closed() { [-lower, shoes.shaft().max(0.05) + 0.035] } else { NO_BAND };
        clad.skin(canvas, [look.skin, SOCK], sock, false);
    }
    if bottom.skirt {
        return;
    }
    clad.cloth(canvas);
    if let Some(grown) = canvas.grown(1.3..1.9).filter(|_| bottom.pockets && hem < 0.12) {
        let out = outer * (clothed.radius(0.2) - 0.012);
        let (cloth, radii) = (clad.paint(canvas), scaled([0.05, 0.052], grown));
        let pocket = canvas.lay(&cloth, [out + outer * 0.004, 0.255, 0.0], [out, 0.15, 0.0], radii);
        pocket.side(leg.upper.axes.z_axis).shape(0.56, 0.3).tuck(0.01, 0.02, 0.01);
    }
}

/// From 0, straight, to 1, a right angle or more.
fn bent(limb: &Limb) -> f32 {
    limb.upper
        .axes
        .y_axis
        .cross(limb.lower.axes.y_axis)
        .length()
        .max(f32::from(limb.upper.axes.y_axis.dot(limb.lower.axes.y_axis) < 0.0))
}

impl Clad<'_> {
    fn root(&self) -> Vec3 {
        self.limb.root - self.limb.upper.axes.y_axis * SLOPE
    }

    fn paint(&self, canvas: &Canvas) -> Paint {
        self.garment.paint(canvas, &self.limb.upper).at_level(self.level)
    }

    /// The skin, from just inside the hem downwards, with a band of the second colour.
    fn skin(&self, canvas: &mut Canvas, colours: [Colour; 2], band: [f32; 2], tattooed: bool) {
        let (limb, profile, [upper, lower]) = (self.limb, &self.bare, self.bare.bones);
        let traits = [
            [band[0], band[1], self.hem, f32::from(self.level == level::KNEE)],
            [0.0, 0.0, tattooed.into(), 0.0],
            JOINT_POINT.extend(0.0).into(),
        ];
        let paint = Paint::new(Brush::Skin, &limb.upper, &colours, traits.as_flattened());
        let paint = paint.at_level(self.level);
        let upper = upper - SLOPE;
        let top = (self.hem + 0.02).min(upper);
        if top > 0.01 {
            let (at_root, at_middle) = if top < upper { (0.02, 0.0) } else { (0.06, -0.015) };
            let [swell, x, z] = profile.muscles[0].map(|it| it * (top / upper).powi(2));
            let radii = [profile.radius(top), profile.radii[1]];
            let stroke = canvas.span(&paint, limb.at_height(top), limb.joint(), radii);
            stroke.bulge(swell).bow(x, 0.0, z).tuck(at_root, at_middle, 0.012);
        }
        let top = top.min(0.0);
        let [swell, x, z] = profile.muscles[1].map(|it| it * (1.0 + top / lower).powi(2));
        let radii = [
            profile.radius(top) + 0.006 * (top / lower * (-1.0 - top / lower) * 4.0),
            profile.radii[2],
        ];
        let stroke =
            canvas.span(&paint.on(&limb.lower), limb.at_height(top), limb.tip.origin, radii);
        stroke.bulge(swell).bow(x, 0.0, z).tuck(0.015, 0.0, 0.015);
    }

    /// The cloth, from the root down to its open hem.
    fn cloth(&self, canvas: &mut Canvas) {
        let (limb, profile, paint) = (self.limb, &self.clothed, self.paint(canvas));
        let (short, end) = (self.hem > -0.02, self.hem.max(0.0));
        let [swell, x, z] = profile.muscles[0].map(|it| if short { 0.5 * it } else { it });
        let radii = [profile.radii[0], profile.radius(end) + if short { 0.008 } else { 0.0 }];
        let upper = canvas.span(&paint, self.root(), limb.at_height(end), radii);
        upper.bulge(swell).bow(x, 0.0, z).rough(0.004).tuck(0.07, -0.015, 0.02);
        if short {
            upper.tuck(0.07, -0.015, -0.015).open_end();
            return;
        }
        let [swell, x, z] = profile.muscles[1];
        let radii = [profile.radii[1], profile.radius(self.hem) + 0.004];
        let lower =
            canvas.span(&paint.on(&limb.lower), limb.joint(), limb.at_height(self.hem), radii);
        lower.bulge(swell).bow(x, 0.0, z).rough(0.006).tuck(0.025, -0.005, 0.0).open_end();
    }

    /// One dab to a bone from the `first` on, which narrows where it comes out of the cloth. The
    /// lower one goes on for `beyond` metres past the tip.
    fn dab(&self, canvas: &mut Canvas, skin: Colour, first: usize, beyond: f32) {
        let (limb, Fabric { ground, accent, pattern }) = (self.limb, self.garment.fabric);
        let [upper, lower] = self.bare.bones;
        let tip = limb.tip.at(0.0, -beyond, 0.0);
        let bones = [
            (&limb.upper, self.root(), limb.joint(), upper),
            (&limb.lower, limb.joint(), tip, 0.0),
        ];
        for (index, (frame, start, end, top)) in bones.into_iter().enumerate().skip(first) {
            let covered = self.hem < top - 0.02;
            let profile = if covered { &self.clothed } else { &self.bare };
            let hem = self.hem.clamp(-lower, top + 0.1);
            let halfway = if index == 0 { 0.5 * hem } else { 0.5 * (hem - lower) };
            let slimmer = (profile.radius(halfway) - self.bare.radius(halfway)).max(1e-3);
            let traits = [hem - 1.0, 1.0, 0.0, 0.0, f32::from(pattern as u8), slimmer];
            let paint = Paint::new(Brush::LimbDab, frame, &[ground, skin.bare(), accent], &traits);
            let radii = [profile.radii[index], profile.radii[index + 1] + 0.06 * beyond];
            let [swell, x, z] = profile.muscles[index];
            let dab = canvas.span(&paint.at_level(self.level), start, end, radii);
            dab.rough(if covered { 0.005 } else { 0.0 }).bulge(swell).bow(x, 0.0, z).tuck(
                if index == 0 { 0.07 } else { 0.02 },
                0.0,
                0.02,
            );
        }
    }
}
