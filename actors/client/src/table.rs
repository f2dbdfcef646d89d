//! A sheet of rows and columns, and the place on it that the arrow keys have moved to.

use crate::keys::Way;
use crate::words::sentence;

/// Of a bar, so that a sheet is not drawn anew for each tick.
const STEPS: f32 = 50.0;
/// More rows than these scroll.
const MOST_ROWS: usize = 14;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub title: String,
    /// Over the columns, if any.
    pub heads: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    pub marked: Option<usize>,
    /// Under the rows: more on the marked one, and the keys.
    pub note: Option<String>,
    pub foot: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Words(String),
    /// From 0 to 1.
    Bar(Gauge, f32),
}

/// Whether a full bar is bad news or good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    Trouble,
    Asset,
}

impl Cell {
    pub fn words(text: &str) -> Self {
        Self::Words(sentence(text))
    }

    pub fn bar(gauge: Gauge, level: f32) -> Self {
        Self::Bar(gauge, (level.clamp(0.0, 1.0) * STEPS).round() / STEPS)
    }
}

impl Table {
    /// Keeps the rows round the marked one.
    pub fn scrolled(mut self) -> Self {
        let last_first = self.rows.len().saturating_sub(MOST_ROWS);
        let first = self.marked.unwrap_or(0).saturating_sub(MOST_ROWS / 2).min(last_first);
        self.rows = self.rows.into_iter().skip(first).take(MOST_ROWS).collect();
        Self { marked: self.marked.map(|row| row - first), ..self }
    }
}

/// It counts presses, and wraps round whatever the sheet holds just then.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    down: isize,
    right: isize,
}

impl Cursor {
    pub fn nudge(&mut self, way: Way) {
        match way {
            Way::Up => self.down -= 1,
            Way::Down => self.down += 1,
            Way::Left => self.right -= 1,
            Way::Right => self.right += 1,
        }
    }

    pub fn row(self, rows: usize) -> usize {
        wrapped(self.down, rows)
    }

    pub fn page(self, pages: usize) -> usize {
        wrapped(self.right, pages)
    }
}

pub fn wrapped(place: isize, count: usize) -> usize {
    place.rem_euclid(count.max(1) as isize) as usize
}
