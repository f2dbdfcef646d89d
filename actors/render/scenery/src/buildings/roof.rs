//! A sagging saddle roof, closed underneath, with its gables. Its ridge runs along x.

use std::ops::Deref;

use content::site::Building;
use glam::{FloatExt, Vec2, Vec3, vec2, vec3};
use space::structure::roof::{Saddle, Valley};
pub use space::structure::roof::{THICKNESS, plot};

use super::Plan;
use crate::paint::{Paint, TIMBER};
use crate::path::{SIDES, steps, up};
use crate::sketch::{Grid, Sketch};

const ROWS: usize = 4;

#[derive(Clone, Copy)]
pub struct Roof {
    saddle: Saddle,
    pub paint: Paint,
    pub gable: Paint,
}

impl Deref for Roof {
    type Target = Saddle;

    fn deref(&self) -> &Saddle {
        &self.saddle
    }
}

/// The height of a building's roof over a point of the site.
pub fn height(building: &Building, point: Vec2) -> f32 {
    let plot = plot(building);
    building.ridge.lerp(building.eaves, plot.to_local(point).y.abs() / plot.half().y) + THICKNESS
}

impl Roof {
    pub fn of(plan: &Plan) -> Self {
        let (paint, gable) = (plan.style.roof, plan.style.gable.unwrap_or(plan.paint));
        Self { saddle: Saddle::of(plan.building, plan.site), paint, gable }
    }

    /// That of a dormer or a canopy.
    pub fn small(half: Vec2, [eaves, ridge]: [f32; 2], paint: Paint, gable: Paint) -> Self {
        let saddle = Saddle { half, eaves, ridge, overhang: 0.24, valleys: [None; 2] };
        Self { saddle, paint, gable }
    }

    /// Sets a dormer on the slope that faces +z. The frame's origin lies on the tiles, at the middle
    /// of the dormer's front.
    pub fn dormer(
        &self,
        sketch: &mut Sketch,
        width: f32,
        heights: [f32; 2],
        [wall, gable]: [Paint; 2],
    ) {
        const STUB: f32 = 0.1;
        let (eaves, run) = (heights[0], 1.0 / self.pitch());
        sketch.panel(up(-0.2), width, eaves + 0.22, wall.inked(0.8));
        for x in SIDES.map(|side| side * width / 2.0) {
            let cheek =
                [vec3(x, -0.1, 0.0), vec3(x, eaves, -(eaves + 0.1) * run), vec3(x, eaves, 0.0)];
            sketch.polygon(&cheek, wall.sheet());
        }
        let mut roof = Self::small(vec2(STUB, width / 2.0), heights, self.paint, gable);
        roof.saddle.valleys[1] = Some(Valley { eaves: 0.0, run });
        sketch.at(Vec3::Z * -STUB, 90.0, |sketch| roof.draw(sketch));
    }

    /// A point of the slope on one side, by shares of the way to the right and up.
    fn point(&self, side: f32, across: f32, rise: f32) -> Vec3 {
        let z = side * (self.half.y + self.overhang) * (1.0 - rise);
        let height = self.ridge + THICKNESS - self.pitch() * z.abs();
        let beyond = |it: Valley| it.length(height);
        let [left, right] = self.valleys.map(|it| self.half.x + it.map_or(self.overhang, beyond));
        self.above((-left).lerp(right, 0.5 + side * (across - 0.5)), z)
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        let columns = 3 + (0.7 * self.half.x) as usize;
        for (side, ends) in [(1.0, [0, 1]), (-1.0, [1, 0])] {
            let slope = Grid::new(columns, ROWS, |across, rise| self.point(side, across, rise));
            sketch.surface(&slope, self.paint);
            let soffit = |grid: Vec<Vec<Vec3>>| {
                Grid::of_rows(
                    grid.into_iter().map(|row| row.into_iter().map(|it| it - up(THICKNESS))),
                )
            };
            sketch.surface(&soffit(vec![slope.row(1).to_vec(), slope.row(0).to_vec()]), TIMBER);
            fascia(sketch, slope.row(0));
            if self.valleys[ends[0]].is_none() {
                sketch.surface(&soffit(vec![slope.column(0), slope.column(1)]), TIMBER);
                fascia(sketch, &slope.column(0).into_iter().rev().collect::<Vec<_>>());
            }
            if self.valleys[ends[1]].is_none() {
                let last = columns - 1;
                sketch.surface(&soffit(vec![slope.column(last - 1), slope.column(last)]), TIMBER);
                fascia(sketch, &slope.column(last));
            }
            sketch.quad(self.gable_outline(side, 0.0), self.gable);
        }
        let ridge: Vec<Vec3> =
            steps(0.0, 1.0, columns).map(|it| self.point(1.0, it, 1.0)).collect();
        let cap = if self.half.y > 1.5 { 0.12 } else { 0.07 };
        sketch.taper(&ridge, [cap, cap], self.paint.toned(1.08).inked(0.9));
    }

    /// The gable at one end, moved inwards by `inset`. It faces outwards.
    pub fn gable_outline(&self, end: f32, inset: f32) -> [Vec3; 4] {
        let x = end * (self.half.x - inset);
        let (foot, peak) = (vec3(x, self.eaves, end * self.half.y), vec3(x, self.ridge, 0.0));
        [foot, foot.with_z(-foot.z), peak, peak]
    }
}

/// The board under an edge, which runs to the right as seen from outside.
fn fascia(sketch: &mut Sketch, edge: &[Vec3]) {
    let lower: Vec<Vec3> = edge.iter().map(|point| point - up(THICKNESS)).collect();
    sketch.surface(&Grid::of_rows([lower.clone(), edge.to_vec()]), TIMBER.toned(1.3));
    sketch.line(edge, 1.3);
    sketch.line(&lower, 0.7);
}
