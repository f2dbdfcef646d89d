//! The capsules that stand in for a posed body: in the sun's shadows, in the lamps', and in water.

use bytemuck::{Pod, Zeroable};
use content::Held;
use gl::Attribute::{self, Floats, Uints};
use glam::{Vec3, Vec3Swizzles};
use space::Space;

use crate::colour::Colour;
use crate::fineness::Detail;
use crate::look::Hair;
use crate::motion::Figure;
use crate::sieve::Rounded;
use crate::skeleton::{LEG_BONES, LEG_LENGTH, Limb};

/// Metres to which a gathering's range is rounded up, so that it seldom changes.
const RANGE_STEP: f32 = 6.0;

/// The inputs of `caster.glsl`, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Caster {
    /// In the world, with the radius there.
    start: [f32; 4],
    end: [f32; 4],
    /// On what they stand on, or would land on.
    feet: Vec3,
    /// 1 on a floor or a thing, 0 on the ground, whose shape the shadow then follows.
    level: f32,
    /// Of its reflection.
    colour: Colour,
}

/// As a patch on the ground.
impl Rounded for Caster {
    fn balls(&self) -> [(Vec3, f32); 2] {
        [self.start, self.end].map(|[x, _, z, radius]| (Vec3::new(x, self.feet.y, z), radius))
    }
}

impl Caster {
    pub const LAYOUT: [Attribute; 4] = [Floats(4), Floats(4), Floats(4), Uints(1)];
}

/// Where those stand whose shadows are in the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gathering {
    /// About the height of the nearest feet.
    pub level: f32,
    /// Metres from the eye within which all their shadows fall.
    pub range: f32,
}

impl Gathering {
    pub(crate) fn of<'a>(all: impl Iterator<Item = &'a Shadows> + Clone, eye: Vec3) -> Self {
        let feet = all.flat_map(|shadows| &shadows.contact).map(|patch| patch.feet);
        let by_distance = |one: &Vec3, other: &Vec3| {
            one.distance_squared(eye).total_cmp(&other.distance_squared(eye))
        };
        let furthest = feet.clone().max_by(by_distance).unwrap_or(eye);
        Self {
            level: feet.min_by(by_distance).unwrap_or(eye).y.round(),
            range: ((furthest.distance(eye) / RANGE_STEP).ceil() + 1.0) * RANGE_STEP,
        }
    }
}

#[derive(Default)]
pub struct Shadows {
    /// Thrown by the sun or the lamps.
    pub cast: Vec<Caster>,
    /// Right under each body, in any light.
    pub contact: Vec<Caster>,
}

/// Adds the shadows of one body. Radii are in the model's metres.
pub struct Silhouette<'a> {
    shadows: &'a mut Shadows,
    feet: Vec3,
    level: f32,
    scale: f32,
}

impl Silhouette<'_> {
    pub fn capsule(&mut self, start: Vec3, end: Vec3, radii: [f32; 2], colour: Colour) {
        self.shadows.cast.push(self.caster(start, end, radii, colour));
    }

    /// The patch under it. Every body needs one.
    pub fn patch(&mut self, start: Vec3, end: Vec3, radii: [f32; 2]) {
        self.shadows.contact.push(self.caster(start, end, radii, Colour::zeroed()));
    }

    fn caster(&self, start: Vec3, end: Vec3, radii: [f32; 2], colour: Colour) -> Caster {
        Caster {
            start: start.extend(radii[0] * self.scale).to_array(),
            end: end.extend(radii[1] * self.scale).to_array(),
            feet: self.feet,
            level: self.level,
            colour,
        }
    }

    fn limb(&mut self, limb: &Limb, end: Vec3, radii: [f32; 3], detail: Detail, colour: Colour) {
        let [root, joint, tip] = radii;
        if detail == Detail::Dabs {
            self.capsule(limb.root, end, [root, tip], colour);
        } else {
            self.capsule(limb.root, limb.joint(), [root, joint], colour);
            self.capsule(limb.joint(), end, [joint, tip], colour);
        }
    }
}

impl Shadows {
    /// Of a body that stands on this point, or would land on it.
    pub fn silhouette(&mut self, feet: Vec3, scale: f32, space: &Space) -> Silhouette<'_> {
        let level = f32::from((feet.y - space.ground.land(feet.xz())).abs() > 0.03);
        Silhouette { shadows: self, feet, level, scale }
    }

    pub fn add(&mut self, figure: &Figure, detail: Detail, space: &Space) {
        let Figure { look, body, bones, .. } = figure;
        let (build, chest) = (&look.build, &bones.chest);
        let (top, bottom) = (look.top.fabric.ground, look.bottom.fabric.ground);
        let feet =
            if body.airborne { body.feet.with_y(space.floor_under(body.feet)) } else { body.feet };
        let mut shape = self.silhouette(feet, build.scale, space);
        let [left, right] = bones.legs.each_ref().map(|leg| leg.tip.at(0.0, 0.0, 0.03));
        let (hips, width) = (bones.pelvis.at(0.0, -0.1, 0.0), 0.92 * build.hips());
        let seated = (0.5 - (hips.y - feet.y)).max(0.0) * 2.0;
        shape.patch(left.lerp(hips, seated), right, [0.17 + 0.1 * seated, 0.17]);

        let skull = if look.head.hair == Hair::Afro { 0.135 } else { 0.1 };
        let (crown, neck) = (bones.head.at(0.0, 0.03, 0.0), chest.at(0.0, 0.42, 0.0));
        shape.capsule(crown, neck, [skull, 0.06], look.skin);
        shape.capsule(chest.at(0.0, 0.3, 0.0), hips, [build.ribs(), width], top);
        for arm in &bones.arms {
            shape.limb(arm, arm.tip.at(0.0, -0.09, 0.0), [0.07, 0.052, 0.042], detail, look.skin);
        }
        for leg in &bones.legs {
            shape.limb(leg, leg.tip.at(0.0, -0.07, 0.0), [0.09, 0.068, 0.055], detail, bottom);
            if detail != Detail::Dabs {
                let [heel, toe] = [-0.03, 0.14].map(|z| leg.tip.at(0.0, -0.05, z));
                shape.capsule(heel, toe, [0.055, 0.05], look.shoes.colour);
            }
        }
        if look.bottom.skirt {
            let height = LEG_BONES[0] - look.bottom.length * LEG_LENGTH + 0.08;
            let hem = bones.legs[0].at_height(height).midpoint(bones.legs[1].at_height(height));
            shape.capsule(hips, hem, [width, 0.2], bottom);
        }
        if body.held == Some(Held::Luggage) {
            let ends = [chest.at(0.0, 0.3, -0.19), chest.at(0.0, 0.0, -0.2)];
            shape.capsule(ends[0], ends[1], [0.14, 0.16], look.kit.rucksack);
        }
    }

    pub fn clear(&mut self) {
        self.cast.clear();
        self.contact.clear();
    }
}
