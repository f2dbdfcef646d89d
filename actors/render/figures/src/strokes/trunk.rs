//! The strokes of ribs, neck, shoulders, bust and belly, and of a hood or a collar.

use content::Held;
use glam::Vec3;

use super::brush::Brush;
use super::canvas::{Canvas, Paint, scaled};
use super::hips::{Cut, Garment};
use crate::fineness::LEAVING_SPECK;
use crate::look::{Build, Emblem, Hem, Layer, Look, Neck, Pattern, Top};
use crate::mix::ramp;
use crate::posture::SIDES;
use crate::skeleton::Skeleton;

/// How far below the waist a loose top ends.
pub const TAIL: f32 = 0.125;
/// Its place among the traits.
const IS_NECK: usize = 7;
/// A tuck that hides where two strokes of one body meet.
const SEAMLESS: f32 = 0.07;
/// Multiplies the skin of a neck that is too small to have that shadow drawn on it.
const UNDER_CHIN: Vec3 = Vec3::new(0.9, 0.82, 0.82);

/// Numbered as in `tailoring.glsl`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Straps {
    None,
    Bag,
    Rucksack,
}

pub fn paint(canvas: &mut Canvas, look: &Look, bones: &Skeleton, held: Option<Held>) {
    let top = &look.top;
    let (blurred, distinct) = (top.blurred(look.skin), canvas.fineness.grown(LEAVING_SPECK));
    let mut colours = [top.fabric.ground, look.skin.bare(), top.fabric.accent, top.layer_colour];
    if canvas.is_dabbed() && top.emblem == Emblem::Spiral && top.fabric.pattern == Pattern::Plain {
        // Its turns would flicker, so it is a disc of their mean colour.
        colours[2] = colours[0].mixed(colours[2], 0.55);
    }
    if distinct < 1.0 {
        [0, 2, 3].into_iter().for_each(|it| colours[it] = blurred.mixed(colours[it], distinct));
    }
    let straps = match (held, look.kit.bag) {
        (Some(Held::Luggage), _) => Straps::Rucksack,
        (_, Some(_)) => Straps::Bag,
        _ => Straps::None,
    };
    let brush = brush(canvas, top, straps);
    let mut traits = [0.0; 22];
    traits[..12].copy_from_slice(&cut(look, bones, straps));
    if !canvas.is_dabbed() {
        traits[12..].copy_from_slice(&forearms(look, bones, canvas.fineness.grown(1.0..1.5)));
    }
    let paint = Paint::new(brush, &bones.chest, &colours, &traits);
    bust_and_belly(canvas, &paint, &look.build);
    ribs(canvas, &paint, look, bones);
    if canvas.is_dabbed() {
        yoke(canvas, &paint, look, bones);
    } else {
        shoulders(canvas, &paint, look, bones);
    }
    traits[IS_NECK] = 1.0;
    neck(canvas, &Paint::new(brush, &bones.chest, &colours, &traits), look, bones);
    neckwear(canvas, look, bones);
}

/// The cheapest that can paint it.
fn brush(canvas: &Canvas, top: &Top, straps: Straps) -> Brush {
    let layered = top.layer != Layer::None;
    if canvas.is_dabbed() {
        let tailored = layered || straps != Straps::None;
        return if tailored { Brush::TailoredTrunkDab } else { Brush::TrunkDab };
    }
    let tailored = layered || matches!(top.neck, Neck::Collar | Neck::Hood);
    match (top.fabric.pattern == Pattern::Plain, tailored) {
        (true, false) => Brush::Trunk,
        (false, false) => Brush::PrintedTrunk,
        (true, true) => Brush::TailoredTrunk,
        (false, true) => Brush::PrintedTailoredTrunk,
    }
}

/// The `Top` of `tailoring.glsl`.
fn cut(look: &Look, bones: &Skeleton, straps: Straps) -> [f32; 12] {
    let (top, chest, hips) = (&look.top, bones.chest.axes, bones.pelvis.axes);
    [
        f32::from(straps as u8),
        f32::from(top.neck as u8),
        f32::from(top.layer as u8),
        f32::from(top.emblem as u8),
        f32::from(top.fabric.pattern as u8),
        match top.hem {
            Hem::Shirtless => 1.0,
            Hem::Cropped => 0.115,
            Hem::Tucked | Hem::Loose => -1.0,
        },
        f32::from(top.sleeves == 0.0),
        0.0,
        look.build.curves,
        look.build.belly,
        f32::from(look.kit.necklace),
        (2.0 * (chest.z_axis + chest.y_axis).dot(hips.x_axis)).clamp(-1.0, 1.0),
    ]
}

