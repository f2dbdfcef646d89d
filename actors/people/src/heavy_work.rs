//! `tuning/heavy_work.json`: where heavy things are wanted, and how often the crew take on work for two.

use content::{Content, ContentError, Id, ItemKind, Tag, between};
use glam::{Vec2, Vec3Swizzles};
use serde::Deserialize;

use crate::find::Found;
use crate::situation::Situation;
use crate::steps::CarryTogether;

/// Metres from its place within which something is there.
const THERE: f32 = 0.7;

/// Each number is the share of the minutes in which somebody thinks of that behaviour.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeavyWork {
    pub move_load: f32,
    pub fetch_from_roof: f32,
    pub pick_apples: f32,
    pub destinations: Vec<Destination>,
}

impl HeavyWork {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/heavy_work.json", |it: &Self| {
            between(it.move_load, "move_load", 0.0, 1.0)?;
            between(it.fetch_from_roof, "fetch_from_roof", 0.0, 1.0)?;
            between(it.pick_apples, "pick_apples", 0.0, 1.0)?;
            it.destinations.iter().try_for_each(|it| {
                content.items.find(it.kind, "kind")?;
                let farthest = it.places.iter().flatten().map(|it| it.length()).fold(0.0, f32::max);
                between(farthest, "places", 0.0, 1e4)?;
                between(it.from, "from", 0.0, 200.0)
            })
        })
    }
}

impl Situation<'_> {
    /// Hosts and the hurt leave heavy work to the others. Whoever has been given its job thinks of it at once.
    pub fn thinks_of(&self, (name, job): (&str, Option<&str>), share: f32) -> bool {
        (self.whim(name) < share || job.is_some_and(|job| self.has_duty(job)))
            && self.member().is_some_and(|it| !it.host)
            && !self.things().is_unfit(self.who)
    }
}

/// Where things of a kind are wanted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    kind: Id<ItemKind>,
    /// `reason.NAME` says why.
    pub reason: Id<Tag>,
    /// Metres from which they are brought.
    from: f32,
    /// Each a point, and the direction in which it lies there.
    places: Vec<[Vec2; 2]>,
}

impl Destination {
    pub fn next(&self, now: &Situation) -> Option<CarryTogether> {
        // The projects see to their own material.
        let is_material = now.items().of_kind(self.kind).take(1).any(|it| now.is("material", it.1));
        (!is_material || now.things().projects.is_empty()).then_some(())?;
        let is_astray = |it: Found| {
            it.lies_about() && self.places.iter().all(|[at, _]| at.distance(it.at.xz()) > THERE)
        };
        self.places.iter().find_map(|[at, along]| {
            let mut all = now.items().of_kind(self.kind).filter_map(|it| it.1.place.placement());
            (!all.any(|it| it.at.xz().distance(*at) <= THERE) && now.space().is_open(*at, 0.0))
                .then_some(())?;
            Some(CarryTogether::new(
                now.nearest_to(*at, self.from, self.kind.name(), is_astray)?.id,
                *at,
                *along,
            ))
        })
    }
}
