//! Steps what a person is doing, and takes up what they want more. It names no behaviour.

use content::{Id, Time};
use model::{Activity, Goal, Stance, Visit};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Offer, Outcome, Parts, Pending, Reason};
use crate::behaviours::Any;
use crate::situation::Situation;

/// A behaviour under way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pursuit {
    pub name: Id<Activity>,

    pub want: f32,
    pub reason: Reason,
    pub behaviour: Any,
    /// When it ends, however far it has got.
    #[serde(default)]
    pub until: Option<Time>,
}

impl From<Offer<Any>> for Pursuit {
    fn from(Offer { want, reason, behaviour }: Offer<Any>) -> Self {
        Self { name: behaviour.name(), want, reason, behaviour, until: None }
    }
}

pub fn carry_on(pursuits: &mut Vec<Pursuit>, now: &mut Situation) {
    let mut failed = false;
    pursuits.retain_mut(|pursuit| {
        let outcome = advance(pursuit, now);
        failed |= outcome == Err(Pending::Never);
        outcome == Err(Pending::NotYet)
    });
    // A moment's pause, so that what cannot be done is not tried again on every tick.
    if failed {
        return;
    }
    let Some(mut chosen) = choose(pursuits, now).map(Pursuit::from) else { return };
    let parts = chosen.behaviour.parts();
    for broken_off in pursuits.extract_if(.., |it| it.behaviour.parts().overlap(parts)) {
        let_go(&broken_off, now);
    }
    now.thoughts.begun.push(chosen.name);
    if advance(&mut chosen, now) == Err(Pending::NotYet) {
        pursuits.push(chosen);
    }
}

/// The most wanted of the offers that outbid all that they would break off.
fn choose(pursuits: &[Pursuit], now: &Situation) -> Option<Offer<Any>> {
    let mut best: Option<Offer<Any>> = None;
    Any::offers(now, pursuits.iter().map(|it| &it.behaviour), |offer| {
        let parts = offer.behaviour.parts();
        let rivals = pursuits.iter().filter(|it| it.behaviour.parts().overlap(parts));
        let bids = rivals.map(|rival| rival.want + rival.behaviour.commitment());
        if bids.chain(best.as_ref().map(|best| best.want)).all(|bid| offer.want > bid) {
            best = Some(offer);
        }
    });
    best
}

fn advance(pursuit: &mut Pursuit, now: &mut Situation) -> Outcome {
    let is_over = pursuit.until.is_some_and(|until| now.snapshot.clock.time >= until);
    let outcome = if is_over { Ok(()) } else { pursuit.behaviour.step(now) };
    if outcome != Err(Pending::NotYet) {
        let_go(pursuit, now);
    } else if let Some(wish) = pursuit.behaviour.want_now(now) {
        (pursuit.want, pursuit.reason) = wish;
    }
    outcome
}

/// Nothing outlives its activity.
fn let_go(pursuit: &Pursuit, now: &mut Situation) {
    let parts = pursuit.behaviour.parts();
    if parts.overlap(Parts::LEGS) {
        now.ask(Goal::Do(Visit::Release));
        now.ask(Goal::Halt);
        now.ask(Goal::Stand(Stance::default()));
    }
    if parts.overlap(Parts::OTHER_HAND) {
        now.ask(Goal::EmptyHands);
    }
    if parts.overlap(Parts::MAIN_HAND) && now.body.held.is_some_and(|held| held.is_in_hand()) {
        now.ask(Goal::Hold(None));
    }
}
