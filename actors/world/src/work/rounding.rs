//! The way round what somebody works on, to the spot outside it.

use content::Plot;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Deed, Target};
use space::{BODY_RADIUS, Role, Solid, Space};

use crate::World;

/// Metres beyond a body's radius at which it rounds a corner.
const BERTH: f32 = 0.15;

impl World {
    /// The direction in which to set out for the spot, as long as all the way that is left.
    pub(super) fn way_round(&self, from: Vec2, deed: Deed, metres: f32) -> Vec2 {
        let plot = match deed.target {
            Some(Target::Fixture(id)) => self.space.fixtures.get(id).map(|it| it.plot),
            Some(Target::Item(id)) => (self.state.things.items.get(id))
                .and_then(|it| Some(it.place.placement()?.footprint(it.size))),
            _ => None,
        };
        let at = deed.at.xz();
        plot.map_or(at - from, |plot| way_round(plot, from, at, metres, &self.space))
    }
}

fn way_round(plot: Plot, from: Vec2, at: Vec2, metres: f32, space: &Space) -> Vec2 {
    let solid = Solid::block(plot, -1.0, 1.0, Role::Thing);
    let outside = (solid.distance(at) + metres).max(BODY_RADIUS + 0.05);
    let spot = at + solid.outwards(at) * (outside - solid.distance(at));
    let sees = |from: Vec2, to: Vec2| {
        let (way, length) = (to - from).normalize_and_length();
        let [from, way] = [from, way].map(|it| Vec3::new(it.x, 0.0, it.y));
        solid.entry(from, way, BODY_RADIUS / 2.0).is_none_or(|enters| enters > length)
    };
    if sees(from, spot) {
        return spot - from;
    }
    let ring = plot.grown(BODY_RADIUS + BERTH);
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| ring.point(it));
    let pairs = corners.into_iter().flat_map(|first| corners.map(|last| (first, last)));
    let ways = pairs.filter(|&(first, last)| {
        first.distance(from) > BERTH && sees(from, first) && sees(first, last) && sees(last, spot)
    });
    let ways = ways.map(|(first, last)| {
        let length = from.distance(first) + first.distance(last) + last.distance(spot);
        // A chair is not rounded by way of its table.
        let is_blocked = [first, last].into_iter().any(|it| !space.is_open(it, 0.0));
        (is_blocked, (first - from).normalize() * length)
    });
    let best = ways
        .min_by(|one, other| one.0.cmp(&other.0).then(one.1.length().total_cmp(&other.1.length())));
    best.map_or(spot - from, |it| it.1)
}
