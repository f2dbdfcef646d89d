//! The way of a long load: wide round corners, and round about where a corner is too tight for it.

use glam::Vec2;

use crate::World;

/// Metres between the points of a trail, and by which its back end creeps after the front.
pub const GRAIN: (f32, f32) = (0.3, 0.005);
/// How often a trail is drawn straighter and pushed off what it passes.
const SMOOTHINGS: usize = 14;
/// The metres that it keeps from things if it can, and more for each metre of the load's length.
const BERTH: (f32, f32) = (0.45, 0.2);
/// Metres from a corner at which a load's middle scrapes it.
const SCRAPING: f32 = 0.12;
/// Metres from such a corner at which other ways are tried, in so many directions.
const DETOURS: ([f32; 2], u8) = ([4.0, 8.0], 8);

/// Points at even steps along some corners.
pub fn dotted(corners: &[Vec2]) -> Vec<Vec2> {
    let legs = corners.windows(2).flat_map(|leg| {
        let steps = (leg[0].distance(leg[1]) / GRAIN.0).round() as usize;
        (0..steps).map(move |step| leg[0].lerp(leg[1], step as f32 / steps as f32))
    });
    legs.chain(corners.last().copied()).collect()
}

impl World {
    /// For a load whose ends are `span` metres apart. Where there is no other way, it scrapes along
    /// that of a walker.
    pub(super) fn trail_for(&self, span: f32, mut way: Vec<Vec2>) -> Vec<Vec2> {
        self.swing_wide(&mut way, BERTH.0 + BERTH.1 * span);
        self.detour(span, &way).unwrap_or(way)
    }

    fn detour(&self, span: f32, way: &[Vec2]) -> Option<Vec<Vec2>> {
        let scrapes = self.scrapes(span, way);
        let (corner, from, to) = (*scrapes.first()?, *way.first()?, *way.last()?);
        let turns =
            (0..DETOURS.1).map(|it| std::f32::consts::TAU * f32::from(it) / f32::from(DETOURS.1));
        let points =
            turns.flat_map(|it| DETOURS.0.map(|metres| corner + metres * Vec2::from_angle(it)));
        let ways = points.filter(|it| self.space.is_open(*it, BERTH.0)).filter_map(|via| {
            let mut corners = vec![from];
            corners.extend(self.ways.path(from, via)?);
            let (before, onwards) =
                (corners[corners.len().saturating_sub(2)], self.ways.path(via, to)?);
            let turns_back =
                (via - before).dot(*onwards.iter().find(|it| **it != via)? - via) < 0.0;
            (!turns_back).then_some(())?;
            corners.extend(onwards);
            let mut way = dotted(&corners);
            self.swing_wide(&mut way, BERTH.0 + BERTH.1 * span);
            Some((self.scrapes(span, &way).len(), way))
        });
        ways.filter(|it| it.0 < scrapes.len()).min_by_key(|it| (it.0, it.1.len())).map(|it| it.1)
    }

    /// Where its middle would be in something. Round the ends of the way lie the load itself and its like.
    fn scrapes(&self, span: f32, way: &[Vec2]) -> Vec<Vec2> {
        let middles = way.iter().enumerate().filter_map(|(place, back)| {
            Some(back.midpoint(*way[place..].iter().find(|it| it.distance(*back) >= span)?))
        });
        let is_under_way = |at: &Vec2| {
            [way.first(), way.last()].into_iter().flatten().all(|end| end.distance(*at) > span)
        };
        middles
            .filter(is_under_way)
            .filter(|it| self.ways.intrusion(*it, SCRAPING) != Vec2::ZERO)
            .collect()
    }

    /// Its ends stay, and so do the points next to them, which lie by the load itself and its place.
    fn swing_wide(&self, way: &mut [Vec2], berth: f32) {
        for _ in 0..SMOOTHINGS {
            for place in 1..way.len().saturating_sub(1) {
                let from_an_end = place.min(way.len() - 1 - place) as f32 * GRAIN.0;
                let eased = way[place].midpoint(way[place - 1].midpoint(way[place + 1]));
                let push = self.ways.intrusion(eased, berth.min(from_an_end));
                let stride = eased + push.clamp_length_max(GRAIN.0 / 2.0) / 2.0 - way[place];
                way[place] = self.ways.slide(way[place], stride);
            }
        }
    }
}
