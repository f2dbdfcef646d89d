//! What flies when something happens. It follows from the happening and its age alone.

mod kinds;

use std::f32::consts::TAU;

use content::Cue;
use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};
use model::Happening;
use scenery::luck::Luck;
use scenery::paint::rgb;
use scenery::path::{steps, up};
use scenery::sketch::Sketch;

use self::kinds::bursts;
pub use self::kinds::{FRESH_WOOD, chip};
use crate::footing::Footing;
use crate::{Air, Puff, Scene};

/// Metres from which none is seen.
const SIGHT: f32 = 30.0;
/// The seconds in which a bit that has lain long enough shrinks away.
const SHRINKING: f32 = 0.6;

#[derive(Clone, Copy)]
struct Burst {
    stuff: Stuff,
    count: u8,
    colours: &'static [u32],
    /// The radius of one, in metres.
    size: f32,
    /// The m/s along the happening's force, upwards, and any way.
    speeds: [f32; 3],
    /// Metres round the place within which they start.
    strewn: f32,
    /// The m/s at which one sinks in the end, or rises if it is less than 0, and the share of its
    /// speed that the air takes in a second.
    fall: (f32, f32),
    /// The least and the most seconds that one lasts.
    life: (f32, f32),
}

#[derive(Clone, Copy)]
enum Stuff {
    /// It tumbles, and lies where it falls.
    Bits(fn(&mut Sketch, u32)),
    /// It swells and thins, from this opacity.
    Cloud(f32),
    /// It is drawn out along its way, and gone when it lands. With its glow.
    Drops(f32),
    /// A ring that spreads on a puddle, if it happens in one.
    Ripple,
}

pub fn draw(scene: &Scene, air: &mut Air) {
    let is_seen = |it: &&Happening| it.cue == Cue::Downfall || it.at.distance(scene.eye) < SIGHT;
    for happening in scene.things.happenings.iter().filter(is_seen) {
        let age = scene.since(happening.tick);
        for (number, burst) in bursts(happening).iter().enumerate().filter(|it| age < it.1.life.1) {
            let seed = happening.tick.0 ^ happening.at.element_sum().to_bits().rotate_left(11);
            for bit in 0..u32::from(burst.count) {
                let luck = Luck::numbered(seed.wrapping_add((bit << 3 | number as u32) << 20));
                burst.draw_one(happening, age, &luck, scene, air);
            }
        }
    }
}

/// The way of something that the air slows.
struct Flight {
    start: Vec3,
    velocity: Vec3,
    /// The velocity that it ends with.
    drift: Vec3,
    drag: f32,
}

impl Flight {
    fn at(&self, seconds: f32) -> Vec3 {
        let spent = (1.0 - (-self.drag * seconds).exp()) / self.drag;
        self.start + self.drift * seconds + (self.velocity - self.drift) * spent
    }

    /// The seconds after which it comes down to a height.
    fn landing(&self, height: f32) -> f32 {
        let halved = |(aloft, down): (f32, f32), _| {
            let middle = aloft.midpoint(down);
            if self.at(middle).y > height { (middle, down) } else { (aloft, middle) }
        };
        (0..12).fold((0.0, Happening::KEPT.0), halved).1
    }
}

impl Burst {
    fn draw_one(&self, from: &Happening, age: f32, luck: &Luck, scene: &Scene, air: &mut Air) {
        let life = luck.between(self.life.0, self.life.1);
        if age >= life {
            return;
        }
        let ([along, upward, any], (sinking, drag)) = (self.speeds, self.fall);
        let thrown = from.force.clamp_length_max(1.5) * along + up(upward);
        let flight = Flight {
            start: from.at + luck.scatter(self.strewn),
            velocity: thrown * luck.between(0.4, 1.2) + luck.scatter(0.6 * any),
            drift: up(-sinking),
            drag,
        };
        let (size, colour) = (self.size * luck.between(0.6, 1.3), luck.pick(self.colours));
        let (at, spent) = (flight.at(age), age / life);
        let puff = Puff { at, radius: size, colour: rgb(colour), opacity: 1.0, glow: 0.0 };
        match self.stuff {
            Stuff::Cloud(opacity) => air.puff(Puff {
                radius: size * 0.35.lerp(1.3, spent.sqrt()),
                opacity: opacity * (1.0 - spent * spent),
                glow: 0.15,
                ..puff
            }),
            Stuff::Drops(glow) => air.streak(
                Puff { radius: size * (1.0 - 0.6 * spent), glow, ..puff },
                flight.at(age + 0.012) - at,
            ),
            Stuff::Ripple => {
                let puff = Puff { at: flight.start, opacity: 1.0 - spent * spent, ..puff };
                ripple(puff, size * spent.sqrt(), luck, scene, air);
            }
            Stuff::Bits(draw) => {
                let size = size * ((life - age) / SHRINKING).min(1.0);
                let (at, turn) = tumbled(&flight, age, luck, scene);
                let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, at);
                air.parts.at(place, |parts| parts.add(colour, draw));
            }
        }
    }
}

/// Broken arcs of a radius round a puff, in its paint.
fn ripple(middle: Puff, radius: f32, luck: &Luck, scene: &Scene, air: &mut Air) {
    const ARCS: usize = 16;
    const SHALLOWEST: f32 = 0.1;
    /// Metres above the floor: from which there is none, and at which it lies.
    const HEIGHTS: (f32, f32) = (0.15, 0.03);
    let floor = Footing::floor_below(middle.at + up(HEIGHTS.0), None, &scene.snapshot.world.space);
    if middle.at.y - floor.height > HEIGHTS.0 {
        return;
    }
    for angle in steps(0.0, TAU, ARCS + 1).skip(1).filter(|_| luck.chance(0.75)) {
        let out = vec3(angle.cos(), 0.0, angle.sin()) * radius;
        let at = middle.at.with_y(floor.height + HEIGHTS.1) + out;
        let arc = Puff { at, radius: 0.006, glow: 0.3, ..middle };
        if scene.snapshot.world.underfoot(at.with_y(floor.height)).puddle > SHALLOWEST {
            air.streak(arc, Vec3::Y.cross(out) * 0.5 * TAU / ARCS as f32);
        }
    }
}

/// Where a bit is and how it is turned, in the air or on the floor.
fn tumbled(flight: &Flight, age: f32, luck: &Luck, scene: &Scene) -> (Vec3, Quat) {
    /// Metres above the floor at which it lies, clear of the bumps in the painted ground.
    const CLEAR: f32 = 0.02;
    let space = &scene.snapshot.world.space;
    let floor = |at: Vec3| Footing::floor_below(at.with_y(flight.start.y), None, space).height;
    let level = floor(flight.at(0.5)) + CLEAR;
    let landing = flight.landing(level);
    let (spin, rest) = (luck.scatter(24.0 / (1.0 + flight.drag)), luck.scatter(0.25));
    let lying = Quat::from_scaled_axis(rest.with_y(40.0 * rest.y));
    let (at, left) = (flight.at(age.min(landing)), (landing - age).max(0.0));
    let flutter = vec3((4.0 * left).sin(), 0.0, (3.1 * left).sin()) * 0.03 * flight.drag;
    let at = if left > 0.0 { at + flutter * age.min(1.0) } else { at.with_y(floor(at) + CLEAR) };
    (at, Quat::from_scaled_axis(spin * left) * lying)
}
