//! At a meeting in town the camera cuts to the face of whoever speaks.

use content::{Camera, Pose};
use glam::{Vec2, Vec3Swizzles, vec2};
use model::{Body, PersonId, Snapshot};

use super::{Boom, CLEARANCE, company};

/// Metres to one side of the speaker and ahead of them, the best first: past a shoulder at a
/// round table, from above a long one, and down its length.
const STANDS: [Vec2; 3] = [vec2(0.45, 1.45), vec2(0.9, 0.8), vec2(0.1, 1.7)];
/// Metres above the floor: of the eye, and of a seated face's chin.
const HEIGHTS: (f32, f32) = (1.36, 1.14);
/// Metres by which a head is ahead of its seat, and which all others keep from the line of sight.
const LEANING: f32 = 0.13;
const ELBOW_ROOM: f32 = 0.36;
/// Vertical, in degrees.
const FIELD_OF_VIEW: f32 = 48.0;
/// Radians by which the player turns the camera to have it back.
const NUDGE: f32 = 0.12;

#[derive(Clone, Copy)]
pub struct CloseUp {
    of: PersonId,
    pub camera: Camera,
    /// Radians since the cut.
    turned: Vec2,
}

fn head(body: &Body) -> Vec2 {
    body.at() + LEANING * model::direction(body.yaw)
}

impl CloseUp {
    /// From the side of the company, since that is where they look.
    fn new(of: PersonId, snapshot: &Snapshot) -> Option<Self> {
        let (bodies, space) = (&snapshot.world.bodies, &snapshot.world.space);
        let body = bodies.get(of)?;
        let (middle, ahead) = (company::table(body, snapshot)?, model::direction(body.yaw));
        let aside = ahead.perp() * ahead.perp().dot(middle - body.at()).signum();
        let above = |at: Vec2, metres: f32| at.extend(body.feet.y + metres).xzy();
        let (face, target) = (head(body), above(head(body), HEIGHTS.1));
        let others = bodies.ids().iter().filter(|it| **it != of).filter_map(|it| bodies.get(*it));
        let others = Vec::from_iter(others.map(head));
        let is_clear = |at: &Vec2| {
            let (way, length) = (*at - face).normalize_and_length();
            let nearest = |to: Vec2| face + way * way.dot(to - face).clamp(0.0, length);
            let (from, to) = (above(face, HEIGHTS.0), above(*at, HEIGHTS.0));
            others.iter().all(|it| it.distance(nearest(*it)) > ELBOW_ROOM)
                && space.sweep(from, to, CLEARANCE) > length - CLEARANCE
        };
        let both_sides = STANDS.into_iter().chain(STANDS.map(|it| it.with_x(-it.x)));
        let stand = both_sides.map(|it| body.at() + aside * it.x + ahead * it.y).find(is_clear)?;
        let camera = Camera { eye: above(stand, HEIGHTS.0), target, field_of_view: FIELD_OF_VIEW };
        Some(Self { of, camera, turned: Vec2::ZERO })
    }

    /// A hand that only rests on the mouse does not end it.
    pub fn turned(self, by: Vec2) -> Option<Self> {
        Some(Self { turned: self.turned + by, ..self }).filter(|it| it.turned.length() < NUDGE)
    }
}

impl Boom {
    /// It keeps to the player unless both sit at the table.
    pub fn cut_to(&mut self, speaker: Option<PersonId>, player: &Body, snapshot: &Snapshot) {
        let sits = |who: &PersonId| {
            snapshot.world.bodies.get(*who).is_some_and(|it| it.stance.pose == Pose::Sit)
        };
        let speaker = speaker.filter(sits).filter(|_| company::table(player, snapshot).is_some());
        let held = self.close_up.filter(|it| Some(it.of) == speaker);
        self.close_up = held.or_else(|| CloseUp::new(speaker?, snapshot));
    }

    /// Whose face it shows.
    pub fn close_up(&self) -> Option<PersonId> {
        self.close_up.map(|it| it.of)
    }
}
