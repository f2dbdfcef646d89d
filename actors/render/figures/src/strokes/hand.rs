//! The strokes of a hand. In its frame the fingers point down y, the thumb is at -z, and the palm
//! faces along x.

use glam::FloatExt;

use super::limbs::NO_HEM;
use super::stroke::{Brush, Canvas, NO_BAND, Paint};
use crate::look::Look;
use crate::skeleton::Limb;

/// Each one's place across the hand, its length, and the radians by which it bends in a fist.
const FINGERS: [[f32; 3]; 4] =
    [[-0.026, 0.076, 1.15], [-0.0085, 0.084, 1.29], [0.0085, 0.078, 1.43], [0.025, 0.062, 1.57]];
const KNUCKLES: f32 = -0.084;

/// `curl` runs from 0, an open hand, to 1, a fist.
pub fn paint(canvas: &mut Canvas, look: &Look, arm: &Limb, curl: f32) {
    let frame = arm.tip.scaled(1.04 - 0.1 * look.build.curves);
    let paint = Paint::new(Brush::Skin, &frame, &[look.skin], &[NO_HEM, NO_BAND[0], NO_BAND[1]]);
    let (palm, across) = (arm.side, frame.axes.z_axis);
    canvas
        .lay(&paint, [0.0, -0.012, 0.0], [0.0, -0.072, 0.0], [0.027, 0.038])
        .side(across)
        .shape(0.46, 0.6)
        .tuck(0.03, 0.0, 0.025);

    let ball = [palm * 0.004, -0.022, -0.014];
    let thumb = [palm * (0.014 + 0.034 * curl), -0.094, -0.07 + 0.048 * curl];
    if !canvas.is_fine() {
        let tips = [palm * 0.05 * curl, -0.148 + 0.06 * curl, 0.0];
        canvas
            .lay(&paint, [0.0, KNUCKLES, 0.0], tips, [0.037, 0.028])
            .side(across)
            .shape(0.36, 0.5);
        canvas.lay(&paint, ball, thumb, [0.015, 0.009]).tuck(0.03, 0.005, 0.0);
        return;
    }
    let joint = [palm * (0.012 + 0.014 * curl), -0.058, -0.05 + 0.012 * curl];
    canvas.lay(&paint, ball, joint, [0.017, 0.011]).tuck(0.03, 0.012, 0.008);
    canvas.lay(&paint, joint, thumb, [0.011, 0.008]).tuck(0.01, 0.0, 0.0);
    for [offset, length, fist] in FINGERS {
        let (first, second) = ((curl * fist).sin_cos(), (2.2 * curl * fist).sin_cos());
        let fanned = offset * (1.0 + (1.0 - curl).powi(3));
        let (x, y) = (palm * 0.52 * length * first.0, KNUCKLES - 0.52 * length * first.1);
        let middle = [x, y, offset.lerp(fanned, 0.6)];
        let tip = [x + palm * 0.48 * length * second.0, y - 0.48 * length * second.1, fanned];
        let knuckle = [0.0, KNUCKLES, offset];
        canvas.lay(&paint, knuckle, middle, [0.0098, 0.0084]).side(across).tuck(0.02, 0.003, 0.012);
        canvas.lay(&paint, middle, tip, [0.0084, 0.0062]).side(across).tuck(0.012, 0.002, 0.0);
    }
}
