//! The foliage atlas: clumps of leaves, grass and flowers, painted dab by dab.

use std::f32::consts::TAU;

use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{FloatExt, Vec2};
use scenery::Sprite;

use super::easel::{Easel, Part, TILE, polar, shares};
use super::outline::Outlines;

/// Of the atlas, in texels. As in site/sprites.glsl.
pub const SIDE: u32 = Sprite::TILES_ACROSS * TILE as u32;
/// Spreads things round a middle as a sunflower does its seeds, in radians.
const GOLDEN_ANGLE: f32 = 2.4;

/// Sprays of leaves round a middle one.
#[derive(Clone, Copy)]
struct Clump {
    sprays: u8,
    leaves: u32,
    /// Its length and half its width.
    leaf: (f32, f32),
    droop: f32,
    /// The share of a spray's radius that is filled in behind its leaves.
    backing: f32,
}

const ROUND: Clump =
    Clump { sprays: 8, leaves: 46, leaf: (0.19, 0.052), droop: 0.5, backing: 0.75 };
const LOOSE: Clump = Clump { sprays: 6, leaves: 30, leaf: (0.2, 0.055), droop: 0.7, backing: 0.0 };
const APPLE: Clump = Clump { sprays: 7, leaves: 42, leaf: (0.2, 0.055), droop: 0.4, ..ROUND };
const SHRUB: Clump = Clump { sprays: 6, leaves: 30, leaf: (0.26, 0.075), droop: 0.2, ..ROUND };
const PINE: Clump = Clump { sprays: 7, leaves: 40, leaf: (0.3, 0.04), droop: -0.7, ..ROUND };
const IVY: Clump = Clump { sprays: 5, leaves: 16, leaf: (0.3, 0.11), droop: 1.2, ..LOOSE };

/// Paints the atlas and binds it as `u_sprites`.
pub fn atlas(gl: &Gl) -> Result<(Texture, Outlines), GlError> {
    let (across, side) = (Sprite::TILES_ACROSS as usize, SIDE as usize);
    let mut texels = vec![[0; 4]; side * side];
    let mut outlines = Outlines::default();
    for sprite in Sprite::ALL {
        let easel = painted(sprite);
        outlines.add(&easel.texels);
        let (row, column) = (sprite as usize / across, sprite as usize % across);
        for (line, paint) in easel.texels.chunks_exact(TILE).enumerate() {
            texels[(row * TILE + line) * side + column * TILE..][..TILE].copy_from_slice(paint);
        }
    }
    let kind = TextureKind::new([SIDE; 2], Format::Rgba, Filter::Mipmapped);
    let atlas = Texture::new(gl, kind, texels.as_flattened())?;
    atlas.bind("u_sprites");
    Ok((atlas, outlines))
}

fn painted(sprite: Sprite) -> Easel {
    let mut easel = Easel::new(sprite as u64 + 20);
    match sprite {
        Sprite::LeavesRound | Sprite::LeavesWide => easel.clump(ROUND),
        Sprite::LeavesLoose => easel.clump(LOOSE),
        Sprite::Apples => {
            easel.clump(APPLE);
            easel.scatter(7, 1, 0.06);
        }
        Sprite::Blossom => {
            easel.clump(SHRUB);
            easel.scatter(8, 6, 0.052);
        }
        Sprite::Needles => easel.clump(PINE),
        Sprite::NeedlesThin => easel.clump(Clump { backing: 0.0, ..PINE }),
        Sprite::Ivy => easel.clump(IVY),
        Sprite::Grass => easel.grass(34, 0.97, 0.048),
        Sprite::GrassThin => easel.grass(15, 0.97, 0.04),
        Sprite::SeedHeads => easel.among_grass(7, 0.66, Easel::seed_head),
        Sprite::Daisies => easel.among_grass(7, 0.8, Easel::daisy),
        Sprite::Poppies => easel.among_grass(4, 0.76, Easel::poppy),
        Sprite::Spikes => easel.among_grass(5, 0.9, Easel::spike),
        Sprite::Sunflowers => easel.stalks(3, 0.72, Easel::sunflower),
        Sprite::Fern => easel.fern(),
    }
    easel
}

impl Easel {
    fn clump(&mut self, Clump { sprays, leaves, leaf: (length, width), droop, backing }: Clump) {
        for spray in (0..sprays).rev().map(f32::from) {
            let angle = spray * GOLDEN_ANGLE + self.stray(0.3);
            let centre = polar(angle, 0.62 * (spray / f32::from(sprays)).sqrt());
            let to_corner = (Sprite::OCTAGON - centre.abs().element_sum()) / 1.35;
            let room = (1.0 - centre.abs().max_element()).min(to_corner) - 0.6 * length;
            let radius = self.between(0.3, 0.46).min(room);
            self.tilt = 0.6 * centre;
            self.spot(centre, backing * radius * Vec2::new(1.0, 0.8), Part::Leaf);
            for distance in shares(leaves).rev().map(f32::sqrt) {
                let local = polar(self.between(0.0, TAU), distance);
                self.tilt = 0.6 * centre + 0.5 * local + self.stray_point(0.07);
                let heading = local - droop * Vec2::Y + self.stray_point(0.45);
                let reach = heading.normalize_or(Vec2::X) * length * self.between(0.7, 1.1);
                let middle = centre + local * radius * Vec2::new(1.0, 0.82);
                self.dab(middle - reach / 2.0, reach, width, Part::Leaf);
            }
        }
    }

