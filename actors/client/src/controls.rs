//! The keys that are held, and the walk and the turn that they add up to.

use std::collections::BTreeMap;

use glam::Vec2;
use model::Gait;
use winit::keyboard::KeyCode;

use crate::keys::{Action, Way};

/// Radians a second by which a held key turns and tilts the camera.
const KEY_TURN: Vec2 = Vec2::new(2.2, 1.1);
/// A walk whose direction has moved by less is not sent again. It is about half a degree.
const NOTICEABLE: f32 = 0.01;

#[derive(Default)]
pub struct Controls {
    held: BTreeMap<KeyCode, Action>,
    /// The walk that the world has; none when that is unknown, as at the start.
    sent: Option<(Vec2, Gait)>,
    /// The keys that were down as a task began do not walk off from it.
    pub is_stayed: bool,
}

impl Controls {
    pub fn hold(&mut self, code: KeyCode, action: Action) {
        self.is_stayed &= !matches!(action, Action::Walk(_));
        self.held.insert(code, action);
    }

    pub fn release(&mut self, code: KeyCode) {
        self.held.remove(&code);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// A loaded game walks on as it was saved, until it is told otherwise.
    pub fn forget_walk(&mut self) {
        self.sent = None;
    }

    /// Radians a second, right and down.
    pub fn turning(&self) -> Vec2 {
        self.axes(Action::Look) * KEY_TURN
    }

    /// The walk for a camera that looks along `yaw`, if the world does not have it yet.
    pub fn changed_walk(&mut self, yaw: f32) -> Option<(Vec2, Gait)> {
        let (axes, ahead) = (self.axes(Action::Walk), model::direction(yaw));
        let axes = if self.is_stayed { Vec2::ZERO } else { axes };
        let direction = (ahead.perp() * axes.x - ahead * axes.y).normalize_or_zero();
        let gaits = [(Action::Sprint, Gait::Sprint), (Action::Jog, Gait::Jog)];
        let held = gaits.into_iter().find(|(key, _)| direction != Vec2::ZERO && self.holds(*key));
        let gait = held.map_or(Gait::Walk, |(_, gait)| gait);
        let same = |sent: (Vec2, Gait)| sent.1 == gait && sent.0.distance(direction) < NOTICEABLE;
        (!self.sent.is_some_and(same)).then(|| *self.sent.insert((direction, gait)))
    }

    pub fn walks(&self) -> bool {
        !self.is_stayed && self.axes(Action::Walk) != Vec2::ZERO
    }

    pub fn holds(&self, action: Action) -> bool {
        self.held.values().any(|held| *held == action)
    }

    /// Right and down, each from -1 to 1.
    fn axes(&self, action: fn(Way) -> Action) -> Vec2 {
        let push = |way| f32::from(self.holds(action(way)));
        Vec2::new(push(Way::Right) - push(Way::Left), push(Way::Down) - push(Way::Up))
    }
}
