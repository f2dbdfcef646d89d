//! Has a light wound: stops, says so, and holds still for whoever fetches the first-aid box.

use content::{EventKind, Impression, Pose};
use model::{Event, Goal, Recovery};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, stay_while};
use crate::casualties;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::Stay;

/// The seconds for which they nurse it in any case, and the most that they wait for first aid.
const NURSING: (f32, f32) = (12.0, 100.0);
const PATCHED_UP: Impression =
    Impression { like: 0.15, spirits: 0.3, annoyed: -0.4, commitment: 0.0 };

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NurseWound {
    nurse: Stay,
    wait: Stay,
}

fn is_seen_to(now: &Situation) -> bool {
    !now.is_free(casualties::part("first_aid", now.who))
}

fn patched_up(now: &mut Situation, event: Event) {
    if let Some(helper) = event.who.filter(|it| event.whom == Some(now.who) && *it != now.who) {
        now.take_to_heart(PATCHED_UP, Some(helper));
        now.say("aid_thanks").to(helper);
    }
}

impl Behaviour for NurseWound {
    const NAME: &'static str = "nurse_wound";
    const ABOUT: &'static str =
        "Stops for a light wound, and waits while somebody fetches first aid";
    const PARTS: Parts = Parts::WORK;
    const FOR_GUESTS: bool = true;
    const PAUSE: f32 = 20.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::WoundDressed, 4.0, patched_up)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let injury = now.things().injury(now.who).filter(|it| it.stage == Recovery::Untended)?;
        let is_fresh = now.tick().seconds_since(injury.since) < NURSING.0;
        (is_fresh || is_seen_to(now)).then(|| Offer::new(1.9, "it_hurts", Self::default()))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(me) = now.casualty(now.who).filter(|it| it.injury.stage == Recovery::Untended)
        else {
            return Ok(());
        };
        if now.tick().seconds_since(me.injury.since) < NURSING.0 && !self.nurse.has_begun() {
            now.say("hurt_lightly").about(me.about());
            now.mind.feelings.cheer(-0.3);
        }
        let pose = if me.injury.wound.lames() { Pose::SitOnGround } else { Pose::Stand };
        let has_waited = self.wait.wait(now, (NURSING.1, NURSING.1)).is_ok();
        self.nurse.step(now, pose, None, (NURSING.0, NURSING.0))?;
        let helper = now.claims.holders(casualties::part("first_aid", now.who)).next();
        if let Some(helper) = helper.and_then(|it| now.body_of(it)).filter(|_| pose == Pose::Stand)
        {
            now.ask(Goal::Face(helper.at()));
        }
        stay_while(is_seen_to(now) && !has_waited)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        let me = now.casualty(now.who).filter(|it| it.injury.stage == Recovery::Untended);
        if let Some(me) = me.filter(|_| how == Ending::Done) {
            now.say("hurt_carries_on").about(me.about());
        }
    }
}
