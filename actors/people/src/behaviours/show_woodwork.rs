//! Splits wood for somebody who has asked how, and tells them what matters.

use model::{About, Item, PersonId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::woodwork::cutting::{Cutter, SPLITTING};

const PUPIL: &str = "pupil";
/// The seconds for which a promise holds, and between two tips.
const PROMISE: f32 = 200.0;
const TIPS: f32 = 9.0;
/// What their willingness and their liking for the pupil must add up to.
const OBLIGING: f32 = 0.7;

#[derive(Clone, Serialize, Deserialize)]
pub struct ShowWoodwork {
    pupil: PersonId,
    cutter: Cutter,
}

fn asked(now: &mut Situation, heard: Heard) {
    let is_at_it = now.cut_of(now.who).is_some() || now.current.is("split_wood");
    let obliges = now.traits.willing + now.bond(heard.from).like >= OBLIGING;
    let agrees = is_at_it || (obliges && SPLITTING.look(now).is_some());
    if agrees {
        now.note(PUPIL, About::person(heard.from), PROMISE);
    }
    now.say(if agrees { "show_you" } else { "show_you_later" }).to(heard.from);
}

impl Behaviour for ShowWoodwork {
    const NAME: &'static str = "show_woodwork";
    const ABOUT: &'static str = "Splits wood for somebody who has asked how, with tips";
    const PARTS: Parts = Parts::WORK;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::hearing("show_me", asked),
        Reaction::hearing("got_the_idea", |now, _| now.forget(PUPIL)),
    ];
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let pupil = now.noted(PUPIL)?.person?;
        Offer::new(0.9, "asked", Self { pupil, cutter: SPLITTING.look(now)?.1 })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.noted(PUPIL).is_none() {
            return Ok(());
        }
        if now.cut_of(now.who).is_some()
            && now.is_within(content::Volume::Talk.metres(), self.pupil)
            && now.once_in(TIPS, "tip")
        {
            now.say("wood_tip").to(self.pupil);
        }
        self.cutter.step(&SPLITTING, now)
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.cutter.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        self.cutter.keeps(item, now)
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.forget(PUPIL);
        }
    }
}
