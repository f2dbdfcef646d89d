//! Moves an animal: nose first, round feet and walls, and only once it is on its legs.

use content::AnimalPose;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Aim, Attention, Body, TICK_SECONDS, Travel, Wish};

use super::{Creature, Pasture};

/// In m/s², and radians a second.
const GRIP: f32 = 11.0;
const TURNING: f32 = 8.0;
/// The share of what is left of a turn that one tick makes.
const TURN_EASING: f32 = 0.28;
/// Radians off its nose within which turning the head is enough.
const GLANCE: f32 = 0.5;
/// Seconds that it takes to get up.
const RISING: f32 = 0.25;
/// Metres that it leaves between its middle and somebody who walks, and somebody who stands.
const BERTH: (f32, f32) = (0.75, 0.5);
/// Nobody's feet get nearer than this many metres without pushing it.
const UNDERFOOT: f32 = 0.36;
/// Seconds for which it sees somebody coming.
const FORESIGHT: f32 = 0.9;
/// The m/s at which it makes way for somebody who would tread right on it.
const DODGING: f32 = 2.6;
/// It does not stir for fewer m/s than these.
const LEAST_SPEED: f32 = 0.15;
/// Metres that nose and tail keep from things.
const WHISKER: f32 = 0.04;
/// The m/s at which it follows the height of steps, on top of its speed.
const CLIMBING: f32 = 1.0;
/// Seconds of flat-out running that wind it, and of rest that bring its breath back.
const WINDING: f32 = 4.0;
const RECOVERY: f32 = 25.0;
/// Seconds of shaking that dry a soaked coat.
const SHAKING: f32 = 1.8;

