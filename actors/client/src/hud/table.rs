//! Draws a [`Table`] on a sheet beside the game.

use std::sync::Arc;

use egui::{Align2, Galley, Pos2, Rect, Vec2, vec2};

use super::pen::{BLUE, CHALK, FAINT_INK, INK, Pen, RED, SMALL, TEAL, YELLOW};
use super::prompts::side_sheet;
use crate::table::{Cell, Gauge, Table};

/// Points, like all that follow.
const ROW: f32 = 27.0;
const GUTTER: f32 = 18.0;
const BAR: f32 = 13.0;
/// Of a bar, in a sheet of two columns and of more.
const BARS: [f32; 2] = [150.0, 70.0];
/// Columns widen by steps, so that the sheet does not twitch with each new word.
const WIDENING: f32 = 60.0;
const WIDEST_COLUMN: f32 = 300.0;

pub fn draw(pen: &Pen, table: &Table, room: Rect) {
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(table.heads.len());
    let bar = BARS[usize::from(columns > 2)];
    let width = |cell: &Cell| match cell {
        Cell::Words(text) => (one_line(pen, text).size().x / WIDENING).ceil() * WIDENING,
        Cell::Bar(..) => bar,
    };
    let mut edges = vec![0.0];
    for column in 0..columns {
        let head = table.heads.get(column).map_or(0.0, |it| one_line(pen, it).size().x);
        let cells = table.rows.iter().filter_map(|row| row.get(column));
        edges.push(edges[column] + cells.map(width).fold(head, f32::max) + GUTTER);
    }
    let across = (edges[columns] - GUTTER).max(WIDEST_COLUMN);
    let note = table.note.as_ref().map(|it| pen.letter(it, SMALL, across));
    let lines = table.rows.len() + usize::from(!table.heads.is_empty());
    let below = note.as_ref().map_or(0.0, |it| it.size().y.max(2.0 * SMALL) + 8.0);
    let size = vec2(across, ROW * lines as f32 + below);
    let mut at = side_sheet(pen, room, (&table.title, &table.foot), size) + vec2(0.0, ROW / 2.0);
    if !table.heads.is_empty() {
        for (head, edge) in table.heads.iter().zip(&edges) {
            pen.write(at + vec2(*edge, 0.0), Align2::LEFT_CENTER, head, SMALL, FAINT_INK);
        }
        pen.line(&[0.0, across].map(|x| at + vec2(x, ROW / 2.0 - 1.0)), 1.2, FAINT_INK);
        at.y += ROW;
    }
    for (place, row) in table.rows.iter().enumerate() {
        if table.marked == Some(place) {
            let mark = Align2::LEFT_CENTER.anchor_size(at, vec2(across, ROW - 4.0));
            pen.swash(mark.expand2(vec2(8.0, 0.0)), YELLOW, 3);
        }
        row.iter().zip(&edges).for_each(|(it, edge)| cell(pen, it, at + vec2(*edge, 0.0), bar));
        at.y += ROW;
    }
    note.into_iter().for_each(|it| pen.painter.galley(at + vec2(0.0, 6.0 - ROW / 2.0), it, BLUE));
}

fn one_line(pen: &Pen, text: &str) -> Arc<Galley> {
    pen.clipped(text, SMALL, WIDEST_COLUMN, 1)
}

fn cell(pen: &Pen, cell: &Cell, left_centre: Pos2, bar: f32) {
    let placed = |size: Vec2| Align2::LEFT_CENTER.anchor_size(left_centre, size);
    match *cell {
        Cell::Words(ref text) => {
            let letters = one_line(pen, text);
            pen.painter.galley(placed(letters.size()).min, letters, INK);
        }
        Cell::Bar(gauge, level) => {
            pen.pebble(placed(vec2(bar, BAR)), 5.0, CHALK, INK);
            let paint = match gauge {
                Gauge::Trouble => YELLOW.lerp_to_gamma(RED, level * level),
                Gauge::Asset => TEAL,
            };
            if level > 0.0 {
                pen.pebble(placed(vec2((bar * level).max(10.0), BAR)), 5.0, paint, INK);
            }
        }
    }
}
