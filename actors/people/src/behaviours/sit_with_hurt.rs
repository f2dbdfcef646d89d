//! Sits by somebody who is down and keeps them talking, until the paramedics take over.

use content::{Impression, Pose};
use glam::Vec2;
use model::{Callout, Pace, PersonId, Recovery, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, stay_while};
use crate::casualties::{self, Casualty};
use crate::claims::Claim;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// The courage, care or love that it takes to stay.
const STEADY: f32 = 0.6;
/// Metres from the hips of the one who is hurt: to their side, and towards their head.
const PLACE: Vec2 = Vec2::new(0.85, 0.45);
/// The seconds for which they bend over them before they sit down.
const KNEELING: (f32, f32) = (14.0, 20.0);
/// The seconds between two things that they say.
const TALKING: (f32, f32) = (11.0, 16.0);
/// Metres from the patient at which a paramedic is given room, and how much of it.
const ROOM: (f32, f32) = (10.0, 3.2);
/// The seconds before they would say farewell again.
const SEEING_OFF: f32 = 90.0;
const COMFORTED: Impression =
    Impression { like: 0.06, spirits: 0.3, annoyed: -0.2, commitment: 0.0 };

#[derive(Clone, Serialize, Deserialize)]
pub struct SitWithHurt {
    whom: PersonId,
    go: GoTo,
    kneel: Stay,
    sit: Stay,
    step_back: Option<(GoTo, Stay)>,
}

fn place_by(hurt: Casualty, now: &Situation) -> Option<Vec2> {
    let (at, ahead) = (hurt.body.at(), model::direction(hurt.body.yaw));
    let side = ahead.perp() * ahead.perp().dot(now.body.at() - at).signum();
    let sides = [side, -side].map(|side| at + side * PLACE.x - ahead * PLACE.y);
    sides.into_iter().find(|it| now.space().is_open(*it, 0.1)).or_else(|| now.spot_off(at, 1.4))
}

fn is_help_near(hurt: Casualty, now: &Situation) -> bool {
    let van =
        now.things().ambulance.filter(|it| it.patient == hurt.who && it.stage >= Callout::Fetching);
    let mut medics =
        van.and_then(|it| it.medics).into_iter().flatten().filter_map(|it| now.body_of(it));
    medics.any(|it| it.feet.distance(hurt.body.feet) < ROOM.0)
}

fn comforted(now: &mut Situation, heard: Heard) {
    now.take_to_heart(COMFORTED, Some(heard.from));
    now.say("hurt_answers").to(heard.from).about(heard.about);
}

impl Behaviour for SitWithHurt {
    const NAME: &'static str = "sit_with_hurt";
    const ABOUT: &'static str =
        "One who is brave or caring sits with the hurt until the ambulance comes";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.6;
    const FOR_GUESTS: bool = true;
    const PAUSE: f32 = 10.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "aid_comforts",
        |now, _| now.casualty(now.who).filter(|it| it.injury.is_down()).map(Casualty::about),
        comforted,
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        // The call comes first.
        let hurt = now.casualty_near(|it| {
            let is_being_rung_for =
                || it.injury.is_down() && !now.is_free(casualties::part("phone", it.who));
            (it.injury.stage == Recovery::CalledIn || is_being_rung_for())
                && now.is_free(casualties::part("company", it.who))
        })?;
        let heart = now.traits.courage.max(now.traits.care).max(now.bond(hurt.who).love);
        (heart >= STEADY && !is_help_near(hurt, now)).then_some(())?;
        let behaviour = Self {
            whom: hurt.who,
            go: GoTo::default(),
            kneel: Stay::default(),
            sit: Stay::default(),
            step_back: None,
        };
        Offer::new(1.8 + 0.6 * heart, "not_alone", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(hurt) =
            now.casualty(self.whom).filter(|it| it.injury.is_helpless() && !it.body.hidden)
        else {
            return Ok(());
        };
        if self.step_back.is_none() && is_help_near(hurt, now) {
            now.ask(model::Goal::Stand(Pose::Stand.into()));
            self.step_back = Some(Default::default());
        }
        if let Some((go, watch)) = &mut self.step_back {
            go.step(now, 0.5, Pace::Walk, |now| now.spot_off(hurt.body.at(), ROOM.1))?;
            _ = watch.step(now, Pose::Stand, Some(hurt.body.at()), (0.0, 0.0));
            let is_off = now.things().ambulance.is_none_or(|it| it.stage >= Callout::Carrying);
            if is_off && now.once_in(SEEING_OFF, "saw_off") {
                now.say("aid_farewell").to(hurt.who);
            }
            now.ask(model::Goal::Face(hurt.body.at()));
            return stay_while(now.things().ambulance.is_some_and(|it| it.is_parked()));
        }
        self.go.step(now, 0.2, Pace::Hurry, |now| place_by(hurt, now))?;
        let head = hurt.body.at() - PLACE.y * model::direction(hurt.body.yaw);
        if self.kneel.step(now, Pose::Crouch, Some(head), KNEELING).is_ok() {
            _ = self.sit.step(now, Pose::SitOnGround, None, (0.0, 0.0));
        }
        let pause = now.luck.within(TALKING);
        if hurt.injury.stage == Recovery::CalledIn && now.once_in(pause, "comforted") {
            now.say("aid_comforts").to(hurt.who).about(hurt.about());
        }
        Err(Pending::NotYet)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(casualties::part("company", self.whom))
    }
}
