//! What the ground does with water: it takes it, turns to mud, and dries.

use std::sync::Arc;

use content::site::Surface;
use glam::{Vec2, Vec3Swizzles};
use model::{Body, Fill, Snapshot, Soak, Spot, TICK_SECONDS, TileId, Underfoot};

use super::{Tuning, runoff};
use crate::World;

/// The ticks between two steps of running water, and between two of any other.
const RUNNING: u32 = 4;
const RESTING: u32 = 60;
/// The share by which ground that rain has wetted takes less.
const RAINED_ON: f32 = 0.8;
/// The millimetres in bare ground between which it turns to mud, and the seconds that that takes.
const SOFTENING: (f32, f32) = (0.8, 2.6);
const SOFTENING_SECONDS: f32 = 8.0;
/// The mud that water makes by itself, and what a metre of walking adds.
const UNTRODDEN: f32 = 0.55;
const CHURNING: f32 = 0.4;
/// The litres of a liquid that stain a spot as badly as it can, and of water that wash most of that out.
const STAINING: f32 = 0.04;
const RINSING: f32 = 0.08;
/// Game hours in which the hardest rain washes a stain out.
const RAIN_RINSES: f32 = 0.3;

/// What has gone by since a tile was last looked at.
#[derive(Clone, Copy)]
struct Spell {
    seconds: f32,
    hours: f32,
    rain: f32,
    wetness: f32,
}

fn microlitres(millimetres: f32) -> u32 {
    (millimetres * Spot::MILLIMETRE).ceil() as u32
}

fn soak_in(spot: &mut Spot, surface: Surface, spell: Spell, tuning: &Tuning) {
    let Some(soil) = tuning.soil(surface) else { return };
    let thirst = (1.0 - spot.damp() / soil.holds).max(0.0) * (1.0 - RAINED_ON * spell.wetness);
    let taken = microlitres(soil.takes * thirst * spell.seconds).min(spot.standing);
    (spot.standing, spot.soaked) = (spot.standing - taken, spot.soaked.saturating_add(taken));
}

/// From 0 to 1: the most mud that there is water for.
fn softened(spot: Spot) -> f32 {
    ((spot.damp() - SOFTENING.0) / (SOFTENING.1 - SOFTENING.0)).clamp(0.0, 1.0)
}

fn soften(spot: &mut Spot, softness: f32, spell: Spell, tuning: &Tuning) {
    let least = UNTRODDEN * softness * softened(*spot);
    let rising = (spot.mud + spell.seconds / SOFTENING_SECONDS).min(least);
    spot.mud = rising.max(spot.mud - spell.hours / tuning.hours_to_firm);
}

/// Returns the microlitres that have gone.
fn dry(spot: &mut Spot, spell: Spell, tuning: &Tuning) -> u64 {
    let air = microlitres(tuning.evaporation * spell.hours * (1.0 - spell.rain));
    let from_above = air.min(spot.standing);
    let seeping = microlitres(spot.damp() * tuning.seepage * spell.hours);
    let from_below = (air - from_above + seeping).min(spot.soaked);
    (spot.standing, spot.soaked) = (spot.standing - from_above, spot.soaked - from_below);
    let fading = spell.hours * (tuning.hours_to_fade.recip() + spell.rain / RAIN_RINSES);
    spot.stain = (spot.stain - fading).max(0.0);
    u64::from(from_above) + u64::from(from_below)
}

impl World {
    /// Liquid comes down on the floor.
    pub(crate) fn wet_ground(&mut self, place: Vec2, Fill { liquid, litres }: Fill) {
        let stains = self.content.liquids.get(liquid).map_or(0.0, |it| it.stains);
        let soak = &mut self.state.things.water.ground;
        for (point, share) in Soak::round(place) {
            let (spot, litres) = (soak.spot_mut(point), share * litres);
            let added = ((litres * 1e6).round() as u32).min(u32::MAX - spot.standing);
            spot.standing += added;
            let rinsed = spot.stain * (-(1.0 - stains) * litres / RINSING).exp();
            spot.stain = (rinsed + litres / STAINING).min(stains).max(rinsed);
            soak.poured += u64::from(added);
            soak.running.insert(TileId::of(point).0);
        }
    }

