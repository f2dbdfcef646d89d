//! Gets out of the rain, and into a building when a storm is coming.

use content::site::{Purpose, Zone};
use content::{EventKind, Id, Pose};
use model::{Goal, Pace, Phase, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::situation::Situation;
use crate::steps::{GoTo, Occupy, spots};

/// Metres that they would walk further to avoid a roof that is full.
const DETOUR: f32 = 90.0;
/// Of those who have not set off yet, this share does so in each second of a warning.
const HEEDING: f32 = 0.2;
/// Metres outside its zone at which they still count as being under a roof.
const INSIDE: f32 = 0.6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Shelter {
    roof: Roof,
    under_it: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Roof {
    Zone { zone: Id<Zone>, safe: bool, go: GoTo },
    Tent(Occupy),
}

fn in_danger(now: &Situation) -> bool {
    now.snapshot.story.phase == Phase::StormWarning || now.snapshot.weather.storm > 0.8
}

fn downpour(now: &Situation) -> f32 {
    now.snapshot.weather.rain + now.snapshot.weather.snow
}

impl Behaviour for Shelter {
    const NAME: &'static str = "shelter";
    const ABOUT: &'static str = "Waits out rain under any roof, and a storm in a building";

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let danger = in_danger(now);
        let (want, reason) = match now.snapshot.story.phase {
            Phase::StormWarning if now.luck.clone().chance(HEEDING) => (2.5, Reason::Storm),
            Phase::StormWarning => return None,
            _ if danger => (1.2, Reason::Storm),
            _ if downpour(now) > now.mind.identity.rain_tolerance => (0.95, Reason::Rain),
            _ => return None,
        };
        let roof = nearest_roof(now, danger)?;
        Some(Offer { want, reason, behaviour: Self { roof, under_it: false } })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let danger = in_danger(now);
        if !danger && downpour(now) < now.mind.identity.rain_tolerance / 2.0 {
            return Ok(());
        }
        match &mut self.roof {
            Roof::Zone { safe: false, .. } | Roof::Tent(_) if danger => return Err(Pending::Never),
            Roof::Tent(tent) => tent.step(now, Pace::Hurry)?,
            Roof::Zone { zone, go, .. } => go_under(now, *zone, go)?,
        }
        if !std::mem::replace(&mut self.under_it, true) {
            let pose = if now.luck.chance(0.6) { Pose::Chat } else { Pose::Stand };
            now.ask(Goal::Stand(pose.into()));
            now.report(EventKind::Sheltered);
        }
        stay_while(true)
    }

    fn zone(&self) -> Option<Id<Zone>> {
        match self.roof {
            Roof::Zone { zone, .. } => Some(zone),
            Roof::Tent(_) => None,
        }
    }
}

fn nearest_roof(now: &Situation, danger: bool) -> Option<Roof> {
    let at = now.body.at();
    let zones = now.content().site.zones.iter().filter_map(|(id, zone)| {
        let (safe, fullness) = (zone.purpose == Purpose::Shelter, now.fullness(id, zone));
        let will_do = fullness < 1.0 && (safe || (zone.purpose == Purpose::Cover && !danger));
        let roof = Roof::Zone { zone: id, safe, go: GoTo::default() };
        will_do.then(|| (zone.plot.distance(at) + DETOUR * fullness * fullness, roof))
    });
    let tent = now.tent().filter(|(id, _)| !danger && !now.mind.memory.shuns(*id, now.tick()));
    let tent = tent.map(|(id, tent)| (tent.plot.at.distance(at), Roof::Tent(Occupy::new(id))));
    zones.chain(tent).min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, roof)| roof)
}

fn go_under(now: &mut Situation, id: Id<Zone>, go: &mut GoTo) -> Outcome {
    let plot = now.content().site.zones.get(id).ok_or(Pending::Never)?.plot;
    let on_the_way = !matches!(go, GoTo::There(_));
    if on_the_way && downpour(now) > 0.1 && now.body.stance.pose != Pose::Huddle {
        now.ask(Goal::Stand(Pose::Huddle.into()));
    }
    go.step(now, 0.6, Pace::Hurry, |now| spots::in_zone(now, id))?;
    // A throng at the door may have stopped them short.
    if on_the_way && plot.distance(now.body.at()) > INSIDE {
        *go = GoTo::default();
        return Err(Pending::NotYet);
    }
    Ok(())
}
