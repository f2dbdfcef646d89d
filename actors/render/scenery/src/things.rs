//! Placed things. A builder draws one unit at its natural size, and the frame stretches that to
//! the size in `things.json`, which is also its collider's.

mod bales;
mod bars;
mod boat;
mod bus_stop;
mod campfire;
mod car;
mod cart;
mod fence;
mod flowers;
mod furniture;
mod gate;
mod hammock;
mod hen;
mod pavilion;
mod posts;
mod seats;
mod silo;
pub mod small;
mod stores;
mod tent;
mod toilet;
mod water;

use content::{Content, Fault, ThingKind, unknown_name};
use glam::{Mat3, Vec2, Vec3, vec3};
use space::{Fixture, Space};

use crate::sketch::{Detail, Group, Sketch};

struct Shape {
    name: &'static str,
    /// The width, height and depth that it is drawn for.
    size: Vec3,
    draw: fn(&mut Sketch),
}

const fn shape(name: &'static str, size: [f32; 3], draw: fn(&mut Sketch)) -> Shape {
    Shape { name, size: Vec3::from_array(size), draw }
}

const SHAPES: &[Shape] = &[
    shape("bar", [4.6, 3.0, 2.2], bars::striped),
    shape("barrel", [0.78, 0.95, 0.78], stores::barrel),
    shape("beer_table", [2.2, 0.76, 1.5], seats::beer_table),
    shape("boat", [3.4, 0.5, 1.2], boat::draw),
    shape("boulder", [1.2, 0.8, 1.0], small::boulder),
    shape("bus_stop", [3.6, 2.6, 1.6], bus_stop::draw),
    shape("campfire", [2.2, 1.2, 2.2], campfire::draw),
    shape("car", [3.7, 1.45, 1.55], car::draw),
    shape("compost_toilet", [1.3, 2.4, 1.4], toilet::cabin),
    shape("crates", [1.05, 1.02, 0.42], stores::crates),
    shape("dining_table", [4.2, 0.78, 1.7], furniture::dining_table),
    shape("fence", [2.4, 1.1, 0.14], fence::draw),
    shape("flag", [0.14, 5.5, 0.14], posts::flag),
    shape("food_stand", [4.5, 3.0, 2.2], bars::food_stand),
    shape("gate", [8.0, 5.2, 0.5], gate::draw),
    shape("hammock", [3.6, 1.7, 0.9], hammock::draw),
    shape("hay_cart", [4.2, 1.8, 1.6], cart::draw),
    shape("hen", [0.55, 0.55, 0.3], hen::draw),
    shape("kitchen", [2.6, 0.92, 0.65], furniture::kitchen),
    shape("lamp_post", [0.16, 3.2, 0.16], posts::lamp),
    shape("log_bench", [2.0, 0.44, 0.44], seats::log_bench),
    shape("lupins", [2.0, 1.3, 0.7], flowers::lupins),
    shape("pavilion", [3.3, 3.1, 3.3], pavilion::draw),
    shape("poppies", [2.0, 0.7, 1.0], flowers::poppies),
    shape("round_bale", [1.4, 1.38, 1.2], bales::round),
    shape("rug", [4.0, 0.03, 2.8], furniture::rug),
    shape("shelf", [1.8, 1.9, 0.42], furniture::shelf),
    shape("signpost", [0.16, 2.7, 0.16], posts::sign),
    shape("silo", [2.4, 7.5, 2.4], silo::draw),
    shape("sofa", [2.0, 0.85, 0.85], seats::sofa),
    shape("straw_bale", [1.0, 0.44, 0.55], bales::square),
    shape("straw_stack", [2.0, 1.3, 0.55], bales::stack),
    shape("sunflowers", [2.0, 2.0, 0.7], flowers::sunflowers),
    shape("tap", [0.9, 1.1, 0.5], water::tap),
    shape("tent", [2.1, 1.3, 2.3], tent::draw),
    shape("thicket", [3.0, 2.4, 2.6], toilet::thicket),
    shape("toadstool", [0.5, 2.9, 0.5], posts::toadstool),
    shape("tree_platform", [3.2, 3.0, 3.2], hammock::platform),
    shape("trunk_bar", [4.6, 3.0, 2.2], bars::of_trunks),
    shape("woodpile", [3.4, 1.9, 1.0], stores::woodpile),
    shape("workbench", [2.2, 0.92, 0.7], furniture::workbench),
];

const CELL: f32 = 12.0;
/// What measures less than this every way, in metres, is not drawn from far away.
const SMALL: f32 = 2.3;

fn find(name: &str) -> Option<&'static Shape> {
    SHAPES.iter().find(|shape| shape.name == name)
}

pub fn check(kind: &ThingKind) -> Result<(), Fault> {
    match kind.shape.as_deref().filter(|name| find(name).is_none()) {
        None => Ok(()),
        Some(name) => {
            let known = SHAPES.iter().map(|shape| shape.name);
            Err(Fault::new("shape", unknown_name("shape", name, known)))
        }
    }
}

pub fn draw(sketch: &mut Sketch, fixture: &Fixture, content: &Content, space: &Space) {
    let kind = &content.things[fixture.kind];
    let Some(shape) = kind.shape.as_deref().and_then(find) else { return };
    let mut buildings = content.site.buildings.iter();
    let room = buildings.find(|(_, it)| it.plot.contains(fixture.plot.at)).map(|(id, _)| id);
    let seen_afar = room.is_none() && kind.size.max_element() >= SMALL;
    let detail = if seen_afar { Detail::Always } else { Detail::Near };
    for unit in fixture.units() {
        let base = space.floor_height(unit.at);
        // It is sheared to the slope that it stands on, so that its uprights stay upright.
        let rise = |along: Vec2| {
            let height = |side: f32| space.ground.height(unit.at + side * along);
            if room.is_some() { 0.0 } else { (height(1.0) - height(-1.0)) / 2.0 }
        };
        let (across, ahead) =
            (vec3(1.0, rise(unit.right()), 0.0), vec3(0.0, rise(unit.front), 1.0));
        let bend =
            Mat3::from_cols(across, Vec3::Y, ahead) * Mat3::from_diagonal(kind.size / shape.size);
        sketch.begin(Group::of_cell(unit.at, CELL, space), unit.at);
        sketch.on(unit, base, |sketch| {
            sketch.inside(room, |sketch| {
                sketch.bent(bend, |sketch| sketch.detail(detail, shape.draw))
            });
        });
    }
}
