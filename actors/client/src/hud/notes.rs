//! The scraps that come and go: the hint line, the controls, the toasts and the pin.

use egui::emath::Rot2;
use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::legend::{Caps, Legend};
use super::pen::{CHALK, INK, PINK, PLAIN, Pen, RED, SMALL, TEAL, YELLOW};
use super::phrase::Phrase;
use super::{Page, goals, scene};
use crate::hint::{Hint, Topic};
use crate::keys::{IDEAS_KEY, TALK_KEY, WALK_KEYS};
use crate::lessons::Lesson;
use crate::pin::Mark;
use crate::toasts::Tone;

/// Points, like all that follow: between the ink and the paper's edge.
const PADDING: Vec2 = vec2(20.0, 11.0);
const BETWEEN_SCRAPS: f32 = 13.0;
const WIDEST_HINT: f32 = 1120.0;
const WIDEST_TOAST: f32 = 400.0;
/// Kept free to the left and the right of a hint that has given its line to a goal.
const ASIDE: (f32, f32) = (470.0, 212.0);
const POINTER_ROOM: f32 = 40.0;
/// Kept free for a hint of two lines, so that the controls do not hop with it.
pub const HINT_ROOM: f32 = 96.0;

/// Danger has the line before a subtitle, and that before a goal. Returns the room for the notes at the sides.
pub fn hint_line(pen: &Pen, page: &Page, room: Rect) -> Rect {
    let story = &page.story;
    let on_the_line = |it| hint(pen, page, it, (room, Align2::CENTER_BOTTOM, PLAIN));
    let top = Rect::from_x_y_ranges(room.left() + ASIDE.0..=room.right() - ASIDE.1, room.y_range());
    let set_aside = || {
        page.hint.iter().for_each(|it| _ = hint(pen, page, it, (top, Align2::CENTER_TOP, SMALL)))
    };
    let rect = match (&page.hint, &story.line, &story.guide, &page.meanwhile) {
        (Some(danger @ Hint { topic: Topic::Danger, .. }), ..) => Some(on_the_line(danger)),
        (_, Some(line), ..) => Some(scene::subtitle(pen, page, line, room)),
        (_, _, Some(guide), _) => {
            set_aside();
            Some(goals::banner(pen, page, guide, room))
        }
        (.., Some(meanwhile)) => {
            set_aside();
            Some(on_the_line(meanwhile))
        }
        (shown, ..) => shown.as_ref().map(on_the_line),
    };
    let top = rect.map_or(room.bottom(), |it| it.top());
    let room = room.with_max_y(room.bottom().min(top - BETWEEN_SCRAPS + HINT_ROOM));
    let is_clear = page.menu.sheet().is_none() && page.card.is_none() && story.line.is_none();
    if !page.lessons.is_empty() && is_clear {
        lessons(pen, page, room.left_bottom() - vec2(0.0, HINT_ROOM));
    }
    room
}

fn hint(pen: &Pen, page: &Page, hint: &Hint, (room, side, size): (Rect, Align2, f32)) -> Rect {
    let indent = vec2(if hint.pointer.is_some() { POINTER_ROOM } else { 0.0 }, 0.0);
    let width = room.width().min(WIDEST_HINT) - 2.0 * PADDING.x - indent.x;
    let letters = Phrase::new(pen, &page.layout, &hint.text, size, width);
    let size = letters.size() + 2.0 * PADDING + indent;
    let rect = side.align_size_within_rect(size, room);
    let (paper, paint) = match hint.topic {
        Topic::Danger => (YELLOW.lerp_to_gamma(pen.paper, 0.2), RED),
        _ => (pen.paper, TEAL),
    };
    pen.scrap(rect, paper, 3);
    letters.draw(pen, rect.min + PADDING + indent, INK);
    if let Some(turn) = hint.pointer {
        pointer(pen, rect.left_center() + vec2(30.0, 0.0), turn, paint);
    }
    rect
}

/// An arrow in a disc. Up is ahead.
pub fn pointer(pen: &Pen, centre: Pos2, turn: f32, paint: Color32) {
    let place = |x: f32, y: f32| centre + Rot2::from_angle(-turn) * vec2(x, y);
    pen.disc(centre, 16.0, paint, INK);
    pen.line(&[place(0.0, 10.5), place(0.0, -2.0)], 4.0, CHALK);
    pen.patch(
        [place(0.0, -12.0), place(7.5, -1.0), place(-7.5, -1.0)],
        CHALK,
        Color32::TRANSPARENT,
    );
}

