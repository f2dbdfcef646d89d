//! The Rapier world of one tick.

use std::collections::{BTreeMap, BTreeSet};

use content::Form;
use glam::{Vec3, Vec3Swizzles};
use model::{ItemId, Place, Placement, TICK_SECONDS};
use rapier3d::prelude::{
    ColliderBuilder, ColliderHandle, ContactPair, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};
use space::{Owner, Solid};
use verbs::hauling::LYING;

use super::impacts::{Impact, Struck};
use super::{Mover, scenery, stuff};
use crate::World;

/// The solver's steps in a tick.
const STEPS: u8 = 4;
const STEP_SECONDS: f32 = TICK_SECONDS / STEPS as f32;
/// Metres by which things may sink into each other. A lighter is only six times as thick.
const OVERLAP: f32 = 0.002;
/// The most m/s of anything, and at which things that were put into each other come apart.
const FASTEST: (f32, f32) = (40.0, 1.0);
/// Metres within which two things touch.
const TOUCHING: f32 = 0.01;
/// The share of its spin that a thing a tenth of a metre long loses in a second.
const SPIN_LOSS: f32 = 1.0;

pub struct Arena<'a> {
    world: &'a World,
    physics: PhysicsWorld,
    /// What each collider is, by its user data. The movers' come first, in their order.
    parts: Vec<Struck>,
    movers: Vec<Mover>,
    handles: Vec<(RigidBodyHandle, ColliderHandle)>,
    /// The hardest of each mover.
    impacts: BTreeMap<ItemId, Impact>,
}

impl<'a> Arena<'a> {
    pub fn new(world: &'a World, movers: &[Mover]) -> Self {
        let mut physics = PhysicsWorld::new();
        let solver = &mut physics.integration_parameters;
        solver.dt = STEP_SECONDS;
        solver.normalized_allowed_linear_error = OVERLAP;
        (solver.normalized_max_linear_velocity, solver.normalized_max_corrective_velocity) =
            FASTEST;
        solver.contact_recycling = false;
        let (parts, handles, impacts) = Default::default();
        let mut arena = Self { world, physics, parts, movers: movers.to_vec(), handles, impacts };
        movers.iter().for_each(|mover| arena.add_mover(mover));
        arena.add_fixed(world.land.collider(), Struck::Ground);
        arena.add_site(movers);
        arena.add_bystanders(movers);
        arena
    }

    /// The movers as they are a tick later, and what they have hit.
    pub fn play(mut self) -> (Vec<Mover>, Vec<Impact>) {
        for _ in 0..STEPS {
            self.physics.step();
            let impacts = self.physics.contact_pairs().flat_map(|pair| self.impacts_in(pair));
            for impact in impacts.collect::<Vec<_>>() {
                let hardest = self.impacts.entry(impact.item).or_insert(impact);
                *hardest = if impact.speed > hardest.speed { impact } else { *hardest };
            }
            for (mover, (body, _)) in self.movers.iter_mut().zip(&self.handles) {
                let body = &self.physics.bodies[*body];
                mover.placement = Placement { at: body.translation(), turn: *body.rotation() };
                (mover.moving.velocity, mover.moving.spin) = (body.linvel(), body.angvel());
            }
        }
        for (mover, (_, collider)) in self.movers.iter_mut().zip(&self.handles) {
            let touches = |it: &ContactPair| {
                it.find_deepest_contact().is_some_and(|(_, contact)| contact.dist < TOUCHING)
            };
            if self.physics.contact_pairs_with(*collider).any(touches) {
                self.world.brake_rolling(mover);
            }
        }
        (self.movers, self.impacts.into_values().collect())
    }

    fn labelled(&mut self, collider: ColliderBuilder, part: Struck) -> ColliderBuilder {
        self.parts.push(part);
        collider.user_data(self.parts.len() as u128 - 1)
    }

    fn add_fixed(&mut self, collider: ColliderBuilder, part: Struck) {
        let collider = self.labelled(collider, part);
        self.physics.insert_collider(collider, None);
    }

    fn add_mover(&mut self, mover: &Mover) {
        let (world, water) = (self.world, self.world.immersion(mover));
        let body = RigidBodyBuilder::dynamic()
            .pose(stuff::pose(mover.placement))
            .linvel(mover.moving.velocity + water.current)
            .angvel(mover.moving.spin)
            .gravity_scale(water.weight)
            .linear_damping(water.drag)
            .angular_damping(water.drag + SPIN_LOSS * (0.1 / mover.size.max_element()).min(1.0))
            .can_sleep(false);
        let taper = world.state.things.items.get(mover.id).map_or(0.0, |it| it.timber.taper);
        let collider = stuff::collider(&world.content.items[mover.kind], mover.size, taper)
            .mass(stuff::solver_mass(mover.kilos))
            .collision_groups(scenery::met_by(mover, &world.space.ground));
        let collider = self.labelled(collider, Struck::Item(mover.id));
        self.handles.push(self.physics.insert(body, collider));
    }

