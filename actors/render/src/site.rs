//! The site in the driver's memory: all that is rebuilt when the space changes.

mod batch;
mod cover;
mod digging;
mod growing;
mod horizon;
mod layout;
mod meadow;
mod patch;
mod paths;
mod puddles;
mod rooms;
mod soil;
mod terrain;
pub mod vertices;

use std::sync::Arc;

use content::Content;
use gl::{Attribute, Cull, Gl, GlError, Instances, Occluders, State, Texture};
use glam::{Vec3, Vec3Swizzles, Vec4};
use model::{Advance, Things};
use scenery::Switch;
use space::{Owner, PlantId, Space};

use self::batch::{Backlog, Batch, Hands};
pub use self::batch::{Levels, Look};
use self::digging::Digging;
use self::meadow::Meadow;
pub use self::meadow::part_plants;
use self::paths::Paths;
use self::puddles::Puddles;
pub use self::puddles::Soaking;
use self::rooms::Rooms;
use crate::firelight::Hearth;
use crate::lamps::Hung;
use crate::mood::ramp;
use crate::programs::{Pass, Programs};
use crate::shadows::Slice;
use crate::textures::Outlines;
use crate::view::View;

const SAMPLERS: [&str; 3] = ["u_land", "u_heights", "u_rooms"];
/// In which one level of detail gives way to the next.
const BLEND_SECONDS: f32 = 0.8;
/// The least time that a frame counts for, so that levels blend in a paused game too.
const SHORTEST_FRAME: f32 = 1.0 / 240.0;
/// Metres from one frame to the next that count as a cut, after which nothing blends.
const CUT: f32 = 8.0;

/// Metres above the ground between which ink comes to be drawn twice as far, since all is far.
const INK_ALOFT: (f32, f32) = (20.0, 60.0);
/// Distant solids lie beyond the near map of the sun's shadows.
const SOLIDS: Hands = Hands {
    near: Pass::Solid,
    distant: Pass::DistantSolid,
    distant_from: 54.0,
    passing: Pass::PassingSolid,
};
/// Distant cards are less than half the size of their sprites, where a pixel is [`USUAL_PIXEL`].
const LEAVES: Hands = Hands {
    near: Pass::Leaves,
    distant: Pass::DistantLeaves,
    distant_from: 16.0,
    passing: Pass::Leaves,
};
const GRASS: Hands = Hands {
    near: Pass::Grass,
    distant: Pass::DistantGrass,
    distant_from: 3.5,
    passing: Pass::Grass,
};
/// In radians.
const USUAL_PIXEL: f32 = 0.0013;

/// What a frame has yet to draw of the opaque scenery, in order.
pub struct Opaque<'a> {
    gl: &'a Gl,
    backlogs: Vec<(Hands, Cull, Backlog<'a>)>,
}

impl Opaque<'_> {
    /// Draws what is not hidden, and keeps the rest.
    pub fn draw(&mut self, programs: &Programs, occluders: &Occluders) {
        runtime::zone!("scenery");
        for (hands, cull, backlog) in &mut self.backlogs {
            self.gl.set_state(State { cull: *cull, ..State::OPAQUE });
            backlog.draw(programs, *hands, occluders);
        }
    }
}

pub struct Site {
    gl: Gl,
    pub space: Arc<Space>,
    /// Those that have been hung by now.
    pub lamps: Vec<Hung>,
    all_lamps: Vec<Hung>,
    pub steady: vertices::SteadyLamps,
    pub rooms: Rooms,
    /// The side of the square that the maps cover, in metres.
    pub map_size: f32,
    solids: Batch,
    strokes: Batch,
    leaves: Batch,
    near_woods: Batch,
    far_woods: Batch,
    tufts: Batch,
    pub meadow: Meadow,
    smoke: Batch,
    beams: Batch,
    glows: Batch,
    ground: Batch,
    hills: Batch,
    ponds: Instances<Vec4>,
    /// Where the eye was in the last frame, and when.
    followed: Option<(Vec3, f64)>,
    /// The plants that its meshes leave out.
    felled: Vec<PlantId>,
    /// How many things it shows as wrecks.
    blown_over: usize,
    /// How far the building is shown.
    advance: Option<Advance>,
    digging: Digging,
    /// The map of the roofs that stand, and whose they are.
    roofs: Option<(Vec<Owner>, Texture)>,
    pub paths: Paths,
    pub puddles: Puddles,
    /// In the order of [`SAMPLERS`].
    maps: [Texture; 3],
}

