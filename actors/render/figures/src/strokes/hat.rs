//! The strokes of hats.

use glam::Vec3;

use super::stroke::{Brush, Canvas, Paint};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::look::{Hat, Head};

const HATBAND: Colour = Colour::hex(0x4A3630);

pub fn paint(canvas: &mut Canvas, head: &Head, skull: &Bone) {
    let colour = head.hat_colour;
    let frame = || skull.child(skull.at(0.0, 0.038, -0.008), Vec3::Y * -10.0);
    match head.hat {
        Hat::None => {}
        Hat::Cap => {
            let paint = Paint::plain(&frame(), colour);
            crown(canvas, &paint, 0.026, [0.084, 0.087], 0.8);
            let peak = canvas.lay(&paint, [0.0, 0.008, 0.07], [0.0, 0.0, 0.115], [0.076, 0.07]);
            peak.shape(0.12, 1.0).tuck(0.02, 0.0, 0.0);
        }
        Hat::Beanie => {
            let knitted = Paint::new(Brush::Gear, &frame(), &[colour; 2], &[0.0, 0.032, 0.0, 1.0]);
            crown(canvas, &knitted, 0.04, [0.08, 0.089], 0.9);
        }
        Hat::Bucket => {
            let paint = Paint::plain(&frame(), colour);
            crown(canvas, &paint, 0.068, [0.076, 0.087], 0.3);
            let brim = canvas.lay(&paint, [0.0, 0.014, 0.0], [0.0, -0.026, 0.0], [0.08, 0.118]);
            brim.shape(1.15, 0.25).rough(0.004).outlined().open_end();
        }
        Hat::Straw => {
            let paint = Paint::banded(&frame(), [colour, HATBAND], [0.012, 0.017]);
            crown(canvas, &paint, 0.068, [0.072, 0.087], 0.35);
            let plain = Paint::plain(&paint.frame, colour);
            let brim = canvas.lay(&plain, [0.0, 0.003, 0.0], [0.0, -0.001, 0.0], [0.16; 2]);
            brim.shape(1.1, 0.06).outlined();
        }
    }
}

fn crown(canvas: &mut Canvas, paint: &Paint, height: f32, radii: [f32; 2], cap: f32) {
    let crown = canvas.lay(paint, [0.0, height, 0.0], [0.0, -0.008, 0.0], radii);
    crown.shape(1.2, cap).rough(0.002).outlined().open_end();
}
