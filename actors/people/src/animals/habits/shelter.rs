//! Gets out of the rain, and stays under the roof until it is over.

use content::site::Purpose;
use content::{AnimalPose, Habit};
use glam::Vec2;
use model::{Aim, Pace, Wish};

use super::DOWNPOUR;
use crate::animals::outlook::Outlook;

/// Metres that it keeps within the edge of a roofed zone.
const WELL_IN: f32 = 0.8;
/// People to the square metre from which it leaves a zone to them.
const CROWDED: f32 = 0.25;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (weather, space) = (&outlook.snapshot.weather, &outlook.snapshot.world.space);
    let is_at_it = outlook.kept_to(Habit::Shelter).is_some();
    (weather.rain > if is_at_it { 0.5 * DOWNPOUR } else { DOWNPOUR }).then_some(())?;

    let is_on_its_way = is_at_it && outlook.settled(Habit::Shelter).is_none();
    let aim = match outlook.body.wish.aim {
        aim @ Aim::Go(to, _) if is_on_its_way && is_dry(to, outlook) => aim,
        _ if !space.is_covered(outlook.body.feet) => outlook.go(roof(outlook)?, Pace::Hurry),
        _ if goes_about_indoors(outlook) => return None,
        _ => Aim::Stay,
    };
    let joy = if weather.storm > 0.5 { -1.0 } else { -0.4 };
    Some(Wish { aim, pose: AnimalPose::Lie, joy, ..Wish::default() })
}

fn goes_about_indoors(outlook: &Outlook) -> bool {
    let follows = outlook.kept_to(Habit::Follow).is_some();
    outlook.companion().is_some_and(|(_, person)| {
        outlook.snapshot.world.space.is_covered(person.feet) && (follows || person.speed() > 0.0)
    })
}

fn is_dry(point: Vec2, outlook: &Outlook) -> bool {
    let space = &outlook.snapshot.world.space;
    space.is_covered(space.on_floor(point))
}

/// The nearest that has room, its own home among them.
fn roof(outlook: &Outlook) -> Option<Vec2> {
    let snapshot = outlook.snapshot;
    let zones = snapshot.content.site.zones.values().zip(&snapshot.people.headcounts);
    let roomy = zones.filter(|(zone, people)| {
        matches!(zone.purpose, Purpose::Cover | Purpose::Shelter)
            && (**people as f32) < CROWDED * zone.plot.area()
    });
    let plots = roomy.map(|(zone, _)| zone.plot.grown(-WELL_IN));
    let spots = plots.flat_map(|plot| [plot.nearest(outlook.at()), plot.at]).chain([outlook.home]);
    outlook.nearest(spots.filter(|spot| outlook.suits(*spot) && is_dry(*spot, outlook)))
}
