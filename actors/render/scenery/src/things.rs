//! Placed things. A builder draws one unit at its natural size, and the frame stretches that to
//! the size in `things.json`, which is also its collider's.

pub mod ambulance;
pub mod bales;
mod bars;
mod boat;
mod bus_stop;
mod campfire;
mod car;
mod cart;
mod cellar;
mod coach;
mod course;
mod cushions;
pub mod estate;
mod fence;
mod flat;
mod flowers;
pub mod furniture;
mod garden;
mod gate;
mod hammock;
mod hen;
mod lights;
mod parlour;
mod pavilion;
mod plumbing;
mod posts;
mod roadside;
mod seats;
mod silo;
pub mod small;
mod stores;
mod street;
mod taproom;
pub mod tent;
mod toilet;
mod tools;
mod van;
mod walls;
mod water;
mod works;

use content::{Content, Fault, Id, ThingKind, unknown_name};
use glam::{Mat3, Vec2, Vec3, vec3};
use space::{Fixture, Space};

use crate::sketch::{Detail, Group, Sketch};
use crate::{Tenure, buildings};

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
    shape("advertising_column", [1.3, 3.6, 1.3], street::advertising_column),
    shape("armchair", [1.0, 0.85, 0.85], seats::armchair),
    shape("back_bar", [4.2, 2.9, 0.4], taproom::back_bar),
    shape("balance_beam", [0.14, 0.3, 4.0], course::balance_beam),
    shape("bale_block", [1.8, 0.88, 1.4], course::bales),
    shape("bar", [4.6, 3.0, 2.2], bars::striped),
    shape("bar_stool", [0.38, 0.74, 0.38], taproom::stool),
    shape("barrel", [0.78, 0.95, 0.78], stores::barrel),
    shape("beehives", [2.0, 1.1, 0.55], garden::beehives),
    shape("beer_table", [2.2, 0.76, 1.5], seats::beer_table),
    shape("bentwood_chair", [0.44, 0.92, 0.46], taproom::chair),
    shape("bicycle", [1.7, 1.0, 0.4], tools::bicycle),
    shape("boat", [3.4, 0.5, 1.2], boat::draw),
    shape("boiler", [1.0, 1.6, 1.0], cellar::boiler),
    shape("bookcase", [1.6, 2.0, 0.36], parlour::bookcase),
    shape("boulder", [1.2, 0.8, 1.0], small::boulder),
    shape("brick_wall", [1.8, 1.1, 0.4], course::wall),
    shape("bricks", [1.1, 0.8, 0.9], tools::bricks),
    shape("brush_heap", [2.0, 0.9, 1.3], works::brush_heap),
    shape("bus_stop", [3.6, 2.6, 1.6], bus_stop::draw),
    shape("cable_drum", [0.8, 0.6, 0.8], works::cable_drum),
    shape("campfire", [2.2, 1.2, 2.2], campfire::draw),
    shape("car", [3.7, 1.45, 1.55], car::draw),
    shape("cement_mixer", [1.1, 1.4, 0.8], tools::cement_mixer),
    shape("churns", [1.1, 0.7, 0.4], tools::churns),
    shape("coach", [2.5, 4.0, 12.0], coach::draw),
    shape("coal", [2.0, 0.9, 1.5], cellar::coal),
    shape("coat_rack", [1.3, 1.85, 0.35], parlour::coat_rack),
    shape("coffee_table", [1.1, 0.46, 0.6], parlour::coffee_table),
    shape("compost_toilet", [1.3, 2.4, 1.4], toilet::cabin),
    shape("container", [2.0, 2.0, 3.0], course::container),
    shape("cooking_range", [3.0, 2.5, 0.62], flat::cooking_range),
    shape("course_arrow", [0.14, 2.2, 0.14], roadside::course_arrow),
    shape("course_banner", [11.2, 4.6, 0.2], course::start),
    shape("crates", [1.05, 1.02, 0.42], stores::crates),
    shape("cushions", [2.6, 0.25, 2.6], cushions::draw),
    shape("dartboard", [0.9, 2.2, 0.08], walls::dartboard),
    shape("dining_table", [4.2, 0.78, 1.7], furniture::dining_table),
    shape("dresser", [1.6, 2.0, 0.5], parlour::dresser),
    shape("drinks", [1.05, 0.68, 0.6], stores::drinks),
    shape("fairy_lights", [3.0, 3.1, 0.1], lights::fairy_lights),
    shape("fence", [2.4, 1.1, 0.14], fence::draw),
    shape("firewood", [1.45, 0.66, 0.6], stores::firewood),
    shape("flag", [0.14, 5.5, 0.14], posts::flag),
    shape("floor_lamp", [0.36, 1.7, 0.36], parlour::floor_lamp),
    shape("food_stand", [4.5, 3.0, 2.2], bars::food_stand),
    shape("fridge", [0.65, 1.5, 0.62], plumbing::fridge),
    shape("fruit_crates", [1.8, 0.55, 0.6], course::crates),
    shape("gas_lamp", [0.26, 4.3, 0.26], lights::gas_lamp),
    shape("gate", [8.0, 5.2, 0.5], gate::draw),
    shape("give_way", [0.1, 2.6, 0.1], roadside::give_way),
    shape("hammock", [3.6, 1.7, 0.9], hammock::draw),
    shape("hanging_plant", [0.6, 3.4, 0.6], flat::hanging_plant),
    shape("hay_cart", [4.2, 1.8, 1.6], cart::draw),
    shape("hen", [0.55, 0.55, 0.3], hen::draw),
    shape("hen_house", [1.6, 1.85, 1.2], garden::hen_house),
    shape("hewn_log", [1.8, 0.3, 0.3], course::log),
    shape("high_seat", [2.0, 5.0, 2.0], garden::high_seat),
    shape("house_plant", [0.6, 1.2, 0.6], parlour::house_plant),
    shape("hurdle", [1.8, 0.5, 0.12], course::hurdle),
    shape("junk", [2.0, 1.2, 0.9], cellar::junk),
    shape("kerb", [4.0, 0.05, 3.4], street::kerb),
    shape("kitchen", [2.6, 0.92, 0.65], furniture::kitchen),
    shape("kitchen_chair", [0.44, 0.94, 0.46], furniture::chair),
    shape("kitchen_table", [1.8, 0.77, 0.82], plumbing::kitchen_table),
    shape("lamp_post", [0.16, 3.2, 0.16], posts::lamp),
    shape("landing", [1.8, 1.2, 1.6], course::landing),
    shape("letterbox", [0.3, 1.3, 0.2], roadside::letterbox),
    shape("litter_bin", [0.4, 1.3, 0.4], street::litter_bin),
    shape("log_bench", [2.0, 0.44, 0.44], seats::log_bench),
    shape("long_case_clock", [0.5, 2.1, 0.35], parlour::long_case_clock),
    shape("long_table", [4.4, 0.76, 1.7], taproom::long_table),
    shape("long_tools", [1.5, 2.2, 0.4], tools::long_tools),
    shape("lupins", [2.0, 1.3, 0.7], flowers::lupins),
    shape("marker_post", [0.13, 1.0, 0.1], roadside::marker_post),
    shape("monument", [4.0, 17.0, 4.0], street::monument),
    shape("packing_case", [1.8, 1.3, 2.0], course::packing_case),
    shape("paint_shop", [3.6, 1.9, 0.9], works::paint_shop),
    shape("paint_tins", [1.8, 0.35, 1.3], works::paint_tins),
    shape("pallet", [1.8, 0.15, 1.2], course::pallet),
    shape("pallet_stack", [1.8, 0.9, 1.6], course::pallet_stack),
    shape("pavilion", [3.3, 3.1, 3.3], pavilion::draw),
    shape("pendant", [0.6, 3.4, 0.6], lights::pendant),
    shape("piano", [1.5, 1.3, 0.6], parlour::piano),
    shape("pictures", [2.2, 2.6, 0.08], walls::pictures),
    shape("pinboard", [1.3, 2.2, 0.08], walls::pinboard),
    shape("place_sign", [1.8, 2.4, 0.1], roadside::place_sign),
    shape("plain_tent", [2.1, 1.3, 2.3], tent::plain),
    shape("plank_bench", [1.8, 0.45, 0.35], course::bench),
    shape("poppies", [2.0, 0.7, 1.0], flowers::poppies),
    shape("posters", [2.1, 2.6, 0.08], walls::posters),
    shape("potatoes", [2.0, 0.8, 1.5], cellar::potatoes),
    shape("preserves", [1.8, 1.9, 0.42], cellar::preserves),
    shape("pub_counter", [4.2, 1.08, 0.62], taproom::counter),
    shape("pub_lamp", [0.4, 3.4, 0.4], lights::pub_lamp),
    shape("pub_table", [0.75, 0.75, 0.75], taproom::table),
    shape("pump", [1.8, 1.45, 0.6], garden::pump),
    shape("railing", [2.5, 2.1, 0.3], street::railing),
    shape("road_painting", [3.4, 0.05, 3.0], roadside::painting),
    shape("roadworks", [2.0, 1.3, 0.3], street::roadworks),
    shape("round_bale", [1.4, 1.38, 1.2], bales::round),
    shape("round_table", [1.15, 0.76, 1.15], flat::round_table),
    shape("rug", [4.0, 0.03, 2.8], furniture::rug),
    shape("sacks", [1.4, 0.8, 0.75], cellar::sacks),
    shape("saplings", [3.0, 5.0, 2.0], works::saplings),
    shape("scarecrow", [1.4, 2.2, 0.3], garden::scarecrow),
    shape("sconce", [0.3, 2.5, 0.3], lights::sconce),
    shape("shelf", [1.8, 1.9, 0.42], furniture::shelf),
    shape("signpost", [0.16, 2.7, 0.16], posts::sign),
    shape("silo", [2.4, 7.5, 2.4], silo::draw),
    shape("sofa", [2.0, 0.85, 0.85], seats::sofa),
    shape("step", [1.8, 0.6, 0.4], course::step),
    shape("straw_bale", [1.0, 0.44, 0.55], bales::square),
    shape("straw_stack", [2.0, 1.3, 0.55], bales::stack),
    shape("straw_tower", [1.8, 1.76, 2.2], course::straw_tower),
    shape("street_sign", [0.1, 3.0, 0.1], street::street_sign),
    shape("stubs", [3.0, 0.3, 2.0], works::stubs),
    shape("stump", [0.46, 0.44, 0.46], seats::stump),
    shape("sunflowers", [2.0, 2.0, 0.7], flowers::sunflowers),
    shape("table_football", [1.4, 0.95, 0.8], taproom::table_football),
    shape("tap", [0.9, 1.1, 0.5], water::tap),
    shape("standpipe", [0.24, 1.05, 0.2], water::standpipe),
    shape("tent", [2.1, 1.3, 2.3], tent::draw),
    shape("thicket", [3.0, 2.4, 2.6], toilet::thicket),
    shape("tiled_stove", [1.0, 1.9, 0.8], parlour::tiled_stove),
    shape("timber_pile", [2.4, 1.28, 4.0], garden::timber_pile),
    shape("toadstool", [0.5, 2.9, 0.5], posts::toadstool),
    shape("tool_chest", [0.8, 0.95, 0.5], tools::tool_chest),
    shape("tractor", [3.0, 1.45, 1.6], tools::tractor),
    shape("tree_platform", [3.2, 3.0, 3.2], hammock::platform),
    shape("trestles", [2.4, 0.8, 0.7], works::trestles),
    shape("trunk_bar", [4.6, 3.0, 2.2], bars::of_trunks),
    shape("tyres", [1.4, 0.8, 0.7], tools::tyres),
    shape("van", [4.3, 2.3, 1.8], van::draw),
    shape("vegetables", [3.0, 1.5, 1.4], garden::vegetables),
    shape("viaduct", [30.0, 10.0, 4.0], street::viaduct),
    shape("washbasin", [0.42, 0.85, 0.42], plumbing::washbasin),
    shape("washing", [5.0, 2.05, 0.2], garden::washing),
    shape("water_closet", [0.5, 2.2, 0.68], plumbing::water_closet),
    shape("wheelbarrow", [1.5, 0.65, 0.6], tools::wheelbarrow),
    shape("wine_rack", [1.4, 1.5, 0.4], cellar::wine_rack),
    shape("woodpile", [3.4, 1.9, 1.0], stores::woodpile),
    shape("workbench", [2.2, 0.92, 0.7], furniture::workbench),
];

