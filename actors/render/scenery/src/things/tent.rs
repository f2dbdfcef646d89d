//! Tents, with their doors to the front. There are hundreds, so from afar each is a few triangles.

mod bell;
mod belongings;
pub mod canvas;
mod dome;
mod ridge;
mod tunnel;

use glam::{Vec3, vec2, vec3};

use self::canvas::{COLOURS, seam, sew};
use crate::paint::{CREAM, Paint};
use crate::path::{direction, up};
use crate::sketch::{Detail, Grid, Sketch};

/// The share of tents with a lantern inside, and of those whose door is shut.
const LIT: f32 = 0.36;
const ZIPPED: f32 = 0.3;
const HALF_WIDTH: f32 = 1.05;
const HALF_LENGTH: f32 = 1.15;
const HEIGHT: f32 = 1.3;
/// Metres by which the cloth goes into the ground.
const TUCKED: f32 = 0.04;

/// From close by, and from afar.
type Design = (fn(&mut Sketch, Cloths), fn(&mut Sketch, Paint));

const DESIGNS: [Design; 6] = [
    (ridge::draw, ridge::far),
    (ridge::draw, ridge::far),
    (dome::draw, dome::far),
    (dome::draw, dome::far),
    (tunnel::draw, tunnel::far),
    (bell::draw, bell::far),
];

#[derive(Clone, Copy)]
struct Cloths {
    canvas: Paint,
    /// Of stripes, flaps and the fly sheet.
    trim: Paint,
    hem: Paint,
    inside: Paint,
}

pub fn draw(sketch: &mut Sketch) {
    let cloths = pick_cloths(sketch);
    let (near, far) = sketch.luck.pick(&DESIGNS);
    sketch.detail(Detail::Coarse, |sketch| far(sketch, cloths.canvas));
    sketch.close(|sketch| {
        near(sketch, cloths);
        belongings::draw(sketch);
    });
}

/// There are thousands of these, so each has few faces even from close by.
pub fn plain(sketch: &mut Sketch) {
    let cloths = pick_cloths(sketch);
    let roundness = sketch.luck.pick(&[0.75, 1.0, 1.9]);
    let skin = |bearing: f32, rise: f32| {
        foot(bearing) * (1.0 - rise.powf(roundness + 0.4)).max(0.0).powf(1.0 / roundness.max(1.0))
            + up(HEIGHT * rise - TUCKED)
    };
    let round = |columns, rows, from: f32, to: f32| {
        Grid::new(columns, rows, |turn, rise| skin(22.5 + 360.0 * turn, from + (to - from) * rise))
    };
    sketch.detail(Detail::Coarse, |it| it.surface(&round(7, 3, 0.0, 1.0), cloths.canvas));
    sketch.close(|sketch| {
        let (wall, roof) = (round(9, 2, 0.0, 0.25), round(9, 4, 0.25, 1.0));
        sketch.surface(&wall, cloths.trim);
        sketch.surface(&roof, cloths.canvas);
        (0..8).for_each(|seam| sketch.line(&roof.column(seam), 0.6));
        sketch.line(roof.row(0), 0.5);
        door(sketch, cloths, 1.0, |x, y| skin(180.0 + 20.0 * x, 0.6 * y) + Vec3::Z * 0.03);
    });
}

/// What a storm leaves of one: crumpled cloth, with poles sticking out.
pub fn wreck(sketch: &mut Sketch) {
    let cloth = pick_cloths(sketch).canvas.glowing(0.0).toned(0.85);
    let folds: [f32; 16] = std::array::from_fn(|_| sketch.luck.between(0.05, 0.42));
    let heap = Grid::new(4, 4, |across, along| {
        let is_hem = across % 1.0 == 0.0 || along % 1.0 == 0.0;
        let fold = folds[(3.0 * across).round() as usize * 4 + (3.0 * along).round() as usize];
        let at = vec3(HALF_WIDTH * (2.0 * across - 1.0), 0.0, HALF_LENGTH * (1.0 - 2.0 * along));
        at * (1.1 - 0.5 * fold) + up(if is_hem { 0.02 } else { fold })
    });
    sketch.surface(&heap, cloth.sheet());
    sketch.close(|sketch| {
        (0..4).for_each(|fold| sketch.line(heap.row(fold), 0.6));
        sketch.line(&[vec3(-0.5, 0.1, 0.3), vec3(0.2, 1.0, -0.1), vec3(0.9, 1.4, -0.6)], 1.0);
    });
}

