//! The scenery's vertices as the shaders read them: with the light of the steady lamps, and the
//! distance at which each fades out.

use bytemuck::{Pod, Zeroable};
use gl::Attribute::{self, Floats};
use gl::{Gl, GlError};
use glam::Vec3;
use scenery::{CardVertex, Lamp, Mesh, Piece, SolidVertex, StrokeVertex};

use super::batch::Batch;
use super::patch::{Grain, Play};
use super::rooms::{OUTDOORS, Rooms};
use super::terrain::GroundVertex;
use crate::lamps::{Hung, is_steady, light_on};

pub const SOLID: [Attribute; 6] =
    [Floats(3), Floats(3), Floats(3), Floats(4), Floats(2), Floats(3)];
pub const CARD: [Attribute; 6] = [Floats(4), Floats(4), Floats(4), Floats(3), Floats(3), Floats(4)];
pub const STROKE: [Attribute; 3] = [Floats(3); 3];
pub const RIBBON: [Attribute; 4] = [Floats(3), Floats(3), Floats(4), Floats(3)];
pub const GLOW: [Attribute; 4] = [Floats(3), Floats(2), Floats(3), Floats(3)];

const SOLID_GRAIN: Grain = Grain(6, 16);
const CARD_GRAIN: Grain = Grain(2, 2);
const GROUND_GRAIN: Grain = Grain(4, 4);
const STROKE_GRAIN: Grain = Grain(8, 24);
/// The share of its radius by which site/foliage.vert brings a card nearer.
const CARD_STEP: f32 = 0.55;

/// Stands in for an endless sight, in metres.
const OUT_OF_SIGHT: f32 = 1e6;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Solid(SolidVertex, Vec3);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Card(CardVertex, Vec3, f32);

impl Card {
    pub fn unlit(vertex: CardVertex) -> Self {
        Self(vertex, Vec3::ZERO, OUT_OF_SIGHT)
    }
}

/// Lamps that can be baked.
#[derive(Default)]
pub struct SteadyLamps(Vec<Hung>);

impl SteadyLamps {
    pub fn new(lamps: &[Hung]) -> Self {
        Self(lamps.iter().filter(|hung| is_steady(&hung.lamp)).copied().collect())
    }

    pub fn reaching(&self, centre: Vec3, radius: f32) -> Self {
        let reaches = |lamp: &Lamp| lamp.position.distance(centre) < lamp.reach + radius;
        Self(self.0.iter().filter(|hung| reaches(&hung.lamp)).copied().collect())
    }

    pub fn in_room(&self, vertex: SolidVertex, room: u8) -> Solid {
        let light = self.light(vertex.position, vertex.normal, |other| other == room);
        Solid(SolidVertex { indoors: f32::from(room != OUTDOORS), ..vertex }, light)
    }

    /// One that is seen from so many metres.
    pub fn card(&self, vertex: CardVertex, sight: f32) -> Card {
        // A card turns to the eye, so only the height of its corner is known here.
        let up = vertex.corner[1] * Vec3::Y;
        let normal =
            (Vec3::from_slice(&vertex.crown) + 0.6 * up / vertex.radius).normalize_or_zero();
        let light = self.light(vertex.position + 0.7 * up, 0.7 * normal, |room| room == OUTDOORS);
        Card(vertex, light, sight)
    }

    /// `is_in` says whether the surface is in a room, by its number.
    fn light(&self, position: Vec3, normal: Vec3, is_in: impl Fn(u8) -> bool) -> Vec3 {
        let near = self.0.iter().filter(|it| it.lamp.position.distance(position) < it.lamp.reach);
        near.filter(|it| is_in(it.room)).map(|it| light_on(&it.lamp, position, normal)).sum()
    }
}

pub fn solids(
    gl: &Gl,
    mesh: Mesh<SolidVertex>,
    lamps: &SteadyLamps,
    rooms: &Rooms,
) -> Result<Batch, GlError> {
    let lit = |vertex: SolidVertex, _: &Piece, lamps: &SteadyLamps| {
        let SolidVertex { position, normal, indoors, .. } = vertex;
        let is_in = |room| match room {
            OUTDOORS => indoors < 0.5,
            room => indoors > 0.5 && rooms.touches(room, position, normal),
        };
        Solid(vertex, lamps.light(position, normal, is_in))
    };
    let play = |Solid(vertex, _): &Solid| Play {
        place: vertex.position,
        pad: Vec3::ZERO,
        sway: vertex.sway,
    };
    Batch::patched(gl, &SOLID, extended(mesh, lamps, lit), SOLID_GRAIN, play)
}

pub fn cards(gl: &Gl, mesh: Mesh<CardVertex>, lamps: &SteadyLamps) -> Result<Batch, GlError> {
    let lit = |vertex: CardVertex, piece: &Piece, lamps: &SteadyLamps| {
        lamps.card(vertex, sight(piece, vertex.position))
    };
    let play = |Card(vertex, ..): &Card| Play {
        place: vertex.position,
        pad: Vec3::new(vertex.corner[0], vertex.corner[1], CARD_STEP * vertex.radius).abs(),
        sway: vertex.crown[3],
    };
    Batch::patched(gl, &CARD, extended(mesh, lamps, lit), CARD_GRAIN, play)
}

pub fn strokes(gl: &Gl, mesh: Mesh<StrokeVertex>) -> Result<Batch, GlError> {
    let play = |vertex: &StrokeVertex| Play {
        place: vertex.position,
        pad: Vec3::splat(vertex.pen.z.abs()),
        sway: 0.0,
    };
    Batch::patched(gl, &STROKE, mesh, STROKE_GRAIN, play)
}

pub fn ground(gl: &Gl, mesh: Mesh<GroundVertex>) -> Result<Batch, GlError> {
    let play = |vertex: &GroundVertex| Play { place: vertex.position, ..Play::default() };
    Batch::patched(gl, &[Floats(3); 2], mesh, GROUND_GRAIN, play)
}

/// The distance within which a point's piece is sure to be drawn.
fn sight(piece: &Piece, point: Vec3) -> f32 {
    let end = piece.sight.end.min(OUT_OF_SIGHT);
    (end - point.distance(piece.anchor)).max(0.5 * end)
}

/// Turns each vertex into a larger one, given its piece and the lamps that reach that.
fn extended<V: Copy, W: Pod>(
    Mesh { vertices, indices, pieces }: Mesh<V>,
    lamps: &SteadyLamps,
    extend: impl Fn(V, &Piece, &SteadyLamps) -> W,
) -> Mesh<W> {
    let (mut larger, mut done) = (vec![W::zeroed(); vertices.len()], vec![false; vertices.len()]);
    for piece in &pieces {
        let lamps = lamps.reaching(piece.centre, piece.radius);
        for index in &indices[piece.indices.start as usize..piece.indices.end as usize] {
            let index = *index as usize;
            if !std::mem::replace(&mut done[index], true) {
                larger[index] = extend(vertices[index], piece, &lamps);
            }
        }
    }
    Mesh { vertices: larger, indices, pieces }
}
