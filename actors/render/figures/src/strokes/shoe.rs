//! The strokes of a shoe or a boot, in the frame of the ankle.

use super::stroke::{Brush, Canvas, Paint};
use crate::colour::Colour;
use crate::look::Look;
use crate::skeleton::{LEG_BONES, Limb};

const PALE_SOLE: Colour = Colour::hex(0xE9E0CE);
const BOOT_SOLE: Colour = Colour::hex(0x3A2E2C);

pub fn paint(canvas: &mut Canvas, look: &Look, leg: &Limb) {
    let foot = &leg.tip;
    let length = 0.136 - 0.014 * look.build.curves;
    let sole = if look.boots { BOOT_SOLE } else { PALE_SOLE };
    let laced = Paint::new(Brush::Gear, foot, &[look.shoes, sole], &[-0.08, 0.022, 1.0]);
    canvas
        .lay(&laced, [0.0, -0.024, -0.008], [0.0, -0.045, length], [0.047, 0.028])
        .side(foot.axes.y_axis)
        .shape(1.04, 1.0)
        .outlined();
    if canvas.is_fine() {
        let (heel, toe) = ([0.0, -0.061, -0.022], [0.0, -0.06, length - 0.011]);
        canvas
            .lay(&Paint::plain(foot, sole), heel, toe, [0.042, 0.046])
            .shape(0.36, 1.0)
            .outlined();
    }
    if look.boots && look.bottom.length < 0.95 {
        let (top, ankle) = (leg.at_height(0.12 - LEG_BONES[1]), foot.at(0.0, -0.02, -0.005));
        let shaft = canvas.span(&Paint::plain(foot, look.shoes), top, ankle, [0.047, 0.043]);
        shaft.tuck(0.0, 0.0, 0.03).open_start();
    }
}
