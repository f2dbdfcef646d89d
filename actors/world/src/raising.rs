//! Keeps the space and the walking map in step with what has been built, and everybody out of it.

use std::sync::Arc;

use content::{Content, Id, Project};
use crowd::{Shape, Ways};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Outbox, PersonId, Place, Placement, Snapshot};
use runtime::Pool;
use space::{BODY_HEIGHT, BODY_RADIUS, Raised, STEP_HEIGHT, Solid, Space};

use crate::obstacles::Obstacles;
use crate::{State, World, layout};

/// Metres from something new within which it may shut somebody in.
const POCKET: f32 = 12.0;
/// Metres above the ground from which an item is let fall that was in the way.
const SET_DOWN: f32 = 0.3;

impl State {
    /// Its site as it will be in the end. The hubs' fields are those of that, whatever stands, so
    /// a loaded game has the same ones.
    pub(crate) fn lay_out(&self, content: &Content, pool: &Pool) -> (Arc<Space>, Ways) {
        let tents = if self.things.before_festival { 0 } else { self.tents as usize };
        let space = Space::made(content, tents, self.things.is_all_built());
        let ways = Ways::new(layout::of(content, &space), pool);
        (Arc::new(space), ways)
    }
}

fn is_inside(body: &Body, solid: &Solid) -> bool {
    let is_level =
        solid.top > body.feet.y + STEP_HEIGHT && solid.bottom < body.feet.y + BODY_HEIGHT;
    is_level && solid.distance(body.at()) < BODY_RADIUS / 2.0
}

fn shapes(outlines: &[Solid]) -> Vec<Shape> {
    outlines.iter().filter(|it| it.blocks_walkers()).map(layout::outline).collect()
}

impl World {
    /// From outside the rules.
    pub(crate) fn set_built(&mut self, id: Id<Project>, share: f32) {
        if let Some(project) = self.content.projects.get(id) {
            let things = &mut self.state.things;
            things.projects.insert(id, things.built(id).up_to(share, project));
        }
    }

    pub(crate) fn follow_projects(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let State { things, tents, .. } = &mut self.state;
        if things.before_festival && snapshot.story.tale.is_festival {
            (things.before_festival, *tents) = (false, snapshot.story.tickets.div_ceil(2));
            things.lacks = snapshot.story.tale.festival.lacks.iter().copied().collect();
        }
        let advance = things.advance();
        if advance == self.advance {
            return;
        }
        let was = std::mem::replace(&mut self.advance, advance);
        let (fixtures, mut come) = (Arc::clone(&self.space.fixtures), Vec::new());
        let free = self.those_with_a_way_out();
        if self.advance.needs_another_site_than(&was) {
            self.lay_out_anew();
            come.extend(self.space.outlines.all().iter().filter(|it| self.space.is_up(it)));
        } else {
            come = self.raise();
        }
        if !Arc::ptr_eq(&fixtures, &self.space.fixtures) {
            for who in self.state.claims.at_changed_fixtures(&self.state.bodies, &self.space) {
                self.release(who);
            }
            self.fit_to_the_site(snapshot);
        }
        come.retain(Solid::blocks_walkers);
        self.make_way_for(&come, &free, outbox);
    }

    /// Puts up and takes down what is due. Returns the outlines that have come.
    pub(crate) fn raise(&mut self) -> Vec<Solid> {
        let raised = self.space.raised(|spell| self.state.things.stands(spell, &self.content));
        let Some(Raised { space, gone, come }) = raised else { return Vec::new() };
        self.space = Arc::new(space);
        self.ways.repair(&shapes(&gone), &shapes(&come));
        come
    }

    fn lay_out_anew(&mut self) {
        (self.space, self.ways) = self.state.lay_out(&self.content, &self.pool);
        self.obstacles = Obstacles::default();
        self.raise();
        self.state.things.felled.clone().into_iter().for_each(|plant| self.uproot(plant));
        self.follow_items();
    }

    fn those_with_a_way_out(&self) -> Vec<PersonId> {
        let bodies = self.state.bodies.iter().filter(|it| it.1.role.ticket().is_none());
        bodies.filter(|it| self.leads_to_the_gate(it.1.at())).map(|it| it.0).collect()
    }

    /// Whoever and whatever is in something new gets out of it, and so do those of the `free`
    /// whom it would shut in.
    fn make_way_for(&mut self, come: &[Solid], free: &[PersonId], outbox: &mut Outbox) {
        let is_caught = |&(who, body): &(PersonId, &Body)| {
            let mut new = self.space.solids.near(body.at()).filter(|it| it.blocks_walkers());
            let is_near = || come.iter().any(|it| it.distance(body.at()) < POCKET);
            let is_new = |it: &Solid| come.iter().any(|new| new.owner == it.owner);
            self.state.berths.get(who).is_none()
                && (new.any(|it| is_inside(body, it) && is_new(it))
                    || (free.contains(&who) && is_near() && !self.leads_to_the_gate(body.at())))
        };
        let caught = self.state.bodies.iter().filter(|_| !come.is_empty()).filter(is_caught);
        let moves = caught.filter_map(|(who, body)| Some((who, self.clear_of(body.at())?)));
        for (who, to) in moves.collect::<Vec<_>>() {
            self.teleport(who, to, outbox);
        }
        let items = self.state.things.items.clone();
        for solid in come.iter().filter(|it| matches!(it.owner, space::Owner::Built(_))) {
            for (id, item) in items.near(solid.plot.at, solid.plot.half().length() + solid.round) {
                let Place::Loose { .. } = item.place else { continue };
                let buried = item.place.placement().filter(|it| solid.gap(it.at) < 0.0);
                if let Some((was, to)) =
                    buried.and_then(|it| Some((it, self.clear_of(it.at.xz())?)))
                {
                    let at =
                        self.space.on_floor(to) + Vec3::Y * (was.reach(item.size).y + SET_DOWN);
                    self.state.things.items.put(id, Place::dropped(Placement { at, ..was }));
                }
            }
        }
    }

    /// The nearest open ground from which a way leads to the gate.
    fn clear_of(&self, point: Vec2) -> Option<Vec2> {
        let turns = (0..600).map(|it| it as f32);
        let mut spiral = turns.map(|it| point + Vec2::from_angle(it) * it / 600.0 * POCKET);
        spiral.find(|at| self.space.is_open(*at, 0.15) && self.leads_to_the_gate(*at))
    }
}
