//! Runs after what is thrown, brings it back, and waits for the next throw.

use content::{AnimalPose, Habit};
use glam::Vec3Swizzles;
use model::{Aim, Attention, Jaws, Pace, Travel, Wish};

use crate::animals::outlook::Outlook;

/// Seconds after which it gives a chase up, and for which it hopes for another.
const CHASE: f32 = 40.0;
const HOPE: f32 = 14.0;
/// Seconds after which it has forgotten a throw that it did not go after.
const FRESH: f32 = 3.0;
/// Metres from the thrower at which it lets go.
const AT_THEIR_FEET: f32 = 1.7;
/// The m/s from which a companion who leaves matters more than a game with somebody else.
const WALKING_OFF: f32 = 0.6;
/// It makes for a point of a grid of so many to the metre, so that it keeps its way while that rolls.
const GRID: f32 = 3.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (body, world) = (outlook.body, &outlook.snapshot.world);
    let quarry = body.quarry?;
    (outlook.seconds_since(quarry.since) < if quarry.is_back { HOPE } else { CHASE })
        .then_some(())?;
    (outlook.kept_to(Habit::Fetch).is_some() || outlook.seconds_since(quarry.since) < FRESH)
        .then_some(())?;
    let (thrower, item) = (world.bodies.get(quarry.from)?, world.things.items.get(quarry.item)?);
    let is_left =
        |(who, person): (_, &model::Body)| who != quarry.from && person.speed() > WALKING_OFF;
    let is_wanted = outlook.companion().is_some_and(is_left)
        || matches!(outlook.memory.habit, Some(Habit::Come | Habit::Follow | Habit::Stay));
    (!is_wanted || world.players.contains(&quarry.from)).then_some(())?;
    let eager =
        Wish { attention: Some(Attention::Person(quarry.from)), joy: 1.0, ..Wish::default() };
    if quarry.is_back {
        return Some(Wish { aim: Aim::Stay, pose: AnimalPose::Sit, cries: 0.25, ..eager });
    }
    let at = item.place.placement()?.at;
    if body.carries != Some(quarry.item) {
        (body.travel != Travel::Stuck || outlook.kept_to(Habit::Fetch).is_none()).then_some(())?;
        let aim = outlook.go((at.xz() * GRID).round() / GRID, Pace::Hurry);
        return Some(Wish { aim, attention: None, jaws: Jaws::Hold(quarry.item), ..eager });
    }
    let is_there = thrower.at().distance(outlook.at()) < AT_THEIR_FEET && body.speed() < 0.5;
    let jaws = if is_there { Jaws::Empty } else { Jaws::Hold(quarry.item) };
    Some(Wish { aim: outlook.heel((quarry.from, thrower)), attention: None, jaws, ..eager })
}
