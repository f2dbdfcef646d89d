//! `entropie shot`: what the pictures must have in common, whichever driver paints them.

mod things;

use std::collections::BTreeSet;
use std::io::Cursor;

use content::Content;
use serde_json::json;

use crate::harness::{Home, count};

const WIDTH: usize = 240;
const HEIGHT: usize = 135;
/// In a frame at the default preset.
const MOST_DRAWS: u64 = 150;
const MOST_TRIANGLES: u64 = 750_000;

struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn shot(home: &Home, words: &str) -> Self {
        home.succeeds(&format!("shot --size {WIDTH}x{HEIGHT} --guests 40 --out shot.png {words}"));
        Self::read(home)
    }

    fn read(home: &Home) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(home.read("shot.png"))).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(info.color_type, png::ColorType::Rgb);
        Self { width: info.width as usize, pixels: bytes.as_chunks().0.to_vec() }
    }

    /// From 0 to 255.
    fn brightness(&self) -> f64 {
        let bytes = self.pixels.as_flattened();
        bytes.iter().copied().map(f64::from).sum::<f64>() / bytes.len() as f64
    }

    /// How many of 4096 coarse colours it has.
    fn colours(&self) -> usize {
        self.pixels.iter().map(|pixel| pixel.map(|value| value / 16)).collect::<BTreeSet<_>>().len()
    }

    /// The share of its pixels that pass a test.
    fn share(&self, test: impl Fn([u8; 3]) -> bool) -> f64 {
        self.pixels.iter().filter(|pixel| test(**pixel)).count() as f64 / self.pixels.len() as f64
    }

    /// The share of the pixels that plainly differ.
    fn change_to(&self, other: &Self) -> f64 {
        let differ = |(one, other): &(&[u8; 3], &[u8; 3])| {
            one.iter().zip(*other).any(|(one, other)| one.abs_diff(*other) > 12)
        };
        let changed = self.pixels.iter().zip(&other.pixels).filter(differ);
        changed.count() as f64 / self.pixels.len() as f64
    }

    /// One frame of a contact sheet's first row.
    fn frame(&self, column: usize) -> Self {
        let rows = self.pixels.chunks(self.width).take(HEIGHT);
        let pixels = rows.flat_map(|row| &row[column * WIDTH..][..WIDTH]).copied().collect();
        Self { width: WIDTH, pixels }
    }
}

#[test]
fn every_scene_gives_a_varied_picture_without_holes() {
    let home = Home::new();
    for (scene, _) in Content::load(None).unwrap().scenes.iter() {
        let picture = Picture::shot(&home, &format!("--scene {scene}"));
        assert!(picture.colours() > 150, "{scene} has {} colours", picture.colours());
        // No palette has black in it, so black is a NaN or a gap between two triangles.
        assert_eq!(picture.share(|pixel| pixel.iter().all(|value| *value < 4)), 0.0, "{scene}");
    }
}

#[test]
fn night_is_darker_than_day_and_lit_by_lamps() {
    let home = Home::new();
    let [day, night] =
        [12, 23].map(|hour| Picture::shot(&home, &format!("--scene festival-night --hour {hour}")));
    assert!(night.brightness() < 0.8 * day.brightness());
    assert!(night.share(|[red, _, blue]| red > 150 && red > blue) > 0.01);
}

#[test]
fn rain_falls_in_the_yard_but_not_in_the_barn() {
    let home = Home::new();
    let barn = Content::load(None).unwrap().site.buildings[content::Id::new("barn")].plot.at;
    // Looking down, there is nothing else that moves.
    let movement = |x: f32, z: f32| {
        let camera = format!("--eye {x},3.5,{z} --target {x},0,{}", z + 0.5);
        let start =
            "--scene yard-morning --weather storm --actors weather,render --frames 2 --every 3";
        let sheet = Picture::shot(&home, &format!("{start} {camera}"));
        sheet.frame(0).change_to(&sheet.frame(1))
    };
    let (yard, barn) = (movement(-8.0, 6.0), movement(barn.x, barn.y));
    assert!(yard > 0.002 && barn < yard / 5.0, "{yard} in the yard, {barn} in the barn");
}

#[test]
fn the_frames_of_a_contact_sheet_differ_but_one_frame_is_always_the_same() {
    let home = Home::new();
    let sheet = Picture::shot(&home, "--scene festival-night --frames 2 --every 10");
    assert!((0.005..0.6).contains(&sheet.frame(0).change_to(&sheet.frame(1))));
    let single = Picture::shot(&home, "--scene festival-night");
    assert_eq!(single.change_to(&sheet.frame(0)), 0.0);
}

