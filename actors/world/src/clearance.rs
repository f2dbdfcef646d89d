//! Room for what somebody carries or hauls. It stops them at walls, trees and heavy things, and
//! pushes people and light things aside.

use content::{Carry, Content};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Item, ItemId, PersonId, Place, Placement, Snapshot, TICK_SECONDS};
use space::{BODY_HEIGHT, BODY_RADIUS, Motion, Owner, Resolve, STEP_HEIGHT, Solid, Stride};
use verbs::hauling::Load;
use verbs::room::probes;

use crate::World;
use crate::hauling::Haulage;
use crate::jostling::axis_at;
use crate::loose::is_bush;
use crate::motion::move_to;

/// In metres: shorter things squeeze by, unless they are carried in both arms.
const LONG: f32 = 0.62;
/// The most m/s at which the end of a long thing swings round.
const SWINGING: f32 = 5.0;
/// Metres that a body keeps from what is in its way.
const ELBOWS: f32 = 0.27;
/// The radians by which somebody who is stopped tries to get on all the same.
const GLANCING: [f32; 4] = [0.6, -0.6, 1.15, -1.15];
/// The metres aside at which they look for a way past a post or a door's jamb.
const SIDLING: [f32; 6] = [0.1, -0.1, 0.22, -0.22, 0.4, -0.4];
/// The least m/s with which somebody or something gives way.
const GIVING_WAY: (f32, f32) = (1.2, 0.4);

/// Where the feet are, and the yaw.
type Spot = (Vec3, f32);

fn is_unwieldy(item: &Item, content: &Content) -> bool {
    let carry = content.items[item.kind].carry;
    carry == Carry::Arms || (carry == Carry::Alongside && item.size.max_element() >= LONG)
}

/// Whether a step takes a body closer to a solid than it may be.
fn runs_into(solid: &Solid, from: Vec3, to: Vec3) -> bool {
    let is_level = solid.top > to.y + STEP_HEIGHT && solid.bottom < to.y + BODY_HEIGHT;
    is_level && solid.distance(to.xz()) < solid.distance(from.xz()).min(ELBOWS) - 1e-4
}

impl World {
    /// Takes back as much of a tick's stride as things forbid. `was` is the body before it.
    pub(crate) fn make_room(
        &mut self,
        who: PersonId,
        was: &Body,
        motion: Motion,
        stride: &Stride,
        snapshot: &Snapshot,
    ) -> Motion {
        let Some(body) = self.state.bodies.get(who).filter(|_| motion.feat.is_none()) else {
            return motion;
        };
        let wanted = (body.feet, body.yaw);
        let (feet, yaw) = match self.facts(snapshot).load_of(who) {
            Some(load) => {
                let wanted = (body.feet, self.yaw_at_load(who, was, &load, stride.velocity));
                if self.leads(who, &load) {
                    let spot = self.lead_load(who, was, wanted, snapshot);
                    self.mind_hitch(who, stride.velocity, spot.0 != wanted.0, snapshot);
                    spot
                } else {
                    wanted
                }
            }
            None if wanted == (was.feet, was.yaw) => return motion,
            None => self.carry_through(who, was, wanted, stride.resolve),
        };
        let Some(body) = self.state.bodies.get_mut(who).filter(|_| (feet, yaw) != wanted) else {
            return motion;
        };
        (body.feet, body.stride) = (was.feet, was.stride);
        move_to(body, feet);
        (body.yaw, body.turned) =
            (model::turn_towards(0.0, yaw), model::turn_towards(was.yaw, yaw));
        let velocity = if feet == wanted.0 {
            motion.velocity
        } else {
            body.velocity.with_y(motion.velocity.y)
        };
        self.state.crowd.drive(who.0, feet.xz(), velocity.xz());
        Motion { feet, velocity, ..motion }
    }

