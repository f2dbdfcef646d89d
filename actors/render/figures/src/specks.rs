//! The farthest people, each one small record and one quad. Nobody is posed for it: their joints
//! are looked up in clips that are baked from the same poses at the start.

mod speck;

use content::Pose;
use glam::{Mat3, Vec2, Vec3};
use model::{Body, Persona, Stance};
use space::{Fall, Feat, FeatKind};

use self::speck::{Joints, packed};
pub use self::speck::{Speck, Swatch};
use crate::bone::Bone;
use crate::look::Build;
use crate::mix::ramp;
use crate::motion::dances::{BAR, Groove, Move, Programme};
use crate::motion::poses::Lying;
use crate::motion::walk::{self, Travel};
use crate::motion::{Cue, Manner, Stage, Whim, poses};
use crate::posture::Posture;
use crate::skeleton::Skeleton;

const FRAMES: usize = 64;
/// In m/s, of the clips of walking.
const SPEEDS: [f32; 4] = [0.6, 1.2, 1.9, 3.0];

type Clip = [Joints; FRAMES];

pub struct Clips {
    /// For each of the [`SPEEDS`], over a stride: upright, and huddled.
    walks: Vec<[Clip; 2]>,
    /// For each move, over a bar: one way round, and mirrored.
    dances: Vec<[Clip; 2]>,
    /// For each pose, as different people hold it.
    stills: Vec<Clip>,
    /// For each way of lying.
    lying: [Joints; 3],
}

impl Clips {
    pub fn bake() -> Self {
        let average = Manner::AVERAGE;
        let walk = |speed: f32, pose| {
            clip(|stride| {
                let cue = Cue::new(&average, 0.0);
                let mut posture = poses::posture(pose, &cue);
                walk::lay_over(&mut posture, &cue, &Travel::steady(stride, Vec2::Y * speed));
                posture
            })
        };
        let dance =
            |step: Move, share: f32| step.posture(&Groove { manner: &average, beat: BAR * share });
        let still = |pose, share: f32| {
            let persona = Persona::Rolled(share.to_bits());
            poses::posture(pose, &Cue::new(&Manner::of(persona, &persona.rolled_traits()), 0.0))
        };
        let both_ways = |step| [clip(|at| dance(step, at)), clip(|at| dance(step, at).mirrored())];
        Self {
            walks: SPEEDS.map(|speed| [Pose::Stand, Pose::Huddle].map(|it| walk(speed, it))).into(),
            dances: Move::ALL.map(both_ways).into(),
            stills: poses::ALL.map(|pose| clip(|share| still(pose, share))).into(),
            lying: Lying::ALL.map(|way| clip(|_| way.still())[0]),
        }
    }

    /// `body` is as it stands at the stage's instant.
    pub fn speck(&self, stage: &Stage, body: &Body, swatch: &Swatch, manner: &Manner) -> Speck {
        let speed = body.speed();
        let held = || {
            let held = |stance| self.held(stage, stance, manner);
            blend(stage.settled(body), || held(body.former_stance), || held(body.stance))
        };
        let walking = || {
            let pace = SPEEDS[1..].iter().filter(|next| speed > 0.8 * **next).count();
            *frame(&self.walks[pace][usize::from(body.stance.pose == Pose::Huddle)], body.stride)
        };
        Speck::new(body, blend(ramp(0.2, 0.5, speed), held, walking), swatch)
    }

    /// Takes somebody to the ground and up again, if that is what their feat does.
    pub fn bring_down(&self, speck: &mut Speck, feat: &Feat, stage: &Stage, manner: &Manner) {
        let held = |pose: Pose| self.held(stage, pose.into(), manner);
        let (from, to, share) = match &feat.kind {
            FeatKind::Tumble(tumble) if tumble.fall.goes_down() => {
                let down = match tumble.fall {
                    Fall::Knees => held(Pose::Crouch),
                    Fall::Crumple => held(Pose::SitOnGround),
                    Fall::Seat => self.lying[Lying::Back as usize],
                    _ => self.lying[Lying::Belly as usize],
                };
                let risen = ramp(tumble.rises(), tumble.stands(), feat.elapsed);
                (speck.joints, down, ramp(0.2, tumble.fall.rests(), feat.elapsed) - risen)
            }
            FeatKind::Settle(settle) => {
                let [from, to] = settle.poses.map(held);
                (from, to, ramp(0.1, 0.9, feat.elapsed / settle.seconds()))
            }
            _ => return,
        };
        speck.joints = blend(share, || from, || to);
    }

    fn held(&self, stage: &Stage, stance: Stance, manner: &Manner) -> Joints {
        if stance.pose == Pose::Lie {
            return self.lying[Lying::of(manner) as usize];
        }
        if stance.pose != Pose::Dance {
            return self.stills[stance.pose as usize]
                [(manner.roll(Whim::Seat, 0) * FRAMES as f32) as usize];
        }
        let cue = Cue { beat: stage.beat(stance), ..Cue::new(manner, stage.seconds) };
        let programme = Programme::at(&cue);
        let dancing = |roll| {
            let clip = &self.dances[programme.choice(roll) as usize][usize::from(manner.mirrors)];
            *frame(clip, programme.groove.beat / BAR)
        };
        let [former, present] = programme.spell.rolls;
        blend(programme.spell.share, || dancing(former), || dancing(present))
    }
}

/// `posture` is given the share of the clip that has gone by.
fn clip(posture: impl Fn(f32) -> Posture) -> Clip {
    let build = Build::AVERAGE;
    let ground = Bone { origin: Vec3::ZERO, axes: Mat3::IDENTITY, scale: 1.0 };
    std::array::from_fn(|index| {
        packed(&Skeleton::fit(&posture(index as f32 / FRAMES as f32), &build, &ground))
    })
}

fn frame(clip: &Clip, share: f32) -> &Joints {
    &clip[(share * FRAMES as f32) as usize % FRAMES]
}

/// Looks up only what has a say.
fn blend(share: f32, from: impl FnOnce() -> Joints, to: impl FnOnce() -> Joints) -> Joints {
    match (share * 256.0) as u16 {
        0 => from(),
        256.. => to(),
        weight => {
            let mut joints = from();
            for (byte, target) in joints.as_flattened_mut().iter_mut().zip(to().as_flattened()) {
                *byte =
                    ((u16::from(*byte) * (256 - weight) + u16::from(*target) * weight) >> 8) as u8;
            }
            joints
        }
    }
}
