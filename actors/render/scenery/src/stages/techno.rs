//! The booth for techno: black boards under a tin roof, bars of neon and a mirror ball.

use content::site::Stint;
use glam::{Vec3, vec3};

use super::{BULBS, Boards, COVERING, Design, MOTIF, RAFTERS, rig};
use crate::paint::{FRESH_TIMBER, Paint, ZINC};
use crate::path::{SIDES, bays, direction, polar, steps, up};
use crate::sketch::{Detail, Ribbon, Sketch};

const TAR: Paint = Paint::planks(0x443e5c);
const RED_TUBE: Paint = Paint::neon(0xff3848).glowing(-1.0);
const ICE_TUBE: Paint = Paint::neon(0xa8e8ff).glowing(-1.0);

pub const DESIGN: Design = Design {
    deck: TAR.toned(1.3),
    walls: [TAR, Paint::planks(0x5c2838), Paint::planks(0x283c60)],
    posts: ZINC.toned(0.7),
    cabinets: Paint::plaster(0x484460),
    dress,
    gear,
    colours: [0xff2838, 0x80c0ff, 0x80c0ff, 0x3858ff],
};

fn dress(sketch: &mut Sketch, boards: &Boards) {
    let Boards { half, eaves, switch, .. } = *boards;
    let size = vec3(2.0 * half.x + 0.6, 0.22, 2.0 * half.y + 0.6);
    sketch.added(RAFTERS, |sketch| {
        sketch.one_by_one(steps(-half.y, half.y, 5), |sketch, z| {
            sketch.block(
                vec3(0.0, eaves - 0.08, 0.95 * z),
                vec3(size.x - 0.2, 0.08, 0.1),
                FRESH_TIMBER,
            );
        });
    });
    sketch.boarding([COVERING, MOTIF], up(eaves), size, [Paint::planks(0x707890).inked(1.1); _]);
    sketch.made(BULBS, |sketch| {
        sketch.panel(vec3(0.0, eaves + 0.07, half.y + 0.34), size.x - 0.2, 0.07, RED_TUBE);
    });
    sketch.detail(Detail::Near, |sketch| {
        let (centre, radius) = (boards.on_wall(0.0, 0.58), 0.36 * boards.room().min(2.0 * half.x));
        sketch.each_made(
            Stint::DECOR.percent(0, 30),
            [(1.0, RED_TUBE), (0.62, ICE_TUBE), (0.28, RED_TUBE)],
            |sketch, (size, paint)| {
                let corners =
                    [90.0, 210.0, 330.0, 90.0].map(|angle| centre + polar(angle, size * radius));
                corners.windows(2).for_each(|pair| sketch.strip(pair[0], pair[1], 0.06, paint));
            },
        );
        sketch.each_made(
            Stint::DECOR.percent(30, 75),
            bays(2.0 * half.x - 0.6, 0.36).filter(|x| x.abs() > radius),
            |sketch, x| {
                let height = (0.25 + 0.5 * x.abs() / half.x) * boards.room();
                sketch.panel(boards.on_wall(x, 0.58) - up(height / 2.0), 0.05, height, ICE_TUBE);
            },
        );
        sketch.each_made(BULBS, SIDES, |sketch, side| {
            let foot = vec3(side * (half.x - 0.12), boards.deck + 0.3, half.y + 0.04);
            sketch.panel(foot, 0.06, boards.room() - 0.7, RED_TUBE);
        });
        sketch.made(Stint::DECOR.percent(75, 100), |it| {
            mirror_ball(it, vec3(0.0, eaves + 0.2, half.y))
        });
    });
    sketch.switched(switch, |sketch| {
        for bearing in steps(150.0, 210.0, 5) {
            let ray = direction(bearing, 5.0) * 17.0;
            let start = vec3(0.0, eaves - 0.4, half.y);
            sketch.ribbon(Ribbon::Beam(vec3(0.2, 1.0, 0.55)), start, ray, [0.03, 0.22]);
        }
    });
}

/// It hangs from a boom over the dancers.
fn mirror_ball(sketch: &mut Sketch, mount: Vec3) {
    let hook = mount + vec3(0.0, 1.5, 2.0);
    let centre = hook - up(0.9);
    sketch.pole(mount - vec3(0.0, 0.0, 0.6), hook, 0.04, ZINC.inked(0.7));
    sketch.line(&[hook, centre], 0.7);
    sketch.one_by_one(steps(-90.0, 60.0, 6), |sketch, rise| {
        for bearing in steps(0.0, 324.0, 10) {
            let corner = |(turn, lift)| centre + direction(bearing + turn, rise + lift) * 0.4;
            let facet = [(36.0, 30.0), (0.0, 29.9), (0.0, 0.1), (36.0, 0.1)].map(corner);
            let shade = sketch.luck.pick(&[0x8898c0, 0xc8d8f0, 0x586890, 0xffffff]);
            sketch.polygon(
                &[facet[3], facet[2], facet[1], facet[0]],
                Paint::cloth(shade).glowing(-0.5),
            );
        }
    });
    sketch.glow(centre, 1.0, 0.0, 0x6088d0);
}

fn gear(sketch: &mut Sketch) {
    rig::desk(sketch, TAR.toned(0.8));
    for y in [0.25, 0.5, 0.75] {
        sketch.panel(vec3(0.0, y, 0.63), 3.4 * y, 0.04, RED_TUBE);
    }
    sketch.lamp(up(1.6), 5.0, vec3(1.6, 0.2, 0.3));
}
