//! Where somebody stands to cut what lies.

use std::f32::consts::PI;

use content::Verb;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, Place, Work};

use crate::World;

/// The metres from a trunk's bark at which somebody stands, at the least.
const ELBOW_ROOM: f32 = 0.45;
/// The radians by which spots lie off the best one, in the order in which they are tried.
const ASIDE: [f32; 7] = [0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5];
/// In metres: between the points of a way that are tried, and by which it may brush things.
const PACE: f32 = 0.25;
const BRUSHING: f32 = 0.05;
/// The metres of a step that takes them round what is in the way.
const ROUND: f32 = 0.8;

impl World {
    /// So many metres from the cut: square to a long piece, or else as near to that as they can get.
    /// It may be a point on the way there. None for any other work.
    pub(crate) fn spot_for_cutting(&self, body: &Body, work: &Work, metres: f32) -> Option<Vec2> {
        let Verb::Cut(_) = self.content.tasks.get(work.deed.task)?.verb else { return None };
        let piece = self.state.things.items.get(work.deed.item()?)?;
        let Place::Loose { placement, .. } = piece.place else { return None };
        let (at, grain) = (work.deed.at.xz(), (placement.turn * Vec3::Y).xz());
        let towards = (body.at() - at).normalize_or(-model::direction(body.yaw));
        let is_long = piece.size.y * grain.length() > self.content.forestry.longest_round;
        let square = grain.normalize_or_zero().perp();
        let best = if is_long { square * square.dot(towards).signum() } else { towards };
        let reach = best * metres.max(piece.size.x / 2.0 + ELBOW_ROOM);
        let spots = ASIDE.into_iter().map(|turn| at + Vec2::from_angle(turn).rotate(reach));
        let spots = spots.filter(|spot| self.space.is_open(*spot, 0.0));
        let seen_from = |from| spots.clone().find(|spot| self.is_a_clear_step(from, *spot));
        seen_from(body.at()).or_else(|| {
            let turns = ASIDE.into_iter().flat_map(|turn| [turn, turn + PI]);
            let mut vias =
                turns.map(|turn| body.at() + Vec2::from_angle(turn).rotate(best) * ROUND);
            vias.find(|via| self.is_a_clear_step(body.at(), *via) && seen_from(*via).is_some())
        })
    }

    fn is_a_clear_step(&self, from: Vec2, to: Vec2) -> bool {
        let paces = 1..=(from.distance(to) / PACE) as u32;
        let mut points = paces.map(|pace| from.move_towards(to, PACE * pace as f32));
        points.all(|point| self.space.is_open(point, -BRUSHING))
    }
}
