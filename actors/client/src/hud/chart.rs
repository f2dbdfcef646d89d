//! Paints the map of the farm. North is up.

use std::f32::consts::TAU;

use content::Plot;
use content::site::{Species, Surface};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::bubbles::name_ink;
use super::goals::{diamond, pale_diamond, tick};
use super::pen::{BLUE, CHALK, FAINT_INK, INK, Pen, RED, SMALL, TEAL, YELLOW, drift, spokes};
use crate::story::{Chart, Sign, Token};

const WOOD: Color32 = Color32::from_rgb(150, 178, 124);
const MEADOW: Color32 = Color32::from_rgb(214, 222, 150);
const PINE: Color32 = Color32::from_rgb(92, 138, 108);
const LEAVES: Color32 = Color32::from_rgb(132, 174, 92);
const WATER: Color32 = Color32::from_rgb(134, 190, 204);
const ROOF: Color32 = Color32::from_rgb(206, 112, 84);
const NONE: Color32 = Color32::TRANSPARENT;
/// In points: round a token, and of a project's.
const TOKEN: f32 = 10.0;

/// From metres to points.
#[derive(Clone, Copy)]
struct Scale {
    origin: Pos2,
    points: f32,
}

impl Scale {
    fn at(self, place: glam::Vec2) -> Pos2 {
        self.origin + Vec2::from(place.to_array()) * self.points
    }

    /// Clockwise. A corner keeps less of its point the rounder it is, from 0 to 1.
    fn outline(self, plot: Plot, roundness: f32) -> Vec<Pos2> {
        let rim = spokes(40).map(|it| {
            let spoke = glam::Vec2::new(it.x, it.y);
            let local = (spoke / spoke.abs().max_element()).lerp(spoke, roundness) * plot.half();
            let at = self.at(plot.to_world(local));
            at + 2.0 * drift(at, 30.0, 3)
        });
        rim.collect()
    }
}

fn paint(surface: Surface) -> Color32 {
    match surface {
        Surface::Grass | Surface::Needles => MEADOW,
        Surface::Field => Color32::from_rgb(238, 206, 124),
        Surface::Earth | Surface::Wood => Color32::from_rgb(232, 204, 156),
        Surface::Gravel | Surface::Cobbles => Color32::from_rgb(224, 208, 184),
        Surface::Concrete | Surface::Tar => Color32::from_rgb(184, 176, 180),
    }
}

pub fn draw(pen: &Pen, chart: &Chart, frame: Rect) {
    let (least, greatest) = chart.bounds;
    let [size, middle] =
        [greatest - least, least.midpoint(greatest)].map(|it| Vec2::from(it.to_array()));
    let points = (frame.size() / size).min_elem();
    let scale = Scale { origin: frame.center() - middle * points, points };
    let inside = &pen.within(frame);
    land(inside, chart, scale, frame);
    for house in &chart.houses {
        let corner =
            |x: f32, y: f32| scale.at(house.to_world(house.half() * glam::Vec2::new(x, y)));
        let walls = [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)];
        inside.patch(walls.map(|it| it + vec2(3.0, 3.0)), INK.gamma_multiply(0.25), NONE);
        inside.patch(walls, ROOF, INK);
        let ridge = [corner(-1.0, 0.0), corner(1.0, 0.0)];
        inside.patch([ridge[0], ridge[1], walls[2], walls[3]], INK.gamma_multiply(0.16), NONE);
        inside.line(&ridge, 1.0, INK);
    }
    // Grain over the paint, as on all other paper.
    inside.grain_over(frame);
    signs(inside, &chart.signs, scale, frame);
    compass(pen, scale, frame);
    let corners = [frame.left_top(), frame.right_top(), frame.right_bottom(), frame.left_bottom()];
    pen.line(&[&corners[..], &corners[..1]].concat(), 2.2, INK);
}

fn land(pen: &Pen, chart: &Chart, scale: Scale, frame: Rect) {
    pen.painter.rect_filled(frame, 0.0, WOOD);
    chart
        .clearings
        .iter()
        .for_each(|it| pen.patch(scale.outline(it.grown(2.0), 0.25), MEADOW, NONE));
    brushwork(pen, frame);
    for (plot, surface, is_oval) in &chart.patches {
        pen.patch(scale.outline(*plot, if *is_oval { 1.0 } else { 0.1 }), paint(*surface), NONE);
    }
    for (edge, is_ink) in [(2.6, true), (0.0, false)] {
        for (points, width, surface) in &chart.roads {
            let ink =
                if is_ink { paint(*surface).lerp_to_gamma(INK, 0.55) } else { paint(*surface) };
            let points = points.iter().map(|it| scale.at(*it));
            let points = points.map(|at| at + 2.2 * drift(at, 34.0, 4)).collect();
            pen.painter.add(Shape::line(points, Stroke::new(width * scale.points + edge, ink)));
        }
        for (at, radius) in &chart.ponds {
            pen.disc(
                scale.at(*at),
                radius * scale.points + edge,
                if is_ink { BLUE } else { WATER },
                NONE,
            );
        }
    }
    let trees = chart.trees.iter().map(|it| (scale.at(it.0), it.1 * scale.points, it.2));
    let mut trees = Vec::from_iter(trees.filter(|it| frame.expand(it.1).contains(it.0)));
    trees.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    for (at, radius, species) in trees {
        let shade = 0.12 + 0.2 * drift(at, 7.0, 5).x;
        let [pine, leaves] =
            [PINE, LEAVES].map(|it| it.lerp_to_gamma(MEADOW, shade.clamp(0.0, 1.0)));
        if species == Species::Pine {
            let corners = [vec2(0.0, -1.5), vec2(0.75, 0.6), vec2(-0.75, 0.6)];
            let corners = corners.map(|it| at + it * radius.clamp(4.0, 8.0)).to_vec();
            pen.painter.add(Shape::convex_polygon(
                corners,
                pine,
                Stroke::new(0.8, PINE.lerp_to_gamma(INK, 0.4)),
            ));
        } else {
            crown(pen, at, 0.8 * radius, leaves);
        }
    }
}

