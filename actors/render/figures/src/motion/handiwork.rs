//! Holding things, working with them, and holding on to them.
//!
//! What somebody is occupied with makes an [`Act`]: a stoop of the body, and a grasp for each hand.
//! The stoop is laid over the posture. The hands are taken to their grasps last of all, on the
//! finished bones, and what they hold is wherever they got to.

mod arms;
mod carry;
mod change;
mod grasp;
mod job;
mod links;
mod load;
mod movements;
mod occupation;
mod scene;
mod stoop;
mod touching;

use glam::{Quat, Vec3};
use model::{Hands, ItemId, Placement};

use self::carry::Sway;
use self::change::Change;
use self::grasp::Grasp;
pub use self::grasp::Wrap;
pub use self::occupation::{Occupation, Occupations};
use self::scene::Scene;
use self::stoop::Stoop;
pub use self::touching::Partner;
use super::poses::sit::TABLE_TOP;
use super::walk::Travel;
use super::{Figure, Momentum, Subject};
use crate::bone::Bone;
use crate::look::Build;
use crate::mix::Mix;
use crate::posture::{LEFT, Posture, RIGHT};
use crate::skeleton::Skeleton;

/// In the ground's frame and the model's metres, like all that movements are written in.
#[derive(Clone, Copy, Debug, Default)]
struct Act {
    stoop: Stoop,
    hands: [Grasp; 2],
}

impl Act {
    fn of(scene: &Scene) -> Self {
        let mut act = carry::act(scene);
        links::lay_over(&mut act, scene);
        touching::lay_over(&mut act, scene);
        movements::lay_over(&mut act, scene);
        act
    }

    /// Takes the hands that have a grasp a `share` of the way to it.
    fn grasp(&mut self, grasps: [Option<Grasp>; 2], share: f32) {
        for (hand, grasp) in self.hands.iter_mut().zip(grasps) {
            *hand = grasp.map_or(*hand, |grasp| hand.mix(grasp, share));
        }
    }
}

/// What is kept of the few who are occupied, or were a moment ago.
#[derive(Clone, Debug)]
pub struct Handiwork {
    /// With its points where they are shown.
    occupation: Occupation,
    change: Change,
    sway: Sway,
    seconds: f64,
    ground: Bone,
    travel: Travel,
    /// From 0, seated or on a ladder, to 1.
    afoot: f32,
    /// How far they sit at a table, from 0 to 1, and the height of its top.
    table: (f32, f32),
}

/// How far each hand is taken up, from 0 to 1.
pub fn busy(subject: &Subject, momentum: &Momentum) -> [f32; 2] {
    let unforeseen = subject.occupation.filter(|_| momentum.elapsed().is_none());
    let at_once = [LEFT, RIGHT].map(|side| f32::from(unforeseen.is_some_and(|it| it.takes(side))));
    momentum.handiwork.as_ref().map_or(at_once, |it| it.change.busy())
}

/// Bends the body to what it is occupied with, at so many `seconds` by the presentation's clock.
pub fn lay_over(
    posture: &mut Posture,
    subject: &Subject,
    (build, ground): (&Build, &Bone),
    momentum: &mut Momentum,
    seconds: f64,
) {
    let last = momentum.handiwork.take();
    if subject.occupation.is_none() && last.as_ref().is_none_or(|it| it.change.is_over()) {
        return;
    }
    // In a climb the rest of their momentum is forgotten in every frame.
    let gap = last.as_ref().map(|it| (seconds - it.seconds) as f32).filter(|gap| *gap > 0.0);
    let (elapsed, travel) = (momentum.elapsed().or(gap), momentum.travel(ground));
    let (mut change, mut sway) = last.map(|it| (it.change, it.sway)).unwrap_or_default();
    let mut occupation = subject.occupation.copied().unwrap_or_default();
    change.follow(&mut occupation, elapsed);
    sway.follow(&travel, elapsed);
    let afoot = if occupation.climbs() { 0.0 } else { 1.0 - posture.keeps_legs };
    let table = (momentum.berthing.tabled(), momentum.seat / ground.scale + TABLE_TOP);
    let mut work =
        Handiwork { occupation, change, sway, seconds, ground: *ground, travel, afoot, table };

    let standing = afoot * (1.0 - travel.stepping);
    let calm = Skeleton::fit(&stoop::calmed(posture, standing), build, ground);
    let wished = Act::of(&Scene::of(&work, &calm, build)).stoop;
    work.change.stoop(wished).lay_over(posture, build, afoot, standing);
    momentum.handiwork = Some(Box::new(work));
}

/// Takes the hands of a figure that is otherwise finished to their grasps, and puts things in them.
pub fn take_hold(figure: &mut Figure, work: &mut Handiwork) {
    let (build, chest) = (&figure.look.build, figure.bones.chest);
    let scene = Scene::of(work, &figure.bones, build);
    // From one act to the next, hands go with the shoulders, but do not bow with them.
    let shoulders = scene.shoulders();
    let wished = Act::of(&scene).hands.map(|grasp| Grasp { at: grasp.at - shoulders, ..grasp });
    let mut grasps = work.change.hands(wished);
    if let Some(job) = scene.job.filter(|it| it.movement.takes_both_hands() && it.tool.is_some()) {
        // While the tool is still coming up, the other hand makes for where it is by now.
        let (own, other) = (grasps[job.own()], &mut grasps[job.other()]);
        (other.at, other.turn) = (own.at + own.turn * (other.on - own.on), own.turn);
    }
    let grasps =
        grasps.map(|grasp| grasp.out_of(&work.ground.moved_to(work.ground.point(shoulders))));
    figure.plunging |= scene.job.is_some_and(|job| job.is_striking());
    let mut misses = [Vec3::ZERO; 2];
    for side in [LEFT, RIGHT].into_iter().filter(|side| grasps[*side].share > 0.0) {
        let (grasp, limb) = (&grasps[side], &mut figure.bones.arms[side]);
        *limb = arms::fit(limb, &figure.posture, side, grasp, (&chest, build));
        misses[side] = limb.tip.point(grasp.middle(limb.side)) - grasp.at;
        let arm = &mut figure.posture.arms[side];
        arm.curl = arm.curl.mix(grasp.curl, grasp.share);
        figure.wraps[side] = Wrap { share: grasp.wrap.share * grasp.share, ..grasp.wrap };
    }
    let placed = |side: usize| -> (Vec3, Quat) {
        let Grasp { at, turn, on, .. } = grasps[side];
        (at + misses[side] - turn * on * chest.scale, turn)
    };
    figure.carried = [LEFT, RIGHT].map(|side| -> Option<(ItemId, Placement)> {
        let (load, (at, turn)) = (work.occupation.loads[side]?, placed(side));
        match (load.hands, load.hand) {
            (Hands::Both, _) if side == LEFT => None,
            (_, None) => Some((load.id, Placement { at: at.midpoint(placed(LEFT).0), turn })),
            _ => Some((load.id, Placement { at, turn })),
        }
    });
}
