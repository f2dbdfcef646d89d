//! A call-out of the ambulance, stage by stage: it fetches those who are down, and brings them home.

mod medics;

use content::EventKind;
use glam::Vec2;
use model::{Ambulance, Callout, Injury, Outbox, PersonId, Recovery, Role, Snapshot, Vehicle};
use serde::{Deserialize, Serialize};
use space::Solid;

use crate::World;
use crate::driving::{Course, Roads, Track};
use crate::injuries::report;

/// In seconds: the longest walk to the patient, and what each stage takes that is a matter of time.
const FETCHING: f32 = 60.0;
const TREATING: f32 = 7.0;
const LIFTING: f32 = 2.5;
const ABOARD: f32 = 2.0;
/// For a player it is no more metres of road away.
const CLOSE_BY: f32 = 60.0;
/// Metres within which the paramedics fetch somebody else without driving on.
const ON_FOOT: f32 = 60.0;
/// It stops no nearer to the patient, in metres.
const NEAREST: f32 = 8.0;
/// The hours in which the hospital lets people out.
const DISCHARGES: std::ops::Range<f32> = 8.0..21.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tracks {
    #[serde(flatten)]
    course: Course,
    stretcher: Track,
}

impl World {
    pub(crate) fn run_ambulance(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let Some(mut van) = self.state.things.ambulance else {
            self.state.things.ambulance = self.dispatch(snapshot, outbox);
            return;
        };
        van.vehicle.age();
        let next = self.next_callout(&mut van, snapshot, outbox);
        self.state.things.ambulance = next.map(|stage| {
            let since = if stage == van.stage { van.since } else { snapshot.clock.tick };
            Ambulance { stage, since, ..van }
        });
    }

    /// The first of those for whom somebody has rung, and who suit. Players go before all others.
    fn next_patient(&self, suits: impl Fn(Vec2) -> bool) -> Option<PersonId> {
        let waiting =
            self.state.things.injuries.iter().filter(|it| it.1.stage == Recovery::CalledIn);
        waiting
            .map(|it| *it.0)
            .find(|who| self.state.bodies.get(*who).is_some_and(|it| suits(it.at())))
    }

    fn is_played(&self, who: PersonId) -> bool {
        self.state.bodies.get(who).is_some_and(|body| body.role == Role::Player)
    }

