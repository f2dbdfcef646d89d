//! What a body carries over from frame to frame, so that it starts, stops and lands with weight.

mod limbs;
mod pace;

use std::f32::consts::TAU;

use content::{Held, Pose};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use model::{Body, Stance, Tick};

use self::pace::Pace;
use super::airborne::Jump;
use super::balancing::Balance;
use super::cue::{Cue, USUAL_SEAT};
use super::entries::Berthing;
use super::fade::Fade;
use super::feeling::Feelings;
use super::footwork::Footwork;
use super::gaze::Gaze;
use super::habits::Urge;
use super::handiwork::Handiwork;
use super::inertia::{Inert, Spring};
use super::surroundings::Surroundings;
use super::walk::Travel;
use super::{Manner, Stage, Subject, drunk};
use crate::bone::Bone;
use crate::mix::{Mix, ramp};

/// Seconds unseen after which a body is taken as it is.
const LONGEST_MEMORY: f64 = 0.3;
/// Metres further than its speed explains from which a body has been put somewhere else.
const TELEPORTED: f32 = 1.0;
/// The most that a body accelerates, in m/s²: along, up steps, into a jump and out of it, and to make room.
const PUSHING: f32 = 22.0;
const CLIMBING: f32 = 14.0;
const SPRINGING: f32 = 55.0;
const LANDING: f32 = 90.0;
const YIELDING: f32 = 8.0;
/// The same of a turn in rad/s², and of the stride in cycles.
const TURNING: f32 = 45.0;
const PACING: f32 = 12.0;
/// Seconds ahead at which a body begins to make room, so that it has done so in time.
const WARINESS: f32 = 0.1;
/// Of the way from an empty hand to a full one, each second.
const GRIP_RATE: f32 = 1.5;

/// Each part eases towards what the body does.
#[derive(Clone, Debug, Default)]
pub struct Momentum {
    /// When it was last brought up to date, by the presentation's clock and by the game's.
    clocks: Option<[f64; 2]>,
    /// Seconds since the time before; 0 if that is forgotten.
    elapsed: f32,
    /// Where the body is shown, which is where the world has it but for jolts.
    at: Inert<Vec2>,
    floor: Inert<f32>,
    yaw: Inert<f32>,
    stride: Inert<f32>,
    /// The metres that the hips had to sink of late; the second lags behind the first.
    sunk: [f32; 2],
    /// From 0 to 1, when they are jostled or on steps, and so keep their knees soft.
    wary: Spring<f32>,
    /// How far the body, each hand, each elbow and each knee have given way to solids.
    aside: Inert<Vec2>,
    hands_aside: [Inert<Vec2>; 2],
    elbows_aside: [Inert<f32>; 2],
    knees_aside: [Inert<f32>; 2],
    wrists: [Inert<Vec3>; 2],
    pub footwork: Footwork,
    pub jump: Jump,
    pub balance: Balance,
    pub acts: super::feats::Acts,
    /// How far a ladder keeps their hands from idling, from 0 to 1.
    pub absorbed: f32,
    pub climbed: Option<Box<super::feats::Climbed>>,
    /// Few have any, so it takes no room in the others.
    pub handiwork: Option<Box<Handiwork>>,
    pace: Pace,
    airborne: bool,
    /// From 0 to 1; the second starts and ends gently.
    leading_flight: f32,
    pub flight: f32,
    /// In m/s.
    pub rising: f32,
    /// Lags further behind than `flight`; on the ground, the gap between them is the landing.
    pub trailing_flight: f32,
    /// How far the hand has come up to hold something, and the back bent to a load: 0 to 1.
    pub grip: f32,
    pub load: f32,
    /// From 0, with any cigarette between the lips, to 1, with it in the hand.
    pub cigarette: f32,
    /// What the hand last held, which it still needs to sink again.
    pub gripped: Option<Held>,
    /// The height of the last seat, which they still need to get up from it.
    pub seat: f32,
    pub fade: Fade,
    pub berthing: Berthing,
    pub urge: Urge,
    feelings: Feelings,
    gaze: Gaze,
    /// How far they have come into their stance, from 0 to 1.
    pub settled: f32,
    /// When they took it, and the seconds that they have gained since by hurrying.
    hurried: Option<(Tick, f32)>,
}

