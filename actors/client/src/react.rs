//! What the client does about each input and each piece of news.

use content::Button;
use model::Command;
use winit::keyboard::KeyCode;

use crate::Client;
use crate::hands::Press;
use crate::hint::{Sought, ideas};
use crate::keys::{Action, Way};
use crate::lessons::Lesson;
use crate::mail::{Input, News, Request};
use crate::menu::{Choice, Sheet};

/// Radians for one count of the mouse.
const MOUSE_TURN: f32 = 0.0025;
/// Times real time.
const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0];

const ASLEEP: f32 = 64.0;
const CLICK: Press = (Button::Use, None);

impl Client {
    pub fn input(&mut self, input: Input) {
        self.stirred = true;
        let paused = self.is_paused();
        if let Input::KeyDown(code, Some(letter)) = input {
            self.layout.learn(code, letter);
        }
        match input {
            _ if self.overview_takes(input) => {}
            _ if self.story_takes(input) => {}
            _ if !paused && self.talking.takes(input) => {}
            Input::KeyDown(code, letter) => self.press(code, letter),
            Input::KeyUp(code) => self.release(code),
            Input::FocusLost => self.release_all(),
            Input::Click if !paused => self.hands.press(CLICK),
            Input::ClickEnded => self.hands.release(CLICK),
            Input::OtherButton(true) if !paused => self.hands.press((Button::Other, None)),
            Input::OtherButton(_) => self.hands.release((Button::Other, None)),
            Input::Exposed { scale } => self.easel.set_display_scale(scale),
            Input::Look(counts) if !paused => {
                self.boom.turn(counts * MOUSE_TURN);
                self.lessons.looked(counts.length() * MOUSE_TURN);
            }
            Input::Wheel(notches) if !paused => self.boom.zoom(notches),
            Input::Point(pixel) => self.menu.point_at(self.easel.choice_at(pixel)),
            Input::Click if self.menu.sheet() == Some(Sheet::KeysInPause) => self.go_back(),
            Input::Click => self.menu.pointed_at().into_iter().for_each(|it| self.choose(it)),
            Input::Look(_) | Input::Wheel(_) => {}
        }
    }

    pub fn tell(&mut self, news: News) {
        self.stirred = true;
        if matches!(news, News::Loaded | News::Begun) {
            self.overview.start_over();
            self.boom.start_over();
            self.controls.forget_walk();
            self.story.start_over();
            self.requests.push(Request::Command(Command::LetGo));
            self.show(None);
        }
        self.toasts.announce(&news, &self.content.texts);
    }

    fn press(&mut self, code: KeyCode, letter: Option<char>) {
        let Some(action) = Action::of(code, letter) else { return };
        if let Some(lesson) = Lesson::of(action).filter(|_| !self.is_paused()) {
            self.lessons.pass(lesson);
        }
        match action {
            Action::Back => self.go_back(),
            Action::Keys => self.show(Sheet::with_keys_toggled(self.menu.sheet())),
            Action::Save => self.requests.push(Request::Save),
            Action::Load => self.requests.push(Request::Load),
            Action::Fullscreen => self.requests.push(Request::ToggleFullscreen),
            Action::Mute => self.muted = !self.muted,
            Action::Faster => self.set_speed(SPEEDS.into_iter().find(|it| *it > self.speed)),
            Action::Slower => self.set_speed(SPEEDS.into_iter().rfind(|it| *it < self.speed)),
            _ if self.is_paused() => self.press_in_pause(action),
            _ => self.press_in_play(code, action),
        }
    }

    fn release(&mut self, code: KeyCode) {
        self.controls.release(code);
        match Action::of(code, None) {
            Some(Action::Hands(press)) => self.hands.release(press),
            Some(Action::Confirm) => self.hands.release(CLICK),
            _ => {}
        }
    }

    fn release_all(&mut self) {
        self.controls.release_all();
        self.hands.release_all();
    }

    fn press_in_play(&mut self, code: KeyCode, action: Action) {
        let has_a_table = self.menu.sheet().is_some_and(Sheet::is_a_table);
        match action {
            Action::Look(way) if has_a_table => return self.sheets.press(Some(way)),
            Action::Confirm if has_a_table => return self.sheets.press(None),
            Action::Jump if self.is_asleep => {}
            Action::Jump => self.requests.push(Request::Command(Command::Jump)),
            _ if self.talking.takes_key(action, self.menu.sheet().is_none()) => {}
            Action::Call | Action::Talk | Action::Touch => {
                self.show(None);
                self.talking.press(action);
            }
            Action::Shout(topic) => self.shout(topic),
            Action::CallOff => self.shout("call_it_off"),
            Action::Hands(press) => self.hands.press(press),
            Action::Confirm => self.hands.press(CLICK),
            Action::Toggle(sheet) => self.show(sheet.toggled(self.menu.sheet())),
            Action::Line(line) if self.menu.sheet() == Some(Sheet::Pockets) => {
                self.chosen_line = Some(line)
            }
            Action::Ideas => {
                self.hint.lead_to(None);
                self.show(Sheet::Ideas.toggled(self.menu.sheet()));
            }
            Action::Line(line) if self.menu.sheet() == Some(Sheet::Ideas) => {
                let chosen = ideas(&self.content).nth(line.into());
                if let Some((kind, _)) = chosen {
                    self.hint.lead_to(Some(Sought::Item(kind)));
                    self.show(None);
                }
            }
            _ => {}
        }
        self.controls.hold(code, action);
    }

    fn shout(&mut self, topic: &str) {
        self.requests.push(Request::Command(Command::Say(model::Utterance::new(topic))));
    }

    fn press_in_pause(&mut self, action: Action) {
        match (self.menu.sheet(), action) {
            (Some(Sheet::Pause), Action::Walk(Way::Up) | Action::Look(Way::Up)) => {
                self.menu.move_mark(-1)
            }
            (Some(Sheet::Pause), Action::Walk(Way::Down) | Action::Look(Way::Down)) => {
                self.menu.move_mark(1)
            }
            (Some(Sheet::Pause), Action::Confirm | Action::Jump) => self.choose(self.menu.marked()),
            (_, Action::Confirm | Action::Jump) => self.go_back(),
            _ => {}
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Resume => self.show(None),
            Choice::Keys => self.show(Some(Sheet::KeysInPause)),
            Choice::Save => self.requests.push(Request::Save),
            Choice::Load => self.requests.push(Request::Load),
            Choice::Quit => self.requests.push(Request::Quit),
        }
    }

    fn go_back(&mut self) {
        self.show(Sheet::after_escape(self.menu.sheet()));
    }

    pub(crate) fn show(&mut self, sheet: Option<Sheet>) {
        let was_paused = self.is_paused();
        self.menu.show(sheet);
        self.sheets.put_away();
        if self.oversees() {
            self.release_all();
        }
        if self.is_paused() != was_paused {
            self.release_all();
            self.requests.push(Request::Paused(!was_paused));
        }
    }

    pub(crate) fn set_asleep(&mut self, is_asleep: bool) {
        let hurries = is_asleep && self.controls.holds(Action::Jump);
        self.is_asleep = is_asleep;
        if std::mem::replace(&mut self.hurries, hurries) != hurries {
            self.requests.push(Request::Speed(self.speed_asked()));
        }
    }

    pub(crate) fn speed_asked(&self) -> f32 {
        if self.hurries { ASLEEP } else { self.speed }
    }

    fn set_speed(&mut self, speed: Option<f32>) {
        if let Some(speed) = speed {
            self.speed = speed;
            self.requests.push(Request::Speed(speed));
        }
    }
}

#[cfg(test)]
mod tests;
