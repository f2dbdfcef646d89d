//! Steps what a person is doing, and takes up what they want more. It names no behaviour.

use content::{EventKind, Id, Pose, Time, Verb};
use model::{Activity, Goal, Item, ItemId, Stance, Tick, Visit};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Ending, Nature, Offer, Outcome, Parts, Pending, Reason};
use crate::behaviours::Any;
use crate::claims::Claim;
use crate::situation::{Current, Situation};
use crate::steps::Chore;

/// What is wanted so much cannot wait: what is in the hands is dropped, and it is tried again at once.
const URGENT: f32 = 1.8;
/// The seconds for which the crew leave alone what they have given up.
const DISCOURAGED: f32 = 15.0;
/// The seconds in which a hand gets to what it reaches for.
const REACHING: f32 = 0.6;
/// The seconds for which an activity is safe from whatever can wait.
const JUST_BEGUN: f32 = 12.0;

/// A behaviour under way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pursuit {
    pub name: Id<Activity>,
    pub want: f32,
    pub reason: Reason,
    pub behaviour: Any,
    #[serde(default)]
    pub since: Tick,
    /// When it ends, however far it has got.
    #[serde(default)]
    pub until: Option<Time>,
    /// What comes before its first step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub putting_down: Option<Box<Chore>>,
}

impl From<Offer<Any>> for Pursuit {
    fn from(Offer { want, reason, behaviour }: Offer<Any>) -> Self {
        let name = behaviour.name();
        Self { name, want, reason, behaviour, since: Tick(0), until: None, putting_down: None }
    }
}

impl Pursuit {
    pub fn uses(&self, parts: Parts) -> bool {
        self.behaviour.nature().parts.overlap(parts)
    }

    fn advance(&mut self, others: &[Self], now: &mut Situation) -> Outcome {
        let is_over = self.until.is_some_and(|until| now.snapshot.clock.time >= until);
        let outcome = if is_over { Ok(()) } else { self.step(others, now) };
        match outcome {
            Ok(()) => self.end(Ending::Done, now),
            Err(Pending::Never) => self.end(Ending::GivenUp, now),
            Err(Pending::NotYet) => {
                let wish = self.behaviour.want_now(now);
                (self.want, self.reason) = wish.unwrap_or((self.want, self.reason));
            }
        }
        outcome
    }

    fn step(&mut self, others: &[Self], now: &mut Situation) -> Outcome {
        while let Some(chore) = &mut self.putting_down {
            match chore.step(now) {
                Err(Pending::NotYet) => return Err(Pending::NotYet),
                Err(Pending::Never) => {
                    // A movement that was under way may have rid them of it.
                    if self.to_put_down(others, now).is_some() {
                        now.ask(Goal::EmptyHands);
                    }
                    self.putting_down = None;
                    return Err(Pending::NotYet);
                }
                Ok(()) => self.putting_down = self.to_put_down(others, now),
            }
        }
        let outcome = self.behaviour.step(now);
        let has_lost = || self.behaviour.claims().into_iter().any(|claim| now.has_lost(claim));
        if outcome == Err(Pending::NotYet) && has_lost() { Err(Pending::Never) } else { outcome }
    }

    /// Something in their hands that neither this nor anything else that they do has a use for.
    fn to_put_down(&self, others: &[Self], now: &Situation) -> Option<Box<Chore>> {
        let is_of_use = |pursuit: &Self, (id, item): (ItemId, &Item)| {
            let behaviour = &pursuit.behaviour;
            behaviour.keeps(item, now) || behaviour.claims().contains(&Claim::of(id))
        };
        let is_spare = |held: &(ItemId, &Item)| {
            let keeps_them_dry = now.keeps_them_dry(held.1) && !self.uses(Parts::OTHER_HAND);
            !keeps_them_dry && !others.iter().chain([self]).any(|it| is_of_use(it, *held))
        };
        let (id, _) = now.items().held_by(now.who).find(is_spare)?;
        self.uses(Parts::LEGS).then(|| Box::new(Chore::put_away(id, now)))
    }

    /// Nothing outlives its activity.
    fn end(&self, how: Ending, now: &mut Situation) {
        let nature = self.behaviour.nature();
        if self.uses(Parts::LEGS) {
            now.ask(Goal::Do(Visit::Release));
            now.ask(Goal::Halt);
            now.ask(Goal::Stand(Stance::default()));
        }
        if self.uses(Parts::WORK) {
            now.ask(Goal::Leave { legs: self.uses(Parts::LEGS) });
        }
        if self.uses(Parts::MAIN_HAND) && now.body.held.is_some_and(|held| held.is_in_hand()) {
            now.ask(Goal::Hold(None));
        }
        let is_discouraged = how == Ending::GivenUp && !now.is_a_guest();
        if is_discouraged {
            now.report_of(EventKind::GaveUp, None, Some(self.name.cast()));
        }
        if how == Ending::BrokenOff && !now.is_a_guest() {
            now.report_of(EventKind::BrokeOff, None, Some(self.name.cast()));
        }
        let least = if is_discouraged && self.want < URGENT { DISCOURAGED } else { 0.0 };
        if how != Ending::BrokenOff && nature.pause.max(least) > 0.0 {
            now.mind.memory.pause(nature.name, now.tick().plus_seconds(nature.pause.max(least)));
        }
        self.behaviour.end(how, now);
    }
}

