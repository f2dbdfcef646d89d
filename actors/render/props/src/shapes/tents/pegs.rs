//! A peg with its guy line.

use glam::{FloatExt, Vec3, Vec3Swizzles};
use scenery::paint::{BRASS, CREAM, RED};
use scenery::path::{hanging, up};
use scenery::sketch::Sketch;

use super::cover::SLACK;
use super::dome::skin;
use crate::Bits;

/// Metres that it stands out of the ground, once it is set and once it is home.
const PROUD: (f32, f32) = (0.24, 0.1);
/// The share of the way from the tent's middle to its edge over which the line is tied.
const TIED: f32 = 0.8;

/// It sinks as it is driven, and its line comes taut.
pub fn peg(
    sketch: &mut Sketch,
    (Bits(size), Bits(at), Bits(share)): (Bits<Vec3>, Bits<Vec3>, Bits<f32>),
) {
    let (foot, over) = (at.with_y(0.0), at.xz() / size.xz());
    let tie = skin(size, over / over.abs().max_element() * TIED, SLACK);
    let slant = (foot.normalize_or_zero() * 0.35 + Vec3::Y).normalize();
    let head = foot + slant * PROUD.0.lerp(PROUD.1, share);
    sketch.drum(foot - slant * 0.08, head, 0.013, BRASS.inked(0.45), BRASS);
    let line = hanging(tie, head - up(0.03), 0.16 * (1.0 - share), 6);
    sketch.taper(&line, [0.007; 2], CREAM.inked(0.3));
    sketch.close(|sketch| sketch.pole(line[3], line[3].lerp(line[2], 0.3), 0.012, RED));
}
