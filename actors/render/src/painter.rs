//! The passes of a frame, in order.

use std::sync::Arc;

use content::Content;
use figures::{Figures, Round};
use gl::{Block, Cull, Gl, Occluders, State, Target};
use glam::{FloatExt, Vec3Swizzles};
use model::{Frame, Moment};
use props::Viewer;
use runtime::Pool;

use crate::canvas::Canvas;
use crate::firelight::{Firelight, Hearth};
use crate::frame::{FrameBlock, Setting};
use crate::hud::HudPainter;
use crate::lamps::Lamps;
use crate::lightning::Thunderstorm;
use crate::mood::{Mood, ramp};
use crate::palette::Palettes;
use crate::programs::{Feature, Pass, Programs};
use crate::quality::{Ladder, Quality};
use crate::shadows::{Shadows, Slice};
use crate::show::Show;
use crate::site::{Levels, Look, Site, Soaking, part_plants};
use crate::sky::Sky;
use crate::textures::Textures;
use crate::things::Things;
use crate::view::{View, ViewBlock};
use crate::{RenderError, Tally, downpour};

/// Drier ground than this shows no water.
const DAMP: f32 = 0.02;
/// Metres from its shore within which a pond mirrors its banks, and beyond which only the sky.
const POND_MIRROR: (f32, f32) = (25.0, 45.0);
/// Metres before a building over which the eye gets used to its light.
const THRESHOLD: f32 = 8.0;

pub struct Painter {
    // It deletes its own objects, so it must be dropped while the others keep the context alive.
    hud: HudPainter,
    gl: Gl,
    content: Arc<Content>,
    palettes: Palettes,
    ladder: Ladder,
    programs: Programs,
    view_block: Block<ViewBlock>,
    frame_block: Block<FrameBlock>,
    textures: Textures,
    canvas: Canvas,
    sky: Sky,
    shadows: Shadows,
    firelight: Firelight,
    lamps: Lamps,
    storm: Thunderstorm,
    site: Option<Site>,
    /// Those of the other places that have been seen, with their content.
    parked: Vec<(Arc<Content>, Site)>,
    figures: Figures,
    things: Things,
    /// What the last frame showed. It is read only from a software driver.
    occluders: Occluders,
}

/// What the passes of one frame share.
struct Scene<'a> {
    site: &'a Site,
    look: Look<'a>,
    mood: Mood,
    quality: Quality,
    /// The camera as people need it.
    on_people: figures::View,
    lamps: figures::Lamps,
}

impl Painter {
    pub fn new(gl: &Gl, content: Arc<Content>, pool: Pool) -> Result<Self, RenderError> {
        Ok(Self {
            hud: HudPainter::new(gl)?,
            gl: gl.clone(),
            palettes: Palettes::load(&content)?,
            ladder: Ladder::load(&content)?,
            programs: Programs::new(gl)?,
            view_block: Block::new(gl, "View")?,
            frame_block: Block::new(gl, "Frame")?,
            textures: Textures::new(gl)?,
            canvas: Canvas::new(gl, [1, 1], [1, 1])?,
            sky: Sky::new(gl)?,
            shadows: Shadows::new(gl)?,
            firelight: Firelight::new(gl)?,
            lamps: Lamps::new(gl)?,
            storm: Thunderstorm::default(),
            site: None,
            parked: Vec::new(),
            figures: Figures::new(gl, &content, pool)?,
            things: Things::new(gl, &content)?,
            occluders: Occluders::default(),
            content,
        })
    }

    pub fn picture(&self) -> &Target {
        self.canvas.picture()
    }

    /// Paints at a rung of the [`Ladder`].
    pub fn paint(&mut self, mut frame: Frame, rung: usize) -> Result<Tally, RenderError> {
        runtime::zone!("paint");
        let tally = self.paint_world(&frame, self.ladder.at(rung));
        if tally.is_ok() {
            self.canvas.begin_picture();
            self.hud.paint(&mut frame.hud, frame.size);
        }
        frame.hud.textures.clear();
        tally
    }

