//! Who is in view, and how much detail their size there calls for.

use glam::{Mat4, Vec3, Vec4};

/// Round a point at the height of the waist: room for a raised arm, and for some of a shadow.
const BOUNDING_RADIUS: f32 = 1.5;

/// The camera, as far as people need it.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub eye: Vec3,
    pub view_projection: Mat4,
    /// The size of a pixel at a distance of 1.
    pub pixel_angle: f32,
}

/// How somebody is painted who is near enough to be posed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    FineStrokes,
    BroadStrokes,
    Dabs,
}

impl Detail {
    /// Each with its least height in pixels, and the most people who get it or a finer one. The
    /// limits bound a frame's cost on a large screen in a dense crowd.
    const LADDER: [(Self, f32, usize); 3] = [
        (Self::FineStrokes, 230.0, 80),
        (Self::BroadStrokes, 140.0, 260),
        (Self::Dabs, Self::LEAST_PIXELS, Self::MOST_PEOPLE),
    ];
    /// Whoever is smaller, or has more people before them, is a speck.
    pub const LEAST_PIXELS: f32 = 48.0;
    pub const MOST_PEOPLE: usize = 1200;

    /// For somebody of a height in pixels, with `rank` people nearer than they are.
    pub fn of(pixels: f32, rank: usize) -> Self {
        let rung = Self::LADDER.iter().find(|(_, least, most)| pixels >= *least && rank < *most);
        rung.map_or(Self::Dabs, |(detail, ..)| *detail)
    }
}

pub struct Sight {
    eye: Vec3,
    /// Times a point, it gives how far that lies within each of the view's four sides.
    sides: Mat4,
    /// The height of an average person in pixels, times their distance.
    reach: f32,
}

impl Sight {
    pub fn of(view: &View) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| view.view_projection.row(row));
        let [left, right, bottom, top] =
            [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length());
        let sides = Mat4::from_cols(left, right, bottom, top).transpose();
        Self { eye: view.eye, sides, reach: crate::look::MODEL_HEIGHT / view.pixel_angle }
    }

    /// The height in pixels of somebody who stands here, if they are in view.
    pub fn pixels(&self, feet: Vec3) -> Option<f32> {
        let waist = feet + Vec3::Y;
        let seen = (self.sides * waist.extend(1.0)).cmpgt(Vec4::splat(-BOUNDING_RADIUS)).all();
        seen.then(|| self.reach / waist.distance(self.eye).max(0.1))
    }
}
