//! What feet do to the things that lie about, and those to the feet.

use content::Form;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Item, PersonId, Role, Rolls, Snapshot, Tick, Travel, agility};
use space::{Agility, BODY_RADIUS, Mishap, STEP_HEIGHT};

use crate::World;
use crate::loose::Mover;

/// The m/s from which somebody walks, and runs.
const WALKING: f32 = 0.4;
const RUNNING: f32 = 2.3;
/// What is lower than so many metres is stepped over, but for this share of it.
const LOW: (f32, f32) = (0.16, 0.2);
/// What is also longer than so many metres only gives this share of the way.
const LONG: (f32, f32) = (1.0, 0.15);
/// The kilos from which a thing can catch a foot, and the chance for an average runner.
const TRIPPING: (f32, f32) = (0.6, 0.2);
/// So many people are looked at in a tick, in turns, and the players.
const LOOKED_AT: usize = 48;
/// Guests step round things while so many are moving, which bounds what a throng can cost.
const MOST_KICKED: usize = 3;
/// And so they do beyond so many metres from any player.
const SEEN: f32 = 15.0;

impl World {
    pub(crate) fn tread_on_things(&mut self, snapshot: &Snapshot) {
        runtime::zone!("treading");
        let bodies = &self.state.bodies;
        let round = bodies.ids().len().div_ceil(LOOKED_AT).max(1);
        let is_calm = self.state.things.items.moving().nth(MOST_KICKED - 1).is_none();
        let is_seen = |body: &Body| {
            let mut players = self.player_ids().filter_map(|who| bodies.get(who));
            players.any(|player| player.feet.distance(body.feet) < SEEN)
        };
        let turn =
            bodies.ids().iter().zip(bodies.values()).skip(snapshot.clock.tick.0 as usize % round);
        let due = turn.step_by(round).filter(|(_, body)| match body.role {
            Role::Player => false,
            Role::Guest { .. } => is_calm && body.speed() > WALKING && is_seen(body),
            _ => body.speed() > WALKING,
        });
        let walkers: Vec<_> = due.map(|(who, _)| *who).chain(self.player_ids()).collect();
        walkers.into_iter().for_each(|who| _ = self.tread(who, snapshot));
    }

    fn tread(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<()> {
        let body = *self.state.bodies.get(who).filter(|it| it.speed() > WALKING && !it.hidden)?;
        if body.role != Role::Player && !self.is_hauling(who) {
            self.bounce_off_the_heavy(who, &body);
        }
        let near = self.state.things.items.near(body.at(), BODY_RADIUS).into_iter();
        let underfoot = near.filter(|(_, item)| {
            item.place.placement().is_some_and(|placement| {
                let touch = placement.nearest(item.size, body.feet) - body.feet;
                touch.xz().length() < BODY_RADIUS && (-0.1..STEP_HEIGHT).contains(&touch.y)
            })
        });
        let is_light = |it: &Mover| {
            it.kilos < Item::HEAVY
                && self.state.things.items.solids(it.id, &self.content).is_empty()
        };
        let light = underfoot.filter_map(|(id, _)| self.mover(id)).filter(is_light);
        let light: Vec<_> = light.collect();
        // Whoever steps up to a task minds their feet.
        (!light.is_empty() && !self.stands_at_work(who)).then_some(())?;
        light.iter().for_each(|thing| _ = self.meet_foot(who, &body, thing, snapshot));
        Some(())
    }

    /// The walking map does not know them until they are at rest.
    fn bounce_off_the_heavy(&mut self, who: PersonId, body: &Body) {
        let in_the_way = self.moving_solids(body.at()).into_iter().find(|solid| {
            let is_level =
                solid.top > body.feet.y + STEP_HEIGHT && solid.bottom < body.feet.y + 1.5;
            is_level && solid.distance(body.at()) < BODY_RADIUS
        });
        if let Some(solid) = in_the_way {
            self.nudge(who, solid.outwards(body.at()));
        }
    }

    fn meet_foot(
        &mut self,
        who: PersonId,
        body: &Body,
        thing: &Mover,
        snapshot: &Snapshot,
    ) -> Option<()> {
        /// One roll holds for so many ticks, which is as long as a pass takes.
        const PASS: u32 = 64;
        let (tick, (ahead, speed)) =
            (snapshot.clock.tick, body.velocity.xz().normalize_and_length());
        let towards = thing.placement.at.xz() - body.at();
        let item = self.state.things.items.get(thing.id)?;
        let height = 2.0 * item.squared(thing.placement, &self.content).reach(thing.size).y;
        let mut luck =
            snapshot.dice.rolls(Tick(tick.0 / PASS), who.0 ^ thing.id.0.rotate_left(16), "tread");
        let is_at_rest = thing.moving.ticks == 0;
        let is_met = height > LOW.0 || (is_at_rest && luck.chance(LOW.1 * speed.max(1.0)));
        (is_met && towards.dot(ahead) > 0.0).then_some(())?;

        let aside = ahead.perp() * towards.dot(ahead.perp()).signum();
        let gives = if thing.size.max_element() > LONG.0 && height <= LOW.0 { LONG.1 } else { 1.0 };
        let push = (ahead * 0.6 + aside * 0.8) * speed.min(RUNNING) * gives;
        self.kick(thing, push);

        let agility = agility(who, body, snapshot);
        // On a route a player has an eye on the ground, as a sober walker has.
        let is_heedless =
            speed > RUNNING && !(body.role == Role::Player && body.travel == Travel::Going);
        let may_trip = is_at_rest
            && thing.kilos >= TRIPPING.0
            && !body.airborne
            && (is_heedless || agility.drunk >= Agility::REELING);
        if may_trip && luck.chance(TRIPPING.1 * agility.unsure()) {
            self.upset(who, Mishap::Trip, body.velocity.xz(), snapshot);
        }
        Some(())
    }

    /// Sends a light thing off at a velocity. One that stands tall goes over.
    pub(crate) fn kick(&mut self, thing: &Mover, push: Vec2) {
        let (velocity, reach) =
            (push.extend(thing.moving.velocity.y).xzy(), thing.placement.reach(thing.size));
        let is_slender = reach.y > 1.2 * reach.xz().max_element();
        let is_ball = self.content.items[thing.kind].form == Form::Ball;
        let spin = if is_slender || is_ball {
            Vec3::Y.cross(velocity) / (2.0 * reach.y)
        } else {
            Vec3::ZERO
        };
        self.stir(thing.id, velocity, spin);
    }
}
