//! Makes a posture of a body, in layers: its pose, what its hands do, its gait and what it holds.
//!
//! Every layer is a function of the frame, so a single picture is right without any before it.
//! [`Momentum`] alone remembers, and only to soften what the world changes at a stroke and to keep
//! feet where they were set down.

mod airborne;
mod balancing;
mod bearing;
mod carrying;
mod cue;
pub mod dances;
mod drunk;
mod entries;
mod fade;
mod feats;
mod feeling;
mod footwork;
mod gaze;
mod gestures;
mod habits;
mod handiwork;
pub mod hurt;
mod inertia;
mod manner;
mod momentum;
mod panting;
pub mod poses;
mod riding;
mod smoking;
mod speaking;
mod subject;
pub mod surroundings;
mod talk;
mod touch;
pub mod walk;
mod weight;

use content::{Content, Pose};
use model::{Body, ItemId, Moment, Placement, Stance, TICK_SECONDS, Tick};
use space::Space;

pub use self::cue::{Beat, Cue, Whim};
pub use self::handiwork::{Occupations, Partner, Wrap};
pub use self::manner::Manner;
pub use self::momentum::Momentum;
pub use self::subject::Subject;
use self::surroundings::Surroundings;
use crate::bone::Bone;
use crate::look::Look;
use crate::mix::ramp;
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
            Pose::SitOnGround | Pose::Lie => 1.6_f32,
            Pose::Sit | Pose::Crouch => 1.1,
            Pose::Akimbo | Pose::Ponder | Pose::Stretch | Pose::Phone => 1.0,
            Pose::Dance | Pose::WarmHands => 0.9,
            Pose::Guitar | Pose::Sing | Pose::Drum | Pose::Mix | Pose::Recite | Pose::Break => 0.9,
            Pose::Stand | Pose::Wait | Pose::Reach | Pose::Chat | Pose::Huddle => 0.65,
        };
        ramp(0.0, takes(body.stance).max(takes(body.former_stance)), self.in_stance(body) + gained)
    }

    /// By the game's clock.
    pub fn game_seconds(&self) -> f64 {
        self.tick.seconds() + f64::from(self.share * TICK_SECONDS)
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
    pub injury: Option<model::Injury>,
    pub posture: Posture,
    pub bones: Skeleton,
    /// Which feet are meant to bear weight.
    pub planted: [bool; 2],
    /// A move ends this with a landing, a fall or a blow.
    pub plunging: bool,
    /// What their hands hold, and how the fingers of each close round it.
    pub carried: [Option<(ItemId, Placement)>; 2],
    pub wraps: [Wrap; 2],
}

impl<'a> Figure<'a> {
    pub fn pose(
        stage: &Stage,
        subject: &Subject,
        person: (&'a Look, &Manner),
        momentum: &mut Momentum,
    ) -> Self {
        let mut figure = feats::perform(stage, subject, person, momentum, |subject, momentum| {
            Self::without_feats(stage, subject, person, momentum)
        });
        if let Some(work) = &mut momentum.handiwork {
            handiwork::take_hold(&mut figure, work);
        }
        figure
    }

    fn without_feats(
        stage: &Stage,
        subject: &Subject,
        (look, manner): (&'a Look, &Manner),
        momentum: &mut Momentum,
    ) -> Self {
        let body = subject.body;
        momentum.follow(subject, stage, manner, look.build.scale);
        let (ground, around) =
            (momentum.ground(look.build.scale), Surroundings::of(&body, stage.space));
        let rides = subject.car_seat.is_some();
        let around =
            if rides || momentum.berthing.is_at_table() { around.disregarded() } else { around };
        let mut posture = posture(stage, subject, (look, manner), momentum, &ground);
        touch::clear_trunk(&mut posture, &look.build);
        if !rides {
            momentum.plant_feet(&mut posture, &ground, &around);
        }
        momentum.ease_hips(&mut posture, &look.build, &ground);
        momentum.ease_hands(&mut posture);
        let mut bones = Skeleton::fit(&posture, &look.build, &ground);
        let dodges = momentum.spare_knees(&mut posture, &bones, &around);
        if momentum.spare_hands(&mut posture, &bones, &around) || dodges {
            bones = Skeleton::fit(&posture, &look.build, &ground);
        }
        let (planted, carried, wraps) =
            (momentum.footwork.planted(), [None; 2], Default::default());
        Self {
            look,
            body,
            injury: subject.plight.injury,
            posture,
            bones,
            planted,
            plunging: false,
            carried,
            wraps,
        }
    }
}

fn posture(
    stage: &Stage,
    subject: &Subject,
    (look, manner): (&Look, &Manner),
    momentum: &mut Momentum,
    ground: &Bone,
) -> Posture {
    let cue = momentum.cue(manner, stage.seconds, ground.scale);
    let (travel, berthing) = (momentum.travel(ground), momentum.berthing);
    let held = |stance: Stance| {
        // How far somebody has sat down in a berth is not a matter of time.
        let waits = stance.pose == Pose::Sit && berthing.has_seat();
        let pose = if waits { Pose::Stand } else { stance.pose };
        hurt::posture(pose, &Cue { beat: stage.beat(stance), ..cue }, subject.plight)
    };
    let mut posture = momentum.fade.posture(&subject.body, momentum.settled, held);
    berthing.seat(&mut posture, &cue, ground);
    riding::lay_over(&mut posture, &cue, subject, momentum.settled);

    let is_idle = 1.0 - ramp(0.8, 0.99, travel.takes_arms(&posture));
    let [left, right] = handiwork::busy(subject, momentum);
    let leisure = is_idle * (1.0 - panting::share(&posture, &cue)) * (1.0 - left.max(right));
    momentum.urge.lay_over(&mut posture, &cue, leisure * ramp(1.0, 0.0, momentum.absorbed));
    talk::gesture(&mut posture, &cue, 1.0 - subject.act.map_or(0.0, gestures::share));
    panting::lay_over(&mut posture, &cue);

    walk::lay_over(&mut posture, &cue, &travel);
    weight::lay_over(&mut posture, &travel);
    drunk::lay_over(&mut posture, &cue, &travel);
    berthing.duck(&mut posture);
    momentum.balance.lay_over(&mut posture, &cue, ground, travel.stepping);
    airborne::lay_over(&mut posture, momentum, travel.velocity.length());
    if let Some(act) = subject.act {
        let is_taken = [left, right.max(momentum.grip)];
        gestures::lay_over(&mut posture, &cue, (act, subject), ground, is_taken);
    }
    hurt::lay_over(&mut posture, subject, &travel, stage);
    smoking::lay_over(&mut posture, subject, &cue, momentum);
    carrying::lay_over(&mut posture, &cue, look, momentum);
    handiwork::lay_over(&mut posture, subject, (&look.build, ground), momentum, stage.seconds);
    posture
}
