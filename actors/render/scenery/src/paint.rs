//! What a surface is painted with, and the paints that many builders use.

use glam::Vec3;

use crate::Material;

#[derive(Clone, Copy)]
pub struct Paint {
    pub material: Material,
    pub colour: Vec3,
    pub glow: f32,
    /// The weight of the ink along its edges; 0 for none.
    pub ink: f32,
    pub body: Body,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Body {
    /// Seen from the front only.
    Solid,
    /// Seen from both sides.
    Sheet,
    /// Seen from the front only and held all round; a storm moves its middle by so many metres.
    Canvas(f32),
    /// The same, seen from both sides.
    Sail(f32),
    /// Seen from both sides and held along its first edge; a storm moves the far one.
    Flag(f32),
}

/// From `0xrrggbb`.
pub const fn rgb(code: u32) -> Vec3 {
    let [_, red, green, blue] = code.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

impl Paint {
    pub const fn new(material: Material, colour: u32) -> Self {
        Self { material, colour: rgb(colour), glow: 0.0, ink: 0.0, body: Body::Solid }
    }

    pub const fn plaster(colour: u32) -> Self {
        Self::new(Material::Plaster, colour)
    }

    pub const fn planks(colour: u32) -> Self {
        Self::new(Material::Planks, colour)
    }

    pub const fn bark(colour: u32) -> Self {
        Self::new(Material::Bark, colour)
    }

    pub const fn cloth(colour: u32) -> Self {
        Self::new(Material::Cloth, colour)
    }

    /// Cloth that shines in its own colour after dark.
    pub const fn neon(colour: u32) -> Self {
        Self::cloth(colour).glowing(-0.8)
    }

    pub const fn toned(self, value: f32) -> Self {
        let colour = self.colour;
        Self { colour: Vec3::new(colour.x * value, colour.y * value, colour.z * value), ..self }
    }

    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn inked(self, ink: f32) -> Self {
        Self { ink, ..self }
    }

    pub const fn with(self, body: Body) -> Self {
        Self { body, ..self }
    }

    pub const fn sheet(self) -> Self {
        self.with(Body::Sheet)
    }
}

pub const BRICK: Paint = Paint::new(Material::Brick, 0xffffff);
pub const TILES: Paint = Paint::new(Material::Tiles, 0xffffff);
pub const OLD_TILES: Paint = Paint::new(Material::Tiles, 0xd4e0f0);
pub const LIMEWASH: Paint = Paint::plaster(0xf8ecd4);
pub const STONE: Paint = Paint::plaster(0xab9c98);
pub const MOSS: Paint = Paint::plaster(0x80a848);
pub const TIMBER: Paint = Paint::bark(0x63423a);
pub const LOG: Paint = Paint::bark(0x8f6648);
pub const POLE: Paint = Paint::bark(0xb98f64);
pub const CUT_WOOD: Paint = Paint::plaster(0xf0c486);
pub const STRAW: Paint = Paint::bark(0xffc450).toned(1.15);
pub const PLANKS: Paint = Paint::planks(0xcfa06a);
/// Straight from the saw.
pub const FRESH_BOARDS: Paint = Paint::planks(0xf4d49a);
pub const FRESH_TIMBER: Paint = Paint::bark(0xecc488).inked(0.7);
pub const BOARDS: Paint = Paint::planks(0xa67c5c);
pub const GREEN_BOARDS: Paint = Paint::planks(0x3f9480);
pub const BLUE_BOARDS: Paint = Paint::planks(0x4a86ad);
pub const ZINC: Paint = Paint::cloth(0x8fa4b8);
pub const IRON: Paint = Paint::cloth(0x3c3a56);
pub const GLASS: Paint = Paint::cloth(0x34496e);
pub const CREAM: Paint = Paint::cloth(0xf8e8cc);
pub const RED: Paint = Paint::cloth(0xdc4a48);
pub const BRASS: Paint = Paint::cloth(0xf4c452);

pub const FESTIVAL_COLOURS: [u32; 6] = [0xd8483c, 0xe0b03c, 0x3a9c98, 0xe4d4bc, 0xd86c8c, 0x4c74b8];
pub const NEON_COLOURS: [u32; 5] = [0xff48b0, 0x30e0e8, 0xb8f040, 0xff9428, 0x9c68ff];
pub const LAMPLIGHT: Vec3 = rgb(0xffc868);
/// Of a bare bulb's halo.
pub const FILAMENT: u32 = 0xffc060;