/// Where they lie before the trunk, and how broad a shadow each throws on it, as in `trunk.frag`.
fn forearms(look: &Look, bones: &Skeleton, grown: f32) -> [f32; 10] {
    const RADII: (f32, f32) = (-0.01, 0.036);
    let chest = &bones.chest;
    let local = |point: Vec3| chest.axes.mul_transpose_vec3(point - chest.origin) / chest.scale;
    let mut numbers = [0.0; 10];
    for (side, arm) in bones.arms.iter().enumerate() {
        let (elbow, hand) = (local(arm.joint()), local(arm.tip.at(0.0, -0.07, 0.0)));
        let ahead = hand.z - look.build.front(hand.y);
        let near = grown * (ramp(-0.06, 0.0, ahead) - ramp(0.14, 0.26, ahead));
        numbers[4 * side..][..4].copy_from_slice(&[elbow.x, elbow.y, hand.x, hand.y]);
        numbers[8 + side] = RADII.0 + near * (RADII.1 - RADII.0);
    }
    numbers
}

/// From the chest down to the waist, and a loose shirt's tail from there.
fn ribs(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton) {
    let (build, hem) = (&look.build, look.top.hem);
    let bulky = look.top.neck == Neck::Hood || look.top.layer == Layer::Jacket;
    let (ease, roughness) = match hem {
        Hem::Shirtless | Hem::Cropped => (0.0, 0.0),
        Hem::Tucked => (0.003, 0.004),
        Hem::Loose => (if bulky { 0.022 } else { 0.012 }, 0.005),
    };
    let (waist, forward) = (build.waist() + ease, 0.008 + 0.3 * build.paunch());
    // Far off, the bust and the belly are only a swelling of this one.
    let merged = 1.0 - canvas.fineness.grown(0.5..1.0);
    let swelling = 0.5 * merged * build.bust().max(build.paunch());
    canvas
        .lay(paint, [0.0, 0.258, -0.008], [0.0, 0.0, forward], [build.ribs() + 0.3 * ease, waist])
        .shape(0.7 + 4.0 * swelling, 0.72)
        .bulge(if hem == Hem::Loose { -0.002 } else { 0.003 * build.brawn })
        .bow(0.0, 0.0, 0.004 + swelling)
        .rough(roughness)
        .tuck(0.05, 0.0, 0.06);
    if hem == Hem::Loose {
        let middle = bones.chest.at(0.0, 0.0, forward);
        let tail = bones.pelvis.at(0.0, -TAIL, 0.25 * build.paunch() - 0.006);
        canvas
            .span(paint, middle, tail, [waist, (build.hips() + 0.015).max(waist + 0.005)])
            .side(bones.pelvis.axes.x_axis)
            .shape(0.76 + build.paunch(), 0.5)
            .rough(0.006)
            .tuck(0.08, 0.0, 0.0)
            .lifted(if look.bottom.skirt { 0.03 } else { 0.008 })
            .open_end();
    }
}

fn shoulder_radius(look: &Look) -> f32 {
    0.044 * look.build.arm_girth() + if look.top.sleeves > 0.0 { 0.002 } else { 0.0 }
}

/// Both shoulders as one low cone.
fn yoke(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton) {
    let ([left, right], chest) = (bones.arms.each_ref().map(|arm| arm.root), &bones.chest);
    let width = 0.5 * left.distance(right) / chest.scale + 0.7 * shoulder_radius(look);
    let base = left.midpoint(right) + chest.axes.y_axis * 0.004;
    canvas
        .span(paint, chest.at(0.0, 0.413, -0.024), base, [0.062, width])
        .side((left - right).normalize())
        .shape(0.36, 0.2)
        .tuck(0.0, 0.0, SEAMLESS);
}

fn shoulders(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton) {
    let (build, chest) = (&look.build, &bones.chest);
    let up = chest.axes.y_axis;
    for arm in &bones.arms {
        let height = 0.382 - 0.008 * build.curves + 0.01 * build.brawn;
        let collar = chest.at(arm.side * 0.025, height, -0.024);
        canvas
            .span(paint, collar, arm.root - up * 0.007, [0.046, shoulder_radius(look)])
            .side(up)
            .shape(1.15, 1.0)
            .bend(up * -0.005)
            .tuck(SEAMLESS, SEAMLESS, SEAMLESS);
        // The armpit fills out as the elbow comes up.
        let raised = ramp(-0.2, -0.08, (arm.joint() - arm.root).dot(up) / chest.scale);
        if let Some(grown) = canvas.grown(1.0..1.5).filter(|_| raised > 0.0) {
            let armpit = chest.at(arm.side * (build.ribs() - 0.062), 0.24, -0.015);
            let deltoid = arm.root.lerp(arm.joint(), 0.12);
            let radii = scaled([0.06, 0.04 * build.arm_girth()], 0.5 + 0.5 * raised * grown);
            let web = canvas.span(paint, armpit, deltoid, radii);
            web.side(chest.axes.z_axis).tuck(SEAMLESS, SEAMLESS, SEAMLESS);
        }
    }
}

