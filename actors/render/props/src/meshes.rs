//! All the triangles of one part, or of many, and how the one is stamped onto the other.

use std::collections::BTreeMap;

use glam::{Mat3, Vec3, Vec4, Vec4Swizzles, vec3};
use scenery::sketch::Grain;
use scenery::{
    CardVertex, GlowVertex, Lamp, Mesh, Piece, RibbonVertex, Scenery, SolidVertex, StrokeVertex,
    Switch,
};

use crate::parts::{Coat, Part};

/// The plain grain has the pieces that the scenery would show from so many metres.
const MIDDLE_DISTANCE: f32 = 40.0;
/// The metres and the share of its distance by which site/stroke.vert brings ink nearer. On a small
/// thing the far side's would show through, so most of it is taken back.
const INK_STEP: (f32, f32) = (0.017, 0.0025);
const CONTOUR: [f32; 4] = [0.16, 0.07, 0.14, 0.0];
/// The widths by which a contour steps back, to keep behind a sheet.
const CONTOUR_STEP: f32 = 3.0;
const EMBER: Vec3 = vec3(1.2, 0.32, 0.08);
/// A crown that has come down sways less than it did.
const CROWN_SWAY: f32 = 0.25;

pub struct Triangles<V> {
    pub vertices: Vec<V>,
    pub indices: Vec<u32>,
}

#[derive(Default)]
pub struct Meshes {
    pub solids: Triangles<SolidVertex>,
    pub strokes: Triangles<StrokeVertex>,
    pub leaves: Triangles<CardVertex>,
    pub flames: Triangles<RibbonVertex>,
    pub smoke: Triangles<RibbonVertex>,
    pub glows: Triangles<GlowVertex>,
    pub lamps: Vec<Lamp>,
    /// Round all that shows of a part.
    pub(crate) ball: (Vec3, f32),
    /// For each vertex of its solids, the mean normal of all that meet there.
    outwards: Vec<Vec3>,
}

impl<V> Default for Triangles<V> {
    fn default() -> Self {
        Self { vertices: Vec::new(), indices: Vec::new() }
    }
}

impl<V: Copy> Triangles<V> {
    pub(crate) fn add<W>(&mut self, other: &Triangles<W>, change: impl FnMut(&W) -> V) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices.iter().map(change));
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    pub(crate) fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }

    /// The pieces that show at a grain. A sphere round each goes into `balls`.
    fn of(mesh: &Mesh<V>, grain: Grain, balls: &mut Vec<(Vec3, f32)>) -> Self {
        let metres = if grain == Grain::Fine { 0.0 } else { MIDDLE_DISTANCE };
        let mut all = Self::default();
        for piece in mesh.pieces.iter().filter(|piece| piece.sight.contains(&metres)) {
            let Piece { indices, centre, radius, .. } = piece;
            let indices = &mesh.indices[indices.start as usize..indices.end as usize];
            let Some((least, most)) = indices.iter().min().zip(indices.iter().max()) else {
                continue;
            };
            let first = all.vertices.len() as u32;
            all.vertices.extend(&mesh.vertices[*least as usize..=*most as usize]);
            all.indices.extend(indices.iter().map(|index| index - least + first));
            balls.push((*centre, *radius));
        }
        all
    }
}

/// A sphere round others.
pub fn round(balls: impl Iterator<Item = (Vec3, f32)> + Clone) -> (Vec3, f32) {
    let largest = balls.clone().max_by(|one, other| one.1.total_cmp(&other.1));
    let centre = largest.unwrap_or_default().0;
    (centre, balls.map(|(at, radius)| at.distance(centre) + radius).fold(0.0, f32::max))
}

impl Meshes {
    pub(crate) fn of(drawn: Scenery, grain: Grain) -> Self {
        let balls = &mut Vec::new();
        Self {
            solids: Triangles::of(&drawn.solids, grain, balls),
            strokes: Triangles::of(&drawn.strokes, grain, balls),
            leaves: Triangles::of(&drawn.leaves, grain, balls),
            flames: Triangles::of(&drawn.flames, grain, balls),
            smoke: Triangles::of(&drawn.smoke, grain, balls),
            glows: Triangles::of(&drawn.glows, grain, balls),
            lamps: drawn.lamps,
            ball: round(balls.iter().copied()),
            outwards: Vec::new(),
        }
    }

