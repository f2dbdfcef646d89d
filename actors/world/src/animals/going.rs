//! Turns an animal's aim into a velocity: straight there if it is in sight, or by the walking map.

use glam::{Vec2, Vec3Swizzles};
use model::{Aim, Body, Pace, Tick, Travel};
use serde::{Deserialize, Serialize};

use super::{Creature, Pasture};

/// Metres from a spot at which it is there, and by which it may be pushed off before it returns.
const THERE: f32 = 0.12;
const ASTRAY: f32 = 1.2;
/// Metres from somebody who stands on its spot at which it makes do.
const TAKEN: f32 = 0.9;
/// Metres to the side of somebody it heels to, and the seconds by which it keeps ahead of them.
const BESIDE: f32 = 0.8;
const AHEAD: f32 = 0.2;
/// Metres from them at which it is there, when they stand.
const AT_HEEL: f32 = 1.0;
/// The m/s from which somebody counts as under way.
const UNDER_WAY: f32 = 0.4;
/// The m/s that it adds for each metre left to go.
const EAGERNESS: f32 = 2.2;
/// Metres up to which it looks for a straight way, and from a corner at which that is reached.
const IN_SIGHT: f32 = 12.0;
const CORNER: f32 = 0.25;
/// Seconds without getting a metre on after which it gives up, and before it tries again.
const PATIENCE: f32 = 6.0;
/// The least seconds between two searches for a way to somebody who moves.
const SEARCH_PAUSE: f32 = 0.5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Going {
    /// The next one is the last.
    corners: Vec<Vec2>,
    searched: Option<Tick>,
    /// Where and when it last got on.
    milestone: Option<(Vec2, Tick)>,
}

/// A place to be, which may move.
struct Mark {
    at: Vec2,
    velocity: Vec2,
    /// Metres from it that count as there.
    within: f32,
    /// In m/s.
    top_speed: f32,
}

impl Creature {
    /// The velocity that would take it to its aim.
    pub(super) fn lead(&mut self, pasture: &Pasture) -> Vec2 {
        let (at, now) = (self.body.at(), pasture.now);
        let Some(mark) = self.mark(pasture) else {
            self.set_travel(Travel::Still, now);
            return Vec2::ZERO;
        };
        let (left, stands) = (at.distance(mark.at) - mark.within, mark.velocity == Vec2::ZERO);
        let travel = match self.body.travel {
            Travel::Stuck if now.seconds_since(self.body.travel_since) < PATIENCE => Travel::Stuck,
            Travel::Going if stands && left < 0.0 => Travel::Still,
            Travel::Still if stands && left < ASTRAY => Travel::Still,
            _ => Travel::Going,
        };
        self.set_travel(travel, now);
        if travel != Travel::Going {
            return Vec2::ZERO;
        }
        self.going.velocity(at, &mark, pasture).unwrap_or_else(|| {
            self.set_travel(Travel::Stuck, now);
            Vec2::ZERO
        })
    }

    fn mark(&self, pasture: &Pasture) -> Option<Mark> {
        let species = pasture.species;
        match self.body.wish.aim {
            Aim::Stay => None,
            Aim::Go(to, pace) => {
                let at = pasture.ashore(to);
                let is_taken = self.neighbours(pasture).any(|it| it.at().distance(at) < TAKEN);
                let top_speed = match pace {
                    Pace::Stroll => species.stroll,
                    Pace::Walk => species.walk,
                    Pace::Hurry => species.hurry,
                };
                let within = if is_taken { TAKEN } else { THERE };
                Some(Mark { at, velocity: Vec2::ZERO, within, top_speed })
            }
            Aim::Heel(who) => pasture.people.get(who).map(|person| self.heel(person, pasture)),
        }
    }

    /// It keeps to the side that it is on, and falls in behind where the way is narrow.
    fn heel(&self, person: &Body, pasture: &Pasture) -> Mark {
        let (there, top_speed) = (pasture.ashore(person.at()), pasture.species.hurry);
        if person.speed() < UNDER_WAY {
            return Mark { at: there, velocity: Vec2::ZERO, within: AT_HEEL, top_speed };
        }
        let velocity = person.velocity.xz();
        let ahead = velocity.normalize();
        let side = ahead.perp() * ahead.perp().dot(self.body.at() - there).signum();
        let beside = there + side * BESIDE + velocity * AHEAD;
        let is_roomy = pasture.ways.is_in_sight(there, beside)
            && pasture.ways.is_in_sight(beside, beside + ahead);
        let offset = self.body.at() - there;
        if !is_roomy && offset.dot(ahead) > -0.5 * AT_HEEL && offset.length() < 2.0 * AT_HEEL {
            // It lets them pass, and does not turn back for that.
            return Mark { at: self.body.at(), velocity: Vec2::ZERO, within: THERE, top_speed };
        }
        let at = pasture.ashore(if is_roomy { beside } else { there - ahead * AT_HEEL });
        Mark { at, velocity, within: THERE, top_speed }
    }
}

impl Going {
    /// None if there is no way, or it does not get on.
    fn velocity(&mut self, at: Vec2, mark: &Mark, pasture: &Pasture) -> Option<Vec2> {
        let (offset, now) = (mark.at - at, pasture.now);
        match self.milestone {
            Some((place, since)) if place.distance(at) < 1.0 => {
                (now.seconds_since(since) < PATIENCE).then_some(())?;
            }
            _ => self.milestone = Some((at, now)),
        }
        let (direction, metres) = offset.normalize_and_length();
        let closing = EAGERNESS * (metres - mark.within + THERE).max(0.0);
        if metres < IN_SIGHT && pasture.ways.is_in_sight(at, mark.at) {
            self.corners.clear();
            return Some((mark.velocity + direction * closing).clamp_length_max(mark.top_speed));
        }

        let has_moved = |end: &Vec2| end.distance(mark.at) > 1.0 + 0.2 * metres;
        let may_search = self.searched.is_none_or(|then| now.seconds_since(then) > SEARCH_PAUSE);
        if may_search && self.corners.first().is_none_or(has_moved) {
            let corners = pasture.ways.path(at, mark.at)?.into_iter().rev();
            self.corners = corners.map(|corner| pasture.ashore(corner)).collect();
            self.searched = Some(now);
        }
        while self.corners.pop_if(|next| next.distance(at) < CORNER).is_some() {}
        let (direction, metres) =
            (*self.corners.last().unwrap_or(&mark.at) - at).normalize_and_length();
        // Slowing before a corner keeps it from running wide.
        let speed = (mark.velocity.length() + closing).min(pasture.species.walk + 3.0 * metres);
        Some(direction * speed.min(mark.top_speed))
    }
}
