//! The controls that a newcomer is shown, each when it is of use and until it has been used.

use crate::keys::Action;
use crate::occasion::Occasion;

/// Radians of looking about that count as meant, and not as a nudged mouse.
const DELIBERATE_LOOK: f32 = 0.6;
/// Somebody who has been about for this many seconds without running or jumping does not care to.
const PATIENCE: f32 = 45.0;
/// The same for a lesson that waits for its occasion, in seconds of that.
const PATIENCE_ON_OCCASION: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Walk,
    Look,
    Jog,
    Sprint,
    Jump,
    Climb,
    Call,
    Faster,
    Slower,
}

impl Lesson {
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Walk(_) => Some(Self::Walk),
            Action::Look(_) => Some(Self::Look),
            Action::Jog => Some(Self::Jog),
            Action::Sprint => Some(Self::Sprint),
            Action::Jump => Some(Self::Jump),
            Action::Call => Some(Self::Call),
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
    occasion: Option<Occasion>,
    /// That there has been occasion to climb, and to call.
    seconds_to_climb: f32,
    seconds_to_call: f32,
}

impl Default for Lessons {
    fn default() -> Self {
        use Lesson::*;
        Self {
            left: vec![Walk, Look, Jog, Sprint, Jump, Climb, Call, Faster, Slower],
            looked: 0.0,
            seconds_about: 0.0,
            occasion: None,
            seconds_to_climb: 0.0,
            seconds_to_call: 0.0,
        }
    }
}

impl Lessons {
    pub fn shown(&self, pace: Pace) -> Vec<Lesson> {
        let is_new = self.seconds_about < PATIENCE;
        let is_due =
            |occasion, seconds| self.occasion == Some(occasion) && seconds < PATIENCE_ON_OCCASION;
        let climb =
            is_due(Occasion::Climb, self.seconds_to_climb) && self.left.contains(&Lesson::Climb);
        let of_use = |lesson: &Lesson| match lesson {
            Lesson::Walk | Lesson::Look => true,
            Lesson::Jog => is_new,
            Lesson::Sprint => is_new && self.has_walked(),
            Lesson::Jump => is_new && !climb,
            Lesson::Climb => climb,
            Lesson::Call => is_due(Occasion::Call, self.seconds_to_call),
            Lesson::Faster => pace == Pace::Waiting && self.has_walked(),
            Lesson::Slower => pace == Pace::Hurried,
        };
        self.left.iter().copied().filter(of_use).collect()
    }

    pub fn pass(&mut self, lesson: Lesson) {
        let climbs = lesson == Lesson::Jump && self.occasion == Some(Occasion::Climb);
        self.left.retain(|left| *left != lesson && !(climbs && *left == Lesson::Climb));
    }

    pub fn looked(&mut self, radians: f32) {
        self.looked += radians;
        if self.looked > DELIBERATE_LOOK {
            self.pass(Lesson::Look);
        }
    }

    pub fn age(&mut self, seconds: f32, occasion: Option<Occasion>) {
        self.occasion = occasion;
        if !self.has_walked() {
            return;
        }
        self.seconds_about += seconds;
        match occasion {
            Some(Occasion::Climb) => self.seconds_to_climb += seconds,
            Some(Occasion::Call) => self.seconds_to_call += seconds,
            None => {}
        }
    }

    fn has_walked(&self) -> bool {
        !self.left.contains(&Lesson::Walk)
    }
}
