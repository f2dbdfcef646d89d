//! The phone line, from pole to pole.

use content::site::{Line, LineKind, Site};
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::ground::Ground;

/// Metres from the middle wire to the outer ones.
const GAP: f32 = 0.55;

#[derive(Clone, Copy)]
pub struct Span {
    pub ends: [Vec3; 2],
    /// Half of the cross arm at each.
    pub arms: [Vec3; 2],
    pub sag: f32,
}

impl Span {
    /// Each is known by its place in this order.
    pub fn all<'a>(site: &'a Site, ground: &'a Ground) -> impl Iterator<Item = (u16, Self)> {
        let lines = site.lines.iter().filter(|it| it.kind == LineKind::Wire);
        let spans = lines.flat_map(move |Line { points, sag, .. }| {
            let aloft = move |it: usize| points[it] + Vec3::Y * ground.height(points[it].xz());
            let arm = move |it: usize| {
                let along = points[(it + 1).min(points.len() - 1)] - points[it.saturating_sub(1)];
                along.cross(Vec3::Y).normalize_or(Vec3::X) * GAP
            };
            let pairs = (1..points.len()).map(|it| [it - 1, it]);
            pairs.map(move |it| Self { ends: it.map(aloft), arms: it.map(arm), sag: *sag })
        });
        (0..).zip(spans)
    }

    /// Of the middle wire, at a share of the way.
    pub fn point(&self, share: f32) -> Vec3 {
        self.ends[0].lerp(self.ends[1], share) - Vec3::Y * 4.0 * self.sag * share * (1.0 - share)
    }

    /// The share of the way at which a ray passes under it.
    pub fn crossing(&self, from: Vec2, way: Vec2) -> Option<f32> {
        let [start, end] = self.ends.map(|it| it.xz() - from);
        let share = way.perp_dot(start) / way.perp_dot(start - end);
        ((0.0..=1.0).contains(&share) && start.lerp(end, share).dot(way) > 0.0).then_some(share)
    }
}
