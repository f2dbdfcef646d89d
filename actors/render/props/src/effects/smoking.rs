//! Cigarettes, with their embers, the thread from the tip, the breath and the lighter's flame.

use glam::{Affine3A, FloatExt, Quat, Vec3, Vec3Swizzles};
use model::Cigarette;
use scenery::luck::Luck;
use scenery::paint::{IRON, rgb};
use scenery::path::up;
use scenery::sketch::Sketch;

use crate::shapes::smoking::{CORK, PAPER};
use crate::{Air, Bits, Puff, Scene, coarse};

/// Metres from the eye within which its ember and smoke show, and it does itself.
const SIGHT: (f32, f32) = (28.0, 12.0);
/// In metres. It is a little stout, or it would not show.
const RADIUS: f32 = 0.0055;
const LENGTH: (f32, f32) = (0.088, 0.04);
const FILTER: f32 = 0.026;
const SMOKE: Vec3 = rgb(0xe4e8f4);
/// The seconds for which somebody breathes out, and for which that hangs in the air.
const BREATH: (f32, f32) = (1.3, 2.4);
/// The share of the wind that smoke takes on.
const DRAG: f32 = 0.07;

pub fn draw(scene: &Scene, air: &mut Air) {
    for it in scene.cigarettes.iter().filter(|it| it.end.distance(scene.eye) < SIGHT.0) {
        let length = coarse(LENGTH.0.lerp(LENGTH.1, it.burnt), 0.004);
        let tip = it.end + it.along * length.0;
        if it.end.distance(scene.eye) < SIGHT.1 {
            let frame = Affine3A::from_rotation_translation(
                Quat::from_rotation_arc(Vec3::Y, it.along),
                it.end,
            );
            air.parts.at(frame, |parts| parts.add((length, it.has_filter), stick));
        }
        if it.has_flame {
            let frame = Affine3A::from_translation(tip - up(0.035))
                * Affine3A::from_scale(Vec3::splat(0.5));
            air.parts.at(frame, |parts| parts.add((), super::fire::flicker));
        }
        let Some(glow) = it.glow else { continue };
        let is_covered = scene.snapshot.world.space.is_covered(tip);
        let wind = scene.snapshot.weather.wind.extend(0.0).xzy() * DRAG * f32::from(!is_covered);
        ember(tip, glow, scene, air);
        thread(it, tip, wind, scene, air);
        it.exhaled.into_iter().for_each(|seconds| breath(it, seconds, wind, air));
    }
}

fn stick(sketch: &mut Sketch, (Bits(length), has_filter): (Bits<f32>, bool)) {
    let end = if has_filter { CORK } else { PAPER };
    sketch.drum(Vec3::ZERO, up(FILTER), RADIUS, end, end);
    sketch.drum(up(FILTER), up(length), RADIUS, PAPER.glowing(0.15), IRON);
}

/// Far off it keeps a size that shows in the dark.
fn ember(at: Vec3, glow: f32, scene: &Scene, air: &mut Air) {
    let radius = (0.0012 * at.distance(scene.eye)).max(0.008) * (1.0 + 0.4 * glow);
    let colour = rgb(0xff4c14).lerp(rgb(0xffb040), glow);
    air.puff(Puff {
        at,
        radius: 3.0 * radius,
        colour: rgb(0xff5c20),
        opacity: 0.08 + 0.3 * glow,
        glow: 1.0,
    });
    air.puff(Puff { at, radius, colour, opacity: 1.0, glow: 1.0 });
}

fn thread(it: &Cigarette, tip: Vec3, wind: Vec3, scene: &Scene, air: &mut Air) {
    const DABS: u8 = 9;
    const LIFE: f64 = 1.8;
    for number in 0..DABS {
        let age = (scene.seconds / LIFE + f64::from(number) / f64::from(DABS)).fract() as f32;
        let turn =
            7.0 * age - (1.5 * scene.seconds % std::f64::consts::TAU) as f32 + it.seed as f32;
        let curl = Vec3::new(turn.sin(), 0.0, (0.7 + turn).cos()) * 0.035 * age;
        let (at, opacity) =
            (tip + up(0.02 + 0.36 * age) + curl + wind * age * age, 0.5 * (1.0 - age));
        air.streak(
            Puff { at, radius: 0.005 + 0.018 * age, colour: SMOKE, opacity, glow: 0.2 },
            up(0.02),
        );
    }
}

fn breath(it: &Cigarette, seconds: f32, wind: Vec3, air: &mut Air) {
    const PUFFS: u8 = 12;
    let luck = Luck::numbered(it.seed);
    for number in 0..PUFFS {
        let (stray, left) = (luck.scatter(0.12), BREATH.0 * f32::from(number) / f32::from(PUFFS));
        let age = (seconds - left) / BREATH.1;
        if (0.0..1.0).contains(&age) {
            let blown = it.facing * (0.03 + 0.55 * (1.0 - (1.0 - age).powi(3)));
            let at = it.lips + blown + stray * age + (up(0.35) + 2.0 * wind) * age * age;
            let opacity = 0.5 * (12.0 * age).min(1.0) * (1.0 - age).powi(2);
            air.puff(Puff { at, radius: 0.015 + 0.2 * age, colour: SMOKE, opacity, glow: 0.2 });
        }
    }
}
