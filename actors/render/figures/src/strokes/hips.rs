//! The strokes of the trousers' seat and of skirts.

use glam::Vec3;

use super::stroke::{Brush, Canvas, Paint};
use crate::bone::Bone;
use crate::look::{Fabric, Hem, Look, Pattern};
use crate::mix::{Mix, ramp};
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

/// One cone round both legs, which flattens into a lap as they sit down. A long one then hangs from
/// the knees.
fn skirt(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton, hips: Vec3) {
    let (width, Bone { axes, scale, .. }) = (look.build.hips(), bones.pelvis);
    let above_knee = LEG_BONES[0] - look.bottom.length * LEG_LENGTH;
    let [left, right] = bones.legs.each_ref().map(|leg| leg.at_height(above_knee));
    let hem = left.midpoint(right);
    let spread = axes.mul_transpose_vec3(left - right).abs() / (2.0 * scale);
    let knees = bones.legs[0].joint().midpoint(bones.legs[1].joint());
    let sat = 1.0 - ramp(0.1, 0.33, (hips.y - knees.y) / scale);

    // A stride stretches it forwards, not to the sides.
    let depth = spread.z + 0.085;
    let flare = (width + 0.12 * look.bottom.length).max(spread.x + 0.11).max(depth / 1.05);
    let squash = (depth / flare).max(0.78);
    let top = (width * (0.78 / squash).sqrt()).mix(width, sat);
    let (flare, squash) = (flare.mix(spread.x + 0.07, sat), squash.mix(0.5, sat));
    let cap = 0.5.mix(0.35, sat);
    if above_knee >= 0.0 || sat == 0.0 {
        let cone = canvas.span(paint, hips, hem, [top, flare]);
        cone.shape(squash, cap).rough(0.006).tuck(0.08, 0.0, 0.03 * sat).open_end();
        return;
    }

    // The fold starts on the straight cone, and goes out to the knees.
    let share = LEG_BONES[0] / (LEG_BONES[0] - above_knee);
    let fold = hips.lerp(hem, share).lerp(knees, ramp(0.0, 0.5, sat));
    let lap = top.mix(flare, share).mix(flare, sat);
    let over_thighs = canvas.span(paint, hips, fold, [top, lap]);
    over_thighs.shape(squash, cap).rough(0.006).tuck(0.08, 0.0, 0.03);
    let origin = bones.pelvis.origin.lerp(knees + Vec3::Y * 0.45 * scale, sat);
    let hanging = paint.on(&bones.pelvis.moved_to(origin));
    let over_shins = canvas.span(&hanging, fold, hem, [lap, flare + 0.02 * sat]);
    over_shins.shape(squash, cap).rough(0.006).tuck(0.05, 0.0, 0.0).open_end();
}
