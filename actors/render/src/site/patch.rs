//! Cuts a mesh's pieces into patches: a few triangles each, of which it can be told that they are
//! hidden.

use std::ops::Range;

use gl::Hull;
use glam::Vec3;

/// A patch ends with a shape once it has the first number of triangles, and at the second anyway.
#[derive(Clone, Copy)]
pub struct Grain(pub usize, pub usize);

/// How far from its place a shader may move a vertex.
#[derive(Clone, Copy, Default)]
pub struct Play {
    pub place: Vec3,
    /// To the side, upwards and in depth, as the eye sees it.
    pub pad: Vec3,
    /// Metres in a storm, any way.
    pub sway: f32,
}

pub struct Patch {
    pub indices: Range<u32>,
    hull: Hull,
    sway: f32,
}

impl Patch {
    pub fn whole(piece: &scenery::Piece) -> Self {
        let hull = Hull::of_balls([(piece.centre, piece.radius); 2]);
        Self { indices: piece.indices.clone(), hull, sway: 0.0 }
    }

    fn round(indices: Range<u32>, plays: impl Iterator<Item = Play> + Clone) -> Self {
        let most = |(pad, sway): (Vec3, f32), play: Play| (pad.max(play.pad), sway.max(play.sway));
        let (pad, sway) = plays.clone().fold((Vec3::ZERO, 0.0), most);
        Self { indices, hull: Hull { pad, ..Hull::round(plays.map(|play| play.place)) }, sway }
    }

    pub fn centre(&self) -> Vec3 {
        self.hull.centre
    }

    /// No more than the metres from a point to the nearest of it.
    pub fn distance(&self, point: Vec3) -> f32 {
        let Hull { centre, half, pad } = self.hull;
        ((point - centre).abs() - half).max(Vec3::ZERO).length() - pad.max_element()
    }

    /// `wind` is 1 in a storm. Gusts add half as much again, and cloth stirs in a calm.
    pub fn hull(&self, wind: f32) -> Hull {
        Hull { pad: self.hull.pad + self.sway * (1.5 * wind + 0.12), ..self.hull }
    }
}

/// The patches of a range of `indices`. A shape ends where a triangle has only new vertices.
pub fn cut(
    indices: &[u32],
    range: Range<u32>,
    Grain(least, most): Grain,
    play: impl Fn(u32) -> Play,
) -> Vec<Patch> {
    let of = |range: Range<u32>| &indices[range.start as usize..range.end as usize];
    let (mut starts, mut newest) = (vec![range.start], 0);
    for start in range.clone().step_by(3) {
        let triangle = of(start..start + 3);
        let held = (start - starts[starts.len() - 1]) as usize / 3;
        if held >= most || held >= least && triangle.iter().all(|index| *index > newest) {
            starts.push(start);
        }
        newest = triangle.iter().copied().fold(newest, u32::max);
    }
    starts.push(range.end);
    let ranges = starts.windows(2).map(|ends| ends[0]..ends[1]).filter(|range| !range.is_empty());
    ranges.map(|range| Patch::round(range.clone(), of(range).iter().map(|it| play(*it)))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_end_with_their_shapes_and_hold_all_of_them() {
        let quads = (0..3).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
        let indices: Vec<u32> = quads.collect();
        let play = |index| Play { place: index as f32 * Vec3::X, ..Play::default() };
        let patches = cut(&indices, 0..18, Grain(3, 9), play);
        assert_eq!(
            patches.iter().map(|it| it.indices.clone()).collect::<Vec<_>>(),
            [0..12, 12..18]
        );
        assert_eq!((patches[1].hull.centre.x, patches[1].hull.half.x), (9.5, 1.5));
    }
}
