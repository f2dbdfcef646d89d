//! Runs flapping from a runner, or from an animal that chases.

use content::{AnimalPose, Habit};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Aim, Pace, Wish};

use crate::animals::outlook::Outlook;

/// The m/s from which a person is a fright, and an animal that chases.
const RUNNER: f32 = 2.5;
const CHASER: f32 = 0.3;
/// Metres at which it takes fright, and more for each m/s of the danger.
const ALARM: (f32, f32) = (1.0, 0.6);
/// Metres that it runs, and by which it may miss straight away.
const FLIGHT: (f32, f32) = (3.0, 1.4);

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    if outlook.kept_to(Habit::Scatter).is_some() && outlook.settled(Habit::Scatter).is_none() {
        return Some(outlook.body.wish);
    }
    let snapshot = outlook.snapshot;
    let alarms = |(feet, velocity): &(Vec3, Vec3)| {
        feet.distance(outlook.body.feet) < ALARM.0 + ALARM.1 * velocity.length()
    };
    let runners = outlook.neighbours().filter(|(_, person)| person.speed() > RUNNER);
    let moving = snapshot.world.animals.iter().filter(|animal| animal.speed() > CHASER);
    let chasers = moving.filter(|animal| snapshot.content.fauna.species_of(animal.who).chases);
    let (feet, velocity) = (runners.map(|(_, person)| (person.feet, person.velocity)))
        .chain(chasers.map(|animal| (animal.feet, animal.velocity)))
        .find(alarms)?;

    // It veers out of the danger's line, which it could not outrun.
    let offset = outlook.at() - feet.xz();
    let aside = offset.reject_from(velocity.xz()).normalize_or(Vec2::X);
    let beyond = outlook.at() + (offset.normalize_or_zero() + aside).normalize_or(aside) * FLIGHT.0;
    let luck = &mut outlook.spell(1.0, "scatter").luck;
    let spot = (outlook.spot_near(beyond, FLIGHT.1, luck))
        .or_else(|| outlook.spot_near(outlook.at(), FLIGHT.0, luck))?;
    let aim = Aim::Go(spot, Pace::Hurry);
    Some(Wish { aim, pose: AnimalPose::Flap, joy: -1.0, cries: 2.0, ..Wish::default() })
}
