//! The frames that the renderer pulls, each made at the instant that it is ready for one.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use content::Camera;
use flume::{Receiver, Sender};
use model::{Frame, Hud};
use runtime::Slot;
use space::Ground;

use super::client_loop::Call;
use super::curtain::Curtain;
use super::display::Canvas;
use super::pacing::Paced;

/// How often a hidden window is looked at, when there is no client to do it.
const HIDDEN_POLL: Duration = Duration::from_millis(100);

pub enum Source {
    Client(Sender<Call>),
    /// With no client there is one view, and no HUD.
    Fixed {
        camera: Camera,
        paced: Slot<Paced>,
        epoch: Instant,
    },
}

pub struct Frames {
    pub source: Source,
    /// From the client. Whoever holds the other end stops the renderer by dropping it.
    pub made: Receiver<Frame>,
    pub canvas: Slot<Canvas>,
    pub due: Instant,
    pub curtain: Curtain,
    /// The site of the last frame, which has been shown by the time that the next is asked for.
    pub site: Weak<Ground>,
}

impl Iterator for Frames {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.curtain.raise_on(self.site.clone());
        // Vsync may not throttle, so the limit is kept here.
        let now = Instant::now();
        std::thread::sleep(self.due.saturating_duration_since(now));
        self.due = self.due.max(now) + self.canvas.latest().frame_gap;
        let frame = self.make()?;
        self.site = Arc::downgrade(&frame.moment.snapshot.world.space.ground);
        Some(frame)
    }
}

impl Frames {
    fn make(&self) -> Option<Frame> {
        match &self.source {
            Source::Client(calls) => {
                calls.send(Call::FrameWanted).ok()?;
                self.made.recv().ok()
            }
            Source::Fixed { camera, paced, epoch } => {
                let size = self.size_once_seen()?;
                let moment = paced.latest().now(*epoch);
                let (unseen, marked, hud) = (None, None, Hud::default());
                Some(Frame { moment, camera: *camera, size, unseen, marked, hud })
            }
        }
    }

    fn size_once_seen(&self) -> Option<[u32; 2]> {
        while !self.made.is_disconnected() {
            match self.canvas.latest().size {
                None => std::thread::sleep(HIDDEN_POLL),
                size => return size,
            }
        }
        None
    }
}
