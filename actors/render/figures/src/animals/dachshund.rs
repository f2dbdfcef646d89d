//! A dachshund: her posture is made of a pose, her gait and her mood, and bones are fitted to it.

mod bones;
mod head;
mod life;
mod poses;
#[cfg(test)]
mod tests;
mod trunk;

use glam::Vec3;

use self::bones::Bones;
use self::poses::Posture;
use super::cue::Cue;
use super::fade::Fade;
use super::paw::Paw;
use super::{Coat, Painter};
use crate::shadows::Silhouette;
use crate::strokes::Canvas;

/// Seconds from one pose to the next.
const CHANGE: f32 = 0.45;
/// How her ears swing: in radians a second, their damping, and the metres that they get at most.
const EAR_SWING: (f32, f32, f32) = (15.0, 0.25, 0.06);

#[derive(Default)]
pub struct Dachshund {
    pose: Fade<Posture>,
    paws: [Paw; 4],
    ears: Pendulum,
    bones: Option<Bones>,
}

/// Something that hangs from a body, and is left behind when that changes its velocity.
#[derive(Default)]
struct Pendulum {
    offset: Vec3,
    velocity: Vec3,
    carried: Vec3,
}

impl Pendulum {
    fn swing(&mut self, carried: Vec3, elapsed: Option<f32>) -> Vec3 {
        let Some(elapsed) = elapsed else {
            *self = Self { carried, ..Self::default() };
            return self.offset;
        };
        let (pitch, damping, most) = EAR_SWING;
        let pushed =
            self.velocity + 0.6 * (self.carried - carried) - self.offset * pitch * pitch * elapsed;
        // Solved for the end of the frame, so that no frame is too long for it.
        let turn = pitch * elapsed;
        self.velocity = pushed / (1.0 + 2.0 * damping * turn + turn * turn);
        self.offset = (self.offset + self.velocity * elapsed).clamp_length_max(most);
        self.carried = carried;
        self.offset
    }
}

impl Painter for Dachshund {
    fn pose(&mut self, cue: &Cue) {
        let mut posture = self.pose.posture(cue, CHANGE, poses::of);
        life::enliven(&mut posture, cue);
        for (paw, wish) in self.paws.iter_mut().zip(posture.paws) {
            paw.follow(wish, cue);
        }
        let swing = self.ears.swing(cue.body.velocity, cue.elapsed);
        self.bones = Some(Bones::fit(&posture, &self.paws, swing, &cue.ground));
    }

    fn paint(&self, canvas: &mut Canvas, coat: &Coat, detail: f32) {
        let Some(bones) = &self.bones else { return };
        trunk::paint(canvas, bones, coat, detail);
        head::paint(canvas, bones, coat, detail);
    }

    fn cast_shadow(&self, silhouette: &mut Silhouette, coat: &Coat) {
        let Some(Bones { hips, chest, head, legs, tail, .. }) = &self.bones else { return };
        silhouette.patch(hips.origin, chest.origin, [0.1, 0.11]);
        let mut capsule = |start, end, radii| silhouette.capsule(start, end, radii, coat.ground);
        capsule(hips.origin, chest.origin, [0.066, 0.085]);
        capsule(chest.origin, head.origin, [0.065, 0.05]);
        capsule(head.origin, head.at(0.0, -0.02, 0.13), [0.055, 0.02]);
        capsule(tail[0], tail[3], [0.022, 0.012]);
        legs.iter().for_each(|leg| capsule(leg.root, leg.paw.origin, [0.035, 0.022]));
    }
}
