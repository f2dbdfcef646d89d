//! The animals' bodies. They go by the walking map but are no part of the crowd: people never
//! notice them, so it is the animals who keep out of the way.

mod going;
mod jaws;
mod senses;
mod steering;

use content::{Animal, AnimalPose, Content, Id, Scene, Species};
use crowd::Ways;
use glam::{Vec2, Vec3Swizzles};
use model::{AnimalBody, Body, PersonId, Roster, Snapshot, Tick, Travel, Wish};
use serde::{Deserialize, Serialize};
use space::Space;

use crate::World;
use going::Going;

/// Metres that a call carries.
const EARSHOT: f32 = 150.0;
/// Metres by which a place may be moved to find open ground, and the places that are tried.
const LEEWAY: f32 = 3.0;
const TRIES: u32 = 64;
/// Metres that the middle of an animal keeps from the water's edge.
const BANK: f32 = 0.3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Creature {
    pub body: AnimalBody,
    /// The m/s that it makes along its own length.
    pace: f32,
    going: Going,
}

/// What one animal moves among in one tick.
struct Pasture<'a> {
    now: Tick,
    species: &'a Species,
    content: &'a Content,
    space: &'a Space,
    ways: &'a Ways,
    people: &'a Roster<Body>,
    /// As of the last tick, itself included.
    animals: &'a [AnimalBody],
}

impl Pasture<'_> {
    /// Whether a shut door is in the way of a step. The walking map has none.
    fn is_shut_out(&self, feet: glam::Vec3, to: Vec2) -> bool {
        let mut leaves = self.space.solids.near(to).filter(|solid| solid.is_a_leaf());
        leaves.any(|leaf| leaf.distance(to) < leaf.distance(feet.xz()).min(self.species.reach))
    }

    /// The nearest point out of the water. The walking map has only its deep part.
    fn ashore(&self, point: Vec2) -> Vec2 {
        self.content.site.ponds.iter().fold(point, |point, pond| {
            let (offset, shore) = (point - pond.at, pond.radius + BANK);
            let wades = offset.length_squared() < shore * shore;
            if wades { pond.at + offset.normalize_or(Vec2::X) * shore } else { point }
        })
    }
}

/// The animal enjoys it by a habit of its own.
pub fn pet(who: PersonId, outbox: &mut model::Outbox) {
    /// The boredom that a tick of it takes away.
    const COMFORT: f32 = 0.015 * model::TICK_SECONDS;
    outbox.mail.people.push(model::PeopleMail::Feel(who, content::Need::Boredom, -COMFORT));
}

impl Creature {
    fn new(body: AnimalBody) -> Self {
        Self { body, pace: 0.0, going: Going::default() }
    }

    fn set_travel(&mut self, travel: Travel, now: Tick) {
        if self.body.travel != travel {
            (self.body.travel, self.body.travel_since) = (travel, now);
            self.going = Going::default();
        }
    }
}

impl World {
    /// Brings the list into line with the content, which may be newer than the save.
    pub(crate) fn muster_animals(&mut self) {
        let saved = std::mem::take(&mut self.state.animals);
        let mustered = self.content.fauna.animals.iter().filter_map(|(who, animal)| {
            let known = saved.iter().find(|creature| creature.body.who == who).cloned();
            let yaw = animal.home.element_sum().sin() * std::f32::consts::PI;
            known.or_else(|| self.creature_near(who, animal.home, yaw, AnimalPose::Stand))
        });
        self.state.animals = mustered.collect();
    }

    pub(crate) fn place_animals(&mut self, scene: &Scene) {
        for (who, start) in scene.animals.iter() {
            let (yaw, pose) = (start.turn.to_radians(), start.pose.unwrap_or_default());
            let placed = self.creature_near(who.cast(), start.at, yaw, pose);
            if let Some((placed, creature)) = placed.zip(self.creature(who.cast())) {
                *creature = placed;
            }
        }
    }

    pub(crate) fn grant(&mut self, who: Id<Animal>, wish: Wish, now: Tick) {
        let Some(creature) = self.creature(who) else { return };
        if wish.aim != creature.body.wish.aim {
            creature.set_travel(Travel::Going, now);
            creature.going = Going::default();
        }
        creature.body.wish = wish;
    }

    pub(crate) fn call_animals(&mut self, caller: PersonId, now: Tick) {
        let Some(from) = self.state.bodies.get(caller).map(Body::at) else { return };
        let bodies = self.state.animals.iter_mut().map(|creature| &mut creature.body);
        for body in bodies.filter(|body| body.at().distance(from) < EARSHOT) {
            (body.called, body.quarry) = (Some((caller, now)), None);
        }
    }

    pub(crate) fn move_animals(&mut self, snapshot: &Snapshot) {
        runtime::zone!("animals");
        let Self { state, content, space, ways, .. } = self;
        for (number, creature) in (0..).zip(&mut state.animals) {
            let pasture = Pasture {
                now: snapshot.clock.tick,
                species: content.fauna.species_of(creature.body.who),
                content,
                space,
                ways,
                people: &state.bodies,
                animals: &snapshot.world.animals,
            };
            senses::sense(&mut creature.body, number, &pasture, snapshot);
            let wanted = creature.lead(&pasture);
            creature.steer(wanted, &pasture);
        }
    }

    fn creature(&mut self, who: Id<Animal>) -> Option<&mut Creature> {
        self.state.animals.iter_mut().find(|creature| creature.body.who == who)
    }

    /// At the nearest open spot of a sunflower's spiral round a point.
    fn creature_near(
        &self,
        who: Id<Animal>,
        point: Vec2,
        yaw: f32,
        pose: AnimalPose,
    ) -> Option<Creature> {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let spot = |number: u32| {
            let metres = LEEWAY * (number as f32 / TRIES as f32).sqrt();
            point + Vec2::from_angle(GOLDEN_ANGLE * number as f32) * metres
        };
        let at = (0..TRIES).map(spot).find(|at| self.space.is_open(*at, 0.0))?;
        Some(Creature::new(AnimalBody::new(who, self.space.on_floor(at), yaw, pose)))
    }
}
