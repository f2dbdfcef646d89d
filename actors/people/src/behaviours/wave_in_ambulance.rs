//! Goes to where the ambulance will stop, waves it in, points the way, and sees it loaded.

use content::Pose;
use model::{About, Ambulance, Callout, Goal, Pace};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, stay_while};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// Metres from its stop: within which they go there, and at which they wait.
const FROM_THE_STOP: (f32, f32) = (60.0, 4.6);
/// Metres from which they wave, and the seconds between two waves.
const WAVING: (f32, f32) = (45.0, 4.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WaveInAmbulance {
    go: GoTo,
    wait: Stay,
    #[serde(default)]
    has_shown: bool,
}

fn is_expected(van: &Ambulance) -> bool {
    van.is_urgent && van.stage <= Callout::Coming
}

impl Behaviour for WaveInAmbulance {
    const NAME: &'static str = "wave_in_ambulance";
    const ABOUT: &'static str = "One of the crew goes to meet the ambulance, and waves it in";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 20.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let van = now.things().ambulance.filter(is_expected)?;
        (van.vehicle.stop.distance(now.body.at()) < FROM_THE_STOP.0).then_some(())?;
        now.casualty_near(|it| it.who == van.patient)?;
        Offer::new(1.3 + 0.3 * now.traits.willing, "ambulance_coming", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(van) = now.things().ambulance else { return Ok(()) };
        let Some(hurt) = now.casualty(van.patient) else { return Ok(()) };
        if !is_expected(&van) {
            now.ask(Goal::Face(hurt.body.at()));
            if !std::mem::replace(&mut self.has_shown, true) {
                let place = Some(hurt.body.at());
                now.say("ambulance_shown").about(About { place, ..hurt.about() });
            }
            return stay_while(van.is_parked());
        }
        if matches!(self.go, GoTo::Undecided) {
            now.say("ambulance_met");
        }
        self.go
            .step(now, 0.6, Pace::Hurry, |now| now.spot_off(van.vehicle.stop, FROM_THE_STOP.1))?;
        _ = self.wait.step(now, Pose::Wait, Some(van.vehicle.stop), (0.0, 0.0));
        let at = van.plot().at;
        if van.is_driving()
            && at.distance(now.body.at()) < WAVING.0
            && now.once_in(WAVING.1, "waved")
        {
            now.ask(Goal::Face(at));
            now.say("ambulance_waved").about(About::place(at));
        }
        Err(Pending::NotYet)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::sole(Self::NAME))
    }
}
