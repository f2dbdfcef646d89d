//! Set moves: each is a [`Script`] of keys that is laid over what the body would be doing anyway.
//!
//! Walking goes on beneath a move, which blends out of it and back into it, foot by foot. So a move
//! needs no history, and may begin at any speed, in any phase, and in the middle of another.

mod clambering;
mod clearance;
mod climbing;
mod falls;
mod fitting;
mod key;
mod rising;
mod script;
mod settling;
mod shape;
mod track;

use glam::Vec3Swizzles;
use model::Stance;
use space::{Feat, FeatKind};

pub use self::climbing::{Climbed, Climbing};
use self::fitting::Fitting;
pub use self::key::{Grip, Key};
pub use self::script::{Performer, Script};
use self::shape::Shape;
use super::{Figure, Manner, Momentum, Stage, Subject};
use crate::look::Look;
use crate::mix::{Mix, ramp};
use crate::posture::{LEFT, RIGHT};

/// Seconds unseen after which the moves that are dying away are forgotten.
const LONGEST_MEMORY: f64 = 0.3;
/// The seconds from lying as they fell to lying hurt.
const ROLLING_OVER: f32 = 1.1;

fn script<'a>(kind: &FeatKind, who: Performer<'a>) -> Script<'a> {
    match kind {
        FeatKind::Clamber(clamber) => clambering::script(clamber, who),
        FeatKind::Tumble(tumble) => falls::script(tumble, who),
        FeatKind::Settle(settle) => settling::script(settle, who),
    }
}

#[derive(Clone, Copy, Debug)]
struct Act {
    kind: FeatKind,
    /// By the game's clock.
    began: f64,
    /// See [`Performer::mirrored`]. It is settled in the first frame that shows the act.
    mirrored: Option<bool>,
    /// The seconds into it at which it was cut short, by a wound that keeps them down.
    cut: Option<f32>,
}

/// The moves that a body is in: the latest, and those that it has not quite replaced.
#[derive(Clone, Copy, Debug, Default)]
pub struct Acts {
    /// The latest comes last.
    layers: [Option<Act>; 3],
    seen: f64,
}

impl Acts {
    fn begin(&mut self, act: Act) {
        let place = self.layers.iter().position(Option::is_none).unwrap_or(0);
        self.layers[place..].rotate_left(1);
        self.layers[self.layers.len() - 1] = Some(act);
    }

    fn follow(&mut self, subject: &Subject, now: f64) {
        if (now - self.seen).abs() > LONGEST_MEMORY {
            *self = Self::default();
        }
        self.seen = now;
        if subject.feat.is_none() && subject.plight.stays_down() {
            let falls = self.layers.iter_mut().flatten().filter(|it| it.kind.tumble().is_some());
            falls.for_each(|act| _ = act.cut.get_or_insert((now - act.began) as f32));
        }
        let Some(feat) = subject.feat else { return };
        if !self.layers.iter().flatten().any(|act| act.kind == feat.kind) {
            self.begin(Act {
                kind: feat.kind,
                began: now - f64::from(feat.elapsed),
                mirrored: None,
                cut: None,
            });
        }
    }
}

/// Somebody in their moves, if they are in any. `anyway` poses them without.
pub fn perform<'a>(
    stage: &Stage,
    subject: &Subject,
    (look, manner): (&'a Look, &Manner),
    momentum: &mut Momentum,
    anyway: impl FnOnce(&Subject, &mut Momentum) -> Figure<'a>,
) -> Figure<'a> {
    let (now, mut acts) = (stage.game_seconds(), momentum.acts);
    acts.follow(subject, now);
    let mut beneath = *subject;
    match &subject.feat {
        Some(Feat { kind: FeatKind::Settle(it), elapsed }) => {
            settling::beneath(it, *elapsed, &mut beneath.body)
        }
        Some(Feat { kind: FeatKind::Tumble(it), elapsed }) => {
            falls::beneath(it, *elapsed, &mut beneath.body)
        }
        _ => {}
    }
    let mut figure = anyway(&beneath, momentum);
    let is_down = |stance: Stance| f32::from(stance.pose.is_on_ground());
    let body = &beneath.body;
    let down = is_down(body.former_stance).mix(is_down(body.stance), stage.settled(body));
    let (climb, mut climbed) =
        (subject.occupation.and_then(|it| it.climbing.as_ref()), momentum.climbed.take());
    if down > 0.0 || climb.is_some() || climbed.is_some() || acts.layers.iter().any(Option::is_some)
    {
        let who = Performer { space: stage.space, build: &look.build, manner, mirrored: false };
        let ground = momentum.ground(look.build.scale);
        let mut shape = Shape::of(&figure, &ground, ramp(0.0, 1.0, momentum.grip));
        if down > 0.0 {
            settling::drape(&mut shape, &figure.bones, &who, ground.origin, down);
        }
        climbing::lay_over(&mut shape, climb, &mut climbed, (who, ground.origin, now));
        if play(&mut acts, now, who, shape, &mut figure) || climb.is_some_and(Climbing::covers) {
            // Whatever walking has made of the way through a thing must not show afterwards.
            momentum.forget_the_way();
        }
    }
    (momentum.acts, momentum.climbed) = (acts, climbed);
    figure
}

/// True if nothing shows of the figure as it was.
fn play(acts: &mut Acts, now: f64, who: Performer, mut shape: Shape, figure: &mut Figure) -> bool {
    let mut covering = None;
    for (index, layer) in acts.layers.iter_mut().enumerate() {
        let Some(act) = layer else { continue };
        let way = model::direction(figure.body.yaw);
        let ahead = |side: usize| way.dot(shape.feet[side].ball.xz());
        let mirrored = *act.mirrored.get_or_insert(ahead(RIGHT) < ahead(LEFT));
        let (mut script, seconds) =
            (script(&act.kind, Performer { mirrored, ..who }), (now - act.began) as f32);
        if let Some(cut) = act.cut {
            script.hand_back(cut, cut + ROLLING_OVER, 0.0);
            script.linger(cut, cut + ROLLING_OVER);
        }
        shape.follow(&script, seconds);
        figure.plunging |= script.is_plunging(seconds);
        if script.covers().is_some_and(|[from, to]| (from..to).contains(&seconds)) {
            covering = Some(index);
        }
        // A feat that outlasts its script is known by its act until it ends.
        *layer =
            layer.filter(|act| seconds < script.end().max(Feat::begin(act.kind).seconds() + 0.1));
    }
    acts.layers[..covering.unwrap_or(0)].fill(None);
    figure.posture = shape.posture;
    figure.bones = Fitting { shape, build: who.build, space: who.space }.bones();
    for (planted, foot) in figure.planted.iter_mut().zip(shape.feet) {
        *planted = if foot.moved > 0.0 { foot.stands } else { *planted };
    }
    covering.is_some()
}
