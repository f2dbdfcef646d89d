//! Buildings. Every style paints the same walls, floors and steps that bodies collide with, and
//! then dresses them in its own way.

mod barn;
mod doors;
mod farmhouse;
mod garages;
mod hall;
mod inside;
mod porch;
mod roof;
mod shell;
mod trim;
mod wall;
mod windows;

use content::Id;
use content::site::{Building, BuildingStyle, Side, Site};
use glam::{Vec2, vec3};
use space::Space;

use crate::paint::Paint;
use crate::sketch::{Group, Sketch};
use roof::Roof;
use wall::Wall;

/// The paints of a style, and what it adds to bare walls and a bare roof.
struct Style {
    /// One is picked at random.
    walls: &'static [Paint],
    /// By default that of the walls.
    gable: Option<Paint>,
    roof: Paint,
    /// Metres.
    overhang: f32,
    door: Paint,
    inner_wall: Paint,
    floor: Paint,
    dress_wall: fn(&mut Sketch, &Wall),
    /// In the roof's frame, which has the ridge along x.
    dress_roof: fn(&mut Sketch, &Roof),
}

fn style(style: BuildingStyle) -> &'static Style {
    match style {
        BuildingStyle::Farmhouse => &farmhouse::FARMHOUSE,
        BuildingStyle::House => &farmhouse::FAMILY_HOUSE,
        BuildingStyle::Porch => &porch::PORCH,
        BuildingStyle::Garages => &garages::GARAGES,
        BuildingStyle::Sheds => &garages::SHEDS,
        BuildingStyle::Barn => &barn::BARN,
        BuildingStyle::Shell => &shell::SHELL,
        BuildingStyle::Hall => &hall::HALL,
        BuildingStyle::SolarHall => &hall::SOLAR_HALL,
    }
}

/// One building as it is being drawn.
struct Plan<'a> {
    id: Id<Building>,
    building: &'a Building,
    style: &'static Style,
    /// The paint that was picked for its walls.
    paint: Paint,
    base: f32,
    site: &'a Site,
}

impl Plan<'_> {
    /// Another building that stands on this point.
    fn neighbour_at(&self, point: Vec2) -> Option<&Building> {
        let mut others = self.site.buildings.iter().filter(|(id, _)| *id != self.id);
        others.find(|(_, other)| other.plot.contains(point)).map(|(_, other)| other)
    }
}

pub fn draw(sketch: &mut Sketch, id: Id<Building>, site: &Site, space: &Space) {
    let building = &site.buildings[id];
    let (plot, style) = (building.plot, style(building.style));
    let base = space.ground.height(plot.at);
    sketch.begin(Group::new(vec3(plot.at.x, base, plot.at.y), plot.half().length()), plot.at);
    let plan = Plan { id, building, style, paint: sketch.luck.pick(style.walls), base, site };
    for side in Side::ALL {
        let wall = Wall::new(&plan, side);
        sketch.on(wall.face, base, |sketch| {
            wall.draw(sketch);
            wall.doors().for_each(|door| doors::draw(sketch, &wall, door));
            (style.dress_wall)(sketch, &wall);
        });
    }
    let roof = Roof::of(&plan);
    sketch.on(roof::plot(building), base, |sketch| {
        roof.draw(sketch);
        (style.dress_roof)(sketch, &roof);
    });
    if building.can_be_entered() {
        sketch.inside(Some(id), |sketch| inside::draw(sketch, &plan, &roof));
    }
}
