//! The shapes of separate clouds, as smooth fields that sky/cloud.frag cuts into tones.

use fastrand::Rng;
use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{FloatExt, UVec2, Vec2};

use crate::noise::{Noise, texel};

/// Heaps across and up, and the corners of each one's card; as in sky/cloud.vert.
const HEAPS: UVec2 = UVec2::new(4, 2);
const CARD_LOW: Vec2 = Vec2::new(-2.7, -0.3);
const CARD_HIGH: Vec2 = Vec2::new(2.7, 2.4);
const TILE: UVec2 = UVec2::new(384, 192);
const PUFFS: usize = 30;

struct Puff {
    centre: Vec2,
    radius: f32,
    /// How far it stands out in front of its neighbours.
    bulge: f32,
}

/// Paints the atlas and binds it as `u_heap_atlas`.
pub fn atlas(gl: &Gl) -> Result<Texture, GlError> {
    let mut random = Rng::with_seed(4);
    let heaps: Vec<[Puff; PUFFS]> =
        (0..HEAPS.element_product()).map(|_| std::array::from_fn(|_| puff(&mut random))).collect();
    let (ragged, streaks, size) = (Noise::new([64, 20], 2), Noise::new([14, 16], 1), HEAPS * TILE);
    let points = (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y)));
    let texels = points.map(|point| {
        let (tile, share) = (point / TILE, (point % TILE).as_vec2() / TILE.as_vec2());
        let local = CARD_LOW + (CARD_HIGH - CARD_LOW) * share;
        let (inside, facing) = shape(&heaps[(tile.y * HEAPS.x + tile.x) as usize], local);
        let on_atlas = point.as_vec2() / size.as_vec2();
        let (ragged, streaks) = (ragged.layered(on_atlas, 3), streaks.layered(on_atlas, 4));
        let rim = share.min(1.0 - share).min_element();
        let cover = (0.5 + 0.7 * inside + 0.13 * ragged + 0.09 * streaks).min(0.3 + 8.0 * rim);
        let facing = 0.5 + 0.5 * facing;
        texel([cover, facing.x, facing.y, 0.5 + 0.43 * ragged + 0.67 * streaks])
    });
    let kind = TextureKind::new(size.into(), Format::Rgba, Filter::Linear);
    let atlas = Texture::new(gl, kind, texels.collect::<Vec<_>>().as_flattened());
    atlas.inspect(|atlas| atlas.bind("u_heap_atlas"))
}

/// 1 in the middle of a cloud, and 0 at its ends.
fn heap(across: f32) -> f32 {
    1.0 - (across / 2.3).powi(2)
}

/// Puffs are largest, and pile highest, in the middle.
fn puff(random: &mut Rng) -> Puff {
    let across = (-2.1).lerp(2.1, random.f32());
    let heap = heap(across);
    Puff {
        centre: Vec2::new(across, random.f32() * (0.1 + 1.35 * heap * heap)),
        radius: 0.35.lerp(0.8, random.f32()) * (0.15 + 0.85 * heap),
        bulge: 0.15 * random.f32(),
    }
}

/// How far within the cloud a point lies, and which way the foremost puff faces there.
fn shape(puffs: &[Puff], point: Vec2) -> (f32, Vec2) {
    // A mound joins the puffs, which would otherwise float apart.
    let mound = 0.6 * (1.25 * heap(point.x) * heap(point.x).abs() - 0.08 - point.y.max(0.0));
    let (mut body, mut front, mut facing) = (mound, f32::MIN, Vec2::ZERO);
    for puff in puffs {
        let inside = puff.radius - point.distance(puff.centre);
        body = body.max(inside);
        if inside + puff.bulge > front {
            (front, facing) = (inside + puff.bulge, (point - puff.centre) / puff.radius);
        }
    }
    // The base is flat.
    (body.min(point.y + 0.05), facing.clamp_length_max(1.0))
}
