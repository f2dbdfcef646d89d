//! Gets out of the rain, and stays under the roof until it is over.

use content::site::Purpose;
use content::{AnimalPose, Habit};
use model::{Aim, Pace, Wish};

use super::DOWNPOUR;
use crate::animals::outlook::Outlook;

/// Metres that it keeps within the edge of a roofed zone.
const WELL_IN: f32 = 0.8;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (snapshot, at) = (outlook.snapshot, outlook.at());
    let space = &snapshot.world.space;
    let is_at_it = outlook.kept_to(Habit::Shelter).is_some();
    (snapshot.weather.rain > if is_at_it { 0.5 * DOWNPOUR } else { DOWNPOUR }).then_some(())?;
    let joy = if snapshot.weather.storm > 0.5 { -1.0 } else { -0.4 };
    let lie = |aim| Wish { aim, pose: AnimalPose::Lie, joy, ..Wish::default() };

    let is_on_its_way = is_at_it && outlook.settled(Habit::Shelter).is_none();
    if space.is_covered(outlook.body.feet) && !is_on_its_way {
        // Indoors, it still goes about with a companion.
        let goes_about = outlook.companion().is_some_and(|(_, person)| {
            space.is_covered(person.feet)
                && (person.speed() > 0.0 || outlook.kept_to(Habit::Follow).is_some())
        });
        return (!goes_about).then(|| lie(Aim::Stay));
    }
    if is_on_its_way
        && matches!(outlook.body.wish.aim, Aim::Go(to, _) if space.is_covered(space.on_floor(to)))
    {
        return Some(outlook.body.wish);
    }
    let zones = snapshot.content.site.zones.values();
    let roofed = zones.filter(|zone| matches!(zone.purpose, Purpose::Cover | Purpose::Shelter));
    let spots = roofed.flat_map(|zone| [zone.plot.grown(-WELL_IN).nearest(at), zone.plot.at]);
    let dry = spots
        .chain([outlook.home])
        .filter(|spot| outlook.suits(*spot) && space.is_covered(space.on_floor(*spot)));
    let spot = outlook.nearest(dry)?;
    Some(lie(outlook.go(spot, Pace::Hurry)))
}
