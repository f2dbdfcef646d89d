//! The sheets that are tables: how the player is, the crew, and the developers' dials.

mod crew;
mod dials;
mod own;
mod projects;
mod shopping;
mod workbench;

use model::{PersonId, Snapshot};

use crate::Client;
use crate::hint::Sought;
use crate::keys::Way;
use crate::mail::Request;
use crate::menu::Sheet;
use crate::table::{Cursor, Table};
use workbench::Workbench;

#[derive(Default)]
pub struct Sheets {
    cursor: Cursor,
    workbench: Workbench,
    /// Keys that need a snapshot to mean something. None is Enter.
    pressed: Vec<Option<Way>>,
}

impl Sheets {
    pub fn press(&mut self, key: Option<Way>) {
        self.pressed.push(key);
    }

    /// The workbench keeps its place, since a developer comes back to one dial.
    pub fn put_away(&mut self) {
        self.cursor = Cursor::default();
        self.pressed.clear();
    }

    pub fn table(&self, sheet: Sheet, snapshot: &Snapshot, me: PersonId) -> Option<Table> {
        match sheet {
            Sheet::Wellbeing => own::table(snapshot, me, self.cursor),
            Sheet::Crew => projects::table(snapshot, self.cursor)
                .or_else(|| Some(crew::table(snapshot, self.cursor))),
            Sheet::Shopping => Some(shopping::table(snapshot, self.cursor)),
            Sheet::Workbench => self.workbench.table(snapshot, me),
            _ => None,
        }
        .map(Table::scrolled)
    }
}

impl Client {
    pub(crate) fn leaf_through(&mut self, snapshot: &Snapshot) {
        let pressed = std::mem::take(&mut self.sheets.pressed);
        let Some((me, _)) = snapshot.world.player(self.player) else { return };
        match (self.menu.sheet(), snapshot.story.tale.basket.is_open) {
            (None, true) => self.show(Some(Sheet::Shopping)),
            (Some(Sheet::Shopping), false) => self.show(None),
            _ => {}
        }
        for key in pressed {
            match (self.menu.sheet(), key) {
                (Some(Sheet::Workbench), Some(way)) => {
                    let change = self.sheets.workbench.press(way, snapshot, me);
                    change.into_iter().for_each(|it| self.requests.push(Request::Intervene(it)));
                }
                (Some(Sheet::Shopping), None | Some(Way::Left | Way::Right)) => {
                    if let Some(what) = shopping::press(key, snapshot, self.sheets.cursor) {
                        self.requests.push(Request::Command(model::Command::Story { what }));
                    }
                }
                (Some(Sheet::Crew), None) => {
                    let marked = crew::marked(snapshot, self.sheets.cursor);
                    self.hint.lead_to(marked.map(Sought::Person));
                    self.show(None);
                }
                (_, key) => key.into_iter().for_each(|way| self.sheets.cursor.nudge(way)),
            }
        }
    }
}
