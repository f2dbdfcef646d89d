//! Gets under somebody's umbrella and keeps to their side, or holds their own over a wet player.

use model::{About, Goal, Item, Pace, PersonId, Touch};
use serde::{Deserialize, Serialize};
use verbs::hauling::is_up;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Reason, stay_while};
use crate::claims::Claim;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Approach, OfferTouch};

/// In metres: from which they make for an umbrella, and take theirs to a player.
const SEEN: (f32, f32) = (12.0, 7.0);
const SECONDS: f32 = 120.0;
/// The pride below which they do not like to ask, and how willing they must be to offer.
const SHY: f32 = -0.5;
const KIND: f32 = 0.6;
/// The note of a yes to a player.
const PROMISED: &str = "umbrella_promised";

#[derive(Clone, Serialize, Deserialize)]
pub struct ShareUmbrella {
    approach: Approach,
    offer: OfferTouch,
    /// Whether it is theirs.
    gives: bool,
}

fn has_room_under(bearer: PersonId, now: &Situation) -> bool {
    now.is_untouched(bearer)
        && now.items().held_by(bearer).any(|it| it.1.ribs.in_the_rain)
        && now.body_of(bearer).is_some_and(is_up)
}

fn asked(now: &mut Situation, heard: Heard) {
    if !has_room_under(now.who, now) {
        now.say("touch_not_now").to(heard.from);
    } else if now.answer_touch(Touch::Umbrella, heard.from) && now.is_a_player(heard.from) {
        now.note(PROMISED, About::person(heard.from), 4.0);
    }
}

impl ShareUmbrella {
    fn with(whom: PersonId, gives: bool) -> Self {
        Self { approach: Approach::default(), offer: OfferTouch::new(whom, Touch::Umbrella), gives }
    }
}

impl Behaviour for ShareUmbrella {
    const NAME: &'static str = "share_umbrella";
    const ABOUT: &'static str =
        "Walks along under somebody's umbrella, or holds theirs over a player";
    const EVERY: u32 = 2;
    const PAUSE: f32 = 60.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "umbrella_ask",
        |now, player| {
            let is_bare = now.facts().umbrella_hand(player).is_none();
            (is_bare && has_room_under(now.who, now)).then(About::default)
        },
        asked,
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.is_umbrella_weather() && now.is_untouched(now.who)).then_some(())?;
        if let Some(player) = now.noted(PROMISED).and_then(|it| it.person) {
            let offer = OfferTouch::agreed(player, Touch::Umbrella);
            return Offer::new(1.25, "rain", Self { offer, ..Self::with(player, true) });
        }
        let is_wet = |who| {
            now.body_of(who).is_some_and(|it| !now.things().is_sheltered(it.feet, now.space()))
        };
        let suits = |other| !now.bond(other).is_a_grudge() && now.is_untouched(other);
        if has_room_under(now.who, now) {
            let player = now.player_within(SEEN.1).filter(|it| is_wet(*it) && suits(*it))?;
            (now.traits.willing >= KIND && now.noted("offered_umbrella").is_none()).then_some(())?;
            return Offer::new(0.7, "rain", Self::with(player, true));
        }
        let is_free = now.current.job().is_none() && now.facts().umbrella_hand(now.who).is_none();
        (is_free && is_wet(now.who) && now.traits.pride > SHY).then_some(())?;
        let bearer = now.nearest_person(SEEN.0, |it, _| has_room_under(it, now) && suits(it))?;
        Offer::new(1.22, "rain", Self::with(bearer, false))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.forget(PROMISED);
        if self.gives {
            now.note("offered_umbrella", About::default(), 600.0);
        }
        self.approach.step(now, self.offer.whom, Pace::Hurry)?;
        let topic = if self.gives { "umbrella_offer" } else { "umbrella_ask" };
        self.offer.step_by(now, (topic, self.gives), SECONDS)?;
        let is_roofed = now.space().is_covered(now.body.feet);
        if is_roofed && self.offer.lasts(now) {
            now.say("umbrella_thanks").to(self.offer.whom);
            now.ask(Goal::PullAway);
        }
        stay_while(self.offer.lasts(now) && now.is_umbrella_weather() && !is_roofed)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        self.offer.lasts(now).then_some((0.7, Reason::of("rain")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [self.offer.claim()].into_iter()
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        self.offer.let_go(now);
    }
}
