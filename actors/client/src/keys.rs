//! What each key does, and what is printed on it.

use std::collections::BTreeMap;

use content::Button;
use model::Hand;
use winit::keyboard::KeyCode::{self, *};

use crate::hands::Press;
use crate::menu::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Walk(Way),
    Look(Way),
    Jog,
    Sprint,
    Jump,
    Call,
    /// Shouts a topic to all within earshot.
    Shout(&'static str),
    Talk,
    Touch,
    Hands(Press),
    Toggle(Sheet),
    Ideas,
    Notebook,
    Map,
    OtherGoal,
    PassTime,
    /// Skips a script's lines, or else is shouted.
    CallOff,
    /// A line of a sheet, from 0.
    Line(u8),
    Confirm,
    Back,
    Keys,
    Save,
    Load,
    Mute,
    Fullscreen,
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Left,
    Down,
    Right,
}

/// By position, with its letter on a US keyboard.
pub type Key = (KeyCode, char);
/// In the order of [`Way::ALL`].
pub type Cluster = [Key; 4];

pub const HAND_KEYS: [(Key, Press); 8] = [
    ((KeyE, 'e'), (Button::Hand, Some(Hand::Right))),
    ((KeyQ, 'q'), (Button::Hand, Some(Hand::Left))),
    ((KeyT, 't'), (Button::Throw, None)),
    ((KeyF, 'f'), (Button::Haul, None)),
    ((KeyC, 'c'), (Button::Rest, None)),
    ((KeyZ, 'z'), (Button::Sleep, None)),
    ((KeyP, 'p'), (Button::Pee, None)),
    ((KeyK, 'k'), (Button::Smoke, None)),
];
pub const POCKETS_KEY: Key = (KeyB, 'b');
pub const IDEAS_KEY: Key = (KeyN, 'n');
pub const TALK_KEY: Key = (KeyX, 'x');
pub const HELP_KEYS: [(Key, &str); 2] = [((KeyG, 'g'), "help_anybody"), ((KeyH, 'h'), "help_off")];
pub const TOUCH_KEY: Key = (KeyV, 'v');
pub const NOTEBOOK_KEY: Key = (KeyJ, 'j');
pub const GOAL_KEY: Key = (KeyO, 'o');
pub const PASS_KEY: Key = (KeyL, 'l');
pub const OVERVIEW_KEY: Key = (KeyU, 'u');
const DIGITS: [KeyCode; 9] =
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

pub const WALK_KEYS: Cluster = [(KeyW, 'w'), (KeyA, 'a'), (KeyS, 's'), (KeyD, 'd')];
pub const ARROWS: Cluster = [(ArrowUp, '↑'), (ArrowLeft, '←'), (ArrowDown, '↓'), (ArrowRight, '→')];

/// The keys that AZERTY has moved. Any one of them gives the others away.
const AZERTY: [(KeyCode, char); 4] = [(KeyW, 'z'), (KeyA, 'q'), (KeyQ, 'a'), (KeyZ, 'w')];

impl Way {
    const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    fn of(code: KeyCode, cluster: Cluster) -> Option<Self> {
        cluster.iter().position(|(key, _)| *key == code).map(|place| Self::ALL[place])
    }
}

