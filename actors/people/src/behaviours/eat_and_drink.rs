//! Eats and drinks what is in their hands, bit by bit, whatever the legs are doing.

use content::Need;
use model::{About, Goal, Item, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::living::{self, larder};
use crate::notes;
use crate::situation::Situation;
use crate::steps::Stay;

/// The seconds between two bites, two gulps and two sips.
const CHEWING: (f32, f32) = (1.5, 4.0);
const SIPPING: (f32, f32) = (5.0, 14.0);
/// At a table in town, a drink lasts for a long talk.
const NURSING: (f32, f32) = (8.0, 30.0);
const MOST_REFUSALS: u8 = 8;
/// The seconds for which they remember a bottle that they had to put down.
const IN_MIND: f32 = 150.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct EatAndDrink {
    pause: Stay,
    refusals: u8,
    has_finished: bool,
}

impl EatAndDrink {
    /// A burp, and what is left is got rid of.
    fn finish(&mut self, now: &mut Situation) -> Outcome {
        if std::mem::replace(&mut self.has_finished, true) {
            return Ok(());
        }
        if now.in_hand("beer_bottle").is_some() && now.luck.chance(now.mind.feelings.drunk) {
            now.say("burp");
        }
        let Some(deed) = larder::get_rid(now).and_then(|it| it.deed(now).ok()) else {
            return Ok(());
        };
        now.ask(Goal::Work(deed));
        Err(Pending::NotYet)
    }
}

impl Behaviour for EatAndDrink {
    const NAME: &'static str = "eat_and_drink";
    const ABOUT: &'static str = "Eats and drinks what is in their hands, alongside anything else";
    const PARTS: Parts = Parts::MAIN_HAND;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (!now.current.parts.overlap(Parts::MAIN_HAND)).then(|| larder::fare(now))??;
        Offer::new(1.55, "in_hand", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        stay_while(now.things().works.contains_key(&now.who) || now.has_asked())?;
        let Some((_, item)) = larder::fare(now) else { return self.finish(now) };
        stay_while(now.current.is("sit_at_table") && now.body.speed() > 0.0)?;
        let is_at_leisure = item.fill.is_some() && now.urgency(Need::Thirst) == 0.0;
        let pause = if is_at_leisure { SIPPING } else { CHEWING };
        self.pause.wait(now, if now.content().site.town.is_some() { NURSING } else { pause })?;
        (self.pause, self.has_finished) = (Stay::default(), false);
        match larder::taste(item).deed(now) {
            Ok(deed) => now.ask(Goal::Work(deed)),
            Err(_) => self.refusals += 1,
        }
        stay_while(self.refusals < MOST_REFUSALS).and(Err(Pending::Never))
    }

    /// Food is finished first. A bottle is put down for anything that matters.
    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let is_a_bottle = larder::fare(now).is_some_and(|(_, item)| now.is("bottle", item));
        let want = if is_a_bottle { 0.45 + now.urgency(Need::Thirst) } else { living::UNDER_WAY };
        Some((want, Reason::of("in_hand")))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("food", item) || now.is("drink", item) || now.is("litter", item)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if let Some((id, _)) = larder::fare(now).filter(|_| how == Ending::BrokenOff) {
            now.note(notes::MY_DRINK, About::target(id), IN_MIND);
        }
    }
}
