//! One person's way: A* over the walking map, pulled straight.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

use glam::{IVec2, Vec2};

use super::Ways;
use super::map::{BLOCKED, GROUND_TOLL};

/// The cells that one search may visit.
const MOST_VISITS: u32 = 120_000;
/// How much the way ahead counts beside the way behind. Above 1, far fewer cells are visited for a
/// way that is at most that much longer, and mostly none once it is pulled straight.
const HASTE: f32 = 1.4;
/// Metres from an end within which the map is joined in a straight line, and the share of a body's
/// width that the line needs. The second is for the slots that a body fits into and the map's cells
/// do not, where it slides along the sides.
const DOORSTEPS: [(f32, f32); 2] = [(0.8, 1.0), (8.0, 0.85)];
/// Metres from a goal in a closed pocket within which another place may stand in for it.
pub const STAND_IN: f32 = 3.0;
/// What it costs to find that there is no way, in visits.
const FUTILE_VISITS: u32 = 3000;
/// Metres between body and obstacle that a straightened way keeps.
const BERTH: f32 = 0.15;

const MOVES: [IVec2; 8] = [
    IVec2::X,
    IVec2::Y,
    IVec2::NEG_X,
    IVec2::NEG_Y,
    IVec2::ONE,
    IVec2::NEG_ONE,
    IVec2::new(1, -1),
    IVec2::new(-1, 1),
];
/// A visited cell is marked with the number of the move that led to it, from 1, or with `FIRST`.
const UNVISITED: u8 = 0;
const FIRST: u8 = MOVES.len() as u8 + 1;

pub struct Search {
    /// After the start, and ending with the goal.
    pub corners: Option<Vec<Vec2>>,
    pub visits: u32,
}

impl Search {
    pub fn run(ways: &Ways, from: Vec2, to: Vec2) -> Self {
        runtime::zone!("search");
        let Some((firsts, lasts)) = join(ways, from, to) else {
            return Self { corners: None, visits: FUTILE_VISITS };
        };
        if is_roomy(ways, from, to) {
            return Self { corners: Some(vec![to]), visits: 0 };
        }
        let marks = vec![UNVISITED; ways.map.lattice.count()];
        let mut frontier = Frontier { ways, from, to, marks, open: BinaryHeap::new(), visits: 0 };
        let last = frontier.advance(&firsts, &lasts);
        let corners = last.map(|last| straighten(ways, &frontier.trace(last)));
        Self { corners, visits: frontier.visits }
    }
}

/// The cells in sight of each end, if a way leads from the ones to the others.
pub fn join(ways: &Ways, from: Vec2, to: Vec2) -> Option<(Vec<usize>, Vec<usize>)> {
    DOORSTEPS.into_iter().find_map(|reach| {
        let [mut firsts, lasts] = [from, to].map(|end| doorstep(ways, end, reach));
        let regions = regions_of(ways, &lasts);
        firsts.retain(|cell| regions.contains(&ways.regions.at(*cell)));
        (!firsts.is_empty()).then_some((firsts, lasts))
    })
}

/// The place nearest to a goal in a closed pocket that can be walked to, within so many metres.
pub fn stand_in(ways: &Ways, from: Vec2, to: Vec2, metres: f32) -> Option<Vec2> {
    let regions = regions_of(ways, &doorstep(ways, from, DOORSTEPS[0]));
    let cells = ways.map.lattice.within((to - metres, to + metres));
    let open = cells.filter(|(cell, _)| ways.map.tolls[*cell] != BLOCKED);
    let reachable = open.filter(|(cell, _)| regions.contains(&ways.regions.at(*cell)));
    let nearest = reachable.map(|(_, at)| at).min_by_key(|at| at.distance(to).to_bits());
    nearest.filter(|at| at.distance(to) <= metres)
}

/// The open cells in sight of a point, in their order.
fn doorstep(ways: &Ways, end: Vec2, (reach, width): (f32, f32)) -> Vec<usize> {
    if ways.map.lattice.quartet(end).is_none() {
        return Vec::new();
    }
    let cells = ways.map.lattice.within((end - reach, end + reach));
    let is_in_sight = |at| ways.obstacles.let_pass(end, at, width * ways.radius);
    cells
        .filter(|(cell, at)| ways.map.tolls[*cell] != BLOCKED && is_in_sight(*at))
        .map(|(cell, _)| cell)
        .collect()
}

