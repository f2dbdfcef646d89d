//! What is at the point where something touches.

use content::site::Surface;
use glam::{Vec3, Vec3Swizzles};
use model::{Item, ItemId, Items};
use space::Space;

/// Metres above a floor up to which a point is on it.
const TOUCHING: f32 = 0.12;

pub fn floor_at(point: Vec3, space: &Space) -> Option<Surface> {
    let floor = point.with_y(space.floor_under(point));
    (point.y - floor.y < TOUCHING).then(|| space.surface(floor))
}

pub fn is_turf(surface: Surface) -> bool {
    matches!(surface, Surface::Grass | Surface::Needles | Surface::Field | Surface::Earth)
}

pub fn lies_on_turf(point: Vec3, space: &Space) -> bool {
    floor_at(point, space).is_some_and(is_turf)
}

/// The nearest of those that fit, and whose box comes within so many metres.
pub fn item_at<'a>(
    point: Vec3,
    metres: f32,
    items: &'a Items,
    fits: impl Fn(&(ItemId, &'a Item)) -> bool,
) -> Option<(ItemId, &'a Item)> {
    let gaps = items.near(point.xz(), metres).into_iter().filter(fits).filter_map(|(id, item)| {
        Some((item.place.placement()?.nearest(item.size, point).distance(point), (id, item)))
    });
    let nearest = gaps.min_by(|one, other| one.0.total_cmp(&other.0));
    nearest.filter(|(gap, _)| *gap < metres).map(|(_, found)| found)
}
