//! Who stands or sits together and talks, and whose turn it is.

use std::collections::BTreeMap;

use model::{Circle, PersonId, Rolls, Snapshot, Tick};

/// How long somebody holds the floor.
const TURN_TICKS: u32 = 128;
/// The share of turns in which nobody has anything to say.
const LULLS: f32 = 0.12;
/// A larger circle has several talks going at once.
const PEOPLE_TO_A_TALK: usize = 6;

/// Each circle's members, by id. It follows from the minds, and is never saved.
#[derive(Default)]
pub struct Circles(BTreeMap<Circle, Vec<PersonId>>);

impl Circles {
    pub fn join(&mut self, circle: Circle, who: PersonId) {
        let members = self.0.entry(circle).or_default();
        members.insert(members.partition_point(|member| *member < who), who);
    }

    pub fn leave(&mut self, circle: Circle, who: PersonId) {
        let members = self.0.entry(circle).or_default();
        members.retain(|member| *member != who);
        if members.is_empty() {
            self.0.remove(&circle);
        }
    }

    pub fn members(&self, circle: Circle) -> &[PersonId] {
        self.0.get(&circle).map_or(&[], Vec::as_slice)
    }

    /// Every member works out the same ones, so they take turns without a message.
    pub fn speakers(
        &self,
        circle: Circle,
        snapshot: &Snapshot,
    ) -> impl Iterator<Item = PersonId> + Clone {
        let members = self.members(circle);
        let talks = if members.len() < 2 { 0 } else { members.len().div_ceil(PEOPLE_TO_A_TALK) };
        (0..talks as u32).filter_map(move |talk| {
            let key = circle.key().wrapping_add(talk);
            let turn = snapshot.clock.tick.0.wrapping_add(key.wrapping_mul(53)) / TURN_TICKS;
            let mut luck = snapshot.dice.rolls(Tick(turn), key, "turn to speak");
            (!luck.chance(LULLS)).then(|| members[luck.usize(..members.len())])
        })
    }
}
