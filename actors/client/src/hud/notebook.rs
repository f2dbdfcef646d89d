//! The notebook, lying open: two pages in a cloth cover, with tabs at the side.

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::goals::{diamond, pale_diamond, tick};
use super::legend::Caps;
use super::pen::{BLUE, CHALK, FAINT_INK, INK, LARGE, PINK, Pen, RED, SMALL, TEAL, YELLOW};
use super::phrase::Phrase;
use super::{Hit, Page, chart};
use crate::story::{Book, Bullet, Entry};

/// Points, like all that follow.
const LARGEST: Vec2 = vec2(1240.0, 690.0);
const TAB: Vec2 = vec2(176.0, 58.0);
const COVER_RIM: f32 = 13.0;
const MARGINS: Vec2 = vec2(28.0, 20.0);
const HEAD: f32 = 56.0;
const FOOT: f32 = 36.0;
const INDENT: f32 = 28.0;
const WRITING: f32 = 21.0;
const STEP: Vec2 = vec2(24.0, 14.0);
const CLOTH: Color32 = Color32::from_rgb(150, 58, 54);
const GREEN_INK: Color32 = Color32::from_rgb(28, 116, 106);
const PAINTS: [Color32; 4] = [YELLOW, TEAL, PINK, Color32::from_rgb(122, 160, 222)];

/// An entry, set for a page's width.
struct Block<'a> {
    entry: &'a Entry,
    head: Option<Phrase>,
    text: Phrase,
    indent: f32,
}

/// Returns where its tabs and the corners of its pages are.
pub fn draw(pen: &Pen, page: &Page, book: &Book, room: Rect) -> Vec<(Rect, Hit)> {
    let pen = &pen.by_day();
    let whole = Rect::from_center_size(room.center(), room.size().min(LARGEST));
    let cover = whole.with_max_x(whole.right() - TAB.x);
    let mut hits = tabs(pen, book, cover);
    pen.scrap(cover, CLOTH, 13);
    let paper = cover.shrink(COVER_RIM);
    let foot = |key, at: Pos2| {
        let keys = Phrase::new(pen, &page.layout, pen.texts.get(key), 0.88 * SMALL, f32::INFINITY);
        keys.draw(pen, at - vec2(0.0, keys.size().y), FAINT_INK);
    };
    if let Some(shown) = &book.chart {
        pen.scrap(paper, pen.paper, 14);
        let frame = paper.shrink(14.0).with_max_y(paper.bottom() - FOOT - 8.0);
        chart::draw(pen, shown, frame);
        chart::legend(pen, paper.right_bottom() - vec2(20.0, 23.0));
        foot("book.foot.map", paper.left_bottom() + vec2(18.0, -8.0));
        return hits;
    }
    let sheets = <[Rect; 2]>::from(paper.split_left_right_at_fraction(0.5));
    (14..).zip(sheets).for_each(|(seed, it)| pen.scrap(it, pen.paper, seed));
    binding(pen, paper);
    let [left, right] = sheets.map(|it| it.shrink2(MARGINS));
    let heading = book.tabs.get(book.open).map_or("", |it| &it.0);
    let heading = pen.letter(heading, 1.15 * LARGE, f32::INFINITY);
    let stroke =
        Rect::from_min_size(left.min + vec2(-8.0, 20.0), vec2(heading.size().x + 24.0, 22.0));
    pen.swash(stroke, PAINTS[book.open % PAINTS.len()].lerp_to_gamma(pen.paper, 0.5), 4);
    pen.painter.galley(left.min, heading, INK);
    foot("book.foot", left.left_bottom() + vec2(0.0, 8.0));

    let bodies =
        [left.with_min_y(left.top() + HEAD), right].map(|it| it.with_max_y(it.bottom() - FOOT));
    let columns =
        flow(book.entries.iter().map(|it| Block::new(pen, page, it, left.width())), bodies);
    let leaves = columns.len().div_ceil(2);
    let leaf = book.leaf.min(leaves - 1);
    for (column, body) in columns.iter().skip(2 * leaf).zip(bodies) {
        column.iter().fold(body, |rest, block| {
            block.draw(pen, rest);
            rest.with_min_y(rest.top() + block.height())
        });
    }
    hits.extend(turning(pen, (leaf, leaves), right.right_bottom() - vec2(0.0, 8.0)));
    hits
}

