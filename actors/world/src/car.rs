//! The crew's car, stage by stage: it comes up the lane, stands in the yard, and goes shopping.

mod cargo;
mod riders;

use content::story::Ware;
use content::{EventKind, Id, Time};
use glam::Vec2;
use model::{Car, CarMail, Flow, Item, Outbox, Outing, Place, Placement, Snapshot, Tick, Vehicle};
use serde::{Deserialize, Serialize};
use space::{Role, Solid};

use crate::World;
use crate::driving::{Course, Roads, Track, eased};

/// Metres within which the road must pass where it turns off.
const JUNCTION: f32 = 4.0;
/// Metres between two points of its way from there.
const PACE: f32 = 1.5;
/// The seconds for which it stands once all are in, and after which any drive is over.
const STARTING: f32 = 1.5;
const LONGEST_DRIVE: f32 = 180.0;
/// The game hours after which it is back, though nobody has brought it.
const FORGOTTEN: f32 = 4.0;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Trip {
    course: Course,
    /// What has been paid for, and is not yet in it.
    order: Vec<(Id<Ware>, u8)>,
    /// It has shopping in it that the farm has not yet seen.
    has_shopped: bool,
    /// It comes back by itself.
    returns: bool,
    /// When it went out of sight.
    left: Time,
}

impl World {
    pub(crate) fn ask_car(&mut self, mail: CarMail, snapshot: &Snapshot, outbox: &mut Outbox) {
        let Some(car) = self.car(snapshot) else { return };
        match mail {
            CarMail::Bring(metres) => self.bring_car(metres, snapshot),
            CarMail::Seat(who) => _ = self.seat_at_once(who, snapshot),
            CarMail::Board(who) if car.stands() => _ = self.board(who, snapshot, outbox),
            CarMail::Leave { returns } if car.stands() => {
                self.state.trip.returns = returns;
                self.enter_stage(Outing::Waiting, snapshot.clock.tick);
            }
            CarMail::Order(ware, count) => self.state.trip.order.push((ware, count)),
            CarMail::Unload => self.unload_at_once(snapshot),
            CarMail::Board(_) | CarMail::Leave { .. } => {}
        }
    }

    /// A story's farm has one from the start.
    fn car(&mut self, snapshot: &Snapshot) -> Option<Car> {
        (snapshot.story.tale.is_told && self.content.is_the_farm()).then_some(())?;
        let things = &self.state.things;
        if things.car.is_none_or(|it| things.items.get(it.boot).is_none()) {
            let fixed = Place::Fixed(Placement::default());
            let boot = Item::new(self.content.story.car.boot, fixed, &self.content);
            self.state.things.car = Some(Car {
                vehicle: Vehicle::default(),
                stage: Outing::Parked,
                since: snapshot.clock.tick,
                riders: [None; 4],
                boot: self.bring(boot, Flow::Brought, snapshot),
                hatch: 0.0,
            });
            self.set_on_the_way_in(0.0);
        }
        self.state.things.car
    }

    fn enter_stage(&mut self, stage: Outing, now: Tick) {
        self.state.things.car.iter_mut().for_each(|car| (car.stage, car.since) = (stage, now));
    }

    fn bring_car(&mut self, metres: f32, snapshot: &Snapshot) {
        self.enter_stage(Outing::Coming, snapshot.clock.tick);
        // It does not stand in its own way.
        self.follow_items();
        self.set_on_the_way_in(metres);
        self.load_the_order(snapshot);
    }

    /// So many metres from where it will stand.
    fn set_on_the_way_in(&mut self, metres: f32) {
        let story = &self.content.story;
        let [turn, park] = [story.car.turns_off, story.car.parks].map(|it| story.spots[it].at);
        let road = Roads::new(&self.content, &self.space).way_in(turn, 0.0);
        let mut points = road.map_or(vec![turn], |it| it.points);
        if let Some(end) = points.last().copied().filter(|it| it.distance(turn) < JUNCTION) {
            let count = (end.distance(park) / PACE).ceil().max(1.0);
            points.extend((1..=count as u32).map(|step| end.lerp(park, step as f32 / count)));
        }
        let mut road = Track::new(eased(points));
        road.gone = (road.left() - metres).max(0.0);
        let mut vehicle = Vehicle { stop: road.ahead(road.left()), ..Vehicle::default() };
        self.state.trip.course = Course::new(road);
        self.state.trip.course.place(&mut vehicle, Car::CHASSIS, &self.space);
        vehicle.age();
        self.state.things.car.iter_mut().for_each(|car| car.vehicle = vehicle);
    }

