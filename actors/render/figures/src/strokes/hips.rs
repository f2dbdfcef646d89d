//! The strokes of the trousers' seat, and of what hangs from the waist.

use glam::Vec3;

use super::brush::Brush;
use super::canvas::{Canvas, NO_BAND, Paint, scaled};
use super::skirt;
use super::trunk::TAIL;
use crate::bone::Bone;
use crate::colour::Colour;
use crate::fineness::LEAVING_SPECK;
use crate::look::{Fabric, Hem, Layer, Look, Pattern};
use crate::mix::ramp;
use crate::skeleton::Skeleton;

/// A height on a part that no hem reaches.
pub const NO_HEM: f32 = 9.0;

/// As in `cloth.frag`.
const BELT: Colour = Colour::hex(0x543021);

/// What a piece of cloth is cut for. Numbered as in `cloth.frag`.
#[derive(Clone, Copy)]
pub enum Cut {
    Leg,
    Seat,
    Skirt,
    Neckwear,
    Sleeve,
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
    pub pockets: bool,
    /// From 0, a straight limb, to 1, a right angle.
    pub bent: f32,
    /// The height above which it lies in the shadow of another garment.
    pub shaded: f32,
}

impl Garment {
    pub fn of(cut: Cut, fabric: Fabric) -> Self {
        let (cuff, outer, bent, shaded) = (0.0, 0.0, 0.0, NO_HEM);
        Self { cut, fabric, cuff, outer, trimmed: false, pockets: false, bent, shaded }
    }

    pub fn paint(&self, canvas: &Canvas, frame: &Bone) -> Paint {
        let Self { cut, fabric, cuff, outer, trimmed, pockets, bent, shaded } = *self;
        let (Fabric { ground, accent, .. }, pattern) = (fabric, f32::from(fabric.pattern as u8));
        if canvas.is_dabbed() {
            let pleated = f32::from(matches!(cut, Cut::Skirt));
            let belted = trimmed && matches!(cut, Cut::Seat);
            let [middle, half] =
                if belted { [-0.01, 0.025 * canvas.fineness.grown(0.2..0.7)] } else { NO_BAND };
            let traits = [middle, half, 0.0, 0.0, pattern, 0.0, 0.0, pleated];
            return Paint::new(Brush::LimbDab, frame, &[ground, BELT, accent], &traits);
        }
        let traits = [
            f32::from(cut as u8),
            pattern,
            cuff,
            outer,
            trimmed.into(),
            pockets.into(),
            bent,
            shaded,
        ];
        let brush =
            if fabric.pattern == Pattern::Plain { Brush::Cloth } else { Brush::PrintedCloth };
        Paint::new(brush, frame, &[ground, accent], &traits)
    }
}

pub fn paint(canvas: &mut Canvas, look: &Look, bones: &Skeleton, velocity: Vec3) {
    let (build, top, bottom, pelvis) = (&look.build, &look.top, &look.bottom, &bones.pelvis);
    let loose = top.hem == Hem::Loose;
    let garment = Garment {
        trimmed: top.hem == Hem::Tucked && top.layer == Layer::None,
        shaded: if loose { -TAIL - 0.035 } else { NO_HEM },
        ..Garment::of(if bottom.skirt { Cut::Skirt } else { Cut::Seat }, bottom.fabric)
    };
    let paint = garment.paint(canvas, pelvis);
    let hips = pelvis.at(0.0, -0.125, -0.012);
    // Under a loose top the thighs' dabs leave none of it to be seen.
    if !(loose && canvas.is_dabbed()) {
        let (height, waist) =
            if loose { (-0.08, build.hips() - 0.012) } else { (0.005, build.waist() + 0.008) };
        let band = pelvis.at(0.0, height, 0.006 + 0.3 * build.paunch());
        let seat = canvas.span(&paint, band, hips, [waist, build.hips().max(waist - 0.01)]);
        seat.shape(0.73, 0.62).bulge(0.002).tuck(0.0, 0.02, 0.09).open_start();
    }
    if bottom.skirt {
        skirt::paint(canvas, &paint, look, bones, [hips, velocity]);
    }
    if top.layer == Layer::Apron {
        apron(canvas, look, bones);
    }
    if let Some(colour) = look.kit.tied {
        tied_pullover(canvas, look, pelvis, Fabric::plain(colour));
    }
}

