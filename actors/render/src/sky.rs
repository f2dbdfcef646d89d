//! The sky: its wash, its lights and its clouds.

mod ceiling;
mod heaps;

use std::f32::consts::{FRAC_PI_2, TAU};

use bytemuck::{Pod, Zeroable};
use gl::{Attribute, Block, Gl, GlError, Hull, Mesh, Occluders, State, Texture};
use glam::{Vec2, Vec3, Vec4};

use crate::mood::{Mood, ramp};
use crate::programs::{Pass, Programs};
use crate::view::View;

/// The dome's squares once round, and from the horizon to the zenith. One row more lies below.
const DOME: [u32; 2] = [64, 16];
/// Metres beyond which nothing stands.
const SKY_DISTANCE: f32 = 2000.0;
/// What sky/cloud.vert makes up.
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
    dome: Mesh,
    /// Round each of its squares, at a distance of 1.
    squares: Vec<Hull>,
    _textures: [Texture; 2],
}

impl Sky {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        runtime::zone!("clouds");
        let textures = [heaps::atlas(gl)?, ceiling::panorama(gl)?];
        let ((dome, squares), block) = (dome(gl)?, Block::new(gl, "Sky")?);
        Ok(Self { gl: gl.clone(), block, dome, squares, _textures: textures })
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
    pub fn draw(&self, programs: &Programs, mood: &Mood, view: &View, occluders: &Occluders) {
        let quads = |pass, count: u32| self.gl.draw_generated(programs.get(pass), 2 * count);
        self.gl.set_state(State { depth: gl::Depth::Test, ..State::OPAQUE });
        let open = (0..).zip(&self.squares).filter(|(_, Hull { centre, half, pad })| {
            let (centre, half) = (view.eye + SKY_DISTANCE * centre, SKY_DISTANCE * half);
            view.sees(centre, half.length()) && !occluders.hide(&Hull { centre, half, pad: *pad })
        });
        self.dome.draw_ranges(programs.get(Pass::Dome), open.map(|(it, _)| 6 * it..6 * it + 6));
        self.gl.set_state(State::GLAZE);
        quads(Pass::SkyLights, SUN_AND_MOON + if mood.palette.stars > 0.0 { STARS } else { 0 });
        quads(Pass::Clouds, CLOUDS * CLOUD_QUADS);
    }
}

/// Its vertices are shares of the way round, and of the way from the horizon to the zenith.
fn dome(gl: &Gl) -> Result<(Mesh, Vec<Hull>), GlError> {
    let [columns, rows] = DOME;
    let number = |column: u32, row: u32| row * (columns + 1) + column;
    let grid =
        |columns: u32, rows: u32| (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)));
    let share = |(x, y): (u32, u32)| {
        Vec2::new(x as f32, y as f32 - 1.0) / Vec2::new(columns as f32, rows as f32)
    };
    let vertices: Vec<Vec2> = grid(columns + 1, rows + 2).map(share).collect();
    let corners = [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)];
    let indices: Vec<u32> = grid(columns, rows + 1)
        .flat_map(|(x, y)| corners.map(|it| number(x + it.0, y + it.1)))
        .collect();
    let direction = |index: &u32| {
        let Vec2 { x, y } = vertices[*index as usize];
        let (level, rise) = (Vec2::from_angle(TAU * x), Vec2::from_angle(FRAC_PI_2 * y));
        Vec3::new(level.y * rise.x, rise.y, -level.x * rise.x)
    };
    let squares = indices.chunks(6).map(|square| Hull::round(square.iter().map(direction)));
    Ok((Mesh::new(gl, &[Attribute::Floats(2)], &vertices, &indices)?, squares.collect()))
}
