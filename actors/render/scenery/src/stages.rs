//! Stages. All have the deck, back wall, posts and loudspeakers that bodies collide with; the rest
//! is the design that goes with their music.

mod band;
mod carcass;
mod dome;
mod drums;
mod psytrance;
mod rig;
mod techno;

use content::site::{Stage, Stint};
use content::{Content, MusicStyle};
use glam::{FloatExt, Mat3, Vec2, Vec3, vec3};
use space::Space;
use space::structure::{self, BACKLINE, PARTITION_THICKNESS, SPEAKERS};

use crate::Switch;
use crate::paint::Paint;
use crate::path::steps;
use crate::sketch::{Coats, Grid, Group, Sketch};

/// When a design's own parts come: after the back wall has been built, and after it is painted.
const RAFTERS: Stint = Stint::ROOF.percent(42, 58);
const COVERING: Stint = Stint::ROOF.percent(58, 100);
const MOTIF: Stint = Stint::PAINT.percent(62, 100);
const BULBS: Stint = Stint::LIGHT.percent(70, 100);

struct Design {
    deck: Paint,
    walls: Coats,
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

    /// How many times as wide as the farm's largest it is, and at least 1.
    fn grandeur(&self) -> f32 {
        (self.half.x / 4.2).max(1.0)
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
    let (base, spell) = (space.ground.height(plot.at), space.spell(stage.when));
    // A stage is looked at from the far end of its dance floor.
    sketch.begin(Group::new(vec3(plot.at.x, base, plot.at.y), 22.0), plot.at);
    sketch.on(plot, base, |sketch| {
        sketch.during(spell, |sketch| {
            carcass::draw(sketch, stage, design);
            (design.dress)(sketch, &boards);
            rig::lights(sketch, &boards, design.colours);
            if boards.grandeur() > 1.5 {
                rig::for_a_great_crowd(sketch, &boards, design);
            }
        });
        if let Some(radius) = stage.dome {
            sketch.during(space.spell(stage.dome_when), |sketch| dome::draw(sketch, radius));
        }
    });
    sketch.during(spell, |sketch| {
        sketch.each_made(SPEAKERS, structure::speakers(stage, base), |sketch, stack| {
            let size = vec3(stack.plot.size.x, stack.top - stack.bottom, stack.plot.size.y);
            sketch.on(stack.plot, base, |sketch| rig::stack(sketch, size, design.cabinets));
        });
    });
    let backline = structure::backline(stage, base);
    let stretch = backline.plot.size / GEAR;
    let fit = Mat3::from_diagonal(vec3(stretch.x, stretch.x.clamp(0.85, 1.0), stretch.y));
    sketch.on(backline.plot, backline.bottom, |sketch| {
        let spell = spell.map(|it| it.from(BACKLINE).at_the_festival());
        sketch.during(spell, |sketch| sketch.bent(fit, |sketch| sketch.close(design.gear)));
    });
}

/// A cloth that is pulled over a frame, a strip at a time.
fn stretch_cloth(
    sketch: &mut Sketch,
    [columns, rows]: [usize; 2],
    point: impl Fn(f32, f32) -> Vec3,
    paint: Paint,
) {
    sketch.meanwhile(Some(COVERING), COVERING.end(), |sketch| {
        let seams = Vec::from_iter(steps(0.0, 1.0, 2 * columns - 1));
        sketch.one_by_one(seams.array_windows(), |sketch, &[left, right]| {
            let strip = Grid::new(2, rows, |across, back| point(left.lerp(right, across), back));
            sketch.surface(&strip, paint.sheet());
        });
    });
    sketch.made(COVERING.end(), |sketch| sketch.surface(&Grid::new(columns, rows, point), paint));
}
