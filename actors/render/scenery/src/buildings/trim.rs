//! What several styles add to their walls and roofs.

use content::site::BuildingStyle;
use content::site::Surface;
use glam::{Vec2, Vec3, vec2, vec3};
use space::noise;

use super::{Plan, Roof, Wall};
use crate::Sprite::{Daisies, Grass, SeedHeads, Spikes};
use crate::murals;
use crate::paint::{BRICK, FILAMENT, GREEN_BOARDS, LAMPLIGHT, STONE, TIMBER, ZINC};
use crate::path::{rounded, up};
use crate::plants::bush;
use crate::sketch::{Detail, Foliage, Ribbon, Sketch};

pub fn wall_lamp(sketch: &mut Sketch, mount: Vec3, reach: f32) {
    sketch.at(mount, 0.0, |sketch| {
        let hook = vec3(0.0, 0.1, 0.55);
        sketch.close(|sketch| {
            sketch.line(&rounded(&[Vec3::ZERO, vec3(0.0, 0.3, 0.3), hook]), 1.4);
            sketch.lathe(hook, &[(-0.18, 0.26), (0.0, 0.04)], GREEN_BOARDS.sheet().inked(0.7));
        });
        sketch.glow(hook - up(0.25), 0.9, 0.1, FILAMENT);
        sketch.lamp(vec3(0.0, -0.3, 1.3), reach, LAMPLIGHT * 1.5);
    });
}

/// A lamp over each door that has the room for one.
pub fn door_lamps(sketch: &mut Sketch, wall: &Wall, reach: f32) {
    for door in wall.doors().filter(|door| door.open) {
        let highest = wall.building.eaves - if wall.has_gable() { 0.0 } else { 0.45 };
        let height = (wall.building.floor + door.height + 0.6).min(highest);
        if !wall.is_hidden(vec2(door.at, height)) {
            wall_lamp(sketch, vec3(door.at, height, 0.0), reach);
        }
    }
}

/// A flat beam between two points of a wall.
pub fn timber(sketch: &mut Sketch, from: Vec3, to: Vec3) {
    sketch.detail(Detail::Near, |sketch| sketch.strip(from, to, 0.2, TIMBER.inked(0.6)));
}

/// Where the plaster has come off the bricks.
pub fn bare_patch(sketch: &mut Sketch, wall: &Wall, heights: [f32; 2]) {
    let luck = &sketch.luck;
    let foot = vec2(luck.between(-0.5, 0.5) * wall.width, luck.between(heights[0], heights[1]));
    let (width, courses) = (luck.between(0.9, 2.0), luck.pick(&[3_u8, 4, 6]));
    if !wall.has_room(foot, width + 0.6) {
        return;
    }
    for course in (0..courses).map(f32::from) {
        let length =
            width * sketch.luck.between(0.6, 1.0) * (1.0 - 0.7 * course / f32::from(courses));
        let middle = vec3(foot.x + sketch.luck.stray(0.1), foot.y + 0.14 * course, 0.025);
        sketch.close(|sketch| sketch.panel(middle, length, 0.125, BRICK.toned(1.1)));
    }
}

/// Nettles, mallows and long grass, where no mower gets.
pub fn weeds(sketch: &mut Sketch, wall: &Wall) {
    const KINDS: [Foliage; 4] = [
        Foliage::new(0x4c8848, &[Grass], 0),
        Foliage::new(0x6c9c40, &[SeedHeads], 0xe8d090),
        Foliage::new(0x528c44, &[Spikes], 0xd880b8),
        Foliage::new(0x528c44, &[Daisies], 0xffe060),
    ];
    let Plan { space, base, .. } = wall.plan;
    for foot in wall.places(0.9, 0.0, 0.8) {
        let at = wall.face.to_world(vec2(foot.x, 0.35));
        let thrives = noise(at / 3.0, 41) > 0.1 && space.ground.surface(at) == Surface::Grass;
        if thrives
            && space.outlines.near(at).all(|it| !it.blocks_walkers() || it.distance(at) > 0.1)
        {
            let root = vec3(foot.x, space.ground.land(at) - base, 0.35);
            sketch.tuft(
                root,
                sketch.luck.between(0.45, 0.85),
                sketch.luck.pick(&KINDS).flattened(1.2),
            );
        }
    }
}

/// Paintings along a wall that has no windows, with piers between them.
pub fn murals(sketch: &mut Sketch, wall: &Wall) {
    const BAY: f32 = 7.0;
    let (foot, eaves) = (wall.building.floor + 0.45, wall.building.eaves);
    let (room, first) = (vec2(4.3, eaves - 0.35 - foot), sketch.luck.pick(&[0, 1, 2]));
    let places = wall.places(BAY, foot, room.x);
    for (place, mural) in places.into_iter().zip(murals::ALL.iter().cycle().skip(first)) {
        sketch.detail(Detail::Near, |sketch| {
            murals::fit(sketch, *mural, place.extend(0.0), room);
            if wall.has_room(place + Vec2::X * BAY / 2.0, 1.0) {
                let pier = vec3(place.x + BAY / 2.0, -0.3, 0.04);
                sketch.block(pier, vec3(0.4, eaves + 0.2, 0.2), BRICK.inked(0.8));
            }
        });
    }
}

/// Lets a plant climb at a share, from -1 to 1, of the way from the middle to the right corner.
pub fn climber(sketch: &mut Sketch, wall: &Wall, share: f32, size: [f32; 2], foliage: Foliage) {
    let x = share * (wall.width - size[0]) / 2.0;
    if wall.has_room(vec2(x, 0.0), 0.7 * size[0]) {
        let height = size[1].min(wall.building.eaves);
        bush::climber(sketch, Vec3::X * x, size[0], height, foliage);
    }
}

/// At the wall's right end, under its eaves.
pub fn drainpipe(sketch: &mut Sketch, wall: &Wall) {
    let (x, top) = (wall.width / 2.0 - 0.3, wall.building.eaves - 0.3);
    if !wall.has_gable() && wall.has_room(vec2(x, 0.0), 0.2) {
        let path =
            [(0.1, 0.14), (top / 2.0, 0.14), (top - 0.7, 0.14), (top - 0.25, 0.4), (top, 0.45)];
        let path = path.map(|(y, z)| vec3(x, y, z));
        sketch.close(|sketch| sketch.taper(&path, [0.055; 2], ZINC.inked(0.6)));
    }
}

/// The first of them may smoke.
pub fn chimneys(sketch: &mut Sketch, roof: &Roof, style: BuildingStyle, smokes: bool) {
    let (size, _) = space::structure::roof::CHIMNEY;
    for (number, foot) in roof.chimneys(style).enumerate() {
        sketch.block(foot, size, BRICK.inked(1.0));
        sketch.block(foot + up(size.y), (size + 0.2).with_y(0.16), STONE.inked(1.0));
        if smokes && number == 0 {
            let smoke = Ribbon::Smoke(vec3(0.7, 0.6, 0.7));
            sketch.ribbon(smoke, foot + up(size.y), vec3(0.6, 5.0, -0.3), [0.2, 0.9]);
        }
    }
}