#[test]
fn leaving_out_what_the_last_frame_hid_changes_no_picture() {
    let home = Home::new();
    let mut game = home.drive("--scene crowd-study --guests 2000");
    for place in [[-106, 56], [-60, 40], [4, 6]] {
        game.ask(json!({"do": "set", "who": "player", "teleport": place}));
        // The first is sifted by what showed somewhere else, the second by what showed here.
        let [first, second] = [(); 2].map(|()| {
            game.ask(json!({"do": "shot", "path": "shot.png", "size": "480x270"}));
            Picture::read(&home)
        });
        let change = first.change_to(&second);
        assert!(change < 0.002, "{change} of the picture at {place:?}");
    }
}

#[test]
fn the_cellar_is_dim_at_noon_and_the_room_above_it_warm() {
    let home = Home::new();
    let [cellar, room] = [-0.4, 2.1].map(|height| {
        let camera = format!("--eye 21,{height},-7 --target 26,{height},-8");
        Picture::shot(&home, &format!("--scene yard-morning --hour 12 {camera}"))
    });
    assert!(cellar.brightness() < 0.75 * room.brightness());
    assert!(room.share(|[red, _, blue]| red > blue) > 0.6);
}

#[test]
fn old_opengl_gives_one_message() {
    let home = Home::new();
    let mut command = home.command("shot --scene yard-morning --out shot.png");
    // Only Mesa can be told to play old, so no other maker's driver may be found.
    let mesa = json!({"file_format_version": "1.0.0", "ICD": {"library_path": "libEGL_mesa.so.0"}});
    home.write("mesa.json", mesa.to_string());
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", home.path("mesa.json"));
    let output = command.env("MESA_GL_VERSION_OVERRIDE", "2.1").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("OpenGL 3.3") && message.contains("update"), "{message}");
    assert!(!home.path("shot.png").exists());
}

#[test]
fn a_broken_palette_is_named() {
    let home = Home::new();
    home.modify("palettes.json", |file| file["palettes"]["dusk"]["haze"] = json!("mauve"));
    home.fails("check --config mod", 1, &["palettes.json", "palettes.dusk.haze", "#rrggbb"]);
    home.modify("palettes.json", |file| file["setting"][2][1] = json!("dsuk"));
    home.fails("check --config mod", 1, &["palettes.json", "setting", "dusk"]);
}

#[test]
fn no_scene_needs_more_than_its_budget_of_draws_and_triangles() {
    let home = Home::new();
    for line in home.succeeds("list scenes").lines() {
        let scene = line.split_whitespace().next().unwrap();
        let frame = &home.report(&format!("bench --scene {scene} --frames 1"))["frame"];
        assert!((1..=MOST_DRAWS).contains(&count(&frame["draws"])), "{scene}: {frame}");
        assert!((1..=MOST_TRIANGLES).contains(&count(&frame["triangles"])), "{scene}: {frame}");
    }
}

#[test]
fn every_bit_of_work_on_a_stage_shows() {
    let home = Home::new();
    let mut game = home.drive("--scene building-site --inline");
    let mut at = |share: f32| {
        game.ask(json!({"do": "set", "time": "Thu 10:30", "built": {"hofbuehne": share}}));
        let (size, eye, target) =
            (format!("{WIDTH}x{HEIGHT}"), [-3.5, 3.0, -2.0], [-12.0, 2.4, -5.0]);
        game.ask(
            json!({"do": "shot", "path": "shot.png", "size": size, "eye": eye, "target": target}),
        );
        Picture::read(&home)
    };
    let mut before = at(0.0);
    for half_steps in 1..=14_u8 {
        let now = at(f32::from(half_steps) / 14.0);
        assert!(before.change_to(&now) > 0.01, "{half_steps}: {}", before.change_to(&now));
        before = now;
    }
}

#[test]
fn a_lower_preset_paints_the_same_view_with_less() {
    let home = Home::new();
    let starts = ["low", "medium", "high", "ultra"]
        .map(|preset| format!("--scene festival-night --quality {preset}"));
    let triangles = starts.each_ref().map(|start| {
        let report = home.report(&format!("bench {start} --guests 40 --frames 1 --size 240x135"));
        count(&report["frame"]["triangles"])
    });
    assert!(triangles.is_sorted_by(|lower, higher| lower < higher), "{triangles:?}");

    let usual = Picture::shot(&home, "--scene festival-night");
    let [low, high, ultra] = [0, 2, 3].map(|preset| Picture::shot(&home, &starts[preset]));
    assert_eq!(high.change_to(&usual), 0.0);
    for other in [low, ultra] {
        assert_eq!(other.pixels.len(), usual.pixels.len());
        assert!((other.brightness() / usual.brightness() - 1.0).abs() < 0.1);
    }
}

#[test]
fn a_wrong_preset_is_named() {
    let home = Home::new();
    home.fails("shot --out shot.png --quality best", 2, &["best", "low, medium, high or ultra"]);
    home.modify("quality.json", |file| file["low"]["scale"] = json!(0));
    home.fails("check --config mod", 1, &["quality.json", "low.scale"]);
    home.modify("quality.json", |file| file["low"]["scale"] = json!(1));
    home.fails("check --config mod", 1, &["quality.json", "medium", "below"]);
}
