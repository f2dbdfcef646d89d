//! Pouring from a vessel, a hose or a bladder: where the liquid leaves, and how.

use content::{Need, Pouring, Source, Whereto};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Refusal, Stream};

use crate::{Attempt, Verdict};

/// The levels of a bladder from which somebody can begin, and at which they have finished.
const URGE: f32 = 0.08;
pub const RELIEVED: f32 = 0.01;
/// Metres ahead of the feet and above them at which it leaves, for somebody of [`USUAL_HEIGHT`].
const FROM_A_VESSEL: Vec2 = Vec2::new(0.55, 0.95);
const FROM_A_NOZZLE: Vec2 = Vec2::new(0.55, 1.15);
const STANDING: Vec2 = Vec2::new(0.2, 0.84);
const SQUATTING: Vec2 = Vec2::new(0.12, 0.2);
const BENT_DOUBLE: Vec2 = Vec2::new(0.55, 0.9);
const OVERHEAD: Vec2 = Vec2::new(0.1, 1.95);
const USUAL_HEIGHT: f32 = 1.75;
/// The share of its speed that is left to somebody who squats.
const CROUCHED: f32 = 0.55;
/// Whoever aims beyond so many metres pushes harder, by up to this factor, and is done sooner.
const EASY_REACH: f32 = 1.5;
const STRAINING: f32 = 1.4;

/// What comes under pressure, as shares of its task's litres and of its speed.
struct Jet {
    flow: f32,
    push: f32,
}

/// The flatter arc that meets a point at this speed, or else the one that goes furthest.
pub fn arc(way: Vec3, speed: f32) -> Vec3 {
    let (level, metres) = way.xz().normalize_and_length();
    let gravity = Stream::GRAVITY;
    let spare = speed.powi(4) - gravity * (gravity * metres * metres + 2.0 * way.y * speed * speed);
    let angle =
        if spare < 0.0 { 0.7 } else { (speed * speed - spare.sqrt()).atan2(gravity * metres) };
    let Vec2 { x: onwards, y: up } = Vec2::from_angle(angle) * speed;
    (level * onwards).extend(up).xzy()
}

/// What is tipped out leaves level, and no faster than it takes to get there.
fn tipped(way: Vec3, speed: f32) -> Vec3 {
    /// In metres: it always falls a little.
    const LEAST_FALL: f32 = 0.05;
    let seconds = (2.0 * (-way.y).max(LEAST_FALL) / Stream::GRAVITY).sqrt();
    (way.with_y(0.0) / seconds).clamp_length_max(speed)
}

impl Attempt<'_> {
    /// As it leaves, before it has met anything. Of a hose that has burnt through, it is dry.
    pub fn stream(&self, pouring: Pouring) -> Result<Stream, Refusal> {
        let traits = self.body.persona.traits(self.content);
        let (liquid, tool, outlet, jet) = match pouring.from {
            Source::Bladder(liquid) => {
                let (outlet, share) = if traits.woman && !self.holds_a_funnel(pouring) {
                    (SQUATTING, CROUCHED)
                } else {
                    (STANDING, 1.0)
                };
                let metres = self.deed.at.xz().distance(self.body.at());
                let effort = (metres / EASY_REACH).clamp(1.0, STRAINING);
                let jet = Jet { flow: effort, push: share * effort * self.urgency()? };
                (liquid, None, outlet, Some(jet))
            }
            Source::Stomach(liquid) => {
                let people = &self.snapshot.people;
                let drunk = people.doings.get(self.who).map_or(0.0, |it| it.demeanour.drunk);
                let is_queasy = drunk > model::Demeanour::QUEASY || self.has_begun();
                Refusal::NoNeed.unless(is_queasy && people.allowed.bodily_functions)?;
                (liquid, None, BENT_DOUBLE, None)
            }
            Source::Hand => {
                let (id, item) = self.tool()?;
                if let Some(hose) = self.things.water.hoses.get(&id) {
                    let jet = Jet { flow: hose.flow(), push: hose.flow().sqrt() };
                    (hose.liquid, Some(id), FROM_A_NOZZLE, Some(jet))
                } else {
                    (item.fill.ok_or(Refusal::Empty)?.liquid, Some(id), FROM_A_VESSEL, None)
                }
            }
        };
        let outlet = if pouring.over == Whereto::Oneself { OVERHEAD } else { outlet };
        let from = self.before_them(outlet * traits.height / USUAL_HEIGHT);
        let way = self.ahead_to(self.deed.at - from);
        let (litres, velocity) = match jet {
            _ if pouring.over == Whereto::Oneself => (pouring.litres, Vec3::ZERO),
            Some(Jet { flow, push }) => (flow * pouring.litres, arc(way, push * pouring.speed)),
            None => (pouring.litres, tipped(way, pouring.speed)),
        };
        Ok(Stream { liquid, litres, tool, from, velocity, seconds: 0.0 })
    }

    fn holds_a_funnel(&self, pouring: Pouring) -> bool {
        let in_use = pouring.funnel.map(|(_, used)| used);
        self.items().held_by(self.who).any(|(_, item)| Some(item.kind) == in_use)
    }

    /// How hard a bladder pushes, from 0 to 1. Those who keep their needs to themselves stop when
    /// they please.
    fn urgency(&self) -> Result<f32, Refusal> {
        let Some(level) = self.snapshot.people.need(self.who, Need::Bladder) else {
            return Ok(1.0);
        };
        Refusal::NoNeed.unless(level > if self.has_begun() { RELIEVED } else { URGE })?;
        Ok((0.35 + 4.0 * level).min(1.0))
    }

    /// Whether they are at this very task already.
    pub(crate) fn has_begun(&self) -> bool {
        self.things.works.get(&self.who).is_some_and(|work| work.deed.task == self.deed.task)
    }

    /// So many metres ahead and up, but on their side of any wall.
    fn before_them(&self, Vec2 { x: ahead, y: up }: Vec2) -> Vec3 {
        let (inside, way) = (self.body.feet + Vec3::Y * up, model::direction(self.body.yaw));
        let outside = inside + way.extend(0.0).xzy() * ahead;
        inside.move_towards(outside, self.space.sweep(inside, outside, 0.05))
    }

    /// As far and as high as a point, but the way that they face, so that it follows their turning.
    fn ahead_to(&self, way: Vec3) -> Vec3 {
        /// The radians by which the arm aims aside, and the metres that keep the shoes dry.
        const ASIDE: f32 = 0.5;
        const CLEAR: f32 = 0.1;
        let turn = model::turn_towards(self.body.yaw, model::yaw(way.xz()));
        let level = model::direction(self.body.yaw + turn.clamp(-ASIDE, ASIDE));
        (level * way.xz().dot(level).max(CLEAR)).extend(way.y).xzy()
    }
}

pub fn pour(attempt: &Attempt, pouring: Pouring) -> Verdict {
    let stream = attempt.stream(pouring)?;
    Ok(if pouring.over == Whereto::Oneself {
        stream.from
    } else {
        attempt.heart_of_fire().unwrap_or(attempt.deed.at)
    })
}
