//! The scraps that come and go: the hint line, the controls over it, and the toasts.

use egui::emath::Rot2;
use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::Page;
use super::caps::Caps;
use super::pen::{CHALK, INK, PINK, PLAIN, Pen, RED, SMALL, TEAL, YELLOW};
use crate::hint::{Hint, Topic};
use crate::keys::WALK_KEYS;
use crate::lessons::Lesson;
use crate::toasts::Tone;

/// Points, like all that follow: between the ink and the paper's edge.
const PADDING: Vec2 = vec2(20.0, 11.0);
const BETWEEN_SCRAPS: f32 = 13.0;
const WIDEST_HINT: f32 = 880.0;
const WIDEST_TOAST: f32 = 440.0;
const POINTER_ROOM: f32 = 40.0;
const LESSONS_HEIGHT: f32 = 46.0;
const AFTER_CAPS: f32 = 8.0;
const BETWEEN_LESSONS: f32 = 22.0;

pub fn hint_line(pen: &Pen, page: &Page, room: Rect) {
    let top = page.hint.map_or(room.bottom(), |it| hint(pen, it, room).top() - BETWEEN_SCRAPS);
    if !page.lessons.left().is_empty() {
        lessons(pen, page, pos2(room.center().x, top));
    }
}

fn hint(pen: &Pen, hint: &Hint, room: Rect) -> Rect {
    let indent = vec2(if hint.pointer.is_some() { POINTER_ROOM } else { 0.0 }, 0.0);
    let width = room.width().min(WIDEST_HINT) - 2.0 * PADDING.x - indent.x;
    let letters = pen.letter(&hint.text, PLAIN, width);
    let size = letters.size() + 2.0 * PADDING + indent;
    let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size);
    let (paper, paint) = match hint.topic {
        Topic::Storm => (YELLOW.lerp_to_gamma(pen.paper, 0.2), RED),
        _ => (pen.paper, TEAL),
    };
    pen.scrap(rect, paper, 3);
    pen.painter.galley(rect.min + PADDING + indent, letters, INK);
    if let Some(turn) = hint.pointer {
        pointer(pen, rect.left_center() + vec2(30.0, 0.0), turn, paint);
    }
    rect
}

/// An arrow in a disc. Up is ahead.
fn pointer(pen: &Pen, centre: Pos2, turn: f32, paint: Color32) {
    let place = |x: f32, y: f32| centre + Rot2::from_angle(-turn) * vec2(x, y);
    pen.disc(centre, 16.0, paint, INK);
    pen.line(&[place(0.0, 10.5), place(0.0, -2.0)], 4.0, CHALK);
    pen.patch(
        [place(0.0, -12.0), place(7.5, -1.0), place(-7.5, -1.0)],
        CHALK,
        Color32::TRANSPARENT,
    );
}

fn lessons(pen: &Pen, page: &Page, centre_bottom: Pos2) {
    let taught = page.lessons.left().iter().map(|lesson| match lesson {
        Lesson::Walk => (Caps::of_cluster(page, WALK_KEYS), "does.walk"),
        Lesson::Look => (Caps::named(page, &["key.mouse"]), "does.look"),
        Lesson::Jog => (Caps::named(page, &["key.shift"]), "does.jog"),
        Lesson::Jump => (Caps::named(page, &["key.space"]), "does.jump"),
    });
    let parts: Vec<_> = taught
        .chain([(Caps::named(page, &["key.f1"]), "does.keys")])
        .map(|(caps, does)| {
            let word = pen.letter(page.texts.get(does), SMALL, f32::INFINITY);
            (caps.width(pen) + AFTER_CAPS, caps, word)
        })
        .collect();
    let widths = parts.iter().map(|(indent, _, word)| indent + word.size().x + BETWEEN_LESSONS);
    let size = vec2(widths.sum::<f32>() - BETWEEN_LESSONS + 2.0 * PADDING.x, LESSONS_HEIGHT);
    let rect = Align2::CENTER_BOTTOM.anchor_size(centre_bottom, size);
    pen.scrap(rect, TEAL.lerp_to_gamma(pen.paper, 0.75), 4);

    let mut at = rect.left_center() + vec2(PADDING.x, -1.0);
    for (indent, caps, word) in parts {
        caps.draw(pen, at);
        let corner = at + vec2(indent, -word.size().y / 2.0);
        at.x += indent + word.size().x + BETWEEN_LESSONS;
        pen.painter.galley(corner, word, INK);
    }
}

pub fn toasts(pen: &Pen, page: &Page, room: Rect) {
    let mut corner = room.left_top();
    for toast in page.toasts.iter() {
        let pen = pen.faded(toast.opacity());
        let letters = pen.letter(&toast.text, PLAIN, WIDEST_TOAST);
        let rect = Rect::from_min_size(corner, letters.size() + 2.0 * PADDING);
        let (paper, tape) = match toast.tone {
            Tone::Plain => (pen.paper, YELLOW),
            Tone::Alarm => (PINK.lerp_to_gamma(pen.paper, 0.55), RED),
        };
        pen.scrap(rect, paper, 5);
        pen.tape(rect.right_top() + vec2(-6.0, 3.0), 0.6, tape);
        pen.painter.galley(rect.min + PADDING, letters, INK);
        corner.y += rect.height() + BETWEEN_SCRAPS;
    }
}
