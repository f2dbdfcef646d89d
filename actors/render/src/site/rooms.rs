//! Which room each place is in, so that a lamp lights only its own. A room is whatever walls and
//! the lintels over their doors enclose.

use content::Site;
use content::site::Building;
use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{Vec2, Vec3, Vec3Swizzles};
use scenery::Lamp;
use space::{Raster, Role, Solid, Space};

use super::cover::texel_centres;
use crate::lamps::Hung;

/// Texels each way.
const TEXELS: u32 = 1280;
pub const OUTDOORS: u8 = 0;
/// While a storey is being numbered: its floor, and its walls.
const UNNUMBERED: u8 = 254;
const WALL: u8 = 255;
/// Metres above a floor between which a wall or a lintel parts two rooms.
const PARTING: (f32, f32) = (1.2, 2.4);
/// Metres above a cellar's ceiling at which the ground floor begins.
const JOISTS: f32 = 0.1;
/// Metres from a building within which its cellar can be seen into.
const CELLAR_SIGHT: f32 = 6.0;
const WAYS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

#[derive(Clone, Copy)]
enum Storey {
    Ground,
    Cellar,
}

pub struct Rooms {
    /// By [`Storey`], and two spare bytes.
    numbers: Raster<[u8; 4]>,
    last: u8,
    /// Each cellar's outline, and the height at which it ends.
    cellars: Vec<(content::Plot, f32)>,
    /// The same of each building, up to its eaves.
    buildings: Vec<(content::Plot, f32)>,
}

impl Rooms {
    /// For maps of `size` metres.
    pub fn new(site: &Site, space: &Space, size: f32) -> Self {
        let numbers = texel_centres(size, TEXELS, |_| [OUTDOORS; 4]);
        let eaves = |it: &Building| (it.plot, space.ground.land(it.plot.at) + it.eaves);
        let buildings = site.buildings.values().map(eaves).collect();
        let mut rooms = Self { numbers, last: OUTDOORS, cellars: Vec::new(), buildings };
        for building in site.buildings.values() {
            let floor = space.ground.land(building.plot.at) + building.floor;
            rooms.number(building, Storey::Ground, floor, space);
            if let Some(pit) = space.ground.pit(building.plot.at) {
                rooms.number(building, Storey::Cellar, pit.floor, space);
                rooms.cellars.push((building.plot, pit.ceiling + JOISTS));
            }
        }
        rooms
    }

    /// Makes `u_rooms` of lib/maps.glsl.
    pub fn upload(&self, gl: &Gl) -> Result<Texture, GlError> {
        let kind = TextureKind::new([self.numbers.side; 2], Format::Rgba, Filter::Nearest);
        Texture::new(gl, kind, self.numbers.values.as_flattened()).inspect(|it| it.bind("u_rooms"))
    }

    /// The height below which it is cellar, as seen from a place.
    pub fn cellar_top(&self, place: Vec2) -> f32 {
        let near = self.cellars.iter().find(|(plot, _)| plot.distance(place) < CELLAR_SIGHT);
        near.map_or(f32::MIN, |(_, top)| *top)
    }

    fn at(&self, point: Vec3) -> u8 {
        let [ground, cellar, ..] = *self.numbers.nearest(point.xz());
        if cellar != OUTDOORS && point.y < self.cellar_top(point.xz()) { cellar } else { ground }
    }

    /// The room of a point that may as well lie on a roof, or against a wall outside.
    pub fn under_roof(&self, point: Vec3) -> u8 {
        let holds =
            |(plot, top): &(content::Plot, f32)| point.y < *top && plot.contains(point.xz());
        Some(self.at(point))
            .filter(|room| *room != OUTDOORS && self.buildings.iter().any(holds))
            .unwrap_or(OUTDOORS)
    }

    /// A lamp with its room.
    pub fn hang(&self, lamp: Lamp) -> Hung {
        Hung { lamp, room: lamp.room.map_or(OUTDOORS, |_| self.at(lamp.position)) }
    }

