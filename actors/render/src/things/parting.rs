//! The map of how far the grass ducks round the things that lie in it. It repeats, and each texel
//! stands for the one of its places that is nearest to the eye.

use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use props::Parting;

use crate::mood::ramp;

/// Texels each way, and the metres between them; site/foliage.vert has their product.
const SIDE: i32 = 192;
const PITCH: f32 = 0.25;
/// Metres from the eye within which grass is parted.
const SIGHT: f32 = 18.0;
/// Metres from a thing at which tufts begin to duck, and at which they have lost this share.
const DUCKING: (f32, f32, f32) = (0.8, 0.4, 0.74);
/// Metres by which that lies towards the eye, where they would hide it.
const LEAD: f32 = 0.25;
/// In which grass lies down, or gets up again.
const BENDING_SECONDS: f32 = 0.4;
/// The least time that a frame counts for, so that it does so in a paused game too.
const SHORTEST_FRAME: f32 = 1.0 / 120.0;

pub struct Partings {
    map: Texture,
    texels: Vec<u8>,
    wanted: Vec<u8>,
    seconds: f64,
}

impl Partings {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let kind = TextureKind::new([SIDE as u32; 2], Format::Byte, Filter::Linear).repeating();
        let texels = vec![0; (SIDE * SIDE) as usize];
        let map = Texture::new(gl, kind, &texels).inspect(|map| map.bind("u_parting"))?;
        Ok(Self { map, wanted: texels.clone(), texels, seconds: f64::NEG_INFINITY })
    }

    pub fn follow(&mut self, partings: &[Parting], eye: Vec3, seconds: f64) {
        self.wanted.fill(0);
        for parting in partings.iter().filter(|it| it.0.distance(eye.xz()) < SIGHT) {
            self.part(*parting, eye.xz());
        }
        let passed = (seconds - std::mem::replace(&mut self.seconds, seconds)).abs() as f32;
        if self.texels != self.wanted {
            let step = (255.0 * passed.max(SHORTEST_FRAME) / BENDING_SECONDS) as u8;
            for (texel, wanted) in self.texels.iter_mut().zip(&self.wanted) {
                *texel = (*wanted).clamp(texel.saturating_sub(step), texel.saturating_add(step));
            }
            self.map.replace([0; 2], [SIDE as u32; 2], &self.texels);
        }
    }

    fn part(&mut self, Parting(plot): Parting, eye: Vec2) {
        let lead = LEAD * (eye - plot.at).normalize_or_zero();
        let (least, most) = plot.grown(DUCKING.0).bounds();
        let [first, last] = [least, most].map(|it| ((it + lead) / PITCH).floor().as_ivec2());
        for texel in
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
        {
            let point = (texel.as_vec2() + 0.5) * PITCH;
            let ducked = DUCKING.2 * ramp(DUCKING.0, DUCKING.1, plot.distance(point - lead));
            let down = ducked.max(ramp(PITCH, -0.5 * PITCH, plot.distance(point)));
            let IVec2 { x, y } = texel.rem_euclid(IVec2::splat(SIDE));
            let wanted = &mut self.wanted[(y * SIDE + x) as usize];
            *wanted = (*wanted).max((255.0 * down) as u8);
        }
    }
}
