//! The strokes of the face, in head space: metres from between the ears at eye level.

use glam::{FloatExt, vec3};

use super::brush::Brush;
use super::canvas::{Canvas, Paint, level, scaled};
use super::hair::{OFF_GLOSS, haircut, shell};
use super::hat::crown;
use crate::bone::Bone;
use crate::colour::Colour;
use crate::face::Face;
use crate::look::{Beard, Glasses, Hair, Head, Look};
use crate::posture::SIDES;

const GOLD: Colour = Colour::hex(0xF2C04E);
const LIPSTICK: Colour = Colour::hex(0xBE303E);
/// A haircut that only casts its shadow.
const BRIM_SHADOW: [f32; 4] = [0.03, 0.0, 0.004, 0.0];
/// A height that no head reaches.
const NO_HAT: [f32; 2] = [9.0, 0.0];

/// What the skull's strokes are measured by.
struct Skull {
    /// Of all that lies below the eyes.
    stretch: f32,
    jaw: f32,
    cheeks: f32,
    chin: f32,
}

impl Skull {
    fn of(look: &Look, face: &Face) -> Self {
        let (stretch, jaw) = (stretch(&look.head), look.head.jaw);
        let chin = stretch * (-0.079 - 0.008 * jaw - 0.011 * face.expression.gape);
        let cheeks = 0.009 * look.build.weight + 0.004 * (0.5 - look.head.length);
        Self { stretch, jaw, cheeks, chin }
    }
}

pub fn paint(canvas: &mut Canvas, look: &Look, face: &Face, frame: &Bone) {
    let (head, skull) = (&look.head, Skull::of(look, face));
    if canvas.is_dabbed() {
        return dab(canvas, look, face, &skull, frame);
    }
    let paint = face_paint(look, face, frame);
    let Skull { jaw, cheeks, chin, stretch } = skull;
    let chiselled = canvas.grown(1.9..2.3);
    let jowls = (0.003 + 0.007 * jaw) * (1.0 - chiselled.unwrap_or(0.0));
    let radii = [0.068 + 0.4 * cheeks, 0.028 + 0.005 * jaw + cheeks + jowls];
    canvas
        .lay(&paint, [0.0, -0.004, 0.02], [0.0, chin, 0.051 + 0.004 * jaw - 0.7 * cheeks], radii)
        .shape(1.0, 0.9)
        .bulge(0.002 + 0.4 * cheeks)
        .tuck(0.08, 0.03, 0.005);
    canvas
        .lay(&paint, [0.0, 0.032, -0.008], [0.0, 0.02, -0.008], [0.073; 2])
        .shape(1.28, 1.0)
        .tuck(0.1, 0.1, 0.1);
    for side in SIDES {
        if let Some(grown) = chiselled {
            let angle = [
                side * (0.019 + 0.007 * jaw + 0.8 * cheeks),
                stretch * (-0.035 - 0.017 * jaw),
                0.022,
            ];
            let point = [side * (0.003 + 0.011 * jaw), chin - 0.004, 0.054 + 0.003 * jaw];
            let radii = scaled([0.04, 0.022], 0.6 + 0.4 * grown);
            canvas.lay(&paint, angle, point, radii).tuck(0.035, 0.022, 0.025);
        }
        if head.hair.fall() == 0.0 {
            ear(canvas, &paint, side, head);
        }
        lens(canvas, look, side, frame);
    }
    nose_and_lips(canvas, &paint, head);
    beard(canvas, &paint, head.beard, chin);
}