    /// The first that has room of: a step, a glancing one, one aside and none; each with its turn,
    /// or else without.
    fn best_of(&self, was: &Body, (feet, yaw): Spot, has_room: impl Fn(Spot) -> bool) -> Spot {
        let step = feet.xz() - was.at();
        let glancing = GLANCING.into_iter().map(|angle| {
            let turn = Vec2::from_angle(angle);
            (was.at() + turn.rotate(step) * turn.x).extend(feet.y).xzy()
        });
        let is_free =
            |to: &Vec3| !self.space.solids.near(to.xz()).any(|it| runs_into(it, was.feet, *to));
        let (stay, (ahead, metres)) = (was.feet.with_y(feet.y), step.normalize_and_length());
        let shifted = |way: Vec2| stay + way.extend(0.0).xzy();
        let leads_past = |aside: &f32| {
            let beyond = shifted(ahead.perp() * *aside + ahead * ELBOWS / 2.0);
            is_free(&beyond) && has_room((beyond, was.yaw))
        };
        let sidling = SIDLING.into_iter().filter(leads_past).take(1);
        let sidling = sidling.map(|aside| shifted(ahead.perp() * metres.copysign(aside)));
        let steps = [feet].into_iter().chain(glancing.chain(sidling).filter(is_free)).chain([stay]);
        let mut tries = steps.flat_map(|feet| [(feet, yaw), (feet, was.yaw)]);
        tries.find(|it| has_room(*it)).unwrap_or((stay, was.yaw))
    }

    /// How far a box is in the solids that count, summed over its probes.
    fn depth_in_solids(
        &self,
        placement: Placement,
        size: Vec3,
        counts: impl Fn(&Solid) -> bool,
    ) -> f32 {
        let (at, reach) = (placement.at, placement.reach(size));
        let near = self.space.solids.within(((at - reach).xz(), (at + reach).xz()));
        let near = near.filter(|it| {
            it.blocks_walkers() && it.top > at.y - reach.y && it.bottom < at.y + reach.y
        });
        let depths = near.filter(|solid| counts(solid)).flat_map(|solid| {
            let level =
                probes(placement, size).filter(|it| (solid.bottom..solid.top).contains(&it.y));
            level.map(|point| (-solid.distance(point.xz())).max(0.0))
        });
        depths.sum()
    }

    /// What heavy items that are on the move would be to a body, if they were at rest.
    pub(crate) fn moving_solids(&self, near: Vec2) -> Vec<Solid> {
        let items = &self.state.things.items;
        let heavy = items.moving().filter_map(|(id, item)| {
            let placement = item.place.placement()?;
            let is_near = placement.at.xz().distance(near) < item.size.length() / 2.0 + 1.0;
            (is_near && items.kilos(id) >= Item::HEAVY)
                .then(|| item.squared(placement, &self.content).solids(item.size))
        });
        heavy.flatten().collect()
    }

    fn carry_through(&mut self, who: PersonId, was: &Body, wanted: Spot, resolve: Resolve) -> Spot {
        let borne = self.state.things.items.on(who).filter_map(|(id, item)| match item.place {
            Place::Held(_, hands) if is_unwieldy(item, &self.content) => {
                Some((id, item.carried(hands, &self.content), item.size))
            }
            _ => None,
        });
        let (borne, moving): (Vec<_>, _) = (borne.collect(), self.moving_solids(was.at()));
        let placed = |(feet, yaw): Spot, local| Placement::standing(feet, yaw).then(local);
        let fits = |spot: Spot| {
            let counts = |it: &Solid| !is_bush(it) && !self.is_deep_water(it);
            borne.iter().all(|it| self.depth_in_solids(placed(spot, it.1), it.2, counts) == 0.0)
        };
        // A route knows nothing of burdens, and what is stuck already must be able to get free.
        let minds = resolve == Resolve::Roaming && fits((was.feet, was.yaw));
        let lever = borne.iter().map(|it| it.2.max_element() / 2.0).fold(0.1, f32::max);
        let most = if minds { SWINGING / lever * TICK_SECONDS } else { f32::INFINITY };
        let turn = model::turn_towards(was.yaw, wanted.1);
        let yaw = if turn.abs() > most { was.yaw + most.copysign(turn) } else { wanted.1 };
        let spot = self.best_of(was, (wanted.0, yaw), |spot| {
            !moving.iter().any(|it| runs_into(it, was.feet, spot.0)) && (!minds || fits(spot))
        });
        for (id, local, size) in borne.into_iter().filter(|it| it.2.max_element() >= LONG) {
            let sweep = [(was.feet, was.yaw), spot].map(|it| placed(it, local));
            self.sweep_aside(id, size, sweep, &[who]);
        }
        spot
    }