/// Dabs of other greens, and a tuft of grass here and there.
fn brushwork(pen: &Pen, frame: Rect) {
    const PITCH: f32 = 44.0;
    let [across, down] = [frame.width(), frame.height()].map(|it| (it / PITCH) as u16 + 2);
    for cell in 0..across * down {
        let at = frame.min + vec2((cell % across).into(), (cell / across).into()) * PITCH;
        let (luck, tint) = (drift(at, 9.0, 6), drift(at, 150.0, 7).x);
        let at = at + 0.6 * PITCH * luck;
        let rim = spokes(12).map(|it| at + it * vec2(1.0 + 0.4 * luck.y, 0.42) * PITCH);
        let paint = if tint > 0.0 { LEAVES } else { YELLOW };
        pen.patch(rim, paint.gamma_multiply(0.05 + 0.22 * tint.abs()), NONE);
        for blade in [-1.0, 0.0, 1.0].into_iter().filter(|_| luck.x + luck.y > 0.45) {
            pen.line(&[at + vec2(2.0 * blade, 0.0), at + vec2(4.5 * blade, -6.0)], 1.1, PINE);
        }
    }
}

/// Of a broadleaf: a ring of puffs, with a shadow and a light side.
fn crown(pen: &Pen, at: Pos2, radius: f32, leaves: Color32) {
    let count = if radius > 9.0 { 8 } else { 3 };
    let puffs = spokes(count).map(|it| at + 0.55 * radius * it);
    let puffs = Vec::from_iter(puffs.map(|it| (it, radius * (0.48 + 0.14 * drift(it, 4.0, 8).x))));
    pen.painter.circle_filled(
        at + Vec2::splat(0.25 * radius),
        0.95 * radius,
        INK.gamma_multiply(0.16),
    );
    for (paint, outline) in [(PINE.lerp_to_gamma(INK, 0.45), 1.1), (leaves, 0.0)] {
        puffs.iter().for_each(|it| _ = pen.painter.circle_filled(it.0, it.1 + outline, paint));
    }
    pen.painter.circle_filled(at, 0.5 * radius, leaves);
    let light = leaves.lerp_to_gamma(YELLOW, 0.3);
    pen.painter.circle_filled(at - Vec2::splat(0.25 * radius), 0.42 * radius, light);
}

/// A name that finds no room is left out.
fn signs(pen: &Pen, signs: &[Sign], scale: Scale, frame: Rect) {
    let mut taken = Vec::<Rect>::new();
    let mut placed = Vec::new();
    for sign in signs.iter().filter(|it| frame.contains(scale.at(it.at))) {
        let mut at = scale.at(sign.at);
        if matches!(sign.token, Token::Project(_)) {
            // Those that share a plot stand in a row.
            let is_crowded = |at: Pos2, (of, its): &(&Sign, Pos2)| {
                matches!(of.token, Token::Project(_)) && its.distance(at) < 2.0 * TOKEN
            };
            while placed.iter().any(|it| is_crowded(at, it)) {
                at.y += TOKEN / 2.0;
            }
        }
        if !matches!(sign.token, Token::Place | Token::Person(_)) {
            taken.push(Rect::from_center_size(at, Vec2::splat(2.0 * TOKEN)));
        }
        placed.push((sign, at));
    }
    let mut names = Vec::new();
    for (sign, at) in placed.iter().filter(|it| !it.0.name.is_empty()) {
        let (size, ink, apart) = match sign.token {
            Token::Player(_) => (SMALL, RED, TOKEN + 3.0),
            Token::Project(None) => (0.85 * SMALL, FAINT_INK, TOKEN + 2.0),
            Token::Person(who) => (0.76 * SMALL, name_ink(who), 5.0),
            Token::Place => (0.85 * SMALL, INK, 0.0),
            _ => (0.95 * SMALL, BLUE, TOKEN + 2.0),
        };
        let letters = pen.letter(&sign.name, size, f32::INFINITY).size() - vec2(0.0, 5.0);
        let sides = [
            vec2(0.0, 1.0),
            vec2(0.0, -1.0),
            vec2(1.0, 0.0),
            vec2(-1.0, 0.0),
            vec2(0.9, 0.9),
            vec2(-0.9, -0.9),
        ];
        let middle = (sign.token == Token::Place).then_some(Vec2::ZERO);
        let mut places = middle.into_iter().chain(sides).map(|side| {
            Rect::from_center_size(*at + side * (letters / 2.0 + Vec2::splat(apart)), letters)
        });
        let free = places
            .find(|it| frame.contains_rect(*it) && taken.iter().all(|of| !of.intersects(*it)));
        taken.extend(free);
        names.extend(free.map(|it| (it.center(), &sign.name, size, ink)));
    }
    let (people, rest): (Vec<_>, Vec<_>) =
        placed.iter().partition(|it| matches!(it.0.token, Token::Person(_)));
    people.into_iter().for_each(|(sign, at): &(&Sign, Pos2)| token(pen, *at, sign.token));
    names.into_iter().for_each(|(at, name, size, ink)| pen.label(at, name, size, ink, CHALK));
    rest.into_iter().rev().for_each(|(sign, at)| token(pen, *at, sign.token));
}

