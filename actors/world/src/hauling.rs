//! Loads that are pushed, pulled, dragged by one end or lifted together.
//!
//! One holder leads: the load keeps its place before them, and they turn no faster than it can. The
//! others keep to their holds.

mod convoy;
mod hitch;
mod lie;
mod trail;

use content::{EventKind, Form, Haul};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use model::{
    Body, Hold, ItemId, Moving, Outbox, Part, PersonId, Place, Placement, Refusal, Role, Snapshot,
    TICK_SECONDS,
};
use space::{Resolve, Stride};
use verbs::hauling::{Bearing, FRICTION, HIP, Load, is_up, side_facing};

pub use self::convoy::Convoy;
use crate::World;
use crate::goals::wake;
use crate::work::Act;

/// The m/s with a load of no weight at all: on the ground, and off it.
const PACE: (f32, f32) = (1.5, 1.8);
/// The share of their walk that is left to those who have one end up.
const ONE_END_UP: f32 = 0.75;
/// Metres from their hold at which somebody stands, and at which it slips from their hands.
const STANDING: (f32, f32) = (0.42, 1.6);
/// The seconds in which a helper gets back to their place, and the most m/s.
const KEEPING_UP: (f32, f32) = (0.1, 3.5);
/// In radians a second.
const TURNING: f32 = 1.5;
const TICKS_TO_REST: u8 = 15;

/// A tick of a load.
pub struct Haulage {
    pub placement: Placement,
    /// What it has rolled by, in its own frame.
    roll: Quat,
}

impl World {
    pub(crate) fn haul(
        &mut self,
        act: &Act,
        step: Haul,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let held = self.state.things.hold_of(act.who).map(|(id, _)| id);
        let id = held.or(act.deed.item()).ok_or(Refusal::Pointless)?;
        let is_aloft = |world: &Self| {
            let load = world.facts(act.snapshot).load(id);
            load.is_some_and(|it| it.bearing() == Bearing::Aloft && it.holds.len() > 1)
        };
        let was_aloft = is_aloft(self);
        match step {
            Haul::Grab => {
                let placement = self.facts(act.snapshot).placement(id)?;
                let hold =
                    Hold { who: act.who, part: Part::Drags, at: placement.to_local(act.deed.at) };
                self.state.things.links.entry(id).or_default().holds.push(hold);
                self.handle(act, id, Place::dropped(placement));
                self.remark_on_grab(act, id);
            }
            Haul::Lift => self.give_parts(id, Part::Lifts),
            Haul::Lower => self.give_parts(id, Part::Drags),
            Haul::Release => self.unlink(act.who),
        }
        if !was_aloft && is_aloft(self) {
            outbox.report(EventKind::LiftedTogether, Some(act.who));
        }
        Ok(())
    }

    fn remark_on_grab(&mut self, act: &Act, id: ItemId) -> Option<()> {
        let load = self.facts(act.snapshot).load(id)?;
        let others: Vec<_> =
            load.holds.iter().map(|it| it.who).filter(|it| *it != act.who).collect();
        if self.effort_of_dragging(&load, self.state.bodies.get(act.who)?) >= 1.0 {
            self.remark(act.who, "will_not_budge", act.tick());
        }
        for other in others {
            self.remark(other, "helped", act.tick());
        }
        Some(())
    }

    /// The share of their strength that it takes.
    fn effort_of_dragging(&self, load: &Load, leader: &Body) -> f32 {
        load.kilos / load.strength * if self.rolls(load, leader) { FRICTION.1 } else { FRICTION.0 }
    }

    fn give_parts(&mut self, id: ItemId, part: Part) {
        let holds = self.state.things.links.get_mut(&id).into_iter().flat_map(|it| &mut it.holds);
        holds.for_each(|hold| hold.part = part);
    }

    pub(crate) fn is_hauling(&self, who: PersonId) -> bool {
        self.state.things.hold_of(who).is_some_and(|(id, hold)| {
            let place = self.state.things.items.get(id).map(|item| item.place);
            matches!((hold.part, place), (Part::Drags | Part::Lifts, Some(Place::Loose { .. })))
        })
    }

