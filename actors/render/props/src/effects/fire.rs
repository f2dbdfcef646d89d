//! Steam from a fire and from food, the stove's and the lighter's flames, and people on fire.

use std::f32::consts::FRAC_PI_2;

use content::{Feed, Verb};
use glam::{Affine3A, FloatExt, Vec3, Vec3Swizzles, vec3};
use model::{Doneness, Fire, ItemId, PersonId, Placement, Stage};
use scenery::luck::Luck;
use scenery::paint::{RED, ZINC, rgb};
use scenery::path::{GOLDEN_ANGLE, direction, steps, up};
use scenery::sketch::{Ribbon, Sketch};

use crate::{Air, Bits, Puff, Scene, coarse};

/// Metres from the eye within which small things show.
const SIGHT: f32 = 25.0;
const STEAM: Vec3 = rgb(0xf4ecf0);
const SOOT: Vec3 = rgb(0x4c4050);
/// Metres from the hands to the flame of a lighter.
const FINGERS: f32 = 0.08;
/// Metres above the feet, of somebody who stands and of somebody who lies.
const HIPS: (f32, f32) = (0.9, 0.14);

/// Puffs that rise from a point, swell, and go with the wind.
struct Plume {
    count: u32,
    /// In seconds and in metres.
    life: f32,
    height: f32,
    /// In metres: round the point, and of a puff as it comes and as it goes.
    spread: f32,
    radii: (f32, f32),
}

const OF_A_FIRE: Plume =
    Plume { count: 22, life: 2.8, height: 2.8, spread: 0.35, radii: (0.12, 0.5) };
const OF_FOOD: Plume =
    Plume { count: 4, life: 1.3, height: 0.4, spread: 0.04, radii: (0.015, 0.06) };

pub fn draw(scene: &Scene, air: &mut Air) {
    for (id, fire) in scene.things.fires.iter().filter(|it| it.1.at.distance(scene.eye) < SIGHT) {
        if fire.steam > 0.0 {
            OF_A_FIRE.draw(fire.at + up(0.15), (STEAM, 0.55 * fire.steam), id.0, scene, air);
        }
        if fire.sizzling > 0 {
            sizzle(*id, scene, air);
        }
        if fire.feed == Feed::Gas && fire.lit {
            gas(fire, scene, air);
        }
    }
    for work in scene.things.works.values().filter(|it| it.stage != Stage::SteppingUp) {
        let share = scene.since(work.since) / work.seconds;
        match scene.content.tasks.get(work.deed.task).map(|task| task.verb) {
            Some(Verb::Light(_)) if (0.3..0.9).contains(&share) => {
                let fire = work.deed.item().and_then(|id| scene.things.fires.get(&id));
                let at = work.deed.at.move_towards(fire.map_or(work.deed.at, |it| it.at), FINGERS);
                air.parts.at(Affine3A::from_translation(at), |parts| parts.add((), flicker));
            }
            Some(Verb::Roast) if work.effects > 0 => {
                work.tool.into_iter().for_each(|it| steam(it, scene, air))
            }
            _ => {}
        }
    }
    for (who, ablaze) in &scene.things.ablaze {
        let flames = ablaze.flames.sqrt() * (0.3 + 2.0 * scene.since(ablaze.since)).min(1.0);
        if let Some(frame) = trunk(*who, scene) {
            air.parts.at(frame, |parts| parts.add(coarse(flames, 0.05), torch));
        }
    }
}

impl Plume {
    fn draw(
        &self,
        from: Vec3,
        (colour, opacity): (Vec3, f32),
        seed: u32,
        scene: &Scene,
        air: &mut Air,
    ) {
        /// The share of the wind that it takes on.
        const DRAG: f32 = 0.12;
        let is_covered = scene.snapshot.world.space.is_covered(from);
        let wind = scene.snapshot.weather.wind.extend(0.0).xzy() * f32::from(!is_covered);
        let luck = Luck::numbered(seed);
        for _ in 0..self.count {
            let age =
                (scene.seconds / f64::from(self.life) + f64::from(luck.share())).fract() as f32;
            let aside = luck.scatter(self.spread).with_y(0.0) * (1.0 + age);
            let at = from + aside + up(self.height * age) + wind * DRAG * self.height * age * age;
            let opacity = opacity * (6.0 * age).min(1.0) * (1.0 - age);
            air.puff(Puff {
                at,
                radius: self.radii.0.lerp(self.radii.1, age),
                colour,
                opacity,
                glow: 0.15,
            });
        }
    }
}

