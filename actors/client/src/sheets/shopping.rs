//! The shopping list: what the farm has of each ware, how many to get, and what that comes to.

use model::Snapshot;
use model::tale::Move;

use crate::keys::Way;
use crate::table::{Cell, Cursor, Table};

const HEADS: [&str; 5] = ["ware", "there", "price", "count", "sum"];

/// What a key does to it, unless that only moves the cursor. None is Enter.
pub fn press(key: Option<Way>, snapshot: &Snapshot, cursor: Cursor) -> Option<Move> {
    let wares = &snapshot.content.story.car.wares;
    let amend = |by| Some(Move::Amend(wares.iter().nth(cursor.row(wares.len()))?.0, by));
    match key {
        None => Some(Move::HandBack),
        Some(Way::Left) => amend(-1),
        Some(Way::Right) => amend(1),
        Some(Way::Up | Way::Down) => None,
    }
}

pub fn table(snapshot: &Snapshot, cursor: Cursor) -> Table {
    let (content, tale) = (&snapshot.content, &snapshot.story.tale);
    let (texts, wares) = (&content.texts, &content.story.car.wares);
    let euros = |euros: i64| texts.fill("shopping.euros", &[("euros", &euros)]);
    let rows = wares.iter().map(|(id, ware)| {
        let (count, supply) = (tale.basket.count(id), snapshot.reading().supply(ware));
        let [there, wanted] = [supply.there, supply.wanted].map(|it| it.round() as u32);
        let key = if wanted > there { "shopping.short" } else { "shopping.enough" };
        let ordered = |text: String| if count > 0 { text } else { String::new() };
        vec![
            Cell::words(texts.get(&format!("ware.{id}"))),
            Cell::Words(texts.fill(key, &[("there", &there), ("wanted", &wanted)])),
            Cell::Words(euros(ware.euros.into())),
            Cell::Words(ordered(count.to_string())),
            Cell::Words(ordered(euros(i64::from(count) * i64::from(ware.euros)))),
        ]
    });
    let (sum, cash) = (tale.basket.euros(content), tale.cash_box.euros());
    let key = if sum > cash.max(0) { "shopping.over" } else { "shopping.total" };
    Table {
        title: texts.get("shopping.title").into(),
        heads: HEADS.map(|head| texts.get(&format!("shopping.{head}")).into()).into(),
        rows: rows.collect(),
        marked: Some(cursor.row(wares.len())),
        note: Some(
            texts.fill(key, &[("sum", &sum), ("cash", &cash), ("rest", &(cash - sum).abs())]),
        ),
        foot: texts.get("shopping.foot").into(),
    }
}
