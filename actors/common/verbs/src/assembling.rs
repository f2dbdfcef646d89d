//! Unfolding what is packed, and work in stages, up and down.

use content::Labour;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use model::{Body, Item, ItemId, Place, Placement, Progress, Refusal};
use space::{Owner, Role, Solid, Space};

use crate::{Attempt, Facts, Verdict, room};

/// Metres that stay free all round what is unfolded, for its pegs and for whoever drives them.
const ELBOW_ROOM: f32 = 0.55;
/// Metres from the worker's middle to its front.
const BEFORE_THE_FEET: f32 = 0.9;
/// Metres above the floor from which something is pulled down to be worked on.
const WITHIN_REACH: f32 = 1.8;
/// Metres by which the ground under it may be uneven, and the least that its up points upwards.
const LEVEL: (f32, f32) = (0.12, 0.96);

/// The frame of the foot of something wide that lies on the ground, tilted with it.
pub fn bedded(space: &Space, at: Vec2, yaw: f32, size: Vec3) -> Placement {
    let (ahead, half) = (model::direction(yaw), size.xz() / 2.0);
    let sides = [ahead * half.y, -ahead.perp() * half.x];
    let [front, right] = sides.map(|it| space.on_floor(at + it) - space.on_floor(at - it));
    let up = front.cross(right).normalize_or(Vec3::Y);
    let turn = Quat::from_rotation_arc(Vec3::Y, up) * Quat::from_rotation_y(yaw);
    Placement { at: space.on_floor(at), turn: turn.normalize() }
}

impl Facts<'_> {
    /// Whether something of this size could go up on a foot, with room to work round it.
    pub fn has_room_on(self, foot: Placement, size: Vec3) -> bool {
        let space = self.space;
        let grown = size + Vec3::new(2.0, 0.0, 2.0) * ELBOW_ROOM;
        let raised = Placement { at: foot.at + Vec3::Y * (size.y / 2.0 + LEVEL.0), ..foot };
        let is_free = |point: Vec3| {
            space.ground.contains(point.xz())
                && !room::is_in_a_solid(space, point, |it| it.role != Role::Floor)
        };
        let is_even = |point: Vec3| (space.floor_height(point.xz()) - point.y).abs() <= LEVEL.0;
        let plot = foot.footprint(grown);
        let lies_there = |(_, other): &(ItemId, &Item)| {
            let is_staying = matches!(other.place, Place::Fixed(_));
            let overlaps =
                |it| room::probes(it, other.size).any(|point: Vec3| plot.contains(point.xz()));
            is_staying && other.place.placement().is_some_and(overlaps)
        };
        let sits_there = |it: &Body| it.stance.pose.is_on_ground() && plot.contains(it.at());
        foot.turn.mul_vec3(Vec3::Y).y >= LEVEL.1
            && room::probes(foot, size.with_y(0.01)).all(is_even)
            && room::probes(raised, grown).all(is_free)
            && !self.items().near(plot.at, plot.half().length()).iter().any(lies_there)
            && !self.bodies.values().iter().any(sits_there)
    }

    /// The frame in which an item is worked on. What lies on its side is stood up first.
    pub fn upright_foot(self, item: &Item) -> Option<Placement> {
        let placement = item.place.placement()?;
        if matches!(item.place, Place::Fixed(_)) && placement.is_upright() {
            return Some(placement.foot(item.size));
        }
        let plot = placement.footprint(item.size);
        let underside = placement.at.y - placement.reach(item.size).y;
        (underside < self.space.floor_height(plot.at) + WITHIN_REACH).then_some(())?;
        let foot = |offset: Vec2| bedded(self.space, plot.at + offset, plot.yaw(), item.size);
        let is_clear = |foot: &Placement| {
            let middle =
                Placement { at: foot.at + Vec3::Y * (item.size.y / 2.0 + LEVEL.0), ..*foot };
            let stays = |it: &Solid| it.blocks_walkers() && !matches!(it.owner, Owner::Item(_));
            !room::probes(middle, item.size).any(|it| room::is_in_a_solid(self.space, it, stays))
                && !self.space.solids.wall_between(placement.at, middle.at)
        };
        Some(room::spiral(0.2).map(foot).find(is_clear).unwrap_or_else(|| foot(Vec2::ZERO)))
    }
}

