//! All that the snapshot tells of one person at one instant.

use glam::Vec3;
use model::{Attention, Body, Demeanour, Moment, TICK_SECONDS};
use space::Feat;

use super::handiwork::{Occupation, Occupations};
use super::hurt::Plight;
use super::smoking::Smoking;
use super::speaking::{Act, Part};
use crate::posture::RIGHT;

/// The height at which somebody who is looked at has their eyes, standing and above their seat.
const EYES: (f32, f32) = (1.62, 0.75);

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub body: Body,
    pub feat: Option<Feat>,
    pub plight: Plight,
    /// From -1 to 1.
    pub mood: f32,
    pub demeanour: Demeanour,
    /// The point that has their attention.
    pub looks_at: Option<Vec3>,
    /// The gesture that goes with what they say.
    pub act: Option<Act>,
    /// What they hold, work at or hold on to.
    pub occupation: Option<&'a Occupation>,
    pub smoking: Option<Smoking>,
    /// Its number, from the door of the car on.
    pub car_seat: Option<usize>,
}

impl<'a> Subject<'a> {
    /// Whoever is at a place in the world's roster.
    pub fn at(moment: &Moment, place: usize, occupations: &'a Occupations) -> Self {
        let (world, share) = (&moment.snapshot.world, moment.share);
        let who = world.bodies.ids()[place];
        let doing = moment.snapshot.people.doings.get(who);
        let mut demeanour = doing.map(|doing| doing.demeanour).unwrap_or_default();
        let part = Part::of(moment, who, &world.bodies.values()[place]);
        demeanour.speaks |= part.speaks;
        let heeds = part.heeds.filter(|_| !demeanour.asleep).map(Attention::Person);
        let earlier =
            |feat: &Feat| Feat { elapsed: feat.elapsed - (1.0 - share) * TICK_SECONDS, ..*feat };
        let occupation = occupations.get(who);
        let mut body = world.bodies.values()[place].during_tick(share);
        if occupation.is_some_and(|it| it.takes(RIGHT)) {
            body.held = body.held.filter(|held| *held == content::Held::Luggage);
        }
        let car_seat = world.things.car_seat_of(who);
        if car_seat.is_some() {
            (body.velocity, body.turned) = (Vec3::ZERO, 0.0);
        }
        Self {
            body,
            car_seat,
            occupation,
            plight: Plight::of(who, &world.things),
            smoking: Smoking::of(moment, who, &body),
            feat: world.feats.get(who).map(earlier),
            mood: doing.map_or(0.0, |doing| doing.mood),
            demeanour,
            act: part.act,
            looks_at: heeds.or(demeanour.attention).and_then(|attention| match attention {
                Attention::Point(point) => Some(point),
                Attention::Person(other) => {
                    Some(eyes(&world.bodies.get(other)?.during_tick(share)))
                }
            }),
        }
    }

    /// About where their own eyes are.
    pub fn eyes(&self) -> Vec3 {
        eyes(&self.body)
    }
}

/// Somebody of whom nothing is known but their body.
impl From<Body> for Subject<'_> {
    fn from(body: Body) -> Self {
        Self {
            body,
            feat: None,
            plight: Plight::default(),
            mood: 0.0,
            demeanour: Demeanour::default(),
            looks_at: None,
            act: None,
            occupation: None,
            smoking: None,
            car_seat: None,
        }
    }
}

fn eyes(body: &Body) -> Vec3 {
    let height = match body.stance.pose {
        content::Pose::Sit => body.seat + EYES.1,
        content::Pose::SitOnGround | content::Pose::Crouch => EYES.1,
        content::Pose::Lie => 0.2,
        _ => EYES.0,
    };
    body.feet + Vec3::Y * height
}
