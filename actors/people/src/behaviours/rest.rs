//! Sits or lies down in the grass, or on a seat that is close by.

use content::site::{Surface, Zone};
use content::{EventKind, Id, Need, Pose};
use glam::Vec2;
use model::{Body, Rolls, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::situation::Situation;
use crate::steps::{GoTo, Seating, SitDown, Stay, spots};

/// Metres from their spot within which one of the crew takes a seat instead.
const HANDY: f32 = 6.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rest {
    zone: Option<Id<Zone>>,
    go: GoTo,
    /// What they face, unless they lie.
    #[serde(default)]
    seat: Option<(Vec2, SitDown)>,
    sit: Stay,
}

impl Rest {
    /// For somebody who is on their spot already.
    pub fn at(zone: Id<Zone>, spot: Vec2) -> Self {
        Self { zone: Some(zone), go: GoTo::There(spot), ..Self::default() }
    }
}

/// The tired are likelier to, with empty hands, in dry grass where nobody walks or is close by.
fn would_lie(now: &mut Situation) -> bool {
    /// In metres.
    const ELBOW_ROOM: f32 = 1.7;
    let (world, feet) = (&now.snapshot.world, now.body.feet);
    let mut close = now.cells.within(ELBOW_ROOM, now.body.at(), world);
    let odds = 0.4 + 0.5 * now.urgency(Need::Fatigue);
    let is_lawn = world.space.surface(feet) == Surface::Grass && world.wear.at(now.body.at()) < 0.2;
    let is_inviting = is_lawn && world.wetness < 0.2 && now.body.held.is_none();
    now.luck.chance(odds) && is_inviting && close.all(|(who, _)| who == now.who)
}

/// Whether they lie across the way of somebody who has not found one round them.
pub fn holds_somebody_up(now: &Situation) -> bool {
    /// In metres, and m/s.
    const CLOSE: f32 = 1.6;
    const HELD_UP: f32 = 0.15;
    let is_held_up = |other: &Body| other.travel == Travel::Going && other.speed() < HELD_UP;
    now.body.stance.pose == Pose::Lie && now.neighbours(CLOSE).any(|it| is_held_up(it.1))
}

impl Behaviour for Rest {
    const NAME: &'static str = "rest";
    const ABOUT: &'static str =
        "Sits or lies in the grass when the legs are tired and the ground is dry";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        // The crew have pastimes of their own.
        let whim = if now.is_a_guest() { 0.22 * now.whim(Self::NAME) } else { 0.0 };
        let want = whim + 1.1 * now.urgency(Need::Fatigue);
        let offer = Offer { want, reason: Reason::Need(Need::Fatigue), behaviour: Self::default() };
        (now.snapshot.world.wetness < 0.6).then_some(offer)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.zone = self.zone.or_else(|| spots::lounge(now));
        let pace = spots::pace_to(now, self.zone);
        if self.seat.is_none() {
            self.go.step(now, 0.8, pace, |now| spots::nearby_in(now, self.zone?))?;
        }
        let facing = now.body.at() + now.luck.in_disc();
        if self.seat.is_none() && !self.sit.has_begun() && !would_lie(now) {
            self.seat = Some((facing, SitDown::default()));
        }
        if let Some((middle, down)) = &mut self.seat {
            let seats = if now.is_a_guest() { 0.0 } else { HANDY };
            down.step(
                now,
                Seating { seats, ring: (0.0, HANDY), ..Seating::round(*middle, 0.0) },
                pace,
            )?;
            self.sit.wait(now, now.tuning.rest_seconds)?;
        } else if !holds_somebody_up(now) {
            self.sit.step(now, Pose::Lie, Some(facing), now.tuning.rest_seconds)?;
        }
        now.report(EventKind::Rested);
        Ok(())
    }

    /// The crew get up for work once their legs have had their rest.
    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let want = now.mind.needs.level(Need::Fatigue) + 0.5 * now.urgency(Need::Fatigue);
        (!now.is_a_guest()).then_some((0.7 * want, Reason::Need(Need::Fatigue)))
    }

    fn zone(&self) -> Option<Id<Zone>> {
        self.zone
    }
}
