//! The scrap that says what the buttons would do, and the sheets that lie beside the game.

use egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::Page;
use super::legend::{Caps, Legend};
use super::notes::HINT_ROOM;
use super::pen::{FAINT_INK, LARGE, PINK, Pen, RED, SMALL, YELLOW};
use crate::belongings::Belongings;

/// Points, like all that follow.
const PADDING: Vec2 = vec2(20.0, 11.0);
const WIDEST_TITLE: f32 = 400.0;

const HEAD: f32 = 44.0;
const ROW: f32 = 30.0;

/// At the side, where it hides nothing of the work.
pub fn buttons(pen: &Pen, page: &Page, room: Rect) {
    let prompts = &page.prompts;
    if prompts.lines.is_empty() && prompts.title.is_none() {
        return;
    }
    let lines = prompts.lines.iter().map(|it| (Caps::of_line(pen, page, it), it));
    let legend = Legend::of_prompts(pen, lines);
    let title =
        prompts.title.as_ref().map(|it| pen.letter(it, SMALL, WIDEST_TITLE.max(legend.size().x)));
    let head = title.as_ref().map_or(Vec2::ZERO, |it| it.size() + vec2(0.0, 2.0));
    let size = vec2(head.x.max(legend.size().x), head.y + legend.size().y) + 2.0 * PADDING;
    let rect = Align2::RIGHT_BOTTOM.anchor_size(room.right_bottom() - vec2(0.0, HINT_ROOM), size);
    pen.scrap(rect, pen.paper, 7);
    pen.tape(rect.left_top() + vec2(6.0, 3.0), -0.6, YELLOW);
    title.into_iter().for_each(|title| pen.painter.galley(rect.min + PADDING, title, RED));
    legend.draw(pen, rect.min + PADDING + vec2(0.0, head.y));
}

pub fn pockets(pen: &Pen, belongings: &Belongings, room: Rect) {
    let Belongings { used, pockets, lines } = belongings;
    let title = pen.texts.fill("pockets.title", &[("used", used), ("pockets", pockets)]);
    let legend =
        Legend::of_prompts(pen, (1..).zip(lines).map(|(number, it)| (Caps::digit(number), it)));
    let body = side_sheet(pen, room, (&title, pen.texts.get("pockets.foot")), legend.size());
    legend.draw(pen, body);
}

pub fn ideas(pen: &Pen, ideas: &[String], room: Rect) {
    let legend = Legend::numbered(pen, ideas);
    let [title, foot] = ["ideas.title", "ideas.foot"].map(|key| pen.texts.get(key));
    let body = side_sheet(pen, room, (title, foot), legend.size());
    legend.draw(pen, body);
}

/// At the left, so that the game goes on beside it. Returns where its body begins.
pub fn side_sheet(pen: &Pen, room: Rect, (title, foot): (&str, &str), body: Vec2) -> Pos2 {
    let [title, foot] =
        [(title, LARGE), (foot, SMALL)].map(|it| pen.letter(it.0, it.1, f32::INFINITY));
    let size = vec2(body.x.max(title.size().x).max(foot.size().x), HEAD + body.y + ROW);
    let rect = Align2::LEFT_CENTER.anchor_size(room.left_center(), size + 2.0 * PADDING);
    pen.scrap(rect, pen.paper, 8);
    pen.tape(rect.right_top() + vec2(-6.0, 3.0), 0.6, PINK);
    let corner = rect.min + PADDING;
    pen.painter.galley(corner, title, RED);
    pen.painter.galley(corner + vec2(0.0, HEAD + body.y + 4.0), foot, FAINT_INK);
    corner + vec2(0.0, HEAD)
}
