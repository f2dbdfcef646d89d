//! The site in the driver's memory: all that is rebuilt when the space changes.

mod batch;
mod cover;
mod horizon;
mod layout;
mod meadow;
mod soil;
mod terrain;
mod vertices;

use std::sync::Arc;

use content::Content;
use gl::{Attribute, Cull, Gl, GlError, Instances, Mesh, State, Texture};
use glam::{Vec3, Vec3Swizzles, Vec4};
use scenery::{Lamp, Switch};
use space::Space;

use self::batch::Batch;
pub use self::batch::Look;
use self::meadow::Meadow;
use crate::programs::{Pass, Programs};
use crate::shadows::Slice;
use crate::view::View;

const FRONTS_ONLY: State = State { cull: Cull::Clockwise, ..State::OPAQUE };

pub struct Site {
    gl: Gl,
    pub space: Arc<Space>,
    pub lamps: Vec<Lamp>,
    /// The side of the square that the maps cover, in metres.
    pub map_size: f32,
    solids: Batch,
    strokes: Batch,
    leaves: Batch,
    near_woods: Batch,
    far_woods: Batch,
    tufts: Batch,
    meadow: Meadow,
    flames: Batch,
    smoke: Batch,
    beams: Batch,
    glows: Batch,
    ground: Batch,
    hills: Mesh,
    ponds: Instances<Vec4>,
    _maps: [Texture; 4],
}

impl Site {
    pub fn new(gl: &Gl, content: &Content, space: Arc<Space>) -> Result<Self, GlError> {
        runtime::zone!("site");
        let (plan, built) = (&content.site, scenery::build(content, &space));
        let painted = layout::paint(plan, &space);
        let [layout, land] = painted.upload(gl)?;
        let [heights, roofs] = cover::height_maps(gl, &space, painted.size())?;
        let steady = vertices::SteadyLamps::new(plan, &built.lamps);
        let [near_woods, far_woods] = horizon::BELTS
            .map(|belt| vertices::cards(gl, horizon::woods(plan, &space.ground, belt), &steady));
        let mut ponds = Instances::new(gl, &[Attribute::Floats(4)])?;
        let water = plan.ponds.iter().map(|it| Vec4::new(it.at.x, it.level, it.at.y, it.radius));
        ponds.refill([water.collect::<Vec<_>>().as_slice()]);
        Ok(Self {
            gl: gl.clone(),
            map_size: painted.size(),
            solids: vertices::solids(gl, built.solids, &steady)?,
            strokes: vertices::strokes(gl, built.strokes)?,
            leaves: vertices::cards(gl, built.leaves, &steady)?,
            near_woods: near_woods?,
            far_woods: far_woods?,
            tufts: vertices::cards(gl, built.tufts, &steady)?,
            meadow: Meadow::default(),
            flames: Batch::new(gl, &vertices::RIBBON, built.flames)?,
            smoke: Batch::new(gl, &vertices::RIBBON, built.smoke)?,
            beams: Batch::new(gl, &vertices::RIBBON, built.beams)?,
            glows: Batch::new(gl, &vertices::GLOW, built.glows)?,
            ground: Batch::new(gl, &[Attribute::Floats(3); 2], terrain::mesh(plan, &space.ground))?,
            hills: horizon::hills(gl)?,
            ponds,
            lamps: built.lamps,
            space,
            _maps: [layout, land, heights, roofs],
        })
    }

    /// The point on the ground below another.
    pub fn underfoot(&self, point: Vec3) -> Vec3 {
        point.with_y(self.space.ground.height(point.xz()))
    }

    pub fn grow_meadow(&mut self, view: &View, detail: f32) -> Result<(), GlError> {
        self.meadow.grow(&self.gl, &self.space, view, detail)
    }

    pub fn cast_shadows(&self, programs: &Programs, view: &View, slice: Slice) {
        self.gl.set_state(State::OPAQUE);
        self.solids.cast(programs.get(Pass::ShadowSolid), view, slice);
        self.leaves.cast(programs.get(Pass::ShadowFoliage), view, slice);
    }

    /// Draws what stands on the ground. A mirror turns the fronts of solids to the back.
    pub fn draw_standing(&self, programs: &Programs, look: &Look, backs: Cull) {
        runtime::zone!("standing");
        self.gl.set_state(State { cull: backs, ..State::OPAQUE });
        self.solids.draw(programs.get(Pass::Solid), look);
        self.gl.set_state(State::OPAQUE);
        self.leaves.draw(programs.get(Pass::Leaves), look);
    }

    pub fn draw_grass(&self, programs: &Programs, look: &Look) {
        runtime::zone!("grass");
        self.gl.set_state(State::OPAQUE);
        programs.get(Pass::Grass).set("u_detail", look.detail);
        for batch in self.meadow.batches().chain([&self.tufts]) {
            batch.draw(programs.get(Pass::Grass), look);
        }
    }

    /// Draws water and the ground. `mirrored` says how far the mirror holds the pond's picture.
    pub fn draw_land(&self, programs: &Programs, look: &Look, mirrored: f32) {
        runtime::zone!("land");
        self.gl.set_state(State::OPAQUE);
        programs.get(Pass::Pond).set("u_mirrored", mirrored);
        self.ponds.draw(programs.get(Pass::Pond));
        self.gl.set_state(FRONTS_ONLY);
        self.ground.draw(programs.get(Pass::Ground), look);
        self.gl.set_state(State::OPAQUE);
        self.near_woods.draw(programs.get(Pass::Leaves), look);
        let eye = look.view.eye;
        if eye.y - self.underfoot(eye).y > horizon::OVER_THE_WOODS
            || !self.space.ground.contains(eye.xz())
        {
            self.far_woods.draw(programs.get(Pass::Leaves), look);
        }
    }

    pub fn draw_hills(&self, programs: &Programs) {
        self.gl.set_state(State::OPAQUE);
        self.hills.draw(programs.get(Pass::Hills));
    }

    pub fn draw_ink(&self, programs: &Programs, look: &Look) {
        runtime::zone!("ink");
        programs.get(Pass::Stroke).set("u_detail", look.detail);
        self.strokes.draw(programs.get(Pass::Stroke), look);
    }

    /// Draws smoke, flames, beams and glows.
    pub fn draw_glazes(&self, programs: &Programs, look: &Look) {
        runtime::zone!("glazes");
        self.smoke.draw(programs.get(Pass::Smoke), look);
        let beams = look.show.is_on(Switch::AfterDark).then_some((&self.beams, Pass::Beam));
        let cued = [Some((&self.flames, Pass::Flame)), beams, Some((&self.glows, Pass::Glow))];
        for (batch, pass) in cued.into_iter().flatten() {
            for (switch, cue) in look.show.cues() {
                cue.apply(programs.get(pass));
                batch.draw_switched(programs.get(pass), look, |other| other == switch);
            }
        }
    }
}
