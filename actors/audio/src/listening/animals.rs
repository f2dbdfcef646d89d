//! Hears the animals who have cried out since the last hearing.

use content::AnimalShape;
use glam::Vec3;
use model::{Snapshot, Tick};

use super::Earshot;
use crate::sounds::{Bark, Cluck};

const EARSHOT_METRES: f32 = 60.0;
/// Seconds between two cries, which keeps fast-forward from rattling.
const SHORTEST_GAP: f64 = 0.2;

#[derive(Default)]
pub struct Cries {
    heard_until: Option<Tick>,
    quiet_until: f64,
}

impl Cries {
    pub(super) fn listen(&mut self, snapshot: &Snapshot, seconds: f64, earshot: &mut Earshot) {
        let last = self.heard_until.replace(snapshot.clock.tick);
        let (world, ears) = (&snapshot.world, earshot.ears.at);
        let new = world.animals.iter().filter(|body| last.is_some() && body.cried >= last);
        let heard = new.map(|body| (body.feet.distance(ears), body));
        let nearest = heard.min_by(|one, other| one.0.total_cmp(&other.0));
        let is_heard =
            |(metres, _): &(f32, _)| *metres < EARSHOT_METRES && seconds >= self.quiet_until;
        let Some((_, body)) = nearest.filter(is_heard) else { return };

        self.quiet_until = seconds + SHORTEST_GAP;
        let at = body.feet + Vec3::Y * 0.3;
        let hidden = f32::from(world.space.solids.wall_between(ears, at));
        match snapshot.content.fauna.species_of(body.who).shape {
            AnimalShape::Dachshund => earshot.sound(&Bark, at, hidden),
            AnimalShape::Hen => {
                earshot.sound(&Cluck { is_frightened: body.wish.joy < 0.0 }, at, hidden)
            }
        }
    }
}
