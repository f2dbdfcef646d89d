//! All that one frame shows of items and effects, in the world's frame.

use std::ops::Range;
use std::rc::Rc;

use glam::{Affine3A, Vec3};
use scenery::sketch::{Grain, Sketch};
use space::Space;

use crate::Viewer;
use crate::air::{Air, Wisp};
use crate::footing::{Footing, Parting, ShadowVertex};
use crate::mark::Marking;
use crate::meshes::{Meshes, Triangles, round};
use crate::parts::{Coat, Part, Parts};

/// What has a smaller radius in pixels gets thinner ink, down to a share of it.
const FULL_INK: (f32, f32) = (50.0, 0.65);
/// A shadow reaches so many times as far as what throws it is high; as in things/shadow.vert.
const LONGEST_SHADOW: f32 = 2.6;

/// One item or effect, which is lit and found to be hidden as a whole.
#[derive(Clone)]
pub struct Span {
    pub centre: Vec3,
    pub radius: f32,
    /// Of the solids.
    pub vertices: Range<usize>,
    /// The indices of its solids, and of its ink.
    pub solids: Range<u32>,
    pub strokes: Range<u32>,
}

#[derive(Default)]
pub struct Sheets {
    pub meshes: Meshes,
    /// In the order of their vertices, without gaps.
    pub spans: Vec<Span>,
    /// What the sun or the moon throws on the floor.
    pub thrown: Triangles<ShadowVertex>,
    /// The patches under things, in any light.
    pub patches: Triangles<ShadowVertex>,
    pub partings: Vec<Parting>,
    pub wisps: Vec<Wisp>,
    pub marking: Marking,
}

impl Sheets {
    pub(crate) fn clear(&mut self) {
        self.meshes.clear();
        self.spans.clear();
        self.thrown.clear();
        self.patches.clear();
        self.partings.clear();
        self.wisps.clear();
        self.marking = Marking::default();
    }

    /// Adds an item with a contour of so many metres, and returns the indices of its solids.
    pub(crate) fn stamp(&mut self, parts: &Parts, contour: f32, viewer: &Viewer) -> Range<u32> {
        let solids = self.stamp_as_one(parts.placed(), parts.coat, viewer);
        if let Some(span) = self.spans.last_mut().filter(|_| contour > 0.0 && !solids.is_empty()) {
            parts.placed().iter().for_each(|part| self.meshes.contour(part, contour, viewer.eye));
            span.vertices.end = self.meshes.solids.vertices.len();
            span.solids.end = self.meshes.solids.indices.len() as u32;
        }
        solids
    }

    /// Parts the grass round an item, and adds the patch under it.
    pub(crate) fn set_down(&mut self, parts: &Parts, footing: &Footing, viewer: &Viewer) {
        self.partings.extend(footing.parting());
        footing.patch(parts, viewer, &mut self.patches);
    }

    /// Adds the shadow that the sun throws of an item.
    pub(crate) fn throw(&mut self, parts: &Parts, footing: &Footing, viewer: &Viewer) {
        let (centre, radius) = round(parts.placed().iter().map(Part::ball));
        let reach = radius + LONGEST_SHADOW * (centre.y + radius - footing.floor.height).max(0.0);
        if (viewer.sees)(centre, reach) {
            footing.lay(parts, 0.0, &mut self.thrown);
        }
    }

    /// Adds what an effect has put into the air.
    pub(crate) fn take_in(&mut self, air: &mut Air, space: &Space, viewer: &Viewer) {
        for part in air.parts.placed().chunks(1) {
            self.stamp_as_one(part, air.parts.coat, viewer);
        }
        let drawn = std::mem::replace(&mut air.sketch, Sketch::loose(Grain::Fine, 0)).finish();
        let meshes = Rc::new(Meshes::of(drawn, Grain::Fine));
        let part = [Part { meshes, to_world: Affine3A::IDENTITY }];
        if !self.stamp_as_one(&part, Coat::default(), viewer).is_empty() {
            let place = |point| Footing::floor_below(point, None, space).under(point);
            self.thrown.add(&part[0].meshes.solids, |vertex| place(vertex.position));
        }
        self.wisps.extend(air.wisps.drain(..).filter(|it| (viewer.sees)(it.at, 2.0 * it.radius)));
        self.partings.append(&mut air.partings);
    }

    fn stamp_as_one(&mut self, parts: &[Part], coat: Coat, viewer: &Viewer) -> Range<u32> {
        parts.iter().for_each(|part| self.meshes.light(part));
        let (centre, radius) = round(parts.iter().map(Part::ball));
        if radius == 0.0 || !(viewer.sees)(centre, radius) {
            return 0..0;
        }
        let ends = |Meshes { solids, strokes, .. }: &Meshes| {
            (solids.vertices.len(), solids.indices.len() as u32, strokes.indices.len() as u32)
        };
        let pen = (viewer.pixels(centre, radius) / FULL_INK.0).clamp(FULL_INK.1, 1.0);
        let start = ends(&self.meshes);
        parts.iter().for_each(|part| self.meshes.stamp(part, coat, viewer.eye, pen));
        let end = ends(&self.meshes);
        let (vertices, solids, strokes) = (start.0..end.0, start.1..end.1, start.2..end.2);
        self.spans.push(Span { centre, radius, vertices, solids, strokes });
        start.1..end.1
    }
}
