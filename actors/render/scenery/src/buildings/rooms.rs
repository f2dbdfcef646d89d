//! One room, in its building's frame. It paints every face of a wall that looks into it, so what
//! lies behind a shut door costs nothing.

use content::Plot;
use glam::{Vec2, Vec2Swizzles, Vec3, Vec3Swizzles, vec2, vec3};
use space::structure::WALL_THICKNESS;
use space::{Role, Solid};

use super::finishes::Decor;
use super::{Plan, hangings, patterns};
use crate::Material;
use crate::paint::{LIMEWASH, Paint};
use crate::path::{bays, corners, up};
use crate::sketch::Sketch;
use crate::things::small;

/// Metres by which a floor at the height of the land lies above it, so that none shows through.
const SCREED: f32 = 0.025;
/// The height of a picture's middle, and the least of furniture that would hide it.
const EYE_LEVEL: f32 = 1.65;
const TALL: f32 = 0.88;
/// A face narrower than so many metres is the end of a wall, and stays plain.
const NARROW: f32 = 0.25;

pub struct Room<'a> {
    pub plan: &'a Plan<'a>,
    /// The least and the greatest.
    pub corners: [Vec2; 2],
    pub floor: f32,
    pub ceiling: f32,
    pub decor: Decor,
}

impl Room<'_> {
    /// The part of a plot that lies within it, by its corners.
    fn share_of(&self, plot: Plot) -> Option<[Vec2; 2]> {
        let (least, most) = plot.bounds();
        let (least, most) = (least.max(self.corners[0]), most.min(self.corners[1]));
        ((most - least).min_element() > 0.01).then_some([least, most])
    }

    pub fn lay_floor(&self, sketch: &mut Sketch, slab: Plot) {
        let Some(part) = self.share_of(slab) else { return };
        let height = if self.floor.abs() < SCREED { SCREED } else { self.floor };
        sketch.quad(level(part, height), self.decor.floor);
        sketch.close(|sketch| match self.decor.chequer {
            Some(paint) => patterns::chequer(sketch, part, height, paint),
            None if self.decor.floor.material == Material::Plaster => {
                patterns::stains(sketch, part, height, self.decor.floor);
            }
            None => (),
        });
    }

    /// Its joists are shallow, so that they stay out of the camera's way.
    pub fn lay_ceiling(&self, sketch: &mut Sketch, slab: Plot) {
        const JOIST: Vec2 = vec2(0.14, 0.08);
        let Some([least, most]) = self.share_of(slab) else { return };
        let [a, b, c, d] = level([least, most], self.ceiling);
        sketch.quad([d, c, b, a], self.decor.ceiling);
        let Some(wood) = self.decor.joists else { return };
        let (middle, size) = (least.midpoint(most), most - least);
        for x in bays(size.x, 1.8) {
            let foot = vec3(middle.x + x, self.ceiling - JOIST.y, middle.y);
            sketch.close(|sketch| small::beam(sketch, foot, JOIST.extend(size.y), wood.inked(0.5)));
        }
    }

    pub fn line_walls(&self, sketch: &mut Sketch, walls: &[Solid]) {
        let mut hung = 0;
        for wall in walls {
            for face in faces(wall.plot).into_iter().filter_map(|face| self.clip(face)) {
                let heights = [wall.bottom.max(self.floor), wall.top.min(self.ceiling)];
                let origin = vec3(face.at.x, 0.0, face.at.y);
                sketch.at(origin, face.yaw().to_degrees(), |sketch| {
                    self.paint(sketch, face.size.x, heights);
                    if wall.role == Role::Wall {
                        sketch.close(|sketch| self.hang(sketch, face, &mut hung));
                    }
                });
            }
        }
    }

    /// The part of a face that looks into the room.
    fn clip(&self, face: Plot) -> Option<Plot> {
        let inside = self.plan.building.plot.grown(-WALL_THICKNESS).half();
        let (least, most) = (self.corners[0].max(-inside), self.corners[1].min(inside));
        let before = face.to_world(vec2(0.0, 0.03));
        // Along an axis that the face does not run on, both ends are infinite.
        let (one, other) = ((least - before) / face.right(), (most - before) / face.right());
        let from = one.min(other).max_element().max(-face.half().x);
        let to = one.max(other).min_element().min(face.half().x);
        (to - from > 0.01).then(|| face.part(Vec2::X * from.midpoint(to), Vec2::X * (to - from)))
    }

    fn paint(&self, sketch: &mut Sketch, width: f32, [low, high]: [f32; 2]) {
        let Decor { wall, dado, pattern, .. } = self.decor;
        let dado = dado.map(|(paint, height)| (paint, self.floor + height));
        let dado = dado.filter(|(_, top)| *top > low);
        let start = dado.map_or(low, |(_, top)| top);
        if high > start {
            sketch.panel(up(start), width, high - start, wall);
        }
        if let Some((paint, top)) = dado {
            sketch.panel(up(low), width, top - low, paint);
        }
        let moulding = |sketch: &mut Sketch, y: f32, height: f32, paint: Paint| {
            sketch.panel(vec3(0.0, y, 0.01), width, height, paint.inked(0.45));
        };
        if width < NARROW {
            return;
        }
        sketch.close(|sketch| {
            pattern.draw(sketch, width, [start, high]);
            if let Some((paint, top)) = dado {
                moulding(sketch, top - 0.04, 0.07, paint.toned(0.75));
                moulding(sketch, low, 0.13, paint.toned(0.7));
            }
            if self.plan.building.ceiling == Some(high) {
                moulding(sketch, high - 0.2, 0.2, LIMEWASH);
            }
            if low == self.floor {
                let end = Vec3::X * width / 2.0;
                sketch.line(&[end + up(high), end + up(low), up(low) - end], 0.6);
            }
        });
    }

    /// `hung` counts through the room, so that neighbours differ.
    fn hang(&self, sketch: &mut Sketch, face: Plot, hung: &mut usize) {
        let (choice, mut free_from) = (self.decor.hangings, f32::MIN);
        let span = face.size.x - hangings::WIDTH - 0.3;
        for x in bays(span, 0.2).filter(|_| span > 0.0 && !choice.is_empty()) {
            if x >= free_from && self.has_room(face.to_world(vec2(x, 0.0))) {
                let height = self.floor + EYE_LEVEL + sketch.luck.stray(0.04);
                sketch.at(vec3(x, height, 0.0), 0.0, choice[*hung % choice.len()]);
                *hung += 1;
                free_from = x + sketch.luck.between(1.1, 2.6);
            }
        }
    }

    /// Whether no window, shut door or tall piece of furniture is at this point of a wall.
    fn has_room(&self, at: Vec2) -> bool {
        let Plan { building, base, space, .. } = self.plan;
        let (at, room) = (building.plot.to_world(at), hangings::WIDTH / 2.0);
        let eye = base + self.floor + EYE_LEVEL;
        let hides = |solid: &Solid| {
            let tall = solid.top > base + self.floor + TALL && solid.bottom < eye - 0.5;
            matches!(solid.role, Role::Thing | Role::Barrier) && tall && solid.distance(at) < room
        };
        let clashes = |(middle, reach): &(Vec3, f32)| {
            middle.xz().distance(at) < reach + room && (middle.y - eye).abs() < 1.5
        };
        !space.solids.near(at).any(hides) && !self.plan.openings.borrow().iter().any(clashes)
    }
}

fn level([least, most]: [Vec2; 2], height: f32) -> [Vec3; 4] {
    let (middle, half) = (least.midpoint(most), (most - least) / 2.0);
    corners(vec3(middle.x, height, middle.y), half.x, half.y)
}

/// The four sides of a plot, each without depth and facing outwards.
fn faces(plot: Plot) -> [Plot; 4] {
    let Plot { at, size, front } = plot;
    let sides =
        [(front, size), (-front, size), (plot.right(), size.yx()), (-plot.right(), size.yx())];
    sides.map(|(front, size)| Plot { at: at + front * size.y / 2.0, size: size.with_y(0.0), front })
}
