//! What the world keeps for a while so that it is seen, heard or read.

use content::{Cue, Id};
use glam::Vec3;
use model::{Happening, Notice, PersonId, Role, Tick, Words};

use crate::World;

impl World {
    /// See [`Happening`].
    pub(crate) fn show(&mut self, cue: Cue, at: Vec3, force: Vec3, tick: Tick) {
        self.state.things.happenings.push_back(Happening { tick, cue, at, force });
    }

    /// Only players read.
    pub(crate) fn tell(&mut self, who: PersonId, words: Words, tick: Tick) {
        if self.state.bodies.get(who).is_some_and(|body| body.role == Role::Player) {
            self.state.things.notices.insert(who, Notice { tick, words });
        }
    }

    /// `notice.NAME` is its text.
    pub(crate) fn remark(&mut self, who: PersonId, name: &str, tick: Tick) {
        self.tell(who, Words::Remark(Id::new(name)), tick);
    }

    /// To each player who notices it from where their feet are.
    pub(crate) fn remark_around(&mut self, name: &str, tick: Tick, notices: impl Fn(Vec3) -> bool) {
        let is_there = |who: &_| self.state.bodies.get(*who).is_some_and(|it| notices(it.feet));
        for who in self.player_ids().filter(is_there).collect::<Vec<_>>() {
            self.remark(who, name, tick);
        }
    }

    pub(crate) fn forget_happenings(&mut self, now: Tick) {
        let (happenings, (seconds, most)) = (&mut self.state.things.happenings, Happening::KEPT);
        while happenings.len() > most
            || happenings.front().is_some_and(|it| now.seconds_since(it.tick) > seconds)
        {
            happenings.pop_front();
        }
    }
}
