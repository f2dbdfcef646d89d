//! A script's title, its subtitle and its decision, and the clock that turns while time passes.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Rect, Vec2, vec2};
use model::tale::Title;

use super::bubbles::name_ink;
use super::legend::Caps;
use super::pen::{
    BLUE, CHALK, FAINT_INK, INK, LARGE, PINK, PLAIN, Pen, RED, SMALL, TEAL, TITLE, YELLOW,
};
use super::phrase::Phrase;
use super::sheets::bunting;
use super::{Hit, Page};
use crate::hint::time_of_day;
use crate::story::{Ballot, Passage, Subtitle};

/// Points, like all that follow. A subtitle's paper keeps its size, so that the eye can stay.
const SUBTITLE: Vec2 = vec2(900.0, 100.0);
const PADDING: Vec2 = vec2(26.0, 14.0);
const SPOKEN: f32 = 27.0;
const CARD: f32 = 1200.0;
const INDENT: f32 = 42.0;
const DIAL: f32 = 104.0;
const GAP: f32 = 10.0;
/// The most choices in a line.
const ABREAST: usize = 3;
const NIGHT: Color32 = Color32::from_rgb(40, 36, 74);

pub fn title(pen: &Pen, title: &Title, screen: Rect) {
    let pen = &pen.faded(title.cover);
    pen.painter.rect_filled(screen.expand(1.0), 0.0, NIGHT);
    for (number, drop) in (0..).zip([0.2, 0.52, 0.8]) {
        let middle = screen.center_top() + vec2(0.0, drop * screen.height());
        let paint = NIGHT.lerp_to_gamma(BLUE, 0.14 + 0.1 * drop);
        let stroke =
            Rect::from_center_size(middle, vec2(1.1 * screen.width(), 0.17 * screen.height()));
        pen.wash(stroke, paint, number);
    }
    let cut = [". ", ": "].into_iter().filter_map(|it| title.text.split_once(it));
    let (head, rest) = cut.min_by_key(|it| it.0.len()).unwrap_or((&title.text, ""));
    let [head, rest] = [(head, 1.3 * TITLE), (rest, LARGE)].map(|(text, size)| {
        let mut job = pen.job(text.trim_end_matches('.'), size, 0.7 * screen.width());
        job.halign = egui::Align::Center;
        pen.painter.layout_job(job)
    });
    let width = head.size().x.max(rest.size().x).max(420.0) + 130.0;
    let below = if rest.is_empty() { 0.0 } else { rest.size().y };
    let rect = Rect::from_center_size(screen.center(), vec2(width, head.size().y + below + 124.0));
    pen.scrap(rect, pen.paper, 6);
    bunting(pen, rect.left_top() + vec2(12.0, 12.0), rect.width() - 24.0);
    pen.tape(rect.left_top() + vec2(8.0, 8.0), -0.7, PINK);
    pen.tape(rect.right_top() + vec2(-8.0, 8.0), 0.7, TEAL);
    let top = rect.center_top() + vec2(0.0, 80.0);
    pen.painter.galley(top + vec2(0.0, head.size().y), rest, INK);
    pen.painter.galley(top, head, RED);
}

/// Returns where it lies, with its name tag.
pub fn subtitle(pen: &Pen, page: &Page, line: &Subtitle, room: Rect) -> Rect {
    let text = pen.letter(&line.text, SPOKEN, SUBTITLE.x - 2.0 * PADDING.x);
    let size = SUBTITLE.max(text.size() + vec2(0.0, 2.0 * PADDING.y + 10.0));
    let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom() - vec2(0.0, 8.0), size);
    pen.scrap(rect, CHALK.lerp_to_gamma(pen.paper, 0.45), 12);
    pen.painter.galley(rect.left_center() + vec2(PADDING.x, -text.size().y / 2.0), text, INK);

    let name = pen.letter(&line.name, PLAIN, f32::INFINITY);
    let tag =
        Align2::LEFT_BOTTOM.anchor_size(rect.min + vec2(16.0, 11.0), name.size() + vec2(30.0, 6.0));
    pen.scrap(tag, name_ink(line.who), 2);
    pen.painter.galley(tag.center() - name.size() / 2.0, name, CHALK);

    keys_over(pen, page, "scene.keys", rect);
    rect.union(tag)
}

/// A tag on the paper's upper edge.
fn keys_over(pen: &Pen, page: &Page, text: &str, paper: Rect) {
    let keys = Phrase::new(pen, &page.layout, pen.texts.get(text), 0.9 * SMALL, f32::INFINITY);
    let tag = Align2::RIGHT_BOTTOM
        .anchor_size(paper.right_top() + vec2(-16.0, 9.0), keys.size() + vec2(24.0, 8.0));
    pen.scrap(tag, pen.paper, 9);
    keys.draw(pen, tag.min + vec2(12.0, 4.0), FAINT_INK);
}

