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
mod sighting;
mod whereabouts;

use std::collections::BTreeMap;

use content::{Content, ContentError, Id, ItemKind};
use glam::{Affine3A, Vec3};
use model::{Item, ItemId, Mark, Moment, Placement, Target};

pub use crate::air::{Air, Puff, Wisp};
pub use crate::footing::{Parting, ShadowVertex};
pub use crate::key::{Bits, coarse};
pub use crate::mark::{Edge, Marking};
pub use crate::meshes::{Meshes, Triangles};
pub use crate::parts::Parts;
pub use crate::scene::{Scene, Seen};
pub use crate::shapes::{Builder, Shape};
pub use crate::sheets::{Sheets, Span};
pub use crate::sighting::{HANDY, Viewer};
pub use crate::whereabouts::Stir;

use crate::footing::Footing;
use crate::sighting::{Level, Sighting};
use crate::whereabouts::{Shown, Whereabouts};

/// What is longer, in metres, is marked only near the aim.
const HUGE: f32 = 4.0;
/// Metres from which the guests' litter shows, and so many pieces of it at the most.
const LITTER_SHOWS: (f32, usize) = (22.0, 1500);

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
    pub cigarettes: Vec<model::Cigarette>,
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
            cigarettes: Vec::new(),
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
        let Self { builders, whereabouts, parts, air, sheets, cigarettes } = self;
        let mut scene = Scene::new(moment, whereabouts, viewer.eye);
        scene.cigarettes = cigarettes;
        let (items, space) = (&scene.things.items, &moment.snapshot.world.space);
        let mark = mark.filter(|it| !is_being_worked(it, &scene));
        let marked = mark.and_then(|it| it.target);
        sheets.clear();
        for (id, item) in items.iter() {
            let Some(shown) = whereabouts.shown(id, item, scene.content) else { continue };
            let sighting = viewer.sight(item, shown.placement.at).filter(|_| shown.scale > 0.0);
            let Some(Sighting { level, contour, has_shadows }) = sighting else { continue };
            build(builders, &Seen::new(id, item, shown.placement, &scene), shown, level, parts);
            if has_shadows && parts.is_solid() {
                let footing = Footing::of(id, item, shown.placement, space);
                sheets.set_down(parts, &footing, viewer);
                if !whereabouts.has_its_shadow_mapped(id) && !space.is_covered(shown.placement.at) {
                    sheets.throw(parts, &footing, viewer);
                }
            }
            let span = sheets.stamp(parts, contour, viewer);
            if marked.is_some() && items.nesting(id).any(|it| Some(Target::Item(it.0)) == marked) {
                sheets.marking.outline(&sheets.meshes.solids, span, viewer.eye);
            }
        }
        for (id, item, placement) in strewn(&scene, viewer) {
            let Some(Sighting { level, contour, .. }) = viewer.sight(&item, placement.at) else {
                continue;
            };
            build(
                builders,
                &Seen::new(id, &item, placement, &scene),
                Shown { placement, scale: 1.0 },
                level,
                parts,
            );
            sheets.stamp(parts, contour, viewer);
        }
        effects::draw(&scene, air, |air| sheets.take_in(air, space, viewer));
        if let Some(Mark { target: Some(Target::Item(id)), at, .. }) = mark
            && items.get(id).is_some_and(|item| item.size.max_element() > HUGE)
        {
            sheets.marking.confine(at);
        }
        if let Some(plot) = mark.and_then(|it| it.plot) {
            sheets.marking.frame(plot, space);
        }
        if let Some(mark) = mark.filter(|_| sheets.marking.edges.is_empty()) {
            sheets.marking.ring(mark, &scene);
        }
    }

    /// What belongs in a map of the sun's shadows, in which `least` metres are worth drawing.
    pub fn casters(&mut self, moment: &Moment, sun: &Viewer, least: f32) -> Meshes {
        let scene = Scene::new(moment, &self.whereabouts, sun.eye);
        let mut casters = Meshes::default();
        let items = &scene.things.items;
        let counts = |(id, item): &(ItemId, &Item)| {
            item.size.max_element() >= least && whereabouts::is_mapped(*id, items)
        };
        for (id, item) in items.iter().filter(counts) {
            let shown = self.whereabouts.shown(id, item, scene.content);
            let Some(shown) = shown.filter(|it| it.scale > 0.0) else { continue };
            if (sun.sees)(shown.placement.at, item.size.length()) {
                let seen = Seen::new(id, item, shown.placement, &scene);
                build(&self.builders, &seen, shown, Level::Plain, &mut self.parts);
                let is_settled = whereabouts::is_settled(id, items);
                self.parts.placed().iter().for_each(|part| casters.cast(part, is_settled));
            }
        }
        casters
    }
}

/// The guests' litter near the eye, each piece as the item that it would be.
fn strewn<'a>(
    scene: &'a Scene,
    viewer: &'a Viewer,
) -> impl Iterator<Item = (ItemId, Item, Placement)> {
    let eye = glam::vec2(viewer.eye.x, viewer.eye.z);
    let scraps = scene.things.litter.scraps(eye, LITTER_SHOWS.0);
    let seen = scraps.filter_map(|scrap| {
        let kind = scene.content.items.get(scrap.kind)?;
        let placement = scrap.placement(kind, &scene.snapshot.world.space);
        (viewer.sees)(placement.at, kind.size.y).then_some(())?;
        let item =
            Item::new(scrap.kind, model::Place::Loose { placement, moving: None }, scene.content);
        Some((ItemId(scrap.yaw.to_bits() | 1 << 31), item, placement))
    });
    seen.take(LITTER_SHOWS.1)
}

/// The mark would only hide the work.
fn is_being_worked(mark: &Mark, scene: &Scene) -> bool {
    let mut works = scene.snapshot.world.players.iter().filter_map(|it| scene.things.works.get(it));
    mark.target.is_some() && works.any(|work| work.deed.target == mark.target)
}

fn build(
    builders: &BTreeMap<Id<ItemKind>, Builder>,
    seen: &Seen,
    Shown { placement, scale }: Shown,
    level: Level,
    parts: &mut Parts,
) {
    parts.begin(placement.affine() * Affine3A::from_scale(Vec3::splat(scale)), level, seen.id.0);
    for builder in builders.get(&seen.item.kind).into_iter().chain(shapes::OVERLAYS) {
        parts.vary(1);
        builder(seen, parts);
    }
}
