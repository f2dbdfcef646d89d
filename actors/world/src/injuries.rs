//! The course of a wound: going down, first aid, the call for help, and healing.

mod causes;
mod tuning;

use content::{EventKind, Id, Pose};
use glam::{Vec2, Vec3};
use model::{
    Event, Hand, Injury, Outbox, PersonId, Recovery, Refusal, Role, Snapshot, Stance, Tick, Wound,
};
use space::{Fall, Stride};

pub use self::causes::Cause;
pub use self::tuning::InjuryTuning;
use crate::World;
use crate::goals::wake;
use crate::work::Act;

/// The seconds after which somebody for whom nobody has rung does so themselves, and a player.
const RINGS_ALONE: (f32, f32) = (45.0, 3.0);
/// The seconds for which a fall must have come to rest before they stay down.
const LYING_STILL: f32 = 0.2;
/// After so many seconds they are down wherever they are.
const LONGEST_FALL: f32 = 12.0;

/// `what` is their wound.
pub fn report(kind: EventKind, who: PersonId, wound: Wound, outbox: &mut Outbox) {
    let what = Some(Id::new(wound.name()));
    outbox.events.push(Event { kind, who: Some(who), whom: None, what });
    wake(who, outbox);
}

impl World {
    /// It takes the place of a slighter one. Nothing more happens to somebody who is down already.
    pub(crate) fn wound(&mut self, who: PersonId, wound: Wound, snapshot: &Snapshot) {
        let Some(body) =
            self.state.bodies.get(who).filter(|it| !matches!(it.role, Role::Medic | Role::Artist))
        else {
            return;
        };
        // The ambulance comes only to the farm.
        let wound = if wound.is_bad() && !self.content.is_the_farm() {
            Wound::SprainedAnkle
        } else {
            wound
        };
        if self.state.things.injury(who).is_some_and(|it| it.is_helpless() || it.wound >= wound) {
            return;
        }
        let is_left_handed = body.role != Role::Player && snapshot.traits(who, body).left_handed;
        let side = if is_left_handed { Hand::Right } else { Hand::Left };
        let until = snapshot.clock.time.plus_hours(self.tuning.injuries.hours_to_heal.of(wound));
        let (ahead, since) = (model::direction(body.yaw), snapshot.clock.tick);
        let injury = Injury { wound, side, stage: Recovery::Struck, since, until };
        self.state.things.injuries.insert(who, injury);
        if wound.is_bad() {
            self.halt_everything(who, snapshot);
            self.knock_down(who, -ahead, snapshot);
        }
    }

    pub(crate) fn halt_everything(&mut self, who: PersonId, snapshot: &Snapshot) {
        self.send(who, None);
        self.rise(who);
        self.release(who);
        self.unlink(who);
        self.empty_hands(who, snapshot);
        let state = &mut self.state;
        state.things.works.remove(&who);
        state.companions.remove(who);
        state.players.iter_mut().filter(|it| it.person == who).for_each(|it| it.halt());
        state.bodies.get_mut(who).into_iter().for_each(|body| body.held = None);
    }

    pub(crate) fn tend_injuries(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let now = snapshot.clock.tick;
        for (who, injury) in self.state.things.injuries.clone() {
            let Some(role) = self.state.bodies.get(who).map(|body| body.role) else {
                self.state.things.injuries.remove(&who);
                continue;
            };
            let waits = if role == Role::Player { RINGS_ALONE.1 } else { RINGS_ALONE.0 };
            match injury.stage {
                Recovery::Struck if injury.wound.is_bad() => {
                    _ = self.go_down(who, injury, now, outbox)
                }
                Recovery::Struck => {
                    self.recover(who, Recovery::Untended, now);
                    self.remark(who, injury.wound.name(), now);
                    report(EventKind::Injured, who, injury.wound, outbox);
                }
                Recovery::Down if now.seconds_since(injury.since) > waits => {
                    self.ring_ambulance(who, now, outbox);
                }
                Recovery::Untended | Recovery::Dressed if snapshot.clock.time >= injury.until => {
                    self.heal(who, snapshot, outbox);
                }
                _ => {}
            }
        }
    }

    pub(crate) fn recover(
        &mut self,
        who: PersonId,
        stage: Recovery,
        now: Tick,
    ) -> Option<&mut Injury> {
        let injury = self.state.things.injuries.get_mut(&who)?;
        (injury.stage, injury.since) = (stage, now);
        Some(injury)
    }

