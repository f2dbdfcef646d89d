//! Little drawn keys, with a word on what they do.

use std::sync::Arc;

use egui::{Align2, Color32, Galley, Pos2, Vec2, vec2};

use super::Page;
use super::pen::{CHALK, FAINT_INK, INK, PLAIN, Pen, SMALL};
use crate::hands::Press;
use crate::keys::{Cluster, HAND_KEYS};
use crate::prompts::Line;

/// Points, like all that follow.
const LINE: f32 = 32.0;
const BETWEEN_LINES: f32 = 6.0;
const ROOMY: f32 = 23.0;
const NARROW: f32 = 290.0;
const AFTER_CAPS: f32 = 12.0;
const HEIGHT: f32 = 26.0;
const GAP: f32 = 3.5;
const PADDING: f32 = 14.0;

/// A column of keys, flush right, beside a column of words.
pub struct Legend {
    lines: Vec<(Caps, Arc<Galley>, Color32)>,
    /// Where the words begin.
    indent: f32,
}

impl Legend {
    /// Each line has its keys, and the text key of what they do.
    pub fn new<'a>(pen: &Pen, lines: impl IntoIterator<Item = (Caps, &'a str)>) -> Self {
        let letters = |does| pen.letter(pen.texts.get(does), PLAIN, f32::INFINITY);
        Self::of(pen, lines.into_iter().map(|(caps, does)| (caps, letters(does), INK)).collect())
    }

    /// In small letters and a narrow column. What cannot be done is faint.
    pub fn of_prompts<'a>(pen: &Pen, lines: impl Iterator<Item = (Caps, &'a Line)>) -> Self {
        let letters = |line: &Line| pen.letter(&line.words, SMALL, NARROW);
        let ink = |line: &Line| if line.is_possible { INK } else { FAINT_INK };
        Self::of(pen, lines.map(|(caps, line)| (caps, letters(line), ink(line))).collect())
    }

    pub fn numbered(pen: &Pen, lines: &[String]) -> Self {
        let letters = |line: &str| pen.letter(line, SMALL, f32::INFINITY);
        Self::of(pen, (1..).zip(lines).map(|it| (Caps::digit(it.0), letters(it.1), INK)).collect())
    }

    pub fn wrapped<'a>(
        pen: &Pen,
        lines: impl Iterator<Item = (Caps, &'a str)>,
        width: f32,
    ) -> Self {
        Self::of(pen, lines.map(|(caps, it)| (caps, pen.letter(it, ROOMY, width), INK)).collect())
    }

    /// From the top: where a line begins and ends.
    pub fn span(&self, line: usize) -> [f32; 2] {
        [line, line + 1].map(|lines| self.lines.iter().take(lines).map(|it| height(&it.1)).sum())
    }

    fn of(pen: &Pen, lines: Vec<(Caps, Arc<Galley>, Color32)>) -> Self {
        let widest = lines.iter().map(|(caps, ..)| caps.width(pen)).fold(0.0, f32::max);
        Self { lines, indent: widest + AFTER_CAPS }
    }

    pub fn size(&self) -> Vec2 {
        let widest = self.lines.iter().map(|(_, words, _)| words.size().x).fold(0.0, f32::max);
        vec2(self.indent + widest, self.lines.iter().map(|(_, words, _)| height(words)).sum())
    }

    pub fn draw(self, pen: &Pen, left_top: Pos2) {
        let mut at = left_top + vec2(self.indent, 0.0);
        for (caps, words, ink) in self.lines {
            let height = height(&words);
            caps.draw(pen, at + vec2(-caps.width(pen) - AFTER_CAPS, height / 2.0));
            pen.painter.galley(at + vec2(0.0, (height - words.size().y) / 2.0), words, ink);
            at.y += height;
        }
    }
}

fn height(words: &Galley) -> f32 {
    (words.size().y + BETWEEN_LINES).max(LINE)
}

/// Keys side by side.
pub struct Caps {
    /// A word before them, on how they are pressed.
    manner: Option<Arc<Galley>>,
    caps: Vec<String>,
}

impl FromIterator<String> for Caps {
    fn from_iter<T: IntoIterator<Item = String>>(caps: T) -> Self {
        Self { manner: None, caps: caps.into_iter().collect() }
    }
}

impl Caps {
    pub fn of_cluster(page: &Page, cluster: Cluster) -> Self {
        Self::from_iter(page.layout.caps(cluster))
    }

    pub fn of_presses(pen: &Pen, page: &Page, presses: &[Press]) -> Self {
        let cap = |press: &Press| match HAND_KEYS.iter().find(|(_, its)| its == press) {
            Some((key, _)) => page.layout.cap(*key),
            None if press.0 == content::Button::Use => pen.texts.get("key.click").into(),
            None => pen.texts.get("key.right_click").into(),
        };
        presses.iter().map(cap).collect()
    }

    pub fn of_line(pen: &Pen, page: &Page, line: &Line) -> Self {
        let hold = || pen.letter(pen.texts.get("key.hold"), SMALL, f32::INFINITY);
        Self { manner: line.is_held.then(hold), ..Self::of_presses(pen, page, &line.presses) }
    }

    pub fn of_key(page: &Page, key: crate::keys::Key) -> Self {
        Self::from_iter([page.layout.cap(key)])
    }

    pub fn digit(number: u8) -> Self {
        Self::from_iter([number.to_string()])
    }

    /// By the text keys of what is printed on them.
    pub fn named(pen: &Pen, names: &[&str]) -> Self {
        names.iter().map(|name| pen.texts.get(name).to_owned()).collect()
    }

    pub fn width(&self, pen: &Pen) -> f32 {
        let manner = self.manner.as_ref().map_or(0.0, |it| it.size().x + 2.0 * GAP);
        manner + self.caps.iter().map(|cap| width(pen, cap) + GAP).sum::<f32>() - GAP
    }

    pub fn draw(&self, pen: &Pen, mut left_centre: Pos2) {
        if let Some(manner) = &self.manner {
            let corner = left_centre - vec2(0.0, manner.size().y / 2.0);
            pen.painter.galley(corner, Arc::clone(manner), INK);
            left_centre.x += manner.size().x + 2.0 * GAP;
        }
        for cap in &self.caps {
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
