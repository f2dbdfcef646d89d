//! Gets out of the rain, and into a building when a storm is coming.

use content::site::{Purpose, Zone};
use content::{EventKind, Id, Pose};
use model::{Goal, Pace, Phase, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{GoTo, Occupy, spots};

/// Metres that they would walk further to avoid a roof that is full.
const DETOUR: f32 = 90.0;
/// Of those who have not set off yet, this share does so in each second of a warning.
const HEEDING: f32 = 0.2;
/// Metres that they would walk further for a building than for a tent, in a storm.
const ANY_DISTANCE: f32 = 1e4;
/// A roof that so many have set out for is given up, by this share of them each second.
const HOPELESS: (f32, f32) = (1.2, 0.1);
/// Less rain than this hunches no shoulders.
const DRIZZLE: f32 = 0.1;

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

impl Roof {
    fn is_safe(&self) -> bool {
        matches!(self, Self::Zone { safe: true, .. })
    }
}

fn in_danger(now: &Situation) -> bool {
    now.snapshot.story.phase == Phase::StormWarning || now.snapshot.weather.storm > 0.8
}

/// A roof does not count, since it is what keeps them under one.
fn downpour(now: &Situation) -> f32 {
    let is_dry = now.snapshot.world.things.is_under_an_umbrella(now.body.feet)
        || (!now.is_a_guest() && now.facts().umbrella_hand(now.who).is_some());
    if is_dry { 0.0 } else { now.snapshot.weather.rain + now.snapshot.weather.snow }
}

fn wish(now: &Situation) -> (f32, Reason) {
    match now.snapshot.story.phase {
        Phase::StormWarning => (2.5, Reason::of("storm")),
        _ if in_danger(now) => (1.2, Reason::of("storm")),
        _ => (0.95, Reason::of("rain")),
    }
}

impl Behaviour for Shelter {
    const NAME: &'static str = "shelter";
    const ABOUT: &'static str = "Waits out rain under any roof, and a storm in a building";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let heeds = match now.snapshot.story.phase {
            Phase::StormWarning => now.roll(Self::NAME) < HEEDING,
            _ => in_danger(now) || downpour(now) > now.mind.identity.rain_tolerance,
        };
        let roof = heeds.then(|| nearest_roof(now))??;
        let (want, reason) = wish(now);
        Some(Offer { want, reason, behaviour: Self { roof, under_it: false } })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let danger = in_danger(now);
        if !danger && downpour(now) < now.mind.identity.rain_tolerance / 2.0 {
            return Ok(());
        }
        if danger && !self.roof.is_safe() && nearest_roof(now).is_some_and(|it| it.is_safe()) {
            return Err(Pending::Never);
        }
        match &mut self.roof {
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

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        Some(wish(now))
    }

    fn zone(&self) -> Option<Id<Zone>> {
        match self.roof {
            Roof::Zone { zone, .. } => Some(zone),
            Roof::Tent(_) => None,
        }
    }
}

/// When every building is full, a storm leaves them their tent.
fn nearest_roof(now: &Situation) -> Option<Roof> {
    let (at, danger) = (now.body.at(), in_danger(now));
    let zones = now.content().site.zones.iter().filter_map(|(id, zone)| {
        let (safe, fullness) = (zone.purpose == Purpose::Shelter, now.fullness(id, zone));
        let will_do = fullness < 1.0 && (safe || (zone.purpose == Purpose::Cover && !danger));
        let roof = Roof::Zone { zone: id, safe, go: GoTo::default() };
        will_do.then(|| (zone.plot.distance(at) + DETOUR * fullness * fullness, roof))
    });
    let tent = now.tent().filter(|(id, _)| !now.mind.memory.shuns(*id, now.tick()));
    let risk = if danger { ANY_DISTANCE } else { 0.0 };
    let tent =
        tent.map(|(id, tent)| (tent.plot.at.distance(at) + risk, Roof::Tent(Occupy::new(id))));
    zones.chain(tent).least_by(|it| it.0).map(|(_, roof)| roof)
}

fn go_under(now: &mut Situation, id: Id<Zone>, go: &mut GoTo) -> Outcome {
    let zone = now.content().site.zones.get(id).ok_or(Pending::Never)?;
    let inside = now.snapshot.world.is_under_roof_of(zone, now.body);
    if !inside && now.fullness(id, zone) > HOPELESS.0 && now.luck.chance(HOPELESS.1) {
        return Err(Pending::Never);
    }
    // A throng at the door may have stopped them short, or have pushed them out again.
    if !inside && go.is_there() {
        *go = GoTo::default();
    }
    match (now.body.stance.pose, !inside && downpour(now) > DRIZZLE) {
        (Pose::Huddle, true) => {}
        (_, true) => now.ask(Goal::Stand(Pose::Huddle.into())),
        (Pose::Huddle, false) => now.ask(Goal::Stand(Pose::Stand.into())),
        (_, false) => {}
    }
    go.step(now, 0.6, Pace::Hurry, |now| spots::in_zone(now, id))?;
    stay_while(!inside)
}
