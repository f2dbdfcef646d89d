//! What is going on while the player is badly hurt, and the way to somebody for whom nobody has rung.

use model::Recovery;

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};

/// Metres within which their calls are heard.
const EARSHOT: f32 = 50.0;

pub fn own(outlook: &Outlook) -> Option<Hint> {
    let things = &outlook.snapshot.world.things;
    let injury = things.injury(outlook.who).filter(|it| it.is_helpless())?;
    let key = match injury.stage {
        Recovery::Struck | Recovery::Down => "hint.hurt.down",
        _ if things.ambulance.is_some_and(|it| it.attends(outlook.who)) => "hint.hurt.attended",
        _ => "hint.hurt.called_in",
    };
    let wound = outlook.texts.get(&format!("name.{}", injury.wound.name())).to_owned();
    Some(Hint::new(Topic::Danger, &outlook.texts.fill(key, &[("wound", &wound)])))
}

pub fn of_another(outlook: &Outlook) -> Option<Hint> {
    let world = &outlook.snapshot.world;
    let down = world.things.injuries.iter().filter(|it| it.1.stage == Recovery::Down);
    let (wound, at) = nearest(down.filter_map(|(who, injury)| {
        let at = world.bodies.get(*who)?.at();
        Some((at.distance(outlook.body.at()), (injury.wound, at))).filter(|it| it.0 < EARSHOT)
    }))?;
    let wound = outlook.texts.get(&format!("name.{}", wound.name())).to_owned();
    Some(outlook.directions(Topic::Danger, "hint.casualty", &[("wound", &wound)], at))
}
