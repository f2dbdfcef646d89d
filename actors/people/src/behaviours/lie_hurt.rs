//! Is down with a bad wound, and calls out until somebody is with them.

use content::EventKind;
use model::{About, Event, Goal, PersonId, Recovery};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::casualties::{CONCERN, SHOCK};
use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The seconds between two calls, and the metres within which somebody is with them.
const CALLING: f32 = 9.0;
const COMPANY: f32 = 4.0;
/// The seconds that it takes anybody to grasp it: for each metre away, and for want of all wits.
const GRASPING: (f32, f32) = (0.1, 1.5);
/// Metres within which somebody cries out at the sight.
const CLOSE: f32 = 9.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct LieHurt;

fn is_laid_out(now: &Situation) -> bool {
    now.things()
        .injury(now.who)
        .is_some_and(|it| it.is_helpless() && it.stage != Recovery::InHospital)
}

fn at_the_sight(now: &mut Situation, event: Event) {
    let Some(hurt) = event.who.filter(|who| *who != now.who).and_then(|who| now.casualty(who))
    else {
        return;
    };
    let metres = hurt.body.feet.distance(now.body.feet);
    now.note(SHOCK, hurt.about(), GRASPING.0 * metres + GRASPING.1 * (1.0 - now.traits.wits));
    now.mind.feelings.cheer(-0.2 - 0.4 * now.bond(hurt.who).like.max(0.0));
    if metres < CLOSE {
        now.say("hurt_seen").about(hurt.about());
    }
}

fn needs_a_call(now: &Situation, _: PersonId) -> Option<About> {
    now.casualty(now.who).filter(|it| it.injury.stage == Recovery::Down).map(|it| it.about())
}

fn is_rung_for(now: &mut Situation, heard: Heard) {
    if needs_a_call(now, heard.from).is_some() {
        let ring = model::WorldMail::Goal(heard.from, Goal::RingAmbulance);
        now.thoughts.outbox.mail.world.push(ring);
        now.say("aid_thanks").to(heard.from);
    }
}

impl Behaviour for LieHurt {
    const NAME: &'static str = "lie_hurt";
    const ABOUT: &'static str = "Stays down with a bad wound, and calls out until somebody comes";
    const PARTS: Parts = Parts::WORK.and(Parts::MOUTH);
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::seeing(EventKind::BadlyHurt, CONCERN.0, at_the_sight),
        Reaction::to_choice("ambulance_ring", needs_a_call, is_rung_for),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        is_laid_out(now).then(|| Offer::new(6.0, "badly_hurt", Self))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(me) = now.casualty(now.who).filter(|_| is_laid_out(now)) else { return Ok(()) };
        now.mind.feelings.cheer(-0.05);
        now.forget(notes::DUTY);
        let has_company = now.nearest_person(COMPANY, |_, _| true).is_some();
        if me.injury.stage == Recovery::Down && !has_company && now.once_in(CALLING, "called_out") {
            now.say("hurt_calls").about(me.about());
        }
        Err(Pending::NotYet)
    }
}
