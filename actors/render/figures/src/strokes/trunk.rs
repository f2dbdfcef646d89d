//! The strokes of ribs, neck, shoulders, bust and belly.

use content::Held;

use super::stroke::{Brush, Canvas, Paint};
use crate::look::{Build, Fabric, Hem, Look, Pattern};
use crate::mix::ramp;
use crate::skeleton::Skeleton;

/// Numbered as in `trunk.frag`.
#[derive(Clone, Copy)]
enum Straps {
    None,
    Bag,
    Rucksack,
}

pub fn paint(canvas: &mut Canvas, look: &Look, bones: &Skeleton, held: Option<Held>) {
    let straps = match (held, look.bag) {
        (Some(Held::Luggage), _) => Straps::Rucksack,
        (_, Some(_)) => Straps::Bag,
        _ => Straps::None,
    };
    let Fabric { ground, accent, pattern } = look.top.fabric;
    let colours = [ground, accent, look.skin, look.top.worn_over.unwrap_or(ground)];
    let plain = pattern == Pattern::Plain && look.top.worn_over.is_none();
    let brush = if plain { Brush::Trunk } else { Brush::PrintedTrunk };
    let paint = |is_neck| Paint::new(brush, &bones.chest, &colours, &traits(look, straps, is_neck));
    let top = paint(0.0);
    bust_or_belly(canvas, &top, &look.build);
    ribs(canvas, &top, look, bones);
    shoulders(canvas, &top, look, bones);

    let neck = 0.05 - 0.01 * look.build.curves + 0.011 * look.build.weight;
    let (nape, skull) = (bones.chest.at(0.0, 0.385, -0.02), bones.head.at(0.0, -0.03, -0.016));
    let neck = canvas.span(&paint(1.0), nape, skull, [neck + 0.009, neck - 0.002]);
    neck.bulge(-0.005).tuck(0.06, 0.012, 0.0);
}

/// The `Top` of `trunk.frag`.
fn traits(look: &Look, straps: Straps, is_neck: f32) -> [f32; 12] {
    let top = &look.top;
    [
        f32::from(top.fabric.pattern as u8),
        top.neck_drop,
        0.066 + 0.25 * (top.neck_drop - 0.06),
        if top.hem == Hem::Cropped { 0.115 } else { -1.0 },
        f32::from(top.sleeves == 0.0),
        if top.worn_over.is_some() { 0.045 } else { 0.0 },
        f32::from(top.emblem),
        f32::from(straps as u8),
        look.build.curves,
        look.build.weight,
        f32::from(look.necklace),
        is_neck,
    ]
}

/// From the waist up, and a loose shirt's tail from the waist down.
fn ribs(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton) {
    let (build, hem) = (&look.build, look.top.hem);
    let waist = build.waist() + if hem == Hem::Loose { 0.018 } else { 0.0 };
    canvas
        .lay(paint, [0.0, 0.0, 0.004], [0.0, 0.255, -0.004], [waist, build.ribs()])
        .shape(0.7, 0.75)
        .rough(if hem == Hem::Cropped { 0.0 } else { 0.004 })
        .tuck(0.06, 0.0, 0.05);
    if hem == Hem::Loose {
        let (middle, tail) =
            (bones.chest.at(0.0, 0.0, 0.004), bones.pelvis.at(0.0, -0.135, -0.004));
        canvas
            .span(paint, middle, tail, [waist, (build.hips() + 0.018).max(waist + 0.005)])
            .side(bones.pelvis.axes.x_axis)
            .shape(0.75, 0.5)
            .rough(0.004)
            .tuck(0.08, 0.0, 0.0)
            .open_end();
    }
}

fn shoulders(canvas: &mut Canvas, paint: &Paint, look: &Look, bones: &Skeleton) {
    const SEAMLESS: f32 = 0.07;
    let (build, chest) = (&look.build, &bones.chest);
    let up = chest.axes.y_axis;
    for arm in &bones.arms {
        let collar = chest.at(arm.side * 0.025, 0.384 - 0.008 * build.curves, -0.024);
        let cloth = if look.top.sleeves > 0.0 { 0.002 } else { 0.0 };
        canvas
            .span(paint, collar, arm.root, [0.045, 0.047 * build.arm_girth() + cloth])
            .side(up)
            .shape(1.15, 1.0)
            .tuck(SEAMLESS, SEAMLESS, SEAMLESS);
        // The armpit fills out as the elbow comes up.
        let raised = ramp(-0.2, -0.08, (arm.joint() - arm.root).dot(up) / chest.scale);
        if canvas.is_fine() && raised > 0.0 {
            let armpit = chest.at(arm.side * (build.ribs() - 0.062), 0.24, -0.015);
            let deltoid = arm.root.lerp(arm.joint(), 0.12);
            let radii =
                [0.06, 0.04 * build.arm_girth()].map(|radius| radius * (0.5 + 0.5 * raised));
            let web = canvas.span(paint, armpit, deltoid, radii);
            web.side(chest.axes.z_axis).tuck(SEAMLESS, SEAMLESS, SEAMLESS);
        }
    }
}

fn bust_or_belly(canvas: &mut Canvas, paint: &Paint, build: &Build) {
    if build.curves > 0.5 {
        let fullest = [0.0, 0.222, build.curves * (0.056 + 0.03 * build.weight)];
        let bust = canvas.lay(paint, [0.0, 0.31, 0.02], fullest, [0.085, build.ribs() - 0.008]);
        bust.shape(0.58, 0.5).tuck(0.1, 0.08, 0.05);
    } else if build.weight > 0.55 {
        let radii = [0.14, build.waist() - 0.012];
        let belly = canvas.lay(paint, [0.0, 0.2, 0.01], [0.0, 0.07, 0.058], radii);
        belly.shape(0.8, 0.66).tuck(0.1, 0.08, 0.04);
    }
}
