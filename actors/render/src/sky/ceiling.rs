//! The panorama of an overcast sky: rolls of cloud, one behind another, each dark along its
//! billowing lower edge.

use fastrand::Rng;
use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{FloatExt, Vec2};

use crate::noise::{Noise, texel};

/// All round, and from the horizon to the zenith.
const WIDTH: usize = 2560;
const HEIGHT: usize = 512;
const DEGREES_PER_COLUMN: f32 = 360.0 / WIDTH as f32;
/// Degrees above the horizon.
const ROLLS: [f32; 9] = [8.0, 10.5, 13.5, 17.5, 23.0, 30.0, 39.0, 52.0, 68.0];

/// Heights are in degrees, one for each column.
struct Roll {
    scale: f32,
    darkest: f32,
    lower_edge: Vec<f32>,
    /// Where it starts to lighten.
    inner_edge: Vec<f32>,
}

/// Paints the panorama that sky/dome.frag describes, and binds it as `u_panorama`.
pub fn panorama(gl: &Gl) -> Result<Texture, GlError> {
    let mut random = Rng::with_seed(5);
    let rolls = ROLLS.map(|base| Roll::new(base, &mut random));
    let (streaks, ragged) = (Noise::new([26, 44], 1), Noise::new([130, 50], 2));
    let showers = Noise::new([22, 1], 5);
    let showers: Vec<f32> = columns().map(|x| showers.layered(Vec2::new(x, 0.0), 5)).collect();
    let mut texels = Vec::with_capacity(WIDTH * HEIGHT);
    for row in 0..HEIGHT {
        let y = row as f32 / HEIGHT as f32;
        // All columns meet at the zenith, so the marks must be gone by then.
        let marked = (5.0 * (1.0 - y)).min(1.0);
        texels.extend(columns().enumerate().map(|(column, x)| {
            let streaks = marked * streaks.layered(Vec2::new(x, y), 4);
            let height = 90.0 * y + 0.7 * ragged.layered(Vec2::new(x, y), 2);
            let (cover, light) = cover_and_light(&rolls, column, height);
            let curtain = 0.25 + 1.2 * marked * showers[(column + row / 2) % WIDTH];
            texel([cover, light + 0.12 * streaks, streaks + 0.5, curtain])
        }));
    }
    let kind = TextureKind::new([WIDTH as u32, HEIGHT as u32], Format::Rgba, Filter::Linear);
    Texture::new(gl, kind.repeating(), texels.as_flattened()).inspect(|it| it.bind("u_panorama"))
}

/// Each column's share of the way round.
fn columns() -> impl Iterator<Item = f32> {
    (0..WIDTH).map(|column| column as f32 / WIDTH as f32)
}

fn cover_and_light(rolls: &[Roll], column: usize, height: f32) -> (f32, f32) {
    let (mut cover, mut light) = (0.0f32, rolls[0].darkest);
    for roll in rolls {
        let above = height - roll.lower_edge[column];
        let inner = ((height - roll.inner_edge[column]) / roll.scale).clamp(0.0, 2.0);
        light = light.lerp(roll.darkest + 0.2 * inner, (above * 3.0 + 1.0).clamp(0.0, 1.0));
        cover = cover.max(0.5 + 0.1 * above);
    }
    (cover, light)
}

impl Roll {
    fn new(base: f32, random: &mut Rng) -> Self {
        let (scale, waves) = (1.0 + 0.13 * base.min(30.0), Noise::new([13, 1], random.u64(..)));
        let edge = |x| base + 1.9 * scale * waves.layered(Vec2::new(x, 0.0), 2);
        let mut billowing =
            |scale| columns().zip(billows(random, scale)).map(|(x, sag)| edge(x) - sag).collect();
        let (lower_edge, inner_edge) = (billowing(scale), billowing(0.7 * scale));
        Self { scale, darkest: 0.41 - 0.012 * base.min(32.0), lower_edge, inner_edge }
    }
}

/// How far a row of overlapping round puffs hangs down in each column, in degrees.
fn billows(random: &mut Rng, scale: f32) -> Vec<f32> {
    let mut sags = vec![0.0f32; WIDTH];
    for _ in 0..(260.0 / scale) as u32 {
        let (centre, radius) = (random.usize(..WIDTH), scale * 0.4.lerp(1.7, random.f32()));
        let reach = (radius / DEGREES_PER_COLUMN) as usize;
        for step in 0..=2 * reach {
            let offset = step.abs_diff(reach) as f32 * DEGREES_PER_COLUMN;
            let sag = &mut sags[(centre + step) % WIDTH];
            *sag = sag.max(0.55 * (radius * radius - offset * offset).max(0.0).sqrt());
        }
    }
    sags
}
