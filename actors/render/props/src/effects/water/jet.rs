//! Liquid in flight: a rope of it that frays into drops, or the shower from a can's rose.

use std::f32::consts::TAU;

use glam::Vec3;
use model::Stream;
use scenery::luck::Luck;
use scenery::paint::rgb;
use scenery::path::steps;

use crate::{Air, Puff, Scene};

const WATER: Vec3 = rgb(0x84ccf4);
const AMBER: Vec3 = rgb(0xf0d060);
const FOAM: Vec3 = rgb(0xf4faff);
/// The radius in metres of a stream of a litre a second.
const GIRTH: f32 = 0.028;
/// The seconds of flight in which it has come apart altogether.
const FRAYING: f32 = 0.9;
/// The drops for each second of flight, and the share of its speed by which they stray.
const DROPS: (f32, f32) = (420.0, 0.032);
/// A rose's threads, its radius in metres, and the m/s by which the outer ones fan out.
const ROSE: (u32, f32, f32) = (14, 0.035, 0.42);

struct Jet {
    stream: Stream,
    /// The seconds of flight from which it is shown.
    first: f32,
    radius: f32,
    colour: Vec3,
    /// Of the game, wrapped.
    seconds: f32,
}

pub fn draw(mut stream: Stream, scene: &Scene, air: &mut Air) {
    let tool = stream.tool.and_then(|id| scene.placement(id).zip(scene.things.items.get(id)));
    // It leaves from where the hand really holds the spout, and still ends where it does.
    if let Some((placement, item)) = tool {
        let from = placement.to_world(item.working_point(scene.content));
        stream.velocity += (stream.from - from) / stream.seconds.max(0.01);
        stream.from = from;
    }
    let stains = scene.content.liquids.get(stream.liquid).map_or(0.0, |it| it.stains);
    let jet = Jet {
        stream,
        // Of peeing, only the end of the arc is shown.
        first: if tool.is_none() && stains > 0.0 { 0.75 * stream.seconds } else { 0.0 },
        radius: GIRTH * stream.litres.sqrt(),
        colour: WATER.lerp(AMBER, (4.0 * stains).min(1.0)),
        seconds: (scene.seconds % 1e3) as f32,
    };
    let shape = tool.and_then(|(_, item)| scene.content.items[item.kind].shape.as_deref());
    if shape == Some("watering_can") {
        jet.shower(air);
    } else {
        jet.rope(air);
        jet.drops(air);
    }
}

impl Jet {
    fn dab(&self, [from, to]: [Vec3; 2], radius: f32, foam: f32, air: &mut Air) {
        let (at, colour) = (from.midpoint(to), self.colour.lerp(FOAM, foam));
        air.streak(Puff { at, radius, colour, opacity: 1.0, glow: 0.3 }, 0.5 * (to - from));
    }

    /// The seconds of flight of something that runs along it again and again.
    fn running(&self, luck: &Luck) -> f32 {
        let span = (self.stream.seconds - self.first).max(0.01);
        self.first + span * (self.seconds / span + luck.share()).fract()
    }

    /// Bulges and gleams run along it.
    fn rope(&self, air: &mut Air) {
        let (last, pieces) = (self.stream.seconds.min(FRAYING), 90.0 * self.stream.seconds);
        let flights: Vec<f32> = steps(self.first, last, pieces.clamp(6.0, 48.0) as usize).collect();
        for (foam, thickness, lift) in [(0.0, 1.0, 0.0), (1.0, 0.4, 0.5)] {
            for &[from, to] in flights.array_windows() {
                let (frayed, phase) = (from / FRAYING, from - self.seconds);
                let bulge = 0.6 * (61.0 * phase).sin() + 0.4 * (97.0 * phase).sin();
                let swell = (0.8 + 3.5 * frayed) * (1.0 - frayed) + 1.3 * frayed * bulge;
                let radius = self.radius * swell;
                let ends = [from, to].map(|it| self.stream.after(it) + Vec3::Y * lift * radius);
                if swell > 0.3 && (foam == 0.0 || bulge > -0.5) {
                    self.dab(ends, radius * thickness, foam, air);
                }
            }
        }
    }

    fn drops(&self, air: &mut Air) {
        let (luck, speed) = (Luck::numbered(0), self.stream.velocity.length().max(2.0));
        for _ in 0..(DROPS.0 * (self.stream.seconds * self.stream.litres.sqrt()).min(0.6)) as u32 {
            let (flown, astray) = (self.running(&luck), luck.scatter(DROPS.1 * speed));
            let ends = [flown, flown + luck.between(0.0005, 0.004)];
            let ends = ends.map(|it| self.stream.after(it) + astray * it);
            self.dab(ends, self.radius * luck.between(0.2, 0.6), luck.between(0.1, 1.0), air);
        }
    }

    /// Fine threads, each a row of dashes.
    fn shower(&self, air: &mut Air) {
        let luck = Luck::numbered(0);
        let (right, ahead) = self.stream.velocity.normalize_or(Vec3::Y).any_orthonormal_pair();
        for thread in 0..ROSE.0 {
            let (sin, cos) = (0.382 * TAU * thread as f32).sin_cos();
            let out = (right * cos + ahead * sin) * (thread as f32 / ROSE.0 as f32).sqrt();
            let point = |flown: f32| self.stream.after(flown) + out * (ROSE.1 + ROSE.2 * flown);
            let start = 0.07_f32.min(self.stream.seconds);
            self.dab([point(0.0), point(start)], 0.0045, luck.share(), air);
            for _ in 0..7 {
                let flown = self.running(&luck);
                let ends = [flown, (flown + 0.035).min(self.stream.seconds)].map(point);
                self.dab(ends, 0.005, luck.share(), air);
            }
        }
    }
}
