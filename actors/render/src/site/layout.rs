//! Where the ground is bare, paved, hollow and covered, as the smooth fields that
//! site/surfaces.glsl cuts into shapes.

use content::site::{Patch, Purpose, Road, Spell, Surface};
use content::{Plot, Site};
use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{FloatExt, UVec2, Vec2, Vec3Swizzles};
use space::{Owner, Raster, Role, Space};

use super::paths::Paths;
use super::soil::{Soil, byte, crispness, share};
use crate::mood::ramp;
use crate::noise::{Noise, texel};

/// Metres between texels, and that the maps reach beyond the site.
const PITCH: f32 = 0.25;
const RIM: f32 = 12.0;
/// Metres from a road's middle to its wheel ruts, and from a rut's middle to its sides.
const TRACK: f32 = 0.9;
const RUT: f32 = 0.58;
/// Metres of tar outside the outermost lines.
const SHOULDER: f32 = 0.45;
/// As in site/surfaces.glsl and lib/maps.glsl.
const MOST_LANES: f32 = 8.0;
const UNDER_THINGS: f32 = 0.5;
/// Metres after which the noise repeats.
const NOISE_REPEAT: f32 = 400.0;

pub struct Layout {
    soil: Raster<Soil>,
    /// Makes outlines wander.
    wander: Noise,
    /// Where water gathers.
    dips: Noise,
    /// Light and dark, round 0.
    patches: Raster<f32>,
    /// 1 where the ground is level enough for puddles.
    level: Raster<f32>,
}

pub fn paint(site: &Site, space: &Space) -> Layout {
    runtime::zone!("layout");
    let size = site.size.ceil() + 2.0 * RIM;
    let mut forest = Soil::default();
    forest.lay(Surface::Needles, f32::MAX);
    let (fine, broad) = (Noise::new([90, 90], 6), Noise::new([14, 14], 9));
    let mut layout = Layout {
        soil: Raster::new(size, PITCH, |_| forest),
        wander: Noise::new([128, 128], 1),
        dips: Noise::new([70, 70], 5),
        patches: Raster::new(size, 2.0 * PITCH, |at| {
            0.45 * fine.layered(at / NOISE_REPEAT, 3) + 0.25 * broad.at(at / NOISE_REPEAT)
        }),
        level: Raster::new(size, 1.0, |at| ramp(0.09, 0.03, space.ground.normal(at).xz().length())),
    };
    let clearing = |plot: &Plot| Patch::plain(*plot, Surface::Grass);
    site.forest.clearings.iter().for_each(|plot| layout.lay_patch(&clearing(plot)));
    let is_laid = |when| space.spell(when).is_some_and(Spell::is_always);
    site.patches.iter().filter(|it| is_laid(it.when)).for_each(|patch| layout.lay_patch(patch));
    layout.trample(site, space);
    let mut offsets = Raster::new(size, PITCH, |_| f32::MAX);
    // Paths end at the tar, and do not run across it.
    let mut roads: Vec<&Road> = site.roads.values().filter(|it| is_laid(it.when)).collect();
    roads.sort_by_key(|road| road.surface == Surface::Tar);
    roads.into_iter().for_each(|road| layout.lay_road(road, site, &mut offsets));
    layout.cover(site, space);
    layout
}

impl Layout {
    /// The side of the square that the maps cover, in metres.
    pub fn size(&self) -> f32 {
        self.soil.side as f32 * PITCH
    }

    fn lay_patch(&mut self, &Patch { plot, surface, oval, .. }: &Patch) {
        let blur = 1.0 / crispness(surface);
        let (ragged, margin) = (0.9 * blur, blur + 1.3);
        self.soil.paint(plot.grown(margin), |point, soil| {
            let to_rim = 1.0 - (plot.to_local(point) / plot.half()).length();
            let inside =
                if oval { to_rim * plot.half().min_element() } else { -plot.distance(point) };
            let is_near_rim = inside.abs() < margin;
            let wander =
                if is_near_rim { self.wander.layered(point / NOISE_REPEAT, 2) } else { 0.0 };
            soil.lay(surface, inside + if blur > 1.0 { ragged * wander } else { 0.0 });
        });
    }

    /// Grass thins where people dance, and round ponds.
    fn trample(&mut self, site: &Site, space: &Space) {
        let zones = site.zones.values().filter(|_| space.is_finished());
        for zone in zones.filter(|zone| matches!(zone.purpose, Purpose::Dance(_))) {
            self.soil.paint(zone.plot, |point, soil| {
                let inside = 1.0 - (zone.plot.to_local(point) / zone.plot.half()).length();
                let worn = 0.42 + 0.5 * self.wander.layered(point / NOISE_REPEAT, 2);
                soil.wear(worn * ramp(0.0, 0.6, inside));
            });
        }
        for pond in &site.ponds {
            let plot = Plot::new(pond.at, Vec2::splat(2.0 * pond.radius + 6.0), 0.0);
            self.soil.paint(plot, |at, soil| {
                soil.wear(0.7 + 0.4 * (pond.radius - at.distance(pond.at)))
            });
        }
    }

