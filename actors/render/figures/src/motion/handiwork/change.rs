//! The change from one act to the next, at whatever instant it comes: the body coasts on from
//! where it was shown, and passes from there into the new one.

use content::{Id, Movement, Task};
use glam::Vec3;
use model::{Hand, ItemId, Part, Placement, Stage, Tick, Touch};

use super::Act;
use super::grasp::Grasp;
use super::occupation::Occupation;
use super::stoop::Stoop;
use crate::mix::{Mix, gently};
use crate::motion::inertia::Spring;

/// The seconds that a change takes, and the more for each metre by which the hips are down.
const LEISURE: (f32, f32) = (0.5, 0.5);
/// Those of one that only has to hide a seam.
const SEAM: f32 = 0.15;
/// Those in which the body and the hands come to hold on to something, which may move at once.
const SEIZING: [f32; 2] = [0.4, 0.3];
/// The seconds for which a movement that is broken off would go on at its speed.
const COASTING: f32 = 0.07;
/// In rad/s, of the spring on which the point follows somebody's aim.
const AIMING: f32 = 22.0;
/// The seconds by which the hands lag behind what is opened in them, tick by tick.
const OPENING: f32 = 0.08;
/// The same, twice over, of a ladder that is put up.
const RAISING: f32 = 0.025;
/// In rad/s, of the spring on which a hand slides along it meanwhile.
const SLIDING: f32 = 25.0;

/// While it stays the same, an act goes on without a leap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Theme {
    loads: [Option<ItemId>; 2],
    holding: Option<(ItemId, Part)>,
    touching: Option<(Touch, Tick)>,
    job: Option<(Id<Task>, Hand, Stage, Option<Tick>)>,
}

#[derive(Clone, Debug, Default)]
pub struct Change {
    theme: Theme,
    point: Spring<Vec3>,
    /// Where the grip of what is in each hand is carried, and how it is turned.
    carried: [Placement; 2],
    /// Where what they steady is; the second lags behind the first.
    steadied: [Placement; 2],
    /// Where on it that grip is, where the other hand helps, and how far it does so.
    slid: [(Spring<Vec3>, Spring<Vec3>, Spring<f32>); 2],
    /// The last frame but one and the last, with the hands counted from the shoulders; the seconds between.
    shown: [Act; 2],
    lapse: f32,
    /// The same as they were when it began.
    former: ([Act; 2], f32),
    /// The seconds since then, and those that the body and the hands take.
    seconds: f32,
    takes: [f32; 2],
    /// How far the hands had come in the last frame.
    come: f32,
}

impl Change {
    /// Begins a frame, and smooths what the world moves only once in a tick.
    pub fn follow(&mut self, occupation: &mut Occupation, elapsed: Option<f32>) {
        let began = self.theme.job.and_then(|(.., began)| began);
        let theme = Theme {
            loads: occupation.loads.map(|load| load.map(|it| it.id)),
            holding: occupation.holding.map(|it| (it.id, it.part)),
            touching: occupation.touching.map(|it| (it.contact.touch, it.contact.since)),
            job: occupation.job.map(|job| {
                let strikes = job.time.stage == Stage::FollowingThrough;
                let stage = if strikes { Stage::Reaching } else { job.time.stage };
                (job.task, job.hand, stage, job.began.or(began))
            }),
        };
        let is_same_job = theme.job == self.theme.job;
        self.smooth(occupation, elapsed);
        if theme != self.theme {
            (self.former, self.seconds, self.come) = ((self.shown, self.lapse), 0.0, 0.0);
            self.takes = elapsed.map_or([0.0; 2], |_| self.durations(occupation, is_same_job));
            self.theme = theme;
        }
        if let Some(job) = &mut occupation.job {
            job.point = self.point.follow(job.point, elapsed.filter(|_| is_same_job), AIMING, 1.0);
        }
        if let Some(elapsed) = elapsed.filter(|elapsed| *elapsed > 0.0) {
            (self.shown[0], self.lapse) = (self.shown[1], elapsed);
            self.seconds += elapsed;
        }
    }

