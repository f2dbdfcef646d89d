//! The rows of the talk menu, of the shout menu and of a question.

use content::story::Script;
use content::{Page, Topic};
use model::tale::Decision;
use model::topics::{CALL_OVER, GOODBYE, HELLO};
use model::{Conversation, PersonId, Question, Snapshot, Utterance};

use super::addressee::is_beside;

/// One for each number key.
const ROWS: usize = 9;
/// Those that the first page leads to.
const PAGES: [(Page, &str); 5] = [
    (Page::Festival, "talk.page.festival"),
    (Page::Work, "talk.page.work"),
    (Page::Things, "talk.page.things"),
    (Page::Chat, "talk.page.chat"),
    (Page::Touch, "talk.page.touch"),
];

/// A menu as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    /// What they have been asked, or a word on the page.
    pub question: Option<String>,
    pub rows: Vec<String>,
    /// What a click would pick. A question has none, and leaves the mouse to the game.
    pub marked: Option<usize>,
    pub(super) picks: Vec<Pick>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Say(Utterance),
    Animals,
    Turn(Leaf),
}

/// A page, from so many rows on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leaf {
    pub page: Page,
    pub skipped: usize,
}

type Row = (String, Pick);

struct Writer<'a> {
    snapshot: &'a Snapshot,
    player: PersonId,
}

impl Card {
    /// What picking each row would say, if it is not a way to another page.
    pub fn sayings(&self) -> impl Iterator<Item = (&str, Utterance)> {
        self.rows.iter().zip(&self.picks).filter_map(|(row, pick)| match pick {
            Pick::Say(said) => Some((row.as_str(), *said)),
            Pick::Animals | Pick::Turn(_) => None,
        })
    }
}

/// Every menu that a player could pick from now, each in one piece.
pub fn cards(snapshot: &Snapshot, player: PersonId) -> Vec<Card> {
    let (writer, dialogues) = (Writer { snapshot, player }, &snapshot.people.dialogues);
    let talk = dialogues.conversation_of(player).map(|it| {
        let rows = it.choices.iter().map(|said| writer.row(*said)).chain([writer.goodbye(it)]);
        menu(writer.name(it.with), rows.collect())
    });
    let shouts = menu(writer.text("talk.shout"), writer.shouts());
    (writer.decision().into_iter())
        .chain(dialogues.questions_to(player).map(|it| writer.question(it)))
        .chain(talk)
        .chain([shouts])
        .collect()
}

/// The one that is shown. A question from somebody else waits until the talk is over, or the script's.
pub fn card(snapshot: &Snapshot, player: PersonId, leaf: Leaf) -> Option<Card> {
    let (writer, dialogues) = (Writer { snapshot, player }, &snapshot.people.dialogues);
    if leaf.page == Page::Shout {
        let rows = writer.shouts().into_iter().map(|row| writer.word_instead(row.1).unwrap_or(row));
        return Some(menu(writer.text("talk.shout"), writer.part(rows.collect(), leaf, None)));
    }
    let talk = dialogues.conversation_of(player);
    let is_put = |since| since <= snapshot.clock.tick && !snapshot.story.tale.is_in_a_talk();
    let mut put = dialogues.questions_to(player).filter(|it| is_put(it.since));
    let question = put.find(|it| talk.is_none_or(|talk| talk.with == it.from));
    question.map(|it| writer.question(it)).or_else(|| Some(writer.talk(talk?, leaf)))
}

fn menu(title: String, rows: Vec<Row>) -> Card {
    let (rows, picks) = rows.into_iter().unzip();
    Card { title, question: None, rows, marked: Some(0), picks }
}

