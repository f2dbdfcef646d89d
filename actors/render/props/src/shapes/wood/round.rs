//! Round wood: its bark and its ends, the notch that is cut in it, and the foot of one that is rooted.

use std::f32::consts::TAU;

use content::Cutting;
use content::site::Species;
use glam::{Affine3A, FloatExt, Mat3, Quat, Vec2, Vec3, vec2, vec3};
use model::{Cut, Item, Place, Timber};
use scenery::paint::Paint;
use scenery::path::{SIDES, steps, up};
use scenery::plants;
use scenery::sketch::{Grid, Sketch};

use super::grain::{self, polar};
use crate::{Bits, Parts, Seen, coarse};

/// The metres by which each face of a notch opens for each that it is deep: for each metre of the
/// blade's kerf, and at the most.
const GAPE: (f32, f32) = (22.0, 0.8);
/// Bright and warm, so that a notch shows in the shade of its own tree.
const FRESH: Paint = Paint::cloth(0xffe08c).toned(1.2);
/// The same where the bark itself is white.
const FRESH_BIRCH: Paint = Paint::cloth(0xf0b058);
/// Metres from one bend of a bowed stem to the next.
const BEND: f32 = 3.0;
/// Metres above the ground, and the radius there as a share of the trunk's.
const FOOT: [(f32, f32); 4] = [(-0.12, 1.55), (0.0, 1.38), (0.08, 1.12), (0.2, 1.0)];

#[derive(Clone, Copy, Hash)]
struct Length {
    size: Bits<Vec3>,
    taper: Bits<f32>,
    species: Species,
    /// The shares of their tree's height at which its ends grew.
    levels: Bits<Vec2>,
    /// How far the top of their tree stands off its foot.
    lean: Bits<Vec3>,
    is_rooted: bool,
    notch: Option<Notch>,
}

#[derive(Clone, Copy, Hash)]
struct Notch {
    along: Bits<f32>,
    angle: Bits<f32>,
    /// As a share of the radius.
    depth: Bits<f32>,
    gape: Bits<f32>,
}

impl Notch {
    fn of(cut: Cut) -> Self {
        let angle = coarse((-cut.side.z).atan2(cut.side.x), 0.15);
        let gape = Bits((GAPE.0 * cut.kerf).min(GAPE.1));
        Self { along: Bits(cut.along), angle, gape, depth: coarse(cut.depth(1.0).max(0.28), 0.07) }
    }

    /// The old tree's is a wide wedge, which stays where it is during the back cut.
    fn on(seen: &Seen, cut: Cut) -> Self {
        if !seen.item.is_of_the_old_trunk() || !matches!(seen.item.place, Place::Fixed(_)) {
            return Self::of(cut);
        }
        let done = cut.done.min(model::OldTree::NOTCH) * 1.3;
        let side = seen.scene.things.old_tree.notch.map_or(cut.side, |it| it.0);
        Self { gape: Bits(0.55), ..Self::of(Cut { side, done, ..cut }) }
    }

    /// The radians that it takes up to either side.
    fn reach(self) -> f32 {
        (1.0 - self.depth.0).acos()
    }

    /// How far each face has opened at an angle, as a share of the radius.
    fn opening(self, angle: f32) -> f32 {
        self.gape.0 * ((angle - self.angle.0).cos() - 1.0 + self.depth.0).max(0.0)
    }
}

pub fn length(seen: &Seen, lean: Vec3, parts: &mut Parts) {
    let Timber { tree, from, taper, cut, .. } = seen.item.timber;
    let levels = vec2(from, from + seen.item.size.y) / tree.height;
    let length = Length {
        size: seen.size(),
        taper: coarse(taper, 0.01),
        species: tree.species,
        levels: Bits(if levels.is_finite() { levels } else { Vec2::ZERO }),
        lean: Bits(lean),
        is_rooted: matches!(seen.item.place, Place::Fixed(_)),
        notch: cut.filter(|cut| cut.way == Cutting::Across).map(|cut| Notch::on(seen, cut)),
    };
    parts.vary(3);
    parts.add(length, |sketch, length| length.draw(sketch));
    if let Some(Cut { way: Cutting::Along, side, .. }) = cut {
        parts.add((seen.size(), Bits(side)), crack);
    }
    if length.is_rooted && seen.item.timber.boughs == 0 {
        parts.add(seen.size(), hinge);
    }
    knots(seen.item, parts);
}

