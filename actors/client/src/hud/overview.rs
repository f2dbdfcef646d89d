//! Draws the organiser's view: washes on the ground, flags, the tabs and the sheet.

use egui::{Align2, Color32, Mesh, Pos2, Rect, vec2};

use super::pen::{BLUE, CHALK, FAINT_INK, INK, Pen, RED, SMALL, TEAL, YELLOW};
use super::table;
use crate::overview::{Paint, Survey};

/// In points, like all that follow.
const PADDING: egui::Vec2 = vec2(12.0, 6.0);
const POLE: f32 = 20.0;

fn wash(paint: Paint) -> Color32 {
    match paint {
        Paint::Heat(level) if level < 0.35 => {
            TEAL.lerp_to_gamma(YELLOW, level / 0.35).gamma_multiply(0.3 + 0.7 * level)
        }
        Paint::Heat(level) => {
            YELLOW.lerp_to_gamma(RED, (level - 0.35) / 0.65).gamma_multiply(0.45 + 0.25 * level)
        }
        Paint::Planned => BLUE.gamma_multiply(0.5),
        Paint::Fits => CHALK.gamma_multiply(0.6),
        Paint::Misfit => RED.gamma_multiply(0.6),
    }
}

pub fn draw(pen: &Pen, survey: &Survey, room: Rect) {
    let point = |pixel: glam::Vec2| Pos2::from(pixel.to_array()) / pen.painter.pixels_per_point();
    let mut washes = Mesh::default();
    for blot in &survey.blots {
        let first = washes.vertices.len() as u32;
        blot.corners.iter().for_each(|it| washes.colored_vertex(point(*it), wash(blot.paint)));
        washes.indices.extend([0, 1, 2, 0, 2, 3].map(|it| first + it));
    }
    pen.painter.add(washes);
    let (marked, others): (Vec<_>, Vec<_>) = survey.flags.iter().partition(|it| it.is_marked);
    let mut taken = Vec::<Rect>::new();
    for flag in marked.into_iter().chain(others) {
        let (foot, letters) = (point(flag.at), pen.letter(&flag.text, SMALL, f32::INFINITY));
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, POLE), letters.size() + PADDING);
        let paint = if flag.is_marked { YELLOW } else { CHALK };
        pen.disc(foot, 4.0, paint, INK);
        if !flag.text.is_empty() && taken.iter().all(|it| !it.intersects(rect)) {
            pen.line(&[foot, rect.center_bottom()], 1.6, INK);
            pen.pebble(rect, 6.0, paint, INK);
            pen.painter.galley(rect.min + PADDING / 2.0, letters, INK);
            taken.push(rect);
        }
    }
    let mut corner = room.left_top();
    for (number, leaf) in (1..).zip(&survey.leaves) {
        let letters = pen.letter(
            &format!("{number} {}", pen.texts.get(leaf.text_key())),
            SMALL,
            f32::INFINITY,
        );
        let (rect, is_open) =
            (Rect::from_min_size(corner, letters.size() + 2.0 * PADDING), *leaf == survey.open);
        pen.scrap(rect, if is_open { YELLOW } else { pen.paper }, number);
        pen.painter.galley(rect.min + PADDING, letters, if is_open { INK } else { FAINT_INK });
        corner.x += rect.width() + PADDING.x;
    }
    table::draw(pen, &survey.table, room.with_min_y(room.top() + 2.0 * SMALL));
}
