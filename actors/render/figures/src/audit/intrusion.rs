//! How deep limbs reach into the site's solids and the ground.

use glam::{Vec3, Vec3Swizzles};
use space::Space;

use super::Reading;
use super::joints::{self, Joint, greatest};
use crate::skeleton::Skeleton;

/// Where along each bone it is probed, as shares of its length.
const PROBES: [f32; 4] = [0.25, 0.5, 0.75, 1.0];

/// Of the middle lines of arms, legs and feet.
pub fn deepest(bones: &Skeleton, space: &Space) -> Reading {
    let (limbs, soles) = (joints::limbs(bones), joints::soles(bones));
    let long = limbs.iter().flat_map(|limb| limb.array_windows().copied());
    let points = long.flat_map(|[from, to]: [Joint; 2]| {
        PROBES.map(|share| Joint { at: from.at.lerp(to.at, share), ..to })
    });
    let points = points.chain(soles.into_iter().flatten());
    greatest(limbs[0][0], points.map(|point| (depth(point.at, space), point)))
}

/// Metres to the nearest face of the solid that a point is deepest in.
fn depth(point: Vec3, space: &Space) -> f32 {
    let depths = space.solids.near(point.xz()).filter(|it| !it.is_fence()).map(|it| -it.gap(point));
    depths.fold(space.ground.height(point.xz()) - point.y, f32::max)
}
