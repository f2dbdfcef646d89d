//! The map of the shadows that near people throw by sun or moon, drawn anew in each frame.
//!
//! Everything is slid along the light onto one level, which the map sees in perspective: so its
//! texels are finest near the eye. lib/throng.glsl says what they hold.

use bytemuck::{Pod, Zeroable};
use figures::Gathering;
use gl::{Block, Filter, Format, Gl, GlError, Target, Texture, TextureKind};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use crate::view::View;

/// The map's size over the world's.
const SHARE: Vec2 = Vec2::new(0.39, 0.6);
/// The longest shadow, over the height of what casts it; as in figures/shadow.glsl.
const LONGEST: f32 = 2.6;
/// Metres below and above the people's level between which their shadows are sure to fall.
const SLAB: [f32; 2] = [-1.0, 2.0];
/// Metres over which the texels grow to twice their width.
const TAPER: f32 = 9.0;
/// As in lib/throng.glsl.
const HEIGHTS: f32 = 12.0;

/// `Throng` in lib/throng.glsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ThrongBlock {
    matrix: Mat4,
    light_and_texel: Vec4,
}

pub struct Throng {
    block: Block<ThrongBlock>,
    map: Target,
    _texture: Texture,
}

impl Throng {
    /// For a world that is painted at `size`.
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, GlError> {
        let size = (UVec2::from(size).as_vec2() * SHARE).as_uvec2().max(UVec2::splat(320));
        let kind = TextureKind::new(size.into(), Format::Rgba, Filter::Linear);
        let texture = Texture::blank(gl, kind)?;
        texture.bind("u_throng_map");
        let map = Target::new(gl, &[&texture], 0)?;
        Ok(Self { block: Block::new(gl, "Throng")?, map, _texture: texture })
    }

    /// Wipes the map and fits it to the view. Later draws land in it.
    pub fn begin(&self, view: &View, towards_sun: Vec3, gathering: Gathering) {
        let size = UVec2::from(self.map.size()).as_vec2();
        self.block.set(&fitted(view, towards_sun, gathering, size));
        self.map.begin_cleared([0.0; 4]);
        // The rim stays empty, since all that lies beyond the map reads it.
        let inside = 1.0 - 3.0 / size;
        self.map.confine([-inside, inside]);
    }
}

fn fitted(view: &View, towards_sun: Vec3, gathering: Gathering, size: Vec2) -> ThrongBlock {
    let slide = (-towards_sun.xz() / towards_sun.y).clamp_length_max(LONGEST);
    // Metres along a level direction, once a point has been slid down to the level.
    let along = |way: Vec2| {
        let lean = way.dot(slide);
        Vec4::new(way.x, lean, way.y, -way.dot(view.eye.xz()) - lean * gathering.level)
    };
    let right = view.right.xz().normalize_or(Vec2::X);
    let (across, ahead) = (along(right), along(-right.perp()));
    let seen: Vec<Vec4> = seen(view, gathering).map(|point| point.extend(1.0)).collect();
    let span = |value: &dyn Fn(Vec4) -> f32| {
        let values = seen.iter().map(|point| value(*point));
        (values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max))
    };
    let depth = (ahead + (TAPER - span(&|point| ahead.dot(point)).0) * Vec4::W) / TAPER;
    let unit = |row: Vec4| {
        let (least, most) = span(&|point| row.dot(point) / depth.dot(point));
        let width = (most - least).max(1.0);
        ((row - least * depth) / width, width)
    };
    let [(u, width), (v, length)] = [across, ahead].map(unit);
    let height = (Vec4::Y - gathering.level * Vec4::W) / HEIGHTS + 0.4 * Vec4::W;
    let light = Vec3::new(-slide.x, 1.0, -slide.y).normalize();
    ThrongBlock {
        matrix: Mat4::from_cols(u, v, height, depth).transpose(),
        light_and_texel: light.extend((width / size.x).max(length / size.y)),
    }
}

/// The corners of the part of the view in which shadows may fall.
fn seen(view: &View, Gathering { level, range }: Gathering) -> impl Iterator<Item = Vec3> {
    let half = 0.5 * view.pixel_angle * view.resolution;
    let [low, high] = SLAB.map(|height| level + height);
    [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].into_iter().flat_map(move |(x, y)| {
        let ray = view.forward + view.right * half.x * x + view.up * half.y * y;
        let down_to = |height: f32| ((view.eye.y - height) / (-ray.y).max(1e-3)).clamp(0.0, range);
        [down_to(high), down_to(low)]
            .map(|distance| view.eye + ray * distance)
            .into_iter()
            .flat_map(move |point| {
                let y = point.y.clamp(low, high);
                // A ray that passes over everybody bounds all that lies below it.
                [point.with_y(y), point.with_y(if point.y > high { level } else { y })]
            })
    })
}

#[cfg(test)]
mod tests {
    use content::Camera;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_map_holds_the_ground_in_view_and_a_head_meets_its_shadow_there(
            height in 1.5f32..9.0,
            distance in 1f32..15.0,
            bearing in 0f32..6.3,
            rise in 0.5f32..3.0,
        ) {
            let target = Vec3::new(40.0, 2.0, -7.0);
            let eye = target + Vec3::new(0.6 * distance, height, 0.8 * distance);
            let view = View::of_camera(&Camera { eye, target, field_of_view: 50.0 }, [1280, 720]);
            let sun = Vec3::new(bearing.cos(), rise, bearing.sin()).normalize();
            let gathering = Gathering { level: target.y, range: 24.0 };
            let matrix = fitted(&view, sun, gathering, Vec2::splat(512.0)).matrix;
            let [shadow, head] = [target, target + 2.0 * sun].map(|it| matrix * it.extend(1.0));
            let [at, head_at] = [shadow, head].map(|it| Vec2::new(it.x, it.y) / it.w);
            prop_assert!(at.cmpgt(Vec2::ZERO).all() && at.cmplt(Vec2::ONE).all());
            prop_assert!(at.abs_diff_eq(head_at, 1e-3) && head.z > shadow.z);
        }
    }
}
