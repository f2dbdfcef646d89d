//! The main thread: opens the window, passes its events on, and sees everybody out.

use std::mem::replace;
use std::sync::Arc;
use std::time::{Duration, Instant};

use client::Input;
use glam::{DVec2, Vec2};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{DeviceEvent, DeviceId, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Window, WindowId};

use super::display::Canvas;
use super::mouse::Mouse;
use super::threads::Threads;
use crate::game::Game;

const TITLE: &str = "Entropie";
const FIRST_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
/// A touchpad scrolls by pixels, and this many make a notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;
/// How often the threads are looked after as they end.
const CLOSING_POLL: Duration = Duration::from_millis(10);

/// From the other threads to the main one.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Paused(bool),
    FreeCursor(bool),
    ToggleFullscreen,
    /// The player has asked for it, or a thread has ended.
    Quit,
}

pub struct App {
    stage: Stage,
    signals: EventLoopProxy<Signal>,
}

enum Stage {
    Waiting { game: Box<Game>, speed: f32 },
    Open(Box<Open>),
    Closed(anyhow::Result<()>),
}

struct Open {
    window: Arc<Window>,
    threads: Threads,
    mouse: Mouse,
    size: [u32; 2],
    focused: bool,
    occluded: bool,
    paused: bool,
    /// The cursor is wanted for a card.
    points: bool,
}

impl App {
    pub fn new(game: Game, speed: f32, signals: EventLoopProxy<Signal>) -> Self {
        Self { stage: Stage::Waiting { game: Box::new(game), speed }, signals }
    }

    /// Ends whatever still runs, and tells how the game went.
    pub fn finish(&mut self) -> anyhow::Result<()> {
        match replace(&mut self.stage, Stage::Closed(Ok(()))) {
            Stage::Waiting { .. } => Ok(()),
            Stage::Open(open) => open.threads.finish(),
            Stage::Closed(outcome) => outcome,
        }
    }

    fn open(&self, event_loop: &ActiveEventLoop, game: Game, speed: f32) -> anyhow::Result<Open> {
        let attributes = Window::default_attributes().with_title(TITLE).with_inner_size(FIRST_SIZE);
        let (window, context) = gl::open_window(event_loop, attributes)?;
        let size = window.inner_size().into();
        let canvas = Canvas::of(&window, size, false);
        let threads = Threads::start(game, speed, (context, canvas), &self.signals)?;
        let mouse = Mouse::default();
        let open = Open {
            window,
            threads,
            mouse,
            size,
            focused: false,
            occluded: false,
            paused: false,
            points: false,
        };
        open.report_canvas();
        Ok(open)
    }
}

impl ApplicationHandler<Signal> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.stage = match replace(&mut self.stage, Stage::Closed(Ok(()))) {
            Stage::Waiting { game, speed } => match self.open(event_loop, *game, speed) {
                Ok(open) => Stage::Open(Box::new(open)),
                Err(error) => Stage::Closed(Err(error)),
            },
            begun => begun,
        };
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Stage::Open(open) = &mut self.stage
            && let Some(input) = open.handle(event)
        {
            open.threads.send(input);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Stage::Open(open), DeviceEvent::MouseMotion { delta }) = (&mut self.stage, event)
            && let Some(input) = open.mouse.raw_motion(DVec2::from(delta).as_vec2())
        {
            open.threads.send(input);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, signal: Signal) {
        let Stage::Open(open) = &mut self.stage else { return };
        match signal {
            Signal::Paused(paused) => open.paused = paused,
            Signal::FreeCursor(is_free) => open.points = is_free,
            Signal::ToggleFullscreen => {
                let windowed = open.window.fullscreen().is_none();
                open.window.set_fullscreen(windowed.then_some(Fullscreen::Borderless(None)));
            }
            Signal::Quit => open.threads.stop(),
        }
        open.grip_cursor();
    }

    /// Events go on being served while the threads end, since on macOS the renderer needs that.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match &self.stage {
            Stage::Open(open) if open.threads.have_ended() => event_loop.exit(),
            Stage::Open(open) if open.threads.are_stopping() => {
                event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + CLOSING_POLL));
            }
            Stage::Closed(_) => event_loop.exit(),
            Stage::Open(_) | Stage::Waiting { .. } => {}
        }
    }

    /// On macOS the system's Quit ends the process from here, so the files are completed now.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.stage = Stage::Closed(self.finish());
    }
}

impl Open {
    fn handle(&mut self, event: WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.threads.stop(),
            WindowEvent::Resized(size) => {
                self.size = size.into();
                self.report_canvas();
            }
            WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Moved(_)
            | WindowEvent::RedrawRequested => self.report_canvas(),
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.report_canvas();
            }
            WindowEvent::Focused(focused) => {
                self.focused = focused;
                self.grip_cursor();
                self.report_canvas();
                return (!focused).then_some(Input::FocusLost);
            }
            // Keys that are down as the focus comes, such as the Tab of an Alt-Tab, are synthetic.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                self.grip_cursor();
                return key(&event);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.mouse.button_held = state.is_pressed();
                self.grip_cursor();
                return match (button, state.is_pressed()) {
                    (MouseButton::Left, true) => Some(Input::Click),
                    (MouseButton::Left, false) => Some(Input::ClickEnded),
                    (MouseButton::Right, is_down) => Some(Input::OtherButton(is_down)),
                    _ => None,
                };
            }
            WindowEvent::MouseWheel { delta, .. } => return Some(Input::Wheel(notches(delta))),
            WindowEvent::CursorMoved { position, .. } => {
                return self.mouse.cursor_moved(Vec2::new(position.x as f32, position.y as f32));
            }
            WindowEvent::CursorLeft { .. } => self.mouse.cursor_left(),
            _ => {}
        }
        None
    }

    fn grip_cursor(&mut self) {
        let looks_about = self.focused && !self.paused && !self.points && self.threads.take_input();
        self.mouse.set_held(&self.window, looks_about);
    }

    fn report_canvas(&self) {
        self.threads.canvas.publish(Arc::new(Canvas::of(&self.window, self.size, self.occluded)));
        self.threads.send(Input::Exposed { scale: self.window.scale_factor() as f32 });
    }
}

fn key(event: &KeyEvent) -> Option<Input> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let letter = event.key_without_modifiers().to_text().and_then(|text| text.chars().next());
    Some(if event.state.is_pressed() { Input::KeyDown(code, letter) } else { Input::KeyUp(code) })
}

fn notches(delta: MouseScrollDelta) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, lines) => lines,
        MouseScrollDelta::PixelDelta(pixels) => (pixels.y / PIXELS_PER_NOTCH) as f32,
    }
}