impl Creature {
    pub(super) fn neighbours<'a>(&self, pasture: &Pasture<'a>) -> impl Iterator<Item = &'a Body> {
        let people = pasture.people;
        self.body.neighbours.into_iter().map_while(|who| who).filter_map(|who| people.get(who))
    }

    pub(super) fn steer(&mut self, wanted: Vec2, pasture: &Pasture) {
        let wanted = (wanted + self.dodge(wanted, pasture)).clamp_length_max(pasture.species.hurry);
        let wanted = Some(wanted).filter(|wanted| wanted.length() > LEAST_SPEED);
        let wished = self.body.wish.pose;
        let facing = wanted.or_else(|| self.towards_attention(pasture));
        let stirs =
            facing.is_some() || self.pace > LEAST_SPEED || self.body.travel == Travel::Going;
        let pose = if stirs && !wished.walks() { AnimalPose::Stand } else { wished };

        let body = &mut self.body;
        if pose != body.pose {
            (body.former_pose, body.pose, body.pose_since) = (body.pose, pose, pasture.now);
        }
        let rises = body.former_pose.is_off_its_feet()
            && pasture.now.seconds_since(body.pose_since) < RISING;
        let left = facing
            .filter(|_| !rises)
            .map_or(0.0, |facing| model::turn_towards(body.yaw, model::yaw(facing)));
        let most = TURNING * TICK_SECONDS;
        body.turned = 0.5 * body.turned + 0.5 * (left * TURN_EASING).clamp(-most, most);
        if body.turned.abs() < 1e-3 {
            body.turned = 0.0;
        }
        body.yaw = model::turn_towards(0.0, body.yaw + body.turned);

        let speed = wanted.filter(|_| !rises).map_or(0.0, Vec2::length) * left.cos().max(0.0);
        let most = GRIP * TICK_SECONDS;
        self.pace += (speed - self.pace).clamp(-most, most);
        self.advance(pasture);
        self.recover(pasture);
    }

    /// Away from where each neighbour will be when they are closest, and from the other animals.
    fn dodge(&self, wanted: Vec2, pasture: &Pasture) -> Vec2 {
        let at = self.body.at();
        // It means to stop before somebody whom it is making for.
        let sought = match self.body.wish.aim {
            Aim::Heel(who) => pasture.people.get(who).map(Body::at),
            _ => None,
        };
        let away = |other: Vec2, velocity: Vec2, berth: f32| {
            let will_stop = Some(other) == sought && velocity == Vec2::ZERO;
            let (offset, closing) =
                (at - other, if will_stop { velocity } else { velocity - wanted });
            let seconds = offset.dot(closing) / closing.length_squared().max(1e-4);
            let miss = offset - closing * seconds.clamp(0.0, FORESIGHT);
            let depth = (1.0 - miss.length() / berth).max(0.0);
            miss.normalize_or(closing.perp().normalize_or(Vec2::X)) * depth
        };
        // And it holds still for somebody whom it sits and looks at.
        let trusted = match self.body.wish {
            Wish {
                aim: Aim::Stay,
                pose: AnimalPose::Sit,
                attention: Some(Attention::Person(who)),
                ..
            } => pasture.people.get(who).map(Body::at),
            _ => None,
        };
        let strangers = self.neighbours(pasture).filter(|person| Some(person.at()) != trusted);
        let from_people = strangers.map(|person| {
            let berth = if person.speed() > 2.0 * LEAST_SPEED { BERTH.0 } else { BERTH.1 };
            away(person.at(), person.velocity.xz(), berth) * DODGING
        });
        // Whoever rests has the right of way.
        let others = if wanted == Vec2::ZERO { &[] } else { pasture.animals };
        let is_near = |other: Vec2| other.distance_squared(at) < 1.0;
        let others =
            others.iter().filter(|other| is_near(other.at()) && other.who != self.body.who);
        let berth = pasture.species.reach + 0.15;
        let from_animals =
            others.map(|other| away(other.at(), other.velocity.xz(), berth) * wanted.length());
        from_people.chain(from_animals).sum()
    }

    /// Where it has to turn its body to. One that has lain down no longer does.
    fn towards_attention(&self, pasture: &Pasture) -> Option<Vec2> {
        let body = &self.body;
        let point = match body.wish.attention? {
            Attention::Person(who) => pasture.people.get(who)?.at(),
            Attention::Point(point) => point.xz(),
        };
        let offset = point - body.at();
        let limit = match body.pose {
            AnimalPose::Lie | AnimalPose::Sleep => return None,
            AnimalPose::Stand => GLANCE,
            _ => 3.0 * GLANCE,
        };
        let turns = body.wish.aim != Aim::Stay
            && model::turn_towards(body.yaw, model::yaw(offset)).abs() > limit;
        turns.then_some(offset)
    }

    fn advance(&mut self, pasture: &Pasture) {
        let from = self.body.at();
        let trodden = |person: &Body| {
            let (direction, metres) = (from - person.at()).normalize_and_length();
            direction * (UNDERFOOT - metres).max(0.0)
        };
        let shove: Vec2 = self.neighbours(pasture).map(trodden).sum();
        let body = &mut self.body;
        if self.pace == 0.0 && body.turned == 0.0 && shove == Vec2::ZERO && body.velocity.y == 0.0 {
            body.velocity = Vec3::ZERO;
            return;
        }

        let ahead = model::direction(body.yaw);
        let stride = ahead * self.pace * TICK_SECONDS + shove;
        let ends = [1.0, -0.7].map(|share| from + stride + ahead * share * pasture.species.reach);
        let nudge: Vec2 = ends.into_iter().map(|end| pasture.ways.intrusion(end, WHISKER)).sum();
        let stride = pasture.ashore(from + stride + nudge.clamp_length_max(0.05)) - from;
        // No move is longer than a body is wide, so that none leads through a wall.
        let moves = (stride.length() / (0.5 * space::BODY_RADIUS)).ceil().max(1.0);
        let to = (0..moves as u32).fold(from, |at, _| pasture.ways.slide(at, stride / moves));
        let to = if pasture.is_shut_out(body.feet, to) { from } else { to };

        let most = (CLIMBING + self.pace) * TICK_SECONDS;
        let height = pasture.space.floor_height(to).clamp(body.feet.y - most, body.feet.y + most);
        let feet = Vec3::new(to.x, height, to.y);
        (body.velocity, body.feet) = ((feet - body.feet) / TICK_SECONDS, feet);
        body.stride = (body.stride + body.stride_per_tick(pasture.species)).fract();
    }

    fn recover(&mut self, pasture: &Pasture) {
        let (body, species) = (&mut self.body, pasture.species);
        let effort = (self.pace - species.walk).max(0.0) / species.hurry;
        let change = effort / WINDING - RECOVERY.recip();
        body.winded = (body.winded + change * TICK_SECONDS).clamp(0.0, 1.0);
        if body.pose == AnimalPose::Shake {
            body.wet = (body.wet - TICK_SECONDS / SHAKING).max(0.0);
        }
    }
}