    pub(super) fn tend_soil(&mut self, snapshot: &Snapshot) {
        let (clock, rain) = (snapshot.clock, snapshot.weather.rain);
        let (tuning, state) = (&self.tuning.water, &mut self.state);
        let water = &mut state.things.water;
        let softening = if rain > 0.0 {
            rain * rain / tuning.hours_to_sodden
        } else {
            -tuning.hours_to_firm.recip()
        };
        water.sodden = (water.sodden + softening * clock.hours_per_tick()).clamp(0.0, 1.0);
        if water.ground.tiles.is_empty() || !clock.tick.0.is_multiple_of(RUNNING) {
            return;
        }
        let (running, wetness) = (water.ground.running.clone(), state.wetness);
        runoff::run(&mut water.ground, &self.space, &state.wear);
        let spell = |ticks: u32| Spell {
            seconds: ticks as f32 * TICK_SECONDS,
            hours: ticks as f32 * clock.hours_per_tick(),
            rain,
            wetness,
        };
        // The tiles at rest take turns.
        let turn = (clock.tick.0 % RESTING / RUNNING) as usize;
        let resting = water.ground.tiles.keys().skip(turn).step_by((RESTING / RUNNING) as usize);
        let resting: Vec<_> = resting.filter(|id| !running.contains(*id)).copied().collect();
        running.into_iter().for_each(|id| self.age_tile(id, spell(RUNNING)));
        resting.into_iter().for_each(|id| self.age_tile(id, spell(RESTING)));
    }

    /// So many dry hours go by at once.
    pub(crate) fn dry_out(&mut self, hours: f32) {
        let water = &mut self.state.things.water;
        water.sodden = (water.sodden - hours / self.tuning.water.hours_to_firm).max(0.0);
        water.ground.running.clear();
        let spell = Spell { seconds: 0.0, hours, rain: 0.0, wetness: 0.0 };
        let tiles = Vec::from_iter(water.ground.tiles.keys().copied());
        tiles.into_iter().for_each(|id| self.age_tile(id, spell));
    }

    fn age_tile(&mut self, id: TileId, spell: Spell) {
        let Self { state, space, tuning, .. } = self;
        let soak = &mut state.things.water.ground;
        let Some(tile) = soak.tiles.get_mut(&id).map(Arc::make_mut) else { return };
        for (number, spot) in tile.0.iter_mut().enumerate().filter(|it| *it.1 != Spot::default()) {
            let place = Soak::place(id.point(number));
            let surface = space.surface(space.on_floor(place));
            soak_in(spot, surface, spell, &tuning.water);
            let softness = Underfoot::softness(surface, || state.wear.at(place));
            soften(spot, softness, spell, &tuning.water);
            soak.gone += dry(spot, spell, &tuning.water);
        }
        if tile.spots().next().is_none() {
            soak.tiles.remove(&id);
        }
    }
}

/// Feet that have gone on as they go now for so many seconds churn up the mud behind them.
pub fn churn(soak: &mut Soak, body: &Body, seconds: f32) {
    let (way, metres) = (body.velocity.xz() * seconds).normalize_and_length();
    let paces = (metres / Soak::PITCH).ceil().min(16.0);
    for pace in 0..paces as u8 {
        for (point, share) in Soak::round(body.at() - way * Soak::PITCH * f32::from(pace)) {
            let spot = soak.spot(point);
            let churned =
                (spot.mud + CHURNING * share * metres / paces / Soak::PITCH).min(softened(spot));
            if spot.mud > 0.0 && churned > spot.mud {
                soak.spot_mut(point).mud = churned;
            }
        }
    }
}
