//! The card of things to say, and the scrap that says whom the talk key would address.

use egui::{Align2, Rect, Vec2, vec2};

use super::Page;
use super::legend::{Caps, Legend};
use super::notes::HINT_ROOM;
use super::pen::{FAINT_INK, INK, LARGE, PLAIN, Pen, RED, SMALL, TEAL, YELLOW};
use crate::keys::TALK_KEY;
use crate::talking::Card;

/// Points, like all that follow.
const PADDING: Vec2 = vec2(20.0, 11.0);
const WIDEST_ROW: f32 = 330.0;
const BETWEEN_SCRAPS: f32 = 14.0;

pub fn draw(pen: &Pen, page: &Page, room: Rect) {
    if let Some(shown) = &page.card {
        card(pen, shown, room);
    } else if let Some(words) = &page.invitation {
        let line = (Caps::of_key(page, TALK_KEY), words.as_str());
        let legend = Legend::wrapped(pen, [line].into_iter(), WIDEST_ROW);
        let rect = place(pen, legend.size() + vec2(2.0 * PADDING.x, PADDING.y), room);
        pen.scrap(rect, pen.paper, 9);
        legend.draw(pen, rect.min + vec2(PADDING.x, PADDING.y / 2.0));
    }
}

/// At the right, over whatever the buttons offer.
fn place(pen: &Pen, size: Vec2, room: Rect) -> Rect {
    let lowest = Align2::RIGHT_BOTTOM.anchor_size(room.right_bottom() - vec2(0.0, HINT_ROOM), size);
    let covered = pen.covered.borrow();
    let below = covered.iter().filter(|it| it.intersects(lowest) && it.bottom() > room.center().y);
    let floor = below.map(|it| it.top() - BETWEEN_SCRAPS).fold(lowest.bottom(), f32::min);
    lowest.translate(vec2(0.0, floor - lowest.bottom()))
}

fn card(pen: &Pen, card: &Card, room: Rect) {
    let rows = (1..).zip(&card.rows).map(|(number, row)| (Caps::digit(number), row.as_str()));
    let legend = Legend::wrapped(pen, rows, WIDEST_ROW);
    let width = legend.size().x.max(WIDEST_ROW);
    let title = pen.letter(&card.title, if card.marked.is_some() { LARGE } else { PLAIN }, width);
    let question = card.question.as_ref().map(|it| pen.letter(it, SMALL, width));
    let foot = card.marked.map(|_| pen.letter(pen.texts.get("talk.foot"), 0.85 * SMALL, width));
    let [asked, told] =
        [&question, &foot].map(|it| it.as_ref().map_or(0.0, |it| it.size().y + 5.0));
    let head = title.size().y + asked;
    let rect = place(pen, vec2(width, head + legend.size().y + told) + 2.0 * PADDING, room);
    pen.scrap(rect, pen.paper, 10);
    pen.tape(rect.left_top() + vec2(6.0, 3.0), -0.6, TEAL);
    let (corner, body) = (rect.min + PADDING, rect.min + PADDING + vec2(0.0, head));
    if let Some([top, bottom]) = card.marked.map(|row| legend.span(row)) {
        let mark = Rect::from_min_max(body + vec2(-8.0, top), body + vec2(width + 8.0, bottom));
        pen.swash(mark.shrink2(vec2(0.0, 2.0)), YELLOW, 3);
    }
    question.into_iter().for_each(|it| pen.painter.galley(body - vec2(0.0, asked), it, INK));
    let below = body + vec2(0.0, legend.size().y + 5.0);
    foot.into_iter().for_each(|it| pen.painter.galley(below, it, FAINT_INK));
    pen.painter.galley(corner, title, RED);
    legend.draw(pen, body);
}
