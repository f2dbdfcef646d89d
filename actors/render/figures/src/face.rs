//! The face layer: feelings, speech, blinks and the eyes' small jumps, laid over what a pose asks for.

mod speech;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use crate::expression::Expression;
use crate::mix::{Mix, arch, mix_numbers, ramp};
use crate::motion::{Cue, Subject, Whim};

/// Seconds in which a face makes up two thirds of a change of feeling, and of starting to speak.
const EASING: f32 = 0.45;
const EASING_SPEECH: f32 = 0.12;
/// After so many seconds unseen, a face shows at once what is felt.
const FORGETTING: f32 = 0.5;

const PROUD: Expression = Expression {
    smirk: 0.65,
    gaze: vec2(0.0, -0.25),
    ..Expression::new(0.6, 0.0, 0.55, 0.45, -0.15)
};
const SHY: Expression = Expression::new(0.35, 0.0, 0.6, 0.3, 0.85);
const WEARY: Expression = Expression::new(-0.35, 0.05, 0.34, 0.0, 0.6);
const DRUNK: Expression = Expression { smirk: 0.8, ..Expression::new(0.7, 0.22, 0.46, 0.7, 0.35) };
const ANNOYED: Expression =
    Expression { smirk: -0.25, ..Expression::new(-0.7, 0.0, 0.58, -0.75, -1.0) };

/// In the order in which `features.glsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Face {
    pub expression: Expression,
    /// From -1, wide lips, to 1, round ones.
    pub pucker: f32,
    /// From -1 to 1; lets the right or the left lid hang.
    pub droop: f32,
    /// From 0 to 1, like the two below.
    pub blush: f32,
    pub flush: f32,
    /// Rings under the eyes.
    pub weary: f32,
}

/// What a face has come to show, which follows what is felt.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
struct Feelings {
    mood: f32,
    drunk: f32,
    tired: f32,
    annoyed: f32,
    pride: f32,
    winded: f32,
    speaking: f32,
}

/// What is remembered of a face from frame to frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Countenance {
    shown: Feelings,
    seen_at: Option<f64>,
}

impl Countenance {
    /// `posed` is what the pose asks of the face.
    pub fn show(&mut self, posed: Expression, subject: &Subject, cue: &Cue) -> Face {
        self.follow(subject, cue.seconds);
        let felt = &self.shown;
        let side = if cue.manner.mirrors { -1.0 } else { 1.0 };
        let drunk = ramp(0.15, 0.8, felt.drunk);
        let mut face = Face {
            expression: felt.colour(posed, side, cue),
            pucker: 0.0,
            droop: side * drunk * (0.8 + 0.2 * cue.wave(Whim::Face, 3.1)),
            blush: ramp(0.15, 0.8, -felt.pride).max(0.6 * felt.winded),
            flush: ramp(0.1, 0.7, felt.drunk),
            weary: ramp(0.35, 0.9, felt.tired),
        };
        pant_and_yawn(&mut face, felt, cue);
        speech::lay_over(&mut face, felt.speaking, cue);
        let eyes = &mut face.expression;
        eyes.gaze = (eyes.gaze + saccade(cue)).clamp_length_max(1.0);
        eyes.lids *= (1.0 + 0.22 * eyes.gaze.y) * (1.0 - blink(face.weary.max(drunk), cue));
        face
    }

    fn follow(&mut self, subject: &Subject, seconds: f64) {
        let Subject { mood, demeanour, body, .. } = subject;
        let felt = Feelings {
            mood: mood.clamp(-1.0, 1.0),
            drunk: demeanour.drunk,
            tired: demeanour.tired,
            annoyed: demeanour.annoyed,
            pride: demeanour.pride,
            winded: body.condition.winded,
            speaking: f32::from(demeanour.speaks),
        };
        let elapsed = self.seen_at.replace(seconds).map(|then| (seconds - then) as f32);
        let Some(elapsed) = elapsed.filter(|it| (0.0..FORGETTING).contains(it)) else {
            self.shown = felt;
            return;
        };
        let share = |easing: f32| 1.0 - (-elapsed / easing).exp();
        let speaking = self.shown.speaking.mix(felt.speaking, share(EASING_SPEECH));
        self.shown = Feelings { speaking, ..mix_numbers(self.shown, felt, share(EASING)) };
    }
}

impl Feelings {
    /// The later ones override the earlier. What the pose has shut or opened wide stays so.
    fn colour(&self, posed: Expression, side: f32, cue: &Cue) -> Expression {
        let away = vec2(0.7 * cue.drift(Whim::Face, 2.7, 0.2).signum(), -0.6);
        let feelings = [
            (PROUD, ramp(0.2, 0.9, self.pride)),
            (Expression { gaze: away, ..SHY }, ramp(0.2, 0.85, -self.pride)),
            (WEARY, ramp(0.4, 1.0, self.tired)),
            (DRUNK, ramp(0.2, 0.8, self.drunk)),
            (ANNOYED, ramp(0.15, 0.8, self.annoyed)),
        ];
        let yielding = 0.9 - 0.5 * ramp(0.4, 0.8, posed.gape);
        let felt = feelings.into_iter().filter(|(_, share)| *share > 0.0).fold(
            posed.in_mood(self.mood),
            |face, (feeling, share)| {
                let gaze = posed.gaze + feeling.gaze;
                let feeling = Expression { smirk: side * feeling.smirk, gaze, ..feeling };
                face.mix(feeling, yielding * share)
            },
        );
        let lids = felt.lids * ramp(0.0, 0.4, posed.lids);
        Expression { lids, gape: felt.gape.max(posed.gape), ..felt }
    }
}

fn pant_and_yawn(face: &mut Face, felt: &Feelings, cue: &Cue) {
    const YAWN: f32 = 2.6;
    let since = cue.since_urge(Whim::Breath, 34.0, YAWN);
    let yawn = ramp(0.6, 1.0, face.weary) * (ramp(0.0, 1.0, since) - ramp(YAWN - 0.7, YAWN, since));
    let pant = ramp(0.2, 0.8, felt.winded) * (0.4 + 0.12 * cue.wave(Whim::Breath, 0.9));
    face.expression.gape = face.expression.gape.max(pant);
    face.expression = face.expression.mix(Expression::new(-0.1, 1.25, 0.0, 0.6, 0.5), yawn);
    face.pucker += 0.3 * yawn;
}

/// Eyes never rest for long on one spot, and they jump to the next.
fn saccade(cue: &Cue) -> Vec2 {
    let [across, up] = cue.vary(Whim::Blink, 1.1, 0.05, |roll| [roll, (roll * 31.0).fract()]);
    vec2(0.3 * (across - 0.5), 0.2 * (up - 0.5))
}

/// How far the eyes are shut. They close faster than they open, and heavy lids take longer.
fn blink(heaviness: f32, cue: &Cue) -> f32 {
    const SECONDS: (f32, f32) = (0.22, 0.6);
    let since = cue.since_urge(Whim::Blink, 3.6, SECONDS.1);
    let share = (since / SECONDS.0.mix(SECONDS.1, heaviness)).clamp(0.0, 1.0);
    (1.3 * arch(share.powf(0.7))).min(1.0)
}
