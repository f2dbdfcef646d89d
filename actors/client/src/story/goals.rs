//! The goals that are set, the one of them that is followed, and a word on each that comes or goes.

use content::story::Script;
use content::{EventKind, Id};
use model::tale::{Cursor, Errand, Step};
use model::{PlayerId, Snapshot, Tick};

use crate::hint::{self, Hint};
use crate::toasts::{Toasts, Tone};

/// The ticks within which a goal that has gone is reported as met, unless it was given up.
const ROUND_TRIP: u32 = 4;
/// So many that were met are remembered.
const REMEMBERED: usize = 8;

/// A goal as the hint line has it.
#[derive(PartialEq)]
pub struct Guide {
    pub text: String,
    /// The way there, or the button that does it.
    pub step: Option<Hint>,
}

impl Guide {
    pub fn to(errand: &Errand, snapshot: &Snapshot, player: PlayerId, view_yaw: f32) -> Self {
        Self { text: errand.hint.clone(), step: hint::step_to(errand, snapshot, player, view_yaw) }
    }
}

/// The count in "Split wood: 2 of 3." is out of date once the goal is met.
fn without_its_count(hint: &str) -> &str {
    let counts = |it: &(&str, &str)| it.1.starts_with(|first: char| first.is_ascii_digit());
    hint.rsplit_once(": ").filter(counts).map_or(hint, |it| it.0)
}

#[derive(Default)]
pub struct Goals {
    /// The main line's comes first.
    set: Vec<Errand>,
    /// As of when, and how many had been met by then.
    known: Option<(Tick, u32)>,
    /// The player has picked one of its goals, and stays with those that follow.
    picked: Option<Id<Script>>,
    gone: Vec<(Tick, Cursor, String)>,
    /// Those that have been told of, which a night or a journey only hides.
    told: Vec<Cursor>,
    /// The latest first.
    pub met: Vec<String>,
}

impl Goals {
    pub fn follow(&mut self, snapshot: &Snapshot, toasts: &mut Toasts) {
        let (now, reading) = (snapshot.clock.tick, snapshot.reading());
        let met = reading.tale.times(EventKind::GoalMet);
        let known = self.known.replace((now, met));
        if known.is_some_and(|it| it.0 == now) {
            return;
        }
        let mut set = Vec::from_iter(reading.errands());
        set.sort_by_key(|it| !it.is_main);
        let before = std::mem::replace(&mut self.set, set);
        let gone =
            before.into_iter().filter(|old| self.set.iter().all(|it| it.cursor != old.cursor));
        self.gone.extend(gone.map(|it| (now, it.cursor, without_its_count(&it.hint).into())));
        for _ in known.map_or(met, |it| it.1)..met {
            if let Some((.., hint)) = self.gone.pop() {
                toasts.post(hint.clone(), Tone::Done);
                self.met.insert(0, hint);
                self.met.truncate(REMEMBERED);
            }
        }
        let is_only_hidden = |cursor| {
            reading
                .tale
                .threads
                .iter()
                .any(|it| it.cursor() == Some(cursor) && it.step == Step::Goal)
        };
        for (_, cursor, hint) in self.gone.extract_if(.., |it| now >= it.0.plus(ROUND_TRIP)) {
            if !is_only_hidden(cursor) && reading.title().is_none() {
                toasts.post(
                    snapshot.content.texts.fill("goal.lapsed", &[("goal", &hint)]),
                    Tone::Loss,
                );
            }
        }
        self.told.retain(|it| reading.tale.threads.iter().any(|on| on.cursor() == Some(*it)));
        for errand in &self.set {
            if self.told.contains(&errand.cursor) {
                continue;
            }
            self.told.push(errand.cursor);
            self.picked.take_if(|_| errand.is_main);
            if known.is_some() && self.followed() != Some(errand) {
                let text = snapshot.content.texts.fill("goal.new", &[("goal", &errand.hint)]);
                toasts.post(text, Tone::Plain);
            }
        }
    }

    fn place(&self) -> usize {
        self.set.iter().position(|it| Some(it.cursor.script) == self.picked).unwrap_or_default()
    }

    pub fn followed(&self) -> Option<&Errand> {
        self.set.get(self.place())
    }

    /// In the order in which the key comes to them.
    pub fn others(&self) -> impl Iterator<Item = &Errand> {
        self.set.iter().skip(self.place() + 1).chain(self.set.iter().take(self.place()))
    }

    pub fn follow_the_next(&mut self) {
        let next = self.others().next().map(|it| it.cursor.script);
        self.picked = next.or(self.picked);
    }
}