    pub(crate) fn stop_hauling(&mut self, who: PersonId) {
        if self.is_hauling(who) {
            self.unlink(who);
        }
    }

    /// Those who have fallen or been left behind lose their hold, and the parts follow the strength.
    pub(crate) fn mind_loads(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for id in self.state.things.links.keys().copied().collect::<Vec<_>>() {
            let Some(load) = self.facts(snapshot).load(id) else { continue };
            let holds_on = |hold: &Hold| {
                let at = load.placement.to_world(hold.at);
                self.state.bodies.get(hold.who).is_some_and(|body| {
                    is_up(body) && at.distance(body.feet + Vec3::Y * HIP) < STANDING.1
                }) && self.feat_of(hold.who).is_none()
            };
            let lost: Vec<_> =
                load.holds.iter().filter(|it| !holds_on(it)).map(|it| it.who).collect();
            let part = if load.bearing() == Bearing::Dragged { Part::Drags } else { Part::Lifts };
            self.give_parts(id, part);
            for who in lost {
                self.unlink(who);
                wake(who, outbox);
            }
        }
    }

    /// The first player among the holders, or else whoever came first. Nobody leads a convoy.
    pub(crate) fn leads(&self, who: PersonId, load: &Load) -> bool {
        let is_player =
            |it: &&Hold| self.state.bodies.get(it.who).is_some_and(|it| it.role == Role::Player);
        load.holds.iter().find(is_player).or(load.holds.first()).is_some_and(|it| it.who == who)
            && !self.is_in_convoy(load.id)
    }

    /// Whether a load is round, and lies across the way that somebody faces.
    fn rolls(&self, load: &Load, body: &Body) -> bool {
        let axis = load.placement.turn * Vec3::Y;
        let is_across = axis.y.abs() < 0.3 && axis.xz().dot(model::direction(body.yaw)).abs() < 0.7;
        self.content.items[load.item.kind].form == Form::Cylinder
            && is_across
            && load.bearing() == Bearing::Dragged
    }

    /// The most m/s at which a load goes.
    fn pace_of(&self, load: &Load, body: &Body) -> f32 {
        let fastest = match load.bearing() {
            Bearing::Aloft => PACE.1 * (1.0 - 0.35 * load.kilos / load.strength),
            Bearing::OneEndUp => {
                ONE_END_UP * self.tuning.speed(model::Gait::Walk, body, &self.content)
            }
            Bearing::Dragged => {
                let effort = self.effort_of_dragging(load, body);
                if effort < 1.0 { PACE.0 * (1.0 - 0.8 * effort) } else { 0.0 }
            }
        };
        fastest * crate::wood::past_boughs(load.item)
    }

    /// What a load leaves of a holder's wish for their legs.
    pub(crate) fn hauling(&self, who: PersonId, body: &Body, load: &Load, wish: Stride) -> Stride {
        let velocity = if self.leads(who, load) {
            wish.velocity.clamp_length_max(self.pace_of(load, body) * self.pace_past_holders(load))
        } else {
            let stand = self.stand_at(who, load).map_or(body.at(), |(stand, _)| stand);
            let straight = ((stand - body.at()) / KEEPING_UP.0).clamp_length_max(KEEPING_UP.1);
            self.round_to_hold(load.id, body.at(), stand).unwrap_or(straight)
        };
        let is_routed = self.is_in_convoy(load.id);
        Stride { velocity, jump: None, resolve: Resolve::Following, is_routed, ..wish }
    }

    /// Where a helper stands, and the way that they face there.
    pub(crate) fn stand_at(&self, who: PersonId, load: &Load) -> Option<(Vec2, Vec2)> {
        let at = load.placement.to_world(load.holds.iter().find(|hold| hold.who == who)?.at);
        let squared = load.item.squared(load.placement, &self.content);
        let outwards = side_facing(squared, load.item.size, squared.to_local(at));
        let outwards = outwards.xz().try_normalize()?;
        Some((at.xz() + outwards * STANDING.0, -outwards))
    }

