//! The connection to the display, and what the other threads know of the window.

use std::time::Duration;

use anyhow::anyhow;
use winit::event_loop::EventLoop;
use winit::window::Window;

use super::app::Signal;

/// Frames a second: for a display that does not tell, and the most for any.
const USUAL_RATE: f32 = 60.0;
const HIGHEST_RATE: f32 = 150.0;
/// The limiter runs a little fast, so that where there is vsync, vsync sets the pace.
const HEADROOM: f32 = 1.04;

pub fn connect() -> anyhow::Result<EventLoop<Signal>> {
    #[cfg(target_os = "linux")]
    check_keyboard_library()?;
    EventLoop::with_user_event().build().map_err(|error| {
        // winit begins its message with a line of its own source.
        let error = error.to_string();
        let cause = error.split_once(": ").map_or(&*error, |(_, cause)| cause);
        anyhow!(
            "cannot open a window, since there is no display to reach ({}); start the game from a \
             desktop, or use `entropie run` or `entropie shot`, which need none",
            cause.trim_end_matches('.')
        )
    })
}

/// On X11, winit panics without it.
#[cfg(target_os = "linux")]
fn check_keyboard_library() -> anyhow::Result<()> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let on_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
    anyhow::ensure!(
        !on_x11 || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        "cannot read the keyboard, since libxkbcommon-x11 is missing; install it \
         (on Debian and Ubuntu: libxkbcommon-x11-0)"
    );
    Ok(())
}

/// What there is to paint on.
#[derive(Clone, Copy)]
pub struct Canvas {
    /// In pixels; none while nothing of the window can be seen.
    pub size: Option<[u32; 2]>,
    /// The least time from one frame to the next.
    pub frame_gap: Duration,
}

impl Canvas {
    /// `size` is the last one told, since asking a window that has just been destroyed panics.
    pub fn of(window: &Window, size: [u32; 2], occluded: bool) -> Self {
        let hidden = occluded || size.contains(&0) || window.is_minimized() == Some(true);
        let millihertz = window.current_monitor().and_then(|it| it.refresh_rate_millihertz());
        Self { size: Some(size).filter(|_| !hidden), frame_gap: frame_gap(millihertz) }
    }
}

/// A very fast display gets every second or third picture, which keeps motion even.
fn frame_gap(millihertz: Option<u32>) -> Duration {
    let told = millihertz.filter(|rate| *rate > 0).map(|rate| rate as f32 / 1000.0);
    let rate = told.unwrap_or(USUAL_RATE).max(USUAL_RATE);
    Duration::from_secs_f32((rate / HIGHEST_RATE).ceil() / (rate * HEADROOM))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_rate_follows_the_display_within_limits() {
        let rate = |millihertz| (1.0 / frame_gap(millihertz).as_secs_f32() / HEADROOM).round();
        let displays = [None, Some(0), Some(75_000), Some(144_000), Some(240_000)];
        assert_eq!(displays.map(rate), [60.0, 60.0, 75.0, 144.0, 120.0]);
    }
}
