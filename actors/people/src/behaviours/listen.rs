//! Waits for what a player has to say, beside whatever else they do, and not for ever.

use content::Impression;
use model::About;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Ask, Patience};

/// A menu takes so many times as long to read as a question.
const READING: f32 = 1.8;
const APOLOGY: Impression = Impression { like: 0.03, spirits: 0.1, annoyed: -0.6, commitment: 0.0 };
/// The pride from which a first apology is not enough.
const TOUCHY: f32 = 0.55;
/// How sociable somebody must be to ask back how the player is, and the seconds until they would again.
const CURIOUS: f32 = 0.7;
const ASKS_BACK_EVERY: f32 = 600.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Listen {
    patience: Patience,
    /// How the player is.
    #[serde(default)]
    asking: Option<Ask>,
}

fn apologised_to(now: &mut Situation, heard: Heard) {
    if now.traits.pride >= TOUCHY && now.once_in(120.0, "let_them_stew") {
        now.say("still_cross").to(heard.from);
    } else if now.is_cross_with(heard.from) {
        now.make_up();
        now.take_to_heart(APOLOGY, Some(heard.from));
        now.say("wait_forgiven").to(heard.from);
    }
}

impl Behaviour for Listen {
    const NAME: &'static str = "listen";
    const ABOUT: &'static str = "Waits for a player's next word, asks for it, and gives up";
    const PARTS: Parts = Parts::NONE;
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "sorry_for_the_wait",
        |now, player| now.is_cross_with(player).then(About::default),
        apologised_to,
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.talks_with().and_then(|_| Offer::new(1.0, "spoken_to", Self::default()))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(player) = now.talks_with() else { return Ok(()) };
        if now.noted(notes::ASKED_AFTER).is_some()
            && now.traits.sociable >= CURIOUS
            && now.once_in(ASKS_BACK_EVERY, "asked_back")
        {
            self.asking = Some(Ask::default());
        }
        if let Some(asking) = &mut self.asking {
            let is_well = asking.step(now, "and_you", player, About::default())?;
            now.say(if is_well { "and_you_glad" } else { "and_you_sorry" }).to(player);
            *self = Self::default();
        }
        self.patience.step(now, player, READING)
    }
}
