//! From how far somebody hears what is said.

use content::{Cue, Volume};

use crate::body::Body;
use crate::roster::PersonId;
use crate::snapshot::Snapshot;

/// Metres within which nothing drowns a voice.
const FACE_TO_FACE: f32 = 4.5;
/// The share of earshot that is lost beside a chainsaw at work, and the metres at which none is.
const DIN: (f32, f32) = (0.75, 20.0);
/// The share that is lost by somebody who is blind drunk.
const DRINK: f32 = 0.55;

/// In metres.
pub fn earshot(volume: Volume, (who, body): (PersonId, &Body), snapshot: &Snapshot) -> f32 {
    let Snapshot { world, people, content, .. } = snapshot;
    let demeanour = people.doings.get(who).map(|doing| doing.demeanour).unwrap_or_default();
    if demeanour.asleep {
        return 0.0;
    }
    let sawyers = world.things.works.iter().filter(|(_, work)| {
        content.tasks.get(work.deed.task).is_some_and(|task| task.cue == Some(Cue::Sawing))
    });
    let away =
        sawyers.filter_map(|(who, _)| Some(world.bodies.get(*who)?.feet.distance(body.feet)));
    let din = DIN.0 * (1.0 - away.fold(DIN.1, f32::min) / DIN.1);
    let metres = volume.metres() * (1.0 - din) * (1.0 - DRINK * demeanour.drunk);
    metres.max(volume.metres().min(FACE_TO_FACE))
}
