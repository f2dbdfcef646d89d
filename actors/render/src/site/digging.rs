//! The earth that is laid bare while the site is being built. It shows as worn ground does.

use content::site::{Spell, Stint};
use content::{Plot, Site};
use glam::Vec2;
use model::Wear;
use space::{noise, smooth};

/// The slices in which a patch is dug, from its left to its right.
const SLICES: usize = 24;
/// Metres round a stage that are cleared, and over which an edge fades and wanders.
const CLEARED: f32 = 1.1;
const FRINGE: f32 = 0.9;
/// See [`Wear`].
const BARE: f32 = 0.72;

/// Points of the map of wear, each with its level and with when it is dug.
#[derive(Default)]
pub struct Digging(Vec<(Spell, Vec<(Vec2, f32)>)>);

impl Digging {
    pub fn new(site: &Site) -> Self {
        let mut digging = Self::default();
        for stage in site.stages.iter().filter(|it| it.when.in_steps) {
            let outside = |at| stage.plot.distance(at) - CLEARED;
            digging.add(stage.when.from(Stint::CLEAR), stage.plot.grown(CLEARED), outside);
        }
        for patch in site.patches.iter().filter(|it| !it.when.is_always()) {
            let (plot, half) = (patch.plot, patch.plot.half());
            let oval = |at| ((plot.to_local(at) / half).length() - 1.0) * half.min_element();
            digging.add(
                patch.when,
                plot,
                |at| if patch.oval { oval(at) } else { plot.distance(at) },
            );
        }
        for road in site.roads.values().filter(|it| !it.when.is_always()) {
            let (curve, half) = (smooth(&road.points), road.width / 2.0);
            for (number, ends) in curve.windows(2).enumerate() {
                let line = Plot::between(ends[0], ends[1], 0.0);
                let spell = road.when.piece(number, curve.len() - 1);
                digging.add(spell, line.grown(half), |at| line.distance(at) - half);
            }
        }
        digging
    }

    /// `outside` gives the metres from its outline, which lies within the plot.
    fn add(&mut self, spell: Spell, plot: Plot, outside: impl Fn(Vec2) -> f32) {
        let mut slices = vec![Vec::new(); SLICES];
        let bounds = <[Vec2; 2]>::from(plot.grown(FRINGE).bounds());
        let [first, last] = bounds.map(|it| (it / Wear::PITCH).floor().as_ivec2());
        for (x, z) in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| (x, z))) {
            let at = (Vec2::new(x as f32, z as f32) + 0.5) * Wear::PITCH;
            let wander = 0.5 * FRINGE * noise(at / 1.3, 41);
            let level = BARE * (0.8 - (outside(at) + wander) / FRINGE).min(1.0);
            let along = (plot.to_local(at).x + wander) / plot.size.x + 0.5;
            if level > 0.0 {
                slices[((along * SLICES as f32) as usize).min(SLICES - 1)].push((at, level));
            }
        }
        let slices = slices.into_iter().enumerate();
        self.0.extend(slices.map(|(number, points)| (spell.piece(number, SLICES), points)));
    }

    pub fn dug(&self, holds: impl Fn(Spell) -> bool) -> Wear {
        let mut wear = Wear::default();
        for (at, level) in self.0.iter().filter(|it| holds(it.0)).flat_map(|it| &it.1) {
            wear.add(*at, |before| (level - before).max(0.0));
        }
        wear
    }
}
