//! The strokes of a skirt: a bell that hangs from the hips, and a drape on each leg.
//!
//! At rest the bell hides the drapes. A leg that swings out of it takes its drape along, so the
//! cloth is always where the legs are, and no fuller than it is cut.

use glam::Vec3;

use super::canvas::{Canvas, Paint, level};
use super::hips::lap;
use crate::bone::Bone;
use crate::look::Look;
use crate::mix::{Mix, ramp};
use crate::skeleton::{LEG_BONES, LEG_LENGTH, Limb, Skeleton};

/// Seconds by which the hem of a skirt that reached the ankles would lag.
const LAG: f32 = 0.03;
/// The radius of a shin, which a hem must keep clear of.
const SHIN: f32 = 0.05;
/// Metres by which a drape is shorter than the bell.
const TUCKED_UP: f32 = 0.025;

/// Lengths are in the model's metres.
struct Skirt<'a> {
    paint: &'a Paint,
    /// Half the width of the hips.
    width: f32,
    /// The hem's height above the knee.
    hem: f32,
    /// What the hem's radius has over the hips'.
    fullness: f32,
    /// The way in which loose cloth falls.
    fall: Vec3,
}

/// Its height above the knee.
fn hem(look: &Look) -> f32 {
    LEG_BONES[0] - look.bottom.length * LEG_LENGTH
}

pub fn covers_knees(look: &Look) -> bool {
    hem(look) < -2.0 * TUCKED_UP
}

/// It hangs from the point `hips`, and trails against the `velocity` of the body.
pub fn paint(
    canvas: &mut Canvas,
    paint: &Paint,
    look: &Look,
    bones: &Skeleton,
    [hips, velocity]: [Vec3; 2],
) {
    let clinging = 0.6 * ramp(0.4, 0.8, canvas.condition.wet);
    let trail = (velocity.with_y(0.0) * -LAG).clamp_length_max(0.1);
    let skirt = Skirt {
        paint,
        width: look.build.hips(),
        hem: hem(look),
        fullness: 0.12 * look.bottom.length * (1.0 - clinging),
        fall: (trail - Vec3::Y).normalize(),
    };
    skirt.bell(canvas, bones, hips);
    if covers_knees(look) {
        bones.legs.iter().for_each(|leg| skirt.long_drape(canvas, leg));
    } else if !canvas.is_dabbed() {
        bones.legs.iter().for_each(|leg| skirt.short_drape(canvas, leg));
    }
}

impl Skirt<'_> {
    /// Where a hem comes to lie that would hang plumb from `top`, but has only so much `slack`
    /// round what it `holds`.
    fn hanging(&self, top: Vec3, holds: Vec3, slack: f32) -> Vec3 {
        let plumb = top + self.fall * top.distance(holds);
        holds + (plumb - holds).clamp_length_max(slack * self.paint.frame.scale)
    }

    /// As the knees come up or the body lies down, it flattens into a lap.
    fn bell(&self, canvas: &mut Canvas, bones: &Skeleton, hips: Vec3) {
        let (pelvis, legs) = (&bones.pelvis, bones.legs.each_ref());
        let knees = legs[0].joint().midpoint(legs[1].joint());
        let sat = lap(bones);
        let [left, right] = legs.map(|leg| leg.at_height(self.hem.mix(self.hem.max(0.0), sat)));
        let spread = pelvis.axes.mul_transpose_vec3(left - right).abs() / (2.0 * pelvis.scale);

        // A long one goes by the thighs, so that a heel which kicks up does not take it along.
        let length = hips.distance(knees) - self.hem * pelvis.scale;
        let straight = hips + (knees - hips).normalize_or(self.fall) * length;
        let standing = self.hanging(hips, straight, 1.6 * self.fullness);
        let hem = standing.lerp(left.midpoint(right), sat);

        let flare = (self.width + self.fullness).max(spread.x + 0.09);
        let squash = ((spread.z + 0.06) / flare).clamp(0.76, 0.9);
        // Between knees that are apart it is only a web, or it would stand open like a hoop.
        let apart = ramp(0.1, 0.2, spread.length());
        let across = spread.length() + 0.08.mix(0.01, apart);
        let (flare, squash) = (flare.mix(across, sat), squash.mix(0.42.mix(0.06, apart), sat));
        let side = pelvis.axes.x_axis + 5.0 * sat * apart * (left - right);

        let top = (self.width * (0.78 / squash).sqrt()).min(self.width);
        let bell = canvas.span(self.paint, hips, hem, [top, flare]);
        bell.side(side.normalize_or(pelvis.axes.x_axis)).shape(squash, 0.5.mix(0.3, sat));
        bell.rough(0.008).tuck(0.08, 0.03, 0.03).open_end();
    }

    /// The skirt's paint along a leg, with its heights counted from the waist.
    fn along(&self, bone: &Bone) -> Paint {
        self.paint.on(&bone.moved_to(bone.at(0.0, level::WAIST - level::KNEE, 0.0)))
    }

    fn short_drape(&self, canvas: &mut Canvas, leg: &Limb) {
        let end = leg.at_height((self.hem + TUCKED_UP).clamp(0.0, LEG_BONES[0] - 0.05));
        let radius = 0.5 * self.width + 0.002;
        let drape = canvas.span(&self.along(&leg.upper), leg.root, end, [radius; 2]);
        drape.rough(0.004).tuck(0.1, 0.06, 0.03).open_end();
    }

    fn long_drape(&self, canvas: &mut Canvas, leg: &Limb) {
        let (knee, girth) = (leg.joint(), 0.5 * self.width);
        let over_thigh = canvas.span(&self.along(&leg.upper), leg.root, knee, [girth; 2]);
        over_thigh.bulge(0.008).rough(0.004).tuck(0.1, 0.08, 0.08);

        let radius = girth - 1.5 * self.fullness * self.hem;
        let hem = self.hanging(knee, leg.at_height(self.hem + TUCKED_UP), radius - SHIN - 0.015);
        let over_shin = canvas.span(&self.along(&leg.lower), knee, hem, [girth, radius]);
        over_shin.rough(0.008).tuck(0.08, 0.08, 0.04).open_end();
    }
}