impl Momentum {
    /// `scale` is their height over the model's.
    pub fn follow(&mut self, subject: &Subject, stage: &Stage, manner: &Manner, scale: f32) {
        let body = &subject.body;
        let lasting = self.catch_up(body, stage);
        // Nothing of somebody in a car lags behind it.
        let elapsed = lasting.filter(|_| subject.car_seat.is_none());
        self.ease(body, stage, elapsed);
        self.feelings.follow(subject, &Cue::new(manner, stage.seconds), lasting);
        let climbs = f32::from(subject.occupation.is_some_and(|it| it.climbing.is_some()));
        let most = elapsed.map_or(1.0, |elapsed| GRIP_RATE * elapsed);
        self.absorbed += (climbs - self.absorbed).clamp(-most, most);
        self.carry(body);
        self.pace.follow(body, self.yaw.at, elapsed);
        self.settle(body, stage);
        self.berthing.follow(body, self.at.at, elapsed);

        let cue = self.cue(manner, stage.seconds, scale);
        if subject.car_seat.is_some() {
            (self.aside, self.footwork) = Default::default();
        } else {
            self.give_way(body, stage, &cue);
        }
        let ground = self.ground(scale);
        let sight = |at: Vec3| ground.axes.mul_transpose_vec3(at - subject.eyes());
        self.gaze.follow(subject.looks_at.map(sight), &cue, lasting);
    }

    /// All but what their hands are at.
    pub fn forget_the_way(&mut self) {
        *self = Self { handiwork: self.handiwork.take(), ..Self::default() };
    }

    /// Seconds since the last frame, unless that is forgotten.
    pub fn elapsed(&self) -> Option<f32> {
        Some(self.elapsed).filter(|elapsed| *elapsed > 0.0)
    }

