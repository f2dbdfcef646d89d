//! When their time has come, or they have had enough, a guest packs up and leaves by the gate.

use content::Held;
use content::site::Purpose;
use model::{Goal, Pace, Rolls, Tick, Visit};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::memory::Agenda;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{AtTent, GoTo};

/// The liking below which they leave early, and below which they leave so many pieces at their tent.
const ENOUGH: f32 = 0.25;
const CARING: f32 = 0.5;
const LEFT_BEHIND: u8 = 2;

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
        let party = now.mind.identity.role.party()?;
        let theirs = || departures.at(now.snapshot.dice.rolls(Tick(0), party, "leaving").share());
        if time >= departures.from {
            let is_due = time >= theirs() && !super::glean::is_on_shift(now);
            return Offer::new(1.9, "time_to_go", Self::default()).filter(|_| is_due);
        }
        let is_off = now.mind.agenda == Agenda::Packed || now.mind.experience.liking() < ENOUGH;
        Offer::new(1.9, "had_enough", Self::default()).filter(|_| is_off)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.mind.agenda == Agenda::Staying {
            self.pack.step(now)?;
            if now.snapshot.clock.time < now.snapshot.story.departures.from {
                now.report(content::EventKind::LeftEarly);
            }
            let pieces = if now.mind.experience.liking() < CARING {
                LEFT_BEHIND
            } else {
                u8::from(!now.luck.chance(now.traits.care))
            };
            (0..pieces).for_each(|_| now.ask(Goal::Litter));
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
