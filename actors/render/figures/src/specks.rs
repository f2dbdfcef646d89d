//! The farthest people, each one small record and one quad. Nobody is posed for it: their joints
//! are looked up in clips that are baked from the same poses at the start.

use bytemuck::{Pod, Zeroable};
use content::{Held, Pose};
use gl::Attribute::{self, Floats, Uints};
use glam::{Mat3, Vec2, Vec3};
use model::{Body, Condition, Persona, Stance};

use crate::bone::Bone;
use crate::colour::Colour;
use crate::look::{Build, Look};
use crate::mix::ramp;
use crate::motion::dances::{BAR, Groove, Move, Programme};
use crate::motion::walk::{self, Travel};
use crate::motion::{Cue, Manner, Stage, Whim, poses};
use crate::posture::Posture;
use crate::skeleton::Skeleton;
use crate::stains::Stains;

const FRAMES: usize = 64;
/// In m/s, of the clips of walking.
const SPEEDS: [f32; 4] = [0.6, 1.2, 1.9, 3.0];
/// A joint's bytes count this many steps to the metre from this corner, as in `speck.glsl`.
const STEPS_A_METRE: f32 = 100.0;
const CORNER: Vec3 = Vec3::new(-1.28, -0.1, -1.28);

/// Head, breast, hips, both hands and both feet: x, y, z and a spare byte of each.
type Joints = [[u8; 4]; 7];
type Clip = [Joints; FRAMES];

/// The inputs of `speck.glsl`, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Speck {
    feet: Vec3,
    yaw: f32,
    joints: Joints,
    /// Its spare byte is 0 without one.
    rucksack: Colour,
    colours: [Colour; 4],
}

impl Speck {
    pub const LAYOUT: [Attribute; 4] = [Floats(4), Uints(4), Uints(4), Uints(4)];
}

/// All that a speck needs of a look, in few enough bytes to stay in the cache.
#[derive(Clone, Copy)]
pub struct Swatch {
    /// Skin, crown, top and bottom. They carry half the scale, the fall of hair, and their cover.
    colours: [Colour; 4],
    rucksack: Colour,
}

impl Swatch {
    pub fn of(look: &Look) -> Self {
        let colours = [
            look.skin.carrying(look.build.scale / 2.0),
            look.crown().carrying(look.head.hair.fall()),
            look.top.blurred(look.skin).carrying(look.top.sleeves),
            look.bottom.fabric.blurred().carrying(look.bottom.length),
        ];
        Self { colours, rucksack: look.kit.rucksack }
    }

    fn stained(&self, condition: Condition) -> [Colour; 4] {
        let [skin, crown, top, bottom] = self.colours;
        let Some(stains) = Stains::of(condition) else { return self.colours };
        let [crown, top, bottom] = [(crown, [1.6, 1.75]), (top, [1.0, 1.45]), (bottom, [0.1, 1.0])]
            .map(|(colour, heights)| stains.on(colour, heights));
        [skin, crown, top, bottom]
    }
}

pub struct Clips {
    /// For each of the [`SPEEDS`], over a stride: upright, and huddled.
    walks: Vec<[Clip; 2]>,
    /// For each move, over a bar: one way round, and mirrored.
    dances: Vec<[Clip; 2]>,
    /// For each pose, as different people hold it.
    stills: Vec<Clip>,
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
        Speck {
            feet: body.feet,
            yaw: body.yaw,
            joints: blend(ramp(0.2, 0.5, speed), held, walking),
            rucksack: swatch.rucksack.carrying(f32::from(body.held == Some(Held::Luggage))),
            colours: swatch.stained(body.condition),
        }
    }

    fn held(&self, stage: &Stage, stance: Stance, manner: &Manner) -> Joints {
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
        let bones = Skeleton::fit(&posture(index as f32 / FRAMES as f32), &build, &ground);
        let hands = bones.arms.map(|arm| arm.tip.at(0.0, -0.06, 0.0));
        let feet = bones.legs.map(|leg| leg.tip.at(0.0, -0.03, 0.02));
        let (breast, hips) = (bones.chest.at(0.0, 0.3, 0.0), bones.pelvis.at(0.0, -0.1, 0.0));
        [bones.head.origin, breast, hips, hands[0], hands[1], feet[0], feet[1]].map(|joint| {
            ((joint - CORNER) * STEPS_A_METRE).round().extend(0.0).to_array().map(|it| it as u8)
        })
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
