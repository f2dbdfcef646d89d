//! The minds of those who are there when a scene begins.

use content::site::{Purpose, Zone};
use content::{Business, Content, Id, Layout, Need, Plot, Scene};
use model::{About, Body, Clock, Role, Rolls, Roster, Target, WorldView};

use crate::amenities::Amenities;
use crate::behaviour::{Offer, Reason};
use crate::behaviours::{Any, Chat, Dance, Rest, RunCourse, SitByFire, Stroll, Wait};
use crate::chooser::Pursuit;
use crate::identity::Identity;
use crate::memory::Agenda;
use crate::mind::Mind;
use crate::ranking::Ranking;
use crate::steps::SitDown;
use crate::tuning::Tuning;
use crate::{feelings, notes};

/// How much they want what the scene has them doing.
const KEENNESS: f32 = 0.45;
/// The same for the cast, who have been asked to.
const DUTY: f32 = 0.9;
/// In seconds, at the usual pace of the clock.
const A_DAY: f32 = 3600.0;
/// In a scene that begins between these hours, the night owls have had their nap.
const NAPPED: (f32, f32) = (14.0, 19.0);
const OF_THE_BELLY: [Need; 3] = [Need::Hunger, Need::Thirst, Need::Bladder];
/// Guests have had a drink every so often since this hour, which has left them so much drunker.
const DRINKING_FROM: f32 = 18.0;
const HOURS_A_ROUND: f32 = 3.0;
const MOST_ROUNDS: f32 = 2.0;
const A_ROUND: f32 = 0.14;
/// Metres from a seat's place within which somebody is about to sit there.
const BESIDE_A_SEAT: f32 = 0.3;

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
        let mut mind = Mind::new(identity, clock, content);
        mind.agenda = Agenda::Staying;
        if let Some((layout, ticket)) = body.role.ticket().and_then(gathering) {
            // Unlike somebody who has just come, they may be anywhere between two meals.
            let mut luck = body.persona.rolls("stay");
            for need in OF_THE_BELLY {
                mind.needs.set(need, luck.between(0.0, 0.8));
            }
            let hour = clock.time.hour();
            let rounds = ((hour - DRINKING_FROM).rem_euclid(24.0) / HOURS_A_ROUND).min(MOST_ROUNDS);
            let drunk = A_ROUND * rounds * feelings::appetite(body.persona, hour);
            mind.feelings.set_drunk(if (5.0..DRINKING_FROM).contains(&hour) {
                0.0
            } else {
                drunk.min(1.0)
            });
            let (reason, behaviour) = first_activity(layout, ticket, body, content);
            mind.pursuits = vec![Offer { want: KEENNESS, reason, behaviour }.into()];
        }
        let member = body.persona.member().filter(|_| body.role == Role::Crew);
        if let Some(entrance) = scene.cast.iter().find(|it| Some(it.who) == member) {
            mind.feelings.set_drunk(entrance.drunk);
            if scene.day_off {
                mind.memory.note(notes::DAY_OFF, About::default(), clock.tick.plus_seconds(A_DAY));
            }
            // They have just eaten and drunk, so that the scene holds for a while.
            OF_THE_BELLY.into_iter().for_each(|need| mind.needs.change(need, -0.5));
            mind.needs.change(Need::Fatigue, if scene.day_off { 0.0 } else { -0.4 });
            if (NAPPED.0..NAPPED.1).contains(&clock.time.hour()) {
                mind.memory.note(
                    notes::NAPPED,
                    About::default(),
                    clock.tick.plus_seconds(A_DAY / 4.0),
                );
            }
            let behaviour = entrance.doing.and_then(|it| take_up(it, body, content, world));
            mind.pursuits.extend(behaviour.map(|behaviour| {
                let offer = Offer { want: DUTY, reason: Reason::of("asked"), behaviour };
                Pursuit { until: entrance.until, ..offer.into() }
            }));
        }
        minds.insert(who, mind);
    }
    minds
}

/// None if the site has nothing for it.
fn take_up(business: Business, body: &Body, content: &Content, world: &WorldView) -> Option<Any> {
    let at = body.at();
    Some(match business {
        Business::Wait => Wait.into(),
        Business::SitByFire => {
            let amenities = Amenities::new(content, &world.space);
            let fire = amenities.hearth_within(at, Business::BY_THE_FIRE)?;
            let seat = amenities.seats_within(fire, Business::BY_THE_FIRE).find_map(|seat| {
                let mut stations = world.space.fixtures[seat].stations.iter();
                let station = stations.find(|it| it.approach.distance(at) < BESIDE_A_SEAT)?;
                Some(SitDown::on(Target::Fixture(seat), *station))
            });
            SitByFire::there(fire, seat.unwrap_or(SitDown::at(at))).into()
        }
        Business::RunCourse(gait) => {
            let lanes = content.site.lanes.iter().map(|it| Plot::between(it.from, it.to, 0.0));
            let (lane, _) = lanes.enumerate().least_by(|it| it.1.distance(at))?;
            RunCourse::on(lane, gait).into()
        }
    })
}

fn first_activity(layout: &Layout, ticket: u32, body: &Body, content: &Content) -> (Reason, Any) {
    let zones = &content.site.zones;
    let zone: Option<Id<Zone>> = match layout {
        Layout::Zone(zone) => Some(*zone),
        Layout::Rows(_) if ticket % 4 == 3 => None,
        Layout::Rows(rows) => zones.iter().find(|(_, it)| it.plot.contains(rows.at)).map(|it| it.0),
    };
    let Some(zone) = zone else { return (Reason::of("nothing_else"), Stroll::default().into()) };
    match zones[zone].purpose {
        Purpose::Dance(floor) => (Reason::Music(floor), Dance::at(floor, zone, body.at()).into()),
        _ if ticket.is_multiple_of(3) => {
            (Reason::Need(Need::Fatigue), Rest::at(zone, body.at()).into())
        }
        _ => (Reason::of("nothing_else"), Chat::near(zone, body.at()).into()),
    }
}