fn sizzle(burner: ItemId, scene: &Scene, air: &mut Air) {
    let food = scene.things.items.inside(burner).filter(|(_, item)| item.heated.cooked > 0.0);
    food.for_each(|(id, _)| steam(id, scene, air));
}

/// What is turning black smokes instead.
fn steam(food: ItemId, scene: &Scene, air: &mut Air) {
    if let Some((item, placement)) = scene.things.items.get(food).zip(scene.placement(food)) {
        let is_burning = item.heated.doneness() >= Doneness::TooDark;
        let paint = if is_burning { (SOOT, 0.8) } else { (STEAM, 0.2 + 0.3 * item.heated.cooked) };
        OF_FOOD.draw(placement.at, paint, food.0, scene, air);
    }
}

fn gas(fire: &Fire, scene: &Scene, air: &mut Air) {
    for bearing in steps(0.0, 340.0, 18) {
        let waver = 1.0 + 0.2 * (23.0 * scene.seconds + f64::from(bearing)).sin() as f32;
        let along = direction(bearing, 30.0) * 0.032 * waver;
        let at = fire.at + direction(bearing, 0.0) * fire.radius + along;
        let jet = Puff { at, radius: 0.012, colour: rgb(0x3c6cff), opacity: 0.85, glow: 1.0 };
        air.streak(jet, along);
        air.streak(
            Puff { at: at - 0.4 * along, radius: 0.006, colour: rgb(0xb0ecff), ..jet },
            0.5 * along,
        );
    }
}

/// A lighter with its flame.
pub fn flicker(sketch: &mut Sketch, (): ()) {
    sketch.block(up(-0.06), vec3(0.024, 0.055, 0.024), RED.inked(0.35));
    sketch.block(up(-0.005), vec3(0.018, 0.015, 0.018), ZINC.toned(1.4));
    sketch.ribbon(Ribbon::Flame(1.3), Vec3::ZERO, up(0.12), [0.026; 2]);
    sketch.glow(up(0.04), 0.2, 0.0, 0x8a3408);
    sketch.lamp(up(0.1), 1.4, rgb(0xffa44c));
}

/// The frame of a body, from its hips, as it stands or goes down.
fn trunk(who: PersonId, scene: &Scene) -> Option<Affine3A> {
    let world = &scene.snapshot.world;
    let body = world.bodies.get(who).filter(|body| !body.hidden)?.during_tick(scene.share);
    let tumble = world.feats.get(who).and_then(|it| Some((it.kind.tumble()?, it.elapsed)));
    let (down, (_, left)) =
        tumble.filter(|it| it.0.fall.goes_down()).map_or_else(Default::default, |(it, elapsed)| {
            ((elapsed / it.fall.strikes()).min(1.0), it.rolled(elapsed))
        });
    let hips = Placement::standing(body.feet + up(HIPS.0.lerp(HIPS.1, down * down)), body.yaw);
    Some(
        hips.affine()
            * Affine3A::from_translation(Vec3::X * left)
            * Affine3A::from_rotation_x(FRAC_PI_2 * down),
    )
}

/// Tongues up the legs and the back, which leave the face free.
fn torch(sketch: &mut Sketch, Bits(size): Bits<f32>) {
    const TONGUES: usize = 14;
    for (number, y) in steps(0.38, -0.75, TONGUES).enumerate() {
        let round = direction(GOLDEN_ANGLE * number as f32, 0.0) * 0.16;
        let is_before_the_face = y > 0.0 && round.z > 0.0;
        let foot = round.with_z(if is_before_the_face { -round.z } else { round.z }) + up(y);
        let (height, heat) =
            (sketch.luck.between(0.45, 0.85) * size, sketch.luck.between(0.7, 1.3));
        sketch.ribbon(Ribbon::Flame(heat), foot, up(height + 0.01), [0.2 * height; 2]);
        sketch.spark(foot, sketch.luck.between(0.6, 1.6));
    }
    sketch.ribbon(
        Ribbon::Smoke(rgb(0xff9860)),
        up(0.5),
        vec3(0.1, 2.6, 0.0),
        [0.15, 0.45 * size + 0.1],
    );
    sketch.glow(Vec3::ZERO, size + 0.01, 0.0, 0x8a3408);
    sketch.lamp(vec3(0.0, 0.2, -0.4), 3.9, rgb(0xffa44c) * 1.6 * size);
}
