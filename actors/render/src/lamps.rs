//! Lamps, in three forms. Steady ones are baked into the scenery's vertices. All in view are added
//! to a map of the ground each frame. The few that matter most go to the vertex shaders.

use bytemuck::{Pod, Zeroable};
use gl::{
    Attribute, Blend, Block, Filter, Format, Gl, GlError, Instances, Program, State, Target,
    Texture, TextureKind,
};
use glam::{Vec3, Vec4};
use scenery::{Lamp, Switch};

use crate::mood::Mood;
use crate::show::Show;
use crate::view::View;

/// As in lib/lamps.glsl.
const MOST_LAMPS: usize = 16;
/// People have many more vertices than the scenery near a stage, so they get fewer.
const MOST_FOR_PEOPLE: usize = 10;
/// Texels each way.
const MAP_SIZE: u32 = 640;

/// `Lamp` in lib/lamps.glsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Shining {
    position: Vec4,
    aim: Vec4,
    colour: Vec4,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LampBlock {
    lamps: [Shining; MOST_LAMPS],
    count: [u32; 4],
}

/// A lamp, and the number of the room that it lights.
#[derive(Clone, Copy)]
pub struct Hung {
    pub lamp: Lamp,
    pub room: u8,
}

/// A lamp in view.
#[derive(Clone, Copy)]
struct Candidate {
    shining: Shining,
    is_steady: bool,
    importance: f32,
}

pub struct Lamps {
    gl: Gl,
    block: Block<LampBlock>,
    pools: Instances<Shining>,
    map: Target,
    _texture: Texture,
    /// The most important first.
    in_view: Vec<Candidate>,
}

/// Whether a lamp's light depends on nothing but the dusk.
pub fn is_steady(lamp: &Lamp) -> bool {
    matches!(lamp.switch, Switch::Always | Switch::AfterDark) && lamp.spell.is_always()
}

/// A lamp's light on a surface, as lib/lamps.glsl has it.
pub fn light_on(lamp: &Lamp, position: Vec3, normal: Vec3) -> Vec3 {
    let (towards, range) = (lamp.position - position).normalize_and_length();
    let falloff = (1.0 - range / lamp.reach).max(0.0);
    let cone = ((-towards.dot(lamp.aim) - lamp.cone) * 8.0).clamp(0.0, 1.0);
    let facing = (0.35 + 1.3 * towards.dot(normal)).clamp(0.08, 1.0);
    lamp.colour * (falloff * falloff * cone * facing)
}

impl Lamps {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let texture =
            Texture::blank(gl, TextureKind::new([MAP_SIZE; 2], Format::Halves, Filter::Linear))?;
        texture.bind("u_lamp_map");
        Ok(Self {
            gl: gl.clone(),
            block: Block::new(gl, "Lamps")?,
            pools: Instances::new(gl, &[Attribute::Floats(4); 3])?,
            map: Target::new(gl, &[&texture], 0)?,
            _texture: texture,
            in_view: Vec::new(),
        })
    }

    /// Finds the lamps whose light is in view, as they shine in this frame.
    pub fn gather(&mut self, lamps: &[Hung], view: &View, show: &Show, mood: &Mood) {
        let seen = lamps.iter().filter(|Hung { lamp, .. }| {
            mood.lamps_are_lit() && view.sees(lamp.position, lamp.reach)
        });
        self.in_view.clear();
        self.in_view.extend(seen.filter_map(|Hung { lamp, room }| {
            let cue = show.cue(lamp.switch)?;
            let strength =
                if lamp.room.is_some() { mood.palette.lamps_on } else { mood.lamplight() };
            let colour = lamp.colour * cue.pulse_of(lamp.colour) * strength;
            let shining = Shining {
                position: lamp.position.extend(lamp.reach.recip()),
                aim: (lamp.aim + cue.swing_of(lamp.colour)).normalize_or_zero().extend(lamp.cone),
                colour: colour.extend(f32::from(*room)),
            };
            let size = lamp.reach / (lamp.reach + lamp.position.distance(view.eye));
            let importance = size * size * lamp.colour.max_element();
            Some(Candidate { shining, is_steady: is_steady(lamp), importance })
        }));
        self.in_view.sort_by(|one, other| other.importance.total_cmp(&one.importance));
    }

    pub fn paint_map(&mut self, program: &Program) {
        runtime::zone!("lamp map");
        let pools: Vec<Shining> = self.in_view.iter().map(|lamp| lamp.shining).collect();
        self.pools.refill([pools.as_slice()]);
        self.map.begin_cleared([0.0; 4]);
        self.gl.set_state(State { blend: Blend::Add, ..State::FLAT });
        self.pools.draw(program);
    }

    /// Hands the shaders the lamps that are not baked into the scenery.
    pub fn light_scenery(&self) {
        let moving = self.in_view.iter().filter(|lamp| !lamp.is_steady);
        self.block.set(&chosen(moving.copied(), MOST_LAMPS));
    }

    pub fn light_people(&self) {
        self.block.set(&chosen(self.in_view.iter().copied(), MOST_FOR_PEOPLE));
    }
}

/// The first `most`. One that is about to lose its place has faded out by then.
fn chosen(ranked: impl Iterator<Item = Candidate> + Clone, most: usize) -> LampBlock {
    let runner_up = ranked.clone().nth(most).map_or(0.0, |lamp| lamp.importance);
    let mut block = LampBlock::zeroed();
    for (slot, Candidate { shining, importance, .. }) in
        block.lamps.iter_mut().zip(ranked.take(most))
    {
        let lead = (6.0 * (importance - runner_up) / (importance + 1e-9)).min(1.0);
        *slot = Shining { colour: shining.colour * Vec3::splat(lead).extend(1.0), ..shining };
        block.count[0] += 1;
    }
    block
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lamp_fades_before_it_loses_its_place() {
        let shining = Shining { colour: Vec4::ONE, ..Shining::zeroed() };
        let ranked =
            [9.0, 2.001, 2.0].map(|importance| Candidate { shining, is_steady: true, importance });
        let block = chosen(ranked.into_iter(), 2);
        assert_eq!(block.count[0], 2);
        assert_eq!(block.lamps[0].colour, Vec4::ONE);
        assert!(block.lamps[1].colour.x < 0.01);
    }
}
