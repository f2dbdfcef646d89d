//! What is always heard in a town.

use glam::Vec3;
use model::Snapshot;

use super::Earshot;
use crate::lasting::{Glasses, Traffic};
use crate::soundscape::Shelter;

pub(super) fn listen(snapshot: &Snapshot, earshot: &mut Earshot) {
    let Some(town) = &snapshot.content.site.town else { return };
    let is_through_a_wall = earshot.ears.shelter == Shelter::Indoors;
    earshot.hold(0, &Traffic { is_through_a_wall }, earshot.ears.at);
    if let Some(bar) = town.bar {
        earshot.hold(0, &Glasses, snapshot.world.space.on_floor(bar) + Vec3::Y);
    }
}
