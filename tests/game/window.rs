//! The real window under a real X server: keys go in, and the player and the picture move.
#![cfg(target_os = "linux")]

mod desktop;

use std::fs::File;
use std::process::Command;

use glam::Vec2;
use serde_json::{Value, json};

use crate::harness::{Home, point, project_file, thread_names};
use desktop::{Desktop, Picture, Running, SIZE, wait_for};

const QUICK_SAVE: &str = "data/entropie/saves/quick.save";
const SOUND_CONFIG: &str = "alsa.conf";
const SOUTH: Vec2 = Vec2::Y;
const WEST: Vec2 = Vec2::NEG_X;

fn play(home: &Home, desktop: &Desktop, options: &str) -> Command {
    let mut command = home.command(&format!("play {options}"));
    // An empty configuration has no sound device, so the tests are silent everywhere.
    if !home.path(SOUND_CONFIG).exists() {
        home.write(SOUND_CONFIG, "");
    }
    command.env("DISPLAY", &desktop.display).env("ALSA_CONFIG_PATH", home.path(SOUND_CONFIG));
    command
}

/// A game whose player stands in an open field and faces south. The fields drop in this order.
struct Session {
    game: Running,
    desktop: Desktop,
    home: Home,
    window: String,
}

impl Session {
    fn new(options: &str) -> Self {
        Self::opening(Home::new(), options).fitted()
    }

    /// The window has its first size, and no focus yet.
    fn opening(home: Home, options: &str) -> Self {
        let site: Value = serde_json::from_slice(&project_file("config/site.json")).unwrap();
        home.modify("scenes/festival-night.json", |scene| {
            scene["player"] = site["zones"]["kartoffelacker"]["plot"]["at"].clone();
            (scene["player_turn"], scene["lead_in"]) = (0.into(), 0.into());
            scene["time"] = "Fri 18:00".into();
        });
        let desktop = Desktop::new(&home);
        // The guests' rows fill the track's buffer, so that it is written out every few ticks.
        let start = "--config mod --scene festival-night --guests 80 --track /dev/stdout";
        let mut command = play(&home, &desktop, &format!("{start} {options}"));
        command.stdout(File::create(home.path("track")).unwrap());
        let mut game = Running(command.spawn().unwrap());
        let window = wait_for("the window", || {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game has ended");
            desktop.try_xdotool("search --onlyvisible --name ^Entropie$")
        });
        Self { game, desktop, home, window }
    }

    fn fitted(self) -> Self {
        let [width, height] = SIZE;
        self.on_window(&format!("windowsize WINDOW {width} {height} windowfocus --sync WINDOW"));
        self
    }

    fn on_window(&self, words: &str) {
        self.desktop.xdotool(&words.replace("WINDOW", &self.window));
    }

    /// Where the player has been at each tick so far.
    fn track(&self) -> Vec<Vec2> {
        let text = String::from_utf8(self.home.read("track")).unwrap();
        let rows = text.split_inclusive('\n').filter_map(|row| {
            let [_, "0", x, y] = row.strip_suffix('\n')?.split(',').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Vec2::new(x.parse().ok()?, y.parse().ok()?))
        });
        rows.collect()
    }

    /// Waits for half a second of ticks without a step, and tells where.
    fn standing(&self) -> Vec2 {
        const TICKS: usize = 15;
        let known = self.track().len();
        wait_for("the player to stand", || {
            let track = self.track();
            let last: &[Vec2; TICKS] = track[known..].last_chunk()?;
            (last[0].distance(last[TICKS - 1]) < 0.01).then_some(last[0])
        })
    }

    /// Holds a key until the player has gone two metres, and returns the direction.
    fn set_off(&self, key: &str) -> Vec2 {
        let from = self.standing();
        self.on_window(&format!("keydown {key}"));
        let gone = || Some(*self.track().last()? - from).filter(|way| way.length() > 2.0);
        wait_for("the player to walk", gone).normalize()
    }

    fn walk(&self, key: &str) -> Vec2 {
        let direction = self.set_off(key);
        self.on_window(&format!("keyup {key}"));
        direction
    }

    fn picture_that(&self, what: &str, holds: impl Fn(&Picture) -> bool) -> Picture {
        wait_for(what, || Some(self.desktop.picture()).filter(&holds))
    }

    /// By the pause sheet, whose last line is one up from its first.
    fn quit(&mut self) {
        self.on_window("key Escape Up Return");
        assert_eq!(self.exit_status(), Some(0));
    }

    fn exit_status(&mut self) -> Option<i32> {
        wait_for("the game to end", || self.game.0.try_wait().unwrap()).code()
    }
}

#[test]
fn keys_move_the_player_the_mouse_turns_the_picture_and_the_game_quits() {
    let session = Session::opening(Home::new(), "");
    wait_for("the first ticks", || session.track().pop());
    // The screen holds only the window's corner, whose top is of one colour on the cover.
    assert!(
        session.desktop.picture().upper_half().is_painted(),
        "the game began before it was shown"
    );
    let mut session = session.fitted();
    let threads = thread_names(session.game.0.id());
    for name in ["world", "people", "weather", "story", "client", "render", "audio", "conductor"] {
        assert!(threads.iter().any(|thread| thread == name), "no {name} among {threads:?}");
    }

    assert!(session.walk("w").distance(SOUTH) < 0.1);
    session.standing();
    let before = session.desktop.picture();
    // A quarter turn to the right, which doubled events would make a half; and a look at the sky.
    session.on_window(
        "mousemove_relative 314 0 mousemove_relative 314 0 mousemove_relative -- 0 -200",
    );
    session.picture_that("another view", |now| now.differs_from(&before));
    assert!(session.walk("w").distance(WEST) < 0.1);

    session.on_window("windowunmap --sync WINDOW");
    session.picture_that("the window to go", |now| !now.is_painted());
    session.on_window("windowsize WINDOW 1 1 windowmap --sync WINDOW");
    session.standing();
    session = session.fitted();
    session.picture_that("the picture to return", Picture::is_painted);
    session.quit();
}

