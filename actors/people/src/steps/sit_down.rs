//! Sits down near a point: on a bench, a chair or a log, by friends, or else on dry ground.

use std::f32::consts::TAU;

use content::Pose;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{About, Body, Goal, Pace, PersonId, Rolls, Target, Travel};
use serde::{Deserialize, Serialize};
use space::Station;

use super::{Ask, Chore, GoTo, Stay, spots};
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::claims::Claim;
use crate::ranking::Ranking;
use crate::situation::Situation;

/// Metres beyond the seats from which they see which are free.
const IN_SIGHT: f32 = 7.0;
/// Metres from a place within which somebody has it, and within which they are its neighbour.
const TAKEN: f32 = 0.45;
const NEXT_TO: f32 = 0.85;
/// Metres from a point within which a seat is at it, like those of a table, whichever way it faces.
const AT_IT: f32 = 1.2;
/// The wetness from which nobody sits on the ground.
const SODDEN: f32 = 0.6;
/// So many seats may let them down before they do without.
const TRIES: u8 = 3;
/// How much better a place must be for them to ask for it, and the seconds until it is free.
const WORTH_ASKING: f32 = 0.45;
const SHUFFLING: (f32, f32) = (0.3, 0.6);

/// Where somebody would like to sit.
#[derive(Clone, Copy)]
pub struct Seating {
    /// What they face.
    pub middle: Vec2,
    /// Metres from it within which a seat will do.
    pub seats: f32,
    /// Metres from it between which they stay without one. From 0, they stay where they stand.
    pub ring: (f32, f32),
    /// Without a seat, they stand however dry the ground is.
    pub or_stand: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SitDown {
    place: Place,
    tries: u8,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    #[default]
    Undecided,
    OnTheWay,
    /// Before a place that somebody may give up.
    Asking {
        sitter: PersonId,
        spot: Vec2,
        go: GoTo,
        ask: Ask,
        stay: Stay,
    },
    Seat(Vec3, Box<Chore>),
    Ground(GoTo),
    Settled(Pose),
}

impl Seating {
    /// On a seat within so many metres of a point, or on the ground in the outer half of them.
    pub fn round(middle: Vec2, metres: f32) -> Self {
        Self { middle, seats: metres, ring: (0.5 * metres, metres), or_stand: false }
    }
}

impl SitDown {
    /// For somebody who is beside their seat.
    pub fn on(seat: Target, station: Station) -> Self {
        let berth = station.berth.unwrap_or_default();
        let sit = Chore::task("sit_on").on(seat).at(berth).standing_at(station.approach);
        Self { place: Place::Seat(berth, Box::new(sit.into())), tries: 0 }
    }

    /// For somebody who stays where they are.
    pub fn at(spot: Vec2) -> Self {
        Self { place: Place::Ground(GoTo::There(spot)), tries: 0 }
    }

    /// Through once they are settled, with how: `Sit`, `SitOnGround`, or `Stand` where it is too wet
    /// for that. They get up when the activity ends, or when they walk off.
    pub fn step(&mut self, now: &mut Situation, seating: Seating, pace: Pace) -> Outcome<Pose> {
        loop {
            self.place = match &mut self.place {
                Place::Settled(pose) => return Ok(*pose),
                Place::Undecided | Place::OnTheWay => self.choose(now, seating, pace)?,
                Place::Asking { sitter, spot, go, ask, stay } => {
                    let asked = go.step(now, 0.5, pace, |_| Some(*spot)).and_then(|()| {
                        let has_moved = ask.step(now, "move_up", *sitter, About::default())?;
                        if has_moved { stay.wait(now, SHUFFLING) } else { Ok(()) }
                    });
                    stay_while(asked == Err(Pending::NotYet))?;
                    self.tries += 1;
                    Place::Undecided
                }
                Place::Seat(..) if now.things().rests.contains_key(&now.who) && is_seated(now) => {
                    Place::Settled(Pose::Sit)
                }
                Place::Seat(berth, sit) => {
                    if !is_taken(*berth, now) && sit.step(now) == Err(Pending::NotYet) {
                        return Err(Pending::NotYet);
                    }
                    self.tries += 1;
                    Place::Undecided
                }
                Place::Ground(go) => {
                    go.step(now, 0.3, pace, |now| spot_in_ring(now, seating))?;
                    let is_dry = now.snapshot.world.wetness < SODDEN
                        || now.space().is_covered(now.body.feet);
                    let pose =
                        if is_dry && !seating.or_stand { Pose::SitOnGround } else { Pose::Stand };
                    now.ask(Goal::Stand(pose.into()));
                    now.ask(Goal::Face(seating.middle));
                    Place::Settled(pose)
                }
            };
        }
    }

    pub fn is_settled(&self) -> bool {
        matches!(self.place, Place::Settled(_))
    }

