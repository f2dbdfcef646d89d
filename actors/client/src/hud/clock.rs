//! The clock, with the sun or the moon, and tags for the game's speed and for silence.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use model::Snapshot;

use super::Page;
use super::pen::{BLUE, CHALK, FAINT_INK, INK, LARGE, PINK, Pen, RED, SMALL, TEAL, YELLOW, spokes};
use crate::hint::time_of_day;

/// Fixed, so that the paper does not twitch as the figures change.
const SIZE: egui::Vec2 = vec2(192.0, 72.0);
const TAG_HEIGHT: f32 = 30.0;
/// The paper's colour follows the light in this many steps.
const SHADES: f32 = 32.0;

/// What the clock shows.
#[derive(PartialEq)]
pub struct Face {
    weekday: &'static str,
    time: String,
    /// From 0 by night to 1 by day.
    pub daylight: f32,
    cover: Cover,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Clear,
    Broken,
    Overcast,
    Rain,
    Thunder,
}

impl Face {
    pub fn of(snapshot: &Snapshot) -> Self {
        let (time, weather) = (snapshot.clock.time, &snapshot.weather);
        let signs = [
            (weather.storm > 0.5, Cover::Thunder),
            (weather.rain > 0.1, Cover::Rain),
            (weather.clouds.max(weather.fog) > 0.8, Cover::Overcast),
            (weather.clouds > 0.55, Cover::Broken),
        ];
        Self {
            weekday: time.weekday(),
            time: time_of_day(time, &snapshot.content.texts),
            daylight: ((0.5 + 4.0 * weather.sun.y).clamp(0.0, 1.0) * SHADES).round() / SHADES,
            cover: signs.into_iter().find(|sign| sign.0).map_or(Cover::Clear, |sign| sign.1),
        }
    }
}

pub fn draw(pen: &Pen, page: &Page, room: Rect) {
    let (texts, face) = (pen.texts, &page.face);
    let rect = Align2::RIGHT_TOP.anchor_size(room.right_top(), SIZE);
    let speed = (page.speed != 1.0).then(|| texts.fill("clock.speed", &[("speed", &page.speed)]));
    let muted = page.muted.then(|| texts.get("clock.muted").to_owned());
    let mut corner = rect.right_bottom() + vec2(-10.0, 8.0);
    for text in &page.story.standing {
        corner.y += tag(pen, corner, text, pen.paper).height() + 8.0;
    }
    let needs = page.pressing.iter().map(|need| {
        (Some(texts.get(&format!("pressing.{need}")).to_owned()), RED.lerp_to_gamma(CHALK, 0.35))
    });
    for (text, paint) in [(speed, YELLOW), (muted, PINK)].into_iter().chain(needs) {
        if let Some(text) = text {
            corner.y += tag(pen, corner, &text, paint).height() + 8.0;
        }
    }

    pen.scrap(rect, pen.paper, 1);
    pen.tape(rect.left_top() + vec2(10.0, 2.0), -0.55, TEAL);
    sky(pen, rect.left_center() + vec2(36.0, 3.0), face);
    let (left, weekday) = (rect.left() + 70.0, format!("weekday.{}", face.weekday));
    let [day_at, time_at] = [21.0, 47.0].map(|down| pos2(left, rect.top() + down));
    pen.write(day_at, Align2::LEFT_CENTER, texts.get(&weekday), SMALL, FAINT_INK);
    pen.write(time_at, Align2::LEFT_CENTER, &face.time, LARGE, INK);
}

fn tag(pen: &Pen, right_top: Pos2, text: &str, paint: Color32) -> Rect {
    let width = pen.letter(text, SMALL, f32::INFINITY).size().x + 26.0;
    let rect = Align2::RIGHT_TOP.anchor_size(right_top, vec2(width, TAG_HEIGHT));
    pen.scrap(rect, paint.lerp_to_gamma(pen.paper, 0.3), 2);
    pen.write(rect.center(), Align2::CENTER_CENTER, text, SMALL, INK);
    rect
}

/// A little picture of the weather.
fn sky(pen: &Pen, centre: Pos2, face: &Face) {
    match face.cover {
        Cover::Clear => sun_or_moon(pen, centre, face.daylight),
        Cover::Broken => {
            sun_or_moon(pen, centre - vec2(2.0, 3.0), face.daylight);
            cloud(pen, centre + vec2(3.0, 10.0), CHALK);
        }
        Cover::Overcast => cloud(pen, centre, CHALK),
        Cover::Rain => {
            cloud(pen, centre - vec2(0.0, 7.0), CHALK);
            for x in [-11.0, -1.0, 9.0] {
                pen.line(&[centre + vec2(x, 8.0), centre + vec2(x - 4.0, 18.0)], 2.2, BLUE);
            }
        }
        Cover::Thunder => {
            let bolt = [(3.0, -4.0), (-4.0, 9.0), (5.0, 9.0), (-3.0, 22.0)];
            for (width, paint) in [(6.5, INK), (3.5, YELLOW)] {
                pen.line(&bolt.map(|(x, y)| centre + vec2(x, y)), width, paint);
            }
            cloud(pen, centre - vec2(0.0, 9.0), BLUE.lerp_to_gamma(CHALK, 0.35));
        }
    }
}

fn sun_or_moon(pen: &Pen, centre: Pos2, daylight: f32) {
    if daylight > 0.5 {
        for spoke in spokes(10) {
            pen.line(&[centre + spoke * 16.0, centre + spoke * 22.0], 2.2, RED);
        }
        pen.disc(centre, 12.0, YELLOW, INK);
    } else {
        pen.disc(centre, 21.0, BLUE, INK);
        pen.disc(centre + vec2(-2.0, 0.0), 12.0, CHALK, Color32::TRANSPARENT);
        pen.disc(centre + vec2(4.0, -3.0), 10.5, BLUE, Color32::TRANSPARENT);
        for star in [vec2(7.0, -6.0), vec2(13.0, 5.0)] {
            pen.disc(centre + star, 1.5, YELLOW, Color32::TRANSPARENT);
        }
    }
}

fn cloud(pen: &Pen, centre: Pos2, colour: Color32) {
    let puffs = [(-12.0, 2.0, 7.0), (-3.0, -3.0, 10.0), (5.0, 2.0, 7.0), (13.0, 1.0, 7.5)];
    // Larger puffs of ink beneath leave one outline round them all.
    for (paint, outline) in [(INK, 1.5), (colour, 0.0)] {
        for (x, y, radius) in puffs {
            pen.disc(centre + vec2(x, y), radius + outline, paint, Color32::TRANSPARENT);
        }
    }
}
