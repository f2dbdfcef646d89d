//! Solids whose top slopes down to both sides of a ridge.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use crate::solid::Solid;

/// The ridge runs along the middle of the plot from left to right, and the solid's `top` is the
/// height of its ends. All are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch {
    /// From the ridge to the eaves.
    pub drop: f32,
    /// In the middle of the ridge, and half-way down a slope.
    pub sag: Vec2,
    /// Its underside lies so far below its top, but never below the solid's `bottom`.
    pub thickness: f32,
}

impl Pitch {
    /// The metres below the ridge's ends, at shares from -1 to 1 of the way along and across.
    pub fn fall(&self, shares: Vec2) -> f32 {
        let rise = (1.0 - shares.y.abs()).max(0.0);
        let slack = (1.0 - shares.x * shares.x).max(0.0);
        self.drop * (1.0 - rise) + self.sag.dot(vec2(slack * rise * rise, (PI * rise).sin()))
    }
}

impl Solid {
    /// The height of its top over a point, or else at the nearest point of its outline.
    #[inline]
    pub fn top_at(&self, point: Vec2) -> f32 {
        let fall = |pitch: Pitch| pitch.fall(self.plot.to_local(point) / self.plot.half());
        self.top - self.pitch.map_or(0.0, fall)
    }

    #[inline]
    pub fn bottom_at(&self, point: Vec2) -> f32 {
        self.pitch.map_or(self.bottom, |it| self.bottom.max(self.top_at(point) - it.thickness))
    }

    /// Metres beside, above or below it, whichever is most; negative inside.
    pub fn gap(&self, point: Vec3) -> f32 {
        let at = point.xz();
        self.distance(at).max(point.y - self.top_at(at)).max(self.bottom_at(at) - point.y)
    }

    /// The corners of convex pieces that together make up one with a pitch.
    pub fn pieces(&self) -> impl Iterator<Item = [Vec3; 8]> {
        let sags = self.pitch.is_some_and(|pitch| pitch.sag != Vec2::ZERO);
        let (columns, rows) = if sags { (6_u8, 6_u8) } else { (1, 2) };
        let counts = vec2(columns.into(), rows.into());
        (0..columns * rows).map(move |piece| {
            let first = vec2((piece % columns).into(), (piece / columns).into());
            std::array::from_fn(|corner| {
                let step = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE][corner % 4];
                let at = self.plot.point((first + step) / counts);
                at.extend(if corner < 4 { self.top_at(at) } else { self.bottom_at(at) }).xzy()
            })
        })
    }

    /// Like [`Self::entry`], by feeling the way along the ray.
    pub(crate) fn pitched_entry(&self, from: Vec3, direction: Vec3, margin: f32) -> Option<f32> {
        /// The least metres of a pace, and the most paces.
        const PACES: (f32, u32) = (0.05, 96);
        /// A gap of a metre above the steepest roof is one of at least so many at right angles.
        const CAUTION: f32 = 0.5;
        let start = Some(self.gap(from)).filter(|gap| *gap > 0.0)?;
        let margin = margin.min(0.9 * start);
        let (mut metres, mut gap) = (0.0, start - margin);
        for _ in 0..PACES.1 {
            let pace = (CAUTION * gap).max(PACES.0);
            let next = self.gap(from + direction * (metres + pace)) - margin;
            if next <= 0.0 {
                return Some(metres + pace * gap / (gap - next));
            }
            (next < start + self.plot.size.y).then_some(())?;
            (metres, gap) = (metres + pace, next);
        }
        None
    }
}
