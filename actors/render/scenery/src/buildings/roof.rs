//! A sagging saddle roof, closed underneath, with its gables. Its ridge runs along x.

use std::f32::consts::PI;

use content::Plot;
use content::site::Building;
use glam::{FloatExt, Vec2, Vec3, vec2, vec3};

use super::Plan;
use crate::paint::{Paint, TIMBER};
use crate::path::{SIDES, steps, up};
use crate::sketch::{Grid, Sketch};

pub const THICKNESS: f32 = 0.2;
const ROWS: usize = 4;

#[derive(Clone, Copy)]
pub struct Roof {
    /// Half the length and half the depth of the walls under it.
    pub half: Vec2,
    pub eaves: f32,
    pub ridge: f32,
    pub overhang: f32,
    pub paint: Paint,
    pub gable: Paint,
    /// At its left and at its right end.
    pub valleys: [Option<Valley>; 2],
}

/// Where a roof runs into a higher one.
#[derive(Clone, Copy)]
pub struct Valley {
    /// Of the higher roof.
    eaves: f32,
    /// Metres along the ridge for each metre of height above those eaves.
    run: f32,
}

/// The building's plot, turned so that the ridge runs along its front.
pub fn plot(building: &Building) -> Plot {
    let Plot { at, size, .. } = building.plot;
    let turned = Plot { at, size: vec2(size.y, size.x), front: building.plot.right() };
    if building.gable_in_front { turned } else { building.plot }
}

/// The height of a building's roof over a point of the site.
pub fn height(building: &Building, point: Vec2) -> f32 {
    let plot = plot(building);
    building.ridge.lerp(building.eaves, plot.to_local(point).y.abs() / plot.half().y) + THICKNESS
}

impl Roof {
    pub fn of(plan: &Plan) -> Self {
        let (&Building { eaves, ridge, .. }, own) = (plan.building, plot(plan.building));
        let valleys = SIDES.map(|side| {
            let beyond = own.to_world(vec2(side * (own.half().x + 0.2), 0.0));
            let other = plan.neighbour_at(beyond).filter(|other| other.ridge >= ridge)?;
            let crosses = plot(other).front.dot(own.front).abs() < 0.5;
            let run = if crosses {
                plot(other).half().y / (other.ridge - other.eaves).max(1.0)
            } else {
                0.0
            };
            Some(Valley { eaves: other.eaves, run })
        });
        let (overhang, gable) = (plan.style.overhang, plan.style.gable.unwrap_or(plan.paint));
        Self { half: own.half(), eaves, ridge, overhang, paint: plan.style.roof, gable, valleys }
    }

    /// That of a dormer or a canopy.
    pub fn small(half: Vec2, [eaves, ridge]: [f32; 2], paint: Paint, gable: Paint) -> Self {
        Self { half, eaves, ridge, overhang: 0.24, paint, gable, valleys: [None; 2] }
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
        let roof = Self::small(vec2(STUB, width / 2.0), heights, self.paint, gable);
        let roof = Self { valleys: [None, Some(Valley { eaves: 0.0, run })], ..roof };
        sketch.at(Vec3::Z * -STUB, 90.0, |sketch| roof.draw(sketch));
    }

    /// Metres of height for each metre of depth.
    pub fn pitch(&self) -> f32 {
        (self.ridge - self.eaves) / self.half.y
    }

    /// The point on the tiles above a point of the plan.
    pub fn above(&self, x: f32, z: f32) -> Vec3 {
        let rise = 1.0 - z.abs() / (self.half.y + self.overhang);
        let slack = (1.0 - (x / self.half.x).powi(2)).max(0.0);
        let sag = (0.018 * self.half.x).min(0.22) * slack * rise * rise
            + (0.03 * self.half.y).min(0.12) * (PI * rise).sin();
        vec3(x, self.ridge + 1.1 * THICKNESS - self.pitch() * z.abs() - sag, z)
    }

    /// A point of the slope on one side, by shares of the way to the right and up.
    fn point(&self, side: f32, across: f32, rise: f32) -> Vec3 {
        let z = side * (self.half.y + self.overhang) * (1.0 - rise);
        let height = self.ridge + THICKNESS - self.pitch() * z.abs();
        let beyond = |it: Valley| (height - it.eaves).max(0.0) * it.run;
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
