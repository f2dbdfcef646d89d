//! What the ways to spend a break share. They also pass the time of those who have no work.

use std::f32::consts::TAU;

use content::site::Surface;
use glam::Vec2;

use crate::behaviour::{Behaviour, Offer, Reason};
use crate::situation::Situation;

/// The want of one, on a break and otherwise.
const WANT: (f32, f32) = (0.48, 0.16);
/// The seconds before somebody does the same again.
pub const PAUSE: f32 = 100.0;
const DAYLIGHT: std::ops::Range<f32> = 6.0..21.0;
/// In more rain than this they have other things to think of.
const DRIZZLE: f32 = 0.2;

/// `fit`, from 0 to 1, is how well it suits their nature.
pub fn offer<B: Behaviour>(
    now: &Situation,
    fit: f32,
    look: impl FnOnce() -> Option<B>,
) -> Option<Offer<B>> {
    let (want, reason) = want(now);
    let is_open = now.current.main.is_none_or(|it| now.is_on_a_break() && it.reason != reason);
    (is_open && !now.body.hidden && now.snapshot.weather.rain < DRIZZLE).then_some(())?;
    let want = want - 0.03 + 0.05 * fit + 0.07 * now.whim(B::NAME);
    Some(Offer { want, reason, behaviour: look()? })
}

/// Of one that is under way. Once the break is over, work soon outbids it.
pub fn want(now: &Situation) -> (f32, Reason) {
    match now.is_on_a_break() {
        true => (WANT.0, Reason::of("break")),
        false => (WANT.1, Reason::of("nothing_else")),
    }
}

pub fn is_daylight(now: &Situation) -> bool {
    DAYLIGHT.contains(&now.hour())
}

/// Open, untrodden grass under the sky with nobody on it, between so many metres away.
pub fn lawn(now: &Situation, (near, far): (f32, f32)) -> Option<Vec2> {
    const TRIES: u8 = 8;
    /// In metres.
    const ROOM: (f32, f32) = (1.1, 2.5);
    let (world, first) = (&now.snapshot.world, TAU * now.whim("lawn"));
    let spot = |number: u8| {
        let share = f32::from(number) / f32::from(TRIES);
        now.body.at() + model::direction(first + 3.0 * TAU * share) * (near + (far - near) * share)
    };
    (0..TRIES).map(spot).find(|at| {
        now.content().site.grounds.grown(-ROOM.1).contains(*at)
            && world.space.surface(world.space.on_floor(*at)) == Surface::Grass
            && !world.space.is_covered(world.space.on_floor(*at))
            && world.wear.at(*at) < 0.2
            && world.space.is_open(*at, ROOM.0)
            && now.cells.within(ROOM.1, *at, world).all(|(who, _)| who == now.who)
    })
}

/// Says something one time in three, as they settle to it.
pub fn muse(now: &mut Situation, topic: &str) {
    if now.roll(topic) < 0.35 {
        now.say(topic);
    }
}
