//! Measures the longest time for which the story leaves a waking player with nothing new.

use content::EventKind;
use model::{Event, PlayerId, Snapshot, TICKS_PER_SECOND};
use serde::Serialize;

/// Besides these, any line of a script is news.
const NEWS: [EventKind; 2] = [EventKind::GoalSet, EventKind::Decided];

#[derive(Default)]
pub struct Lulls {
    ticks: u32,
    pub longest: Option<Lull>,
}

#[derive(Clone, Serialize)]
pub struct Lull {
    /// At normal speed.
    pub seconds: u32,
    /// The tick at which it had got so long.
    pub tick: u32,
}

impl Lulls {
    pub fn watch(&mut self, events: &[Event], now: &Snapshot) {
        let Some((me, _)) = now.world.player(PlayerId(0)).filter(|_| now.story.tale.is_told) else {
            return;
        };
        let is_asleep = now.people.doings.get(me).is_some_and(|it| it.demeanour.asleep);
        let is_news =
            events.iter().any(|it| NEWS.contains(&it.kind)) || now.reading().line().is_some();
        self.ticks = if is_news { 0 } else { self.ticks + u32::from(!is_asleep) };
        let seconds = self.ticks / TICKS_PER_SECOND;
        if self.longest.as_ref().is_none_or(|it| it.seconds < seconds) {
            self.longest = Some(Lull { seconds, tick: now.clock.tick.0 });
        }
    }
}
