//! Hums, sighs or mutters, by how they feel.

use model::Utterance;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;

#[derive(Clone, Serialize, Deserialize)]
pub struct Muse;

impl Behaviour for Muse {
    const NAME: &'static str = "muse";
    const ABOUT: &'static str = "Hums, sighs or mutters, by their mood and what they lack";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 16;
    const PAUSE: f32 = 150.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_moved = now.roll(Self::NAME) < 0.05 + 0.5 * (now.mind.mood - 0.35).abs();
        let is_busy = now.current.main.is_some() && now.circle().is_none();
        (is_moved && is_busy && now.has_the_floor()).then_some(())?;
        now.has_words_for(Utterance::new("musing")).then_some(())?;
        Offer::new(0.04, "mood", Self)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.say("musing");
        Ok(())
    }
}
