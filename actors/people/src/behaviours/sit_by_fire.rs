//! Joins those round the campfire: on a seat if one is free, or else on the ground or on their feet.

use content::{Impression, Need, Pose};
use glam::Vec2;
use model::{Circle, Pace, Role, WeatherView};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::situation::Situation;
use crate::steps::{Seating, SitDown, Stay};

/// Metres from which a fire draws people, and how many it has room for.
const GLOW: f32 = 16.0;
const ROOM: usize = 14;
/// It is the crew's own fire: they know of it from so many metres, and want it so much more by night.
const CREW_GLOW: f32 = 150.0;
const CREW_LIKING: f32 = 0.35;
/// Metres from its middle within which a seat belongs to it, and at which those without one stay.
const FIRESIDE: f32 = 4.5;
const RING: (f32, f32) = (1.7, 4.2);
/// Within so many they hold their hands out to it.
const WARM: f32 = 2.3;
const SECONDS: (f32, f32) = (120.0, 360.0);
const GOOD_EVENING: Impression =
    Impression { like: 0.0, spirits: 0.15, annoyed: -0.2, commitment: 0.02 };
/// In more rain, or more of a thunderstorm, nobody sits there.
const FOUL: f32 = 0.4;

#[derive(Clone, Serialize, Deserialize)]
pub struct SitByFire {
    fire: Vec2,
    #[serde(default)]
    sit: SitDown,
    stay: Stay,
}

fn is_pleasant(weather: &WeatherView) -> bool {
    weather.rain.max(weather.storm) < FOUL
}

impl SitByFire {
    pub fn there(fire: Vec2, sit: SitDown) -> Self {
        Self { fire, sit, stay: Stay::default() }
    }
}

impl Behaviour for SitByFire {
    const NAME: &'static str = "sit_by_fire";
    const ABOUT: &'static str = "Sits or stands round the campfire while it burns, and talks";
    const FOR_GUESTS: bool = true;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (glow, liking) =
            if now.body.role == Role::Crew { (CREW_GLOW, CREW_LIKING) } else { (GLOW, 0.0) };
        let fire = now.snapshot.world.things.fire_within(now.body.at(), glow)?;
        let has_room = now.circles.members(Circle::round(fire)).len() < ROOM;
        let chill = now.urgency(Need::Cold).max(0.7 * now.body.condition.wet);
        let liking = liking * now.snapshot.weather.dusk().max(0.2) + 0.5 * chill;
        let want = liking + 0.15 + 0.15 * now.whim(Self::NAME) + 0.9 * now.urgency(Need::Fatigue);
        let behaviour = Self::there(fire, SitDown::default());
        let reason = if chill > 0.3 { Reason::Need(Need::Cold) } else { Reason::of("company") };
        let is_pleasant = is_pleasant(&now.snapshot.weather);
        (has_room && is_pleasant).then_some(Offer { want, reason, behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let fire = self.fire;
        let pace = if now.body.at().distance(fire) > GLOW { Pace::Walk } else { Pace::Stroll };
        let or_stand = now.is_a_guest() || now.whim("stand") < now.traits.energy;
        let seating = Seating { middle: fire, seats: FIRESIDE, ring: RING, or_stand };
        let pose = match self.sit.step(now, seating, pace)? {
            Pose::Stand if now.body.at().distance(fire) < WARM => Pose::WarmHands,
            Pose::Stand => Pose::Chat,
            seated => seated,
        };
        self.stay.step(now, pose, Some(fire).filter(|_| pose != Pose::Sit), SECONDS)?;
        now.mind.needs.change(Need::Boredom, -0.3);
        now.take_to_heart(GOOD_EVENING, None);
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
