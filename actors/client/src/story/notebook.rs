//! The notebook: which of its pages lies open, and the keys that turn them.

mod pages;

use std::collections::{BTreeMap, BTreeSet};

use content::Texts;
use model::Snapshot;

pub use self::pages::{Bullet, Entry};
use super::Chart;
use crate::Client;
use crate::hud::Hit;
use crate::keys::{Action, Way};
use crate::mail::Input;
use crate::menu::Sheet;
use crate::table::wrapped;

/// In the order of their tabs. Any other that a note names follows them, and the map comes last.
const PAGES: [&str; 5] = ["tasks", "projects", "why", "cash", "web"];
pub const MAP: &str = "map";

/// The notebook as it lies open.
#[derive(PartialEq)]
pub struct Book {
    /// Each with whether it has something new.
    pub tabs: Vec<(String, bool)>,
    pub open: usize,
    /// So many double pages of that have been turned.
    pub leaf: usize,
    pub entries: Vec<Entry>,
    pub chart: Option<Chart>,
}

#[derive(Default)]
pub struct Notebook {
    /// As of the last step with the book open.
    tabs: Vec<&'static str>,
    open: Option<&'static str>,
    leaf: usize,
    pointer: Option<glam::Vec2>,
    /// The keys of the notes that have not been seen, by page.
    unread: BTreeMap<&'static str, BTreeSet<String>>,
    /// It opens at the page of the latest.
    latest: Option<&'static str>,
}

pub fn heading(page: &str, texts: &Texts) -> String {
    crate::words::sentence(texts.get(&format!("notebook.{page}")))
}

impl Notebook {
    pub fn mark(&mut self, page: &'static str, key: String) {
        self.unread.entry(page).or_default().insert(key);
        self.latest = Some(page);
    }

    pub fn follow(&mut self, snapshot: &Snapshot) {
        let is_there = |page: &&str| snapshot.content.texts.has(&format!("notebook.{page}"));
        self.tabs = PAGES.into_iter().filter(is_there).collect();
        let named = snapshot.reading().note_keys().map(|it| it.0.name());
        for page in named.filter(|it| *it != MAP).chain([MAP]) {
            if !self.tabs.contains(&page) {
                self.tabs.push(page);
            }
        }
    }

    fn place(&self) -> usize {
        self.tabs.iter().position(|it| Some(*it) == self.open).unwrap_or_default()
    }

    fn leave_the_page(&mut self) {
        self.unread.remove(self.open.unwrap_or(PAGES[0]));
        self.leaf = 0;
    }

    fn turn(&mut self, to: Hit) {
        match to {
            Hit::Leaf(leaf) => self.leaf = leaf,
            Hit::Row(tab) if tab < self.tabs.len() => {
                self.leave_the_page();
                self.open = Some(self.tabs[tab]);
            }
            _ => {}
        }
    }
}

impl Client {
    pub(super) fn open_notebook(&mut self, page: Option<&'static str>) {
        let book = &mut self.story.notebook;
        book.open = page.or_else(|| book.latest.take()).or(book.open.filter(|it| *it != MAP));
        book.pointer = None;
        self.show(Some(Sheet::Notebook));
    }

    pub(super) fn notebook_takes(&mut self, input: Input, action: Option<Action>) -> bool {
        let (book, easel) = (&mut self.story.notebook, &self.easel);
        let tab = |by: isize| Hit::Row(wrapped(book.place() as isize + by, book.tabs.len()));
        // Past a page's last leaf comes the next page.
        let leaf = |by: isize| {
            let next = book.leaf.checked_add_signed(by).map(Hit::Leaf);
            next.filter(|it| easel.shows(*it)).unwrap_or(tab(by))
        };
        let to = match (input, action) {
            (_, Some(Action::Map)) if book.open != Some(MAP) => {
                Hit::Row(book.tabs.len().saturating_sub(1))
            }
            (_, Some(Action::Notebook | Action::Map | Action::Back)) => {
                book.leave_the_page();
                self.show(None);
                return true;
            }
            (_, Some(Action::Walk(way) | Action::Look(way))) => match way {
                Way::Up => tab(-1),
                Way::Down => tab(1),
                Way::Left => leaf(-1),
                Way::Right => leaf(1),
            },
            (_, Some(Action::Jump | Action::Confirm)) => leaf(1),
            (Input::Wheel(notches), _) if notches != 0.0 => {
                leaf(if notches < 0.0 { 1 } else { -1 })
            }
            (_, Some(Action::Line(row))) => Hit::Row(row.into()),
            (_, Some(Action::OtherGoal)) => {
                self.story.goals.follow_the_next();
                return true;
            }
            (Input::Point(pixel), _) => {
                book.pointer = Some(pixel);
                return true;
            }
            (Input::Click, _) => {
                let Some(hit) = book.pointer.and_then(|it| easel.hit_at(it)) else { return true };
                hit
            }
            _ => return false,
        };
        book.turn(to);
        true
    }

    pub(super) fn book(&self, snapshot: &Snapshot) -> Book {
        let (book, goals) = (&self.story.notebook, &self.story.goals);
        let (open, texts) = (book.place(), &snapshot.content.texts);
        let page = book.tabs.get(open).copied().unwrap_or(PAGES[0]);
        let tab = |it: &&str| (heading(it, texts), *it != page && book.unread.contains_key(*it));
        Book {
            tabs: book.tabs.iter().map(tab).collect(),
            open,
            leaf: book.leaf,
            entries: pages::entries(page, goals, book.unread.get(page), snapshot),
            chart: (page == MAP)
                .then(|| Chart::of(snapshot, (self.player, self.boom.view_yaw()), goals))
                .flatten(),
        }
    }
}
