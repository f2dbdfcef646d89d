//! Builds the meshes of the farm from the site's sizes. It knows no GL.
//!
//! The scenery is built once, for all hours and weathers, and for each point of its building.

mod boundary;
mod building_site;
mod buildings;
mod lettering;
mod lines;
mod long_grass;
pub mod luck;
mod meadow;
mod mesh;
mod murals;
mod outskirts;
pub mod paint;
pub mod path;
pub mod plants;
mod pond;
pub mod sketch;
mod stages;
mod things;
mod undergrowth;
mod vertex;

use content::site::{Building, Spell};
use content::{Content, ContentError, Id};
use glam::Vec3;
use space::Space;

pub use buildings::leaves;
pub use meadow::{MEADOW_TILE, meadow};
pub use mesh::{Mesh, Piece, Switch, Tenure};
pub use outskirts::OUTSKIRTS;
pub use things::ambulance;
pub use things::estate;
pub use things::furniture::chair;
pub use things::small;
pub use things::tent::canvas;
pub use vertex::{
    CardVertex, GlowVertex, Material, RibbonVertex, SolidVertex, Sprite, StrokeVertex,
};

/// Everything that stands on the ground.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    pub solids: Mesh<SolidVertex>,
    pub strokes: Mesh<StrokeVertex>,
    /// Crowns, bushes and ivy.
    pub leaves: Mesh<CardVertex>,
    /// Cards that are rooted like the [`meadow`]'s: flower beds, reeds and straw.
    pub tufts: Mesh<CardVertex>,
    pub flames: Mesh<RibbonVertex>,
    pub smoke: Mesh<RibbonVertex>,
    pub beams: Mesh<RibbonVertex>,
    pub glows: Mesh<GlowVertex>,
    pub lamps: Vec<Lamp>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub position: Vec3,
    /// Metres at which its light has died away.
    pub reach: f32,
    /// Times its strength, so values pass 1.
    pub colour: Vec3,
    pub aim: Vec3,
    /// The cosine of half its cone's angle; -2 if it shines all round.
    pub cone: f32,
    pub switch: Switch,
    /// The building that it hangs in.
    pub room: Option<Id<Building>>,
    pub spell: Spell,
}

pub fn build(content: &Content, space: &Space) -> Scenery {
    let (site, mut sketch) = (&content.site, sketch::Sketch::default());
    site.buildings.iter().for_each(|(id, _)| buildings::draw(&mut sketch, id, site, space));
    site.stages.iter().for_each(|stage| stages::draw(&mut sketch, stage, content, space));
    space.planned.iter().for_each(|fixture| things::draw(&mut sketch, fixture, content, space));
    space.plants.iter().for_each(|plant| plants::draw(&mut sketch, plant, space));
    site.ponds.iter().for_each(|it| pond::draw(&mut sketch, it, &site.ponds, space));
    lines::draw(&mut sketch, site, space);
    space.plants.iter().for_each(|plant| undergrowth::under(&mut sketch, plant, space));
    undergrowth::verges(&mut sketch, site, space);
    boundary::draw(&mut sketch, site, space);
    outskirts::draw(&mut sketch, site, space);
    sketch.finish()
}

/// Whether every thing's `shape` names a builder.
pub fn check(content: &Content) -> Result<(), ContentError> {
    content.blame("things.json", content.things.check(things::check))
}
