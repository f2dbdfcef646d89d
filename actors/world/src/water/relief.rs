//! What goes with peeing: free hands before, a few splashes, and what happens to whoever waits.

use content::{Button, EventKind, Id, Liquid, Need, Pouring, Source, Task, Verb};
use model::{Fill, Hand, Hands, Outbox, PeopleMail, PersonId, Place, Snapshot, Target};
use verbs::Sighting;
use verbs::pouring::RELIEVED;

use crate::World;

/// The level from which a bladder cannot be ignored for long.
const BURSTING: f32 = 0.99;
/// The dirt that a litre leaves on the shoes.
const SPLASHES: f32 = 0.08;
/// The share of an accident that the clothes keep.
const SOAKED_UP: f32 = 0.6;

fn passes(task: &Task) -> Option<Id<Liquid>> {
    match task.verb {
        Verb::Pour(Pouring { from: Source::Bladder(liquid), .. }) => Some(liquid),
        _ => None,
    }
}

impl World {
    /// Whoever is about to pee puts down what is in their hands.
    pub(crate) fn set_aside_for(&mut self, who: PersonId, task: &Task, snapshot: &Snapshot) {
        if passes(task).is_some() {
            let held: Vec<_> = self.state.things.items.held_by(who).map(|(id, _)| id).collect();
            held.iter().for_each(|id| self.drop_beside(who, *id, snapshot));
            self.state.things.water.set_aside.extend((!held.is_empty()).then_some((who, held)));
            self.take_out_funnel(who, task, snapshot);
        }
    }

    /// A woman who has one in her pocket uses it, once.
    fn take_out_funnel(&mut self, who: PersonId, task: &Task, snapshot: &Snapshot) -> Option<()> {
        let Verb::Pour(Pouring { funnel: Some((fresh, used)), .. }) = task.verb else {
            return None;
        };
        snapshot.traits(who, self.state.bodies.get(who)?).woman.then_some(())?;
        let items = &mut self.state.things.items;
        let (id, _) = items.in_pockets(who).find(|(_, item)| item.kind == fresh)?;
        let place = Place::Held(who, Hands::One(Hand::Right));
        items.change(id, |item| (item.kind, item.place, item.owner) = (used, place, None))
    }

    pub(super) fn relieve(&mut self, who: PersonId, litres: f32, outbox: &mut Outbox) {
        let share = litres / self.tuning.water.bladder_litres;
        outbox.mail.people.push(PeopleMail::Feel(who, Need::Bladder, -share));
        self.state.things.water.bursting.remove(&who);
        let Some(body) = self.state.bodies.get_mut(who) else { return };
        if !self.space.is_covered(body.feet) {
            body.condition.dirty = (body.condition.dirty + SPLASHES * litres).min(1.0);
        }
    }

    pub(super) fn mind_bladders(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for number in 0..self.state.players.len() {
            self.hold_on(self.state.players[number].person, snapshot, outbox);
        }
        for (who, _) in self.state.things.water.set_aside.clone() {
            if !self.state.things.works.contains_key(&who) {
                self.take_up_again(who, snapshot, outbox);
            }
        }
    }

    /// One thing at a time. Whoever breaks off, or walks away, leaves the rest where it is.
    fn take_up_again(
        &mut self,
        who: PersonId,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let mut left = self.state.things.water.set_aside.remove(&who)?;
        let level = snapshot.people.need(who, Need::Bladder).unwrap_or_default();
        let body =
            self.state.bodies.get(who).filter(|it| it.speed() < 0.1 && level < 2.0 * RELIEVED)?;
        let sighting = Sighting { target: Some(Target::Item(left.pop()?)), at: body.feet };
        let takes = |task: &Task| task.verb == Verb::Take && task.button == Button::Use;
        let deed = self.facts(snapshot).deed(who, sighting, takes)?;
        self.begin(who, deed, snapshot, outbox);
        self.state.things.water.set_aside.extend((!left.is_empty()).then_some((who, left)));
        Some(())
    }

    fn hold_on(&mut self, who: PersonId, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        let (now, bursting) = (snapshot.clock.tick, &mut self.state.things.water.bursting);
        let body = self.state.bodies.get(who)?;
        let is_busy_with_it = self.state.things.works.get(&who).is_some_and(|work| {
            snapshot.content.tasks.get(work.deed.task).and_then(passes).is_some()
        });
        let is_asleep = body.hidden || body.stance.pose == content::Pose::Lie;
        if snapshot.people.need(who, Need::Bladder)? < BURSTING || is_busy_with_it || is_asleep {
            return bursting.remove(&who).map(drop);
        }
        let Some(since) = bursting.get(&who).copied() else {
            bursting.insert(who, now);
            self.remark(who, "bursting", now);
            return None;
        };
        if now.seconds_since(since) < self.tuning.water.seconds_to_burst {
            return None;
        }
        bursting.insert(who, now);
        let liquid = snapshot.content.tasks.iter().find_map(|(_, task)| passes(task))?;
        let (at, litres) = (body.at(), self.tuning.water.bladder_litres);
        outbox.mail.people.push(PeopleMail::SetNeed(who, Need::Bladder, 0.0));
        outbox.report(EventKind::Peed, Some(who));
        self.drench(who, Fill { liquid, litres: SOAKED_UP * litres }, outbox);
        self.wet_ground(at, Fill { liquid, litres: (1.0 - SOAKED_UP) * litres });
        self.remark(who, "too_late", now);
        Some(())
    }
}
