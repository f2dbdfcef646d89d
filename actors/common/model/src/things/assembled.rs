//! How far something that goes up in stages has got, and what follows from that.

use std::ops::Range;

use content::{Assembly, Climb, Content, Id, Phase, Plot};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use space::{Role, STEP_HEIGHT, Solid};

use super::item::Item;
use super::placement::Placement;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assembled {
    /// From 0 to 1 for each step, stage after stage.
    pub steps: Vec<f32>,
    /// The wind has had it since somebody last worked on it.
    pub blown: bool,
}

/// One stage of one item.
#[derive(Clone)]
pub struct Progress<'a> {
    pub phase: &'a Phase,
    /// Its part of [`Assembled::steps`].
    pub numbers: Range<usize>,
    assembled: &'a Assembled,
}

impl Progress<'_> {
    /// How far each step has got.
    pub fn steps(&self) -> impl Iterator<Item = f32> {
        self.numbers.clone().map(|number| self.assembled.steps.get(number).copied().unwrap_or(0.0))
    }

    pub fn share(&self) -> f32 {
        self.steps().sum::<f32>() / self.numbers.len() as f32
    }

    pub fn steps_done(&self) -> usize {
        self.steps().filter(|share| *share >= 1.0).count()
    }

    pub fn is_begun(&self) -> bool {
        self.steps().any(|share| share > 0.0)
    }

    pub fn is_done(&self) -> bool {
        self.steps_done() == self.numbers.len()
    }
}

impl Item {
    pub fn assembly<'a>(&self, content: &'a Content) -> Option<&'a Assembly> {
        content.items[self.kind].assembly.as_ref()
    }

    /// Its stages in their order. Most things have none.
    pub fn phases<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Progress<'a>> {
        let phases = self.assembly(content).into_iter().flat_map(|it| &it.phases);
        phases.scan(0, |next, phase| {
            let numbers = *next..*next + phase.steps.len();
            *next = numbers.end;
            Some(Progress { phase, numbers, assembled: &self.assembled })
        })
    }

    pub fn phase<'a>(&'a self, name: Id<Phase>, content: &'a Content) -> Option<Progress<'a>> {
        self.phases(content).find(|it| it.phase.name == name)
    }

    /// Whether its racks and places are there yet.
    pub fn is_usable(&self, content: &Content) -> bool {
        self.phases(content).all(|it| !it.phase.shelters || it.is_done())
    }

    /// Whether it has something to anchor it by, and nothing of that holds.
    pub fn is_unpegged(&self, content: &Content) -> bool {
        self.phases(content).any(|it| it.phase.anchors && it.steps_done() == 0)
    }

    /// The wind in m/s that takes it away as it is now.
    pub fn blows_from(&self, content: &Content) -> Option<f32> {
        let holds = |it: Progress| it.phase.anchors && 2 * it.steps_done() >= it.numbers.len();
        let reached = self.phases(content).filter(|it| it.share() >= 0.5);
        let wind = reached.filter_map(|it| it.phase.blows_from).last();
        wind.filter(|_| !self.phases(content).any(holds))
    }

    /// As far as it has been put up.
    pub fn assembled_size(&self, content: &Content) -> Vec3 {
        let grow = |below: Option<f32>, it: Progress| {
            Some(below.map_or(it.phase.height, |below| {
                if it.is_begun() { below.lerp(it.phase.height, it.share()) } else { below }
            }))
        };
        let share = self.phases(content).fold(None, grow).unwrap_or(1.0);
        content.items[self.kind].size * Vec3::new(1.0, share, 1.0)
    }

    /// What bodies and the rain meet of it. Nobody climbs it, and what lies flat is walked over.
    pub(super) fn assembled_solids(&self, placement: Placement, content: &Content) -> Vec<Solid> {
        /// The radius of its corners, as a share of its narrower side.
        const ROUNDED: f32 = 0.2;
        let reach = placement.reach(self.size).y;
        let (bottom, top) = (placement.at.y - reach, placement.at.y + reach);
        let plot = placement.footprint(self.size);
        let round = ROUNDED * plot.size.min_element();
        let body = Solid { round, ..Solid::block(plot.grown(-round), bottom, top, Role::Thing) };
        let shelters = self.phases(content).any(|it| it.phase.shelters && it.is_done());
        let roof = shelters.then_some(Solid { role: Role::Roof, bottom: placement.at.y, ..body });
        let body = (self.size.y > STEP_HEIGHT / 2.0).then_some(body);
        body.into_iter().chain(roof).map(|it| Solid { climb: Climb::Never, ..it }).collect()
    }
}

impl Placement {
    /// The ground that a box of this size covers, facing as the box does if that is upright.
    pub fn footprint(self, size: Vec3) -> Plot {
        let [across, up, ahead] = Vec3::AXES.map(|axis| (self.turn * axis).xz());
        let front = if ahead.length() > 0.7 { ahead } else { up }.normalize_or(Vec2::Y);
        let extent = |way: Vec2| Vec3::from([across, up, ahead].map(|it| it.dot(way).abs()));
        let size = Vec2::from([front.perp(), front].map(|way| extent(way).dot(size)));
        Plot { at: self.at.xz(), size, front }
    }

    /// The frame in the middle of the bottom of such a box.
    pub fn foot(self, size: Vec3) -> Self {
        Self { at: self.to_world(Vec3::NEG_Y * size.y / 2.0), ..self }
    }

    pub fn is_upright(self) -> bool {
        (self.turn * Vec3::Y).y > 0.95
    }
}
