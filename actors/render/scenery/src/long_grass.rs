//! The grass of a hayfield: knee high and in seed, or pale stubble.

use glam::{Vec2, Vec3, vec2};
use space::{Space, noise};

use crate::MEADOW_TILE;
use crate::Sprite::{Daisies, Grass, GrassThin, SeedHeads, Spikes};
use crate::luck::Luck;
use crate::path::bays;
use crate::sketch::{Foliage, Group, Sketch};

/// Metres between two tufts of a pass.
const PITCH: f32 = 0.5;
/// The metres by which each pass is seen further than usual.
const PASSES: [f32; 2] = [16.0, -10.0];
const GREENS: [u32; 3] = [0x447c44, 0x588c40, 0x78a044];
const STUBBLE: [u32; 3] = [0xb0bc58, 0xc4c868, 0x9cb450];

/// Says for a point whether the long grass stands there, or nothing if it is no hayfield.
pub type Sward<'a> = &'a dyn Fn(Vec2) -> Option<bool>;

/// On one tile of the meadow. A tuft keeps its luck, whatever is mown round it.
pub fn draw(sketch: &mut Sketch, corner: Vec2, space: &Space, sward: Sward) {
    let (middle, row) = (corner + MEADOW_TILE / 2.0, bays(MEADOW_TILE, PITCH));
    let on_ground = |at: Vec2| Vec3::new(at.x, space.ground.height(at), at.y);
    let squares = row.clone().flat_map(|x| row.clone().map(move |y| middle + vec2(x, y)));
    let squares = Vec::from_iter(squares.filter_map(|at| Some((at, sward(at)?))));
    for slack in PASSES.into_iter().filter(|_| !squares.is_empty()) {
        sketch.begin(Group::new(on_ground(middle), slack), corner);
        for &(square, stands) in squares.iter().filter(|it| it.1 || slack < 0.0) {
            sketch.luck = Luck::at(square + slack);
            let at = square + (vec2(sketch.luck.share(), sketch.luck.share()) - 0.5) * 0.8 * PITCH;
            let (height, foliage) =
                if stands { tall(at, &sketch.luck) } else { stubble(&sketch.luck) };
            sketch.close(|sketch| sketch.tuft(on_ground(at), height, foliage));
        }
    }
}

fn tall(at: Vec2, luck: &Luck) -> (f32, Foliage) {
    let lushness = noise(at / 4.0, 21) + luck.stray(0.2);
    let colour = GREENS[usize::from(lushness > -0.2) + usize::from(lushness > 0.25)];
    let foliage = match luck.share() {
        ..0.2 => Foliage::new(colour, &[SeedHeads], 0xe8d494),
        ..0.215 => Foliage::new(colour, &[Daisies], 0xfffaf0),
        ..0.23 => Foliage::new(colour, &[Spikes], 0xb0605c),
        _ => Foliage::new(colour, &[Grass], 0),
    };
    (luck.between(0.58, 0.78), foliage.flattened(0.85))
}

fn stubble(luck: &Luck) -> (f32, Foliage) {
    (
        luck.between(0.11, 0.16),
        Foliage::new(luck.pick(&STUBBLE), &[Grass, GrassThin], 0).flattened(0.26),
    )
}
