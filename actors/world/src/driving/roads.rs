//! The roads that are wide enough for a vehicle, as a net of points, and the ways through it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use content::Content;
use glam::Vec2;
use space::Space;

use super::track::{Track, eased};

/// In metres, like all that follows: the narrowest road, and the gap between its points.
const NARROWEST: f32 = 2.5;
const PACE: f32 = 1.5;
/// What must be free round a point, beside a walker's own room.
const CLEARANCE: f32 = 0.55;
/// A road joins another that passes its end within this.
const JUNCTION: f32 = 7.0;
/// A road that ends within this of the site's edge leads out of it.
const EDGE: f32 = 5.0;
/// It drives so far to save those on foot one metre.
const DETOUR: f32 = 12.0;
/// It cannot turn into what lies behind it within this.
const TURNING: f32 = 12.0;

pub struct Roads {
    points: Vec<Vec2>,
    links: Vec<Vec<usize>>,
    /// Those of the widest road first.
    exits: Vec<usize>,
}

/// For each point that can be got to: how many points away it is, and the one before it.
type Reach = Vec<Option<(u32, usize)>>;

impl Roads {
    /// Without the stretches on which something stands or lies.
    pub fn new(content: &Content, space: &Space) -> Self {
        let mut wide: Vec<_> =
            content.site.roads.values().filter(|it| it.width >= NARROWEST).collect();
        wide.sort_by(|one, other| other.width.total_cmp(&one.width));
        let (mut points, mut spans, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        for road in wide {
            let first = points.len();
            points.extend(space::along(&space::smooth(&road.points), PACE).iter().map(|it| it.0));
            pairs.extend((first + 1..points.len()).map(|it| (it - 1, it)));
            spans.extend(Some(first..points.len()).filter(|it| !it.is_empty()));
        }
        let mut exits = Vec::new();
        for (span, end) in spans.iter().flat_map(|it| [(it, it.start), (it, it.end - 1)]) {
            let away = |other: &usize| points[*other].distance(points[end]);
            let others = (0..points.len()).filter(|it| !span.contains(it) && away(it) < JUNCTION);
            pairs.extend(
                others.min_by(|one, other| away(one).total_cmp(&away(other))).map(|it| (end, it)),
            );
            exits.extend((space.ground.confine(points[end], EDGE) != points[end]).then_some(end));
        }
        let is_clear = |at: &Vec2| !space.ground.contains(*at) || space.is_open(*at, CLEARANCE);
        let clear: Vec<bool> = points.iter().map(is_clear).collect();
        let mut links = vec![Vec::new(); points.len()];
        for (one, other) in pairs.into_iter().filter(|it| clear[it.0] && clear[it.1]) {
            links[one].push(other);
            links[other].push(one);
        }
        Self { points, links, exits }
    }

    fn reach(&self, from: usize, is_allowed: impl Fn(Vec2) -> bool) -> Reach {
        let mut reach = vec![None; self.points.len()];
        let mut open = BinaryHeap::from([Reverse((0, from, from))]);
        while let Some(Reverse((steps, point, before))) = open.pop() {
            if reach[point].is_none() {
                reach[point] = Some((steps, before));
                let next = self.links[point].iter().filter(|it| is_allowed(self.points[**it]));
                open.extend(next.map(|next| Reverse((steps + 1, *next, point))));
            }
        }
        reach
    }

    fn line_to(&self, goal: usize, reach: &Reach) -> Vec<Vec2> {
        let before = |point: &usize| reach[*point].filter(|it| it.0 > 0).map(|it| it.1);
        let back = std::iter::successors(Some(goal), before).map(|it| self.points[it]);
        back.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// From the main road to as near a place as it can get, but no nearer than so many metres.
    pub fn way_in(&self, place: Vec2, nearest: f32) -> Option<Track> {
        let reach = self.reach(*self.exits.first()?, |at| at.distance(place) >= nearest);
        let costs = reach.iter().enumerate().filter_map(|(point, it)| {
            Some((point, self.points[point].distance(place) + (*it)?.0 as f32 * PACE / DETOUR))
        });
        let (stop, _) = costs.min_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(Track::new(eased(self.line_to(stop, &reach)))).filter(|it| it.points.len() > 1)
    }

    /// For one that has come `along` a line: the last point of that from which it can drive off the
    /// site without turning round, and the way on from there.
    pub fn way_out(&self, along: &[Vec2]) -> Option<(usize, Vec<Vec2>)> {
        (1..along.len()).rev().step_by(2).find_map(|place| {
            let (at, nose) = (along[place], (along[place] - along[place - 1]).normalize_or_zero());
            let away = |it: &usize| self.points[*it].distance(at);
            let from =
                (0..self.points.len()).min_by(|one, other| away(one).total_cmp(&away(other)))?;
            let is_ahead = |point: Vec2| {
                let (way, metres) = (point - at).normalize_and_length();
                metres > TURNING || way.dot(nose) > 0.5
            };
            let reach = self.reach(from, is_ahead);
            let (_, exit) = self.exits.iter().filter_map(|it| Some((reach[*it]?.0, *it))).min()?;
            let mut line = self.line_to(exit, &reach);
            line[0] = at;
            Some((place, eased(line)))
        })
    }
}
