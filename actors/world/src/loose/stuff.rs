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
    }
}

pub fn collider(kind: &ItemKind, size: Vec3) -> ColliderBuilder {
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
    ColliderBuilder::new(shape(kind.form, size))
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
