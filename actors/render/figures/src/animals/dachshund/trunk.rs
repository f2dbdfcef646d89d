//! The strokes of a dachshund's body, legs, tail and collar.

use glam::Vec3;

use super::bones::{Bones, Leg};
use crate::animals::Coat;
use crate::colour::Colour;
use crate::strokes::{Canvas, Paint};

const BRASS: Colour = Colour::hex(0xF2C04E);
/// A tuck that leaves a patch of colour without ink.
pub const UNINKED: f32 = 0.08;

pub fn paint(canvas: &mut Canvas, bones: &Bones, coat: &Coat, detail: f32) {
    let Bones { hips, waist, chest, neck, head, tail, posture, .. } = bones;
    let fur = Paint::plain(waist, coat.ground);
    let breath = 0.0022 * posture.breath;
    let (belly, keel) = (waist.at(0.0, -0.004, 0.0), chest.at(0.0, -0.012, -0.02));
    let loins = canvas.span(&fur, hips.origin, belly, [0.056, 0.06 + breath]);
    loins.side(hips.axes.x_axis).shape(1.1, 1.0).tuck(0.03, 0.03, 0.08);
    let ribs = canvas.span(&fur, belly, keel, [0.06 + breath, 0.078 + breath]);
    ribs.shape(1.18, 1.0).tuck(0.08, 0.03, 0.04);
    canvas
        .span(&fur, neck.at(0.0, 0.0, -0.015), head.at(0.0, -0.008, -0.014), [0.06, 0.04])
        .tuck(0.08, 0.03, 0.05);
    let (throat, breastbone) = (neck.at(0.0, -0.03, 0.02), chest.at(0.0, -0.03, 0.045));
    let bib =
        canvas.span(&Paint::plain(waist, coat.marked(0.7)), throat, breastbone, [0.03, 0.048]);
    bib.tuck(UNINKED, UNINKED, 0.04);

    const TAIL_RADII: [f32; 4] = [0.025, 0.018, 0.0135, 0.0065];
    for (piece, ends) in tail.windows(2).enumerate() {
        let radii = [TAIL_RADII[piece], TAIL_RADII[piece + 1]];
        canvas
            .span(&fur, ends[0], ends[1], radii)
            .side(across(ends[0], ends[1]))
            .tuck(0.03, 0.01, 0.02);
    }
    let (front, hind) = bones.legs.split_at(2);
    front.iter().for_each(|it| leg(canvas, it, [0.036, 0.026, 0.019], coat, &fur, detail));
    hind.iter().for_each(|it| leg(canvas, it, [0.05, 0.029, 0.016], coat, &fur, detail));

    let strap = canvas.lay(
        &Paint::plain(neck, coat.trim),
        [0.0, 0.0, 0.05],
        [0.0, 0.0, 0.064],
        [0.0565, 0.0545],
    );
    strap.shape(1.0, 0.12).tuck(0.01, 0.01, 0.01);
    if detail > 0.0 {
        let ring = neck.at(0.0, -0.06, 0.056);
        let tag = [ring, ring - Vec3::Y * 0.014 * neck.scale];
        canvas
            .span(&Paint::plain(neck, BRASS), tag[0], tag[1], [0.003 * detail, 0.01 * detail])
            .shape(0.4, 1.0);
    }
}

/// A direction in which a round stroke's radii can be measured, whichever way it points.
fn across(start: Vec3, end: Vec3) -> Vec3 {
    (end - start).any_orthogonal_vector().normalize_or(Vec3::X)
}

/// `radii` are those at its root and its two joints.
fn leg(canvas: &mut Canvas, leg: &Leg, radii: [f32; 3], coat: &Coat, fur: &Paint, detail: f32) {
    let Leg { root, joints: [upper, lower], paw } = *leg;
    let sock = Paint::plain(&fur.frame, coat.marked(0.55));
    canvas
        .span(fur, root, upper, [radii[0], radii[1]])
        .side(across(root, upper))
        .tuck(0.06, 0.008, 0.012);
    canvas
        .span(fur, upper, lower, [radii[1], radii[2]])
        .side(across(upper, lower))
        .tuck(0.03, 0.0, 0.015);
    let heel = paw.at(0.0, 0.002, -0.004);
    canvas
        .span(&sock, lower, heel, [radii[2] - 0.001, 0.017])
        .side(across(lower, heel))
        .tuck(0.02, 0.0, 0.015);
    let pad = canvas.span(&sock, paw.origin, paw.at(0.0, -0.001, 0.018), [0.02, 0.022]);
    pad.side(paw.axes.x_axis).shape(0.74, 0.9).tuck(0.02, 0.0, 0.0);
    if detail > 0.0 {
        let crease = Paint::plain(&fur.frame, coat.toned(0.45));
        for x in [-0.007, 0.007] {
            let ends = [paw.at(x, 0.0125, 0.027), paw.at(1.2 * x, 0.002, 0.0375)];
            canvas
                .span(&crease, ends[0], ends[1], [0.001 * detail, 0.0018 * detail])
                .tuck(UNINKED, UNINKED, UNINKED);
        }
    }
}
