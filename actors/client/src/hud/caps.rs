//! Little drawn keys, with a word on what they do.

use egui::{Align2, Pos2, Rect, vec2};

use super::Page;
use super::pen::{CHALK, INK, Pen, SMALL};
use crate::keys::Cluster;

const HEIGHT: f32 = 25.0;
const GAP: f32 = 3.0;
const PADDING: f32 = 13.0;

/// Keys side by side.
pub struct Caps(Vec<String>);

impl Caps {
    pub fn of_cluster(page: &Page, cluster: Cluster) -> Self {
        Self(page.layout.caps(cluster).into())
    }

    /// By the text keys of what is printed on them.
    pub fn named(page: &Page, names: &[&str]) -> Self {
        Self(names.iter().map(|name| page.texts.get(name).to_owned()).collect())
    }

    pub fn width(&self, pen: &Pen) -> f32 {
        self.0.iter().map(|cap| width(pen, cap) + GAP).sum::<f32>() - GAP
    }

    pub fn draw(&self, pen: &Pen, mut left_centre: Pos2) {
        for cap in &self.0 {
            let size = vec2(width(pen, cap), HEIGHT);
            let rect: Rect = Align2::LEFT_CENTER.anchor_size(left_centre, size);
            pen.pebble(rect.translate(vec2(0.0, 2.0)), 6.0, INK, INK);
            pen.pebble(rect, 6.0, CHALK.lerp_to_gamma(pen.paper, 0.3), INK);
            pen.write(rect.center(), Align2::CENTER_CENTER, cap, SMALL, INK);
            left_centre.x += size.x + GAP;
        }
    }
}

fn width(pen: &Pen, cap: &str) -> f32 {
    let letters = pen.letter(cap, SMALL, f32::INFINITY).size().x;
    if cap.chars().count() == 1 { HEIGHT } else { letters + PADDING }
}
