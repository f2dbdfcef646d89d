//! Keeps both feet on a top, for somebody who does not mean to leave it.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::BODY_RADIUS;
use crate::Space;
use crate::solid::{Role, Solid};

/// The metres that are kept from an edge, and the share of what is missing made up each second.
const MARGIN: f32 = 0.22;
const SHYING: f32 = 5.0;
/// The cosine of the widest angle at which somebody means to go over it.
const LEAVING: f32 = 0.4;
/// Tops within so many metres of each other are one.
pub(super) const FLUSH: f32 = 0.05;

impl Space {
    /// The things that a body stands on.
    pub(super) fn bearers(&self, feet: Vec3) -> impl Iterator<Item = &Solid> {
        self.solids.near(feet.xz()).filter(move |solid| {
            solid.distance(feet.xz()) < BODY_RADIUS / 2.0
                && (solid.top_at(feet.xz()) - feet.y).abs() < FLUSH
        })
    }

    /// A wish, turned away from the nearest edge if the body is too close to that.
    pub(super) fn off_the_brink(&self, feet: Vec3, wish: Vec2) -> Vec2 {
        let at = feet.xz();
        let things = self.bearers(feet).filter(|it| it.role == Role::Thing || it.pitch.is_some());
        let Some(top) = things.min_by(|one, other| one.distance(at).total_cmp(&other.distance(at)))
        else {
            return wish;
        };
        let (outwards, inside) = (top.outwards(at), -top.distance(at));
        let missing = MARGIN.min(top.plot.half().min_element() + top.round - 0.02) - inside;
        let beyond = at + outwards * (inside + MARGIN);
        let is_drop = self.sounding(beyond, feet.y).0 < feet.y - 2.0 * FLUSH;
        let leaving = wish.dot(outwards);
        if missing > 0.0 && is_drop && leaving <= LEAVING * wish.length() {
            wish - outwards * (leaving.max(0.0) + SHYING * missing)
        } else {
            wish
        }
    }
}
