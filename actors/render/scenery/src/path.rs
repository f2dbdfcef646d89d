//! Directions, rows of numbers and curves. Angles are in degrees.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

/// Successive turns by this angle never line up, as with the leaves round a stem.
pub const GOLDEN_ANGLE: f32 = 137.5;
/// Left and right.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn up(height: f32) -> Vec3 {
    Vec3::Y * height
}

/// Even steps from one value to another, both included.
pub fn steps(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    let pace = (to - from) / (count.max(2) - 1) as f32;
    (0..count).map(move |step| from + pace * step as f32)
}

/// The middles of equal bays, each about `bay` wide, that fill a width centred on 0.
pub fn bays(width: f32, bay: f32) -> impl Iterator<Item = f32> + Clone {
    let count = (width / bay).round().max(1.0);
    (0..count as usize).map(move |number| width * ((number as f32 + 0.5) / count - 0.5))
}

/// The unit vector for a compass bearing and a height above the horizon.
pub fn direction(bearing: f32, rise: f32) -> Vec3 {
    let (turn, rise) = (bearing.to_radians(), rise.to_radians());
    vec3(turn.sin() * rise.cos(), rise.sin(), -turn.cos() * rise.cos())
}

/// A point on a wall that faces +z, anticlockwise from the right.
pub fn polar(angle: f32, radius: f32) -> Vec3 {
    let (sin, cos) = angle.to_radians().sin_cos();
    vec3(cos, sin, 0.0) * radius
}

/// On a wall that faces +z, from the middle outwards.
pub fn spiral(centre: Vec3, radius: f32, turns: f32) -> Vec<Vec3> {
    let shares = steps(0.0, 1.0, (13.0 * turns) as usize);
    shares.map(|share| centre + polar(360.0 * turns * share, radius * share)).collect()
}

/// A closed unit circle, anticlockwise about the axis.
pub fn ring(axis: Vec3, sides: usize) -> impl Iterator<Item = Vec3> + Clone {
    let axis = axis.normalize_or(Vec3::Y);
    let first = axis.cross(if axis.y.abs() > 0.7 { Vec3::Z } else { Vec3::Y }).normalize();
    let second = axis.cross(first);
    steps(0.0, TAU, sides + 1).map(move |angle| first * angle.cos() + second * angle.sin())
}

/// Points along a rope that hangs through by `sag` in the middle.
pub fn hanging(start: Vec3, end: Vec3, sag: f32, count: usize) -> Vec<Vec3> {
    let point = |share: f32| start.lerp(end, share) - up(4.0 * sag * share * (1.0 - share));
    steps(0.0, 1.0, count.max(2)).map(point).collect()
}

/// Cuts a line's corners; its ends stay.
pub fn rounded(points: &[Vec3]) -> Vec<Vec3> {
    let cuts = |pair: &[Vec3]| [pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)];
    let mut path: Vec<Vec3> = points.windows(2).flat_map(cuts).collect();
    let last = path.len() - 1;
    (path[0], path[last]) = (points[0], points[points.len() - 1]);
    path
}

/// The corners of a level rectangle round a point, anticlockwise from the front left.
pub fn corners(centre: Vec3, half_width: f32, half_depth: f32) -> [Vec3; 4] {
    [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
        .map(|(x, z)| centre + vec3(x * half_width, 0.0, z * half_depth))
}
