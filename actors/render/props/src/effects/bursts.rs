//! What flies when something happens. It follows from the happening and its age alone.

use std::f32::consts::TAU;

use content::{Cue, Material};
use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};
use model::Happening;
use scenery::luck::Luck;
use scenery::paint::{Paint, rgb};
use scenery::path::{steps, up};
use scenery::sketch::Sketch;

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

pub const FRESH_WOOD: &[u32] = &[0xf8d8a0, 0xf0c486, 0xffe8bc, 0x9c7050];

const CHIPS: Burst = Burst {
    stuff: Stuff::Bits(chip),
    count: 8,
    colours: FRESH_WOOD,
    size: 0.05,
    speeds: [2.0, 1.7, 0.9],
    strewn: 0.03,
    fall: (12.0, 0.8),
    life: (7.0, 10.0),
};
const SPLINTERS: Burst = Burst { count: 4, size: 0.025, speeds: [0.6, 1.0, 0.6], ..CHIPS };
const SAWDUST: Burst = Burst {
    count: 14,
    colours: &[0xffe8bc, 0xf8d8a0],
    size: 0.02,
    speeds: [1.8, -0.4, 0.8],
    fall: (3.0, 3.0),
    life: (3.0, 6.0),
    ..CHIPS
};
const GLASS: Burst = Burst {
    count: 18,
    colours: &[0xb8e0dc, 0xf4fcf8, 0xd8a060],
    size: 0.04,
    speeds: [1.3, 1.2, 2.0],
    life: (3.0, 7.0),
    ..CHIPS
};
/// The star in which glass bursts.
const GLINTS: Burst = Burst {
    stuff: Stuff::Drops(0.8),
    count: 16,
    colours: &[0xffffff, 0xe0f8f4],
    size: 0.016,
    speeds: [2.0, 0.5, 7.0],
    fall: (2.0, 9.0),
    life: (0.15, 0.32),
    ..CHIPS
};
const CRUMBS: Burst =
    Burst { count: 3, size: 0.008, speeds: [0.1, 0.2, 0.25], life: (1.0, 2.0), ..SAWDUST };
const LEAVES: Burst = Burst {
    stuff: Stuff::Bits(leaf),
    count: 5,
    colours: &[0x78a43c, 0x5c9444, 0xa8bc48],
    size: 0.05,
    speeds: [0.8, 0.9, 0.9],
    strewn: 0.2,
    fall: (0.9, 2.6),
    life: (6.0, 10.0),
};
const STALKS: Burst = Burst {
    stuff: Stuff::Bits(stalk),
    count: 16,
    colours: &[0x8cb44c, 0xb8c868, 0x68a044],
    size: 0.13,
    speeds: [0.0, 1.7, 1.2],
    strewn: 0.3,
    fall: (2.0, 2.6),
    life: (1.0, 1.8),
};
const CROWN: Burst =
    Burst { count: 60, size: 0.075, speeds: [0.5, 5.0, 3.0], strewn: 1.1, ..LEAVES };
const DUST: Burst = Burst {
    stuff: Stuff::Cloud(0.4),
    count: 4,
    colours: &[0xe8d4b0, 0xd8c09c],
    size: 0.09,
    speeds: [0.3, 0.15, 0.5],
    strewn: 0.05,
    fall: (-0.08, 3.5),
    life: (0.4, 0.8),
};
const BILLOWS: Burst = Burst {
    stuff: Stuff::Cloud(0.8),
    count: 12,
    colours: &[0xfff0d0, 0xf8e0b8],
    size: 0.5,
    speeds: [0.2, 0.1, 3.2],
    strewn: 0.35,
    life: (0.7, 1.5),
    ..DUST
};
const DOWNFALL: &[Burst] = &[
    Burst {
        count: 16,
        size: 1.35,
        speeds: [0.3, 1.2, 13.0],
        strewn: 1.0,
        fall: (-0.45, 2.4),
        life: (2.0, 5.5),
        colours: &[0xe8d0a4, 0xd8bc90, 0xf4e4c0],
        stuff: Stuff::Cloud(0.6),
    },
    Burst {
        count: 70,
        size: 0.14,
        speeds: [2.0, 14.0, 10.0],
        strewn: 1.6,
        colours: &[0x5c8444, 0xb87838, 0xd8a048],
        ..LEAVES
    },
    Burst {
        count: 14,
        size: 0.24,
        speeds: [2.0, 5.0, 6.0],
        strewn: 0.8,
        colours: &[0x6c5654, 0xb8aca8],
        ..CHIPS
    },
];
const STEAM: Burst = Burst {
    stuff: Stuff::Cloud(0.55),
    colours: &[0xffffff, 0xe8e8f8],
    size: 0.3,
    strewn: 0.14,
    fall: (-1.1, 1.6),
    life: (1.2, 2.4),
    ..DUST
};
const SPRAY: Burst = Burst {
    stuff: Stuff::Drops(0.25),
    count: 22,
    colours: &[0xd8f0ff, 0x9cd0f0, 0xffffff],
    size: 0.012,
    speeds: [1.2, 1.2, 1.1],
    life: (0.25, 0.5),
    ..CHIPS
};
const MIST: Burst = Burst { count: 2, colours: &[0xf0f8ff], size: 0.16, life: (0.25, 0.5), ..DUST };
const RIPPLES: Burst =
    Burst { stuff: Stuff::Ripple, count: 1, size: 0.38, strewn: 0.04, life: (0.5, 0.8), ..SPRAY };
