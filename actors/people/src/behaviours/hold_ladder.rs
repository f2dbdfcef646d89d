//! Holds the ladder of somebody whom they help, or comes over to a wobbly one that anybody is on.

use content::{LadderVerb, Verb};
use glam::Vec3Swizzles;
use model::{ItemId, Pace, Part, Role, Stand, Tick};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::{GoTo, Handle, do_here};

/// Metres within which they notice it.
const SIGHT: f32 = 12.0;
/// The seconds for which they go on holding it once nobody is on it.
const LINGERING: f32 = 3.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct HoldLadder {
    go: GoTo,
    take_hold: Handle,
    last_needed: Tick,
}

impl HoldLadder {
    fn new(ladder: ItemId, now: &Situation) -> Self {
        Self { go: GoTo::default(), take_hold: Handle::new(ladder), last_needed: now.tick() }
    }
}

impl Behaviour for HoldLadder {
    const NAME: &'static str = "hold_ladder";
    const ABOUT: &'static str = "Holds your ladder if asked to help, and anybody's that wobbles";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.6;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        if let Some(Aid::Ladder(ladder)) = now.aid() {
            return helping::offer(Self::new(ladder, now));
        }
        let things = &now.snapshot.world.things;
        (now.body.role == Role::Crew && !things.climbs.is_empty()).then_some(())?;
        let are_free = things.items.held_by(now.who).next().is_none();
        (are_free && things.hold_of(now.who).is_none()).then_some(())?;
        let needs_them = |id: &ItemId| {
            let stand = things.items.get(*id).and_then(|item| item.stand);
            let is_wobbly = |it: &Stand| it.steadiness < Stand::WOBBLY[0];
            stand.filter(is_wobbly).is_some_and(|it| it.foot.distance(now.body.feet) < SIGHT)
                && things.who_has(Part::Steadies, *id).is_none()
        };
        let climbed = things.climbs.keys().filter_map(|who| things.climb_of(*who));
        let ladder = climbed.map(|(id, _)| id).find(needs_them)?;
        Some(Offer { want: 0.85, reason: Reason::of("wobbly"), behaviour: Self::new(ladder, now) })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let (things, ladder) = (&now.snapshot.world.things, self.take_hold.item);
        let Some(stand) = things.items.get(ladder).and_then(|it| it.stand) else { return Ok(()) };
        now.go_on_helping();
        if things.who_has(Part::Climbs, ladder).is_some() || now.aid() == Some(Aid::Ladder(ladder))
        {
            self.last_needed = now.tick();
        }
        let is_needed = now.tick().seconds_since(self.last_needed) < LINGERING;
        match things.who_has(Part::Steadies, ladder) {
            Some(who) if who == now.who => {
                if is_needed && now.once_in(60.0, "ladder_held") {
                    now.say("ladder_held");
                }
                stay_while(is_needed)?;
                do_here(now, Verb::Ladder(LadderVerb::Leave))
            }
            None if is_needed => {
                let side = stand.side_of(now.body.at());
                let near = stand.beside(1.6 * side) + 0.3 * stand.outwards;
                let beside = Some(near).filter(|at| now.space().is_open(*at, 0.0));
                let spot = beside.unwrap_or(stand.foot.xz() + stand.outwards);
                self.go.step(now, 0.4, Pace::Hurry, |_| Some(spot))?;
                self.take_hold.step(now, |verb| verb == Verb::Ladder(LadderVerb::Steady))?;
                Err(Pending::Never)
            }
            _ => Ok(()),
        }
    }
}
