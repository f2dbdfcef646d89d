//! The whole sheets: the cover, the pause and the keys.

use content::Button;
use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use model::Hand;

use super::legend::{Caps, Legend};
use super::pen::{BLUE, FAINT_INK, INK, LARGE, PINK, Pen, RED, SMALL, TEAL, TITLE, YELLOW};
use super::{Hit, Page};
use crate::hands::Press;
use crate::keys::{
    ARROWS, GOAL_KEY, HELP_KEYS, IDEAS_KEY, NOTEBOOK_KEY, PASS_KEY, POCKETS_KEY, WALK_KEYS,
};
use crate::menu::Choice;

/// Points, like all that follow: the bunting and the title, and the last line.
const HEAD: f32 = 124.0;
const FOOT: f32 = 54.0;
const COVER: Vec2 = vec2(560.0, 60.0);
const PAUSE_WIDTH: f32 = 370.0;
const BUTTON: Vec2 = vec2(250.0, 48.0);
/// Between and beside the columns of keys.
const GUTTER: f32 = 22.0;
const FLAG: Vec2 = vec2(24.0, 25.0);

pub fn cover(pen: &Pen, screen: Rect) {
    pen.painter.rect_filled(screen.expand(1.0), 0.0, BLUE);
    let body = sheet(pen, screen, COVER, ["cover.title", "cover.foot"]);
    pen.write(body.center(), Align2::CENTER_CENTER, pen.texts.get("cover.text"), LARGE, INK);
}

/// Returns where its lines are.
pub fn pause(pen: &Pen, page: &Page, room: Rect) -> Vec<(Rect, Hit)> {
    let size = vec2(PAUSE_WIDTH, BUTTON.y * Choice::ALL.len() as f32);
    let body =
        sheet(pen, room, size, ["pause.title", &format!("{}.note", page.menu.marked().text_key())]);
    let lines = (0..).zip(Choice::ALL).map(|(line, choice)| {
        let top = body.center_top() + vec2(0.0, line as f32 * BUTTON.y);
        let button = Align2::CENTER_TOP.anchor_size(top, BUTTON);
        if choice == page.menu.marked() {
            pen.swash(button.shrink2(vec2(14.0, 6.0)), YELLOW, line);
        }
        let text = pen.texts.get(choice.text_key());
        pen.write(button.center(), Align2::CENTER_CENTER, text, LARGE, INK);
        (button, Hit::Menu(choice))
    });
    lines.collect()
}