impl Action {
    /// Keys for the hands' resting places go by position, and keys named for their job by letter.
    pub fn of(code: KeyCode, letter: Option<char>) -> Option<Self> {
        let walk = Way::of(code, WALK_KEYS).map(Self::Walk);
        let named = || match (code, letter) {
            (ShiftLeft | ShiftRight, _) => Some(Self::Jog),
            (ControlLeft | ControlRight, _) => Some(Self::Sprint),
            (Space, _) => Some(Self::Jump),
            (Enter | NumpadEnter, _) => Some(Self::Confirm),
            (Tab, _) => Some(Self::Toggle(Sheet::Wellbeing)),
            (F1, _) => Some(Self::Toggle(Sheet::Workbench)),
            (F2, _) => Some(Self::Toggle(Sheet::Crew)),
            _ if code == POCKETS_KEY.0 => Some(Self::Toggle(Sheet::Pockets)),
            _ if code == OVERVIEW_KEY.0 => Some(Self::Toggle(Sheet::Overview)),
            _ if code == IDEAS_KEY.0 => Some(Self::Ideas),
            _ if code == TALK_KEY.0 => Some(Self::Talk),
            _ if code == HELP_KEYS[0].0.0 => Some(Self::Shout(HELP_KEYS[0].1)),
            _ if code == HELP_KEYS[1].0.0 => Some(Self::Shout(HELP_KEYS[1].1)),
            _ if code == TOUCH_KEY.0 => Some(Self::Touch),
            _ if code == NOTEBOOK_KEY.0 => Some(Self::Notebook),
            _ if code == GOAL_KEY.0 => Some(Self::OtherGoal),
            _ if code == PASS_KEY.0 => Some(Self::PassTime),
            (Backspace, _) => Some(Self::CallOff),
            (Escape, _) => Some(Self::Back),
            (F3, _) => Some(Self::Keys),
            (F5, _) => Some(Self::Save),
            (F8, _) => Some(Self::Mute),
            (F9, _) => Some(Self::Load),
            (F11, _) => Some(Self::Fullscreen),
            (PageUp | NumpadAdd, _) | (_, Some('+' | '=')) => Some(Self::Faster),
            (PageDown | NumpadSubtract, _) | (_, Some('-')) => Some(Self::Slower),
            (_, Some('m')) => Some(Self::Map),
            (_, Some('r')) => Some(Self::Call),
            // A layout of another script has no M and no R.
            (KeyR, letter) if !letter.is_some_and(|it| it.is_ascii()) => Some(Self::Call),
            (KeyM, letter) if !letter.is_some_and(|it| it.is_ascii()) => Some(Self::Map),
            _ => None,
        };
        let hands = HAND_KEYS.iter().find(|(key, _)| key.0 == code).map(|it| Self::Hands(it.1));
        let line = (0..).zip(DIGITS).find(|it| it.1 == code).map(|it| Self::Line(it.0));
        walk.or(Way::of(code, ARROWS).map(Self::Look)).or(hands).or_else(named).or(line)
    }
}

/// The user's letters. A window system tells them only as keys are pressed.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Layout(BTreeMap<KeyCode, char>);

impl Layout {
    pub fn learn(&mut self, code: KeyCode, letter: char) {
        if self.0.get(&code).is_some_and(|known| *known != letter) {
            // The user has switched layouts.
            self.0.clear();
        }
        if AZERTY.contains(&(code, letter)) {
            self.0.extend(AZERTY);
        }
        self.0.insert(code, letter);
    }

    pub fn caps(&self, cluster: Cluster) -> [String; 4] {
        cluster.map(|key| self.cap(key))
    }

    /// What is printed on the key that a text calls by its capital on a US keyboard, if it does anything.
    pub fn cap_of(&self, capital: char) -> Option<String> {
        let single = [
            POCKETS_KEY,
            IDEAS_KEY,
            TALK_KEY,
            TOUCH_KEY,
            NOTEBOOK_KEY,
            GOAL_KEY,
            PASS_KEY,
            OVERVIEW_KEY,
        ];
        let all = single.into_iter().chain(WALK_KEYS).chain(HAND_KEYS.map(|it| it.0));
        let key =
            all.chain(HELP_KEYS.map(|it| it.0)).find(|it| it.1.to_ascii_uppercase() == capital);
        key.map(|it| self.cap(it)).or_else(|| matches!(capital, 'M' | 'R').then(|| capital.into()))
    }

    pub fn cap(&self, (code, usual): Key) -> String {
        self.0.get(&code).unwrap_or(&usual).to_uppercase().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_azerty_walking_keeps_its_place_and_the_map_its_letter() {
        assert_eq!(Action::of(KeyW, Some('z')), Some(Action::Walk(Way::Up)));
        assert_eq!(Action::of(KeyZ, Some('w')), Some(Action::Hands((Button::Sleep, None))));
        assert_eq!(Action::of(Semicolon, Some('m')), Some(Action::Map));
        assert_eq!(Action::of(KeyM, Some(',')), None);
        assert_eq!(Action::of(KeyM, Some('ь')), Some(Action::Map));
    }

    #[test]
    fn one_key_gives_azerty_away_and_another_takes_it_back() {
        let mut layout = Layout::default();
        layout.learn(KeyW, 'z');
        assert_eq!(layout.caps(WALK_KEYS).concat(), "ZQSD");
        assert_eq!(
            ['Q', 'M', 'I'].map(|it| layout.cap_of(it)),
            [Some("A".into()), Some("M".into()), None]
        );
        layout.learn(KeyA, 'a');
        assert_eq!(layout.caps(WALK_KEYS).concat(), "WASD");
    }
}