    pub fn cue<'a>(&self, manner: &'a Manner, seconds: f64, scale: f32) -> Cue<'a> {
        let (feeling, gaze) = (self.feelings.shown, self.gaze);
        Cue { seat: self.seat / scale, feeling, gaze, ..Cue::new(manner, seconds) }
    }

    fn ease(&mut self, body: &Body, stage: &Stage, elapsed: Option<f32>) {
        let within = |lag: f32| elapsed.map_or(1.0, |elapsed| elapsed / (elapsed + lag));
        let ease = |value: &mut f32, target: f32, lag| *value = value.mix(target, within(lag));
        self.elapsed = elapsed.unwrap_or(0.0);

        self.airborne = body.airborne;
        self.jump.follow(body, self.elapsed, within);
        self.balance.follow(body, stage, within);
        ease(&mut self.leading_flight, f32::from(body.airborne), 0.045);
        ease(&mut self.flight, self.leading_flight, 0.075);
        ease(&mut self.trailing_flight, self.flight, 0.14);
        ease(&mut self.rising, body.velocity.y, 0.08);
        let in_hand = body.held.filter(|held| matches!(held, Held::Bottle | Held::Food));
        // The hand sinks with one thing before it comes up with another.
        self.gripped = if self.grip > 0.0 { self.gripped } else { in_hand };
        let in_hand = in_hand.filter(|held| Some(*held) == self.gripped);
        let most = elapsed.map_or(1.0, |elapsed| GRIP_RATE * elapsed);
        self.grip += (f32::from(in_hand.is_some()) - self.grip).clamp(-most, most);
        ease(&mut self.load, f32::from(body.held == Some(Held::Luggage)), 0.3);
        if body.seat > 0.0 || elapsed.is_none() {
            self.seat = if body.seat > 0.0 { body.seat } else { USUAL_SEAT };
        }
    }

    /// Shows the body a little off its place: clear of solids, and weaving if they are drunk.
    fn give_way(&mut self, body: &Body, stage: &Stage, cue: &Cue) {
        let share = |pose: Pose| {
            let takes = |stance: Stance| f32::from(stance.pose == pose);
            takes(body.former_stance).mix(takes(body.stance), self.settled)
        };
        let around = Surroundings::of(body, stage.space);
        let weave = drunk::weave(cue) * ramp(0.3, 1.0, self.pace.lasting_speed());
        let strays = weave != 0.0 && around.is_on_open_ground();
        let stray = -model::direction(self.yaw.at).perp() * if strays { weave } else { 0.0 };
        let seated = share(Pose::Sit).max(self.berthing.claim);
        let ahead = WARINESS * self.pace.velocity();
        let room = around.room_for_body(stray + ahead, seated, share(Pose::SitOnGround)) - ahead;
        self.aside.follow(room, self.elapsed, YIELDING);
    }

    /// The seconds since the last frame, unless that is forgotten now. The game's clock counts in
    /// fast-forward, and the presentation's in a pause.
    fn catch_up(&mut self, body: &Body, stage: &Stage) -> Option<f32> {
        let now = [stage.seconds, stage.game_seconds()];
        let gap = self.clocks.map(|before| (now[0] - before[0]).max(now[1] - before[1]));
        let elapsed = gap.filter(|gap| (0.0..LONGEST_MEMORY).contains(gap)).map(|gap| gap as f32);
        let moved = self.at.at.distance(body.at());
        let elapsed = elapsed.filter(|elapsed| moved < TELEPORTED + body.speed() * elapsed);
        if elapsed.is_none() && self.clocks.is_some() {
            *self = Self::default();
        }
        self.clocks = Some(now);
        elapsed
    }

    /// The world sends people off at once, so whoever was down scrambles up on their way.
    fn settle(&mut self, body: &Body, stage: &Stage) {
        /// How many times faster than at leisure.
        const SCRAMBLE: f32 = 3.0;
        let is_down = |it: Stance| matches!(it.pose, Pose::Sit | Pose::SitOnGround | Pose::Crouch);
        let rises = is_down(body.former_stance) && !is_down(body.stance);
        let rate = f32::from(rises) * (SCRAMBLE - 1.0) * ramp(0.05, 0.6, self.pace.speed());
        let gained = match self.hurried {
            Some((since, gained)) if since == body.stance_since => gained + rate * self.elapsed,
            _ => rate * stage.in_stance(body),
        };
        self.hurried = Some((body.stance_since, gained));
        self.settled = stage.settled_early(body, gained);
    }

    /// Takes the jolts out of where the body is and which way it faces.
    fn carry(&mut self, body: &Body) {
        let elapsed = self.elapsed;
        self.at.follow(body.at(), elapsed, PUSHING);
        let leaps = body.airborne || self.trailing_flight > 0.05;
        let leaping = if body.airborne && body.velocity.y > 0.0 { SPRINGING } else { LANDING };
        self.floor.follow(body.feet.y, elapsed, if leaps { leaping } else { CLIMBING });
        self.yaw.unwind(body.yaw, TAU);
        self.yaw.follow(body.yaw, elapsed, TURNING);
        self.stride.unwind(body.stride, 1.0);
        self.stride.follow(body.stride, elapsed, PACING);
    }

    /// The frame that postures are written in.
    pub fn ground(&self, scale: f32) -> Bone {
        let origin = (self.at.at + self.aside.at).extend(self.floor.at).xzy();
        Bone { origin, axes: Mat3::from_rotation_y(self.yaw.at), scale }
    }

    pub fn travel(&self, ground: &Bone) -> Travel {
        self.pace.travel(self.stride.at.rem_euclid(1.0), ground)
    }
}
