//! What is switched on, and how the lights of a floor that plays follow its beat.

use std::f64::consts::TAU;

use content::{Content, Floor, Id};
use gl::Program;
use glam::Vec3;
use model::Moment;
use scenery::Switch;

use crate::mood::Mood;

/// How far the lamps are on when the day is over.
const LAST_DAYLIGHT: f32 = 0.9;
/// Lights only swell on the beat; they never flash.
const DIMMEST: f32 = 0.7;
const BEATS_PER_SWEEP: f64 = 16.0;
/// How far a light's aim sweeps sideways, and nods, in radians.
const SWEEP: f32 = 0.3;
const NOD: f32 = 0.07;

/// The state of a group of lights. lib/show.glsl does the same to their beams and glows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// How bright the red, the green and the blue lights are.
    pulse: Vec3,
    /// How far a red light's aim is turned; a blue one's turns the other way.
    swing: Vec3,
}

/// Every switch that is on in this frame, with its cue.
pub struct Show(Vec<(Switch, Cue)>);

impl Cue {
    fn still(strength: f32) -> Self {
        Self { pulse: Vec3::splat(strength), swing: Vec3::ZERO }
    }

    /// Warm and cool lights take the beat in turns.
    fn on_beat(beats: f64, sideways: Vec3) -> Self {
        let swell = |offset: f64| {
            let left = (1.0 - (beats + offset).rem_euclid(2.0) as f32 / 1.5).max(0.0);
            DIMMEST + 0.5 * left * left
        };
        let (sweep, nod) = (TAU * beats / BEATS_PER_SWEEP).sin_cos();
        Self {
            pulse: Vec3::new(swell(0.0), swell(0.0).midpoint(swell(1.0)), swell(1.0)),
            swing: SWEEP * sweep as f32 * sideways + NOD * nod as f32 * Vec3::Y,
        }
    }

    fn of_floor(floor: Id<Floor>, content: &Content, seconds: f64) -> Option<Self> {
        let right = content.site.stage(floor)?.plot.right();
        let beats = content.floors.get(floor)?.beats(seconds);
        Some(Self::on_beat(beats, Vec3::new(right.x, 0.0, right.y)))
    }

    pub fn pulse_of(&self, colour: Vec3) -> f32 {
        colour.dot(self.pulse) / (colour.element_sum() + 1e-3)
    }

    pub fn swing_of(&self, colour: Vec3) -> Vec3 {
        self.swing * (colour.x - colour.z) / (colour.x.max(colour.z) + 1e-3)
    }

    pub fn apply(&self, program: &Program) {
        program.set("u_pulse", self.pulse);
        program.set("u_swing", self.swing);
    }
}

impl Show {
    pub fn new(moment: &Moment, mood: &Mood) -> Self {
        let Moment { snapshot, seconds, .. } = moment;
        let flicker = 1.0 + 0.07 * (9.0 * seconds).sin() + 0.05 * (14.3 * seconds).sin();
        let steady = [
            (Switch::Always, true),
            (Switch::Daylight, mood.palette.lamps_on < LAST_DAYLIGHT),
            (Switch::AfterDark, mood.lamps_are_lit()),
        ];
        let on = steady.into_iter().filter(|(_, on)| *on);
        let mut cues: Vec<_> = on.map(|(switch, _)| (switch, Cue::still(1.0))).collect();
        cues.push((Switch::Flame, Cue::still(flicker as f32)));
        cues.extend(snapshot.story.playing.iter().filter_map(|floor| {
            Some((Switch::Playing(*floor), Cue::of_floor(*floor, &snapshot.content, *seconds)?))
        }));
        Self(cues)
    }

    pub fn cue(&self, switch: Switch) -> Option<Cue> {
        self.cues().find(|(on, _)| *on == switch).map(|(_, cue)| cue)
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.cue(switch).is_some()
    }

    pub fn cues(&self) -> impl Iterator<Item = (Switch, Cue)> {
        self.0.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn warm_and_cool_lights_swell_on_alternate_beats_and_never_go_dark() {
        let light = |colour, beats| Cue::on_beat(beats, Vec3::X).pulse_of(colour);
        assert!(light(Vec3::X, 4.01) > light(Vec3::X, 3.99) + 0.3);
        assert!(light(Vec3::Z, 5.01) > light(Vec3::Z, 4.99) + 0.3);
        assert!((0..100).all(|step| light(Vec3::X, f64::from(step) / 25.0) > 0.6));
    }
}