impl Writer<'_> {
    fn text(&self, key: &str) -> String {
        self.snapshot.content.texts.get(key).into()
    }

    fn name(&self, who: PersonId) -> String {
        let member = self.snapshot.world.bodies.get(who).and_then(|body| body.persona.member());
        member.map_or_else(|| self.text("talk.somebody"), |it| self.snapshot.content.texts.name(it))
    }

    fn topic(&self, said: &Utterance) -> Option<&Topic> {
        self.snapshot.content.talk.get(said.topic)
    }

    fn row(&self, said: Utterance) -> Row {
        (said.words(&format!("choice.{}", said.topic), self.player, self.snapshot), Pick::Say(said))
    }

    fn goodbye(&self, talk: &Conversation) -> Row {
        self.row(*Utterance::new(GOODBYE).to(talk.with))
    }

    fn shouts(&self) -> Vec<Row> {
        let texts = &self.snapshot.content.texts;
        let pet = super::pet(self.snapshot).map(|it| texts.name(it));
        let pet = pet.map(|name| (texts.fill("talk.animal", &[("name", &name)]), Pick::Animals));
        let shouts = self.snapshot.people.dialogues.shouts_of(self.player);
        shouts.map(|said| self.row(said)).chain(pet).collect()
    }

    /// Somebody who is here already is not called over.
    fn word_instead(&self, pick: Pick) -> Option<Row> {
        let Pick::Say(said) = pick else { return None };
        let who = said.to.filter(|_| said.topic.name() == CALL_OVER)?;
        is_beside(self.snapshot, self.player, who).then(|| {
            let row = self.snapshot.content.texts.fill("talk.beside", &[("who", &self.name(who))]);
            (row, Pick::Say(*Utterance::new(HELLO).to(who)))
        })
    }

    fn decision(&self) -> Option<Card> {
        let Decision { question, offers, .. } = self.snapshot.reading().decision()?;
        let rows =
            offers.into_iter().map(|it| (it.row, Pick::Say(Utterance::new(it.topic.name()))));
        Some(Card { marked: None, ..menu(question, rows.collect()) })
    }

    fn question(&self, &Question { from, said, line, .. }: &Question) -> Card {
        let answers = self.topic(&said).into_iter().flat_map(|topic| &topic.answers).take(ROWS);
        let rows = answers.map(|it| self.row(Utterance { topic: *it, to: Some(from), ..said }));
        let question = line.map(|line| said.words(line.name(), from, self.snapshot));
        Card { question, marked: None, ..menu(self.name(from), rows.collect()) }
    }

    fn talk(&self, talk: &Conversation, leaf: Leaf) -> Card {
        let on = |page: Page| {
            talk.choices.iter().filter(move |it| self.topic(it).is_some_and(|it| it.page == page))
        };
        let link = |key, page| (self.text(key), Pick::Turn(Leaf { page, skipped: 0 }));
        // What can always be asked comes first, and so keeps its number.
        let mut choices: Vec<_> = on(leaf.page).collect();
        choices.sort_by_key(|it| !self.topic(it).is_some_and(|topic| topic.goes_on));
        if leaf.page == Page::First {
            // What a goal asks them to say is not left on a later page.
            let goals = self.snapshot.reading().errands().filter_map(|it| it.talk);
            let asked = goals.filter_map(|script| {
                talk.choices.iter().find(|it| it.topic == Script::row_of(script))
            });
            choices.splice(..0, asked);
        }
        let mut rows: Vec<_> = choices.into_iter().map(|said| self.row(*said)).collect();
        let last = if leaf.page == Page::First {
            let filled = PAGES.into_iter().filter(|(page, _)| on(*page).next().is_some());
            rows.extend(filled.map(|(page, key)| link(key, page)));
            self.goodbye(talk)
        } else {
            link("talk.back", Page::First)
        };
        let question = (leaf.page == Page::Touch).then(|| self.awareness());
        Card { question, ..menu(self.name(talk.with), self.part(rows, leaf, Some(last))) }
    }

    fn awareness(&self) -> String {
        const WORDS: [&str; 4] =
            ["awareness.none", "awareness.some", "awareness.much", "awareness.all"];
        let level = self.snapshot.people.awareness;
        let words = WORDS[((level * WORDS.len() as f32) as usize).min(WORDS.len() - 1)];
        self.snapshot.content.texts.fill(words, &[("percent", &(100.0 * level).round())])
    }

    /// As many as have a number key, with a way to the rest.
    fn part(&self, mut rows: Vec<Row>, leaf: Leaf, last: Option<Row>) -> Vec<Row> {
        let (room, all) = (ROWS - usize::from(last.is_some()), rows.len());
        if all > room {
            let skipped = if leaf.skipped < all { leaf.skipped } else { 0 };
            rows = rows.into_iter().skip(skipped).take(room - 1).collect();
            let next = Leaf { skipped: skipped + rows.len(), ..leaf };
            rows.push((self.text("talk.more"), Pick::Turn(next)));
        }
        rows.extend(last);
        rows
    }
}
