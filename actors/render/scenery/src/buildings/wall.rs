//! One outer wall, in a frame that has its origin at the middle of its foot and +z outwards.

use content::Plot;
use content::site::{Building, Door, Side};
use glam::{Mat3, Vec2, Vec3, vec2, vec3};
use space::structure::{self, WALL_THICKNESS};

use super::{Plan, doors, roof};
use crate::paint::Paint;
use crate::path::{bays, up};
use crate::sketch::Sketch;

/// Metres by which paint runs on below the ground, and over the piece beside it.
const SUNK: f32 = 0.4;
const LAP: f32 = 0.04;

pub struct Wall<'a> {
    pub plan: &'a Plan<'a>,
    pub building: &'a Building,
    pub side: Side,
    pub face: Plot,
    pub width: f32,
}

impl<'a> Wall<'a> {
    pub fn new(plan: &'a Plan, side: Side) -> Self {
        let face = plan.building.face(side);
        Self { plan, building: plan.building, side, face, width: face.size.x }
    }

    pub fn doors(&self) -> impl Iterator<Item = &Door> {
        self.building.doors.iter().filter(|door| door.side == self.side)
    }

    pub fn has_gable(&self) -> bool {
        matches!(self.side, Side::Front | Side::Back) == self.building.gable_in_front
    }

    /// Whether another building stands before this point of the wall.
    pub fn is_hidden(&self, point: Vec2) -> bool {
        let before = self.face.to_world(vec2(point.x, 0.2));
        self.plan.neighbour_at(before).is_some_and(|other| point.y < roof::height(other, before))
    }

    /// Whether something of this width can hang here, clear of doors, corners and neighbours.
    pub fn has_room(&self, foot: Vec2, width: f32) -> bool {
        let clashes = |door: &Door| {
            let low = foot.y < self.building.floor + door.height + 0.3;
            low && (door.at - foot.x).abs() < doors::reach(door) + width / 2.0
        };
        let edges = [-0.5, 0.5].map(|side| foot + Vec2::X * side * width);
        foot.x.abs() + width / 2.0 <= self.width / 2.0
            && !self.doors().any(clashes)
            && !edges.iter().any(|edge| self.is_hidden(*edge))
    }

    /// The places at one height, about `bay` apart, that have room for something of this width.
    pub fn places(&self, bay: f32, height: f32, width: f32) -> Vec<Vec2> {
        let places = bays(self.width, bay).map(|x| vec2(x, height));
        places.filter(|foot| self.has_room(*foot, width)).collect()
    }

    /// Paints the wall between two heights, `proud` metres before it, leaving out its doors.
    pub fn band(&self, sketch: &mut Sketch, [low, high]: [f32; 2], proud: f32, paint: Paint) {
        let top = |door: &Door| self.building.floor + door.height;
        let mut doors: Vec<&Door> = self.doors().filter(|door| top(door) > low).collect();
        doors.sort_by(|one, other| one.at.total_cmp(&other.at));
        let mut field = |left: f32, right: f32, low: f32| {
            if right > left && high > low {
                sketch.panel(
                    vec3(left.midpoint(right), low, proud),
                    right - left,
                    high - low,
                    paint,
                );
            }
        };
        let mut left = -self.width / 2.0 - proud;
        for door in doors {
            field(left, door.at - door.width / 2.0, low);
            left = door.at + door.width / 2.0;
            field(door.at - door.width / 2.0, left, top(door));
        }
        field(left, self.width / 2.0 + proud, low);
    }

    /// The bare wall, from outside.
    pub fn draw(&self, sketch: &mut Sketch) {
        let paint = self.plan.paint;
        for piece in structure::wall(self.building, self.side, 0.0) {
            let (x, low) = (self.face.to_local(piece.plot.at).x, piece.bottom.max(-SUNK));
            let width = piece.plot.size.x + if low > 0.0 { 2.0 * LAP } else { 0.0 };
            sketch.panel(vec3(x, low, 0.0), width, piece.top - low + LAP, paint);
        }
        let corner = vec3(self.width / 2.0, 0.0, 0.0);
        sketch.line(&[corner, corner + up(self.building.eaves)], 1.0);
    }

    /// Draws on the wall's inner face, if there is a way to see it. The frame is the mirror image of
    /// the outer one, so that doors and windows are at the same `x`.
    pub fn behind(&self, sketch: &mut Sketch, draw: impl FnOnce(&mut Sketch)) {
        if self.building.can_be_entered() {
            let mirror = Mat3::from_diagonal(vec3(1.0, 1.0, -1.0));
            sketch.at(Vec3::Z * -WALL_THICKNESS, 0.0, |sketch| {
                sketch.bent(mirror, |sketch| sketch.inside(Some(self.plan.id), draw));
            });
        }
    }
}