fn tabs(pen: &Pen, book: &Book, cover: Rect) -> Vec<(Rect, Hit)> {
    let pitch = (TAB.y + 8.0).min((cover.height() - 40.0) / book.tabs.len() as f32);
    let tabs = book.tabs.iter().enumerate().map(|(place, (name, is_new))| {
        let (is_open, paint) = (place == book.open, PAINTS[place % PAINTS.len()]);
        let corner = cover.right_top() + vec2(-20.0, 24.0 + place as f32 * pitch);
        let width = TAB.x + if is_open { 24.0 } else { 8.0 };
        let rect = Rect::from_min_size(corner, vec2(width, pitch - 8.0));
        pen.scrap(
            rect,
            paint.lerp_to_gamma(pen.paper, if is_open { 0.4 } else { 0.78 }),
            place as u32,
        );
        let left = rect.left_center() + vec2(if is_open { 38.0 } else { 29.0 }, 0.0);
        Caps::digit(place as u8 + 1).draw(pen, left - vec2(0.0, 1.0));
        let name = pen.clipped(name, 0.98 * SMALL, TAB.x - 58.0, 2);
        pen.painter.galley(left + vec2(34.0, -name.size().y / 2.0), name, INK);
        if *is_new {
            pen.disc(rect.right_top() + vec2(-4.0, 5.0), 8.0, RED, INK);
        }
        (rect.with_min_x(cover.right()), Hit::Row(place))
    });
    tabs.collect()
}

fn binding(pen: &Pen, paper: Rect) {
    const RINGS: u8 = 12;
    for ring in 0..RINGS {
        let y = paper.top() + (f32::from(ring) + 0.5) / f32::from(RINGS) * paper.height();
        let at = |x: f32, rise: f32| pos2(paper.center().x + x, y - rise);
        [-13.0, 13.0].into_iter().for_each(|x| pen.disc(at(x, 0.0), 3.0, CLOTH, INK));
        let wire = [at(-13.0, 0.0), at(-7.0, 4.0), at(7.0, 4.0), at(13.0, 0.0)];
        pen.line(&wire, 5.0, INK);
        pen.line(&wire, 2.2, CHALK);
    }
}

/// Fills one page after the other. A section's head stays with what follows it.
fn flow<'a>(blocks: impl Iterator<Item = Block<'a>>, bodies: [Rect; 2]) -> Vec<Vec<Block<'a>>> {
    let (mut columns, mut column, mut filled) = (Vec::new(), Vec::new(), 0.0);
    for block in blocks {
        let spare = if block.entry.bullet == Bullet::Section { 2.0 * WRITING } else { 0.0 };
        if filled > 0.0
            && filled + block.height() + spare > bodies[columns.len() % 2].height() + 10.0
        {
            columns.push(std::mem::take(&mut column));
            filled = 0.0;
        }
        filled += block.height();
        column.push(block);
    }
    columns.push(column);
    columns
}

fn turning(pen: &Pen, (leaf, leaves): (usize, usize), right: Pos2) -> Vec<(Rect, Hit)> {
    if leaves > 1 {
        let count = pen.texts.fill("book.leaf", &[("leaf", &(leaf + 1)), ("leaves", &leaves)]);
        pen.write(right - vec2(74.0, 0.0), Align2::CENTER_CENTER, &count, SMALL, INK);
    }
    let ways = [(leaf.checked_sub(1), -1.0), (Some(leaf + 1).filter(|it| *it < leaves), 1.0)];
    let arrows = ways.into_iter().filter_map(|(to, side)| {
        let (to, centre) = (to?, right + vec2(-74.0 + 56.0 * side, 0.0));
        pen.disc(centre, 16.0, YELLOW, INK);
        let corners = [vec2(8.0, 0.0), vec2(-5.0, 8.0 * side), vec2(-5.0, -8.0 * side)];
        pen.patch(corners.map(|it| centre + vec2(it.x * side, it.y)), INK, INK);
        Some((Rect::from_center_size(centre, Vec2::splat(44.0)), Hit::Leaf(to)))
    });
    arrows.collect()
}