/// One for the face, the hair that lies close and the crown of the hat.
fn dab(canvas: &mut Canvas, look: &Look, face: &Face, skull: &Skull, frame: &Bone) {
    let head = &look.head;
    let (mut top, mut radius) = match head.hair {
        Hair::Bald | Hair::Receding => (0.031, 0.074),
        _ => shell(head, canvas.condition.wet),
    };
    let crown = crown(head.hat);
    if let Some(crown) = crown.filter(|_| head.hat.covers_crown()) {
        (top, radius) = (crown.top() - crown.radii[0], crown.radii[0] + 0.004);
    }
    let [edge, height] = crown.map_or(NO_HAT, |crown| crown.band());
    let ([width, lowest], thickness) = match head.beard {
        Beard::None => ([0.0, 0.0], 0.0),
        Beard::Stubble => ([1.0, -1.0], 0.27),
        Beard::Moustache => ([0.034, -0.068], 1.0),
        Beard::Goatee => ([0.03, -1.0], 1.0),
        Beard::Full | Beard::Long => ([1.0, -1.0], 1.0),
    };
    let [eye_width, eye_height] = match head.glasses {
        Glasses::None => [0.012, 0.006],
        Glasses::Round | Glasses::Square => [0.022, 0.0065],
        Glasses::Dark => [0.027, 0.018],
    };
    let eyes_and_mouth = [eye_width, eye_height, face.expression.gape, face.expression.smile];
    let traits = [haircut(head), [0.0; 4], [edge, height, width, lowest], eyes_and_mouth];
    let hair = head.hair_colour.tinted(OFF_GLOSS);
    let colours =
        [look.skin.bare(), hair, head.hat_colour, look.skin.mixed(hair, thickness).bare()];
    let paint = Paint::new(Brush::HeadDab, frame, &colours, traits.as_flattened());
    let chin = skull.chin - beard_length(head.beard) + 0.004;
    let radii = [radius, 0.03 + 0.011 * skull.jaw + skull.cheeks];
    canvas
        .lay(&paint.at_level(level::HEAD), [0.0, top, -0.01], [0.0, chin, 0.046], radii)
        .shape(1.24, 0.95)
        .bulge(0.011)
        .outlined();
}

fn ear(canvas: &mut Canvas, paint: &Paint, side: f32, head: &Head) {
    let Some(grown) = canvas.grown(1.0..1.5) else { return };
    let out = side * (0.07 + grown * (0.008 + 0.004 * head.ears));
    let radii = scaled([0.0135, 0.008], grown * (1.0 + 0.22 * head.ears));
    canvas
        .lay(paint, [out, -0.003, -0.006], [side * 0.074, -0.028, 0.002], radii)
        .side(paint.frame.axes * vec3(side * (0.45 + 0.45 * head.ears), 0.0, -0.85))
        .shape(0.45, 1.0)
        .tuck(0.005, 0.006, 0.009);
    if let Some(grown) = canvas.grown(2.0..2.5).filter(|_| head.earrings) {
        let (lobe, drop) = ([side * 0.076, -0.038, 0.003], [side * 0.078, -0.054, 0.003]);
        canvas.lay(&Paint::plain(&paint.frame, GOLD), lobe, drop, scaled([0.002, 0.007], grown));
    }
}

fn lens(canvas: &mut Canvas, look: &Look, side: f32, frame: &Bone) {
    let glasses = look.head.glasses;
    let (width, radius, rim) = match glasses {
        Glasses::None => return,
        Glasses::Round => (0.001, 0.0235, 0.003),
        Glasses::Square => (0.0095, 0.018, 0.0042),
        Glasses::Dark => (0.006, 0.022, 0.004),
    };
    let traits = [rim, f32::from(glasses == Glasses::Dark)];
    let [inner, outer] = [-width, width].map(|x| [side * (0.035 + x), -0.001, 0.093 - 0.25 * x]);
    canvas
        .lay(&Paint::new(Brush::Lens, frame, &[look.skin], &traits), inner, outer, [radius; 2])
        .side(frame.axes.y_axis)
        .shape(0.12, if glasses == Glasses::Square { 0.8 } else { 1.0 })
        .outlined();
}

