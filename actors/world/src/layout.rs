//! Tells the crowd what to go round, and which places many go to.

use content::site::{Building, Cellar, Purpose, Road};
use content::{Content, Id, Plot};
use crowd::{Layout, Shape};
use glam::Vec2;
use space::structure::cellar;
use space::{BODY_HEIGHT, BODY_RADIUS, Fixture, Solid, Space};

/// The side of the square round a station or a place in a queue that belongs to its hub.
const SPOT: f32 = 1.2;
/// In metres.
const TOGETHER: f32 = 62.0;

pub fn of(content: &Content, space: &Space) -> Layout {
    let site = &content.site;
    let blocking = space.outlines.all().iter().filter(|solid| solid.blocks_walkers());
    let zones = site.zones.values().filter(|zone| zone.purpose != Purpose::Coaches);
    let zones = zones.map(|zone| vec![shape(zone.plot, 0.0)]);
    let is_its_own = |id: Id<Fixture>| content.bare_site().props.get(id.cast()).is_some();
    let sought = space.fixtures.iter().filter(|(id, it)| !it.queue.is_empty() && is_its_own(*id));
    Layout {
        site: site.plot().bounds(),
        grounds: site.grounds.bounds(),
        radius: BODY_RADIUS,
        obstacles: blocking.map(outline).collect(),
        hubs: zones.chain(sought.map(|it| forecourt(it.1))).chain(hired(content)).collect(),
        paths: site.roads.values().flat_map(road).collect(),
    }
}

/// The ground before the rows of the plan. Those that stand together share a field, since each costs memory.
fn hired(content: &Content) -> Vec<Vec<Shape>> {
    let mut hubs: Vec<Vec<Shape>> = Vec::new();
    for row in &content.plan.rows {
        let (plot, whole) = (row.plot(content), row.footprint(content));
        let apron = whole.part(Vec2::Y * plot.half().y, whole.size - Vec2::Y * plot.size.y);
        match hubs.iter_mut().find(|it| it[0].centre.distance(apron.at) < TOGETHER) {
            Some(parts) => parts.push(shape(apron, 0.0)),
            None => hubs.push(vec![shape(apron, 0.0)]),
        }
    }
    hubs
}

/// Its stairs count as an obstacle, since they are entered from their foot alone.
pub fn of_cellar(space: &Space, building: &Building, below: &Cellar) -> Layout {
    let head =
        space.ground.land(building.plot.at) + cellar::levels(building, below)[0] + BODY_HEIGHT;
    let is_down_there =
        |solid: &&Solid| solid.bottom < head && building.plot.contains(solid.plot.at);
    let blocking = space.solids.all().iter().filter(is_down_there).filter(|it| it.blocks_walkers());
    let stairs = shape(cellar::well(building, below), 0.0);
    Layout {
        site: building.plot.bounds(),
        grounds: building.plot.bounds(),
        radius: BODY_RADIUS,
        obstacles: blocking.map(outline).chain([stairs]).collect(),
        hubs: Vec::new(),
        paths: Vec::new(),
    }
}

pub fn outline(solid: &Solid) -> Shape {
    shape(solid.plot, solid.round)
}

fn shape(plot: Plot, round: f32) -> Shape {
    Shape { centre: plot.at, half: plot.half(), along: plot.right(), round }
}

/// Where people stand to use a fixture or to wait for it.
fn forecourt(fixture: &Fixture) -> Vec<Shape> {
    let stations = fixture.stations.iter().map(|station| station.approach);
    let spots = stations.chain(fixture.queue.iter().copied());
    spots.map(|at| shape(Plot::new(at, Vec2::splat(SPOT), 0.0), 0.0)).collect()
}

fn road(road: &Road) -> Vec<Shape> {
    let piece = |ends: &[Vec2]| shape(Plot::between(ends[0], ends[1], 0.0), road.width / 2.0);
    space::smooth(&road.points).windows(2).map(piece).collect()
}
