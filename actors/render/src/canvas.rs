//! The targets that follow the picture's size.

use gl::{Filter, Format, Gl, GlError, Target, Texture, TextureKind};

/// The mirror is this many times smaller than the picture.
const MIRROR_SHRINK: u32 = 3;

pub struct Canvas {
    /// Opaque paint, with the ink depth in alpha.
    pub scene: Target,
    /// The finished picture. It shares the scene's depth, so that glazes hide behind things.
    pub picture: Target,
    pub mirror: Target,
    _textures: [Texture; 5],
}

impl Canvas {
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, GlError> {
        let blank =
            |size, format, filter| Texture::blank(gl, TextureKind::new(size, format, filter));
        let scene = blank(size, Format::Rgba, Filter::Nearest)?;
        let picture = blank(size, Format::Rgba, Filter::Nearest)?;
        let depth = blank(size, Format::Depth, Filter::Nearest)?;
        let small = size.map(|side| side.div_ceil(MIRROR_SHRINK));
        let mirror = blank(small, Format::Rgba, Filter::Linear)?;
        let mirror_depth = blank(small, Format::Depth, Filter::Nearest)?;
        scene.bind("u_scene");
        mirror.bind("u_mirror");
        let canvas = Self {
            scene: Target::new(gl, &[&scene, &depth], 0)?,
            picture: Target::new(gl, &[&picture, &depth], 0)?,
            mirror: Target::new(gl, &[&mirror, &mirror_depth], 0)?,
            _textures: [scene, picture, depth, mirror, mirror_depth],
        };
        canvas.mirror.begin_cleared([0.0; 4]);
        Ok(canvas)
    }
}