    /// Their fall ends where it has come to rest, with no getting up.
    fn go_down(
        &mut self,
        who: PersonId,
        injury: Injury,
        now: Tick,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let (body, feat) = (self.state.bodies.get(who)?, self.feat_of(who));
        let fall = feat.and_then(|feat| Some((feat.kind.tumble()?.fall, feat.elapsed)));
        let fall = fall
            .filter(|(fall, elapsed)| fall.goes_down() && *elapsed > fall.rests() + LYING_STILL);
        let is_still = feat.is_none() && !body.airborne && body.berth.is_none();
        (fall.is_some() || is_still || now.seconds_since(injury.since) > LONGEST_FALL)
            .then_some(())?;

        let pose = if injury.wound == Wound::BrokenArm { Pose::SitOnGround } else { Pose::Lie };
        let stance = Stance::from(pose);
        if let Some((fall, _)) = fall {
            let Self { state, .. } = self;
            let player = state.players.iter_mut().find(|it| it.person == who);
            let motion = player
                .map(|it| &mut it.motion)
                .or(state.roamers.get_mut(who).map(|it| &mut it.motion))?;
            (motion.feat, motion.velocity) = (None, Vec3::ZERO);
            let body = state.bodies.get_mut(who)?;
            // They roll onto their back, with the head where it came down.
            let half_turn = if fall == Fall::Seat { 0.0 } else { std::f32::consts::PI };
            body.yaw = model::turn_towards(0.0, body.yaw + half_turn);
            (body.former_stance, body.stance) = (stance, stance);
            (body.velocity, body.turned) = (Vec3::ZERO, 0.0);
        }
        self.take_stance(who, stance, now);
        self.recover(who, Recovery::Down, now);
        self.remark(who, injury.wound.name(), now);
        report(EventKind::Injured, who, injury.wound, outbox);
        report(EventKind::BadlyHurt, who, injury.wound, outbox);
        Some(())
    }

    pub(crate) fn ring_ambulance(&mut self, caller: PersonId, now: Tick, outbox: &mut Outbox) {
        for (who, injury) in self.state.things.injuries.clone() {
            if injury.stage == Recovery::Down {
                self.recover(who, Recovery::CalledIn, now);
                let (kind, whom) = (EventKind::AmbulanceCalled, Some(who));
                outbox.events.push(Event { kind, who: Some(caller), whom, what: None });
            }
        }
    }

    pub(crate) fn dress_wound(&mut self, act: &Act, outbox: &mut Outbox) -> Result<(), Refusal> {
        let (patient, time) = (self.attempt(act)?.patient(), act.snapshot.clock.time);
        let injury =
            self.recover(patient, Recovery::Dressed, act.tick()).ok_or(Refusal::Pointless)?;
        injury.until = time.plus_hours(injury.until.hours_since(time) / 2.0);
        let (kind, what) = (EventKind::WoundDressed, Some(Id::new(injury.wound.name())));
        outbox.events.push(Event { kind, who: Some(act.who), whom: Some(patient), what });
        Ok(())
    }

    pub(crate) fn heal(&mut self, who: PersonId, snapshot: &Snapshot, outbox: &mut Outbox) {
        let Some(injury) = self.state.things.injuries.remove(&who) else { return };
        let now = snapshot.clock.tick;
        match (injury.stage, self.state.bodies.get(who).map(model::Body::at)) {
            (Recovery::OnStretcher | Recovery::InHospital, Some(at)) => {
                self.stand_up_at(who, at, outbox)
            }
            _ if injury.is_helpless() => self.take_stance(who, Stance::default(), now),
            _ => {}
        }
        self.remark(who, if injury.wound.is_bad() { "cast_off" } else { "healed" }, now);
        report(EventKind::Healed, who, injury.wound, outbox);
    }

    /// On their feet again, at a point or as near to it as there is room.
    pub(crate) fn stand_up_at(&mut self, who: PersonId, at: Vec2, outbox: &mut Outbox) {
        self.teleport(who, self.room_near(at), outbox);
        self.state.settling.remove(who);
        if let Some(body) = self.state.bodies.get_mut(who) {
            (body.former_stance, body.stance) = (Stance::default(), Stance::default());
        }
    }

    pub(crate) fn room_near(&self, at: Vec2) -> Vec2 {
        /// Metres between two places that are tried.
        const SPREAD: f32 = 0.7;
        let mut places = verbs::room::spiral(SPREAD).map(|offset| at + offset);
        places.find(|it| self.space.is_open(*it, 0.1)).unwrap_or(at)
    }

    /// In m/s.
    pub(crate) fn top_speed(&self, who: PersonId) -> f32 {
        self.state.things.injury(who).map_or(f32::MAX, Injury::top_speed)
    }

    /// What an injury leaves of somebody's wish for their legs.
    pub(crate) fn lamed(&self, who: PersonId, wish: Stride) -> Stride {
        let Some(injury) = self.state.things.injury(who) else { return wish };
        let jump = wish.jump.filter(|_| injury.wound != Wound::BrokenLeg);
        Stride { velocity: wish.velocity.clamp_length_max(injury.top_speed()), jump, ..wish }
    }
}
