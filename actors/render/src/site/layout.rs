//! Where the ground is bare, paved, hollow and covered, as the smooth fields that
//! site/surfaces.glsl cuts into shapes. Each surface's field is 0.5 on its outline.

use content::site::{Patch, Purpose, Road, Surface};
use content::{Plot, Site};
use gl::{Filter, Format, Gl, GlError, Texture, TextureKind};
use glam::{Vec2, Vec3Swizzles};
use space::{Raster, Role, Space};

use crate::mood::ramp;
use crate::noise::{Noise, texel};

/// Metres between texels, and that the maps reach beyond the site.
const PITCH: f32 = 0.25;
const RIM: f32 = 12.0;
/// Metres from a road's middle to its wheel ruts.
const TRACK: f32 = 0.85;
/// Metres of tar outside the outermost lines.
const SHOULDER: f32 = 0.45;
/// As in site/surfaces.glsl and lib/maps.glsl.
const MOST_LANES: f32 = 8.0;
const UNDER_THINGS: f32 = 0.5;
/// Metres after which the noise repeats.
const NOISE_REPEAT: f32 = 400.0;

/// Shares from 0 to 1, each in a byte.
#[derive(Clone, Copy, Default)]
struct Soil {
    bare: u8,
    /// In the order of [`LAID`].
    laid: [u8; 6],
    ruts: u8,
    lanes: u8,
    cover: u8,
}

/// The surfaces that are neither grass nor plain earth, in the pairs that share a channel.
const LAID: [Surface; 6] = [
    Surface::Cobbles,
    Surface::Gravel,
    Surface::Field,
    Surface::Needles,
    Surface::Tar,
    Surface::Concrete,
];

pub struct Layout {
    soil: Raster<Soil>,
    /// Makes outlines wander.
    wander: Noise,
    /// 1 where the ground is level enough for puddles.
    level: Raster<f32>,
}

fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

