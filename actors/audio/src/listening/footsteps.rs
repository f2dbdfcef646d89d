//! Follows the feet of the players and of the nearest people, from one hearing to the next.

use glam::Vec3;
use model::{Body, PersonId, WorldView};
use space::Feat;

use super::Earshot;
use super::feats::{self, Noise};
use crate::sounds::{Fall, Footing, Jump, Landing, Scramble, Step, Tread};

const MOST_WALKERS: usize = 4;
const EARSHOT_METRES: f32 = 10.0;
/// In m/s. Anything slower is a shuffle.
const SLOWEST: f32 = 0.25;
/// Seconds between one walker's sounds, which keeps fast-forward from rattling.
const SHORTEST_GAP: f64 = 0.18;

#[derive(Clone, Copy)]
struct Walker {
    id: PersonId,
    body: Body,
    feat: Option<Feat>,
    quiet_until: f64,
}

#[derive(Default)]
pub struct Footsteps {
    followed: Vec<Walker>,
    /// Who is near, by the square of their distance.
    near: Vec<(f32, PersonId)>,
}

impl Footsteps {
    pub(super) fn listen(&mut self, world: &WorldView, seconds: f64, earshot: &mut Earshot) {
        self.followed.retain_mut(|walker| {
            let body = world.bodies.get(walker.id);
            body.map(|body| walker.follow(body, world, seconds, earshot)).is_some()
        });
    }

    /// Picks those who are followed from now on.
    pub fn survey(&mut self, world: &WorldView, ears: Vec3) {
        self.find_nearest(world, ears);
        self.followed.retain(|walker| self.near.iter().any(|(_, id)| *id == walker.id));
        for &(_, id) in &self.near {
            if !self.followed.iter().any(|walker| walker.id == id) {
                let feat = world.feats.get(id).copied();
                let walker = |body: &Body| Walker { id, body: *body, feat, quiet_until: 0.0 };
                self.followed.extend(world.bodies.get(id).map(walker));
            }
        }
    }

    fn find_nearest(&mut self, world: &WorldView, ears: Vec3) {
        self.near.clear();
        for (id, body) in world.bodies.iter() {
            let squared = body.feet.distance_squared(ears);
            if squared < EARSHOT_METRES * EARSHOT_METRES && !body.hidden {
                if world.players.contains(&id) {
                    self.near.push((0.0, id));
                } else if body.velocity.length() > SLOWEST || world.feats.get(id).is_some() {
                    self.near.push((squared, id));
                }
            }
        }
        if self.near.len() > MOST_WALKERS {
            self.near.select_nth_unstable_by(MOST_WALKERS, |one, other| one.0.total_cmp(&other.0));
            self.near.truncate(MOST_WALKERS);
        }
    }
}

impl Walker {
    fn follow(&mut self, body: &Body, world: &WorldView, seconds: f64, earshot: &mut Earshot) {
        let before = std::mem::replace(&mut self.body, *body);
        let feat = world.feats.get(self.id).copied();
        let noise = feats::since(std::mem::replace(&mut self.feat, feat), feat);
        let heel_struck = (before.stride < 0.5) != (body.stride < 0.5)
            && !feat.is_some_and(feats::is_off_its_feet)
            && !world.things.climbs.contains_key(&self.id);
        let stepped = heel_struck && !body.airborne && body.speed() > SLOWEST;
        let happened = before.airborne != body.airborne || (stepped && seconds >= self.quiet_until);
        if !happened && noise.is_none() {
            return;
        }
        self.quiet_until = seconds + SHORTEST_GAP;
        let (space, at) = (&world.space, body.feet);
        let grounded = if body.airborne { before.feet } else { at };
        let is_on_tiles = space.roof_under(grounded).is_some();
        let tread = if is_on_tiles { Tread::Tiles } else { Tread::Ground(space.surface(grounded)) };
        let footing = Footing { tread, underfoot: world.underfoot(grounded) };
        let hidden = f32::from(space.solids.wall_between(earshot.ears.at, at + Vec3::Y));
        if let Some(noise) = noise {
            match noise {
                Noise::Scramble(seconds) => earshot.sound(&Scramble { seconds }, at, hidden),
                Noise::Scuff => earshot.sound(&Jump { footing }, at, hidden),
                Noise::Fall => earshot.sound(&Fall { footing }, at, hidden),
            }
        } else if before.airborne {
            earshot.sound(&Landing { footing, speed: before.velocity.y.abs() }, at, hidden);
        } else if !body.airborne {
            earshot.sound(&Step { footing, speed: body.speed() }, at, hidden);
        } else if body.velocity.y > 0.0 || feat.is_some() {
            earshot.sound(&Jump { footing }, at, hidden);
        }
    }
}
