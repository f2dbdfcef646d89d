//! The last metre onto a seat or into a tent, and back. A body in a berth is out of the crowd.

use content::Id;
use crowd::Errand;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{Body, Entry, PersonId, TICK_SECONDS};
use serde::{Deserialize, Serialize};
use space::{Fixture, Space, Station};

use crate::World;
use crate::motion::move_to;

/// In m/s: through a door, up to a seat, and bent double.
const WALKING: f32 = 1.1;
const EDGING: f32 = 0.6;
const DUCKING: f32 = 0.7;
/// In m/s, along a seat.
const SLIDING: f32 = 0.45;
/// The seconds that it takes to sit down or get up, and to do so over a bench.
const SITTING: f32 = 1.25;
const STRADDLING: f32 = 2.8;
/// Nobody walks upright into a thing that is fewer metres high, nor merely bent double.
const HEADROOM: (f32, f32) = (1.8, 1.15);
/// The radians by which a body may still be turned away as it begins to sit down.
const SQUARE: f32 = 0.15;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Berth {
    /// Where they came from.
    door: Vec2,
    course: Course,
    /// What they will do once they are out.
    pub errand: Deferred,
}

/// An errand that must wait until the body is back in the crowd.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Deferred(Option<(Vec2, f32, f32)>);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Course {
    In { to: Vec3, hidden: bool },
    Settled,
    Along(Vec2),
    Out,
}

impl Berth {
    pub fn is_settled(&self) -> bool {
        matches!(self.course, Course::Settled | Course::Along(_))
    }
}

impl From<Option<Errand>> for Deferred {
    fn from(errand: Option<Errand>) -> Self {
        Self(errand.map(|Errand { to, within, speed }| (to, within, speed)))
    }
}

impl Deferred {
    pub fn get(self) -> Option<Errand> {
        self.0.map(|(to, within, speed)| Errand { to, within, speed })
    }
}

/// Moves a body on by a tick, by way of its berth's threshold. True once it is there.
fn glide(body: &mut Body, to: Vec3, may_enter: bool) -> bool {
    let (next, speed) = match body.berth {
        Some(berth) => leg_of_way(berth, body.at(), to.xz(), may_enter),
        None => (to.xz(), WALKING),
    };
    let at = body.at().move_towards(next, speed * TICK_SECONDS);
    let left = body.at().distance(to.xz());
    let height =
        if left > 0.0 { to.y.lerp(body.feet.y, at.distance(to.xz()) / left) } else { to.y };
    move_to(body, Vec3::new(at.x, height, at.y));
    at == to.xz()
}

/// The next point on the way `to` a berth or its door, and the speed at which to make for it.
fn leg_of_way(berth: model::Berth, from: Vec2, to: Vec2, may_enter: bool) -> (Vec2, f32) {
    /// Metres within which a body counts as on the threshold.
    const NEAR: f32 = 1e-3;
    let depth = berth.entry.threshold();
    let threshold = berth.at + depth * berth.outwards;
    let (outside, inside) = match berth.entry {
        Entry::Backwards => (EDGING, depth / SITTING),
        Entry::OverBench => (EDGING, depth / STRADDLING),
        Entry::Ducking | Entry::Crawling => (WALKING, DUCKING),
        Entry::Upright => (WALKING, WALKING),
    };
    let is_inside = |point: Vec2| {
        point.distance(berth.at.midpoint(threshold)) < depth / 2.0 - NEAR
            && (point - berth.at).perp_dot(berth.outwards).abs() < NEAR
            || point.distance(berth.at) < NEAR
    };
    match (to == berth.at, is_inside(from)) {
        (true, true) => (to, inside),
        (true, false) if may_enter && from.distance(threshold) < 2.0 * NEAR => (to, inside),
        (true, false) => (threshold, outside),
        (false, true) if is_inside(to) => (to, inside),
        (false, true) => (threshold, inside),
        (false, false) => (to, outside),
    }
}

/// The floor at a door, on the storey of a berth.
fn floor_by(space: &Space, door: Vec2, berth: Vec3) -> Vec3 {
    door.extend(space.floor_under(door.extend(berth.y).xzy())).xzy()
}

fn entry(station: &Station, outwards: Vec2, height: f32) -> Entry {
    match station.hidden {
        true if height < HEADROOM.1 => Entry::Crawling,
        true if height < HEADROOM.0 => Entry::Ducking,
        false if station.seat > 0.0 && outwards.dot(model::direction(station.yaw)) < 0.0 => {
            Entry::OverBench
        }
        false if station.seat > 0.0 => Entry::Backwards,
        _ => Entry::Upright,
    }
}

impl World {
    pub(crate) fn settle_in(&mut self, who: PersonId, fixture: Id<Fixture>, station: u16) {
        let fixture = &self.space.fixtures[fixture];
        let height = self.content.things[fixture.kind].size.y;
        self.enter_berth(who, fixture.stations[usize::from(station)], height);
    }

