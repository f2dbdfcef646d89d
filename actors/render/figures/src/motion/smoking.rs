//! A cigarette in the left hand, raised for a drag now and then. It is between the lips whenever that
//! hand is wanted for something else.

use content::{Pose, Smoking as Step, Verb};
use glam::{Vec2, Vec3, vec3};
use model::{Body, Cigarette, Moment, PersonId, Smoke, Stage, TICK_SECONDS};

use super::cue::Cue;
use super::touch::{Touch, bringing};
use super::{Figure, Momentum, Subject};
use crate::mix::{Mix, mix_numbers, ramp};
use crate::posture::{Arm, LEFT, Posture, RIGHT};

const HOLDING: Arm = Arm::to(0.16, 0.24, 0.21, 12.0).hand(-20.0, 2.0, 0.36);
/// The mouth end of it in the hand's frame, and the lips in the head's.
const FINGERS: Vec3 = vec3(0.042, -0.14, -0.012);
const LIPS: [f32; 3] = [0.0, -0.066, 0.102];
/// The seconds from one drag to the next, and from lifting the hand to having it down again.
const EVERY: f32 = 10.0;
const DRAG: f32 = 3.0;
/// Of the way between lips and hand, each second: at leisure, and when the hand is wanted.
const SHIFTING: (f32, f32) = (0.7, 2.2);
/// A guest who smokes has one in so many seconds.
const GUESTS_EVERY: f64 = 260.0;

#[derive(Clone, Copy, Debug)]
pub struct Smoking {
    who: PersonId,
    has_filter: bool,
    /// The seconds for which it has burnt.
    lit: Option<f32>,
    is_being_rolled: bool,
    has_flame: bool,
}

impl Smoking {
    pub fn of(moment: &Moment, who: PersonId, body: &Body) -> Option<Self> {
        let (snapshot, things) = (&moment.snapshot, &moment.snapshot.world.things);
        let plain =
            Self { who, has_filter: true, lit: None, is_being_rolled: false, has_flame: false };
        if body.role.ticket().is_some() {
            let lit = ((moment.game_seconds() + 37.7 * f64::from(who.0)) % GUESTS_EVERY) as f32;
            let may = lit < Smoke::SECONDS
                && snapshot.people.allowed.smoking
                && body.stance.pose != Pose::Lie;
            let smokes = may && body.persona.whole_traits(&snapshot.content).smoker > 0.0;
            return smokes.then_some(Self { lit: Some(lit), ..plain });
        }
        let since = |tick| {
            (snapshot.clock.tick.seconds_since(tick) + (moment.share - 1.0) * TICK_SECONDS).max(0.0)
        };
        let work = things.works.get(&who).filter(|work| work.stage != Stage::SteppingUp);
        let share_of = |step| {
            let work = work.filter(|it| {
                snapshot
                    .content
                    .tasks
                    .get(it.deed.task)
                    .is_some_and(|it| it.verb == Verb::Smoke(step))
            })?;
            Some(since(work.since) / work.seconds)
        };
        let Some(smoke) = things.smokes.get(&who) else {
            return share_of(Step::Roll).filter(|it| *it > 0.1).map(|_| Self {
                is_being_rolled: true,
                has_filter: false,
                ..plain
            });
        };
        let has_flame = share_of(Step::Light).is_some_and(|it| (0.35..0.8).contains(&it));
        Some(Self {
            has_filter: smoke.has_filter,
            lit: smoke.is_lit.then(|| since(smoke.since)),
            has_flame,
            ..plain
        })
    }

    /// The seconds since the hand last set off for the lips, until there is nothing left to draw on.
    fn since_drag(self) -> Option<f32> {
        self.lit
            .filter(|it| *it < Smoke::SECONDS)
            .map(|it| (it + 0.4 * DRAG) % (EVERY + (self.who.0 % 5) as f32 * 0.7))
    }

