//! The hair that stands off the skull: tufts, buns, tails, plaits and locs, in head space.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec3, vec3};
use model::Rolls;

use super::canvas::{Canvas, Paint, scaled};
use super::stroke::Stroke;
use crate::fineness::LEAVING_SPECK;
use crate::look::{Hair, Head};
use crate::posture::SIDES;

/// A point on a lock, and its radius there.
type Knot = ([f32; 3], f32);

pub struct Locks<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    paint: Paint,
    swing: Vec3,
    /// From 0 to 1, as rain takes the body out of it.
    plastered: f32,
    rolls: Rng,
}

impl<'a, 'b> Locks<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, paint: Paint, swing: Vec3, plastered: f32) -> Self {
        let rolls = Rng::with_seed(canvas.seed.to_bits().into());
        Self { canvas, paint, swing, plastered, rolls }
    }

    pub fn lay(mut self, head: &Head) {
        let (hatted, parting) = (head.hat.covers_crown(), head.parting.signum());
        if matches!(head.hair, Hair::Ponytail | Hair::Bun) && !head.fringe {
            self.wisp(parting);
        }
        match head.hair {
            Hair::Afro => self.afro(),
            Hair::Bun => {
                let (root, top) = ([0.0, 0.112, -0.07], [0.0, 0.119, -0.077]);
                let radii = scaled([0.043, 0.044], self.grown() * (1.0 - 0.15 * self.plastered));
                self.canvas
                    .lay(&self.paint, root, top, radii)
                    .shape(1.0, 0.85)
                    .rough(0.004)
                    .outlined();
            }
            Hair::Ponytail => self.ponytail(if hatted { -0.04 } else { 0.0 }),
            Hair::Braids => SIDES.into_iter().for_each(|side| self.braid(side)),
            Hair::Locs => self.locs(),
            Hair::Quiff if !hatted => self.quiff(parting),
            Hair::Tousled if !hatted => {
                self.tufts(parting);
                self.shag(parting);
            }
            Hair::Tousled | Hair::Curls => SIDES.into_iter().for_each(|side| self.under_hat(side)),
            Hair::Long => SIDES.into_iter().for_each(|side| self.over_shoulder(side)),
            _ => {}
        }
    }

    /// A speck has none of it.
    fn grown(&self) -> f32 {
        0.2 + 0.8 * self.canvas.fineness.grown(LEAVING_SPECK)
    }

    /// One lock, which swings the more the lower it hangs and the looser it is.
    fn tress(&mut self, [from, to]: [Knot; 2], looseness: f32) -> &mut Stroke {
        let swung = |(point, _): Knot| {
            let hanging = ((0.06 - point[1]) / 0.25).max(0.0);
            (Vec3::from(point) + self.swing * looseness * hanging).to_array()
        };
        let radii = scaled([from.1, to.1], self.grown() * (1.0 - 0.2 * self.plastered));
        let side = self.paint.frame.axes * vec3(0.8, 0.1, 0.6);
        let lock = self.canvas.lay(&self.paint, swung(from), swung(to), radii);
        lock.side(side).rough(0.002).tuck(0.025, 0.0, 0.0)
    }

    fn afro(&mut self) {
        let (top, nape) = ([0.0, 0.068, -0.05], [0.0, 0.036, -0.056]);
        let radii = scaled([0.118, 0.112], 1.0 - 0.1 * self.plastered);
        let behind = self.paint.frame.axes.z_axis * -0.03;
        let afro = self.canvas.lay(&self.paint, top, nape, radii);
        afro.shape(1.0, 0.9).rough(0.008).outlined().layered(behind);
    }

    fn ponytail(&mut self, lower: f32) {
        let (band, crest) = ([0.0, 0.06 + lower, -0.1], [0.002, 0.05 + lower, -0.138]);
        if let Some(grown) = self.canvas.grown(0.5..1.0) {
            self.tress([(band, 0.014 * grown), (crest, 0.022 * grown)], 1.3).tuck(0.02, 0.0, 0.015);
        }
        let tail = self.tress([(crest, 0.022), ([0.016, -0.2, -0.135], 0.006)], 1.3);
        tail.bulge(0.016).bow(0.0, 0.0, -0.018).tuck(0.012, 0.0, 0.0);
    }

    fn braid(&mut self, side: f32) {
        let path = [([side * 0.066, -0.025, -0.04], 0.019), ([side * 0.095, -0.3, 0.105], 0.011)];
        self.tress(path, 0.35).rough(0.004).bow(side * 0.012, 0.0, 0.02);
    }

    fn over_shoulder(&mut self, side: f32) {
        let Some(grown) = self.canvas.grown(0.5..1.0) else { return };
        let tip = vec3(side * 0.085, -0.16, 0.04).lerp(vec3(side * 0.078, -0.3, 0.108), grown);
        let path = [([side * 0.07, 0.025, 0.012], 0.013 * grown), (tip.into(), 0.005)];
        self.tress(path, 0.3).bulge(0.015 * grown).bow(side * 0.013, 0.0, -0.006);
    }

    /// What has come loose from a knot, and hangs beside the face.
    fn wisp(&mut self, side: f32) {
        let Some(grown) = self.canvas.grown(2.0..2.5) else { return };
        let path =
            [([side * 0.045, 0.066, 0.062], 0.008 * grown), ([side * 0.072, -0.055, 0.05], 0.001)];
        self.tress(path, 0.4).bow(side * 0.017, 0.0, 0.0).tuck(0.015, 0.0, 0.0);
    }

    /// What escapes over the ear.
    fn under_hat(&mut self, side: f32) {
        let Some(grown) = self.canvas.grown(1.2..1.8) else { return };
        let path = [
            ([side * 0.05, 0.0, -0.052], 0.028 * grown),
            ([side * 0.052, -0.05, -0.078], 0.007 * grown),
        ];
        self.tress(path, 0.0).rough(0.004 * grown).tuck(0.05, 0.025, 0.005);
    }

    /// A wave that rises from the parting and breaks over the other brow.
    fn quiff(&mut self, parting: f32) {
        let lift = 0.022 * (1.0 - self.plastered) * self.grown();
        for (z, stretch) in [(0.052, LEAVING_SPECK), (0.005, 1.0..1.5)] {
            let Some(grown) = self.canvas.grown(stretch) else { continue };
            let root = [parting * 0.04, 0.098 - 0.35 * z, z];
            let tip = [-parting * 0.062, 0.098 - 0.5 * z + 0.6 * lift, z + 0.022];
            let wave = self.canvas.lay(&self.paint, root, tip, [0.026 * grown, 0.005]);
            wave.side(self.paint.frame.axes.y_axis).shape(1.3, 1.0).bulge(0.008 * grown);
            wave.bow(0.0, lift, 0.008).rough(0.002).tuck(0.035, 0.012, 0.0);
        }
    }

    /// Short hair, brushed away from the parting: a forelock, and then more and more of the rest.
    fn tufts(&mut self, parting: f32) {
        const ROWS: [(f32, f32); 3] = [(0.062, 0.083), (0.018, 0.104), (-0.04, 0.104)];
        let side = self.paint.frame.axes * vec3(0.0, 1.0, 0.3);
        for (row, (z, height)) in ROWS.into_iter().enumerate() {
            let (lowest, highest) = if row == 0 { (-0.03, -0.012) } else { (-0.004, 0.018) };
            for x in [0.036, 0.004, -0.028] {
                let root = vec3(parting * x, height - 9.0 * x * x, z);
                let rise = self.rolls.between(lowest, highest) + 0.45 * x - 0.022 * self.plastered;
                let across = -parting * self.rolls.between(0.03, 0.048);
                let from = if x == 0.004 { 1.0 } else { 1.8 + 0.15 * row as f32 };
                let Some(grown) = self.canvas.grown(from..from + 0.5) else { continue };
                let tip = root + grown * vec3(across, rise, 0.034 - 0.016 * row as f32);
                let radii = scaled([0.023 - 0.005 * self.plastered, 0.003], 0.4 + 0.6 * grown);
                let tuft = self.canvas.lay(&self.paint, root.into(), tip.into(), radii);
                tuft.side(side).bulge(0.003).bow(0.0, 0.006, 0.0).tuck(0.04, 0.016, 0.012);
            }
        }
    }

    /// The back of short hair: two layers of points that fall from the crown to the nape.
    fn shag(&mut self, parting: f32) {
        /// Of each layer: its height, how far out it lies, and the radians round from the back.
        const LAYERS: [(f32, f32, [f32; 3]); 2] =
            [(0.075, 0.056, [-0.95, -0.1, 0.8]), (0.022, 0.064, [-0.7, 0.05, 0.7])];
        let Some(grown) = self.canvas.grown(1.8..2.2) else { return };
        for (height, out, angles) in LAYERS {
            for angle in angles {
                let round = |angle: f32, out: f32, y: f32| {
                    [parting * out * angle.sin(), y, -0.012 - 1.28 * out * angle.cos()]
                };
                let flick = grown * (1.0 - self.plastered) * (0.024 + 0.14 * (height - 0.075));
                let drop = self.rolls.between(0.062, 0.082);
                let tip = round(1.15 * angle + 0.12, 0.066 + flick, height - drop);
                let radii = scaled([0.026, 0.003], 0.4 + 0.6 * grown);
                let tuft = self.canvas.lay(&self.paint, round(angle, out, height), tip, radii);
                tuft.bulge(0.005 * grown).tuck(0.05, 0.02, 0.006);
            }
        }
    }

    /// Far off they are one mass, which shrinks as single ones grow out of it.
    fn locs(&mut self) {
        /// Radians to either side of the nose that stay free.
        const FACE: f32 = 0.95;
        const COUNT: u8 = 15;
        let parted = self.canvas.fineness.grown(1.2..2.2);
        let mass = [
            ([0.0, 0.03, -0.04], 0.088 - 0.02 * parted),
            ([0.0, -0.1, -0.06], 0.095 - 0.04 * parted),
        ];
        let (axes, dabbed) = (self.paint.frame.axes, self.canvas.is_dabbed());
        let behind = if dabbed { axes.z_axis * -0.07 } else { Vec3::ZERO };
        self.tress(mass, 0.6).side(axes.x_axis).shape(0.75, 0.7).rough(0.006).layered(behind);
        for index in 0..COUNT {
            let angle = FACE + (TAU - 2.0 * FACE) * f32::from(index) / f32::from(COUNT - 1);
            let (x, z) = (angle.sin(), 1.2 * angle.cos());
            let (out, drop) = (self.rolls.between(0.095, 0.13), self.rolls.between(-0.21, -0.09));
            let from = if index % 2 == 0 { 1.0 } else { 1.9 };
            let Some(grown) = self.canvas.grown(from..from + 0.4) else { continue };
            let radius = 0.0135 * grown;
            let temple = ([0.08 * x, 0.05, 0.078 * z - 0.012], radius);
            let tip = ([out * x, drop, 0.75 * out * z - 0.03], 0.8 * radius);
            self.tress([temple, tip], 0.6).bow(0.008 * x, 0.0, 0.008 * z).tuck(0.012, 0.0, 0.0);
            if let Some(grown) = self.canvas.grown(2.0..2.4) {
                let crown = ([0.012 * x, 0.108, 0.03 * z], radius * grown);
                let arch = self.tress([(temple.0, radius * grown), crown], 0.0);
                arch.bow(0.011 * x, 0.012, 0.011 * z).tuck(0.012, 0.0, 0.025);
            }
        }
    }
}
