//! Keeps the ground's maps in step with the paths that feet wear.

use std::sync::Arc;

use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{UVec2, Vec2};
use model::{Tick, Wear};

use super::soil::{byte, share};
use crate::mood::ramp;

/// Wear changes in every tick, and too slowly to be worth a new picture each time.
const REPAINT_TICKS: u32 = 15;

/// The ground's shader shows earth from 0.5 on, and a broken line round that. Turf gives way within
/// a narrow span of wear, so that the line runs along a path and does not speckle the meadow.
fn bareness(wear: f32) -> f32 {
    0.22 * ramp(0.0, 0.4, wear) + 0.48 * ramp(0.52, 0.62, wear) + 0.2 * wear * wear
}

pub struct Paths {
    /// `u_layout`, whose red is how bare the ground is, with its texels before any wear.
    layout: Texture,
    unworn: Vec<[u8; 4]>,
    /// Metres that it covers.
    size: f32,
    /// `u_wear`, for the grass.
    map: Texture,
    shown: Arc<Wear>,
    shown_at: Option<Tick>,
    /// What the builders have laid bare.
    dug: Wear,
}

impl Paths {
    pub fn new(gl: &Gl, layout: Texture, unworn: Vec<[u8; 4]>, size: f32) -> Result<Self, GlError> {
        let kind = TextureKind::new([Wear::SIDE; 2], Format::Byte, Filter::Linear);
        let map = Texture::new(gl, kind, &vec![0; Wear::SIDE.pow(2) as usize])?;
        map.bind("u_wear");
        Ok(Self {
            layout,
            unworn,
            size,
            map,
            shown: Arc::default(),
            shown_at: None,
            dug: Wear::default(),
        })
    }

    pub fn bind_maps(&self) {
        self.layout.bind("u_layout");
        self.map.bind("u_wear");
    }

    pub fn dig(&mut self, dug: Wear) {
        let before = std::mem::replace(&mut self.dug, dug);
        let pairs = before.tiles().iter().zip(self.dug.tiles()).enumerate();
        self.repaint_tiles(pairs.filter(|(_, it)| it.0 != it.1).map(|it| it.0), &self.shown);
    }

    pub fn follow(&mut self, wear: &Arc<Wear>, now: Tick) {
        let is_fresh = |then: Tick| (then.0 + 1..then.0 + REPAINT_TICKS).contains(&now.0);
        if Arc::ptr_eq(wear, &self.shown) || self.shown_at.is_some_and(is_fresh) {
            return;
        }
        self.shown_at = Some(now);
        runtime::zone!("paths");
        let pairs = wear.tiles().iter().zip(self.shown.tiles()).enumerate();
        let changed = pairs.filter(|(_, (now, before))| {
            now.as_ref().map(Arc::as_ptr) != before.as_ref().map(Arc::as_ptr)
        });
        self.repaint_tiles(changed.map(|it| it.0), wear);
        self.shown = Arc::clone(wear);
    }

    fn repaint_tiles(&self, tiles: impl Iterator<Item = usize>, wear: &Wear) {
        let mut repainted = false;
        for tile in tiles {
            let mut bytes = [0; Wear::TILE.pow(2) as usize];
            for levels in [wear, &self.dug].into_iter().filter_map(|it| it.tiles()[tile].as_deref())
            {
                bytes.iter_mut().zip(levels).for_each(|it| *it.0 = ((it.1 >> 8) as u8).max(*it.0));
            }
            self.map.replace(Wear::corner(tile).into(), [Wear::TILE; 2], &bytes);
            self.repaint(Wear::corner(tile), wear);
            repainted = true;
        }
        if repainted {
            self.layout.make_mipmaps();
        }
    }

    /// All of the layout that a tile's points have a share in.
    fn repaint(&self, corner: UVec2, wear: &Wear) {
        let side = self.layout.size()[0];
        let pitch = self.size / side as f32;
        let texel =
            |place: Vec2| ((place + self.size / 2.0) / pitch).as_uvec2().min(UVec2::splat(side));
        let first = texel(Wear::place(corner) - Wear::PITCH);
        let end = texel(Wear::place(corner + Wear::TILE) + pitch);
        let texels = (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| UVec2::new(x, y)));
        let worn = texels.map(|texel| {
            let [bare, paved, hollow, patch] = self.unworn[(texel.y * side + texel.x) as usize];
            let place = (texel.as_vec2() + 0.5) * pitch - self.size / 2.0;
            let level = wear.at(place).max(self.dug.at(place));
            // Rain stands in the darker stretches of a path that is worn through.
            let trodden = ramp(0.6, 0.9, level) * (0.75 - 0.8 * share(patch));
            [bare.max(byte(bareness(level))), paved, hollow.max(byte(trodden)), patch]
        });
        self.layout.replace(
            first.into(),
            (end - first).into(),
            worn.collect::<Vec<_>>().as_flattened(),
        );
    }
}
