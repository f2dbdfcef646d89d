//! Grass and flowers near the eye. Flowers grow in drifts of one kind.

use content::site::Surface;
use glam::{IVec2, Vec2, Vec3, vec2};
use space::{Owner, Role, Solid, Space, noise, structure};

use crate::Sprite::{Daisies, Fern, Grass, GrassThin, Poppies, SeedHeads, Spikes};
use crate::long_grass::{self, Sward};
use crate::luck::Luck;
use crate::sketch::{Foliage, Group, Sketch};
use crate::{CardVertex, Mesh};

/// The side of a tile of the [`meadow`], in metres.
pub const MEADOW_TILE: f32 = 8.0;
/// Each pass tries so many places in a tile, and is seen so many metres further than usual.
const PASSES: [(usize, f32); 3] = [(60, 6.0), (80, -6.0), (110, -16.0)];
const GREENS: [u32; 3] = [0x528c44, 0x6c9c40, 0x8cac44];
const FLOWERS: [Foliage; 5] = [
    Foliage::new(0, &[Daisies], 0xfffaf0),
    Foliage::new(0, &[Poppies], 0xf2402c),
    Foliage::new(0, &[SeedHeads], 0xf0d890),
    Foliage::new(0, &[Spikes], 0x8f78e8),
    Foliage::new(0, &[Daisies], 0xffd83a),
];
const STUBBLE: Foliage = Foliage::new(0xd8b458, &[GrassThin], 0).flattened(0.4);
const FERNS: [u32; 3] = [0x5c9c48, 0x78ac48, 0xa0b048];
const HEATHER: Foliage = Foliage::new(0x58804c, &[Spikes], 0xc078b8).flattened(0.6);

/// Grass and flowers on the square that starts at `tile * MEADOW_TILE`. Its pieces thin out with
/// distance, and none shows from further than 40 m.
pub fn meadow(space: &Space, tile: IVec2, sward: Sward) -> Mesh<CardVertex> {
    let (corner, mut sketch) = (tile.as_vec2() * MEADOW_TILE, Sketch::default());
    let on_ground = |at: Vec2| Vec3::new(at.x, space.ground.height(at), at.y);
    for (tries, slack) in PASSES {
        sketch.begin(Group::new(on_ground(corner + MEADOW_TILE / 2.0), slack), corner + slack);
        for _ in 0..tries {
            let at = corner + vec2(sketch.luck.share(), sketch.luck.share()) * MEADOW_TILE;
            let sprouted = sprout(space.ground.surface(at), at, &sketch.luck);
            if let Some((height, foliage)) =
                sprouted.filter(|_| sward(at).is_none() && is_bare(space, at))
            {
                sketch.close(|sketch| sketch.tuft(on_ground(at), height, foliage));
            }
        }
    }
    long_grass::draw(&mut sketch, corner, space, &|at| sward(at).filter(|_| is_bare(space, at)));
    sketch.finish().tufts
}

/// Whether nothing stands here, and no water either.
fn is_bare(space: &Space, at: Vec2) -> bool {
    let covers = |solid: &Solid| match solid.role {
        Role::Roof | Role::Lintel => false,
        _ if matches!(solid.owner, Owner::Item(_)) => false,
        Role::Barrier if solid.bottom < space.ground.height(at) - 2.0 * structure::FOOTING => {
            solid.distance(at) < structure::SHALLOWS
        }
        _ => solid.distance(at) < 0.05,
    };
    space.ground.contains(at) && !space.solids.near(at).any(covers)
}

/// Between two slabs of concrete, as site/surfaces.glsl paints them.
fn is_in_a_joint(at: Vec2) -> bool {
    const SLAB: f32 = 3.0;
    (at - (at / SLAB).round() * SLAB).abs().min_element() < 0.14
}

/// What grows at a place, if anything, with its height.
fn sprout(surface: Surface, at: Vec2, luck: &Luck) -> Option<(f32, Foliage)> {
    let patch = 0.5 + 0.35 * noise(at / 3.5, 11) + 0.2 * noise(at / 13.0, 12);
    let colour = GREENS[usize::from(patch > 0.42) + usize::from(patch > 0.6)];
    let blades = |sprites| Foliage::new(colour, sprites, 0).flattened(0.5);
    let lush = luck.chance((1.9 - 2.9 * patch).max(0.2));
    let blooms = luck.chance(0.1 + 0.45 * noise(at / 2.6, 13));
    match surface {
        Surface::Grass if lush && blooms => {
            let kind = 7.5 + 4.0 * noise(at / 7.0, 14) + luck.stray(0.4);
            let flower = FLOWERS[kind as usize % FLOWERS.len()];
            Some((luck.between(0.4, 0.62), Foliage { colour, ..flower }.flattened(1.0)))
        }
        Surface::Grass if lush => Some((luck.between(0.2, 0.44), blades(&[Grass]))),
        Surface::Needles if luck.chance(0.08 + 0.4 * noise(at / 9.0, 15)) => {
            let fern = Foliage::new(luck.pick(&FERNS), &[Fern], 0);
            Some((luck.between(0.55, 0.95), fern.flattened(0.72)))
        }
        Surface::Needles if lush && blooms => Some((luck.between(0.25, 0.42), HEATHER)),
        Surface::Needles if lush && luck.chance(0.7) => {
            Some((luck.between(0.25, 0.5), blades(&[GrassThin, Grass])))
        }
        Surface::Field if luck.chance(0.015) => Some((0.5, Foliage { colour, ..FLOWERS[1] })),
        Surface::Field => Some((luck.between(0.14, 0.26), STUBBLE)),
        Surface::Concrete if is_in_a_joint(at) && noise(at / 5.0, 16) > -0.2 => {
            let weed = if blooms { Foliage { colour, ..FLOWERS[4] } } else { blades(&[GrassThin]) };
            Some((luck.between(0.14, 0.32), weed))
        }
        Surface::Earth | Surface::Gravel if lush && luck.chance(0.04) => {
            Some((luck.between(0.1, 0.2), blades(&[GrassThin])))
        }
        _ => None,
    }
}
