//! The mark on what a click would act on: a line round an item, or else a ring.

use std::f32::consts::TAU;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec3Swizzles};
use model::{Mark, Target};
use scenery::SolidVertex;
use scenery::path::{steps, up};

use crate::footing::Footing;
use crate::meshes::Triangles;
use crate::scene::Scene;

/// The radius in metres of the ring round a point, and round somebody's feet.
const POINT_RING: f32 = 0.09;
const FEET_RING: f32 = 0.42;
/// Metres by which a ring stands off a trunk, so that it shows beside whoever stands before it.
const OFF_THE_BARK: f32 = 0.22;
/// A ring is drawn as a hand would: it goes round more than once, and does not meet its start.
const RING_TURNS: f32 = 1.12;
const RING_EDGES: usize = 28;
/// Metres round the aim to which the line round something huge is drawn, and in which stretches.
const CONFINED: f32 = 1.7;
const STRETCH: f32 = 0.15;
/// In metres, which keeps a frame out of the grass.
const FRAME_HEIGHT: f32 = 0.08;

/// The inputs of things/mark.vert, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Edge {
    from: Vec3,
    to: Vec3,
    /// Of the line; one round an item is half hidden, and so twice as wide.
    weight: f32,
}

#[derive(Default)]
pub struct Marking {
    /// The indices of the solids that are marked. No line is drawn over them.
    pub solids: Vec<Range<u32>>,
    pub edges: Vec<Edge>,
}

impl Marking {
    /// Adds the edges that a face which looks at the eye shares with no other such face.
    pub(crate) fn outline(&mut self, mesh: &Triangles<SolidVertex>, span: Range<u32>, eye: Vec3) {
        let point = |index: u32| mesh.vertices[index as usize].position;
        let faces = mesh.indices[span.start as usize..span.end as usize].as_chunks::<3>().0;
        let seen = faces.iter().filter(|face| {
            let [a, b, c] = face.map(point);
            (b - a).cross(c - a).dot(eye - a) > 0.0
        });
        let sides = seen.flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
        let mut sides: Vec<_> = sides.map(|(from, to)| (from.min(to), from.max(to))).collect();
        sides.sort_unstable();
        let single = sides.chunk_by(PartialEq::eq).filter(|same| same.len() == 1);
        let edge = |(from, to)| Edge { from: point(from), to: point(to), weight: 1.0 };
        self.edges.extend(single.map(|same| edge(same[0])));
        self.solids.push(span);
    }

    /// Keeps of the line round something huge only what is near a point, and lets that thin out.
    pub(crate) fn confine(&mut self, point: Vec3) {
        let stretches = |Edge { from, to, .. }: Edge| {
            let count = (from.distance(to) / STRETCH).ceil().max(1.0);
            (0..count as u32).map(move |number| {
                let [from, to] = [number, number + 1].map(|it| from.lerp(to, it as f32 / count));
                Edge { from, to, weight: (CONFINED - from.midpoint(to).distance(point)).min(1.0) }
            })
        };
        let all = std::mem::take(&mut self.edges).into_iter().flat_map(stretches);
        self.edges.extend(all.filter(|edge| edge.weight > 0.2));
    }

    /// On the floor.
    pub(crate) fn frame(&mut self, plot: content::Plot, space: &space::Space) {
        let corner = |x: f32, z: f32| {
            space.on_floor(plot.to_world(plot.half() * glam::vec2(x, z))) + up(FRAME_HEIGHT)
        };
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let corners = corners.map(|(x, z)| corner(x, z));
        self.edges.extend(corners.array_windows().map(|&[from, to]| Edge {
            from,
            to,
            weight: 1.0,
        }));
    }

    pub(crate) fn ring(&mut self, Mark { target, at, .. }: Mark, scene: &Scene) {
        let world = &scene.snapshot.world;
        let round_it = match target {
            Some(Target::Plant(id)) => world.space.stem(id).map(|stem| {
                (Vec3::new(stem.plot.at.x, at.y, stem.plot.at.y), stem.round + OFF_THE_BARK)
            }),
            Some(Target::Person(who)) => {
                world.bodies.get(who).map(|it| (it.during_tick(scene.share).feet, FEET_RING))
            }
            _ => None,
        };
        let (centre, radius) = round_it.unwrap_or((at, POINT_RING));
        let is_on_a_floor = at.y - Footing::floor_below(at, None, &world.space).height < 0.08;
        let facing = match (round_it, is_on_a_floor) {
            (None, false) => (scene.eye - at).normalize_or(Vec3::Y),
            (None, true) => (world.space.ground.normal(at.xz()) + up(0.5)).normalize(),
            (Some(_), _) => Vec3::Y,
        };
        let (right, ahead) = facing.any_orthonormal_pair();
        let point = |share: f32| {
            let (sin, cos) = (TAU * RING_TURNS * share).sin_cos();
            centre + (right * cos + ahead * sin) * (radius + 0.03 * share) + 0.03 * facing
        };
        let shares: Vec<f32> = steps(0.0, 1.0, RING_EDGES + 1).collect();
        self.edges.extend(shares.array_windows().map(|&[from, to]| Edge {
            from: point(from),
            to: point(to),
            weight: 0.35 + 1.5 * from * (1.0 - from),
        }));
    }
}
