//! The uniforms that hold for a whole frame.

use bytemuck::{Pod, Zeroable};
use glam::{FloatExt, Vec2, Vec3, Vec4};

use crate::mood::Mood;

const DRAWINGS_PER_SECOND: f64 = 12.0;
/// The shaders' clock starts again after this many seconds, while an `f32` still counts finely.
const CLOCK_WRAP: f64 = 3600.0;
/// Each so many metres that the eye rises, it sees as far again through the haze.
const HAZE_HEIGHT: f32 = 13.0;
/// Up to here the eye is taken to be on the ground, in metres.
const HEAD_HEIGHT: f32 = 6.0;

/// Metres after which the shadows of clouds repeat, as in lib/clouds.glsl.
const CLOUD_REPEAT: f32 = 600.0;

/// How much of a room's light is seen from out in the open.
const ROOM_FROM_OUTSIDE: f32 = 0.68;

/// `Frame` in lib/frame.glsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct FrameBlock([Vec4; 12]);

/// What a frame's uniforms need besides its mood.
pub struct Setting {
    pub seconds: f64,
    pub wetness: f32,
    /// Of the eye above the ground, in metres.
    pub altitude: f32,
    /// How far the eye has got used to the light indoors, from 0 to 1.
    pub indoors: f32,
    pub map_size: f32,
    /// The height below which it is cellar, indoors.
    pub cellar_top: f32,
}

impl FrameBlock {
    pub fn new(mood: &Mood, setting: &Setting) -> Self {
        let Mood { palette, weather, .. } = mood;
        let seconds = setting.seconds.rem_euclid(CLOCK_WRAP);
        let drawing = (seconds * DRAWINGS_PER_SECOND).floor() / DRAWINGS_PER_SECOND;
        let thinning = 1.0 + (setting.altitude - HEAD_HEIGHT).max(0.0) / HAZE_HEIGHT;
        let wind = weather.wind.normalize_or(Vec2::X);
        Self([
            mood.light_direction.extend(drawing as f32),
            palette.sun.0.extend(seconds as f32),
            palette.shade.0.extend(palette.lamps_on),
            palette.bounce.0.extend(weather.rain),
            palette.shadow.0.extend(setting.wetness),
            palette.haze.0.extend(palette.haze_distance * thinning),
            palette.ink.0.extend(mood.wind),
            Vec3::new(wind.x, 0.0, wind.y).extend(setting.map_size),
            (palette.room.0 * ROOM_FROM_OUTSIDE.lerp(1.0, setting.indoors))
                .extend(mood.lamplight()),
            palette.smoke.0.extend(weather.fog),
            (weather.drift / CLOUD_REPEAT)
                .fract_gl()
                .extend(mood.cloud_shadows())
                .extend(setting.cellar_top),
            setting.altitude * Vec4::X,
        ])
    }
}
