//! Holds the cursor as well as the system allows, and turns its events into one kind of motion.

use client::Input;
use glam::Vec2;
use winit::window::{CursorGrabMode, Window};

/// Tablets and virtual machines report positions in place of motion. No mouse moves this far.
const LONGEST_MOTION: f32 = 1500.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    /// The cursor is the user's, for a sheet or another window.
    #[default]
    Free,
    /// It was asked for and refused. The camera turns all the same.
    Refused,
    Confined,
    Locked,
}

#[derive(Default)]
pub struct Mouse {
    grip: Grip,
    pub button_held: bool,
    /// The last raw motion, if its twin may be yet to come.
    single: Option<Vec2>,
    /// Until raw motion has been seen, the cursor's own stands in for it.
    has_raw_motion: bool,
    cursor: Option<Vec2>,
}

impl Mouse {
    /// Also tries again after a refusal, as from a window manager that is still in an Alt-Tab.
    pub fn set_held(&mut self, window: &Window, held: bool) {
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        self.grip = match (held, self.grip) {
            (false, Grip::Free) | (true, Grip::Confined | Grip::Locked) => return,
            (false, _) => {
                grab(CursorGrabMode::None);
                Grip::Free
            }
            (true, _) if grab(CursorGrabMode::Locked) => Grip::Locked,
            (true, _) if grab(CursorGrabMode::Confined) => Grip::Confined,
            (true, _) => Grip::Refused,
        };
        self.single = None;
        window.set_cursor_visible(matches!(self.grip, Grip::Free | Grip::Refused));
    }

    pub fn raw_motion(&mut self, counts: Vec2) -> Option<Input> {
        if self.grip == Grip::Free || counts.length() > LONGEST_MOTION {
            return None;
        }
        self.has_raw_motion = true;
        // X11, the one system that confines but cannot lock, sends each event twice during any
        // grab, and a held button is one.
        let doubled = self.grip == Grip::Confined || self.grip == Grip::Refused && self.button_held;
        let is_twin = doubled && self.single == Some(counts);
        self.single = Some(counts).filter(|_| !is_twin);
        self.single.map(Input::Look)
    }

    pub fn cursor_moved(&mut self, pixel: Vec2) -> Option<Input> {
        let before = self.cursor.replace(pixel);
        if self.grip == Grip::Free {
            // The end of a grab reports a cursor that has not moved, which must mark no line.
            return (before != Some(pixel)).then_some(Input::Point(pixel));
        }
        before.filter(|_| !self.has_raw_motion).map(|before| Input::Look(pixel - before))
    }

    pub fn cursor_left(&mut self) {
        self.cursor = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn looks(grip: Grip, motions: &[f32]) -> usize {
        let mut mouse = Mouse { grip, ..Mouse::default() };
        motions.iter().filter_map(|x| mouse.raw_motion(Vec2::X * *x)).count()
    }

    #[test]
    fn each_motion_counts_once_however_the_cursor_is_held() {
        assert_eq!(looks(Grip::Confined, &[3.0, 3.0, 3.0, 3.0, 5.0, 5.0]), 3);
        assert_eq!(looks(Grip::Locked, &[3.0, 3.0, 5.0]), 3);
        assert_eq!(looks(Grip::Refused, &[3.0, 3.0, 5.0]), 3);
        assert_eq!(looks(Grip::Free, &[3.0, 3.0, 5.0]), 0);
    }

    #[test]
    fn with_no_grab_and_no_raw_motion_the_cursor_turns_the_camera() {
        let mut mouse = Mouse { grip: Grip::Refused, ..Mouse::default() };
        assert_eq!(mouse.raw_motion(Vec2::splat(30_000.0)), None);
        assert_eq!(mouse.cursor_moved(Vec2::splat(100.0)), None);
        assert_eq!(mouse.cursor_moved(Vec2::new(101.0, 100.0)), Some(Input::Look(Vec2::X)));
    }
}