    fn lead_load(&mut self, who: PersonId, was: &Body, wanted: Spot, snapshot: &Snapshot) -> Spot {
        /// Metres, summed over all probes, by which it may scrape further into things in a tick.
        const SCRAPING: f32 = 1e-4;
        let Some(load) = self.facts(snapshot).load_of(who) else { return wanted };
        let (Load { id, item, .. }, kerb) = (load, self.kerb_of(&load));
        let counts =
            |it: &Solid| it.owner != Owner::Item(id.0) && it.top > kerb && !self.is_deep_water(it);
        let moved = |spot| Load { placement: self.hauled(who, &load, was, spot).placement, ..load };
        let depth = |it: &Load| {
            self.depth_in_solids(item.squared(it.placement, &self.content), item.size, counts)
        };
        let allowed = depth(&moved((was.feet, was.yaw))) + SCRAPING;
        let spot = self.best_of(was, wanted, |spot| {
            let moved = moved(spot);
            depth(&moved) <= allowed && !self.squeezes_a_helper(who, [&load, &moved])
        });
        self.shift_load(who, self.hauled(who, &load, was, spot), snapshot);
        spot
    }

    /// Moves the load that somebody has hold of, and pushes aside whatever that meets.
    pub(crate) fn shift_load(&mut self, who: PersonId, haulage: Haulage, snapshot: &Snapshot) {
        let Some(load) = self.facts(snapshot).load_of(who) else { return };
        let Load { id, item, placement: from, .. } = load;
        let sweep = [from, haulage.placement].map(|it| item.squared(it, &self.content));
        let (holders, size): (Vec<_>, _) =
            (load.holds.iter().map(|it| it.who).collect(), item.size);
        self.move_load(id, haulage);
        self.sweep_aside(id, size, sweep, &holders);
    }

    fn squeezes_a_helper(&self, leader: PersonId, [load, moved]: [&Load; 2]) -> bool {
        let mut steps = load.holds.iter().filter(|hold| hold.who != leader).filter_map(|hold| {
            let height = self.state.bodies.get(hold.who)?.feet.y;
            let stand = |it| Some(self.stand_at(hold.who, it)?.0.extend(height).xzy());
            stand(load).zip(stand(moved))
        });
        steps.any(|(from, to)| {
            let near = self.space.solids.near(to.xz());
            near.filter(|it| it.owner != Owner::Item(load.id.0)).any(|it| runs_into(it, from, to))
        })
    }

    /// Pushes the people and the light things out of the way of a box that has moved.
    fn sweep_aside(
        &mut self,
        id: ItemId,
        size: Vec3,
        [from, to]: [Placement; 2],
        holders: &[PersonId],
    ) {
        /// The m/s below which it has not.
        const CREEPING: f32 = 0.1;
        let push_on = |point: Vec3, room: f32, least: f32| {
            let touch = to.nearest(size, point);
            let velocity = (touch - from.to_world(to.to_local(touch))).xz() / TICK_SECONDS;
            let way = (point - touch).xz().try_normalize().or(velocity.try_normalize())?;
            (point.distance(touch) < room && velocity.dot(way) > CREEPING)
                .then(|| way * (velocity.dot(way) + least))
        };
        let range = size.length() / 2.0 + BODY_RADIUS;
        let near = self.state.bodies.iter().filter(|(who, body)| {
            body.at().distance_squared(to.at.xz()) < range * range && !holders.contains(who)
        });
        let people = near.filter_map(|(who, body)| {
            Some((who, push_on(axis_at(body, to.at), ELBOWS, GIVING_WAY.0)?))
        });
        let people: Vec<_> = people.collect();
        let things = self.state.things.items.near(to.at.xz(), range).into_iter();
        let things = things.filter_map(|(other, _)| self.mover(other)).filter_map(|it| {
            let side = it.placement.nearest(it.size, to.nearest(size, it.placement.at));
            let push = push_on(side, 0.04, GIVING_WAY.1)
                .filter(|_| it.kilos < Item::HEAVY && it.id != id)?;
            Some((it, push))
        });
        for (thing, push) in things.collect::<Vec<_>>() {
            self.kick(&thing, push);
        }
        people.into_iter().for_each(|(who, push)| self.nudge(who, push));
    }
}
