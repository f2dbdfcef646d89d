//! What those who help know of the hurt round them.

use content::Label;
use glam::Vec2;
use model::{About, Body, Injury, PersonId};

use crate::claims::Claim;
use crate::ranking::Ranking;
use crate::situation::Situation;

/// Metres within which one of the crew, and a guest, takes a casualty to be their business.
pub const CONCERN: (f32, f32) = (50.0, 12.0);
/// A note that lasts until they have taken in what has happened.
pub const SHOCK: &str = "shock";
/// All that a player's menu has for somebody who is down.
pub const TO_THE_HURT: [&str; 2] = ["ambulance_ring", "aid_comforts"];

#[derive(Clone, Copy)]
pub struct Casualty<'a> {
    pub who: PersonId,
    pub body: &'a Body,
    pub injury: Injury,
}

/// What only one person does for somebody.
pub fn part(name: &'static str, casualty: PersonId) -> Claim {
    Claim::Part(Label(name), casualty.0)
}

impl Casualty<'_> {
    pub fn about(self) -> About {
        About::person(self.who).named(self.injury.wound.name())
    }
}

impl<'a> Situation<'a> {
    pub fn casualty(&self, who: PersonId) -> Option<Casualty<'a>> {
        Some(Casualty { who, injury: self.things().injury(who)?, body: self.body_of(who)? })
    }

    /// The nearest other who is hurt and suits. It costs nothing while nobody is.
    pub fn casualty_near(&self, suits: impl Fn(Casualty) -> bool) -> Option<Casualty<'a>> {
        let injuries = &self.things().injuries;
        (!injuries.is_empty() && self.noted(SHOCK).is_none()).then_some(())?;
        let metres = if self.is_a_guest() { CONCERN.1 } else { CONCERN.0 };
        let away = |it: &Casualty| it.body.feet.distance(self.body.feet);
        let others = injuries.keys().filter(|who| **who != self.who);
        let near = others.filter_map(|who| self.casualty(*who)).filter(|it| away(it) < metres);
        near.filter(|it| suits(*it)).least_by(away)
    }

    /// Whether somebody near lies badly hurt, or is being carried off.
    pub fn is_at_an_accident(&self) -> bool {
        self.casualty_near(|it| it.injury.is_helpless() && !it.body.hidden).is_some()
    }

    /// Open ground so many metres from a point: on their own side of it, if there is room there.
    pub fn spot_off(&self, point: Vec2, metres: f32) -> Option<Vec2> {
        /// In radians.
        const TURNS: [f32; 7] = [0.0, 0.7, -0.7, 1.5, -1.5, 2.3, -2.3];
        let (way, space) = ((self.body.at() - point).normalize_or(Vec2::X), self.space());
        let eye = |at: Vec2| space.on_floor(at) + glam::Vec3::Y;
        let mut spots =
            TURNS.into_iter().map(|it| point + Vec2::from_angle(it).rotate(way) * metres);
        spots.find(|at| space.is_open(*at, 0.2) && !space.solids.wall_between(eye(*at), eye(point)))
    }
}
