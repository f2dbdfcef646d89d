//! What flies at each kind of happening.

use content::{Cue, Material};
use glam::vec3;
use model::Happening;
use scenery::paint::Paint;
use scenery::sketch::Sketch;

use super::{Burst, Stuff};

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

pub(super) fn bursts(Happening { cue, force, .. }: &Happening) -> &'static [Burst] {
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
