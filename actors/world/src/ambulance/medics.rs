//! The two paramedics: they walk over, kneel by the patient, and carry them back on a stretcher.

use std::f32::consts::PI;

use content::{Held, Pose};
use crowd::Errand;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    About, Ambulance, Body, Outbox, PeopleMail, PersonId, Persona, Recovery, Role, Snapshot,
    Stance, TICK_SECONDS, Tick, Travel, Utterance,
};

use crate::World;
use crate::driving::Track;
use crate::motion::{move_to, turn_to};
use crate::settling::change_stance;

/// It is always the same two.
const CREW: [Persona; 2] = [Persona::Rolled(112), Persona::Rolled(113)];
/// In m/s: on their way to the patient, and with the stretcher.
const HASTE: (f32, f32) = (2.6, 1.45);
/// Metres behind the ambulance's middle: where they get out, and where they line up to get in.
const DOORS: (f32, f32) = (3.3, 5.6);
/// Metres beside the patient at which they kneel.
const KNEELING: f32 = 0.8;
/// The height of its floor.
const FLOOR: f32 = 0.5;
/// In m/s and radians a second: how fast all three get to their places at the stretcher.
const EASING: (f32, f32) = (1.7, 3.0);

pub fn behind(van: &Ambulance, aside: f32) -> Vec2 {
    van.plot().to_world(Vec2::new(aside, -DOORS.0))
}

impl World {
    pub(super) fn send_medics(&mut self, van: &mut Ambulance) -> Option<()> {
        let patient = *self.state.bodies.get(van.patient)?;
        let (ahead, yaw) = (model::direction(patient.yaw), van.plot().yaw() + PI);
        van.medics = Some([(CREW[0], 1.0), (CREW[1], -1.0)].map(|(persona, side)| {
            let who = self.add_body(persona, Role::Medic, behind(van, 0.45 * side), yaw);
            self.state.bodies.get_mut(who).into_iter().for_each(|it| it.held = Some(Held::Luggage));
            let to = self.room_near(
                patient.at() + (ahead.perp() * KNEELING + 0.25 * ahead) * side - 0.2 * ahead,
            );
            self.send(who, Some(Errand { to, within: 0.15, speed: HASTE.0 }));
            who
        }));
        Some(())
    }

    pub(super) fn have_medics_stopped(&self, van: &Ambulance) -> bool {
        let mut medics = van.medics.iter().flatten().filter_map(|it| self.state.bodies.get(*it));
        medics.all(|it| it.travel != Travel::Going)
    }

    pub(super) fn kneel_by_patient(&mut self, van: &Ambulance, now: Tick) {
        let patient = self.state.bodies.get(van.patient).map(Body::at);
        for who in van.medics.into_iter().flatten() {
            self.send(who, None);
            self.take_stance(who, Pose::Crouch.into(), now);
            let way = patient.zip(self.state.bodies.get(who)).map(|(at, body)| at - body.at());
            way.into_iter().for_each(|way| self.state.aims.insert(who, model::yaw(way)));
        }
    }

    /// One of the two says something to the patient.
    pub(super) fn medic_says(
        &self,
        van: &Ambulance,
        which: usize,
        topic: &str,
        outbox: &mut Outbox,
    ) {
        if let Some((medics, injury)) = van.medics.zip(self.state.things.injury(van.patient)) {
            let mut said = Utterance::new(topic);
            said.to(van.patient).about(About::name(injury.wound.name()));
            outbox.mail.people.push(PeopleMail::Say(medics[which], said));
        }
    }

