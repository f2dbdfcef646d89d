//! Into the car and out of it. From its door on, a body is out of the crowd and goes where the car does.

use content::{Cue, Gait, Material, Pose};
use crowd::Errand;
use glam::{Vec3, Vec3Swizzles, vec3};
use model::{
    Car, Command, Outbox, Outing, PersonId, PlayerId, Rider, Snapshot, Stance, TICK_SECONDS, Tick,
    Travel,
};

use crate::World;
use crate::motion::{move_to, turn_to};
use crate::settling::change_stance;

/// Metres behind a seat and from the car's middle at which somebody stands to open its door.
const DOOR: (f32, f32) = (0.15, 1.4);
/// In m/s.
const WALKING: f32 = 1.7;
/// The least and the most seconds that the way there takes.
const WAY: (f32, f32) = (0.3, 100.0);
/// The share of a boarding by which each waits for the one before to get out.
const ONE_BY_ONE: f32 = 0.22;
/// The share of the way to the seat from which they sit, on their way in and out.
const SITS_FROM: (f32, f32) = (0.0, 0.55);

impl World {
    fn door_of(&self, car: &Car, seat: usize) -> Vec3 {
        let seat = Car::SEATS[seat];
        let at = car.vehicle.frame(1.0).transform_point3(vec3(
            seat.x - DOOR.0,
            0.0,
            DOOR.1.copysign(seat.z),
        ));
        self.space.on_floor(self.room_near(at.xz()))
    }

    /// They leave off whatever they do, if there is a seat for them.
    fn free_seat_for(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<(usize, Rider)> {
        let (car, things) = (self.state.things.car?, &self.state.things);
        (self.has(who) && !things.is_helpless(who) && !things.rides(who)).then_some(())?;
        let seat = car.riders.iter().position(Option::is_none)?;
        self.halt_everything(who, snapshot);
        self.part(who);
        let (since, outside) = (snapshot.clock.tick, self.door_of(&car, seat));
        Some((seat, Rider { who, inside: 0.0, alights: false, since, outside }))
    }

    fn set_rider(&mut self, seat: usize, rider: Option<Rider>) {
        self.state.things.car.iter_mut().for_each(|car| car.riders[seat] = rider);
    }

    pub(super) fn seat_at_once(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<()> {
        let (seat, rider) = self.free_seat_for(who, snapshot)?;
        self.lift_out(who);
        self.set_rider(seat, Some(Rider { inside: 1.0, ..rider }));
        let (car, body) = (self.state.things.car?, self.state.bodies.get_mut(who)?);
        body.feet = car.vehicle.frame(1.0).transform_point3(Car::SEATS[seat]);
        (body.yaw, body.former_stance, body.stance) =
            (car.plot().yaw(), Pose::Sit.into(), Pose::Sit.into());
        Some(())
    }

    pub(super) fn board(
        &mut self,
        who: PersonId,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let (seat, rider) = self.free_seat_for(who, snapshot)?;
        let to = rider.outside.xz();
        self.take_stance(who, Stance::default(), snapshot.clock.tick);
        match self.state.roll.iter().position(|it| *it == who) {
            Some(number) => {
                let walk = Command::WalkTo { point: to, gait: Gait::Walk };
                self.obey(PlayerId(number as _), walk, snapshot, outbox);
            }
            None => self.send(who, Some(Errand { to, within: 0.15, speed: WALKING })),
        }
        self.set_rider(seat, Some(rider));
        Some(())
    }

    pub(super) fn let_riders_out(&mut self) {
        let Some(car) = self.state.things.car else { return };
        for (seat, rider) in car.riders.into_iter().enumerate() {
            let (outside, waits) = (self.door_of(&car, seat), ONE_BY_ONE * (1 + seat) as f32);
            let seated = rider.filter(|it| it.inside > 0.0);
            self.set_rider(
                seat,
                seated.map(|it| Rider { alights: true, inside: it.inside + waits, outside, ..it }),
            );
        }
    }

    /// For somebody who is taken elsewhere.
    pub(crate) fn unseat(&mut self, who: PersonId) {
        let Some(seat) = self.state.things.car.and_then(|it| it.seat_of(who)) else { return };
        self.set_rider(seat, None);
        if let Some(body) = self.state.bodies.get_mut(who) {
            (body.former_stance, body.stance) = (Stance::default(), Stance::default());
        }
    }

    pub(super) fn carry_riders(&mut self, now: Tick, outbox: &mut Outbox) {
        let Some(car) = self.state.things.car else { return };
        for (seat, rider) in car.riders.into_iter().enumerate() {
            let next = rider.and_then(|it| self.move_on(it, now, outbox));
            self.set_rider(seat, next);
            if let Some(rider) = next.filter(|it| it.inside > 0.0) {
                self.place_rider(&car, seat, rider, now);
            }
        }
    }

    /// None once they are out.
    fn move_on(&mut self, rider: Rider, now: Tick, outbox: &mut Outbox) -> Option<Rider> {
        let (who, step) = (rider.who, TICK_SECONDS / Rider::BOARDING);
        let body = *self.state.bodies.get(who).filter(|_| !self.state.things.is_helpless(who))?;
        let inside =
            if rider.alights { rider.inside - step } else { (rider.inside + step).min(1.0) };
        if rider.inside <= 0.0 {
            let seconds = now.seconds_since(rider.since);
            if seconds < WAY.0 || (body.travel == Travel::Going && seconds < WAY.1) {
                return Some(rider);
            }
            self.lift_out(who);
            let is_there = body.feet.distance(rider.outside) < DOOR.1;
            let outside = if is_there { body.feet } else { rider.outside };
            return Some(Rider { inside, outside, ..rider });
        }
        if inside <= 0.0 || (inside == 1.0 && rider.inside < 1.0) {
            self.show(Cue::Knock(Material::Metal), body.feet + Vec3::Y, Vec3::Y * 2.0, now);
        }
        if inside <= 0.0 {
            self.teleport(who, rider.outside.xz(), outbox);
            return None;
        }
        Some(Rider { inside, ..rider })
    }

    fn place_rider(&mut self, car: &Car, seat: usize, rider: Rider, now: Tick) -> Option<()> {
        /// In radians a second.
        const TURNING: f32 = 5.0;
        let state = &mut self.state;
        state.aims.remove(rider.who);
        state.settling.remove(rider.who);
        state.things.rests.remove(&rider.who);
        let (body, slid, yaw) = (state.bodies.get_mut(rider.who)?, rider.slid(), car.plot().yaw());
        let feet = rider.outside.lerp(
            car.vehicle.frame(1.0).transform_point3(Car::SEATS[seat]),
            slid * slid * (3.0 - 2.0 * slid),
        );
        let is_near = body.feet.distance(feet) < DOOR.1;
        move_to(body, feet);
        body.velocity *= f32::from(is_near);
        if slid < 1.0 {
            turn_to(body, yaw, TURNING);
        } else {
            (body.turned, body.yaw) =
                (model::turn_towards(body.yaw, yaw) * f32::from(is_near), yaw);
        }
        let sits = slid > if rider.alights { SITS_FROM.1 } else { SITS_FROM.0 };
        change_stance(body, if sits { Pose::Sit } else { Pose::Stand }.into(), now);
        (body.seat, body.hidden, body.travel) =
            (Car::SEAT, car.stage == Outing::Away, Travel::Still);
        Some(())
    }
}
