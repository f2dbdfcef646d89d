//! The conductor's thread: ticks in real time, and saves and loads between two of them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use client::News;
use flume::{Receiver, RecvTimeoutError, Sender};
use model::tale::Lull;
use model::{Command, Intervention, Moment, PlayerId, Snapshot, TICK_SECONDS};
use runtime::Slot;

use super::curtain::Curtain;
use crate::game::Game;
use crate::saves::{self, Saving};

/// Time that is lost beyond this is not caught up: the game slows instead.
const MOST_BEHIND: Duration = Duration::from_millis(100);
/// How often a save that is being written is looked after, if no tick comes sooner.
const SAVE_POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub enum Order {
    Command(PlayerId, Command),
    Intervene(Intervention),
    Speed(f32),
    Paused(bool),
    Pass(Option<Lull>),
    Save,
    Load,
    Begin(content::Plan),
}

/// The latest snapshot, with what it takes to show its tick going by.
pub struct Paced {
    snapshot: Arc<Snapshot>,
    since: Instant,
    /// Until the next one is expected.
    lasts: Duration,
}

impl Paced {
    pub fn of(game: &Game, lasts: Duration) -> Arc<Self> {
        Arc::new(Self { snapshot: Arc::clone(game.snapshot()), since: Instant::now(), lasts })
    }

    pub fn now(&self, epoch: Instant) -> Moment {
        // For a tick that lasts no time this is not a number, and `min` then gives 1.
        let share = self.since.elapsed().div_duration_f32(self.lasts).min(1.0);
        Moment {
            snapshot: Arc::clone(&self.snapshot),
            share,
            seconds: epoch.elapsed().as_secs_f64(),
        }
    }
}

/// When the next tick is due.
struct Metronome {
    gap: Duration,
    /// None in a pause.
    due: Option<Instant>,
}

impl Metronome {
    fn new(speed: f32, now: Instant) -> Self {
        Self { gap: Duration::from_secs_f32(TICK_SECONDS / speed), due: Some(now) }
    }

    fn set_speed(&mut self, speed: f32, now: Instant) {
        self.gap = Self::new(speed, now).gap;
        self.due = self.due.map(|due| due.min(now + self.gap));
    }

    /// Whether a tick is due, which then counts as taken.
    fn beats(&mut self, now: Instant) -> bool {
        let Some(due) = self.due.filter(|due| *due <= now) else { return false };
        self.due = Some(now - (now - due).min(MOST_BEHIND) + self.gap);
        true
    }
}

pub struct Pacer {
    pub game: Game,
    pub orders: Receiver<Order>,
    pub paced: Slot<Paced>,
    pub news: Sender<News>,
    pub curtain: Curtain,
}

impl Pacer {
    /// Returns the game when the orders end, or when it has failed.
    pub fn run(mut self, speed: f32) -> (Game, anyhow::Result<()>) {
        let mut saving = None;
        let outcome = self.keep_time(speed, &mut saving);
        // Nobody is left to show a toast, so a last save that fails is the game's failure.
        (self.game, outcome.and(saving.map_or(Ok(()), Saving::wait)))
    }

    fn keep_time(&mut self, mut speed: f32, saving: &mut Option<Saving>) -> anyhow::Result<()> {
        let (mut metronome, mut lull) = (Metronome::new(speed, Instant::now()), None::<Lull>);
        loop {
            // It ends in the very tick, however late the client learns of it.
            lull.take_if(|it| it.stir(self.game.snapshot()).is_some());
            metronome.set_speed(lull.map_or(speed, |_| f32::INFINITY), Instant::now());
            let poll = Instant::now() + SAVE_POLL;
            let deadline = metronome.due.map_or(poll, |due| due.min(poll));
            let Some(orders) = self.orders_by(deadline) else { return Ok(()) };
            for order in orders {
                match order {
                    Order::Command(player, command) => self.game.command(player, command),
                    Order::Intervene(change) => self.game.post(change.into()),
                    Order::Speed(asked) => speed = asked,
                    Order::Pass(asked) => lull = asked,
                    Order::Paused(paused) => metronome.due = (!paused).then(Instant::now),
                    Order::Save => *saving = self.save(saving.take())?,
                    Order::Load => self.load(saving.take()),
                    Order::Begin(plan) => self.begin_anew(plan),
                }
            }
            self.settle(saving.take_if(|saving| saving.is_finished()));
            let began = Instant::now();
            if metronome.beats(began) && !self.curtain.hides(&self.game.snapshot().world.space) {
                self.game.tick()?;
                self.paced.publish(Paced::of(&self.game, metronome.gap.max(began.elapsed())));
            }
        }
    }

    /// All that are waiting, so that the game answers however dear its ticks are. None once the
    /// queue has closed.
    fn orders_by(&self, deadline: Instant) -> Option<Vec<Order>> {
        match self.orders.recv_deadline(deadline) {
            Ok(first) => Some(std::iter::once(first).chain(self.orders.drain()).collect()),
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => None,
        }
    }

    fn save(&mut self, earlier: Option<Saving>) -> anyhow::Result<Option<Saving>> {
        self.settle(earlier);
        match saves::quick_save_path().and_then(|path| self.game.save(path)) {
            Ok(saving) => return Ok(Some(saving)),
            Err(crash) if self.game.has_crashed() => return Err(crash),
            Err(error) => self.tell(News::SaveFailed(format!("{error:#}"))),
        }
        Ok(None)
    }

    fn load(&mut self, earlier: Option<Saving>) {
        self.settle(earlier);
        let news = saves::quick_save_path().and_then(|path| {
            if !path.exists() {
                return Ok(News::NothingToLoad);
            }
            self.game.load(&path)?;
            self.paced.publish(Paced::of(&self.game, Duration::ZERO));
            Ok(News::Loaded)
        });
        self.tell(news.unwrap_or_else(|error| News::LoadFailed(format!("{error:#}"))));
    }

    fn begin_anew(&mut self, plan: content::Plan) {
        let begun = self.game.begin_anew(plan);
        self.paced.publish(Paced::of(&self.game, Duration::ZERO));
        self.tell(
            begun.map_or_else(|error| News::BeginFailed(format!("{error:#}")), |()| News::Begun),
        );
    }

    /// Waits for a save, and tells how it went.
    fn settle(&self, saving: Option<Saving>) {
        match saving.map(Saving::wait) {
            Some(Ok(())) => self.tell(News::Saved),
            Some(Err(error)) => self.tell(News::SaveFailed(format!("{error:#}"))),
            None => {}
        }
    }

    fn tell(&self, news: News) {
        self.news.try_send(news).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_due(metronome: &mut Metronome, now: Instant) -> usize {
        std::iter::repeat_with(|| metronome.beats(now)).take_while(|due| *due).count()
    }

    #[test]
    fn a_higher_speed_is_more_ticks_in_the_same_time() {
        for speed in [1_u8, 8, 32] {
            let start = Instant::now();
            let mut metronome = Metronome::new(speed.into(), start);
            let looks = (0..1000).map(|milliseconds| start + Duration::from_millis(milliseconds));
            let ticks: usize = looks.map(|now| ticks_due(&mut metronome, now)).sum();
            assert_eq!(ticks, 30 * usize::from(speed));
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up() {
        let start = Instant::now();
        let mut metronome = Metronome::new(1.0, start);
        assert!((1..=4).contains(&ticks_due(&mut metronome, start + Duration::from_secs(60))));
    }
}
