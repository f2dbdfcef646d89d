//! The strokes of hats, in a frame that sits on the skull and is tipped back a little.

use glam::Vec3;

use super::brush::Brush;
use super::canvas::{Canvas, Paint, level};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::fineness::LEAVING_SPECK;
use crate::look::{Hat, Head};
use crate::mix::ramp;
use crate::posture::SIDES;

const HATBAND: Colour = Colour::hex(0x4A3630);
/// Multiplies the colour of a cap's peak, which no line parts from the crown.
const PEAK: Vec3 = Vec3::new(0.72, 0.7, 0.78);
/// Metres above the eyes, of the frame and of a crown's lower edge.
const SEAT: f32 = 0.04;
const EDGE: f32 = 0.032;

/// The part of a hat that goes round the skull.
#[derive(Clone, Copy)]
pub struct Crown {
    /// Of its wall, in the hat's frame.
    height: f32,
    /// At the top of that, and at the edge.
    pub radii: [f32; 2],
    cap: f32,
}

impl Crown {
    /// In head space, like the band.
    pub fn top(&self) -> f32 {
        SEAT + self.height + self.cap * self.radii[0]
    }

    /// Where it begins between the ears, and how high it is.
    pub fn band(&self) -> [f32; 2] {
        if self.cap > 0.0 { [EDGE, 1.0] } else { [EDGE + 0.012, self.height] }
    }
}

pub fn crown(hat: Hat) -> Option<Crown> {
    let (height, radii, cap) = match hat {
        Hat::None => return None,
        Hat::Headband => (0.03, [0.083, 0.088], 0.0),
        Hat::Cap | Hat::Backwards => (0.014, [0.082, 0.087], 0.8),
        Hat::FlatCap => (0.03, [0.088, 0.085], 0.52),
        Hat::Beanie => (0.046, [0.078, 0.089], 0.92),
        Hat::Hood => (0.03, [0.092, 0.1], 0.85),
        Hat::Bucket => (0.064, [0.076, 0.087], 0.3),
        Hat::Straw => (0.062, [0.072, 0.087], 0.38),
    };
    Some(Crown { height, radii, cap })
}

pub fn paint(canvas: &mut Canvas, head: &Head, skull: &Bone) {
    let Some(crown) = crown(head.hat) else { return };
    let frame = skull.child(skull.at(0.0, SEAT, -0.008), Vec3::Y * -10.0);
    let plain = Paint::plain(&frame, head.hat_colour).at_level(level::HEAD);
    // The head's dab has the crown, and must not lose its face to a brim.
    let behind = Vec3::Y * 0.02;
    if !canvas.is_dabbed() {
        lay_crown(canvas, &plain, head, &crown);
    }
    let Some(grown) = canvas.grown(LEAVING_SPECK) else { return };
    let out = |radius: f32| 0.07 + grown * (radius - 0.07);
    match head.hat {
        Hat::None | Hat::Headband | Hat::Beanie => {}
        Hat::Cap | Hat::Backwards | Hat::FlatCap => {
            let ahead = if head.hat == Hat::Backwards { -1.0 } else { 1.0 };
            let reach = if head.hat == Hat::FlatCap { 0.082 } else { out(0.118) };
            let darker = Paint::plain(&frame, head.hat_colour.tinted(PEAK)).at_level(level::HEAD);
            lay_peak(canvas, &darker, ahead * reach, behind);
        }
        Hat::Hood => lay_hood(canvas, &plain),
        Hat::Bucket => {
            let brim =
                canvas.lay(&plain, [0.0, 0.014, 0.0], [0.0, -0.022, 0.0], [0.08, out(0.118)]);
            brim.shape(1.15, 0.25).rough(0.004).outlined().open_end().layered(behind);
        }
        Hat::Straw => {
            let brim = canvas.lay(&plain, [0.0, 0.003, 0.0], [0.0, -0.001, 0.0], [out(0.165); 2]);
            brim.shape(1.1, 0.06).outlined().layered(behind);
        }
    }
}

/// It falls from the crown over the nape, and past each cheek to the throat.
fn lay_hood(canvas: &mut Canvas, paint: &Paint) {
    let back = canvas.lay(paint, [0.0, 0.01, -0.04], [0.0, -0.15, -0.06], [0.098, 0.082]);
    back.shape(0.9, 0.6).rough(0.003).outlined();
    for side in SIDES {
        let (temple, throat) = ([side * 0.08, 0.0, 0.012], [side * 0.045, -0.17, 0.0]);
        let flap = canvas.lay(paint, temple, throat, [0.024, 0.018]);
        flap.shape(3.2, 1.0).bow(side * 0.018, 0.0, 0.0).rough(0.002);
    }
}

/// `reach` is negative if it points backwards. Near by a long one is arched, its sides being turned down.
fn lay_peak(canvas: &mut Canvas, paint: &Paint, reach: f32, layered: Vec3) {
    let root = 0.055_f32.copysign(reach);
    // It dips against the tilt of the crown, or from the front it would be a line.
    let dip = 0.008 - 0.16 * (reach - root).max(0.0);
    let arched = canvas.fineness.grown(1.4..2.0) * ramp(0.085, 0.115, reach.abs());
    let radii = [0.08, 0.072].map(|radius| radius - 0.022 * arched);
    let peak = canvas.lay(paint, [0.0, 0.01, root], [0.0, dip, reach], radii);
    peak.shape(0.13, 1.0 + 0.2 * arched).tuck(0.02, 0.03 * arched, 0.015 * arched).layered(layered);
    for side in SIDES.into_iter().filter(|_| arched > 0.0) {
        let (out, down) = (side * (0.035 + 0.017 * arched), 0.013 * arched);
        let (from, to) = ([out, 0.008 - down, root], [0.82 * out, dip - down, 1.1 * reach]);
        let wing = canvas.lay(paint, from, to, [0.04, 0.037]);
        wing.side(paint.frame.axes * Vec3::new(side, -0.6 * arched, 0.0).normalize());
        wing.shape(0.17, 1.15).tuck(0.03, 0.03, 0.025);
    }
}

fn lay_crown(canvas: &mut Canvas, plain: &Paint, head: &Head, crown: &Crown) {
    let (frame, colour) = (&plain.frame, head.hat_colour);
    let paint = match head.hat {
        Hat::Beanie => Paint::new(Brush::Gear, frame, &[colour; 2], &[0.0, 0.032, 0.0, 1.0]),
        Hat::Straw => Paint::banded(frame, [colour, HATBAND], [0.012, 0.017]),
        _ => *plain,
    };
    let [edge, _] = crown.band();
    let (rise, slant) = match head.hat {
        Hat::Headband => (edge - SEAT + crown.height, 0.0),
        Hat::FlatCap => (crown.height, 0.012),
        Hat::Beanie => (crown.height, -0.012),
        _ => (crown.height, 0.0),
    };
    let paint = paint.at_level(level::HEAD);
    let stroke = canvas.lay(&paint, [0.0, rise, slant], [0.0, edge - SEAT, 0.0], crown.radii);
    stroke.shape(1.22, crown.cap.max(0.1)).rough(0.002).outlined().open_end();
    if head.hat == Hat::Headband {
        stroke.open_start();
    }
}
