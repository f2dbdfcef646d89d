//! Tells whoever asked for a job that it is done, or that they got nowhere with it.

use model::{About, Pace, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::notes;
use crate::situation::Situation;
use crate::steps::{Approach, Stay};

/// Metres that they would walk to say so.
const WORTH_THE_WALK: f32 = 60.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct ReportBack {
    asker: PersonId,
    job: About,
    approach: Approach,
    speak: Stay,
}

impl Behaviour for ReportBack {
    const NAME: &'static str = "report_back";
    const ABOUT: &'static str = "Goes and says that a job is done";
    const PARTS: Parts = Parts::LEGS.and(Parts::MOUTH);
    const EVERY: u32 = 1;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let about = now.noted(notes::TO_REPORT)?;
        let asker = now.nearest_person(WORTH_THE_WALK, |who, _| Some(who) == about.person)?;
        let job = About { person: None, ..about };
        Offer::new(
            0.85,
            "job_done",
            Self { asker, job, approach: Approach::default(), speak: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.approach.step(now, self.asker, Pace::Walk)?;
        if !self.speak.has_begun() {
            now.forget(notes::TO_REPORT);
            let has_failed = now.noted(notes::GOT_NOWHERE).is_some();
            now.mind.feelings.esteem = if has_failed { -0.3 } else { 0.6 };
            now.say(if has_failed { "job_left" } else { "job_done" })
                .to(self.asker)
                .about(self.job);
        }
        self.speak.wait(now, (4.0, 6.0))
    }
}
