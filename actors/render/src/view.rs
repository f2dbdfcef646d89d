//! Views of the site: the camera's, the one mirrored in water, and the sun's.

use bytemuck::{Pod, Zeroable};
use content::Camera;
use glam::camera::rh::proj::opengl;
use glam::camera::rh::view::look_to_mat4;
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

/// In metres.
const NEAR: f32 = 0.1;
const FAR: f32 = 2500.0;
/// Of the view at a distance of 1, through a lens of 50 degrees.
const USUAL_HEIGHT: f32 = 0.93;
const MOST_ZOOM: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub matrix: Mat4,
    pub eye: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// The size of a pixel at a distance of 1.
    pub pixel_angle: f32,
    pub resolution: Vec2,
    /// The four side planes, facing inwards.
    sides: [Vec4; 4],
}

/// `View` in lib/frame.glsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct ViewBlock {
    matrix: Mat4,
    eye_and_pixel_angle: Vec4,
    right_and_near: Vec4,
    up_and_far: Vec4,
    resolution: Vec4,
}

/// The directions right and up for somebody who looks along a unit vector, even straight down.
pub fn right_and_up(forward: Vec3) -> (Vec3, Vec3) {
    let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
    (right, right.cross(forward))
}

impl View {
    pub fn of_camera(camera: &Camera, size: [u32; 2]) -> Self {
        let (resolution, angle) = (UVec2::from(size).as_vec2(), camera.field_of_view.to_radians());
        let projection = opengl::perspective(angle, resolution.x / resolution.y, NEAR, FAR);
        let forward = (camera.target - camera.eye).normalize_or(Vec3::NEG_Z);
        let pixel_angle = 2.0 * (angle / 2.0).tan() / resolution.y;
        Self { pixel_angle, resolution, ..Self::new(projection, camera.eye, forward) }
    }

    /// A view without perspective, of a box that reaches `half_size` each way from its centre.
    pub fn parallel(centre: Vec3, forward: Vec3, half_size: Vec3) -> Self {
        let Vec3 { x, y, z } = half_size;
        Self::new(opengl::orthographic(-x, x, -y, y, -z, z), centre, forward)
    }

    fn new(projection: Mat4, eye: Vec3, forward: Vec3) -> Self {
        let (right, up) = right_and_up(forward);
        let matrix = projection * look_to_mat4(eye, forward, up);
        let sides = sides_of(matrix);
        Self { matrix, eye, forward, right, up, pixel_angle: 0.0, resolution: Vec2::ONE, sides }
    }

    /// The same view in level water at this height, drawn at another size.
    pub fn mirrored(&self, level: f32, size: [u32; 2]) -> Self {
        let mirror = Mat4::from_translation(2.0 * level * Vec3::Y)
            * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
        let (matrix, resolution) = (self.matrix * mirror, UVec2::from(size).as_vec2());
        Self {
            matrix,
            eye: mirror.transform_point3(self.eye),
            pixel_angle: self.pixel_angle * self.resolution.y / resolution.y,
            resolution,
            sides: sides_of(matrix),
            ..*self
        }
    }

    /// How much nearer its lens brings things than the usual one. A wider lens counts as usual.
    pub fn zoom(&self) -> f32 {
        (USUAL_HEIGHT / (self.pixel_angle * self.resolution.y)).clamp(1.0, MOST_ZOOM)
    }

    /// Whether a sphere reaches into the view.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.sides.iter().all(|side| side.dot(centre.extend(1.0)) > -radius)
    }

    pub fn block(&self) -> ViewBlock {
        ViewBlock {
            matrix: self.matrix,
            eye_and_pixel_angle: self.eye.extend(self.pixel_angle),
            right_and_near: self.right.extend(NEAR),
            up_and_far: self.up.extend(FAR),
            resolution: self.resolution.extend(0.0).extend(0.0),
        }
    }
}

fn sides_of(matrix: Mat4) -> [Vec4; 4] {
    let (x, y, w) = (matrix.row(0), matrix.row(1), matrix.row(3));
    [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn looking(eye: Vec3, target: Vec3) -> View {
        View::of_camera(&Camera { eye, target, field_of_view: 46.0 }, [1280, 720])
    }

    #[test]
    fn a_view_sees_what_is_ahead_and_not_what_is_behind() {
        let view = looking(Vec3::Y, Vec3::new(0.0, 1.0, -5.0));
        assert!(view.sees(Vec3::new(0.0, 0.0, -20.0), 0.1));
        assert!(!view.sees(Vec3::new(0.0, 0.0, 20.0), 1.0));
        assert!(!view.sees(Vec3::new(30.0, 0.0, -20.0), 1.0));
        assert!(view.sees(Vec3::new(30.0, 0.0, -20.0), 15.0));
    }

    #[test]
    fn looking_straight_down_or_at_oneself_gives_a_view() {
        assert!(looking(Vec3::Y * 50.0, Vec3::ZERO).matrix.is_finite());
        assert!(looking(Vec3::ONE, Vec3::ONE).matrix.is_finite());
    }

    #[test]
    fn a_thing_meets_its_mirror_image_at_the_water() {
        let view = looking(Vec3::new(0.0, 3.0, 0.0), Vec3::new(0.0, 1.0, -5.0));
        let (mirrored, foot) = (view.mirrored(1.0, [426, 240]), Vec3::new(1.0, 1.0, -8.0));
        let on_screen = |view: &View, point| view.matrix.project_point3(point);
        assert!(on_screen(&view, foot).abs_diff_eq(on_screen(&mirrored, foot), 1e-5));
        assert!(on_screen(&mirrored, foot + Vec3::Y).y < on_screen(&view, foot).y);
    }
}
