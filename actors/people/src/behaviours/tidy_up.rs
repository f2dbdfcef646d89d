//! Takes tools, bottles and chairs that have been left lying back to where they belong.

use model::{Item, ItemId};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs::{self, homes};
use crate::notes;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Each tag, with the metres within which somebody may still be using such a thing.
const STRAYS: [(&str, f32); 3] = [("bottle", 3.0), ("chair", 5.0), ("tool", 14.0)];
/// Metres within which they notice one.
const RANGE: f32 = 60.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TidyUp {
    chores: Chores,
    /// What they have last set out to put back.
    last: Option<ItemId>,
}

fn is_their_business(now: &Situation, item: &Item) -> bool {
    STRAYS.iter().any(|(tag, _)| now.is(tag, item))
}

fn stray<'a>(now: &Situation<'a>) -> Option<Found<'a>> {
    let are_tools_needed = || {
        now.is_building_time() || ["firewood", "felling"].iter().any(|job| now.hands_at(job) > 0)
    };
    let kinds = STRAYS.into_iter().filter(|(tag, _)| *tag != "tool" || !are_tools_needed());
    let strays = kinds.filter_map(|(tag, metres)| {
        now.nearest(RANGE, tag, |it| {
            it.lies_about() && !now.is_attended(it, metres) && now.home_for(it.id).is_some()
        })
    });
    let away = |it: &Found| it.at.distance(now.body.feet);
    strays.least_by(away)
}

fn next(now: &mut Situation, last: &mut Option<ItemId>) -> Option<Chore> {
    let held = now.items().held_by(now.who).find(|it| is_their_business(now, it.1)).map(|it| it.0);
    // What has come to lie a little way off its place is not fetched again and again.
    if let Some(id) = last.take_if(|id| held != Some(*id)).filter(|id| now.home_for(*id).is_some())
    {
        now.shun(id);
    }
    let Some(id) = held else { return Some(Chore::take(stray(now)?.id, now)) };
    if last.replace(id).is_none()
        && now.roll(TidyUp::NAME) < 0.5
        && now.once_in(60.0, notes::TUTTED)
    {
        let kind = now.items().get(id)?.kind;
        now.say("stray_found").about(model::About::name(kind.name()));
    }
    homes::put_back(id, now)
}

impl Behaviour for TidyUp {
    const NAME: &'static str = "tidy_up";
    const ABOUT: &'static str = "Puts tools, bottles and chairs back where they belong";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("tidying");
    const PAUSE: f32 = 20.0;
    const EVERY: u32 = 8;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            stray(now).map(|_| (0.2 + 0.5 * now.traits.care, "mess", Self::default()))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now, &mut self.last))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        is_their_business(now, item)
    }
}
