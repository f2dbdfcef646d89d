//! What things do to people: they shove them, bounce off them or knock them over.

use content::Cue;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Item, PersonId, Rolls, Snapshot, TICK_SECONDS, agility};
use space::{BODY_HEIGHT, BODY_RADIUS, Mishap, Motion};
use verbs::hauling::is_up;

use crate::World;
use crate::injuries::Cause;
use crate::loose::Mover;

/// The m/s from which a light item, and a heavy one, is looked out for.
const FLYING: (f32, f32) = (2.5, 0.6);
/// In kg m/s: the blows that make somebody reel, and that fell them.
const BLOWS: (f32, f32) = (14.0, 45.0);
/// And the one that does its worst.
const CRUSHING: f32 = 150.0;
/// No item fells anybody at fewer m/s; it pushes them along.
const SLOWEST_BLOW: f32 = 2.0;
/// Nobody feels fewer kilos.
const FELT: f32 = 0.05;
/// Of a person.
const KILOS: f32 = 75.0;
/// The share of its speed with which an item comes back from somebody.
const REBOUND: f32 = 0.15;

/// The point of a body's upright axis that is level with another.
pub fn axis_at(body: &Body, point: Vec3) -> Vec3 {
    body.feet.with_y(point.y.clamp(body.feet.y + BODY_RADIUS, body.feet.y + BODY_HEIGHT))
}

impl World {
    /// The own legs of somebody who is on their feet. One of the crowd leaves it for the while.
    pub(crate) fn legs_of(&mut self, who: PersonId) -> Option<&mut Motion> {
        self.state.bodies.get(who).filter(|body| is_up(body))?;
        let player = self.state.players.iter().position(|player| player.person == who);
        let motion = match player {
            Some(number) => &mut self.state.players[number].motion,
            None => {
                let errand = self.state.crowd.errand(who.0);
                let roamer = self.roam(who)?;
                if errand.is_some() {
                    roamer.errand = errand.into();
                }
                &mut roamer.motion
            }
        };
        motion.feat.is_none().then_some(motion)
    }

    /// Somebody is pushed off at this velocity, and catches themselves.
    pub(crate) fn nudge(&mut self, who: PersonId, velocity: Vec2) {
        if let Some(motion) = self.legs_of(who) {
            motion.velocity = velocity.extend(motion.velocity.y).xzy();
        }
    }

    /// Somebody goes down in the direction of a velocity, if there is room to.
    pub(crate) fn knock_down(&mut self, who: PersonId, velocity: Vec2, snapshot: &Snapshot) {
        self.upset(who, Mishap::Crash, velocity, snapshot);
    }

    pub(crate) fn upset(
        &mut self,
        who: PersonId,
        how: Mishap,
        velocity: Vec2,
        snapshot: &Snapshot,
    ) {
        /// The m/s between which a fall sets off.
        const FALLING: (f32, f32) = (0.5, 3.0);
        let Some(body) = self.state.bodies.get(who) else { return };
        let velocity = velocity.normalize_or(model::direction(body.yaw))
            * velocity.length().clamp(FALLING.0, FALLING.1);
        let luck = snapshot.dice.rolls(snapshot.clock.tick, who.0, "upset").u64(..);
        let feat = self.space.mishap(how, body.feet, velocity, &agility(who, body, snapshot), luck);
        if let Some(motion) = self.legs_of(who).filter(|_| feat.is_some()) {
            motion.feat = feat;
            self.state.things.works.remove(&who);
        }
    }

    /// Settles it between an item and those whom it is about to hit.
    pub(crate) fn meet_people(&mut self, mover: &mut Mover, snapshot: &Snapshot) {
        let is_heavy = mover.kilos >= Item::HEAVY;
        let is_fast = if is_heavy {
            mover.pace() > FLYING.1
        } else {
            mover.moving.velocity.length() > FLYING.0
        };
        if !is_fast || mover.kilos < FELT {
            return;
        }
        let (at, range) = (mover.placement.at.xz(), mover.range().xz().length() + BODY_RADIUS);
        let is_near = |body: &Body| body.at().distance_squared(at) < range * range && !body.hidden;
        let near = self.state.bodies.iter().filter(|(_, body)| is_near(body));
        for (who, body) in near.map(|(who, body)| (who, *body)).collect::<Vec<_>>() {
            let nearest = |point| mover.placement.nearest(mover.size, point);
            let point = nearest(axis_at(&body, nearest(body.feet + Vec3::Y)));
            let (way, metres) = (axis_at(&body, point) - point).normalize_and_length();
            let velocity = mover.velocity_at(point);
            // What lies within them has just left their hands.
            let closing = if metres > 0.01 { velocity.dot(way) } else { 0.0 };
            if closing > FLYING.1 && metres < BODY_RADIUS + closing * TICK_SECONDS {
                self.strike(who, mover, way * closing, snapshot);
                let knock = Cue::Knock(content::Material::Cloth);
                self.show(knock, point, -way * (closing / 6.0).min(1.0), snapshot.clock.tick);
            }
        }
    }

    fn strike(&mut self, who: PersonId, mover: &mut Mover, velocity: Vec3, snapshot: &Snapshot) {
        let share = mover.kilos / (mover.kilos + KILOS);
        let blow = velocity.length() * share * KILOS;
        let mut luck = snapshot.dice.rolls(snapshot.clock.tick, who.0, "struck");
        let way = velocity.xz().normalize_or(luck.in_disc()) * velocity.length();
        if blow > BLOWS.1 && velocity.length() > SLOWEST_BLOW {
            self.endanger(who, Cause::Load, blow / CRUSHING, snapshot);
            self.knock_down(who, way, snapshot);
        } else if mover.kilos >= Item::HEAVY {
            self.nudge(who, way * share.sqrt());
        } else if blow > BLOWS.0 {
            self.upset(who, Mishap::Lurch, way * share, snapshot);
        }
        if mover.kilos < KILOS {
            mover.moving.velocity -= velocity * (1.0 - share) * (1.0 + REBOUND);
        }
    }
}
