//! Textures to draw into.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2};
use glow::{HasContext, PixelPackData};

use crate::context::{Gl, exhausted};
use crate::error::GlError;
use crate::texture::{Format, Texture};

/// A framebuffer. It keeps its textures' storage alive.
pub struct Target {
    gl: Gl,
    id: glow::Framebuffer,
    size: [u32; 2],
}

impl Target {
    /// Draws into one colour texture, one depth texture or both, which are of one size. Of arrays
    /// it takes this layer.
    pub fn new(gl: &Gl, textures: &[&Texture], layer: u32) -> Result<Self, GlError> {
        let (api, point) = (gl.api(), glow::FRAMEBUFFER);
        let size = textures.first().map_or([0; 2], |texture| texture.size());
        // SAFETY: the context is current, and the framebuffer and the textures are its own.
        unsafe {
            let id = api.create_framebuffer().map_err(exhausted("framebuffer"))?;
            let target = Self { gl: gl.clone(), id, size };
            let mut colour = glow::NONE;
            target.begin();
            for texture in textures {
                let attachment = match texture.kind.format {
                    Format::Depth => glow::DEPTH_STENCIL_ATTACHMENT,
                    Format::Shadow => glow::DEPTH_ATTACHMENT,
                    _ => {
                        colour = glow::COLOR_ATTACHMENT0;
                        colour
                    }
                };
                let id = Some(texture.id);
                match texture.kind.layers {
                    None => api.framebuffer_texture_2d(point, attachment, glow::TEXTURE_2D, id, 0),
                    Some(_) => {
                        api.framebuffer_texture_layer(point, attachment, id, 0, layer as i32)
                    }
                }
            }
            api.draw_buffer(colour);
            api.read_buffer(colour);
            match api.check_framebuffer_status(point) {
                glow::FRAMEBUFFER_COMPLETE => Ok(target),
                _ => Err(GlError::Exhausted(format!("target of {}x{}", size[0], size[1]))),
            }
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Later draws land here.
    pub fn begin(&self) {
        let api = self.gl.api();
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe {
            api.bind_framebuffer(glow::FRAMEBUFFER, Some(self.id));
            api.disable(glow::SCISSOR_TEST);
            api.viewport(0, 0, self.size[0] as i32, self.size[1] as i32);
        }
    }

    /// Until a target is begun, draws land only between two corners, given from -1 to 1.
    pub fn confine(&self, corners: [Vec2; 2]) {
        let size = UVec2::from(self.size).as_vec2();
        let [least, most] = corners.map(|it| (0.5 * it + 0.5).clamp(Vec2::ZERO, Vec2::ONE) * size);
        let (start, end) = (least.floor().as_ivec2(), most.ceil().as_ivec2());
        let extent = (end - start).max(IVec2::ZERO);
        // SAFETY: the context is current, and these calls take plain values.
        unsafe {
            self.gl.api().enable(glow::SCISSOR_TEST);
            self.gl.api().scissor(start.x, start.y, extent.x, extent.y);
        }
    }

    /// Begins with this colour everywhere, and nothing nearer than the far plane.
    pub fn begin_cleared(&self, [red, green, blue, alpha]: [f32; 4]) {
        let api = self.gl.api();
        self.begin();
        // SAFETY: the context is current, and these calls take plain values.
        unsafe {
            api.depth_mask(true);
            api.clear_color(red, green, blue, alpha);
            api.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT | glow::STENCIL_BUFFER_BIT);
        }
    }

    /// Begins with all pixels open to `Depth::TestOnce` again.
    pub fn unshield(&self) {
        self.begin();
        // SAFETY: the context is current, and this call takes a plain value.
        unsafe { self.gl.api().clear(glow::STENCIL_BUFFER_BIT) };
    }

    /// Red, green and blue bytes, top row first.
    pub fn pixels(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let mut texels = vec![0; 4 * width as usize * height as usize];
        let (bytes, into) = (glow::UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut texels)));
        self.begin();
        // SAFETY: the slice holds every row, and rows of four-byte texels need no padding.
        unsafe {
            self.gl.api().read_pixels(0, 0, width as i32, height as i32, glow::RGBA, bytes, into)
        };
        let rows = texels.chunks_exact(4 * width as usize).rev();
        rows.flat_map(|row| row.chunks_exact(4))
            .flat_map(|texel| [texel[0], texel[1], texel[2]])
            .collect()
    }

    /// Replaces `into` with some rows, counted from the bottom, of a [`Format::Depth`] buffer.
    pub(crate) fn read_depths(&self, rows: Range<usize>, into: &mut Vec<u32>) {
        let width = self.size[0] as i32;
        into.resize(width as usize * rows.len(), 0);
        let into = PixelPackData::Slice(Some(bytemuck::cast_slice_mut(into)));
        let (what, kind) = (glow::DEPTH_STENCIL, glow::UNSIGNED_INT_24_8);
        let (first, count) = (rows.start as i32, rows.len() as i32);
        self.begin();
        // SAFETY: the slice holds every row, and rows of four-byte texels need no padding.
        unsafe { self.gl.api().read_pixels(0, first, width, count, what, kind, into) };
    }

    /// Fills another target with this one's colours, filtered to its size.
    pub fn stretch_over(&self, other: &Self) {
        self.copy_to(Some(other.id), other.size, glow::LINEAR);
    }

    pub(crate) fn copy_to_window(&self, window: [u32; 2]) {
        self.copy_to(None, window, glow::NEAREST);
    }

    fn copy_to(&self, other: Option<glow::Framebuffer>, size: [u32; 2], filter: u32) {
        let api = self.gl.api();
        let [[width, height], [right, top]] =
            [self.size, size].map(|size| size.map(|side| side as i32));
        self.begin();
        // SAFETY: the context is current, and `other` is its framebuffer or its window.
        unsafe {
            api.bind_framebuffer(glow::DRAW_FRAMEBUFFER, other);
            let what = glow::COLOR_BUFFER_BIT;
            api.blit_framebuffer(0, 0, width, height, 0, 0, right, top, what, filter);
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe { self.gl.api().delete_framebuffer(self.id) };
    }
}
