//! Cards that turn to the eye: clumps of leaves, and tufts that stand on the ground.

use glam::{Vec2, Vec3, vec2, vec3};

use super::Sketch;
use super::pile::{Bounded, fan};
use crate::paint::rgb;
use crate::{CardVertex, Sprite};

const CUT: f32 = Sprite::OCTAGON - 1.0;
const SQUARE: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// Empty pixels cost as much as painted ones, so a card that is large on the screen is trimmed.
const OCTAGON: [Vec2; 8] = [
    vec2(-CUT, -1.0),
    vec2(CUT, -1.0),
    vec2(1.0, -CUT),
    vec2(1.0, CUT),
    vec2(CUT, 1.0),
    vec2(-CUT, 1.0),
    vec2(-1.0, CUT),
    vec2(-1.0, -CUT),
];
/// Of its height above the ground, by which a storm moves a clump and the tip of a tuft.
const CLUMP_SWAY: f32 = 0.06;
const TUFT_SWAY: f32 = 0.4;
/// Where the roots are in a sprite of grass.
const ROOTS: f32 = -0.9;

#[derive(Clone, Copy)]
pub struct Foliage {
    pub colour: u32,
    /// Picked from at random.
    pub sprites: &'static [Sprite],
    /// Of petals and fruit.
    pub accent: u32,
    /// A card's height over its width.
    pub flatness: f32,
}

impl Foliage {
    pub const fn new(colour: u32, sprites: &'static [Sprite], accent: u32) -> Self {
        Self { colour, sprites, accent, flatness: 0.85 }
    }

    pub const fn flattened(self, flatness: f32) -> Self {
        Self { flatness, ..self }
    }
}

impl Sketch {
    /// `outward` is the normal of the crown that it belongs to.
    pub fn clump(&mut self, centre: Vec3, radius: f32, foliage: Foliage, outward: Vec3) {
        let spin = Vec2::from_angle(self.luck.stray(0.2));
        let colour = rgb(foliage.colour) * (1.0 + self.luck.stray(0.06) * vec3(2.2, 0.9, -0.3));
        let (sprite, position) = (self.luck.pick(foliage.sprites), self.place(centre));
        let half = vec2(1.0, foliage.flatness) * radius * self.scale();
        let sway = CLUMP_SWAY * (position.y - self.frame.base).max(0.0);
        let crown = self.turned(outward).extend(sway).to_array();
        let small = self.frame.layer.detail.is_rough() || radius < 0.35;
        let outline = if small { &SQUARE[..] } else { &OCTAGON };
        let vertices = outline.iter().map(|point| CardVertex {
            position,
            radius: 1.1 * half.max_element(),
            corner: corner(spin.rotate(*point * half), sprite, *point),
            crown,
            colour,
            accent: rgb(foliage.accent),
        });
        self.leaves.add(self.frame.layer, vertices, fan(outline.len()));
    }

    /// It sways at the top only.
    pub fn tuft(&mut self, foot: Vec3, height: f32, foliage: Foliage) {
        let (sprite, position) = (self.luck.pick(foliage.sprites), self.place(foot));
        let (width, mirror) = (height / foliage.flatness, self.luck.pick(&[-1.0, 1.0]));
        let vertices = SQUARE.map(|point| {
            let offset = (point - Vec2::Y * ROOTS) * vec2(width, height) / 2.0;
            CardVertex {
                position,
                radius: vec2(width / 2.0, height).length(),
                corner: corner(offset, sprite, point * vec2(mirror, 1.0)),
                crown: [0.0, 0.3, 0.0, TUFT_SWAY * offset.y.clamp(0.0, 1.0)],
                colour: rgb(foliage.colour),
                accent: rgb(foliage.accent),
            }
        });
        self.tufts.add(self.frame.layer, vertices, fan(SQUARE.len()));
    }
}

fn corner(offset: Vec2, sprite: Sprite, point: Vec2) -> [f32; 4] {
    let coordinates = sprite.coordinates(point);
    [offset.x, offset.y, coordinates.x, coordinates.y]
}

impl Bounded for CardVertex {
    fn ball(&self) -> (Vec3, f32) {
        (self.position, 1.4 * self.radius + self.crown[3])
    }
}
