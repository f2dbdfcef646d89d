//! The minds of those who are there when a scene begins.

use content::site::{Purpose, Zone};
use content::{Content, Id, Layout, Need, Scene};
use model::{Body, Clock, Rolls, Roster, WorldView};

use crate::behaviour::{Offer, Reason};
use crate::behaviours::{Any, Chat, Dance, Rest, Stroll};
use crate::identity::Identity;
use crate::memory::Agenda;
use crate::mind::Mind;
use crate::tuning::Tuning;

/// How much they want what the scene has them doing.
const KEENNESS: f32 = 0.45;

pub fn minds(
    scene: &Scene,
    content: &Content,
    tuning: &Tuning,
    world: &WorldView,
    clock: Clock,
) -> Roster<Mind> {
    let gathering = |ticket: u32| {
        let mut gatherings = scene.attendance();
        gatherings
            .find(|(_, tickets)| tickets.contains(&ticket))
            .map(|(layout, _)| (layout, ticket))
    };
    let mut minds = Roster::default();
    for (who, body) in world.bodies.iter() {
        let identity = Identity::new(body.persona, body.role, tuning);
        let mut mind = Mind::new(identity, clock);
        mind.agenda = Agenda::Staying;
        if let Some((layout, ticket)) = body.role.ticket().and_then(gathering) {
            // Unlike somebody who has just come, they may be anywhere between two meals.
            let mut luck = body.persona.rolls("stay");
            for need in [Need::Hunger, Need::Thirst, Need::Bladder] {
                mind.needs.set(need, luck.between(0.0, 0.8));
            }
            let (reason, behaviour) = first_activity(layout, ticket, body, content);
            mind.pursuits.push(Offer { want: KEENNESS, reason, behaviour }.into());
        }
        minds.insert(who, mind);
    }
    minds
}

fn first_activity(layout: &Layout, ticket: u32, body: &Body, content: &Content) -> (Reason, Any) {
    let zones = &content.site.zones;
    let zone: Option<Id<Zone>> = match layout {
        Layout::Zone(zone) => Some(*zone),
        Layout::Rows(_) if ticket % 4 == 3 => None,
        Layout::Rows(rows) => zones.iter().find(|(_, it)| it.plot.contains(rows.at)).map(|it| it.0),
    };
    let Some(zone) = zone else { return (Reason::NothingElse, Stroll::default().into()) };
    match zones[zone].purpose {
        Purpose::Dance(floor) => (Reason::Music(floor), Dance::at(floor, zone, body.at()).into()),
        _ if ticket.is_multiple_of(3) => {
            (Reason::Need(Need::Fatigue), Rest::at(zone, body.at()).into())
        }
        _ => (Reason::NothingElse, Chat::near(zone, body.at()).into()),
    }
}
