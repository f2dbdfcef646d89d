//! A near person as strokes: tapered capsules, which the brushes in `gl/shaders/figures` paint.

pub mod carried;
mod face;
mod hair;
mod hand;
mod hat;
mod hips;
mod limbs;
mod shoe;
mod stroke;
mod trunk;

pub use self::stroke::{Brush, Stroke};
use self::stroke::{Canvas, Finish};
use crate::motion::Figure;
use crate::posture::RIGHT;

/// Strokes sorted by brush, in the order of [`Brush::ALL`].
pub type Strokes = [Vec<Stroke>; Brush::ALL.len()];

/// With fingers, nose, ears and locks.
pub fn paint_finely(figure: &Figure, strokes: &mut Strokes) {
    paint(figure, &mut Canvas { strokes, seed: figure.look.seed, finish: Finish::Fine });
}

pub fn paint_broadly(figure: &Figure, strokes: &mut Strokes) {
    paint(figure, &mut Canvas { strokes, seed: figure.look.seed, finish: Finish::Broad });
}

fn paint(figure: &Figure, canvas: &mut Canvas) {
    let Figure { look, body, posture, bones, .. } = figure;
    face::paint(canvas, look, &posture.face, &bones.head);
    hair::paint(canvas, look, &bones.head, posture.hair);
    hat::paint(canvas, &look.head, &bones.head);
    trunk::paint(canvas, look, bones, body.held);
    hips::paint(canvas, look, bones);
    for (arm, target) in bones.arms.iter().zip(&posture.arms) {
        limbs::paint_arm(canvas, look, arm);
        hand::paint(canvas, look, arm, target.curl);
    }
    for leg in &bones.legs {
        limbs::paint_leg(canvas, look, leg);
        shoe::paint(canvas, look, leg);
    }
    carried::paint(canvas, look, body.held, &bones.chest, &bones.arms[RIGHT]);
}