impl<'a> Block<'a> {
    fn new(pen: &Pen, page: &Page, entry: &'a Entry, width: f32) -> Self {
        let indent =
            if matches!(entry.bullet, Bullet::None | Bullet::Section) { 0.0 } else { INDENT };
        let beside = entry.steps.len() as f32 * STEP.x;
        let width = width - indent - if entry.figure.is_some() { 100.0 } else { 0.0 };
        let size = if entry.bullet == Bullet::Section { 1.25 * WRITING } else { WRITING };
        let set = |text: &str, size, width| Phrase::new(pen, &page.layout, text, size, width);
        let head = entry.head.as_ref().map(|it| set(it, 1.12 * WRITING, width - beside));
        Self { entry, head, text: set(&entry.text, size, width), indent }
    }

    /// What is kept free above it, and below.
    fn gaps(&self) -> (f32, f32) {
        match self.entry.bullet {
            Bullet::Section => (10.0, 6.0),
            Bullet::None => (0.0, 3.0),
            _ => (0.0, 13.0),
        }
    }

    fn height(&self) -> f32 {
        let (above, below) = self.gaps();
        above + self.head.as_ref().map_or(0.0, |it| it.size().y) + self.text.size().y + below
    }

    fn draw(&self, pen: &Pen, body: Rect) {
        let (entry, mut at) = (self.entry, body.min + vec2(self.indent, self.gaps().0));
        let (sign, right) = (pos2(body.left() + 9.0, at.y + 13.0), pos2(body.right(), at.y + 13.0));
        match entry.bullet {
            Bullet::None => {}
            Bullet::Section => {
                let y = at.y + self.text.size().y + 1.0;
                pen.line(&[pos2(body.left(), y), pos2(body.right(), y)], 1.4, FAINT_INK);
            }
            Bullet::Note => pen.disc(sign, 5.0, TEAL, INK),
            Bullet::New => pen.disc(sign, 7.0, RED, INK),
            Bullet::Followed => diamond(pen, sign, 11.0),
            Bullet::Open => pale_diamond(pen, sign, 9.0),
            Bullet::Later => pen.disc(sign, 5.0, CHALK, FAINT_INK),
            Bullet::Done => tick(pen, sign, 9.0),
        }
        if let Some(head) = &self.head {
            head.draw(pen, at, BLUE);
            at.y += head.size().y;
        }
        let ink = match entry.bullet {
            Bullet::Section => BLUE,
            Bullet::Later | Bullet::Done => FAINT_INK,
            _ => INK,
        };
        self.text.draw(pen, at, ink);
        if let Some((figure, is_bad)) = &entry.figure {
            let size = if entry.bullet == Bullet::Section { 1.4 * WRITING } else { WRITING };
            pen.write(
                right,
                Align2::RIGHT_CENTER,
                figure,
                size,
                if *is_bad { RED } else { GREEN_INK },
            );
        }
        for (back, share) in entry.steps.iter().rev().enumerate() {
            let cell = Align2::RIGHT_CENTER
                .anchor_size(right - vec2(back as f32 * STEP.x, 0.0), STEP - vec2(4.0, 0.0));
            let paint = if *share < 1.0 { YELLOW } else { TEAL };
            pen.painter.rect_filled(
                cell.with_max_x(cell.left() + share * cell.width()),
                3.0,
                paint,
            );
            pen.pebble(cell, 4.0, Color32::TRANSPARENT, if *share > 0.0 { INK } else { FAINT_INK });
        }
    }
}