    fn choose(&mut self, now: &mut Situation, seating: Seating, pace: Pace) -> Outcome<Place> {
        let within = seating.seats.max(seating.ring.1);
        if now.body.at().distance(seating.middle) > within + IN_SIGHT {
            match (&self.place, now.body.travel) {
                (Place::OnTheWay, Travel::Going) => {}
                (Place::OnTheWay, _) => return Err(Pending::Never),
                _ => now.ask(Goal::Go { to: seating.middle, within, pace }),
            }
            self.place = Place::OnTheWay;
            return Err(Pending::NotYet);
        }
        let may_ask = self.tries == 0 && !now.is_a_guest() && now.traits.pride > -0.3;
        let seat =
            (self.tries < TRIES && seating.seats > 0.0).then(|| best_seat(now, seating, may_ask));
        let seat = seat.flatten().map(|(seat, station, sitter)| match sitter {
            None => Self::on(seat, station).place,
            Some(sitter) => {
                let (go, ask, stay) = Default::default();
                Place::Asking { sitter, spot: station.approach, go, ask, stay }
            }
        });
        let at = now.body.at();
        let stays = seating.ring.0 == 0.0 && at.distance(seating.middle) <= seating.ring.1;
        let is_still = now.body.travel != Travel::Going;
        let go = if stays && is_still { GoTo::There(at) } else { GoTo::default() };
        Ok(seat.unwrap_or(Place::Ground(go)))
    }
}

fn is_seated(now: &Situation) -> bool {
    now.body.berth.is_some() && now.body.stance.pose == Pose::Sit
}

/// Those who sit, or are sitting down, within so many metres of a place.
fn sitters<'a>(
    berth: Vec3,
    metres: f32,
    now: &Situation<'a>,
) -> impl Iterator<Item = (PersonId, &'a Body)> + use<'a> {
    let (me, near) = (now.who, now.cells.within(metres + 1.0, berth.xz(), &now.snapshot.world));
    near.filter(move |(who, body)| {
        *who != me && body.berth.is_some_and(|it| it.at.distance(berth.xz()) < metres)
    })
}

fn is_taken(berth: Vec3, now: &Situation) -> bool {
    sitters(berth, TAKEN, now).next().is_some()
}

/// Next to friends and not to foes, facing the middle, and not far round. With who would have to
/// move up for it.
fn best_seat(
    now: &Situation,
    Seating { middle, seats, .. }: Seating,
    may_ask: bool,
) -> Option<(Target, Station, Option<PersonId>)> {
    let placed = now.amenities.seats_within(middle, seats).map(Target::Fixture);
    let items = now.items().near(middle, seats).into_iter().filter(|(id, item)| {
        let is_a_seat = now.is("seat", item) || now.is("log", item);
        is_a_seat && now.is_free(Claim::of(*id))
    });
    let all = placed.chain(items.map(|it| Target::Item(it.0))).filter(|it| !now.shuns(*it));
    let places =
        all.flat_map(|seat| now.facts().stations(seat).into_iter().map(move |it| (seat, it)));
    let scored = places.zip(0..).filter_map(|((seat, station), number)| {
        let berth = station.berth.filter(|_| station.seat > 0.0)?;
        let sitter = sitters(berth, TAKEN, now).next();
        let can_move = |(who, body): (PersonId, &Body)| {
            may_ask && body.role == model::Role::Crew && now.facts().moves_up(who).is_some()
        };
        sitter.is_none_or(can_move).then_some(())?;
        let (way, metres) = (middle - berth.xz()).normalize_and_length();
        let facing = if metres < AT_IT { 1.0 } else { way.dot(model::direction(station.yaw)) };
        let company = sitters(berth, NEXT_TO, now).map(|(who, _)| now.bond(who));
        let company: f32 = company.map(|bond| 2.0 * (bond.like - 0.3) + 2.0 * bond.love).sum();
        let walk = 0.08 * station.approach.distance(now.body.at());
        let fancy = 0.5 * now.whim_of_the_moment(number) - sitter.map_or(0.0, |_| WORTH_ASKING);
        (facing > 0.0).then_some((
            company + 0.5 * facing + fancy - walk,
            (seat, station, sitter.map(|it| it.0)),
        ))
    });
    scored.most_by(|it| it.0).map(|it| it.1)
}

/// On their own side of it, if there is room.
fn spot_in_ring(now: &mut Situation, Seating { middle, ring, .. }: Seating) -> Option<Vec2> {
    /// Metres that they keep from others.
    const APART: f32 = 0.7;
    let at = now.body.at();
    let (side, mut spread) = (model::yaw(at - middle), 0.0_f32);
    let mut guess = |now: &mut Situation| {
        spread = (spread + 0.6).min(TAU / 2.0);
        middle + model::direction(side + now.luck.between(-spread, spread)) * now.luck.within(ring)
    };
    let is_indoors = now.space().is_covered(now.space().on_floor(middle));
    let mut spot = None;
    for _ in 0..TRIES * 2 {
        let open = match is_indoors {
            true => Some(guess(now)).filter(|it| is_in_the_room(*it, middle, now)),
            false => spots::outdoors(now, &mut guess),
        };
        let Some(open) = open else { continue };
        spot = Some(open);
        if now.cells.within(APART, open, &now.snapshot.world).all(|it| it.0 == now.who) {
            break;
        }
    }
    spot.or(Some(at).filter(|at| at.distance(middle) <= ring.1 + IN_SIGHT))
}

fn is_in_the_room(spot: Vec2, middle: Vec2, now: &Situation) -> bool {
    let eye = |at| now.space().on_floor(at) + Vec3::Y;
    now.space().is_open(spot, 0.3) && !now.space().solids.wall_between(eye(spot), eye(middle))
}
