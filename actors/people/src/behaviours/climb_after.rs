//! A helper follows a player up a ladder onto a roof, stays by them there, and follows them down.

use glam::Vec3Swizzles;
use model::{Body, Gait, Goal, ItemId, Pace, Stand, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::ClimbUp;

/// Metres from the player at which they stay on a roof, and from which they go after them.
const BY_THEM: (f32, f32) = (1.2, 2.2);
/// Metres between two helpers.
const APART: f32 = 1.0;
/// Metres from the ladder's foot to which they come down.
const CLEAR_OF_IT: f32 = 1.8;

#[derive(Clone, Serialize, Deserialize)]
pub struct ClimbAfter {
    ladder: ItemId,
    climb: ClimbUp,
}

/// The nearest that leads onto the roof that somebody is on, or the one that they are on.
fn ladder_to(body: &Body, now: &Situation) -> Option<ItemId> {
    let roof = now.space().roof_under(body.feet)?;
    let leads_there =
        |it: &Stand| it.exit.is_some_and(|it| now.space().roof_under(it.landing) == Some(roof));
    let ladders =
        now.items().stood_up().filter_map(|(id, it)| Some((id, it.stand.filter(leads_there)?)));
    ladders.min_by_key(|it| it.1.foot.distance(now.body.feet) as u32).map(|it| it.0)
}

impl Behaviour for ClimbAfter {
    const NAME: &'static str = "climb_after";
    const ABOUT: &'static str = "A helper follows you up a ladder, and down again";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.aid()? == Aid::OnTheRoof).then_some(())?;
        let ladder =
            now.things().climb_of(now.who).map(|it| it.0).or_else(|| ladder_to(now.body, now));
        let ladder = ladder.or_else(|| ladder_to(now.body_of(now.leader()?)?, now))?;
        helping::offer(Self { ladder, climb: ClimbUp::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let leader = now.go_on_helping();
        let (is_up, is_climbing) = (
            now.space().roof_under(now.body.feet).is_some(),
            now.things().climbs.contains_key(&now.who),
        );
        let stand = now.items().get(self.ladder).and_then(|it| it.stand).ok_or(Pending::Never)?;
        let theirs = leader.and_then(|it| now.body_of(it));
        let Some(theirs) = theirs.filter(|it| now.space().roof_under(it.feet).is_some()) else {
            let is_waiting = leader.is_some_and(|it| now.things().climbs.contains_key(&it));
            if (is_up || is_climbing) && !is_waiting && now.body.travel != Travel::Going {
                let to = stand.foot.xz() + CLEAR_OF_IT * stand.outwards;
                now.ask(Goal::Go { to, within: 0.6, pace: Pace::Walk });
            }
            return crate::behaviour::stay_while(is_up || is_climbing);
        };
        if now.once_in(120.0, "ladder_follows") {
            now.say("ladder_follows").to = leader;
        }
        if !is_up || is_climbing {
            self.climb.step(now, self.ladder)?;
            return Err(Pending::NotYet);
        }
        self.climb = ClimbUp::default();
        let (roof, landing) =
            now.space().roof_under(now.body.feet).zip(stand.exit).ok_or(Pending::Never)?;
        let blocks_the_ladder = landing.landing.distance(now.body.feet) < BY_THEM.0 / 2.0;
        let rank = leader.map_or(0, |it| now.rank_among_helpers(it)) as f32;
        if theirs.feet.distance(now.body.feet) > BY_THEM.1 + APART * rank || blocks_the_ladder {
            let aside = roof.plot.right()
                * roof.plot.right().dot(theirs.at() - landing.landing.xz()).signum();
            let to = roof
                .plot
                .grown(-BY_THEM.0)
                .nearest(theirs.at() + (BY_THEM.0 + APART * rank) * aside);
            now.ask(Goal::Cross { to, gait: Gait::Walk });
        }
        Err(Pending::NotYet)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        helping::UNDER_WAY
    }

    fn end(&self, how: crate::behaviour::Ending, now: &mut Situation) {
        helping::excuse(how, now);
    }
}
