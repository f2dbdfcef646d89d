//! Grass and flowers round the eye, grown as it comes near and dropped when it has left.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use content::{AnimalShape, Content, Fauna, Plot};
use gl::{Gl, GlError};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use model::{AnimalBody, Hayfield, Moment, Snapshot};
use scenery::{CardVertex, MEADOW_TILE, Mesh, Piece};
use space::Space;

use super::batch::Batch;
use super::vertices::{SteadyLamps, cards};
use crate::programs::{Pass, Programs};
use crate::textures::Outlines;
use crate::view::View;

/// Tiles each way that make one draw.
const TILES_PER_BLOCK: i32 = 2;
const BLOCK: f32 = TILES_PER_BLOCK as f32 * MEADOW_TILE;
/// Metres from which a tile may show at the usual detail.
const TILE_SIGHT: f32 = 40.0;
/// A block is dropped this many times as far away as it is grown.
const FORGOTTEN: f32 = 1.5;

#[derive(Default)]
pub struct Meadow {
    blocks: BTreeMap<[i32; 2], Batch>,
    /// As the blocks show it, and the long grass that stays.
    hayfield: Hayfield,
    refuge: Option<Plot>,
}

impl Meadow {
    /// Drops the blocks in which something has been mown, so that they grow anew.
    pub fn follow(&mut self, snapshot: &Snapshot) {
        let hayfield = &snapshot.world.things.hayfield;
        if hayfield.is_there() != self.hayfield.is_there() {
            self.blocks.clear();
        }
        for square in hayfield.mown_since(&self.hayfield) {
            self.blocks.remove(&(square / BLOCK).floor().as_ivec2().to_array());
        }
        self.hayfield = hayfield.clone();
        self.refuge = hayfield.is_there().then_some(snapshot.content.side_jobs.snails.refuge);
    }

    pub fn grow(
        &mut self,
        gl: &Gl,
        space: &Space,
        view: &View,
        detail: f32,
        outlines: &Outlines,
    ) -> Result<(), GlError> {
        runtime::zone!("meadow");
        let sight = TILE_SIGHT * detail + 0.5 * BLOCK;
        let middle = |block: [i32; 2]| (IVec2::from(block).as_vec2() + 0.5) * BLOCK;
        self.blocks.retain(|block, _| middle(*block).distance(view.eye.xz()) < FORGOTTEN * sight);
        let (hayfield, refuge) = (&self.hayfield, self.refuge);
        let sward = |at| hayfield.stands_at(at).or_else(|| refuge?.contains(at).then_some(true));
        let eye = space.ground.confine(view.eye.xz(), 0.0);
        let [least, most] = [-sight, sight].map(|reach| ((eye + reach) / BLOCK).floor().as_ivec2());
        for block in (least.x..=most.x).flat_map(|x| (least.y..=most.y).map(move |y| [x, y])) {
            let Vec2 { x, y } = middle(block);
            let centre = Vec3::new(x, space.ground.height(middle(block)), y);
            if let Entry::Vacant(entry) = self.blocks.entry(block)
                && centre.distance(view.eye) < sight
                && view.sees(centre, 0.8 * BLOCK)
            {
                // Grass reads its lamps from the map.
                let tufts = outlines.trim(&sown(space, block.into(), &sward));
                entry.insert(cards(gl, tufts, &SteadyLamps::default())?);
            }
        }
        Ok(())
    }

    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.blocks.values()
    }
}

/// Makes the grass duck round the dog, who is lower than it, and leaves shrink from the player.
pub fn part_plants(programs: &Programs, content: &Content, moment: &Moment) {
    const NOWHERE: Vec3 = Vec3::splat(1e4);
    let Fauna { species, animals } = &content.fauna;
    let is_dog =
        |it: &&AnimalBody| species[animals[it.who].species].shape == AnimalShape::Dachshund;
    let feet = moment.snapshot.world.animals.iter().find(is_dog).map_or(NOWHERE, |dog| dog.feet);
    for pass in [Pass::Grass, Pass::DistantGrass] {
        programs.get(pass).set("u_dog", feet);
    }
    let world = &moment.snapshot.world;
    let player = world.players.first().and_then(|who| world.bodies.get(*who));
    let feet = player.map_or(NOWHERE, |body| body.during_tick(moment.share).feet);
    programs.get(Pass::Leaves).set("u_player", feet);
}

fn sown(space: &Space, block: IVec2, sward: &dyn Fn(Vec2) -> Option<bool>) -> Mesh<CardVertex> {
    let mut all = Mesh::default();
    for number in 0..TILES_PER_BLOCK * TILES_PER_BLOCK {
        let within = IVec2::new(number % TILES_PER_BLOCK, number / TILES_PER_BLOCK);
        let tile = scenery::meadow(space, block * TILES_PER_BLOCK + within, sward);
        let (first_vertex, first_index) = (all.vertices.len() as u32, all.indices.len() as u32);
        all.vertices.extend(tile.vertices);
        all.indices.extend(tile.indices.iter().map(|index| index + first_vertex));
        all.pieces.extend(tile.pieces.into_iter().map(|piece| Piece {
            indices: piece.indices.start + first_index..piece.indices.end + first_index,
            ..piece
        }));
    }
    all
}
