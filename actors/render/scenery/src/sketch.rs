//! The sheet that builders draw on. They work in a frame of their own, in which +z is the front.

mod cards;
mod forms;
mod lights;
mod loose;
mod making;
mod pile;
mod surfaces;

use content::site::Building;
use content::{Id, Plot};
use glam::{Affine3A, Mat3, Quat, Vec2, Vec3, vec3};

pub use cards::Foliage;
pub use lights::Ribbon;
pub use loose::Grain;
pub use making::Coats;
pub use pile::{Detail, Group};
pub use surfaces::Grid;

use crate::luck::Luck;
use crate::{
    CardVertex, GlowVertex, Lamp, RibbonVertex, Scenery, SolidVertex, StrokeVertex, Switch, Tenure,
};
use pile::{Layer, Pile};

/// Metres by which the warp moves a point that is 3 m up.
const WARP: f32 = 0.045;

#[derive(Default)]
pub struct Sketch {
    pub luck: Luck,
    frame: Frame,
    solids: Pile<SolidVertex>,
    strokes: Pile<StrokeVertex>,
    leaves: Pile<CardVertex>,
    tufts: Pile<CardVertex>,
    flames: Pile<RibbonVertex>,
    smoke: Pile<RibbonVertex>,
    beams: Pile<RibbonVertex>,
    glows: Pile<GlowVertex>,
    lamps: Vec<Lamp>,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    to_world: Affine3A,
    /// The height of the ground, where the warp is nil.
    base: f32,
    layer: Layer,
    room: Option<Id<Building>>,
    /// Free of the warp.
    straight: bool,
    /// Flat faces are cut small, so that lamps throw round pools on them.
    fine: bool,
    /// Of a thing that is not part of the site.
    grain: Option<Grain>,
}

impl Sketch {
    /// Starts on the next thing, with the luck of its place.
    pub fn begin(&mut self, group: Group, place: Vec2) {
        self.frame = Frame { layer: Layer { group, ..Layer::default() }, ..Frame::default() };
        self.luck = Luck::at(place);
    }

    /// Draws in the frame of a plot of the site, whatever the present frame is.
    pub fn on(&mut self, plot: Plot, base: f32, draw: impl FnOnce(&mut Self)) {
        let origin = vec3(plot.at.x, base, plot.at.y);
        let to_world =
            Affine3A::from_rotation_translation(Quat::from_rotation_y(plot.yaw()), origin);
        self.within(Frame { to_world, base, ..self.frame }, draw);
    }

    /// Moves the frame and turns it by degrees: at 90, its +z points along +x.
    pub fn at(&mut self, origin: Vec3, turn: f32, draw: impl FnOnce(&mut Self)) {
        let turn = Quat::from_rotation_y(turn.to_radians());
        self.changed(Affine3A::from_rotation_translation(turn, origin), draw);
    }

    /// Stretches, shears or mirrors the frame.
    pub fn bent(&mut self, bend: Mat3, draw: impl FnOnce(&mut Self)) {
        self.changed(Affine3A::from_mat3(bend), draw);
    }

    pub fn detail(&mut self, detail: Detail, draw: impl FnOnce(&mut Self)) {
        self.within(Frame { layer: Layer { detail, ..self.frame.layer }, ..self.frame }, draw);
    }

    /// Draws what only shows from close by.
    pub fn close(&mut self, draw: impl FnOnce(&mut Self)) {
        let is_finer = self.frame.layer.detail == Detail::Closest;
        self.detail(if is_finer { Detail::Closest } else { Detail::Close }, draw);
    }

    pub fn switched(&mut self, switch: Switch, draw: impl FnOnce(&mut Self)) {
        self.within(Frame { layer: Layer { switch, ..self.frame.layer }, ..self.frame }, draw);
    }

    /// Draws what hangs from a cord. The cord is ink, so the shadow would lie on the ground alone.
    pub fn shadowless(&mut self, draw: impl FnOnce(&mut Self)) {
        let layer = Layer { shadowless: true, ..self.frame.layer };
        self.within(Frame { layer, ..self.frame }, draw);
    }

    /// Draws inside a building, or with `None` in the open.
    pub fn inside(&mut self, room: Option<Id<Building>>, draw: impl FnOnce(&mut Self)) {
        let straight = self.frame.straight || room.is_some();
        self.within(Frame { room, straight, ..self.frame }, draw);
    }

    /// Draws true to size, as all is indoors: hands and feet rest on the collider, not on the paint.
    pub fn straight(&mut self, draw: impl FnOnce(&mut Self)) {
        self.within(Frame { straight: true, ..self.frame }, draw);
    }

    pub fn finely(&mut self, fine: bool, draw: impl FnOnce(&mut Self)) {
        self.within(Frame { fine, ..self.frame }, draw);
    }

    /// Draws what comes and goes by something other than a spell.
    pub fn held_by(&mut self, tenure: Tenure, draw: impl FnOnce(&mut Self)) {
        let hold = |it: &mut Self, tenure| {
            [it.solids.tenure, it.strokes.tenure, it.leaves.tenure, it.glows.tenure] = [tenure; 4];
        };
        hold(self, Some(tenure));
        draw(self);
        hold(self, None);
    }

    /// Of the present frame, on the site.
    pub fn origin(&self) -> Vec3 {
        self.unwarped(Vec3::ZERO)
    }

    pub fn finish(self) -> Scenery {
        Scenery {
            solids: self.solids.into_mesh(),
            strokes: self.strokes.into_mesh(),
            leaves: self.leaves.into_mesh(),
            tufts: self.tufts.into_mesh(),
            flames: self.flames.into_mesh(),
            smoke: self.smoke.into_mesh(),
            beams: self.beams.into_mesh(),
            glows: self.glows.into_mesh(),
            lamps: self.lamps,
        }
    }

    fn changed(&mut self, change: Affine3A, draw: impl FnOnce(&mut Self)) {
        self.within(Frame { to_world: self.frame.to_world * change, ..self.frame }, draw);
    }

    fn within(&mut self, frame: Frame, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.frame, frame);
        draw(self);
        self.frame = outer;
    }

    fn unwarped(&self, point: Vec3) -> Vec3 {
        self.frame.to_world.transform_point3(point)
    }

    fn turned(&self, vector: Vec3) -> Vec3 {
        self.frame.to_world.transform_vector3(vector)
    }

    /// Bends the world gently, so that no edge is ruler-straight.
    fn warp(&self, world: Vec3) -> Vec3 {
        const WAVES: Mat3 =
            Mat3::from_cols(vec3(0.2, 0.6, 0.36), vec3(0.5, 0.15, 0.45), vec3(0.36, 0.5, 0.18));
        let strength = ((world.y - self.frame.base) / 3.0).clamp(0.0, 1.4);
        if self.frame.straight {
            world
        } else {
            world + (WAVES * world).map(f32::sin) * WARP * strength
        }
    }

    fn place(&self, point: Vec3) -> Vec3 {
        self.warp(self.unwarped(point))
    }

    /// By how much the frame widens what is drawn.
    fn scale(&self) -> f32 {
        self.turned(Vec3::X).length().midpoint(self.turned(Vec3::Z).length())
    }
}
