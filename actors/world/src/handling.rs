//! What taking, putting, throwing, giving and pocketing do.

use content::{Cue, Id, ItemKind};
use glam::{FloatExt, Vec3};
use model::{
    Flow, Item, ItemId, Outbox, PersonId, Place, Placement, Refusal, Rolls, Snapshot, Target,
};
use verbs::pouring::arc;

use crate::World;
use crate::goals::wake;
use crate::work::Act;

/// A thing of so many kilos is thrown at seven tenths of the speed of a light one.
const ARM: f32 = 1.2;
/// How hard hands knock what they move.
const GENTLY: f32 = 0.15;

type Outcome = Result<(), Refusal>;

impl World {
    pub(crate) fn take(&mut self, act: &Act) -> Outcome {
        self.grasp(act, act.deed.item().ok_or(Refusal::Pointless)?)
    }

    pub(crate) fn grasp(&mut self, act: &Act, id: ItemId) -> Outcome {
        let (hands, _) = self.attempt(act)?.grasp(id)?;
        self.handle(act, id, Place::Held(act.who, hands));
        Ok(())
    }

    pub(crate) fn put(&mut self, act: &Act) -> Outcome {
        let attempt = self.attempt(act)?;
        self.handle(act, attempt.tool()?.0, Place::dropped(attempt.setting_down()?));
        Ok(())
    }

    pub(crate) fn throw(&mut self, act: &Act) -> Outcome {
        let attempt = self.attempt(act)?;
        let ((id, item), body) = (attempt.tool()?, attempt.body);
        let release = act.deed.hand.release(act.power);
        // What takes both hands is heaved from where it is.
        let at = match item.place {
            Place::Held(_, model::Hands::Both) => attempt.placement(id)?.at,
            _ => Placement::standing(body.feet, body.yaw).to_world(release),
        };
        let from = Placement { at, ..attempt.placement(id)? };
        let is_blocked = |point| verbs::room::is_in_a_solid(attempt.space, point, |_| true);
        Refusal::NoRoom.unless(!verbs::room::probes(from, item.size).any(is_blocked))?;
        let (tossed, hurled) = self.tuning.hands.throw_speeds;
        let speed = tossed.lerp(hurled, act.power) / (1.0 + attempt.items().kilos(id) / ARM).sqrt();
        let velocity = arc(act.deed.at - at, speed);
        let mut luck = act.snapshot.dice.rolls(act.tick(), act.who.0, "throw");
        let spin = Vec3::Y.cross(velocity) * luck.between(0.3, 1.0) / (1.0 + 3.0 * item.size.y);
        let place = Place::flying(from, velocity + body.velocity, spin);
        self.state.things.items.put(id, place);
        self.throw_before_animals(act.who, id, act.tick());
        Ok(())
    }

    pub(crate) fn give(&mut self, act: &Act, outbox: &mut Outbox) -> Outcome {
        let (Some(Target::Person(other)), Some(id)) = (act.deed.target, act.tool) else {
            return Err(Refusal::Pointless);
        };
        let hands = self.facts(act.snapshot).receiving_hands(other, id)?;
        self.handle(act, id, Place::Held(other, hands));
        wake(other, outbox);
        Ok(())
    }

    pub(crate) fn pocket(&mut self, act: &Act) -> Outcome {
        self.state.things.items.put(act.tool.ok_or(Refusal::Pointless)?, Place::Pocket(act.who));
        Ok(())
    }

    pub(crate) fn pick(&mut self, act: &Act, kind: Id<ItemKind>) -> Outcome {
        self.receive(act, kind, Flow::Grown)
    }

    /// A new item comes into the hand.
    pub(crate) fn receive(&mut self, act: &Act, kind: Id<ItemKind>, flow: Flow) -> Outcome {
        let place = Place::Held(act.who, self.attempt(act)?.hands_for_new(kind)?);
        let id = self.bring(Item::new(kind, place, &self.content), flow, act.snapshot);
        self.handle(act, id, place);
        Ok(())
    }

    /// Moves an item, with the sound of its material.
    pub(crate) fn handle(&mut self, act: &Act, id: ItemId, to: Place) {
        self.close_the_gap(id);
        let kind = self.state.things.items.change(id, |item| {
            item.place = to;
            item.kind
        });
        if let Some(kind) = kind {
            let knock = Cue::Knock(self.content.items[kind].material);
            self.show(knock, act.deed.at, Vec3::Y * GENTLY, act.tick());
        }
    }

    /// Somebody who leaves for good takes nothing along, and holds on to nothing.
    pub(crate) fn leave_things(&mut self, who: PersonId, snapshot: &Snapshot) {
        let theirs: Vec<_> = self.state.things.items.on(who).map(|(id, _)| id).collect();
        theirs.into_iter().for_each(|id| self.drop_beside(who, id, snapshot));
        self.unlink(who);
        self.state.things.works.remove(&who);
        self.state.things.practice.remove(&who);
    }

    /// They let go of what they hold on to.
    pub(crate) fn unlink(&mut self, who: PersonId) {
        let things = &mut self.state.things;
        let Some((id, _)) = things.hold_of(who) else { return };
        let mut link = things.links.remove(&id).unwrap_or_default();
        link.holds.retain(|hold| hold.who != who);
        things.links.extend((!link.holds.is_empty()).then_some((id, link)));
        if let Some(left) = self.mover(id) {
            self.stir(id, left.moving.velocity, left.moving.spin);
        }
    }
}
