//! What an injury does to a posture: lying hurt, a limp, crutches and a sling; and the bearers' arms.

use content::Pose;
use glam::{Vec3, vec3};
use model::{Callout, Hand, Injury, PersonId, Recovery, Things, Wound};

use super::cue::{Cue, Whim};
use super::poses::{self, Lying};
use super::touch::Touch;
use super::walk::Travel;
use super::{Stage, Subject};
use crate::expression::Expression;
use crate::mix::{Mix, ramp, wave};
use crate::posture::{Arm, LEFT, Leg, Posture, RIGHT, SIDES};

const IN_A_SLING: Arm = Arm::to(-0.02, 0.105, 0.19, 22.0).hand(0.0, 14.0, 0.4);
const CRADLING: Arm = Arm::to(0.06, 0.03, 0.2, 25.0).hand(-55.0, 20.0, 0.45);
const ON_A_CRUTCH: Arm = Arm::to(0.27, -0.165, 0.13, 18.0).hand(10.0, -12.0, 0.92);
const BEARING: Arm = Arm::to(0.255, -0.21, 0.0, 15.0).hand(5.0, 0.0, 0.92);
const WINCING: Expression = Expression::new(-0.85, 0.22, 0.22, -0.1, 1.0);
/// The seconds for which a fresh wound is held.
const SMARTING: f32 = 14.0;

/// Somebody's part in an accident.
#[derive(Clone, Copy, Default)]
pub struct Plight {
    pub injury: Option<Injury>,
    pub bears_stretcher: bool,
}

impl Plight {
    pub fn of(who: PersonId, things: &Things) -> Self {
        let van = things.ambulance.as_ref().filter(|it| it.stage >= Callout::Lifting);
        let bears_stretcher = van.and_then(|it| it.medics).is_some_and(|it| it.contains(&who));
        Self { injury: things.injury(who), bears_stretcher }
    }

    /// Whether a fall is to end without getting up.
    pub fn stays_down(self) -> bool {
        self.injury.is_some_and(|it| it.is_helpless() && it.stage != Recovery::Struck)
    }
}

pub fn side(injury: Injury) -> usize {
    if injury.side == Hand::Left { LEFT } else { RIGHT }
}

/// In place of the way in which they would rest.
pub fn posture(pose: Pose, cue: &Cue, plight: Plight) -> Posture {
    let Some(injury) = plight.injury.filter(|it| it.is_helpless() && pose.is_on_ground()) else {
        return poses::posture(pose, cue);
    };
    let (hurt, breath) = (side(injury), cue.wave(Whim::Breath, 1.9));
    let mut posture = Posture { face: WINCING, ..Lying::Back.still() };
    let stretched = posture.legs[RIGHT];
    let drawn_up = Leg { knee: vec3(0.2, 1.0, 0.2), ..Leg::flat(0.13, 0.38, 12.0) };
    posture.legs = [if injury.stage == Recovery::OnStretcher { stretched } else { drawn_up }; 2];
    if pose == Pose::SitOnGround {
        posture.pelvis = vec3(0.0, -20.0, 0.0);
        posture.chest = vec3(0.0, 16.0 + 4.0 * cue.wave(Whim::Weight, 2.3), 0.0);
        posture.head = vec3(0.0, 26.0, 0.0);
    }
    posture.legs[hurt] = stretched;
    posture.head.z += 12.0 * cue.drift(Whim::Glance, 3.5, 1.0);
    posture.chest.y += 1.2 * breath;
    posture.shrug = 0.012 + 0.005 * breath;
    posture.arms = [Touch::chest([0.06, 0.08, 0.14], [0.0, 0.0, -1.0]).arm(40.0, 0.5); 2];
    match injury.wound {
        Wound::BrokenArm => cradle(&mut posture, hurt, 1.0),
        Wound::Concussion => {
            posture.arms[hurt] =
                Touch::head(&posture, hurt, [0.03, 0.06, 0.1], [0.0, -0.3, -1.0]).arm(60.0, 0.25);
        }
        _ => posture.arms[hurt] = Touch::thigh(&posture, hurt, 0.3).arm(25.0, 0.55),
    }
    posture
}

