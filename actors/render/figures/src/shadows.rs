//! The capsules that cast a posed person's shadow. `shadow.vert` lays them on the ground.

use bytemuck::{Pod, Zeroable};
use content::Held;
use gl::Attribute::{self, Floats};
use glam::Vec3;
use space::Space;

use crate::look::Hair;
use crate::motion::Figure;
use crate::skeleton::{LEG_BONES, LEG_LENGTH, Limb};
use crate::view::Detail;

/// The inputs of `shadow.vert`, in order.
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
}

impl Caster {
    pub const LAYOUT: [Attribute; 3] = [Floats(4); 3];
}

#[derive(Default)]
pub struct Shadows {
    /// Thrown by the sun or the lamps.
    pub cast: Vec<Caster>,
    /// Right under each person, in any light.
    pub contact: Vec<Caster>,
}

impl Shadows {
    pub fn add(&mut self, figure: &Figure, detail: Detail, space: &Space) {
        let Figure { look, body, bones, .. } = figure;
        let (build, chest) = (&look.build, &bones.chest);
        let feet = if body.airborne { space.on_floor(body.at()) } else { body.feet };
        let level = f32::from(feet.y - space.ground.height(body.at()) > 0.03);
        let caster = |start: Vec3, end: Vec3, radii: [f32; 2]| Caster {
            start: start.extend(radii[0] * build.scale).to_array(),
            end: end.extend(radii[1] * build.scale).to_array(),
            feet,
            level,
        };
        let [left, right] = bones.legs.each_ref().map(|leg| leg.tip.at(0.0, 0.0, 0.03));
        let (hips, width) = (bones.pelvis.at(0.0, -0.1, 0.0), 0.92 * build.hips());
        let seated = (0.5 - (hips.y - feet.y)).max(0.0) * 2.0;
        self.contact.push(caster(left.lerp(hips, seated), right, [0.17 + 0.1 * seated, 0.17]));

        let mut cast = |start, end, radii| self.cast.push(caster(start, end, radii));
        let skull = if look.head.hair == Hair::Afro { 0.135 } else { 0.1 };
        cast(bones.head.at(0.0, 0.03, 0.0), chest.at(0.0, 0.42, 0.0), [skull, 0.06]);
        cast(chest.at(0.0, 0.3, 0.0), hips, [build.ribs(), width]);
        let mut limb = |limb: &Limb, [root, joint, tip]: [f32; 3], end: Vec3| {
            if detail == Detail::Dabs {
                cast(limb.root, end, [root, tip]);
            } else {
                cast(limb.root, limb.joint(), [root, joint]);
                cast(limb.joint(), end, [joint, tip]);
            }
        };
        bones
            .arms
            .iter()
            .for_each(|arm| limb(arm, [0.07, 0.052, 0.042], arm.tip.at(0.0, -0.09, 0.0)));
        bones
            .legs
            .iter()
            .for_each(|leg| limb(leg, [0.09, 0.068, 0.055], leg.tip.at(0.0, -0.07, 0.0)));
        if look.bottom.skirt {
            let height = LEG_BONES[0] - look.bottom.length * LEG_LENGTH + 0.08;
            let hem = bones.legs[0].at_height(height).midpoint(bones.legs[1].at_height(height));
            cast(hips, hem, [width, 0.2]);
        }
        if body.held == Some(Held::Luggage) {
            cast(chest.at(0.0, 0.3, -0.19), chest.at(0.0, 0.0, -0.2), [0.14, 0.16]);
        }
    }

    pub fn clear(&mut self) {
        self.cast.clear();
        self.contact.clear();
    }
}
