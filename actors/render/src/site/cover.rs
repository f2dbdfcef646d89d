//! Heights seen from above: of the ground, and of whatever keeps the rain off it.

use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use space::{Raster, Role, Solid, Space};

/// Texels each way.
const GROUND_TEXELS: u32 = 512;
const ROOF_TEXELS: u32 = 1024;

/// Makes `u_heights` of lib/maps.glsl, for maps of `size` metres.
pub fn ground_map(gl: &Gl, space: &Space, size: f32) -> Result<Texture, GlError> {
    let ground = texel_centres(size, GROUND_TEXELS, |point| space.ground.land(point));
    upload(gl, &ground, "u_heights", Filter::Linear)
}

pub fn roofs(space: &Space) -> impl Iterator<Item = &Solid> {
    space.solids.all().iter().filter(|solid| solid.role == Role::Roof && space.is_up(solid))
}

/// Makes `u_roofs`.
pub fn roof_map(gl: &Gl, space: &Space, size: f32) -> Result<Texture, GlError> {
    let mut roofs = texel_centres(size, ROOF_TEXELS, |_| f32::MIN);
    let margin = 0.5 * roofs.pitch;
    for roof in self::roofs(space) {
        roofs.paint(roof.plot.grown(roof.round + margin), |point, height| {
            if roof.distance(point) < margin {
                *height =
                    height.max(roof.pitch.map_or(roof.top, |_| roof.top_at(point) - 2.0 * margin));
            }
        });
    }
    upload(gl, &roofs, "u_roofs", Filter::Nearest)
}

fn upload(
    gl: &Gl,
    raster: &Raster<f32>,
    sampler: &'static str,
    filter: Filter,
) -> Result<Texture, GlError> {
    let kind = TextureKind::new([raster.side; 2], Format::Float, filter);
    Texture::new(gl, kind, bytemuck::cast_slice(&raster.values)).inspect(|map| map.bind(sampler))
}

/// A raster whose points are the centres of a map's texels.
pub fn texel_centres<T>(size: f32, texels: u32, value: impl FnMut(glam::Vec2) -> T) -> Raster<T> {
    let pitch = size / texels as f32;
    // A hair less, so that rounding adds no row.
    Raster::new(size - 1.001 * pitch, pitch, value)
}
