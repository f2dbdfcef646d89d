//! Things on the move: what rolls, what slides or is dragged, and crowns that sweep.

use content::Form;
use glam::{Vec3, Vec3Swizzles};
use model::{Item, ItemId, Moving, Part, Place, Placement, Snapshot};

use super::Earshot;
use super::contact::{floor_at, is_turf};
use crate::lasting::{Leaves, Rolling, Scraping};

const MOST_HEARD: usize = 3;
const EARSHOT_METRES: f32 = 80.0;
/// In m/s.
const SLOWEST: f32 = 0.08;

struct Mover<'a> {
    id: ItemId,
    item: &'a Item,
    placement: Placement,
    moving: Moving,
}

pub(super) fn listen(snapshot: &Snapshot, earshot: &mut Earshot) {
    let ears = earshot.ears.at;
    let movers = snapshot.world.things.items.moving().filter_map(|(id, item)| {
        let Place::Loose { placement, moving: Some(moving) } = item.place else { return None };
        let (speed, metres) = (moving.velocity.length(), placement.at.distance(ears));
        let loudness = item.kilos.sqrt() * speed / (1.0 + metres);
        let mover = Mover { id, item, placement, moving };
        (speed > SLOWEST && metres < EARSHOT_METRES).then_some((loudness, mover))
    });
    let mut movers: Vec<_> = movers.collect();
    movers.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
    for (_, mover) in movers.iter().take(MOST_HEARD) {
        mover.sweep(earshot);
        mover.touch(snapshot, earshot);
    }
}

impl Mover<'_> {
    fn sweep(&self, earshot: &mut Earshot) {
        if self.item.timber.boughs != 0 {
            let arm = self.placement.turn * Vec3::Y * 0.35 * self.item.size.y;
            let speed = (self.moving.velocity + self.moving.spin.cross(arm)).length();
            earshot.hold(self.id.0, &Leaves { speed }, self.placement.at + arm);
        }
    }

    fn touch(&self, snapshot: &Snapshot, earshot: &mut Earshot) -> Option<()> {
        let Self { id, item, placement, moving } = *self;
        let (world, kind) = (&snapshot.world, &snapshot.content.items[item.kind]);
        let link = world.things.links.get(&id);
        if link.is_some_and(|link| link.holds.iter().all(|hold| hold.part != Part::Drags)) {
            return None;
        }
        let foot = placement.at - Vec3::Y * placement.reach(item.size).y;
        let surface = floor_at(foot, &world.space)?;
        let (speed, kilos) = (moving.velocity.xz().length(), world.things.items.kilos(id));
        let radius = kind.form.radius(item.size);
        let turned = moving.from.map_or(0.0, |from| from.turn.angle_between(placement.turn));
        let spin = moving.spin.length().max(turned / model::TICK_SECONDS);
        if matches!(kind.form, Form::Cylinder | Form::Ball) && spin * radius > speed / 2.0 {
            let (material, is_on_turf) = (kind.material, is_turf(surface));
            earshot.hold(
                id.0,
                &Rolling { material, kilos, radius, speed, is_on_turf },
                placement.at,
            );
        } else {
            earshot.hold(id.0, &Scraping { surface, kilos, speed }, placement.at);
        }
        Some(())
    }
}
