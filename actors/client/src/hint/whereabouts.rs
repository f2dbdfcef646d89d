//! Where the player has got to: into flames, to sleep, onto the obstacle course, or into a house.

use content::Plot;
use content::site::Building;
use glam::Vec2;
use space::structure::cellar;

use super::{Hint, Outlook, Topic};

/// Metres from a lane within which somebody is on the course.
const BESIDE_A_LANE: f32 = 4.0;
/// Metres from the end of the stairs within which they need no pointing out.
const AT_THE_STAIRS: f32 = 1.5;

pub fn ablaze(outlook: &Outlook) -> Option<Hint> {
    let burns = outlook.snapshot.world.things.ablaze.contains_key(&outlook.who);
    burns.then(|| Hint::new(Topic::Danger, outlook.texts.get("hint.ablaze")))
}

pub fn asleep(outlook: &Outlook) -> Option<Hint> {
    let sleeps = outlook.snapshot.world.things.sleep_of(outlook.who);
    sleeps.map(|_| Hint::new(Topic::Place, outlook.texts.get("hint.asleep")))
}

pub fn course(outlook: &Outlook) -> Option<Hint> {
    let mut lanes = outlook.content.site.lanes.iter().map(|it| Plot::between(it.from, it.to, 0.0));
    let is_on_it = lanes.any(|lane| lane.distance(outlook.body.at()) < BESIDE_A_LANE);
    is_on_it.then(|| Hint::new(Topic::Place, outlook.texts.get("hint.course")))
}

pub fn house(outlook: &Outlook) -> Option<Hint> {
    let building = outlook.building()?;
    let (well, at) = (cellar::well(building, building.cellar.as_ref()?), outlook.body.at());
    let (key, end) = match outlook.snapshot.world.space.ground.is_in_cellar(outlook.body.feet) {
        true => ("hint.cellar", 1.0),
        false => ("hint.house", -1.0),
    };
    let stairs = well.to_world(Vec2::Y * end * well.half().y);
    if well.contains(at) || stairs.distance(at) < AT_THE_STAIRS {
        return Some(Hint::new(Topic::Place, outlook.texts.get("hint.stairs")));
    }
    Some(outlook.pointing(Topic::Place, outlook.texts.get(key), stairs))
}

impl Outlook<'_> {
    /// The one that the player is in.
    pub(super) fn building(&self) -> Option<&Building> {
        self.content.site.buildings.values().find(|it| it.plot.contains(self.body.at()))
    }
}
