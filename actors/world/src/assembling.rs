//! What unfolding does, and work in stages. How far it has got lives in the thing.

mod blowing;

use content::{Labour, Rhythm};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Assembled, Item, ItemId, Outbox, Place, Placement, Refusal, Snapshot, TICK_SECONDS};
use space::{Role, Solid};

use crate::World;
use crate::work::Act;

/// The share of their pace that somebody loses who is as drunk as anybody gets.
const FUMBLING: f32 = 0.4;
/// A step that lacks less than this share is done, so that no stroke is spent on rounding.
const GOOD_ENOUGH: f32 = 0.04;
/// Metres from its edge at which things are laid that come out of it, or out from under it.
const ASIDE: f32 = 0.4;

/// Stands an item on a foot, as high as it has been put up.
fn erect(item: &mut Item, foot: Placement, size: Vec3) {
    item.size = size;
    item.place = Place::Fixed(Placement { at: foot.to_world(Vec3::Y * size.y / 2.0), ..foot });
}

impl World {
    pub(crate) fn unfold(&mut self, act: &Act) -> Result<(), Refusal> {
        let (attempt, content) = (self.attempt(act)?, &*act.snapshot.content);
        let (id, foot) = attempt.unfolding()?;
        let kind = content.unfolded(attempt.item(id)?.kind).ok_or(Refusal::Pointless)?;
        self.state.things.items.change(id, |item| {
            (item.kind, item.owner) = (kind, item.owner.or(Some(act.who)));
            erect(item, foot, item.assembled_size(content));
        });
        self.clear_the_ground(id, act.snapshot);
        Ok(())
    }

    pub(crate) fn assemble(
        &mut self,
        act: &Act,
        labour: Labour,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let (attempt, content) = (self.attempt(act)?, &*act.snapshot.content);
        let ((id, before), (step, _)) = (attempt.object()?, attempt.next_step(labour)?);
        let foot = attempt.upright_foot(before).ok_or(Refusal::Pointless)?;
        let phase = before.phase(labour.phase, content).ok_or(Refusal::Pointless)?.phase;
        let events = before.assembly(content).and_then(|it| it.events);

        let is_steady = act.task.rhythm == Rhythm::Steady;
        let drunk = act.snapshot.people.doings.get(act.who).map_or(0.0, |it| it.demeanour.drunk);
        let movement =
            self.state.things.works.get(&act.who).map_or(act.task.seconds, |it| it.seconds);
        let seconds =
            if is_steady { TICK_SECONDS * act.task.seconds / movement } else { act.task.seconds };
        let gain = seconds * labour.pace * (1.0 - FUMBLING * drunk) * phase.steps.len() as f32
            / phase.seconds;

        let mut item = before.clone();
        let steps = &mut item.assembled.steps;
        steps.resize(steps.len().max(step + 1), 0.0);
        steps[step] = match steps[step] + gain {
            share if gain > 0.0 && share > 1.0 - GOOD_ENOUGH => 1.0,
            share if gain < 0.0 && share < GOOD_ENOUGH => 0.0,
            share => share,
        };
        item.assembled.blown = false;
        let size = item.assembled_size(content);
        erect(&mut item, foot, size);
        let is_up = item.phases(content).all(|it| it.is_done());
        let is_down = !item.phases(content).any(|it| it.is_begun());
        let (is_usable, has_moved) = (item.is_usable(content), item.place != before.place);
        self.state.things.items.change(id, |it| *it = item);

        if !is_usable {
            self.turn_out(id, act.snapshot);
        }
        if is_down {
            self.pack(id, foot, act.snapshot);
        } else if has_moved {
            self.clear_the_ground(id, act.snapshot);
        }
        if let Some((up, down)) = events.filter(|_| is_up || is_down) {
            outbox.report(if is_up { up } else { down }, Some(act.who));
        }
        Ok(())
    }

    /// It is its bag again, which lies where its front was.
    fn pack(&mut self, id: ItemId, foot: Placement, snapshot: &Snapshot) {
        let content = &*snapshot.content;
        self.state.things.items.change(id, |item| {
            let Some(packed) = item.assembly(content).map(|it| it.packed) else { return };
            let size = content.items[packed].size;
            let at = foot.to_world(Vec3::Z * (item.size.z - size.z) / 2.0);
            let across = foot.footprint(item.size).right();
            let bag = Placement::lying(at, model::yaw(across)).upon(at.y + 0.03, size);
            (item.kind, item.size, item.place) = (packed, size, Place::dropped(bag));
            item.assembled = Assembled::default();
        });
    }

    /// What is in it comes out, on both sides of the door.
    fn turn_out(&mut self, id: ItemId, snapshot: &Snapshot) {
        let items = &self.state.things.items;
        let plot = items.get(id).and_then(|it| Some(it.place.placement()?.footprint(it.size)));
        let inside: Vec<_> = items.inside(id).map(|(id, _)| id).collect();
        for (number, inner) in inside.into_iter().enumerate() {
            let Some(plot) = plot else { return };
            let across =
                (0.55 + 0.3 * (number / 2) as f32) * if number % 2 == 0 { 1.0 } else { -1.0 };
            let at = plot.to_world(Vec2::new(across, plot.half().y + ASIDE));
            self.lay_down(inner, at, plot.yaw(), snapshot);
        }
    }

    /// What lies loose under it is moved out to its edge.
    fn clear_the_ground(&mut self, id: ItemId, snapshot: &Snapshot) {
        let items = &self.state.things.items;
        let Some((placement, size)) =
            items.get(id).and_then(|it| Some((it.place.placement()?, it.size)))
        else {
            return;
        };
        let plot = placement.footprint(size);
        let edge = Solid::block(plot, 0.0, 0.0, Role::Thing);
        let under = items.near(plot.at, plot.half().length()).into_iter().filter_map(|(id, it)| {
            let Place::Loose { placement: its, .. } = it.place else { return None };
            let is_under = plot.contains(its.at.xz()) && (its.at.y - placement.at.y).abs() < 1.0;
            is_under.then_some((id, its.at.xz()))
        });
        for (id, at) in under.collect::<Vec<_>>() {
            let outwards = edge.outwards(at);
            let aside = at + outwards * (ASIDE - edge.distance(at));
            self.lay_down(id, aside, model::yaw(outwards.perp()), snapshot);
        }
    }
}