/// `has_news` makes them consider everything at once.
pub fn carry_on(pursuits: &mut Vec<Pursuit>, has_news: bool, now: &mut Situation) {
    let (mut failed, mut place) = (false, 0);
    while place < pursuits.len() {
        let mut pursuit = pursuits.remove(place);
        let outcome = pursuit.advance(pursuits, now);
        failed |= outcome == Err(Pending::Never);
        if outcome == Err(Pending::NotYet) {
            pursuits.insert(place, pursuit);
            place += 1;
        }
    }
    // A moment's pause, so that what cannot be done is not tried again on every tick.
    if failed {
        return;
    }
    now.current = Current::of(pursuits);
    if now.body.role == model::Role::Crew && crate::jobs::workday::pass(now) {
        for left in pursuits.extract_if(.., |it| it.behaviour.nature().job.is_some()) {
            left.end(Ending::BrokenOff, now);
        }
        now.current = Current::of(pursuits);
    }
    if let Some(chosen) = choose(pursuits, has_news, now) {
        begin(Pursuit { since: now.tick(), ..chosen.into() }, pursuits, now);
    }
}

fn begin(mut chosen: Pursuit, pursuits: &mut Vec<Pursuit>, now: &mut Situation) {
    let parts = chosen.behaviour.nature().parts;
    for broken_off in pursuits.extract_if(.., |it| it.uses(parts)) {
        broken_off.end(Ending::BrokenOff, now);
    }
    now.thoughts.begun.push(chosen.name);
    if !now.is_a_guest() {
        now.report_of(EventKind::Began, None, Some(chosen.name.cast()));
    }
    chosen.putting_down = chosen.to_put_down(pursuits, now);
    if chosen.want >= URGENT && chosen.putting_down.take().is_some() {
        now.ask(Goal::EmptyHands);
    } else if chosen.want < URGENT && chosen.uses(Parts::LEGS) && is_reaching(now) {
        chosen.putting_down = Some(Box::new(Chore::wait(REACHING, Pose::Stand, None)));
    }
    // What they see of their body must first follow from what has ended.
    let must_wait = !now.is_a_guest() && now.has_asked();
    if must_wait {
        now.think_again_soon();
    }
    if must_wait || chosen.advance(pursuits, now) == Err(Pending::NotYet) {
        pursuits.reserve_exact(1);
        pursuits.push(chosen);
    }
}

/// Something is about to be in their hand, which they may have no use for any more.
fn is_reaching(now: &Situation) -> bool {
    let work = now.things().works.get(&now.who).filter(|it| it.effects == 0);
    let task = work.and_then(|it| now.content().tasks.get(it.deed.task));
    task.is_some_and(|it| matches!(it.verb, Verb::Take | Verb::Fetch(_)))
}

/// All that they could take up, each as much as their habits make them want it.
pub fn offers(
    pursuits: &[Pursuit],
    is_due: impl Fn(u32, &Nature) -> bool,
    now: &Situation,
    mut take: impl FnMut(Offer<Any>),
) {
    let habits = now.member().map(|member| &member.habits);
    let habit = |nature: &Nature| {
        let mut habits = habits.into_iter().flat_map(|habits| habits.iter());
        habits.find(|(name, _)| name.name() == nature.name.0).map_or(1.0, |(_, times)| *times)
    };
    let is_unfit = now.things().is_unfit(now.who);
    let town = now.content().site.town.as_ref();
    let is_considered = |place, nature: &Nature| {
        is_due(place, nature)
            && town.is_none_or(|it| it.behaviours.iter().any(|name| name == nature.name.0))
            && !(nature.is_strenuous && is_unfit)
            && (nature.for_visitors || now.body.role != model::Role::Visitor)
            && pursuits.iter().all(|it| it.behaviour.nature().name != nature.name)
            && !now.mind.memory.is_paused(nature.name)
    };
    Any::offers(now, is_considered, |offer| {
        let want = offer.want * habit(offer.behaviour.nature());
        if want > 0.0 {
            take(Offer { want, ..offer });
        }
    });
}

/// The most wanted of the offers that outbid all that they would break off.
fn choose(pursuits: &[Pursuit], has_news: bool, now: &Situation) -> Option<Offer<Any>> {
    let is_alert = has_news || now.current.main.is_none();
    let is_due = |place: u32, nature: &Nature| {
        is_alert || now.mind.thoughts.wrapping_add(place).is_multiple_of(nature.every)
    };
    let mut best: Option<Offer<Any>> = None;
    offers(pursuits, is_due, now, |offer| {
        let nature = offer.behaviour.nature();
        let can_wait =
            nature.can_wait && offer.want < URGENT && offer.reason != Reason::of("asked");
        let bid = |rival: &Pursuit| match can_wait
            && now.tick().seconds_since(rival.since) < JUST_BEGUN
        {
            true => f32::MAX,
            false if crate::helping::keeps_their_word(&offer, rival.want, now) => rival.want,
            false => rival.want + rival.behaviour.nature().commitment,
        };
        let bids = pursuits.iter().filter(|it| it.uses(nature.parts)).map(bid);
        if bids.chain(best.as_ref().map(|best| best.want)).all(|bid| offer.want > bid)
            && offer.behaviour.claims().into_iter().all(|claim| now.is_free(claim))
        {
            best = Some(offer);
        }
    });
    // Before they turn to something else, they think of the rest too.
    let is_a_change =
        best.as_ref().is_some_and(|it| it.behaviour.nature().parts.overlap(Parts::LEGS));
    if is_a_change && !is_alert && !now.is_a_guest() { choose(pursuits, true, now) } else { best }
}