const SPARKS: Burst = Burst {
    stuff: Stuff::Drops(1.0),
    count: 6,
    colours: &[0xffe05c, 0xffa030, 0xfff8d0],
    size: 0.004,
    speeds: [0.3, 0.7, 0.5],
    strewn: 0.005,
    fall: (1.5, 3.0),
    life: (0.15, 0.4),
};
const EMBERS: Burst = Burst {
    count: 26,
    size: 0.012,
    speeds: [0.3, 3.2, 1.2],
    strewn: 0.15,
    fall: (-0.5, 1.8),
    life: (0.6, 1.6),
    ..SPARKS
};

fn bursts(Happening { cue, force, .. }: &Happening) -> &'static [Burst] {
    match cue {
        Cue::Chop => &[CHIPS],
        Cue::Split => &[CHIPS, DUST],
        Cue::Sawing => &[SAWDUST, Burst { count: 2, speeds: [1.4, -0.5, 0.5], ..DUST }],
        Cue::Snip | Cue::Snap => &[SPLINTERS, Burst { count: 9, ..LEAVES }],
        Cue::Chips => &[Burst { count: 5, ..CHIPS }],
        Cue::Swish => &[STALKS],
        Cue::Raking => {
            &[Burst { count: 9, colours: &[0xd0cc78, 0xb8c068], speeds: [1.2, 1.1, 0.6], ..STALKS }]
        }
        Cue::Crash => &[CROWN, BILLOWS],
        Cue::Downfall => DOWNFALL,
        Cue::Shatter => &[GLASS, GLINTS],
        Cue::Knock(Material::Wood | Material::Stone) if force.length() > 0.7 => &[DUST],
        Cue::Tap => &[Burst { count: 2, size: 0.04, ..DUST }],
        Cue::Crunch => &[CRUMBS],
        Cue::Spark => &[SPARKS],
        Cue::Flare => &[EMBERS],
        Cue::Hiss => &[STEAM],
        Cue::Splash if force.length() > 0.8 => &[SPRAY, RIPPLES, MIST],
        Cue::Splash => &[Burst { count: 9, ..SPRAY }, Burst { size: 0.2, ..RIPPLES }],
        _ => &[],
    }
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

pub fn chip(sketch: &mut Sketch, colour: u32) {
    let outline = [(-1.0, 0.1), (-0.2, 0.5), (1.0, 0.15), (0.3, -0.45)];
    let outline = outline.map(|(x, z)| vec3(x, 0.25 * x * x, z));
    sketch.polygon(&outline, Paint::cloth(colour).sheet());
}

fn stalk(sketch: &mut Sketch, colour: u32) {
    let outline = [vec3(-1.0, 0.0, -0.06), vec3(-1.0, 0.0, 0.06), vec3(1.0, 0.1, 0.0)];
    sketch.polygon(&outline, Paint::cloth(colour).sheet());
}

fn leaf(sketch: &mut Sketch, colour: u32) {
    let outline = [(-1.0, 0.0), (-0.4, 0.5), (0.3, 0.45), (1.0, 0.0), (0.3, -0.45), (-0.4, -0.5)];
    sketch.polygon(&outline.map(|(x, z)| vec3(x, 0.0, z)), Paint::cloth(colour).sheet());
}
