//! How densely people stand, or litter lies, square by square.

use content::Plot;
use glam::Vec2;
use model::{Snapshot, Tick};

use super::{Leaf, Paint};

/// For each square metre: from how many it shows, and at how many it is as bad as it gets.
const PEOPLE: (f32, f32) = (0.12, 4.0);
const PIECES: (f32, f32) = (0.06, 2.0);
/// The ticks for which a count stands.
const STANDS: u32 = 15;

#[derive(Default)]
pub struct Heat {
    of: Option<(Leaf, f32, Tick)>,
    squares: Vec<(Plot, Paint)>,
}

impl Heat {
    pub fn follow(&mut self, leaf: Leaf, side: f32, snapshot: &Snapshot) {
        let of = Some((leaf, side, Tick(snapshot.clock.tick.0 / STANDS)));
        if std::mem::replace(&mut self.of, of) == of {
            return;
        }
        let (world, square) =
            (&snapshot.world, |at: Vec2| (at / side).floor().as_ivec2().to_array());
        let bodies =
            world.bodies.values().iter().filter(|it| !it.hidden).map(|it| (square(it.at()), 1));
        let litter = world.things.litter.all().map(|(at, count)| (square(at), u32::from(count)));
        let (mut counts, (least, most)): (Vec<_>, _) = match leaf {
            Leaf::Crowd => (bodies.collect(), PEOPLE),
            Leaf::Litter => (litter.collect(), PIECES),
            _ => (Vec::new(), PEOPLE),
        };
        counts.sort_unstable();
        let squares = counts.chunk_by(|one, other| one.0 == other.0).filter_map(|same| {
            let density = same.iter().map(|it| it.1).sum::<u32>() as f32 / (side * side);
            let at = (glam::IVec2::from(same[0].0).as_vec2() + 0.5) * side;
            (density >= least).then(|| {
                (Plot::new(at, Vec2::splat(side), 0.0), Paint::Heat((density / most).min(1.0)))
            })
        });
        self.squares = squares.collect();
    }

    pub fn plots(&self) -> impl Iterator<Item = (Plot, Paint)> {
        self.squares.iter().copied()
    }
}
