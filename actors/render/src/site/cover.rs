//! Heights seen from above: of the ground, and of whatever keeps the rain off it.

use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use space::{Raster, Role, Space};

/// Texels each way.
const GROUND_TEXELS: u32 = 512;
const ROOF_TEXELS: u32 = 1024;

/// Makes `u_heights` and `u_roofs` of lib/maps.glsl, for maps of `size` metres.
pub fn height_maps(gl: &Gl, space: &Space, size: f32) -> Result<[Texture; 2], GlError> {
    let ground = texel_centres(size, GROUND_TEXELS, |point| space.ground.land(point));
    let mut roofs = texel_centres(size, ROOF_TEXELS, |_| f32::MIN);
    let margin = 0.5 * roofs.pitch;
    for roof in space.solids.all().iter().filter(|solid| solid.role == Role::Roof) {
        roofs.paint(roof.plot.grown(roof.round + margin), |point, height| {
            if roof.distance(point) < margin {
                *height =
                    height.max(roof.pitch.map_or(roof.top, |_| roof.top_at(point) - 2.0 * margin));
            }
        });
    }
    let upload = |raster: Raster<f32>, sampler, filter| {
        let kind = TextureKind::new([raster.side; 2], Format::Float, filter);
        Texture::new(gl, kind, bytemuck::cast_slice(&raster.values))
            .inspect(|map| map.bind(sampler))
    };
    Ok([upload(ground, "u_heights", Filter::Linear)?, upload(roofs, "u_roofs", Filter::Nearest)?])
}

/// A raster whose points are the centres of a map's texels.
pub fn texel_centres<T>(size: f32, texels: u32, value: impl FnMut(glam::Vec2) -> T) -> Raster<T> {
    let pitch = size / texels as f32;
    // A hair less, so that rounding adds no row.
    Raster::new(size - 1.001 * pitch, pitch, value)
}
