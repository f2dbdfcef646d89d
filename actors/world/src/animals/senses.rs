//! What an animal notices twice a second: who is near, the rain, and the urge to be heard.

use model::{AnimalBody, PersonId, Rolls, Snapshot, TICK_SECONDS};

use super::Pasture;

const EVERY_TICKS: u32 = 15;
const SECONDS: f32 = EVERY_TICKS as f32 * TICK_SECONDS;
/// Metres within which people are noticed. Nobody covers them between two looks.
const NEAR: f32 = 6.0;
/// Seconds in which the hardest rain soaks a coat, and in which the air dries it.
const SOAKING: f32 = 12.0;
const DRYING: f32 = 240.0;

/// Animals take turns by their `number`.
pub fn sense(body: &mut AnimalBody, number: u32, pasture: &Pasture, snapshot: &Snapshot) {
    if pasture.now.0 % EVERY_TICKS != number % EVERY_TICKS {
        return;
    }
    body.neighbours = nearest(body, pasture);

    let rain = snapshot.weather.rain;
    let rained_on = rain > 0.0 && !pasture.space.is_covered(body.feet);
    let change = if rained_on { rain / SOAKING } else { -DRYING.recip() };
    body.wet = (body.wet + change * SECONDS).clamp(0.0, 1.0);

    if snapshot.dice.rolls(pasture.now, number, "cry").chance(body.wish.cries * SECONDS) {
        body.cried = Some(pasture.now);
    }
}

fn nearest<const MOST: usize>(body: &AnimalBody, pasture: &Pasture) -> [Option<PersonId>; MOST] {
    let mut found = [(NEAR * NEAR, None); MOST];
    for (who, person) in pasture.people.iter() {
        let squared = person.feet.distance_squared(body.feet);
        if squared < found[MOST - 1].0 && !person.hidden {
            let place = found.partition_point(|(nearer, _)| *nearer <= squared);
            found[place..].rotate_right(1);
            found[place] = (squared, Some(who));
        }
    }
    found.map(|(_, who)| who)
}
