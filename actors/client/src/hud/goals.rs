//! The goal on the hint line, the others in the corner, and the golden marker.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::Page;
use super::bubbles::free_place;
use super::notes::pointer;
use super::pen::{BLUE, CHALK, FAINT_INK, INK, PLAIN, Pen, SMALL, TEAL, YELLOW};
use super::phrase::Phrase;
use crate::story::{Guide, Marker};

/// Points, like all that follow.
const PADDING: Vec2 = vec2(20.0, 10.0);
const INDENT: f32 = 38.0;
const WIDEST: f32 = 880.0;
const WIDEST_OTHER: f32 = 350.0;
/// Half the marker's height from afar, and from close by.
const DIAMOND: (f32, f32) = (15.0, 21.0);
const BADGE: f32 = 100.0;
/// Metres within which the marker is at its largest, and needs no figure.
const CLOSE: u32 = 8;
const MOST_OTHERS: usize = 4;
const GOLD: Color32 = Color32::from_rgb(255, 200, 48);
const DARK_GOLD: Color32 = Color32::from_rgb(226, 144, 28);

/// Returns where it lies.
pub fn banner(pen: &Pen, page: &Page, guide: &Guide, room: Rect) -> Rect {
    let widest = (room.width() - 2.0 * PADDING.x - INDENT).min(WIDEST);
    let text = Phrase::new(pen, &page.layout, &guide.text, PLAIN, widest);
    let step =
        guide.step.as_ref().map(|it| Phrase::new(pen, &page.layout, &it.text, SMALL, widest));
    let below = step.as_ref().map_or(Vec2::ZERO, Phrase::size);
    let body = vec2(text.size().x.max(below.x) + INDENT, text.size().y + below.y);
    let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), body + 2.0 * PADDING);
    pen.scrap(rect, YELLOW.lerp_to_gamma(pen.paper, 0.8), 3);
    let (corner, sign) =
        (rect.min + PADDING + vec2(INDENT, 0.0), rect.left_center() + vec2(30.0, 0.0));
    text.draw(pen, corner, INK);
    step.iter().for_each(|it| it.draw(pen, corner + vec2(0.0, text.size().y), BLUE));
    match guide.step.as_ref().and_then(|it| it.pointer) {
        Some(turn) => pointer(pen, sign, turn, DARK_GOLD),
        None => diamond(pen, sign, 15.0),
    }
    rect
}

/// The story's keys, over the goals that are not followed. Returns where it lies.
pub fn corner(pen: &Pen, page: &Page, room: Rect) -> Rect {
    let phrase = |text: &str| Phrase::new(pen, &page.layout, text, 0.92 * SMALL, WIDEST_OTHER);
    let others = page.story.others.iter().take(MOST_OTHERS);
    let others = others.map(|it| pen.clipped(it, 0.92 * SMALL, WIDEST_OTHER, 2));
    let (keys, others) = (
        phrase(pen.texts.get(if page.story.is_late { "goal.keys.night" } else { "goal.keys" })),
        Vec::from_iter(others),
    );
    let switch = (!others.is_empty()).then(|| phrase(pen.texts.get("goal.switch")));
    let sizes = others.iter().map(|it| it.size() + vec2(20.0, 3.0));
    let sizes = sizes.chain(switch.iter().map(Phrase::size));
    let body = sizes.fold(keys.size(), |all, it| vec2(all.x.max(it.x), all.y + it.y));
    let padding = vec2(14.0, 7.0);
    let rect = Rect::from_min_size(room.min, body + 2.0 * padding);
    pen.scrap(rect, pen.paper, 11);
    let mut at = rect.min + padding;
    for phrase in [&keys].into_iter().chain(&switch) {
        phrase.draw(pen, at, FAINT_INK);
        at.y += phrase.size().y;
    }
    for other in others {
        pale_diamond(pen, at + vec2(7.0, 12.0), 8.0);
        let height = other.size().y + 3.0;
        pen.painter.galley(at + vec2(20.0, 0.0), other, INK);
        at.y += height;
    }
    rect
}

/// After the paper that it keeps clear of.
pub fn marker(pen: &Pen, marker: Marker, screen: Rect) {
    let tip = Pos2::from(marker.tip.to_array()) / pen.painter.pixels_per_point();
    let metres = pen.texts.fill("goal.metres", &[("metres", &marker.metres)]);
    let half = if marker.metres <= CLOSE { DIAMOND.1 } else { DIAMOND.0 };
    let hanging = Align2::CENTER_BOTTOM.anchor_size(tip, vec2(1.4, 2.0) * half);
    let is_free = pen.covered.borrow().iter().all(|it| !it.intersects(hanging));
    if marker.is_in_view && is_free && screen.contains_rect(hanging) {
        let centre = hanging.center() - vec2(0.0, 2.0 * pen.bob());
        diamond(pen, centre, half);
        if marker.metres > CLOSE {
            pen.label(hanging.center_top() - vec2(0.0, 16.0), &metres, SMALL, CHALK, INK);
        }
        return pen.covered.borrow_mut().push(hanging);
    }
    let (way, reach) = (tip - screen.center(), (screen.size() - Vec2::splat(BADGE)) / 2.0);
    let edge = screen.center() + way * (reach / way.abs()).min_elem().min(1.0);
    let wanted = Rect::from_center_size(edge, Vec2::splat(0.7 * BADGE));
    let rect = free_place(wanted, screen.shrink(20.0), &pen.covered.borrow()).unwrap_or(wanted);
    let (centre, way) = (rect.center(), (tip - rect.center()).normalized());
    let point = [way * 46.0, way * 20.0 - way.rot90() * 17.0, way * 20.0 + way.rot90() * 17.0];
    pen.patch(point.map(|it| centre + it), DARK_GOLD, INK);
    pen.disc(centre, 26.0, GOLD, INK);
    pen.write(centre, Align2::CENTER_CENTER, &metres, 0.85 * SMALL, INK);
    pen.covered.borrow_mut().push(rect);
}

fn corners(centre: Pos2, half: f32) -> [Pos2; 4] {
    [vec2(0.0, -1.0), vec2(0.68, -0.15), vec2(0.0, 1.0), vec2(-0.68, -0.15)]
        .map(|it| centre + it * half)
}

/// `half` is half its height. A pale rim sets it off from any ground.
pub fn diamond(pen: &Pen, centre: Pos2, half: f32) {
    let [top, right, bottom, left] = corners(centre, half);
    pen.patch(corners(centre, half + 4.5), CHALK, Color32::TRANSPARENT);
    pen.patch([top, right, bottom, left], GOLD, Color32::TRANSPARENT);
    pen.patch([top, right, bottom], DARK_GOLD, Color32::TRANSPARENT);
    pen.patch([top, right, bottom, left], Color32::TRANSPARENT, INK);
}

pub fn pale_diamond(pen: &Pen, centre: Pos2, half: f32) {
    pen.patch(corners(centre, half), GOLD.lerp_to_gamma(CHALK, 0.6), INK);
}

pub fn tick(pen: &Pen, centre: Pos2, half: f32) {
    let stroke = [vec2(-0.8, 0.0), vec2(-0.25, 0.7), vec2(0.9, -0.8)].map(|it| centre + it * half);
    pen.line(&stroke, 0.4 * half, TEAL.lerp_to_gamma(INK, 0.2));
}
