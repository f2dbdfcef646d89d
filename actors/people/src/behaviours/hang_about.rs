//! Passes an evening in town: a local at their usual stops, and anybody else on the nearest seat.

use content::Pose;
use content::site::Local;
use glam::Vec2;
use model::{Circle, Goal, Item, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::situation::Situation;
use crate::steps::{GoTo, Seating, SitDown, Stay};

/// The seconds for which a local stays at a stop.
const LINGERING: (f32, f32) = (8.0, 25.0);
/// Those for which anybody else stays on their feet, in case they are called to a table.
const ARRIVING: (f32, f32) = (15.0, 25.0);
/// Metres within which a seat is a local's own, and within which anybody else looks for one.
const OWN_SEAT: f32 = 0.9;
const NEARBY: f32 = 4.0;
/// The share of thoughts in which a local has something to say, and the seconds between two remarks.
const CHATTY: (f32, f32) = (0.04, 60.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HangAbout {
    /// Where they were when they began.
    from: Vec2,
    facing: Option<Vec2>,
    stop: usize,
    go: GoTo,
    stay: Stay,
    sit: SitDown,
}

impl HangAbout {
    fn as_usual(&mut self, local: &Local, now: &mut Situation) -> Outcome {
        let holds = local.holds.filter(|_| now.snapshot.people.allowed.drink);
        if now.body.held != holds {
            now.ask(Goal::Hold(holds));
        }
        if now.feels_like_talking(Self::NAME, CHATTY.0) && now.once_in(CHATTY.1, "remarked") {
            now.say("town_talk");
        }
        let stop = local.stops[self.stop % local.stops.len()];
        if local.sits {
            let seating = Seating { or_stand: true, ..Seating::round(stop, OWN_SEAT) };
            return self.sit.step(now, seating, Pace::Stroll).map(drop);
        }
        self.go.step(now, 0.25, Pace::Stroll, |_| Some(stop))?;
        let pose = if local.stops.len() == 1 { Pose::Chat } else { Pose::Stand };
        self.stay.step(now, pose, local.facing, LINGERING)?;
        if local.stops.len() > 1 {
            (self.stop, self.go, self.stay) = (self.stop + 1, GoTo::default(), Stay::default());
        }
        Ok(())
    }
}

impl Behaviour for HangAbout {
    const NAME: &'static str = "hang_about";
    const ABOUT: &'static str = "Passes an evening in town, at their usual place or on a seat";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.content().site.town.as_ref()?;
        let facing = now.snapshot.local(now.who).and_then(|(_, local)| local.facing);
        Offer::new(0.1, "evening_out", Self { from: now.body.at(), facing, ..Self::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let snapshot = now.snapshot;
        match snapshot.local(now.who) {
            Some((_, local)) => self.as_usual(local, now)?,
            None => {
                self.stay.wait(now, ARRIVING)?;
                let seating = Seating {
                    ring: (0.0, NEARBY),
                    or_stand: true,
                    ..Seating::round(self.from, NEARBY)
                };
                self.sit.step(now, seating, Pace::Stroll)?;
            }
        }
        Err(Pending::NotYet)
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }

    fn circle(&self) -> Option<Circle> {
        self.facing.filter(|_| self.sit.is_settled() || self.stay.has_begun()).map(Circle::round)
    }
}
