//! How forms, materials and surfaces behave in a contact.

use content::site::Surface;
use content::{Form, ItemKind, Material};
use glam::Vec3;
use model::Placement;
use rapier3d::prelude::{CoefficientCombineRule, ColliderBuilder, Pose, SharedShape};

pub fn pose(placement: Placement) -> Pose {
    Pose::from_parts(placement.at, placement.turn)
}

pub fn shape(form: Form, size: Vec3) -> SharedShape {
    let half = size / 2.0;
    match form {
        Form::Block => SharedShape::cuboid(half.x, half.y, half.z),
        Form::Cylinder => SharedShape::cylinder(half.y, form.radius(size)),
        Form::Ball => SharedShape::ball(form.radius(size)),
        Form::Spindle => {
            let corner = |number: u8| {
                glam::Vec2::from_angle(std::f32::consts::FRAC_PI_4 * f32::from(number))
            };
            let rim = (0..8).map(corner).map(|it| Vec3::new(it.x, 0.35, it.y));
            let points: Vec<_> = rim.chain([Vec3::Y, Vec3::NEG_Y]).map(|it| it * half).collect();
            SharedShape::convex_hull(&points).unwrap_or_else(|| shape(Form::Block, size))
        }
        Form::Dome => {
            let hoop = |height: f32| {
                let girth = Form::dome_girth(height);
                [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
                    .map(|(x, z)| Vec3::new(x * girth, 2.0 * height - 1.0, z * girth) * half)
            };
            let hull = SharedShape::convex_hull([0.0, 0.5, 0.85, 1.0].map(hoop).as_flattened());
            hull.unwrap_or_else(|| shape(Form::Block, size))
        }
    }
}

/// A long log's thin end lies on the ground too. None for what is as good as a cylinder.
fn tapered(size: Vec3, taper: f32) -> Option<SharedShape> {
    /// The metres of radius that it must lose, and its corners.
    const NOTICED: f32 = 0.025;
    const CORNERS: u8 = 10;
    let half = Some(size / 2.0).filter(|half| half.x * taper > NOTICED)?;
    let corners = (0..CORNERS).flat_map(|corner| {
        let (sin, cos) = (std::f32::consts::TAU * f32::from(corner) / f32::from(CORNERS)).sin_cos();
        [(1.0, -1.0), (1.0 - taper, 1.0)]
            .map(|(out, end)| half * Vec3::new(sin * out, end, cos * out))
    });
    SharedShape::convex_hull(&corners.collect::<Vec<_>>())
}

pub fn collider(kind: &ItemKind, size: Vec3, taper: f32) -> ColliderBuilder {
    let (friction, bounce) = match kind.material {
        Material::Wood => (0.7, 0.2),
        Material::Glass => (0.4, 0.3),
        Material::Metal => (0.45, 0.3),
        Material::Plastic => (0.5, 0.3),
        Material::Stone => (0.7, 0.2),
        Material::Cloth => (0.9, 0.0),
        Material::Paper => (0.7, 0.1),
        Material::Food => (0.7, 0.25),
    };
    let tapered = (kind.form == Form::Cylinder).then(|| tapered(size, taper)).flatten();
    ColliderBuilder::new(tapered.unwrap_or_else(|| shape(kind.form, size)))
        .friction(friction)
        .restitution(bounce)
        .restitution_combine_rule(CoefficientCombineRule::Min)
}

/// The mass that the solver is given. It cannot settle a sheet of paper against a trunk, so weights
/// keep their order but lie closer together.
pub fn solver_mass(kilos: f32) -> f32 {
    (kilos + 0.1).powf(0.7)
}

/// The slope, as a sine, on which something round just keeps rolling.
pub fn rolling_resistance(surface: Surface) -> f32 {
    match surface {
        Surface::Grass | Surface::Needles | Surface::Field => 0.17,
        Surface::Earth | Surface::Gravel | Surface::Cobbles => 0.12,
        Surface::Concrete | Surface::Tar | Surface::Wood => 0.05,
    }
}

pub fn is_hard(surface: Surface) -> bool {
    matches!(surface, Surface::Cobbles | Surface::Concrete | Surface::Tar)
}
