//! Sitting, sleeping and going to the toilet by a task: down, there, and up again.

use content::{Cue, EventKind, Id, ItemKind, Pose, Repose, Verb};
use glam::Vec3;
use model::{
    Claim, Hands, Item, ItemId, Outbox, PeopleMail, PersonId, Place, Refusal, Rest, Resting,
    Snapshot, Stance, Target, Tick, Turn, Visit,
};

use crate::World;
use crate::work::Act;

impl World {
    pub(crate) fn rest(&mut self, act: &Act, repose: Repose) -> Result<(), Refusal> {
        let (who, item) = (act.who, act.deed.item());
        let is_a_load = |it: &(ItemId, &Item)| matches!(it.1.place, Place::Held(_, Hands::Both));
        let load = self.state.things.items.on(who).find(is_a_load).map(|it| it.0);
        load.into_iter().for_each(|id| self.drop_beside(who, id, act.snapshot));
        let pose = match (act.deed.target, repose) {
            (Some(target), _) => self.take_place(act, target, repose)?,
            (None, Repose::Sleep(_)) => Pose::Lie,
            (None, _) => Pose::SitOnGround,
        };
        self.take_stance(who, pose.into(), act.tick());
        let things = &mut self.state.things;
        let light = item.filter(|id| things.items.kilos(*id) < Item::HEAVY);
        let pin = |it: &mut Item| match it.place {
            Place::Loose { placement, .. } => {
                it.place = Place::Fixed(placement);
                true
            }
            _ => false,
        };
        let pins = light.and_then(|id| things.items.change(id, pin)).unwrap_or(false);
        things
            .rests
            .insert(who, Rest { task: act.deed.task, item, pins, stage: Resting::GoingDown });
        things.works.remove(&who);
        Ok(())
    }

    /// Claims it as a guest would, and sets out for its berth.
    fn take_place(&mut self, act: &Act, target: Target, repose: Repose) -> Result<Pose, Refusal> {
        let attempt = self.attempt(act)?;
        let (number, station) = attempt.station(repose)?;
        Refusal::TooFar.unless(station.approach.distance(attempt.body.at()) <= Visit::REACH)?;
        self.release(act.who);
        if let Target::Fixture(fixture) = target {
            let placed = &self.space.fixtures[fixture];
            if self.content.things[placed.kind].access != content::Access::Open {
                self.state.claims.seize(act.who, fixture, placed, number);
            }
            let claim = Some(Claim { fixture, turn: Turn::Using(number) });
            self.state.bodies.get_mut(act.who).into_iter().for_each(|body| body.claim = claim);
            self.settle_in(act.who, fixture, number);
        } else {
            let item = act.deed.item().and_then(|id| self.state.things.items.get(id));
            self.enter_berth(act.who, station, item.map_or(0.0, |it| it.size.y));
        }
        Ok(if station.seat > 0.0 { Pose::Sit } else { Pose::Stand })
    }

    /// Nothing happens to somebody who does not rest.
    pub(crate) fn rise(&mut self, who: PersonId) {
        if let Some(rest) = self.state.things.rests.get(&who).copied() {
            self.state.things.rests.insert(who, Rest { stage: Resting::GettingUp, ..rest });
        }
    }

    /// Whether their legs have nothing to do, since they are in a berth or down on the ground.
    pub(crate) fn is_off_their_feet(&self, who: PersonId) -> bool {
        let is_down = self.state.bodies.get(who).is_some_and(|it| it.stance.pose.is_on_ground());
        self.state.berths.get(who).is_some()
            || self.state.things.car_seat_of(who).is_some()
            || is_down && self.feat_of(who).is_none()
    }

    pub(crate) fn keep_rests(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for (who, rest) in self.state.things.rests.clone() {
            let stage = self.next_stage(who, rest, snapshot, outbox);
            let things = &mut self.state.things;
            match stage {
                Some(stage) if stage == rest.stage => {}
                Some(stage) => _ = things.rests.insert(who, Rest { stage, ..rest }),
                None => {
                    things.rests.remove(&who);
                    let pinned = rest.item.filter(|_| rest.pins);
                    let at = pinned.and_then(|id| things.items.get(id)?.place.placement());
                    pinned
                        .zip(at)
                        .into_iter()
                        .for_each(|it| things.items.put(it.0, Place::resting(it.1)));
                }
            }
        }
    }

