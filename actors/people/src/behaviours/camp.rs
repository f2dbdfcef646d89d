//! A guest who has just come takes their things to their tent.

use content::EventKind;
use model::Goal;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::memory::Agenda;
use crate::situation::Situation;
use crate::steps::AtTent;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Camp {
    unpack: AtTent,
}

impl Behaviour for Camp {
    const NAME: &'static str = "camp";
    const ABOUT: &'static str = "Walks from the gate to their tent and unpacks";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let offer =
            Offer { want: 1.3, reason: Reason::of("just_arrived"), behaviour: Self::default() };
        (now.mind.agenda == Agenda::Arriving).then_some(offer)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.unpack.step(now)?;
        now.ask(Goal::Hold(None));
        now.mind.agenda = Agenda::Staying;
        now.report(EventKind::Camped);
        Ok(())
    }
}
