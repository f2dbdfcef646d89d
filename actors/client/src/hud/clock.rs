//! The clock, with the sun or the moon, and tags for the game's speed and for silence.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use model::WeatherView;

use super::Page;
use super::pen::{BLUE, CHALK, FAINT_INK, INK, LARGE, PINK, Pen, RED, SMALL, TEAL, YELLOW, spokes};
use crate::hint::time_of_day;

/// Fixed, so that the paper does not twitch as the figures change.
const SIZE: egui::Vec2 = vec2(180.0, 72.0);
const TAG_HEIGHT: f32 = 30.0;
/// Shares of the sky and of a downpour from which the little picture shows them.
const OVERCAST: f32 = 0.6;
const RAINING: f32 = 0.1;

pub fn draw(pen: &Pen, page: &Page, room: Rect) {
    let Page { texts, snapshot, .. } = *page;
    let (time, rect) = (snapshot.clock.time, Align2::RIGHT_TOP.anchor_size(room.right_top(), SIZE));
    let speed = (page.speed != 1.0).then(|| texts.fill("clock.speed", &[("speed", &page.speed)]));
    let muted = page.muted.then(|| texts.get("clock.muted").to_owned());
    let mut corner = rect.right_bottom() + vec2(-10.0, 8.0);
    for (text, paint) in [(speed, YELLOW), (muted, PINK)] {
        if let Some(text) = text {
            corner.y += tag(pen, corner, &text, paint).height() + 8.0;
        }
    }

    pen.scrap(rect, pen.paper, 1);
    pen.tape(rect.left_top() + vec2(10.0, 2.0), -0.55, TEAL);
    sky(pen, rect.left_center() + vec2(36.0, 3.0), &snapshot.weather);
    let (left, weekday) = (rect.left() + 70.0, format!("weekday.{}", time.weekday()));
    let [day_at, time_at] = [21.0, 47.0].map(|down| pos2(left, rect.top() + down));
    pen.write(day_at, Align2::LEFT_CENTER, texts.get(&weekday), SMALL, FAINT_INK);
    pen.write(time_at, Align2::LEFT_CENTER, &time_of_day(time, texts), LARGE, INK);
}

fn tag(pen: &Pen, right_top: Pos2, text: &str, paint: Color32) -> Rect {
    let width = pen.letter(text, SMALL, f32::INFINITY).size().x + 26.0;
    let rect = Align2::RIGHT_TOP.anchor_size(right_top, vec2(width, TAG_HEIGHT));
    pen.scrap(rect, paint.lerp_to_gamma(pen.paper, 0.3), 2);
    pen.write(rect.center(), Align2::CENTER_CENTER, text, SMALL, INK);
    rect
}

/// A little picture of the weather.
fn sky(pen: &Pen, centre: Pos2, weather: &WeatherView) {
    if weather.sun.y > 0.0 {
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
    if weather.clouds > OVERCAST || weather.rain > RAINING {
        cloud(pen, centre + vec2(3.0, 7.0), weather.rain > RAINING);
    }
}

fn cloud(pen: &Pen, centre: Pos2, rains: bool) {
    let puffs = [(-12.0, 2.0, 7.0), (-3.0, -3.0, 10.0), (5.0, 2.0, 7.0), (13.0, 1.0, 7.5)];
    // Larger puffs of ink beneath leave one outline round them all.
    for (paint, outline) in [(INK, 1.5), (CHALK, 0.0)] {
        for (x, y, radius) in puffs {
            pen.disc(centre + vec2(x, y), radius + outline, paint, Color32::TRANSPARENT);
        }
    }
    for x in [-10.0, -1.0, 8.0].into_iter().filter(|_| rains) {
        pen.line(&[centre + vec2(x, 13.0), centre + vec2(x - 3.0, 20.0)], 2.0, BLUE);
    }
}
