//! The strokes of the trousers' seat and of skirts.

use glam::Vec3;

use super::stroke::{Brush, Canvas, Paint};
use crate::bone::Bone;
use crate::look::{Fabric, Hem, Look, Pattern};
use crate::skeleton::{LEG_BONES, LEG_LENGTH, Skeleton};

/// What a piece of cloth is cut for. Numbered as in `cloth.frag`.
#[derive(Clone, Copy)]
pub enum Cut {
    Limb,
    Seat,
    Skirt,
}

/// The `Garment` of `cloth.frag`.
pub struct Garment {
    pub cut: Cut,
    pub fabric: Fabric,
    /// The width of the band at an open end.
    pub cuff: f32,
    /// The sign of x on a limb's outer side.
    pub outer: f32,
    /// Piping down a limb, or a belt round the seat.
    pub trimmed: bool,
}

impl Garment {
    pub fn paint(&self, frame: &Bone) -> Paint {
        let Self { cut, fabric, cuff, outer, trimmed } = *self;
        let traits =
            [f32::from(cut as u8), f32::from(fabric.pattern as u8), cuff, outer, trimmed.into()];
        let brush =
            if fabric.pattern == Pattern::Plain { Brush::Cloth } else { Brush::PrintedCloth };
        Paint::new(brush, frame, &[fabric.ground, fabric.accent], &traits)
    }
}

pub fn paint(canvas: &mut Canvas, look: &Look, bones: &Skeleton) {
    let (build, bottom) = (&look.build, &look.bottom);
    let cut = if bottom.skirt { Cut::Skirt } else { Cut::Seat };
    let trimmed = look.top.hem == Hem::Tucked;
    let paint = Garment { cut, fabric: bottom.fabric, cuff: 0.0, outer: 0.0, trimmed };
    let paint = paint.paint(&bones.pelvis);
    let (top, waist) = match look.top.hem {
        Hem::Loose => (-0.08, build.hips() - 0.012),
        Hem::Tucked | Hem::Cropped => (0.005, build.waist() + 0.006),
    };
    let (top, hips) = (bones.pelvis.at(0.0, top, 0.002), bones.pelvis.at(0.0, -0.125, -0.008));
    let seat = canvas.span(&paint, top, hips, [waist, build.hips().max(waist)]);
    seat.shape(0.72, 0.62).tuck(0.0, 0.02, 0.09).open_start();
    if bottom.skirt {
        skirt(canvas, &paint, look, bones, hips);
    }
}

/// One cone round both legs. A sitter's lies flat as a lap, and then hangs from the knees.
fn skirt(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton, hips: Vec3) {
    let (width, Bone { axes, scale, .. }) = (look.build.hips(), bones.pelvis);
    let above_knee = LEG_BONES[0] - look.bottom.length * LEG_LENGTH;
    let [left, right] = bones.legs.each_ref().map(|leg| leg.at_height(above_knee));
    let hem = left.midpoint(right);
    let spread = axes.mul_transpose_vec3(left - right).abs() / (2.0 * scale);
    let knees = bones.legs[0].joint().midpoint(bones.legs[1].joint());
    if hips.y - knees.y > 0.22 * scale {
        // A stride stretches it forwards, not to the sides.
        let depth = spread.z + 0.085;
        let flare = (width + 0.12 * look.bottom.length).max(spread.x + 0.11).max(depth / 1.05);
        let squash = (depth / flare).max(0.78);
        let cone = canvas.span(paint, hips, hem, [width * (0.78 / squash).sqrt(), flare]);
        cone.shape(squash, 0.5).rough(0.006).tuck(0.08, 0.0, 0.0).open_end();
        return;
    }

    let lap = spread.x + 0.07;
    let end = if above_knee >= 0.0 { hem } else { knees };
    let over_thighs = canvas.span(paint, hips, end, [width, lap]);
    over_thighs.shape(0.5, 0.35).rough(0.006).tuck(0.08, 0.0, 0.03);
    if above_knee >= 0.0 {
        over_thighs.open_end();
    } else {
        let hanging = paint.on(&bones.pelvis.moved_to(knees + Vec3::Y * 0.45 * scale));
        let over_shins = canvas.span(&hanging, knees, hem, [lap, lap + 0.02]);
        over_shins.shape(0.5, 0.35).rough(0.006).tuck(0.05, 0.0, 0.0).open_end();
    }
}