    /// Fruit, or heads of blossom.
    fn scatter(&mut self, heads: u8, berries: u8, radius: f32) {
        for number in (0..heads).map(f32::from) {
            let head =
                polar(number * GOLDEN_ANGLE, 0.72 * ((number + 0.5) / f32::from(heads)).sqrt());
            self.tilt = head;
            for _ in 0..berries {
                let berry = head + self.stray_point(0.05);
                self.spot(berry, Vec2::splat(radius), Part::Petal);
            }
        }
    }

    fn grass(&mut self, blades: u8, top: f32, width: f32) {
        for _ in 0..blades {
            let foot = self.stray(0.36).clamp(-0.75, 0.75);
            let lean = (foot * 1.15 + 0.04 + self.stray(0.18)).clamp(-0.97, 0.97);
            let height = (top + 1.0) * self.between(0.35, 1.0) * (1.0 - 0.85 * foot.abs());
            self.blade(foot, Vec2::new(lean, 0.9 * height - 0.8), width);
        }
    }

    /// Fronds that arch outwards, each a row of leaflets to either side of its rib.
    fn fern(&mut self) {
        for (out, top) in [(0.1, 0.9), (-0.45, 0.62), (0.55, 0.5), (-0.88, 0.0), (0.9, -0.15)] {
            let rib = |along: f32| {
                Vec2::new(out * along.powf(1.5), -1.0 + (top + 1.0) * (1.85 * along).sin())
            };
            self.tilt = Vec2::new(0.6 * out, 0.5 * top);
            for along in shares(14).map(|share| 0.92 * share) {
                let ahead = rib(along + 0.08) - rib(along);
                self.dab(rib(along), ahead, 0.018, Part::Leaf);
                for side in [-1.0, 1.0].into_iter().filter(|_| along > 0.12) {
                    let way = ahead.normalize().rotate(polar(1.1 * side, 0.3 * (1.1 - along)));
                    self.dab(rib(along), way, 0.034, Part::Leaf);
                }
            }
        }
    }

    fn among_grass(&mut self, stalks: u32, top: f32, head: fn(&mut Self, Vec2)) {
        self.grass(16, 0.2, 0.04);
        self.stalks(stalks, top, head);
    }

    fn stalks(&mut self, count: u32, top: f32, head: fn(&mut Self, Vec2)) {
        let mut heights: Vec<f32> = shares(count).map(|share| top - 0.85 * share).collect();
        self.random.shuffle(&mut heights);
        let tips =
            shares(count).zip(heights).map(|(share, y)| Vec2::new((-0.7).lerp(0.7, share), y));
        for tip in tips.clone() {
            self.blade(tip.x * 0.5, tip, 0.03);
        }
        for tip in tips {
            self.tilt = Vec2::new(0.0, 0.3);
            head(self, tip);
        }
    }

    fn flower(&mut self, head: Vec2, petals: u8, radius: f32, heart: f32) {
        let (squash, count) = (Vec2::new(1.0, 0.8), f32::from(petals));
        for petal in 0..petals {
            let reach = polar(TAU * f32::from(petal) / count, radius) * squash;
            self.dab(head, reach, radius * 2.4 / count, Part::Petal);
        }
        self.spot(head, heart * squash, Part::Pollen);
    }

    fn seed_head(&mut self, head: Vec2) {
        self.dab(head, Vec2::new(head.x * 0.25, 0.3), 0.032, Part::Petal);
    }

    fn daisy(&mut self, head: Vec2) {
        let radius = self.between(0.11, 0.16);
        self.flower(head, 8, radius, 0.042);
    }

    fn poppy(&mut self, head: Vec2) {
        for angle in [0.5, 1.57, 2.6] {
            self.dab(head - 0.04 * Vec2::Y, polar(angle, 0.19), 0.08, Part::Petal);
        }
    }

    fn spike(&mut self, head: Vec2) {
        for drop in shares(16).map(|share| 0.6 * share) {
            let across = head.x * (1.0 - 0.45 * drop) + self.stray(0.06 * drop);
            let size = Vec2::new(0.025 + 0.05 * drop, 0.035);
            self.spot(Vec2::new(across, head.y - drop), size, Part::Petal);
        }
    }

    fn sunflower(&mut self, head: Vec2) {
        for along in shares(7).map(|share| 0.15.lerp(0.8, share)) {
            self.tilt = self.stray_point(0.3);
            let start = Vec2::new(head.x * (0.5 + 0.5 * along * along), (-1.0).lerp(head.y, along));
            let outwards = if self.random.bool() { 0.28 } else { -0.28 };
            self.dab(start, Vec2::new(outwards, -0.08), 0.075, Part::Leaf);
        }
        self.flower(head, 12, 0.22, 0.1);
        self.tilt = Vec2::NEG_Y;
        self.spot(head, Vec2::new(0.085, 0.075), Part::Leaf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_has_paint_and_leaves_keep_within_their_octagon() {
        for sprite in Sprite::ALL {
            let texels = painted(sprite).texels;
            let place = |index: usize| Vec2::new((index % TILE) as f32, (index / TILE) as f32);
            let paint = (0..texels.len()).filter(|index| texels[*index][3] > 0);
            let paint: Vec<Vec2> =
                paint.map(|index| 2.0 * place(index) / TILE as f32 - 1.0).collect();
            assert!(paint.len() > texels.len() / 25, "{sprite:?} is nearly empty");
            let reach = paint.iter().map(|at| at.abs().element_sum()).fold(0.0, f32::max);
            let is_leaves = (sprite as u8) < Sprite::Grass as u8;
            assert!(!is_leaves || reach <= Sprite::OCTAGON + 0.02, "{sprite:?} reaches {reach}");
        }
    }
}
