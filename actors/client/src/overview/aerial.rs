//! The camera of the organiser's view. North is up.

use content::Camera;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::Snapshot;
use space::Ground;
use winit::keyboard::KeyCode;

use crate::keys::Way;
use crate::pin::on_screen;

/// Metres above the ground: the least, over one guest, and over a place.
const LOWEST: f32 = 7.0;
pub const FOLLOWING: f32 = 11.0;
pub const LOOKING: f32 = 40.0;
/// Times the width of the grounds: at first, and at the most.
const HEIGHTS: (f32, f32) = (0.95, 1.3);
/// Times its height: how far south it hangs, how far west it looks so that the sheet hides nothing, and its speed.
const SOUTH: f32 = 0.5;
const ASIDE: f32 = 0.26;
const SPEED: f32 = 0.9;
const FIELD_OF_VIEW: f32 = 48.0;
const ZOOM_STEP: f32 = 0.85;
/// The rate of easing, per second.
const EASING: f32 = 7.0;

#[derive(Default)]
pub struct Aerial {
    /// The point that it is to be over, and its height. None until it has first been up.
    wanted: Option<(Vec2, f32)>,
    /// The same as it is, unless it has landed.
    present: Option<(Vec3, f32)>,
    held: Vec<(KeyCode, Way)>,
}

impl Aerial {
    pub fn hold(&mut self, code: KeyCode, way: Way) {
        self.release(Some(code));
        self.held.push((code, way));
    }

    /// One key, or all.
    pub fn release(&mut self, code: Option<KeyCode>) {
        self.held.retain(|it| code.is_some_and(|code| code != it.0));
    }

    pub fn land(&mut self) {
        self.present = None;
        self.release(None);
    }

    pub fn zoom(&mut self, notches: f32) {
        self.wanted.iter_mut().for_each(|it| it.1 *= ZOOM_STEP.powf(notches));
    }

    pub fn go_to(&mut self, place: Vec2) {
        self.wanted.iter_mut().for_each(|it| it.0 = place);
    }

    pub fn come_down_to(&mut self, metres: f32) {
        self.wanted.iter_mut().for_each(|it| it.1 = it.1.min(metres));
    }

    /// To where all the grounds are in view.
    pub fn rise(&mut self) {
        self.wanted = None;
    }

    pub fn fly(&mut self, seconds: f32, snapshot: &Snapshot) {
        let site = &snapshot.content.site;
        let (place, height) =
            self.wanted.get_or_insert((site.grounds.at, HEIGHTS.0 * site.grounds.size.x));
        let step = |it: &(KeyCode, Way)| match it.1 {
            Way::Up => Vec2::NEG_Y,
            Way::Down => Vec2::Y,
            Way::Left => Vec2::NEG_X,
            Way::Right => Vec2::X,
        };
        *height = height.min(HEIGHTS.1 * site.size).max(LOWEST);
        *place = site
            .plot()
            .nearest(*place + self.held.iter().map(step).sum::<Vec2>() * SPEED * *height * seconds);
        let wanted = (place.extend(snapshot.world.space.ground.land(*place)).xzy(), *height);
        let (eased, was) = (1.0 - (-EASING * seconds).exp(), self.present.unwrap_or(wanted));
        self.present = Some((was.0.lerp(wanted.0, eased), was.1.lerp(wanted.1, eased)));
    }

    pub fn camera(&self) -> Camera {
        let (over, height) = self.present.unwrap_or((Vec3::ZERO, LOOKING));
        let target = over - Vec3::X * ASIDE * height;
        Camera {
            eye: target + Vec3::new(0.0, 1.0, SOUTH) * height,
            target,
            field_of_view: FIELD_OF_VIEW,
        }
    }

    /// The metres that a square of a map should have from this height.
    pub fn grain(&self) -> f32 {
        if self.present.is_some_and(|it| it.1 > 130.0) { 8.0 } else { 4.0 }
    }

    pub fn pixel(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        on_screen(point, self.camera(), size).ok()
    }

    pub fn ground_at(&self, pixel: Vec2, size: Vec2, ground: &Ground) -> Vec2 {
        let Camera { eye, target, field_of_view } = self.camera();
        let forward = (target - eye).normalize();
        let across =
            (pixel - size / 2.0) / size.y.max(1.0) * 2.0 * (field_of_view / 2.0).to_radians().tan();
        let ray = forward + Vec3::X * across.x + forward.cross(Vec3::X) * across.y;
        let level = |height: f32| (eye + ray * (height - eye.y) / ray.y.min(-0.01)).xz();
        level(ground.land(level(target.y)))
    }
}
