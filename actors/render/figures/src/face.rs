//! The face layer: feelings, speech, blinks and the eyes' small jumps, laid over what a pose asks for.

mod speech;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use crate::expression::Expression;
use crate::mix::{Mix, arch, ramp};
use crate::motion::{Cue, Whim};

const PROUD: Expression =
    Expression { smirk: 1.0, gaze: vec2(0.0, -0.3), ..Expression::new(0.8, 0.0, 0.62, 0.8, -0.4) };
const BEAMING: Expression =
    Expression { smile: 1.0, gape: 0.3, lids: 0.68, brow_lift: 1.0, ..PROUD };
const SHY: Expression = Expression::new(0.35, 0.0, 0.6, 0.3, 0.85);
const WEARY: Expression = Expression::new(-0.35, 0.05, 0.34, 0.0, 0.6);
const SLEEPING: Expression = Expression::new(0.2, 0.08, 0.0, 0.2, 0.1);
const YAWNING: Expression = Expression::new(-0.1, 1.25, 0.0, 0.6, 0.5);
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

impl Face {
    /// `posed` is what the pose asks of it. The cue's feeling is eased already.
    pub fn of(posed: Expression, cue: &Cue) -> Self {
        let felt = &cue.feeling;
        let side = if cue.manner.mirrors { -1.0 } else { 1.0 };
        let drunk = felt.reeling.sqrt();
        let mut face = Self {
            expression: coloured(posed, side, cue),
            pucker: 0.0,
            droop: side * drunk * (0.8 + 0.2 * cue.wave(Whim::Face, 3.1)),
            blush: ramp(0.3, 0.85, felt.shy()).max(0.25 * felt.winded),
            flush: drunk,
            weary: felt.tired.sqrt(),
        };
        face.yawn(cue);
        face.expression = face.expression.mix(SLEEPING, felt.asleep);
        speech::lay_over(&mut face, cue);
        let eyes = &mut face.expression;
        eyes.gaze = (eyes.gaze + saccade(cue)).clamp_length_max(1.0);
        eyes.lids *= (1.0 + 0.22 * eyes.gaze.y) * (1.0 - blink(face.weary.max(drunk), cue));
        face
    }

    fn yawn(&mut self, cue: &Cue) {
        const SECONDS: f32 = 2.6;
        let since = cue.since_urge(Whim::Breath, 34.0, SECONDS);
        let open = ramp(0.0, 1.0, since) - ramp(SECONDS - 0.7, SECONDS, since);
        let yawn = ramp(0.75, 1.0, self.weary) * open;
        self.expression = self.expression.mix(YAWNING, yawn);
        self.pucker += 0.3 * yawn;
    }
}

/// Later feelings override earlier ones. What the pose has shut or opened wide stays so.
fn coloured(posed: Expression, side: f32, cue: &Cue) -> Expression {
    let felt = &cue.feeling;
    let away = cue.vary(Whim::Face, 2.7, 0.12, |roll| if roll < 0.5 { -0.7 } else { 0.7 });
    let feelings = [
        (PROUD, ramp(0.2, 0.7, felt.proud())),
        (BEAMING, ramp(0.75, 0.95, felt.proud())),
        (Expression { gaze: vec2(away, -0.6), ..SHY }, ramp(0.2, 0.85, felt.shy())),
        (WEARY, felt.tired.sqrt()),
        (DRUNK, felt.reeling.sqrt()),
        (ANNOYED, ramp(0.15, 0.8, felt.annoyed)),
    ];
    let yielding = 0.9 - 0.5 * ramp(0.4, 0.8, posed.gape);
    let mut face = posed.in_mood(felt.mood);
    for (feeling, share) in feelings.into_iter().filter(|(_, share)| *share > 0.0) {
        let (smirk, gaze) = (side * feeling.smirk, posed.gaze + feeling.gaze);
        face = face.mix(Expression { smirk, gaze, ..feeling }, yielding * share);
    }
    let lids = face.lids * ramp(0.0, 0.4, posed.lids);
    Expression { lids, gape: face.gape.max(posed.gape), ..face }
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
