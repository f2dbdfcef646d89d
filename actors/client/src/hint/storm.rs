//! The storm warning, with the way to the nearest shelter's door.

use content::site::{Building, Purpose, Zone};
use glam::Vec2;
use model::Phase;

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};

pub fn warning(outlook: &Outlook) -> Option<Hint> {
    if outlook.snapshot.story.phase != Phase::StormWarning {
        return None;
    }
    let (site, at) = (&outlook.content.site, outlook.body.at());
    let shelters = site.zones_for(Purpose::Shelter).map(|(id, zone)| {
        let building = site.buildings.values().find(|it| it.plot.contains(zone.plot.at));
        let way_in = way_in(zone, building, at);
        (way_in.map_or(0.0, |point| point.distance(at)), (id, way_in))
    });
    let (shelter, way_in) = nearest(shelters)?;
    let place = outlook.texts.name(shelter);
    let is_indoors = outlook.building().is_some_and(|building| building.ceiling.is_some());
    Some(match way_in.filter(|_| !is_indoors) {
        Some(door) => outlook.directions(Topic::Danger, "hint.storm", &[("place", &place)], door),
        None => Hint::new(Topic::Danger, outlook.texts.get("hint.storm.safe")),
    })
}

/// The open ones.
pub(super) fn doors(building: &Building) -> impl Iterator<Item = Vec2> {
    let open = building.doors.iter().filter(|door| door.open);
    open.map(|door| building.face(door.side).to_world(Vec2::X * door.at))
}

/// None for somebody who is inside already.
fn way_in(zone: &Zone, building: Option<&Building>, from: Vec2) -> Option<Vec2> {
    if building.map_or(zone.plot, |building| building.plot).contains(from) {
        return None;
    }
    let doors = building.into_iter().flat_map(doors);
    nearest(doors.map(|door| (door.distance(from), door))).or(Some(zone.plot.nearest(from)))
}
