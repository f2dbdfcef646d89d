//! The textures that are painted once, at start-up.

mod easel;
mod outline;
mod sprites;

use gl::{Filter, Format, Gl, GlError, Program, Recipe, State, Target, Texture, TextureKind, Wrap};
use scenery::Material;

pub use self::outline::Outlines;

/// Texels each way.
const MATERIAL_SIZE: u32 = 768;

/// Each is painted by `bake/NAME.frag` and read as `u_NAME`.
const PATTERNS: [(&str, [u32; 2], Format, Filter, Wrap); 4] = [
    ("paving", [1552; 2], Format::Rgba, Filter::Mipmapped, Wrap::Repeat),
    ("brush", [512; 2], Format::Rgba, Filter::Linear, Wrap::Repeat),
    ("paper", [512; 2], Format::Byte, Filter::Nearest, Wrap::Repeat),
    (
        "small_sprites",
        [sprites::SIDE, sprites::SIDE / 2],
        Format::Rgba,
        Filter::Nearest,
        Wrap::Clamp,
    ),
];

/// Holds the textures while shaders read them by name.
pub struct Textures {
    pub outlines: Outlines,
    _bound: Vec<Texture>,
}

impl Textures {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        runtime::zone!("textures");
        let (atlas, outlines) = sprites::atlas(gl)?;
        let mut bound = vec![atlas];
        let mut recipes = recipes();
        let mut bake = |sampler: &str, kind: TextureKind| {
            let texture = Texture::blank(gl, kind)?;
            for (layer, recipe) in (0..kind.layers.unwrap_or(1)).zip(&mut recipes) {
                let target = Target::new(gl, &[&texture], layer)?;
                target.begin();
                gl.draw_generated(&Program::new(gl, &recipe)?, 1);
            }
            texture.make_mipmaps();
            texture.bind(sampler);
            bound.push(texture);
            Ok::<(), GlError>(())
        };
        gl.set_state(State::FLAT);
        let material = TextureKind::new([MATERIAL_SIZE; 2], Format::Rgba, Filter::Mipmapped);
        bake("u_materials", material.repeating().layered(Material::ALL.len() as u32))?;
        for (name, size, format, filter, wrap) in PATTERNS {
            let kind = TextureKind { wrap, ..TextureKind::new(size, format, filter) };
            bake(&format!("u_{name}"), kind)?;
        }
        Ok(Self { outlines, _bound: bound })
    }
}

/// The programs that paint the materials and then the patterns, each named after its shader.
pub fn recipes() -> impl Iterator<Item = Recipe> {
    let materials = Material::ALL.map(|material| format!("{material:?}").to_lowercase());
    let names = materials.into_iter().chain(PATTERNS.map(|(name, ..)| name.to_owned()));
    names.map(|name| Recipe::new("fullscreen.vert", &format!("bake/{name}.frag")))
}
