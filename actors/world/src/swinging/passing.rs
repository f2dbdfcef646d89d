//! Routes lead through doors, shut or not. Whoever is on one opens what they come up to.

use content::{Footing, Sweep, Verb};
use glam::Vec3Swizzles;
use model::{Body, Deed, Hand, Item, ItemId, Outbox, PersonId, Role, Snapshot, Target, Travel};
use space::BODY_RADIUS;

use crate::World;

/// Metres beyond a leaf's width, from its axis, within which people are looked at.
const APPROACH: f32 = 1.2;
/// Metres before a leaf from which one of the crowd is held back, and the m/s of that.
const RECOIL: (f32, f32) = (BODY_RADIUS + 0.08, 0.5);

impl World {
    /// While every door is open, it looks at nobody.
    pub(crate) fn pass_doors(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let leaves = self.state.things.items.drawn_to();
        let leaves =
            leaves.filter_map(|(id, it)| Some((id, it.hinge?.at.xz(), it.size.x + APPROACH)));
        let leaves: Vec<_> = leaves.collect();
        if leaves.is_empty() {
            return;
        }
        let stirring = self
            .state
            .bodies
            .iter()
            .filter(|(_, it)| it.travel == Travel::Going || it.speed() > 0.0);
        let meetings = stirring.flat_map(|(who, body)| {
            let near = leaves.iter().filter(|(_, at, range)| at.distance(body.at()) < *range);
            near.map(move |(id, ..)| (who, *body, *id))
        });
        for (who, body, id) in meetings.collect::<Vec<_>>() {
            if body.travel == Travel::Going {
                self.open_in_passing(who, &body, id, snapshot, outbox);
            }
            if body.role != Role::Player {
                self.hold_back(who, &body, id);
            }
        }
    }

    fn open_in_passing(
        &mut self,
        who: PersonId,
        body: &Body,
        id: ItemId,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let facts = self.facts(snapshot);
        (!facts.things.works.contains_key(&who)).then_some(())?;
        let (task, _) = facts.content.tasks.iter().find(|(_, task)| {
            task.verb == Verb::Swing(Sweep::Open)
                && task.footing == Footing::Free
                && !task.on.is_empty()
        })?;
        let is_full = facts.items().in_hand(who, Hand::Right).is_some();
        let hand = if is_full { Hand::Left } else { Hand::Right };
        let deed =
            Deed { task, hand, target: Some(Target::Item(id)), at: body.feet, keep_on: false };
        self.begin(who, facts.check(who, deed).ok()?, snapshot, outbox);
        Some(())
    }

    /// The crowd steers by the walking map, which has no doors.
    fn hold_back(&mut self, who: PersonId, body: &Body, id: ItemId) -> Option<()> {
        let &Item { hinge, size, open, swing, .. } = self.state.things.items.get(id)?;
        let hinge = hinge.filter(|it| swing.is_none() && it.is_level_with(size, body.feet))?;
        let (away, metres) =
            (body.at() - hinge.plot(size, open).nearest(body.at())).normalize_and_length();
        if metres < RECOIL.0 && body.velocity.xz().dot(away) < 0.0 {
            self.nudge(who, away * RECOIL.1);
        }
        Some(())
    }
}
