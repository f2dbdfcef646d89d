//! The camera cuts when the player is taken elsewhere, and finds the table at which they sit down.

use content::{Id, Pose, Site};
use glam::{FloatExt, Vec2, Vec3};
use model::{Body, Snapshot};

use super::Boom;

/// Metres from one step to the next by which somebody who stands has been put elsewhere.
const LEAP: f32 = 6.0;
/// Metres from the middle of a meeting within which a seat is part of it.
const AT_THE_TABLE: f32 = 4.0;
/// Radians to the left of the way to its middle, so that the player's back hides nobody; radians
/// below the horizon; and the share of its length that the boom keeps.
const OVER_THE_SHOULDER: f32 = 0.22;
const PITCH: f32 = 0.3;
const CLOSER: f32 = 0.45;
/// Metres by which the view passes lower, since everybody sits.
const SEATED: f32 = 0.35;
/// The rate of easing, per second.
const SETTLE: f32 = 1.8;

#[derive(Clone, Copy, Default)]
pub struct Company {
    last_seen: Option<(Id<Site>, Vec3)>,
    /// How far the boom has come in for it, from 0 to 1.
    closeness: f32,
    /// The player has turned the camera since they sat down, and keeps it from then on.
    pub is_steered: bool,
}

impl Company {
    pub fn shortening(self) -> f32 {
        1.0.lerp(CLOSER, self.closeness)
    }

    pub fn lowering(self) -> f32 {
        SEATED * self.closeness
    }
}

/// The middle of the meeting in town that they sit at.
pub fn table(body: &Body, snapshot: &Snapshot) -> Option<Vec2> {
    (snapshot.content.site.town.is_some() && body.stance.pose == Pose::Sit).then_some(())?;
    let called = snapshot.story.tale.calls.iter().filter_map(|it| snapshot.world.bodies.get(it.0));
    let seated = called.filter(|it| it.stance.pose == Pose::Sit).map(Body::at);
    let (sum, count) = seated.fold((Vec2::ZERO, 0.0), |(sum, count), at| (sum + at, count + 1.0));
    Some(sum / count).filter(|middle| middle.distance(body.at()) < AT_THE_TABLE)
}

impl Boom {
    /// Radians to the left. Unlike a turn by the player, it leaves a table its pull.
    pub fn lean(&mut self, by: f32) {
        self.yaw += by;
    }

    /// Comes before [`Self::follow`].
    pub fn keep_company(&mut self, body: &Body, snapshot: &Snapshot, seconds: f32) {
        let now = (snapshot.content.place, body.feet);
        let has_leapt = |(place, feet): (_, Vec3)| {
            place != now.0 || (feet.distance(now.1) > LEAP && body.speed() == 0.0)
        };
        if self.company.last_seen.is_some_and(has_leapt) {
            self.start_over();
        }
        let (table, is_cut) = (table(body, snapshot), self.pivot.is_none());
        let share = if is_cut { 1.0 } else { 1.0 - (-SETTLE * seconds).exp() };
        self.company = Company {
            last_seen: Some(now),
            closeness: self.company.closeness.lerp(f32::from(table.is_some()), share),
            is_steered: self.company.is_steered && table.is_some(),
        };
        if let Some(middle) = table.filter(|_| !self.company.is_steered) {
            // From the middle of a bench, the company is to both sides.
            let way = middle - body.at() + model::direction(body.yaw);
            let yaw = model::yaw(way) + OVER_THE_SHOULDER;
            self.yaw += model::turn_towards(self.yaw, yaw) * share;
            self.pitch = self.pitch.lerp(PITCH, share);
            self.pivot.get_or_insert(body.feet + Vec3::Y * super::HEAD_HEIGHT);
        }
    }
}