    fn smooth(&mut self, occupation: &mut Occupation, elapsed: Option<f32>) {
        for (side, load) in occupation.loads.iter_mut().enumerate() {
            let Some(load) = load else { continue };
            let elapsed = elapsed.filter(|_| self.theme.loads[side] == Some(load.id));
            let within = elapsed.map_or(1.0, |elapsed| elapsed / (elapsed + OPENING));
            let carried = Placement { at: load.gripped, turn: load.turn };
            self.carried[side] = self.carried[side].lerp(carried, within);
            (load.gripped, load.turn) = (self.carried[side].at, self.carried[side].turn);
            let (grip, helping, help) = &mut self.slid[side];
            load.grip = grip.follow(load.grip, elapsed, SLIDING, 1.0);
            load.helping = helping.follow(load.helping, elapsed, SLIDING, 1.0);
            load.help = help.follow(load.help, elapsed, SLIDING / 2.0, 1.0).clamp(0.0, 1.0);
        }
        if let Some(holding) = occupation.holding.as_mut().filter(|it| it.part == Part::Steadies) {
            let elapsed =
                elapsed.filter(|_| self.theme.holding == Some((holding.id, holding.part)));
            let within = elapsed.map_or(1.0, |elapsed| elapsed / (elapsed + RAISING));
            for steadied in &mut self.steadied {
                *steadied = steadied.lerp(holding.placement, within);
                holding.placement = *steadied;
            }
        }
    }

    /// However it begins, a movement that meets its point at an instant is all itself by then.
    fn durations(&self, occupation: &Occupation, is_same_job: bool) -> [f32; 2] {
        use Movement::{Fiddle, Pee, Pocket, Pour, Reach, Spray, Spread, Throw, Unseen, Wash};
        let stoop = self.shown[1].stoop;
        let leisure = LEISURE.0 + LEISURE.1 * stoop.hips.y.abs();
        let moves = |stage| matches!(stage, Stage::Reaching | Stage::FollowingThrough);
        let Some(job) = occupation.job.filter(|job| moves(job.time.stage)) else {
            let seizes = occupation.holding.is_some_and(|it| it.part != Part::Steadies)
                && self.theme.holding.is_none();
            return if seizes { SEIZING } else { [leisure; 2] };
        };
        let starts_at_rest = matches!(job.movement, Reach | Pocket);
        if is_same_job {
            // An arm that has thrown goes on as it was.
            [SEAM, if job.movement == Throw { SEAM } else { 0.4 }]
        } else if matches!(job.movement, Fiddle | Spread | Wash | Pee | Pour | Spray | Unseen) {
            [1.2 * leisure; 2]
        } else if starts_at_rest && stoop.calm < 0.1 && self.is_settled_for(job.time.seconds) {
            [SEAM; 2]
        } else {
            let left = job.time.impact - job.time.seconds;
            // A tool is in both hands before it is swung.
            let hands = if job.movement.takes_both_hands() { 0.6 * left } else { left };
            [left, hands].map(|seconds| seconds.clamp(SEAM, 1.3 * leisure))
        }
    }

    /// Whether the hands were all but at rest when a job began so many seconds ago.
    fn is_settled_for(&self, seconds: f32) -> bool {
        let [before, last] = self.shown.map(|act| act.hands.map(|it| it.at * it.share));
        let moved = before[0].distance(last[0]).max(before[1].distance(last[1]));
        seconds < SEAM && moved <= 0.5 * self.lapse
    }

    pub fn is_over(&self) -> bool {
        self.theme == Theme::default() && self.seconds >= self.takes[0].max(self.takes[1])
    }

    pub fn busy(&self) -> [f32; 2] {
        self.shown[1].hands.map(|grasp| grasp.share)
    }

    pub fn stoop(&mut self, wished: Stoop) -> Stoop {
        let [before, last] = self.former.0.map(|act| act.stoop);
        let coasted = before.mix(last, self.onwards());
        self.shown[1].stoop = coasted.mix(wished, self.share(self.takes[0]));
        self.shown[1].stoop
    }

    pub fn hands(&mut self, wished: [Grasp; 2]) -> [Grasp; 2] {
        let (share, onwards) = (self.share(self.takes[1]), self.onwards());
        let step = if self.come < 1.0 { (share - self.come) / (1.0 - self.come) } else { 1.0 };
        self.shown[1].hands = [0, 1].map(|side| {
            let [before, last] = self.former.0.map(|act| act.hands[side]);
            let coasted = Grasp {
                at: last.at + (last.at - before.at) * (onwards - 1.0) * before.share,
                share: before.share.mix(last.share, onwards).clamp(0.0, 1.0),
                ..last
            };
            // Step by step, a turn cannot change its mind about the shortest way.
            let turn = self.shown[1].hands[side].mix(wished[side], step).turn;
            Grasp { turn, ..coasted.mix(wished[side], share) }
        });
        self.come = share;
        self.shown[1].hands
    }

    fn share(&self, takes: f32) -> f32 {
        if self.seconds < takes { gently(self.seconds / takes) } else { 1.0 }
    }

    /// How far the former act has coasted, where its last two frames are 0 and 1.
    fn onwards(&self) -> f32 {
        let coasted = COASTING * (1.0 - (-self.seconds / COASTING).exp());
        1.0 + if self.former.1 > 0.0 { coasted / self.former.1 } else { 0.0 }
    }
}
