//! How much of an item is worth painting, by its size in the picture.

use glam::Vec3;
use model::Item;

/// Up to this radius in metres an item is painted as boldly as people are, and so stands out from
/// the scenery.
pub const HANDY: f32 = 0.8;
/// The radius in pixels below which an item is left out, if it is by itself and if it is in another.
const LEAST_PIXELS: (f32, f32) = (1.5, 2.8);
/// Below this radius in pixels, and this one in metres, it is a speck.
const SPECK: (f32, f32) = (5.0, 0.3);
/// From this radius in pixels on it is drawn finely, and from this one it has shadows.
const FINE_PIXELS: f32 = 14.0;
const SHADOW_PIXELS: f32 = 3.0;
/// The radius in pixels from which a handy one gets a contour, and the pixels of that.
const CONTOUR: (f32, f32) = (7.0, 1.5);
/// Crowns, smoke, light and shadows reach so many metres beyond an item, and so many of its radii.
const OVERREACH: (f32, f32) = (1.5, 20.0);

/// How the items are looked at.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub eye: Vec3,
    /// The size of a pixel at a distance of 1.
    pub pixel_angle: f32,
    /// Whether a sphere reaches into the view.
    pub sees: &'a dyn Fn(Vec3, f32) -> bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Level {
    #[default]
    Fine,
    Plain,
    /// A box of its mean colour.
    Speck,
}

pub struct Sighting {
    pub level: Level,
    /// In metres; it has none unless this is above 0.
    pub contour: f32,
    pub has_shadows: bool,
}

impl Viewer<'_> {
    pub(crate) fn pixels(&self, centre: Vec3, radius: f32) -> f32 {
        radius / (self.eye.distance(centre).max(0.01) * self.pixel_angle)
    }

    /// None if nothing of an item at this place can show.
    pub(crate) fn sight(&self, item: &Item, at: Vec3) -> Option<Sighting> {
        let (radius, is_racked) = (item.size.length() / 2.0, item.place.holder().is_some());
        let pixels = self.pixels(at, radius);
        let least = if is_racked { LEAST_PIXELS.1 } else { LEAST_PIXELS.0 };
        if pixels < least || !(self.sees)(at, OVERREACH.0 + OVERREACH.1 * radius) {
            return None;
        }
        let level = match pixels {
            FINE_PIXELS.. => Level::Fine,
            _ if pixels < SPECK.0 && radius < SPECK.1 => Level::Speck,
            _ => Level::Plain,
        };
        let pixel = if is_racked || radius > HANDY { 0.0 } else { radius / pixels };
        let contour = CONTOUR.1 * pixel * (2.0 * (pixels / CONTOUR.0 - 1.0)).min(1.0);
        Some(Sighting { level, contour, has_shadows: !is_racked && pixels > SHADOW_PIXELS })
    }
}
