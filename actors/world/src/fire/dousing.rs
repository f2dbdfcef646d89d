//! Whatever is poured, sprayed or peed meets fires and burning people here.

use content::{Cue, EventKind, Feed};
use glam::{Vec3, Vec3Swizzles};
use model::{Fill, Fire, Happening, ItemId, Outbox, Snapshot, Tick};
use space::BODY_HEIGHT;

use crate::World;

/// Metres beyond a fire's bed, or from somebody's middle, within which a splash still counts.
const SPLASH: f32 = 0.4;
/// The litres of spirits that make the highest flare, and of water the thickest steam.
const FLARING: f32 = 0.12;
const STEAMING: f32 = 0.25;
/// The seconds between two hisses.
const HISSING: f32 = 0.25;

impl World {
    /// Liquid comes down within some metres of a point, in however small a parcel. Returns the
    /// litres that flames took; the caller books all of it, and finds a place for the rest.
    pub(crate) fn douse(
        &mut self,
        at: Vec3,
        radius: f32,
        fill: Fill,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> f32 {
        let is_met = |foot: Vec3, round: f32| {
            let is_level = (-SPLASH..BODY_HEIGHT + SPLASH).contains(&(at.y - foot.y));
            is_level && foot.xz().distance(at.xz()) < round + radius + SPLASH
        };
        let (things, now) = (&self.state.things, snapshot.clock.tick);
        let flares = self.content.liquids[fill.liquid].flares;
        let is_hit = |who: &_| self.state.bodies.get(*who).is_some_and(|it| is_met(it.feet, 0.0));
        let person = things.ablaze.keys().copied().find(is_hit);
        let mut fires = things.fires.iter().map(|(id, fire)| (*id, *fire));
        let fire = fires.find(|(_, it)| it.feed == Feed::Fuel && is_met(it.at, it.radius));
        let mut taken = 0.0;
        if let Some(ablaze) = person.and_then(|who| self.state.things.ablaze.get_mut(&who)) {
            let change = fill.litres / self.tuning.fire.litres_for_a_person;
            ablaze.flames = (ablaze.flames + if flares { change } else { -change }).min(1.0);
            taken = fill.litres;
        } else if let Some((id, mut fire)) = fire {
            taken = if fire.lit || fire.embers > 0.0 { fill.litres } else { 0.0 };
            if !flares {
                self.quench(id, &mut fire, fill.litres, snapshot, outbox);
            } else if fire.is_hot() {
                (fire.flare, fire.water) = ((fire.flare + fill.litres / FLARING).min(1.0), 0.0);
            }
            self.keep_fire(id, fire);
        }
        if taken > 0.0 {
            self.show_now_and_then(if flares { Cue::Flare } else { Cue::Hiss }, at, now);
        }
        taken
    }

    fn quench(
        &mut self,
        id: ItemId,
        fire: &mut Fire,
        litres: f32,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let share = litres / fire.thirst();
        if fire.lit || fire.embers > 0.0 {
            fire.steam = (fire.steam + litres / STEAMING).min(1.0);
        }
        if !fire.lit {
            fire.embers = (fire.embers - share).max(0.0);
            return self.wet_fuel(id, share, snapshot);
        }
        fire.water += litres;
        if fire.water >= fire.thirst() {
            *fire = Fire { lit: false, water: 0.0, embers: 0.0, steam: 1.0, ..*fire };
            self.wet_fuel(id, 1.0, snapshot);
            outbox.report(EventKind::FireOut, None);
            self.remark_by_fire(fire, "fire_out", snapshot.clock.tick);
        }
    }

    fn show_now_and_then(&mut self, cue: Cue, at: Vec3, now: Tick) {
        let is_recent = |it: &&Happening| now.seconds_since(it.tick) < HISSING;
        let happenings = &self.state.things.happenings;
        if !happenings.iter().rev().take_while(is_recent).any(|it| it.cue == cue) {
            self.show(cue, at, 0.5 * Vec3::Y, now);
        }
    }
}
