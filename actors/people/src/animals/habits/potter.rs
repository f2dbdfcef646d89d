//! Passes the time near its companion or its home: sniffs about, sits, lies down.

use content::{AnimalPose, Habit};
use glam::Vec2;
use model::{Attention, Pace, Rolls, Wish};

use crate::animals::outlook::Outlook;

/// Seconds from one whim to the next.
const SPELL: f32 = 11.0;
/// Metres from which it trots to a spot, and does not follow its nose there.
const SCENT: f32 = 3.0;
/// Alone, it moves on after this many seconds, to within so many times its range of its home.
const ROUNDS: (f32, f32) = (66.0, 4.0);
/// Seconds for which it reads a spot.
const READING: f32 = 3.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (companion, range) = (outlook.companion(), outlook.species.range);
    // Rounded, so that a companion who shifts their feet does not move its spot.
    let centre = companion.map_or_else(|| haunt(outlook), |(_, person)| person.at().round());
    let luck = &mut outlook.spell(SPELL, "potter").luck;
    let (whim, spot) = (luck.share(), outlook.spot_near(centre, range, luck));
    let attention = companion.map(|(who, _)| Attention::Person(who));
    let rest = |pose| Wish { pose, attention, joy: 0.35, ..Wish::default() };
    let is_near = outlook.at().distance(centre) < 1.5 * range;
    Some(match whim {
        ..0.25 if is_near => rest(AnimalPose::Sit),
        ..0.4 if is_near => rest(AnimalPose::Lie),
        _ => sniff(outlook, spot.unwrap_or(centre)),
    })
}

/// Where its rounds have taken it, when it is alone.
fn haunt(outlook: &Outlook) -> Vec2 {
    let offset =
        outlook.spell(ROUNDS.0, "rounds").luck.in_disc() * ROUNDS.1 * outlook.species.range;
    let space = &outlook.snapshot.world.space;
    let is_outdoors =
        |place: &Vec2| outlook.suits(*place) && !space.is_covered(space.on_floor(*place));
    Some(outlook.home + offset).filter(is_outdoors).unwrap_or(outlook.home)
}

fn sniff(outlook: &Outlook, spot: Vec2) -> Wish {
    let has_scent = outlook.at().distance(spot) < SCENT;
    let aim = outlook.go(spot, if has_scent { Pace::Stroll } else { Pace::Walk });
    let has_read = outlook.settled(Habit::Potter).is_some_and(|seconds| seconds > READING);
    let pose = if has_scent && !has_read { AnimalPose::Sniff } else { AnimalPose::Stand };
    Wish { aim, pose, joy: 0.5, ..Wish::default() }
}
