//! A building's sagging saddle roof, as it is painted, walked on and leant against.

use content::Plot;
use content::site::{Building, BuildingStyle, Site};
use glam::{Vec2, Vec3, vec2, vec3};

use crate::pitch::Pitch;
use crate::solid::{Role, Solid};

/// Of the tiles with their rafters.
pub const THICKNESS: f32 = 0.2;
/// A chimney's size, and the metres before the ridge at which its middle stands.
pub const CHIMNEY: (Vec3, f32) = (vec3(0.8, 2.0, 0.7), 0.3);

/// In its own frame the ridge runs along x, and heights count from the ground.
#[derive(Clone, Copy)]
pub struct Saddle {
    /// Half the length and half the depth of the walls under it.
    pub half: Vec2,
    pub eaves: f32,
    pub ridge: f32,
    pub overhang: f32,
    /// At its left and at its right end.
    pub valleys: [Option<Valley>; 2],
}

/// Where a roof runs into a higher one.
#[derive(Clone, Copy)]
pub struct Valley {
    /// Of the higher roof.
    pub eaves: f32,
    /// Metres along the ridge for each metre of height above those eaves.
    pub run: f32,
}

/// The building's plot, turned so that the ridge runs along its front.
pub fn plot(building: &Building) -> Plot {
    let Plot { at, size, .. } = building.plot;
    let turned = Plot { at, size: vec2(size.y, size.x), front: building.plot.right() };
    if building.gable_in_front { turned } else { building.plot }
}

fn overhang(style: BuildingStyle) -> f32 {
    match style {
        BuildingStyle::Farmhouse | BuildingStyle::House | BuildingStyle::Barn => 0.5,
        BuildingStyle::Porch => 0.35,
        BuildingStyle::Sheds => 0.3,
        _ => 0.4,
    }
}

impl Valley {
    /// The metres by which the roof goes on beyond its wall, where it is so high.
    pub fn length(self, height: f32) -> f32 {
        (height - self.eaves).max(0.0) * self.run
    }
}

impl Saddle {
    pub fn of(building: &Building, site: &Site) -> Self {
        let (&Building { eaves, ridge, style, .. }, own) = (building, plot(building));
        let valleys = [-1.0, 1.0].map(|end| {
            let beyond = own.to_world(vec2(end * (own.half().x + 0.2), 0.0));
            let other = site.buildings.values().find(|other| other.plot.contains(beyond));
            let other = other.filter(|other| other.ridge >= ridge)?;
            let crosses = plot(other).front.dot(own.front).abs() < 0.5;
            let run = plot(other).half().y / (other.ridge - other.eaves).max(1.0);
            Some(Valley { eaves: other.eaves, run: if crosses { run } else { 0.0 } })
        });
        Self { half: own.half(), eaves, ridge, overhang: overhang(style), valleys }
    }

    /// Metres of height for each metre of depth.
    pub fn pitch(&self) -> f32 {
        (self.ridge - self.eaves) / self.half.y
    }

    /// The point on the tiles above a point of the plan.
    pub fn above(&self, x: f32, z: f32) -> Vec3 {
        vec3(x, self.peak() - self.tiles().fall(vec2(x, z) / (self.half + self.overhang)), z)
    }

    /// The foot of each chimney.
    pub fn chimneys(&self, style: BuildingStyle) -> impl Iterator<Item = Vec3> {
        let shares: &[f32] = match style {
            BuildingStyle::Garages => &[0.1],
            BuildingStyle::Farmhouse | BuildingStyle::House if self.half.x > 7.0 => &[-0.4, 0.62],
            BuildingStyle::Farmhouse | BuildingStyle::House => &[-0.4],
            _ => &[],
        };
        let height = self.ridge - CHIMNEY.0.y / 2.0;
        shares.iter().map(move |share| vec3(share * self.half.x, height, CHIMNEY.1))
    }

    fn peak(&self) -> f32 {
        self.ridge + 1.1 * THICKNESS
    }

    fn tiles(&self) -> Pitch {
        Pitch {
            drop: self.pitch() * (self.half.y + self.overhang),
            sag: vec2((0.018 * self.half.x).min(0.22), (0.03 * self.half.y).min(0.12)),
            thickness: THICKNESS,
        }
    }
}

/// The tiles, the loft under them with its gables, and the chimneys.
pub(super) fn solids(building: &Building, site: &Site, base: f32) -> Vec<Solid> {
    let (saddle, own) = (Saddle::of(building, site), plot(building));
    let (pitch, peak) = (saddle.tiles(), base + saddle.peak());
    let tiles = |plot: Plot, pitch: Pitch| Solid {
        pitch: Some(pitch),
        ..Solid::block(plot, peak - pitch.drop - THICKNESS, peak, Role::Roof)
    };
    let [left, right] = saddle.valleys.map(|it| it.map_or(saddle.overhang, |_| 0.0));
    let size = own.size + vec2(left + right, 2.0 * saddle.overhang);
    let mut solids = vec![tiles(own.part(Vec2::X * (right - left) / 2.0, size), pitch)];
    for (end, valley) in [-1.0, 1.0].into_iter().zip(saddle.valleys) {
        let length = valley.map(|it| it.length(saddle.ridge)).filter(|length| *length > 0.0);
        solids.extend(length.map(|length| {
            let plot = own.part(Vec2::X * end * (own.half().x + length / 2.0), size.with_x(length));
            tiles(plot, Pitch { sag: pitch.sag.with_x(0.0), ..pitch })
        }));
    }

    // Low enough to stay under the tiles where they sag most.
    let loft = (saddle.ridge - saddle.eaves - THICKNESS / 2.0).max(THICKNESS / 2.0);
    let pitch = Pitch { drop: loft, sag: Vec2::ZERO, thickness: f32::INFINITY };
    let eaves = base + saddle.eaves;
    solids.push(Solid { pitch: Some(pitch), ..Solid::block(own, eaves, eaves + loft, Role::Roof) });
    solids.extend(saddle.chimneys(building.style).map(|Vec3 { x, y, z }| {
        let plot = own.part(vec2(x, z), vec2(CHIMNEY.0.x, CHIMNEY.0.z));
        Solid::block(plot, base + y, base + y + CHIMNEY.0.y, Role::Lintel)
    }));
    solids
}
