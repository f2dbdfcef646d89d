//! The barn: brick on field stones, half-timbered above, with ivy, a hoist and a stork's nest.

use glam::{Vec3, vec2, vec3};

use super::windows::{self, Dressing};
use super::{Decor, Roof, Style, Wall, festoons, finishes, hangings, lamps, trim};
use crate::paint::{BOARDS, BRICK, GLASS, GREEN_BOARDS, LIMEWASH, OLD_TILES, Paint, STONE, TIMBER};
use crate::path::{bays, steps, up};
use crate::plants::bush::IVY;
use crate::sketch::{Detail, Sketch};

pub const BARN: Style = Style {
    walls: &[BRICK],
    gable: Some(BOARDS),
    roof: OLD_TILES,
    door: GREEN_BOARDS,
    inside: Decor {
        dado: Some((BOARDS, 1.05)),
        hangings: &[hangings::saw, hangings::poster, hangings::onions, hangings::poster],
        lamp: lamps::cartwheel,
        festoons: Some(festoons::barn),
        ..finishes::plain(BRICK.toned(0.95), Paint::plaster(0xb09c78))
    },
    dress_wall,
    dress_roof,
};

const LOFT: Paint = Paint::cloth(0x3a2838).glowing(0.8).inked(1.0);
/// The height of the brick storey, and the least that is worth timbering above it.
const STOREY: f32 = 2.9;
const LEAST_FIELD: f32 = 1.2;

fn dress_wall(sketch: &mut Sketch, wall: &Wall) {
    let (floor, eaves) = (wall.building.floor, wall.building.eaves);
    wall.band(sketch, [-0.3, floor + 0.55], 0.05, STONE.inked(0.7));
    for joint in wall.places(0.62, 0.0, 0.1) {
        let bends = [(0.0, 0.0), (sketch.luck.stray(0.1), 0.3), (0.0, 0.55)];
        sketch.line(&bends.map(|(x, y)| vec3(joint.x + x, floor + y, 0.06)), 0.6);
    }
    if eaves - floor > STOREY + LEAST_FIELD {
        half_timbering(sketch, wall, floor + STOREY, eaves);
        wall.behind(sketch, |sketch| half_timbering(sketch, wall, floor + STOREY, eaves));
    }
    for sill in wall.places(2.9, floor + 1.2, 1.3) {
        windows::set(sketch, wall, sill, vec2(0.8, 0.8), Dressing::Bare);
    }
    if wall.has_gable() && wall.building.ridge - eaves > 3.0 && wall.width > 6.0 {
        sketch.panel(vec3(0.0, eaves + 0.6, 0.05), 1.3, 1.5, GREEN_BOARDS.inked(0.9));
    }
    trim::door_lamps(sketch, wall, 10.0);
    for (share, width) in [(-1.0, 2.6), (0.0, 2.2), (0.72, 1.8), (1.0, 3.2)] {
        let height = sketch.luck.between(4.0, 5.8);
        if !wall.has_gable() || share < 0.5 {
            trim::climber(sketch, wall, share, [width, height], IVY);
        }
    }
}

fn half_timbering(sketch: &mut Sketch, wall: &Wall, low: f32, high: f32) {
    let (middle, top) = (low.midpoint(high) - 0.1, high - 0.2);
    wall.band(sketch, [low, high], 0.025, LIMEWASH);
    sketch.detail(Detail::Near, |sketch| {
        for y in [low, middle, top] {
            wall.band(sketch, [y - 0.1, y + 0.1], 0.08, TIMBER.inked(0.5));
        }
    });
    // Over a gate, timbers start at its lintel.
    let start = |x: f32| {
        let over = wall.doors().filter(|door| (door.at - x).abs() < door.width / 2.0 + 0.1);
        over.map(|door| wall.building.floor + door.height).fold(low, f32::max)
    };
    let edge = wall.width / 2.0 - 0.1;
    let posts: Vec<f32> = steps(-edge, edge, 2 + (wall.width / 1.5) as usize).collect();
    for x in &posts {
        let head = vec3(x + sketch.luck.stray(0.03), high, 0.065);
        trim::timber(sketch, vec3(*x, start(*x), 0.065), head);
    }
    for (bay, pair) in posts.windows(2).enumerate() {
        let (left, right) = (pair[0], pair[1]);
        match bay % 4 {
            _ if start(left).max(start(right)) > low => (),
            0 => trim::timber(sketch, vec3(left, low, 0.05), vec3(right, top, 0.05)),
            2 => trim::timber(sketch, vec3(right, low, 0.05), vec3(left, top, 0.05)),
            _ if sketch.luck.chance(0.6) => {
                let foot = vec3(left.midpoint(right), low, 0.048);
                sketch.close(|sketch| sketch.panel(foot, right - left, middle - low, BRICK));
            }
            _ => (),
        }
    }
}

fn dress_roof(sketch: &mut Sketch, roof: &Roof) {
    if roof.ridge - roof.eaves > 3.4 && roof.half.x > 4.0 {
        for x in bays(2.0 * roof.half.x, 15.0) {
            sketch.at(vec3(0.875 * x, roof.eaves, roof.half.y + 0.3), 0.0, |it| hoist(it, roof));
        }
    }
    let perch = roof.above(0.85 * roof.half.x, 0.0);
    sketch.detail(Detail::Near, |sketch| sketch.at(perch, 0.0, stork_nest));
}

/// A dormer for hauling hay into the loft, from the middle of its foot.
fn hoist(sketch: &mut Sketch, roof: &Roof) {
    roof.dormer(sketch, 2.8, [1.7, 2.8], [BOARDS; 2]);
    sketch.panel(vec3(0.0, 0.0, 0.05), 1.2, 1.55, LOFT);
    sketch.panel(vec3(0.97, 0.0, 0.08), 0.7, 1.55, GREEN_BOARDS.inked(0.8));
    sketch.close(|sketch| {
        sketch.pole(up(2.1), vec3(0.0, 2.1, 1.2), 0.07, TIMBER.inked(1.0));
        sketch.line(&[vec3(0.0, 2.1, 1.1), vec3(0.0, 0.4, 1.1)], 0.8);
    });
}

fn stork_nest(sketch: &mut Sketch) {
    let red = Paint::cloth(0xe8482c);
    sketch.lathe(
        Vec3::ZERO,
        &[(0.0, 0.5), (0.3, 0.8), (0.55, 0.7), (0.45, 0.0)],
        BOARDS.inked(1.0),
    );
    for _ in 0..12 {
        let twig = [(); 2].map(|()| sketch.luck.scatter(1.0) * vec3(0.45, 0.08, 0.45) + up(0.35));
        sketch.line(&twig, 0.7);
    }
    for x in [-0.06, 0.08] {
        sketch.pole(vec3(x, 0.5, 0.0), up(1.15), 0.02, red);
    }
    let body = [
        (0.5, 1.05, 0.02),
        (0.2, 1.22, 0.2),
        (-0.15, 1.38, 0.2),
        (-0.28, 1.6, 0.06),
        (-0.25, 1.9, 0.08),
    ];
    sketch.tube(&body.map(|(x, y, radius)| (vec3(x, y, 0.0), radius)), LIMEWASH.inked(0.6));
    sketch.lump(vec3(0.3, 1.18, 0.0), vec3(0.24, 0.13, 0.2), GLASS);
    sketch.taper(&[vec3(-0.27, 1.86, 0.0), vec3(-0.65, 1.72, 0.0)], [0.045, 0.01], red);
}
