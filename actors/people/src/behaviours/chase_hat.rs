//! Runs after their hat, and puts it on again.

use content::{Verb, Wearing};
use glam::Vec3Swizzles;
use model::{Goal, Item, ItemId, Pace, Place, Role, Travel};
use serde::{Deserialize, Serialize};
use space::BODY_HEIGHT;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::situation::Situation;
use crate::steps::{Handle, do_here};

/// The seconds for which they keep after it.
const CHASE: f32 = 60.0;
/// After that they must come within so many metres of it, in this share of their minutes.
const CHANCING_ON_IT: (f32, f32) = (12.0, 0.3);
/// Metres from it at which they stop running.
const CAUGHT_UP: f32 = 1.4;
/// The runs after which they think again.
const TRIES: u8 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct ChaseHat {
    picking: Handle,
    tries: u8,
}

fn their_hat<'a>(now: &Situation<'a>) -> Option<(ItemId, &'a Item)> {
    let items = &now.snapshot.world.things.items;
    let kinds =
        now.content().items.iter().filter(|it| it.1.garment.is_some_and(|it| it.is_a_hat()));
    kinds.flat_map(|(kind, _)| items.of_kind(kind)).find(|(_, hat)| hat.owner == Some(now.who))
}

impl Behaviour for ChaseHat {
    const NAME: &'static str = "chase_hat";
    const ABOUT: &'static str = "Runs after their hat, and puts it on again";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.body.role == Role::Crew).then_some(())?;
        let (id, hat) = their_hat(now)?;
        let is_wanted = match hat.place {
            Place::Held(who, _) => who == now.who,
            Place::Loose { placement, moving } => {
                let at = placement.at.xz();
                let is_fresh =
                    hat.cloth.lost.is_some_and(|it| now.tick().seconds_since(it) < CHASE);
                let is_seen = !now.shuns(id)
                    && at.distance(now.body.at()) < CHANCING_ON_IT.0
                    && now.whim(Self::NAME) < CHANCING_ON_IT.1;
                let is_low = placement.at.y < now.space().floor_height(at) + BODY_HEIGHT;
                (is_fresh || is_seen) && (is_low || moving.is_some())
            }
            _ => false,
        };
        let behaviour = Self { picking: Handle::new(id), tries: 0 };
        is_wanted.then_some(Offer { want: 1.6, reason: Reason::of("bareheaded"), behaviour })
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        item.owner == Some(now.who)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.shun(self.picking.item);
        }
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let facts = now.facts();
        stay_while(facts.things.works.contains_key(&now.who))?;
        match facts.item(self.picking.item).map_err(|_| Pending::Never)?.place {
            Place::Held(who, _) if who == now.who => do_here(now, Verb::Wear(Wearing::On))?,
            Place::Loose { placement, moving } => {
                let is_near = placement.at.xz().distance(now.body.at()) < CAUGHT_UP;
                if moving.is_none() && is_near {
                    self.picking.step(now, |verb| verb == Verb::Take)?;
                    // It has slipped through their fingers.
                    return Err(Pending::Never);
                }
                stay_while(moving.is_none() && now.body.travel == Travel::Going && self.tries > 0)?;
                self.tries = Some(self.tries + 1).filter(|it| *it < TRIES).ok_or(Pending::Never)?;
                now.ask(Goal::Go { to: placement.at.xz(), within: 0.7, pace: Pace::Hurry });
            }
            _ => return Ok(()),
        }
        Err(Pending::NotYet)
    }
}