/// Tucked so that they are inked only where they stand out against the far cheek or the sky.
fn nose_and_lips(canvas: &mut Canvas, paint: &Paint, head: &Head) {
    let (stretch, size, breadth) = (stretch(head), head.nose, nose_width(head));
    let Some(grown) = canvas.grown(1.0..1.6) else { return };
    let tip = [0.0, stretch * (-0.029 - 0.006 * size), 0.076.lerp(0.095 + 0.01 * size, grown)];
    canvas
        .lay(paint, [0.0, 0.002, 0.078], tip, [0.0072, 0.0095 * breadth])
        .bow(0.0, 0.0, 0.006 * (size - 0.4))
        .tuck(0.03, 0.016, 0.016);
    let Some(grown) = canvas.grown(2.0..2.5) else { return };
    let wings = scaled([0.012, 0.0165], breadth * grown);
    canvas
        .lay(paint, [0.0, -0.03 * stretch, 0.084], [0.0, -0.037 * stretch, 0.087], wings)
        .shape(0.7, 0.5)
        .tuck(0.03, 0.03, 0.03);
    let muzzle = scaled([0.027, 0.028], 0.7 + 0.3 * grown);
    canvas
        .lay(paint, [0.0, -0.056 * stretch, 0.067], [0.0, -0.071 * stretch, 0.069], muzzle)
        .shape(0.85, 0.6)
        .tuck(0.05, 0.05, 0.05);
}

fn beard(canvas: &mut Canvas, paint: &Paint, beard: Beard, chin: f32) {
    let (root, radii) = match beard {
        Beard::None | Beard::Stubble | Beard::Moustache => return,
        Beard::Goatee => ([0.0, chin, 0.064], [0.024, 0.012]),
        Beard::Full => ([0.0, -0.064, 0.032], [0.062, 0.036]),
        Beard::Long => ([0.0, -0.068, 0.034], [0.063, 0.028]),
    };
    let length = beard_length(beard);
    let tip = [0.0, chin - length - 0.027 + 0.8 * radii[1], 0.06 + 0.35 * length];
    canvas.lay(paint, root, tip, radii).shape(0.85, 0.8).rough(0.003).tuck(0.06, 0.02, 0.0);
}

/// Metres by which it hangs below the chin.
fn beard_length(beard: Beard) -> f32 {
    match beard {
        Beard::None | Beard::Stubble | Beard::Moustache => 0.0,
        Beard::Goatee | Beard::Full => 0.014,
        Beard::Long => 0.055,
    }
}

fn stretch(head: &Head) -> f32 {
    0.92.lerp(1.08, head.length)
}

fn nose_width(head: &Head) -> f32 {
    0.85.lerp(1.35, head.nostrils)
}

/// The traits are the `Haircut` of `hairline.glsl`, and the `Mood` and `Features` of `features.glsl`.
fn face_paint(look: &Look, face: &Face, frame: &Bone) -> Paint {
    let head = &look.head;
    let face = Face { flush: face.flush.max(0.55 * head.ruddy), ..*face };
    let features = [
        head.wrinkles,
        0.0019.lerp(0.0046, head.brows),
        0.65.lerp(1.4, head.lips),
        f32::from(head.beard as u8),
        stretch(head),
        nose_width(head),
        0.0222 + 0.003 * head.jaw + 0.001 * head.lips,
    ];
    let mut traits = [0.0; 24];
    traits[..4].copy_from_slice(&if head.hat.shades_brow() { BRIM_SHADOW } else { haircut(head) });
    traits[4..17].copy_from_slice(bytemuck::cast_slice(&[face]));
    traits[17..].copy_from_slice(&features);
    let lips = look.skin.tinted(vec3(0.9, 0.68, 0.72)).mixed(LIPSTICK, 0.75 * head.makeup.powi(2));
    let colours = [
        look.skin.carrying(head.freckles),
        head.hair_colour.carrying(f32::from(head.glasses != Glasses::None)),
        head.eyes.carrying(head.eye_size),
        lips.carrying(head.makeup),
    ];
    Paint::new(Brush::Face, frame, &colours, &traits).at_level(level::HEAD)
}
