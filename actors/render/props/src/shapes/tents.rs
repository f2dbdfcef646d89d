//! Tents at every stage, and what is carried up to the meadow for them.

mod cover;
mod dome;
mod gear;
mod pegs;

use glam::{Affine3A, Mat3, Vec3, vec3};
use scenery::canvas::COLOURS;
use scenery::paint::Paint;
use scenery::path::up;
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Scene, Seen, Shape, coarse};

pub const SHAPES: &[Shape] = &[
    ("chair", chair),
    ("packed_tent", gear::packed_tent),
    ("sleeping_bag", gear::sleeping_bag),
    ("sleeping_mat", gear::sleeping_mat),
    ("tent", tent),
];

/// It is given its dye.
type Bedding = fn(&mut Sketch, u32);

/// A stage is drawn in so many steps.
const STEPS: f32 = 24.0;
/// The most by which the wind shears a tent, and the m/s at which it does half of that.
const LEANING: (f32, f32) = (0.2, 11.0);

/// It goes by the id, which a tent keeps when it is packed.
fn dye(number: u32) -> u32 {
    const STRONG: [usize; 5] = [1, 4, 8, 5, 6];
    COLOURS[STRONG[number as usize % STRONG.len()]]
}

/// Its stages are the groundsheet, the poles, the cover and the pegs.
fn tent(seen: &Seen, parts: &mut Parts) {
    let stages: Vec<_> = seen.item.phases(seen.scene.content).collect();
    let share = |stage: usize| coarse(stages.get(stage).map_or(1.0, |it| it.share()), 1.0 / STEPS);
    let (size, dye) = (Bits(seen.kind.size), dye(seen.id.0));
    let [sheet, poles, cover] = [0, 1, 2].map(share);
    let foot = Affine3A::from_translation(up(-seen.item.size.y / 2.0));
    parts.at(foot * Affine3A::from_mat3(lean(seen)), |parts| {
        parts.add((size, sheet, dye), dome::groundsheet);
        if sheet.0 >= 1.0 && cover.0 < 1.0 {
            parts.add((size, poles), dome::inner_tent);
        }
        if cover.0 > 0.0 {
            parts.add((size, cover, dye), cover::cloth);
        }
        if cover.0 >= 1.0 {
            parts.add((size, dye, is_zipped(seen)), cover::door);
            beds(seen, parts);
        }
        let pegs = stages.get(3).into_iter().flat_map(|it| it.phase.steps.iter().zip(it.steps()));
        for (at, share) in pegs.filter(|peg| peg.1 > 0.0) {
            parts.add((size, Bits(*at), coarse(share, 0.25)), pegs::peg);
        }
    });
}

/// Whoever sleeps in it has shut the door.
fn is_zipped(seen: &Seen) -> bool {
    let is_hidden = |who| seen.scene.snapshot.world.bodies.get(who).is_some_and(|it| it.hidden);
    seen.scene.things.rests.iter().any(|(who, rest)| rest.item == Some(seen.id) && is_hidden(*who))
}

/// The bedding in it is unrolled, one of each sort to a place.
fn beds(seen: &Seen, parts: &mut Parts) {
    let Scene { things, content, .. } = seen.scene;
    let sorts: [(&str, Bedding); 2] =
        [("sleeping_mat", gear::spread_mat), ("sleeping_bag", gear::spread_bag)];
    for (shape, draw) in sorts {
        let is_it = |kind| content.items[kind].shape.as_deref() == Some(shape);
        let bedding = things.items.inside(seen.id).filter(|it| is_it(it.1.kind));
        for ((id, _), berth) in bedding.zip(seen.kind.places.iter().filter_map(|it| it.berth)) {
            let at = Affine3A::from_translation(vec3(berth.x, dome::FLOOR, 0.0));
            parts.at(at, |parts| parts.add(dye(id.0), draw));
        }
    }
}

/// It leans from the wind and shudders, and more so with no pegs to hold it.
fn lean(seen: &Seen) -> Mat3 {
    let wind = seen.scene.snapshot.weather.wind;
    let local = seen.placement.turn.inverse() * vec3(wind.x, 0.0, wind.y);
    let wave = |rate: f64| (seen.scene.seconds * rate + f64::from(seen.id.0)).sin() as f32;
    let force = wind.length_squared() / (wind.length_squared() + LEANING.1.powi(2));
    let slack = if seen.item.is_unpegged(seen.scene.content) { 1.4 } else { 1.0 };
    let way = local.with_y(0.0).normalize_or_zero();
    let shudder =
        way * (1.0 + 0.3 * wave(7.3) + 0.15 * wave(17.0)) + way.cross(Vec3::Y) * 0.2 * wave(5.1);
    let shear = shudder * LEANING.0 * force * slack;
    Mat3::from_cols(Vec3::X, shear + up(1.0 - 0.4 * shear.length()), Vec3::Z)
}

fn chair(seen: &Seen, parts: &mut Parts) {
    parts.vary(6);
    let foot = Affine3A::from_translation(up(-seen.item.size.y / 2.0));
    parts.at(foot, |parts| parts.add((), |sketch, ()| scenery::chair(sketch)));
}

/// Cloth with a lighter cloth for its trim.
fn cloths(dye: u32) -> (Paint, Paint) {
    let canvas = Paint::cloth(dye);
    (canvas, Paint { colour: scenery::paint::CREAM.colour.lerp(canvas.colour, 0.15), ..canvas })
}
