//! The strokes of hair, in head space: a shell over the skull, and the `locks` that stand off it.

use glam::{Vec3, vec3};

use super::brush::Brush;
use super::canvas::{Canvas, Paint, level};
use super::locks::Locks;
use crate::bone::Bone;
use crate::look::{Hair, Head, Look};
use crate::mix::ramp;

/// Multiplies the hair of a dab, which has no strands and partings to darken it.
pub const OFF_GLOSS: Vec3 = Vec3::splat(0.92);
/// The radius below which skin would show through the shell.
const SKULL: f32 = 0.0745;
/// The height of the hairline on a bald head, as in `hairline.glsl`.
const NO_HAIR: f32 = 1.0;

/// The `Haircut` of `hairline.glsl`: brow, parting, sweep and fall.
pub fn haircut(head: &Head) -> [f32; 4] {
    let fall = head.hair.fall();
    match head.hair {
        Hair::Bald => [NO_HAIR, 0.0, 0.0, 0.0],
        Hair::Receding => [0.2, 0.0, 0.0, if head.hat.covers_crown() { -0.07 } else { -0.052 }],
        _ if head.fringe => [0.028, 0.0, 0.003, fall],
        Hair::Long | Hair::Bob => [0.076, head.parting, 0.052, fall],
        Hair::Bun | Hair::Ponytail | Hair::Braids => [0.076, head.parting, 0.038, fall],
        _ => [0.066 + 0.012 * head.wrinkles, 0.0, 0.008, fall],
    }
}

/// How far rain has plastered it down, from 0 to 1.
pub fn plastered(wet: f32) -> f32 {
    ramp(0.05, 0.45, wet)
}

/// The height of the middle of the shell's top, and its radius there.
pub fn shell(head: &Head, wet: f32) -> (f32, f32) {
    const CLOSEST: (f32, f32) = (0.032, 0.0765);
    let (height, radius) = match head.hair {
        Hair::Receding => CLOSEST,
        Hair::Cropped => (0.035, 0.078),
        Hair::Long | Hair::Bob if head.hat.covers_crown() => (0.03, 0.083),
        _ if head.hat.covers_crown() => CLOSEST,
        Hair::Long | Hair::Bob => (0.034, 0.087),
        Hair::Curls => (0.044, 0.088),
        Hair::Tousled | Hair::Quiff => (0.039, 0.082),
        _ => (0.037, 0.083),
    };
    let volume = 1.0 - 0.6 * plastered(wet);
    (CLOSEST.0 + volume * (height - CLOSEST.0), CLOSEST.1 + volume * (radius - CLOSEST.1))
}

/// `swing` is how far the tips of long hair have moved.
pub fn paint(canvas: &mut Canvas, look: &Look, frame: &Bone, swing: Vec3) {
    let head = &look.head;
    if head.hair == Hair::Bald {
        return;
    }
    let plastered = plastered(canvas.condition.wet);
    let curl = f32::from(matches!(head.hair, Hair::Afro | Hair::Curls));
    let paint = |brush, plait: bool| {
        let traits = [haircut(head), [curl, plait.into(), 0.0, 0.0]];
        let paint = if canvas.is_dabbed() {
            Paint::plain(frame, head.hair_colour.tinted(OFF_GLOSS))
        } else {
            Paint::new(brush, frame, &[head.hair_colour], traits.as_flattened())
        };
        paint.at_level(level::HEAD)
    };
    let (shell, lock) = (paint(Brush::Hair, false), paint(Brush::Lock, head.hair == Hair::Braids));
    // Hair hangs down, however the head is held.
    let swing = swing * (1.0 - 0.5 * plastered) + 0.13 * (Vec3::Y - frame.axes.row(1)).with_y(0.0);
    lay_shell(canvas, &shell, head, swing);
    Locks::new(canvas, lock, swing, plastered).lay(head);
}

/// The brush cuts it open at the hairline. The head's dab has all of it but what hangs.
fn lay_shell(canvas: &mut Canvas, paint: &Paint, head: &Head, swing: Vec3) {
    let (height, radius) = shell(head, canvas.condition.wet);
    let (end, width) = match head.hair {
        Hair::Long => (vec3(0.0, -0.2, -0.052) + 0.6 * swing.with_z(swing.z.min(0.02)), 0.098),
        Hair::Bob => (vec3(0.0, -0.06, -0.012) + 0.15 * swing, 0.1),
        _ if canvas.is_dabbed() => return,
        _ => {
            let radii = [radius, 0.0765_f32.max(radius - 0.005)];
            let shell = canvas.lay(paint, [0.0, height, -0.009], [0.0, -0.005, -0.014], radii);
            let roughness =
                if head.hair == Hair::Curls { (radii[1] - SKULL).min(0.006) } else { 0.0012 };
            shell.shape(1.28, 1.0).rough(roughness).tuck(0.01, 0.01, 0.01);
            return;
        }
    };
    let radii = [radius, width - 0.013 * plastered(canvas.condition.wet)];
    if canvas.is_dabbed() {
        let (hatted, end) = (head.hat.covers_crown(), end.with_y(0.015 - head.hair.fall()));
        let (top, cap) = if hatted { (-0.005, 0.3) } else { (height - 0.01, 0.9) };
        let sheet = canvas.lay(paint, [0.0, top, -0.035], (end - Vec3::Z * 0.02).into(), radii);
        sheet
            .shape(0.9, cap)
            .rough(0.003)
            .outlined()
            .open_end()
            .layered(paint.frame.axes.z_axis * -0.09);
        return;
    }
    let sheet = canvas.lay(paint, [0.0, height, -0.008], end.into(), radii);
    sheet.shape(1.18, 1.0).bulge(0.004).rough(0.004).outlined();
}
