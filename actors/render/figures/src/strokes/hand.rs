//! The strokes of a hand. In its frame the fingers point down y, the thumb is at -z, and the palm
//! faces along x.

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};

use super::brush::Brush;
use super::canvas::{Canvas, NO_BAND, Paint, level, scaled};
use super::hips::NO_HEM;
use crate::bone::Bone;
use crate::look::Look;
use crate::motion::Wrap;
use crate::skeleton::Limb;

/// Each one's place across the hand, its length, and how much more than the rest it curls at ease.
const FINGERS: [[f32; 3]; 4] =
    [[-0.026, 0.078, -0.3], [-0.0085, 0.085, -0.05], [0.0085, 0.079, 0.15], [0.025, 0.064, 0.35]];
const KNUCKLES: f32 = -0.084;
/// Metres from the middle of the hand and of a finger to what they hold.
const FLESH: f32 = 0.009;

fn frame(look: &Look, arm: &Limb) -> Bone {
    arm.tip.scaled(1.02 - 0.1 * look.build.curves + 0.06 * look.build.brawn)
}

/// The middle of something of this radius that lies in the palm.
fn held_at(girth: f32) -> Vec2 {
    vec2(girth + FLESH + 0.003, KNUCKLES + 0.014)
}

/// The frame of what a hand holds: upright in the fist, with y towards the thumb.
pub fn grip(look: &Look, arm: &Limb, girth: f32) -> Bone {
    let (hand, middle) = (frame(look, arm), held_at(girth));
    let origin = hand.at(arm.side * middle.x, middle.y, 0.0);
    Bone { scale: hand.scale, ..arm.tip.child(origin, Vec3::Y * -90.0) }
}

/// How a hand is closed. Its points are written for the left one.
#[derive(Clone, Copy)]
struct Clasp {
    /// From 0, an open hand, to 1, a fist.
    curl: f32,
    wrap: Wrap,
}

impl Clasp {
    /// The middle joint and the tip of a finger.
    fn finger(self, [offset, length, eagerness]: [f32; 3]) -> [Vec3; 2] {
        let angle = 1.4 * self.curl * (1.0 + eagerness * (1.0 - self.curl));
        let fanned = offset * (1.0 + (1.0 - self.curl).powi(3));
        let bone = |angle: f32, share: f32| share * length * vec2(angle.sin(), -angle.cos());
        let joint = vec2(0.0, KNUCKLES) + bone(angle, 0.52);
        let tip = joint + bone(2.2 * angle, 0.48);
        self.wrapped(
            [joint.extend(offset.lerp(fanned, 0.6)), tip.extend(fanned)],
            |middle, reach| {
                let knuckle = (vec2(0.0, KNUCKLES) - middle).normalize() * reach;
                let round = |share: f32| Vec2::from_angle(share * length / reach).rotate(knuckle);
                [1.14 * round(0.56), round(1.1)].map(|it| (middle + it).extend(0.92 * offset))
            },
        )
    }

    /// The same of the thumb, which goes the other way round what is held.
    fn thumb(self) -> [Vec3; 2] {
        let curl = self.curl;
        let bare = [
            vec3(0.012 + 0.014 * curl, -0.058, -0.048 + 0.012 * curl),
            vec3(0.014 + 0.034 * curl, -0.094, -0.066 + 0.046 * curl),
        ];
        self.wrapped(bare, |middle, reach| {
            [(vec2(-0.35, 1.0), -0.034), (vec2(0.6, 0.8), -0.04)]
                .map(|(way, z)| (middle + way * reach).extend(z))
        })
    }

    /// `round` makes the same points of the middle of what is held and their distance from it.
    fn wrapped(self, bare: [Vec3; 2], round: impl Fn(Vec2, f32) -> [Vec3; 2]) -> [Vec3; 2] {
        let Wrap { share, girth } = self.wrap;
        if share == 0.0 {
            return bare;
        }
        let round = round(held_at(girth), girth + FLESH);
        [0, 1].map(|index| bare[index].lerp(round[index], share))
    }
}

pub fn paint(canvas: &mut Canvas, look: &Look, arm: &Limb, curl: f32, wrap: Wrap) {
    let (frame, clasp) = (frame(look, arm), Clasp { curl, wrap });
    let sided = |point: Vec3| point.with_x(point.x * arm.side).to_array();
    let traits = [NO_BAND[0], NO_BAND[1], NO_HEM, 0.0, 0.0, 0.0, 0.0, 0.0, 0.02 * arm.side, -0.075];
    let paint =
        Paint::new(Brush::Skin, &frame, &[look.skin.bare()], &traits).at_level(level::WRIST);
    let (wrist, across) = ([0.0, -0.012, 0.0], frame.axes.z_axis);
    let [middle, tips] = clasp.finger([0.0, 0.078, 0.0]);
    let Some(jointed) = canvas.grown(1.0..1.4) else {
        if let Some(grown) = canvas.grown(0.35..0.7) {
            let end = middle.lerp(tips, 0.4) * vec3(0.6, 0.92, 1.0);
            let mitten = canvas.lay(&paint, wrist, sided(end), scaled([0.026, 0.036], grown));
            mitten.side(across).shape(0.55, 0.6).bulge(0.003).tuck(0.03, 0.0, 0.0);
        }
        return;
    };
    let palm = canvas.lay(&paint, wrist, [0.0, -0.072, 0.0], [0.025, 0.037]);
    palm.side(across).shape(0.46, 0.6).tuck(0.03, 0.0, 0.025);

    // The fingers come out of one mitten, which then withdraws.
    let parted = canvas.fineness.grown(2.0..2.4);
    let (ball, [joint, thumb]) = (vec3(0.004, -0.022, -0.014), clasp.thumb());
    if parted < 1.0 {
        let (radii, bow) = (
            scaled([0.036, 0.028], 1.0 - parted.powi(2)),
            sided(middle - tips.midpoint(Vec3::Y * KNUCKLES)),
        );
        let mitten = canvas.lay(&paint, [0.0, KNUCKLES, 0.0], sided(tips), radii);
        mitten.side(across).shape(0.34, 0.45).bow(bow[0], bow[1], 0.0).tuck(0.02, 0.0, 0.0);
    }
    let thumb = ball.lerp(thumb, 0.4 + 0.6 * jointed);
    let bow = sided(0.8 * jointed * (joint - ball.midpoint(thumb)));
    let stroke = canvas.lay(&paint, sided(ball), sided(thumb), [0.0165, 0.008]);
    stroke.bow(bow[0], bow[1], bow[2]).tuck(0.03, 0.008, 0.0);
    for finger in FINGERS.into_iter().filter(|_| parted > 0.02) {
        let (knuckle, [middle, tip]) =
            ([0.0, KNUCKLES, finger[0]], clasp.finger(finger).map(sided));
        let [root, joint, end] = [0.0098, 0.0084, 0.0062].map(|it| it * parted.sqrt());
        canvas.lay(&paint, knuckle, middle, [root, joint]).side(across).tuck(0.02, 0.003, 0.012);
        canvas.lay(&paint, middle, tip, [joint, end]).side(across).tuck(0.012, 0.002, 0.0);
    }
}