impl Site {
    pub fn new(
        gl: &Gl,
        content: &Content,
        space: Arc<Space>,
        things: &Things,
        outlines: &Outlines,
    ) -> Result<Self, GlError> {
        runtime::zone!("site");
        let (plan, built) = (&content.site, scenery::build(content, &space));
        let painted = layout::paint(plan, &space);
        let (paths, land) = painted.upload(gl)?;
        let heights = cover::ground_map(gl, &space, painted.size())?;
        let rooms = Rooms::new(plan, &space, painted.size());
        let mut lamps: Vec<Hung> = built.lamps.iter().map(|lamp| rooms.hang(*lamp)).collect();
        // What shines at the festival is there to stay, and so it can be baked.
        for Hung { lamp, .. } in lamps.iter_mut().filter(|_| !things.before_festival) {
            if lamp.spell.lasts() && things.stands(lamp.spell, content) {
                lamp.spell = Default::default();
            }
        }
        let steady = vertices::SteadyLamps::new(&lamps);
        let cards = |mesh| vertices::cards(gl, outlines.trim(&mesh), &steady);
        let [near_woods, far_woods] =
            horizon::BELTS.map(|belt| cards(horizon::woods(plan, &space.ground, belt)));
        let mut ponds = Instances::new(gl, &[Attribute::Floats(4)])?;
        let water = plan.ponds.iter().map(|it| Vec4::new(it.at.x, it.level, it.at.y, it.radius));
        ponds.refill([water.collect::<Vec<_>>().as_slice()]);
        Ok(Self {
            gl: gl.clone(),
            map_size: painted.size(),
            solids: vertices::solids(gl, built.solids, &steady, &rooms)?,
            strokes: vertices::strokes(gl, built.strokes)?,
            leaves: cards(built.leaves)?,
            near_woods: near_woods?,
            far_woods: far_woods?,
            tufts: cards(built.tufts)?,
            meadow: Meadow::default(),
            smoke: Batch::new(gl, &vertices::RIBBON, built.smoke)?,
            beams: Batch::new(gl, &vertices::RIBBON, built.beams)?,
            glows: Batch::new(gl, &vertices::GLOW, built.glows)?,
            ground: vertices::ground(gl, terrain::mesh(plan, &space.ground))?,
            hills: horizon::hills(gl)?,
            ponds,
            followed: None,
            lamps: Vec::new(),
            all_lamps: lamps,
            steady,
            felled: Vec::new(),
            blown_over: 0,
            advance: None,
            digging: if space.is_finished() { Digging::default() } else { Digging::new(plan) },
            roofs: None,
            space,
            paths,
            puddles: Puddles::new(painted.size()),
            maps: [land, heights, rooms.upload(gl)?],
            rooms,
        })
    }

    /// Makes the shaders read its maps again, after those of another site.
    pub fn bind_maps(&self) {
        self.maps.iter().zip(SAMPLERS).for_each(|(map, sampler)| map.bind(sampler));
        self.roofs.iter().for_each(|(_, map)| map.bind("u_roofs"));
        self.paths.bind_maps();
        self.puddles.bind_map();
    }

    /// The point on the ground below another.
    pub fn underfoot(&self, point: Vec3) -> Vec3 {
        point.with_y(self.space.ground.height(point.xz()))
    }

    pub fn grow_meadow(
        &mut self,
        view: &View,
        detail: f32,
        outlines: &Outlines,
    ) -> Result<(), GlError> {
        self.meadow.grow(&self.gl, &self.space, view, detail, outlines)
    }

    /// Blends the levels of detail towards those that an eye calls for.
    pub fn follow(&mut self, eye: Vec3, seconds: f64, detail: f32) {
        let before = self.followed.replace((eye, seconds));
        let passed = before.filter(|(was, _)| was.distance(eye) < CUT).map(|it| seconds - it.1);
        let share = passed.map_or(1.0, |it| (it as f32).max(SHORTEST_FRAME) / BLEND_SECONDS);
        self.solids.blend(eye, detail, share);
        self.leaves.blend(eye, detail, share);
        let aloft = ramp(INK_ALOFT.0, INK_ALOFT.1, eye.y - self.underfoot(eye).y);
        self.strokes.blend(eye, detail * (1.0 + aloft), share);
    }

