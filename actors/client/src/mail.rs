//! What the client is told, and what it asks for.

use std::collections::VecDeque;

use glam::Vec2;
use model::tale::Lull;
use model::{Command, Intervention};
use winit::keyboard::KeyCode;

/// From the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A key by its position, with what the user's layout prints on it.
    KeyDown(KeyCode, Option<char>),
    KeyUp(KeyCode),
    /// The mouse has moved by so many counts, right and down.
    Look(Vec2),
    /// The free cursor is at this pixel.
    Point(Vec2),
    Click,
    /// The left button has come up.
    ClickEnded,
    /// The right one has gone down, or come up.
    OtherButton(bool),
    /// Notches away from the user.
    Wheel(f32),
    FocusLost,
    /// The window has changed or lost its picture. It has this many pixels to a point.
    Exposed {
        scale: f32,
    },
}

/// From the other actors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Saved,
    /// With the cause.
    SaveFailed(String),
    Loaded,
    /// By a new plan.
    Begun,
    BeginFailed(String),
    NothingToLoad,
    LoadFailed(String),
    SoundLost,
    SoundBack,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    Intervene(Intervention),
    /// Times real time.
    Speed(f32),
    Paused(bool),
    /// As many ticks as there can be until something stirs, or the usual speed again.
    Pass(Option<Lull>),
    /// For a card that can be clicked while the game goes on.
    FreeCursor(bool),
    Save,
    Load,
    /// The scene anew.
    Begin(content::Plan),
    ToggleFullscreen,
    Quit,
}

impl Request {
    fn supersedes(&self, earlier: &Self) -> bool {
        use Command::{Aim, Do, Walk};
        match (self, earlier) {
            (Self::Command(Walk { .. }), Self::Command(Walk { .. }))
            | (Self::Command(Aim { .. }), Self::Command(Aim { .. }))
            | (Self::Command(Do(_)), Self::Command(Do(_)))
            | (Self::Speed(_), Self::Speed(_))
            | (Self::Pass(_), Self::Pass(_))
            | (Self::Begin(_), Self::Begin(_))
            | (Self::FreeCursor(_), Self::FreeCursor(_))
            | (Self::Paused(_), Self::Paused(_)) => true,
            _ => self == earlier,
        }
    }
}

/// Those not yet delivered. It holds one of each kind, so it stays small while nobody listens.
#[derive(Default)]
pub struct Requests(VecDeque<Request>);

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.0.retain(|earlier| !request.supersedes(earlier));
        self.0.push_back(request);
    }

    pub fn deliver(&mut self, mut deliver: impl FnMut(Request) -> bool) {
        while self.0.pop_front_if(|request| deliver(request.clone())).is_some() {}
    }
}