    /// At a placed thing or an item that is so many metres high.
    pub(crate) fn enter_berth(&mut self, who: PersonId, station: Station, height: f32) {
        let Some(to) = station.berth else { return self.state.aims.insert(who, station.yaw) };
        let outwards = (station.approach - to.xz()).normalize_or(model::direction(station.yaw));
        let entry = entry(&station, outwards, height);
        // Nobody walks backwards through a door, but people do back onto a seat.
        let yaw = if station.hidden { model::yaw(-outwards) } else { station.yaw };
        let course = Course::In { to, hidden: station.hidden };
        let berth = Berth { door: station.approach, course, errand: Deferred::default() };

        self.lift_out(who);
        let Some(body) = self.state.bodies.get_mut(who) else { return };
        body.seat = station.seat;
        body.berth = Some(model::Berth { at: to.xz(), outwards, entry });
        self.state.aims.insert(who, yaw);
        self.state.berths.insert(who, berth);
        // A player's ways are found from where they will come out.
        let door = floor_by(&self.space, station.approach, to);
        self.state
            .players
            .iter_mut()
            .filter(|it| it.person == who)
            .for_each(|it| it.put_down(door));
    }

    /// Somebody who is settled moves along their seat, and will leave it by another `door` if given.
    pub(crate) fn slide(&mut self, who: PersonId, to: Vec2, door: Option<Vec2>) {
        let Some(berth) = self.state.berths.get_mut(who) else { return };
        berth.door = door.unwrap_or(berth.door);
        if berth.is_settled() {
            berth.course = Course::Along(to);
        }
    }

    pub(crate) fn get_up(&mut self, who: PersonId) {
        let Some(door) = self.state.berths.get(who).map(|berth| berth.door) else { return };
        // A player is back on their own legs at the door, and those find their own way.
        let is_player = self.player_ids().any(|player| player == who);
        let (door, state) = (if is_player { door } else { self.exit_by(door) }, &mut self.state);
        if let (Some(berth), Some(body)) = (state.berths.get_mut(who), state.bodies.get_mut(who)) {
            (berth.course, berth.door) = (Course::Out, door);
            if std::mem::take(&mut body.hidden) {
                body.yaw = model::yaw(berth.door - body.at());
            }
        }
    }

    pub(crate) fn glide(&mut self) {
        let state = &mut self.state;
        let mut out = Vec::new();
        for (who, berth) in state.berths.iter_mut() {
            let Some(body) = state.bodies.get_mut(who) else { continue };
            (body.velocity, body.turned) = (Vec3::ZERO, 0.0);
            let turn = state.aims.get(who).map_or(0.0, |yaw| model::turn_towards(body.yaw, *yaw));
            let is_square = turn.abs() < SQUARE;
            match berth.course {
                Course::In { to, hidden } if glide(body, to, is_square) => {
                    (berth.course, body.hidden) = (Course::Settled, hidden);
                }
                Course::Along(to) => {
                    let at = body.at().move_towards(to, SLIDING * TICK_SECONDS);
                    move_to(body, at.extend(body.feet.y).xzy());
                    body.berth = body.berth.map(|berth| model::Berth { at, ..berth });
                    berth.course = if at == to { Course::Settled } else { berth.course };
                }
                Course::Out if glide(body, floor_by(&self.space, berth.door, body.feet), true) => {
                    body.berth = None;
                    out.push(who);
                }
                _ => {}
            }
        }
        for who in out {
            let Some(Berth { door, errand, .. }) = self.state.berths.remove(who) else { continue };
            self.state.crowd.enter(who.0, door);
            if self.player_ids().all(|player| player != who) {
                self.send(who, errand.get());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use model::{Persona, Role};

    use super::*;

    const SEAT: Vec3 = Vec3::new(80.0, 0.0, -60.0);

    fn before_seat(entry: Entry) -> Body {
        let body = Body::new(Persona::Rolled(1), Role::Crew, SEAT + Vec3::new(0.25, 0.0, 0.7), 0.0);
        Body { berth: Some(model::Berth { at: SEAT.xz(), outwards: Vec2::Y, entry }), ..body }
    }

    fn seconds_to(body: &mut Body, to: Vec3, may_enter: bool) -> Option<f32> {
        (1..300_u16).find(|_| glide(body, to, may_enter)).map(|it| f32::from(it) * TICK_SECONDS)
    }

    #[test]
    fn nobody_sits_down_before_they_have_turned_round() {
        let mut body = before_seat(Entry::Backwards);
        assert_eq!(seconds_to(&mut body, SEAT, false), None);
        assert!(body.at().abs_diff_eq(SEAT.xz() + Vec2::Y * Entry::Backwards.threshold(), 1e-3));
        assert!((seconds_to(&mut body, SEAT, true).unwrap() - SITTING).abs() < 0.1);
    }

    #[test]
    fn a_door_nearer_than_the_threshold_is_reached_too() {
        let mut body = Body { feet: SEAT, ..before_seat(Entry::Upright) };
        assert!(seconds_to(&mut body, SEAT + Vec3::Z * 0.6, true).is_some_and(|it| it < 1.0));
    }

    #[test]
    fn every_way_in_can_be_broken_off_and_leads_out_again() {
        for entry in [Entry::Backwards, Entry::OverBench, Entry::Ducking, Entry::Upright] {
            for ticks in [3, 20, 35, 200] {
                let mut body = before_seat(entry);
                let door = body.feet;
                (0..ticks).for_each(|_| _ = glide(&mut body, SEAT, true));
                assert_eq!(body.feet == SEAT, ticks == 200, "{entry:?} after {ticks}");
                assert!(seconds_to(&mut body, door, true).is_some_and(|it| it < 4.0), "{entry:?}");
            }
        }
    }
}
