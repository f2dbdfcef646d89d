//! Stages. All have the deck, back wall, posts and loudspeakers that bodies collide with; the rest
//! is the design that goes with their music.

mod band;
mod dome;
mod drums;
mod psytrance;
mod rig;
mod techno;

use content::site::Stage;
use content::{Content, MusicStyle};
use glam::{Mat3, Vec2, Vec3, vec3};
use space::Space;
use space::structure::{self, PARTITION_THICKNESS, POST_RADIUS};

use crate::paint::{POLE, Paint, rgb};
use crate::path::{SIDES, up};
use crate::sketch::{Group, Sketch};
use crate::{Switch, murals};

struct Design {
    deck: Paint,
    wall: Paint,
    posts: Paint,
    cabinets: Paint,
    /// The roof and the decoration.
    dress: fn(&mut Sketch, &Boards),
    /// What stands on the deck, in a frame that is 5.6 m wide and 1.3 m deep.
    gear: fn(&mut Sketch),
    /// Of the lights, from left to right.
    colours: [u32; 4],
}

/// The width and depth that a design's gear is drawn for.
const GEAR: Vec2 = Vec2::new(5.6, 1.3);

/// A stage's measures in its own frame.
#[derive(Clone, Copy)]
struct Boards {
    /// Half its width and half its depth.
    half: Vec2,
    deck: f32,
    eaves: f32,
    switch: Switch,
}

impl Boards {
    /// A point just before the back wall, `share` of the way up it.
    fn on_wall(&self, x: f32, share: f32) -> Vec3 {
        vec3(x, self.deck + share * self.room(), PARTITION_THICKNESS + 0.05 - self.half.y)
    }

    /// From the deck to the eaves.
    fn room(&self) -> f32 {
        self.eaves - self.deck
    }
}

pub fn draw(sketch: &mut Sketch, stage: &Stage, content: &Content, space: &Space) {
    let design = match content.floors[stage.floor].style {
        MusicStyle::Rock => &band::DESIGN,
        MusicStyle::Psytrance => &psytrance::DESIGN,
        MusicStyle::HandDrums => &drums::DESIGN,
        MusicStyle::Techno => &techno::DESIGN,
    };
    let Stage { plot, deck, eaves, floor, .. } = *stage;
    let boards = Boards { half: plot.half(), deck, eaves, switch: Switch::Playing(floor) };
    let base = space.ground.height(plot.at);
    // A stage is looked at from the far end of its dance floor.
    sketch.begin(Group::new(vec3(plot.at.x, base, plot.at.y), 22.0), plot.at);
    sketch.on(plot, base, |sketch| {
        carcass(sketch, stage, design);
        (design.dress)(sketch, &boards);
        rig::lights(sketch, &boards, design.colours);
        sketch.lamp(vec3(0.0, eaves - 1.0, plot.half().y + 2.0), 9.0, rgb(design.colours[1]) * 0.9);
        if let Some(radius) = stage.dome {
            dome::draw(sketch, radius);
        }
    });
    for stack in structure::speakers(stage, base) {
        let size = vec3(stack.plot.size.x, stack.top - stack.bottom, stack.plot.size.y);
        sketch.on(stack.plot, base, |sketch| rig::stack(sketch, size, design.cabinets));
    }
    let backline = structure::backline(stage, base);
    let stretch = backline.plot.size / GEAR;
    let fit = Mat3::from_diagonal(vec3(stretch.x, stretch.x.clamp(0.85, 1.0), stretch.y));
    sketch.on(backline.plot, backline.bottom, |sketch| {
        sketch.bent(fit, |sketch| sketch.close(design.gear));
    });
}

/// The back wall from behind: a painting between the timbers that hold it up.
fn backstage(sketch: &mut Sketch, stage: &Stage) {
    let (half, low, high) = (stage.plot.half().x, stage.deck + 0.1, stage.eaves - 0.1);
    let timber = POLE.inked(0.6);
    for side in SIDES {
        let (outer, inner) = (side * (half - 0.1), side * 0.62 * half);
        sketch.strip(vec3(inner, 0.0, 0.07), vec3(inner, high, 0.07), 0.14, timber);
        sketch.strip(vec3(outer, low, 0.05), vec3(inner, high, 0.05), 0.12, timber);
    }
    for y in [low, high] {
        sketch.strip(vec3(-half, y, 0.09), vec3(half, y, 0.09), 0.16, timber);
    }
    murals::any(sketch, up(low + 0.3), Vec2::new(1.15 * half, high - low - 0.5));
}

fn carcass(sketch: &mut Sketch, stage: &Stage, design: &Design) {
    const BOARD: f32 = 0.1;
    let Stage { plot, deck, eaves, .. } = *stage;
    let (width, depth) = (plot.size.x, plot.size.y);
    let skirt = vec3(width - BOARD, deck + 0.3 - BOARD, depth - BOARD);
    sketch.block(up(-0.3), skirt, design.deck.toned(0.7).inked(1.0));
    sketch.block(up(deck - BOARD), vec3(width, BOARD, depth), design.deck.inked(1.0));
    let foot = vec3(0.0, deck, (PARTITION_THICKNESS - depth) / 2.0);
    sketch.block(foot, vec3(width, eaves - deck, PARTITION_THICKNESS), design.wall.inked(1.0));
    sketch.close(|sketch| sketch.at(Vec3::Z * -depth / 2.0, 180.0, |it| backstage(it, stage)));
    for post in structure::posts(stage).map(|post| plot.to_local(post)) {
        let foot = vec3(post.x, 0.0, post.y);
        sketch.pole(foot, foot + up(eaves + 0.1), POST_RADIUS, design.posts.inked(1.0));
    }
}
