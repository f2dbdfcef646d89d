//! Takes hold of a load with somebody whom they help, or with a player who cannot lift theirs. In its
//! way, they let go and come round.

use content::Label;
use model::{Goal, ItemId, Pace, PersonId};
use serde::{Deserialize, Serialize};
use verbs::hauling::Load;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::TakeHold;

/// Metres from which they come unasked, and how willing they must be for that.
const SIGHT: f32 = 30.0;
const OBLIGING: f32 = 0.4;
/// The kilos that they expect each of the others to lift.
const SHARE: f32 = 36.0;
const VOLUNTEERS: [&str; 3] = ["first_at_a_load", "second_at_a_load", "third_at_a_load"];
/// The seconds after which the quickest see that they are in the way, and more for the slowest.
const NOTICING: (f32, f32) = (0.8, 2.5);
/// With fewer wits they never do, and drink takes so many.
const SLOW: (f32, f32) = (0.35, 0.6);
/// Nobody drops their end for a mere need.
const HOLDING_ON: f32 = 1.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct LendAHand {
    load: ItemId,
    /// Their turn among those who have come unasked.
    #[serde(default)]
    unasked: Option<Claim>,
    #[serde(default)]
    take_hold: TakeHold,
}

fn player_at(load: &Load, now: &Situation) -> Option<PersonId> {
    load.holds.iter().map(|hold| hold.who).find(|who| now.is_a_player(*who))
}

fn volunteer(now: &Situation) -> Option<(ItemId, Claim)> {
    let mut loads = now.things().links.keys().filter_map(|id| now.facts().load(*id));
    let load = loads.find(|load| {
        load.kilos > load.strength
            && player_at(load, now).is_some_and(|it| now.is_within(SIGHT, it))
    })?;
    (now.traits.willing >= OBLIGING && !now.member()?.host && !now.things().is_unfit(now.who))
        .then_some(())?;
    let turns = VOLUNTEERS.map(|name| Claim::Part(Label(name), load.id.0));
    let player = player_at(&load, now);
    let asked =
        now.snapshot.people.portraits.iter().filter(|it| it.1.helps == player).map(|it| it.0);
    let coming = turns.iter().flat_map(|turn| now.claims.holders(*turn)).chain(asked);
    let coming = coming.filter(|who| load.holds.iter().all(|it| it.who != *who)).count();
    (load.kilos > load.strength + SHARE * coming as f32).then_some(())?;
    Some((load.id, turns.into_iter().find(|turn| now.is_free(*turn))?))
}

impl LendAHand {
    fn make_room(&mut self, now: &mut Situation) -> Option<()> {
        let hitch = now.things().links.get(&self.load)?.hitch.filter(|it| it.who == now.who)?;
        let wits = now.traits.wits - SLOW.1 * now.mind.feelings.drunk;
        (now.tick().seconds_since(hitch.since) > NOTICING.0 + NOTICING.1 * (1.0 - wits))
            .then_some(())?;
        if wits >= SLOW.0 {
            self.take_hold.clear_of = hitch.way;
            self.take_hold.best_place(self.load, now)?;
            now.say("load_in_the_way");
            now.ask(Goal::Halt);
            now.think_again_soon();
        } else if now.once_in(20.0, "load_puzzles") {
            now.say("load_puzzles");
        }
        Some(())
    }
}

impl Behaviour for LendAHand {
    const NAME: &'static str = "lend_a_hand";
    const ABOUT: &'static str = "Takes the other end of a load, and comes round when in its way";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (!now.things().links.is_empty()).then_some(())?;
        let take_hold = TakeHold::default();
        if let Some(Aid::Load(load)) = now.aid() {
            take_hold.best_place(load, now)?;
            return helping::offer(Self { load, unasked: None, take_hold });
        }
        let (load, turn) = volunteer(now)?;
        take_hold.best_place(load, now)?;
        Offer::new(0.8, "too_heavy", Self { load, unasked: Some(turn), take_hold })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let is_wanted = match self.unasked {
            Some(_) => now.facts().load(self.load).is_some_and(|it| player_at(&it, now).is_some()),
            None => now.go_on_helping().is_some() && now.aid() == Some(Aid::Load(self.load)),
        };
        if !is_wanted {
            return Ok(());
        }
        self.take_hold.step(now, self.load, Pace::Hurry)?;
        self.make_room(now);
        Err(Pending::NotYet)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let is_off_the_ground =
            now.things().hold_of(now.who).is_some_and(|it| it.1.part == model::Part::Lifts);
        let reason = Reason::of(if self.unasked.is_some() { "too_heavy" } else { "asked" });
        Some((if is_off_the_ground { HOLDING_ON } else { helping::UNDER_WAY?.0 }, reason))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.unasked.into_iter()
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        helping::excuse(how, now);
        let of_the_crew = now.leader().filter(|it| !now.is_a_player(*it));
        if let (Ending::GivenUp, Some(leader)) = (how, of_the_crew) {
            now.stop_helping();
            now.say("help_quits").to(leader);
        }
    }
}
