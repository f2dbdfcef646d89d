//! Joins those round the campfire: on a seat if one is free, or else on their feet behind them.

use std::f32::consts::TAU;

use content::{Id, Need, Pose};
use glam::Vec2;
use model::{Circle, Pace, Role, Rolls, Visit, WeatherView};
use serde::{Deserialize, Serialize};
use space::Fixture;

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason};
use crate::situation::Situation;
use crate::steps::{GoTo, Occupy, Stay, spots};

/// Metres from which a fire draws people, and how many it has room for.
const GLOW: f32 = 16.0;
const ROOM: usize = 14;
/// It is the crew's own fire: they know of it from so many metres, and want it so much more.
const CREW_GLOW: f32 = 150.0;
const CREW_LIKING: f32 = 0.3;
/// Metres from its middle at which those without a seat stand.
const STANDING: (f32, f32) = (1.5, 4.2);
/// Within so many they hold their hands out to it.
const WARM: f32 = 2.3;
const SECONDS: (f32, f32) = (120.0, 360.0);
/// In more rain, or more of a thunderstorm, nobody sits there.
const FOUL: f32 = 0.4;

#[derive(Clone, Serialize, Deserialize)]
pub struct SitByFire {
    fire: Vec2,
    place: Place,
    stay: Stay,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    Undecided,
    Seat(Occupy),
    Standing(GoTo),
}

fn is_pleasant(weather: &WeatherView) -> bool {
    weather.rain.max(weather.storm) < FOUL
}

impl SitByFire {
    /// For somebody who is beside a free seat, or else stays where they are.
    pub fn there(fire: Vec2, seat: Option<Id<Fixture>>, at: Vec2) -> Self {
        let place =
            seat.map_or(Place::Standing(GoTo::There(at)), |it| Place::Seat(Occupy::new(it)));
        Self { fire, place, stay: Stay::default() }
    }

    fn free_seat(&self, now: &Situation) -> Option<Id<Fixture>> {
        let is_free = |seat: &Id<Fixture>| {
            !now.mind.memory.shuns(*seat, now.tick())
                && now.snapshot.world.check(Visit::Join(*seat), now.body, now.content()).is_ok()
        };
        let seats = now.amenities.seats_round(self.fire).filter(is_free);
        seats.max_by(|one, other| now.roll(one.name()).total_cmp(&now.roll(other.name())))
    }
}

impl Behaviour for SitByFire {
    const NAME: &'static str = "sit_by_fire";
    const ABOUT: &'static str = "Sits or stands round the campfire while it burns, and talks";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (glow, liking) =
            if now.body.role == Role::Crew { (CREW_GLOW, CREW_LIKING) } else { (GLOW, 0.0) };
        let fire = now.snapshot.world.things.fire_within(now.body.at(), glow)?;
        let has_room = now.circles.members(Circle::round(fire)).len() < ROOM;
        let want = liking + 0.15 + 0.15 * now.whim(Self::NAME) + 0.9 * now.urgency(Need::Fatigue);
        let behaviour = Self { fire, place: Place::Undecided, stay: Stay::default() };
        let is_pleasant = is_pleasant(&now.snapshot.weather);
        (has_room && is_pleasant).then_some(Offer { want, reason: Reason::of("fire"), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let fire = self.fire;
        let pace = if now.body.at().distance(fire) > GLOW { Pace::Walk } else { Pace::Stroll };
        let pose = match &mut self.place {
            Place::Undecided => {
                let seat = self.free_seat(now).map(Occupy::new);
                self.place = seat.map_or(Place::Standing(GoTo::default()), Place::Seat);
                return Err(Pending::NotYet);
            }
            Place::Seat(seat) => seat.step(now, pace).map(|()| Pose::Sit)?,
            Place::Standing(go) => {
                let guess = |now: &mut Situation| {
                    fire + model::direction(now.luck.between(0.0, TAU)) * now.luck.within(STANDING)
                };
                go.step(now, 0.3, pace, |now| spots::outdoors(now, guess))?;
                if now.body.at().distance(fire) < WARM { Pose::WarmHands } else { Pose::Chat }
            }
        };
        self.stay.step(now, pose, Some(fire).filter(|_| pose != Pose::Sit), SECONDS)?;
        now.mind.needs.change(Need::Boredom, -0.3);
        Ok(())
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let is_out = now.snapshot.world.things.fire_within(self.fire, WARM).is_none();
        (is_out || !is_pleasant(&now.snapshot.weather)).then_some((0.0, Reason::of("fire")))
    }

    fn circle(&self) -> Option<Circle> {
        self.stay.has_begun().then(|| Circle::round(self.fire))
    }
}