    pub(crate) fn run_car(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        let (mut car, now) = (self.car(snapshot)?, snapshot.clock.tick);
        car.vehicle.age();
        let is_there = self.drive_car(&mut car);
        self.state.things.car = Some(car);
        let (seconds, trip) = (now.seconds_since(car.since), &self.state.trip);
        let (is_overdue, has_driver) = (seconds > LONGEST_DRIVE, car.riders[0].is_some());
        let hours = snapshot.clock.time.hours_since(trip.left);
        let is_due = trip.returns && has_driver && hours >= self.content.story.car.hours_away;
        match car.stage {
            Outing::Waiting if !has_driver => self.put_car_back(snapshot, outbox),
            Outing::Waiting if car.riders.iter().flatten().any(|it| it.inside < 1.0) => {
                self.enter_stage(Outing::Waiting, now);
            }
            Outing::Waiting if seconds > STARTING => {
                let roads = Roads::new(&self.content, &self.space);
                self.state.trip.course.plan_way_out(&roads, Car::CHASSIS);
                self.enter_stage(Outing::Reversing, now);
            }
            Outing::Reversing | Outing::Leaving if !has_driver || is_overdue => {
                self.drive_off(snapshot)
            }
            Outing::Reversing if is_there => {
                self.state.trip.course.take_way_out();
                self.enter_stage(Outing::Leaving, now);
            }
            Outing::Leaving if is_there || (trip.returns && self.has_gone(&car.vehicle)) => {
                self.drive_off(snapshot);
            }
            Outing::Away if is_due => self.bring_car(self.metres_out_of_sight(), snapshot),
            Outing::Away if hours > FORGOTTEN => self.put_car_back(snapshot, outbox),
            Outing::Coming if is_there => self.park(now, outbox),
            Outing::Coming if !has_driver || is_overdue => self.put_car_back(snapshot, outbox),
            _ => {}
        }
        self.carry_riders(now, outbox);
        self.carry_the_boot(now)
    }

    /// True once it is at the end of a stretch.
    fn drive_car(&mut self, car: &mut Car) -> bool {
        let Some(mut traffic) = car.traffic() else { return false };
        let mut course = std::mem::take(&mut self.state.trip.course);
        let is_there = self.drive(&mut traffic, &mut course);
        (car.vehicle, self.state.trip.course) = (traffic.vehicle, course);
        is_there
    }

    /// From how far up the road it comes back, so that it appears before nobody's eyes.
    fn metres_out_of_sight(&self) -> f32 {
        const FROM_THE_YARD: f32 = 150.0;
        let park = self.content.story.spots[self.content.story.car.parks].at;
        let players = self.player_ids().filter_map(|who| self.state.bodies.get(who));
        FROM_THE_YARD + players.map(|it| it.at().distance(park)).fold(0.0, f32::max)
    }

    fn drive_off(&mut self, snapshot: &Snapshot) {
        self.state.trip.left = snapshot.clock.time;
        self.state.things.car.iter_mut().for_each(|car| car.vehicle.speed = 0.0);
        self.enter_stage(Outing::Away, snapshot.clock.tick);
    }

    fn park(&mut self, now: Tick, outbox: &mut Outbox) {
        self.enter_stage(Outing::Parked, now);
        if std::mem::take(&mut self.state.trip.has_shopped) {
            let driver = self.state.things.car.and_then(|it| it.riders[0]);
            outbox.report(EventKind::ShoppingDone, driver.map(|it| it.who));
        }
        self.let_riders_out();
    }

    /// It stands in the yard at once, with all that it went for.
    fn put_car_back(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.bring_car(0.0, snapshot);
        self.park(snapshot.clock.tick, outbox);
    }

    /// Days have gone by.
    pub(crate) fn catch_up_with_car(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if self.state.things.car.is_some_and(|it| !it.is_parked()) {
            self.put_car_back(snapshot, outbox);
        }
        self.unload_at_once(snapshot);
    }

    pub(crate) fn parked_car(&self) -> Option<Solid> {
        let car = self.state.things.car.filter(Car::stands)?;
        // The camera of a player who sits in it must see out.
        let has_a_player = self.player_ids().any(|who| car.seat_of(who).is_some());
        let role = if has_a_player { Role::Barrier } else { Role::Thing };
        let (plot, ground) = (car.plot(), car.vehicle.at[0].y);
        // Hands get at the boot.
        let plot = plot.part(Vec2::Y * 0.1, plot.size - Vec2::Y * 0.2);
        Some(Solid::block(plot, ground - 0.5, ground + Car::CHASSIS.size.y, role))
    }
}
