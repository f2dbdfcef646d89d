//! A speck's record, what it is made from, and how a posed body comes to match it.

use bytemuck::{Pod, Zeroable};
use content::Held;
use gl::Attribute::{self, Floats, Uints};
use glam::{Mat3, Vec3};
use model::Body;

use crate::colour::Colour;
use crate::look::{Hair, Hem, Look};
use crate::sieve::Rounded;
use crate::skeleton::{Limb, Skeleton};
use crate::stains::Stains;

/// A joint's bytes count this many steps to the metre from this corner, as in `speck.glsl`.
const STEPS_A_METRE: f32 = 100.0;
const CORNER: Vec3 = Vec3::new(-1.28, -0.1, -1.28);

/// Head, breast and hips; hands and feet; elbows and knees. Each has x, y, z and a spare byte.
pub type Joints = [[u8; 4]; 11];

fn joints_of(bones: &Skeleton) -> [Vec3; 11] {
    let [left_hand, right_hand] = bones.arms.each_ref().map(|arm| arm.tip.at(0.0, -0.09, 0.0));
    let [left_foot, right_foot] = bones.legs.each_ref().map(|leg| leg.tip.at(0.0, -0.035, 0.03));
    let [left_elbow, right_elbow] = bones.arms.each_ref().map(Limb::joint);
    let [left_knee, right_knee] = bones.legs.each_ref().map(Limb::joint);
    let (head, breast) = (bones.head.origin, bones.chest.at(0.0, 0.3, 0.0));
    let hips = bones.pelvis.at(0.0, -0.1, 0.0);
    [
        head,
        breast,
        hips,
        left_hand,
        right_hand,
        left_foot,
        right_foot,
        left_elbow,
        right_elbow,
        left_knee,
        right_knee,
    ]
}

/// Of somebody of the model's height, who stands at the origin.
pub fn packed(bones: &Skeleton) -> Joints {
    joints_of(bones).map(|joint| {
        ((joint - CORNER) * STEPS_A_METRE).round().extend(0.0).to_array().map(|it| it as u8)
    })
}

/// The inputs of `speck.glsl`, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Speck {
    feet: Vec3,
    yaw: f32,
    pub(super) joints: Joints,
    swatch: Swatch,
}

/// Metres above the hips at which a bust begins, as in `speck.vert`.
const BUST: f32 = 0.15;

/// Round all but its bust, which in a crowd is all that shows.
impl Rounded for Speck {
    fn balls(&self) -> [(Vec3, f32); 2] {
        const GIRTH: f32 = 0.36;
        const TALLEST: f32 = 1.08;
        let hips = f32::from(self.joints[2][1]) / STEPS_A_METRE + CORNER.y;
        [GIRTH, TALLEST * (hips + BUST) - GIRTH].map(|y| (self.feet + y * Vec3::Y, GIRTH))
    }
}

impl Speck {
    pub const LAYOUT: [Attribute; 6] =
        [Floats(4), Uints(3), Uints(4), Uints(4), Uints(4), Uints(4)];

    pub(super) fn new(body: &Body, joints: Joints, swatch: &Swatch) -> Self {
        let mut swatch = Stains::of(body.condition).map_or(*swatch, |it| swatch.stained(&it));
        swatch.rucksack = swatch.rucksack.carrying(f32::from(body.held == Some(Held::Luggage)));
        Self { feet: body.feet, yaw: body.yaw, joints, swatch }
    }

    /// Draws a posed body's joints a share of the way to its own. A speck's pose is only much like
    /// the true one, and so nothing jumps as one takes over from the other.
    pub fn attract(&self, bones: &mut Skeleton, share: f32) {
        let (turn, own) = (Mat3::from_rotation_y(self.yaw) * bones.chest.scale, joints_of(bones));
        let pull = |joint: usize| {
            let [x, y, z, _] = self.joints[joint].map(f32::from);
            share * (self.feet + turn * (Vec3::new(x, y, z) / STEPS_A_METRE + CORNER) - own[joint])
        };
        let (breast, hips) = (pull(1), pull(2));
        bones.head.origin += pull(0);
        bones.chest.origin += breast;
        bones.pelvis.origin += hips;
        for (index, limb) in bones.arms.iter_mut().chain(&mut bones.legs).enumerate() {
            limb.root += if index < 2 { breast } else { hips };
            limb.tip.origin += pull(3 + index);
            limb.upper.origin += pull(7 + index);
            limb.lower.origin = limb.upper.origin;
        }
    }
}

/// All that a speck needs of a look, in few enough bytes to stay in the cache. Each colour carries
/// a number in its spare byte.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Swatch {
    /// With half their scale.
    skin: Colour,
    /// With the radius of the head.
    crown: Colour,
    /// Both with the share of the limb that they cover.
    sleeves: Colour,
    bottom: Colour,
    /// With its fall.
    hair: Colour,
    /// With its half width.
    trunk: Colour,
    /// With the flare of a skirt.
    shoes: Colour,
    /// With 1, if they wear it.
    rucksack: Colour,
}

impl Swatch {
    pub fn of(look: &Look) -> Self {
        let Look { build, head, top, bottom, .. } = look;
        let (radius, fall) = match head.hair {
            Hair::Afro => (0.115, 0.0),
            Hair::Locs => (0.086, 0.18),
            hair => (0.084, hair.fall()),
        };
        let ease = if top.hem == Hem::Loose { 0.008 } else { 0.0 };
        Self {
            skin: look.skin.carrying(build.scale / 2.0),
            crown: look.crown().carrying(radius * build.head_size()),
            sleeves: top.fabric.blurred().carrying(top.sleeves),
            bottom: bottom.fabric.blurred().carrying(bottom.length),
            hair: look.scalp().carrying(fall),
            trunk: top.blurred(look.skin).carrying(build.ribs().max(build.waist()) + ease),
            shoes: look.feet().carrying(if bottom.skirt { 0.14 } else { 0.0 }),
            rucksack: look.kit.rucksack,
        }
    }

    fn stained(&self, stains: &Stains) -> Self {
        Self {
            crown: stains.on(self.crown, [1.6, 1.75]),
            hair: stains.on(self.hair, [1.6, 1.75]),
            sleeves: stains.on(self.sleeves, [1.1, 1.45]),
            trunk: stains.on(self.trunk, [1.0, 1.45]),
            bottom: stains.on(self.bottom, [0.1, 1.0]),
            shoes: stains.on(self.shoes, [0.0, 0.1]),
            ..*self
        }
    }
}
