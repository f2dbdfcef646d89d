//! Tops that are too narrow for two feet side by side, and walking along them.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Stride;
use super::brink::FLUSH;
use crate::Space;
use crate::solid::{Role, Solid};

/// The most metres that a beam is wide, and the least that it is long.
const NARROW: f32 = 0.3;
const LONG: f32 = 1.2;
/// The cosine of the widest angle at which somebody means to go along one.
const ALONG: f32 = 0.85;
/// The metres to its side, and before its end, from which they make for it.
const ASIDE: f32 = 0.35;
const BEFORE: f32 = 1.6;
/// The m/s of the least sure, and what the surest add to that.
const PACE: (f32, f32) = (0.55, 0.6);
/// The share of their way back to its middle that they make each second.
const CENTRING: f32 = 5.0;

/// The line along the middle of such a top.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub middle: Vec3,
    pub along: Vec2,
}

impl Beam {
    /// The point of its line that is nearest to another.
    pub fn nearest(&self, at: Vec2) -> Vec2 {
        self.middle.xz() + (at - self.middle.xz()).project_onto_normalized(self.along)
    }

    /// Its direction, if that is about the way in which somebody goes.
    fn heading(&self, way: Vec2) -> Option<Vec2> {
        let agreement = self.along.dot(way);
        (agreement.abs() > ALONG).then(|| self.along * agreement.signum())
    }
}

impl Solid {
    pub(crate) fn beam(&self) -> Option<Beam> {
        let size = self.plot.size + 2.0 * self.round;
        let along = if size.x > size.y { self.plot.right() } else { self.plot.front };
        (self.role == Role::Thing && size.min_element() <= NARROW && size.max_element() >= LONG)
            .then(|| Beam { middle: self.plot.at.extend(self.top).xzy(), along })
    }
}

impl Space {
    /// The beam that alone bears a body, if one does.
    pub fn beam_under(&self, feet: Vec3) -> Option<Beam> {
        self.bearers(feet).map(Solid::beam).try_fold(None, |_, beam| beam.map(Some))?
    }

    /// Somebody's place and way, moved onto the line of a beam that they are on or making for.
    pub(crate) fn in_line_with_beam(&self, feet: Vec3, way: Vec2) -> (Vec3, Vec2) {
        let ahead = feet.xz() + 0.5 * BEFORE * way;
        let is_close = |it: &&Solid| it.distance(ahead) < 0.5 * BEFORE && it.top > feet.y - FLUSH;
        let mut beams = self.solids.near(ahead).filter(is_close).filter_map(Solid::beam);
        let in_line = beams.find_map(|beam| {
            let at = Some(beam.nearest(feet.xz())).filter(|at| at.distance(feet.xz()) < ASIDE)?;
            Some((at.extend(feet.y).xzy(), beam.heading(way)?))
        });
        in_line.unwrap_or((feet, way))
    }

    /// The velocity that a beam or a brink leaves of the one that is wished for.
    pub(super) fn balanced(&self, feet: Vec3, stride: &Stride) -> Vec2 {
        let Some(beam) = self.beam_under(feet) else {
            return self.off_the_brink(feet, stride.velocity);
        };
        let (way, wished) = stride.velocity.normalize_and_length();
        let speed = wished.min(PACE.0 + PACE.1 * stride.agility.vigour());
        let centring = CENTRING * (beam.nearest(feet.xz()) - feet.xz());
        match beam.heading(way) {
            _ if wished == 0.0 => centring,
            Some(along) => along * speed + centring,
            None => way * speed,
        }
    }
}
