//! The ground floors of tenements that sell something: the pub, and the late shop.

use glam::{Vec3, vec2, vec3};

use super::tenement::{self, GROUND_FLOOR, TENEMENT};
use super::windows::{self, Dressing};
use super::{Style, Wall, trim};
use crate::paint::{BRASS, CREAM, FESTIVAL_COLOURS, IRON, LAMPLIGHT, Paint, RED, rgb};
use crate::path::{SIDES, bays, steps, up};
use crate::sketch::Sketch;
use crate::{lettering, lines};

const BOTTLE_GREEN: Paint = Paint::planks(0x2c7060);
/// The height of the lower edge of a name board.
const FASCIA: f32 = 3.25;

pub const PUB: Style = Style {
    walls: &[Paint::plaster(0xf8c880)],
    door: Paint::planks(0xb04840),
    dress_wall: |sketch, wall| tenement::front(sketch, wall, public_house),
    ..TENEMENT
};

pub const KIOSK: Style =
    Style { dress_wall: |sketch, wall| tenement::front(sketch, wall, late_shop), ..TENEMENT };

fn public_house(sketch: &mut Sketch, wall: &Wall) {
    wall.band(sketch, [-0.2, GROUND_FLOOR], 0.025, BOTTLE_GREEN);
    let size = vec2(1.6, 1.7);
    for sill in wall.places(2.4, wall.building.floor + 1.15, size.x + 0.2) {
        windows::set(sketch, wall, sill, size, Dressing::Drapes);
        sketch.panel(sill.extend(0.09), size.x, size.y, Paint::neon(0xffb850).glowing(-1.0));
        sketch.panel(vec3(sill.x, 0.25, 0.04), size.x, 0.6, BOTTLE_GREEN.toned(1.3).inked(0.6));
        sketch.lamp(vec3(sill.x, 1.8, 0.9), 4.0, LAMPLIGHT * 0.8);
    }
    let board = Paint::cloth(0x782c34).inked(0.9);
    sketch.block(vec3(0.0, FASCIA, 0.08), vec3(0.62 * wall.width, 0.8, 0.14), board);
    let gilt = [Paint::neon(0xffd870).glowing(-1.0)];
    lettering::word(sketch, vec3(0.0, FASCIA + 0.4, 0.17), 0.5, "HERBERGE", &gilt);
    let hooks: Vec<f32> = steps(-wall.width / 2.0, wall.width / 2.0, 4).collect();
    for pair in hooks.windows(2) {
        lines::bulbs(sketch, vec3(pair[0], FASCIA, 0.35), vec3(pair[1], FASCIA, 0.35), 0.25);
    }
    for door in wall.doors().filter(|door| door.open) {
        sketch.at(vec3(door.at + 1.3, 3.5, 0.85), 90.0, tankard_sign);
    }
    trim::door_lamps(sketch, wall, 6.0);
}

/// It stands out from the wall, to be seen along the street.
fn tankard_sign(sketch: &mut Sketch) {
    sketch.pole(vec3(0.85, 0.62, 0.0), vec3(-0.6, 0.62, 0.0), 0.025, IRON);
    sketch.glow(Vec3::ZERO, 1.3, 0.0, 0xffa040);
    for turn in [0.0, 180.0] {
        sketch.at(Vec3::ZERO, turn, |sketch| {
            let coat = |x: f32, y: f32, number: f32| vec3(x, y, 0.02 + 0.008 * number);
            sketch.disc(coat(0.0, 0.0, 0.0), Vec3::Z, 0.58, BRASS.inked(0.9));
            sketch.disc(coat(0.0, 0.0, 1.0), Vec3::Z, 0.5, Paint::neon(0xb83838));
            sketch.panel(coat(0.2, -0.18, 2.0), 0.24, 0.3, Paint::neon(0xfff0d0).inked(0.6));
            sketch.panel(coat(-0.04, -0.3, 3.0), 0.4, 0.52, Paint::neon(0xffc030).inked(0.7));
            for x in [-0.18, -0.04, 0.1] {
                sketch.disc(coat(x, 0.24, 4.0), Vec3::Z, 0.1, Paint::neon(0xfffaf0));
            }
        });
    }
}

fn late_shop(sketch: &mut Sketch, wall: &Wall) {
    wall.band(sketch, [-0.2, GROUND_FLOOR], 0.025, Paint::plaster(0x5878b8));
    for sill in wall.places(2.4, 0.7, 2.1) {
        sketch.at(sill.extend(0.05), 0.0, shop_window);
    }
    let width = wall.width - 1.0;
    for (x, cloth) in bays(width, 0.45).zip([RED, CREAM].iter().cycle()) {
        let half = width / (width / 0.45).round() / 2.0;
        let [left, right] = SIDES.map(|side| vec3(x + side * half, 2.65, 1.2));
        let (back, cloth) = (vec3(0.0, 0.55, -1.15), cloth.glowing(-0.35).sheet());
        sketch.quad([left, right, right + back, left + back], cloth);
        sketch.polygon(
            &[left - up(0.12), left.midpoint(right) - up(0.24), right - up(0.12), right, left],
            cloth.inked(0.5),
        );
    }
    let middle = vec3(0.0, FASCIA + 0.36, 0.2);
    sketch.block(vec3(0.0, FASCIA, 0.08), vec3(3.6, 0.82, 0.18), Paint::neon(0xfff0b0).inked(0.9));
    lettering::word(sketch, middle, 0.48, "SPATI", &[Paint::neon(0xe03040)]);
    for x in SIDES.map(|side| 0.1 + 0.1 * side) {
        sketch.disc(middle + vec3(x, 0.36, 0.0), Vec3::Z, 0.045, Paint::neon(0xe03040));
    }
}

/// With shelves of bottles, in the light of a fridge.
fn shop_window(sketch: &mut Sketch) {
    sketch.panel(Vec3::ZERO, 2.1, 1.9, Paint::neon(0xd8f0d8).inked(1.0));
    for y in steps(0.08, 1.36, 4) {
        sketch.panel(vec3(0.0, y - 0.04, 0.01), 2.1, 0.04, IRON);
        for x in bays(1.95, 0.15) {
            let glass = Paint::neon(sketch.luck.pick(&FESTIVAL_COLOURS));
            sketch.panel(vec3(x, y, 0.01), 0.1, 0.22, glass);
            sketch.panel(vec3(x, y + 0.22, 0.01), 0.04, 0.11, glass);
        }
    }
    sketch.lamp(vec3(0.0, 1.1, 1.0), 4.5, rgb(0xd0ffd0) * 0.9);
}