/// At the side, where it hides nothing of the player.
fn lessons(pen: &Pen, page: &Page, left_bottom: Pos2) {
    let taught = page.lessons.iter().map(|lesson| match lesson {
        Lesson::Walk => (Caps::of_cluster(page, WALK_KEYS), "does.walk"),
        Lesson::Look => (Caps::named(pen, &["key.mouse"]), "does.look"),
        Lesson::Jog => (Caps::named(pen, &["key.shift"]), "does.jog"),
        Lesson::Sprint => (Caps::named(pen, &["key.ctrl"]), "does.sprint"),
        Lesson::Jump => (Caps::named(pen, &["key.space"]), "does.jump"),
        Lesson::Climb => (Caps::named(pen, &["key.space"]), "does.climb"),
        Lesson::Call => (Caps::named(pen, &["key.r"]), "does.call"),
        Lesson::Faster => (Caps::named(pen, &["key.plus"]), "does.faster"),
        Lesson::Slower => (Caps::named(pen, &["key.minus"]), "does.slower"),
    });
    let always = [("key.escape", "does.pause"), ("key.f3", "does.keys")];
    let taught = taught.chain(
        [(TALK_KEY, "does.talk"), (IDEAS_KEY, "does.ideas")]
            .map(|(key, does)| (Caps::of_key(page, key), does)),
    );
    // A story teaches each key when it is needed, and wants the room.
    let basics = page.lessons.len() + if page.story.is_told { 0 } else { 2 };
    let lines =
        taught.take(basics).chain(always.map(|(key, does)| (Caps::named(pen, &[key]), does)));
    let legend = Legend::new(pen, lines);
    let rect = Align2::LEFT_BOTTOM.anchor_size(left_bottom, legend.size() + 2.0 * PADDING);
    pen.scrap(rect, pen.paper, 4);
    pen.tape(rect.right_top() + vec2(-6.0, 3.0), 0.6, PINK);
    legend.draw(pen, rect.min + PADDING);
}

/// A flag of the bunting, in a pale rim that sets it off from any crowd.
pub fn pin(pen: &Pen, mark: Mark) {
    let pen = pen.faded(mark.opacity);
    let tip = Pos2::from(mark.tip.to_array()) / pen.painter.pixels_per_point();
    let flag = |tip: Pos2, size: Vec2| [tip, tip - size, tip + vec2(size.x, -size.y)];
    pen.patch(flag(tip, vec2(14.0, 27.0)), CHALK, INK);
    pen.patch(flag(tip - vec2(0.0, 8.0), vec2(7.8, 15.0)), RED, RED);
}

pub fn toasts(pen: &Pen, page: &Page, room: Rect) {
    let mut corner = room.left_top();
    for toast in &page.toasts {
        let pen = pen.faded(toast.opacity);
        let indent = vec2(if toast.tone == Tone::Done { 30.0 } else { 0.0 }, 0.0);
        let size = if page.story.is_told { 1.1 * SMALL } else { PLAIN };
        let letters = Phrase::new(&pen, &page.layout, &toast.text, size, WIDEST_TOAST - indent.x);
        let rect = Rect::from_min_size(corner, letters.size() + 2.0 * PADDING + indent);
        let (paper, tape) = match toast.tone {
            Tone::Plain => (pen.paper, YELLOW),
            Tone::Done | Tone::Gain => (TEAL.lerp_to_gamma(pen.paper, 0.8), TEAL),
            Tone::Loss => (PINK.lerp_to_gamma(pen.paper, 0.8), PINK),
            Tone::Alarm => (PINK.lerp_to_gamma(pen.paper, 0.55), RED),
        };
        pen.scrap(rect, paper, 5);
        pen.tape(rect.right_top() + vec2(-6.0, 3.0), 0.6, tape);
        letters.draw(&pen, rect.min + PADDING + indent, INK);
        if toast.tone == Tone::Done {
            goals::tick(&pen, rect.left_center() + vec2(27.0, 0.0), 13.0);
        }
        corner.y += rect.height() + BETWEEN_SCRAPS;
    }
}
