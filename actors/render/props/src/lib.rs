//! Builds the meshes of the items, and puts them where they are in each frame. It knows no GL.
//!
//! A builder in `shapes` names the [`Parts`] of an item; each is drawn once and kept. In each frame
//! those in view are stamped onto one set of [`Sheets`], together with the `effects`.

mod air;
mod effects;
mod footing;
mod key;
mod mark;
mod meshes;
mod parts;
mod scene;
mod shapes;
mod sheets;
mod whereabouts;

use std::collections::BTreeMap;

use content::{Content, ContentError, Id, ItemKind};
use glam::{Affine3A, Vec3};
use model::{ItemId, Mark, Moment, Placement, Target};
use scenery::sketch::Grain;

pub use crate::air::{Air, Puff, Wisp};
pub use crate::footing::{Parting, ShadowVertex};
pub use crate::key::{Bits, coarse};
pub use crate::mark::{Edge, Marking};
pub use crate::meshes::{Meshes, Triangles};
pub use crate::parts::Parts;
pub use crate::scene::{Scene, Seen};
pub use crate::shapes::{Builder, Shape};
pub use crate::sheets::{Sheets, Span};
pub use crate::whereabouts::Stir;

use crate::footing::Footing;
use crate::whereabouts::{Shown, Whereabouts};

/// The radius in pixels below which an item is left out, if it is by itself and if it is in another.
const LEAST_PIXELS: (f32, f32) = (1.5, 3.5);
/// From this radius in pixels on it has its fine grain, and from this one its shadows.
const FINE_PIXELS: f32 = 15.0;
const SHADOW_PIXELS: f32 = 3.0;
/// Crowns, smoke, light and shadows reach so many metres beyond an item, and so many of its radii.
const OVERREACH: (f32, f32) = (1.5, 20.0);

/// How the items are looked at.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub eye: Vec3,
    /// The size of a pixel at a distance of 1, as far as detail goes.
    pub pixel_angle: f32,
    /// Whether a sphere reaches into the view.
    pub sees: &'a dyn Fn(Vec3, f32) -> bool,
}

impl Viewer<'_> {
    fn pixels(&self, centre: Vec3, radius: f32) -> f32 {
        radius / (self.eye.distance(centre) * self.pixel_angle)
    }
}

/// Whether every item's `shape` names a builder.
pub fn check(content: &Content) -> Result<(), ContentError> {
    content.check_tables("items", &content.items, shapes::check)
}

pub struct Props {
    builders: BTreeMap<Id<ItemKind>, Builder>,
    whereabouts: Whereabouts,
    parts: Parts,
    air: Air,
    pub sheets: Sheets,
}

impl Props {
    pub fn new(content: &Content) -> Self {
        let builder = |(id, kind): (_, &ItemKind)| Some((id, shapes::find(kind.shape.as_ref()?)?));
        Self {
            builders: content.items.iter().filter_map(builder).collect(),
            whereabouts: Whereabouts::default(),
            parts: Parts::default(),
            air: Air::default(),
            sheets: Sheets::default(),
        }
    }

    /// Moves on to a moment. `held` is where the posed hands have their items.
    pub fn follow(&mut self, moment: &Moment, held: &[(ItemId, Placement)]) -> Stir {
        self.parts.age();
        self.air.parts.age();
        self.whereabouts.follow(moment, held)
    }

    /// Fills the sheets with all that is in view at the moment that was last followed.
    pub fn arrange(&mut self, moment: &Moment, viewer: &Viewer, mark: Option<Mark>) {
        runtime::zone!("props");
        let Self { builders, whereabouts, parts, air, sheets } = self;
        let scene = Scene::new(moment, whereabouts, viewer.eye);
        let (items, space) = (&scene.things.items, &moment.snapshot.world.space);
        let marked = mark.and_then(|it| it.target);
        sheets.clear();
        for (id, item) in items.iter() {
            let Some(shown) = whereabouts.shown(id, item, scene.content) else { continue };
            let (at, radius) = (shown.placement.at, item.size.length() / 2.0);
            let (pixels, is_racked) = (viewer.pixels(at, radius), item.place.holder().is_some());
            if shown.scale == 0.0
                || pixels < if is_racked { LEAST_PIXELS.1 } else { LEAST_PIXELS.0 }
                || !(viewer.sees)(at, OVERREACH.0 + OVERREACH.1 * radius)
            {
                continue;
            }
            let grain = if pixels > FINE_PIXELS { Grain::Fine } else { Grain::Plain };
            build(builders, &Seen::new(id, item, shown.placement, &scene), shown, grain, parts);
            if parts.is_solid() && !is_racked && pixels > SHADOW_PIXELS {
                sheets.set_down(parts, &Footing::of(id, item, shown.placement, space), viewer);
            }
            let span = sheets.stamp(parts, viewer);
            if marked.is_some() && items.nesting(id).any(|it| Some(Target::Item(it.0)) == marked) {
                sheets.marking.outline(&sheets.meshes.solids, span, viewer.eye);
            }
        }
        effects::draw(&scene, air, |air| sheets.take_in(air, space, viewer));
        if let Some(mark) = mark.filter(|_| sheets.marking.edges.is_empty()) {
            sheets.marking.ring(mark, &scene);
        }
    }

    /// What belongs in a map of the sun's shadows, in which `least` metres are worth drawing.
    pub fn casters(&mut self, moment: &Moment, sun: &Viewer, least: f32) -> Meshes {
        let scene = Scene::new(moment, &self.whereabouts, sun.eye);
        let mut casters = Meshes::default();
        for (id, item) in scene.things.items.iter().filter(|it| it.1.size.max_element() >= least) {
            let shown = self.whereabouts.shown(id, item, scene.content);
            let Some(shown) = shown.filter(|it| it.scale > 0.0) else { continue };
            if (sun.sees)(shown.placement.at, item.size.length()) {
                let seen = Seen::new(id, item, shown.placement, &scene);
                build(&self.builders, &seen, shown, Grain::Plain, &mut self.parts);
                let is_settled = whereabouts::is_settled(id, &scene.things.items);
                self.parts.placed().iter().for_each(|part| casters.cast(part, is_settled));
            }
        }
        casters
    }
}

fn build(
    builders: &BTreeMap<Id<ItemKind>, Builder>,
    seen: &Seen,
    Shown { placement, scale }: Shown,
    grain: Grain,
    parts: &mut Parts,
) {
    parts.begin(placement.affine() * Affine3A::from_scale(Vec3::splat(scale)), grain, seen.id.0);
    for builder in builders.get(&seen.item.kind).into_iter().chain(shapes::OVERLAYS) {
        parts.vary(1);
        builder(seen, parts);
    }
}
