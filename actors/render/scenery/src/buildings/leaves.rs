//! What is on the face of a door's leaf, drawn from the middle of its lower edge. Locked doors are
//! part of the scenery, and the others are items.

use content::site::BuildingStyle;
use glam::{Vec3, vec3};

use crate::paint::{BRASS, GLASS, IRON, Paint};
use crate::sketch::Sketch;

/// Of inner doors.
pub const VARNISH: Paint = Paint::planks(0xb87850);

#[derive(Clone, Copy)]
pub struct Leaf {
    pub width: f32,
    pub height: f32,
    /// The sign of x on the side that it hangs on.
    pub hinge: f32,
    pub paint: Paint,
}

/// Of a building's outer doors.
pub fn paint(style: BuildingStyle) -> Paint {
    super::style(style).door
}

pub fn panelling(sketch: &mut Sketch, Leaf { width, hinge, paint, .. }: Leaf) {
    for (y, height) in [(0.2, 0.65), (1.05, 0.85)] {
        sketch.panel(vec3(0.0, y, 0.01), 0.62 * width, height, paint.toned(1.2).inked(0.5));
    }
    sketch.disc(vec3(-0.39 * hinge * width, 1.0, 0.02), Vec3::Z, 0.035, BRASS.inked(0.4));
}

pub fn house_door(sketch: &mut Sketch, Leaf { width, height, hinge, paint }: Leaf) {
    let pane = GLASS.glowing(0.85).inked(0.7);
    sketch.panel(vec3(0.0, 0.56 * height, 0.03), 0.52 * width, 0.3 * height, pane);
    sketch.close(|sketch| {
        let field = paint.toned(1.2).inked(0.6);
        sketch.panel(vec3(0.0, 0.1 * height, 0.03), 0.6 * width, 0.32 * height, field);
        sketch.disc(vec3(-0.4 * hinge * width, 0.48 * height, 0.04), Vec3::Z, 0.04, BRASS);
    });
}

pub fn braces(sketch: &mut Sketch, Leaf { width, height, hinge, paint }: Leaf) {
    let (batten, edge) = (paint.toned(1.25).inked(0.6), hinge * (width / 2.0 - 0.12));
    sketch.close(|sketch| {
        for y in [0.15 * height, 0.8 * height] {
            sketch.panel(vec3(0.0, y, 0.04), width - 0.1, 0.16, batten);
            sketch.panel(vec3(0.8 * edge, y + 0.055, 0.06), 0.3 * width, 0.05, IRON);
        }
        let (low, high) =
            (vec3(edge, 0.15 * height + 0.2, 0.025), vec3(-edge, 0.79 * height, 0.025));
        sketch.strip(low, high, 0.14, batten);
        sketch.panel(vec3(-edge, 0.95, 0.06), 0.04, 0.2, IRON);
    });
}
