//! Follows the arc of a stream to the first thing that it meets.

use content::Pose;
use glam::{Vec3, Vec3Swizzles};
use model::{Body, Fire, PersonId, Stream};
use space::{BODY_HEIGHT, BODY_RADIUS, Owner, Role, Solid, Space};

use crate::World;

/// The seconds of one straight piece of an arc, and the most pieces.
pub const PIECE: f32 = 0.04;
const PIECES: u16 = 120;

/// What a stream ends on.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// Or anything that it runs down from.
    Ground,
    /// It goes down the gutter.
    Roof,
    Person(PersonId),
}

/// The share of a straight piece after which it meets the ground or a solid.
fn first_met(space: &Space, from: Vec3, to: Vec3) -> Option<(f32, Obstacle)> {
    /// Metres from its middle within which a plant is a stem. Bushes and posts let water through.
    const STEM: f32 = 0.6;
    let (way, length) = (to - from).normalize_and_length();
    let is_a_stem =
        |it: &Solid| it.owner != Owner::Site && it.plot.half().max_element() + it.round < STEM;
    let stops = |it: &&Solid| it.role != Role::Barrier || is_a_stem(it);
    let solids = space.solids.along(from, way, length).filter(stops);
    let met = solids.filter_map(|solid| {
        let obstacle = if solid.role == Role::Roof { Obstacle::Roof } else { Obstacle::Ground };
        Some((solid.entry(from, way, 0.0)? / length, obstacle))
    });
    let [before, after] = [from, to].map(|point| point.y - space.ground.height(point.xz()));
    let ground = (after <= 0.0).then(|| ((before / (before - after)).max(0.0), Obstacle::Ground));
    met.chain(ground).filter(|it| it.0 <= 1.0).min_by(|one, other| one.0.total_cmp(&other.0))
}

/// Somebody, or flames: what stands in a stream's way and is no solid.
struct Column {
    foot: Vec3,
    radius: f32,
    height: f32,
    obstacle: Obstacle,
}

impl Column {
    fn of_body((who, body): (PersonId, &Body)) -> Self {
        let share = match body.stance.pose {
            Pose::Lie => 0.25,
            Pose::Sit | Pose::SitOnGround => 0.65,
            _ => 1.0,
        };
        let (foot, obstacle) = (body.feet, Obstacle::Person(who));
        Self { foot, radius: BODY_RADIUS, height: share * BODY_HEIGHT, obstacle }
    }

    fn of_fire(fire: &Fire) -> Self {
        let (radius, height) = (fire.reach(), 0.5 + fire.flames());
        Self { foot: fire.at, radius, height, obstacle: Obstacle::Ground }
    }

    /// Like [`first_met`].
    fn met(&self, from: Vec3, to: Vec3) -> Option<(f32, Obstacle)> {
        let (way, to_it) = ((to - from).xz(), (self.foot - from).xz());
        let share = (to_it.dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0);
        let off = from.lerp(to, share) - self.foot;
        let is_hit = off.xz().length() < self.radius && (0.0..self.height).contains(&off.y);
        is_hit.then_some((share, self.obstacle))
    }
}

impl World {
    /// With the seconds that it flies. It passes whoever it comes from.
    pub(super) fn trace(&self, stream: Stream, by: Option<PersonId>) -> (Stream, Obstacle) {
        let reach = stream.velocity.xz().length() * PIECE * f32::from(PIECES) / 2.0 + 1.0;
        let is_near = |(who, body): &(PersonId, &Body)| {
            body.at().distance(stream.from.xz()) < reach && !body.hidden && Some(*who) != by
        };
        let people = self.state.bodies.iter().filter(is_near).map(Column::of_body);
        let near: Vec<_> = people.chain(self.state.things.burning().map(Column::of_fire)).collect();
        let met = (0..PIECES).map(f32::from).find_map(|piece| {
            let [from, to] = [piece, piece + 1.0].map(|it| stream.after(it * PIECE));
            let columns = near.iter().filter_map(|it| it.met(from, to));
            let all = columns.chain(first_met(&self.space, from, to));
            all.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| (piece + it.0, it.1))
        });
        let (pieces, obstacle) = met.unwrap_or((PIECES.into(), Obstacle::Ground));
        (Stream { seconds: pieces * PIECE, ..stream }, obstacle)
    }
}
