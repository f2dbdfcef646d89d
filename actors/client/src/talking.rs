//! A player's side of talk: X, R, V, and picking a row of a menu.

mod addressee;
mod menus;

use content::{Habit, Page};
use model::topics::{CALL_OVER, GOODBYE, HELLO};
use model::{About, Command, PersonId, Snapshot, Utterance};

pub use menus::{Card, cards};

use crate::Client;
use crate::aiming::Outlook;
use crate::keys::Action;
use crate::mail::{Input, Request};
use menus::{Leaf, Pick};

#[derive(Default)]
pub struct Talking {
    /// What has come in since the last step.
    wishes: Vec<Wish>,
    in_front: Option<PersonId>,
    partner: Option<PersonId>,
    is_shouting: bool,
    leaf: Leaf,
    /// The page on which the next talk opens.
    opening: Page,
    marked: usize,
    /// The menu that they have opened, or else a question. As of the last step.
    card: Option<Card>,
}

#[derive(Clone, Copy)]
enum Wish {
    Talk,
    Touch,
    Call,
    End,
    Pick(Pick),
}

impl Talking {
    /// A menu that they have opened has its buttons. A question leaves them to the game.
    pub fn has_the_mouse(&self) -> bool {
        self.card.as_ref().is_some_and(|it| it.marked.is_some())
    }

    /// Whether it was meant for a menu.
    pub fn takes(&mut self, input: Input) -> bool {
        let Some(card) = self.card.as_ref().filter(|_| self.has_the_mouse()) else { return false };
        match input {
            Input::Click => self.pick(self.marked),
            Input::OtherButton(true) => self.wishes.push(Wish::End),
            Input::Wheel(notches) if notches != 0.0 => {
                let rows = card.rows.len().max(1);
                self.marked = (self.marked + if notches > 0.0 { rows - 1 } else { 1 }) % rows;
            }
            _ => return false,
        }
        true
    }

    /// The same of a key. A sheet that is open has the first claim on numbers.
    pub fn takes_key(&mut self, action: Action, has_numbers: bool) -> bool {
        match action {
            Action::Line(row) if has_numbers && self.card.is_some() => self.pick(row.into()),
            Action::Confirm => return self.takes(Input::Click),
            Action::Walk(_) if self.is_shouting => {
                self.is_shouting = false;
                return false;
            }
            _ => return false,
        }
        true
    }

    pub fn press(&mut self, action: Action) {
        self.wishes.push(match action {
            Action::Talk => Wish::Talk,
            Action::Touch => Wish::Touch,
            _ => Wish::Call,
        });
    }

    fn pick(&mut self, row: usize) {
        self.wishes
            .extend(self.card.as_ref().and_then(|it| it.picks.get(row)).map(|it| Wish::Pick(*it)));
    }

    pub fn card(&self) -> Option<Card> {
        self.card.clone()
    }

    /// "talk to Jana"
    pub fn invitation(&self, snapshot: &Snapshot) -> Option<String> {
        let who = self.in_front.filter(|_| self.card.is_none())?;
        let (body, texts) = (snapshot.world.bodies.get(who)?, &snapshot.content.texts);
        let pronoun = if snapshot.traits(who, body).woman { "talk.her" } else { "talk.him" };
        let name =
            body.persona.member().map_or_else(|| texts.get(pronoun).into(), |it| texts.name(it));
        // Nobody who pushes through a crowd wants a word with each of them.
        (body.persona.member().is_some() || body.speed() < 0.5)
            .then(|| texts.fill("talk.invitation", &[("who", &name)]))
    }

    fn turn_to(&mut self, leaf: Leaf) {
        (self.leaf, self.marked) = (leaf, 0);
    }

    fn grant(&mut self, wish: Wish, outlook: &Outlook) -> Vec<Command> {
        let say = |topic, to| vec![Command::Say(*Utterance::new(topic).to(to))];
        let was_shouting = std::mem::take(&mut self.is_shouting);
        match (wish, self.partner) {
            (Wish::Touch, _) if outlook.facts.things.contacts.contains_key(&outlook.who) => {
                vec![Command::PullAway]
            }
            (Wish::Touch, Some(partner)) if self.leaf.page == Page::Touch => say(GOODBYE, partner),
            (Wish::Touch, Some(_)) => {
                self.turn_to(Leaf { page: Page::Touch, skipped: 0 });
                Vec::new()
            }
            (Wish::Touch, None) => {
                self.opening = self.in_front.map_or(Page::First, |_| Page::Touch);
                self.in_front.map(|who| say(HELLO, who)).unwrap_or_default()
            }
            (Wish::Talk | Wish::End, _) if was_shouting => Vec::new(),
            (Wish::Talk | Wish::End, Some(partner)) => say(GOODBYE, partner),
            (Wish::End, None) => Vec::new(),
            (Wish::Talk, None) => {
                self.turn_to(Leaf::default());
                self.is_shouting = self.in_front.is_none();
                self.in_front.map(|who| say(HELLO, who)).unwrap_or_default()
            }
            (Wish::Call, _) => {
                let called = addressee::looked_at(outlook);
                called
                    .map_or_else(|| call_animals(outlook.facts.snapshot), |who| say(CALL_OVER, who))
            }
            (Wish::Pick(Pick::Animals), _) => call_animals(outlook.facts.snapshot),
            (Wish::Pick(Pick::Say(said)), _) => vec![Command::Say(said)],
            (Wish::Pick(Pick::Turn(leaf)), _) => {
                self.is_shouting = was_shouting;
                self.turn_to(leaf);
                Vec::new()
            }
        }
    }

    fn step(&mut self, outlook: &Outlook) -> Vec<Command> {
        let (snapshot, player) = (outlook.facts.snapshot, outlook.who);
        let partner = snapshot.people.dialogues.conversation_of(player).map(|it| it.with);
        if std::mem::replace(&mut self.partner, partner) != partner {
            let page = std::mem::take(&mut self.opening);
            self.turn_to(Leaf { page, skipped: 0 });
        }
        self.in_front = addressee::in_front(outlook);
        let wishes = std::mem::take(&mut self.wishes);
        let commands = wishes.into_iter().flat_map(|wish| self.grant(wish, outlook)).collect();
        let shouts = Leaf { page: Page::Shout, ..self.leaf };
        self.card =
            menus::card(snapshot, player, if self.is_shouting { shouts } else { self.leaf });
        if let Some(Card { marked: Some(marked), rows, .. }) = &mut self.card {
            self.marked = self.marked.min(rows.len().saturating_sub(1));
            *marked = self.marked;
        }
        commands
    }
}

/// The name of the first animal that comes when it is called.
fn pet(snapshot: &Snapshot) -> Option<&'static str> {
    let mut all = snapshot.world.animals.iter().map(|it| it.who);
    let comes = all.find(|it| snapshot.content.fauna.species_of(*it).habits.contains(&Habit::Come));
    comes.map(content::Id::name)
}

fn call_animals(snapshot: &Snapshot) -> Vec<Command> {
    let shout = pet(snapshot).map(|name| *Utterance::new("call_animal").about(About::name(name)));
    shout.map(Command::Say).into_iter().chain([Command::Call]).collect()
}

impl Client {
    pub(crate) fn talk(&mut self, snapshot: &Snapshot) {
        let Some(outlook) = self.outlook(snapshot).filter(|_| !self.is_asleep) else {
            self.talking = Talking::default();
            return;
        };
        for command in self.talking.step(&outlook) {
            self.requests.push(Request::Command(command));
        }
    }
}
