//! Stands in a ring with others and talks.

use std::f32::consts::TAU;

use content::site::Zone;
use content::{Id, Need, Pose};
use glam::Vec2;
use model::{Circle, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Rings form round the points of a lattice, so people find each other without having to agree.
/// Its pitch is the one of these at which a ring gets about this many people.
const PEOPLE_IN_A_RING: f32 = 5.0;
const PITCHES: [f32; 3] = [4.0, 8.0, 16.0];
/// Metres from the middle of the ring.
const RING: f32 = 0.85;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chat {
    zone: Option<Id<Zone>>,
    /// Where they would like to be, and then the middle of the ring nearest to that.
    middle: Option<Vec2>,
    go: GoTo,
    talk: Stay,
}

impl Chat {
    pub fn near(zone: Id<Zone>, place: Vec2) -> Self {
        Self { zone: Some(zone), middle: Some(place), ..Self::default() }
    }
}

impl Behaviour for Chat {
    const NAME: &'static str = "chat";
    const ABOUT: &'static str = "Passes the time in a ring of people";
    const COMMITMENT: f32 = 0.2;
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        // The crew alone are too few to meet like this.
        (now.is_a_guest() || now.snapshot.story.arrived > now.snapshot.story.left).then_some(())?;
        let want = 0.1 + 0.14 * now.whim(Self::NAME);
        Some(Offer { want, reason: Reason::of("nothing_else"), behaviour: Self::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.zone = self.zone.or_else(|| spots::lounge(now));
        self.go.step(now, 0.3, spots::pace_to(now, self.zone), |now| {
            let wish = self.middle.or_else(|| spots::nearby_in(now, self.zone?))?;
            let middle = *self.middle.insert(ring_near(now, self.zone?, wish)?);
            spots::outdoors(now, |now| middle + RING * model::direction(now.luck.between(0.0, TAU)))
        })?;
        self.talk.step(now, Pose::Chat, self.middle, now.tuning.chat_seconds)?;
        now.mind.needs.change(Need::Boredom, -0.2);
        Ok(())
    }

    fn circle(&self) -> Option<Circle> {
        self.middle.filter(|_| self.talk.has_begun()).map(Circle::round)
    }

    fn zone(&self) -> Option<Id<Zone>> {
        self.zone
    }
}

/// The fewer people there are, the fewer rings.
fn ring_near(now: &Situation, id: Id<Zone>, wish: Vec2) -> Option<Vec2> {
    let plot = now.content().site.zones.get(id)?.plot;
    let room = plot.area() * PEOPLE_IN_A_RING / now.headcount(id).max(1.0);
    let pitch = PITCHES.into_iter().rfind(|pitch| pitch * pitch <= room).unwrap_or(PITCHES[0]);
    let point = (plot.to_local(wish) / pitch).round() * pitch;
    let askew = Vec2::new(space::noise(point, 1), space::noise(point, 2));
    Some(plot.to_world(point + askew))
}
