//! A chime for each goal that is met.

use content::EventKind;
use glam::Vec3;
use model::Snapshot;

use super::Earshot;
use crate::sounds::Chime;

/// A major chord, upwards.
const MET: Chime = Chime(&[784.0, 988.0, 1175.0]);

/// How many had been met at the last hearing.
#[derive(Default)]
pub struct Goals(Option<u32>);

impl Goals {
    pub(super) fn listen(&mut self, snapshot: &Snapshot, earshot: &mut Earshot) {
        let met = snapshot.story.tale.times(EventKind::GoalMet);
        if self.0.replace(met).is_some_and(|before| met > before) {
            earshot.sound(&MET, earshot.ears.at + Vec3::Y, 0.0);
        }
    }
}
