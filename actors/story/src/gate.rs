//! Lets the guests in, two by two, and counts them in and out.

use model::{Clock, Outbox, StoryMail, TICK_SECONDS, WorldMail};
use serde::{Deserialize, Serialize};

use crate::programme::Programme;

/// Those who are overdue after a leap of the clock come no faster than this many a second, plus
/// that share of all tickets, so that they do not land on top of each other.
const FASTEST: (f32, f32) = (3.0, 0.002);

#[derive(Clone, Serialize, Deserialize)]
pub struct Gate {
    pub tickets: u32,
    pub arrived: u32,
    pub left: u32,
    /// Tickets whose holders have been sent for.
    admitted: u32,
    /// How many the road has room for.
    room: f32,
}

impl Gate {
    pub fn new(tickets: u32, present: u32) -> Self {
        Self { tickets, arrived: present, left: 0, admitted: present, room: 0.0 }
    }

    pub fn count(&mut self, mail: StoryMail) {
        match mail {
            StoryMail::GuestArrived => self.arrived += 1,
            StoryMail::GuestLeft => self.left += 1,
        }
    }

    pub fn admit(&mut self, programme: &Programme, clock: Clock, outbox: &mut Outbox) {
        let per_tick = (FASTEST.0 + FASTEST.1 * self.tickets as f32) * TICK_SECONDS;
        self.room = (self.room + per_tick).min(2.0 + per_tick);
        let due = (programme.share_due(clock.time) * self.tickets as f32).ceil() as u32;
        while self.admitted < due.min(self.tickets) && self.room >= 2.0 {
            let pair = self.admitted..(self.admitted + 2).min(self.tickets);
            (self.admitted, self.room) = (pair.end, self.room - 2.0);
            outbox.mail.world.extend(pair.map(|ticket| WorldMail::Admit { ticket }));
        }
    }

    pub fn all_have_left(&self) -> bool {
        self.left >= self.tickets
    }
}