    /// `offsets` is scratch space, which holds `f32::MAX` before and after.
    fn lay_road(&mut self, road: &Road, site: &Site, offsets: &mut Raster<f32>) {
        let half = road.width / 2.0;
        let curve = running_out(space::smooth(&road.points), site);
        let reach = |pair: &[Vec2]| Plot::between(pair[0], pair[1], 0.0).grown(half + 2.0);
        for (number, pair) in curve.windows(2).enumerate() {
            let piece = Plot::between(pair[0], pair[1], 0.0);
            // Round a rounded end, two ruts would join into a loop.
            let is_past_end = |along: f32| {
                let at_end = if along < 0.0 { number == 0 } else { number + 2 == curve.len() };
                road.rutted && at_end && along.abs() > piece.half().x
            };
            offsets.paint(reach(pair), |point, offset| {
                let distance = piece.distance(point);
                if distance < offset.abs() && !is_past_end(piece.to_local(point).x) {
                    *offset = distance.copysign(piece.to_local(point).y);
                }
            });
        }
        for pair in curve.windows(2) {
            self.soil.paint(reach(pair), |point, soil| {
                let offset = *offsets.nearest(point);
                let from_rut = (offset.abs() - TRACK.min(0.6 * half)).abs();
                let inside = if road.rutted { RUT - from_rut } else { half - offset.abs() };
                soil.lay(road.surface, inside);
                soil.ruts = soil.ruts.max(byte(f32::from(road.rutted) * (1.0 - 1.4 * from_rut)));
                if road.lanes > 0 && offset.abs() < half + 1.0 {
                    let across = 0.5 + 0.5 * offset / (half - SHOULDER).max(SHOULDER);
                    soil.lanes = byte((1.0 + across * f32::from(road.lanes)) / MOST_LANES);
                }
            });
        }
        curve
            .windows(2)
            .for_each(|pair| offsets.paint(reach(pair), |_, offset| *offset = f32::MAX));
    }

    fn cover(&mut self, site: &Site, space: &Space) {
        const SPREAD: f32 = 0.9;
        for solid in space.outlines.all() {
            let is_water = solid.role == Role::Barrier && solid.round > 1.0;
            if is_water || solid.role == Role::Lintel || matches!(solid.owner, Owner::Built(_)) {
                continue;
            }
            self.soil.paint(solid.plot.grown(solid.round + SPREAD), |point, soil| {
                let beneath = ramp(SPREAD, -0.2, solid.distance(point));
                soil.cover = soil.cover.max(byte(UNDER_THINGS * beneath));
            });
        }
        for building in site.buildings.values() {
            self.soil.paint(building.plot.grown(PITCH), |point, soil| {
                let inside = -building.plot.distance(point);
                soil.wear(0.9 + inside);
                if inside > 0.0 {
                    soil.cover = soil.cover.max(byte(UNDER_THINGS + 2.0 * inside));
                }
            });
        }
    }

    /// Makes `u_layout` and `u_land` of lib/maps.glsl.
    pub fn upload(&self, gl: &Gl) -> Result<(Paths, Texture), GlError> {
        let side = self.soil.side;
        let points = (0..side).flat_map(|y| (0..side).map(move |x| UVec2::new(x, y)));
        let soils = points.zip(&self.soil.values);
        let (layout, land): (Vec<_>, Vec<_>) =
            soils.map(|(at, soil)| self.texels(self.soil.position(at), soil)).unzip();
        let kind = TextureKind::new([side; 2], Format::Rgba, Filter::Smooth);
        let upload = |texels: &[[u8; 4]], sampler| {
            Texture::new(gl, kind, texels.as_flattened()).inspect(|map| map.bind(sampler))
        };
        Ok((
            Paths::new(gl, upload(&layout, "u_layout")?, layout, self.size())?,
            upload(&land, "u_land")?,
        ))
    }

    fn texels(&self, place: Vec2, soil: &Soil) -> ([u8; 4], [u8; 4]) {
        // The rim's texels are drawn out to the horizon, so only roads may reach it.
        let within = ramp(0.5, 0.8 * RIM, self.size() / 2.0 - place.abs().max_element());
        let (at, [stones, growth, sealed]) = (place / NOISE_REPEAT, soil.pairs());
        let patches = 0.5 + within * self.patches.sample(place);
        let (mut bare, mut hollow) = (share(soil.bare), 0.0);
        if bare > 0.0 {
            bare += 0.7 * within * bare.min(0.4) * self.wander.at(3.0 * at);
            let dip = 0.35 + 0.55 * self.dips.layered(at, 4) + 0.17 * share(soil.ruts);
            // Stones let nothing seep away.
            let dip = dip + 0.17 * (stones - 0.5).max(0.0);
            hollow = dip * ramp(0.2, 0.6, bare) * self.level.sample(place) * within;
        }
        let land = [0.5.lerp(growth, within), sealed, share(soil.cover), share(soil.lanes)];
        (texel([bare, stones, hollow, patches]), texel(land))
    }
}

/// A road that ends at the site's edge goes on to the rim of the maps.
fn running_out(mut curve: Vec<Vec2>, site: &Site) -> Vec<Vec2> {
    for _ in 0..2 {
        curve.reverse();
        if let [.., before, end] = curve[..]
            && site.plot().distance(end) > -1.0
        {
            curve.push(end + (end - before).normalize() * 2.0 * RIM);
        }
    }
    curve
}