    /// From here on all three keep to the stretcher's track, and the crowd knows nothing of them.
    pub(super) fn take_up_stretcher(&mut self, van: &mut Ambulance, now: Tick) -> Option<()> {
        let mut medics = van.medics?;
        let is_wanted = self.state.things.injury(van.patient).is_some_and(|it| it.is_down());
        let first = if is_wanted { van.patient } else { medics[0] };
        let (feet, plot) = (self.state.bodies.get(first)?.feet, van.plot());
        let lined_up = plot.to_world(Vec2::NEG_Y * DOORS.1);
        let corners = self.way(first, feet, lined_up).unwrap_or(vec![lined_up]);
        let track = Track::new([vec![feet.xz()], corners, vec![plot.at]].concat());
        let front = track.ahead(Ambulance::BEARERS);
        let away =
            |who: &PersonId| self.state.bodies.get(*who).map_or(0.0, |it| it.at().distance(front));
        medics.sort_by(|one, other| away(one).total_cmp(&away(other)));
        (van.medics, self.state.tracks.stretcher) = (Some(medics), track);
        let patient = is_wanted.then_some((van.patient, Pose::Lie));
        for (who, pose) in medics.map(|it| (it, Pose::Stand)).into_iter().chain(patient) {
            self.lift_out(who);
            self.state.aims.remove(who);
            self.state.settling.remove(who);
            change_stance(self.state.bodies.get_mut(who)?, Stance::from(pose), now);
        }
        patient.and_then(|(who, _)| self.recover(who, Recovery::OnStretcher, now)).map(drop)
    }

    /// A tick with the stretcher at a `share` of its height. Only at the whole of that do they walk on.
    pub(super) fn bear_stretcher(&mut self, van: &Ambulance, share: f32) {
        let Self { state, space, .. } = self;
        let (track, plot) = (&mut state.tracks.stretcher, van.plot());
        if share >= 1.0 {
            track.gone += HASTE.1 * TICK_SECONDS;
        }
        let [front, rear] = [1.0, -1.0].map(|end| track.ahead(end * Ambulance::BEARERS));
        let heading = model::yaw(front - rear);
        // The patient is carried head first or feet first, whichever way they lay.
        let mut place = |who, at: Vec2, lifted: Option<f32>| {
            let body = state.bodies.get_mut(who)?;
            let at = body.at().move_towards(at, (1.0 + share.min(1.0)) * EASING.0 * TICK_SECONDS);
            let step_up = FLOOR * (0.5 - plot.distance(at)).clamp(0.0, 1.0);
            let below = at.extend(body.feet.y - lifted.unwrap_or(0.0)).xzy();
            let height = space.floor_under(below) + step_up + lifted.unwrap_or(0.0);
            let most = EASING.0 * TICK_SECONDS;
            move_to(
                body,
                Vec3::new(at.x, height.clamp(body.feet.y - most, body.feet.y + most), at.y),
            );
            let is_reversed =
                lifted.is_some() && model::turn_towards(body.yaw, heading).abs() > PI / 2.0;
            turn_to(body, heading + if is_reversed { PI } else { 0.0 }, EASING.1);
            Some(())
        };
        for (who, at) in van.medics.into_iter().flatten().zip([front, rear]) {
            place(who, at, None);
        }
        if state
            .things
            .injuries
            .get(&van.patient)
            .is_some_and(|it| it.stage == Recovery::OnStretcher)
        {
            place(van.patient, front.midpoint(rear), Some(share.min(1.0) * Ambulance::STRETCHER));
        }
    }

    pub(super) fn recall_medics(&mut self, van: &mut Ambulance) {
        for who in van.medics.take().into_iter().flatten() {
            self.lift_out(who);
            self.state.bodies.remove(who);
        }
    }

    /// A guest's festival is over. Anybody else is out of sight until they are let out.
    pub(super) fn take_aboard(
        &mut self,
        van: &mut Ambulance,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        self.recall_medics(van);
        let (who, clock) = (van.patient, snapshot.clock);
        let carried = self.state.things.injury(who).filter(|it| it.stage == Recovery::OnStretcher);
        let Some((injury, body)) = carried.zip(self.state.bodies.get_mut(who)) else { return };
        body.feet = self.space.on_floor(behind(van, 0.0));
        (body.hidden, body.velocity, body.turned) = (true, Vec3::ZERO, 0.0);
        let (role, until) =
            (body.role, clock.time.plus_hours(self.tuning.injuries.hours_in_hospital));
        self.recover(who, Recovery::InHospital, clock.tick)
            .into_iter()
            .for_each(|it| it.until = until);
        if role != Role::Player {
            crate::injuries::report(content::EventKind::TakenToHospital, who, injury.wound, outbox);
        }
        if role.ticket().is_some() {
            self.depart(who, snapshot, outbox);
        }
    }
}
