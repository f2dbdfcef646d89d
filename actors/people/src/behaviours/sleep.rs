//! Sleeps in their tent, or in the house, until they are rested or their night is over.

use content::{EventKind, Need};
use model::{About, Demeanour, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::jobs::tents;
use crate::situation::Situation;
use crate::steps::{Chore, Occupy};
use crate::{living, notes};

/// What it adds to the wish to sleep that it is their night.
const HABIT: f32 = 0.4;
/// The sleepiness at which they go to bed whatever the hour.
const WORN_OUT: f32 = 0.97;
/// Sleepiness below which they get up by day, and at night.
const RESTED: (f32, f32) = (0.25, 0.02);
/// Game hours: the crew's night, and the end of it in which nobody goes back to bed.
const NIGHT: (f32, f32) = (7.5, 1.5);
/// How much the crew want their bed at bedtime, how much more an hour later, and at the most.
const TURNING_IN: (f32, f32, f32) = (0.8, 1.4, 1.5);
/// The seconds for which somebody who was woken stays up, and somebody has only just got up.
const WOKEN: f32 = 70.0;
const JUST_UP: f32 = 220.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Sleep {
    tent: Occupy,
    lying: bool,
    /// The way into one that they have pitched themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own: Option<Box<Chore>>,
}

impl Sleep {
    fn get_into_bed(&mut self, now: &mut Situation) -> Outcome {
        if let Some(crawl) = &mut self.own {
            if tents::has_crawled_in(now) {
                return Ok(());
            }
            stay_while(!self.lying && crawl.step(now) == Err(Pending::NotYet))?;
            (self.own, self.lying) = (None, false);
        }
        self.tent.step(now, Pace::Walk)
    }
}

/// None while it is not time.
fn wish(now: &Situation) -> Option<f32> {
    let sleepiness = now.mind.needs.level(Need::Sleepiness);
    let worn_out = (sleepiness > WORN_OUT).then_some(sleepiness);
    let Some(hours) = living::hours_since_bedtime(now) else {
        let is_night = now.mind.identity.is_their_night(now.snapshot.clock.time);
        (now.urgency(Need::Sleepiness) > 0.0).then_some(())?;
        return is_night.then_some((sleepiness + HABIT).min(1.2)).or(worn_out);
    };
    now.noted("woken").is_none().then_some(())?;
    let has_had_it = now.noted(notes::SENT_TO_BED).map(|_| TURNING_IN.2);
    let late = (TURNING_IN.0 + TURNING_IN.1 * hours).min(TURNING_IN.2);
    has_had_it.or((hours < NIGHT.0 - NIGHT.1).then_some(late)).or(worn_out)
}

fn has_slept_enough(now: &Situation) -> bool {
    let sleepiness = now.mind.needs.level(Need::Sleepiness);
    let Some(hours) = living::hours_since_bedtime(now) else {
        let is_night = now.mind.identity.is_their_night(now.snapshot.clock.time);
        return sleepiness <= if is_night { RESTED.1 } else { RESTED.0 };
    };
    let lie_in = now.mind.constitution.hangover;
    hours > NIGHT.0 + lie_in
        && sleepiness <= RESTED.0
        && now.mind.feelings.drunk < Demeanour::QUEASY
}

impl Behaviour for Sleep {
    const NAME: &'static str = "sleep";
    const ABOUT: &'static str = "Goes to bed in their tent, each at their own hour";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND);
    const COMMITMENT: f32 = 0.6;
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let want = wish(now)?;
        let (tent, _) = now.tent().filter(|it| !now.mind.memory.shuns(it.0, now.tick()))?;
        let own = if now.is_a_guest() { None } else { tents::crawl_in(now).map(Box::new) };
        let behaviour = Self { tent: Occupy::new(tent), lying: false, own };
        Some(Offer { want, reason: Reason::Need(Need::Sleepiness), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        /// Metres within which there is somebody to say it to.
        const COMPANY: f32 = 9.0;
        let is_crew = living::keeps_house(now);
        if is_crew
            && !self.lying
            && now.once_in(JUST_UP, "said_goodnight")
            && now.neighbours(COMPANY).next().is_some()
        {
            now.say("off_to_bed");
        }
        self.get_into_bed(now)?;
        if !self.lying && now.things().blown_over.contains(&self.tent.fixture) {
            now.complain(content::Gripe::Tent);
        }
        if !std::mem::replace(&mut self.lying, true) {
            now.report(EventKind::Slept);
            now.forget(notes::SENT_TO_BED);
        }
        if is_crew && living::is_roused(now) {
            now.note("woken", About::default(), WOKEN);
            now.say("roused");
            return Ok(());
        }
        stay_while(!has_slept_enough(now))?;
        if is_crew {
            now.note(notes::JUST_UP, About::default(), JUST_UP);
        }
        Ok(())
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        living::keeps_house(now).then_some((living::UNDER_WAY, Reason::Need(Need::Sleepiness)))
    }

    fn is_asleep(&self) -> bool {
        self.lying
    }
}