    fn paint_world(&mut self, frame: &Frame, quality: Quality) -> Result<Tally, RenderError> {
        let (moment, size) = (&frame.moment, quality.scaled(frame.size));
        if (self.canvas.world.size(), self.picture().size()) != (size, frame.size) {
            self.canvas = Canvas::new(&self.gl, size, frame.size)?;
        }
        let view = View::of_camera(&frame.camera, size);
        self.go_to(&moment.snapshot.content);
        let mut site = self.take_site(moment)?;
        site.paths.follow(&moment.snapshot.world.wear, moment.snapshot.clock.tick);
        site.puddles.follow(&self.gl, &moment.snapshot.world.things.water, &site.space, &view)?;
        site.meadow.follow(&moment.snapshot);
        site.grow_meadow(&view, quality.grass, &self.textures.outlines)?;
        let detail = quality.scenery * view.zoom();
        site.follow(view.eye, moment.seconds, detail);
        let has_changed = site.show_what_stands(&moment.snapshot.world.things, &self.content)?;
        let flash = self.storm.follow(&self.gl, moment)?;
        let mood = Mood::new(&self.palettes, &moment.snapshot.weather).in_flash(flash);
        let mood = mood.in_town(self.content.site.town.is_some());
        let show = Show::new(moment, &mood);
        let look = Look { view, show: &show, detail, levels: Levels::Blended, wind: mood.wind };
        // People's detail goes by their size in the picture, whatever the world's scale.
        let pixel_angle = view.pixel_angle * size[1] as f32 / frame.size[1] as f32 / quality.people;
        let on_people = figures::View { eye: view.eye, view_projection: view.matrix, pixel_angle };
        let lamps = if mood.lamps_are_lit() { figures::Lamps::On } else { figures::Lamps::Off };
        let scene = Scene { site: &site, look, mood, quality, on_people, lamps };
        let people_in_view = self.figures.prepare(moment, &on_people, frame.unseen) as u32;
        let carried: Vec<_> = self.figures.carried().collect();
        let (sees, pixel_angle) = (|at, radius| view.sees(at, radius), view.pixel_angle);
        let viewer = Viewer { eye: view.eye, pixel_angle, sees: &sees };
        self.things.take_in(self.figures.cigarettes());
        let stir = self.things.prepare(frame, &carried, &viewer, &site);
        self.shadows.outdate(stir, has_changed);

        self.gl.take_tally();
        self.set_mood(&scene, moment);
        part_plants(&self.programs, &self.content, moment);
        self.map_light(&scene, moment);
        self.programs.get(Pass::Ground).set("u_sodden", moment.snapshot.world.things.water.sodden);
        let pond_mirrored = self.paint_mirror(&scene, moment.snapshot.world.wetness);
        self.paint_opaque(&scene, pond_mirrored);
        self.finish(&scene);
        self.site = Some(site);
        let gl::Tally { draws, triangles } = self.gl.take_tally();
        Ok(Tally { draws, triangles, people_in_view })
    }

    /// Keeps the meshes of a place that is left, so that coming back is quick.
    fn go_to(&mut self, content: &Arc<Content>) {
        if content.place != self.content.place || content.plan != self.content.plan {
            let left = std::mem::replace(&mut self.content, Arc::clone(content));
            self.parked.extend(self.site.take().map(|site| (left, site)));
            self.parked.retain(|it| it.0.place != content.place || it.0.plan == content.plan);
            let known = self.parked.extract_if(.., |it| it.0.place == content.place).next();
            self.site = known.map(|(_, site)| site).inspect(Site::bind_maps);
            self.shadows.forget();
        }
    }

    /// The site of this moment, built anew if its space is another. A game adds only the tents to
    /// the content, and whether it is being built, so a load that keeps those keeps the meshes.
    fn take_site(&mut self, moment: &Moment) -> Result<Site, RenderError> {
        let model::WorldView { space, things, .. } = &*moment.snapshot.world;
        let fits = |site: &Site| {
            site.space.tents == space.tents && site.space.is_finished() == space.is_finished()
        };
        if let Some(mut site) = self.site.take().filter(fits) {
            site.space = Arc::clone(space);
            return Ok(site);
        }
        self.shadows.forget();
        Ok(Site::new(&self.gl, &self.content, space.clone(), things, &self.textures.outlines)?)
    }

    /// Brings the frame's uniforms up to date, and chooses its shaders.
    fn set_mood(&mut self, Scene { site, look, mood, .. }: &Scene, moment: &Moment) {
        let (view, wetness) = (&look.view, moment.snapshot.world.wetness);
        let underfoot = site.underfoot(view.eye);
        let altitude = view.eye.y - underfoot.y;
        let buildings = self.content.site.buildings.values();
        let outside = buildings.map(|it| it.plot.distance(view.eye.xz())).fold(f32::MAX, f32::min);
        let indoors = ramp(THRESHOLD, 0.0, outside);
        let setting = Setting {
            seconds: moment.seconds,
            wetness,
            altitude,
            indoors,
            map_size: site.map_size,
            cellar_top: site.rooms.cellar_top(view.eye.xz()),
        };
        self.frame_block.set(&FrameBlock::new(mood, &setting));
        self.sky.set_mood(mood);
        self.programs.want(Feature::Lamps, mood.lamps_are_lit());
        self.programs.want(Feature::Wet, wetness > DAMP);
        self.programs.want(Feature::Soaked, site.puddles.in_view > Soaking::Dry);
        self.programs.want(Feature::Overcast, mood.ceiling > 0.0);
    }

