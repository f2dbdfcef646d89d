//! What a player sees of the story, and the keys that belong to it.

mod chart;
mod goals;
mod marker;
mod notebook;
mod passing;
mod scene;
mod tidings;

use glam::Vec2;
use model::tale::Title;
use model::{Moment, Snapshot};

pub use self::chart::{Chart, Sign, Token};
pub use self::goals::Guide;
pub use self::marker::Marker;
pub use self::notebook::{Book, Bullet, Entry, MAP};
pub use self::passing::Passage;
pub use self::scene::{Ballot, Subtitle};
use crate::Client;
use crate::keys::Action;
use crate::mail::{Input, Request};
use crate::menu::Sheet;

/// Seconds for which the hint line waits before it says that nothing is going on.
const PAUSE_FOR_BREATH: f64 = 1.5;

#[derive(Default)]
pub struct Story {
    goals: goals::Goals,
    scene: scene::Scene,
    notebook: notebook::Notebook,
    passing: passing::Passing,
    tidings: tidings::Tidings,
    /// Until when it has the hint line, on the presentation's clock.
    busy_until: f64,
    frees_the_cursor: bool,
}

/// The story's part of a page.
#[derive(Default, PartialEq)]
pub struct Told {
    pub title: Option<Title>,
    pub line: Option<Subtitle>,
    pub decision: Option<Ballot>,
    /// The goal that is followed, and the others.
    pub guide: Option<Guide>,
    pub others: Vec<String>,
    pub marker: Option<Marker>,
    /// Under the clock: the weekend, and the cash box.
    pub standing: Vec<String>,
    pub book: Option<Book>,
    pub passage: Option<Passage>,
    pub is_told: bool,
    /// To wait now is to go to bed.
    pub is_late: bool,
    /// Whether small talk on the hint line would get in its way.
    pub is_busy: bool,
}

impl Story {
    /// After a load, nothing that is there already is news.
    pub fn start_over(&mut self) {
        (self.goals, self.scene, self.tidings) = Default::default();
        self.passing.call_off();
    }

    pub fn has_the_word(&self) -> bool {
        self.scene.is_on()
    }

    pub fn passes_time(&self) -> bool {
        self.passing.is_on()
    }
}

impl Client {
    /// Whether it was meant for the story.
    pub(crate) fn story_takes(&mut self, input: Input) -> bool {
        let action = match input {
            Input::KeyDown(code, letter) => Action::of(code, letter),
            _ => None,
        };
        if self.story.passing.takes(input, action) {
            return true;
        }
        if self.menu.sheet() == Some(Sheet::Notebook) {
            return self.notebook_takes(input, action);
        }
        match action {
            _ if self.is_paused() => return false,
            Some(Action::Notebook) => self.open_notebook(None),
            Some(Action::Map) => self.open_notebook(Some(MAP)),
            Some(Action::OtherGoal) => self.story.goals.follow_the_next(),
            Some(Action::PassTime) => {
                self.show(None);
                self.story.passing.ask();
            }
            _ => return self.scene_takes(input, action),
        }
        true
    }

    pub(crate) fn follow_the_story(&mut self, moment: &Moment, seconds: f32) {
        let (snapshot, story) = (&*moment.snapshot, &mut self.story);
        story.scene.follow(moment, self.player);
        story.goals.follow(snapshot, &mut self.toasts);
        self.hands.mind_goal(story.goals.followed());
        let is_covered = snapshot.reading().title().is_some();
        if !is_covered && !story.passing.is_on() {
            story.tidings.follow(snapshot, &mut self.toasts, &mut story.notebook);
        }
        if is_covered || story.scene.is_on() || story.goals.followed().is_some() {
            story.busy_until = moment.seconds + PAUSE_FOR_BREATH;
        }
        if self.menu.sheet() == Some(Sheet::Notebook) {
            story.notebook.follow(snapshot);
        }
        let frees = story.scene.asks() || self.menu.sheet() == Some(Sheet::Overview);
        if std::mem::replace(&mut story.frees_the_cursor, frees) != frees {
            self.requests.push(Request::FreeCursor(frees));
        }
        self.direct_the_camera(moment, seconds);
        self.pass_time(snapshot);
    }

    pub(crate) fn told(&self, moment: &Moment, size: Vec2) -> Told {
        let (snapshot, story) = (&*moment.snapshot, &self.story);
        let followed = story.goals.followed().filter(|_| !story.scene.is_on() && !self.is_asleep);
        Told {
            title: snapshot.reading().title(),
            line: story.scene.subtitle(),
            decision: story.scene.ballot(),
            guide: followed.map(|it| Guide::to(it, snapshot, self.player, self.boom.view_yaw())),
            others: story.goals.others().map(|it| it.hint.clone()).collect(),
            marker: followed
                .and_then(|it| Marker::of(it, (moment, self.player), self.boom.camera(), size)),
            standing: standing(snapshot),
            book: (self.menu.sheet() == Some(Sheet::Notebook)).then(|| self.book(snapshot)),
            passage: story.passing.passage(snapshot),
            is_told: snapshot.story.tale.is_told,
            is_late: model::tale::Lull::is_late(snapshot.clock.time),
            is_busy: moment.seconds < story.busy_until,
        }
    }
}

fn standing(snapshot: &Snapshot) -> Vec<String> {
    let (tale, texts) = (&snapshot.story.tale, &snapshot.content.texts);
    let weekend = format!("weekend.{}", tale.fact("weekend"));
    let weekend = texts.has(&weekend).then(|| texts.get(&weekend).to_owned());
    let has_one = tale.cash_box.ledger().next().is_some();
    let cash = has_one.then(|| tidings::euros(tale.cash_box.euros(), texts));
    weekend.into_iter().chain(cash).collect()
}
