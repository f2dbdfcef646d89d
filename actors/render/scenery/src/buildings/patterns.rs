//! What breaks up a large face of wall or floor: wallpaper, flaking paint, tiles and stains.

use glam::{Vec2, Vec3, vec3};

use crate::paint::Paint;
use crate::path::{bays, corners, polar, steps, up};
use crate::sketch::Sketch;

/// Metres by which a pattern lies before its face.
const PROUD: f32 = 0.006;

#[derive(Clone, Copy)]
pub enum Pattern {
    None,
    Stripes(Paint),
    Sprigs(Paint),
    /// Ragged patches of another coat.
    Flakes(Paint),
}

impl Pattern {
    /// On a wall that faces +z and is centred on the origin, between two heights.
    pub fn draw(self, sketch: &mut Sketch, width: f32, [low, high]: [f32; 2]) {
        match self {
            Self::None => (),
            Self::Stripes(paint) => bays(width, 0.3).for_each(|x| {
                sketch.panel(vec3(x, low, PROUD), 0.11_f32.min(width), high - low, paint);
            }),
            Self::Sprigs(paint) => sprigs(sketch, width, [low, high], paint),
            Self::Flakes(paint) => {
                for x in bays(width, 3.2).filter(|_| width > 2.0 && high - low > 1.2) {
                    let height = sketch.luck.between(low + 0.45, high - 0.6);
                    let middle = vec3(x + sketch.luck.stray(0.12), height, PROUD);
                    // One large patch, and crumbs of it to one side.
                    for (radius, off) in [(0.6, 0.0), (0.3, 0.4), (0.12, 0.72)] {
                        let centre = middle + vec3(0.8, sketch.luck.stray(0.2), 0.004) * off;
                        blot(sketch, |point| centre + point * vec3(1.0, 0.6, 0.0) * radius, paint);
                    }
                }
            }
        }
    }
}

fn sprigs(sketch: &mut Sketch, width: f32, [low, high]: [f32; 2], paint: Paint) {
    const PITCH: f32 = 0.42;
    const LEAF: [(f32, f32); 4] = [(0.0, -0.07), (0.04, 0.01), (0.0, 0.07), (-0.04, 0.01)];
    for (column, x) in bays(width, 0.7 * PITCH).enumerate().filter(|_| width > 0.2) {
        let first = (low / PITCH).ceil() * PITCH + if column % 2 == 0 { 0.08 } else { 0.29 };
        let heights = (0..).map(|row: u8| first + PITCH * f32::from(row));
        for y in heights.take_while(|y| y + 0.08 < high) {
            sketch.polygon(&LEAF.map(|(right, above)| vec3(x + right, y + above, PROUD)), paint);
        }
    }
}

/// A ragged patch. `place` is given the points of an outline about 1 m round the origin, which
/// faces +z.
pub fn blot(sketch: &mut Sketch, place: impl Fn(Vec3) -> Vec3, paint: Paint) {
    let [lobes, bays] = [(); 2].map(|()| sketch.luck.between(0.0, 360.0));
    let wave = |degrees: f32| degrees.to_radians().sin();
    let reach =
        |angle: f32| 0.75 + 0.13 * wave(2.0 * angle + lobes) + 0.1 * wave(5.0 * angle + bays);
    let rim = steps(0.0, 342.0, 20).map(|it| polar(it, reach(it) + sketch.luck.stray(0.025)));
    let rim: Vec<Vec3> = rim.map(&place).collect();
    sketch.polygon(&[&[place(Vec3::ZERO)], &rim[..], &rim[..1]].concat(), paint);
}

/// Every other tile of a floor between two corners. They line up from one floor to the next.
pub fn chequer(sketch: &mut Sketch, [least, most]: [Vec2; 2], height: f32, paint: Paint) {
    const TILE: f32 = 0.4;
    let (first, last) = ((least / TILE).floor().as_ivec2(), (most / TILE).ceil().as_ivec2());
    for (x, z) in (first.x..last.x).flat_map(|x| (first.y..last.y).map(move |z| (x, z))) {
        let corner = Vec2::new(x as f32, z as f32) * TILE;
        let (from, to) = (corner.max(least), (corner + TILE).min(most));
        let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
        if (x + z) % 2 == 0 && half.min_element() > 0.005 {
            let tile = corners(vec3(middle.x, height + PROUD / 2.0, middle.y), half.x, half.y);
            sketch.quad(tile, paint.toned(sketch.luck.between(0.88, 1.1)));
        }
    }
}

/// Oil, damp and cracks, on a hard floor between two corners.
pub fn stains(sketch: &mut Sketch, [least, most]: [Vec2; 2], height: f32, floor: Paint) {
    let room = (most - least - 1.6).max(Vec2::ZERO);
    for number in 0..(room.element_product() / 3.0).min(60.0) as u8 {
        let at = least + 0.8 + room * Vec2::new(sketch.luck.share(), sketch.luck.share());
        let centre = vec3(at.x, height + PROUD + 0.0005 * f32::from(number % 8), at.y);
        let radius = sketch.luck.between(0.2, 0.75);
        let paint = floor.toned(sketch.luck.pick(&[0.82, 0.9, 1.1]));
        blot(sketch, |point| centre + vec3(point.x, 0.0, -0.7 * point.y) * radius, paint);
        if sketch.luck.chance(0.4) {
            let way = sketch.luck.scatter(0.3).with_y(0.0);
            let bend = |share: f32| centre + way * share + sketch.luck.scatter(0.05).with_y(0.0);
            let crack: Vec<Vec3> = steps(-1.0, 1.0, 5).map(|it| bend(it) + up(0.002)).collect();
            sketch.line(&crack, 0.4);
        }
    }
}
