//! F1: the developers' sheet, which changes anybody, the clock and the weather from outside the rules.

use content::{Content, Sky};
use model::Intervention::{Clock, People, Weather, World};
use model::{
    ClockMail, Intervention, PeopleMail, PersonId, Snapshot, Subject, WeatherMail, WorldMail, Wound,
};
use strum::IntoEnumIterator;

use super::dials::Dial;
use crate::hint::time_of_day;
use crate::keys::Way;
use crate::table::{Cell, Cursor, Gauge, Table, wrapped};

/// By which a press turns a dial.
const NOTCH: f32 = 0.1;
/// Metres before somebody at which another is put down.
const FACE_TO_FACE: f32 = 1.3;

#[derive(Default)]
pub struct Workbench {
    cursor: Cursor,
    /// Places in the lists of people, zones and skies. The last two begin with none.
    person: isize,
    zone: isize,
    sky: isize,
}

#[derive(Clone, Copy)]
enum Row {
    Person,
    Meet,
    Zone,
    Hour,
    Sky,
    Wound,
    Dial(Dial),
    Switch(Subject),
}

fn rows(content: &Content) -> Vec<Row> {
    let first = [Row::Person, Row::Meet, Row::Zone, Row::Hour, Row::Sky, Row::Wound].into_iter();
    first.chain(Dial::all(content).map(Row::Dial)).chain(Subject::iter().map(Row::Switch)).collect()
}

/// From a ring of none and then all of these.
fn ring<T>(all: impl Iterator<Item = T>, place: isize) -> Option<T> {
    let mut all: Vec<_> = [None].into_iter().chain(all.map(Some)).collect();
    all.swap_remove(wrapped(place, all.len()))
}

impl Workbench {
    fn whom(&self, snapshot: &Snapshot) -> Option<PersonId> {
        let all = Vec::from_iter(snapshot.people.portraits.iter().map(|(who, _)| who));
        all.get(wrapped(self.person, all.len())).copied()
    }

    pub fn table(&self, snapshot: &Snapshot, me: PersonId) -> Option<Table> {
        let (texts, who) = (&snapshot.content.texts, self.whom(snapshot).unwrap_or(me));
        let member = snapshot.world.bodies.get(who)?.persona.member();
        let name = member.map_or_else(|| who.to_string(), |it| texts.name(it));
        let rows = rows(&snapshot.content);
        Some(Table {
            title: texts.fill("workbench.title", &[("who", &name)]),
            marked: Some(self.cursor.row(rows.len())),
            rows: rows.into_iter().map(|row| self.cells(row, (who, &name), snapshot)).collect(),
            foot: texts.get("workbench.foot").into(),
            ..Table::default()
        })
    }

    fn cells(&self, row: Row, (who, name): (PersonId, &str), snapshot: &Snapshot) -> Vec<Cell> {
        let Content { texts, site, .. } = &*snapshot.content;
        let own = |name: &str| texts.get(&format!("workbench.{name}")).to_owned();
        let (label, value) = match row {
            Row::Person => ("person", name.to_owned()),
            Row::Meet => ("meet", own("meet_how")),
            Row::Zone => {
                let zone = ring(site.zones.iter(), self.zone);
                ("zone", zone.map_or_else(|| own("nowhere"), |it| texts.name(it.0)))
            }
            Row::Hour => ("hour", time_of_day(snapshot.clock.time, texts)),
            Row::Sky => ("sky", own(ring(Sky::iter(), self.sky).map_or("free", Into::into))),
            Row::Wound => {
                let wound = snapshot.world.things.injury(who).map(|it| texts.name(it.wound.name()));
                ("wound", wound.unwrap_or_else(|| own("unhurt")))
            }
            Row::Switch(subject) => (
                subject.into(),
                own(if snapshot.people.allowed.has(subject) { "on" } else { "off" }),
            ),
            Row::Dial(dial) => {
                let level = dial.level(who, snapshot).unwrap_or_default();
                let share = (level - dial.least()) / (1.0 - dial.least());
                let label = Cell::words(texts.get(&dial.text_key()));
                return vec![label, Cell::bar(Gauge::Asset, share)];
            }
        };
        vec![Cell::words(&own(label)), Cell::Words(value)]
    }

    pub fn press(&mut self, way: Way, snapshot: &Snapshot, me: PersonId) -> Option<Intervention> {
        let by = match way {
            Way::Left => -1,
            Way::Right => 1,
            Way::Up | Way::Down => {
                self.cursor.nudge(way);
                return None;
            }
        };
        let (rows, world) = (rows(&snapshot.content), &snapshot.world);
        let who = self.whom(snapshot).unwrap_or(me);
        match rows[self.cursor.row(rows.len())] {
            Row::Person => {
                self.person += by;
                None
            }
            Row::Meet => {
                let [goes, stays] = if by > 0 { [me, who] } else { [who, me] };
                let body = world.bodies.get(stays).filter(|_| who != me)?;
                let before = body.at() + model::direction(body.yaw) * FACE_TO_FACE;
                let to = world.space.open_ground(body.at(), before)?;
                Some(World(WorldMail::Teleport(goes, to)))
            }
            Row::Zone => {
                self.zone += by;
                let at = ring(snapshot.content.site.zones.values(), self.zone)?.plot.at;
                Some(World(WorldMail::Teleport(who, world.space.open_ground(at, at)?)))
            }
            Row::Hour => {
                let time = snapshot.clock.time.plus_hours(by as f32);
                (time.0 >= 0.0).then_some(Clock(ClockMail::Set(time)))
            }
            Row::Sky => {
                self.sky += by;
                Some(Weather(WeatherMail::Hold(ring(Sky::iter(), self.sky))))
            }
            Row::Wound => {
                let place = world.things.injury(who).map_or(0, |it| it.wound as isize + 1);
                let worse = ring(Wound::iter(), place + 1).filter(|_| by > 0);
                Some(World(WorldMail::SetWound(who, worse)))
            }
            Row::Switch(subject) => {
                Some(People(PeopleMail::Allow(snapshot.people.allowed.with(subject, by > 0))))
            }
            Row::Dial(dial) => {
                let notches = (dial.level(who, snapshot)? / NOTCH).round() + by as f32;
                dial.set(who, (notches * NOTCH).clamp(dial.least(), 1.0), snapshot)
            }
        }
    }
}
