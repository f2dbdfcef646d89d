//! The controls that a newcomer is shown, each until it has been used.

use crate::keys::Action;

/// Radians of looking about that count as meant, and not as a nudged mouse.
const DELIBERATE_LOOK: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Walk,
    Look,
    Jog,
    Jump,
}

impl Lesson {
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Walk(_) => Some(Self::Walk),
            Action::Look(_) => Some(Self::Look),
            Action::Jog => Some(Self::Jog),
            Action::Jump => Some(Self::Jump),
            _ => None,
        }
    }
}

pub struct Lessons {
    left: Vec<Lesson>,
    looked: f32,
}

impl Default for Lessons {
    fn default() -> Self {
        Self { left: vec![Lesson::Walk, Lesson::Look, Lesson::Jog, Lesson::Jump], looked: 0.0 }
    }
}

impl Lessons {
    pub fn left(&self) -> &[Lesson] {
        &self.left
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
}
