//! A plan in the making: the number of guests, the rows on the grounds and the provisions, within a budget.

use content::{Content, Facility, Id, MOST_GUESTS, Plan, Plot, Provision, Row};
use glam::Vec2;
use model::Snapshot;

use super::Paint;
use super::pages::{Listing, Place};
use crate::table::{Cell, Cursor, Table};

const CROWDS: [u32; 13] =
    [36, 100, 250, 500, 750, 1_000, 1_500, 2_500, 5_000, 7_500, 10_000, 15_000, MOST_GUESTS];

pub struct Draft {
    plan: Plan,
    /// The site for so many, with no rows on it.
    grown: Content,
    budget: u64,
    /// In degrees, of the next row.
    turn: f32,
    /// The key of the text that says what has just happened.
    remark: Option<String>,
    is_sure: bool,
}

#[derive(Clone, Copy)]
enum Line {
    Guests,
    Facility(Id<Facility>),
    Provision(Provision),
}

impl Draft {
    pub fn of(plan: Plan, content: &Content) -> Self {
        let (grown, budget) = (content.grown_for(plan.guests), Plan::budget(plan.guests, content));
        Self { plan, grown, budget, turn: 0.0, remark: None, is_sure: false }
    }

    fn lines(&self) -> Vec<Line> {
        let grounds = &self.grown.grounds;
        let facilities = grounds.facilities.iter().map(|it| Line::Facility(it.0));
        let provisions = grounds.provisions.keys().map(|it| Line::Provision(*it));
        [Line::Guests].into_iter().chain(facilities).chain(provisions).collect()
    }

    fn line(&self, cursor: Cursor) -> Line {
        let lines = self.lines();
        lines[cursor.row(lines.len())]
    }

    fn row_at(&self, cursor: Cursor, at: Vec2) -> Option<Row> {
        let Line::Facility(of) = self.line(cursor) else { return None };
        Some(Row { of, at: at.round(), turn: self.turn })
    }

    pub fn think_again(&mut self) {
        (self.remark, self.is_sure) = (None, false);
    }

    pub fn turn(&mut self) {
        self.turn = (self.turn + 90.0) % 360.0;
    }

    fn change(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut plan = self.plan.clone();
        change(&mut plan);
        if plan.cost(&self.grown) <= self.budget.max(self.plan.cost(&self.grown)) {
            self.plan = plan;
        } else {
            self.remark = Some("plan.too_dear".into());
        }
    }

    /// Takes away the row that stands there, or else puts one down.
    pub fn click(&mut self, cursor: Cursor, at: Vec2) {
        self.think_again();
        if let Some(place) =
            self.plan.rows.iter().position(|it| it.footprint(&self.grown).contains(at))
        {
            return self.change(|plan| _ = plan.rows.remove(place));
        }
        match self.row_at(cursor, at).map(|row| (row, row.misfit(&self.plan.rows, &self.grown))) {
            None => self.remark = Some("plan.pick_first".into()),
            Some((_, Some(misfit))) => self.remark = Some(format!("plan.{}", <&str>::from(misfit))),
            Some((row, None)) => self.change(|plan| plan.rows.push(row)),
        }
    }

    pub fn adjust(&mut self, cursor: Cursor, by: i8, content: &Content) {
        self.think_again();
        match self.line(cursor) {
            Line::Guests => {
                let (mut crowds, now) = (CROWDS.into_iter(), self.plan.guests);
                let next =
                    if by > 0 { crowds.find(|it| *it > now) } else { crowds.rfind(|it| *it < now) };
                next.into_iter().for_each(|it| *self = Self::of(Plan::usual(it, content), content));
            }
            Line::Facility(of) if by < 0 => {
                let last = self.plan.rows.iter().rposition(|it| it.of == of);
                last.into_iter().for_each(|it| _ = self.plan.rows.remove(it));
            }
            Line::Facility(_) => self.remark = Some("plan.click".into()),
            Line::Provision(it) if by < 0 => _ = self.plan.lacks.insert(it),
            Line::Provision(it) => self.change(|plan| _ = plan.lacks.remove(&it)),
        }
    }

    /// It takes two presses, since the running game is given up.
    pub fn confirm(&mut self) -> Option<Plan> {
        self.remark = Some("plan.sure".into());
        std::mem::replace(&mut self.is_sure, true).then(|| self.plan.clone())
    }

    pub fn plots(&self, cursor: Cursor, pointed: Vec2) -> impl Iterator<Item = (Plot, Paint)> {
        let next = self.row_at(cursor, pointed).map(|row| {
            (row, row.misfit(&self.plan.rows, &self.grown).map_or(Paint::Fits, |_| Paint::Misfit))
        });
        let rows = self.plan.rows.iter().map(|it| (*it, Paint::Planned)).chain(next);
        rows.flat_map(|(row, paint)| {
            [row.footprint(&self.grown), row.plot(&self.grown)].map(|it| (it, paint))
        })
    }

    pub fn listing(&self, cursor: Cursor, snapshot: &Snapshot) -> Listing {
        let (texts, lines) = (&snapshot.content.texts, self.lines());
        let euros = |euros: u32| Cell::Words(texts.fill("shopping.euros", &[("euros", &euros)]));
        let key_of = |line: Line| match line {
            Line::Guests => "plan.guests".into(),
            Line::Facility(it) => format!("facility.{it}"),
            Line::Provision(it) => format!("provision.{}", it.name()),
        };
        let row = |line: &Line| {
            let (count, price) = match *line {
                Line::Guests => (self.plan.guests.to_string(), None),
                Line::Facility(of) => {
                    let count = self.plan.rows.iter().filter(|it| it.of == of).count();
                    (count.to_string(), Some(self.grown.grounds.facilities[of].euros))
                }
                Line::Provision(it) => {
                    let answer = if self.plan.lacks.contains(&it) { "plan.no" } else { "plan.yes" };
                    (texts.get(answer).into(), Some(self.plan.price_of(it, &self.grown)))
                }
            };
            [Cell::words(texts.get(&key_of(*line))), Cell::Words(count)]
                .into_iter()
                .chain(price.map(euros))
                .collect()
        };
        let marked = self.line(cursor);
        let advice = self.remark.clone().unwrap_or_else(|| format!("{}.about", key_of(marked)));
        let rows =
            self.plan.rows.iter().filter(|it| matches!(marked, Line::Facility(of) if of == it.of));
        let flag = |it: &Row| Place { at: it.at, flag: String::new(), row: None };
        let table = Table {
            title: texts.fill(
                "plan.title",
                &[("cost", &self.plan.cost(&self.grown)), ("budget", &self.budget)],
            ),
            rows: lines.iter().map(row).collect(),
            marked: Some(cursor.row(lines.len())),
            note: Some(texts.get(&advice).into()),
            foot: texts.get("plan.foot").into(),
            ..Table::default()
        };
        Listing { table, places: rows.map(flag).collect() }
    }
}