    /// Whether a point of a surface faces a room or lies on its border.
    pub fn touches(&self, room: u8, point: Vec3, normal: Vec3) -> bool {
        let pitch = self.numbers.pitch;
        let before = point + 2.0 * pitch * normal.with_y(0.0);
        WAYS.iter().any(|way| self.at(before + pitch * Vec3::new(way.x, 0.0, way.y)) == room)
    }

    fn number(&mut self, building: &Building, storey: Storey, floor: f32, space: &Space) {
        let (plot, pitch, storey) = (building.plot, self.numbers.pitch, storey as usize);
        let parts = |solid: &Solid, point: Vec2| {
            matches!(solid.role, Role::Wall | Role::Lintel)
                && solid.top > floor + PARTING.0
                && solid.bottom < floor + PARTING.1
                && solid.distance(point) < 0.5 * pitch
        };
        let mut places = Vec::new();
        self.numbers.paint(plot, |point, numbers| {
            if plot.contains(point) {
                let is_wall = space.solids.near(point).any(|solid| parts(solid, point));
                numbers[storey] = if is_wall { WALL } else { UNNUMBERED };
                places.push(point);
            }
        });
        let mut open = Vec::new();
        for place in &places {
            if self.numbers.nearest(*place)[storey] == UNNUMBERED {
                // Rooms that share a number are too far apart to share a lamp.
                self.last = self.last % (UNNUMBERED - 1) + 1;
                *self.cell(*place, storey) = self.last;
                open.extend(self.flood(vec![*place], storey, UNNUMBERED));
            }
        }
        // Each half of a wall goes to the room that it faces.
        self.flood(open, storey, WALL);
    }

    /// Spreads the numbers at some places over the cells that hold `over`, and lists them all.
    fn flood(&mut self, mut places: Vec<Vec2>, storey: usize, over: u8) -> Vec<Vec2> {
        let (mut next, pitch) = (0, self.numbers.pitch);
        while let Some(&place) = places.get(next) {
            let number = *self.cell(place, storey);
            for beside in WAYS.map(|way| place + way * pitch) {
                if *self.cell(beside, storey) == over {
                    *self.cell(beside, storey) = number;
                    places.push(beside);
                }
            }
            next += 1;
        }
        places
    }

    fn cell(&mut self, place: Vec2, storey: usize) -> &mut u8 {
        let Raster { side, pitch, .. } = self.numbers;
        let corner = self.numbers.position(glam::UVec2::ZERO);
        let at = ((place - corner) / pitch).round().as_uvec2().min(glam::UVec2::splat(side - 1));
        &mut self.numbers.values[(at.y * side + at.x) as usize][storey]
    }
}

#[cfg(test)]
mod tests {
    use content::Content;

    use super::*;

    #[test]
    fn walls_and_floors_part_rooms() {
        let content = Content::load(None).unwrap();
        let (site, space) = (&content.site, Space::new(&content, 0));
        let rooms = Rooms::new(site, &space, site.size);
        let house = site.buildings.values().find(|it| it.cellar.is_some()).unwrap();
        let floor = space.ground.land(house.plot.at) + house.floor;
        let at = |local: Vec2, height: f32| {
            let place = house.plot.to_world(local);
            rooms.at(Vec3::new(place.x, floor + height, place.y))
        };
        for wall in &house.partitions {
            let (middle, across) = (wall.from.lerp(wall.to, 0.4), (wall.to - wall.from).perp());
            let [one, other] = [-0.5, 0.5].map(|side| at(middle + side * across.normalize(), 1.5));
            assert!(one != other && one != OUTDOORS && other != OUTDOORS, "{wall:?}");
        }
        assert_ne!(at(Vec2::ONE, 1.5), at(Vec2::ONE, -1.5));
        assert_eq!(rooms.at(Vec3::Y), OUTDOORS);
    }
}
