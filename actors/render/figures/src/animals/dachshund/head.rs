//! The strokes of a dachshund's head, in metres from the middle of her skull.

use glam::{Vec3, vec3};

use super::bones::Bones;
use super::poses::Posture;
use super::trunk::UNINKED;
use crate::animals::Coat;
use crate::bone::Bone;
use crate::colour::Colour;
use crate::posture::SIDES;
use crate::strokes::{Canvas, Paint};

const NOSE: Colour = Colour::hex(0x2B1E22);
const EYE: Colour = Colour::hex(0x20120F);
const GLINT: Colour = Colour::hex(0xFFFFFF);
const TONGUE: Colour = Colour::hex(0xF0788A);
const MOUTH: Colour = Colour::hex(0x5A1E26);
/// Degrees that her jaw can drop.
const GAPE: f32 = 26.0;

pub fn paint(canvas: &mut Canvas, bones: &Bones, coat: &Coat, detail: f32) {
    let Bones { head, ears, posture, .. } = bones;
    let fur = Paint::plain(head, coat.ground);
    canvas.lay(&fur, [0.0, 0.0, -0.01], [0.0, 0.002, 0.012], [0.044, 0.042]).tuck(0.04, 0.03, 0.04);
    let snout = canvas.lay(&fur, [0.0, -0.01, 0.03], [0.0, -0.016, 0.105], [0.03, 0.0195]);
    snout.tuck(0.06, 0.012, 0.004);
    let nose = canvas.lay(
        &Paint::plain(head, NOSE),
        [0.0, -0.007, 0.116],
        [0.0, -0.013, 0.119],
        [0.014, 0.0115],
    );
    nose.shape(0.85, 0.85).tuck(0.01, 0.01, 0.01);
    mouth(canvas, head, posture, coat, detail);

    let leather = Paint::plain(head, coat.toned(0.68));
    for ([root, tip], side) in ears.iter().copied().zip(SIDES) {
        let ear = canvas.span(&leather, root, tip, [0.021, 0.033]);
        // Its front edge lies against her cheek, so that it is broad from the front as well.
        ear.side(head.axes * vec3(-0.42 * side, 0.0, 0.91)).shape(0.34, 0.95).bulge(0.004);
        ear.bend(head.axes.x_axis * side * 0.007).tuck(0.012, 0.0, 0.0);
    }
    if detail > 0.0 {
        SIDES.into_iter().for_each(|side| eye(canvas, head, side, posture.lids, coat, detail));
        glint(canvas, head, vec3(0.004, 0.0025, 0.1225), 0.002 * detail);
    }
}

fn mouth(canvas: &mut Canvas, head: &Bone, posture: &Posture, coat: &Coat, detail: f32) {
    let jaw = head.child(head.at(0.0, -0.024, 0.018), Vec3::Y * (4.0 + GAPE * posture.gape));
    let pale = Paint::plain(head, coat.marked(0.75));
    let chin = canvas.span(&pale, jaw.origin, jaw.at(0.0, -0.003, 0.081), [0.028, 0.0145]);
    chin.side(head.axes.x_axis).shape(0.75, 1.0).tuck(0.05, 0.01, 0.0);
    let tongue = posture.tongue * detail;
    if posture.gape * detail > 0.01 {
        let ends = [jaw.at(0.0, 0.008, 0.025), jaw.at(0.0, 0.006, 0.08)];
        let inside = canvas.span(
            &Paint::plain(head, MOUTH),
            ends[0],
            ends[1],
            [0.02 * detail, 0.009 * detail],
        );
        inside.shape(0.7, 1.0).tuck(UNINKED, UNINKED, UNINKED);
    }
    if tongue > 0.01 {
        let pink = Paint::plain(head, TONGUE);
        let lip = jaw.at(0.0, 0.011, 0.06 + 0.04 * tongue);
        let tip = lip + (jaw.axes.z_axis * 0.012 - Vec3::Y * 0.02) * tongue * head.scale;
        let width = 0.011 * tongue.sqrt();
        canvas
            .span(&pink, jaw.at(0.0, 0.014, 0.045), lip, [width; 2])
            .shape(0.35, 0.5)
            .tuck(0.03, 0.03, 0.03);
        canvas.span(&pink, lip, tip, [width, 1.1 * width]).shape(0.35, 0.9).tuck(0.03, 0.005, 0.0);
    }
}

/// It shuts to a line, under a brow of the colour of her markings.
fn eye(canvas: &mut Canvas, head: &Bone, side: f32, lids: f32, coat: &Coat, detail: f32) {
    let socket = head.child(head.at(side * 0.0228, 0.0145, 0.0398), vec3(side * 38.0, -14.0, 0.0));
    let (open, size) = (1.0 - lids, 0.0108 * detail);
    let half = 0.001 + 0.007 * lids;
    let (from, to) = (socket.at(-half, 0.0, 0.003 * lids), socket.at(half, 0.0, 0.003 * lids));
    let radius = size * (0.22 + 0.78 * open);
    let ball = canvas.span(&Paint::plain(head, EYE), from, to, [radius; 2]);
    ball.side(socket.axes.y_axis).shape(0.6, 1.0).tuck(UNINKED, UNINKED, UNINKED);
    if open > 0.3 {
        glint(canvas, &socket, vec3(0.002, 0.004, 0.005) * open, 0.0028 * open * detail);
    }
    let brow = Paint::plain(head, coat.markings);
    let ends = [[side * 0.0145, 0.0325, 0.0335], [side * 0.0205, 0.0315, 0.0305]];
    canvas
        .lay(&brow, ends[0], ends[1], [0.005 * detail, 0.004 * detail])
        .side(head.axes.z_axis)
        .tuck(UNINKED, UNINKED, UNINKED);
}

fn glint(canvas: &mut Canvas, frame: &Bone, at: Vec3, radius: f32) {
    let (start, end) = (at.to_array(), (at + Vec3::Y * 0.0005).to_array());
    canvas
        .lay(&Paint::plain(frame, GLINT), start, end, [radius; 2])
        .tuck(UNINKED, UNINKED, UNINKED);
}