    fn dispatch(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<Ambulance> {
        let time = snapshot.clock.time;
        let is_let_out = |it: &Injury| {
            it.stage == Recovery::InHospital
                && time >= it.until
                && DISCHARGES.contains(&time.hour())
        };
        let let_out =
            || self.state.things.injuries.iter().find(|it| is_let_out(it.1)).map(|it| *it.0);
        let fetched = self.next_patient(|_| true);
        let patient = fetched.or_else(let_out)?;
        let place = self.state.bodies.get(patient)?.at();
        // Whoever is brought home is set down in the yard.
        let roads = Roads::new(&self.content, &self.space);
        let Some(mut road) =
            roads.way_in(if fetched.is_some() { place } else { Vec2::ZERO }, NEAREST)
        else {
            self.discharge(patient, place, snapshot, outbox);
            return None;
        };
        let stands_by =
            !self.space.tents.is_empty() && snapshot.provides(content::Provision::Rescue);
        if self.is_played(patient) || stands_by {
            road.gone = (road.left() - CLOSE_BY).max(0.0);
        }
        let mut vehicle = Vehicle { stop: road.ahead(road.left()), ..Vehicle::default() };
        let mut course = Course::new(road);
        course.plan_way_out(&roads, Ambulance::CHASSIS);
        course.place(&mut vehicle, Ambulance::CHASSIS, &self.space);
        self.state.tracks.course = course;
        Some(Ambulance {
            vehicle,
            patient,
            is_urgent: fetched.is_some(),
            stage: Callout::SettingOut,
            since: snapshot.clock.tick,
            medics: None,
        })
    }

    /// None once it has gone.
    fn next_callout(
        &mut self,
        van: &mut Ambulance,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<Callout> {
        let now = snapshot.clock.tick;
        let (seconds, is_there) = (now.seconds_since(van.since), self.drive_ambulance(van));
        // Before it has set out, a player's call goes first, and any call before a drive home.
        let is_due = |who| self.is_played(who) || !van.is_urgent;
        let other = self.next_patient(|_| true).filter(|who| *who != van.patient && is_due(*who));
        Some(match van.stage {
            Callout::SettingOut if other.is_some() => return None,
            Callout::SettingOut => {
                let waits = seconds < self.tuning.injuries.seconds_to_set_out
                    && !self.is_played(van.patient);
                if waits { Callout::SettingOut } else { Callout::Coming }
            }
            Callout::Coming if is_there => self.arrive(van, outbox),
            Callout::Fetching if self.have_medics_stopped(van) || seconds > FETCHING => {
                self.kneel_by_patient(van, now);
                self.medic_says(van, 0, "medic_asks", outbox);
                Callout::Treating
            }
            Callout::Treating if seconds > TREATING => {
                self.medic_says(van, 1, "medic_lifts", outbox);
                self.take_up_stretcher(van, now);
                Callout::Lifting
            }
            Callout::Lifting => {
                self.bear_stretcher(van, (2.0 * seconds / LIFTING - 1.0).max(0.0));
                if seconds > LIFTING { Callout::Carrying } else { Callout::Lifting }
            }
            Callout::Carrying if self.state.tracks.stretcher.left() > 0.0 => {
                self.bear_stretcher(van, 1.0);
                Callout::Carrying
            }
            Callout::Carrying => {
                self.take_aboard(van, snapshot, outbox);
                Callout::Aboard
            }
            Callout::Aboard if seconds > ABOARD => self.finish_up(van, snapshot, outbox),
            Callout::Reversing if is_there => {
                self.state.tracks.course.take_way_out();
                Callout::Leaving
            }
            Callout::Leaving if is_there || self.has_gone(&van.vehicle) => {
                return None;
            }
            stage => stage,
        })
    }

    fn arrive(&mut self, van: &mut Ambulance, outbox: &mut Outbox) -> Callout {
        let Some(injury) = self.state.things.injury(van.patient).filter(|it| it.is_down()) else {
            return Callout::Aboard;
        };
        report(EventKind::AmbulanceCame, van.patient, injury.wound, outbox);
        self.send_medics(van);
        Callout::Fetching
    }

    /// A player is put in plaster on the spot, so as not to wait.
    fn finish_up(
        &mut self,
        van: &mut Ambulance,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Callout {
        let is_inside = self
            .state
            .things
            .injury(van.patient)
            .is_some_and(|it| it.stage == Recovery::InHospital);
        if is_inside && (self.is_played(van.patient) || !van.is_urgent) {
            let aside = van.plot().to_world(Vec2::new(Ambulance::SIZE.x, -Ambulance::SIZE.z / 2.0));
            self.discharge(van.patient, aside, snapshot, outbox);
        }
        let Some(patient) = self.next_patient(|at| at.distance(van.vehicle.stop) < ON_FOOT) else {
            return Callout::Reversing;
        };
        (van.patient, van.is_urgent) = (patient, true);
        self.arrive(van, outbox)
    }

    /// The ambulance has long gone, and all whom it had to fetch are back in plaster.
    pub(crate) fn end_callouts(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if let Some(mut van) = self.state.things.ambulance.take() {
            self.recall_medics(&mut van);
        }
        for (who, injury) in self.state.things.injuries.clone() {
            let is_away = injury.stage == Recovery::InHospital;
            if let Some(body) = self.state.bodies.get(who).filter(|_| injury.is_helpless()) {
                let at = if is_away { Vec2::ZERO } else { body.at() };
                self.discharge(who, at, snapshot, outbox);
            }
        }
    }

    fn discharge(&mut self, who: PersonId, at: Vec2, snapshot: &Snapshot, outbox: &mut Outbox) {
        let (clock, hours) = (snapshot.clock, self.tuning.injuries.hours_to_heal.bad);
        self.stand_up_at(who, at, outbox);
        if let Some(injury) = self.recover(who, Recovery::Dressed, clock.tick) {
            injury.until = clock.time.plus_hours(hours);
            let wound = injury.wound;
            report(EventKind::BackInPlaster, who, wound, outbox);
            self.remark(who, &format!("{}.dressed", wound.name()), clock.tick);
        }
    }

    /// True once it is at the end of a stretch.
    fn drive_ambulance(&mut self, van: &mut Ambulance) -> bool {
        let Some(mut traffic) = van.traffic() else { return false };
        let mut course = std::mem::take(&mut self.state.tracks.course);
        let is_there = self.drive(&mut traffic, &mut course);
        (van.vehicle, self.state.tracks.course) = (traffic.vehicle, course);
        is_there
    }

    /// Its body, and its open doors.
    pub(crate) fn parked_ambulance(&self) -> Vec<Solid> {
        /// In the frame of its plot: the middle of a door, and the ground that it takes.
        const DOOR: (Vec2, Vec2) = (Vec2::new(1.15, -3.2), Vec2::new(0.3, 0.8));
        let Some(van) = self.state.things.ambulance.filter(Ambulance::is_parked) else {
            return Vec::new();
        };
        let (plot, ground) = (van.plot(), van.vehicle.at[0].y);
        let doors = [1.0, -1.0].map(|side| plot.part(DOOR.0.with_x(side * DOOR.0.x), DOOR.1));
        let block =
            |plot| Solid::block(plot, ground - 0.5, ground + Ambulance::SIZE.y, space::Role::Wall);
        doors.into_iter().chain([plot]).map(block).collect()
    }
}
