//! The buttons of the hands: a press begins what is offered, and holding it goes on.

use content::{Button, Footing};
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
        self.follow(outlook).into_iter().for_each(send);
    }

    pub fn begin(&mut self, offer: Offer, outlook: &Outlook) -> Command {
        let deed = Deed { keep_on: self.held.is_some(), ..offer.deed };
        (self.sent, self.aim) = (Some((deed, outlook.facts.snapshot.clock.tick)), deed.at);
        Command::Do(deed)
    }

    /// A throw or a stream follows the camera.
    fn follow(&mut self, outlook: &Outlook) -> Option<Command> {
        let deed = outlook.facts.things.works.get(&outlook.who)?.deed;
        let footing = outlook.facts.content.tasks.get(deed.task)?.footing;
        let follows = deed.keep_on
            && deed.target.is_none()
            && matches!(footing, Footing::Free | Footing::Still);
        self.aim =
            follows.then(|| outlook.far_point()).filter(|at| at.distance(self.aim) > NOTICEABLE)?;
        Some(Command::Aim { at: self.aim })
    }
}

/// After a load, the tick may lie ahead.
fn has_arrived(sent: Tick, outlook: &Outlook) -> bool {
    !(sent..sent.plus(ROUND_TRIP)).contains(&outlook.facts.snapshot.clock.tick)
}
