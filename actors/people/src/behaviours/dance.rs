//! Goes to a floor that plays, and dances for a few minutes.

use std::f32::consts::PI;

use content::site::{Purpose, Zone};
use content::story::Venue;
use content::{Floor, Id, Need, Pose, Provision};
use glam::Vec2;
use model::{Pace, Rolls, Stance, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Metres of walking that take away all the wish to dance.
const TOO_FAR: f32 = 900.0;
/// Metres from the stage within which they can dance to it.
const EARSHOT: f32 = 45.0;
/// Square metres that a dancer has, with stewards who thin out the front and without.
const ROOM: (f32, f32) = (1.2, 0.6);
/// The fullness at which stewards let no more on.
const FULL: f32 = 0.7;
/// Times the radius of an even crowd out to which they stand, and the metres within which friends do.
const FRAYED: f32 = 1.35;
const AMONG_FRIENDS: f32 = 1.1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Dance {
    floor: Id<Floor>,
    zone: Id<Zone>,
    go: GoTo,
    dance: Stay,
}

impl Dance {
    /// For somebody who is on their spot already.
    pub fn at(floor: Id<Floor>, zone: Id<Zone>, spot: Vec2) -> Self {
        Self { floor, zone, go: GoTo::There(spot), dance: Stay::default() }
    }
}

impl Behaviour for Dance {
    const NAME: &'static str = "dance";
    const ABOUT: &'static str = "Dances on a floor that plays, by taste, distance and room";
    const FOR_GUESTS: bool = true;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let needs = now.mind.needs;
        let zest = 0.55 + 0.25 * needs.level(Need::Boredom) - 0.5 * now.urgency(Need::Fatigue);
        Offer::best(now.snapshot.story.playing.iter().filter_map(|&floor| {
            let (id, zone) = now.content().site.zones_for(Purpose::Dance(floor)).next()?;
            let is_full =
                now.snapshot.provides(Provision::Stewards) && now.fullness(id, zone) > FULL;
            (!now.is_a_guest() || !(is_full || now.snapshot.is_shut(Venue::Floor(floor))))
                .then_some(())?;
            let want = zest * now.mind.identity.taste_for(floor)
                - zone.plot.distance(now.body.at()).max(0.0) / TOO_FAR
                - 0.15 * now.fullness(id, zone).min(2.0);
            let behaviour = Self { floor, zone: id, go: GoTo::default(), dance: Stay::default() };
            Some(Offer { want, reason: Reason::Music(floor), behaviour })
        }))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let plays = now.snapshot.story.playing.contains(&self.floor);
        let stage = now.content().site.stage(self.floor).filter(|_| plays).ok_or(Pending::Never)?;
        let (zone, at) = (self.zone, now.body.at());
        if matches!(self.go, GoTo::Going { .. })
            && now.body.travel == Travel::Still
            && (stage.plot.distance(at) < EARSHOT
                || now.content().site.zones.get(zone).is_some_and(|it| it.plot.contains(at)))
        {
            // As near as the crowd lets them get is near enough.
            self.go = GoTo::There(at);
        }
        self.go.step(now, 0.8, Pace::Walk, |now| spot(now, zone))?;
        let stance = Stance { pose: Pose::Dance, beat: Some(self.floor) };
        let facing =
            stage.plot.at + now.luck.in_disc() * 0.4 * stage.plot.at.distance(now.body.at());
        self.dance.step(now, stance, Some(facing), now.tuning.dance_seconds)
    }

    fn zone(&self) -> Option<Id<Zone>> {
        Some(self.zone)
    }
}

/// With their friends, in the half disc before the stage that holds all its dancers. Only when the floor is full does
/// that spill over its edge.
fn spot(now: &mut Situation, id: Id<Zone>) -> Option<Vec2> {
    let zone = now.content().site.zones.get(id)?;
    let room = if now.snapshot.provides(Provision::Stewards) { ROOM.0 } else { ROOM.1 };
    let radius = FRAYED * (2.0 * room * (now.headcount(id) + 12.0) / PI).sqrt();
    let spills = now.fullness(id, zone) > 0.8;
    let mut luck = now.luck_among_friends(id.name()).unwrap_or_else(|| now.luck.fork());
    let within = spots::outdoors(now, |now| {
        // The sum of two thins out towards the edge.
        let Vec2 { x, y } = (luck.in_disc() + luck.in_disc()) * 0.8 * radius;
        let at = zone.plot.to_world(Vec2::new(x, y.abs() - zone.plot.half().y));
        let at = if spills || zone.plot.contains(at) { at } else { zone.plot.point(luck.shares()) };
        at + now.luck.in_disc() * AMONG_FRIENDS
    });
    within.or_else(|| spots::in_zone(now, id))
}
