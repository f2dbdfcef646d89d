//! The game in a window.
//!
//! The main thread runs winit and nothing else. The conductor and the free-running actors have a
//! thread each, and meet through bounded queues and slots:
//!
//! ```text
//! main --input--> client --orders--> conductor --snapshot--> client, audio
//!                   |  <---news------'
//!                   |--a frame, when asked--> render
//!                   '--cues--> audio
//! ```

mod app;
mod client_loop;
mod curtain;
mod display;
mod frames;
mod mouse;
mod pacing;
mod threads;

use anyhow::Context;
use winit::error::EventLoopError;

use crate::game::Game;
use crate::launch::Start;

/// Plays at `speed` times real time, until the player quits or something fails.
pub fn play(start: Start, speed: f32) -> anyhow::Result<()> {
    let game = Game::start(&start)?;
    let event_loop = display::connect()?;
    let mut app = app::App::new(game, speed, event_loop.create_proxy());
    // winit may panic when its window is destroyed from outside, which must cost no `--save`.
    let ran = runtime::guarded("window", || event_loop.run_app(&mut app));
    app.finish()?;
    match ran? {
        // X11's objections are gathered after the last event, as to a window that was destroyed
        // from outside. By then they harm nothing.
        Ok(()) | Err(EventLoopError::Os(_)) => Ok(()),
        Err(error) => Err(error).context("the connection to the display broke"),
    }
}
