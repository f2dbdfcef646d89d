//! What pouring does to its source, and to whatever the stream meets.

use content::{Cue, EventKind, Pouring, Source, Whereto};
use glam::{Vec3, Vec3Swizzles};
use model::{
    Fill, Flow, Item, Outbox, PersonId, Refusal, Rolls, Snapshot, Stream, TICK_SECONDS, Tick,
};

use super::flight::{Obstacle, PIECE};
use crate::World;
use crate::drunkenness::bring_up;
use crate::work::Act;

/// Metres round its end over which a stream scatters, for each metre that it has flown.
const SCATTER: f32 = 0.07;
/// The litres that soak somebody to the skin, and that wash the worst dirt off.
const SOAKING: f32 = 1.5;
const SCRUBBING: f32 = 1.2;
/// The share of what hits somebody that stays in their clothes.
const CLINGING: f32 = 0.3;
/// The ticks between two splashes.
const SPLASHING: u32 = 6;

impl World {
    pub(crate) fn pour(
        &mut self,
        act: &Act,
        pouring: Pouring,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let mut stream = self.attempt(act)?.stream(pouring)?;
        let things = &mut self.state.things;
        match (pouring.from, stream.tool) {
            (Source::Bladder(_), _) => self.relieve(act.who, stream.litres * TICK_SECONDS, outbox),
            (Source::Stomach(_), _) => bring_up(act.who, stream.litres * TICK_SECONDS, outbox),
            (_, Some(nozzle)) if things.water.hoses.contains_key(&nozzle) => {
                self.leak(nozzle, pouring.litres, act.snapshot, outbox);
            }
            (_, vessel) => {
                let litres = stream.litres * TICK_SECONDS;
                let fill = vessel.and_then(|id| things.items.change(id, |it| it.drain(litres))?);
                let litres = fill.ok_or(Refusal::Empty)?.litres;
                things.ledger.book(Flow::Poured, litres);
                stream.litres = litres / TICK_SECONDS;
            }
        }
        match pouring.over {
            _ if stream.litres <= 0.0 => {}
            Whereto::Aim => self.let_fly(stream, Some(act.who), act.snapshot, outbox),
            Whereto::Oneself => self.let_fly(stream, None, act.snapshot, outbox),
            Whereto::Drain => self.run_down_the_drain(stream, act.who, act.tick()),
        }
        Ok(())
    }

    /// A tick's worth of a stream goes its way, past whoever it comes from.
    pub(super) fn let_fly(
        &mut self,
        stream: Stream,
        by: Option<PersonId>,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let (stream, obstacle) = self.trace(stream, by);
        let (end, now) = (stream.end(), snapshot.clock.tick);
        self.show_stream(stream, now);
        self.sweep_along(stream, now);
        let mut fill = Fill { liquid: stream.liquid, litres: stream.litres * TICK_SECONDS };
        let radius = SCATTER * end.distance(stream.from);
        fill.litres -= self.douse(end, radius, fill, snapshot, outbox);
        if fill.litres <= 0.0 {
            return;
        }
        if let Obstacle::Person(who) = obstacle {
            self.drench(who, fill, outbox);
            fill.litres *= 1.0 - CLINGING;
        }
        // Only the ground floor keeps its puddles, and they lie on this side of any wall.
        if !matches!(obstacle, Obstacle::Roof) && !self.space.ground.is_in_cellar(end) {
            let above = stream.after((stream.seconds - PIECE).max(0.0)).with_y(end.y + 0.1);
            let aside = snapshot.dice.rolls(now, end.x.to_bits(), "scatter").in_disc() * radius;
            let scattered = end + aside.extend(0.0).xzy();
            let is_walled_off = self.space.solids.wall_between(above, scattered.with_y(above.y));
            self.wet_ground(if is_walled_off { above } else { scattered }.xz(), fill);
        }
    }

    /// A jet drives what is light before it.
    fn sweep_along(&mut self, stream: Stream, now: Tick) {
        /// Metres round its end, and the least and the most m/s that it gives.
        const REACH: f32 = 0.3;
        const SPEEDS: (f32, f32) = (0.5, 2.5);
        if !now.0.is_multiple_of(SPLASHING) {
            return;
        }
        let (items, end) = (&self.state.things.items, stream.end());
        let impulse = stream.velocity.with_y(0.0) * stream.litres * SPLASHING as f32 * TICK_SECONDS;
        let is_hit = |it: &Item| it.place.placement().is_some_and(|it| it.at.distance(end) < REACH);
        let hit = items.near(end.xz(), REACH).into_iter().filter(|(_, it)| is_hit(it));
        let pushes =
            hit.map(|(id, _)| (id, (impulse / items.kilos(id)).clamp_length_max(SPEEDS.1)));
        for (id, push) in pushes.filter(|it| it.1.length() > SPEEDS.0).collect::<Vec<_>>() {
            self.stir(id, push + Vec3::Y * 0.4 * push.length(), 4.0 * Vec3::Y.cross(push));
        }
    }

    /// It is seen and heard, and wets nothing.
    fn run_down_the_drain(&mut self, stream: Stream, by: PersonId, now: Tick) {
        let (stream, _) = self.trace(stream, Some(by));
        self.show_stream(stream, now);
    }

    pub(super) fn show_stream(&mut self, stream: Stream, now: Tick) {
        /// The litres a second of a good splash.
        const GUSH: f32 = 0.4;
        self.state.things.water.streams.push_back(stream);
        if now.0.is_multiple_of(SPLASHING) {
            let force = (stream.litres / GUSH).sqrt().min(1.0);
            self.show(Cue::Splash, stream.end(), Vec3::Y * force, now);
        }
    }

    /// Liquid wets somebody, and cleans or stains them.
    pub(super) fn drench(&mut self, who: PersonId, fill: Fill, outbox: &mut Outbox) {
        let stains = self.content.liquids.get(fill.liquid).map_or(0.0, |it| it.stains);
        let Some(body) = self.state.bodies.get_mut(who) else { return };
        let (was_dirty, now) = (body.condition.dirty > 0.0, &mut body.condition);
        now.wet = (now.wet + fill.litres / SOAKING).min(1.0);
        let dirtier = if stains > 0.0 { stains } else { -1.0 };
        now.dirty = (now.dirty + dirtier * fill.litres / SCRUBBING).clamp(0.0, 1.0);
        if was_dirty && now.dirty == 0.0 {
            outbox.report(EventKind::Washed, Some(who));
        }
    }
}
