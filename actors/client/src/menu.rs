//! Which sheet lies over the game, and what is marked on it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Pause,
    /// Over the running game, so that the keys can be tried.
    Keys,
    KeysInPause,
    Notebook,
    /// All that follow lie beside the running game.
    Pockets,
    Wellbeing,
    Ideas,
    Crew,
    Workbench,
    /// It has a camera of its own.
    Overview,
    /// The story hands it over, and takes it back.
    Shopping,
}

impl Sheet {
    pub fn pauses(self) -> bool {
        matches!(self, Self::Pause | Self::KeysInPause | Self::Notebook)
    }

    /// Whether the arrow keys are for it, and not for the camera.
    pub fn is_a_table(self) -> bool {
        matches!(self, Self::Wellbeing | Self::Crew | Self::Shopping | Self::Workbench)
    }

    pub fn toggled(self, shown: Option<Self>) -> Option<Self> {
        (shown != Some(self)).then_some(self)
    }

    pub fn after_escape(shown: Option<Self>) -> Option<Self> {
        matches!(shown, None | Some(Self::KeysInPause)).then_some(Self::Pause)
    }

    pub fn with_keys_toggled(shown: Option<Self>) -> Option<Self> {
        match shown {
            Some(Self::Pause) => Some(Self::KeysInPause),
            Some(Self::Keys | Self::KeysInPause) => Self::after_escape(shown),
            _ => Some(Self::Keys),
        }
    }
}

/// A line of the pause sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    #[default]
    Resume,
    Save,
    Load,
    Keys,
    Quit,
}

impl Choice {
    pub const ALL: [Self; 5] = [Self::Resume, Self::Save, Self::Load, Self::Keys, Self::Quit];

    pub fn text_key(self) -> &'static str {
        match self {
            Self::Resume => "pause.resume",
            Self::Save => "pause.save",
            Self::Load => "pause.load",
            Self::Keys => "pause.keys",
            Self::Quit => "pause.quit",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Menu {
    sheet: Option<Sheet>,
    marked: Choice,
    pointed_at: Option<Choice>,
}

impl Menu {
    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub fn show(&mut self, sheet: Option<Sheet>) {
        let marked = if sheet.is_some() { self.marked } else { Choice::default() };
        *self = Self { sheet, marked, pointed_at: None };
    }

    /// What Enter would choose.
    pub fn marked(&self) -> Choice {
        self.marked
    }

    /// What a click would choose.
    pub fn pointed_at(&self) -> Option<Choice> {
        self.pointed_at
    }

    pub fn move_mark(&mut self, lines: isize) {
        let place = (self.marked as isize + lines).rem_euclid(Choice::ALL.len() as isize);
        self.marked = Choice::ALL[place as usize];
    }

    pub fn point_at(&mut self, choice: Option<Choice>) {
        self.pointed_at = choice.filter(|_| self.sheet == Some(Sheet::Pause));
        self.marked = self.pointed_at.unwrap_or(self.marked);
    }
}
