//! What each key does, and what is printed on it.

use std::collections::BTreeMap;

use winit::keyboard::KeyCode::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Walk(Way),
    Look(Way),
    Jog,
    Sprint,
    Jump,
    Call,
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

/// Four keys by position, in the order of [`Way::ALL`], with their letters on a US keyboard.
pub type Cluster = [(KeyCode, char); 4];

pub const WALK_KEYS: Cluster = [(KeyW, 'w'), (KeyA, 'a'), (KeyS, 's'), (KeyD, 'd')];
pub const LOOK_KEYS: Cluster = [(KeyI, 'i'), (KeyJ, 'j'), (KeyK, 'k'), (KeyL, 'l')];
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
        let walk = Way::of(code, WALK_KEYS).or(Way::of(code, ARROWS)).map(Self::Walk);
        let named = || match (code, letter) {
            (ShiftLeft | ShiftRight, _) => Some(Self::Jog),
            (ControlLeft | ControlRight, _) => Some(Self::Sprint),
            (Space, _) => Some(Self::Jump),
            (Enter | NumpadEnter, _) => Some(Self::Confirm),
            (Escape, _) => Some(Self::Back),
            (F1, _) => Some(Self::Keys),
            (F5, _) => Some(Self::Save),
            (F9, _) => Some(Self::Load),
            (F11, _) => Some(Self::Fullscreen),
            (PageUp | NumpadAdd, _) | (_, Some('+' | '=')) => Some(Self::Faster),
            (PageDown | NumpadSubtract, _) | (_, Some('-')) => Some(Self::Slower),
            (_, Some('m')) => Some(Self::Mute),
            (_, Some('r')) => Some(Self::Call),
            // A layout of another script has no M and no R.
            (KeyR, letter) if !letter.is_some_and(|it| it.is_ascii()) => Some(Self::Call),
            (KeyM, letter) if !letter.is_some_and(|it| it.is_ascii()) => Some(Self::Mute),
            _ => None,
        };
        walk.or(Way::of(code, LOOK_KEYS).map(Self::Look)).or_else(named)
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
        cluster.map(|(code, usual)| self.0.get(&code).unwrap_or(&usual).to_uppercase().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_azerty_walking_keeps_its_place_and_mute_its_letter() {
        assert_eq!(Action::of(KeyW, Some('z')), Some(Action::Walk(Way::Up)));
        assert_eq!(Action::of(KeyZ, Some('w')), None);
        assert_eq!(Action::of(Semicolon, Some('m')), Some(Action::Mute));
        assert_eq!(Action::of(KeyM, Some(',')), None);
        assert_eq!(Action::of(KeyM, Some('ь')), Some(Action::Mute));
    }

    #[test]
    fn one_key_gives_azerty_away_and_another_takes_it_back() {
        let mut layout = Layout::default();
        layout.learn(KeyW, 'z');
        assert_eq!(layout.caps(WALK_KEYS).concat(), "ZQSD");
        layout.learn(KeyA, 'a');
        assert_eq!(layout.caps(WALK_KEYS).concat(), "WASD");
    }
}
