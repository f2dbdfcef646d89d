//! The fireplace: a ring of field stones under a tripod. The fire and its grill are an item.

use glam::{Mat3, Vec3, vec3};

use super::small;
use crate::paint::{POLE, Paint};
use crate::path::{direction, steps, up};
use crate::sketch::Sketch;

const CHARRED: Paint = Paint::bark(0x4a2c30);
const ASH: Paint = Paint::plaster(0xd8c8c0);

pub fn draw(sketch: &mut Sketch) {
    sketch.disc(up(0.03), Vec3::Y, 0.8, CHARRED);
    for bearing in steps(0.0, 336.0, 15) {
        let between = |least, most| sketch.luck.between(least, most);
        let size =
            Mat3::from_diagonal(vec3(between(0.3, 0.42), between(0.17, 0.29), between(0.24, 0.32)));
        let skew =
            Mat3::from_rotation_z(between(-0.3, 0.3)) * Mat3::from_rotation_y(between(0.0, 6.0));
        sketch.at(direction(bearing, 0.0) * 0.86, between(-20.0, 20.0) - bearing, |sketch| {
            sketch.bent(size * skew, |sketch| small::rock(sketch, ASH));
        });
    }
    for foot in [vec3(1.05, 0.0, 1.05), vec3(-1.05, 0.0, 1.0), vec3(0.6, 0.0, -1.08)] {
        let knot = |share: f32| foot.lerp(up(3.5), share) + sketch.luck.scatter(0.012);
        let pole: Vec<Vec3> = steps(-0.01, 1.13, 6).map(knot).collect();
        sketch.taper(&pole, [0.046, 0.028], POLE.toned(0.8).inked(0.8));
    }
}
