//! Walks to a free place at something heavy, and takes hold of it.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Goal, Hold, ItemId, Pace, Place, Travel};
use serde::{Deserialize, Serialize};
use verbs::hauling::{LYING, Load};

use super::Chore;
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// Metres from the load at which they stop, and by which they may miss that spot.
const BEFORE_IT: f32 = 0.6;
const NEAR_ENOUGH: f32 = 0.45;
/// Metres that they keep from the other holders.
const APART: f32 = 0.6;
/// Metres that they would walk to have an end, or the side across from the first holder.
const BETTER: f32 = 6.0;
/// The cosine from which a place lies in the load's way.
const AHEAD: f32 = 0.5;
/// The m/s from which a load is on the move, and the seconds by which they get ahead of it for a grab.
const MOVING: f32 = 0.25;
const GRABBING: f32 = 0.5;
/// The walks and grabs after which they give up.
const TRIES: u8 = 20;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct TakeHold {
    /// The way that the load is known to go, in which they do not stand.
    pub clear_of: Vec2,
    /// Which of its places they make for, and where that was.
    place: Option<(u8, Vec2)>,
    tries: u8,
}

/// Each with its number and the way out from the load: before its ends and its sides, and along those.
fn places(id: ItemId, now: &Situation) -> Option<impl Iterator<Item = (u8, Vec2, Vec2)> + use<>> {
    let item = now.items().get(id)?;
    let placement = item.squared(item.place.placement()?, now.content());
    let mut edges = [0, 1, 2].map(|it| (placement.turn * Vec3::AXES[it], item.size[it] / 2.0));
    edges.sort_by_key(|(axis, half)| (axis.y.abs() >= LYING, (-1e3 * half) as i32));
    let [long, short] =
        [edges[0], edges[1]].map(|(axis, half)| (axis.xz().normalize_or_zero(), half));
    let all = [(long, 0.0), (short, 0.0), (short, 0.75), (short, -0.75)];
    let all = all.into_iter().flat_map(move |((axis, half), along)| {
        [axis, -axis].map(|out| {
            (placement.at.xz() + out * (half + BEFORE_IT) + long.0 * long.1 * along, out)
        })
    });
    Some((0..).zip(all).map(|(number, (spot, out))| (number, spot, out)))
}

/// Of a load that is on the move.
fn velocity_of(id: ItemId, now: &Situation) -> Option<Vec2> {
    let Place::Loose { moving, .. } = now.facts().load(id)?.item.place else { return None };
    Some(moving?.velocity.xz()).filter(|it| it.length() > MOVING)
}

/// Falls into step with its first holder, at a place that they reach round the load and not through it.
fn catch_up(now: &mut Situation, id: ItemId, to: Vec2, way: Vec2) -> Outcome {
    let whom = now.facts().load(id).and_then(|it| it.holds.first()).ok_or(Pending::Never)?.who;
    let (theirs, left) = (now.body_of(whom).ok_or(Pending::Never)?.at(), to - now.body.at());
    let is_in_front = left.dot(way) < 0.0 && way.perp_dot(left).abs() > NEAR_ENOUGH;
    let offset = to - theirs - if is_in_front { left.dot(way) * way } else { Vec2::ZERO };
    match Chore::task("haul").on(id).deed(now).ok().filter(|_| left.length() < NEAR_ENOUGH) {
        Some(deed) => now.ask(Goal::Work(deed)),
        None => {
            now.ask(Goal::Follow { whom, offset: Vec2::new(way.perp_dot(offset), way.dot(offset)) })
        }
    }
    Err(Pending::NotYet)
}

impl TakeHold {
    /// None if there is no room for one more.
    pub fn best_place(&self, id: ItemId, now: &Situation) -> Option<(u8, Vec2)> {
        let holds = now.facts().load(id).map_or(&[][..], |load: Load| load.holds);
        let holder = |hold: &Hold| now.body_of(hold.who).map(|it| it.at());
        let (middle, first) =
            (now.facts().placement(id).ok()?.at.xz(), holds.first().and_then(holder));
        let is_taken = |spot: Vec2| {
            let mine = spot.distance(now.body.at());
            let has_it = |who, body: &model::Body| {
                let holds_on = holds.iter().any(|it| it.who == who);
                body.at().distance(spot) < if holds_on { APART } else { mine.min(APART) }
            };
            now.neighbours(mine + APART).any(|(who, body)| has_it(who, body))
        };
        let waist = |at: Vec2| now.space().on_floor(at) + Vec3::Y;
        let free = places(id, now)?.filter(|(_, spot, out)| {
            out.dot(self.clear_of) < AHEAD
                && !is_taken(*spot)
                && now.space().is_open(*spot, 0.0)
                && !now.space().solids.wall_between(waist(*spot), waist(middle))
        });
        let cost = |(number, spot, _): &(u8, Vec2, Vec2)| {
            let across = |at: Vec2| {
                (at - middle).normalize_or_zero().dot((middle - *spot).normalize_or_zero())
            };
            let merit = first.map_or(f32::from(*number < 2), across);
            let is_theirs = self.place.is_some_and(|it| it.0 == *number);
            (1e2 * (spot.distance(now.body.at())
                - BETTER * (2.0 * merit + f32::from(is_theirs) / 4.0))) as i32
        };
        free.min_by_key(cost).map(|(number, spot, _)| (number, spot))
    }

    /// Through while they have hold of it.
    pub fn step(&mut self, now: &mut Situation, id: ItemId, pace: Pace) -> Outcome {
        stay_while(now.things().works.contains_key(&now.who))?;
        if now.things().hold_of(now.who).is_some_and(|it| it.0 == id) {
            (self.tries, self.place) = (0, None);
            return Ok(());
        }
        let (number, to) =
            self.best_place(id, now).filter(|_| self.tries < TRIES).ok_or(Pending::Never)?;
        if let Some(velocity) = velocity_of(id, now) {
            self.place = Some((number, to));
            return catch_up(now, id, to + GRABBING * velocity, velocity.normalize());
        }
        let has_moved = self.place.is_none_or(|it| it.1.distance(to) > NEAR_ENOUGH / 2.0);
        let slack = if has_moved || now.body.travel == Travel::Still { 1.6 } else { 1.0 };
        let grab = Chore::task("haul").on(id).deed(now).ok();
        match grab.filter(|_| to.distance(now.body.at()) < slack * NEAR_ENOUGH) {
            Some(deed) => now.ask(Goal::Work(deed)),
            None if now.body.travel == Travel::Going && !has_moved => return Err(Pending::NotYet),
            None if now.body.travel == Travel::Stuck && self.place.is_some() => {
                return Err(Pending::Never);
            }
            None => now.ask(Goal::Go { to, within: 0.2, pace }),
        }
        (self.tries, self.place) = (self.tries + 1, Some((number, to)));
        Err(Pending::NotYet)
    }
}
