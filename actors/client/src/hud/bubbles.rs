//! Speech bubbles: paper with a tail, each in the free place that is nearest to its speaker.

use std::f32::consts::TAU;

use content::Volume;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::pen::{BLUE, CHALK, FAINT_INK, INK, Pen, RED, TEAL, YELLOW, drift};
use crate::bubbles::Bubble;

/// Points, like all that follow: between the ink and the paper's edge.
const PADDING: Vec2 = vec2(17.0, 9.0);
const NAME: f32 = 17.0;
/// The tail's length, and half its width at the root.
const TAIL: (f32, f32) = (20.0, 9.0);
/// Kept free round a bubble, and under the tip of each tail, where a face is.
const GAP: f32 = 16.0;
const FACE: Vec2 = vec2(56.0, 64.0);
const CORNER: f32 = 20.0;
/// Between the points of an outline, and the height of a shout's spikes.
const STEP: f32 = 5.0;
const SPIKE: f32 = 7.0;
const NAME_INKS: [Color32; 3] = [RED, BLUE, Color32::from_rgb(28, 116, 106)];

struct Style {
    letters: f32,
    widest: f32,
    ink: Color32,
    outline: f32,
    paper: Color32,
}

impl Style {
    fn of(bubble: &Bubble, pen: &Pen) -> Self {
        let bright = CHALK.lerp_to_gamma(pen.paper, 0.45);
        let paper = if bubble.is_own { TEAL.lerp_to_gamma(bright, 0.8) } else { bright };
        let talk = Self { letters: 23.0, widest: 290.0, ink: INK, outline: 1.8, paper };
        match bubble.volume {
            Volume::Murmur => {
                Self { letters: 19.5, widest: 230.0, ink: FAINT_INK, outline: 1.0, paper }
            }
            Volume::Talk => talk,
            Volume::Shout => {
                let paper = YELLOW.lerp_to_gamma(paper, 0.6);
                Self { letters: 28.0, widest: 330.0, outline: 2.4, paper, ..talk }
            }
        }
    }
}

pub fn name_ink(who: model::PersonId) -> Color32 {
    NAME_INKS[who.0 as usize % NAME_INKS.len()]
}

/// After all other paper, which they keep clear of.
pub fn draw(pen: &Pen, bubbles: &[Bubble], screen: Rect) {
    let tip = |it: &Bubble| Pos2::from(it.tip.to_array()) / pen.painter.pixels_per_point();
    let faces = bubbles.iter().filter(|it| it.is_in_view);
    pen.covered.borrow_mut().extend(faces.map(|it| Align2::CENTER_TOP.anchor_size(tip(it), FACE)));
    for bubble in bubbles {
        let (pen, style) = (pen.faded(bubble.opacity), Style::of(bubble, pen));
        let text = pen.letter(&bubble.text, style.letters, style.widest);
        let name = bubble.name.as_ref().map(|it| pen.letter(it, NAME, f32::INFINITY));
        let head = name.as_ref().map_or(Vec2::ZERO, |it| it.size() - vec2(0.0, 3.0));
        let size = vec2(text.size().x.max(head.x), text.size().y + head.y) + 2.0 * PADDING;
        let above = if bubble.is_in_view { -TAIL.0 - size.y / 2.0 } else { 0.0 };
        let wanted = Rect::from_center_size(
            tip(bubble) + vec2(bubble.lean * (size.x / 2.0 - GAP), above),
            size,
        );
        let room = screen.shrink(if bubble.is_in_view { GAP } else { TAIL.0 + 4.0 });
        let Some(rect) = free_place(wanted, room, &pen.covered.borrow()) else { continue };
        let ink = Stroke::new(style.outline, style.ink);
        pen.cut_out(rect, outline(&pen, rect, bubble), style.paper, ink);
        tail(&pen, rect, tip(bubble), &style);
        let name_ink = name_ink(bubble.who);
        name.into_iter().for_each(|it| pen.painter.galley(rect.min + PADDING, it, name_ink));
        pen.painter.galley(rect.min + PADDING + vec2(0.0, head.y), text, style.ink);
    }
}

