//! Fuel burns down to embers and ash, as fast as rain and wind have it.

use content::EventKind;
use glam::{FloatExt, Vec3};
use model::{Fire, Flow, Heated, Item, ItemId, Outbox, Snapshot};

use super::PULSE_SECONDS;
use crate::World;

/// The sizes of the least flames and of the greatest.
const SIZES: (f32, f32) = (0.16, 1.3);
/// The power of its weight by which a fire grows.
const SWELLING: f32 = 0.7;
/// By how much they grow in a second, and sink.
const GROWING: (f32, f32) = (0.07, 0.45);
/// The share of a piece that has burnt when the rest crumbles.
const CRUMBLING: f32 = 0.94;
/// The kilos that leave a full bed of ash.
const ASHEN: f32 = 40.0;
/// The litres that a good fire boils off in a second.
const BOILING: f32 = 0.03;
/// The seconds in which the hardest rain soaks cold fuel, and flames dry it.
const SOAKING: f32 = 25.0;
const PARCHING: f32 = 20.0;
/// The seconds in which embers build up, a flare dies down and steam clears.
const GLOWING_UP: f32 = 40.0;
const FLARING: f32 = 1.6;
const STEAMING: f32 = 7.0;
/// In m/s.
const GALE: f32 = 15.0;

/// Burns a piece until a share of what it first weighed has gone. It thins more than it shortens.
pub(super) fn char_to(item: &mut Item, burnt: f32) {
    let left = (1.0 - burnt) / (1.0 - item.heated.burnt);
    item.size =
        (item.size * Vec3::new(0.4, 0.2, 0.4).map(|power| left.powf(power))).max(Vec3::splat(1e-3));
    (item.kilos, item.heated.burnt) = (item.kilos * left, burnt);
}

fn ease(value: &mut f32, to: f32, (up, down): (f32, f32)) {
    *value = to.clamp(*value - down * PULSE_SECONDS, *value + up * PULSE_SECONDS);
}

impl World {
    /// The rain from 0 to 1, and the wind in m/s.
    pub(super) fn weather_on(&self, fire: &Fire, snapshot: &Snapshot) -> (f32, f32) {
        let weather = &snapshot.weather;
        if self.space.is_covered(fire.at) {
            (0.0, 0.0)
        } else {
            (weather.rain, weather.wind.length())
        }
    }

    pub(super) fn burn(
        &mut self,
        id: ItemId,
        fire: &mut Fire,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let (tuning, (rain, wind)) = (self.tuning.fire, self.weather_on(fire, snapshot));
        let wetter = match (fire.is_hot(), rain > 0.0) {
            (true, _) => -PARCHING.recip(),
            (false, true) => rain / SOAKING,
            (false, false) => -tuning.seconds_to_dry.recip(),
        };
        self.wet_fuel(id, wetter * PULSE_SECONDS, snapshot);
        if fire.lit {
            let haste =
                1.0.lerp(tuning.haste_in_rain, rain) * 1.0.lerp(tuning.haste_in_wind, wind / GALE);
            let burnt = self.consume_fuel(id, haste * PULSE_SECONDS, snapshot);
            fire.ash = (fire.ash + burnt / ASHEN).min(1.0);
        }
        fire.fuel = self.heap_up(id, snapshot);
        let dampness = self.facts(snapshot).dampness(id);
        if fire.lit && dampness.is_none() {
            fire.lit = false;
            outbox.report(EventKind::FireOut, None);
        } else if !fire.lit && fire.is_hot() && dampness.is_some_and(|it| it < Heated::SODDEN) {
            Self::kindle(fire, None, outbox);
        }

        let fed = (fire.fuel / tuning.kilos_of_a_good_fire).powf(SWELLING).clamp(SIZES.0, SIZES.1);
        let checked = (1.0 - 0.4 * rain) * (1.0 - 0.7 * (fire.water / fire.thirst()).min(1.0));
        ease(&mut fire.size, if fire.lit { fed * checked } else { 0.0 }, GROWING);
        let cooling = if fire.lit { 0.2 } else { 1.0 + 8.0 * rain } / tuning.seconds_of_embers;
        let glow = if fire.lit { (1.5 * fire.size).min(1.0) } else { 0.0 };
        ease(&mut fire.embers, glow, (GLOWING_UP.recip(), cooling));
        ease(&mut fire.water, 0.0, (0.0, BOILING * fire.size.max(SIZES.0)));
        ease(&mut fire.flare, 0.0, (0.0, FLARING.recip()));
        ease(&mut fire.steam, 0.5 * rain * fire.embers, (1.0, STEAMING.recip()));
    }

    /// All at once.
    pub(super) fn burn_down(&mut self, id: ItemId, fire: &mut Fire, snapshot: &Snapshot) {
        let pieces = Vec::from_iter(self.facts(snapshot).fuel_in(id).map(|it| it.0));
        pieces.into_iter().for_each(|piece| self.destroy(piece, Flow::Burnt));
        (fire.ash, fire.fuel) = ((fire.ash + fire.fuel / ASHEN).min(1.0), 0.0);
    }

    /// Returns the kilos that have gone.
    fn consume_fuel(&mut self, id: ItemId, seconds: f32, snapshot: &Snapshot) -> f32 {
        let pieces: Vec<_> = self.facts(snapshot).fuel_in(id).map(|(id, _)| id).collect();
        let (lasting, mut gone) = (self.tuning.fire.seconds_to_burn, 0.0);
        for piece in pieces {
            let burnt = self.state.things.items.change(piece, |item| {
                let (Heated { burnt, wet, .. }, before) = (item.heated, item.kilos);
                let life = lasting * (before / (1.0 - burnt)).sqrt();
                char_to(item, (burnt + (1.0 - wet) * seconds / life).min(CRUMBLING));
                (before - item.kilos, item.heated.burnt >= CRUMBLING)
            });
            let (kilos, crumbles) = burnt.unwrap_or_default();
            self.state.things.ledger.book(Flow::Burnt, kilos);
            gone += kilos;
            if crumbles {
                self.destroy(piece, Flow::Burnt);
            }
        }
        gone
    }

    /// Or dries it.
    pub(super) fn wet_fuel(&mut self, id: ItemId, by: f32, snapshot: &Snapshot) {
        let changed = self.facts(snapshot).fuel_in(id).filter_map(|(piece, item)| {
            Some((piece, (item.heated.wet + by).clamp(0.0, 1.0)))
                .filter(|it| it.1 != item.heated.wet)
        });
        for (piece, wet) in changed.collect::<Vec<_>>() {
            self.state.things.items.change(piece, |item| item.heated.wet = wet);
        }
    }
}
