//! Takes a ladder to where it is needed, has it held, climbs it, and brings it back.

use content::Opening;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{About, Hand, ItemId, Pace, Part, Stand};
use serde::{Deserialize, Serialize};

use super::carry_together::CallForHelp;
use super::{Chore, Chores, ClimbUp, Stay, spots};
use crate::behaviour::{Outcome, Pending};
use crate::notes;
use crate::situation::Situation;

/// The care from which somebody waits for the ladder to be held, and the most seconds of that.
const CAREFUL: (f32, f32) = (0.35, 30.0);
/// The seconds for which they remember that a ladder is out.
const REMEMBERED: f32 = 1800.0;
/// Metres from its place within which it is back.
const BACK: f32 = 2.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct LadderWork {
    pub ladder: ItemId,
    /// Where they stand to put it up, and what they aim at. Those that will not do are dropped.
    sites: Vec<(Vec2, Vec3)>,
    chores: Chores,
    call: CallForHelp,
    wait: Stay,
    climb: ClimbUp,
    is_ready: bool,
}

fn stand_of(ladder: ItemId, now: &Situation) -> Option<Stand> {
    now.items().get(ladder)?.stand
}

impl LadderWork {
    /// The last of the `sites` is tried first.
    pub fn new(ladder: ItemId, sites: Vec<(Vec2, Vec3)>) -> Self {
        let (chores, call, wait, climb) = Default::default();
        Self { ladder, sites, chores, call, wait, climb, is_ready: false }
    }

    /// Through while they are at its top, or on the roof beyond.
    pub fn go_up(&mut self, now: &mut Situation) -> Outcome {
        if !self.is_ready {
            self.put_up(now)?;
            let is_unheld = now.things().who_has(Part::Steadies, self.ladder).is_none();
            if is_unheld && (now.traits.care >= CAREFUL.0 || now.helper_of(now.who).is_some()) {
                self.wait.wait(now, (CAREFUL.1, CAREFUL.1))?;
            }
            self.is_ready = true;
        }
        self.climb.step(now, self.ladder)
    }

    fn put_up(&mut self, now: &mut Situation) -> Outcome {
        let (ladder, sites) = (self.ladder, &mut self.sites);
        let item = now.items().get(ladder).ok_or(Pending::Never)?;
        if item.stand.is_some() || now.items().bearer(ladder) == Some(now.who) {
            if now.helper_of(now.who).is_none() {
                _ = self.call.step(now, "ladder_wanted", About::default());
            }
        } else if now.noted(notes::LADDER_OUT).is_none() {
            let place = item.place.placement().map(|it| it.at.xz());
            now.note(notes::LADDER_OUT, About { place, ..About::target(ladder) }, REMEMBERED);
        }
        let stands_alone =
            now.content().items[item.kind].ladder.is_some_and(|it| it.opening == Opening::Spreads);
        self.chores.step(now, |now| match item.stand {
            Some(_) => None,
            None if now.items().bearer(ladder) != Some(now.who) => Some(Chore::take(ladder, now)),
            None => sites.pop().map(|(spot, aim)| {
                let task = if stands_alone { "stand_ladder" } else { "lean_ladder" };
                Chore::task(task).at(aim).standing_at(spot).into()
            }),
        })?;
        crate::behaviour::stay_while(
            stand_of(ladder, now).ok_or(Pending::Never)?.handling.is_some(),
        )
    }
}

/// The next thing to do about a ladder that they have taken out: down from it, and back with it.
pub fn return_ladder(now: &mut Situation) -> Option<Chore> {
    let about = now.noted(notes::LADDER_OUT)?;
    let (ladder, home) = about.item().zip(about.place)?;
    let is_up = now.things().climbs.contains_key(&now.who)
        || now.space().roof_under(now.body.feet).is_some();
    let is_in_hand = now.items().bearer(ladder) == Some(now.who);
    let lies_out = || now.available(ladder).is_some_and(|it| it.at.xz().distance(home) > BACK);
    Some(match stand_of(ladder, now) {
        Some(stand) if is_up => Chore::walk(stand.stance() + 0.5 * stand.outwards, 0.3, Pace::Walk),
        Some(_) if now.things().links.contains_key(&ladder) => {
            if now.once_in(20.0, "thanked_the_holder") {
                now.thank_helper();
            }
            Chore::wait(1.0, content::Pose::Stand, None)
        }
        Some(_) => Chore::task("take_ladder_down").on(ladder).into(),
        None if is_in_hand => {
            let is_left = now.items().in_hand(now.who, Hand::Left).is_some_and(|it| it.0 == ladder);
            let put =
                Chore::task("put_from_hand").with(if is_left { Hand::Left } else { Hand::Right });
            put.at(now.space().on_floor(home)).standing_at(spots::beside(home, false, now)?).into()
        }
        None if lies_out() => Chore::take(ladder, now),
        None => {
            now.forget(notes::LADDER_OUT);
            return None;
        }
    })
}
