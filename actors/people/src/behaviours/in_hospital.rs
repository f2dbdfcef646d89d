//! Is away in hospital, where everything is seen to.

use content::Need;
use model::Recovery;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, stay_while};
use crate::situation::Situation;

/// No need gets above this there.
const LOOKED_AFTER: f32 = 0.25;

#[derive(Clone, Serialize, Deserialize)]
pub struct InHospital;

fn is_away(now: &Situation) -> bool {
    now.things().injury(now.who).is_some_and(|it| it.stage == Recovery::InHospital)
}

impl Behaviour for InHospital {
    const NAME: &'static str = "in_hospital";
    const ABOUT: &'static str = "Is out of sight in hospital, and is fed and rested there";
    const PARTS: Parts = Parts::WORK.and(Parts::MOUTH);

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        is_away(now).then(|| Offer::new(7.0, "badly_hurt", Self))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        for need in Need::ALL {
            now.mind.needs.set(need, now.mind.needs.level(need).min(LOOKED_AFTER));
        }
        now.mind.feelings.set_drunk(0.0);
        stay_while(is_away(now))
    }

    fn is_asleep(&self) -> bool {
        true
    }
}
