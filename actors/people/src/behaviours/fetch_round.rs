//! Gets up from the table, orders at the bar, and brings a drink back for somebody else too.

use content::{Label, Pose};
use glam::Vec2;
use model::{Item, Pace, PersonId};
use serde::{Deserialize, Serialize};

use super::TakePart;
use super::have_a_drink::{IN_THE_PUB, be_served};
use crate::behaviour::{Behaviour, Offer, Outcome, Parts, stay_while};
use crate::claims::Claim;
use crate::living::larder;
use crate::situation::Situation;
use crate::steps::{Chore, GoTo, Stay};

/// Enough to leave a meeting for.
const WANT: f32 = 1.9;
/// The seconds for which they have sat before they think of it, and the share of thoughts that do.
const SETTLED: f32 = 20.0;
const THIRST: f32 = 0.02;
/// The seconds in which the drinks are poured, and handed over the counter.
const POURING: (f32, f32) = (4.0, 6.0);
const HANDING: (f32, f32) = (0.6, 0.8);
/// Metres within which somebody is at the same table, and behind them at which they are served.
const AT_THE_TABLE: f32 = 5.0;
const BEHIND: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct FetchRound {
    bar: Vec2,
    go: GoTo,
    order: Stay,
    handing: Stay,
    /// To whoever else sits dry.
    give: Option<Chore>,
}

/// The walk to somebody who sits without a drink, and the handing over.
fn serving(now: &Situation) -> Option<Chore> {
    let is_dry = |who: PersonId| {
        now.items().held_by(who).next().is_none() && now.snapshot.story.tale.calls.wants(who)
    };
    let who =
        now.nearest_person(AT_THE_TABLE, |who, it| it.stance.pose == Pose::Sit && is_dry(who))?;
    let body = now.body_of(who)?;
    let behind = body.at() - BEHIND * model::direction(body.yaw);
    Some(Chore::task("give").on(who).standing_at(behind).into())
}

impl Behaviour for FetchRound {
    const NAME: &'static str = "fetch_round";
    const ABOUT: &'static str = "Goes to the bar for their own drink and somebody else's";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const PAUSE: f32 = 240.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let bar = now.content().site.town.as_ref()?.bar?;
        let since = now.current.main.filter(|_| now.current.is(TakePart::NAME))?.since;
        let is_free = now.body.stance.pose == Pose::Sit
            && now.tick().seconds_since(since) > SETTLED
            && !now.is_speaking(now.who)
            && now.items().held_by(now.who).next().is_none();
        let is_near = bar.distance(now.body.at()) < IN_THE_PUB;
        (is_free && is_near && now.roll(Self::NAME) < THIRST).then_some(())?;
        let (go, order, handing) = Default::default();
        Offer::new(WANT, "dry_table", Self { bar, go, order, handing, give: serving(now) })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.handing.has_begun() {
            self.go.step(now, 0.4, Pace::Walk, |_| Some(self.bar))?;
            let keeper = now.nearest_person(2.5, |_, body| body.role.is_a_guest());
            let facing = keeper.and_then(|who| now.body_of(who)).map(|it| it.at());
            self.order.step(now, Pose::Chat, facing, POURING)?;
            (0..=u8::from(self.give.is_some())).for_each(|_| be_served(now));
        }
        self.handing.step(now, Pose::Stand, None, HANDING)?;
        let Some(give) = &mut self.give else { return Ok(()) };
        stay_while(give.step(now) == Err(crate::behaviour::Pending::NotYet))
    }

    /// One goes at a time.
    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::Part(Label(Self::NAME), 0)].into_iter()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        larder::is_fare(item, now)
    }
}