/// From 0, standing, to 1, when the thighs are level.
pub fn lap(bones: &Skeleton) -> f32 {
    let [left, right] = bones.legs.each_ref().map(|leg| leg.upper.axes.y_axis.y);
    1.0 - ramp(0.25, 0.8, left.midpoint(right))
}

/// Its lower half, which lies on whichever thigh is further forward.
fn apron(canvas: &mut Canvas, look: &Look, bones: &Skeleton) {
    let (pelvis, build) = (&bones.pelvis, &look.build);
    let Some(grown) = canvas.grown(LEAVING_SPECK) else { return };
    let [left, right] = bones.legs.each_ref().map(|leg| leg.upper.at(0.0, 0.08, 0.075));
    let lead = (left - right).dot(pelvis.axes.z_axis + pelvis.axes.y_axis);
    let stride = (left - right).reject_from_normalized(pelvis.axes.x_axis);
    let hem = left.midpoint(right) + stride * (ramp(-0.06, 0.06, lead) - 0.5);
    // In a lap it lies flat, under the forearms.
    let sat = lap(bones);
    let band = pelvis.at(0.0, -0.02 * sat, 0.56 * build.waist() + 0.4 * build.paunch());
    let paint = Garment::of(Cut::Skirt, Fabric::plain(look.top.layer_colour)).paint(canvas, pelvis);
    canvas
        .span(&paint, band, band.lerp(hem, grown), [build.waist() - 0.005, build.hips()])
        .shape(0.34 - 0.16 * sat, 0.1)
        .bow(0.0, 0.0, 0.022 - 0.012 * sat)
        .rough(0.003)
        .tuck(0.03, 0.0, 0.0)
        .layered(pelvis.axes.z_axis * 0.03);
}

/// It hangs over the seat, and its sleeves are knotted in front.
fn tied_pullover(canvas: &mut Canvas, look: &Look, pelvis: &Bone, fabric: Fabric) {
    let Some(grown) = canvas.grown(LEAVING_SPECK) else { return };
    let paint = Garment::of(Cut::Skirt, fabric).paint(canvas, pelvis);
    let width = look.build.hips() + 0.012;
    // It lies on the seat, and from there on it hangs plumb.
    let (band, seat) = (pelvis.at(0.0, -0.06, -0.055), pelvis.at(0.012, -0.14, -0.095));
    let hem = band.lerp(seat - Vec3::Y * 0.16 * pelvis.scale, grown);
    let back = canvas.span(&paint, band, hem, [width + 0.002, 0.95 * width]);
    back.shape(0.48, 0.12).bow(0.0, 0.0, -0.016).rough(0.007).outlined();
    back.layered(pelvis.axes.z_axis * -0.03);
    let Some(grown) = canvas.grown(1.0..1.5) else { return };
    let knot = [0.01, -0.085, 0.82 * width + 0.5 * look.build.paunch()];
    for side in [1.0, -1.0] {
        let sleeve = canvas.lay(
            &paint,
            [side * (width + 0.004), -0.075, -0.05],
            knot,
            scaled([0.024, 0.019], grown),
        );
        sleeve.side(pelvis.axes.y_axis).bow(side * 0.05, 0.0, 0.04).rough(0.003).outlined();
        let cuff = [side * 0.04, -0.25, knot[2] - 0.01];
        canvas.lay(&paint, knot, cuff, scaled([0.016, 0.024], grown)).shape(0.6, 0.4).outlined();
    }
}
