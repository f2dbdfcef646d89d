//! The strokes of what somebody carries on the trunk: a small bag, a rucksack with its mat, or a guitar.

use content::Held;
use glam::Vec3;

use super::canvas::{Canvas, Paint, scaled};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::fineness::LEAVING_SPECK;
use crate::look::Look;

/// Degrees from upright at which a bag's strap crosses the chest.
const SLING: f32 = 30.0;
const WEBBING: Colour = Colour::hex(0x3A3440);

pub fn paint(canvas: &mut Canvas, look: &Look, held: Option<Held>, chest: &Bone) {
    if held == Some(Held::Luggage) {
        return rucksack(canvas, look, chest);
    }
    if let (Some(colour), Some(grown)) = (look.kit.bag, canvas.grown(0.2..0.6)) {
        let worn = chest.child(chest.at(-0.005, 0.172, 0.0), Vec3::Z * -SLING);
        let [top, bottom] = [0.062, -0.062].map(|y| [0.0, y, look.build.front(0.172 + y) + 0.01]);
        // The zip runs along it.
        let zipped = worn.child(worn.origin, Vec3::Z * -90.0);
        let paint = Paint::banded(&zipped, [colour, WEBBING], [0.018, 0.003]);
        let [top, bottom] = [top, bottom].map(|it| worn.point(it.into()));
        let bag = canvas.span(&paint, top, bottom, scaled([0.04, 0.046], grown));
        bag.side(worn.axes.x_axis).shape(0.6, 0.6).bulge(0.004).rough(0.002);
        bag.tuck(-0.01, -0.01, -0.01).layered(chest.axes.z_axis * 0.02);
    }
}

/// From the hip to where the fretting hand is.
pub fn guitar(canvas: &mut Canvas, look: &Look, chest: &Bone) {
    const MAPLE: Colour = Colour::hex(0xD8A860);
    let body = canvas.lay(
        &Paint::plain(chest, look.kit.rucksack),
        [-0.16, -0.17, 0.17],
        [0.06, -0.03, 0.18],
        [0.17, 0.12],
    );
    body.shape(0.3, 0.8).outlined();
    let neck = canvas.lay(
        &Paint::plain(chest, MAPLE),
        [0.05, -0.03, 0.21],
        [0.66, 0.37, 0.24],
        [0.028, 0.024],
    );
    neck.outlined();
}

fn rucksack(canvas: &mut Canvas, look: &Look, chest: &Bone) {
    let (kit, back) = (&look.kit, -0.18 - 0.02 * look.build.weight);
    let lid = kit.rucksack.tinted(Vec3::splat(0.72));
    let cloth = Paint::banded(chest, [kit.rucksack, lid], [0.42, 0.12]);
    let sack = canvas.lay(&cloth, [0.0, 0.33, back], [0.0, 0.05, back], [0.145, 0.16]);
    sack.shape(0.68, 0.6).rough(0.005).outlined();

    if let Some(grown) = canvas.grown(0.6..1.2) {
        let zipped = Paint::banded(chest, [kit.rucksack, WEBBING], [0.19, 0.004]);
        let (top, bottom) = ([0.0, 0.2, back - 0.09], [0.0, 0.07, back - 0.1]);
        let pocket = canvas.lay(&zipped, top, bottom, scaled([0.09, 0.1], grown));
        pocket.shape(0.45, 0.4).rough(0.003).tuck(-0.02, -0.02, -0.02);
    }
    if let Some(grown) = canvas.grown(LEAVING_SPECK) {
        let across = chest.child(chest.at(0.0, -0.09, back - 0.03), Vec3::Z * 90.0);
        let (mat, half) = (Paint::banded(&across, [kit.mat, WEBBING], [0.0, 0.014]), 0.25 * grown);
        let roll = canvas.lay(&mat, [0.0, -half, 0.0], [0.0, half, 0.0], [0.068 * grown; 2]);
        roll.shape(1.0, 0.2).outlined();
    }
}