    /// None once they are up.
    fn next_stage(
        &mut self,
        who: PersonId,
        rest: Rest,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<Resting> {
        let now = snapshot.clock.tick;
        let verb = snapshot.content.tasks.get(rest.task).map(|task| task.verb);
        // Whoever finds no room to lie after all only crouches, and nobody sleeps like that.
        let body = self.state.bodies.get(who)?;
        let is_bedded = body.berth.is_some() || body.stance.pose == Pose::Lie;
        let repose = match verb {
            Some(Verb::Rest(it)) if rest.stage != Resting::GettingUp => it,
            _ => return self.get_to_their_feet(who, now).then_some(Resting::GettingUp),
        };
        if self.is_disturbed(who, rest, snapshot) {
            return Some(Resting::GettingUp);
        }
        let is_settled = self.state.settling.get(who).is_none()
            && self.state.berths.get(who).is_none_or(|berth| berth.is_settled());
        Some(match (rest.stage, repose) {
            (Resting::GoingDown, Repose::Sleep(_)) if is_settled && !is_bedded => {
                self.refuse(who, Refusal::NoRoom, now, outbox);
                Resting::GettingUp
            }
            (Resting::GoingDown, Repose::Sleep(depth)) if is_settled => {
                outbox.report(EventKind::Slept, Some(who));
                Resting::Asleep(depth + rest.item.map_or(0.0, |id| self.comfort_in(id)))
            }
            (Resting::GoingDown, _) if is_settled => Resting::Since(now),
            (Resting::Since(then), Repose::Use(id)) => {
                let usage = &snapshot.content.uses[id];
                if now.seconds_since(then) < usage.seconds {
                    return Some(rest.stage);
                }
                let felt = usage.effects.iter().map(|(need, by)| PeopleMail::Feel(who, *need, *by));
                outbox.mail.people.extend(felt);
                // What is an item has a cistern, and a cabin has only its door.
                let cue = if rest.item.is_some() { Cue::Flush } else { Cue::Hinge };
                self.show(cue, self.state.bodies.get(who)?.feet + Vec3::Y, Vec3::Y, now);
                usage.event.into_iter().for_each(|event| outbox.report(event, Some(who)));
                Resting::GettingUp
            }
            (stage, _) => stage,
        })
    }

    /// False once nothing is left to do for it.
    fn get_to_their_feet(&mut self, who: PersonId, now: Tick) -> bool {
        self.release(who);
        self.get_up(who);
        self.take_stance(who, Stance::default(), now);
        self.state.berths.get(who).is_some()
    }

    /// They have been knocked over, or what they are on or in is there for them no more.
    fn is_disturbed(&self, who: PersonId, rest: Rest, snapshot: &Snapshot) -> bool {
        let is_falling = |feat: space::Feat| matches!(feat.kind, space::FeatKind::Tumble(_));
        let berth = self.state.bodies.get(who).and_then(|body| body.berth);
        let is_gone = |id| {
            let stations = self.facts(snapshot).stations(Target::Item(id));
            let is_theirs =
                |at: Vec3| berth.is_some_and(|it| it.at.distance([at.x, at.z].into()) < 0.2);
            !stations.iter().filter_map(|it| it.berth).any(is_theirs)
        };
        let needs_a_place = self.content.tasks.get(rest.task).is_some_and(|it| !it.on.is_empty());
        self.feat_of(who).is_some_and(is_falling)
            || (needs_a_place && berth.is_none())
            || rest.item.is_some_and(is_gone)
    }

    /// One sleeper has the good of one of each kind.
    fn comfort_in(&self, id: ItemId) -> f32 {
        let mut kinds: Vec<Id<ItemKind>> =
            self.state.things.items.inside(id).map(|it| it.1.kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds.into_iter().map(|kind| self.content.items[kind].comfort).sum()
    }
}
