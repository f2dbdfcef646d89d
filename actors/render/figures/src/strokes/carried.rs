//! The strokes of what somebody carries: a bag, a rucksack, a bottle, a sausage in a roll.

use content::Held;
use glam::Vec3;

use super::stroke::{Canvas, Paint};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::look::Look;
use crate::skeleton::Limb;

pub const BOTTLE_GLASS: Colour = Colour::hex(0x6E4418);
pub const LABEL: Colour = Colour::hex(0xEFDFB0);
pub const BREAD: Colour = Colour::hex(0xE3B067);
const NAPKIN: Colour = Colour::hex(0xF5F0E4);
pub const SAUSAGE: Colour = Colour::hex(0xA8502E);
const WEBBING: Colour = Colour::hex(0x3A3440);

pub fn paint(canvas: &mut Canvas, look: &Look, held: Option<Held>, chest: &Bone, arm: &Limb) {
    match held {
        Some(Held::Luggage) => return rucksack(canvas, look, chest),
        Some(Held::Bottle) => bottle(canvas, &grip(arm)),
        Some(Held::Food) => sausage(canvas, &grip(arm)),
        None => {}
    }
    if let Some(colour) = look.bag {
        let depth = 0.108 + 0.035 * look.build.curves + 0.04 * look.build.weight;
        let (top, bottom) = ([0.025, 0.25, depth], [-0.035, 0.15, depth - 0.008]);
        let bag = canvas.lay(&Paint::plain(chest, colour), top, bottom, [0.043, 0.047]);
        bag.shape(0.65, 1.0).tuck(-0.01, -0.01, -0.01);
    }
}

/// The frame of what a hand holds: upright in the fist, with y towards the thumb.
pub fn grip(arm: &Limb) -> Bone {
    arm.tip.child(arm.tip.at(arm.side * 0.038, -0.085, 0.0), Vec3::Y * -90.0)
}

fn bottle(canvas: &mut Canvas, grip: &Bone) {
    let paint = Paint::banded(grip, [BOTTLE_GLASS, LABEL], [0.0, 0.03]);
    let belly = canvas.lay(&paint, [0.0, -0.07, 0.0], [0.0, 0.06, 0.0], [0.029; 2]);
    belly.shape(1.0, 0.6).tuck(0.0, 0.0, 0.01);
    canvas.lay(&paint, [0.0, 0.065, 0.0], [0.0, 0.15, 0.0], [0.019, 0.011]).tuck(0.02, 0.0, 0.0);
}

fn sausage(canvas: &mut Canvas, grip: &Bone) {
    let roll = Paint::banded(grip, [BREAD, NAPKIN], [-0.04, 0.06]);
    canvas.lay(&roll, [0.0, -0.025, 0.0], [0.0, 0.055, 0.0], [0.03, 0.032]).rough(0.002).outlined();
    let meat = Paint::plain(grip, SAUSAGE);
    canvas.lay(&meat, [0.0, -0.06, -0.014], [0.0, 0.115, -0.02], [0.013; 2]).outlined();
}

fn rucksack(canvas: &mut Canvas, look: &Look, chest: &Bone) {
    let back = -0.18 - 0.02 * look.build.weight;
    let lid = Colour::of_channels(0.72 * look.rucksack.channels());
    let cloth = Paint::banded(chest, [look.rucksack, lid], [0.42, 0.12]);
    let sack = canvas.lay(&cloth, [0.0, 0.33, back], [0.0, 0.05, back], [0.145, 0.16]);
    sack.shape(0.68, 0.6).rough(0.005).outlined();

    let zipped = Paint::banded(chest, [look.rucksack, WEBBING], [0.19, 0.004]);
    let (top, bottom) = ([0.0, 0.2, back - 0.09], [0.0, 0.07, back - 0.1]);
    let pocket = canvas.lay(&zipped, top, bottom, [0.09, 0.1]);
    pocket.shape(0.45, 0.4).rough(0.003).tuck(-0.02, -0.02, -0.02);

    let across = chest.child(chest.at(0.0, -0.09, back - 0.03), Vec3::Z * 90.0);
    let mat = Paint::banded(&across, [look.mat, WEBBING], [0.0, 0.014]);
    canvas.lay(&mat, [0.0, -0.25, 0.0], [0.0, 0.25, 0.0], [0.068; 2]).shape(1.0, 0.2).outlined();
}
