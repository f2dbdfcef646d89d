//! A hose between its tap and its nozzle: laid out, dragged, melted and leaking.

use std::f32::consts::TAU;
use std::sync::Arc;

use content::Nozzle;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{
    Bit, Hose, Item, ItemId, Outbox, PersonId, Place, Placement, Snapshot, Stream, TICK_SECONDS,
    Tick,
};
use space::Space;

use super::rope;
use crate::World;

/// The ticks for which it goes on moving after its nozzle has stopped, at the most.
const SETTLING: u8 = 120;
/// The metres by which a nozzle must move to stir it.
const STIRRING: f32 = 5e-3;
/// The metres of strain at which it stops whoever holds it, and at which it is torn from them.
const HOLDING: f32 = 0.6;
const TEARING: f32 = 2.0;
/// The ticks between two looks at its heat, and the seconds in which it cools.
const HEATING: u32 = 10;
const COOLING: f32 = 5.0;
/// The radius of a coil's outermost turn, and the metres from one turn to the next.
const COIL: (f32, f32) = (0.62, 0.042);

/// Down from the tap, and then round and round outwards to the nozzle.
fn coil(tap: Vec3, nozzle: Vec3, metres: f32, space: &Space) -> Vec<Bit> {
    let inwards = (tap - nozzle).xz().normalize_or(Vec2::X);
    let middle = nozzle.xz() + inwards * COIL.0;
    let count = (metres / Hose::LINK).round() as usize;
    let lead = (tap.distance(space.on_floor(middle)) / Hose::LINK) as usize + 4;
    let turns = (0..count.saturating_sub(lead)).scan(0.0, |angle: &mut f32, _| {
        let radius = (COIL.0 - COIL.1 * *angle / TAU).max(Hose::LINK);
        let at = middle - Vec2::from_angle(*angle).rotate(inwards) * radius;
        *angle += Hose::LINK / radius;
        Some(space.on_floor(at))
    });
    let mut points: Vec<Vec3> = turns.collect();
    let (innermost, left) = (points.last().copied().unwrap_or(nozzle), count + 1 - points.len());
    points.extend((1..left).map(|step| innermost.lerp(tap, step as f32 / left as f32)));
    let laid = points.into_iter().rev().map(|at| rope::clear(at, space));
    [tap].into_iter().chain(laid).map(|at| Bit { at, ..Bit::default() }).collect()
}

/// From one look to the next. `flames` is how deep in them it lies, from 0 to 1.
fn heat(bit: &mut Bit, flames: f32, seconds_to_melt: f32) {
    let seconds = HEATING as f32 * TICK_SECONDS;
    bit.heat = (bit.heat - seconds / COOLING).max((bit.heat + seconds).min(flames));
    // What lies at the fire's edge only gets warm.
    let melting = 2.0 * flames - 1.0;
    if melting > 0.0 {
        (bit.melt, bit.taped) = ((bit.melt + melting * seconds / seconds_to_melt).min(1.0), false);
    }
}

pub fn stir(hose: &mut Hose) {
    hose.settling = SETTLING;
}

impl World {
    /// Gives a new nozzle its hose, from the nearest tap of its kind.
    pub(crate) fn connect_hose(&mut self, id: ItemId) -> Option<()> {
        let items = &self.state.things.items;
        let Nozzle { metres, from } = self.content.items[items.get(id)?.kind].nozzle?;
        let (end, kind) = (self.hose_end(id)?, &self.content.items[from]);
        let mouth = |it: &Item| Some(it.place.placement()?.to_world(kind.working.point * it.size));
        let taps = items.of_kind(from).filter_map(|(_, it)| mouth(it));
        let tap = taps.min_by(|one, other| one.distance(end).total_cmp(&other.distance(end)))?;
        let bits = coil(tap, end, metres, &self.space);
        let hose = Hose { liquid: kind.spout?, bits, settling: SETTLING };
        let is_in_reach = tap.distance(end) < metres;
        self.state.things.water.hoses.extend(is_in_reach.then(|| (id, Arc::new(hose))));
        Some(())
    }

    /// Lays each hose out anew whose tap has gone or moved.
    pub(crate) fn reconnect_hoses(&mut self) {
        let things = self.state.things.clone();
        let nozzles = self.content.items.iter().filter(|(_, kind)| kind.nozzle.is_some());
        let nozzles: Vec<_> = nozzles.flat_map(|(kind, _)| things.items.of_kind(kind)).collect();
        for (id, _) in nozzles {
            let before = self.state.things.water.hoses.remove(&id);
            self.connect_hose(id);
            let tap = |hose: &Hose| hose.bits.first().map(|bit| bit.at);
            let hoses = &mut self.state.things.water.hoses;
            let after = hoses.get(&id).and_then(|hose| tap(hose));
            hoses.extend(before.filter(|hose| tap(hose) == after).map(|hose| (id, hose)));
        }
    }

    /// Where the hose goes into a nozzle.
    fn hose_end(&self, id: ItemId) -> Option<Vec3> {
        let items = &self.state.things.items;
        let placement = items.placement(id, &self.state.bodies, &self.content)?;
        // A fist may brush into a wall, and the hose must not follow it.
        Some(rope::clear(placement.to_world(Vec3::NEG_Y * items.get(id)?.size / 2.0), &self.space))
    }

