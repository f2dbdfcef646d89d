//! Ways out of a cellar and down from things, which the walking map with its one level lacks.

use std::f32::consts::FRAC_PI_4;

use content::site::{Building, Cellar};
use crowd::Ways;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::PersonId;
use runtime::Pool;
use space::structure::cellar;
use space::{STEP_HEIGHT, Space};

use crate::{World, layout};

/// Metres before either end of the stairs at which a body is clear of them.
const LANDING: f32 = 0.6;
/// Metres from a body on top of something at which open ground is sought.
const STEPS_OFF: [f32; 2] = [1.2, 2.4];

/// The corners of a walk up to the head of the stairs. Few ever ask, so the map is not kept.
fn way_up(space: &Space, building: &Building, below: &Cellar, feet: Vec3) -> Option<Vec<Vec2>> {
    let well = cellar::well(building, below);
    let [head, foot] =
        [-1.0, 1.0].map(|end| well.to_world(Vec2::Y * end * (well.half().y + LANDING)));
    if well.contains(feet.xz()) {
        return Some(vec![head]);
    }
    let ways = Ways::new(layout::of_cellar(space, building, below), &Pool::inline());
    Some([ways.path(feet.xz(), foot)?, vec![head]].concat())
}

impl World {
    /// The corners of a walk from any storey to a point of the walking map.
    pub(crate) fn way(&self, who: PersonId, feet: Vec3, to: Vec2) -> Option<Vec<Vec2>> {
        let feet = self.down_to_earth(who, feet)?;
        let overhead = self.content.site.buildings.values().find_map(|building| {
            let floor = self.space.ground.land(building.plot.at) + building.floor;
            let is_below = building.plot.contains(feet.xz()) && feet.y < floor - STEP_HEIGHT / 4.0;
            Some((building, building.cellar.as_ref().filter(|_| is_below)?))
        });
        let mut corners = match overhead {
            Some((building, below)) => way_up(&self.space, building, below, feet)?,
            None => Vec::new(),
        };
        let onwards = match corners.last() {
            Some(head) => self.ways.path(*head, to),
            None => self.ways.path(feet.xz(), to).or_else(|| self.way_down(feet, to)),
        };
        corners.extend(onwards?);
        Some(corners)
    }

    /// From the top of a thing, whose nearest side may be shut in, by any other.
    fn way_down(&self, feet: Vec3, to: Vec2) -> Option<Vec<Vec2>> {
        let sides = (0..8_u8).map(|eighth| model::direction(f32::from(eighth) * FRAC_PI_4));
        let places =
            STEPS_OFF.into_iter().flat_map(|metres| sides.clone().map(move |it| it * metres));
        let is_this_side =
            |at: &Vec2| !self.space.solids.wall_between(feet, at.extend(feet.y).xzy());
        let down =
            places.map(|it| feet.xz() + it).filter(is_this_side).find(|it| self.can_reach(*it))?;
        Some([vec![down], self.ways.path(down, to)?].concat())
    }
}
