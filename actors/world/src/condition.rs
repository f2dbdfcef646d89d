//! Rain, mud and effort, as they show on bodies.

use content::site::Surface;
use glam::FloatExt;
use model::{Body, Snapshot, TICK_SECONDS, Tick, Underfoot, Wear};
use space::Space;

use crate::World;
use crate::water::churn;

/// Each body is looked at once in so many ticks.
pub const ROUND: usize = 15;
/// Seconds of the hardest rain that soak somebody, and game hours that dry them.
const SOAKING_SECONDS: f32 = 30.0;
const DRYING_HOURS: f32 = 1.5;
/// How many times as fast they dry right by a fire.
const BY_THE_FIRE: f32 = 10.0;
/// Metres of walking on sodden earth that leave all the mud that walking can.
const MUDDYING_METRES: f32 = 60.0;
const MUD_FROM_WALKING: f32 = 0.45;
/// Game hours in which dry mud flakes off. In a tent they change their clothes.
const FLAKING_HOURS: f32 = 14.0;
const CHANGING_HOURS: f32 = 0.5;
/// The m/s that anybody can keep up, and those that wind them fully.
const EFFORT: (f32, f32) = (2.4, 6.0);
/// Seconds that the breath takes to go, and to come back.
const BREATH_LAG: (f32, f32) = (9.0, 7.0);

/// Those whose turn it is.
pub fn in_turn<I: Iterator>(bodies: I, tick: Tick) -> impl Iterator<Item = I::Item> {
    bodies.skip(tick.0 as usize % ROUND).step_by(ROUND)
}

impl World {
    /// Hard work is dirty work, as far as walking in mud is.
    pub(crate) fn soil_at_work(&mut self, who: model::PersonId, effort: f32) {
        const GRIME: f32 = 0.5;
        if let Some(body) = self.state.bodies.get_mut(who) {
            let dirty = &mut body.condition.dirty;
            *dirty = dirty.max((*dirty + GRIME * effort).min(MUD_FROM_WALKING));
        }
    }

    pub(crate) fn weather_bodies(&mut self, snapshot: &Snapshot) {
        let (rain, clock) = (snapshot.weather.rain, snapshot.clock);
        let seconds = ROUND as f32 * TICK_SECONDS;
        let hours = ROUND as f32 * clock.hours_per_tick();
        let Self { state, space, .. } = self;
        for body in in_turn(state.bodies.values_mut().iter_mut(), clock.tick) {
            let rained_on =
                rain > 0.0 && !body.hidden && !state.things.is_sheltered(body.feet, space);
            let (drying, flaking) = if body.hidden {
                (CHANGING_HOURS, CHANGING_HOURS)
            } else {
                (DRYING_HOURS, FLAKING_HOURS)
            };
            let warmth =
                if body.condition.wet > 0.0 { state.things.warmth_at(body.feet) } else { 0.0 };
            let drying = drying / 1.0_f32.lerp(BY_THE_FIRE, warmth);
            let wetter = if rained_on { rain * seconds / SOAKING_SECONDS } else { -hours / drying };
            let speed = body.speed();
            let (water, mut mud) = (&mut state.things.water, 0.0);
            if speed > 0.0 {
                let underfoot = water.underfoot(body.feet, space, &state.wear, state.wetness);
                mud = soiling(body, space, &state.wear, underfoot) * speed * seconds;
                if !water.ground.tiles.is_empty() && underfoot.mud > 0.0 {
                    churn(&mut water.ground, body, seconds);
                }
            }

            let now = &mut body.condition;
            now.wet = (now.wet + wetter).clamp(0.0, 1.0);
            let muddier =
                (now.dirty + mud * MUD_FROM_WALKING / MUDDYING_METRES).min(MUD_FROM_WALKING);
            now.dirty = (now.dirty.max(muddier) - hours / flaking).max(0.0);
            now.winded = winded(now.winded, speed, seconds);
        }
    }
}

fn winded(before: f32, speed: f32, seconds: f32) -> f32 {
    /// It makes for a level that lies so far beyond 0 or 1, so that it gets there.
    const BEYOND: f32 = 0.05;
    let effort = f32::inverse_lerp(EFFORT.0, EFFORT.1, speed).clamp(0.0, 1.0);
    let lag = if effort > before { BREATH_LAG.0 } else { BREATH_LAG.1 };
    let aim = (-BEYOND).lerp(1.0 + BEYOND, effort);
    before.lerp(aim, seconds / lag).clamp(0.0, 1.0)
}

/// How fast the ground dirties shoes, where wet earth is 1.
fn soiling(body: &Body, space: &Space, wear: &Wear, Underfoot { wet, mud, .. }: Underfoot) -> f32 {
    /// The same for the deepest mud.
    const MIRE: f32 = 8.0;
    if wet <= 0.0 {
        return MIRE * mud;
    }
    let softness = match space.surface(body.feet) {
        Surface::Earth | Surface::Field => 1.0,
        Surface::Grass | Surface::Needles => 0.3 + 0.7 * wear.at(body.at()),
        Surface::Gravel | Surface::Cobbles => 0.15,
        Surface::Concrete | Surface::Tar | Surface::Wood => 0.0,
    };
    (softness * wet * wet).max(MIRE * mud)
}
