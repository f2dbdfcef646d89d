//! Being thanked for their work.

use content::Impression;
use model::About;

use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The seconds after which thanks mean something again.
const FRESH_AGAIN: f32 = 150.0;
const PRAISE: Impression =
    Impression { like: 0.06, spirits: 0.25, annoyed: -0.3, commitment: 0.06 };

pub const REACTIONS: &[Reaction] =
    &[Reaction::to_choice("praise", |now, _| now.member().map(|_| About::default()), praised)];

fn praised(now: &mut Situation, heard: Heard) {
    if now.once_in(FRESH_AGAIN, "praised") {
        now.take_to_heart(PRAISE, Some(heard.from));
        now.mind.feelings.esteem = 1.0;
        now.say("praised").to(heard.from);
    } else {
        now.say("praised_again").to(heard.from);
    }
}
