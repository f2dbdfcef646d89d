//! Sorts what is drawn into pieces, by where it stands and by when it shows.

use std::collections::BTreeMap;
use std::ops::Range;

use content::site::Spell;
use glam::{IVec3, Vec2, Vec3};
use space::Space;

use crate::{Mesh, Piece, Switch, Tenure};

/// The distances, in metres, at which one level of detail gives way to the next.
const CLOSEST: f32 = 14.0;
const CLOSE: f32 = 28.0;
const FAR: f32 = 92.0;

/// From where something shows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    Always,
    /// From close by and from the middle distance.
    Near,
    Close,
    /// Small things of which there are many.
    Closest,
    Middle,
    /// From the middle distance and from far away.
    Coarse,
    Far,
}

impl Detail {
    fn sight(self, slack: f32) -> Range<f32> {
        let (close, far) = (CLOSE + slack, FAR + slack);
        match self {
            Self::Always => 0.0..f32::INFINITY,
            Self::Near => 0.0..far,
            Self::Close => 0.0..close,
            Self::Closest => 0.0..CLOSEST + slack,
            Self::Middle => close..far,
            Self::Coarse => close..f32::INFINITY,
            Self::Far => far..f32::INFINITY,
        }
    }

    /// Whether it is a stand-in for something finer.
    pub fn is_rough(self) -> bool {
        matches!(self, Self::Middle | Self::Coarse | Self::Far)
    }
}

/// Things that are culled together, and change their level of detail together.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    anchor: [i32; 3],
    slack: i32,
    core: i32,
}

impl Group {
    /// Its levels of detail change `slack` metres later than usual.
    pub fn new(anchor: Vec3, slack: f32) -> Self {
        Self { anchor: anchor.round().as_ivec3().to_array(), slack: slack as i32, core: 0 }
    }

    /// What lies within `radius` metres inside a building, and shows from `sight` metres beyond.
    pub fn indoors(anchor: Vec3, radius: f32, sight: f32) -> Self {
        Self { core: radius.ceil() as i32, ..Self::new(anchor, 0.0).seen_from(radius + sight) }
    }

    /// Its fine detail ends at so many metres from its anchor.
    pub fn seen_from(self, metres: f32) -> Self {
        Self { slack: (metres - CLOSE) as i32, ..self }
    }

    /// All that stands in the same square of `side` metres.
    pub fn of_cell(at: Vec2, side: f32, space: &Space) -> Self {
        let centre = ((at / side).floor() + 0.5) * side;
        Self::new(Vec3::new(centre.x, space.ground.land(centre), centre.y), side / 2.0)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer {
    pub group: Group,
    pub detail: Detail,
    pub switch: Switch,
    pub shadowless: bool,
    /// It makes no piece of its own.
    pub spell: Spell,
}

/// A vertex that knows a ball which it stays within, however the shader moves it.
pub trait Bounded {
    fn ball(&self) -> (Vec3, f32);
}

/// A mesh in the making.
pub struct Pile<V> {
    layers: BTreeMap<Layer, Heap<V>>,
    /// Whose the triangles are that come now.
    pub tenure: Option<Tenure>,
}

/// Vertices, indices, and which of those can come or go.
type Heap<V> = (Vec<V>, Vec<u32>, Vec<(Tenure, Range<u32>)>);

impl<V> Default for Pile<V> {
    fn default() -> Self {
        Self { layers: BTreeMap::new(), tenure: None }
    }
}

impl<V: Bounded> Pile<V> {
    pub fn add(
        &mut self,
        mut layer: Layer,
        vertices: impl IntoIterator<Item = V>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
    ) {
        let spell = Some(std::mem::take(&mut layer.spell)).filter(|it| !it.is_always());
        let tenure = self.tenure.or(spell.map(Tenure::Spell));
        let (piled, indices, tenures) = self.layers.entry(layer).or_default();
        let (first, start) = (piled.len() as u32, indices.len() as u32);
        piled.extend(vertices);
        indices.extend(triangles.into_iter().flatten().map(|index| first + index));
        let end = indices.len() as u32;
        match tenures.last_mut() {
            Some((last, range)) if Some(*last) == tenure && range.end == start => range.end = end,
            _ => tenures.extend(tenure.map(|tenure| (tenure, start..end))),
        }
    }

    pub fn into_mesh(self) -> Mesh<V> {
        let mut mesh = Mesh::default();
        for (layer, (vertices, indices, tenures)) in self.layers {
            let Layer { group, detail, switch, shadowless, .. } = layer;
            let (first, start) = (mesh.vertices.len() as u32, mesh.indices.len() as u32);
            let (centre, radius) = sphere(&vertices);
            mesh.vertices.extend(vertices);
            mesh.indices.extend(indices.into_iter().map(|index| first + index));
            mesh.pieces.push(Piece {
                indices: start..mesh.indices.len() as u32,
                centre,
                radius,
                anchor: IVec3::from(group.anchor).as_vec3(),
                sight: detail.sight(group.slack as f32),
                core: group.core as f32,
                casts_shadow: !detail.is_rough() && !shadowless,
                switch,
                tenures: (tenures.into_iter())
                    .map(|(tenure, range)| (tenure, start + range.start..start + range.end))
                    .collect(),
            });
        }
        mesh
    }
}

fn sphere(vertices: &[impl Bounded]) -> (Vec3, f32) {
    let balls = vertices.iter().map(Bounded::ball);
    let (least, greatest) = balls.clone().fold((Vec3::MAX, Vec3::MIN), |bounds, (at, radius)| {
        (bounds.0.min(at - radius), bounds.1.max(at + radius))
    });
    let centre = least.midpoint(greatest);
    (centre, balls.map(|(at, radius)| at.distance(centre) + radius).fold(0.0, f32::max))
}

/// The triangles of a grid, anticlockwise when its columns run right and its rows up.
pub fn lattice(columns: usize, rows: usize) -> impl Iterator<Item = [u32; 3]> + Clone {
    let (columns, rows) = (columns as u32, rows as u32);
    let corners = (1..rows).flat_map(move |row| (1..columns).map(move |it| row * columns + it));
    corners.flat_map(move |top_right| {
        let bottom_left = top_right - columns - 1;
        [[bottom_left, bottom_left + 1, top_right], [bottom_left, top_right, top_right - 1]]
    })
}

/// The triangles of a convex outline.
pub fn fan(corners: usize) -> impl Iterator<Item = [u32; 3]> + Clone {
    (2..corners as u32).map(|corner| [0, corner - 1, corner])
}
