//! The strokes of a hen.

use glam::{Vec3, vec3};

use super::Bones;
use crate::animals::Coat;
use crate::animals::paw::Paw;
use crate::colour::Colour;
use crate::mix::Mix;
use crate::posture::SIDES;
use crate::skeleton::two_bones;
use crate::strokes::{Canvas, Paint};

const HORN: Colour = Colour::hex(0xF0B63E);
const EYE: Colour = Colour::hex(0x20120F);
/// In metres: the drumstick and the shank.
const LEG: [f32; 2] = [0.1, 0.1];
/// The tips of the feathers of her tail, and of the points of her comb.
const TAIL: [[f32; 3]; 3] = [[0.0, 0.155, -0.15], [0.012, 0.13, -0.19], [-0.012, 0.085, -0.205]];
const COMB: [[f32; 3]; 3] = [[0.0, 0.046, 0.002], [0.0, 0.039, 0.022], [0.0, 0.038, -0.017]];

pub fn paint(canvas: &mut Canvas, bones: &Bones, coat: &Coat, detail: f32) {
    let Bones { body, head, .. } = bones;
    let feathers = Paint::plain(body, coat.ground);
    let breast = canvas.lay(&feathers, [0.0, 0.0, 0.035], [0.0, -0.002, -0.035], [0.092, 0.094]);
    breast.shape(1.06, 1.0).rough(0.003).tuck(0.04, 0.03, 0.05);
    canvas
        .lay(&feathers, [0.0, 0.01, -0.05], [0.0, 0.075, -0.13], [0.08, 0.036])
        .tuck(0.08, 0.04, 0.03);
    let quills = Paint::plain(body, coat.toned(0.78));
    for tip in TAIL {
        let quill = canvas.lay(&quills, [0.0, 0.06, -0.115], tip, [0.034, 0.022]);
        quill.side(body.axes * vec3(0.0, 0.7, 0.7)).shape(0.5, 1.2).tuck(0.04, 0.004, 0.0);
    }
    let hackles = Paint::plain(body, coat.markings);
    let neck = canvas.span(
        &hackles,
        body.at(0.0, 0.05, 0.065),
        head.at(0.0, -0.008, -0.006),
        [0.058, 0.026],
    );
    neck.rough(0.003).tuck(0.04, 0.02, 0.04);

    face(canvas, bones, coat, detail);
    for (side, foot) in SIDES.into_iter().zip(&bones.feet) {
        wing(canvas, bones, side, coat, detail);
        leg(canvas, bones, side, foot, &feathers, detail);
    }
}

fn face(canvas: &mut Canvas, Bones { head, lids, gape, .. }: &Bones, coat: &Coat, detail: f32) {
    let (horn, red) = (Paint::plain(head, HORN), Paint::plain(head, coat.trim));
    canvas
        .lay(
            &Paint::plain(head, coat.markings),
            [0.0, 0.0, -0.003],
            [0.0, 0.0, 0.006],
            [0.028, 0.026],
        )
        .tuck(0.03, 0.03, 0.03);
    canvas
        .lay(&horn, [0.0, -0.001, 0.028], [0.0, -0.009, 0.056], [0.01, 0.002])
        .tuck(0.02, 0.01, 0.01);
    for (point, grown) in COMB.into_iter().zip([1.0, detail, detail]).filter(|it| it.1 > 0.0) {
        let comb = canvas.lay(
            &red,
            [0.0, 0.02, 0.6 * point[2] + 0.003],
            point,
            [0.014 * grown, 0.009 * grown],
        );
        comb.side(head.axes.z_axis).shape(0.5, 1.0).tuck(0.03, 0.02, 0.012);
    }
    if detail == 0.0 {
        return;
    }
    let lower = [0.0, -0.012 - 0.016 * gape, 0.05];
    canvas
        .lay(&horn, [0.0, -0.008, 0.026], lower, [0.007 * detail, 0.002 * detail])
        .tuck(0.02, 0.02, 0.02);
    for side in SIDES {
        let wattle = [0.007 * detail, 0.01 * detail];
        canvas
            .lay(&red, [side * 0.007, -0.014, 0.024], [side * 0.008, -0.034, 0.022], wattle)
            .tuck(0.03, 0.02, 0.015);
        let (radius, half) = (detail * 0.0052.mix(0.0016, *lids), 0.0005.mix(0.004, *lids));
        let [from, to] = [-half, half].map(|z| [side * 0.0235, 0.007, 0.012 + z]);
        canvas.lay(&Paint::plain(head, EYE), from, to, [radius; 2]).tuck(0.06, 0.06, 0.06);
    }
}

/// Three long feathers, which lie along her side until she spreads them.
fn wing(canvas: &mut Canvas, bones: &Bones, side: f32, coat: &Coat, detail: f32) {
    let (body, (spread, raised)) = (&bones.body, bones.wings);
    let (sin, cos) = raised.to_radians().sin_cos();
    let root = body.at(side * 0.08, 0.016 + 0.03 * spread, 0.025);
    let paint = Paint::plain(body, coat.toned(0.88));
    for (feather, grown) in [(0.0, 1.0), (1.0, spread.max(detail)), (2.0, spread)] {
        let folded = vec3(side * 0.008, -0.004 - 0.028 * feather, -0.125 + 0.025 * feather);
        let open = vec3(side * cos, sin, 0.0) * (0.2 - 0.03 * feather) - Vec3::Z * 0.07 * feather;
        let tip = root + body.axes * folded.lerp(open, spread) * body.scale;
        if grown > 0.01 {
            let quill =
                canvas.span(&paint, root, tip, [0.048 * grown, 0.018.mix(0.04, spread) * grown]);
            let across = Vec3::Y.lerp(vec3(0.0, 0.55, 0.85), spread).normalize();
            quill.side(body.axes * across).shape(0.4, 1.0).tuck(0.03, -0.004, -0.004);
        }
    }
}

fn leg(canvas: &mut Canvas, bones: &Bones, side: f32, foot: &Paw, feathers: &Paint, detail: f32) {
    let Bones { ground, body, .. } = bones;
    let (hip, ankle) = (body.at(side * 0.04, -0.045, 0.0), foot.at + Vec3::Y * 0.013);
    let [hock, _] = two_bones(hip, ankle, -ground.axes.z_axis, LEG, ground.scale);
    let horn = Paint::plain(body, HORN);
    canvas.span(feathers, hip, hock.origin, [0.04, 0.013]).tuck(0.06, 0.02, 0.01);
    canvas.span(&horn, hock.origin, ankle, [0.008, 0.007]).tuck(0.02, 0.0, 0.01);
    for splay in [-38.0, 0.0, 38.0].into_iter().filter(|_| detail > 0.0) {
        // Her toes close and hang as she lifts them.
        let hanging = (foot.lift / super::LIFT).min(1.0);
        let toe = ground.child(ankle, vec3(splay * (1.0 - 0.7 * hanging), 55.0 * hanging, 0.0));
        canvas
            .span(&horn, ankle, toe.at(0.0, -0.002, 0.045 * detail), [0.0055, 0.0035])
            .tuck(0.02, 0.004, 0.0);
    }
}
