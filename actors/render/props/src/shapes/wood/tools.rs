//! The axe, the shears and the chainsaw. Each has a handle wherever its kind has a grip.

use glam::{Vec3, vec3};
use scenery::paint::{CREAM, IRON, Paint, RED, ZINC};
use scenery::path::{SIDES, rounded, steps};
use scenery::sketch::Sketch;

use crate::{Bits, Parts, Seen};

const ASH: Paint = Paint::plaster(0xe8b468).inked(0.45);
const STEEL: Paint = Paint::cloth(0xdce6f0);
const ORANGE: Paint = Paint::cloth(0xf87828);
const RUBBER: Paint = IRON.inked(0.35);

/// A convex outline of points (half its thickness there, y, z), to both sides of a plane at `x`.
fn slab(sketch: &mut Sketch, x: f32, outline: &[[f32; 3]], paint: Paint) {
    let face = |side: f32| -> Vec<Vec3> {
        outline.iter().map(|[half, y, z]| vec3(x + side * half, *y, *z)).collect()
    };
    let [left, right] = SIDES.map(face);
    for this in 0..outline.len() {
        let next = (this + 1) % outline.len();
        sketch.quad([left[this], left[next], right[next], right[this]], paint.sheet());
    }
    for face in [left, right] {
        sketch.polygon(&face, paint.sheet().inked(0.45));
    }
}

/// A rod that is closed at both ends.
fn rod(sketch: &mut Sketch, path: &[Vec3], radius: f32, paint: Paint) {
    sketch.taper(path, [radius; 2], paint);
    for (end, before) in [(0, 1), (path.len() - 1, path.len() - 2)] {
        sketch.disc(path[end], path[end] - path[before], radius, paint.inked(0.0));
    }
}

pub fn axe(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        let haft = [(-0.4, -0.04, 0.023), (-0.37, -0.048, 0.017), (-0.2, -0.052, 0.016)];
        let neck = [(0.05, -0.044, 0.016), (0.25, -0.05, 0.018), (0.39, -0.05, 0.016)];
        let spine = [haft, neck].concat().into_iter().map(|(y, z, it)| (vec3(0.0, y, z), it));
        let spine: Vec<_> = spine.collect();
        sketch.tube(&spine, ASH);
        sketch.disc(spine[0].0, Vec3::NEG_Y, spine[0].1, ASH.toned(0.8));
        sketch.disc(spine[5].0, Vec3::Y, spine[5].1, ASH.toned(0.8));
        sketch.pole(vec3(0.0, 0.25, -0.05), vec3(0.0, 0.31, -0.05), 0.021, IRON);

        let (eye, cheek) = (
            [[0.021, 0.3, -0.02], [0.021, 0.378, -0.02]],
            [[0.008, 0.272, 0.055], [0.008, 0.39, 0.055]],
        );
        slab(sketch, 0.0, &[[0.019, 0.304, -0.1], eye[0], eye[1], [0.019, 0.376, -0.1]], RED);
        slab(sketch, 0.0, &[eye[0], cheek[0], cheek[1], eye[1]], RED);
        let edge =
            [[0.002, 0.255, 0.085], [0.001, 0.3, 0.1], [0.001, 0.36, 0.101], [0.002, 0.4, 0.09]];
        slab(sketch, 0.0, &[&cheek[..1], &edge, &cheek[1..]].concat(), STEEL);
    });
}

pub fn shears(seen: &Seen, parts: &mut Parts) {
    const PIVOT: Vec3 = vec3(0.0, 0.205, 0.0);
    const BLADE: [(f32, f32); 5] =
        [(0.012, 0.19), (0.04, 0.24), (0.04, 0.29), (0.018, 0.33), (0.0, 0.23)];
    const HOOK: [(f32, f32); 5] =
        [(-0.012, 0.19), (-0.034, 0.235), (-0.038, 0.28), (-0.016, 0.315), (-0.014, 0.24)];
    let Seen { scene, item, .. } = seen;
    let work = item.place.person().and_then(|who| scene.things.works.get(&who));
    let gape = work.and_then(|work| {
        let task = scene.content.tasks.get(work.deed.task)?;
        Some(work.gape(task, scene.since(work.since)))
    });
    for side in SIDES {
        let half = model::jaw(item.working_point(scene.content), side, gape.unwrap_or(0.0));
        parts.at(half, |parts| {
            parts.add(Bits(side), |sketch, Bits(side)| {
                let (knee, end) = (vec3(side * 0.03, 0.13, 0.0), vec3(side * 0.123, -0.33, 0.0));
                rod(sketch, &[PIVOT, knee], 0.011, RUBBER);
                rod(sketch, &[knee, end], 0.011, Paint::cloth(0x3fa078).inked(0.4));
                rod(sketch, &[knee.lerp(end, 0.68), end], 0.017, RED.inked(0.4));
                let (outline, paint) = if side < 0.0 { (BLADE, STEEL) } else { (HOOK, IRON) };
                let outline = outline.map(|(x, y)| vec3(x, y, -0.003 * side));
                sketch.polygon(&outline, paint.sheet().inked(0.4));
                rod(sketch, &[PIVOT, PIVOT + Vec3::Z * 0.016 * side], 0.012, ZINC.inked(0.3));
            });
        });
    }
}

