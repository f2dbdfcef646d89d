//! Little drawn keys, with a word on what they do.

use std::sync::Arc;

use egui::{Align2, Galley, Pos2, Vec2, vec2};

use super::Page;
use super::pen::{CHALK, INK, PLAIN, Pen, SMALL};
use crate::keys::Cluster;

/// Points, like all that follow.
const LINE: f32 = 37.0;
const AFTER_CAPS: f32 = 12.0;
const HEIGHT: f32 = 26.0;
const GAP: f32 = 3.5;
const PADDING: f32 = 14.0;

/// A column of keys, flush right, beside a column of words.
pub struct Legend {
    lines: Vec<(Caps, Arc<Galley>)>,
    /// Where the words begin.
    indent: f32,
}

impl Legend {
    /// Each line has its keys, and the text key of what they do.
    pub fn new<'a>(pen: &Pen, lines: impl IntoIterator<Item = (Caps, &'a str)>) -> Self {
        let words = |does| pen.letter(pen.texts.get(does), PLAIN, f32::INFINITY);
        let lines: Vec<_> = lines.into_iter().map(|(caps, does)| (caps, words(does))).collect();
        let widest = lines.iter().map(|(caps, _)| caps.width(pen)).fold(0.0, f32::max);
        Self { lines, indent: widest + AFTER_CAPS }
    }

    pub fn size(&self) -> Vec2 {
        let widest = self.lines.iter().map(|(_, words)| words.size().x).fold(0.0, f32::max);
        vec2(self.indent + widest, LINE * self.lines.len() as f32)
    }

    pub fn draw(self, pen: &Pen, left_top: Pos2) {
        let mut at = left_top + vec2(self.indent, LINE / 2.0);
        for (caps, words) in self.lines {
            caps.draw(pen, at - vec2(caps.width(pen) + AFTER_CAPS, 0.0));
            pen.painter.galley(at - vec2(0.0, words.size().y / 2.0), words, INK);
            at.y += LINE;
        }
    }
}

/// Keys side by side.
pub struct Caps(Vec<String>);

impl Caps {
    pub fn of_cluster(page: &Page, cluster: Cluster) -> Self {
        Self(page.layout.caps(cluster).into())
    }

    /// By the text keys of what is printed on them.
    pub fn named(pen: &Pen, names: &[&str]) -> Self {
        Self(names.iter().map(|name| pen.texts.get(name).to_owned()).collect())
    }

    fn width(&self, pen: &Pen) -> f32 {
        self.0.iter().map(|cap| width(pen, cap) + GAP).sum::<f32>() - GAP
    }

    fn draw(&self, pen: &Pen, mut left_centre: Pos2) {
        for cap in &self.0 {
            let size = vec2(width(pen, cap), HEIGHT);
            let rect = Align2::LEFT_CENTER.anchor_size(left_centre, size);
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