/// The row of splinters that a tree leaves on its stump.
fn hinge(sketch: &mut Sketch, Bits(size): Bits<Vec3>) {
    let radius = size.x / 2.0;
    sketch.at(up(size.y / 2.0), sketch.luck.between(0.0, 360.0), |sketch| {
        for x in steps(-0.6, 0.6, 6) {
            let foot = vec3(x, 0.0, 0.35 + sketch.luck.stray(0.05)) * radius;
            let tip =
                foot + vec3(0.1 * x, 1.0, 0.15) * sketch.luck.between(0.09, 0.3) * radius.sqrt();
            sketch.taper(&[foot, tip], [0.15 * radius, 0.002], FRESH.inked(0.25));
        }
    });
}

/// Where it has begun to split.
fn crack(sketch: &mut Sketch, (Bits(size), Bits(side)): (Bits<Vec3>, Bits<Vec3>)) {
    let path = [(-0.6, -1.0), (1.0, -1.0), (1.0, 0.0), (1.0, 1.0), (-0.6, 1.0)];
    sketch.line(&path.map(|(out, y)| (side * out + up(y)) * (size / 2.0 + 0.008)), 0.9);
}

/// A pale stub where each bough was.
fn knots(item: &Item, parts: &mut Parts) {
    if item.timber.from == 0.0 {
        return;
    }
    let lopped =
        Item { timber: Timber { boughs: !item.timber.boughs, ..item.timber }, ..item.clone() };
    for bough in lopped.boughs().filter(|it| it.along.abs() + it.thickness < item.size.y / 2.0) {
        let at = bough.outwards * item.radius_at(bough.along) + up(bough.along);
        let turn = Quat::from_rotation_arc(Vec3::Y, bough.outwards);
        let key = (coarse(bough.thickness / 2.0, 0.004), item.timber.tree.species);
        parts.at(Affine3A::from_rotation_translation(turn, at), |parts| {
            parts.add(key, |sketch, (Bits(radius), species)| {
                let spine = [(up(-1.5 * radius), 1.4 * radius), (up(radius), radius)];
                sketch.tube(&spine, plants::bark(species, 1.0));
                sketch.disc(up(radius), Vec3::Y, radius, grain::sapwood(species).inked(0.3));
            });
        });
    }
}

impl Length {
    fn half(self) -> f32 {
        self.size.0.y / 2.0
    }

    fn share(self, y: f32) -> f32 {
        0.5 + y / self.size.0.y
    }

    fn radius(self, y: f32) -> f32 {
        self.size.0.x / 2.0 * (1.0 - self.taper.0 * self.share(y))
    }

    /// The share of its tree's height at which a part grew.
    fn level(self, y: f32) -> f32 {
        self.levels.0.x.lerp(self.levels.0.y, self.share(y))
    }

    /// How far its middle stands aside at a height.
    fn bow(self, y: f32) -> Vec3 {
        self.lean.0 * self.level(y).powi(2)
    }

    /// Once round, with a corner at each end of the notch.
    fn angles(self) -> Vec<f32> {
        let sides = if self.size.0.x > 0.3 { 16 } else { 11 };
        self.notch.map_or(steps(0.0, TAU, sides + 1).collect(), |notch| {
            let (first, last) = (notch.angle.0 - notch.reach(), notch.angle.0 + notch.reach());
            steps(first, last, 7).chain(steps(last, first + TAU, sides - 2).skip(1)).collect()
        })
    }

    /// The edge of the bark at a height. `lip` says which face of the notch it belongs to, if any.
    fn hoop(self, y: f32, lip: f32) -> Vec<Vec3> {
        let radius = self.radius(y);
        let opening = |angle| self.notch.map_or(0.0, |notch| lip * notch.opening(angle) * radius);
        let height = |angle| (y + opening(angle)).clamp(-self.half(), self.half());
        self.angles().into_iter().map(|angle| polar(angle, radius) + up(height(angle))).collect()
    }

    fn draw(self, sketch: &mut Sketch) {
        let (half, angles) = (self.half(), self.angles());
        match self.notch {
            Some(notch) => {
                self.bark(sketch, (-half, 0.0), (notch.along.0, -1.0));
                self.bark(sketch, (notch.along.0, 1.0), (half, 0.0));
                sketch.at(self.bow(notch.along.0), 0.0, |sketch| self.notch(sketch, notch));
            }
            None => self.bark(sketch, (-half, 0.0), (half, 0.0)),
        }
        for end in SIDES {
            let radius = self.radius(end * half);
            let middle = up(end * half) + self.bow(end * half);
            grain::end_grain(sketch, (middle, end), radius, &angles, self.species);
        }
        if self.is_rooted {
            self.foot(sketch);
        }
    }

