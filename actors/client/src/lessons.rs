//! The controls that a newcomer is shown, each when it is of use and until it has been used.

use crate::keys::Action;

/// Radians of looking about that count as meant, and not as a nudged mouse.
const DELIBERATE_LOOK: f32 = 0.6;
/// Somebody who has been about for this many seconds without jogging or jumping does not care to.
const PATIENCE: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Walk,
    Look,
    Jog,
    Jump,
    Faster,
    Slower,
}

impl Lesson {
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Walk(_) => Some(Self::Walk),
            Action::Look(_) => Some(Self::Look),
            Action::Jog => Some(Self::Jog),
            Action::Jump => Some(Self::Jump),
            Action::Faster => Some(Self::Faster),
            Action::Slower => Some(Self::Slower),
            _ => None,
        }
    }
}

/// How time passes for the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// In real time, with no floor playing.
    Waiting,
    Partying,
    Hurried,
}

pub struct Lessons {
    left: Vec<Lesson>,
    looked: f32,
    /// Since the first step.
    seconds_about: f32,
}

impl Default for Lessons {
    fn default() -> Self {
        use Lesson::*;
        Self { left: vec![Walk, Look, Jog, Jump, Faster, Slower], looked: 0.0, seconds_about: 0.0 }
    }
}

impl Lessons {
    pub fn shown(&self, pace: Pace) -> Vec<Lesson> {
        let of_use = |lesson: &Lesson| match lesson {
            Lesson::Walk | Lesson::Look => true,
            Lesson::Jog | Lesson::Jump => self.seconds_about < PATIENCE,
            Lesson::Faster => pace == Pace::Waiting && self.has_walked(),
            Lesson::Slower => pace == Pace::Hurried,
        };
        self.left.iter().copied().filter(of_use).collect()
    }

    pub fn pass(&mut self, lesson: Lesson) {
        self.left.retain(|left| *left != lesson);
    }

    pub fn looked(&mut self, radians: f32) {
        self.looked += radians;
        if self.looked > DELIBERATE_LOOK {
            self.pass(Lesson::Look);
        }
    }

    pub fn age(&mut self, seconds: f32) {
        if self.has_walked() {
            self.seconds_about += seconds;
        }
    }

    fn has_walked(&self) -> bool {
        !self.left.contains(&Lesson::Walk)
    }
}