const CELL: f32 = 12.0;
/// What is lower than so many metres, and is no tent, is not drawn from far away.
const SMALL: f32 = 2.3;
/// The height up to which hands and feet rest on a thing, in metres.
const WITHIN_REACH: f32 = 2.3;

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

pub fn draw(
    sketch: &mut Sketch,
    (id, fixture): (Id<Fixture>, &Fixture),
    content: &Content,
    space: &Space,
) {
    const WRECK: Shape = shape("", [2.1, 2.6, 2.3], tent::wreck);
    let kind = &content.things[fixture.kind];
    let Some(shape) = kind.shape.as_deref().and_then(find) else { return };
    if !kind.frail {
        return draw_as(sketch, shape, fixture, content, space);
    }
    for (shape, is_down) in [(shape, false), (&WRECK, true)] {
        let tenure = Tenure::Frail { id, is_down, spell: fixture.spell };
        sketch.held_by(tenure, |sketch| draw_as(sketch, shape, fixture, content, space));
    }
}

fn draw_as(
    sketch: &mut Sketch,
    shape: &Shape,
    fixture: &Fixture,
    content: &Content,
    space: &Space,
) {
    let kind = &content.things[fixture.kind];
    let mut built = content.site.buildings.iter();
    let room = built.find(|(_, it)| it.plot.contains(fixture.plot.at)).map(|(id, _)| id);
    let detail = match room {
        Some(_) => Detail::Close,
        None if kind.roofed || kind.size.y >= SMALL => Detail::Always,
        None => Detail::Near,
    };
    let is_handled = kind.solid && kind.size.y <= WITHIN_REACH;
    for (unit, spell) in fixture.units().zip(fixture.spells()) {
        let base = if room.is_some() { fixture.base } else { space.floor_height(unit.at) };
        // It is sheared to the slope that it stands on, so that its uprights stay upright.
        let rise = |along: Vec2| {
            let height = |side: f32| space.ground.land(unit.at + side * along);
            if room.is_some() { 0.0 } else { (height(1.0) - height(-1.0)) / 2.0 }
        };
        let (across, ahead) =
            (vec3(1.0, rise(unit.right()), 0.0), vec3(0.0, rise(unit.front), 1.0));
        let bend =
            Mat3::from_cols(across, Vec3::Y, ahead) * Mat3::from_diagonal(kind.size / shape.size);
        let group = match room {
            Some(id) => buildings::indoors(&content.site.buildings[id], fixture.storey, space),
            None => Group::of_cell(unit.at, CELL, space),
        };
        let shaped = |sketch: &mut Sketch| sketch.bent(bend, |it| it.detail(detail, shape.draw));
        let draw = |sketch: &mut Sketch| sketch.during(Some(spell), shaped);
        sketch.begin(group, unit.at);
        sketch.on(unit, base, |sketch| {
            sketch.inside(
                room,
                |sketch| if is_handled { sketch.straight(draw) } else { draw(sketch) },
            );
        });
    }
}
