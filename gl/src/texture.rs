//! Pictures that shaders read.

use glow::{HasContext, PixelUnpackData};

use crate::context::{Gl, exhausted};
use crate::error::GlError;

const ANISOTROPY: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Four bytes, read from 0 to 1.
    Rgba,
    /// One such byte. Rows of them must be a multiple of four long.
    Byte,
    /// One `f32`.
    Float,
    /// Four 16-bit floats, uploaded as `f32`.
    Halves,
    /// A depth buffer with a stencil, read as numbers.
    Depth,
    /// A coarser depth buffer, read by comparing.
    Shadow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
    /// The best that the driver does cheaply: anisotropic, or in software the nearest texel of one
    /// level unless it is magnified.
    Mipmapped,
    /// For smooth fields: anisotropic, or in software `Linear`.
    Smooth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    Clamp,
    Repeat,
}

/// All of a texture but its texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureKind {
    pub size: [u32; 2],
    /// Makes it an array of this many layers.
    pub layers: Option<u32>,
    pub format: Format,
    pub filter: Filter,
    pub wrap: Wrap,
}

pub struct Texture {
    gl: Gl,
    pub(crate) id: glow::Texture,
    pub(crate) kind: TextureKind,
}

impl Format {
    /// The stored format; the channels, the type and the bytes of an uploaded texel.
    fn codes(self) -> (u32, u32, u32, usize) {
        match self {
            Self::Rgba => (glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE, 4),
            Self::Byte => (glow::R8, glow::RED, glow::UNSIGNED_BYTE, 1),
            Self::Float => (glow::R32F, glow::RED, glow::FLOAT, 4),
            Self::Halves => (glow::RGBA16F, glow::RGBA, glow::FLOAT, 16),
            Self::Depth => {
                (glow::DEPTH24_STENCIL8, glow::DEPTH_STENCIL, glow::UNSIGNED_INT_24_8, 4)
            }
            Self::Shadow => {
                (glow::DEPTH_COMPONENT16, glow::DEPTH_COMPONENT, glow::UNSIGNED_SHORT, 2)
            }
        }
    }
}

impl TextureKind {
    /// One clamped layer.
    pub fn new(size: [u32; 2], format: Format, filter: Filter) -> Self {
        Self { size, layers: None, format, filter, wrap: Wrap::Clamp }
    }

    pub fn repeating(self) -> Self {
        Self { wrap: Wrap::Repeat, ..self }
    }

    pub fn layered(self, layers: u32) -> Self {
        Self { layers: Some(layers), ..self }
    }

    fn binding_point(self) -> u32 {
        if self.layers.is_some() { glow::TEXTURE_2D_ARRAY } else { glow::TEXTURE_2D }
    }
}

