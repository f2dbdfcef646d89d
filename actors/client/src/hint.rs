//! The hint line: the one thing that matters most to a player now.

mod animal;
mod bearing;
mod closeness;
mod errand;
mod in_front;
mod injury;
mod leads;
mod pile_place;
mod programme;
mod project;
mod storm;
mod tips;
mod whereabouts;

use content::{Animal, Content, Id, ItemKind, Texts};
use model::tale::{Errand, Step};
use model::{Body, PersonId, PlayerId, Snapshot};
use space::Fixture;

pub use leads::ideas;
pub use pile_place::waits_to_be_shown;
pub use programme::time_of_day;
use tips::{Tip, Tips};

/// In the order of their urgency. The first that has something to say is shown.
const SOURCES: [fn(&Outlook) -> Option<Hint>; 16] = [
    whereabouts::ablaze,
    injury::own,
    injury::of_another,
    storm::warning,
    whereabouts::asleep,
    closeness::touching,
    pile_place::to_be_shown,
    leads::hauling,
    project::at_hand,
    in_front::person,
    animal::in_front,
    in_front::thing,
    leads::holding,
    whereabouts::course,
    whereabouts::house,
    programme::news,
];

/// A topic stays for at least this long, so that the line can be read in a passing crowd.
const READING_SECONDS: f64 = 1.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub topic: Topic,
    pub text: String,
    /// Radians to the left of the view, of the place that it sends the player to.
    pub pointer: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Danger,
    Person(PersonId),
    Animal(Id<Animal>),
    Thing(Id<Fixture>),
    Place,
    Holding,
    /// The way that was asked for.
    Lead,
    Tip(Tip),
    Programme,
}

impl Hint {
    fn new(topic: Topic, text: &str) -> Self {
        Self { topic, text: crate::words::sentence(text), pointer: None }
    }
}

/// The world from where one player stands.
struct Outlook<'a> {
    snapshot: &'a Snapshot,
    content: &'a Content,
    texts: &'a Texts,
    who: PersonId,
    body: &'a Body,
    /// What "ahead" means.
    view_yaw: f32,
}

impl<'a> Outlook<'a> {
    fn of(snapshot: &'a Snapshot, player: PlayerId, view_yaw: Option<f32>) -> Option<Self> {
        let (who, body) = snapshot.world.player(player)?;
        let (content, view_yaw) = (&*snapshot.content, view_yaw.unwrap_or(body.yaw));
        Some(Self { snapshot, content, texts: &content.texts, who, body, view_yaw })
    }

    fn most_urgent(&self) -> Option<Hint> {
        SOURCES.iter().find_map(|source| source(self))
    }
}

/// The hint line without the controls and the tips. Its directions go by the way the player faces.
pub fn hint(snapshot: &Snapshot, player: PlayerId) -> String {
    let Some(outlook) = Outlook::of(snapshot, player, None) else { return String::new() };
    let goal = snapshot.reading().errands().min_by_key(|it| !it.is_main);
    match (outlook.most_urgent(), goal) {
        (hint, Some(goal)) if hint.as_ref().is_none_or(|it| it.topic != Topic::Danger) => {
            let step = errand::step(&goal, &outlook).map(|it| it.text);
            Vec::from_iter([goal.hint].into_iter().chain(step)).join(" ")
        }
        (hint, _) => hint.map(|hint| hint.text).unwrap_or_default(),
    }
}

/// For the times at which a story has no goal.
pub fn meanwhile(snapshot: &Snapshot, player: PlayerId) -> Option<Hint> {
    let outlook = Outlook::of(snapshot, player, None)?;
    programme::between_goals(&outlook).filter(|_| snapshot.story.tale.is_told)
}

pub fn step_to(
    goal: &Errand,
    snapshot: &Snapshot,
    player: PlayerId,
    view_yaw: f32,
) -> Option<Hint> {
    errand::step(goal, &Outlook::of(snapshot, player, Some(view_yaw))?)
}

/// The hint as it is shown from frame to frame.
#[derive(Default)]
pub struct HintLine {
    shown: Option<Hint>,
    since: f64,
    tips: Tips,
    /// What the player has asked the way to, until they are there.
    goal: Option<Sought>,
}

#[derive(Clone, Copy)]
pub enum Sought {
    Item(Id<ItemKind>),
    Person(PersonId),
}

impl HintLine {
    pub fn lead_to(&mut self, goal: Option<Sought>) {
        (self.goal, self.shown) = (goal, None);
    }

    pub fn update(&mut self, snapshot: &Snapshot, player: PlayerId, view_yaw: f32, seconds: f64) {
        let next = Outlook::of(snapshot, player, Some(view_yaw)).and_then(|outlook| {
            let hint = outlook.most_urgent()?;
            let way = self.goal.and_then(|goal| leads::all_the_way(goal, &outlook));
            // Whoever hauls, climbs or sleeps has found something else to do.
            let things = &snapshot.world.things;
            let is_taken_up =
                things.hold_of(outlook.who).is_some() || things.sleep_of(outlook.who).is_some();
            self.goal = self.goal.filter(|_| way.is_some() && !is_taken_up);
            if self.goal.is_some() && hint.topic != Topic::Danger {
                return way;
            }
            self.tips.notice_hands(&outlook);
            // Tips are of the farm, and wait until the story has nothing to say.
            let (tale, is_the_farm) = (&snapshot.story.tale, snapshot.content.is_the_farm());
            let is_quiet =
                tale.floor.is_none() && tale.threads.iter().all(|it| it.step != Step::Goal);
            let has_room = hint.topic == Topic::Programme && is_the_farm && is_quiet;
            let tip = has_room.then(|| self.tips.tell(&outlook, seconds));
            // A day without guests has no news, and once is enough to say so.
            let has_no_news = snapshot.story.tickets == 0 && !tale.is_told;
            let is_stale = tip.is_some() && has_no_news && self.tips.have_begun();
            tip.flatten().or(Some(hint).filter(|_| !is_stale))
        });
        let [was, is] = [&self.shown, &next].map(|hint| hint.as_ref().map(|hint| hint.topic));
        let read = !(self.since..self.since + READING_SECONDS).contains(&seconds);
        if was == is {
            self.shown = next;
        } else if read || was.is_none() || is == Some(Topic::Danger) {
            (self.shown, self.since) = (next, seconds);
        }
    }

    pub fn shown(&self) -> Option<&Hint> {
        self.shown.as_ref()
    }
}

#[cfg(test)]
mod tests;
