//! Makes a posture of a body, in layers: its pose, walking, flight, what it holds, and its face.
//!
//! Every layer is a function of the frame, so a single picture is right without any before it.
//! [`Momentum`] alone remembers, and only to soften what the world changes at a stroke and to keep
//! feet where they were set down.

mod airborne;
mod carrying;
mod cue;
pub mod dances;
mod fade;
mod footwork;
mod inertia;
mod manner;
mod momentum;
pub mod poses;
mod subject;
pub mod surroundings;
pub mod walk;

use content::{Content, Pose};
use model::{Body, Moment, Stance, TICK_SECONDS, Tick};
use space::Space;

pub use self::cue::{Beat, Cue, Whim};
pub use self::manner::Manner;
pub use self::momentum::Momentum;
pub use self::subject::Subject;
use self::surroundings::Surroundings;
use crate::bone::Bone;
use crate::look::Look;
use crate::mix::{arch, ramp};
use crate::posture::Posture;
use crate::skeleton::Skeleton;

/// What is the same for everybody in a frame.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub content: &'a Content,
    pub space: &'a Space,
    pub tick: Tick,
    /// How much of that tick has gone by.
    pub share: f32,
    /// The presentation's clock.
    pub seconds: f64,
}

impl<'a> Stage<'a> {
    pub fn of(moment: &'a Moment) -> Self {
        let Moment { snapshot, share, seconds } = moment;
        let (content, space) = (&snapshot.content, &snapshot.world.space);
        Self { content, space, tick: snapshot.clock.tick, share: *share, seconds: *seconds }
    }

    pub fn beat(&self, stance: Stance) -> Option<Beat> {
        let floor = self.content.floors.get(stance.beat?)?;
        Some(Beat { count: floor.beats(self.seconds), style: floor.style })
    }

    /// How far a body has come from its former stance into its present one, from 0 to 1.
    pub fn settled(&self, body: &Body) -> f32 {
        self.settled_early(body, 0.0)
    }

    /// The same of somebody who has gained some seconds by hurrying.
    pub fn settled_early(&self, body: &Body, gained: f32) -> f32 {
        let takes = |stance: Stance| match stance.pose {
            Pose::SitOnGround => 1.6_f32,
            Pose::Sit | Pose::Crouch => 1.1,
            Pose::Dance => 0.9,
            Pose::Stand | Pose::Wait | Pose::Reach | Pose::Chat | Pose::Huddle => 0.65,
        };
        ramp(0.0, takes(body.stance).max(takes(body.former_stance)), self.in_stance(body) + gained)
    }

    /// Seconds since a body took its present stance.
    pub fn in_stance(&self, body: &Body) -> f32 {
        self.tick.seconds_since(body.stance_since) + (self.share - 1.0) * TICK_SECONDS
    }
}

/// A person at one instant, ready to be painted.
pub struct Figure<'a> {
    pub look: &'a Look,
    pub body: Body,
    pub posture: Posture,
    pub bones: Skeleton,
    /// Which feet are meant to bear weight.
    pub planted: [bool; 2],
}

impl<'a> Figure<'a> {
    pub fn pose(
        stage: &Stage,
        subject: &Subject,
        (look, manner): (&'a Look, &Manner),
        momentum: &mut Momentum,
    ) -> Self {
        let Subject { body, mood, .. } = *subject;
        momentum.follow(&body, stage);
        let (ground, around) =
            (momentum.ground(look.build.scale), Surroundings::of(&body, stage.space));
        let mut posture = posture(stage, &body, manner, momentum, &ground);
        momentum.plant_feet(&mut posture, &ground, &around);
        momentum.ease_hips(&mut posture, &look.build, &ground);
        momentum.ease_hands(&mut posture);
        posture.face = posture.face.in_mood(mood.clamp(-1.0, 1.0));
        posture.face.lids *= 1.0 - blink(&Cue::new(manner, stage.seconds));
        let mut bones = Skeleton::fit(&posture, &look.build, &ground);
        if momentum.spare_hands(&mut posture, &bones, &around) {
            bones = Skeleton::fit(&posture, &look.build, &ground);
        }
        Self { look, body, posture, bones, planted: momentum.footwork.planted() }
    }
}

fn posture(
    stage: &Stage,
    body: &Body,
    manner: &Manner,
    momentum: &mut Momentum,
    ground: &Bone,
) -> Posture {
    let cue = Cue { seat: momentum.seat / ground.scale, ..Cue::new(manner, stage.seconds) };
    let held =
        |stance: Stance| poses::posture(stance.pose, &Cue { beat: stage.beat(stance), ..cue });
    let mut posture = momentum.fade.posture(body, momentum.settled, held);
    walk::lay_over(&mut posture, &cue, &momentum.travel(ground));
    airborne::lay_over(&mut posture, manner, momentum);
    carrying::lay_over(&mut posture, &cue, momentum);
    posture
}

/// How far the eyes are shut.
fn blink(cue: &Cue) -> f32 {
    const SECONDS: f32 = 0.22;
    arch((cue.since_urge(Whim::Blink, 3.6, SECONDS) / SECONDS).clamp(0.0, 1.0))
}