    /// The same with a box of their mean colour for its solids.
    pub(crate) fn speck(self) -> Self {
        /// Of the box round them, most of which they do not fill.
        const SHARE: f32 = 0.8;
        const FACES: [[u32; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let Triangles { vertices, indices } = &self.solids;
        let Some(any) = vertices.first() else { return self };
        let weighted = |face: &[u32; 3]| {
            let [a, b, c] = face.map(|index| vertices[index as usize]);
            let area = (b.position - a.position).cross(c.position - a.position).length();
            Vec3::from_slice(&a.colour).extend(1.0) * area
        };
        let sum: Vec4 = indices.as_chunks().0.iter().map(weighted).sum();
        let colour = (sum.xyz() / sum.w.max(f32::EPSILON)).extend(0.0).to_array();
        let points = vertices.iter().map(|vertex| vertex.position);
        let (least, most) =
            (points.clone().fold(Vec3::MAX, Vec3::min), points.fold(Vec3::MIN, Vec3::max));
        let corner = |number: u32| {
            let way = Vec3::from([0, 1, 2].map(|axis| (number >> axis & 1) as f32 - 0.5));
            let position = least.midpoint(most) + SHARE * way * (most - least);
            SolidVertex { position, normal: way.normalize(), colour, sway: 0.0, ..*any }
        };
        let indices = FACES.iter().flat_map(|&[a, b, c, d]| [a, b, c, a, c, d]).collect();
        let solids = Triangles { vertices: (0..8).map(corner).collect(), indices };
        Self { solids, strokes: Triangles::default(), ..self }
    }

    /// Readies a part for [`Self::contour`].
    pub(crate) fn with_contour(self) -> Self {
        let corner = |vertex: &SolidVertex| (vertex.position * 2e3).round().as_ivec3().to_array();
        let mut sums = BTreeMap::<_, Vec3>::new();
        for vertex in &self.solids.vertices {
            *sums.entry(corner(vertex)).or_default() += vertex.normal;
        }
        // The two sides of a sheet cancel, and it gets none.
        let mean = |vertex| (10.0 * sums[&corner(vertex)]).clamp_length_max(1.0);
        Self { outwards: self.solids.vertices.iter().map(mean).collect(), ..self }
    }

    /// Adds a dark shell so many metres round a part, of which only the far side shows.
    pub(crate) fn contour(&mut self, Part { meshes, to_world }: &Part, metres: f32, eye: Vec3) {
        let (first, mut outwards) = (self.solids.indices.len(), meshes.outwards.iter());
        self.solids.add(&meshes.solids, |vertex| {
            let outward = outwards.next().copied().unwrap_or_default();
            let point = to_world.transform_point3(vertex.position);
            let away = (point - eye).normalize_or_zero();
            let aside = to_world.transform_vector3(outward).reject_from_normalized(away);
            let position = point + (aside.clamp_length_max(1.0) + CONTOUR_STEP * away) * metres;
            SolidVertex { position, normal: Vec3::NEG_Y, colour: CONTOUR, ..*vertex }
        });
        self.solids.indices[first..].reverse();
    }

    pub(crate) fn clear(&mut self) {
        self.solids.clear();
        self.strokes.clear();
        self.leaves.clear();
        self.flames.clear();
        self.smoke.clear();
        self.glows.clear();
        self.lamps.clear();
    }

    /// Adds what a map of the sun's shadows needs of a part. Solids that move have other shadows.
    pub(crate) fn cast(&mut self, part: &Part, is_settled: bool) {
        if is_settled {
            self.paint(part, Coat::default());
        }
        self.grow(part);
    }

    /// Adds all that shows of a part. `pen` multiplies the weight of its ink.
    pub(crate) fn stamp(&mut self, part: &Part, coat: Coat, eye: Vec3, pen: f32) {
        let (Part { meshes, to_world }, stretch) = (part, part.stretch());
        self.paint(part, coat);
        self.grow(part);
        self.strokes.add(&meshes.strokes, |vertex| {
            let position = to_world.transform_point3(vertex.position);
            let (away, range) = (position - eye).normalize_and_length();
            StrokeVertex {
                position: position + away * (INK_STEP.0 + INK_STEP.1 * range),
                tangent: to_world.transform_vector3(vertex.tangent),
                pen: vertex.pen * vec3(1.0, pen, stretch.min(1.0)),
            }
        });
        let upright = |vertex: &RibbonVertex| {
            let [side, along, width, seed] = vertex.strip;
            RibbonVertex {
                position: to_world.transform_point3(vertex.position),
                axis: vertex.axis * stretch,
                strip: [side, along, width * stretch, seed],
                ..*vertex
            }
        };
        self.flames.add(&meshes.flames, upright);
        self.smoke.add(&meshes.smoke, upright);
        self.glows.add(&meshes.glows, |vertex| GlowVertex {
            position: to_world.transform_point3(vertex.position),
            ..*vertex
        });
    }

    pub(crate) fn light(&mut self, Part { meshes, to_world }: &Part) {
        self.lamps.extend(meshes.lamps.iter().map(|lamp| Lamp {
            position: to_world.transform_point3(lamp.position),
            aim: to_world.transform_vector3(lamp.aim).normalize_or_zero(),
            switch: Switch::Flame,
            ..*lamp
        }));
    }

    fn paint(&mut self, Part { meshes, to_world }: &Part, coat: Coat) {
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = to_world.matrix3.into();
        // Unlike the inverse transpose, it is finite for a part that is squashed flat.
        let to_normal = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        self.solids.add(&meshes.solids, |vertex| SolidVertex {
            position: to_world.transform_point3(vertex.position),
            normal: (to_normal * vertex.normal).normalize_or(Vec3::Y),
            colour: coat.over(vertex),
            ..*vertex
        });
    }

    fn grow(&mut self, part: &Part) {
        let (Part { meshes, to_world }, stretch) = (part, part.stretch());
        self.leaves.add(&meshes.leaves, |vertex| {
            let [x, y, u, v] = vertex.corner;
            let outward = to_world.transform_vector3(Vec3::from_slice(&vertex.crown));
            CardVertex {
                position: to_world.transform_point3(vertex.position),
                radius: vertex.radius * stretch,
                corner: [x * stretch, y * stretch, u, v],
                crown: outward.extend(CROWN_SWAY * vertex.crown[3]).to_array(),
                ..*vertex
            }
        });
    }
}

impl Coat {
    fn over(self, vertex: &SolidVertex) -> [f32; 4] {
        let [red, green, blue, glow] = vertex.colour;
        let colour = vec3(red, green, blue) * (1.0 - self.stain.w) + self.stain.xyz();
        if self.embers <= 0.0 {
            return colour.extend(glow).to_array();
        }
        let patch = 0.7 + 0.3 * vertex.position.dot(vec3(47.0, 29.0, 61.0)).sin();
        let heat = self.embers * patch * (0.1 + 5.0 * vertex.position.y).clamp(0.0, 1.0);
        // Charcoal stays dark in the light of the flames.
        colour.extend(glow - 0.8 * self.embers).lerp(EMBER.extend(-2.0), heat).to_array()
    }
}