fn token(pen: &Pen, at: Pos2, token: Token) {
    match token {
        Token::Player(yaw) => {
            let ahead = Vec2::from(model::direction(yaw).to_array());
            let dart = |size: f32| {
                [ahead * 1.4, ahead.rot90() * -0.8 - ahead * 0.8, ahead.rot90() * 0.8 - ahead * 0.8]
                    .map(|it| at + it * size)
            };
            pen.patch(dart(TOKEN + 4.0), CHALK, NONE);
            pen.patch(dart(TOKEN), RED, INK);
        }
        Token::Goal(true) => diamond(pen, at - vec2(0.0, 12.0), 13.0),
        Token::Goal(false) => pale_diamond(pen, at - vec2(0.0, 10.0), 11.0),
        Token::Project(None) => pen.disc(at, 0.6 * TOKEN, CHALK, FAINT_INK),
        Token::Project(Some(1.0..)) => {
            pen.disc(at, TOKEN, TEAL.lerp_to_gamma(CHALK, 0.6), INK);
            tick(pen, at, 0.65 * TOKEN);
        }
        Token::Project(Some(built)) => {
            const SLICES: f32 = 16.0;
            pen.disc(at, TOKEN, CHALK, NONE);
            let rim = |slice: f32| at + Vec2::angled((slice / SLICES - 0.25) * TAU) * TOKEN;
            for slice in (0..(built * SLICES).ceil() as u8).map(f32::from) {
                let corners = vec![at, rim(slice), rim(slice + 1.2)];
                pen.painter.add(Shape::convex_polygon(
                    corners,
                    YELLOW.lerp_to_gamma(RED, 0.25),
                    Stroke::NONE,
                ));
            }
            pen.disc(at, TOKEN, NONE, INK);
        }
        Token::Person(who) => pen.disc(at, 4.2, name_ink(who), CHALK),
        Token::Place => {}
    }
}

fn compass(pen: &Pen, scale: Scale, frame: Rect) {
    const METRES: f32 = 25.0;
    let centre = frame.right_top() + vec2(-40.0, 56.0);
    pen.disc(centre, 22.0, pen.paper, INK);
    for (way, paint) in [(-1.0, RED), (1.0, CHALK)] {
        pen.patch(
            [vec2(0.0, 19.0), vec2(-6.0, 0.0), vec2(6.0, 0.0)].map(|it| centre + it * way),
            paint,
            INK,
        );
    }
    pen.label(centre - vec2(0.0, 35.0), pen.texts.get("book.north"), SMALL, INK, CHALK);
    let from = frame.left_bottom() + vec2(20.0, -16.0);
    let (to, up) = (from + vec2(METRES * scale.points, 0.0), vec2(0.0, -7.0));
    [(6.0, CHALK), (2.2, INK)]
        .into_iter()
        .for_each(|it| pen.line(&[from + up, from, to, to + up], it.0, it.1));
    let metres = pen.texts.fill("goal.metres", &[("metres", &METRES)]);
    pen.label(from.lerp(to, 0.5) + 2.0 * up, &metres, 0.85 * SMALL, INK, CHALK);
}

/// It ends at `right`.
pub fn legend(pen: &Pen, mut right: Pos2) {
    let all = [
        (Token::Project(Some(1.0)), "book.legend.finished"),
        (Token::Project(Some(0.4)), "book.legend.under_way"),
        (Token::Project(None), "book.legend.not_begun"),
        (Token::Person(model::PersonId(1)), "book.legend.crew"),
        (Token::Goal(true), "book.legend.goal"),
    ];
    for (sign, key) in all {
        let (text, size) = (pen.texts.get(key), 0.88 * SMALL);
        pen.write(right, Align2::RIGHT_CENTER, text, size, FAINT_INK);
        right.x -= pen.letter(text, size, f32::INFINITY).size().x + 17.0;
        token(pen, right + vec2(0.0, if sign == Token::Goal(true) { 12.0 } else { 0.0 }), sign);
        right.x -= 30.0;
    }
}
