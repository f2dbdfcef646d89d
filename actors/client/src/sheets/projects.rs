//! The other page of F2: who leads each project, how far it has got, and what it needs.

use content::{Id, Project};
use model::Snapshot;

use crate::table::{Cell, Cursor, Gauge, Table};
use crate::words;

const HEADS: [&str; 5] = ["project", "lead", "step", "progress", "state"];

/// None on the first page, and where nothing is left to build.
pub fn table(snapshot: &Snapshot, cursor: Cursor) -> Option<Table> {
    (cursor.page(2) == 1 && !snapshot.world.things.projects.is_empty()).then_some(())?;
    let texts = &snapshot.content.texts;
    Some(Table {
        title: texts.get("building.title").into(),
        heads: HEADS.map(|head| texts.get(&format!("building.{head}")).into()).into(),
        rows: snapshot.content.projects.iter().map(|it| row(it, snapshot)).collect(),
        foot: texts.get("building.foot").into(),
        ..Table::default()
    })
}

fn row((id, project): (Id<Project>, &Project), snapshot: &Snapshot) -> Vec<Cell> {
    let (content, things) = (&*snapshot.content, &snapshot.world.things);
    let (texts, charge) = (&content.texts, snapshot.story.tale.charge(id));
    let text = |key: &str| texts.get(key).to_owned();
    let (step, needs) = match (things.undertaking(id, content), things.lacks(id, content)) {
        (None, _) => (text("building.done"), String::new()),
        _ if !charge.is_open => (text("building.not_yet"), String::new()),
        (Some(it), lack) => {
            let needs = match lack.map(|kind| words::material([kind], texts)) {
                Some(material) => texts.fill("building.shop", &[("material", &material)]),
                None if it.is_ready() => text("building.hands"),
                None => words::material(it.missing(), texts),
            };
            (text(&format!("step.{}", it.step_name)), needs)
        }
    };
    let lead =
        charge.lead.map_or_else(|| text("building.nobody"), |it| snapshot.reading().name(Some(it)));
    vec![
        Cell::words(&text(&format!("project.{id}"))),
        Cell::words(&lead),
        Cell::Words(step),
        Cell::bar(Gauge::Asset, things.built(id).of_all(project)),
        Cell::Words(needs),
    ]
}
