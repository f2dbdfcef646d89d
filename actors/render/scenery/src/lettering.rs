//! Capitals for painted signs.

use glam::{Vec3, vec3};

use crate::paint::Paint;
use crate::sketch::Sketch;

/// A letter's width and the step to the next, over its height.
const WIDTH: f32 = 0.56;
const ADVANCE: f32 = 0.86;
const BRUSH: f32 = 0.17;

/// Strokes through the points of a lattice that is two steps wide and four high.
type Glyph = &'static [&'static [(u8, u8)]];

/// Letters that no sign needs are left blank.
fn glyph(letter: char) -> Glyph {
    match letter {
        '1' => &[&[(0, 3), (1, 4), (1, 0)]],
        '2' => &[&[(0, 3), (1, 4), (2, 3), (0, 0), (2, 0)]],
        'A' => &[&[(0, 0), (1, 4), (2, 0)], &[(0, 1), (2, 1)]],
        'B' => &[&[(0, 2), (1, 2), (2, 3), (1, 4), (0, 4), (0, 0), (1, 0), (2, 1), (1, 2)]],
        'C' => &[&[(2, 4), (1, 4), (0, 3), (0, 1), (1, 0), (2, 0)]],
        'D' => &[&[(0, 0), (0, 4), (1, 4), (2, 3), (2, 1), (1, 0), (0, 0)]],
        'E' => &[&[(2, 4), (0, 4), (0, 0), (2, 0)], &[(0, 2), (1, 2)]],
        'G' => &[&[(2, 4), (1, 4), (0, 3), (0, 1), (1, 0), (2, 0), (2, 2), (1, 2)]],
        'H' => &[&[(0, 0), (0, 4)], &[(2, 0), (2, 4)], &[(0, 2), (2, 2)]],
        'I' => &[&[(1, 0), (1, 4)]],
        'L' => &[&[(0, 4), (0, 0), (2, 0)]],
        'M' => &[&[(0, 0), (0, 4), (1, 2), (2, 4), (2, 0)]],
        'N' => &[&[(0, 0), (0, 4), (2, 0), (2, 4)]],
        'O' => &[&[(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1), (1, 0)]],
        'P' => &[&[(0, 0), (0, 4), (1, 4), (2, 3), (1, 2), (0, 2)]],
        'R' => &[&[(0, 0), (0, 4), (1, 4), (2, 3), (1, 2), (0, 2)], &[(1, 2), (2, 0)]],
        'S' => &[&[(2, 4), (1, 4), (0, 3), (2, 1), (1, 0), (0, 0)]],
        'T' => &[&[(0, 4), (2, 4)], &[(1, 0), (1, 4)]],
        'U' => &[&[(0, 4), (0, 1), (1, 0), (2, 1), (2, 4)]],
        _ => &[],
    }
}

/// Paints a word on a board that faces +z, taking the paints in turn.
pub fn word(sketch: &mut Sketch, centre: Vec3, height: f32, text: &str, paints: &[Paint]) {
    let advance = |letter| if letter == 'I' { ADVANCE - WIDTH + BRUSH } else { ADVANCE };
    let mut left = -text.chars().map(advance).sum::<f32>() / 2.0;
    sketch.one_by_one(text.chars().zip(paints.iter().cycle()), |sketch, (letter, paint)| {
        let middle = vec3(left + advance(letter) / 2.0, sketch.luck.stray(0.04), 0.0);
        left += advance(letter);
        let point = |(x, y): (u8, u8)| {
            let within = vec3(WIDTH * (f32::from(x) - 1.0) / 2.0, f32::from(y) / 4.0 - 0.5, 0.0);
            centre + (middle + within) * height
        };
        for pair in glyph(letter).iter().flat_map(|stroke| stroke.windows(2)) {
            let (from, to) = (point(pair[0]), point(pair[1]));
            let overshoot = (to - from).normalize() * 0.3 * BRUSH * height;
            sketch.strip(from - overshoot, to + overshoot, BRUSH * height, *paint);
        }
    });
}
