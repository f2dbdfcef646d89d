//! Sound and light: loudspeakers, stands, a desk, spots and beams.

use content::site::Stint;
use glam::{Vec3, vec3};

use super::{BULBS, Boards, Design};
use crate::paint::{IRON, NEON_COLOURS, Paint, ZINC, rgb};
use crate::path::{SIDES, steps, up};
use crate::sketch::{Detail, Ribbon, Sketch};

const SPOTS: Stint = Stint::LIGHT.percent(30, 70);
pub const CABINET: Paint = Paint::plaster(0x625a80);

pub fn speaker(sketch: &mut Sketch, foot: Vec3, size: Vec3, paint: Paint) {
    sketch.block(foot, size, paint.inked(1.0));
    for (turn, width, depth) in
        [(90.0, size.z, size.x), (180.0, size.x, size.z), (270.0, size.z, size.x)]
    {
        let face = |it: &mut Sketch| {
            it.at(Vec3::Z * (depth / 2.0 + 0.015), 0.0, |it| flank(it, width, size.y))
        };
        sketch.close(|sketch| sketch.at(foot, turn, face));
    }
    for (height, radius) in [(0.36, 0.33), (0.8, 0.14)] {
        let centre = foot + vec3(0.0, size.y * height, size.z / 2.0 + 0.025);
        sketch.close(|sketch| {
            sketch.disc(centre, Vec3::Z, size.x * radius, paint.toned(1.7).inked(0.8));
            sketch.disc(centre + Vec3::Z * 0.02, Vec3::Z, 0.4 * size.x * radius, paint.toned(0.5));
        });
    }
}

/// A cabinet's side, with its corner irons, a handle and a sticker from another tour.
fn flank(sketch: &mut Sketch, width: f32, height: f32) {
    const IRON_LENGTH: f32 = 0.14;
    for (side, (y, rise)) in SIDES.into_iter().flat_map(|x| [(x, (0.0, 1.0)), (x, (height, -1.0))])
    {
        let corner = vec3(side * width / 2.0, y, 0.0);
        let mut iron =
            [corner, corner + up(rise * IRON_LENGTH), corner - Vec3::X * side * IRON_LENGTH];
        if side * rise < 0.0 {
            iron.reverse();
        }
        sketch.polygon(&iron, ZINC);
    }
    sketch.panel(up(0.62 * height), 0.26, 0.13, ZINC.inked(0.5));
    sketch.panel(vec3(0.0, 0.62 * height + 0.03, 0.01), 0.2, 0.06, IRON);
    let sticker = vec3(sketch.luck.between(-0.25, 0.25) * width, 0.32 * height, 0.0);
    sketch.disc(sticker, Vec3::Z, 0.1, Paint::cloth(sketch.luck.pick(&NEON_COLOURS)));
}

/// A small loudspeaker on a large one.
pub fn stack(sketch: &mut Sketch, size: Vec3, paint: Paint) {
    sketch.detail(Detail::Near, |sketch| {
        speaker(sketch, up(-0.05), size * vec3(1.0, 0.55, 1.0) + up(0.05), paint);
        speaker(sketch, up(0.55 * size.y), size * vec3(0.8, 0.45, 0.85), paint);
    });
}

pub fn stand(sketch: &mut Sketch, foot: Vec3, height: f32) {
    let hub = foot + up(0.25);
    sketch.line(&[hub, foot + up(height)], 1.2);
    for leg in [vec3(-0.22, 0.0, 0.1), vec3(0.22, 0.0, 0.1), vec3(0.0, 0.0, -0.25)] {
        sketch.line(&[hub, foot + leg], 1.0);
    }
}

/// A table with two turntables and a mixer, between monitors.
pub fn desk(sketch: &mut Sketch, front: Paint) {
    sketch.block(vec3(0.0, 0.0, 0.1), vec3(3.2, 1.0, 1.0), front.inked(1.0));
    sketch.block(vec3(0.0, 1.0, 0.1), vec3(0.5, 0.12, 0.55), IRON.inked(0.6));
    for (x, colour) in steps(-0.18, 0.18, 4).zip(NEON_COLOURS) {
        sketch.glow(vec3(x, 1.15, 0.3), 0.07, 0.018, colour);
    }
    for side in SIDES {
        let deck = vec3(0.75 * side, 1.0, 0.1);
        sketch.block(deck, vec3(0.75, 0.09, 0.6), ZINC.inked(0.6));
        sketch.disc(deck + up(0.11), Vec3::Y, 0.24, IRON);
        speaker(sketch, vec3(2.25 * side, 0.0, 0.05), vec3(1.05, 1.25, 1.1), CABINET);
    }
}

