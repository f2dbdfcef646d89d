//! Properties of looks, motion and the cast, and the rehearsal room that they share.

mod audit;
pub mod cast;
mod faces;
mod falls;
mod levels;
mod looks;
mod manners;
mod motion;

use std::sync::{Arc, LazyLock};

use content::{Content, Held};
use glam::{Vec2, Vec3};
use model::{Body, Demeanour, Persona, Stance, TICK_SECONDS, Tick};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use space::Space;

use crate::dressing::dress;
use crate::look::Look;
use crate::motion::{Figure, Manner, Momentum, Stage, Subject, poses};
use crate::skeleton::Skeleton;
use crate::wardrobe::Wardrobe;

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(None).unwrap()));
pub static SPACE: LazyLock<Arc<Space>> = LazyLock::new(|| Arc::new(Space::new(&CONTENT, 0)));
static WARDROBE: LazyLock<Wardrobe> = LazyLock::new(|| Wardrobe::load(&CONTENT).unwrap());

/// On the open field.
pub const FIELD: Vec2 = Vec2::new(-100.0, 48.0);
/// Where forty level and open metres begin, which run east.
const TRACK: Vec2 = Vec2::new(-30.0, -100.5);
const FRAMES_A_TICK: u32 = 2;

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 400, rng_seed, failure_persistence: None, ..Default::default() }
}

fn any_stance() -> impl Strategy<Value = Stance> {
    let floors = CONTENT.floors.iter().map(|(id, _)| Some(id));
    let beats: Vec<_> = floors.chain([None]).collect();
    (select(&poses::ALL[..]), select(beats)).prop_map(|(pose, beat)| Stance { pose, beat })
}

fn any_held() -> impl Strategy<Value = Option<Held>> {
    select(vec![None, None, Some(Held::Bottle), Some(Held::Food), Some(Held::Luggage)])
}

/// One person, moved as the world would move them and posed sixty times a second.
#[derive(Debug)]
struct Rehearsal {
    body: Body,
    look: Look,
    manner: Manner,
    momentum: Momentum,
    tick: Tick,
    demeanour: Demeanour,
    looks_at: Option<Vec3>,
}

impl Rehearsal {
    fn new(persona: Persona, yaw: f32, tick: Tick) -> Self {
        Self {
            body: Body::new(persona, model::Role::Player, SPACE.on_floor(FIELD), yaw),
            look: dress(persona, &persona.traits(&CONTENT), &WARDROBE),
            manner: Manner::of(persona, &persona.traits(&CONTENT)),
            momentum: Momentum::default(),
            tick,
            demeanour: Demeanour::default(),
            looks_at: None,
        }
    }

    fn any() -> impl Strategy<Value = Self> {
        (any::<u32>(), -3.0..3.0_f32, 100..3_000_000_u32)
            .prop_map(|(persona, yaw, tick)| Self::new(Persona::Rolled(persona), yaw, Tick(tick)))
    }

    fn take(&mut self, stance: Stance) {
        let body = &mut self.body;
        (body.former_stance, body.stance, body.stance_since) = (body.stance, stance, self.tick);
    }

    /// Goes at a velocity for some ticks, and returns the bones of each frame.
    fn play(&mut self, velocity: Vec2, ticks: u32) -> Vec<Skeleton> {
        let mut frames = Vec::new();
        for _ in 0..ticks {
            self.advance(velocity);
            let shares = (1..=FRAMES_A_TICK).map(|frame| frame as f32 / FRAMES_A_TICK as f32);
            frames.extend(shares.map(|share| self.pose(share)));
        }
        frames
    }

    fn advance(&mut self, velocity: Vec2) {
        let feet = SPACE.on_floor(self.body.at() + velocity * TICK_SECONDS);
        self.body.velocity = (feet - self.body.feet) / TICK_SECONDS;
        self.body.feet = feet;
        self.body.stride = (self.body.stride + self.body.stride_per_tick()).fract();
        self.body.yaw += self.body.turned;
        self.tick = self.tick.plus(1);
    }

    fn pose(&mut self, share: f32) -> Skeleton {
        self.figure(share).bones
    }

    fn figure(&mut self, share: f32) -> Figure<'_> {
        let seconds = self.tick.seconds() + f64::from((share - 1.0) * TICK_SECONDS);
        let stage = Stage { content: &CONTENT, space: &SPACE, tick: self.tick, share, seconds };
        let (body, person) = (self.body.during_tick(share), (&self.look, &self.manner));
        let subject = Subject { demeanour: self.demeanour, looks_at: self.looks_at, ..body.into() };
        Figure::pose(&stage, &subject, person, &mut self.momentum)
    }
}

fn joints(bones: &Skeleton) -> impl Iterator<Item = Vec3> {
    let limbs = bones.arms.iter().chain(&bones.legs);
    let trunk = [bones.pelvis.origin, bones.head.origin];
    trunk.into_iter().chain(limbs.flat_map(|limb| [limb.root, limb.joint(), limb.tip.origin]))
}
