//! Gets out of the rain, and into a building or a coach when they know that a storm is coming.

use content::site::{Purpose, Zone};
use content::{EventKind, Id, Pose, Provision};
use model::{Goal, Pace, Rolls, Visit};
use serde::{Deserialize, Serialize};
use space::Fixture;

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{GoTo, Occupy, spots};

/// Metres that they would walk further to avoid a roof that is full.
const DETOUR: f32 = 90.0;
/// Without signs, they see how full it is only from so many metres.
const IN_SIGHT: f32 = 20.0;
/// Of those who know and have not set off yet, this share does so in each second.
const HEEDING: f32 = 0.2;
/// Metres that they would walk further for a building than for a tent, in a storm.
const ANY_DISTANCE: f32 = 1e4;
/// A roof that so many have set out for is given up, by this share of them each second.
const HOPELESS: (f32, f32) = (1.2, 0.1);
/// Less rain than this hunches no shoulders.
const DRIZZLE: f32 = 0.1;
/// Metres that they would walk further for a coach with one person fewer in it, and by whim.
const CHOOSING_A_COACH: (f32, f32) = (0.3, 30.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Shelter {
    roof: Roof,
    under_it: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Roof {
    Zone { zone: Id<Zone>, safe: bool, go: GoTo },
    Coach(Id<Zone>, Occupy),
    Tent(Occupy),
}

impl Roof {
    fn is_safe(&self) -> bool {
        matches!(self, Self::Zone { safe: true, .. } | Self::Coach(..))
    }
}

fn in_danger(now: &Situation) -> bool {
    let weather = &now.snapshot.weather;
    now.knows_of_the_storm() || weather.rages() || (!now.is_a_guest() && weather.storm > 0.8)
}

/// A roof does not count, since it is what keeps them under one.
fn downpour(now: &Situation) -> f32 {
    let is_dry = now.snapshot.world.things.is_under_an_umbrella(now.body.feet)
        || (!now.is_a_guest() && now.facts().umbrella_hand(now.who).is_some());
    if is_dry { 0.0 } else { now.snapshot.weather.rain + now.snapshot.weather.snow }
}

fn wish(now: &Situation) -> (f32, Reason) {
    match (now.knows_of_the_storm(), in_danger(now)) {
        (true, _) => (2.5, Reason::of("storm")),
        (_, true) => (1.2, Reason::of("storm")),
        _ => (0.95, Reason::of("rain")),
    }
}

impl Behaviour for Shelter {
    const NAME: &'static str = "shelter";
    const ABOUT: &'static str =
        "Waits out rain under any roof, and a storm in a building or a coach";
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let heeds = match now.knows_of_the_storm() {
            true => now.roll(Self::NAME) < HEEDING,
            false => in_danger(now) || downpour(now) > now.mind.identity.rain_tolerance,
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
        // Whoever knows no better stays in their tent.
        let knows_better =
            if now.is_a_guest() && self.under_it { now.knows_of_the_storm() } else { danger };
        if knows_better && !self.roof.is_safe() && nearest_roof(now).is_some_and(|it| it.is_safe())
        {
            return Err(Pending::Never);
        }
        if !self.under_it {
            now.shout_the_warning();
        }
        match &mut self.roof {
            Roof::Tent(tent) => tent.step(now, Pace::Hurry)?,
            Roof::Zone { zone, go, .. } => go_under(now, *zone, go)?,
            Roof::Coach(zone, seat) => board(now, *zone, seat)?,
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
            Roof::Zone { zone, .. } | Roof::Coach(zone, _) => Some(zone),
            Roof::Tent(_) => None,
        }
    }
}

/// As far as they can tell.
fn fullness(now: &Situation, id: Id<Zone>, zone: &Zone) -> f32 {
    let can_tell =
        now.snapshot.provides(Provision::Signs) || zone.plot.distance(now.body.at()) < IN_SIGHT;
    if can_tell || !now.is_a_guest() { now.fullness(id, zone) } else { 0.0 }
}

/// When every building is full, a storm leaves them their tent.
fn nearest_roof(now: &Situation) -> Option<Roof> {
    let (at, danger) = (now.body.at(), in_danger(now));
    let suits = |purpose| match purpose {
        Purpose::Shelter => true,
        Purpose::Coaches => danger,
        purpose => purpose == Purpose::Cover && !danger,
    };
    let zones = now.content().site.zones.iter().filter(|it| suits(it.1.purpose));
    let zones = zones.filter_map(|(id, zone)| {
        let fullness = Some(fullness(now, id, zone)).filter(|it| *it < 1.0)?;
        Some((zone.plot.distance(at) + DETOUR * fullness * fullness, (id, zone)))
    });
    let zone = zones.least_by(|it| it.0).and_then(|(metres, (id, zone))| {
        let roof = match zone.purpose {
            Purpose::Coaches => Roof::Coach(id, Occupy::new(coach_in(zone, now)?)),
            purpose => {
                Roof::Zone { zone: id, safe: purpose == Purpose::Shelter, go: GoTo::default() }
            }
        };
        Some((metres, roof))
    });
    let tent = now.tent().filter(|(id, _)| {
        !now.mind.memory.shuns(*id, now.tick()) && !now.things().blown_over.contains(id)
    });
    let risk = if danger { ANY_DISTANCE } else { 0.0 };
    let tent =
        tent.map(|(id, tent)| (tent.plot.at.distance(at) + risk, Roof::Tent(Occupy::new(id))));
    zone.into_iter().chain(tent).least_by(|it| it.0).map(|(_, roof)| roof)
}

fn coach_in(zone: &Zone, now: &Situation) -> Option<Id<Fixture>> {
    let world = &now.snapshot.world;
    let has_room = |id| world.check(Visit::Join(id), now.body, now.content()).is_ok();
    let coaches =
        now.amenities.coaches.iter().filter(|it| zone.plot.contains(it.1) && has_room(it.0));
    let cost = |(id, _): &&(Id<Fixture>, _)| {
        CHOOSING_A_COACH.0 * f32::from(world.demand(*id).served)
            + CHOOSING_A_COACH.1 * now.roll(id.name())
    };
    coaches.least_by(cost).map(|it| it.0)
}

/// If it is full, they try the next in the row.
fn board(now: &mut Situation, zone: Id<Zone>, seat: &mut Occupy) -> Outcome {
    match seat.step(now, Pace::Hurry) {
        Err(Pending::Never) => {
            let next = now.content().site.zones.get(zone).and_then(|it| coach_in(it, now));
            *seat = Occupy::new(next.filter(|it| *it != seat.fixture).ok_or(Pending::Never)?);
            Err(Pending::NotYet)
        }
        outcome => outcome,
    }
}

fn go_under(now: &mut Situation, id: Id<Zone>, go: &mut GoTo) -> Outcome {
    let zone = now.content().site.zones.get(id).ok_or(Pending::Never)?;
    let inside = now.snapshot.world.is_under_roof_of(zone, now.body);
    if !inside && fullness(now, id, zone) > HOPELESS.0 && now.luck.chance(HOPELESS.1) {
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
    match go.step(now, 0.6, Pace::Hurry, |now| spots::in_zone(now, id)) {
        // As far in as the others let them get is far enough.
        Err(Pending::Never) if inside => *go = GoTo::There(now.body.at()),
        way => way?,
    }
    stay_while(!inside)
}