fn bust_and_belly(canvas: &mut Canvas, paint: &Paint, build: &Build) {
    let Some(grown) = canvas.grown(0.5..1.0) else { return };
    if build.bust() > 0.005 {
        let fullest = [0.0, 0.222, grown * (0.026 + build.bust())];
        let bust = canvas.lay(paint, [0.0, 0.31, 0.015], fullest, [0.08, build.ribs() - 0.008]);
        bust.shape(0.58, 0.5).tuck(0.1, 0.08, 0.05);
    }
    if build.belly > 0.2 {
        let radii = [build.ribs() - 0.035, build.waist() - 0.008 + 0.014 * build.belly];
        let fullest = [0.0, 0.055, grown * (0.8 * build.paunch() - 0.008)];
        let belly = canvas.lay(paint, [0.0, 0.2, 0.012], fullest, radii);
        belly.shape(0.82, 0.7).tuck(0.1, 0.08, 0.035);
    }
}

fn neck_radius(build: &Build) -> f32 {
    0.046 - 0.008 * build.curves + 0.011 * build.weight + 0.008 * build.brawn
}

fn neck(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton) {
    let radius = neck_radius(&look.build);
    let (nape, skull) = (bones.chest.at(0.0, 0.385, -0.02), bones.head.at(0.0, -0.03, -0.016));
    if canvas.is_dabbed() {
        let shaded = Paint::plain(&bones.chest, look.skin.tinted(UNDER_CHIN).bare());
        canvas.span(&shaded, nape, skull, [radius; 2]);
    } else {
        let neck = canvas.span(paint, nape, skull, [radius + 0.009, radius - 0.002]);
        neck.bulge(-0.005).tuck(0.06, 0.012, 0.0);
    }
}

/// What stands out round the neck.
fn neckwear(canvas: &mut Canvas, look: &Look, bones: &Skeleton) {
    let chest = &bones.chest;
    let cloth = Garment::of(Cut::Neckwear, look.top.fabric).paint(canvas, chest);
    if look.top.neck == Neck::Hood {
        let hood = canvas.lay(&cloth, [0.0, 0.418, -0.074], [0.0, 0.335, -0.118], [0.108, 0.04]);
        hood.shape(0.56, 0.45).bulge(0.012).rough(0.004).tuck(0.01, -0.01, -0.01).open_start();
    }
    match (look.top.neck, canvas.grown(1.0..1.5)) {
        (Neck::Hood, Some(grown)) => hood_rim(canvas, &cloth, grown),
        (Neck::Collar, Some(grown)) => collar(canvas, &cloth, neck_radius(&look.build), grown),
        _ => {}
    }
    if let (Some(colour), Some(grown)) = (look.kit.neckerchief, canvas.grown(0.3..0.8)) {
        let (knot, point) = ([0.0, 0.425, -0.012], [0.0, 0.335, 0.088]);
        let radii = scaled([0.066 - 0.011 * look.build.curves, 0.008], 0.6 + 0.4 * grown);
        let scarf = canvas.lay(&Paint::plain(chest, colour), knot, point, radii);
        scarf.shape(0.95, 0.4).rough(0.003).outlined().layered(chest.axes.z_axis * 0.06);
    }
}

/// It runs round from the nape to the throat.
fn hood_rim(canvas: &mut Canvas, cloth: &Paint, grown: f32) {
    for side in SIDES {
        let (throat, nape) = ([side * 0.006, 0.376, 0.07], [side * 0.084, 0.408, -0.06]);
        let rim = canvas.lay(cloth, throat, nape, scaled([0.012, 0.022], grown));
        rim.side(cloth.frame.axes.y_axis).shape(0.65, 1.0);
        rim.bow(side * 0.034, 0.014, 0.018).tuck(0.012, 0.003, 0.04);
    }
}

/// A ring that stands at the nape and sinks into the chest, where the brush draws its points.
fn collar(canvas: &mut Canvas, cloth: &Paint, neck: f32, grown: f32) {
    let top = [0.0, 0.405 + 0.024 * grown, -0.037 + 0.016 * grown];
    let ring = canvas.lay(cloth, top, [0.0, 0.382, -0.047], [neck + 0.011, neck + 0.028]);
    ring.shape(0.92, 0.3).outlined().open_start();
}
