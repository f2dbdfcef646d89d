//! What too much drink does to a body, whatever its mind says.

use content::{EventKind, Pouring, Repose, Source, Task, Verb};
use glam::Vec3Swizzles;
use model::{Demeanour, Outbox, PeopleMail, PersonId, Rolls, Snapshot};
use verbs::Sighting;

use crate::World;

/// The ticks between two looks at a player, and the odds in each that it comes over them.
const ROUND: u32 = 90;
const SICKENING: f32 = 0.04;
const FAINTING: f32 = 0.12;
/// The drunkenness that goes with a litre.
const PURGED: f32 = 0.16;
/// The dirt that lying on the ground leaves in a round, and at the most.
const GRIME: (f32, f32) = (0.012, 0.55);

pub fn bring_up(who: PersonId, litres: f32, outbox: &mut Outbox) {
    outbox.mail.people.push(PeopleMail::Alcohol(who, -PURGED * litres));
}

impl World {
    pub(crate) fn mind_the_drunk(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if !snapshot.clock.tick.0.is_multiple_of(ROUND) {
            return;
        }
        for number in 0..self.state.players.len() {
            self.overcome(self.state.players[number].person, snapshot, outbox);
        }
        let crate::State { things, bodies, .. } = &mut self.state;
        for who in things.rests.keys().filter(|who| things.sleep_of(**who).is_some()) {
            if let Some(body) = bodies.get_mut(*who).filter(|body| body.berth.is_none()) {
                let dirty = &mut body.condition.dirty;
                *dirty = dirty.max((*dirty + GRIME.0).min(GRIME.1));
            }
        }
    }

    /// The others' minds see to it by themselves, with the same tasks.
    fn overcome(&mut self, who: PersonId, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        let (now, body) = (snapshot.clock.tick, self.state.bodies.get(who)?);
        let drunk = snapshot.people.doings.get(who)?.demeanour.drunk;
        let mut luck = snapshot.dice.rolls(now, who.0, "overcome");
        let faints = drunk > Demeanour::SENSELESS && luck.chance(FAINTING);
        let sickens = drunk > Demeanour::SICK && luck.chance(SICKENING);
        ((faints || sickens) && !self.state.things.rests.contains_key(&who)).then_some(())?;
        let is_meant = |task: &Task| match task.verb {
            Verb::Rest(Repose::Sleep(_)) => faints && task.on.is_empty(),
            Verb::Pour(Pouring { from: Source::Stomach(_), .. }) => !faints,
            _ => false,
        };
        let at = body.feet + model::direction(body.yaw).extend(0.0).xzy();
        let deed = self.facts(snapshot).deed(who, Sighting { target: None, at }, is_meant)?;
        self.state.players.iter_mut().filter(|it| it.person == who).for_each(|it| it.halt());
        self.begin(who, deed, snapshot, outbox);
        if faints {
            outbox.report(EventKind::PassedOut, Some(who));
            self.remark(who, "passed_out", now);
        }
        Some(())
    }
}
