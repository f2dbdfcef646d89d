//! Picks a place to stand.

use content::site::{Purpose, Zone};
use content::{Floor, Id};
use glam::Vec2;
use model::{Pace, Rolls};

use crate::ranking::Ranking;
use crate::situation::Situation;

const TRIES: usize = 12;
/// Metres that a spot keeps from walls and things.
const ELBOW_ROOM: f32 = 0.3;
/// Metres of walking that take away all the appeal of a zone.
const TOO_FAR: f32 = 160.0;
/// In metres.
const NEARBY: f32 = 14.0;
const AMONG_FRIENDS: f32 = 2.0;
/// Game hours before a set at which people begin to gather on its floor.
const ANTICIPATION: f32 = 1.0;

/// The first of a few guesses that is open ground in the open air, and in nobody's way.
pub fn outdoors(
    now: &mut Situation,
    mut guess: impl FnMut(&mut Situation) -> Vec2,
) -> Option<Vec2> {
    let amenities = now.amenities;
    let (space, grounds) = (now.space(), now.content().site.grounds.grown(-1.0));
    (0..TRIES).map(|_| guess(now)).find(|at| {
        grounds.contains(*at)
            && space.is_open(*at, ELBOW_ROOM)
            && !space.is_covered(space.on_floor(*at))
            && !amenities.is_in_a_queue(*at)
    })
}

/// Of so many places round a point, the open one with the most room to other people.
pub fn in_a_ring(middle: Vec2, metres: f32, places: u8, now: &Situation) -> Option<Vec2> {
    let turn = |place| std::f32::consts::TAU * f32::from(place) / f32::from(places);
    let all = (0..places).map(|place| middle + metres * Vec2::from_angle(turn(place)));
    let room = |spot: &Vec2| {
        let near =
            now.cells.within(metres, *spot, &now.snapshot.world).filter(|it| it.0 != now.who);
        let nearest = near.map(|(_, it)| it.at().distance(*spot)).fold(metres, f32::min);
        nearest - 0.01 * spot.distance(now.body.at())
    };
    let open = all.filter(|it| now.space().is_open(*it, 0.1));
    open.most_by(room)
}

/// Anywhere in a zone.
pub fn in_zone(now: &mut Situation, id: Id<Zone>) -> Option<Vec2> {
    let zone = now.content().site.zones.get(id)?;
    let space = now.space();
    (0..TRIES).map(|_| zone.plot.point(now.luck.shares())).find(|at| space.is_open(*at, ELBOW_ROOM))
}

/// Where they would like to pass the time: a near lounge with room, the camp if they are in it, or
/// a floor that is about to play.
pub fn lounge(now: &Situation) -> Option<Id<Zone>> {
    let at = now.body.at();
    let offers = now.content().site.zones.iter().filter_map(|(id, zone)| {
        let distance = zone.plot.distance(at).max(0.0);
        let liking = match zone.purpose {
            Purpose::Lounge => 1.0 - 3.0 * now.fullness(id, zone),
            Purpose::Camp(_) if distance == 0.0 => 0.6,
            Purpose::Dance(floor) if is_about_to_play(now, floor) => {
                2.0 * now.mind.identity.taste_for(floor)
            }
            _ => return None,
        };
        Some((id, liking + 0.5 * now.whim(id.name()) - distance / TOO_FAR))
    });
    offers.most_by(|it| it.1).map(|(id, _)| id)
}

fn is_about_to_play(now: &Situation, floor: Id<Floor>) -> bool {
    let mut sets = now.content().floors[floor].timetable.iter();
    let hours_to = |time| now.snapshot.story.when(time).hours_since(now.snapshot.clock.time);
    !now.snapshot.story.tale.silent.contains(&floor)
        && sets.any(|set| (0.0..ANTICIPATION).contains(&hours_to(set.from)))
}

/// A stroll, unless it is a long way.
pub fn pace_to(now: &Situation, zone: Option<Id<Zone>>) -> Pace {
    let zone = zone.and_then(|zone| now.content().site.zones.get(zone));
    let far = zone.is_some_and(|zone| zone.plot.distance(now.body.at()) > NEARBY);
    if far { Pace::Walk } else { Pace::Stroll }
}

/// Somewhere in a zone, and near where they are if the zone is large.
pub fn nearby_in(now: &mut Situation, id: Id<Zone>) -> Option<Vec2> {
    let zone = now.content().site.zones.get(id)?;
    if now.fullness(id, zone) > 0.5 {
        let reach = NEARBY * now.fullness(id, zone).sqrt().max(1.0);
        return outdoors(now, |now| now.body.at() + now.luck.in_disc() * reach);
    }
    let near = zone.plot.grown(-NEARBY / 2.0).nearest(now.body.at());
    let place = now.luck_among_friends(id.name()).map(|mut it| zone.plot.point(it.shares()));
    if let Some(place) = place.filter(|_| zone.purpose == Purpose::Lounge) {
        return outdoors(now, |now| place + now.luck.in_disc() * AMONG_FRIENDS);
    }
    outdoors(now, |now| zone.plot.nearest(near + now.luck.in_disc() * NEARBY / 2.0))
}

/// As close to a point as there is room, on their own side of it or else `elsewhere` than they stand.
pub fn beside(point: Vec2, elsewhere: bool, now: &Situation) -> Option<Vec2> {
    /// Metres from it at which they look, in so many directions.
    const DISTANCES: [f32; 4] = [0.7, 1.1, 1.5, 1.9];
    const DIRECTIONS: u8 = 12;
    let way = |it| Vec2::from_angle(std::f32::consts::TAU * f32::from(it) / f32::from(DIRECTIONS));
    let away = |spot: &Vec2| spot.distance_squared(now.body.at());
    DISTANCES.into_iter().find_map(|metres| {
        let spots = (0..DIRECTIONS).map(|number| point + way(number) * metres);
        let open =
            spots.filter(|it| (!elsewhere || away(it) > 1.0) && now.space().is_open(*it, 0.1));
        let eye = |spot: Vec2| now.space().on_floor(spot) + glam::Vec3::Y;
        let in_sight = open.filter(|it| !now.space().solids.wall_between(eye(*it), eye(point)));
        in_sight.least_by(away)
    })
}