    /// The yaw of a holder a tick on. A leader comes round until they push or pull straight.
    pub(crate) fn yaw_at_load(&self, who: PersonId, was: &Body, load: &Load, wish: Vec2) -> f32 {
        /// The cosine beyond which a leader pushes; to the side, they pull.
        const PUSHING: f32 = 0.3;
        let ahead = model::direction(was.yaw);
        let (way, rate) = if self.leads(who, load) {
            let (way, speed) = wish.normalize_and_length();
            let lever =
                was.at().distance(load.placement.at.xz()) + load.item.size.max_element() / 2.0;
            (if way.dot(ahead) > PUSHING { way } else { -way }, (speed / lever).min(TURNING))
        } else {
            (self.stand_at(who, load).map_or(ahead, |(_, facing)| facing), 4.0 * TURNING)
        };
        let most = rate * TICK_SECONDS;
        let left = model::turn_towards(was.yaw, model::yaw(way));
        if most > 0.0 { was.yaw + left.clamp(-most, most) } else { was.yaw }
    }

    /// Where a load gets to if its leader moves so.
    pub(crate) fn hauled(
        &self,
        who: PersonId,
        load: &Load,
        was: &Body,
        (feet, yaw): (Vec3, f32),
    ) -> Haulage {
        let hands = load.holds.iter().find(|it| it.who == who).map_or(Vec3::ZERO, |it| it.at);
        let turn = Quat::from_rotation_y(yaw - was.yaw);
        let at = feet.with_y(was.feet.y) + turn * (load.placement.at - was.feet);
        let mut placement = Placement { at, turn: turn * load.placement.turn };
        let mut roll = Quat::IDENTITY;
        if load.bearing() != Bearing::Aloft && load.is_held_by_an_end() {
            // The far end trails into line.
            let pivot = placement.to_world(hands);
            let (way, lever) = (at - pivot).xz().normalize_and_length();
            let most = feet.xz().distance(was.at()) / (2.0 * lever).max(1.0);
            let left = model::turn_towards(model::yaw(way), yaw);
            let swing = Quat::from_rotation_y(left.clamp(-most, most));
            placement =
                Placement { at: pivot + swing * (at - pivot), turn: swing * placement.turn };
        } else if self.rolls(load, was) {
            let onwards = (placement.turn * Vec3::Y).cross(Vec3::Y);
            let radius = Form::Cylinder.radius(load.item.size);
            roll = Quat::from_rotation_y((at - load.placement.at).dot(onwards) / radius);
        }
        Haulage { placement: self.lie_of(load, placement, feet.y), roll }
    }

    /// Hands stay where they are on something that rolls under them. A load that is only held comes
    /// to rest, so that others find their way round it.
    pub(crate) fn move_load(&mut self, id: ItemId, Haulage { placement, roll }: Haulage) {
        /// In metres and in radians: less in a tick is no move.
        const STILL: f32 = 1e-3;
        let things = &mut self.state.things;
        let Some(Place::Loose { placement: from, moving }) =
            things.items.get(id).map(|it| it.place)
        else {
            return;
        };
        let placement = Placement { turn: (placement.turn * roll).normalize(), ..placement };
        if placement.at.abs_diff_eq(from.at, STILL) && placement.turn.abs_diff_eq(from.turn, STILL)
        {
            if let Some(Moving { calm, .. }) = moving {
                let moving = Some(Moving { calm: calm + 1, ..Moving::default() });
                let moving = moving.filter(|_| calm < TICKS_TO_REST);
                things.items.put(id, Place::Loose { placement: from, moving });
            }
            return;
        }
        let velocity = (placement.at - from.at) / TICK_SECONDS;
        let moving = Some(Moving { velocity, from: Some(from), ..Moving::default() });
        things.items.put(id, Place::Loose { placement, moving });
        let holds = things.links.get_mut(&id).into_iter().flat_map(|link| &mut link.holds);
        holds.for_each(|hold| hold.at = roll.inverse() * hold.at);
    }
}
