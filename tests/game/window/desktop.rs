//! A private X server, with real keys going in and its real pixels coming out.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::harness::Home;

/// Small, since it is painted in software.
pub const SIZE: [usize; 2] = [480, 270];
/// Only a test that fails waits this long, so it can allow for a very busy machine.
const DEADLINE: Duration = Duration::from_secs(180);
const POLL: Duration = Duration::from_millis(40);
/// The side of the squares that a picture is averaged over, which boiling ink hardly changes.
const BLOCK: usize = 30;

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    while began.elapsed() < DEADLINE {
        match look() {
            Some(found) => return found,
            None => std::thread::sleep(POLL),
        }
    }
    panic!("waited in vain for {what}");
}

/// A process that ends with the test, however that goes.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked first, so that an X server takes its socket with it.
        if matches!(self.0.try_wait(), Ok(None)) {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        }
        self.0.wait().ok();
    }
}

pub struct Desktop {
    _server: Running,
    pub display: String,
    screen_file: PathBuf,
}

impl Desktop {
    pub fn new(home: &Home) -> Self {
        let screen = format!("{}x{}x24", SIZE[0], SIZE[1]);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen]);
        xvfb.arg("-fbdir").arg(home.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let number: u32 = number.trim().parse().expect("Xvfb tells its display's number");
        Self {
            _server: server,
            display: format!(":{number}"),
            screen_file: home.path("Xvfb_screen0"),
        }
    }

    /// What it prints, if it succeeds.
    pub fn try_xdotool(&self, words: &str) -> Option<String> {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(words.split_whitespace()).env("DISPLAY", &self.display);
        let output = xdotool.output().expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        self.try_xdotool(words).unwrap_or_else(|| panic!("`xdotool {words}` failed"))
    }

    /// Asks a window to close, as a window manager does for its close button.
    pub fn close(&self, window: &str) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let (window, wish) = (window.parse().unwrap(), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        let message = ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), wish);
        server.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    pub fn picture(&self) -> Picture {
        let file = std::fs::read(&self.screen_file).unwrap();
        // Four bytes a pixel, after a header.
        let pixels = file[file.len() - 4 * SIZE[0] * SIZE[1]..].chunks(4);
        let mut blocks = vec![0.0; SIZE[0] * SIZE[1] / (BLOCK * BLOCK)];
        for (index, pixel) in pixels.enumerate() {
            let [column, row] = [index % SIZE[0], index / SIZE[0]].map(|it| it / BLOCK);
            let brightness: f32 = pixel[..3].iter().map(|it| f32::from(*it) / 255.0 / 3.0).sum();
            blocks[row * SIZE[0] / BLOCK + column] += brightness / (BLOCK * BLOCK) as f32;
        }
        Picture(blocks)
    }
}

/// The brightness of each block, from 0 to 1.
pub struct Picture(Vec<f32>);

impl Picture {
    pub fn is_painted(&self) -> bool {
        self.0.iter().all(|block| *block > 0.02)
            && self.0.iter().any(|it| (it - self.0[0]).abs() > 0.1)
    }

    pub fn upper_half(mut self) -> Self {
        self.0.truncate(self.0.len() / 2);
        self
    }

    /// Whether it is another view, and not the same one with its leaves moved.
    pub fn differs_from(&self, other: &Self) -> bool {
        let changed = self.0.iter().zip(&other.0).filter(|(a, b)| (*a - *b).abs() > 0.08);
        self.is_painted() && changed.count() > self.0.len() / 4
    }
}
