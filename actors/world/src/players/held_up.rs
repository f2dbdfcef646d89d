//! A player on a route that no longer gets them on: a chair has been put on it, or somebody lies there.

use glam::{Vec2, Vec3Swizzles};
use model::{Tick, Travel};
use space::Resolve;

use super::Intent;
use crate::World;
use crate::route::Route;

/// Once in so many ticks without progress they look for another way, and squeeze past people.
const RETHINK: u32 = 60;
/// Metres from the goal within which they stay where they are instead.
const AT_HAND: f32 = 1.5;
/// The seconds after which they climb over what is in the way.
const CLIMBING: f32 = 5.0;
/// The ticks after which they let go of a load that does not follow.
const LETTING_GO: u32 = 6 * RETHINK;
/// The ticks after which they first step aside, by so many metres, and at most so often on one route.
const WEDGED: (u32, f32, u8) = (7 * RETHINK, 1.2, 5);
/// In radians. Each try is in a direction far from those before it.
const GOLDEN_ANGLE: f32 = 2.4;

pub fn resolve_on(route: &Route, now: Tick) -> Resolve {
    let is_barred = route.got_on().is_some_and(|since| now.seconds_since(since) > CLIMBING);
    if is_barred { Resolve::Climbing } else { Resolve::Following }
}

impl World {
    /// A walk also ends when they are laid low on the way.
    pub(super) fn rethink_route(&mut self, number: usize, now: Tick) -> Option<()> {
        let player = &self.state.players[number];
        let Intent::Route(route) = &player.intent else { return None };
        let (who, feet, goal) = (player.person, player.motion.feet, route.goal()?);
        let asides = route.asides;
        let (ticks, is_down) =
            (now.0.saturating_sub(route.got_on()?.0), self.is_off_their_feet(who));
        (is_down || (ticks > 0 && ticks.is_multiple_of(RETHINK))).then_some(())?;
        if ticks >= LETTING_GO {
            self.stop_hauling(who);
        }
        let is_afoot = self.feat_of(who).is_none()
            && self.state.things.hold_of(who).is_none()
            && self.space.roof_under(feet).is_none()
            && !self.state.things.climbs.contains_key(&who);
        (is_down || is_afoot).then_some(())?;
        if is_down || (goal.distance(feet.xz()) < AT_HAND && ticks > RETHINK) {
            self.state.players[number].halt();
            self.state.bodies.get_mut(who)?.travel = Travel::Still;
            return None;
        }
        self.state.crowd.squeeze(who.0);
        let turns = (0..8).map(|it| GOLDEN_ANGLE * f32::from(3 * asides + it));
        let mut spots = turns.map(|it| feet.xz() + Vec2::from_angle(it) * WEDGED.1);
        let aside = spots.find(|it| self.space.is_open(*it, space::BODY_RADIUS));
        let aside = aside.filter(|_| ticks >= WEDGED.0 && asides < WEDGED.2);
        let way = self.way(who, aside.map_or(feet, |it| self.space.on_floor(it)), goal)?;
        if let Intent::Route(route) = &mut self.state.players[number].intent {
            route.asides += u8::from(aside.is_some());
            route.divert(feet.xz(), aside.into_iter().chain(way).collect());
        }
        Some(())
    }
}