fn pick_cloths(sketch: &mut Sketch) -> Cloths {
    let lit = f32::from(sketch.luck.chance(LIT));
    let canvas = Paint::cloth(sketch.luck.pick(&COLOURS)).glowing(0.5 * lit);
    let is_pale = canvas.colour.min_element() > 0.7;
    let trim = if is_pale { Paint::cloth(sketch.luck.pick(&COLOURS[..7])) } else { CREAM };
    Cloths {
        canvas,
        trim: Paint { colour: trim.colour.lerp(canvas.colour, 0.2), ..canvas },
        hem: Paint { colour: canvas.colour * vec3(0.55, 0.52, 0.68), ..CREAM },
        inside: Paint::cloth(0x4a3048).glowing(lit),
    }
}

/// A point of the outline on the ground, which is squarer than a circle. The door is at 180°.
fn foot(bearing: f32) -> Vec3 {
    let level = direction(-bearing, 0.0);
    let squareness = vec2(level.x, level.z).abs().max_element().powf(-0.6);
    level * vec3(HALF_WIDTH, 0.0, HALF_LENGTH) * squareness
}

/// Closes a tent's end that faces +z, within an edge that rises on the right.
fn gable(sketch: &mut Sketch, edge: impl Iterator<Item = Vec3>, paint: Paint) {
    sketch.surface(&Grid::of_rows(edge.map(|it| [it.with_x(-it.x), it])), paint.toned(0.9));
}

/// A rope to its peg.
fn guy(sketch: &mut Sketch, from: Vec3, peg: Vec3) {
    sketch.detail(Detail::Closest, |sketch| {
        sketch.line(&[from, peg + up(0.05)], 0.4);
        sketch.line(&[peg - up(0.03), peg * vec3(1.02, 0.0, 1.02) + up(0.11)], 0.7);
    });
}

/// `place` is given -1 to 1 from left to right, and 0 to 1 from the sill to the top. The outline is
/// a triangle at a `roundness` of 1, and an arch at 2.
fn door(sketch: &mut Sketch, cloths: Cloths, roundness: f32, place: impl Fn(f32, f32) -> Vec3) {
    let within = |x: f32, share: f32| {
        let y = 1.0 - (1.0 - share).powf(roundness);
        place(x * (1.0 - y.powf(roundness)).max(0.0).powf(1.0 / roundness), y)
    };
    let is_zipped = sketch.luck.chance(ZIPPED);
    let opening = Grid::new(3, 6, |across, rise| within(2.0 * across - 1.0, rise));
    sketch.surface(&opening, if is_zipped { cloths.trim } else { cloths.inside });
    [0, 2].into_iter().for_each(|side| sketch.line(&opening.column(side), 0.7));
    if is_zipped {
        return sketch.line(&opening.column(1), 0.45);
    }
    let out = Vec3::Z * 0.025;
    let flap = [(0.0, 0.0), (0.16, 0.04), (0.45, 0.5), (1.0, 0.0)].map(|(rise, open)| {
        [1.0 - open - 0.25 * (1.0 - rise), 1.05].map(|x| within(x, rise) + out)
    });
    let flap = Grid::of_rows(flap);
    sketch.surface(&flap, cloths.trim.toned(1.08));
    sketch.line(&flap.column(0), 0.5);
    let bag = Paint::cloth(sketch.luck.pick(&COLOURS)).toned(0.7);
    let middle = place(-0.3, 0.0).with_y(0.03) - 3.0 * out;
    sketch.detail(Detail::Closest, |sketch| sketch.lump(middle, vec3(0.22, 0.13, 0.14), bag));
}
