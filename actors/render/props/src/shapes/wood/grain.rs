//! What all cut wood shares: its colours, its end grain and the marks on its bark.

use std::f32::consts::{PI, TAU};

use content::site::Species;
use glam::{FloatExt, Vec3, vec3};
use scenery::paint::{IRON, Paint};
use scenery::path::{bays, up};
use scenery::plants;
use scenery::sketch::{Grid, Sketch};

/// Metres between two layers of paint on one face.
const LAYER: f32 = 0.0012;

/// A point so far from the pith. Its angle runs anticlockwise, seen from the far end.
pub fn polar(angle: f32, radius: f32) -> Vec3 {
    vec3(angle.cos(), 0.0, -angle.sin()) * radius
}

/// Of fresh sapwood, and of the heart.
pub fn colours(species: Species) -> [u32; 2] {
    match species {
        Species::Pine => [0xfcd694, 0xeca860],
        Species::Birch | Species::Linden => [0xfce8bc, 0xf0d098],
        Species::Oak | Species::OldOak | Species::Apple => [0xf0cc90, 0xc88c58],
        Species::Bush | Species::Elder | Species::Lilac => [0xf4e8b0, 0xe0d090],
    }
}

pub fn sapwood(species: Species) -> Paint {
    Paint::plaster(colours(species)[0])
}

/// A sawn end, or a sector of one, at the end of a piece that `facing` gives the sign of.
pub fn end_grain(
    sketch: &mut Sketch,
    (pith, facing): (Vec3, f32),
    radius: f32,
    angles: &[f32],
    species: Species,
) {
    let is_whole = angles[angles.len() - 1] - angles[0] > 1.5 * PI;
    let (phase, tone) = (sketch.luck.between(0.0, TAU), sketch.luck.between(0.88, 1.04));
    let rim = |share: f32, layer: f32| -> Vec<Vec3> {
        let uneven = |angle: f32| 1.0 + 0.12 * (1.0 - share) * (2.0 * angle + phase).sin();
        let point = |angle: &f32| polar(*angle, radius * share * uneven(*angle));
        angles.iter().map(|angle| pith + point(angle) + up(facing * layer * LAYER)).collect()
    };
    let face = |share: f32, layer: f32| {
        let mut outline = rim(share, layer);
        outline.truncate(angles.len() - usize::from(is_whole));
        outline.extend((!is_whole).then_some(pith + up(facing * layer * LAYER)));
        if facing < 0.0 {
            outline.reverse();
        }
        outline
    };
    let bark = (0.008 / radius).clamp(0.05, 0.14);
    sketch.polygon(&face(1.0, 0.0), plants::bark(species, 0.0).toned(0.7).inked(0.5));
    sketch.polygon(&face(1.0 - bark, 1.0), sapwood(species).toned(tone));
    sketch.close(|sketch| {
        let heart = Paint::plaster(colours(species)[1]).toned(tone);
        let rings = [(0.66, heart.toned(1.06)), (0.58, sapwood(species)), (0.42, heart)];
        let rings = rings.into_iter().chain([(0.1, heart.toned(0.7))]);
        for (layer, (share, paint)) in (2_u8..).zip(rings).filter(|_| radius > 0.03) {
            sketch.polygon(&face(share, layer.into()), paint);
        }
        if is_whole && radius > 0.08 {
            let crack = [0.08, 0.4, 0.75].map(|it| pith + polar(phase + 0.3 * it, radius * it));
            sketch.line(&crack.map(|point| point + up(facing * 7.0 * LAYER)), 0.3);
        }
    });
}

/// A birch's black lenses, between two heights and two angles round a pith.
pub fn scars(
    sketch: &mut Sketch,
    pith: Vec3,
    [heights, angles]: [[f32; 2]; 2],
    radius_at: impl Fn(f32) -> f32,
) {
    let count = ((heights[1] - heights[0]) * 11.0).clamp(2.0, 70.0) as usize;
    for share in bays(1.0, 1.0 / count as f32).map(|it| it + 0.5) {
        let y = heights[0].lerp(heights[1], share + sketch.luck.stray(0.1) / count as f32);
        let span = (angles[1] - angles[0]).min(2.0) * sketch.luck.between(0.45, 0.95);
        let goes_round = angles[1] - angles[0] >= TAU;
        let from = sketch.luck.between(angles[0], angles[1] - if goes_round { 0.0 } else { span });
        let gape = radius_at(y) * sketch.luck.between(0.06, 0.3);
        let lens = Grid::new(5, 2, |along, rise| {
            let height = y + (2.0 * rise - 1.0) * gape * (PI * along).sin();
            pith + polar(from + span * along, 1.04 * radius_at(y)) + up(height)
        });
        sketch.close(|sketch| sketch.surface(&lens, IRON));
    }
}
