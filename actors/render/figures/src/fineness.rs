//! How finely somebody is painted: one number that grows smoothly with their size on the screen.
//!
//! Nothing that a level adds appears at a stroke. It grows in over a stretch of that number, so a
//! person who hovers at a threshold looks the same on both sides of it.

use std::ops::Range;

use crate::mix::{Mix, ramp};

/// The stretch over which somebody leaves the pose and the plain colours of a speck behind.
pub const LEAVING_SPECK: Range<f32> = 0.03..0.25;

/// How somebody is painted who is near enough to be posed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Dabs,
    Strokes,
}

/// 0 where a speck turns into dabs, 1 where dabs turn into strokes, and 2 where fingers begin.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Fineness(pub f32);

impl Fineness {
    /// That of a speck.
    pub const NONE: Self = Self(-1.0);
    /// How far somebody must go past a threshold before they change over, and as far to change back.
    const SLACK: f32 = 0.03;

    pub fn detail(self) -> Detail {
        if self.0 < 1.0 { Detail::Dabs } else { Detail::Strokes }
    }

    /// The share of its size that something has which grows in over this stretch.
    pub fn grown(self, stretch: Range<f32>) -> f32 {
        ramp(stretch.start, stretch.end, self.0)
    }

    /// Held back from a threshold that they have only just crossed.
    pub fn after(self, former: Self) -> Self {
        let threshold = self.0.round();
        if (self.0 - threshold).abs() >= Self::SLACK {
            self
        } else if former.0 < threshold {
            Self(self.0.min(threshold - f32::EPSILON))
        } else {
            Self(self.0.max(threshold))
        }
    }
}

/// The heights in pixels at which [`Fineness`] is 0, 1 and 2 in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Ladder([f32; 3]);

impl Ladder {
    /// Each rung's least height in pixels, and the most people who may stand on it or above. The
    /// limits bound a frame's cost on a large screen in a dense crowd.
    const RUNGS: [(f32, usize); 3] = [(56.0, 1200), (140.0, 260), (230.0, 80)];
    /// Whoever is smaller is not posed for their shadow alone.
    pub const LEAST_FOR_SHADOW: f32 = 0.95 * Self::RUNGS[0].0;
    /// With room for those whom the slack keeps on the lowest rung.
    pub const MOST_PEOPLE: usize = Self::RUNGS[0].1 * 9 / 8;

    /// A limit raises its rung to the size of the first person too many. That moves as smoothly as
    /// people do, whoever overtakes whom. `pixels_at` gives the size of the nth nearest, and
    /// `lower` is what the [`Leeway`] makes of the two lower rungs.
    pub fn for_crowd(lower: [f32; 2], pixels_at: impl Fn(usize) -> Option<f32>) -> Self {
        let (mut rungs, mut below) = (Self::RUNGS, 0.0_f32);
        [rungs[0].0, rungs[1].0] = lower;
        Self(rungs.map(|(least, most)| {
            below = pixels_at(most).unwrap_or(0.0).max(least).max(1.15 * below);
            below
        }))
    }

    pub fn fineness(&self, pixels: f32) -> Fineness {
        let rung = usize::from(pixels >= self.0[1]);
        let (low, high) = (self.0[rung], self.0[rung + 1]);
        Fineness(rung as f32 + (pixels / low).ln() / (high / low).ln())
    }
}

/// Lets the two lower rungs down while few people are in view, when there is time to spare.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leeway {
    /// Their heights in pixels, and the clock at which they stood there.
    last: Option<([f32; 2], f64)>,
}

impl Leeway {
    /// For each rung: the height in pixels down to which so many of the nearest stay on it.
    const FAVOURED: [(f32, usize); 2] = [(27.0, 260), (66.0, 36)];
    /// Seconds by which it lags, since a turn of the camera brings in many people at once.
    const LAG: f32 = 0.6;

    /// Whoever is smaller is a speck, however they were painted before.
    pub fn least_pixels(&self) -> f32 {
        0.93 * self.last.map_or(Self::FAVOURED[0].0, |([posed, _], _)| posed)
    }

    /// The least heights of those who are posed, and of those who are painted with strokes.
    pub fn follow(&mut self, pixels_at: impl Fn(usize) -> Option<f32>, seconds: f64) -> [f32; 2] {
        let rungs = [0, 1].map(|rung| {
            let (least, favoured) = Self::FAVOURED[rung];
            let aim = pixels_at(favoured).unwrap_or(0.0).clamp(least, Ladder::RUNGS[rung].0);
            self.last.map_or(aim, |(rungs, then)| {
                aim.mix(rungs[rung], (-((seconds - then).abs() as f32) / Self::LAG).exp())
            })
        });
        self.last = Some((rungs, seconds));
        rungs
    }
}
