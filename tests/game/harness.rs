//! Runs the program in a home folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The working folder and the user's folders of one test, and the seed of what it drives.
pub struct Home(TempDir, Option<u64>);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), None)
    }

    /// One for each of four seeds, for what people do often but not every time.
    pub fn several() -> impl Iterator<Item = Self> {
        (1..=4).map(|seed| Self(TempDir::new().unwrap(), Some(seed)))
    }

    /// Whether it holds in at least half of those. If it must never, one is too many.
    #[track_caller]
    pub fn often_or_never(often: bool, holds: impl Fn(&Self) -> bool) {
        let times = Self::several().filter(holds).take(2).count();
        assert_eq!(times, if often { 2 } else { 0 });
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Puts a changed copy of a built-in file into the folder `mod`.
    pub fn modify(&self, file: &str, change: impl FnOnce(&mut Value)) {
        let mut value = serde_json::from_slice(&project_file(&format!("config/{file}"))).unwrap();
        change(&mut value);
        self.write(&format!("mod/{file}"), format!("{value:#}"));
    }

    /// `entropie` with these words, and no display. Saves go to `data/entropie/saves`.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_entropie"));
        command.args(words.split_whitespace()).current_dir(self.0.path());
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_CONFIG_HOME", self.path("config"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// What a call that must succeed prints.
    #[track_caller]
    pub fn succeeds(&self, words: &str) -> String {
        let Output { status, stdout, stderr } = self.command(words).output().unwrap();
        assert!(status.success(), "`{words}`: {status}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    #[track_caller]
    pub fn report(&self, words: &str) -> Value {
        serde_json::from_str(&self.succeeds(words)).unwrap()
    }

    /// The call must end with this status and a message that says all these things.
    #[track_caller]
    pub fn fails(&self, words: &str, expected: i32, saying: &[&str]) {
        let Output { status, stdout, stderr } = self.command(words).output().unwrap();
        let message = String::from_utf8_lossy(&stderr);
        assert_eq!(status.code(), Some(expected), "`{words}`: {message}");
        assert!(stdout.is_empty() && !message.contains("panicked"), "`{words}`: {message}");
        for phrase in saying {
            assert!(message.contains(phrase), "`{words}` does not say `{phrase}`: {message}");
        }
    }

    pub fn drive(&self, start: &str) -> Drive {
        let seed = self.1.map(|it| format!("--seed {it}")).unwrap_or_default();
        let mut command = self.command(&format!("drive {start} {seed}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Drive { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn project_file(name: &str) -> Vec<u8> {
    std::fs::read(project().join(name)).unwrap()
}

/// A count in a report, which leaves out what never happened.
pub fn count(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

#[track_caller]
pub fn level(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn point(value: &Value) -> glam::Vec2 {
    serde_json::from_value(value.clone()).unwrap()
}

/// The names of a process's threads.
pub fn thread_names(process: u32) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    let names = threads.filter_map(|it| std::fs::read_to_string(it.path().join("comm")).ok());
    let mut names: Vec<String> = names.map(|name| name.trim().to_owned()).collect();
    names.sort();
    names
}

/// A running `entropie drive`.
pub struct Drive {
    pub child: Child,
    answers: BufReader<ChildStdout>,
}

impl Drive {
    pub fn send_line(&mut self, line: &[u8]) -> Value {
        self.child.stdin.as_mut().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    /// A request that must succeed.
    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        let answer = self.send_line(request.to_string().as_bytes());
        assert_eq!(answer["ok"], true, "{request}: {answer}");
        answer
    }

    pub fn step(&mut self, seconds: u32) -> Value {
        self.ask(json!({"do": "step", "ticks": 30 * seconds}))
    }

    pub fn inspect(&mut self, who: impl Into<Value>) -> Value {
        self.ask(json!({"do": "inspect", "who": who.into()}))
    }

    /// Steps a second at a time until what is known of somebody passes a test, and returns that.
    #[track_caller]
    pub fn until(&mut self, who: u32, seconds: u32, holds: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..seconds {
            self.step(1);
            let person = self.inspect(who);
            if holds(&person) {
                return person;
            }
        }
        panic!("not within {seconds} s: {}", self.inspect(who));
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        self.child.wait().unwrap();
    }
}
