//! Draws what `props` has put on its sheets. It goes through the scenery's own passes, so it is lit
//! alike, and all of one kind of triangle takes one call.

mod parting;

use bytemuck::Pod;
use content::Content;
use gl::Attribute::{self, Floats};
use gl::{Cull, Depth, Gl, GlError, Hull, Instances, Mesh, Occluders, State, Target};
use glam::Vec3;
use model::{Frame, ItemId, Moment, Placement};
use props::{Edge, HANDY, Props, Span, Stir, Triangles, Viewer, Wisp};
use scenery::{SolidVertex, Switch};

use self::parting::Partings;
use crate::lamps::Hung;
use crate::programs::{Pass, Programs};
use crate::site::vertices::{self, Card, Solid};
use crate::site::{Look, Site};
use crate::view::View;

/// What has a larger radius, in metres, may be partly indoors.
const IN_ONE_ROOM: f32 = 1.5;
const SHADOW: [Attribute; 2] = [Floats(3); 2];
const EDGE: [Attribute; 3] = [Floats(3), Floats(3), Floats(1)];
const WISP: [Attribute; 3] = [Floats(4); 3];

pub struct Things {
    gl: Gl,
    props: Props,
    partings: Partings,
    solids: Mesh,
    strokes: Mesh,
    leaves: Mesh,
    flames: Mesh,
    smoke: Mesh,
    glows: Mesh,
    thrown: Mesh,
    patches: Mesh,
    /// The solids and the leaves for a map of the sun's shadows.
    casters: [Mesh; 2],
    wisps: Instances<Wisp>,
    edges: Instances<Edge>,
    /// Kept for its memory.
    lit: Vec<Solid>,
}

fn refill<V: Pod>(mesh: &mut Mesh, triangles: &Triangles<V>) {
    mesh.refill(&triangles.vertices, &triangles.indices);
}

fn empty<V: Pod>(gl: &Gl, layout: &[Attribute]) -> Result<Mesh, GlError> {
    Mesh::new::<V>(gl, layout, &[], &[])
}

impl Things {
    pub fn new(gl: &Gl, content: &Content) -> Result<Self, GlError> {
        let solids = || empty::<Solid>(gl, &vertices::SOLID);
        let cards = || empty::<Card>(gl, &vertices::CARD);
        let ribbons = || empty::<scenery::RibbonVertex>(gl, &vertices::RIBBON);
        let shadows = || empty::<props::ShadowVertex>(gl, &SHADOW);
        Ok(Self {
            gl: gl.clone(),
            props: Props::new(content),
            partings: Partings::new(gl)?,
            solids: solids()?,
            strokes: empty::<scenery::StrokeVertex>(gl, &vertices::STROKE)?,
            leaves: cards()?,
            flames: ribbons()?,
            smoke: ribbons()?,
            glows: empty::<scenery::GlowVertex>(gl, &vertices::GLOW)?,
            thrown: shadows()?,
            patches: shadows()?,
            casters: [empty::<Vec3>(gl, &[Floats(3)])?, cards()?],
            wisps: Instances::new(gl, &WISP)?,
            edges: Instances::new(gl, &EDGE)?,
            lit: Vec::new(),
        })
    }

    /// Those of the next frame, where the posed figures have them.
    pub fn take_in(&mut self, cigarettes: impl Iterator<Item = model::Cigarette>) {
        self.props.cigarettes.clear();
        self.props.cigarettes.extend(cigarettes);
    }

    /// Uploads all that is in view. `held` is where the posed hands have their items.
    pub fn prepare(
        &mut self,
        frame: &Frame,
        held: &[(ItemId, Placement)],
        viewer: &Viewer,
        site: &Site,
    ) -> Stir {
        let stir = self.props.follow(&frame.moment, held);
        self.props.arrange(&frame.moment, viewer, frame.marked);
        runtime::zone!("upload things");
        let sheets = &self.props.sheets;
        let meshes = &sheets.meshes;
        self.partings.follow(&sheets.partings, viewer.eye, frame.moment.seconds);
        self.lit.clear();
        for span in &sheets.spans {
            light(span, &meshes.solids.vertices[span.vertices.clone()], site, &mut self.lit);
        }
        self.solids.refill(&self.lit, &meshes.solids.indices);
        let leaves = meshes.leaves.vertices.iter().map(|it| site.steady.card(*it, f32::MAX));
        self.leaves.refill(&leaves.collect::<Vec<_>>(), &meshes.leaves.indices);
        refill(&mut self.strokes, &meshes.strokes);
        refill(&mut self.flames, &meshes.flames);
        refill(&mut self.smoke, &meshes.smoke);
        refill(&mut self.glows, &meshes.glows);
        refill(&mut self.thrown, &sheets.thrown);
        refill(&mut self.patches, &sheets.patches);
        self.wisps.refill([sheets.wisps.as_slice()]);
        self.edges.refill([sheets.marking.edges.as_slice()]);
        stir
    }

    pub fn lamps(&self, site: &Site) -> impl Iterator<Item = Hung> {
        let lamps = self.props.sheets.meshes.lamps.iter();
        lamps.map(|lamp| Hung { lamp: *lamp, room: site.rooms.under_roof(lamp.position) })
    }

