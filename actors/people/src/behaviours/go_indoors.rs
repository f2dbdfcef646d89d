//! The hosts go into their house now and then, and come out when they are called.

use model::{About, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::{Occupy, Stay};
use crate::{living, notes};

const HOURS: std::ops::Range<f32> = 9.5..21.0;
const SECONDS: (f32, f32) = (50.0, 120.0);
/// The share of minutes in which they think of it.
const NOW_AND_THEN: f32 = 0.16;

#[derive(Clone, Serialize, Deserialize)]
pub struct GoIndoors {
    door: Occupy,
    stay: Stay,
}

/// By name, by a player, or to the table.
fn is_called(now: &Situation) -> bool {
    let by_name =
        living::din(now).any(|it| it.said.to.map_or(now.is_a_player(it.who), |to| to == now.who));
    by_name || now.noted(notes::CALLED_TO_EAT).is_some()
}

impl Behaviour for GoIndoors {
    const NAME: &'static str = "go_indoors";
    const ABOUT: &'static str = "The hosts go into their house for a while";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 400.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "anybody_home",
        |now, _| living::is_at_home(now).then(About::default),
        |now, heard| {
            if living::is_at_home(now) {
                now.say("coming_out").to(heard.from);
            }
        },
    )];
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.member()?.host && HOURS.contains(&now.hour())).then_some(())?;
        let odds = NOW_AND_THEN * (1.5 - now.traits.energy) + now.snapshot.weather.rain;
        (now.whim(Self::NAME) < odds && now.noted(notes::CALLED_TO_EAT).is_none()).then_some(())?;
        let door = Occupy::new(now.amenities.home?);
        Offer::new(0.6, "at_home", Self { door, stay: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(Self::PAUSE, "went_in") {
            now.say("going_in");
        }
        self.door.step(now, Pace::Walk)?;
        if is_called(now) { Ok(()) } else { self.stay.wait(now, SECONDS) }
    }
}
