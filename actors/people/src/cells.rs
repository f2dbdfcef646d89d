//! Who is about where, so that nobody has to look through a whole crowd for their neighbours.

use std::collections::BTreeMap;

use glam::{I16Vec2, Vec2};
use model::{Body, PersonId, WorldView};

/// In metres.
const SIDE: f32 = 6.0;
/// Metres that somebody may have walked since their last thought, when they were filed.
const DRIFT: f32 = 2.5;

/// Each row and column with the people in it, by id. It follows from the minds, and is never saved.
#[derive(Default)]
pub struct Cells(BTreeMap<(i16, i16), Vec<PersonId>>);

pub fn cell(at: Vec2) -> I16Vec2 {
    (at / SIDE).floor().as_i16vec2()
}

impl Cells {
    pub fn enter(&mut self, cell: I16Vec2, who: PersonId) {
        let people = self.0.entry((cell.y, cell.x)).or_default();
        people.insert(people.partition_point(|other| *other < who), who);
    }

    pub fn leave(&mut self, cell: I16Vec2, who: PersonId) {
        let people = self.0.entry((cell.y, cell.x)).or_default();
        if let Ok(place) = people.binary_search(&who) {
            people.remove(place);
        }
    }

    fn at(&self, point: Vec2) -> &[PersonId] {
        let cell = cell(point);
        self.0.get(&(cell.y, cell.x)).map_or(&[], |it| it)
    }

    /// People to the square metre.
    pub fn density_at(&self, point: Vec2) -> f32 {
        self.at(point).len() as f32 / (SIDE * SIDE)
    }

    pub fn anybody_at(&self, point: Vec2, luck: &mut fastrand::Rng) -> Option<PersonId> {
        luck.choice(self.at(point)).copied()
    }

    /// Those in tents and cabins too.
    pub fn within<'a>(
        &'a self,
        metres: f32,
        at: Vec2,
        world: &'a WorldView,
    ) -> impl Iterator<Item = (PersonId, &'a Body)> + use<'a> {
        let (first, last) = (cell(at - metres - DRIFT), cell(at + metres + DRIFT));
        let cells = (first.y..=last.y).flat_map(move |y| self.0.range((y, first.x)..=(y, last.x)));
        let bodies =
            cells.flat_map(|it| it.1).filter_map(|who| Some((*who, world.bodies.get(*who)?)));
        bodies.filter(move |(_, body)| body.at().distance_squared(at) <= metres * metres)
    }
}
