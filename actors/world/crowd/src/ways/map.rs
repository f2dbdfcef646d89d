//! The walking map: what crossing each cell counts for.

use glam::Vec2;

use super::Obstacles;
use crate::lattice::Lattice;
use crate::shape::Shape;

/// The toll of a cell that no body fits on.
pub const BLOCKED: u8 = 0;
pub const PATH_TOLL: u8 = 32;
/// The toll of plain ground, which counts as its length.
pub const GROUND_TOLL: u8 = 36;
/// What is added where a body touches a wall, so that routes round corners.
pub const WALL_TOLL: u8 = 18;
/// Metres between body and wall over which that falls to nothing.
const WALL_BERTH: f32 = 0.25;

pub struct Map {
    pub lattice: Lattice,
    pub tolls: Vec<u8>,
    /// What they would be with no obstacle.
    bare: Vec<u8>,
    radius: f32,
}

impl Map {
    pub fn new(
        bounds: (Vec2, Vec2),
        cell: f32,
        radius: f32,
        obstacles: &[Shape],
        paths: &[Shape],
    ) -> Self {
        let lattice = Lattice::new(bounds, cell);
        let mut bare = lattice.filled(GROUND_TOLL, BLOCKED);
        for path in paths {
            lattice.within(path.bounds(0.0)).for_each(|(index, centre)| {
                if bare[index] == GROUND_TOLL && path.distance(centre) <= 0.0 {
                    bare[index] = PATH_TOLL;
                }
            });
        }
        let mut map = Self { lattice, tolls: bare.clone(), bare, radius };
        for shape in obstacles {
            lattice.within(shape.bounds(map.influence())).for_each(|(index, centre)| {
                map.tolls[index] = map.beside(map.tolls[index], shape.distance(centre));
            });
        }
        map
    }

    /// Metres from an obstacle beyond which it changes no toll.
    pub fn influence(&self) -> f32 {
        self.radius + WALL_BERTH
    }

    /// Works out anew the tolls round a shape that has come or gone.
    pub fn repaint(&mut self, changed: &Shape, obstacles: &Obstacles) {
        self.lattice.within(changed.bounds(self.influence())).for_each(|(index, centre)| {
            if changed.distance(centre) < self.influence() {
                let distances = obstacles.near(centre).map(|shape| shape.distance(centre));
                self.tolls[index] =
                    distances.fold(self.bare[index], |toll, it| self.beside(toll, it));
            }
        });
    }

    /// What an obstacle so many metres off makes of a toll.
    fn beside(&self, toll: u8, metres: f32) -> u8 {
        // With this much room at two cells side by side, a body fits all the way between them.
        let least_room = (self.radius.powi(2) + (self.lattice.cell() / 2.0).powi(2)).sqrt();
        let closeness = 1.0 - (metres - self.radius) / WALL_BERTH;
        match (closeness * f32::from(WALL_TOLL)) as u8 {
            _ if toll == BLOCKED || metres < least_room => BLOCKED,
            0 => toll,
            more => toll.max(GROUND_TOLL + more),
        }
    }
}
