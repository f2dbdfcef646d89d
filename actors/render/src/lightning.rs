//! Lightning: a bolt drawn with the ink pen in white, and its flash.

use fastrand::Rng;
use gl::{Attribute, Gl, GlError, Mesh, Program};
use glam::{FloatExt, Vec2, Vec3};
use model::{Lightning, Moment, Tick};
use scenery::StrokeVertex;

/// A stroke flashes twice, so with this many seconds between strokes there are never three
/// flashes in a second, however fast the game runs.
const LEAST_GAP: f64 = 1.5;
/// Seconds for which the bolt shows.
const LIFE: f64 = 0.5;
/// When each flash begins, and how many seconds it takes to fade.
const FLASHES: [(f64, f64); 2] = [(0.0, 0.16), (0.25, 0.25)];
/// Metres from the origin at which every bolt is drawn: behind the woods, before the hills.
const DISTANCE: f32 = 700.0;
const HEIGHT: f32 = 320.0;
/// How far a bolt strays sideways at each kink, in metres.
const WANDER: f32 = 9.0;

/// Times strokes by the presentation's clock.
#[derive(Default)]
struct Timer {
    seen: Option<Tick>,
    began: Option<f64>,
}

#[derive(Default)]
pub struct Thunderstorm {
    timer: Timer,
    bolt: Option<Mesh>,
}

impl Timer {
    /// Whether this is a new stroke to show. It struck `ago` seconds before `now`.
    fn admits(&mut self, stroke: Tick, ago: f64, now: f64) -> bool {
        let is_new = self.seen.replace(stroke) != Some(stroke);
        let rested = self.began.is_none_or(|began| (now - ago - began).abs() >= LEAST_GAP);
        if is_new && rested {
            self.began = Some(now - ago);
        }
        is_new && rested
    }

    fn age(&self, now: f64) -> Option<f64> {
        self.began.map(|began| now - began).filter(|age| (0.0..LIFE).contains(age))
    }

    fn flash(&self, now: f64) -> f32 {
        let strengths = self.age(now).into_iter().flat_map(|age| {
            FLASHES.map(|(start, fade)| if age < start { 0.0 } else { 1.0 - (age - start) / fade })
        });
        strengths.fold(0.0, f64::max) as f32
    }
}

impl Thunderstorm {
    /// Takes note of the latest stroke, and returns the strength of its flash, from 0 to 1.
    pub fn follow(&mut self, gl: &Gl, moment: &Moment) -> Result<f32, GlError> {
        let Moment { snapshot, seconds, .. } = moment;
        if let Some(stroke) = snapshot.weather.lightning {
            let ago = snapshot.clock.tick.seconds_since(stroke.tick);
            if self.timer.admits(stroke.tick, ago.into(), *seconds) {
                self.bolt = Some(bolt(gl, stroke)?);
            }
        }
        self.bolt = self.bolt.take().filter(|_| self.timer.age(*seconds).is_some());
        Ok(self.timer.flash(*seconds))
    }

    pub fn draw(&self, program: &Program) {
        if let Some(bolt) = &self.bolt {
            bolt.draw(program);
        }
    }
}

/// The kinked lines of one bolt.
struct Forks {
    random: Rng,
    sideways: Vec3,
    vertices: Vec<StrokeVertex>,
}

fn bolt(gl: &Gl, stroke: Lightning) -> Result<Mesh, GlError> {
    let bearing = stroke.at.normalize_or(Vec2::X);
    let outwards = Vec3::new(bearing.x, 0.0, bearing.y);
    let (random, sideways) = (Rng::with_seed(stroke.tick.0.into()), outwards.cross(Vec3::Y));
    let mut forks = Forks { random, sideways, vertices: Vec::new() };
    let trunk = forks.zigzag(outwards * DISTANCE + HEIGHT * Vec3::Y, -HEIGHT * Vec3::Y, 26, 8.0);
    for (kink, side) in [(2, -1.0), (5, 1.0), (9, -1.0), (13, 1.0)] {
        forks.zigzag(trunk[kink], HEIGHT * (0.16 * side * sideways - 0.24 * Vec3::Y), 7, 3.5);
    }
    let firsts = (0..forks.vertices.len() as u32).step_by(4);
    let indices: Vec<u32> =
        firsts.flat_map(|first| [0, 1, 3, 0, 3, 2].map(|it| first + it)).collect();
    Mesh::new(gl, &[Attribute::Floats(3); 3], &forks.vertices, &indices)
}

impl Forks {
    /// Draws a line that thins towards its end, and returns its kinks.
    fn zigzag(&mut self, start: Vec3, reach: Vec3, steps: u8, weight: f32) -> Vec<Vec3> {
        let (mut kinks, mut from) = (vec![start], start);
        for step in 0..steps {
            let stray = self.sideways * (-WANDER).lerp(WANDER, self.random.f32());
            let to = from + reach / f32::from(steps) + stray;
            let weight = weight * (1.0 - 0.6 * f32::from(step) / f32::from(steps));
            let tangent = (to - from).normalize();
            let corners = [(from, -1.0), (from, 1.0), (to, -1.0), (to, 1.0)];
            self.vertices.extend(corners.map(|(position, side)| StrokeVertex {
                position,
                tangent,
                pen: Vec3::new(side, weight, 0.0),
            }));
            kinks.push(to);
            from = to;
        }
        kinks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_in_every_frame_flashes_under_three_times_a_second() {
        let (mut timer, mut before, mut flashes) = (Timer::default(), 0.0, Vec::new());
        for frame in 0..1440 {
            let now = f64::from(frame) / 144.0;
            timer.admits(Tick(frame), f64::from(frame % 3) / 30.0, now);
            let flash = timer.flash(now);
            flashes.extend((flash > before).then_some(now));
            before = flash;
        }
        assert!(flashes.len() >= 10);
        assert!(flashes.windows(3).all(|three| three[2] - three[0] > 1.0));
    }

    #[test]
    fn a_stroke_from_before_a_game_was_loaded_does_not_flash() {
        let mut timer = Timer::default();
        timer.admits(Tick(5), 20.0, 0.0);
        assert_eq!(timer.flash(0.0), 0.0);
    }
}