    /// Between two hoops. A pine's changes colour on the way up.
    fn bark(self, sketch: &mut Sketch, from: (f32, f32), to: (f32, f32)) {
        let Vec2 { x: low, y: high } = self.levels.0;
        let change = self.size.0.y * ((plants::OLD_BARK_ENDS - low) / (high - low) - 0.5);
        let within = (from.0 + 0.3..to.0 - 0.3).contains(&change).then_some((change, 0.0));
        let hoops: Vec<_> = [Some(from), within, Some(to)].into_iter().flatten().collect();
        for &[from, to] in hoops.array_windows() {
            let bends =
                if self.lean.0 == Vec3::ZERO { 0 } else { ((to.0 - from.0) / BEND) as usize };
            let between = steps(from.0, to.0, bends + 2).skip(1).take(bends).map(|y| (y, 0.0));
            let hoops: Vec<_> = [from].into_iter().chain(between).chain([to]).collect();
            for &[from, to] in hoops.array_windows() {
                let slope = (self.bow(to.0) - self.bow(from.0)) / (to.0 - from.0).max(1e-3);
                let shear = Mat3::from_cols(Vec3::X, Vec3::Y + slope, Vec3::Z);
                sketch.at(self.bow(from.0) - slope * from.0, 0.0, |sketch| {
                    sketch.bent(shear, |sketch| self.stretch(sketch, from, to));
                });
            }
        }
    }

    /// A straight piece of bark.
    fn stretch(self, sketch: &mut Sketch, from: (f32, f32), to: (f32, f32)) {
        let paint = plants::bark(self.species, self.level(from.0.midpoint(to.0)));
        sketch.surface(&Grid::of_rows([from, to].map(|(y, lip)| self.hoop(y, lip))), paint);
        let gape = self.notch.map_or(0.0, |notch| notch.gape.0);
        let clear = |(y, lip): (f32, f32)| y + lip * 0.6 * gape * self.radius(y);
        let spine = [clear(from), clear(to)].map(|y| (up(y), self.radius(y)));
        sketch.outline(&spine, if self.size.0.x > 0.13 { 0.8 } else { 0.55 });
        if self.species == Species::Birch {
            let heights = [from.0 + from.1 * 0.15, to.0 + to.1 * 0.15];
            grain::scars(sketch, Vec3::ZERO, [heights, [0.0, TAU]], |y| self.radius(y));
        }
    }

    /// Its two faces, and the pale band that runs on round the bark.
    fn notch(self, sketch: &mut Sketch, notch: Notch) {
        let y = notch.along.0;
        let fresh = if self.species == Species::Birch { FRESH_BIRCH } else { FRESH };
        for lip in SIDES {
            let mut face = self.hoop(y, lip)[..7].to_vec();
            if lip > 0.0 {
                face.reverse();
            }
            sketch.polygon(&face, fresh.inked(0.4));
            for (corner, share) in [(2, 0.3), (3, 0.55), (5, 0.75)] {
                let (rim, root) = (face[corner], face[0].lerp(face[6], share));
                let facet = [rim.lerp(root, 0.15), rim.lerp(root, 0.8)];
                sketch.close(|sketch| sketch.line(&facet.map(|it| it - up(0.004 * lip)), 0.25));
            }
        }
        let (radius, (first, last)) =
            (self.radius(y), (notch.angle.0 + notch.reach(), notch.angle.0 + TAU - notch.reach()));
        let width = 0.006 + 0.25 * notch.gape.0 * radius * notch.depth.0;
        let band = Grid::new(16, 2, |across, rise| {
            let ragged = 1.0 + 0.5 * (31.0 * across + 4.0 * rise).sin();
            let height = y + (2.0 * rise - 1.0) * width * ragged;
            polar(first + (last - first) * across, 1.025 * radius) + up(height)
        });
        sketch.surface(&band, fresh);
    }

    /// It spreads into its roots.
    fn foot(self, sketch: &mut Sketch) {
        let (ground, radius) = (-self.half(), self.size.0.x / 2.0);
        let lowest_cut = self.notch.map_or(self.half(), |notch| notch.along.0) - ground;
        let squash = (0.8 * lowest_cut / FOOT[3].0).min(1.0);
        let rows = FOOT.map(|(height, share)| {
            steps(0.0, TAU, 21).map(move |angle| {
                let lobed = 1.0 + (share - 1.0) * (1.0 + 0.7 * (5.0 * angle).cos());
                polar(angle, radius * lobed) + up(ground + height.min(height * squash))
            })
        });
        sketch.surface(&Grid::of_rows(rows), plants::bark(self.species, 0.0).toned(0.92));
    }
}
