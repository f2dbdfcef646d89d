//! Takes a full ashtray to the bin, tips it out, and puts it back where it stood.

use glam::{Vec2, Vec3};
use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The care from which a full one bothers somebody, and the butts with which it is full.
const TIDY: f32 = 0.7;
const FULL: usize = 8;
/// Metres within which they notice it, and would walk to a bin.
const SIGHT: f32 = 14.0;
const WALK: f32 = 60.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct EmptyAshtray {
    tin: ItemId,
    home: Vec3,
    /// Where they stood to pick it up.
    beside: Option<Vec2>,
    chores: Chores,
}

impl Behaviour for EmptyAshtray {
    const NAME: &'static str = "empty_ashtray";
    const ABOUT: &'static str = "The tidy empty a full ashtray into the bin, and put it back";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const EVERY: u32 = 8;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.traits.care >= TIDY && now.snapshot.people.allowed.smoking).then_some(())?;
        let tin = now.nearest(SIGHT, "ashtray", |it| now.items().inside(it.id).count() >= FULL)?;
        now.nearest(WALK, "bin", |_| true)?;
        let behaviour = Self { tin: tin.id, home: tin.at, beside: None, chores: Chores::default() };
        Offer::new(0.85 * now.traits.care, "mess", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let is_held = now.items().bearer(self.tin) == Some(now.who);
        if is_held && self.beside.is_none() {
            self.beside = Some(now.body.at());
            now.say("ashtray_full");
        }
        let Self { tin, home, beside, .. } = *self;
        self.chores.step(now, |now| match (is_held, now.items().inside(tin).next().is_some()) {
            (false, true) => Some(Chore::take(now.available(tin)?.id, now)),
            (true, true) => {
                Some(Chore::task("tip_out_butts").on(now.nearest(WALK, "bin", |_| true)?.id).into())
            }
            (true, false) => Some(Chore::task("put").at(home).standing_at(beside?).into()),
            (false, false) => None,
        })
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.tin))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("ashtray", item)
    }
}
