//! What is strung between points: bunting, bulbs, paper lanterns and wires, and their masts.

use content::site::{Line, LineKind, Site};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use space::{Space, structure};

use crate::paint::{Body, FESTIVAL_COLOURS, LAMPLIGHT, LIMEWASH, LOG, POLE, Paint};
use crate::path::{bays, hanging, ring, steps, up};
use crate::sketch::{Detail, Group, Sketch};

const CELL: f32 = 20.0;
const BULB_COLOURS: [u32; 6] = [0xffc45c, 0xffc45c, 0xff6a70, 0xffc45c, 0xffc45c, 0x58e0c8];
const LANTERN_COLOURS: [u32; 3] = [0xffc93f, 0xf0584a, 0xf8a0c0];
/// Bulbs light nothing; one lamp stands in for so many metres of a string.
const METRES_TO_A_LAMP: f32 = 13.0;

pub fn draw(sketch: &mut Sketch, site: &Site, space: &Space) {
    let aloft = |point: Vec3| point + up(space.ground.height(point.xz()));
    let begin = |sketch: &mut Sketch, at: Vec2| sketch.begin(Group::of_cell(at, CELL, space), at);
    for mast in structure::masts(site, &space.ground) {
        let at = mast.plot.at;
        let path: Vec<Vec3> =
            steps(mast.bottom, mast.top, 4).map(|y| vec3(at.x, y, at.y)).collect();
        let paint = if mast.round < structure::POST_RADIUS { POLE } else { LOG };
        for spell in structure::spells_of_mast(&mast, site, |it| space.spell(it)) {
            begin(sketch, at);
            let radii = [1.1 * mast.round, 0.6 * mast.round];
            sketch.during(Some(spell), |sketch| sketch.taper(&path, radii, paint.inked(0.9)));
        }
    }
    for (_, space::Span { ends, arms, .. }) in space::Span::all(site, &space.ground) {
        begin(sketch, ends[1].xz());
        cross_arm(sketch, ends[1], arms[1]);
    }
    for (line, spell) in site.lines_in_turns() {
        for (index, pair) in line.points.windows(2).enumerate() {
            let (start, end) = (aloft(pair[0]), aloft(pair[1]));
            begin(sketch, start.midpoint(end).xz());
            let spell = space.spell(spell.piece(index, line.points.len() - 1));
            sketch.during(spell, |sketch| string(sketch, line, [start, end]));
        }
    }
}

fn string(sketch: &mut Sketch, Line { kind, sag, .. }: &Line, [start, end]: [Vec3; 2]) {
    match kind {
        LineKind::Bunting => bunting(sketch, start, end, *sag),
        LineKind::Bulbs => bulbs(sketch, start, end, *sag),
        LineKind::Lanterns => sketch.shadowless(|it| lanterns(it, start, end, *sag)),
        LineKind::Wire => {}
    }
    if matches!(kind, LineKind::Bulbs | LineKind::Lanterns) {
        let length = start.distance(end);
        sketch.one_by_one(bays(length, METRES_TO_A_LAMP), |sketch, along| {
            let place = start.lerp(end, 0.5 + along / length) - up(sag + 0.6);
            sketch.lamp(place, 11.0, LAMPLIGHT * 1.4);
        });
    }
}

/// Draws a rope, and returns points that lie about `spacing` apart along it.
fn rope(sketch: &mut Sketch, start: Vec3, end: Vec3, sag: f32, spacing: f32) -> Vec<Vec3> {
    let length = start.distance(end);
    sketch.line(&hanging(start, end, sag, 5 + (length / 2.0) as usize), 0.75);
    hanging(start, end, sag, 2 + (length / spacing) as usize)
}

pub fn bunting(sketch: &mut Sketch, start: Vec3, end: Vec3, sag: f32) {
    let knots = rope(sketch, start, end, sag, 0.52);
    sketch.detail(Detail::Near, |sketch| {
        sketch.one_by_one(
            knots.windows(2).zip(FESTIVAL_COLOURS.iter().cycle()),
            |sketch, (pair, colour)| {
                let (left, right) = (pair[0], pair[0].lerp(pair[1], 0.72));
                let tip =
                    left.midpoint(right) + 0.42 * (sketch.luck.scatter(0.16) - Vec3::Y).normalize();
                let cloth = Paint::cloth(*colour).toned(1.1).with(Body::Flag(0.35));
                sketch.polygon(&[left, right, tip], cloth);
            },
        );
    });
}

pub fn bulbs(sketch: &mut Sketch, start: Vec3, end: Vec3, sag: f32) {
    let sockets = rope(sketch, start, end, sag, 0.7);
    sketch.one_by_one(
        sockets[1..sockets.len() - 1].iter().zip(BULB_COLOURS.iter().cycle()),
        |sketch, (socket, colour)| {
            sketch.glow(socket - up(0.06), 0.24, 0.048, *colour);
        },
    );
}

pub fn lanterns(sketch: &mut Sketch, start: Vec3, end: Vec3, sag: f32) {
    let hooks = rope(sketch, start, end, sag, 1.9);
    sketch.one_by_one(hooks[1..hooks.len() - 1].iter().enumerate(), |sketch, (number, hook)| {
        let colour = LANTERN_COLOURS[number % LANTERN_COLOURS.len()];
        paper_lantern(sketch, *hook, 0.32 + 0.16 * (number % 2) as f32, colour);
    });
}

pub fn paper_lantern(sketch: &mut Sketch, hook: Vec3, drop: f32, colour: u32) {
    let (centre, paper) = (hook - up(drop), Paint::cloth(colour).glowing(0.75));
    let profile = |count| -> Vec<(f32, f32)> {
        steps(-1.45, 1.45, count).map(|rise| (0.2 * rise.sin(), 0.23 * rise.cos())).collect()
    };
    sketch.close(|sketch| {
        let profile = profile(8);
        sketch.line(&[hook, centre], 0.6);
        sketch.lathe(centre, &profile, paper);
        for (height, radius) in &profile[3..5] {
            let rib = ring(Vec3::Y, 10).map(|point| centre + up(*height) + point * radius);
            sketch.line(&rib.collect::<Vec<_>>(), 0.3);
        }
    });
    sketch.detail(Detail::Middle, |sketch| sketch.lathe(centre, &profile(4), paper));
    sketch.glow(centre, 0.5, 0.0, colour);
}

/// The wires themselves can come down, so they are drawn with the items.
fn cross_arm(sketch: &mut Sketch, at: Vec3, arm: Vec3) {
    sketch.pole(at - 1.2 * arm, at + 1.2 * arm, 0.05, LOG.inked(0.6));
    for side in [-1.0, 0.0, 1.0] {
        let foot = at + side * arm;
        sketch.close(|sketch| sketch.pole(foot, foot + up(0.2), 0.045, LIMEWASH));
    }
}
