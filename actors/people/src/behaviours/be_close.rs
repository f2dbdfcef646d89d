//! Answers an offer of a touch, and after a yes keeps still for it or walks along.

use content::Id;
use model::{About, Activity, Goal, Item, PersonId, Role, Tick, Touch};
use serde::{Deserialize, Serialize};
use verbs::hauling::is_up;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Reason, stay_while};
use crate::consent::{self, touch_named};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The note of a yes, and the seconds for which they wait for what they have said it to.
const WELCOMED: &str = "welcomed";
const EXPECTING: f32 = 7.0;
/// To begin with, and once it has begun.
const WANT: (f32, f32) = (1.25, 0.7);
/// Metres from which somebody who stands reaches the shoulder of one who sits.
const BY_THEIR_SEAT: f32 = 2.5;
/// The seconds before its end at which they say that it will do.
const LAST_WORD: f32 = 2.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct BeClose {
    with: PersonId,
    touch: Touch,
    has_asked: bool,
    /// When they said yes, until it has begun.
    waiting: Option<Tick>,
}

/// For how long they put up with a player's.
fn seconds_of(touch: Touch, player: PersonId, now: &Situation) -> f32 {
    let bond = now.bond(player);
    match touch {
        Touch::Hug => 2.5 + 4.0 * bond.love,
        Touch::Shoulder => 6.0,
        _ => 40.0 + 100.0 * (bond.like + bond.love),
    }
}

fn is_a_player(who: PersonId, now: &Situation) -> bool {
    now.body_of(who).is_some_and(|it| it.role == Role::Player)
}

/// They would get up for a player who stands.
fn invitation(touch: Touch, now: &Situation, player: PersonId) -> Option<About> {
    let (facts, pair) = (now.facts(), [player, now.who]);
    let is_placed = facts.are_placed_for(touch, pair) || is_up(now.body_of(player)?);
    let has_a_hand =
        [model::Hand::Left, model::Hand::Right].map(|it| facts.is_hand_free(player, it));
    let can = match touch {
        Touch::Umbrella => facts.umbrella_hand(player).is_some() && now.snapshot.weather.rain > 0.0,
        _ => has_a_hand.contains(&true),
    };
    (is_placed && can && now.is_untouched(player) && !now.things().is_unfit(now.who))
        .then(|| About::name(touch.name()))
}

fn offered(now: &mut Situation, heard: Heard) {
    let (Some(touch), from) = (consent::touch_of(heard.topic.name()), heard.from) else { return };
    let pair = [from, now.who];
    let is_busy = now.is_pressed() && touch != Touch::Umbrella && touch != Touch::Shoulder;
    let cannot =
        is_busy || !now.is_untouched(now.who) || now.facts().hand_for(touch, pair).is_none();
    if cannot && now.welcomes(touch, from) {
        now.say("touch_not_now").to(from);
    } else if now.answer_touch(touch, from) {
        let stays_seated = !is_up(now.body)
            && now.facts().are_placed_for(touch, pair)
            && (now.is_within(BY_THEIR_SEAT, from) || !is_a_player(from, now));
        if !stays_seated {
            now.note(WELCOMED, About::person(from).named(touch.name()), EXPECTING / 2.0);
        } else if is_a_player(from, now) {
            let seconds = seconds_of(touch, from, now);
            now.ask(Goal::Touch { whom: from, touch, gives: false, seconds });
        }
    }
}

impl Behaviour for BeClose {
    const NAME: &'static str = "be_close";
    const ABOUT: &'static str = "Welcomes a touch or refuses it, and walks along hand in hand";
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::to_choice(
            "touch_shoulder",
            |now, it| invitation(Touch::Shoulder, now, it),
            offered,
        ),
        Reaction::to_choice("touch_arm", |now, it| invitation(Touch::Arm, now, it), offered),
        Reaction::to_choice("touch_hand", |now, it| invitation(Touch::Hand, now, it), offered),
        Reaction::to_choice("touch_hug", |now, it| invitation(Touch::Hug, now, it), offered),
        Reaction::to_choice("touch_cuddle", |now, it| invitation(Touch::Cuddle, now, it), offered),
        Reaction::to_choice("touch_waist", |now, it| invitation(Touch::Waist, now, it), offered),
        Reaction::to_choice(
            "umbrella_offer",
            |now, it| invitation(Touch::Umbrella, now, it),
            offered,
        ),
        Reaction::hearing("comfort", |now, heard| {
            offered(now, Heard { topic: Id::new("touch_shoulder"), ..heard });
        }),
        Reaction::to_choice(
            "touch_let_go",
            |now, player| now.contact().filter(|it| it.with == player).map(|_| About::default()),
            |now, _| now.ask(Goal::PullAway),
        ),
    ];

    /// A talk with a player breaks it off, but they do not let go for that.
    fn offer(now: &Situation) -> Option<Offer<Self>> {
        if let Some(about) = now.noted(WELCOMED) {
            let (with, touch, waiting) = (about.person?, touch_named(about)?, Some(now.tick()));
            return Offer::new(
                WANT.0,
                "closeness",
                Self { with, touch, has_asked: false, waiting },
            );
        }
        let contact = now.contact().filter(|it| !it.gives && it.touch != Touch::Grip)?;
        let going_on =
            Self { with: contact.with, touch: contact.touch, has_asked: true, waiting: None };
        (is_up(now.body) && !now.current.is("share_umbrella")).then_some(())?;
        Offer::new(WANT.1, "closeness", going_on)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Self { with, touch, .. } = *self;
        now.forget(WELCOMED);
        if !std::mem::replace(&mut self.has_asked, true) && is_a_player(with, now) {
            let seconds = seconds_of(touch, with, now);
            now.ask(Goal::Touch { whom: with, touch, gives: false, seconds });
        }
        let Some(contact) = now.contact().filter(|it| it.with == with) else {
            return stay_while(
                self.waiting.is_some_and(|it| now.tick().seconds_since(it) < EXPECTING),
            );
        };
        self.waiting = None;
        let will_do = now.tick().plus_seconds(LAST_WORD) > contact.until && touch.is_side_by_side();
        if will_do && is_a_player(with, now) && now.once_in(4.0 * LAST_WORD, "had_enough") {
            now.say("touch_enough").to(with).about(About::name(touch.name()));
        }
        stay_while(true)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        let is_brief = self.waiting.is_some() || !self.touch.is_side_by_side();
        Some((if is_brief { WANT.0 } else { WANT.1 }, Reason::of("closeness")))
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        let lasts = now.contact().is_some_and(|it| it.with == self.with && it.touch == self.touch);
        if lasts && now.talks_with() != Some(self.with) {
            now.ask(Goal::PullAway);
        }
    }

    fn name(&self) -> Id<Activity> {
        Id::new(self.touch.name())
    }
}