    /// Brings the maps of shadows and of lamps up to date.
    fn map_light(&mut self, Scene { site, look, mood, on_people, .. }: &Scene, moment: &Moment) {
        let (view, underfoot) = (&look.view, site.underfoot(look.view.eye));
        let cast = |view: &View, slice: Slice| {
            self.view_block.set(&view.block());
            site.cast_shadows(&self.programs, view, slice);
            if slice.number + 1 == slice.of {
                self.things.cast_shadows(&self.programs, moment, view, slice.texel);
            }
        };
        self.shadows.refresh(underfoot, view, mood.light_direction, self.content.site.size, cast);
        self.canvas.throng.begin(view, mood.light_direction, self.figures.gathering(on_people));
        if mood.throws_shadows() {
            self.figures.map_shadows();
        }
        let lamps = site.lamps.iter().copied().chain(self.things.lamps(site));
        let lamps: Vec<_> = lamps.filter(|_| mood.lamps_are_lit()).collect();
        let hearth = Hearth::find(&lamps, view, look.show, moment.seconds);
        self.programs.want(Feature::Fire, hearth.is_some());
        self.firelight.refresh(hearth, |hearth| {
            site.cast_fire_shadows(&self.programs, hearth);
            self.things.cast_fire_shadows(&self.programs);
            self.figures.map_fire_shadows();
        });
        self.lamps.gather(&lamps, view, look.show, mood);
        if mood.lamps_are_lit() {
            self.lamps.paint_map(self.programs.get(Pass::LampPool));
        }
    }

    /// Paints the scene upside down, if there is water to show it. There is one mirror, level with
    /// a pond that is near or else with the ground underfoot. Returns how far it is the pond's.
    fn paint_mirror(&self, scene: &Scene, wetness: f32) -> f32 {
        let Scene { site, look, mood, quality, .. } = scene;
        let view = &look.view;
        let ponds = self.content.site.ponds.iter();
        let shores = ponds.map(|pond| (pond.at.distance(view.eye.xz()) - pond.radius, pond.level));
        let (shore, level) = shores.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f32::MAX, 0.0));
        let of_pond = ramp(POND_MIRROR.1, POND_MIRROR.0, shore);
        if wetness <= DAMP && of_pond == 0.0 && site.puddles.in_view < Soaking::Puddles {
            return 0.0;
        }
        runtime::zone!("mirror");
        let level = site.underfoot(view.eye).y.lerp(level, of_pond);
        let view = view.mirrored(level, self.canvas.mirror.size());
        let look = Look { view, detail: quality.mirror, levels: Levels::Cut, ..*look };
        self.view_block.set(&view.block());
        self.canvas.mirror.begin_cleared([0.0; 4]);
        if quality.mirror > 0.0 {
            self.lamps.light_people();
            self.figures.draw_reflections(scene.lamps);
            self.lamps.light_scenery();
            site.standing(&look, Cull::Anticlockwise).draw(&self.programs, &Occluders::default());
            self.things.draw_opaque(&self.programs, Cull::Anticlockwise, &Occluders::default());
        }
        site.draw_hills(&self.programs, &look, &Occluders::default());
        self.sky.draw(&self.programs, mood, &view, &Occluders::default());
        if quality.mirror > 0.0 {
            site.draw_glazes(&self.programs, &look);
            self.things.draw_glazes(&self.programs, &look);
        }
        self.storm.draw(self.programs.get(Pass::Bolt));
        of_pond
    }

    /// Paints near to far, so people come first: a crowd hides most of the ground. The first round
    /// leaves out what the last frame hid, and the second adds whatever of that shows after all.
    fn paint_opaque(&mut self, scene: &Scene, pond_mirrored: f32) {
        let Scene { site, look, mood, quality, on_people, lamps } = scene;
        self.view_block.set(&look.view.block());
        for pass in [Pass::Grass, Pass::DistantGrass] {
            self.programs.get(pass).set("u_detail", quality.grass);
        }
        self.canvas.scene.begin_cleared(mood.palette.haze.0.extend(1.0).to_array());
        let mut scenery = site.opaque(look, quality.grass);
        for round in [Round::First, Round::Second] {
            if round == Round::Second && self.gl.is_software() {
                runtime::zone!("occluders");
                self.occluders.read(&self.canvas.scene, look.view.matrix);
            }
            self.lamps.light_people();
            self.figures.draw_bodies(round, &self.occluders, on_people, *lamps);
            self.lamps.light_scenery();
            scenery.draw(&self.programs, &self.occluders);
        }
        self.things.draw_opaque(&self.programs, Cull::Clockwise, &self.occluders);
        site.draw_ponds(&self.programs, pond_mirrored);
        site.draw_hills(&self.programs, look, &self.occluders);
        self.sky.draw(&self.programs, mood, &look.view, &self.occluders);
        self.lamps.light_people();
        self.figures.draw_shadows(&self.occluders, *lamps);
        self.figures.paint_near(&self.canvas.easel(), *lamps);
    }

    /// Smooths and inks the opaque paint, and lays the glazes over it.
    fn finish(&self, Scene { site, look, mood, .. }: &Scene) {
        self.canvas.world.begin();
        self.gl.set_state(State::FLAT);
        self.gl.draw_generated(self.programs.get(Pass::Finish), 1);
        self.things.draw_shadows(&self.programs, mood.throws_shadows());
        self.gl.set_state(State::GLAZE);
        site.draw_ink(&self.programs, look, &self.occluders);
        self.things.draw_ink(&self.programs, &self.occluders);
        self.storm.draw(self.programs.get(Pass::Bolt));
        site.draw_glazes(&self.programs, look);
        self.things.draw_glazes(&self.programs, look);
        downpour::draw(&self.gl, &self.programs, &mood.weather);
        self.things.draw_mark(&self.programs, &self.canvas.world);
    }
}
