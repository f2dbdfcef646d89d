//! The awareness team keep an eye on the floors that play and, before a storm, go round the camps.

use content::site::{Purpose, Zone};
use content::{Id, Pose};
use model::{Pace, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

/// Metres from where they are within which they make their rounds.
const BEAT: f32 = 110.0;
const WATCHING: (f32, f32) = (25.0, 50.0);
/// With so much rain they go in themselves.
const TOO_LATE: f32 = 0.15;

#[derive(Clone, Serialize, Deserialize)]
pub struct MakeRounds {
    zone: Id<Zone>,
    go: GoTo,
    watch: Stay,
}

fn has_to_warn(now: &Situation) -> bool {
    now.knows_of_the_storm()
        && now.snapshot.weather.rain < TOO_LATE
        && now.snapshot.story.tale.festival.storm.is_none()
}

impl Behaviour for MakeRounds {
    const NAME: &'static str = "make_rounds";
    const ABOUT: &'static str =
        "The awareness team watch the floors, and warn the camps of a storm";
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_on_the_awareness_team().then_some(())?;
        let suits = |zone: &Zone| match zone.purpose {
            Purpose::Camp(_) => has_to_warn(now),
            Purpose::Dance(floor) => now.snapshot.story.playing.contains(&floor),
            _ => false,
        };
        let zones = now.content().site.zones.iter();
        let zones = zones.filter(|it| suits(it.1) && it.1.plot.distance(now.body.at()) < BEAT);
        let (zone, _) =
            zones.clone().nth((now.roll(Self::NAME) * zones.count() as f32) as usize)?;
        let (want, reason) = if has_to_warn(now) { (2.9, "storm") } else { (0.85, "on_shift") };
        Offer::new(want, reason, Self { zone, go: GoTo::default(), watch: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let zone = now.content().site.zones.get(self.zone).map(|it| (it.plot, it.purpose));
        let Some((plot, Purpose::Dance(_))) = zone else {
            now.shout_the_warning();
            let mut step = |now: &mut Situation| {
                self.go.step(now, 2.0, Pace::Hurry, |now| spots::in_zone(now, self.zone))
            };
            return if has_to_warn(now) { step(now) } else { Ok(()) };
        };
        let fringe =
            |now: &mut Situation| plot.point(now.luck.shares().with_y(now.luck.between(0.5, 1.0)));
        self.go.step(now, 1.5, Pace::Walk, |now| spots::outdoors(now, fringe))?;
        self.watch.step(now, Pose::Akimbo, Some(plot.point(glam::vec2(0.5, 0.2))), WATCHING)
    }
}
