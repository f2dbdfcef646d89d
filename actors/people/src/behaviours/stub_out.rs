//! Takes the end of a cigarette to the ashtray or a bin, and so too the butts in their pockets.

use serde::{Deserialize, Serialize};

use super::smoke::is_mindful;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres that the most careful go with a butt, and out of their way with a pocketful.
const WALK: f32 = 28.0;
const DETOUR: f32 = 12.0;
/// So many in a pocket ashtray are worth a detour.
const POCKETFUL: usize = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StubOut {
    chores: Chores,
}

fn next(now: &Situation) -> Option<Chore> {
    if let Some(smoke) = now.things().smokes.get(&now.who) {
        (smoke.burnt(now.tick()) >= 1.0 && now.on_them("pocket_ashtray").is_none()).then_some(())?;
        let has_room = |id| {
            now.facts().racks(id).any(|(_, it)| now.items().inside(id).count() < it.room().into())
        };
        let tin = now.nearest(WALK * now.traits.care, "ashtray", |it| has_room(it.id));
        let is_by_the_fire = now.things().fire_within(now.body.at(), 4.0).is_some();
        let place = tin.or_else(|| now.nearest(WALK * now.traits.care, "bin", |_| true));
        return place
            .filter(|_| !is_by_the_fire)
            .map(|it| Chore::task("stub_out").on(it.id).into());
    }
    let is_worth_it =
        now.on_them("butt").is_some() || now.facts().butts_on(now.who).count() >= POCKETFUL;
    let bin = is_worth_it.then(|| now.nearest(DETOUR, "bin", |_| true))??;
    Some(Chore::task("tip_out_butts").on(bin.id).into())
}

impl Behaviour for StubOut {
    const NAME: &'static str = "stub_out";
    const ABOUT: &'static str = "The careful take their butts to the ashtray or a bin";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 20.0;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let may = now.traits.smoker > 0.0 && now.snapshot.people.allowed.smoking && is_mindful(now);
        (may && now.items().held_by(now.who).next().is_none()).then(|| next(now))??;
        Offer::new(0.6 + 0.3 * now.traits.care, "butt", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now))
    }
}
