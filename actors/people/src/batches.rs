//! Bins the minds that are due by grid cell, and runs the bins in bounded batches under rayon.

use content::Id;
use model::{Activity, Body, Outbox, PersonId, Roster, Utterance};
use runtime::Pool;

use crate::mind::Mind;
use crate::shown::Showing;
use crate::situation::Surroundings;

/// The side of a cell in metres. Neighbours ask about the same ground and the same things.
const CELL: f32 = 8.0;
/// Enough thinking to be worth waking a worker for. A crowded cell is split over several batches.
const BATCH: usize = 256;

/// What one batch of minds has come up with.
#[derive(Default)]
pub struct Thoughts {
    pub outbox: Outbox,
    pub showings: Vec<(PersonId, Showing)>,
    pub said: Vec<(PersonId, Utterance)>,
    pub begun: Vec<Id<Activity>>,
    pub entries: Vec<model::festival::Entry>,
}

/// The batches' results come back in the order of the cells, whatever thread ran them.
pub fn think(minds: &mut Roster<Mind>, around: Surroundings, pool: &Pool) -> Vec<Thoughts> {
    let snapshot = around.snapshot;
    let mut due: Vec<(PersonId, &Body, &mut Mind)> = (minds.iter_mut())
        .filter(|(_, mind)| mind.is_due(snapshot.clock.tick))
        .filter_map(|(who, mind)| Some((who, snapshot.world.bodies.get(who)?, mind)))
        .collect();
    due.sort_by_cached_key(|(who, body, _)| {
        let cell = (body.at() / CELL).floor().as_ivec2();
        (cell.y, cell.x, *who)
    });
    pool.map(due.chunks_mut(BATCH), |batch| {
        runtime::zone!("minds");
        let mut thoughts = Thoughts::default();
        for (who, body, mind) in batch {
            mind.think(*who, body, around, &mut thoughts);
            thoughts.showings.push((*who, mind.showing()));
        }
        thoughts
    })
}
