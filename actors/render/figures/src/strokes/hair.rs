//! The strokes of hair, in head space: a shell over the skull, and locks that swing.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec3, vec3};
use model::Rolls;

use super::stroke::{Brush, Canvas, Paint};
use crate::bone::Bone;
use crate::look::{Hair, Hat, Head, Look};
use crate::posture::SIDES;

/// A point on a lock, and its radius there.
type Knot = ([f32; 3], f32);

const PONYTAIL: [Knot; 5] = [
    ([0.0, 0.068, -0.095], 0.014),
    ([0.0, 0.07, -0.124], 0.02),
    ([0.004, 0.04, -0.146], 0.027),
    ([0.01, -0.05, -0.15], 0.031),
    ([0.018, -0.19, -0.14], 0.006),
];

/// The `Haircut` of `hairline.glsl`: brow, parting, sweep and fall.
pub fn haircut(head: &Head) -> [f32; 4] {
    let fall = head.hair.fall();
    match head.hair {
        Hair::Bald if head.hat == Hat::None => [0.2, 0.0, 0.0, 0.0],
        _ if head.fringe => [0.026, 0.0, 0.003, fall],
        Hair::Long | Hair::Bob => [0.076, head.parting, 0.052, fall],
        Hair::Bun | Hair::Ponytail => [0.076, head.parting, 0.042, fall],
        _ => [0.066 + 0.012 * head.age, 0.0, 0.008, fall],
    }
}

/// `swing` is how far the tips of long hair have moved.
pub fn paint(canvas: &mut Canvas, look: &Look, frame: &Bone, swing: Vec3) {
    let head = &look.head;
    if head.hair == Hair::Bald {
        return;
    }
    let [brow, parting, sweep, fall] = haircut(head);
    let curl = f32::from(matches!(head.hair, Hair::Afro | Hair::Cropped));
    let paint = |is_shell| {
        let traits = [brow, parting, sweep, fall, is_shell, curl];
        Paint::new(Brush::Hair, frame, &[head.hair_colour], &traits)
    };
    // Hair hangs down, however the head is held.
    let swing = swing + 0.13 * (Vec3::Y - frame.axes.row(1)).with_y(0.0);
    let rolls = Rng::with_seed(look.seed.to_bits().into());
    Locks { canvas, paint: paint(0.0), swing, rolls }.lay(head);
    shell(canvas, &paint(1.0), head, swing);
}

/// The brush cuts it open at the hairline.
fn shell(canvas: &mut Canvas, paint: &Paint, head: &Head, swing: Vec3) {
    let hatted = head.hat != Hat::None;
    let (end, width) = match head.hair {
        Hair::Long => (vec3(0.0, -0.2, -0.052) + 0.6 * swing.with_z(swing.z.min(0.02)), 0.1),
        Hair::Bob => (vec3(0.0, -0.06, -0.012) + 0.15 * swing, 0.096),
        _ => {
            let radius = if head.hair == Hair::Cropped || hatted { 0.0765 } else { 0.081 };
            let crown = [0.0, if hatted { 0.03 } else { 0.037 }, -0.009];
            let shell = canvas.lay(paint, crown, [0.0, -0.005, -0.014], [radius, radius - 0.002]);
            shell.shape(1.28, 1.0).rough(0.0015).tuck(0.01, 0.01, 0.01);
            return;
        }
    };
    let radii = [if hatted { 0.083 } else { 0.087 }, width];
    let sheet = canvas.lay(paint, [0.0, 0.034, -0.008], end.into(), radii);
    sheet.shape(1.18, 1.0).bulge(0.004).rough(0.004).outlined();
}

struct Locks<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    paint: Paint,
    swing: Vec3,
    rolls: Rng,
}

