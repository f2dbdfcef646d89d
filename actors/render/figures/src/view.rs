//! Who is in view, and how large they show there.

use glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

use crate::fineness::Ladder;
use crate::look::MODEL_HEIGHT;

/// Round a point at the height of the waist, with room for a raised arm and for lying down.
const BOUNDING_RADIUS: f32 = 1.55;
/// Over the height of what casts it, as in `shadow.glsl`.
const LONGEST_SHADOW: f32 = 2.6;
/// Room round a ball for its ink, as a share of its radius and of half the screen.
const INK_MARGIN: (f32, f32) = (0.3, 0.05);

/// The camera, as far as people need it.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub eye: Vec3,
    pub view_projection: Mat4,
    /// The size of a pixel at a distance of 1.
    pub pixel_angle: f32,
}

impl View {
    /// The corners, from -1 to 1, of a part of the screen that holds these balls and all between.
    pub(crate) fn bounds(&self, balls: impl Iterator<Item = (Vec3, f32)>) -> Option<[Vec2; 2]> {
        let zoom = Vec2::from([0, 1].map(|row| self.view_projection.row(row).xyz().length()));
        let corners = balls.map(|(centre, radius)| {
            let clip = self.view_projection * centre.extend(1.0);
            let radius = radius * (1.0 + INK_MARGIN.0);
            if clip.w < 2.0 * radius {
                return [Vec2::NEG_ONE, Vec2::ONE];
            }
            let middle = clip.xy() / clip.w;
            let reach = (zoom + middle.abs()) * radius / (clip.w - radius) + INK_MARGIN.1;
            [middle - reach, middle + reach]
        });
        corners.reduce(|[least, most], [low, high]| [least.min(low), most.max(high)])
    }
}

/// Somebody who has a part in the picture.
#[derive(Clone, Copy)]
pub struct Sighting {
    /// Their height in pixels.
    pub pixels: f32,
    /// If not, only their shadow reaches into the view.
    pub in_view: bool,
}

pub struct Sight {
    eye: Vec3,
    /// Times a point, it gives how far that lies within each of the view's four sides.
    sides: Mat4,
    /// The height of an average person in pixels, times their distance.
    reach: f32,
    /// From the feet to the middle of a shadow.
    shadow: Vec3,
}

impl Sight {
    /// `sun` is the direction towards it.
    pub fn of(view: &View, sun: Vec3) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| view.view_projection.row(row));
        let [left, right, bottom, top] =
            [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length());
        let shadow = (-sun.with_y(0.0) / sun.y.max(1e-3)).clamp_length_max(LONGEST_SHADOW);
        Self {
            eye: view.eye,
            sides: Mat4::from_cols(left, right, bottom, top).transpose(),
            reach: MODEL_HEIGHT / view.pixel_angle,
            shadow: if sun.y > 0.0 { shadow } else { Vec3::ZERO },
        }
    }

    /// Of somebody who stands here.
    pub fn sighting(&self, feet: Vec3) -> Option<Sighting> {
        let waist = feet + Vec3::Y;
        let pixels = self.reach / waist.distance(self.eye).max(0.1);
        let in_view = self.touches(waist, BOUNDING_RADIUS);
        let shadow_shows = || {
            let radius = self.shadow.length() + 0.5;
            pixels >= Ladder::LEAST_FOR_SHADOW && self.touches(feet + self.shadow, radius)
        };
        (in_view || shadow_shows()).then_some(Sighting { pixels, in_view })
    }

    fn touches(&self, centre: Vec3, radius: f32) -> bool {
        (self.sides * centre.extend(1.0)).cmpgt(Vec4::splat(-radius)).all()
    }
}
