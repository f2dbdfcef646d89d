//! The client's thread: hands it input and news, and carries its requests, frames and cues away.

use std::time::{Duration, Instant};

use audio::Notice;
use client::{Client, Input, News, Request};
use flume::{Receiver, RecvTimeoutError, Sender};
use model::{Frame, PlayerId, SoundCue};
use runtime::Slot;
use winit::event_loop::EventLoopProxy;

use super::app::Signal;
use super::curtain::Curtain;
use super::display::Canvas;
use super::pacing::{Order, Paced};

pub const PLAYER: PlayerId = PlayerId(0);
/// The longest time between two steps, whatever the renderer does; and the same in a pause.
const STEP_GAP: Duration = Duration::from_millis(25);
const STEP_GAP_IN_PAUSE: Duration = Duration::from_millis(80);

/// What wakes the client.
pub enum Call {
    Input(Input),
    /// The renderer is ready for one frame, and waits for it.
    FrameWanted,
    Stop,
}

pub struct ClientLoop {
    pub calls: Receiver<Call>,
    pub news: Receiver<News>,
    pub notices: Receiver<Notice>,
    pub paced: Slot<Paced>,
    pub canvas: Slot<Canvas>,
    pub curtain: Curtain,
    pub epoch: Instant,
    pub orders: Sender<Order>,
    pub signals: EventLoopProxy<Signal>,
    pub frames: Sender<Frame>,
    pub cues: Sender<SoundCue>,
}

impl ClientLoop {
    /// Waits for nothing but calls, so that no other thread can hold up the input.
    pub fn run(self, mut client: Client) {
        let (mut frame_wanted, mut next_step) = (false, Instant::now());
        loop {
            match self.calls.recv_deadline(next_step) {
                // A hand that rests on the mouse would spoil the opening view before it is seen.
                Ok(Call::Input(Input::Look(_))) if self.is_blind() => {}
                Ok(Call::Input(input)) => {
                    client.input(input);
                    // A mouse may send thousands a second, and each step may send a command.
                    if matches!(input, Input::Look(_)) && Instant::now() < next_step {
                        continue;
                    }
                }
                Ok(Call::FrameWanted) => frame_wanted = true,
                Ok(Call::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
            }
            let news = self.news.try_iter().chain(self.notices.try_iter().map(news_of));
            news.for_each(|news| client.tell(news));

            let moment = self.paced.latest().now(self.epoch);
            match self.canvas.latest().size.filter(|_| frame_wanted && !client.is_at_rest()) {
                Some(size) => {
                    // There is room, since the renderer took the last one before it asked again.
                    self.frames.try_send(client.frame(moment, size)).ok();
                    frame_wanted = false;
                }
                None => client.step(&moment),
            }
            client.deliver_requests(|request| self.deliver(request));
            self.cues.try_send(client.cue()).ok();
            let gap = if client.is_paused() { STEP_GAP_IN_PAUSE } else { STEP_GAP };
            next_step = Instant::now() + gap;
        }
    }

    fn is_blind(&self) -> bool {
        self.curtain.hides(&self.paced.latest().now(self.epoch).snapshot.world.space)
    }

    fn deliver(&self, request: Request) -> bool {
        let order = |order| self.orders.try_send(order).is_ok();
        let signal = |signal| self.signals.send_event(signal).is_ok();
        match request {
            Request::Command(command) => order(Order::Command(PLAYER, command)),
            Request::Intervene(change) => order(Order::Intervene(change)),
            Request::Speed(speed) => order(Order::Speed(speed)),
            Request::Paused(paused) => {
                order(Order::Paused(paused)) && signal(Signal::Paused(paused))
            }
            Request::Pass(lull) => order(Order::Pass(lull)),
            Request::FreeCursor(is_free) => signal(Signal::FreeCursor(is_free)),
            Request::Save => order(Order::Save),
            Request::Load => order(Order::Load),
            Request::Begin(plan) => order(Order::Begin(plan)),
            Request::ToggleFullscreen => signal(Signal::ToggleFullscreen),
            Request::Quit => signal(Signal::Quit),
        }
    }
}

fn news_of(notice: Notice) -> News {
    match notice {
        Notice::NoDevice => News::SoundLost,
        Notice::DeviceBack => News::SoundBack,
    }
}
