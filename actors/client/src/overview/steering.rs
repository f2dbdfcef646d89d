//! What the keys and the mouse do in the organiser's view.

use model::{Moment, Phase, Snapshot};
use winit::keyboard::KeyCode;

use super::pages::Listing;
use super::planner::Draft;
use super::{Ask, Leaf, aerial};
use crate::Client;
use crate::hint::Sought;
use crate::keys::{Action, Way};
use crate::mail::{Input, Request};
use crate::menu::Sheet;
use crate::toasts::Tone;

impl Client {
    pub(crate) fn oversees(&self) -> bool {
        self.menu.sheet() == Some(Sheet::Overview)
    }

    /// What is for the game as a whole, such as its speed, is left to that.
    pub(crate) fn overview_takes(&mut self, input: Input) -> bool {
        if !self.oversees() {
            return false;
        }
        let view = &mut self.overview;
        match input {
            Input::Point(pixel) => view.pointer = pixel,
            Input::Wheel(notches) => view.aerial.zoom(notches),
            Input::Click => view.asked.push(Ask::Click),
            Input::OtherButton(true) => view.asked.push(Ask::Turn),
            Input::Look(_) | Input::ClickEnded | Input::OtherButton(false) => {}
            Input::KeyDown(code, letter) => return self.overview_takes_key(code, letter),
            Input::KeyUp(code) => {
                view.aerial.release(Some(code));
                return false;
            }
            Input::FocusLost | Input::Exposed { .. } => {
                view.aerial.release(None);
                return false;
            }
        }
        true
    }

    fn overview_takes_key(&mut self, code: KeyCode, letter: Option<char>) -> bool {
        let view = &mut self.overview;
        match Action::of(code, letter) {
            Some(Action::Walk(way)) => {
                view.followed = None;
                view.aerial.hold(code, way);
            }
            Some(Action::Line(line)) => {
                Leaf::ALL.get(usize::from(line)).into_iter().for_each(|it| view.turn_to(*it))
            }
            Some(Action::Look(Way::Left)) => view.asked.push(Ask::Adjust(-1)),
            Some(Action::Look(Way::Right)) => view.asked.push(Ask::Adjust(1)),
            Some(Action::Look(way)) => {
                view.cursor.nudge(way);
                view.draft.iter_mut().for_each(Draft::think_again);
            }
            Some(Action::Confirm) => view.asked.push(Ask::Confirm),
            Some(Action::Back) if view.followed.is_some() => view.turn_to(view.leaf),
            Some(
                Action::Hands(_)
                | Action::Jump
                | Action::Talk
                | Action::Touch
                | Action::Call
                | Action::Shout(_),
            ) => {}
            _ => return false,
        }
        true
    }

    pub(crate) fn oversee(&mut self, moment: &Moment, seconds: f32) {
        let snapshot = &*moment.snapshot;
        let has_ended = snapshot.story.phase == Phase::Ended
            && !snapshot.story.tale.is_told
            && snapshot.story.arrived > 0;
        if !std::mem::replace(&mut self.overview.has_ended, has_ended) && has_ended {
            self.overview.turn_to(Leaf::Review);
            self.show(Some(Sheet::Overview));
        }
        if !self.oversees() {
            self.overview.aerial.land();
            return self.overview.asked.clear();
        }
        if !snapshot.content.is_the_farm()
            || (snapshot.story.tale.is_told && snapshot.story.arrived == 0)
        {
            self.toasts.post(self.content.texts.get("overview.too_soon").into(), Tone::Plain);
            return self.show(None);
        }
        let view = &mut self.overview;
        if !Leaf::all(snapshot).contains(&view.leaf) {
            view.turn_to(Leaf::Review);
        }
        if view.leaf == Leaf::Plan && view.draft.is_none() {
            view.draft = Some(Draft::of(snapshot.content.plan.clone(), &snapshot.content));
        }
        let followed = view.followed.and_then(|who| snapshot.world.bodies.get(who));
        view.followed = view.followed.filter(|_| followed.is_some());
        followed.into_iter().for_each(|it| view.aerial.go_to(it.during_tick(moment.share).at()));
        view.aerial.fly(seconds, snapshot);
        for ask in std::mem::take(&mut view.asked) {
            self.serve(ask, snapshot);
        }
    }

    fn serve(&mut self, ask: Ask, snapshot: &Snapshot) {
        let view = &mut self.overview;
        let pointed = view.aerial.ground_at(view.pointer, view.size, &snapshot.world.space.ground);
        match (ask, view.draft.as_mut().filter(|_| view.leaf == Leaf::Plan)) {
            (Ask::Click, Some(draft)) => draft.click(view.cursor, pointed),
            (Ask::Turn, Some(draft)) => draft.turn(),
            (Ask::Adjust(by), Some(draft)) => draft.adjust(view.cursor, by, &snapshot.content),
            (Ask::Confirm, Some(draft)) => {
                draft.confirm().into_iter().for_each(|it| self.requests.push(Request::Begin(it)))
            }
            (Ask::Click, None) => {
                view.followed = view.pick(snapshot);
                view.followed.iter().for_each(|_| view.aerial.come_down_to(aerial::FOLLOWING));
            }
            (Ask::Confirm, None) if view.followed.is_some() => {
                self.hint.lead_to(view.followed.map(Sought::Person));
                self.show(None);
            }
            (Ask::Confirm, None) => {
                let Listing { table, places } = view.listing(snapshot);
                if let Some(place) = places.iter().find(|it| it.row == table.marked) {
                    view.aerial.go_to(place.at);
                    view.aerial.come_down_to(aerial::LOOKING);
                }
            }
            (Ask::Turn | Ask::Adjust(_), None) => {}
        }
    }
}
