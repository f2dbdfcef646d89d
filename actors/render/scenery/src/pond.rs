//! Reeds round a pond, and lilies on it.

use std::f32::consts::TAU;

use content::site::Pond;
use glam::{Vec2, Vec3, vec3};
use space::{Space, noise};

use crate::Sprite::{Grass, SeedHeads};
use crate::paint::Paint;
use crate::path::{steps, up};
use crate::sketch::{Detail, Foliage, Group, Sketch};

const REEDS: Foliage = Foliage::new(0x5c9448, &[Grass, SeedHeads], 0x8a5438).flattened(1.2);
const PAD: Paint = Paint::cloth(0x6aa848);
const PETALS: Paint = Paint::cloth(0xffd8e4);
/// Places that are tried along each metre of the shore.
const TRIES: f32 = 5.0;

pub fn draw(sketch: &mut Sketch, pond: &Pond, ponds: &[Pond], space: &Space) {
    sketch.begin(Group::new(vec3(pond.at.x, pond.level, pond.at.y), pond.radius), pond.at);
    for angle in steps(0.0, TAU, (TAU * pond.radius * TRIES) as usize) {
        let towards = Vec2::from_angle(angle);
        let shore = pond.at + towards * pond.radius;
        if ponds.iter().any(|other| other.at.distance(shore) < other.radius - 0.5) {
            continue;
        }
        let thickness = noise(shore / 6.0, 21);
        if sketch.luck.chance(0.25 + 1.5 * thickness) {
            let at = shore + towards * sketch.luck.between(-1.2, 0.3);
            let foot = vec3(at.x, space.ground.height(at).max(pond.level), at.y);
            let height = sketch.luck.between(0.9, 1.7);
            sketch.detail(Detail::Near, |sketch| sketch.tuft(foot, height, REEDS));
        } else if sketch.luck.chance(-0.7 * thickness) {
            let at = shore - towards * sketch.luck.between(0.12, 0.4) * pond.radius;
            sketch.close(|sketch| lily(sketch, vec3(at.x, pond.level + 0.03, at.y)));
        }
    }
}

fn lily(sketch: &mut Sketch, centre: Vec3) {
    let pad = PAD.toned(sketch.luck.between(0.8, 1.15));
    sketch.disc(
        centre + up(sketch.luck.between(0.0, 0.02)),
        Vec3::Y,
        sketch.luck.between(0.16, 0.3),
        pad,
    );
    if sketch.luck.chance(0.25) {
        sketch.lathe(centre, &[(0.0, 0.03), (0.11, 0.11)], PETALS.sheet());
    }
}
