//! A body in the world, any way up, in terms that blend: what moves are laid over.

use glam::{Quat, Vec3, Vec3Swizzles, vec3};

use super::key::turn;
use super::script::{FootTracks, Script};
use super::track::Pace;
use crate::bone::Bone;
use crate::mix::{Mix, arch, mix_numbers, ramp};
use crate::motion::Figure;
use crate::posture::{ANKLE_HEIGHT, Arm, BALL, HEEL, LEFT, Posture, RIGHT, SIDES};

/// From the ankle, in the foot's frame.
pub const TO_BALL: Vec3 = vec3(0.0, -ANKLE_HEIGHT, BALL);
pub const TO_HEEL: Vec3 = vec3(0.0, -ANKLE_HEIGHT, -HEEL);
/// A sole that is no more metres above its floor than this is set down.
const DOWN: f32 = 0.004;
/// The radians by which a knee swings outwards where a script does not say.
const USUAL_SPLAY: f32 = 0.15;
/// The curl of a full hand, and the metres by which it stays above what it would lean on.
const FIST: f32 = 0.68;
const SPARING: f32 = 0.13;

#[derive(Clone, Copy)]
pub struct Shape {
    pub hips: Vec3,
    /// Pelvis, chest and head.
    pub trunk: [Quat; 3],
    /// Only its shoulders, free arms, face and hair count.
    pub posture: Posture,
    pub holds: [Hold; 2],
    /// How far the right hand is full, from 0 to 1.
    pub grip: f32,
    pub feet: [Foot; 2],
    /// How far moves have it, from 0 to 1. At 0 it is the figure that it was taken from.
    pub moved: f32,
}

/// What draws a hand away from where its arm would have it.
#[derive(Clone, Copy, Default)]
pub struct Hold {
    pub wrist: Vec3,
    pub turn: Quat,
    /// From 0 to 1, like the one below.
    pub share: f32,
    /// A full hand hovers over its hold, and is not turned flat to it.
    pub spared: f32,
}

#[derive(Clone, Copy)]
pub struct Foot {
    pub ball: Vec3,
    pub turn: Quat,
    /// Radians by which the knee is swung outwards.
    pub splay: f32,
    /// From 0, when it goes where the hips take it, to 1, when they keep within its reach.
    pub bears: f32,
    /// Metres from the hip to the ankle, in the figure that the shape was taken from.
    pub span: f32,
    /// On a floor, where a move has set it down.
    pub stands: bool,
    /// Like [`Shape::moved`].
    pub moved: f32,
}

/// The way in which a knee points by itself, and the way to the left of that.
pub fn knee_axes(aim: Vec3, across: Vec3) -> [Vec3; 2] {
    let forwards = aim.cross(across).normalize_or(Vec3::Y);
    [forwards, forwards.cross(aim)]
}

/// The radians to the left by which the knee of a leg along `aim` must swing to point some way.
fn splay_towards(way: Vec3, aim: Vec3, across: Vec3) -> f32 {
    let [forwards, left] = knee_axes(aim, across);
    way.dot(left).atan2(way.dot(forwards))
}

/// How high a foot or a hand is lifted when it has gone a `share` of a way of some metres. It is
/// off the ground before it has gone a centimetre.
fn lift(metres: f32, share: f32) -> f32 {
    metres * (0.085 / (metres + 0.25) + 0.045) * arch(share.clamp(0.0, 1.0)).powi(2)
}

impl Shape {
    /// `ground` is the frame of the figure's posture.
    pub fn of(figure: &Figure, ground: &Bone, grip: f32) -> Self {
        let (bones, posture, facing) =
            (&figure.bones, figure.posture, Quat::from_mat3(&ground.axes));
        let foot = |side: usize| {
            let leg = &bones.legs[side];
            let (aim, bend) = (leg.tip.origin - leg.root, leg.joint() - leg.root);
            let splay = splay_towards(bend, aim.normalize(), bones.pelvis.axes.x_axis);
            let (ball, turn) = (leg.tip.point(TO_BALL), Quat::from_mat3(&leg.tip.axes));
            let bears = ramp(0.4, 0.0, ball.y - ground.origin.y);
            Foot {
                ball,
                turn,
                splay: SIDES[side] * splay,
                bears,
                span: aim.length(),
                stands: false,
                moved: 0.0,
            }
        };
        Self {
            hips: bones.legs[LEFT].root.midpoint(bones.legs[RIGHT].root),
            trunk: [posture.pelvis, posture.chest, posture.head].map(|it| facing * turn(it)),
            posture,
            holds: Default::default(),
            grip,
            feet: [foot(LEFT), foot(RIGHT)],
            moved: 0.0,
        }
    }

    /// Lays a move over it, so many seconds after its start.
    pub fn follow(&mut self, script: &Script, seconds: f32) {
        let [weight, lingering] = script.weights(seconds);
        self.moved = self.moved.mix(1.0, weight);
        if let Some(hips) = script.hips.point(seconds) {
            self.hips = self.hips.lerp(script.world(hips), weight);
        }
        for (part, track) in self.trunk.iter_mut().zip(&script.trunk) {
            *part = track.turn(seconds).map_or(*part, |it| part.lerp(script.facing * it, weight));
        }
        let Posture { shrug, face, .. } = &mut self.posture;
        *shrug = shrug.mix(script.shrug.number(seconds).unwrap_or(0.0), weight);
        *face = script.face.at(seconds).map_or(*face, |it| face.mix(bytemuck::cast(it), lingering));
        for side in [LEFT, RIGHT] {
            self.follow_hand(script, side, seconds);
            self.follow_foot(script, side, seconds);
        }
    }