    /// Where the posed figure has it.
    pub fn on(self, Figure { bones, .. }: &Figure, momentum: &Momentum) -> Cigarette {
        let (head, arm) = (&bones.head, &bones.arms[LEFT]);
        let (lips, facing) = (head.point(LIPS.into()), head.axes.z_axis);
        let fingers = |side: usize| {
            bones.arms[side].tip.point(FINGERS * vec3(bones.arms[side].side, 1.0, 1.0))
        };
        let dangling = (head.axes * vec3(0.3, -0.3, 1.0)).normalize();
        let (held, since) = (ramp(0.45, 0.55, momentum.cigarette), self.since_drag());
        let (end, along) = if self.is_being_rolled {
            let along = (fingers(LEFT) - fingers(RIGHT)).normalize_or(Vec3::X);
            (fingers(LEFT).midpoint(fingers(RIGHT)) - 0.04 * along, along)
        } else {
            let outwards = arm.tip.axes.x_axis * -arm.side;
            (
                head.at(0.012, LIPS[1], LIPS[2]).lerp(fingers(LEFT), held),
                dangling.lerp(outwards, held).normalize_or(facing),
            )
        };
        Cigarette {
            seed: self.who.0,
            end,
            along,
            has_filter: self.has_filter,
            burnt: self.lit.map_or(0.0, |it| (it / Smoke::SECONDS).min(1.0)),
            glow: since.map(|it| ramp(0.8, 1.3, it) - ramp(DRAG - 0.9, DRAG + 0.5, it)),
            has_flame: self.has_flame,
            lips,
            facing,
            exhaled: since.map(|it| it - DRAG + 0.3).filter(|it| *it > 0.0),
        }
    }
}

/// Half-way between lips and hand, the hand is at the lips.
pub fn lay_over(posture: &mut Posture, subject: &Subject, cue: &Cue, momentum: &mut Momentum) {
    if subject.smoking.is_none() && momentum.cigarette == 0.0 {
        return;
    }
    let is_wanted = subject.occupation.is_some_and(|it| it.takes(LEFT)) || subject.feat.is_some();
    let is_held = subject.smoking.is_some_and(|it| it.lit.is_some())
        && !is_wanted
        && subject.body.stance.pose != Pose::Dance;
    let rate = if is_wanted { SHIFTING.1 } else { SHIFTING.0 };
    let most = momentum.elapsed().map_or(1.0, |elapsed| rate * elapsed);
    momentum.cigarette += (f32::from(is_held) - momentum.cigarette).clamp(-most, most);

    let since = subject.smoking.and_then(Smoking::since_drag).unwrap_or(f32::MAX);
    let drag =
        (ramp(0.0, 0.9, since) - ramp(DRAG - 0.9, DRAG, since)) * (1.0 - cue.feeling.speaking);
    let raised =
        drag.max(ramp(1.0, 0.55, momentum.cigarette) * f32::from(subject.smoking.is_some()));
    let level = HOLDING.raised(0.7 * posture.chest.y);
    let mut arm = Arm { wrist: level.wrist.lerp(posture.arms[LEFT].wrist, 0.12), ..level };
    if raised > 0.0 {
        let palm =
            Touch::head(posture, LEFT, [0.045, -0.12, 0.15], [-0.15, 0.0, -1.0]).arm(16.0, 0.2);
        let lips = Touch::head(posture, LEFT, LIPS, [0.0; 3]).at;
        arm = mix_numbers(arm, bringing(palm, FINGERS, lips), raised);
    }
    posture.arms[LEFT] = posture.arms[LEFT].mix(arm, ramp(0.0, 0.5, momentum.cigarette));

    let blowing = ramp(DRAG - 0.5, DRAG, since) - ramp(DRAG + 0.8, DRAG + 1.6, since);
    posture.head.y -= 9.0 * blowing;
    let face = &mut posture.face;
    face.gape = face.gape.mix(0.18, blowing);
    face.smile = face.smile.mix(0.0, drag.max(blowing));
    face.lids *= 1.0 - 0.45 * drag;
    face.gaze = face.gaze.lerp(Vec2::ZERO, drag);
}
