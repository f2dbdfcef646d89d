//! Those who stay up late have a nap in the afternoon: in the grass, or else in their bed.

use content::EventKind;
use model::{About, Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Reason};
use crate::situation::Situation;
use crate::steps::{LieDown, Occupy, Stay};
use crate::{living, notes};

/// The bedtimes of owls, in hours after noon.
const LATE: std::ops::Range<f32> = 11.25..20.0;
/// The hours between which each has their own time for it, and the last at which it is worth it.
const SIESTA: (f32, f32) = (13.7, 16.0);
const TOO_LATE: f32 = 18.3;
const SECONDS: (f32, f32) = (35.0, 65.0);
/// Metres within which they look for a patch of grass, and the wetness from which it will not do.
const RANGE: f32 = 9.0;
const DAMP: f32 = 0.3;
/// In seconds.
const TILL_TOMORROW: f32 = 1500.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Nap {
    bed: Option<Occupy>,
    lie: LieDown,
    doze: Stay,
}

impl Behaviour for Nap {
    const NAME: &'static str = "nap";
    const ABOUT: &'static str = "Night owls have a nap in the afternoon";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let due = now.body.persona.rolls(Self::NAME).within(SIESTA);
        ((due..TOO_LATE).contains(&now.hour()) && living::keeps_house(now)).then_some(())?;
        let is_an_owl = LATE.contains(&(now.member()?.bedtime? + 12.0).rem_euclid(24.0));
        (is_an_owl && now.noted(notes::NAPPED).is_none()).then_some(())?;
        let is_outdoors = now.snapshot.world.wetness < DAMP && now.noted("no_grass").is_none();
        let bed = if is_outdoors { None } else { Some(Occupy::new(now.tent()?.0)) };
        let want = (0.6 + 0.5 * (now.hour() - due)).min(1.5);
        Offer::new(
            want,
            "short_night",
            Self { bed, lie: LieDown::default(), doze: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        match &mut self.bed {
            Some(bed) => bed.step(now, Pace::Walk)?,
            None => self.lie.step(now, RANGE)?,
        }
        if now.once_in(TILL_TOMORROW, notes::NAPPED) {
            now.say("forty_winks");
            self.bed.iter().for_each(|_| now.report(EventKind::Slept));
        }
        if living::is_roused(now) {
            now.say("roused");
            return Ok(());
        }
        self.doze.wait(now, SECONDS)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::of("short_night")))
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.note("no_grass", About::default(), SECONDS.1);
        }
    }

    fn is_asleep(&self) -> bool {
        self.doze.has_begun()
    }
}
