//! Seeing somebody do what is worth remembering.

use model::{About, Event};

use crate::reaction::{Percept, Reaction};
use crate::situation::Situation;

/// Metres from which a remark is worth making.
const REMARKING: f32 = 12.0;
/// Of so many round them they notice who has seen it too. In a crowd, each would count all the rest.
const ONLOOKERS: usize = 64;

pub const REACTIONS: &[Reaction] = &[Reaction::Noticing(|now, percept| {
    if let Percept::Seen(event) = percept {
        witness(now, event);
    }
})];

fn witness(now: &mut Situation, event: Event) -> Option<()> {
    let (id, deed) = now.tuning.news.of(event)?;
    let doer = event.who.filter(|it| *it != now.who && now.is_within(deed.metres, *it))?;
    let body = now.body_of(doer).filter(|it| !it.role.is_a_guest())?;
    (!now.body.hidden && now.has_in_sight(body)).then_some(())?;
    let is_there = |it: &(_, &model::Body)| it.1.feet.distance(body.feet) < deed.metres;
    let present = now.neighbours(deed.metres).take(ONLOOKERS).filter(is_there).map(|(who, _)| who);
    now.remember((id, doer), None, event.whom.into_iter().chain(present)).then_some(())?;
    let speaks_up = now.roll("remark") < 0.2 + 0.5 * now.traits.sociable;
    if speaks_up && now.is_within(REMARKING, doer) && now.is_at_ease(now.who) {
        now.say(deed.remark?.name()).about(About::person(doer));
    }
    Some(())
}
