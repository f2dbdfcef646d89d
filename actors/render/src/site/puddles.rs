//! Keeps a map in step with the water that has been poured onto the ground.

use std::collections::BTreeMap;
use std::sync::Arc;

use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{IVec2, Vec3Swizzles};
use model::{Soak, SoakTile, Spot, TileId, Water};
use space::Space;

use super::soil::byte;
use crate::view::View;

/// Metres from the eye beyond which none of it shows. Mirrored in site/soak.glsl.
const SIGHT: f32 = 60.0;
/// The millimetres in the ground and on it that fill their channels.
const DAMPEST: f32 = 4.0;
const DEEPEST: f32 = 6.0;
/// The millimetres from which water may mirror, and the rain's mud from which that shows.
const GLOSSY: f32 = 0.6;
const MUDDY: f32 = 0.05;

/// What a view has of it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soaking {
    #[default]
    Dry,
    Damp,
    Puddles,
}

pub struct Puddles {
    /// `u_soak`, which a game that stays dry does without. Its texels lie on the points of [`Soak`].
    map: Option<Texture>,
    side: u32,
    shown: BTreeMap<TileId, (Arc<SoakTile>, Soaking)>,
    pub in_view: Soaking,
}

fn texel(spot: Spot) -> [u8; 4] {
    let damp = (spot.damp() + spot.depth()) / DAMPEST;
    [damp.sqrt(), spot.depth() / DEEPEST, spot.mud, spot.stain.sqrt()].map(byte)
}

impl Puddles {
    /// As large as the other maps of the site, which are `size` metres wide.
    pub fn new(size: f32) -> Self {
        let side = (size / Soak::PITCH).round() as u32;
        Self { map: None, side, shown: BTreeMap::new(), in_view: Soaking::Dry }
    }

    pub fn bind_map(&self) {
        self.map.iter().for_each(|map| map.bind("u_soak"));
    }

    pub fn follow(
        &mut self,
        gl: &Gl,
        water: &Water,
        space: &Space,
        view: &View,
    ) -> Result<(), GlError> {
        let tiles = &water.ground.tiles;
        if self.map.is_none() && (water.sodden > MUDDY || !tiles.is_empty()) {
            let kind = TextureKind::new([self.side; 2], Format::Rgba, Filter::Linear);
            let dry = vec![0; 4 * self.side.pow(2) as usize];
            self.map = Some(Texture::new(gl, kind, &dry).inspect(|map| map.bind("u_soak"))?);
        }
        let before = std::mem::take(&mut self.shown);
        before.keys().filter(|id| !tiles.contains_key(*id)).for_each(|id| {
            self.paint(*id, &SoakTile::default());
        });
        for (id, tile) in tiles {
            let same = before.get(id).filter(|(shown, _)| Arc::ptr_eq(shown, tile));
            let soaking = same.map_or_else(|| self.paint(*id, tile), |(_, soaking)| *soaking);
            self.shown.insert(*id, (Arc::clone(tile), soaking));
        }
        let is_seen = |id: &TileId| {
            let width = Soak::PITCH * Soak::TILE as f32;
            let middle = Soak::place(id.point(0)) + width / 2.0;
            let middle = middle.extend(space.ground.land(middle)).xzy();
            middle.distance(view.eye) < SIGHT + width && view.sees(middle, width)
        };
        let seen = self.shown.iter().filter(|(id, _)| is_seen(id)).map(|(_, (_, it))| *it);
        let rained = if water.sodden > MUDDY { Soaking::Damp } else { Soaking::Dry };
        self.in_view = seen.fold(rained, Soaking::max);
        Ok(())
    }

    fn paint(&self, id: TileId, tile: &SoakTile) -> Soaking {
        let corner = id.point(0) + self.side as i32 / 2;
        let last = IVec2::splat(self.side as i32 - Soak::TILE);
        if let Some(map) = self.map.as_ref().filter(|_| corner == corner.clamp(IVec2::ZERO, last)) {
            let size = [Soak::TILE as u32; 2];
            map.replace(corner.as_uvec2().into(), size, tile.0.map(texel).as_flattened());
        }
        if tile.0.iter().any(|spot| spot.depth() > GLOSSY) {
            Soaking::Puddles
        } else {
            Soaking::Damp
        }
    }
}
