//! The shadows that radiate from the campfire: a map of all that stands round it, drawn in each
//! frame in which the eye is near. lib/firelight.glsl says how it is laid out.

use gl::{Block, Filter, Format, Gl, GlError, Target, Texture, TextureKind};
use glam::{Vec3, Vec4};
use scenery::{Lamp, Switch};

use crate::lamps::Hung;
use crate::mood::ramp;
use crate::show::Show;
use crate::view::View;

/// Texels each way.
const SIZE: u32 = 720;
/// Metres from the fire within which its shadows are whole, and beyond which there are none.
const SEEN_FROM: (f32, f32) = (26.0, 36.0);
/// A flame whose light reaches fewer metres throws none.
const LEAST_REACH: f32 = 4.0;
/// Metres by which the heart of the light lies below the lamp, and dances about.
const LOWER: f32 = 0.25;
const DANCE: f32 = 0.03;

/// A fire whose shadows show.
#[derive(Clone, Copy)]
pub struct Hearth {
    pub centre: Vec3,
    pub reach: f32,
    /// How dark they are, from 0 to 1.
    depth: f32,
}

impl Hearth {
    /// The nearest that burns in view, if any is near enough.
    pub fn find(lamps: &[Hung], view: &View, show: &Show, seconds: f64) -> Option<Self> {
        let distance = |lamp: &Lamp| lamp.position.distance(view.eye);
        let fires = lamps
            .iter()
            .map(|hung| &hung.lamp)
            .filter(|lamp| lamp.switch == Switch::Flame && lamp.reach >= LEAST_REACH);
        let fire = fires.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        let burning = show.cue(fire.switch)?.pulse_of(Vec3::ONE).min(1.0);
        let depth = burning * ramp(SEEN_FROM.1, SEEN_FROM.0, distance(fire));
        let dance = Vec3::from([6.1, 9.0, 7.7].map(|rate| (rate * seconds).sin() as f32));
        let centre = fire.position - LOWER * Vec3::Y + DANCE * dance;
        let hearth = Self { centre, reach: fire.reach, depth };
        (depth > 0.0 && view.sees(centre, fire.reach)).then_some(hearth)
    }
}

pub struct Firelight {
    /// `Fire` in lib/firelight.glsl.
    block: Block<[Vec4; 2]>,
    map: Target,
    _texture: Texture,
}

impl Firelight {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let kind = TextureKind::new([SIZE; 2], Format::Shadow, Filter::Linear);
        let texture = Texture::blank(gl, kind.layered(1))?;
        texture.bind("u_fire_map");
        let map = Target::new(gl, &[&texture], 0)?;
        Ok(Self { block: Block::new(gl, "Fire")?, map, _texture: texture })
    }

    /// Has `cast` draw all that stands round the hearth, if there is one.
    pub fn refresh(&self, hearth: Option<Hearth>, cast: impl FnOnce(Hearth)) {
        let Some(hearth) = hearth else { return self.block.set(&[Vec4::W, Vec4::ZERO]) };
        runtime::zone!("fire's shadows");
        self.block.set(&[hearth.centre.extend(hearth.reach.recip()), hearth.depth * Vec4::X]);
        self.map.begin_cleared([0.0; 4]);
        cast(hearth);
    }
}
