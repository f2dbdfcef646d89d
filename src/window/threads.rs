//! Starts the conductor and the free-running actors, wires them up, and ends them.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use client::{Client, Input};
use content::Content;
use flume::{Sender, bounded};
use gl::WindowContext;
use model::{Frame, SoundCue};
use render::Preset;
use runtime::{Crash, Pool, Slot, Thread};
use winit::event_loop::EventLoopProxy;

use super::app::Signal;
use super::client_loop::{Call, ClientLoop, PLAYER};
use super::curtain::Curtain;
use super::display::Canvas;
use super::frames::{Frames, Source};
use super::pacing::{Order, Paced, Pacer};
use crate::game::Game;
use crate::launch::ActorName;

/// Of each queue. A second of the fastest mouse fits into the client's.
const CALLS: usize = 8192;
const ORDERS: usize = 64;
const NOTES: usize = 16;
/// An actor that is stuck in a driver gets this long to end, and is then left behind.
const PATIENCE: Duration = Duration::from_secs(10);
/// The sound has only to fade out, and a frozen sound server would never let it end.
const PATIENCE_WITH_SOUND: Duration = Duration::from_millis(500);

type Outcome = anyhow::Result<()>;

pub struct Threads {
    pub canvas: Slot<Canvas>,
    conductor: Thread<(Game, Outcome)>,
    /// Each with the time that it gets to end.
    actors: Vec<(Thread<Outcome>, Duration)>,
    /// None once they have been told to stop.
    reins: Option<Reins>,
    told_to_stop: Instant,
}

/// The main thread's ends of the queues. A thread stops once it is told to or its queue closes.
struct Reins {
    _orders: Sender<Order>,
    driver: Driver,
}

enum Driver {
    Client(Sender<Call>),
    /// Holds the queues open that a client would.
    Nobody {
        _frames: Sender<Frame>,
        _cues: Sender<SoundCue>,
    },
}

impl Drop for Reins {
    fn drop(&mut self) {
        if let Driver::Client(calls) = &self.driver {
            calls.send_timeout(Call::Stop, PATIENCE).ok();
        }
    }
}

impl Threads {
    pub fn start(
        game: Game,
        speed: f32,
        (context, canvas): (WindowContext, Canvas),
        signals: &EventLoopProxy<Signal>,
    ) -> anyhow::Result<Self> {
        let (start, epoch) = (game.options(), Instant::now());
        let (canvas, paced) =
            (Slot::new(Arc::new(canvas)), Slot::new(Paced::of(&game, Duration::ZERO)));
        let ((orders, ordered), (tell, news)) = (bounded(ORDERS), bounded(NOTES));
        let ((cues, cued), (notify, notices)) = (bounded(NOTES), bounded(NOTES));
        let ((frames, made), mut actors) = (bounded(1), Vec::new());
        let curtain = if start.runs(ActorName::Render) { Curtain::down() } else { Curtain::Absent };

        let (driver, source) = if start.runs(ActorName::Client) {
            let (call, calls) = bounded(CALLS);
            let (paced, canvas, orders) = (paced.clone(), canvas.clone(), orders.clone());
            let links = ClientLoop {
                calls,
                news,
                notices,
                paced,
                canvas,
                curtain: curtain.clone(),
                epoch,
                orders,
                signals: signals.clone(),
                frames,
                cues,
            };
            let content = game.content();
            let steer = move || {
                links.run(Client::new(content, PLAYER).at_speed(speed));
                Ok(())
            };
            actors.push((spawn("client", signals, steer)?, PATIENCE));
            (Driver::Client(call.clone()), Source::Client(call))
        } else {
            let camera = game.camera();
            cues.try_send(client::cue_at(camera))?;
            let source = Source::Fixed { camera, paced: paced.clone(), epoch };
            (Driver::Nobody { _frames: frames, _cues: cues }, source)
        };
        let reins = Some(Reins { _orders: orders, driver });

        if start.runs(ActorName::Render) {
            let (content, pool) = (game.content(), start.render_pool()?);
            let (canvas, curtain) = (canvas.clone(), curtain.clone());
            let frames = Frames { source, made, canvas, due: epoch, curtain, site: Weak::new() };
            let preset = start.quality.unwrap_or_default();
            let paint = move || paint(context, content, pool, preset, frames);
            actors.push((spawn("render", signals, paint)?, PATIENCE));
        }
        if start.runs(ActorName::Audio) {
            let slot = game.slot();
            let sound = move || {
                audio::run(slot, cued, notify, epoch);
                Ok(())
            };
            actors.push((spawn("audio", signals, sound)?, PATIENCE_WITH_SOUND));
        }
        let pacer = Pacer { game, orders: ordered, paced, news: tell, curtain };
        let conductor = spawn("conductor", signals, move || pacer.run(speed))?;
        Ok(Self { canvas, conductor, actors, reins, told_to_stop: epoch })
    }

    pub fn take_input(&self) -> bool {
        matches!(self.reins, Some(Reins { driver: Driver::Client(_), .. }))
    }

    pub fn send(&self, input: Input) {
        if let Some(Reins { driver: Driver::Client(calls), .. }) = &self.reins {
            calls.try_send(Call::Input(input)).ok();
        }
    }

    pub fn stop(&mut self) {
        if self.reins.take().is_some() {
            self.told_to_stop = Instant::now();
        }
    }

    pub fn are_stopping(&self) -> bool {
        self.reins.is_none()
    }

    pub fn have_ended(&self) -> bool {
        let waited = self.told_to_stop.elapsed();
        self.are_stopping()
            && self.actors.iter().all(|(actor, patience)| actor.is_finished() || waited > *patience)
    }

    /// Waits for the conductor, which may be saving, but for no actor.
    pub fn finish(mut self) -> Outcome {
        self.stop();
        let (mut game, mut outcome) = self.conductor.join()?;
        for (actor, _) in self.actors.into_iter().filter(|(actor, _)| actor.is_finished()) {
            let ended = actor.join();
            outcome = outcome.and_then(|()| ended.map_err(|crash| game.report_crash(crash))?);
        }
        // What was played is worth keeping even if the picture has failed since.
        let sound = outcome.is_ok() || (game.meter.ticks() > 0 && !game.has_crashed());
        if sound { outcome.and(game.finish()) } else { outcome }
    }
}

fn paint(
    context: WindowContext,
    content: Arc<Content>,
    pool: Pool,
    preset: Preset,
    frames: Frames,
) -> Outcome {
    let canvas = frames.canvas.clone();
    let cover = || canvas.latest().size.map(|size| (size, client::cover(&content.texts, size)));
    Ok(render::run(context, Arc::clone(&content), pool, preset, cover, frames)?)
}

/// However the thread ends, the game ends with it.
fn spawn<T: Send + 'static>(
    name: &'static str,
    signals: &EventLoopProxy<Signal>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<Thread<T>, Crash> {
    struct LastWord(EventLoopProxy<Signal>);
    impl Drop for LastWord {
        fn drop(&mut self) {
            self.0.send_event(Signal::Quit).ok();
        }
    }
    let last_word = LastWord(signals.clone());
    runtime::spawn(name, move || {
        let _last_word = last_word;
        work()
    })
}
