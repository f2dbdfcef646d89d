//! What the behaviours at the big old tree share.

use content::TreeJob;
use glam::Vec2;
use model::{Body, Item, Pace, Rigging};

use super::tools::{self, AXE, CHAINSAW};
use crate::situation::Situation;
use crate::steps::Chore;

/// More than hunger, and less than a word that the story wants.
pub const WANT: f32 = 1.3;
const DAYLIGHT: std::ops::Range<f32> = 7.0..21.0;
const BLADES: [&str; 2] = [CHAINSAW, AXE];
/// Metres from which they hurry.
const FAR: f32 = 14.0;

impl<'a> Situation<'a> {
    /// It waits through the night, a storm, and an injury.
    pub fn tree_job(&self) -> Option<(TreeJob, Rigging<'a>)> {
        let job = *self.snapshot.story.tale.tree_jobs.get(&self.who)?;
        let can = DAYLIGHT.contains(&self.hour())
            && self.snapshot.weather.storm < 0.5
            && !self.things().is_unfit(self.who);
        Some((job, self.facts().rigging().filter(|_| can)?))
    }
}

/// Whether it could come down on them, whichever way it went.
pub fn is_under(body: &Body, rigging: &Rigging, now: &Situation) -> bool {
    body.at().distance(rigging.tree.at) < rigging.tree.height + 1.0
        && !body.hidden
        && !now.space().is_covered(body.feet)
}

pub fn is_a_blade(item: &Item) -> bool {
    BLADES.contains(&item.kind.name())
}

pub fn blade(now: &Situation) -> Option<model::ItemId> {
    tools::pick(&[CHAINSAW], now).or_else(|| tools::pick(&BLADES, now))
}

/// What is to be done with the one in their hand, or else what gets them one.
pub fn with_a_blade(now: &Situation, chore: impl FnOnce(&Item) -> Option<Chore>) -> Option<Chore> {
    let id = blade(now)?;
    // It takes both hands.
    if let Some((other, _)) = now.items().held_by(now.who).find(|it| it.0 != id) {
        return Some(Chore::put_away(other, now));
    }
    let held = now.items().get(id).filter(|it| it.place.person() == Some(now.who));
    held.map_or_else(|| Some(Chore::take(id, now)), chore)
}

/// If a point is still far off.
pub fn hurry_to(point: Vec2, now: &Situation) -> Option<Chore> {
    (now.body.at().distance(point) > FAR).then(|| Chore::walk(point, 4.0, Pace::Hurry))
}