pub fn keys(pen: &Pen, page: &Page, room: Rect) {
    let named = |names: &[&str]| Caps::named(pen, names);
    let body_keys = [
        (Caps::of_cluster(page, WALK_KEYS), "does.walk"),
        (named(&["key.shift"]), "does.jog"),
        (named(&["key.ctrl"]), "does.sprint"),
        (named(&["key.space"]), "does.jump_or_climb"),
        (named(&["key.mouse"]), "does.look"),
        (Caps::of_cluster(page, ARROWS), "does.look_too"),
        (named(&["key.wheel"]), "does.zoom"),
        (Caps::of_key(page, crate::keys::TALK_KEY), "does.talk"),
        (Caps::of_key(page, crate::keys::TOUCH_KEY), "does.touch"),
        (named(&["key.r"]), "does.call_over"),
        (named(&["key.backspace"]), "does.call_off"),
        (named(&["key.f1"]), "does.workbench"),
    ];
    let presses = |presses: &[Press]| Caps::of_presses(pen, page, presses);
    let hand_keys = [
        (presses(&[(Button::Use, None)]), "does.use"),
        (presses(&[(Button::Other, None)]), "does.other"),
        (presses(&[Hand::Left, Hand::Right].map(|hand| (Button::Hand, Some(hand)))), "does.hand"),
        (presses(&[(Button::Throw, None)]), "does.throw"),
        (presses(&[(Button::Haul, None)]), "does.haul"),
        (HELP_KEYS.iter().map(|it| page.layout.cap(it.0)).collect(), "does.call_helpers"),
        (presses(&[(Button::Rest, None)]), "does.rest"),
        (presses(&[(Button::Sleep, None)]), "does.sleep"),
        (presses(&[(Button::Pee, None)]), "does.pee"),
        (presses(&[(Button::Smoke, None)]), "does.smoke"),
        (Caps::of_key(page, POCKETS_KEY), "does.pockets"),
        (Caps::of_key(page, crate::keys::OVERVIEW_KEY), "does.overview"),
    ];
    let game_keys = [
        (Caps::from_iter([page.layout.cap(NOTEBOOK_KEY), "M".into()]), "does.notebook"),
        (Caps::of_key(page, GOAL_KEY), "does.other_goal"),
        (Caps::of_key(page, PASS_KEY), "does.pass_time"),
        (Caps::of_key(page, IDEAS_KEY), "does.ideas"),
        (named(&["key.tab"]), "does.wellbeing"),
        (named(&["key.f2"]), "does.crew"),
        (named(&["key.escape"]), "does.pause"),
        (named(&["key.plus", "key.minus"]), "does.speed"),
        (named(&["key.f5"]), "does.save"),
        (named(&["key.f9"]), "does.load"),
        (named(&["key.f8"]), "does.mute"),
        (named(&["key.f11"]), "does.fullscreen"),
    ];
    let columns =
        [Legend::new(pen, body_keys), Legend::new(pen, hand_keys), Legend::new(pen, game_keys)];
    let beside =
        |size: Vec2, it: &Legend| vec2(size.x + it.size().x + GUTTER, size.y.max(it.size().y));
    let size = columns.iter().fold(vec2(GUTTER, 0.0), beside);
    let mut corner = sheet(pen, room, size, ["keys.title", "keys.foot"]).min + vec2(GUTTER, 0.0);
    for column in columns {
        let width = column.size().x;
        column.draw(pen, corner);
        corner.x += width + GUTTER;
    }
}

/// Draws a sheet round a body of `size`, and returns where that body lies.
fn sheet(pen: &Pen, room: Rect, size: Vec2, [title, foot]: [&str; 2]) -> Rect {
    let rect = Rect::from_center_size(room.center(), size + vec2(0.0, HEAD + FOOT));
    pen.scrap(rect, pen.paper, 6);
    bunting(pen, rect.left_top() + vec2(12.0, 12.0), rect.width() - 24.0);
    pen.tape(rect.left_top() + vec2(8.0, 8.0), -0.7, PINK);
    pen.tape(rect.right_top() + vec2(-8.0, 8.0), 0.7, TEAL);
    let [title_at, foot_at] =
        [rect.top() + 90.0, rect.bottom() - 28.0].map(|y| pos2(rect.center().x, y));
    pen.write(title_at, Align2::CENTER_CENTER, pen.texts.get(title), TITLE, RED);
    pen.write(foot_at, Align2::CENTER_CENTER, pen.texts.get(foot), SMALL, FAINT_INK);
    Rect::from_min_size(rect.min + vec2(0.0, HEAD), size)
}

pub fn bunting(pen: &Pen, from: Pos2, width: f32) {
    const SAG: f32 = 18.0;
    let string = |x: f32| from + vec2(x, 4.0 * SAG * x / width * (1.0 - x / width));
    let count = (width / (1.4 * FLAG.x)).floor();
    let knots: Vec<f32> = (0..=count as u32).map(|knot| knot as f32 * width / count).collect();
    let paints = [RED, YELLOW, TEAL, PINK, BLUE].into_iter().cycle();
    for (x, paint) in knots[1..knots.len() - 1].iter().zip(paints) {
        let [left, right] = [-0.5, 0.5].map(|side| string(x + side * FLAG.x));
        let down = -(right - left).normalized().rot90();
        pen.patch([left, right, string(*x) + down * FLAG.y], paint, INK);
    }
    pen.line(&knots.into_iter().map(string).collect::<Vec<_>>(), 1.6, INK);
}
