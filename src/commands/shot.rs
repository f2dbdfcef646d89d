//! `entropie shot`: paints with no display.

use std::num::NonZeroU32;
use std::path::PathBuf;

use content::Camera;
use glam::Vec3;

use crate::cli::WrongCall;
use crate::game::Game;
use crate::launch::{ActorName, Start, number};
use crate::output::Output;
use crate::presenters::{Presenters, Size};
use crate::sheet::Sheet;

/// Between a contact sheet's frames, unless `--every` says otherwise.
const TICKS_BETWEEN: u32 = 4;

#[derive(clap::Args)]
pub struct Shot {
    /// The PNG to write
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
    /// Of each frame [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// More than one gives a contact sheet, with --every ticks between them
    #[arg(long, value_name = "N", default_value = "1")]
    frames: NonZeroU32,
    /// Run this many ticks first
    #[arg(long, value_name = "N", default_value = "0")]
    ticks: u32,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    start: Start,
}

/// Where to look from, if not by the scene's camera.
#[derive(clap::Args)]
pub struct View {
    /// Put the camera here
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, requires = "target")]
    eye: Option<Vec3>,
    /// and aim it here
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, requires = "eye")]
    target: Option<Vec3>,
    /// Look over the player's shoulder, with the HUD
    #[arg(long, conflicts_with = "eye")]
    player_view: bool,
}

impl View {
    /// None stands for the player's view.
    pub fn camera(&self, game: &Game) -> Result<Option<Camera>, WrongCall> {
        match self.eye.zip(self.target) {
            Some((eye, target)) if eye.distance(target) < 0.01 => {
                Err(WrongCall("--eye and --target must differ".into()))
            }
            Some((eye, target)) => Ok(Some(Camera { eye, target, ..game.camera() })),
            None => Ok(game.scene_camera().filter(|_| !self.player_view)),
        }
    }
}

fn point(text: &str) -> Result<Vec3, String> {
    let metres: Result<Vec<f32>, _> =
        text.split(',').map(|it| number(it, -1000.0, 1000.0)).collect();
    <[f32; 3]>::try_from(metres?)
        .map(Vec3::from)
        .or(Err("give three numbers, like 2,1.7,-5".into()))
}

impl Shot {
    pub fn run(self) -> anyhow::Result<()> {
        let size = self.size.unwrap_or_default();
        let mut sheet = Sheet::new(size, self.frames.get())?;
        self.start.check_files(Some(&self.out))?;
        let mut game = Game::start(&self.start)?;
        Output::check(&self.out)?;
        let camera = self.view.camera(&game)?;
        let actors = [ActorName::Client, ActorName::Render];
        let mut presenters = Presenters::start(&mut game, &actors, camera)?;
        let between = self.start.every.map_or(TICKS_BETWEEN, NonZeroU32::get);
        for frame in 0..self.frames.get() {
            (0..if frame == 0 { self.ticks } else { between }).try_for_each(|_| game.tick())?;
            sheet.add(&presenters.picture(&mut game, size)?);
        }
        sheet.write(&self.out)?;
        game.finish()
    }
}
