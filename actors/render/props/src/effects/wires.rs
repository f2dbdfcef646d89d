//! The wires of the phone line: whole, or torn down and drawn up again.

use content::{Roping, Verb};
use glam::{Affine3A, Vec3, Vec3Swizzles};
use model::Tear;
use scenery::paint::IRON;
use scenery::path::{hanging, steps, up};
use space::Span;

use crate::shapes::wood::ROPE;
use crate::{Air, Bits, Scene};

const SIDES: [f32; 3] = [-1.0, 0.0, 1.0];
/// Metres above the cross arm, and above the ground.
const INSULATOR: f32 = 0.16;
const LYING: f32 = 0.1;
/// The seconds in which they come down.
const FALLING: f32 = 1.1;

pub fn draw(scene: &Scene, air: &mut Air) {
    for (number, span) in Span::all(&scene.content.site, &scene.snapshot.world.space.ground) {
        match scene.things.tears.get(&number) {
            Some(tear) => torn(&span, tear, scene, air),
            None => whole(&span, air),
        }
    }
}

fn whole(span: &Span, air: &mut Air) {
    let key = (Bits(span.ends[1] - span.ends[0]), Bits(span.arms), Bits(span.sag));
    air.parts.at(Affine3A::from_translation(span.ends[0] + up(INSULATOR)), |parts| {
        parts.add(key, |sketch, (Bits(end), Bits(arms), Bits(sag))| {
            for side in SIDES {
                sketch.line(&hanging(side * arms[0], end + side * arms[1], sag, 9), 0.45);
            }
        });
    });
}

/// Each hangs from either pole, and curls on the ground. They are drawn up one after another.
fn torn(span: &Span, tear: &Tear, scene: &Scene, air: &mut Air) {
    let ground = &scene.snapshot.world.space.ground;
    let fallen = (scene.since(tear.since) / FALLING).min(1.0).powi(2);
    for (number, side) in SIDES.into_iter().enumerate() {
        let down = fallen * (1.0 - (3.0 * tear.mended - number as f32).clamp(0.0, 1.0));
        for end in [0, 1] {
            let (pole, arm) = (span.ends[end], span.arms[end]);
            let point = |out: f32| {
                let strung = span.point(end as f32 + (tear.share - end as f32) * out);
                let metres = strung.xz().distance(pole.xz());
                let hung = (-metres / (1.5 + 0.5 * side)).exp();
                let curl =
                    arm * (1.0 - hung) * (1.6 * side + 1.3 * (0.9 * metres + 2.0 * side).sin());
                let loose = pole.lerp(strung, 0.75) + curl;
                let floor = ground.height(loose.xz()) + LYING;
                let loose = loose.with_y(floor + (pole.y - floor) * hung);
                strung.lerp(loose, down) + side * arm + up(INSULATOR)
            };
            let points = Vec::from_iter(steps(0.0, 1.0, 18).map(|it| point(it * it)));
            air.rope(&points, 0.008 + 0.018 * down, IRON);
        }
    }
    let mends =
        |task| scene.content.tasks.get(task).is_some_and(|it| it.verb == Verb::Rope(Roping::Mend));
    for work in scene.things.works.values().filter(|it| mends(it.deed.task) && it.effects > 0) {
        let (pole, hands): (Vec3, Vec3) = (span.ends[usize::from(tear.share > 0.5)], work.deed.at);
        let beyond = (hands - pole).with_y(0.0).normalize_or_zero();
        air.rope(
            &[pole, hands + up(0.3), hands + 0.2 * beyond, hands + 0.35 * beyond - up(1.1)],
            0.012,
            ROPE,
        );
    }
}
