//! The pin over the player's head, which shows while a crowd or leaves hide which one they are.

use content::Camera;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Body, PersonId, WorldView};
use space::Space;

/// So many people within so many metres of the line of sight are a crowd to get lost in.
const CROWD: usize = 4;
const CROWD_REACH: f32 = 1.6;
/// Metres from the crown of the head to the pin's tip.
const ABOVE_HEAD: f32 = 0.12;
const FADE_SECONDS: f32 = 0.3;
/// It outlasts its cause, so that a gap in the crowd does not make it blink.
const LINGER_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Pin {
    seconds_left: f32,
    opacity: f32,
    tip: Vec3,
}

/// The pin as the HUD draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// In whole pixels, so that a player who stands needs no new HUD.
    pub tip: Vec2,
    pub opacity: f32,
}

impl Pin {
    pub fn follow(
        &mut self,
        (id, body): (PersonId, &Body),
        eye: Vec3,
        world: &WorldView,
        seconds: f32,
    ) {
        let head = body.feet + Vec3::Y * space::BODY_HEIGHT;
        self.tip = head + Vec3::Y * ABOVE_HEAD;
        let lost = in_a_crowd(id, [eye, head], world) || behind_leaves([eye, head], &world.space);
        self.seconds_left = if lost { LINGER_SECONDS } else { self.seconds_left - seconds };
        let fade = (seconds / FADE_SECONDS).copysign(self.seconds_left);
        self.opacity = (self.opacity + fade).clamp(0.0, 1.0);
    }

    /// In a picture of `size` pixels; none while it has faded or is behind the camera.
    pub fn mark(&self, camera: Camera, size: Vec2) -> Option<Mark> {
        let tip = on_screen(self.tip, camera, size).ok()?;
        (self.opacity > 0.0).then_some(Mark { tip, opacity: self.opacity })
    }
}

/// The pixel of a point, which may lie beyond the picture; or, for one behind the camera, how many
/// metres it is to the right.
pub fn on_screen(point: Vec3, camera: Camera, size: Vec2) -> Result<Vec2, f32> {
    let forward = (camera.target - camera.eye).normalize();
    let (right, offset) = (forward.cross(Vec3::Y).normalize(), point - camera.eye);
    let across = Vec2::new(offset.dot(right), offset.dot(forward.cross(right)));
    let metres_high = 2.0 * offset.dot(forward) * (camera.field_of_view / 2.0).to_radians().tan();
    let pixel = (size / 2.0 + across / metres_high * size.y).round();
    if metres_high > 0.0 { Ok(pixel) } else { Err(across.x) }
}

fn in_a_crowd(player: PersonId, sight: [Vec3; 2], world: &WorldView) -> bool {
    let others = world.bodies.iter().filter(|(id, body)| *id != player && !body.hidden);
    let level = sight.map(|end| end.with_y(0.0));
    let near = others.filter(|(_, body)| metres_off(level, body.feet.with_y(0.0)) < CROWD_REACH);
    near.take(CROWD).count() == CROWD
}

/// A crown counts as a ball that reaches up to the plant's top.
fn behind_leaves(sight: [Vec3; 2], space: &Space) -> bool {
    let length = sight[0].distance(sight[1]);
    space.plants.iter().any(|plant| {
        let radius = space::crown_radius(plant);
        let height = || space.ground.height(plant.at) + plant.height - radius;
        plant.at.distance_squared(sight[1].xz()) < (length + radius).powi(2)
            && metres_off(sight, plant.at.extend(height()).xzy()) < radius
    })
}

fn metres_off([from, to]: [Vec3; 2], point: Vec3) -> f32 {
    let (direction, length) = (to - from).normalize_and_length();
    point.distance(from + direction * (point - from).dot(direction).clamp(0.0, length))
}

#[cfg(test)]
mod tests {
    use content::site::Species;

    use super::*;
    use crate::camera::Boom;
    use crate::testing::{OPEN_GROUND, PLAYER, SPACE, body, snapshot};

    const SIZE: Vec2 = Vec2::new(1280.0, 720.0);

    fn mark_after(pin: &mut Pin, world: &WorldView, seconds: f32) -> Option<Mark> {
        let (mut boom, player) = (Boom::default(), world.player(PLAYER).unwrap());
        boom.follow(player.1, &SPACE, 0.0);
        pin.follow(player, boom.camera().eye, world, seconds);
        pin.mark(boom.camera(), SIZE)
    }

    #[test]
    fn it_shows_in_a_crowd_and_for_a_little_longer() {
        let (pin, alone) = (&mut Pin::default(), snapshot(OPEN_GROUND, 0.0).world);
        assert_eq!(mark_after(pin, &alone, 1.0), None);

        let mut crowded = std::sync::Arc::into_inner(snapshot(OPEN_GROUND, 0.0).world).unwrap();
        for id in 1..=4 {
            crowded.bodies.insert(PersonId(id), body(OPEN_GROUND - Vec2::Y * id as f32, 0.0));
        }
        let Mark { tip, opacity } = mark_after(pin, &crowded, 1.0).unwrap();
        // The view passes to the right of the head.
        assert!(opacity == 1.0 && (500.0..630.0).contains(&tip.x), "{tip}");
        assert!((280.0..400.0).contains(&tip.y), "{tip}");

        assert!(mark_after(pin, &alone, 1.0).is_some());
        assert_eq!(mark_after(pin, &alone, 1.0), None);
    }

    #[test]
    fn it_shows_behind_a_bush() {
        let mut lilacs = SPACE.plants.iter().filter(|plant| plant.species == Species::Lilac);
        let lilac = lilacs.find(|plant| plant.height > 2.5).unwrap();
        let [eye, head] =
            [-3.0, 3.0].map(|x| SPACE.on_floor(lilac.at + Vec2::X * x) + 2.0 * Vec3::Y);
        assert!(behind_leaves([eye, head], &SPACE));
        assert!(!behind_leaves([eye, head].map(|end| end + 50.0 * Vec3::Y), &SPACE));
    }
}
