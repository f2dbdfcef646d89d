//! Light sources, and what shows of them: bulbs, sparks, flames, smoke and beams.

use glam::{Vec3, vec2, vec3};

use super::pile::{Bounded, Layer, fan, lattice};
use super::{Detail, Sketch};
use crate::paint::rgb;
use crate::path::{SIDES, steps};
use crate::{GlowVertex, Lamp, RibbonVertex, Switch};

const ALL_ROUND: f32 = -2.0;

#[derive(Clone, Copy)]
pub enum Ribbon {
    /// With its heat.
    Flame(f32),
    Smoke(Vec3),
    Beam(Vec3),
}

impl Sketch {
    /// `widths` are the half widths at its two ends.
    pub fn ribbon(&mut self, kind: Ribbon, foot: Vec3, axis: Vec3, widths: [f32; 2]) {
        let (position, axis, seed) = (self.place(foot), self.turned(axis), self.luck.share());
        let (pile, colour, rows) = match kind {
            Ribbon::Flame(heat) => (&mut self.flames, vec3(heat, 0.0, 0.0), 15),
            Ribbon::Smoke(colour) => (&mut self.smoke, colour, 15),
            Ribbon::Beam(colour) => (&mut self.beams, colour, 6),
        };
        let rungs = steps(0.0, 1.0, rows).zip(steps(widths[0], widths[1], rows));
        let vertices = rungs.flat_map(|(along, width)| {
            SIDES.map(|side| RibbonVertex {
                position,
                axis,
                strip: [side, along, width, seed],
                colour,
            })
        });
        pile.add(self.frame.layer, vertices, lattice(2, rows));
    }

    /// A bulb with its halo, both as radii.
    pub fn glow(&mut self, centre: Vec3, halo: f32, core: f32, colour: u32) {
        self.square(centre, vec3(halo, core / halo, 0.0), colour);
    }

    pub fn spark(&mut self, start: Vec3, rise: f32) {
        self.square(start, vec3(0.07, 0.3, rise), 0xff9a20);
    }

    /// A lamp that shines all round: after dark, unless it hangs indoors or has another switch.
    pub fn lamp(&mut self, position: Vec3, reach: f32, colour: Vec3) {
        self.light(position, reach, colour, (Vec3::NEG_Y, ALL_ROUND));
    }

    /// `spread` is half the angle of its cone, in degrees.
    pub fn spot(&mut self, position: Vec3, reach: f32, colour: Vec3, aim: Vec3, spread: f32) {
        self.light(position, reach, colour, (aim, spread.to_radians().cos()));
    }

    fn light(&mut self, position: Vec3, reach: f32, colour: Vec3, (aim, cone): (Vec3, f32)) {
        let room = self.frame.room;
        let switch = match self.frame.layer.switch {
            Switch::Always if room.is_none() => Switch::AfterDark,
            other => other,
        };
        let (position, aim) = (self.place(position), self.turned(aim).normalize_or(Vec3::NEG_Y));
        let spell = self.frame.layer.spell;
        self.lamps.push(Lamp { position, reach, colour, aim, cone, switch, room, spell });
    }

    fn square(&mut self, centre: Vec3, shape: Vec3, colour: u32) {
        let (position, colour) = (self.place(centre), rgb(colour));
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        // At night a light is seen from much further than the thing that it hangs on.
        let layer = Layer { detail: Detail::Always, ..self.frame.layer };
        let vertices = corners.map(|corner| GlowVertex { position, corner, shape, colour });
        self.glows.add(layer, vertices, fan(corners.len()));
    }
}

impl Bounded for RibbonVertex {
    fn ball(&self) -> (Vec3, f32) {
        // Wind and the music swing it about its foot.
        (self.position, self.axis.length() + self.strip[2])
    }
}

impl Bounded for GlowVertex {
    fn ball(&self) -> (Vec3, f32) {
        (self.position, 1.5 * self.shape.x + self.shape.z)
    }
}