    /// Draws the large ones into a map of the sun's shadows, whose texels are so many metres wide.
    pub fn cast_shadows(&mut self, programs: &Programs, moment: &Moment, view: &View, texel: f32) {
        let sees = |centre, radius| view.sees(centre, radius);
        let sun = Viewer { eye: view.eye, pixel_angle: 1.0, sees: &sees };
        let casters = self.props.casters(moment, &sun, 4.0 * texel);
        let points: Vec<Vec3> = casters.solids.vertices.iter().map(|it| it.position).collect();
        let cards: Vec<Card> = casters.leaves.vertices.iter().copied().map(Card::unlit).collect();
        let [solids, leaves] = &mut self.casters;
        solids.refill(&points, &casters.solids.indices);
        leaves.refill(&cards, &casters.leaves.indices);
        solids.draw(programs.get(Pass::ShadowSolid));
        leaves.draw(programs.get(Pass::ShadowFoliage));
    }

    pub fn cast_fire_shadows(&self, programs: &Programs) {
        self.solids.draw(programs.get(Pass::FireShadow));
    }

    /// No shadow that is laid on the floor afterwards falls on them.
    pub fn draw_opaque(&self, programs: &Programs, backs: Cull, occluders: &Occluders) {
        runtime::zone!("things");
        self.gl.set_state(State { depth: Depth::WriteShielded, cull: backs, ..State::OPAQUE });
        for (is_handy, lift) in [(true, 1.0), (false, 0.0)] {
            let spans = self.shown(occluders).filter(|span| (span.radius < HANDY) == is_handy);
            programs.get(Pass::Solid).set("u_lift", lift);
            self.solids.draw_ranges(programs.get(Pass::Solid), spans.map(|it| it.solids.clone()));
        }
        self.gl.set_state(State::OPAQUE);
        programs.get(Pass::Leaves).set("u_presence", 1.0);
        self.leaves.draw(programs.get(Pass::Leaves));
    }

    /// Lays their shadows on the floors of the finished picture.
    pub fn draw_shadows(&self, programs: &Programs, is_sunny: bool) {
        self.gl.set_state(State { depth: Depth::TestOnce, cull: Cull::Clockwise, ..State::GLAZE });
        if is_sunny {
            self.thrown.draw(programs.get(Pass::ThingShadow));
        }
        self.patches.draw(programs.get(Pass::ThingShadow));
    }

    pub fn draw_ink(&self, programs: &Programs, occluders: &Occluders) {
        let program = programs.get(Pass::Stroke);
        program.set("u_presence", 1.0);
        self.strokes.draw_ranges(program, self.shown(occluders).map(|it| it.strokes.clone()));
    }

    pub fn draw_glazes(&self, programs: &Programs, Look { show, .. }: &Look) {
        self.smoke.draw(programs.get(Pass::Smoke));
        for (mesh, pass) in [(&self.flames, Pass::Flame), (&self.glows, Pass::Glow)] {
            if let Some(cue) = show.cue(Switch::Flame) {
                cue.apply(programs.get(pass));
            }
            mesh.draw(programs.get(pass));
        }
        self.wisps.draw(programs.get(Pass::Wisp));
    }

    /// Glazes what is marked, and draws a line round it: bright on a dark one, and thinner where
    /// something stands before it.
    pub fn draw_mark(&self, programs: &Programs, world: &Target) {
        if self.edges.count() == 0 {
            return;
        }
        let (fill, line) = (programs.get(Pass::MarkFill), programs.get(Pass::MarkLine));
        world.unshield();
        self.gl.set_state(State { depth: Depth::TestOnce, ..State::GLAZE });
        for hidden in [0.0, 1.0] {
            fill.set("u_hidden", hidden);
            self.solids.draw_ranges(fill, self.props.sheets.marking.solids.iter().cloned());
        }
        self.gl.set_state(State { depth: Depth::TestUnshielded, ..State::GLAZE });
        for (dark, hidden) in [(1.0, 1.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.0)] {
            line.set("u_dark", dark);
            line.set("u_hidden", hidden);
            self.edges.draw(line);
        }
        // The HUD sets all of the state but the stencil.
        self.gl.set_state(State::FLAT);
    }

    fn shown(&self, occluders: &Occluders) -> impl Iterator<Item = &Span> {
        let hull = |span: &Span| Hull::of_balls([(span.centre, span.radius); 2]);
        self.props.sheets.spans.iter().filter(move |span| !occluders.hide(&hull(span)))
    }
}

/// Gives the vertices of a span their room and the light of the steady lamps.
fn light(span: &Span, vertices: &[SolidVertex], site: &Site, lit: &mut Vec<Solid>) {
    let lamps = site.steady.reaching(span.centre, span.radius);
    let whole = (span.radius < IN_ONE_ROOM).then(|| site.rooms.under_roof(span.centre));
    lit.extend(vertices.iter().map(|vertex| {
        lamps.in_room(*vertex, whole.unwrap_or_else(|| site.rooms.under_roof(vertex.position)))
    }));
}
