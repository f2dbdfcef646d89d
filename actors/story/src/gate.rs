//! Lets the guests in, two by two, and counts them in and out.

use content::site::Purpose;
use model::{Outbox, Snapshot, StoryMail, TICK_SECONDS, TICKS_PER_SECOND, WorldMail};
use serde::{Deserialize, Serialize};

/// Those who are overdue after a leap of the clock come no faster than this many a second, plus
/// that share of all tickets, so that they do not land on top of each other.
const FASTEST: (f32, f32) = (3.0, 0.002);

/// Nobody comes while more than this many stand on each square metre within that many metres of
/// where they would appear.
const CROWDED: (f32, f32) = (0.7, 10.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Gate {
    pub tickets: u32,
    pub arrived: u32,
    pub left: u32,
    /// Tickets whose holders have been sent for.
    admitted: u32,
    /// How many the road has room for.
    room: f32,
    crowded: bool,
}

impl Gate {
    pub fn new(tickets: u32, present: u32) -> Self {
        Self { tickets, arrived: present, left: 0, admitted: present, room: 0.0, crowded: false }
    }

    pub fn count(&mut self, mail: StoryMail) {
        match mail {
            StoryMail::GuestArrived => self.arrived += 1,
            StoryMail::GuestLeft => self.left += 1,
            StoryMail::Happened(_) | StoryMail::Move(_) | StoryMail::SetCash(_) => {}
        }
    }

    pub fn admit(&mut self, share_due: f32, snapshot: &Snapshot, outbox: &mut Outbox) {
        let clock = snapshot.clock;
        let per_tick = (FASTEST.0 + FASTEST.1 * self.tickets as f32) * TICK_SECONDS;
        self.room = (self.room + per_tick).min(2.0 + per_tick);
        let due = (share_due * self.tickets as f32).ceil() as u32;
        if self.admitted < self.tickets && clock.tick.0.is_multiple_of(TICKS_PER_SECOND) {
            self.crowded = is_crowded(snapshot);
        }
        while self.admitted < due.min(self.tickets) && self.room >= 2.0 && !self.crowded {
            let pair = self.admitted..(self.admitted + 2).min(self.tickets);
            (self.admitted, self.room) = (pair.end, self.room - 2.0);
            outbox.mail.world.extend(pair.map(|ticket| WorldMail::Admit { ticket }));
        }
    }

    pub fn all_have_left(&self) -> bool {
        self.left >= self.tickets
    }
}

fn is_crowded(snapshot: &Snapshot) -> bool {
    snapshot.content.site.zones_for(Purpose::Arrival).any(|(_, zone)| {
        let forecourt = zone.plot.grown(CROWDED.1);
        let there = snapshot.world.bodies.values().iter().filter(|it| forecourt.contains(it.at()));
        there.count() as f32 > CROWDED.0 * forecourt.area()
    })
}
