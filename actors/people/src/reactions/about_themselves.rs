//! Being asked what they are doing and why, how they are, and who.

use content::Need;
use model::{About, PersonId};

use crate::notes;
use crate::ranking::Ranking;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The urgency from which a need is the first thing that they mention, and the same of a feeling.
const PRESSES: f32 = 0.3;
const FELT: f32 = 0.4;
/// The seconds within which they may ask back.
const A_MOMENT: f32 = 3.0;

pub const REACTIONS: &[Reaction] = &[
    Reaction::to_choice("what_are_you_doing", anybody, tell_doing),
    Reaction::to_choice("how_are_you", anybody, tell_state),
    Reaction::to_choice("who_are_you", anybody, introduce),
];

fn anybody(_: &Situation, _: PersonId) -> Option<About> {
    Some(About::default())
}

fn tell_doing(now: &mut Situation, heard: Heard) {
    match now.about_their_doing() {
        _ if !heard.is_for_them => {}
        Some(about) => _ = now.say("tell_doing").to(heard.from).about(about),
        None => _ = now.say("tell_idle").to(heard.from),
    }
}

fn introduce(now: &mut Situation, heard: Heard) {
    if heard.is_for_them {
        now.say("introduce").to(heard.from);
    }
}

fn worst_need(now: &Situation) -> Option<Need> {
    let allowed = now.snapshot.people.allowed;
    let felt = Need::ALL.into_iter().filter(|need| match need {
        Need::Bladder => allowed.bodily_functions,
        Need::Craving => allowed.smoking,
        _ => true,
    });
    let worst = felt.most_by(|it| now.urgency(*it));
    worst.filter(|need| now.urgency(*need) > PRESSES)
}

/// What weighs most, and from the crew a word on the festival.
fn tell_state(now: &mut Situation, heard: Heard) {
    if !heard.is_for_them {
        return;
    }
    let (feelings, need) = (now.mind.feelings, worst_need(now));
    let topic = match now.mind.mood {
        _ if feelings.annoyed > FELT => "feel_cross",
        _ if need.is_some() => "feel_need",
        _ if feelings.drunk > FELT => "feel_drunk",
        ..0.1 => "feel_low",
        0.55.. => "feel_glad",
        _ => "feel_fine",
    };
    let about = need.map(|need| About::name(need.into())).unwrap_or_default();
    now.say(topic).to(heard.from).about(about);
    now.note(notes::ASKED_AFTER, About::person(heard.from), A_MOMENT);
    let verdict = match now.mind.commitment {
        0.75.. => "feel_keen",
        ..0.35 => "feel_fed_up",
        _ => "feel_so_so",
    };
    if !now.is_a_guest() {
        now.say(verdict).to(heard.from);
    }
}
