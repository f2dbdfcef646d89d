//! All that an act is made from, in the ground's frame and the model's metres.

use glam::{Quat, Vec3};
use model::Placement;

use super::Handiwork;
use super::carry::Sway;
use super::job::{Job, Purpose};
use super::links::Holding;
use super::load::Load;
use super::touching::Touching;
use crate::bone::Bone;
use crate::look::Build;
use crate::motion::walk::Travel;
use crate::posture::{LEFT, RIGHT, SHOULDER};
use crate::skeleton::Skeleton;

/// For the stoop its body is as it would be without one, and for the hands as it ends up.
pub struct Scene<'a> {
    pub build: &'a Build,
    /// Starts between the hip joints.
    pub hips: Bone,
    pub chest: Bone,
    pub head: Bone,
    pub knees: [Vec3; 2],
    /// Where each begins.
    pub arms: [Vec3; 2],
    pub travel: Travel,
    pub sway: Sway,
    /// From 0, seated or on a ladder, to 1.
    pub afoot: f32,
    /// How far they sit at a table, from 0 to 1, and the height of its top.
    pub table: (f32, f32),
    pub loads: [Option<Load>; 2],
    pub job: Option<Job>,
    pub holding: Option<Holding>,
    pub touching: Option<Touching>,
}

impl<'a> Scene<'a> {
    pub fn of(work: &Handiwork, bones: &Skeleton, build: &'a Build) -> Self {
        let Handiwork { occupation, ground, travel, afoot, .. } = work;
        let (scale, back) = (ground.scale, Quat::from_mat3(&ground.axes).inverse());
        let frame = |bone: &Bone| bone.within(ground);
        let placed = |it: Placement| Placement { at: ground.local(it.at), turn: back * it.turn };
        let job = occupation.job.map(|job| Job {
            point: ground.local(job.point),
            tool: job.tool.map(|it| it.seen_by(scale)),
            object: job.object.map(|(load, at)| (load.seen_by(scale), placed(at))),
            purpose: match job.purpose {
                Purpose::Stow(turn) => Purpose::Stow(back * turn),
                other => other,
            },
            ..job
        });
        let holding = occupation.holding.map(|it| Holding {
            at: it.at / scale,
            size: it.size / scale,
            placement: placed(it.placement),
            ..it
        });
        let hips = bones.legs[LEFT].root.midpoint(bones.legs[RIGHT].root);
        Self {
            build,
            hips: frame(&bones.pelvis.moved_to(hips)),
            chest: frame(&bones.chest),
            head: frame(&bones.head),
            knees: bones.legs.each_ref().map(|leg| ground.local(leg.joint())),
            arms: bones.arms.each_ref().map(|arm| ground.local(arm.root)),
            touching: occupation.touching.map(|it| it.seen_from(ground)),
            travel: *travel,
            sway: work.sway,
            afoot: *afoot,
            table: work.table,
            loads: occupation.loads.map(|load| load.map(|it| it.seen_by(scale))),
            job,
            holding,
        }
    }

    /// The point between them.
    pub fn shoulders(&self) -> Vec3 {
        self.chest.point(SHOULDER.with_x(0.0))
    }

    pub fn is_free(&self, side: usize) -> bool {
        self.loads[side].is_none()
    }

    pub fn lips(&self) -> Vec3 {
        self.head.at(0.0, -0.066, 0.102)
    }
}