impl Texture {
    /// One to draw into.
    pub fn blank(gl: &Gl, kind: TextureKind) -> Result<Self, GlError> {
        // SAFETY: the context is current.
        let most = unsafe { gl.api().get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as u32;
        if !kind.size.iter().all(|side| (1..=most).contains(side)) {
            return Err(GlError::Size { size: kind.size, most });
        }
        // SAFETY: the context is current.
        let id = unsafe { gl.api().create_texture() }.map_err(exhausted("texture"))?;
        let texture = Self { gl: gl.clone(), id, kind };
        texture.store(None);
        texture.set_sampling();
        gl.check().map(|()| texture)
    }

    /// One with these texels, row by row from v = 0.
    ///
    /// # Panics
    /// If they do not fill it exactly.
    pub fn new(gl: &Gl, kind: TextureKind, texels: &[u8]) -> Result<Self, GlError> {
        let texture = Self::blank(gl, kind)?;
        let TextureKind { size: [width, height], layers, format, .. } = kind;
        let count = width as usize * height as usize * layers.unwrap_or(1) as usize;
        assert_eq!(texels.len(), count * format.codes().3, "texels must fill their texture");
        texture.store(Some(texels));
        texture.make_mipmaps();
        Ok(texture)
    }

    /// Replaces a rectangle of a flat texture's largest level.
    ///
    /// # Panics
    /// If the texels do not fill it exactly, in rows of whole words.
    pub fn replace(&self, [x, y]: [u32; 2], [width, height]: [u32; 2], texels: &[u8]) {
        let (_, channels, kind, bytes) = self.kind.format.codes();
        let row = width as usize * bytes;
        assert!(
            texels.len() == row * height as usize && row.is_multiple_of(4),
            "texels must fill their rectangle"
        );
        let ([x, y, width, height], texels) =
            ([x, y, width, height].map(|it| it as i32), PixelUnpackData::Slice(Some(texels)));
        let point = self.bind_unit(0);
        // SAFETY: the texture is bound, and the driver reads as many bytes as were checked above.
        unsafe {
            self.gl.api().tex_sub_image_2d(point, 0, x, y, width, height, channels, kind, texels)
        };
    }

    /// Brings the smaller levels up to date, if it has any.
    pub fn make_mipmaps(&self) {
        let smooth = self.kind.filter == Filter::Smooth && !self.gl.is_software();
        if smooth || self.kind.filter == Filter::Mipmapped {
            let point = self.bind_unit(0);
            // SAFETY: the context is current, and the texture is bound.
            unsafe { self.gl.api().generate_mipmap(point) };
        }
    }

    /// From now on, every program's sampler of this name reads this texture.
    pub fn bind(&self, sampler: &str) {
        self.bind_unit(self.gl.sampler_unit(sampler));
    }

    pub fn size(&self) -> [u32; 2] {
        self.kind.size
    }

    fn bind_unit(&self, unit: u32) -> u32 {
        let point = self.kind.binding_point();
        // SAFETY: the context is current, and the texture is its own.
        unsafe {
            self.gl.api().active_texture(glow::TEXTURE0 + unit);
            self.gl.api().bind_texture(point, Some(self.id));
            self.gl.api().active_texture(glow::TEXTURE0);
        }
        point
    }

    fn store(&self, texels: Option<&[u8]>) {
        let (api, point, texels) =
            (self.gl.api(), self.bind_unit(0), PixelUnpackData::Slice(texels));
        let (stored, channels, kind, _) = self.kind.format.codes();
        let ([width, height], stored) = (self.kind.size.map(|side| side as i32), stored as i32);
        // SAFETY: the texture is bound, and `new` has checked that any texels fill it.
        unsafe {
            match self.kind.layers.map(|layers| layers as i32) {
                None => {
                    api.tex_image_2d(point, 0, stored, width, height, 0, channels, kind, texels)
                }
                Some(layers) => {
                    api.tex_image_3d(
                        point, 0, stored, width, height, layers, 0, channels, kind, texels,
                    );
                }
            }
        }
    }

    fn set_sampling(&self) {
        let (api, point, software) = (self.gl.api(), self.bind_unit(0), self.gl.is_software());
        let (smaller, larger) = match self.kind.filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST),
            Filter::Linear => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmapped if software => (glow::NEAREST_MIPMAP_NEAREST, glow::LINEAR),
            Filter::Smooth if software => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmapped | Filter::Smooth => (glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR),
        };
        let wrap = if self.kind.wrap == Wrap::Repeat { glow::REPEAT } else { glow::CLAMP_TO_EDGE };
        let anisotropic = api.supported_extensions().contains("GL_EXT_texture_filter_anisotropic");
        // SAFETY: the context is current, and the texture is bound.
        unsafe {
            let set = |name, value: u32| api.tex_parameter_i32(point, name, value as i32);
            set(glow::TEXTURE_MIN_FILTER, smaller);
            set(glow::TEXTURE_MAG_FILTER, larger);
            set(glow::TEXTURE_WRAP_S, wrap);
            set(glow::TEXTURE_WRAP_T, wrap);
            if self.kind.format == Format::Shadow {
                set(glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE);
            }
            if anisotropic && smaller == glow::LINEAR_MIPMAP_LINEAR {
                let most = api.get_parameter_f32(glow::MAX_TEXTURE_MAX_ANISOTROPY);
                api.tex_parameter_f32(point, glow::TEXTURE_MAX_ANISOTROPY, ANISOTROPY.min(most));
            }
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the context is current, and the texture is its own.
        unsafe { self.gl.api().delete_texture(self.id) };
    }
}
