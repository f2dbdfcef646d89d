//! Fetches the first-aid box, patches somebody up, and takes the box back.

use glam::{Vec3, Vec3Swizzles};
use model::{Item, ItemId, Pace, PersonId, Recovery};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::casualties::{self, Casualty};
use crate::claims::Claim;
use crate::jobs::homes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{Chore, Chores, spots};

/// The care from which they do it unasked, and take the box back.
const CARING: f32 = 0.55;
/// Metres that they would go for the box.
const WALK: f32 = 90.0;
/// The seconds for which a wound is news, and a request is kept in mind.
const NEWS: f32 = 90.0;
const ASKED: &str = "first_aid_asked";

#[derive(Clone, Serialize, Deserialize)]
pub struct GiveFirstAid {
    whom: PersonId,
    kit: ItemId,
    /// Where that stood, unless it was astray.
    home: Option<Vec3>,
    has_offered: bool,
    chores: Chores,
}

fn is_untended(hurt: Casualty) -> bool {
    hurt.injury.stage == Recovery::Untended && !hurt.body.hidden
}

fn asked(now: &mut Situation, heard: Heard) {
    now.note(ASKED, model::About::person(heard.from), NEWS);
    if now.nearest(WALK, "first_aid", |_| true).is_none() {
        now.say("aid_no_box").to(heard.from);
    }
}

fn next(whom: PersonId, kit: ItemId, home: Option<Vec3>, now: &mut Situation) -> Option<Chore> {
    let has_it = now.in_hand("first_aid").is_some();
    match now.casualty(whom).filter(|it| is_untended(*it) && !now.shuns(whom)) {
        Some(_) if !has_it => {
            now.available(kit).map(|_| Chore::task("take_in_hand").on(kit).in_a_hurry().into())
        }
        Some(hurt) if now.is_within(2.2, whom) => {
            now.say("aid_dresses").to(whom).about(hurt.about());
            Some(Chore::task("dress_wound").on(whom).into())
        }
        Some(hurt) => Some(Chore::walk(hurt.body.at(), 1.2, Pace::Hurry)),
        None if has_it && now.traits.care >= CARING => {
            let Some(home) = home else { return homes::put_back(kit, now) };
            let spot = spots::beside(home.xz(), false, now)?;
            Some(Chore::task("put").at(home).standing_at(spot).into())
        }
        None => None,
    }
}

impl Behaviour for GiveFirstAid {
    const NAME: &'static str = "give_first_aid";
    const ABOUT: &'static str =
        "The caring fetch the first-aid box for a light wound, and dress it";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 30.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "aid_request",
        |now, player| {
            now.member()
                .and(now.casualty(player))
                .filter(|it| is_untended(*it))
                .map(Casualty::about)
        },
        asked,
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let hurt = now.casualty_near(|it| {
            let is_news =
                now.tick().seconds_since(it.injury.since) < NEWS && now.traits.care >= CARING;
            is_untended(it) && (is_news || now.notes(ASKED).any(|note| note.person == Some(it.who)))
        })?;
        // Somebody who was interrupted on the way has it in hand already.
        let (kit, home, has_offered) = match now.in_hand("first_aid") {
            Some((kit, _)) => (kit, None, true),
            None => {
                let kit = now.nearest(WALK, "first_aid", |_| true)?;
                (kit.id, now.home_for(kit.id).is_none().then_some(kit.at), false)
            }
        };
        let (whom, chores) = (hurt.who, Chores::default());
        let behaviour = Self { whom, kit, home, has_offered, chores };
        Offer::new(1.0 + 0.4 * now.traits.care, "somebody_hurt", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        // Not in the first thought, in which another may have had the same idea.
        let has_begun = now.claims.holders(Claim::of(self.kit)).eq([now.who]);
        if has_begun && !std::mem::replace(&mut self.has_offered, true) {
            now.say("aid_offered").to(self.whom);
        }
        let Self { whom, kit, home, .. } = *self;
        self.chores.step(now, |now| next(whom, kit, home, now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::of(self.kit), casualties::part("first_aid", self.whom)].into_iter()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("first_aid", item)
    }
}
