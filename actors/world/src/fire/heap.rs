//! How fuel lies in a fire: like a star, each piece with its inner end on the older ones. So the
//! heap settles as they shrink.

use content::ItemKind;
use glam::{Quat, Vec3, Vec3Swizzles};
use model::{ItemId, Place, Placement, Snapshot};

use crate::World;

/// In radians.
const STEEPEST: f32 = 0.8;
/// The share of its thickness by which a piece raises the heap.
const NESTLING: f32 = 0.62;
/// Metres from the middle at which the inner ends lie.
const HUB: f32 = 0.08;
/// Metres of ash under them.
const ASH: f32 = 0.015;
/// A piece stays as it lies until it has so many metres to slip.
const SLUMP: f32 = 0.015;

/// From the middle of a bed of this radius, with its inner end so many metres up.
fn leaning(size: Vec3, bearing: f32, inner: f32, radius: f32) -> Placement {
    let (length, thickness) = (size.y, size.x.min(size.z));
    let outwards = model::direction(bearing);
    let slope = (inner / length).min(1.0).asin().min(STEEPEST);
    let (rise, run) = (length * slope.sin(), length * slope.cos());
    let foot = (HUB + run).clamp(0.45 * radius, radius);
    let at = (outwards * (foot - run / 2.0)).extend(ASH + (rise + thickness) / 2.0).xzy();
    let level = Placement::lying(at, model::yaw(-outwards));
    Placement { turn: level.turn * Quat::from_rotation_x(-slope), ..level }
}

impl World {
    /// Also weighs it.
    pub(super) fn heap_up(&mut self, id: ItemId, snapshot: &Snapshot) -> f32 {
        let facts = self.facts(snapshot);
        let kind = facts.item(id).map(|item| &snapshot.content.items[item.kind]);
        let Ok(ItemKind { burner: Some(burner), racks, .. }) = kind else { return 0.0 };
        let mut pieces: Vec<_> = facts.fuel_in(id).map(|(id, item)| (id, item.clone())).collect();
        pieces.sort_by(|one, other| other.1.heated.burnt.total_cmp(&one.1.heated.burnt));
        let mut height = 0.0;
        for (piece, item) in &pieces {
            let Place::Racked { holder, rack, slot, placement: before } = item.place else {
                continue;
            };
            let bearing = racks.get(usize::from(rack)).map_or(0.0, |it| it.bearing_of(slot));
            let lying = leaning(item.size, bearing, height, burner.radius);
            let placement = Placement { at: burner.bed + lying.at, ..lying };
            if placement.at.distance(before.at) > SLUMP {
                let place = Place::Racked { holder, rack, slot, placement };
                self.state.things.items.put(*piece, place);
            }
            height += NESTLING * item.size.x.min(item.size.z);
        }
        pieces.iter().fold(0.0, |kilos, (_, item)| kilos + item.kilos)
    }
}
