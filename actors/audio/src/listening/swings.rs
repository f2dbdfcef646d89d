//! A tool that is swung is heard just before it lands.

use content::Movement;
use glam::Vec3;
use model::{Snapshot, Stage, Tick};

use super::Earshot;
use crate::sounds::Whoosh;

/// Seconds before the impact.
const AHEAD: f32 = 0.17;

/// For the ticks after `heard`.
pub(super) fn listen(snapshot: &Snapshot, heard: Tick, earshot: &mut Earshot) {
    for work in snapshot.world.things.works.values().filter(|it| it.stage == Stage::Reaching) {
        let Some(task) = snapshot.content.tasks.get(work.deed.task) else { continue };
        let due = work.since.plus_seconds((task.impact * work.seconds - AHEAD).max(0.0));
        let is_swung = matches!(task.movement, Movement::SwingSideways | Movement::SwingDown);
        if is_swung && heard < due && due <= snapshot.clock.tick {
            earshot.sound_after(0.0, &Whoosh, work.deed.at + Vec3::Y * 0.5);
        }
    }
}