fn cradle(posture: &mut Posture, hurt: usize, share: f32) {
    posture.arms[hurt] = posture.arms[hurt].mix(IN_A_SLING, share);
    posture.arms[1 - hurt] = posture.arms[1 - hurt].mix(CRADLING, share);
}

pub fn lay_over(posture: &mut Posture, subject: &Subject, travel: &Travel, stage: &Stage) {
    if subject.plight.bears_stretcher {
        let share = stage.settled(&subject.body);
        posture.arms = posture.arms.mix([BEARING; 2], share);
    }
    let Some(injury) = subject.plight.injury.filter(|it| !it.is_helpless()) else { return };
    let (hurt, seconds) = (side(injury), (stage.game_seconds() - injury.since.seconds()) as f32);
    let smarts = f32::from(injury.stage == Recovery::Untended)
        * (ramp(0.0, 0.6, seconds) - ramp(SMARTING - 1.0, SMARTING, seconds));
    posture.face = posture.face.mix(WINCING, smarts);
    match injury.wound {
        Wound::SprainedAnkle => limp(posture, travel, hurt, 1.0),
        Wound::BrokenLeg => {
            limp(posture, travel, hurt, 0.55);
            lean_on_crutches(posture, hurt);
        }
        Wound::BrokenArm => posture.arms[hurt] = IN_A_SLING,
        Wound::Concussion => {}
        Wound::Scrape | Wound::CutHand | Wound::BurntHand => {
            cradle(posture, hurt, smarts);
            posture.head.y += 22.0 * smarts;
        }
    }
}

/// They sink and lurch over the bad leg, which stays stiff, and rise again on the good one.
fn limp(posture: &mut Posture, travel: &Travel, hurt: usize, depth: f32) {
    /// The share of two steps after its heel comes down at which a foot bears most.
    const BEARS_MOST: f32 = 0.24;
    let afoot = 1.0 - posture.keeps_legs;
    let (walking, standing) = (afoot * travel.stepping, afoot * (1.0 - travel.stepping));
    let on_it = (0.5 + 0.5 * wave(travel.stride + 0.5 * hurt as f32 - BEARS_MOST)).powi(2);
    let (lurch, out) = (depth * walking * on_it, SIDES[hurt]);
    posture.hips += vec3(-out * (0.03 * standing + 0.025 * lurch), -0.075 * lurch, 0.0);
    posture.pelvis += vec3(0.0, 5.0 * lurch, -out * 5.0 * lurch);
    posture.chest += vec3(0.0, 19.0 * lurch, -out * 14.0 * lurch);
    posture.head += vec3(0.0, 8.0 * lurch, -out * 4.0 * lurch);
    posture.shrug += 0.02 * lurch;
    posture.face = posture.face.mix(WINCING, 0.7 * lurch * depth);
    let leg = &mut posture.legs[hurt];
    leg.ankle.x += 0.035 * afoot;
    // It is never left far behind, so the good leg takes the shorter step.
    leg.ankle.z += 0.11 * depth * walking;
    leg.foot.x += 12.0 * afoot;
}

/// Both go forward with the bad leg.
fn lean_on_crutches(posture: &mut Posture, hurt: usize) {
    let (afoot, ahead) = (1.0 - posture.keeps_legs, posture.legs[hurt].ankle.z);
    posture.chest += Vec3::Y * 7.0 * afoot;
    posture.shrug += 0.022 * afoot;
    let arm = ON_A_CRUTCH.shifted(0.0, 0.12 * ahead.max(0.0), 0.45 * ahead);
    posture.arms = posture.arms.mix([arm; 2], afoot);
}
