//! When their time has come, a guest packs up and leaves by the gate.

use content::Held;
use content::site::Purpose;
use model::{Goal, Pace, Rolls, Tick, Visit};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::memory::Agenda;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{AtTent, GoTo};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GoHome {
    pack: AtTent,
    go: GoTo,
}

impl Behaviour for GoHome {
    const NAME: &'static str = "go_home";
    const ABOUT: &'static str = "Packs up on Sunday and walks out at the gate";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND);
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (departures, time) = (now.snapshot.story.departures, now.snapshot.clock.time);
        let pair = now.mind.identity.role.pair().filter(|_| time >= departures.from)?;
        let theirs = departures.at(now.snapshot.dice.rolls(Tick(0), pair, "leaving").share());
        let offer =
            Offer { want: 1.9, reason: Reason::of("time_to_go"), behaviour: Self::default() };
        (time >= theirs).then_some(offer)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.mind.agenda == Agenda::Staying {
            self.pack.step(now)?;
            now.ask(Goal::Hold(Some(Held::Luggage)));
            now.ask(Goal::Stand(Default::default()));
        }
        now.mind.agenda = Agenda::Packed;
        self.go.step(now, 1.0, Pace::Walk, |now| {
            let exits = now.content().site.zones_for(Purpose::Arrival).map(|(_, zone)| zone.plot);
            let at = now.body.at();
            let exit = exits.least_by(|it| it.distance(at))?;
            Some(exit.point(now.luck.shares()))
        })?;
        now.snapshot.world.check(Visit::Depart, now.body, now.content()).or(Err(Pending::Never))?;
        now.ask(Goal::Do(Visit::Depart));
        Err(Pending::NotYet)
    }
}
