//! What one person's last frames say of the present one: jumps, impacts and slides.

use glam::{Vec3, Vec3Swizzles};
use space::Space;

use super::joints::{self, COUNT, Joint, greatest};
use super::{Fault, Faults, Reading, note};
use crate::motion::Figure;
use crate::motion::surroundings::{bridged, support};

/// The frame rate to which jumps are scaled.
const USUAL_FPS: f32 = 60.0;
/// Jumps this many frames before or after a landing are impacts.
const IMPACT_FRAMES: usize = 2;
/// A heel or a ball rests if it is no more metres than this above its support.
const TOUCHING: f32 = 0.005;
/// A foot that should bear weight rests wherever it is, once it sinks by fewer m/s than this.
const SETTLED: f32 = 0.1;

#[derive(Default)]
pub struct Trail {
    frame: u64,
    /// The last frame but one, and the last.
    before: [Option<[Vec3; COUNT]>; 2],
    airborne: bool,
    landed: Option<u64>,
    /// Jumps that a landing may yet turn into impacts, the older first.
    pending: [Option<Fault>; IMPACT_FRAMES],
    /// Where each heel and ball came to rest, and how high each sole was in the last frame.
    anchors: [[Option<Vec3>; 2]; 2],
    heights: [Option<f32>; 2],
}

impl Trail {
    pub fn begin(&mut self, frame: u64, airborne: bool) {
        if frame != self.frame + 1 {
            *self = Self { pending: self.pending, landed: self.landed, ..Self::default() };
        }
        if self.airborne && !airborne {
            self.landed = Some(frame);
        }
        (self.frame, self.airborne) = (frame, airborne);
    }

    /// How far the worst joint lies from where its last two frames would have carried it.
    pub fn jump(&mut self, joints: &[Joint; COUNT], fps: f32) -> Option<Reading> {
        let [older, last] = self.before;
        self.before = [last, Some(joints.map(|joint| joint.at))];
        let (older, last) = older.zip(last)?;
        let misses = joints.iter().zip(older).zip(last).map(|((joint, older), last)| {
            ((joint.at - last).distance(last - older) * (fps / USUAL_FPS).powi(2), *joint)
        });
        Some(greatest(joints[0], misses))
    }

    pub fn file(&mut self, jump: Option<Fault>, worst: &mut Faults) {
        let due = std::mem::replace(&mut self.pending[0], jump);
        self.pending.rotate_left(1);
        self.sort(due, worst);
    }

    pub fn flush(&mut self, worst: &mut Faults) {
        std::mem::take(&mut self.pending).into_iter().for_each(|jump| self.sort(jump, worst));
    }

    fn sort(&self, jump: Option<Fault>, worst: &mut Faults) {
        let Some(jump) = jump else { return };
        let jolted = self.landed.is_some_and(|at| at.abs_diff(jump.frame) <= IMPACT_FRAMES as u64);
        note(if jolted { &mut worst.impact } else { &mut worst.jump }, jump);
    }

    /// How far a resting sole has moved since it came to rest, or how high it hovers.
    pub fn slide(&mut self, figure: &Figure, space: &Space, fps: f32) -> Reading {
        let soles = joints::soles(&figure.bones);
        let mut readings = Vec::new();
        for (side, sole) in soles.into_iter().enumerate() {
            let gaps = gaps(sole, figure.body.feet.y, space);
            let lower = usize::from(gaps[1] < gaps[0]);
            let height = sole[lower].at.y;
            let last = self.heights[side].replace(height);
            let settled = last.is_none_or(|last| (height - last).abs() * fps < SETTLED);
            let bears = figure.planted[side] && settled;
            readings.extend(bears.then_some((gaps[lower], sole[lower])));
            for (point, anchor) in self.anchors[side].iter_mut().enumerate() {
                let (joint, rests) = (sole[point], gaps[point] < TOUCHING);
                *anchor = (rests || (bears && point == lower)).then(|| anchor.unwrap_or(joint.at));
                readings.extend(anchor.map(|at| (at.xz().distance(joint.at.xz()), joint)));
            }
        }
        greatest(soles[0][0], readings.into_iter())
    }
}

/// How high a heel and a ball are above what bears them, for a body whose feet are at a height.
fn gaps(sole: [Joint; 2], feet: f32, space: &Space) -> [f32; 2] {
    let under = sole.map(|point| support(space, point.at.xz(), feet.max(point.at.y)));
    let floors = bridged(space, sole.map(|point| point.at.xz()), under.into());
    [0, 1].map(|point| sole[point].at.y - floors[point])
}
