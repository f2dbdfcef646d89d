//! Where it is crowded, and whether a way round that is quicker than the field's way through.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::quirk;
use crate::ways::{Hub, Ways};

/// The side of a square in metres, and from how many people on it is crowded, and a jam that nobody gets out of.
const SQUARE: f32 = 2.0;
const CROWDED: usize = 7;
const PACKED: u8 = 11;
/// Metres straight ahead at which a walker looks for a throng at all.
const GLANCES: [f32; 3] = [5.0, 10.0, 16.0];
/// So many squares of a way are reckoned with.
const HORIZON: u32 = 14;
/// The metres that a way round must save, for the keenest and for the most stolid.
const WORTH_IT: (f32, f32) = (8.0, 30.0);
/// Its first leg: the radians that it turns aside by, and its least and greatest metres.
const TURNS: [f32; 4] = [0.7, -0.7, 1.45, -1.45];
const LEG: (f32, f32) = (9.0, 22.0);

/// Each crowded square with the people on it, sorted.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Throngs(Vec<(u32, u8)>);

/// The end of a first leg.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Detour {
    pub via: Vec2,
    /// Metres from there to the hub.
    pub beyond: f32,
}

fn square(at: Vec2) -> u32 {
    let [x, y] = (at / SQUARE + 32768.0).to_array().map(|it| u32::from(it as u16));
    y << 16 | x
}

impl Throngs {
    pub fn count<'a>(&mut self, bodies: impl Iterator<Item = &'a Body>) {
        let mut squares = Vec::from_iter(bodies.map(|it| square(it.at)));
        squares.sort_unstable();
        let crowded = squares.chunk_by(u32::eq).filter(|it| it.len() >= CROWDED);
        self.0 = crowded.map(|it| (it[0], it.len().min(u8::MAX.into()) as u8)).collect();
    }

    fn people_at(&self, at: Vec2) -> u8 {
        self.0.binary_search_by_key(&square(at), |it| it.0).map_or(0, |it| self.0[it].1)
    }

    /// The metres that could be walked in the time which crossing a square loses, near enough to Weidmann's curve.
    fn delay(&self, at: Vec2) -> f32 {
        SQUARE * (f32::from(self.people_at(at).saturating_sub(4)) / 4.0).powi(2)
    }

    fn delay_down(&self, hub: &Hub, from: Vec2, ways: &Ways) -> f32 {
        let onwards = |at: &Vec2| Some(*at + SQUARE * hub.way(*at, ways)?.heading);
        let way = std::iter::successors(Some(from), onwards).take(HORIZON as usize);
        way.map(|at| self.delay(at)).sum()
    }

    /// People differ in how far out they go and in what they put up with, so that a stream fans out.
    pub fn way_round(&self, id: u32, at: Vec2, hub: &Hub, ways: &Ways) -> Option<Detour> {
        (!self.0.is_empty()).then_some(())?;
        let (way, quirk) = (hub.way(at, ways)?, quirk(id));
        let sees_one = GLANCES.iter().any(|it| self.people_at(at + way.heading * *it) > 0);
        (sees_one && self.people_at(at) < PACKED).then_some(())?;
        let spare =
            self.delay_down(hub, at, ways) - WORTH_IT.0 - quirk.x * (WORTH_IT.1 - WORTH_IT.0);
        let (mut least, mut best) = ((spare > 0.0).then_some(way.remaining + spare)?, None);
        let leg = LEG.0 + quirk.y * (LEG.1 - LEG.0);
        for heading in TURNS.map(|it| Vec2::from_angle(it).rotate(way.heading)) {
            let via = at + heading * leg;
            let Some(beyond) = hub.way(via, ways).map(|it| it.remaining) else { continue };
            if leg + beyond < least && ways.is_in_sight(at, via) {
                let paces = (1..(leg / SQUARE) as u32).map(|it| at + heading * SQUARE * it as f32);
                let delay = paces.map(|it| self.delay(it)).sum::<f32>();
                let all = leg + beyond + delay + self.delay_down(hub, via, ways);
                (least, best) =
                    if all < least { (all, Some(Detour { via, beyond })) } else { (least, best) };
            }
        }
        best
    }
}
