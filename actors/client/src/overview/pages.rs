//! What each page of the organiser's view lists, worst first, and where that is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use content::site::Purpose;
use content::story::Venue;
use content::{Gripe, Texts};
use glam::Vec2;
use model::{PersonId, Snapshot};

use super::Leaf;
use crate::table::{Cell, Cursor, Gauge, Table};
use crate::words;

const MOST_ROWS: usize = 10;
/// Planners reckon with 2 people to the square metre; a bar is full at so many.
const DANGEROUS: f32 = 4.0;

pub struct Listing {
    pub table: Table,
    pub places: Vec<Place>,
}

pub struct Place {
    pub at: Vec2,
    pub flag: String,
    pub row: Option<usize>,
}

/// A row, with its place and what the flag there says.
type Line = (Vec<Cell>, Vec2, String);

pub fn number(count: impl ToString) -> Cell {
    Cell::Words(count.to_string())
}

pub fn said(gripe: Gripe, texts: &Texts) -> String {
    texts.get(&format!("gripe.{}", gripe.name())).into()
}

fn whereabouts(at: Vec2, snapshot: &Snapshot) -> Cell {
    let zone = snapshot.content.site.nearest_zone(at);
    Cell::words(&zone.map(|it| snapshot.content.texts.name(it)).unwrap_or_default())
}

pub fn of(leaf: Leaf, cursor: Cursor, snapshot: &Snapshot) -> Listing {
    let (texts, key) = (&snapshot.content.texts, leaf.text_key());
    let (lines, total) = match leaf {
        Leaf::Crowd => (crowd(snapshot), snapshot.story.arrived - snapshot.story.left),
        Leaf::Queues => {
            (queues(snapshot), snapshot.world.demand.values().map(|it| u32::from(it.waiting)).sum())
        }
        Leaf::Litter => (litter(snapshot), snapshot.world.things.litter.left()),
        Leaf::Complaints => (
            complaints(snapshot),
            Gripe::all().map(|it| snapshot.people.guestbook.gripes(it)).sum(),
        ),
        Leaf::Review | Leaf::Plan => return super::review::page(cursor, snapshot),
    };
    let (mut rows, mut places) = (Vec::new(), Vec::new());
    for (row, (cells, at, flag)) in lines.into_iter().take(MOST_ROWS).enumerate() {
        rows.push(cells);
        places.push(Place { at, flag, row: Some(row) });
    }
    let table = Table {
        title: texts.get(key).into(),
        marked: (!rows.is_empty()).then(|| cursor.row(rows.len())),
        note: Some(texts.fill(&format!("{key}.note"), &[("count", &total)])),
        foot: texts.get("overview.foot").into(),
        rows,
        ..Table::default()
    };
    Listing { table, places }
}

fn crowd(snapshot: &Snapshot) -> Vec<Line> {
    let zones = snapshot.content.site.zones.iter().zip(&snapshot.people.headcounts);
    let mut zones = Vec::from_iter(
        zones.filter(|((_, zone), count)| **count > 0 && zone.purpose != Purpose::Coaches),
    );
    zones.sort_by_key(|it| Reverse(*it.1));
    let line = |((id, zone), count): ((_, &content::site::Zone), &u32)| {
        let fullness = Cell::bar(Gauge::Trouble, *count as f32 / zone.plot.area() / DANGEROUS);
        (
            vec![Cell::words(&snapshot.content.texts.name(id)), number(count), fullness],
            zone.plot.at,
            count.to_string(),
        )
    };
    zones.into_iter().map(line).collect()
}

