//! The buttons of the hands: a press begins what is offered, and holding it goes on.

use std::mem::discriminant;

use content::{Button, Footing, Rhythm};
use glam::Vec3;
use model::{Command, Deed, Hand, Tick};
use verbs::Offer;

use crate::aiming::{Focus, Outlook};

/// The seconds for which a focus is kept, since finding it asks every task.
const FRESH: f64 = 0.1;
/// The ticks within which the world shows a deed that was sent.
const ROUND_TRIP: u32 = 6;
/// Metres by which an aim moves before it is sent again.
const NOTICEABLE: f32 = 0.03;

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
    /// The last deed that was sent, and when.
    sent: Option<(Deed, Tick)>,
    aim: Vec3,
}

impl Hands {
    pub fn press(&mut self, press: Press) {
        self.changes.push((press, true));
    }

    pub fn release(&mut self, press: Press) {
        self.changes.push((press, false));
    }

    pub fn release_all(&mut self) {
        self.changes.clear();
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

    pub fn step(&mut self, outlook: &Outlook, seconds: f64, mut send: impl FnMut(Command)) {
        let is_fresh = self.found.is_some_and(|found| (found..found + FRESH).contains(&seconds));
        if !is_fresh {
            (self.focus, self.found) = (outlook.focus(self.focus.target()), Some(seconds));
        }
        for (press, is_down) in std::mem::take(&mut self.changes) {
            if is_down && let Some(offer) = self.focus.offer(press.0, press.1) {
                self.held = Some(press);
                send(self.begin(offer, outlook));
            } else if !is_down && self.held.take_if(|held| *held == press).is_some() {
                send(Command::LetGo);
            }
        }
        self.go_on(outlook).into_iter().for_each(send);
    }

    pub fn begin(&mut self, offer: Offer, outlook: &Outlook) -> Command {
        let deed = Deed { keep_on: self.held.is_some(), ..offer.deed };
        (self.sent, self.aim) = (Some((deed, outlook.facts.snapshot.clock.tick)), deed.at);
        Command::Do(deed)
    }

    /// A stream follows the camera, and strokes pass on to the next thing of their sort.
    fn go_on(&mut self, outlook: &Outlook) -> Option<Command> {
        let (facts, (button, hand), (last, tick)) = (outlook.facts, self.held?, self.sent?);
        let task = facts.content.tasks.get(last.task)?;
        if facts.things.works.contains_key(&outlook.who) {
            let follows =
                last.target.is_none() && matches!(task.footing, Footing::Free | Footing::Still);
            let at = follows
                .then(|| outlook.far_point())
                .filter(|at| at.distance(self.aim) > NOTICEABLE)?;
            self.aim = at;
            return Some(Command::Aim { at });
        }
        let offer = self
            .focus
            .offer(button, hand)
            .filter(|it| it.refusal.is_none() && it.deed.target.is_some())?;
        let next = &facts.content.tasks[offer.deed.task];
        let is_alike =
            discriminant(&next.verb) == discriminant(&task.verb) && next.rhythm == Rhythm::Strokes;
        // Work in stages knows where to stop: the pegs may come out only to move the tent.
        let is_alike = is_alike && !matches!(next.verb, content::Verb::Assemble(_));
        let is_still_there = facts.check(outlook.who, offer.deed).is_ok();
        let stands = outlook.body.speed() < 0.3;
        (is_alike && is_still_there && stands && has_arrived(tick, outlook))
            .then(|| self.begin(offer, outlook))
    }
}

/// After a load, the tick may lie ahead.
fn has_arrived(sent: Tick, outlook: &Outlook) -> bool {
    !(sent..sent.plus(ROUND_TRIP)).contains(&outlook.facts.snapshot.clock.tick)
}