    fn follow_hand(&mut self, script: &Script, side: usize, seconds: f32) {
        let (tracks, [_, weight]) = (&script.hands[side], script.weights(seconds));
        let Some([flare, twist, flex, curl]) = tracks.style.at(seconds) else { return };
        let (arm, hold) = (&mut self.posture.arms[side], &mut self.holds[side]);
        let wrist = tracks.free.point(seconds).unwrap_or(arm.wrist);
        // A full hand is not leant on, unless the move has no other to lean on.
        let is_spared = side == RIGHT && script.hands[LEFT].held.span().is_some();
        let spared = f32::from(is_spared) * self.grip;
        let keyed = Arm { wrist, flare, twist, flex, curl: curl.mix(FIST, spared) };
        // A runner's arms are low and fast, so they have neither need nor time to go round.
        *arm = if script.is_rushed(seconds) {
            mix_numbers(*arm, keyed, weight)
        } else {
            arm.mix(keyed, weight)
        };

        let gained = weight * tracks.hold.number(seconds).unwrap_or(0.0);
        hold.share = hold.share * (1.0 - weight) + gained;
        let held = tracks.held.point(seconds).zip(tracks.turn.turn(seconds));
        let Some((mut wrist, turn)) = held.filter(|_| gained > 0.0) else { return };
        if let Some((keys, share)) = tracks.held.segment(seconds) {
            let [from, to] = keys.map(|(seconds, _)| tracks.held.point(seconds).unwrap_or(wrist));
            wrist.y += lift(from.distance(to), share);
        }
        wrist.y += SPARING * spared;
        hold.spared = spared;
        hold.wrist = hold.wrist.lerp(script.world(wrist), gained / hold.share);
        hold.turn = hold.turn.lerp(script.facing * turn, gained / hold.share);
    }

    fn follow_foot(&mut self, script: &Script, side: usize, seconds: f32) {
        let Some(steps) = script.steps(side) else { return };
        let Some(keyed) = keyed_foot(script, &script.feet[side], seconds) else { return };
        let [entered, left] = steps.map(|[from, to]| (seconds - from) / (to - from));
        let weight = (script.step_easing)(entered) * (1.0 - (script.step_easing)(left));
        let foot = &mut self.feet[side];
        let toes = |foot: &Foot| foot.turn * (TO_BALL - TO_HEEL);
        let way = Vec3::from((keyed.ball.xz() - foot.ball.xz(), toes(foot).distance(toes(&keyed))));
        let way = way.length().hypot(script.shortest_step);
        // One that the gait has up already needs little more, which would only fold the knee shut.
        let needed = if script.is_at_pace() { 0.25.mix(1.0, foot.bears.powi(2)) } else { 1.0 };
        let lifted = needed * script.stepping_high * (lift(way, entered) + lift(way, left));
        *foot = Foot {
            ball: foot.ball.lerp(keyed.ball, weight) + Vec3::Y * lifted,
            turn: foot.turn.lerp(keyed.turn, weight),
            splay: foot.splay.mix(keyed.splay, weight),
            bears: foot.bears.mix(keyed.bears, weight) * (1.0 - arch(weight)),
            stands: if weight > 0.0 { weight >= 1.0 && keyed.stands } else { foot.stands },
            moved: foot.moved.mix(1.0, weight),
            ..*foot
        };
    }
}

/// Where its keys have a foot, and the steps between them.
fn keyed_foot(script: &Script, tracks: &FootTracks, seconds: f32) -> Option<Foot> {
    let (mut ball, turn) = (tracks.ball.point(seconds)?, tracks.turn.turn(seconds)?);
    let nearest = tracks.ball.latest(seconds.max(tracks.ball.span()?[0]))?;
    let mut bears = f32::from(nearest.1 == Pace::Still);
    if let Some((keys, share)) = tracks.ball.segment(seconds) {
        let [from, to] = keys.map(|(_, pace)| f32::from(pace == Pace::Still));
        let way = slippage(tracks, keys.map(|(seconds, _)| seconds))?;
        ball.y += script.stepping_high * from.max(to) * lift(way, share);
        let stepping = ramp(0.01, 0.05, way) * arch(share).powi(2);
        bears = from.mix(to, ramp(0.0, 1.0, share)) * (1.0 - stepping);
    }
    let splay = tracks.splay.number(seconds).unwrap_or(USUAL_SPLAY);
    let lowest = [ball, ball + turn * (TO_HEEL - TO_BALL)].map(|it| it.y - script.floor(it));
    let stands = bears >= 1.0 && lowest[0].min(lowest[1]) < DOWN;
    let (ball, turn) = (script.world(ball), script.facing * turn);
    Some(Foot { ball, turn, splay, bears, span: 0.0, stands, moved: 1.0 })
}

/// The metres that a sole would scrape along between two keys, if it were not lifted.
fn slippage(tracks: &FootTracks, keys: [f32; 2]) -> Option<f32> {
    /// The end of a sole that is so many metres above the other does not scrape.
    const RAISED: f32 = 0.03;
    let sole = |seconds: f32| {
        let ball = tracks.ball.point(seconds)?;
        Some([ball, ball + tracks.turn.turn(seconds)? * (TO_HEEL - TO_BALL)])
    };
    let (from, to) = (sole(keys[0])?, sole(keys[1])?);
    let ways = [0, 1].map(|end| from[end].xz().distance(to[end].xz()));
    let scrapes = |end: &usize| [from, to].iter().all(|it| it[*end].y < it[1 - end].y + RAISED);
    Some((0..2).filter(scrapes).fold(ways[0].min(ways[1]), |most, end| most.max(ways[end])))
}