fn queues(snapshot: &Snapshot) -> Vec<Line> {
    let (world, texts) = (&snapshot.world, &snapshot.content.texts);
    let served = world.space.fixtures.iter().filter(|it| !it.1.queue.is_empty());
    let mut all =
        Vec::from_iter(served.map(|(id, it)| {
            (snapshot.is_shut(Venue::Prop(id.cast())), world.demand(id).waiting, it)
        }));
    all.sort_by_key(|it| Reverse((it.0, it.1)));
    let line = |(is_shut, waiting, it): (bool, u16, &space::Fixture)| {
        let state = if is_shut { texts.get("overview.shut").into() } else { waiting.to_string() };
        let length = Cell::bar(Gauge::Trouble, f32::from(waiting) / it.queue.len() as f32);
        (
            vec![
                Cell::words(&texts.name(it.kind)),
                whereabouts(it.plot.at, snapshot),
                number(&state),
                length,
            ],
            it.plot.at,
            state,
        )
    };
    all.into_iter().map(line).collect()
}

fn litter(snapshot: &Snapshot) -> Vec<Line> {
    const SIDE: f32 = 24.0;
    let mut squares = BTreeMap::<_, (u32, Vec2)>::new();
    for (at, count) in snapshot.world.things.litter.all() {
        let square = squares.entry((at / SIDE).floor().as_ivec2().to_array()).or_default();
        *square = (square.0 + u32::from(count), square.1 + at * f32::from(count));
    }
    let mut all =
        Vec::from_iter(squares.into_values().map(|(count, sum)| (count, sum / count as f32)));
    all.sort_by_key(|it| Reverse(it.0));
    let line = |(count, at): (u32, Vec2)| {
        (vec![whereabouts(at, snapshot), number(count)], at, count.to_string())
    };
    all.into_iter().take(MOST_ROWS).map(line).collect()
}

fn complaints(snapshot: &Snapshot) -> Vec<Line> {
    let (book, now) = (&snapshot.people.guestbook, snapshot.clock.tick);
    let mut all = Vec::from_iter(
        Gripe::all().flat_map(|gripe| book.complaints(gripe).map(move |it| (gripe, it))),
    );
    all.sort_by(|one, other| other.1.recent(now).total_cmp(&one.1.recent(now)));
    let worst = all.first().map_or(1.0, |it| it.1.recent(now).max(3.0));
    let line = |(gripe, them): (Gripe, &model::festival::Complaints)| {
        let what = &said(gripe, &snapshot.content.texts);
        let lately = Cell::bar(Gauge::Trouble, them.recent(now) / worst);
        (
            vec![Cell::words(what), whereabouts(them.at, snapshot), number(them.count), lately],
            them.at,
            words::sentence(what),
        )
    };
    all.into_iter().take(MOST_ROWS).map(line).collect()
}

pub fn guest(who: PersonId, snapshot: &Snapshot) -> Listing {
    let (texts, body) = (&snapshot.content.texts, snapshot.world.bodies.get(who));
    let doing = snapshot.people.doings.get(who);
    let levels = doing.into_iter().flat_map(|it| {
        let shown = it.demeanour;
        [
            ("guest.mood", Gauge::Asset, it.mood.midpoint(1.0)),
            ("guest.tired", Gauge::Trouble, shown.tired),
            ("guest.annoyed", Gauge::Trouble, shown.annoyed),
            ("guest.drunk", Gauge::Trouble, shown.drunk),
        ]
    });
    let party = body.and_then(|it| it.role.party());
    let friends = snapshot
        .world
        .bodies
        .iter()
        .filter(|it| it.0 != who && party.is_some() && it.1.role.party() == party);
    let friend = |(_, it): (_, &model::Body)| Place {
        at: it.at(),
        flag: texts.get("guest.friend").into(),
        row: None,
    };
    let own = body.map(|it| Place {
        at: it.at(),
        flag: texts.get("guest.this_one").into(),
        row: Some(0),
    });
    let table = Table {
        title: texts.fill(
            "guest.title",
            &[("number", &(1 + body.and_then(|it| it.role.ticket()).unwrap_or(0)))],
        ),
        rows: levels
            .map(|(key, gauge, level)| vec![Cell::words(texts.get(key)), Cell::bar(gauge, level)])
            .collect(),
        note: doing.map(|it| texts.fill("guest.doing", &[("doing", &words::doing(it, texts))])),
        foot: texts.get("guest.foot").into(),
        ..Table::default()
    };
    Listing { table, places: friends.map(friend).chain(own).collect() }
}