fn share(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

/// How fast a surface's field rises across its outline, in one metre.
fn crispness(surface: Surface) -> f32 {
    match surface {
        Surface::Tar | Surface::Concrete | Surface::Wood => 1.6,
        Surface::Gravel | Surface::Field | Surface::Earth => 0.7,
        Surface::Cobbles => 0.3,
        Surface::Grass | Surface::Needles => 0.12,
    }
}

impl Soil {
    /// Lays a surface over it, `inside` metres from that surface's outline.
    fn lay(&mut self, surface: Surface, inside: f32) {
        let field = byte(0.5 + crispness(surface) * inside);
        for (value, laid) in self.laid.iter_mut().zip(LAID) {
            // A path through the forest leaves the forest floor round it as it is.
            let stays =
                laid == Surface::Needles && !matches!(surface, Surface::Grass | Surface::Field);
            *value = if laid == surface {
                field.max(*value)
            } else if stays {
                *value
            } else {
                (!field).min(*value)
            };
        }
        match surface {
            Surface::Grass | Surface::Needles => self.bare = self.bare.min(!field),
            Surface::Earth | Surface::Gravel | Surface::Field => self.wear(share(field)),
            // A fringe of earth runs round whatever is paved.
            _ => self.wear(0.75 + 0.6 * inside),
        }
    }

    fn wear(&mut self, share: f32) {
        self.bare = self.bare.max(byte(share.min(0.9)));
    }
}

pub fn paint(site: &Site, space: &Space) -> Layout {
    runtime::zone!("layout");
    let size = site.size.ceil() + 2.0 * RIM;
    let mut forest = Soil::default();
    forest.lay(Surface::Needles, f32::MAX);
    let mut layout = Layout {
        soil: Raster::new(size, PITCH, |_| forest),
        wander: Noise::new([128, 128], 1),
        level: Raster::new(size, 1.0, |at| ramp(0.09, 0.03, space.ground.normal(at).xz().length())),
    };
    let clearing = |plot: &Plot| Patch { plot: *plot, surface: Surface::Grass, oval: false };
    site.forest.clearings.iter().for_each(|plot| layout.lay_patch(&clearing(plot)));
    site.patches.iter().for_each(|patch| layout.lay_patch(patch));
    layout.trample(site);
    let mut offsets = Raster::new(size, PITCH, |_| f32::MAX);
    site.roads.values().for_each(|road| layout.lay_road(road, site, &mut offsets));
    layout.cover(site, space);
    layout
}

impl Layout {
    /// The side of the square that the maps cover, in metres.
    pub fn size(&self) -> f32 {
        self.soil.side as f32 * PITCH
    }

    fn lay_patch(&mut self, &Patch { plot, surface, oval }: &Patch) {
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
    fn trample(&mut self, site: &Site) {
        for zone in site.zones.values().filter(|zone| matches!(zone.purpose, Purpose::Dance(_))) {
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
        for pair in curve.windows(2) {
            let piece = Plot::between(pair[0], pair[1], 0.0);
            offsets.paint(reach(pair), |point, offset| {
                let distance = piece.distance(point);
                if distance < offset.abs() {
                    *offset = distance.copysign(piece.to_local(point).y);
                }
            });
        }
        for pair in curve.windows(2) {
            self.soil.paint(reach(pair), |point, soil| {
                let offset = *offsets.nearest(point);
                let from_rut = (offset.abs() - TRACK.min(0.6 * half)).abs();
                let inside =
                    if road.rutted { half - TRACK + 0.05 - from_rut } else { half - offset.abs() };
                let inside = if road.rutted {
                    inside.min(0.6 - from_rut).max(0.45 - from_rut)
                } else {
                    inside
                };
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
        for solid in space.solids.all() {
            let is_water = solid.role == Role::Barrier && solid.round > 1.0;
            if is_water || solid.role == Role::Lintel {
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
    pub fn upload(&self, gl: &Gl) -> Result<[Texture; 2], GlError> {
        let (side, edge) = (self.soil.side, self.size() / 2.0);
        let (patches, dips) = (Noise::new([90, 90], 6), Noise::new([100, 100], 5));
        let broad = Noise::new([14, 14], 9);
        let points = (0..side).flat_map(|y| (0..side).map(move |x| glam::UVec2::new(x, y)));
        let texels = points.zip(&self.soil.values).map(|(point, soil)| {
            let place = self.soil.position(point);
            let (at, mut laid) = (place / NOISE_REPEAT, soil.laid.map(share));
            // The rim's texels are drawn out to the horizon, so only roads may reach it.
            let within = ramp(0.5, 0.8 * RIM, edge - place.abs().max_element());
            laid[3] *= within;
            let patches = 0.5 + within * (0.5 * patches.layered(at, 3) + 0.2 * broad.at(at));
            let (mut bare, mut hollow) = (share(soil.bare), 0.0);
            if bare > 0.0 {
                bare += 0.35 * within * bare.min(0.4) * self.wander.at(3.0 * at) * 2.0;
                let dip = 0.27 + 0.62 * dips.layered(at, 3) + 0.17 * share(soil.ruts);
                hollow = dip * ramp(0.2, 0.6, bare) * self.level.sample(place) * within;
            }
            let pair = |first: usize| 0.5 + 0.5 * (laid[first] - laid[first + 1]);
            let land = [pair(2), pair(4), share(soil.cover), share(soil.lanes)];
            (texel([bare, pair(0), hollow, patches]), texel(land))
        });
        let (layout, land): (Vec<_>, Vec<_>) = texels.unzip();
        let kind = TextureKind::new([side; 2], Format::Rgba, Filter::Smooth);
        let upload = |texels: Vec<[u8; 4]>, sampler| {
            Texture::new(gl, kind, texels.as_flattened()).inspect(|map| map.bind(sampler))
        };
        Ok([upload(layout, "u_layout")?, upload(land, "u_land")?])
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
