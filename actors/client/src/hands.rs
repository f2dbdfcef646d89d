//! The buttons of the hands: a press begins what is offered, and holding it goes on.

use content::{Button, Footing, Rhythm, Verb};
use glam::Vec3;
use model::{Command, Deed, Hand, Refusal, Target, Tick, Work};
use verbs::Offer;

use crate::aiming::Outlook;
use crate::focus::{Focus, Recent};

/// The seconds for which a focus is kept, since finding it asks every task.
const FRESH: f64 = 0.1;
/// The ticks within which the world shows a deed that was sent.
const ROUND_TRIP: u32 = 6;
/// Metres by which an aim moves before it is sent again.
const NOTICEABLE: f32 = 0.03;

/// The seconds for which a press waits for somebody who is in the middle of a stroke or a leap.
const PATIENCE: f64 = 2.5;

/// Radians by which the view turns before their work is out of mind.
const LOOKING_AWAY: f32 = 0.2;

/// A button, and for [`Button::Hand`] which of the two.
pub type Press = (Button, Option<Hand>);

#[derive(Default)]
pub struct Hands {
    pub focus: Focus,
    /// When that was found, on the presentation's clock.
    found: Option<f64>,
    /// What has come in since the last step: pressed, or let go.
    changes: Vec<(Press, bool)>,
    held: Option<Press>,
    /// One that has yet to be answered, and when it came.
    waiting: Option<(Press, f64)>,
    /// The last deed that was sent, and when.
    sent: Option<(Deed, Tick)>,
    aim: Vec3,
    recent: Recent,
    /// The way that they looked when they were last at work.
    view_at_work: Vec3,
}

impl Hands {
    pub fn press(&mut self, press: Press) {
        self.changes.push((press, true));
    }

    pub fn release(&mut self, press: Press) {
        self.changes.push((press, false));
    }

    /// By what is offered now, and not by a focus that is older.
    pub fn tap(&mut self, press: Press) {
        self.found = None;
        self.changes.extend([(press, true), (press, false)]);
    }

    pub fn mind_goal(&mut self, goal: Option<&model::tale::Errand>) {
        self.recent.wanted = goal.and_then(|it| Some((it.task?, it.at)));
    }

    pub fn release_all(&mut self) {
        self.changes.clear();
        self.waiting = None;
        self.changes.extend(self.held.map(|press| (press, false)));
    }

    /// Whether a task that needs them to stand has been sent, or is under way.
    pub fn keep_them_standing(&self, outlook: &Outlook) -> bool {
        let Outlook { facts, who, .. } = *outlook;
        let on_its_way = self.sent.filter(|(_, tick)| !has_arrived(*tick, outlook)).map(|it| it.0);
        let deed = on_its_way.or(facts.things.works.get(&who).map(|work| work.deed));
        deed.and_then(|deed| facts.content.tasks.get(deed.task))
            .is_some_and(|it| it.footing != Footing::Free)
    }

    /// What they work on or hold on to stays in mind, until they walk off or look away.
    pub fn mind_work(&mut self, outlook: &Outlook, walks: bool) {
        let Outlook { facts, who, .. } = *outlook;
        let work = facts.things.works.get(&who).map(|work| work.deed);
        let lasting = work.filter(|it| facts.content.tasks[it.task].rhythm != Rhythm::Once);
        let linked = facts.things.hold_of(who).map(|(id, _)| Target::Item(id));
        if let Some(target) = lasting.and_then(|deed| deed.target).or(linked) {
            (self.recent.worked, self.view_at_work) = (Some(target), outlook.forward());
        } else if walks || self.view_at_work.distance(outlook.forward()) > LOOKING_AWAY {
            self.recent.worked = None;
        }
    }

    /// Returns a press that had nothing to do.
    pub fn step(
        &mut self,
        outlook: &Outlook,
        seconds: f64,
        mut send: impl FnMut(Command),
    ) -> Option<Press> {
        let is_fresh = self.found.is_some_and(|found| (found..found + FRESH).contains(&seconds));
        if !is_fresh {
            self.focus = outlook.focus(self.recent);
            self.recent.marked = self.focus.target();
            self.recent.source.take_if(|it| self.focus.target() != Some(*it));
            self.found = Some(seconds);
        }
        let mut in_vain = None;
        self.answer(outlook, seconds).into_iter().for_each(&mut send);
        for (press, is_down) in std::mem::take(&mut self.changes) {
            if is_down && self.focus.offer(press.0, press.1).is_none() {
                in_vain = Some(press);
            } else if is_down {
                (self.held, self.waiting) = (Some(press), Some((press, seconds)));
                self.answer(outlook, seconds).into_iter().for_each(&mut send);
            } else if self.held.take_if(|held| *held == press).is_some() {
                send(Command::LetGo);
            }
        }
        self.follow(outlook).into_iter().for_each(send);
        in_vain
    }

    fn answer(&mut self, outlook: &Outlook, seconds: f64) -> Option<Command> {
        let (press, since) = self.waiting.take()?;
        let offer = self.focus.offer(press.0, press.1)?;
        let tasks = &outlook.facts.content.tasks;
        // An impatient second click must not start the first one over.
        let work = outlook.facts.things.works.get(&outlook.who);
        let work = work.filter(|work| work.deed.task == offer.deed.task);
        let rhythm = work.map(|work| tasks[work.deed.task].rhythm);
        let is_it =
            |it: &Work| (it.deed.hand, it.deed.target) == (offer.deed.hand, offer.deed.target);
        if rhythm == Some(Rhythm::Once) && work.is_some_and(is_it) {
            return None;
        }
        let must_wait = offer.refusal == Some(Refusal::Busy) || rhythm == Some(Rhythm::Strokes);
        if must_wait && (since..since + PATIENCE).contains(&seconds) {
            self.waiting = Some((press, since));
            return None;
        }
        Some(self.begin(offer, outlook))
    }

    pub fn begin(&mut self, offer: Offer, outlook: &Outlook) -> Command {
        let at = outlook.landing(offer.deed).unwrap_or(offer.deed.at);
        let deed = Deed { keep_on: self.held.is_some(), at, ..offer.deed };
        (self.sent, self.aim) = (Some((deed, outlook.facts.snapshot.clock.tick)), deed.at);
        self.recent.source = match outlook.facts.content.tasks[deed.task].verb {
            Verb::Fetch(_) | Verb::Serve => deed.target,
            Verb::Consume => self.recent.source,
            _ => None,
        };
        Command::Do(deed)
    }

    /// A throw or a stream follows the camera.
    fn follow(&mut self, outlook: &Outlook) -> Option<Command> {
        let deed = outlook.facts.things.works.get(&outlook.who)?.deed;
        let footing = outlook.facts.content.tasks.get(deed.task)?.footing;
        let follows = deed.keep_on
            && deed.target.is_none()
            && matches!(footing, Footing::Free | Footing::Still);
        let aim = follows.then(|| outlook.landing(deed).unwrap_or_else(|| outlook.far_point()));
        self.aim = aim.filter(|at| at.distance(self.aim) > NOTICEABLE)?;
        Some(Command::Aim { at: self.aim })
    }
}

/// After a load, the tick may lie ahead.
fn has_arrived(sent: Tick, outlook: &Outlook) -> bool {
    !(sent..sent.plus(ROUND_TRIP)).contains(&outlook.facts.snapshot.clock.tick)
}
