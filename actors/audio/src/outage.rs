//! When to try for a device again, and what to tell the player meanwhile.

use std::time::Duration;

const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// A device counts as back once it has played this long, so one that comes and goes is no news.
const PROBATION: Duration = Duration::from_secs(3);

/// What the player should be told. The two take turns, beginning with `NoDevice`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NoDevice,
    DeviceBack,
}

/// Times count from the presentation's epoch.
pub struct Outage {
    next_try: Duration,
    wait: Duration,
    truth: Notice,
    told: Notice,
}

impl Outage {
    pub fn new() -> Self {
        let fine = Notice::DeviceBack;
        Self { next_try: Duration::ZERO, wait: FIRST_WAIT, truth: fine, told: fine }
    }

    pub fn may_try(&self, now: Duration) -> bool {
        now >= self.next_try
    }

    /// No device would open, or the one that did has failed after playing for `played`.
    pub fn failed(&mut self, now: Duration, played: Duration) {
        // When headphones are pulled out, another device often takes over at once.
        if played < PROBATION {
            self.truth = Notice::NoDevice;
            self.next_try = now + self.wait;
            self.wait = LONGEST_WAIT.min(2 * self.wait);
        }
    }

    pub fn playing(&mut self, played: Duration) {
        if played >= PROBATION {
            (self.truth, self.wait) = (Notice::DeviceBack, FIRST_WAIT);
        }
    }

    /// News that finds no room is kept for the next time.
    pub fn tell(&mut self, notices: &flume::Sender<Notice>) {
        if self.told != self.truth && notices.try_send(self.truth).is_ok() {
            self.told = self.truth;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_keeps_failing_is_tried_ever_more_rarely_and_reported_once() {
        let (notices, heard) = flume::bounded(8);
        let mut outage = Outage::new();
        let mut tries = Vec::new();
        for now in (0..12_000).step_by(50).map(Duration::from_millis) {
            if outage.may_try(now) {
                tries.push(now.as_millis());
                outage.playing(FIRST_WAIT);
                outage.tell(&notices);
                outage.failed(now, FIRST_WAIT);
            }
            outage.tell(&notices);
        }
        assert_eq!(tries, [0, 250, 750, 1750, 3750, 7750, 11_750]);
        assert_eq!(heard.drain().collect::<Vec<_>>(), [Notice::NoDevice]);
    }

    #[test]
    fn news_waits_for_room() {
        let (notices, heard) = flume::bounded(1);
        let mut outage = Outage::new();
        outage.failed(Duration::ZERO, Duration::ZERO);
        outage.tell(&notices);
        outage.playing(PROBATION);
        outage.tell(&notices);
        assert_eq!(heard.drain().collect::<Vec<_>>(), [Notice::NoDevice]);
        outage.tell(&notices);
        assert_eq!(heard.drain().collect::<Vec<_>>(), [Notice::DeviceBack]);
    }

    #[test]
    fn a_device_that_has_long_played_is_replaced_at_once_and_without_a_word() {
        let (notices, heard) = flume::bounded(1);
        let (mut outage, now) = (Outage::new(), Duration::from_secs(60));
        outage.failed(now, now);
        outage.tell(&notices);
        assert!(outage.may_try(now) && heard.is_empty());
    }
}
