//! Comes over to hold a wobbly ladder that somebody is on.

use content::{LadderVerb, Verb};
use glam::Vec3Swizzles;
use model::{ItemId, Pace, Part, Role, Stand, Tick};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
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

impl Behaviour for HoldLadder {
    const NAME: &'static str = "hold_ladder";
    const ABOUT: &'static str = "Crew who have nothing pressing to do hold a wobbly ladder";
    const COMMITMENT: f32 = 0.6;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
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
        let (go, take_hold) = (GoTo::default(), Handle::new(ladder));
        let behaviour = Self { go, take_hold, last_needed: now.tick() };
        Some(Offer { want: 0.85, reason: Reason::of("wobbly"), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let (things, ladder) = (&now.snapshot.world.things, self.take_hold.item);
        let stand = things.items.get(ladder).and_then(|it| it.stand).ok_or(Pending::Never)?;
        if things.who_has(Part::Climbs, ladder).is_some() {
            self.last_needed = now.tick();
        }
        let is_needed = now.tick().seconds_since(self.last_needed) < LINGERING;
        match things.who_has(Part::Steadies, ladder) {
            Some(who) if who == now.who => {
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
