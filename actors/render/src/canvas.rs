//! The targets that follow the picture's size.

use figures::Easel;
use gl::{Filter, Format, Gl, GlError, Target, Texture, TextureKind};

use crate::throng::Throng;

/// The mirror is this many times smaller than the world.
const MIRROR_SHRINK: u32 = 3;

pub struct Canvas {
    /// Opaque paint, with the ink depth in alpha.
    pub scene: Target,
    /// The finished world. It shares the scene's depth, so that glazes hide behind things.
    pub world: Target,
    pub mirror: Target,
    /// See [`Easel::turns`].
    turns: Target,
    paper: Target,
    pub throng: Throng,
    /// Of the picture's size, unless the world is.
    resized: Option<Sheet>,
    _textures: [Texture; 6],
}

/// A target of colour alone.
pub struct Sheet {
    pub target: Target,
    _texture: Texture,
}

impl Sheet {
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, GlError> {
        let texture = Texture::blank(gl, TextureKind::new(size, Format::Rgba, Filter::Nearest))?;
        Ok(Self { target: Target::new(gl, &[&texture], 0)?, _texture: texture })
    }
}

impl Canvas {
    /// For a world that is painted at `size`, and shown at `picture_size`.
    pub fn new(gl: &Gl, size: [u32; 2], picture_size: [u32; 2]) -> Result<Self, GlError> {
        let blank =
            |size, format, filter| Texture::blank(gl, TextureKind::new(size, format, filter));
        let scene = blank(size, Format::Rgba, Filter::Nearest)?;
        let world = blank(size, Format::Rgba, Filter::Nearest)?;
        let depth = blank(size, Format::Depth, Filter::Nearest)?;
        let turns = blank(size, Format::Depth, Filter::Nearest)?;
        let small = size.map(|side| side.div_ceil(MIRROR_SHRINK));
        let mirror = blank(small, Format::Rgba, Filter::Linear)?;
        let mirror_depth = blank(small, Format::Depth, Filter::Nearest)?;
        scene.bind("u_scene");
        mirror.bind("u_mirror");
        let canvas = Self {
            scene: Target::new(gl, &[&scene, &depth], 0)?,
            world: Target::new(gl, &[&world, &depth], 0)?,
            mirror: Target::new(gl, &[&mirror, &mirror_depth], 0)?,
            turns: Target::new(gl, &[&turns], 0)?,
            paper: Target::new(gl, &[&scene, &turns], 0)?,
            throng: Throng::new(gl, size)?,
            resized: (size != picture_size).then(|| Sheet::new(gl, picture_size)).transpose()?,
            _textures: [scene, world, depth, turns, mirror, mirror_depth],
        };
        canvas.mirror.begin_cleared([0.0; 4]);
        Ok(canvas)
    }

    pub fn easel(&self) -> Easel<'_> {
        Easel { turns: &self.turns, paper: &self.paper }
    }

    pub fn picture(&self) -> &Target {
        self.resized.as_ref().map_or(&self.world, |sheet| &sheet.target)
    }

    /// Brings the world into the picture, where later draws land.
    pub fn begin_picture(&self) {
        if let Some(sheet) = &self.resized {
            self.world.stretch_over(&sheet.target);
        }
        self.picture().begin();
    }
}
