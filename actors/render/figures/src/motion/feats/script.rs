//! A move, as keys in a frame that is anchored in the world.
//!
//! The frame has +z ahead, +y up and +x to the left. Its lengths are the model's metres, so they
//! grow with the body; [`Script::local`] turns a real place into them. Each part of the body has
//! keys of its own, and one that has none goes on with what it would be doing anyway.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use space::Space;

use super::key::Key;
use super::track::Track;
use crate::look::Build;
use crate::mix::ramp;
use crate::motion::Manner;
use crate::posture::{LEFT, RIGHT};

/// Seconds of the step by which a foot comes into a move, and of the one by which it leaves it.
const STEP: f32 = 0.3;
/// Seconds for which a body counts as plunging towards an impact: more than any frame lasts.
const PLUNGE: f32 = 0.05;

/// Who makes a move, and where.
#[derive(Clone, Copy)]
pub struct Performer<'a> {
    pub space: &'a Space,
    pub build: &'a Build,
    pub manner: &'a Manner,
    /// Left and right change places, so that [`LEFT`] is the foot that was behind at the start.
    pub mirrored: bool,
}

#[derive(Clone, Default)]
pub(super) struct HandTracks {
    /// The wrist in the chest's frame.
    pub free: Track<3>,
    /// Flare, twist, flex and curl, as in an [`Arm`](crate::posture::Arm).
    pub style: Track<4>,
    /// The wrist and the hand in the script's frame, and how far they count, from 0 to 1.
    pub held: Track<3>,
    pub turn: Track<4>,
    pub hold: Track<1>,
}

#[derive(Clone, Default)]
pub(super) struct FootTracks {
    pub ball: Track<3>,
    pub turn: Track<4>,
    pub splay: Track<1>,
    /// From when to when it steps into the move, and out of it, if the script says so.
    pub enters: Option<[f32; 2]>,
    pub leaves: Option<[f32; 2]>,
}

/// Its tracks lie the right way round, whether or not the keys were mirrored.
#[derive(Clone)]
pub struct Script<'a> {
    pub who: Performer<'a>,
    origin: Vec3,
    pub(super) facing: Quat,
    pub(super) hips: Track<3>,
    /// Pelvis, chest and head.
    pub(super) trunk: [Track<4>; 3],
    pub(super) shrug: Track<1>,
    pub(super) face: Track<8>,
    pub(super) hands: [HandTracks; 2],
    pub(super) feet: [FootTracks; 2],
    /// The share of its usual lift that a step gets: a runner's feet are up already.
    pub stepping_high: f32,
    /// The metres that such a step counts as, even if the foot is in its place already.
    pub shortest_step: f32,
    /// How far such a step has got at a share of its time.
    pub step_easing: fn(f32) -> f32,
    taken_over: f32,
    handed_back: [f32; 2],
    /// The same of the arms and the face, if they take longer.
    lingered: Option<[f32; 2]>,
    /// Seconds of the steps into the move and out of it.
    step_seconds: [f32; 2],

    impacts: Vec<f32>,
}

impl<'a> Script<'a> {
    pub fn new(who: Performer<'a>, origin: Vec3, ahead: Vec2) -> Self {
        Self {
            who,
            origin,
            facing: Quat::from_rotation_y(model::yaw(ahead)),
            hips: Track::default(),
            trunk: Default::default(),
            shrug: Track::default(),
            face: Track::default(),
            hands: Default::default(),
            feet: Default::default(),
            stepping_high: 1.0,
            shortest_step: 0.0,
            step_easing: |share| ramp(0.0, 1.0, share),
            taken_over: STEP,
            handed_back: [STEP, 2.0 * STEP],
            lingered: None,
            step_seconds: [STEP; 2],

            impacts: Vec::new(),
        }
    }

    /// The key for so many seconds after the start.
    pub fn at(&mut self, seconds: f32) -> Key<'_, 'a> {
        Key::new(self, seconds)
    }

    /// Trunk and arms pass into the move within `seconds`. The hips come to their first key at
    /// `speed`, in real m/s ahead. Each foot steps to its own first key.
    pub fn take_over(&mut self, seconds: f32, speed: f32) {
        self.taken_over = seconds;
        self.go_on(0, speed);
    }

    /// The reverse, between two times, which may lie a little after the feat's end.
    pub fn hand_back(&mut self, from: f32, to: f32, speed: f32) {
        self.handed_back = [from, to];
        self.go_on(1, speed);
    }

    /// The arms and the face are handed back between these times instead.
    pub fn linger(&mut self, from: f32, to: f32) {
        self.lingered = Some([from, to]);
    }

    /// The seconds that a foot takes to step into the move, and out of it.
    pub fn step_for(&mut self, seconds: [f32; 2]) {
        self.step_seconds = seconds;
    }

    /// Between two times a foot passes from where walking has it to its keys.
    pub fn take_foot(&mut self, side: usize, from: f32, to: f32) {
        self.feet[self.real(side)].enters = Some([from, to]);
    }

