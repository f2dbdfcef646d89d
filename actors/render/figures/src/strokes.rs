//! A posed person as strokes: tapered capsules, which the brushes in `gl/shaders/figures` paint.
//!
//! In the middle distance the same code lays fewer of them, as dabs.

mod brush;
mod canvas;
mod carried;
mod dressings;
mod face;
mod fare;
mod hair;
mod hand;
mod hat;
mod hips;
mod limbs;
mod locks;
mod shoe;
mod skirt;
mod stroke;
mod trunk;

pub use self::brush::Brush;
pub use self::canvas::{Canvas, Paint};
pub use self::stroke::Stroke;
use crate::face::Face;
use crate::motion::{Figure, Wrap};
use crate::posture::RIGHT;

/// Strokes and dabs sorted by brush, in the order of [`Brush`].
pub type Strokes = [Vec<Stroke>; Brush::ALL.len() + Brush::QUICK.len()];

pub fn paint(figure: &Figure, face: &Face, canvas: Canvas) {
    let Figure { look, body, posture, bones, .. } = figure;
    let canvas = &mut canvas.stained(body.condition);
    face::paint(canvas, look, face, &bones.head);
    hair::paint(canvas, look, &bones.head, posture.hair);
    if !dressings::is_bareheaded(figure) {
        hat::paint(canvas, &look.head, &bones.head);
    }
    trunk::paint(canvas, look, bones, body.held);
    hips::paint(canvas, look, bones, body.velocity);
    let fare = fare::Fare::held(body.held, &look.kit);
    for (side, (arm, target)) in bones.arms.iter().zip(&posture.arms).enumerate() {
        let fare = fare.filter(|_| side == RIGHT);
        limbs::paint_arm(canvas, look, arm);
        let wrap = fare.map_or(figure.wraps[side], |it| Wrap { share: 1.0, girth: it.girth });
        hand::paint(canvas, look, arm, target.curl, wrap);
        if let Some(fare) = fare {
            fare.paint(canvas, &hand::grip(look, arm, fare.girth));
        }
    }
    for (side, leg) in bones.legs.iter().enumerate() {
        limbs::paint_leg(canvas, look, leg);
        if dressings::unshod(figure) != Some(side) {
            shoe::paint(canvas, look, leg);
        }
    }
    dressings::paint(canvas, figure);
    carried::paint(canvas, look, body.held, &bones.chest);
    if body.stance.pose == content::Pose::Guitar {
        carried::guitar(canvas, look, &bones.chest);
    }
}