    pub fn cast_shadows(&self, programs: &Programs, view: &View, slice: Slice) {
        self.gl.set_state(State::OPAQUE);
        self.solids.cast(programs.get(Pass::ShadowSolid), view, slice);
        self.leaves.cast(programs.get(Pass::ShadowFoliage), view, slice);
    }

    pub fn cast_fire_shadows(&self, programs: &Programs, Hearth { centre, reach, .. }: Hearth) {
        self.gl.set_state(State::OPAQUE);
        self.solids.cast_round(programs.get(Pass::FireShadow), centre, reach);
    }

    /// What stands on the ground. A mirror turns the fronts of solids to the back.
    pub fn standing(&self, look: &Look, backs: Cull) -> Opaque<'_> {
        let backlogs = vec![
            (self.card_hands(LEAVES, look), Cull::Nothing, self.leaves.backlog(look)),
            (SOLIDS, backs, self.solids.backlog(look)),
        ];
        Opaque { gl: &self.gl, backlogs }
    }

    /// That with the grass, whose detail is its own, the ground and the woods beyond.
    pub fn opaque(&self, look: &Look, grass: f32) -> Opaque<'_> {
        let mut opaque = self.standing(look, Cull::Clockwise);
        let mut add = |hands, cull, backlog| opaque.backlogs.push((hands, cull, backlog));
        let [blades, leaves] = [GRASS, LEAVES].map(|hands| self.card_hands(hands, look));
        let low = Look { detail: grass, levels: Levels::Cut, ..*look };
        for batch in self.meadow.batches().chain([&self.tufts]) {
            add(blades, Cull::Nothing, batch.backlog(&low));
        }
        add(Pass::Ground.into(), Cull::Clockwise, self.ground.backlog(look));
        add(leaves, Cull::Nothing, self.near_woods.backlog(look));
        let eye = look.view.eye;
        if eye.y - self.underfoot(eye).y > horizon::OVER_THE_WOODS
            || !self.space.ground.contains(eye.xz())
        {
            add(leaves, Cull::Nothing, self.far_woods.backlog(look));
        }
        opaque
    }

    /// A graphics card filters all cards alike.
    fn card_hands(&self, hands: Hands, look: &Look) -> Hands {
        let distant_from = hands.distant_from * USUAL_PIXEL / look.view.pixel_angle;
        if self.gl.is_software() { Hands { distant_from, ..hands } } else { hands.near.into() }
    }

    /// `mirrored` says how far the mirror holds the pond's picture.
    pub fn draw_ponds(&self, programs: &Programs, mirrored: f32) {
        self.gl.set_state(State::OPAQUE);
        programs.get(Pass::Pond).set("u_mirrored", mirrored);
        self.ponds.draw(programs.get(Pass::Pond));
    }

    pub fn draw_hills(&self, programs: &Programs, look: &Look, occluders: &Occluders) {
        self.gl.set_state(State::OPAQUE);
        self.hills.backlog(look).draw(programs, Pass::Hills.into(), occluders);
    }

    pub fn draw_ink(&self, programs: &Programs, look: &Look, occluders: &Occluders) {
        runtime::zone!("ink");
        self.strokes.backlog(look).draw(programs, Pass::Stroke.into(), occluders);
    }

    /// Draws smoke, beams and glows.
    pub fn draw_glazes(&self, programs: &Programs, look: &Look) {
        runtime::zone!("glazes");
        let (look, nothing) = (&Look { levels: Levels::Cut, ..*look }, &Occluders::default());
        self.smoke.backlog(look).draw(programs, Pass::Smoke.into(), nothing);
        let beams = look.show.is_on(Switch::AfterDark).then_some((&self.beams, Pass::Beam));
        let cued = [beams, Some((&self.glows, Pass::Glow))];
        for (batch, pass) in cued.into_iter().flatten() {
            for (switch, cue) in look.show.cues() {
                cue.apply(programs.get(pass));
                let mut backlog = batch.backlog_of(look, |other| other == switch);
                backlog.draw(programs, pass.into(), nothing);
            }
        }
    }
}
