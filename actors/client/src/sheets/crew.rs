//! F2: what each of the crew is doing and why, how they are, and what they think of the player.

use content::{Bond, Id, Member, Texts};
use model::{Doing, PersonId, Portrait, Role, Snapshot};

use crate::table::{Cell, Cursor, Gauge, Table};
use crate::words;

const HEADS: [&str; 6] = ["who", "doing", "commitment", "energy", "mood", "regard"];
/// The liking from which somebody is said to love a job, and below which to avoid it.
const LOVES: f32 = 0.8;
const AVOIDS: f32 = 0.25;

struct Entry<'a> {
    who: PersonId,
    member: Id<Member>,
    portrait: &'a Portrait,
    doing: &'a Doing,
}

/// By name.
fn crew(snapshot: &Snapshot) -> Vec<Entry<'_>> {
    let entries = snapshot.people.portraits.iter().filter_map(|(who, portrait)| {
        let body = snapshot.world.bodies.get(who).filter(|it| it.role == Role::Crew)?;
        let (member, doing) = (body.persona.member()?, snapshot.people.doings.get(who)?);
        Some(Entry { who, member, portrait, doing })
    });
    let mut all = Vec::from_iter(entries);
    all.sort_by_cached_key(|it| snapshot.content.texts.name(it.member));
    all
}

pub fn marked(snapshot: &Snapshot, cursor: Cursor) -> Option<PersonId> {
    let crew = crew(snapshot);
    crew.get(cursor.row(crew.len())).map(|it| it.who)
}

pub fn table(snapshot: &Snapshot, cursor: Cursor) -> Table {
    let (crew, texts) = (crew(snapshot), &snapshot.content.texts);
    let marked = cursor.row(crew.len());
    let builds = !snapshot.world.things.projects.is_empty();
    let note = crew.get(marked).map(|it| it.sketch(snapshot));
    Table {
        title: texts.get("crew.title").into(),
        heads: HEADS.map(|head| texts.get(&format!("crew.{head}")).into()).into(),
        rows: crew.iter().map(|it| it.row(texts)).collect(),
        marked: note.is_some().then_some(marked),
        note: note.or_else(|| Some(texts.get("crew.nobody").into())),
        foot: texts.get(if builds { "crew.foot.building" } else { "crew.foot" }).into(),
    }
}

impl Entry<'_> {
    fn row(&self, texts: &Texts) -> Vec<Cell> {
        vec![
            Cell::words(&texts.name(self.member)),
            Cell::Words(words::doing(self.doing, texts)),
            Cell::bar(Gauge::Asset, self.portrait.commitment),
            Cell::bar(Gauge::Asset, 1.0 - self.doing.demeanour.tired),
            Cell::Words(texts.get(mood(self.doing)).into()),
            Cell::Words(texts.get(regard(self.portrait.regard)).into()),
        ]
    }

    /// Who they are, why they do what they do, and which jobs to ask them for.
    fn sketch(&self, snapshot: &Snapshot) -> String {
        let texts = &snapshot.content.texts;
        let [who, doing] =
            [words::introduction(self.member, texts), words::doing(self.doing, texts)];
        let why = self.portrait.reason.map(|it| format!("reason.{}", it.name()));
        let key = if why.is_some() { "crew.sketch" } else { "hint.person" };
        let why = why.as_ref().map_or("", |key| texts.get(key));
        let mut sentences =
            vec![texts.fill(key, &[("who", &who), ("doing", &doing), ("why", &why)])];
        let likes = snapshot.content.cast.get(self.member).map(|it| &it.likes);
        for (key, levels) in [("crew.loves", LOVES..2.0), ("crew.avoids", 0.0..AVOIDS)] {
            let likes = likes.into_iter().flat_map(|it| it.iter());
            let jobs = likes.filter(|it| levels.contains(it.1)).map(|it| texts.name(it.0));
            let jobs = Vec::from_iter(jobs).join(", ");
            sentences.extend((!jobs.is_empty()).then(|| texts.fill(key, &[("jobs", &jobs)])));
        }
        sentences.join(" ")
    }
}

fn mood(&Doing { mood, demeanour, .. }: &Doing) -> &'static str {
    let signs = [
        (demeanour.asleep, "crew.asleep"),
        (demeanour.annoyed > 0.5, "crew.annoyed"),
        (demeanour.drunk > 0.5, "crew.drunk"),
        (demeanour.annoyed > 0.2, "crew.irked"),
        (demeanour.drunk > 0.2, "crew.merry"),
        (mood > words::GLAD, "crew.glad"),
        (mood < words::GLUM, "crew.glum"),
        (mood < 0.1, "crew.so_so"),
    ];
    signs.into_iter().find(|sign| sign.0).map_or("crew.fine", |sign| sign.1)
}

fn regard(bond: Bond) -> &'static str {
    let signs = [
        (bond.is_love(), "regard.love"),
        (bond.like < -0.4, "regard.enmity"),
        (bond.is_a_grudge(), "regard.grudge"),
        (bond.like >= 0.8, "regard.close"),
        (bond.is_friendship(), "regard.friend"),
        (bond.like >= 0.2, "regard.fine"),
    ];
    signs.into_iter().find(|sign| sign.0).map_or("regard.cool", |sign| sign.1)
}
