//! Lies by the fire in the evening, unless its companion is somewhere else.

use std::f32::consts::TAU;

use content::{AnimalPose, Habit};
use glam::{Vec2, Vec3};
use model::{Aim, Attention, Pace, Wish};

use crate::animals::outlook::Outlook;

/// The hour from which it is evening, until midnight.
const EVENING: f32 = 16.0;
/// Metres that it goes for a fire, and that its companion may be from there.
const DRAW: f32 = 120.0;
const FIRESIDE: f32 = 14.0;
/// Metres from the fire's middle at which it lies, and beyond which it feels no warmth.
const WARMTH: (f32, f32) = (1.75, 3.0);
/// The places round a fire, and the metres that it leaves between one and anybody's feet.
const PLACES: u8 = 12;
const LEG_ROOM: f32 = 0.9;
/// Seconds after which it dozes off.
const DROWSY: f32 = 90.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (snapshot, at) = (outlook.snapshot, outlook.at());
    (!snapshot.weather.is_pouring() && snapshot.clock.time.hour() > EVENING).then_some(())?;
    let fire = snapshot.world.things.fire_within(at, DRAW)?;
    let is_wanted_elsewhere = outlook.companion().is_some_and(|(_, person)| {
        person.at().distance(fire) > FIRESIDE && !outlook.is_loud(person.at())
    });
    (!is_wanted_elsewhere).then_some(())?;

    let lies = matches!(outlook.body.pose, AnimalPose::Lie | AnimalPose::Sleep);
    let is_there = lies && fire.distance(at) < WARMTH.1;
    let aim = if is_there { Aim::Stay } else { outlook.go(place(fire, outlook)?, Pace::Walk) };
    let dozes = outlook.settled(Habit::Bask).is_some_and(|seconds| seconds > DROWSY);
    let flames = snapshot.world.space.on_floor(fire) + Vec3::Y * 0.4;
    Some(Wish {
        aim,
        pose: if dozes { AnimalPose::Sleep } else { AnimalPose::Lie },
        attention: is_there.then_some(Attention::Point(flames)),
        joy: 0.2,
        cries: 0.0,
        ..Wish::default()
    })
}

/// The nearest that is free.
fn place(fire: Vec2, outlook: &Outlook) -> Option<Vec2> {
    let round = |place| Vec2::from_angle(TAU * f32::from(place) / f32::from(PLACES));
    let spots = (0..PLACES).map(|place| fire + round(place) * WARMTH.0);
    let is_free =
        |spot: Vec2| outlook.neighbours().all(|(_, it)| it.at().distance(spot) > LEG_ROOM);
    outlook.nearest(spots.filter(|spot| outlook.suits(*spot) && is_free(*spot)))
}
