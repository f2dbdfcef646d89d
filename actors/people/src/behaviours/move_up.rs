//! Slides along the bench for somebody: when asked, or for a player who stands before their place.

use content::{EventKind, Pose};
use model::{About, Goal, PersonId, Turn};
use serde::{Deserialize, Serialize};
use verbs::hauling::is_up;

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// How obliging they must be to do it when asked, and unasked.
const OBLIGING: (f32, f32) = (0.35, 0.75);
/// Metres from the spot before their place within which somebody is waiting for it.
const BEFORE_THEM: f32 = 0.75;

#[derive(Clone, Serialize, Deserialize)]
pub struct MoveUp {
    whom: PersonId,
}

fn obligingness(now: &Situation, other: PersonId) -> f32 {
    now.traits.willing + 0.3 * now.bond(other).like - now.mind.feelings.annoyed
}

/// Nobody leaves the side of somebody whom they touch.
fn has_room(now: &Situation) -> bool {
    now.body.stance.pose == Pose::Sit
        && now
            .facts()
            .moves_up(now.who)
            .is_some_and(|all| all.iter().all(|it| now.is_untouched(it.0)))
}

fn move_up(now: &mut Situation, other: PersonId, topic: &str) {
    now.ask(Goal::MoveUp);
    now.say(topic).to(other);
    now.report_of(EventKind::MovedUp, Some(other), None);
}

fn asked(now: &mut Situation, heard: Heard) {
    if has_room(now) && obligingness(now, heard.from) >= OBLIGING.0 {
        move_up(now, heard.from, "moved_up");
    } else {
        now.say("not_moving").to(heard.from);
    }
}

impl Behaviour for MoveUp {
    const NAME: &'static str = "move_up";
    const ABOUT: &'static str = "Makes room on a bench, if they are the obliging sort";
    const PARTS: Parts = Parts::NONE;
    const EVERY: u32 = 2;
    const PAUSE: f32 = 45.0;
    const REACTIONS: &'static [Reaction] = &[Reaction::to_choice(
        "move_up",
        |now, player| (is_up(now.body_of(player)?) && has_room(now)).then(About::default),
        asked,
    )];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let claim = now.body.claim.filter(|_| now.talks_with().is_none())?;
        let (Turn::Using(own), whom) = (claim.turn, now.player_within(2.0)?) else { return None };
        let spot =
            now.space().fixtures.get(claim.fixture)?.stations.get(usize::from(own))?.approach;
        let theirs = now.body_of(whom).filter(|it| is_up(it) && it.speed() < 0.1)?;
        let faces_them = model::direction(theirs.yaw).dot(now.body.at() - theirs.at()) > 0.0;
        let is_waiting = faces_them && theirs.at().distance(spot) < BEFORE_THEM;
        (is_waiting && obligingness(now, whom) >= OBLIGING.1 && has_room(now)).then_some(())?;
        Offer::new(0.1, "closeness", Self { whom })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        move_up(now, self.whom, "room_here");
        Ok(())
    }
}
