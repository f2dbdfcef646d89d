//! Follows those on ladders from rung to rung.

use model::{PersonId, Snapshot};

use super::Earshot;
use crate::sounds::Rung;

#[derive(Default)]
pub struct Climbers {
    /// Each with their progress at the last hearing.
    followed: Vec<(PersonId, f32)>,
}

impl Climbers {
    pub(super) fn listen(&mut self, snapshot: &Snapshot, earshot: &mut Earshot) {
        let (world, things) = (&snapshot.world, &snapshot.world.things);
        for &(who, before) in &self.followed {
            let Some((ladder, climb)) = things.climb_of(who) else { continue };
            let now = climb.progress;
            // A foot is on a rung at each whole number, and at 0 they are off the ladder.
            let arrives = if now > before { now.floor() > before } else { now.ceil() < before };
            let found = things.items.get(ladder).zip(world.bodies.get(who));
            if let Some((ladder, body)) = found.filter(|_| arrives && now > 0.0) {
                let material = snapshot.content.items[ladder.kind].material;
                earshot.sound_after(0.0, &Rung { material }, body.feet);
            }
        }
        self.followed.clear();
        self.followed.extend(things.climbs.iter().map(|(who, climb)| (*who, climb.progress)));
    }
}
