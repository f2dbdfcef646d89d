//! Being told to leave a tool alone, and being allowed it again.

use content::Impression;
use model::{About, PersonId};

use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::woodwork::tools::{AXE, BANNED, CHAINSAW};

/// The seconds that a ban holds: three days.
const HOLDS: f32 = 3.0 * 3600.0;
const SLIGHT: Impression = Impression { like: -0.03, spirits: -0.1, annoyed: 0.2, commitment: 0.0 };

pub const REACTIONS: &[Reaction] = &[
    Reaction::to_choice("leave_tool_alone", tool_to_ban, banned),
    Reaction::to_choice("use_tool_again", |now, _| now.noted(BANNED), allowed),
];

/// The blade in their hand, or else the chainsaw if they are at the wood.
fn tool_to_ban(now: &Situation, _: PersonId) -> Option<About> {
    let held = [CHAINSAW, AXE].into_iter().find(|kind| now.in_hand(kind).is_some());
    let is_at_the_wood = matches!(now.current.job(), Some("felling" | "firewood"));
    held.or(is_at_the_wood.then_some(CHAINSAW)).filter(|it| !now.is_banned(it)).map(About::name)
}

/// The chance that they take no notice.
fn stubbornness(now: &Situation) -> f32 {
    0.1 + 0.45 * now.traits.pride + 0.5 * (0.5 - now.traits.willing) + 0.4 * now.mind.feelings.drunk
}

fn banned(now: &mut Situation, heard: Heard) {
    let named = heard.about.name.map(|name| About::name(name.name()));
    let Some(tool) = named.or_else(|| tool_to_ban(now, heard.from)) else { return };
    now.take_to_heart(SLIGHT.times(1.0 + now.traits.pride), Some(heard.from));
    let obeys = now.whim(BANNED) >= stubbornness(now);
    if obeys {
        now.note(BANNED, tool, HOLDS);
    }
    now.say(if obeys { "tool_left_alone" } else { "tool_ban_ignored" }).to(heard.from).about(tool);
}

fn allowed(now: &mut Situation, heard: Heard) {
    let Some(tool) = now.noted(BANNED) else { return };
    now.forget(BANNED);
    now.take_to_heart(SLIGHT.times(-1.0), Some(heard.from));
    now.say("tool_allowed").to(heard.from).about(tool);
}
