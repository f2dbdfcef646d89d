//! Stands in the shade of a roof until the worst of the heat is over.

use content::site::{Purpose, Zone};
use content::{Id, Need, Pose};
use model::Pace;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Reason};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

const STEWING: f32 = 0.78;
/// In metres.
const WALK: f32 = 35.0;
const SECONDS: (f32, f32) = (20.0, 35.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct CoolOff {
    shade: Id<Zone>,
    go: GoTo,
    stay: Stay,
}

impl Behaviour for CoolOff {
    const NAME: &'static str = "cool_off";
    const ABOUT: &'static str = "Stands in the shade when the heat gets too much";
    const EVERY: u32 = 8;
    const PAUSE: f32 = 300.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.mind.needs.level(Need::Heat) > STEWING).then_some(())?;
        let roofs = now.content().site.zones.iter().filter(|it| it.1.purpose == Purpose::Cover);
        let away = |zone: &Zone| zone.plot.distance(now.body.at());
        let nearest = roofs.least_by(|it| away(it.1));
        let (shade, _) = nearest.filter(|it| away(it.1) < WALK)?;
        let behaviour = Self { shade, go: GoTo::default(), stay: Stay::default() };
        let want = 0.5 + 0.5 * now.urgency(Need::Heat);
        Some(Offer { want, reason: Reason::Need(Need::Heat), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.5, Pace::Stroll, |now| spots::in_zone(now, self.shade))?;
        if !self.stay.has_begun() {
            now.say("in_the_shade");
        }
        self.stay.step(now, Pose::Stand, None, SECONDS)
    }
}