fn regions_of(ways: &Ways, cells: &[usize]) -> Vec<u32> {
    let mut regions: Vec<u32> = cells.iter().map(|cell| ways.regions.at(*cell)).collect();
    regions.dedup();
    regions
}

/// Its order is total. The bits of floats that are not negative sort as their values do.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    estimate_bits: u32,
    cell: u32,
    mark: u8,
    behind_bits: u32,
}

struct Frontier<'a> {
    ways: &'a Ways,
    from: Vec2,
    to: Vec2,
    marks: Vec<u8>,
    open: BinaryHeap<Reverse<Lead>>,
    visits: u32,
}

impl Frontier<'_> {
    /// Returns the one of `lasts` that is reached.
    fn advance(&mut self, firsts: &[usize], lasts: &[usize]) -> Option<usize> {
        let lattice = self.ways.map.lattice;
        for (cell, centre) in firsts.iter().map(|cell| (*cell, lattice.centre(*cell))) {
            self.offer(cell, centre, FIRST, centre.distance(self.from));
        }
        while self.visits < MOST_VISITS {
            let Reverse(lead) = self.open.pop()?;
            let cell = lead.cell as usize;
            if self.marks[cell] != UNVISITED {
                continue;
            }
            self.marks[cell] = lead.mark;
            self.visits += 1;
            if lasts.binary_search(&cell).is_ok() {
                return Some(cell);
            }
            self.offer_neighbours(cell, lattice.centre(cell), f32::from_bits(lead.behind_bits));
        }
        None
    }

    fn offer_neighbours(&mut self, cell: usize, centre: Vec2, behind: f32) {
        let (map, side) = (&self.ways.map, self.ways.map.lattice.cell());
        for (mark, step) in (1..).zip(MOVES) {
            let sides = [step.with_x(0), step.with_y(0)].map(|side| self.moved(cell, side));
            if sides.iter().all(|side| map.tolls[*side] != BLOCKED) {
                let next = self.moved(cell, step);
                let length = if step.length_squared() == 1 { side } else { side * SQRT_2 };
                let cost = length * f32::from(map.tolls[next]) / f32::from(GROUND_TOLL);
                self.offer(next, centre + step.as_vec2() * side, mark, behind + cost);
            }
        }
    }

    fn offer(&mut self, cell: usize, centre: Vec2, mark: u8, behind: f32) {
        if self.ways.map.tolls[cell] != BLOCKED && self.marks[cell] == UNVISITED {
            let estimate_bits = (behind + HASTE * centre.distance(self.to)).to_bits();
            let behind_bits = behind.to_bits();
            self.open.push(Reverse(Lead { estimate_bits, cell: cell as u32, mark, behind_bits }));
        }
    }

    fn moved(&self, cell: usize, step: IVec2) -> usize {
        let row = self.ways.map.lattice.columns() as isize;
        cell.wrapping_add_signed(step.y as isize * row + step.x as isize)
    }

    /// Every point of the way, with both its ends.
    fn trace(&self, last: usize) -> Vec<Vec2> {
        let cells = std::iter::successors(Some(last), |cell| {
            MOVES.get(usize::from(self.marks[*cell]) - 1).map(|step| self.moved(*cell, -*step))
        });
        let mut points = vec![self.to];
        points.extend(cells.map(|cell| self.ways.map.lattice.centre(cell)));
        points.push(self.from);
        points.reverse();
        points
    }
}

/// Leaps ahead from each corner while there is room, and then ever less far.
fn straighten(ways: &Ways, points: &[Vec2]) -> Vec<Vec2> {
    let (mut corners, mut corner, last) = (Vec::new(), 0, points.len() - 1);
    while corner < last {
        let (mut reached, mut leap) = (corner + 1, 1);
        while leap > 0 && reached < last {
            let tried = last.min(reached + leap);
            if is_roomy(ways, points[corner], points[tried]) {
                (reached, leap) = (tried, leap * 2);
            } else {
                leap /= 4;
            }
        }
        corner = reached;
        corners.push(points[corner]);
    }
    corners
}

fn is_roomy(ways: &Ways, from: Vec2, to: Vec2) -> bool {
    ways.obstacles.let_pass(from, to, ways.radius + BERTH)
}