/// Wide and low, so that those who ask stay in the picture. Returns where its choices are.
pub fn decision(pen: &Pen, page: &Page, ballot: &Ballot, room: Rect) -> Vec<(Rect, Hit)> {
    let (width, offers) = (CARD.min(room.width()) - 2.0 * PADDING.x, &ballot.decision.offers);
    let lines = offers.len().div_ceil(ABREAST).max(1);
    let columns = offers.len().div_ceil(lines).max(1);
    let column = width / columns as f32;
    let after = ballot.after.as_ref().map(|it| {
        let text = pen.texts.fill("scene.after", &[("name", &it.name), ("line", &it.text)]);
        pen.letter(&text, 0.92 * SMALL, width)
    });
    let question = pen.letter(&ballot.decision.question, 0.9 * LARGE, width);
    let choices = Vec::from_iter(offers.iter().map(|it| {
        let wrap = column - INDENT - GAP;
        let said = pen.letter(&it.row, PLAIN, wrap);
        let means = it.means.as_ref().map(|it| pen.letter(it, 0.95 * SMALL, wrap));
        let height = said.size().y.max(30.0) + means.as_ref().map_or(0.0, |it| it.size().y - 3.0);
        (said, means, height + GAP)
    }));
    let heights =
        choices.chunks(columns).map(|line| line.iter().map(|it| it.2).fold(0.0, f32::max));
    let heights = Vec::from_iter(heights);
    let head = after.as_ref().map_or(0.0, |it| it.size().y + 2.0) + question.size().y + 4.0;
    let size = vec2(width, head + heights.iter().sum::<f32>() - GAP / 2.0) + 2.0 * PADDING;
    let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size);
    pen.scrap(rect, pen.paper, 10);
    pen.tape(rect.left_top() + vec2(6.0, 3.0), -0.6, TEAL);
    keys_over(pen, page, "scene.choose", rect);
    let first = rect.min + PADDING + vec2(0.0, head);
    pen.painter.galley(first - vec2(0.0, question.size().y + 4.0), question, RED);
    after.into_iter().for_each(|it| pen.painter.galley(rect.min + PADDING, it, FAINT_INK));
    let mut hits = Vec::new();
    for (number, (said, means, _)) in (1..).zip(choices) {
        let (line, place) = (hits.len() / columns, hits.len() % columns);
        let at = first + vec2(place as f32 * column, heights[..line].iter().sum());
        let cell = Rect::from_min_size(at - vec2(GAP, 0.0), vec2(column, heights[line]));
        if ballot.marked == Some(hits.len()) {
            pen.swash(cell.shrink2(vec2(0.0, 1.0)), YELLOW, 3);
        }
        let corner = at + vec2(INDENT, GAP / 2.0);
        Caps::digit(number).draw(pen, at + vec2(0.0, 14.0 + GAP / 2.0));
        let below = corner + vec2(0.0, said.size().y - 3.0);
        means.into_iter().for_each(|it| pen.painter.galley(below, it, BLUE));
        pen.painter.galley(corner, said, INK);
        hits.push((cell, Hit::Row(hits.len())));
    }
    hits
}

pub fn passage(pen: &Pen, passage: &Passage, screen: Rect) {
    pen.painter.rect_filled(screen.expand(1.0), 0.0, NIGHT.gamma_multiply(0.8));
    let centre = screen.center() - vec2(0.0, 70.0);
    let hand = |turns: f32| Vec2::angled((turns - 0.25) * TAU);
    for side in [-1.0, 1.0] {
        pen.line(&[centre, centre + hand(0.5 + 0.1 * side) * 1.28 * DIAL], 9.0, RED);
        pen.disc(centre + hand(0.1 * side) * 1.08 * DIAL, 0.3 * DIAL, YELLOW, INK);
    }
    pen.disc(centre, 1.1 * DIAL, RED, INK);
    pen.disc(centre, DIAL - 2.0, pen.paper, INK);
    for hour in 0..12_u8 {
        let (way, from) = (hand(f32::from(hour) / 12.0), if hour % 3 == 0 { 0.74 } else { 0.82 });
        pen.line(&[centre + way * from * DIAL, centre + way * 0.9 * DIAL], 3.0, FAINT_INK);
    }
    let hour = passage.time.hour();
    pen.line(&[centre, centre + hand(hour / 12.0) * 0.5 * DIAL], 8.0, INK);
    pen.line(&[centre, centre + hand(hour) * 0.78 * DIAL], 4.5, BLUE);
    pen.disc(centre, 7.0, YELLOW, INK);
    let time = time_of_day(passage.time, pen.texts);
    let lines = [
        (time.as_str(), TITLE, 165.0),
        (&passage.caption, LARGE, 215.0),
        (pen.texts.get("lull.foot"), SMALL, 255.0),
    ];
    for (text, size, down) in lines {
        pen.write(centre + vec2(0.0, down), Align2::CENTER_CENTER, text, size, CHALK);
    }
}