/// Spots on the deck, washes on the dancers and beams into the sky, while the floor plays.
pub fn lights(sketch: &mut Sketch, boards: &Boards, colours: [u32; 4]) {
    let (Boards { half, deck, eaves, switch }, grand) = (*boards, boards.grandeur());
    sketch.each_made(
        SPOTS,
        steps(-0.78, 0.78, colours.len()).zip(colours),
        |sketch, (share, colour)| {
            let mount = vec3(share * half.x, eaves - 0.3, half.y - 0.1);
            let outer = share.abs() > 0.5;
            let target = vec3(if outer { 0.35 } else { -0.3 } * mount.x, deck, -0.5 * half.y);
            let aim = (target - mount).normalize();
            let can =
                [(mount - 0.2 * aim, 0.01), (mount - 0.19 * aim, 0.11), (mount + 0.2 * aim, 0.14)];
            sketch.close(|sketch| sketch.tube(&can, CABINET.inked(0.8)));
            // Whoever has hung a lamp wants to see it shine.
            sketch.before_the_festival(|sketch| {
                sketch.spot(mount, 11.0, rgb(colour) * 1.5, aim, 42.0);
                sketch.glow(mount + 0.25 * aim, 0.6, 0.11, colour);
            });
            sketch.switched(switch, |sketch| {
                if outer {
                    sketch.spot(mount, 13.0 * grand, rgb(colour) * 2.2, aim, 42.0);
                }
                sketch.glow(mount + 0.25 * aim, 0.6 * grand, 0.11 * grand, colour);
                sketch.ribbon(
                    Ribbon::Beam(rgb(colour)),
                    mount + 0.2 * aim,
                    target - mount,
                    [0.12, 1.1 * grand],
                );
            });
        },
    );
    let before = vec3(0.0, eaves - grand * grand, half.y + 2.0);
    sketch.made(BULBS, |sketch| sketch.lamp(before, 9.0 * grand, rgb(colours[1]) * 0.9));
    sketch.switched(switch, |sketch| {
        for (side, colour) in SIDES.into_iter().zip([colours[0], colours[3]].map(rgb)) {
            let mount = vec3(side * half.x, eaves + 0.2, half.y + 0.7);
            let wash = vec3(0.45 * side, -0.95, 1.0);
            sketch.spot(mount + up(0.6), 22.0 * grand, colour * 2.0, wash, 44.0);
            let skywards = vec3(5.5 * side, 12.0, -1.0) * grand;
            sketch.ribbon(
                Ribbon::Beam(colour * 0.8),
                mount.with_z(-0.5 * half.y),
                skywards,
                [0.1, 1.4 * grand],
            );
        }
    });
}

/// Loudspeakers flown from the front posts, footlights, and a fan of beams from the back wall.
pub fn for_a_great_crowd(sketch: &mut Sketch, boards: &Boards, design: &Design) {
    const FLOWN: Vec3 = vec3(1.5, 0.62, 0.9);
    let Boards { half, deck, eaves, switch } = *boards;
    for side in SIDES {
        let top = vec3(side * (half.x - 1.1), eaves - 0.5, half.y - 0.5);
        sketch.line(&[top, top + up(0.5)], 1.2);
        for row in (1..=5_u8).map(f32::from) {
            let foot = top - vec3(0.0, row * (FLOWN.y + 0.03), 0.025 * row * row);
            sketch.block(foot, FLOWN, design.cabinets.inked(1.0));
        }
    }
    sketch.switched(switch, |sketch| {
        sketch.lamp(vec3(0.0, deck + 2.2, half.y + 0.5), 1.2 * half.x, rgb(0xffe2b8) * 1.6);
        for (share, colour) in steps(-1.0, 1.0, 8).zip(design.colours.into_iter().cycle()) {
            let foot = boards.on_wall(0.85 * share * half.x, 0.04) + Vec3::Z * 0.3;
            let out = vec3(0.55 * share * half.x, boards.room() * 0.9, 0.9 * half.y);
            sketch.glow(foot, 0.9, 0.16, colour);
            sketch.ribbon(Ribbon::Beam(rgb(colour)), foot, out, [0.1, 0.9]);
        }
    });
}
