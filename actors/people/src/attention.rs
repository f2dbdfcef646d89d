//! What somebody looks at, and whether they speak.

use content::Pose;
use model::{Attention, Circle, PersonId, Role, WorldView};
use space::FeatKind;

use crate::ranking::Ranking;
use crate::situation::Situation;

/// Metres from which a fall or a climb turns heads.
const SPECTACLE: f32 = 7.0;
/// Metres from which a player is noticed.
const NOTICED: f32 = 3.5;
/// The cosine of the furthest that anybody turns their head.
const OVER_THE_SHOULDER: f32 = -0.2;

/// Those who are climbing or falling. They are few, even when hundreds are sitting down.
pub fn spectacles(world: &WorldView) -> Vec<PersonId> {
    let feats = world.feats.iter().filter(|(_, feat)| !matches!(feat.kind, FeatKind::Settle(_)));
    feats.map(|(who, _)| who).collect()
}

/// A mishap comes first, then the talk, then a player who comes near.
pub fn of(now: &Situation, circle: Option<Circle>, pride: f32) -> (Option<Attention>, bool) {
    let world = &now.snapshot.world;
    if world.feats.get(now.who).is_some() || now.body.hidden {
        return (None, false);
    }
    let speakers = circle.into_iter().flat_map(|it| now.circles.speakers(it, now.snapshot));
    let speaks = speakers.clone().any(|speaker| speaker == now.who);
    let in_the_talk = || {
        let members = now.circles.members(circle?);
        if speaks {
            // They look from one to another.
            let some = members.iter().copied().filter(|it| now.whim_of_the_moment(it.0) < 0.5);
            return nearest(now, some, f32::MAX);
        }
        nearest(now, speakers.clone(), f32::MAX)
    };
    let a_player = || {
        let is_absorbed = now.body.stance.pose == Pose::Dance || now.body.role == Role::Player;
        let meets_the_eye = !is_absorbed && now.whim_of_the_moment(0) < 0.7 + 0.4 * pride;
        nearest(now, world.players.iter().copied().filter(|_| meets_the_eye), NOTICED)
    };
    let spectacle = nearest(now, now.spectacles.iter().copied(), SPECTACLE);
    let in_the_scene = || {
        now.snapshot.story.tale.floor?;
        let line = now.snapshot.reading().line()?;
        let other = if line.who == now.who { line.said.to? } else { line.who };
        nearest(now, std::iter::once(other), content::Volume::Talk.metres())
    };
    (
        spectacle
            .or_else(in_the_scene)
            .or_else(in_the_talk)
            .or_else(a_player)
            .map(Attention::Person),
        speaks,
    )
}

/// Of the others whom they can see without turning round.
fn nearest(now: &Situation, people: impl Iterator<Item = PersonId>, most: f32) -> Option<PersonId> {
    let ahead = model::direction(now.body.yaw);
    let seen = people.filter(|other| *other != now.who).filter_map(|other| {
        let way = now.snapshot.world.bodies.get(other)?.feet - now.body.feet;
        let (direction, metres) = way.normalize_and_length();
        let in_view = direction.x * ahead.x + direction.z * ahead.y > OVER_THE_SHOULDER;
        (in_view && metres < most).then_some((metres, other))
    });
    seen.least_by(|it| it.0).map(|(_, other)| other)
}
