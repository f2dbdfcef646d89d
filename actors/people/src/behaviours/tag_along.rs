//! Walks at the side of somebody whom they help, until there is something to do.

use glam::{Vec2, vec2};
use model::{Item, Tick};
use serde::{Deserialize, Serialize};

use super::{ClimbAfter, CopyLeader, HelpPitch, HoldLadder, LendAHand, WorkAlong};
use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason};
use crate::helping;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::WalkAlong;

/// Metres aside and ahead for the first two helpers, and how much further back each next two go.
const PLACE: Vec2 = vec2(1.15, -0.35);
const ROW: f32 = 1.1;
/// Metres aside from somebody who has a tool or a ladder in their hands.
const WIDE_BERTH: f32 = 2.0;
/// The seconds without anything to do after which they go, and more for the willing.
const PATIENCE: (f32, f32) = (120.0, 240.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct TagAlong {
    along: WalkAlong,
    since: Tick,
}

fn has_more_to_do(now: &Situation) -> bool {
    fn offers<B: Behaviour>(now: &Situation) -> bool {
        now.current.is(B::NAME)
            || (!now.mind.memory.is_paused(content::Label(B::NAME)) && B::offer(now).is_some())
    }
    offers::<LendAHand>(now)
        || offers::<HoldLadder>(now)
        || offers::<ClimbAfter>(now)
        || offers::<HelpPitch>(now)
        || offers::<WorkAlong>(now)
        || offers::<CopyLeader>(now)
}

impl Behaviour for TagAlong {
    const NAME: &'static str = "tag_along";
    const ABOUT: &'static str = "A helper walks at your side, and watches what you are up to";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const REACTIONS: &'static [Reaction] = helping::REACTIONS;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.leader().filter(|_| !has_more_to_do(now))?;
        helping::offer(Self { along: WalkAlong::default(), since: now.tick() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(leader) = now.go_on_helping().filter(|_| !has_more_to_do(now)) else {
            return Ok(());
        };
        if now.tick().seconds_since(self.since) > PATIENCE.0 + PATIENCE.1 * now.traits.willing {
            now.stop_helping();
            now.say("help_not_needed").to(leader);
            return Ok(());
        }
        let before = now.rank_among_helpers(leader);
        let is_bulky = |(_, it): (_, &Item)| now.is("tool", it) || now.is("ladder", it);
        let aside = if now.items().held_by(leader).any(is_bulky) { WIDE_BERTH } else { PLACE.x };
        let mut cast = now.snapshot.people.portraits.iter();
        if cast.any(|(who, it)| it.helps == Some(leader) && who != now.who) {
            let side = if before.is_multiple_of(2) { 1.0 } else { -1.0 };
            self.along.side = self.along.side.map(|_| side);
        } else {
            self.along.keep_to_the_near_side(now, leader);
            if now.is_a_player(leader) && now.aid() == Some(helping::Aid::Company) {
                now.think_again_soon();
            }
        }
        self.along.step(now, leader, vec2(aside, PLACE.y - ROW * (before / 2) as f32))?;
        if matches!(now.aid(), Some(helping::Aid::Work(_))) && now.once_in(90.0, "help_no_tool") {
            now.say("help_no_tool").to(leader);
        }
        Err(Pending::NotYet)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        helping::UNDER_WAY
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("tool", item) || now.is("bag", item)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        helping::excuse(how, now);
    }
}