#[test]
fn f5_saves_f9_loads_and_a_broken_save_costs_nothing() {
    let mut session = Session::new("--actors world,client --save last.save");
    session.home.write(QUICK_SAVE, "no save");
    session.on_window("key F9");
    assert!(session.walk("w").distance(SOUTH) < 0.1);
    assert_eq!(session.home.read(QUICK_SAVE), b"no save");
    let threads = thread_names(session.game.0.id());
    assert!(!threads.iter().any(|name| ["render", "audio", "people"].contains(&name.as_str())));

    let saved_at = session.standing();
    session.on_window("key F5");
    wait_for("the save", || (session.home.read(QUICK_SAVE) != b"no save").then_some(()));
    assert!(session.walk("d").distance(WEST) < 0.1);
    session.on_window("key F9");
    wait_for("the load", || (session.standing().distance(saved_at) < 0.05).then_some(()));

    session.quit();
    let last = session.home.drive("--load last.save --config mod").inspect(0);
    assert!(point(&last["body"]["at"]).distance(saved_at) < 0.2);
}

#[test]
fn a_click_of_the_mouse_takes_what_lies_in_front() {
    let home = Home::new();
    let site: Value = serde_json::from_slice(&project_file("config/site.json")).unwrap();
    let at = point(&site["zones"]["kartoffelacker"]["plot"]["at"]) + SOUTH;
    let stone = json!({"kind": "stone", "whither": {"at": at.to_array()}});
    home.write("mod/stock/stone.json", json!({"always": true, "items": [stone]}).to_string());
    let mut session = Session::opening(home, "--actors world,client --save last.save").fitted();
    session.standing();
    session.on_window("mousemove --window WINDOW 240 135 click 1");
    let clicked = session.track().len();
    wait_for("three seconds of play", || session.track().get(clicked + 90).copied());
    session.quit();
    let last = session.home.drive("--load last.save --config mod").inspect(0);
    assert_eq!(last["body"]["right_hand"]["kind"], "stone");
}

#[test]
fn losing_the_focus_with_a_key_held_stops_the_walk() {
    let mut session = Session::new("--actors world,client");
    let root = session.desktop.xdotool("search --maxdepth 0 --name .*");
    session.set_off("w");
    session.on_window(&format!("windowfocus {root}"));
    let stopped_at = session.standing();
    assert!(stopped_at.distance(session.track()[0]) < 15.0, "it took a tree to stop the player");
    session.on_window("keyup w windowfocus --sync WINDOW");
    assert!(session.standing().distance(stopped_at) < 0.05);
    session.quit();
}

#[test]
fn a_sound_device_that_never_answers_holds_up_neither_the_game_nor_its_end() {
    let home = Home::new();
    // Opening a pipe that nobody reads blocks for ever.
    assert!(Command::new("mkfifo").arg(home.path("speaker")).status().unwrap().success());
    let device = r#"pcm.default { type file slave.pcm { type null } file "speaker" }"#;
    home.write(SOUND_CONFIG, device);
    let mut session =
        Session::opening(home, "--actors world,client,audio --save last.save").fitted();
    assert!(session.walk("w").distance(SOUTH) < 0.1);
    session.quit();
    assert!(session.home.path("last.save").exists());
}

#[test]
fn with_no_client_the_window_shows_the_scene_camera_until_it_is_closed() {
    let mut session = Session::new("--actors world,render");
    session.standing();
    session.picture_that("a picture", Picture::is_painted);
    assert!(!thread_names(session.game.0.id()).contains(&"client".to_owned()));
    session.desktop.close(&session.window);
    assert_eq!(session.exit_status(), Some(0));
}

#[test]
fn a_window_that_is_destroyed_from_outside_costs_no_save() {
    let mut session = Session::new("--save last");
    session.standing();
    session.on_window("windowclose WINDOW");
    // It is a failure if the renderer or winit touch the window before they hear that it is gone.
    assert!(matches!(session.exit_status(), Some(0 | 1)));
    session.home.succeeds("run --load last --ticks 0");
}

#[test]
fn what_the_system_lacks_is_told_in_one_message() {
    let home = Home::new();
    let desktop = Desktop::new(&home);
    home.write("broken/libxkbcommon-x11.so.0", "");
    home.write("broken/libxkbcommon-x11.so", "");
    let lacks = [
        ("DISPLAY", "", "no display"),
        ("LD_LIBRARY_PATH", "broken", "libxkbcommon-x11-0"),
        ("MESA_GL_VERSION_OVERRIDE", "2.1", "OpenGL 3.3"),
    ];
    for (variable, value, saying) in lacks {
        let mut command = play(&home, &desktop, "--guests 0 --save last.save");
        let output = command.env(variable, value).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.contains(saying) && message.lines().count() == 1, "{message}");
        assert!(!home.path("last.save").exists());
    }
}
