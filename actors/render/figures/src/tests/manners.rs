//! Bodies show who their owners are, how they feel and what they attend to.

use content::Pose;
use glam::Vec3Swizzles;

use super::*;
use crate::posture::{ANKLE_HEIGHT, BALL, HEEL};

fn mean(frames: &[Skeleton], measure: impl Fn(&Skeleton) -> f32) -> f32 {
    frames.iter().map(measure).sum::<f32>() / frames.len() as f32
}

/// How far the head is above the hips and before them, in the model's metres.
fn carriage(bones: &Skeleton) -> Vec2 {
    let neck = (bones.head.origin - bones.pelvis.origin) / bones.pelvis.scale;
    Vec2::new(neck.y, neck.z)
}

/// Somebody on the track who faces +z.
fn someone(persona: u32) -> Rehearsal {
    let mut it = Rehearsal::new(Persona::Rolled(persona), 0.0, Tick(500));
    it.body.feet = SPACE.on_floor(TRACK);
    it
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn runners_leave_the_ground_and_walkers_do_not(persona: u32) {
        let flight = |speed: f32| {
            let mut it = someone(persona);
            it.body.yaw = std::f32::consts::FRAC_PI_2;
            mean(&it.play(Vec2::X * speed, 90)[30..], |bones| {
                let soles = bones.legs.map(|leg| [-HEEL, BALL].map(|z| leg.tip.at(0.0, -ANKLE_HEIGHT, z)));
                let is_up = |at: &Vec3| at.y > SPACE.floor_height(at.xz()) + 0.015;
                soles.as_flattened().iter().all(is_up).into()
            })
        };
        let [walk, jog, sprint] = [1.3, 3.4, 6.2].map(flight);
        prop_assert!(walk == 0.0 && jog > 0.1 && sprint > jog + 0.1, "{walk} {jog} {sprint}");
    }

    #[test]
    fn the_head_turns_to_what_has_their_attention(persona: u32, bearing in -1.2..1.2_f32) {
        let mut it = someone(persona);
        (it.demeanour.pride, it.body.stance) = (1.0, Pose::Huddle.into());
        it.play(Vec2::ZERO, 5);
        let way = model::direction(bearing);
        it.looks_at = Some(it.body.feet + (3.0 * way).extend(1.6).xzy());
        let frames = it.play(Vec2::ZERO, 60);
        let off = mean(&frames[60..], |bones| bones.head.axes.z_axis.xz().angle_to(way).abs());
        prop_assert!(off < 0.3, "it is off by {off} radians");
    }

    #[test]
    fn hands_talk_only_while_their_owner_speaks(persona: u32) {
        let reach = |speaks| {
            let mut it = someone(persona);
            (it.demeanour.speaks, it.body.stance) = (speaks, Pose::Chat.into());
            mean(&it.play(Vec2::ZERO, 900), |bones| {
                let ahead = |side: usize| bones.arms[side].tip.origin.z - bones.chest.origin.z;
                ahead(0).max(ahead(1))
            })
        };
        prop_assert!(reach(true) > reach(false) + 0.05);
    }

    #[test]
    fn the_proud_stand_taller_than_the_shy_and_the_tired(persona: u32) {
        let stoop = |pride, tired| {
            let mut it = someone(persona);
            (it.demeanour.pride, it.demeanour.tired) = (pride, tired);
            mean(&it.play(Vec2::ZERO, 300), |bones| carriage(bones).y)
        };
        prop_assert!(stoop(1.0, 0.0) + 0.04 < stoop(-1.0, 0.0).min(stoop(0.0, 1.0)));
    }

    #[test]
    fn the_unfit_catch_their_breath_bent_over(persona: u32) {
        let mut it = someone(persona);
        (it.manner.fitness, it.body.condition.winded) = (0.1, 1.0);
        prop_assert!(mean(&it.play(Vec2::ZERO, 30), |bones| carriage(bones).x) < 0.4);
    }

    #[test]
    fn no_wrist_sinks_into_the_trunk_or_the_head(
        persona: u32,
        pose in select(vec![Pose::Stand, Pose::Chat, Pose::Wait, Pose::Sit, Pose::Dance]),
        held in any_held(),
        speaks: bool,
    ) {
        let mut it = someone(persona);
        (it.body.stance, it.body.held, it.demeanour.speaks) = (pose.into(), held, speaks);
        for bones in it.play(Vec2::ZERO, 1800) {
            for wrist in bones.arms.map(|arm| arm.tip.origin) {
                let (build, chest) = (&it.look.build, bones.chest);
                let own = chest.axes.mul_transpose_vec3(wrist - chest.origin) / chest.scale;
                let girth = Vec2::new(build.waist().min(build.ribs()), build.front(own.y));
                let is_beside = (0.0..0.3).contains(&own.y);
                prop_assert!(!is_beside || (own.xz() / girth).length() > 0.9, "in the trunk at {own}");
                prop_assert!(wrist.distance(bones.head.origin) > 0.09 * chest.scale, "in the head at {own}");
            }
        }
    }
}
