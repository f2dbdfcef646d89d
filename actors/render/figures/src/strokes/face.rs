//! The strokes of the face, in head space: metres from between the ears at eye level.

use glam::{FloatExt, vec3};

use super::hair::haircut;
use super::stroke::{Brush, Canvas, Paint};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::expression::Expression;
use crate::look::{Beard, Look};
use crate::posture::SIDES;

const GOLD: Colour = Colour::hex(0xF2C04E);
const LIPSTICK: Colour = Colour::hex(0xBE303E);
/// A haircut that only casts its shadow.
const BRIM_SHADOW: [f32; 4] = [0.03, 0.0, 0.004, 0.0];

pub fn paint(canvas: &mut Canvas, look: &Look, expression: &Expression, head: &Bone) {
    let paint = face_paint(look, expression, head);
    let (jaw, cheeks) = (look.head.jaw, 0.005 * look.build.weight);
    let chin = -0.078 - 0.012 * jaw - 0.009 * expression.gape;
    let jowls = if canvas.is_fine() { 0.0 } else { 0.005 };
    let radii = [0.068 + 0.4 * cheeks, 0.029 + 0.005 * jaw + cheeks + jowls];
    canvas
        .lay(&paint, [0.0, -0.004, 0.02], [0.0, chin, 0.055], radii)
        .shape(1.0, 0.9)
        .bulge(0.002 + 0.4 * cheeks)
        .tuck(0.08, 0.03, 0.005);
    canvas
        .lay(&paint, [0.0, 0.032, -0.008], [0.0, 0.02, -0.008], [0.073; 2])
        .shape(1.28, 1.0)
        .tuck(0.1, 0.1, 0.1);
    if !canvas.is_fine() {
        return;
    }

    for side in SIDES {
        let angle = [side * (0.021 + 0.007 * jaw + cheeks), -0.035 - 0.017 * jaw, 0.022];
        let point = [side * (0.004 + 0.007 * jaw), chin - 0.004, 0.057];
        canvas.lay(&paint, angle, point, [0.04, 0.022]).tuck(0.035, 0.022, 0.025);
        if look.head.hair.fall() == 0.0 {
            ear(canvas, &paint, side, look);
        }
    }
    nose_and_lips(canvas, &paint, look.head.nose);
    if look.head.beard == Beard::Full {
        canvas
            .lay(&paint, [0.0, -0.062, 0.032], [0.0, chin - 0.012, 0.06], [0.06, 0.034])
            .shape(0.85, 0.8)
            .rough(0.003)
            .tuck(0.06, 0.02, 0.0);
    }
}

fn ear(canvas: &mut Canvas, paint: &Paint, side: f32, look: &Look) {
    canvas
        .lay(paint, [side * 0.079, -0.004, -0.006], [side * 0.074, -0.028, 0.002], [0.0145, 0.0085])
        .side(paint.frame.axes * vec3(side * 0.55, 0.0, -0.85))
        .shape(0.45, 1.0)
        .tuck(0.0, 0.0, 0.004);
    if look.head.earrings {
        let (lobe, drop) = ([side * 0.076, -0.038, 0.003], [side * 0.078, -0.054, 0.003]);
        canvas.lay(&Paint::plain(&paint.frame, GOLD), lobe, drop, [0.002, 0.007]);
    }
}

/// Tucked so that they are inked only where they stand out against the far cheek or the sky.
fn nose_and_lips(canvas: &mut Canvas, paint: &Paint, size: f32) {
    let tip = [0.0, -0.032, 0.096 + 0.011 * size];
    canvas
        .lay(paint, [0.0, 0.002, 0.078], tip, [0.0075, 0.009 + 0.002 * size])
        .tuck(0.03, 0.016, 0.016);
    canvas
        .lay(paint, [0.0, -0.03, 0.084], [0.0, -0.037, 0.087], [0.012, 0.017])
        .shape(0.7, 0.5)
        .tuck(0.03, 0.03, 0.03);
    canvas
        .lay(paint, [0.0, -0.056, 0.067], [0.0, -0.071, 0.069], [0.027, 0.028])
        .shape(0.85, 0.6)
        .tuck(0.05, 0.05, 0.05);
}

/// The traits are the `Haircut`, the `Mood` and the `Features` of `face.frag`.
fn face_paint(look: &Look, expression: &Expression, frame: &Bone) -> Paint {
    let head = &look.head;
    let [mouth_and_lids, brows_and_gaze]: [[f32; 4]; 2] = bytemuck::cast(*expression);
    let eye_spacing = 0.032 + 0.002 * look.seed.fract();
    let brow_weight = 0.0036.lerp(0.0022, look.build.curves);
    let traits = [
        if head.hat.brim().is_some() { BRIM_SHADOW } else { haircut(head) },
        mouth_and_lids,
        brows_and_gaze,
        [eye_spacing, brow_weight, 0.0225 + 0.003 * head.jaw, head.lips],
        [f32::from(head.beard as u8), f32::from(head.glasses as u8), head.age, head.makeup],
    ];
    let bare_lips = look.skin.channels() * vec3(0.9, 0.68, 0.72);
    let lips = bare_lips.lerp(LIPSTICK.channels(), 0.75 * head.makeup * head.makeup);
    let colours = [look.skin, head.hair_colour, head.eyes, Colour::of_channels(lips)];
    Paint::new(Brush::Face, frame, &colours, traits.as_flattened())
}
