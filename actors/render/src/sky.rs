//! The sky: its wash, its lights and its clouds.

mod ceiling;
mod heaps;

use bytemuck::{Pod, Zeroable};
use gl::{Block, Gl, GlError, State, Texture};
use glam::Vec4;

use crate::mood::{Mood, ramp};
use crate::programs::{Pass, Programs};

/// What sky/dome.vert and sky/cloud.vert make up.
const DOME_QUADS: u32 = 32 * 9;
const CLOUD_QUADS: u32 = 6;
const CLOUDS: u32 = 72;
const STARS: u32 = 1500;
const SUN_AND_MOON: u32 = 2;
/// Metres of drift that take a cloud from horizon to horizon, and the ceiling once round.
const SKY_WIDTH: f32 = 9000.0;
const CEILING_GIRTH: f32 = 25_000.0;
/// The sun's height in degrees at which its afterglow gives way to the moon's rings.
const LAST_GLOW: f32 = -9.0;

/// `Sky` in sky/sky.glsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct SkyBlock([Vec4; 10]);

pub struct Sky {
    gl: Gl,
    block: Block<SkyBlock>,
    _textures: [Texture; 2],
}

impl Sky {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        runtime::zone!("clouds");
        let textures = [heaps::atlas(gl)?, ceiling::panorama(gl)?];
        Ok(Self { gl: gl.clone(), block: Block::new(gl, "Sky")?, _textures: textures })
    }

    pub fn set_mood(&self, mood: &Mood) {
        let Mood { palette, weather, .. } = mood;
        let moonlight = 1.0 - (2.0 * weather.moon_phase - 1.0).powi(2);
        let (source, glow) = if mood.sun_height > LAST_GLOW {
            (weather.sun, ramp(LAST_GLOW, LAST_GLOW + 4.0, mood.sun_height))
        } else {
            (weather.moon, ramp(LAST_GLOW, LAST_GLOW - 3.0, mood.sun_height) * moonlight)
        };
        let heaps = ((2.2 + 0.8 * palette.streaks) * weather.clouds).min(1.0)
            * ramp(0.75, 0.25, mood.ceiling);
        let drift = (weather.drift / SKY_WIDTH).fract_gl();
        self.block.set(&SkyBlock([
            palette.sky_top.0.extend(palette.stars),
            palette.sky_middle.0.extend(heaps),
            palette.sky_horizon.0.extend(mood.ceiling),
            palette.sky_glow.0.extend(palette.streaks),
            palette.cloud_light.0.extend(weather.moon_phase),
            palette.cloud_middle.0.extend(glow),
            palette.cloud_shade.0.extend((weather.drift.element_sum() / CEILING_GIRTH).fract()),
            source.extend(drift.x),
            weather.sun.extend(drift.y),
            weather.moon.extend(0.0),
        ]));
    }

    /// Fills whatever the opaque things have left open.
    pub fn draw(&self, programs: &Programs, mood: &Mood) {
        let quads = |pass, count: u32| self.gl.draw_generated(programs.get(pass), 2 * count);
        self.gl.set_state(State { depth: gl::Depth::Test, ..State::OPAQUE });
        quads(Pass::Dome, DOME_QUADS);
        self.gl.set_state(State::GLAZE);
        quads(Pass::SkyLights, SUN_AND_MOON + if mood.palette.stars > 0.0 { STARS } else { 0 });
        quads(Pass::Clouds, CLOUDS * CLOUD_QUADS);
    }
}
