//! What stands on each page of the notebook.

use std::collections::{BTreeMap, BTreeSet};

use content::{Id, Project, Site};
use model::Snapshot;
use model::tale::Errand;

use crate::story::goals::Goals;
use crate::story::tidings::{booked, euros, signed};
use crate::words::{material, sentence};

/// In characters: a note's first words are its heading if they end, within so many, in one of these.
const HEADINGS: [(&str, usize); 2] = [("? ", 100), (": ", 40)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub bullet: Bullet,
    pub head: Option<String>,
    pub text: String,
    /// At the right, with whether it is bad news.
    pub figure: Option<(String, bool)>,
    /// How far each step of a project is, from 0 to 1.
    pub steps: Vec<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bullet {
    #[default]
    None,
    /// It heads the entries that follow.
    Section,
    Note,
    New,
    Followed,
    Open,
    Later,
    Done,
}

impl Entry {
    fn new(bullet: Bullet, text: &str) -> Self {
        Self { bullet, text: text.into(), ..Self::default() }
    }

    fn note(bullet: Bullet, text: &str) -> Self {
        let ends = HEADINGS.iter().filter_map(|(end, most)| text.find(end).filter(|at| at < most));
        let cut = ends.min().filter(|at| !text[..*at].contains(". "));
        let Some((head, rest)) = cut.map(|at| text.split_at(at + 1)) else {
            return Self::new(bullet, text);
        };
        Self {
            head: Some(head.trim_end_matches(':').into()),
            ..Self::new(bullet, &sentence(rest.trim()))
        }
    }
}

pub fn entries(
    page: &str,
    goals: &Goals,
    unread: Option<&BTreeSet<String>>,
    snapshot: &Snapshot,
) -> Vec<Entry> {
    let (reading, texts) = (snapshot.reading(), &snapshot.content.texts);
    let notes = reading.note_keys().filter(|it| it.0.name() == page).map(|(_, key)| {
        let is_new = unread.is_some_and(|it| it.contains(&key));
        Entry::note(if is_new { Bullet::New } else { Bullet::Note }, &reading.text(&key))
    });
    let mut notes = Vec::from_iter(notes);
    notes.sort_by_key(|it| it.bullet != Bullet::New);
    let mut all = match page {
        "tasks" => [tasks(goals), notes, done(goals, snapshot)].concat(),
        "projects" => [notes, projects(snapshot)].concat(),
        "cash" => [notes, cash_box(snapshot)].concat(),
        _ => notes,
    };
    if all.is_empty() {
        let own = format!("book.empty.{page}");
        all.push(Entry::new(
            Bullet::None,
            texts.get(if texts.has(&own) { &own } else { "book.empty" }),
        ));
    }
    all
}

fn tasks(goals: &Goals) -> Vec<Entry> {
    let entry = |bullet| move |it: &Errand| Entry::new(bullet, &it.hint);
    let followed = goals.followed().map(entry(Bullet::Followed));
    followed.into_iter().chain(goals.others().map(entry(Bullet::Open))).collect()
}

fn done(goals: &Goals, snapshot: &Snapshot) -> Vec<Entry> {
    let head = Entry::new(Bullet::Section, snapshot.content.texts.get("book.done"));
    let met = goals.met.iter().map(|it| Entry::new(Bullet::Done, it));
    Some(head).filter(|_| !goals.met.is_empty()).into_iter().chain(met).collect()
}

fn projects(snapshot: &Snapshot) -> Vec<Entry> {
    let Some(farm) = snapshot.at(Site::farm()).filter(|it| it.story.tale.is_told) else {
        return Vec::new();
    };
    let mut all = Vec::from_iter(farm.content.projects.iter().map(|it| project(it, &farm)));
    all.sort_by_key(|it| {
        [Bullet::Note, Bullet::Done].iter().position(|of| *of == it.bullet).unwrap_or(2)
    });
    all
}

fn project((id, project): (Id<Project>, &Project), farm: &Snapshot) -> Entry {
    let (texts, things, reading) = (&farm.content.texts, &farm.world.things, farm.reading());
    let (built, charge) = (things.built(id), reading.tale.charge(id));
    let lead = match charge.lead {
        Some(who) if farm.world.players.contains(&who) => texts.get("book.lead.you").into(),
        Some(who) => texts.fill("book.lead", &[("name", &reading.name(Some(who)))]),
        None => texts.get("book.lead.nobody").into(),
    };
    let (bullet, text) = match built.next(project) {
        None => (Bullet::Done, texts.get("book.finished").into()),
        Some(_) if !charge.is_open && charge.lead.is_none() => {
            (Bullet::Later, texts.get("book.not_begun").into())
        }
        Some((step, _)) => {
            let lacks = things.lacks(id, &farm.content).map(|kind| material([kind], texts));
            let key = if lacks.is_some() { "book.step.lacks" } else { "book.step" };
            let step = texts.get(&format!("step.{step}")).to_owned();
            let lacks = lacks.unwrap_or_default();
            (Bullet::Note, texts.fill(key, &[("lead", &lead), ("step", &step), ("thing", &lacks)]))
        }
    };
    Entry {
        head: Some(sentence(texts.get(&format!("project.{id}")))),
        steps: project.steps.iter().map(|(step, _)| built.of_step(project, step)).collect(),
        ..Entry::new(bullet, &text)
    }
}

fn cash_box(snapshot: &Snapshot) -> Vec<Entry> {
    let (cash_box, texts) = (&snapshot.story.tale.cash_box, &snapshot.content.texts);
    let Some(first) = cash_box.ledger().next() else { return Vec::new() };
    let row = |text: &str, words: String, amount: i64| Entry {
        figure: Some((words, amount < 0)),
        ..Entry::new(Bullet::None, text)
    };
    let (left, mut sums) = (cash_box.euros(), BTreeMap::<String, i64>::new());
    for booking in cash_box.ledger() {
        let [what, _] = booked(booking, texts);
        *sums.entry(what).or_default() += i64::from(booking.euros);
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|it| -it.1);
    let mut all =
        Vec::from_iter(sums.iter().map(|(what, sum)| row(what, signed(*sum, texts), *sum)));
    let head = texts.get(if left < 0 { "book.debt" } else { "book.cash" });
    all.insert(0, Entry { bullet: Bullet::Section, ..row(head, euros(left, texts), left) });
    let mut week = None;
    for booking in cash_box.ledger().rev() {
        let number = 1 + (booking.when.day() / 7).saturating_sub(first.when.day() / 7);
        if week.replace(number) != Some(number) {
            all.push(Entry::new(Bullet::Section, &texts.fill("book.week", &[("week", &number)])));
        }
        let [what, amount] = booked(booking, texts);
        let day = texts.get(&format!("weekday.{}", booking.when.weekday())).to_owned();
        let text = texts.fill("book.booking", &[("day", &day), ("what", &what)]);
        all.push(row(&text, amount, booking.euros.into()));
    }
    all
}
