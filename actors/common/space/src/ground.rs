//! The height and the surface of the land.

use content::Plot;
use content::site::{Building, Patch, Road, Site, Surface};
use glam::{FloatExt, IVec2, Vec2, Vec3, Vec3Swizzles};

use crate::curve::smooth;
use crate::raster::Raster;
use crate::structure::cellar;

const HEIGHT_PITCH: f32 = 1.0;
const SURFACE_PITCH: f32 = 0.5;
/// Metres round a building or a stage that are as level as it is, and over which that fades.
const APRON: f32 = 1.5;
const APRON_BANK: f32 = 4.0;
const POND_DEPTH: f32 = 0.8;
const POND_BANK: f32 = 7.0;

pub struct Ground {
    pub heights: Raster<f32>,
    pub surfaces: Raster<Surface>,
    pub pits: Vec<Pit>,
    half_size: f32,
}

/// Where the land is dug out for a cellar.
#[derive(Clone, Copy, Debug)]
pub struct Pit {
    pub plot: Plot,
    /// The heights of the cellar's floor and of its ceiling.
    pub floor: f32,
    pub ceiling: f32,
}

impl Ground {
    pub(crate) fn new(site: &Site, is_finished: bool) -> Self {
        let heights = heights(site);
        let dig = |building: &Building| {
            let levels = cellar::levels(building, building.cellar.as_ref()?);
            let [floor, ceiling] = levels.map(|height| heights.sample(building.plot.at) + height);
            Some(Pit { plot: cellar::pit(building), floor, ceiling })
        };
        let pits = site.buildings.values().filter_map(dig).collect();
        Self { heights, surfaces: surfaces(site, is_finished), pits, half_size: site.size / 2.0 }
    }

    /// The lowest that anything can get here: the land, or the floor of a cellar.
    pub fn height(&self, point: Vec2) -> f32 {
        self.pit(point).map_or_else(|| self.land(point), |pit| pit.floor)
    }

    /// The height of the land before anything was dug, which buildings are measured from.
    pub fn land(&self, point: Vec2) -> f32 {
        self.heights.sample(point)
    }

    pub fn is_in_cellar(&self, point: Vec3) -> bool {
        self.pit(point.xz()).is_some_and(|pit| point.y < pit.ceiling)
    }

    pub fn pit(&self, point: Vec2) -> Option<&Pit> {
        self.pits.iter().find(|pit| pit.plot.contains(point))
    }

    pub fn normal(&self, point: Vec2) -> Vec3 {
        let fall = |step: Vec2| self.land(point - step / 2.0) - self.land(point + step / 2.0);
        Vec3::new(fall(Vec2::X), 1.0, fall(Vec2::Y)).normalize()
    }

    pub fn surface(&self, point: Vec2) -> Surface {
        *self.surfaces.nearest(point)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.abs().max_element() < self.half_size
    }

    /// The nearest point that lies `margin` metres within the site's edge.
    pub fn confine(&self, point: Vec2, margin: f32) -> Vec2 {
        point.clamp(Vec2::splat(margin - self.half_size), Vec2::splat(self.half_size - margin))
    }
}

fn heights(site: &Site) -> Raster<f32> {
    let mut heights = Raster::new(site.size, HEIGHT_PITCH, |point| {
        let waves = (0..).zip(&site.relief.waves);
        waves.map(|(seed, (length, height))| height * noise(point / *length, seed)).sum()
    });
    let built = site.buildings.values().map(|building| building.plot);
    let built: Vec<Plot> = built.chain(site.stages.iter().map(|stage| stage.plot)).collect();
    for plot in &built {
        let height = heights.sample(plot.at);
        level(&mut heights, plot.grown(APRON), height, APRON_BANK);
    }
    for rise in &site.relief.rises {
        level(&mut heights, rise.plot, rise.height, rise.bank);
    }
    for pond in &site.ponds {
        let reach = Plot::new(pond.at, Vec2::splat(2.0 * (pond.radius + POND_BANK)), 0.0);
        heights.paint(reach, |point, height| {
            let shores = site.ponds.iter().map(|pond| point.distance(pond.at) - pond.radius);
            let ashore = shores.fold(f32::INFINITY, f32::min);
            let bed = pond.level + (0.25 * ashore).max(-POND_DEPTH);
            *height = bed.lerp(*height, ease(ashore / POND_BANK));
        });
    }
    heights
}

fn level(heights: &mut Raster<f32>, plot: Plot, target: f32, bank: f32) {
    heights.paint(plot.grown(bank), |point, height| {
        *height = target.lerp(*height, ease(plot.distance(point) / bank));
    });
}

/// Until the site is finished, it lacks the earth that is yet to be dug or trodden.
fn surfaces(site: &Site, is_finished: bool) -> Raster<Surface> {
    let mut surfaces = Raster::new(site.size, SURFACE_PITCH, |_| Surface::Needles);
    let mut lay = |Patch { plot, surface, oval, .. }| {
        surfaces.paint(plot, |point, value| {
            let shares = plot.to_local(point).abs() / plot.half();
            if (if oval { shares.length() } else { shares.max_element() }) <= 1.0 {
                *value = surface;
            }
        });
    };
    let clearing = |plot: &Plot| Patch::plain(*plot, Surface::Grass);
    site.forest.clearings.iter().map(clearing).for_each(&mut lay);
    site.patches.iter().filter(|it| is_finished || it.when.is_always()).cloned().for_each(&mut lay);
    let roads = site.roads.values().filter(|it| is_finished || it.when.is_always());
    for &Road { ref points, width, surface, .. } in roads {
        for pair in smooth(points).windows(2) {
            // Overlapping a little, the pieces leave no wedge open in a bend.
            let plot = Plot::between(pair[0], pair[1], width);
            lay(Patch::plain(Plot { size: plot.size + Vec2::X, ..plot }, surface));
        }
    }
    surfaces
}

fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Smooth value noise from -1 to 1, with features one unit apart.
pub fn noise(point: Vec2, seed: u32) -> f32 {
    let cell = point.floor();
    let corner = |step: IVec2| {
        let IVec2 { x, y } = cell.as_ivec2() + step;
        let key = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
        2.0 * fastrand::Rng::with_seed(u64::from(key) << 32 | u64::from(seed)).f32() - 1.0
    };
    let share = (point - cell).map(ease);
    let north = corner(IVec2::ZERO).lerp(corner(IVec2::X), share.x);
    north.lerp(corner(IVec2::Y).lerp(corner(IVec2::ONE), share.x), share.y)
}
