//! What is on its way open or shut. A leaf pushes people and things before it, or is held up by them.

mod hanging;
mod passing;

use std::collections::BTreeMap;

use content::{Cue, Material, Plot, Sweep};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Hinge, Item, ItemId, PersonId, Refusal, Snapshot, Swing, TICK_SECONDS, Tick};
use space::BODY_RADIUS;
use verbs::room;

use crate::World;
use crate::work::Act;

/// The m/s at which somebody gives way to a leaf, and at which it sweeps a thing along.
const YIELDING: f32 = 1.5;
const SWEEPING: f32 = 1.2;
/// Metres that somebody keeps from a leaf beyond their own room.
const BERTH: f32 = 0.06;
/// The seconds for which people hold up a leaf that opens, before it squeezes past them.
const SQUEEZING: f32 = 1.0;
/// And those after which a leaf that is held up goes back, or stays ajar.
const PATIENCE: f32 = 3.0;

/// The way in which each is pushed, summed over the leaves.
type Pushes = BTreeMap<PersonId, Vec2>;

/// A leaf as it would be after this tick.
struct Sweeping {
    hinge: Hinge,
    size: Vec3,
    plot: Plot,
    /// The way in which it moves.
    ahead: Vec2,
}

impl Sweeping {
    /// Out of its arc, and on before it.
    fn way_out(&self, point: Vec2) -> Vec2 {
        let side = (point - self.plot.at).dot(self.ahead).signum();
        ((point - self.hinge.at.xz()).normalize_or_zero() + self.ahead * side).normalize_or_zero()
    }
}

impl World {
    /// The twin of a leaf goes along.
    pub(crate) fn swing(&mut self, act: &Act, way: Sweep) -> Result<(), Refusal> {
        let (id, item) = self.attempt(act)?.subject()?;
        let twin = item.hinge.and_then(|hinge| hinge.twin);
        [id].into_iter().chain(twin).for_each(|id| self.set_swinging(id, way, act.who));
        Ok(())
    }

    pub(crate) fn set_swinging(&mut self, id: ItemId, way: Sweep, by: PersonId) {
        self.state.things.items.change(id, |item| {
            item.swing = Some(Swing { way, by, from: item.open, waited: 0.0 });
        });
    }

    pub(crate) fn swing_on(&mut self, snapshot: &Snapshot) {
        let swinging = self.state.things.items.swinging().map(|(id, _)| id);
        let mut pushes = Pushes::new();
        for id in swinging.collect::<Vec<_>>() {
            self.advance_swing(id, &mut pushes, snapshot.clock.tick);
        }
        for (who, way) in pushes {
            self.nudge(who, way.normalize_or_zero() * YIELDING);
        }
    }

    fn advance_swing(&mut self, id: ItemId, pushes: &mut Pushes, now: Tick) -> Option<()> {
        let item = self.state.things.items.get(id)?.clone();
        let swing = Swing { from: item.open, ..item.swing? };
        let seconds = self.content.items[item.kind].opens.map_or(TICK_SECONDS, |it| it.seconds);
        let (end, step) = (swing.way.end(), TICK_SECONDS / seconds);
        let next = end.clamp(item.open - step, item.open + step);
        let (mut is_held_up, mut is_clear) = (false, true);
        if let Some(hinge) = item.hinge {
            let plot = hinge.plot(item.size, next);
            let leaf =
                Sweeping { hinge, size: item.size, plot, ahead: plot.front * (2.0 * end - 1.0) };
            let squeezes = swing.way == Sweep::Open && swing.waited > SQUEEZING && next != end;
            let [leads, is_in_one] =
                self.push_people(&leaf, hinge.plot(item.size, item.open), pushes);
            is_held_up = self.sweep_things(&leaf, swing.way) || (leads && !squeezes);
            is_clear = !is_in_one;
        }
        let waited = swing.waited + TICK_SECONDS;
        let (open, goes_on) = match swing.way {
            _ if !is_held_up => (next, (next != end || !is_clear).then_some(swing)),
            _ if waited < PATIENCE => (item.open, Some(Swing { waited, ..swing })),
            Sweep::Open => (item.open, (!is_clear).then_some(swing)),
            Sweep::Shut => (item.open, Some(Swing { way: Sweep::Open, waited: 0.0, ..swing })),
        };
        let Self { state, content, .. } = self;
        state.things.items.change(id, |item| {
            item.open_to(open, content);
            item.swing = goes_on;
        });
        let hinge = item.hinge?;
        if is_held_up && goes_on.is_none_or(|it| it.way != swing.way) {
            self.remark(swing.by, "door_blocked", now);
        }
        if goes_on.is_none() {
            self.show(Cue::Knock(Material::Wood), hinge.at, Vec3::Y * (1.0 - 0.6 * open), now);
        }
        Some(())
    }

    /// Whether somebody is before the leaf, and whether it is in somebody where it `was`.
    fn push_people(&self, leaf: &Sweeping, was: Plot, pushes: &mut Pushes) -> [bool; 2] {
        let (hinge, range) = (leaf.hinge, leaf.size.x + 2.0 * BODY_RADIUS);
        let near = self.state.bodies.iter().filter(|(_, body)| {
            body.at().distance_squared(hinge.at.xz()) < range * range
                && hinge.is_level_with(leaf.size, body.feet)
                && !body.hidden
        });
        let (mut leads, mut is_in_one) = (false, false);
        for (who, at) in near.map(|(who, body)| (who, body.at())) {
            let metres = leaf.plot.distance(at);
            if metres < BODY_RADIUS + BERTH {
                *pushes.entry(who).or_default() += leaf.way_out(at);
                leads |= metres < BODY_RADIUS && metres < was.distance(at);
            }
            is_in_one |= was.distance(at) < BODY_RADIUS - BERTH;
        }
        [leads, is_in_one]
    }

    /// Whether something holds it up. Only a leaf that opens shoves what is heavy, so that nothing
    /// loose shuts anybody in.
    fn sweep_things(&mut self, leaf: &Sweeping, way: Sweep) -> bool {
        let (items, hinge) = (&self.state.things.items, leaf.hinge);
        let is_met = |point: Vec3| {
            let is_before = (point.xz() - leaf.plot.at).dot(leaf.ahead) > -leaf.size.z;
            let is_level = (point.y - hinge.at.y).abs() < leaf.size.y / 2.0;
            is_before && is_level && leaf.plot.distance(point.xz()) < BERTH
        };
        let near = items.near(leaf.plot.at, leaf.size.x / 2.0).into_iter();
        let met = near.filter(|(_, it)| it.hinge.is_none()).filter_map(|(id, item)| {
            room::probes(item.place.placement()?, item.size).any(is_met).then_some(id)
        });
        let mut is_held_up = false;
        for id in met.collect::<Vec<_>>() {
            let Some(thing) = self.mover(id) else {
                is_held_up |= !self.state.things.items.solids(id, &self.content).is_empty();
                continue;
            };
            let is_heavy = thing.kilos >= Item::HEAVY;
            is_held_up |= is_heavy;
            if !is_heavy || way == Sweep::Open {
                let speed = SWEEPING * if is_heavy { 0.5 } else { 1.0 + leaf.size.x };
                self.kick(&thing, leaf.way_out(thing.placement.at.xz()) * speed);
            }
        }
        is_held_up
    }
}
