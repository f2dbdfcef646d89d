//! Cuts cards to their paint, since empty pixels cost as much as painted ones.

use std::f32::consts::TAU;

use glam::{Mat2, Vec2};
use scenery::{CardVertex, Mesh, Sprite};

use super::easel::TILE;

/// The directions that an outline's sides may face. A multiple of four, so a box is among them.
const FACINGS: usize = 24;
/// Room for the blur of the smaller mipmaps, in a tile that runs from -1 to 1.
const MARGIN: f32 = 0.02;

/// For each sprite, the corners of a small quad round its paint, within a tile from -1 to 1.
#[derive(Clone, Default)]
pub struct Outlines(Vec<[Vec2; 4]>);

impl Outlines {
    /// Adds that of the next sprite of [`Sprite::ALL`].
    pub fn add(&mut self, texels: &[[u8; 4]]) {
        let ends = texels.chunks(TILE).enumerate().flat_map(|(y, row)| {
            let is_painted = |texel: &[u8; 4]| texel[3] > 0;
            let ends = [row.iter().position(is_painted), row.iter().rposition(is_painted)];
            ends.into_iter().flatten().map(move |x| Vec2::new(x as f32, y as f32))
        });
        let points: Vec<Vec2> = ends.map(|at| (at + 0.5) * 2.0 / TILE as f32 - 1.0).collect();
        self.0.push(smallest_quad(&points));
    }

    /// The same cards, each as the quad round its paint. A card is a fan of triangles.
    pub fn trim(&self, mesh: &Mesh<CardVertex>) -> Mesh<CardVertex> {
        let mut trimmed = Mesh { pieces: mesh.pieces.clone(), ..Mesh::default() };
        for piece in &mut trimmed.pieces {
            let start = trimmed.indices.len() as u32;
            let indices = &mesh.indices[piece.indices.start as usize..piece.indices.end as usize];
            // Where each card began in the old indices.
            let (mut cards, mut next) = (Vec::new(), piece.indices.start);
            for fan in indices.as_chunks::<3>().0.chunk_by(|one, other| one[0] == other[0]) {
                cards.push(next);
                next += 3 * fan.len() as u32;
                let first = trimmed.vertices.len() as u32;
                trimmed.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
                let middle = fan[fan.len() / 2];
                trimmed.vertices.extend(self.quad(middle.map(|it| mesh.vertices[it as usize])));
            }
            let moved = |index: u32| start + 6 * cards.partition_point(|it| *it < index) as u32;
            for (_, range) in &mut piece.tenures {
                *range = moved(range.start)..moved(range.end);
            }
            piece.indices = start..trimmed.indices.len() as u32;
        }
        trimmed
    }

    /// Of the card that a triangle belongs to.
    fn quad(&self, triangle: [CardVertex; 3]) -> [CardVertex; 4] {
        let [origin, one, other] = triangle.map(|vertex| Vec2::from_slice(&vertex.corner[2..]));
        let tile = ((origin + one + other) / 3.0 * Sprite::TILES_ACROSS as f32).as_uvec2();
        let number = (tile.y * Sprite::TILES_ACROSS + tile.x) as usize;
        let to_shares = Mat2::from_cols(one - origin, other - origin).inverse();
        self.0[number].map(|point| {
            let on_atlas = Sprite::ALL[number].coordinates(point);
            let shares = to_shares * (on_atlas - origin);
            let there = |value: fn(&CardVertex) -> f32| {
                let [origin, one, other] = triangle.each_ref().map(value);
                origin + shares.dot(Vec2::new(one, other) - origin)
            };
            let mut vertex = triangle[0];
            vertex.corner =
                [there(|it| it.corner[0]), there(|it| it.corner[1]), on_atlas.x, on_atlas.y];
            vertex.crown[3] = there(|it| it.crown[3]).max(0.0);
            vertex
        })
    }
}

/// Anticlockwise, and within the tile, or it would show paint of the next.
fn smallest_quad(points: &[Vec2]) -> [Vec2; 4] {
    let sides: [(Vec2, f32); FACINGS] = std::array::from_fn(|number| {
        let facing = Vec2::from_angle(TAU * number as f32 / FACINGS as f32);
        let reach = points.iter().map(|point| point.dot(facing)).fold(0.0, f32::max);
        (facing, (reach + MARGIN).min(facing.abs().element_sum()))
    });
    let corner = |first: usize, second: usize| {
        let [(one, reach), (other, other_reach)] = [sides[first], sides[second]];
        let turn = one.perp_dot(other);
        let corner = (one * other_reach - other * reach).perp() / turn;
        (turn > 0.1 && corner.abs().max_element() < 1.001).then_some(corner)
    };
    let after = |number: usize| number + 1..FACINGS;
    let pairs = (0..FACINGS).flat_map(|a| after(a).map(move |b| (a, b)));
    let triples = pairs.flat_map(|(a, b)| after(b).map(move |c| (a, b, c)));
    let quads = triples.flat_map(|(a, b, c)| {
        after(c)
            .filter_map(move |d| Some([corner(a, b)?, corner(b, c)?, corner(c, d)?, corner(d, a)?]))
    });
    let area = |[a, b, c, d]: &[Vec2; 4]| (*c - *a).perp_dot(*d - *b);
    let tile = [Vec2::ONE, Vec2::ONE.perp(), Vec2::NEG_ONE, Vec2::NEG_ONE.perp()];
    quads.min_by(|one, other| area(one).total_cmp(&area(other))).unwrap_or(tile)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_is_held_by_a_quad_hardly_larger() {
        let diamond = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|corner| 0.8 * corner);
        let quad = smallest_quad(&diamond);
        for side in 0..4 {
            let (from, to) = (quad[side], quad[(side + 1) % 4]);
            assert!(diamond.iter().all(|point| (to - from).perp_dot(*point - from) > 0.0));
            assert!(from.length() < 0.85);
        }
    }
}