impl Locks<'_, '_> {
    fn lay(mut self, head: &Head) {
        let fine = self.canvas.is_fine();
        match head.hair {
            Hair::Afro => {
                let (top, nape) = ([0.0, 0.068, -0.05], [0.0, 0.036, -0.056]);
                self.canvas
                    .lay(&self.paint, top, nape, [0.118, 0.112])
                    .shape(1.0, 0.9)
                    .rough(0.007);
            }
            Hair::Bun => {
                let (root, top) = ([0.0, 0.112, -0.07], [0.0, 0.119, -0.077]);
                let bun = self.canvas.lay(&self.paint, root, top, [0.045, 0.046]);
                bun.shape(1.0, 0.8).rough(0.004).outlined();
            }
            Hair::Ponytail => self.tress(&PONYTAIL, 1.3),
            Hair::Locs => self.locs(if fine { 17 } else { 7 }),
            Hair::Tousled if fine && head.hat == Hat::None => self.tufts(head.parting.signum()),
            Hair::Long if fine => SIDES.into_iter().for_each(|side| self.over_shoulder(side)),
            _ => {}
        }
    }

    /// One lock along a path, which swings the more the lower it hangs and the looser it is.
    fn tress(&mut self, path: &[Knot], looseness: f32) {
        let swung = |(point, _): Knot| {
            let hanging = ((0.06 - point[1]) / 0.25).max(0.0);
            (Vec3::from(point) + self.swing * looseness * hanging).to_array()
        };
        let side = self.paint.frame.axes * vec3(0.8, 0.1, 0.6);
        for (index, &[from, to]) in path.array_windows().enumerate() {
            let (first, last) = (index == 0, index + 2 == path.len());
            self.canvas
                .lay(&self.paint, swung(from), swung(to), [from.1, to.1])
                .side(side)
                .rough(0.002)
                .tuck(if first { 0.025 } else { 0.012 }, 0.0, if last { 0.0 } else { 0.012 });
        }
    }

    fn over_shoulder(&mut self, side: f32) {
        let path = [
            ([side * 0.068, 0.03, 0.0], 0.012),
            ([side * 0.085, -0.1, 0.016], 0.022),
            ([side * 0.092, -0.19, 0.066], 0.027),
            ([side * 0.075, -0.3, 0.105], 0.005),
        ];
        self.tress(&path, 0.3);
    }

    /// Short hair, brushed away from the parting.
    fn tufts(&mut self, parting: f32) {
        const ROWS: [(f32, f32); 4] = [(0.062, 0.083), (0.03, 0.102), (-0.01, 0.108), (-0.05, 0.1)];
        let side = self.paint.frame.axes * vec3(0.0, 1.0, 0.3);
        for (row, (z, height)) in ROWS.into_iter().enumerate() {
            let (lowest, highest) = if row == 0 { (-0.03, -0.012) } else { (-0.004, 0.016) };
            for x in [0.036, 0.004, -0.028] {
                let y = height - 9.0 * x * x;
                let tip = [
                    parting * (x - self.rolls.between(0.03, 0.045)),
                    y + self.rolls.between(lowest, highest) + 0.45 * x,
                    z + 0.034 - 0.012 * row as f32,
                ];
                let tuft = self.canvas.lay(&self.paint, [parting * x, y, z], tip, [0.022, 0.004]);
                tuft.side(side).bulge(0.004).tuck(0.04, 0.016, 0.012);
            }
        }
    }

    fn locs(&mut self, count: u8) {
        /// Radians to either side of the nose that stay free.
        const FACE: f32 = 0.85;
        let radius = 0.046 / f32::from(count).sqrt();
        for index in 0..count {
            let angle = FACE + (TAU - 2.0 * FACE) * f32::from(index) / f32::from(count - 1);
            let (x, z) = (angle.sin(), 1.2 * angle.cos());
            let (out, drop) = (self.rolls.between(0.092, 0.125), self.rolls.between(-0.19, -0.07));
            let path = [
                ([0.015 * x, 0.112, 0.035 * z], radius),
                ([0.056 * x, 0.092, 0.06 * z - 0.008], radius),
                ([0.083 * x, 0.04, 0.08 * z - 0.012], radius),
                ([out * x, drop, 0.8 * out * z - 0.03], 0.8 * radius),
            ];
            self.tress(&path, 0.6);
        }
    }
}