    pub(super) fn tend_hoses(&mut self, snapshot: &Snapshot) {
        for (id, mut hose) in self.state.things.water.hoses.clone() {
            let Some(end) = self.hose_end(id) else { continue };
            if hose.bits.last().is_some_and(|bit| bit.at.distance(end) > STIRRING) {
                stir(Arc::make_mut(&mut hose));
            }
            if hose.settling > 0 {
                self.drag_hose(id, Arc::make_mut(&mut hose), end, snapshot);
            }
            if snapshot.clock.tick.0.is_multiple_of(HEATING) {
                self.heat_hose(&mut hose, snapshot.clock.tick);
            }
            self.state.things.water.hoses.insert(id, hose);
        }
    }

    /// What a hose lies on may have gone, if the space has changed in this tick.
    pub(crate) fn unsettle_hoses(&mut self, snapshot: &Snapshot) {
        if !Arc::ptr_eq(&self.space, &snapshot.world.space) {
            let hoses = &mut self.state.things.water.hoses;
            for (id, mut hose) in hoses.clone() {
                stir(Arc::make_mut(&mut hose));
                hoses.insert(id, hose);
            }
        }
    }

    fn drag_hose(&mut self, id: ItemId, hose: &mut Hose, end: Vec3, snapshot: &Snapshot) {
        hose.bits.last_mut().into_iter().for_each(|last| last.at = end);
        hose.settling = if rope::step(hose, &self.space) { hose.settling - 1 } else { 0 };
        if let [.., before, last] = &mut hose.bits[..]
            && before.at.distance(last.at) > TEARING
            && !before.is_severed()
        {
            last.at = before.at;
            self.tear_away(id, before.at, snapshot);
        }
    }

    /// The nozzle goes no further than its hose.
    fn tear_away(&mut self, id: ItemId, to: Vec3, snapshot: &Snapshot) {
        /// Metres above the hose from which it drops.
        const CLEAR: f32 = 0.15;
        let items = &mut self.state.things.items;
        let bearer = items.bearer(id);
        items.put(id, Place::dropped(Placement::lying(to + Vec3::Y * CLEAR, 0.0)));
        if let Some(who) = bearer {
            self.remark(who, "end_of_the_hose", snapshot.clock.tick);
        }
    }

    fn heat_hose(&mut self, hose: &mut Arc<Hose>, now: Tick) {
        let things = &self.state.things;
        let is_any_fire = things.burning().next().is_some();
        let is_warm = |bit: &Bit| bit.heat > 0.0 || (is_any_fire && things.heat_at(bit.at) > 0.0);
        if !hose.bits.iter().any(is_warm) {
            return;
        }
        let (before, hose) = (hose.flow(), Arc::make_mut(hose));
        for bit in &mut hose.bits {
            heat(bit, things.heat_at(bit.at), self.tuning.water.seconds_to_melt);
        }
        if before > 0.0 && hose.is_severed() {
            stir(hose);
            self.tell_those_by(hose, "hose_burnt_through", now);
        } else if before >= 1.0 && hose.flow() < 1.0 {
            self.tell_those_by(hose, "hose_melting", now);
        }
    }

    fn tell_those_by(&mut self, hose: &Hose, remark: &str, now: Tick) {
        /// Metres from the hose within which a player notices.
        const SMELT: f32 = 12.0;
        let is_near = |feet| hose.bits.iter().any(|bit| bit.at.distance(feet) < SMELT);
        self.remark_around(remark, now, is_near);
    }

    /// While the nozzle is open, water squirts from every melted bit.
    pub(super) fn leak(
        &mut self,
        id: ItemId,
        litres: f32,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        /// In m/s: upwards and aside from a hole, and out of an open end.
        const SQUIRT: Vec2 = Vec2::new(3.0, 1.1);
        const GUSH: f32 = 1.5;
        let Some(hose) = self.state.things.water.hoses.get(&id).cloned() else { return };
        for (number, share) in hose.leaks() {
            let (bit, before) = (hose.bits[number], hose.bits[number.saturating_sub(1)]);
            let velocity = if bit.is_severed() {
                ((bit.at - before.at).normalize_or_zero() + 0.4 * Vec3::Y) * GUSH
            } else {
                (Vec2::from_angle(2.4 * number as f32) * SQUIRT.y).extend(SQUIRT.x).xzy()
            };
            let (liquid, from) = (hose.liquid, bit.at + Vec3::Y * Hose::RADIUS);
            let litres = share * litres;
            let stream = Stream { liquid, litres, tool: None, from, velocity, seconds: 0.0 };
            self.let_fly(stream, None, snapshot, outbox);
        }
    }

    /// What mud, and a hose in their hand, leave of the velocity that somebody wishes for.
    pub(crate) fn hampered(&self, who: PersonId, feet: Vec3, wished: Vec2) -> Vec2 {
        let (things, wished) = (&self.state.things, wished * self.going(feet));
        let is_theirs =
            |id: ItemId| things.items.get(id).is_some_and(|it| it.place.person() == Some(who));
        let hoses = things.water.hoses.iter().filter(|(id, _)| is_theirs(**id));
        hoses.fold(wished, |wished, (_, hose)| {
            let behind = hose.bits.iter().rev().nth(6).map_or(feet, |bit| bit.at);
            let away = (feet - behind).xz().normalize_or_zero();
            let hold = f32::inverse_lerp(rope::TAUT, HOLDING, hose.strain()).clamp(0.0, 1.0);
            wished - away * wished.dot(away).max(0.0) * hold
        })
    }
}
