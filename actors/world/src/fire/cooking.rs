//! Food on the grill, in the pan, held to the flames or lying in them.

use content::{Feed, Verb};
use glam::Vec3Swizzles;
use model::{Doneness, Fire, Heated, ItemId, Refusal, Snapshot, Stage, TICK_SECONDS};

use super::PULSE_SECONDS;
use crate::World;
use crate::work::Act;

/// How many times as fast as on the grill it cooks: in the hand, and in the flames.
const HELD_CLOSE: f32 = 2.5;
const IN_THE_FLAMES: f32 = 5.0;
/// The size of a ring of gas.
const GAS: f32 = 0.1;

/// 1 over a good fire.
fn cooking_heat(fire: &Fire) -> f32 {
    match fire.feed {
        Feed::Gas => 1.0,
        Feed::Fuel if fire.is_hot() => 0.5 + 0.2 * fire.embers + 0.3 * fire.flames(),
        Feed::Fuel => 0.0,
    }
}

fn remark_on(doneness: Doneness) -> Option<&'static str> {
    match doneness {
        Doneness::Done => Some("food_done"),
        Doneness::TooDark => Some("food_dark"),
        _ => None,
    }
}

impl World {
    pub(super) fn work_the_gas(&self, id: ItemId, fire: &mut Fire, snapshot: &Snapshot) {
        fire.lit = self.facts(snapshot).food_on(id).count() + self.roasting_at(id) > 0;
        fire.size = if fire.lit { GAS } else { 0.0 };
    }

    /// How many hold food to it.
    fn roasting_at(&self, id: ItemId) -> usize {
        let roasts = |task| self.content.tasks.get(task).is_some_and(|it| it.verb == Verb::Roast);
        let works = self.state.things.works.values().filter(|it| it.stage != Stage::SteppingUp);
        works.filter(|it| it.deed.item() == Some(id) && roasts(it.deed.task)).count()
    }

    pub(super) fn cook(&mut self, id: ItemId, fire: &mut Fire, snapshot: &Snapshot) {
        fire.sizzling = 0;
        if !fire.is_hot() {
            return;
        }
        let facts = self.facts(snapshot);
        let mut pieces: Vec<_> = facts.food_on(id).map(|(piece, _)| (piece, 1.0)).collect();
        if fire.feed == Feed::Fuel {
            let loose = facts.items().near(fire.at.xz(), fire.radius).into_iter();
            let fallen = loose.filter(|(_, item)| {
                let is_in = |it: model::Placement| it.at.distance(fire.at) < fire.radius;
                facts.is_food(item) && item.place.placement().is_some_and(is_in)
            });
            pieces.extend(fallen.map(|(piece, _)| (piece, IN_THE_FLAMES)));
        }
        fire.sizzling = (pieces.len() + self.roasting_at(id)).min(u8::MAX.into()) as u8;
        for (piece, haste) in pieces {
            let turned = self.heat_food(piece, haste * cooking_heat(fire) * PULSE_SECONDS);
            if let Some(remark) = turned.and_then(remark_on) {
                self.remark_by_fire(fire, remark, snapshot.clock.tick);
            }
        }
    }

    /// Returns what it has turned into, if it has.
    fn heat_food(&mut self, id: ItemId, seconds: f32) -> Option<Doneness> {
        let items = &mut self.state.things.items;
        let before = Some(items.get(id)?.heated).filter(|it| it.cooked < Heated::BURNT)?;
        let cooked =
            (before.cooked + seconds / self.tuning.fire.seconds_to_cook).min(Heated::BURNT);
        items.change(id, |item| item.heated.cooked = cooked);
        Some(Heated { cooked, ..before }.doneness()).filter(|after| *after != before.doneness())
    }

    pub(crate) fn roast(&mut self, act: &Act) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (heat, (food, _)) = (cooking_heat(attempt.fire()?.1), attempt.tool()?);
        let turned = self.heat_food(food, HELD_CLOSE * heat * TICK_SECONDS);
        if let Some(remark) = turned.and_then(remark_on) {
            self.remark(act.who, remark, act.tick());
        }
        Ok(())
    }

    pub(crate) fn serve(&mut self, act: &Act) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (id, _) = attempt.most_done(attempt.fire()?.0).ok_or(Refusal::Empty)?;
        self.grasp(act, id)
    }
}
