//! What gets into a fire, and how it is lit.

use content::{Cue, EventKind, Feed, Id, ItemKind};
use glam::{Vec3, Vec3Swizzles};
use model::{Fire, Flow, Heated, Item, ItemId, Outbox, PersonId, Place, Refusal, Rolls, Snapshot};

use crate::World;
use crate::work::Act;

/// Metres above its bed below which a fire catches what flies into it.
const CATCHING: f32 = 0.55;
/// The ash of earlier evenings.
const OLD_ASH: f32 = 0.35;
/// The most that the pieces of a fire that is laid burning have burnt.
const WELL_ALIGHT: f32 = 0.4;

impl World {
    /// Each new burner gets its fire, which is burning if the evening has begun.
    pub(crate) fn lay_fires(&mut self, snapshot: &Snapshot) {
        let burners = snapshot.content.items.iter().filter_map(|(id, it)| Some((id, it.burner?)));
        for (kind, burner) in burners {
            let fixed = self.state.things.items.of_kind(kind);
            let fixed = fixed.filter(|(id, _)| !self.state.things.fires.contains_key(id));
            let fixed = fixed.filter_map(|(id, item)| Some((id, item.place.placement()?)));
            for (id, placement) in fixed.collect::<Vec<_>>() {
                let at = placement.to_world(burner.bed);
                self.keep_fire(
                    id,
                    Fire { ash: OLD_ASH, ..Fire::cold(burner.feed, at, burner.radius) },
                );
                if snapshot.weather.dusk() >= 1.0 && !snapshot.weather.is_pouring() {
                    self.lay_good_fire(id, snapshot);
                }
            }
        }
    }

    pub(crate) fn light_campfires(&mut self, snapshot: &Snapshot) {
        for id in Vec::from_iter(self.state.things.fires.keys().copied()) {
            self.lay_good_fire(id, snapshot);
        }
    }

    /// None if it burns already, or is not one that is laid with fuel.
    fn lay_good_fire(&mut self, id: ItemId, snapshot: &Snapshot) -> Option<()> {
        let things = &self.state.things;
        let mut fire = *things.fires.get(&id).filter(|it| !it.lit)?;
        let fuel = snapshot.content.items[things.items.get(id)?.kind].burner?.laid_with?;
        let mut burnt = WELL_ALIGHT;
        while fire.fuel < 1.15 * self.tuning.fire.kilos_of_a_good_fire {
            let mut item = self.new_item(fuel);
            let Ok(place) = self.facts(snapshot).place_on(id, &item, fire.at) else { break };
            super::burning::char_to(&mut item, burnt);
            self.bring(Item { place, ..item }, Flow::Brought, snapshot);
            fire.fuel = self.heap_up(id, snapshot);
            burnt *= 0.85;
        }
        self.keep_fire(id, Fire { lit: true, size: 1.0, embers: 1.0, water: 0.0, ..fire });
        Some(())
    }

    pub(crate) fn lay(&mut self, act: &Act) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let ((burner, _), (id, item)) = (attempt.fire()?, attempt.tool()?);
        let (place, is_food) =
            (attempt.place_on(burner, item, act.deed.at)?, attempt.is_food(item));
        self.handle(act, id, place);
        if !is_food {
            self.take_in_fuel(burner, act.snapshot);
        }
        Ok(())
    }

    pub(super) fn catch_thrown_fuel(&mut self, snapshot: &Snapshot) {
        let things = &self.state.things;
        let fire_under = |item: &Item| {
            let at = item.place.placement()?.at;
            let is_under = |fire: &Fire| {
                let is_low = (-CATCHING..CATCHING).contains(&(at.y - fire.at.y));
                fire.feed == Feed::Fuel && is_low && fire.at.xz().distance(at.xz()) < fire.radius
            };
            things.fires.iter().find(|(_, fire)| is_under(fire)).map(|(id, _)| *id)
        };
        let flying = things.items.moving().filter(|(id, _)| !things.links.contains_key(id));
        let caught: Vec<_> = flying.filter_map(|(id, it)| Some((id, fire_under(it)?))).collect();
        for (id, burner) in caught {
            let facts = self.facts(snapshot);
            let fuel = facts.item(id).ok().filter(|item| !facts.is_food(item));
            if let Some(place @ Place::Racked { .. }) =
                fuel.and_then(|item| facts.place_on(burner, item, item.place.placement()?.at).ok())
            {
                self.state.things.items.put(id, place);
                self.take_in_fuel(burner, snapshot);
            }
        }
    }

    /// It throws up sparks if it is hot.
    fn take_in_fuel(&mut self, burner: ItemId, snapshot: &Snapshot) {
        let Some(&fire) = self.state.things.fires.get(&burner) else { return };
        let fuel = self.heap_up(burner, snapshot);
        self.keep_fire(burner, Fire { fuel, ..fire });
        if fire.is_hot() {
            self.show(Cue::Flare, fire.at + Vec3::Y * CATCHING, Vec3::Y * 0.4, snapshot.clock.tick);
        }
    }

    /// One flame of the lighter. Damp fuel, rain and wind may each be too much for it.
    pub(crate) fn light(
        &mut self,
        act: &Act,
        lighter: Id<ItemKind>,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        /// In m/s: the wind that no flame minds, and the one that blows out every other.
        const GUSTS: (f32, f32) = (6.0, 16.0);
        let attempt = self.attempt(act)?;
        let ((id, fire), lighter) = (attempt.fire()?, attempt.lighter_of(act.who, lighter)?);
        let mut fire = *fire;
        let (rain, wind) = self.weather_on(&fire, act.snapshot);
        let gusts = ((wind - GUSTS.0) / (GUSTS.1 - GUSTS.0)).clamp(0.0, 1.0);
        let damp = attempt.dampness(id).unwrap_or_default() / Heated::SODDEN;
        let odds = (1.0 - 0.75 * damp) * (1.0 - rain) * (1.0 - 0.5 * gusts);
        self.state.things.items.change(lighter, |it| it.portions -= 1);
        let catches = act.snapshot.dice.rolls(act.tick(), act.who.0, "light").chance(odds);
        if catches {
            Self::kindle(&mut fire, Some(act.who), outbox);
            self.keep_fire(id, fire);
        }
        let remark = if catches { "fire_lit" } else { "no_catch" };
        self.remark(act.who, remark, act.tick());
        Ok(())
    }

    pub(super) fn kindle(fire: &mut Fire, by: Option<PersonId>, outbox: &mut Outbox) {
        (fire.lit, fire.water) = (true, 0.0);
        outbox.report(EventKind::FireLit, by);
    }
}