    fn add_site(&mut self, movers: &[Mover]) {
        let space = &self.world.space;
        let mut known = BTreeSet::new();
        for mover in movers {
            let (at, range) = (mover.placement.at, mover.range());
            let pit = space.ground.pit(at.xz()).map(scenery::floor_of);
            let near = space.solids.within(((at - range).xz(), (at + range).xz()));
            for solid in near.chain(&pit) {
                let Solid { plot, bottom, top, owner, .. } = *solid;
                let key = [plot.at.x, plot.at.y, plot.size.x, plot.size.y, bottom, top];
                let counts = (bottom - range.y..top + range.y).contains(&at.y)
                    && !matches!(owner, Owner::Item(_))
                    && !self.world.is_deep_water(solid);
                let key = key.map(f32::to_bits);
                if counts && solid.pitch.is_some() {
                    let pieces = scenery::pieces(solid, mover);
                    for (_, piece) in pieces.filter(|(number, _)| known.insert((key, *number))) {
                        self.add_fixed(piece, Struck::Solid(*solid));
                    }
                } else if counts && known.insert((key, 0)) {
                    self.add_fixed(scenery::collider(solid), Struck::Solid(*solid));
                }
            }
        }
    }

    /// The items round about that stay where they are.
    fn add_bystanders(&mut self, movers: &[Mover]) {
        let (items, content) = (&self.world.state.things.items, &self.world.content);
        let mut known: BTreeSet<_> = movers.iter().map(|mover| mover.id).collect();
        for (id, item) in movers.iter().flat_map(|mover| self.world.within_range(mover)) {
            match item.place {
                _ if !known.insert(id) => {}
                Place::Loose { placement, .. } => {
                    let collider =
                        stuff::collider(&content.items[item.kind], item.size, item.timber.taper);
                    self.add_fixed(collider.position(stuff::pose(placement)), Struck::Item(id));
                }
                _ => {
                    items.solids(id, content).iter().filter(|it| !it.is_fence()).for_each(|solid| {
                        self.add_fixed(scenery::collider(solid), Struck::Item(id));
                    })
                }
            }
        }
    }

    /// Rapier finds its contacts before it moves anything, and the movers are still as they were then.
    fn impacts_in(&self, pair: &ContactPair) -> Vec<Impact> {
        let colliders = [pair.collider1, pair.collider2].map(|it| &self.physics.colliders[it]);
        let parts = colliders.map(|collider| collider.user_data as usize);
        let movers = parts.map(|part| self.movers.get(part));
        let frame = movers[0].map_or(*colliders[0].position(), |it| stuff::pose(it.placement));
        let hits = pair.manifolds().iter().flat_map(|manifold| {
            manifold.points.iter().filter_map(move |contact| {
                let at = frame.transform_point(contact.local_p1);
                let [one, other] = movers.map(|it| it.map_or(Vec3::ZERO, |it| it.velocity_at(at)));
                let normal = frame.transform_vector(manifold.local_n1);
                let speed = (one - other).dot(normal);
                (speed > Impact::FELT && contact.dist < speed * STEP_SECONDS)
                    .then_some((at, speed, normal))
            })
        });
        let Some((at, speed, normal)) = hits.max_by(|one, other| one.1.total_cmp(&other.1)) else {
            return Vec::new();
        };
        let impact = |side: usize| {
            let (away, against) = ([-normal, normal][side], self.parts[parts[1 - side]]);
            Some(Impact { item: movers[side]?.id, at, away, speed, against })
        };
        [0, 1].into_iter().filter_map(impact).collect()
    }
}

impl World {
    /// The solver knows no resistance to rolling, so it is taken off afterwards.
    fn brake_rolling(&self, mover: &mut Mover) {
        /// In m/s².
        const GRAVITY: f32 = 9.81;
        let (form, spin) = (self.content.items[mover.kind].form, mover.moving.spin);
        let axis = mover.placement.turn * Vec3::Y;
        let rolling = match form {
            Form::Block | Form::Dome | Form::Spindle => return,
            Form::Cylinder => spin.project_onto_normalized(axis),
            Form::Ball => spin,
        };
        let radius = form.radius(mover.size);
        let surface = self.space.surface(mover.placement.at - Vec3::Y * radius);
        let loss = stuff::rolling_resistance(surface) * GRAVITY * TICK_SECONDS;
        let braked = rolling.clamp_length_max(loss / radius);
        mover.moving.spin -= braked;
        if form == Form::Ball || axis.y.abs() < LYING {
            mover.moving.velocity -= braked.cross(Vec3::Y * radius);
        }
    }
}
