//! Picks up what the guests have dropped: supporters on their shifts, and the crew once all have gone.

use content::{Pose, Time};
use glam::Vec2;
use model::{Goal, Litter, Pace, Phase};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres within which they look for some: at hand, and where there is none.
const LOOKING: [f32; 3] = [8.0, 30.0, 120.0];
/// Metres that they would walk for one piece more, and by whim.
const WORTH: (f32, f32) = (1.0, 6.0);
const STOOPING: (f32, f32) = (2.0, 3.0);
/// The liking below which a supporter does not turn up, and the commitment below which one of the crew does not.
const WILLING: (f32, f32) = (0.45, 0.35);
/// The crew's hours for it.
const DAYTIME: std::ops::Range<f32> = 8.0..19.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Glean {
    go: GoTo,
    stoop: Stay,
}

/// Whether they have a shift now.
pub fn is_on_shift(now: &Situation) -> bool {
    let time = Time(now.snapshot.clock.time.0 - now.snapshot.story.festival_week.0);
    now.mind.identity.is_a_supporter(now.tuning)
        && now.tuning.supporters.shifts.iter().any(|it| it.contains(time))
        && now.mind.experience.liking() > WILLING.0
        && now.things().litter.left() > 0
}

fn next(now: &Situation) -> Option<Vec2> {
    let (at, litter) = (now.body.at(), &now.things().litter);
    let cost = |(square, count): &(Vec2, u8)| {
        let whim = now.whim_of_the_moment(square.x.to_bits() ^ square.y.to_bits().rotate_left(9));
        square.distance(at) * (1.0 + whim) + WORTH.1 * whim - WORTH.0 * f32::from(*count)
    };
    let is_free =
        |it: &(Vec2, u8)| now.space().is_open(it.0, 0.0) && !now.amenities.is_in_a_queue(it.0);
    let best = |metres| litter.near(at, metres).take(200).filter(is_free).least_by(cost);
    LOOKING.into_iter().find_map(best).map(|it| it.0)
}

impl Behaviour for Glean {
    const NAME: &'static str = "glean";
    const ABOUT: &'static str =
        "Picks up the guests' litter: supporters on their shifts, the crew afterwards";
    const PARTS: Parts = Parts::WORK;
    const FOR_GUESTS: bool = true;
    const EVERY: u32 = 4;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        if now.is_a_guest() {
            return Offer::new(0.95, "on_shift", Self::default()).filter(|_| is_on_shift(now));
        }
        let is_due = now.snapshot.story.phase == Phase::Over && now.things().litter.left() > 0;
        let is_willing = now.mind.commitment > WILLING.1 && !now.is_a_host(now.body);
        Offer::new(0.9, "needs_doing", Self::default())
            .filter(|_| is_due && is_willing && DAYTIME.contains(&now.hour()))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, Litter::SQUARE / 2.0, Pace::Walk, |now| next(now))?;
        self.stoop.step(now, Pose::Crouch, None, STOOPING)?;
        now.ask(Goal::Glean);
        now.think_again_soon();
        Ok(())
    }
}
