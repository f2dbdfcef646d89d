//! What lies beyond the site: woods between the far fields, and lines of hills.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use content::Site;
use fastrand::Rng;
use gl::{Attribute, Gl, GlError};
use glam::{FloatExt, IVec2, Vec2, Vec3, Vec4};
use scenery::{CardVertex, Mesh, OUTSKIRTS, Sprite};
use space::Ground;

use super::batch::{Batch, plain_piece};
use super::patch::{Grain, Play};
use super::terrain;
use crate::noise::Noise;

/// Metres beyond the site's edge. From the ground, the first belt of woods hides the second.
pub const BELTS: [Range<f32>; 2] = [OUTSKIRTS + 8.0..OUTSKIRTS + 28.0, OUTSKIRTS + 28.0..430.0];
/// Metres above the ground from which the second belt may show.
pub const OVER_THE_WOODS: f32 = 9.0;
/// The side of one piece of the woods, in metres.
const PIECE: f32 = 100.0;
/// Metres between the nearest trees. Further out, one card stands for several.
const SPACING: f32 = 9.0;
const GREENS: [Vec3; 3] =
    [Vec3::new(0.25, 0.45, 0.33), Vec3::new(0.3, 0.5, 0.32), Vec3::new(0.43, 0.6, 0.3)];

/// Each line of hills: its distance as a share of the plain's, its height in metres, its number of
/// summits, and how much of its own colour shows through the haze.
const HILLS: [(f32, f32, u32, f32); 3] =
    [(0.62, 24.0, 19, 0.3), (0.8, 44.0, 13, 0.19), (0.99, 72.0, 8, 0.08)];
const HILL_STEPS: u32 = 1500;

/// The woods that lie within this range of metres beyond the site's edge.
pub fn woods(site: &Site, ground: &Ground, belt: Range<f32>) -> Mesh<CardVertex> {
    let (mut mesh, mut random, stands) =
        (Mesh::default(), Rng::with_seed(3), Noise::new([16, 16], 7));
    let beyond = |at: Vec2| at.abs().max_element() - site.size / 2.0;
    let pieces = ((site.size / 2.0 + belt.end) / PIECE).ceil() as i32;
    for piece in (-pieces..pieces).flat_map(|x| (-pieces..pieces).map(move |y| IVec2::new(x, y))) {
        let (first_vertex, first_index) = (mesh.vertices.len(), mesh.indices.len() as u32);
        let scale = 1.0 + beyond((piece.as_vec2() + 0.5) * PIECE).max(0.0) / 260.0;
        for _ in 0..(PIECE / (SPACING * scale)).powi(2) as u32 {
            let at = (piece.as_vec2() + Vec2::new(random.f32(), random.f32())) * PIECE;
            // The site's own forest goes on for a while before the fields open.
            let wooded = stands.layered(at / 2000.0, 2) + (0.5 - beyond(at) / 150.0).max(0.0) > 0.1;
            let on_road = ground.surface(at) == content::site::Surface::Tar;
            if belt.contains(&beyond(at)) && wooded && !on_road {
                let foot = Vec3::new(at.x, terrain::height(site, ground, at), at.y);
                add_tree(&mut mesh, foot, scale, &mut random);
            }
        }
        if mesh.vertices.len() > first_vertex {
            let points = mesh.vertices[first_vertex..].iter().map(|vertex| vertex.position);
            let indices = first_index..mesh.indices.len() as u32;
            mesh.pieces.push(plain_piece(indices, points, 2.0 * SPACING * scale));
        }
    }
    mesh
}

fn add_tree(mesh: &mut Mesh<CardVertex>, foot: Vec3, scale: f32, random: &mut Rng) {
    let radius = 5.5.lerp(8.0, random.f32());
    let half = radius * Vec2::new(scale, scale.sqrt());
    let position = foot + half.y * 0.35.lerp(0.8, random.f32()) * Vec3::Y;
    let colour = GREENS[random.usize(..GREENS.len())];
    let sprite = if random.bool() { Sprite::LeavesRound } else { Sprite::LeavesWide };
    let first = mesh.vertices.len() as u32;
    mesh.indices.extend([0, 1, 3, 0, 3, 2].map(|corner| first + corner));
    mesh.vertices.extend([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|corner| {
        let (offset, on_atlas) = (Vec2::from(corner) * half, sprite.coordinates(corner.into()));
        let corner = [offset.x, offset.y, on_atlas.x, on_atlas.y];
        CardVertex { position, radius, corner, crown: [0.0, 0.2, 0.0, 0.0], colour, accent: colour }
    }));
}

/// Walls round the plain, each nearer one lower, darker and more ragged.
pub fn hills(gl: &Gl) -> Result<Batch, GlError> {
    let (mut vertices, mut indices) = (Vec::<Vec4>::new(), Vec::new());
    for (distance, height, summits, clearness) in HILLS {
        let (summits, crowns) =
            (Noise::new([2 * summits, 1], summits.into()), Noise::new([300, 1], 1));
        let first = vertices.len() as u32;
        for step in 0..HILL_STEPS {
            let share = Vec2::X * step as f32 / HILL_STEPS as f32;
            let trees = crowns.layered(share, 2) + 0.3 * (PI * step as f32 / 3.0).sin().abs();
            let top = height * (1.0 + 0.7 * summits.layered(share, 2)) + 16.0 * clearness * trees;
            let at = Vec2::from_angle(TAU * share.x) * distance * terrain::PLAIN;
            vertices.extend([-1.0, top].map(|y| Vec4::new(at.x, y, at.y, clearness)));
            indices.extend([0, 2, 3, 0, 3, 1].map(|it| first + (2 * step + it) % (2 * HILL_STEPS)));
        }
    }
    let points = vertices.iter().map(|vertex| vertex.truncate());
    let pieces = vec![plain_piece(0..indices.len() as u32, points, 0.0)];
    let play = |vertex: &Vec4| Play { place: vertex.truncate(), ..Play::default() };
    let mesh = Mesh { vertices, indices, pieces };
    Batch::patched(gl, &[Attribute::Floats(4)], mesh, Grain(24, 24), play)
}
