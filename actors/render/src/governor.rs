//! Chooses the rung of quality that holds the frame rate. It reads no clock: all that it knows is
//! how long each frame took to paint.

use std::time::Duration;

/// The longest that painting may take. Showing the picture fills this up to a 24th of a second.
const BUDGET: Duration = Duration::from_millis(37);
/// About the most that a rung costs over the one below.
const RUNG_COST: f32 = 1.45;
/// A review looks at the median of at least so many frames, which a stall does not move; and at
/// more of them, until they have taken this long or number this many.
const FEWEST_FRAMES: usize = 7;
const REVIEWED_TIME: Duration = Duration::from_millis(500);
const MOST_FRAMES: usize = 30;
/// Reviews in a row that must find room before a rise: at first, and after many that failed.
const PATIENCE: (u32, u32) = (3, 192);
const BACK_OFF: u32 = 4;
/// A rise that failed says nothing about a load below this share of its own.
const LIGHTER: f32 = 0.7;
/// A rise that has lasted so many reviews was right.
const PROBATION: u32 = 20;

/// A step up from a rung, at a share of the budget and after so many reviews.
#[derive(Clone, Copy, Default)]
struct Rise {
    from: usize,
    load: f32,
    patience: u32,
}

#[derive(Default)]
pub struct Governor {
    top: usize,
    rung: usize,
    /// Of the frames since the last review.
    costs: Vec<Duration>,
    roomy_reviews: u32,
    /// The last one, and the reviews that it has yet to last.
    rise: Rise,
    probation: u32,
    /// The last one that did not, with the patience for trying it again.
    failed: Option<Rise>,
}

impl Governor {
    /// It starts at the top rung, and never goes above it.
    pub fn new(top: usize) -> Self {
        Self { top, rung: top, ..Self::default() }
    }

    pub fn rung(&self) -> usize {
        self.rung
    }

    /// `cost` leaves out every wait: for the display, and for a frame to paint.
    pub fn count_frame(&mut self, cost: Duration) {
        self.costs.push(cost);
        let (frames, time) = (self.costs.len(), self.costs.iter().sum::<Duration>());
        if frames >= MOST_FRAMES || (frames >= FEWEST_FRAMES && time >= REVIEWED_TIME) {
            let median = *self.costs.select_nth_unstable(frames / 2).1;
            self.costs.clear();
            match median.div_duration_f32(BUDGET) {
                load if load > 1.0 => self.shed(load),
                load => self.consider_rising(load),
            }
        }
    }

    fn shed(&mut self, load: f32) {
        self.rung = self.rung.saturating_sub(load.log(RUNG_COST).ceil() as usize);
        if self.probation > 0 {
            let patience = (BACK_OFF * self.rise.patience).min(PATIENCE.1);
            self.failed = Some(Rise { patience, ..self.rise });
        }
        (self.roomy_reviews, self.probation) = (0, 0);
    }

    fn consider_rising(&mut self, load: f32) {
        if self.probation == 1 {
            self.failed.take_if(|failed| failed.from < self.rung);
        }
        self.probation = self.probation.saturating_sub(1);
        let has_room = self.rung < self.top && load * RUNG_COST < 1.0;
        self.roomy_reviews = if has_room { self.roomy_reviews + 1 } else { 0 };
        let alike = self.failed.filter(|it| it.from == self.rung && load > LIGHTER * it.load);
        let patience = alike.map_or(PATIENCE.0, |failed| failed.patience);
        if self.roomy_reviews >= patience {
            self.rise = Rise { from: self.rung, load, patience };
            (self.rung, self.roomy_reviews, self.probation) = (self.rung + 1, 0, PROBATION);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const TOP: usize = 6;

    /// The rung of each frame on a machine that takes `millis` for a frame's number and rung.
    fn play(
        governor: &mut Governor,
        frames: usize,
        millis: impl Fn(usize, usize) -> f32,
    ) -> Vec<usize> {
        let paint = |frame| {
            let rung = governor.rung();
            governor.count_frame(Duration::from_secs_f32(millis(frame, rung) / 1000.0));
            rung
        };
        (0..frames).map(paint).collect()
    }

    #[test]
    fn stalls_cost_no_quality() {
        let stalling = |frame, _| if frame % 40 < 3 { 4000.0 } else { 25.0 };
        assert!(play(&mut Governor::new(TOP), 2000, stalling).iter().all(|rung| *rung == TOP));
    }

    #[test]
    fn quality_goes_at_once_and_comes_back_when_there_is_room() {
        let mut governor = Governor::new(TOP);
        assert_eq!(play(&mut governor, 20, |_, _| 200.0).last(), Some(&0));
        let rungs = play(&mut governor, 1000, |_, _| 5.0);
        assert!(rungs.is_sorted() && rungs.last() == Some(&TOP));
    }

    #[test]
    fn a_rung_that_is_far_too_dear_is_tried_ever_more_seldom_until_the_load_falls() {
        let cliff = |_, rung| if rung > 3 { 90.0 } else { 15.0 };
        let mut governor = Governor::new(TOP);
        let rungs = play(&mut governor, 20_000, cliff);
        let tries = rungs[3000..].windows(2).filter(|pair| pair[0] > pair[1]).count();
        assert!(tries <= 3, "{tries} tries");
        assert_eq!(play(&mut governor, 600, |_, _| 5.0).last(), Some(&TOP));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_steady_machine_settles_within_the_budget(
            least in 1.0..33.0f32,
            growth in 1.05..1.35f32,
            top in 0..=8usize,
        ) {
            let cost = |rung: usize| least * growth.powi(rung as i32);
            let jittery = |frame: usize, rung| cost(rung) * (1.0 + 0.03 * (frame as f32).sin());
            let rungs = play(&mut Governor::new(top), 3000, jittery);
            prop_assert!(rungs.iter().all(|rung| *rung <= top));
            prop_assert!(rungs.is_sorted_by(|before, after| before >= after));
            let (last, budget) = (rungs[2999], BUDGET.as_secs_f32() * 1000.0);
            prop_assert!(cost(last) < 1.03 * budget);
            prop_assert!(last == top || cost(last) * RUNG_COST > 0.97 * budget);
        }
    }
}
