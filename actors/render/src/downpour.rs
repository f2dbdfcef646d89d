//! Rain, snow and mist, which the vertex shaders make up round the eye.

use gl::Gl;
use model::WeatherView;

use crate::programs::{Pass, Programs};

/// In the heaviest weather.
const DROPS: f32 = 6000.0;
const SPLASHES: f32 = 2600.0;
const FLAKES: f32 = 9000.0;

/// As in effects/mist.vert.
const WISPS: u32 = 64;

pub fn draw(gl: &Gl, programs: &Programs, weather: &WeatherView) {
    let triangles = [
        (Pass::Mist, if weather.fog > 0.0 { 2 * WISPS } else { 0 }),
        (Pass::Splash, 2 * (weather.rain * SPLASHES) as u32),
        (Pass::Rain, (weather.rain * DROPS) as u32),
        (Pass::Snow, 2 * (weather.snow * FLAKES) as u32),
    ];
    for (pass, count) in triangles.into_iter().filter(|(_, count)| *count > 0) {
        gl.draw_generated(programs.get(pass), count);
    }
}