    /// Between two times a foot steps from its keys to where walking or standing has it. Without
    /// this it does so from its last key on, or once the move is being handed back.
    pub fn let_go(&mut self, side: usize, from: f32, to: f32) {
        self.feet[self.real(side)].leaves = Some([from, to]);
    }

    /// A landing, a fall or a blow.
    pub fn impact(&mut self, seconds: f32) {
        self.impacts.push(seconds);
    }

    /// A place in the world, as keys are written.
    pub fn local(&self, world: Vec3) -> Vec3 {
        self.mirror(self.facing.inverse() * (world - self.origin)) / self.who.build.scale
    }

    fn go_on(&mut self, end: usize, speed: f32) {
        let velocity = [0.0, 0.0, speed / self.who.build.scale];
        self.hips.open_ends[end] = velocity;
        self.feet.iter_mut().for_each(|foot| foot.ball.open_ends[end] = velocity);
    }

    pub(super) fn real(&self, side: usize) -> usize {
        side ^ usize::from(self.who.mirrored)
    }

    pub(super) fn mirror(&self, point: Vec3) -> Vec3 {
        if self.who.mirrored { point.with_x(-point.x) } else { point }
    }

    /// A point of a track.
    pub(super) fn world(&self, point: Vec3) -> Vec3 {
        self.origin + self.facing * point * self.who.build.scale
    }

    /// The height of what would bear a limb that is set down at a point of a track.
    pub(super) fn floor(&self, point: Vec3) -> f32 {
        const SOUGHT: f32 = 0.25;
        let (space, world) = (self.who.space, self.world(point));
        let under = space.solids.near(world.xz()).filter(|solid| {
            let bears = matches!(solid.role, space::Role::Floor | space::Role::Thing);
            (bears || solid.pitch.is_some())
                && solid.top_at(world.xz()) < world.y + SOUGHT
                && solid.distance(world.xz()) <= 0.0
        });
        let height =
            under.fold(space.ground.height(world.xz()), |most, it| most.max(it.top_at(world.xz())));
        (height - self.origin.y) / self.who.build.scale
    }

    /// How far the move has the trunk, and the arms and the face, from 0 to 1.
    pub(super) fn weights(&self, seconds: f32) -> [f32; 2] {
        [self.handed_back, self.lingered.unwrap_or(self.handed_back)]
            .map(|[from, to]| ramp(0.0, self.taken_over, seconds) * (1.0 - ramp(from, to, seconds)))
    }

    /// From when to when a foot steps into the move, and out of it.
    pub(super) fn steps(&self, side: usize) -> Option<[[f32; 2]; 2]> {
        let [first, last] = self.feet[side].ball.span()?;
        let other = self.feet[1 - side].ball.span().map_or(0.0, |[_, last]| last);
        let [entering, leaving] = self.step_seconds;
        // The foot that has stood for longer goes first.
        let waits = last > other || (last == other && side == RIGHT);
        let from = last.max(self.handed_back[0] + if waits { 0.7 * leaving } else { 0.0 });
        let leaves = self.feet[side].leaves.unwrap_or([from, from + leaving]);
        let enters = self.feet[side].enters;
        Some([enters.unwrap_or([(first - entering).max(0.0), first.max(0.1)]), leaves])
    }

    /// The times between which nothing shows of what the body would be doing anyway.
    pub(super) fn covers(&self) -> Option<[f32; 2]> {
        let steps = [self.steps(LEFT)?, self.steps(RIGHT)?];
        let has_arms = self.hands.iter().all(|hand| hand.free.span().is_some());
        self.hips.span().filter(|_| has_arms && self.trunk.iter().all(|it| it.span().is_some()))?;
        let whole = [self.taken_over, self.handed_back[0]];
        Some(steps.iter().fold(whole, |[from, to], it| [from.max(it[0][1]), to.min(it[1][0])]))
    }

    /// When the last of the body has been handed back.
    pub(super) fn end(&self) -> f32 {
        let steps = [LEFT, RIGHT].into_iter().filter_map(|side| self.steps(side));
        let last = self.lingered.map_or(0.0, |[_, to]| to).max(self.handed_back[1]);
        steps.fold(last, |end, [_, leaves]| end.max(leaves[1]))
    }

    /// Whether it is taking over from a run.
    pub(super) fn is_rushed(&self, seconds: f32) -> bool {
        /// In the model's m/s.
        const RUNNING: f32 = 2.0;
        seconds < self.taken_over && self.hips.open_ends[0][2] > RUNNING
    }

    /// Whether the body comes into it or leaves it at a walk or more.
    pub(super) fn is_at_pace(&self) -> bool {
        self.hips.open_ends.iter().any(|velocity| velocity[2] > 1.0)
    }

    pub(super) fn is_plunging(&self, seconds: f32) -> bool {
        self.impacts.iter().any(|impact| (impact - PLUNGE..*impact).contains(&seconds))
    }
}
