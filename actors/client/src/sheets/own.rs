//! Tab: the player's needs on one page, and their body and skills on the other.

use content::Need;
use model::{PersonId, Snapshot};

use crate::table::{Cell, Cursor, Gauge, Table};

/// The kilos at which the bar of strength is full.
const STRONGEST: f32 = 48.0;

type Line = (String, Gauge, f32);

pub fn table(snapshot: &Snapshot, me: PersonId, cursor: Cursor) -> Option<Table> {
    let texts = &snapshot.content.texts;
    let (page, lines) = match cursor.page(2) {
        0 => ("stat", state(snapshot, me)?),
        _ => ("skills", abilities(snapshot, me)?),
    };
    let row =
        |(key, gauge, level): Line| vec![Cell::words(texts.get(&key)), Cell::bar(gauge, level)];
    let wound = snapshot.world.things.injury(me).map(|it| texts.name(it.wound.name()));
    Some(Table {
        title: texts.get(&format!("{page}.title")).into(),
        rows: lines.into_iter().map(row).collect(),
        note: wound.map(|wound| texts.fill("stat.hurt", &[("wound", &wound)])),
        foot: texts.get(&format!("{page}.foot")).into(),
        ..Table::default()
    })
}

fn state(snapshot: &Snapshot, me: PersonId) -> Option<Vec<Line>> {
    let people = &snapshot.people;
    let (portrait, body) = (people.portraits.get(me)?, snapshot.world.bodies.get(me)?);
    let need = |need: Need| (need.into(), portrait.needs[need as usize]);
    let daily = [Need::Hunger, Need::Thirst, Need::Bladder, Need::Fatigue, Need::Sleepiness];
    let always = daily.map(need).into_iter().chain([
        ("worn", portrait.worn),
        ("drunk", people.doings.get(me)?.demeanour.drunk),
        ("wet", body.condition.wet),
        ("dirty", body.condition.dirty),
    ]);
    let at_times = [Need::Cold, Need::Heat, Need::Craving].map(need).into_iter();
    let at_times = at_times.chain([("hangover", portrait.hangover)]).filter(|it| it.1 > 0.05);
    let line = |(name, level)| (format!("stat.{name}"), Gauge::Trouble, level);
    Some(always.chain(at_times).map(line).collect())
}

fn abilities(snapshot: &Snapshot, me: PersonId) -> Option<Vec<Line>> {
    let body = snapshot.world.bodies.get(me)?;
    let agility = model::agility(me, body, snapshot);
    let of_the_body = [
        ("trait.fitness", agility.fitness),
        ("stat.spring", agility.vigour()),
        ("stat.strength", model::strength(me, body, snapshot) / STRONGEST),
        ("stat.breath", 1.0 - body.condition.winded),
    ];
    let skill = |it| (format!("name.{it}"), snapshot.world.things.skill(me, it));
    let all = of_the_body.map(|(key, level)| (key.to_owned(), level)).into_iter();
    let all = all.chain(snapshot.content.skills().into_iter().map(skill));
    Some(all.map(|(key, level)| (key, Gauge::Asset, level)).collect())
}
