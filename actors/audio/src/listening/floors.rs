//! Which floors are heard, and from where.

use content::site::Stage;
use glam::{Vec2, Vec3};
use model::Snapshot;
use space::Space;

use super::ears::Ears;
use crate::soundscape::{MOST_FLOORS, Music};

/// Metres at which a floor is half as loud.
const REACH: f32 = 24.0;
/// Of the loudspeakers, in metres above the deck.
const SPEAKER_HEIGHT: f32 = 1.5;
const FAINTEST: f32 = 0.012;
/// Metres that the ears move before the walls in the way are looked for again.
const STALE_METRES: f32 = 0.5;

#[derive(Default)]
pub struct Floors {
    /// For each of the site's stages, where the ears last were and how hidden it was from there.
    sightings: Vec<Option<(Vec3, f32)>>,
    heard: Vec<Music>,
}

impl Floors {
    pub fn listen(&mut self, snapshot: &Snapshot, ears: &Ears) -> [Option<Music>; MOST_FLOORS] {
        let (content, space) = (&snapshot.content, &snapshot.world.space);
        self.sightings.resize(content.site.stages.len(), None);
        self.heard.clear();
        for (stage, sighting) in content.site.stages.iter().zip(&mut self.sightings) {
            let again = self.heard.iter().any(|music| music.floor == stage.floor);
            if again || !snapshot.story.playing.contains(&stage.floor) {
                *sighting = None;
                continue;
            }
            let [left, right] = speakers(stage, space);
            let walled = |speaker| f32::from(space.solids.wall_between(ears.at, speaker));
            sighting.take_if(|(from, _)| from.distance(ears.at) > STALE_METRES);
            let (_, hidden) =
                *sighting.get_or_insert_with(|| (ears.at, walled(left).midpoint(walled(right))));
            let floor = &content.floors[stage.floor];
            self.heard.push(Music {
                floor: stage.floor,
                style: floor.style,
                beats_per_second: floor.beats(1.0),
                placement: ears.place(left.midpoint(right), REACH, hidden),
            });
        }
        self.favour_the_loudest();
        std::array::from_fn(|rank| self.heard.get(rank).copied())
    }

    /// Two beats at once are no pleasure, so the nearer floor drowns the others more than it would.
    fn favour_the_loudest(&mut self) {
        self.heard.sort_by(|one, other| other.placement.gain.total_cmp(&one.placement.gain));
        let Some(loudest) = self.heard.first().map(|music| music.placement.gain) else { return };
        self.heard.retain_mut(|music| {
            music.placement.gain *= (music.placement.gain / loudest).powf(0.8);
            music.placement.gain > FAINTEST
        });
    }
}

/// They stand on the front corners.
fn speakers(stage: &Stage, space: &Space) -> [Vec3; 2] {
    let height = space.ground.height(stage.plot.at) + stage.deck + SPEAKER_HEIGHT;
    [-1.0, 1.0].map(|side| {
        let corner = stage.plot.to_world(stage.plot.half() * Vec2::new(side, 1.0));
        Vec3::new(corner.x, height, corner.y)
    })
}