impl Attempt<'_> {
    /// The packed item, aimed at or in the hand, and the foot that it would have unfolded.
    pub fn unfolding(&self) -> Result<(ItemId, Placement), Refusal> {
        /// In radians, and in metres further off.
        const TURNS: [f32; 5] = [0.0, 0.35, -0.35, 0.7, -0.7];
        const SHIFTS: [f32; 2] = [0.0, 0.4];
        let (id, item) = self.object().or_else(|_| self.tool())?;
        let kind = self.content.unfolded(item.kind).ok_or(Refusal::Pointless)?;
        self.may_move(id)?;
        Refusal::Busy.unless(!self.things.rests.contains_key(&self.who))?;
        let size = self.content.items[kind].size;
        let (way, metres) = (self.deed.at.xz() - self.body.at()).normalize_and_length();
        let way = if metres > 0.1 { way } else { model::direction(self.body.yaw) };
        let front = if item.place.placement().is_some() { metres - 0.15 } else { 0.0 };
        let tries = SHIFTS.into_iter().flat_map(|shift| TURNS.map(|turn| (shift, turn)));
        let mut feet = tries.map(|(shift, turn)| {
            let way = Vec2::from_angle(turn).rotate(way);
            let at = self.body.at() + way * (front.max(BEFORE_THE_FEET) + shift + size.z / 2.0);
            bedded(self.space, at, model::yaw(-way), size)
        });
        let is_on_their_floor = |foot: &Placement| (foot.at.y - self.body.feet.y).abs() < 0.8;
        let foot = feet.find(|foot| is_on_their_floor(foot) && self.has_room_on(*foot, size));
        Ok((id, foot.ok_or(Refusal::NoRoom)?))
    }

    /// The number and the point of the nearest step that is left, and that nobody else is at.
    pub fn next_step(&self, Labour { phase, pace }: Labour) -> Result<(usize, Vec3), Refusal> {
        /// Metres within which another's hands are at the same step.
        const SAME: f32 = 0.05;
        let (id, item) = self.object()?;
        let stage = item.phase(phase, self.content).ok_or(Refusal::Pointless)?;
        let is_in_turn = |other: Progress| match pace > 0.0 {
            true => other.numbers.start >= stage.numbers.start || other.is_done(),
            false => other.numbers.start <= stage.numbers.start || !other.is_begun(),
        };
        Refusal::Pointless.unless(item.phases(self.content).all(is_in_turn))?;

        let foot = self.upright_foot(item).ok_or(Refusal::Pointless)?;
        let is_taken = |at: Vec3| {
            let mut others = self.things.works.iter().filter(|(who, _)| **who != self.who);
            others.any(|(_, work)| work.deed.item() == Some(id) && work.deed.at.distance(at) < SAME)
        };
        let steps = stage.numbers.clone().zip(stage.steps()).zip(&stage.phase.steps);
        let left =
            steps.filter(|((_, share), _)| if pace > 0.0 { *share < 1.0 } else { *share > 0.0 });
        let left = left.map(|((number, _), at)| (number, foot.to_world(*at)));
        let cost = |at: Vec3| (is_taken(at), (1e3 * at.xz().distance(self.body.at())) as u32);
        let (number, at) = left.min_by_key(|(_, at)| cost(*at)).ok_or(Refusal::Pointless)?;
        // A player who holds the button is not stopped by a helper, who leaves the last step to them.
        Refusal::Occupied.unless(self.body.role == model::Role::Player || !is_taken(at))?;
        Ok((number, at))
    }
}

pub fn unfold(attempt: &Attempt) -> Verdict {
    let (id, foot) = attempt.unfolding()?;
    let front =
        || foot.at.move_towards(attempt.body.feet, foot.at.distance(attempt.body.feet) - 0.6);
    Ok(attempt.item(id)?.place.placement().map_or_else(front, |it| it.at))
}

pub fn assemble(attempt: &Attempt, labour: Labour) -> Verdict {
    let (_, at) = attempt.next_step(labour)?;
    let (id, _) = attempt.object()?;
    Refusal::Busy.unless(!attempt.things.rests.contains_key(&attempt.who))?;
    Refusal::Taken.unless(!attempt.things.links.contains_key(&id))?;
    Ok(at)
}