pub fn chainsaw(_: &Seen, parts: &mut Parts) {
    parts.add((), |sketch, ()| {
        let case = [(-0.29, 0.02), (0.05, 0.02), (0.06, 0.1), (0.02, 0.14), (-0.27, 0.14)];
        slab(sketch, 0.0, &case.map(|(y, z)| [0.07, y, z]), CREAM);
        let hood = [(-0.29, 0.02), (-0.25, -0.04), (-0.06, -0.06), (0.01, -0.035), (0.05, 0.02)];
        slab(sketch, 0.0, &hood.map(|(y, z)| [0.066, y, z]), ORANGE);
        let cover = [(-0.13, 0.045), (0.075, 0.03), (0.09, 0.11), (-0.1, 0.13)];
        slab(sketch, -0.066, &cover.map(|(y, z)| [0.014, y, z]), ORANGE);
        let skid = [(-0.25, 0.13), (0.0, 0.13), (-0.01, 0.146), (-0.24, 0.146)];
        slab(sketch, 0.0, &skid.map(|(y, z)| [0.052, y, z]), IRON);
        let starter = |x: f32| vec3(x, -0.11, 0.065);
        rod(sketch, &[starter(0.06), starter(0.085)], 0.058, ORANGE.inked(0.4));
        rod(sketch, &[starter(0.08), starter(0.09)], 0.034, IRON);
        for y in steps(-0.23, -0.1, 4) {
            sketch.close(|it| it.line(&[vec3(-0.068, y, -0.025), vec3(-0.068, y, 0.005)], 0.5));
        }

        let rear = [(-0.26, -0.022), (-0.45, -0.022), (-0.45, 0.125), (-0.27, 0.125)];
        sketch.cord(&rounded(&rear.map(|(y, z)| vec3(0.0, y, z))), [0.016; 2], ORANGE.inked(0.35));
        let front =
            [(0.07, 0.13), (0.125, 0.11), (0.125, -0.126), (-0.115, -0.126), (-0.075, 0.05)];
        sketch.cord(&rounded(&front.map(|(x, z)| vec3(x, -0.081, z))), [0.014; 2], RUBBER);
        let guard = [(0.02, -0.02), (0.032, -0.02), (0.02, -0.125), (0.01, -0.125)];
        slab(sketch, 0.0, &guard.map(|(y, z)| [0.055, y, z]), IRON);
        bar(sketch);
    });
}

/// With the teeth of its chain.
fn bar(sketch: &mut Sketch) {
    const PLANE: f32 = -0.039;
    let outline =
        [(0.04, 0.025), (0.4, 0.03), (0.435, 0.045), (0.435, 0.08), (0.4, 0.095), (0.04, 0.1)];
    slab(sketch, PLANE, &outline.map(|(y, z)| [0.005, y, z]), STEEL);
    let label = [(0.12, 0.052), (0.28, 0.052), (0.28, 0.073), (0.12, 0.073)];
    for x in SIDES.map(|side| PLANE + 0.007 * side) {
        sketch.polygon(&label.map(|(y, z)| vec3(x, y, z)), ORANGE.sheet());
    }
    for pair in outline.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|(y, z)| vec3(PLANE, y, z));
        let count = (from.distance(to) / 0.026).round().max(1.0);
        let (pitch, out) = ((to - from) / count, (to - from).normalize().cross(Vec3::X) * 0.013);
        for root in (0..count as u8).map(|tooth| from + pitch * f32::from(tooth)) {
            sketch.polygon(&[root, root + pitch, root + pitch + out], IRON.sheet());
        }
    }
}
