//! Whom a player means: the one in front for a talk, and the one in the middle of the view for a call.

use content::Volume;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, PersonId, Role, Snapshot};

use crate::aiming::Outlook;

/// Metres within which somebody can be talked to, and radians to either side.
const IN_FRONT: (f32, f32) = (3.5, 0.8);
/// The metres that a radian off the view counts for, and that one of the cast counts as nearer.
const ASIDE: f32 = 3.0;
const FAMILIAR: f32 = 0.8;
/// The same for somebody whom a goal marks.
const SOUGHT: f32 = 10.0;
/// A call goes to somebody who is within so many radians of the view, and so many metres more.
const AIM: (f32, f32) = (0.09, 0.9);
/// Metres from which a guest can be singled out.
const GUESTS: f32 = 12.0;
const FACE: Vec3 = Vec3::new(0.0, 1.4, 0.0);

pub fn in_front(outlook: &Outlook) -> Option<PersonId> {
    let reading = outlook.facts.snapshot.reading();
    let is_sought =
        |body: &Body| reading.errands().any(|it| it.at.is_some_and(|at| at.xz() == body.at()));
    best(outlook, IN_FRONT.0, |body| {
        let way = body.at() - outlook.body.at();
        let angle = off_the_view(outlook, way);
        let rank = way.length() + ASIDE * angle - FAMILIAR * f32::from(body.role == Role::Crew);
        (angle < IN_FRONT.1).then(|| rank - SOUGHT * f32::from(is_sought(body)))
    })
}

pub fn looked_at(outlook: &Outlook) -> Option<PersonId> {
    best(outlook, Volume::Shout.metres(), |body| {
        let way = body.at() - outlook.camera.eye.xz();
        let (angle, metres) = (off_the_view(outlook, way), way.length());
        let is_meant =
            angle < AIM.0 + AIM.1 / metres && (body.role == Role::Crew || metres < GUESTS);
        is_meant.then_some(angle + f32::from(body.role != Role::Crew))
    })
}

/// Near enough for a word, on whichever side.
pub fn is_beside(snapshot: &Snapshot, player: PersonId, other: PersonId) -> bool {
    let feet = |who| snapshot.world.bodies.get(who).filter(|it| !it.hidden).map(|it| it.feet);
    feet(player).zip(feet(other)).is_some_and(|(here, there)| {
        here.distance(there) < IN_FRONT.0
            && !snapshot.world.space.solids.wall_between(here + FACE, there + FACE)
    })
}

fn off_the_view(outlook: &Outlook, way: Vec2) -> f32 {
    outlook.forward().xz().angle_to(way).abs()
}

/// Of those who have a mind, and are in sight and within so many metres, the one of the lowest rank.
fn best(outlook: &Outlook, metres: f32, rank: impl Fn(&Body) -> Option<f32>) -> Option<PersonId> {
    let (snapshot, feet) = (outlook.facts.snapshot, outlook.body.feet);
    let near = snapshot.world.bodies.iter().filter(|(_, body)| {
        body.feet.distance_squared(feet) < metres * metres
            && body.role != Role::Player
            && !body.hidden
    });
    let ranked = near.filter_map(|(who, body)| {
        let rank = rank(body)?;
        snapshot.people.doings.get(who)?;
        let is_seen = !snapshot.world.space.solids.wall_between(feet + FACE, body.feet + FACE);
        is_seen.then_some((rank, who))
    });
    ranked.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, who)| who)
}