/// The nearest place in the room that is clear of all paper. It lies against the edges of some.
pub fn free_place(wanted: Rect, room: Rect, covered: &[Rect]) -> Option<Rect> {
    let half = wanted.size() / 2.0;
    let centres = room.shrink2(half);
    let taken: Vec<_> = covered.iter().map(|it| it.expand2(half + Vec2::splat(GAP))).collect();
    let xs = taken.iter().flat_map(|it| [it.left(), it.right()]).chain([wanted.center().x]);
    let ys = taken.iter().flat_map(|it| [it.top(), it.bottom()]).chain([wanted.center().y]);
    let places =
        xs.flat_map(|x| ys.clone().map(move |y| Pos2::new(x, y).max(centres.min).min(centres.max)));
    let free = places.filter(|at| taken.iter().all(|it| !it.shrink(0.5).contains(*at)));
    // Up is the cheapest way out, since people are below.
    let cost = |at: &Pos2| {
        let by = *at - wanted.center();
        vec2(by.x, by.y * if by.y > 0.0 { 2.5 } else { 1.0 }).length_sq()
    };
    let centre = free.min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
    Some(Rect::from_center_size(centre, wanted.size()))
}

/// Clockwise, with round corners; a shout's is jagged.
fn outline(pen: &Pen, rect: Rect, bubble: &Bubble) -> Vec<Pos2> {
    let radius = CORNER.min(rect.height() / 2.0);
    let inner = rect.shrink(radius);
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let mut rim = Vec::new();
    for (quarter, corner) in (0_u8..).zip(corners) {
        let out = |part: u8| Vec2::angled((f32::from(quarter) + f32::from(part) / 6.0) * TAU / 4.0);
        rim.extend((0..6).map(|part| (corner + radius * out(part), out(part))));
        let next = corners[usize::from(quarter + 1) % corners.len()];
        let steps = (corner.distance(next) / STEP).ceil();
        let side = (0..steps as u32).map(|step| corner.lerp(next, step as f32 / steps));
        rim.extend(side.map(|at| (at + radius * out(6), out(6))));
    }
    let points = rim.into_iter().enumerate().map(|(place, (at, out))| {
        let wobble = 2.2 * drift((at - rect.min).to_pos2(), 60.0, bubble.who.0 % 64);
        let spike =
            if bubble.volume == Volume::Shout { [0.0, 0.3, 1.0, 0.3][place % 4] } else { 0.0 };
        pen.boiled(at + wobble + out * spike * SPIKE)
    });
    points.collect()
}

/// From just within the edge that faces the speaker, whose ink it covers.
fn tail(pen: &Pen, rect: Rect, tip: Pos2, style: &Style) {
    let flat = rect.shrink2(vec2(CORNER + TAIL.1, 4.0));
    let upright = rect.shrink2(vec2(4.0, (CORNER + TAIL.1).min(rect.height() / 2.0)));
    let is_beside = rect.y_range().contains(tip.y);
    let (root, across) = if is_beside { (upright, Vec2::Y) } else { (flat, Vec2::X) };
    let root = tip.max(root.min).min(root.max);
    if rect.contains(tip) {
        return;
    }
    // One that would cross other paper stops short, and only points.
    let (way, length) = ((tip - root).normalized(), tip.distance(root));
    let crosses = |it: &Rect| {
        *it != rect && (1..8_u8).any(|step| it.contains(root.lerp(tip, f32::from(step) / 8.0)))
    };
    let is_blocked = pen.covered.borrow().iter().any(crosses);
    let tip =
        root + way * if is_blocked { length.min(GAP + 2.0) } else { length.min(6.0 * TAIL.0) };
    let [left, right] = [-TAIL.1, TAIL.1].map(|by| root + across * by);
    let paper = style.paper.lerp_to_gamma(YELLOW, 0.08);
    pen.painter.add(Shape::convex_polygon(vec![left, tip, right], paper, Stroke::NONE));
    let from_the_edge = |at: Pos2| at + (tip - at).normalized() * 3.5;
    pen.line(&[from_the_edge(left), tip, from_the_edge(right)], style.outline, style.ink);
}
