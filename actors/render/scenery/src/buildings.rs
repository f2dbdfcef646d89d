//! Buildings. Every style paints the same walls, floors and steps that bodies collide with, and
//! then dresses them in its own way.

mod barn;
mod cellar;
mod doors;
mod farmhouse;
mod festoons;
mod finishes;
mod garages;
mod hall;
pub mod hangings;
mod inside;
mod lamps;
pub mod leaves;
mod patterns;
mod porch;
mod roof;
mod rooms;
mod shell;
mod shopfronts;
mod skyline;
mod tenement;
mod trim;
mod wall;
mod windows;

use std::cell::RefCell;

use content::site::{Building, BuildingStyle, Side, Site, Storey};
use content::{Id, Plot};
use glam::{Vec2, Vec3, vec3};
use space::Space;

use crate::paint::Paint;
use crate::sketch::{Group, Sketch};
use finishes::Decor;
use roof::Roof;
use wall::Wall;

/// The paints of a style, and what it adds to bare walls and a bare roof.
struct Style {
    /// One is picked at random.
    walls: &'static [Paint],
    /// By default that of the walls.
    gable: Option<Paint>,
    roof: Paint,
    door: Paint,
    /// Unless the building has rooms.
    inside: Decor,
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
        BuildingStyle::Tenement => &tenement::TENEMENT,
        BuildingStyle::Pub => &shopfronts::PUB,
        BuildingStyle::Kiosk => &shopfronts::KIOSK,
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
    space: &'a Space,
    /// The middle and the half width of each window and inner door so far, for pictures to keep off.
    openings: RefCell<Vec<(Vec3, f32)>>,
}

impl Plan<'_> {
    /// The building in its own frame.
    fn own(&self) -> Building {
        let plot = Plot::new(Vec2::ZERO, self.building.plot.size, 0.0);
        Building { plot, ..self.building.clone() }
    }

    fn note_opening(&self, middle: Vec3, half_width: f32) {
        self.openings.borrow_mut().push((middle, half_width));
    }

    /// Another building that stands on this point.
    fn neighbour_at(&self, point: Vec2) -> Option<&Building> {
        let mut others = self.site.buildings.iter().filter(|(id, _)| *id != self.id);
        others.find(|(_, other)| other.plot.contains(point)).map(|(_, other)| other)
    }
}

/// What is on one storey of a building. The wider a door, the further it is seen through it.
pub fn indoors(building: &Building, storey: Storey, space: &Space) -> Group {
    /// Metres of sight for each metre of a door's width.
    const PEEP: f32 = 3.0;
    /// The least, for the view down a corridor of the building next door.
    const NEXT_DOOR: f32 = 10.0;
    let (plot, open) = (building.plot, building.doors.iter().filter(|door| door.open));
    let sight = match storey {
        Storey::Ground => open.map(|door| PEEP * door.width).fold(NEXT_DOOR, f32::max),
        Storey::Cellar => 1.0,
    };
    Group::indoors(
        vec3(plot.at.x, space.ground.land(plot.at), plot.at.y),
        plot.half().length(),
        sight,
    )
}

pub fn draw(sketch: &mut Sketch, id: Id<Building>, site: &Site, space: &Space) {
    let building = &site.buildings[id];
    let (plot, style) = (building.plot, style(building.style));
    let base = space.ground.land(plot.at);
    sketch.begin(Group::new(vec3(plot.at.x, base, plot.at.y), plot.half().length()), plot.at);
    let (paint, openings) = (sketch.luck.pick(style.walls), RefCell::default());
    let plan = Plan { id, building, style, paint, base, site, space, openings };
    for side in Side::ALL {
        let wall = Wall::new(&plan, side);
        sketch.on(wall.face, base, |sketch| {
            wall.draw(sketch);
            wall.doors().for_each(|door| sketch.straight(|it| doors::draw(it, &wall, door)));
            (style.dress_wall)(sketch, &wall);
            sketch.close(|sketch| trim::weeds(sketch, &wall));
        });
    }
    let roof = Roof::of(&plan);
    sketch.on(roof::plot(building), base, |sketch| {
        roof.draw(sketch);
        (style.dress_roof)(sketch, &roof);
    });
    if building.can_be_entered() {
        sketch.begin(indoors(building, Storey::Ground, space), plot.at);
        sketch.inside(Some(id), |sketch| inside::draw(sketch, &plan, &roof));
        if let Some(below) = &building.cellar {
            sketch.begin(indoors(building, Storey::Cellar, space), plot.at);
            sketch.on(plot, base, |it| it.inside(Some(id), |it| cellar::draw(it, &plan, below)));
        }
    }
}
