//! `entropie shot`: paints with no display.

use std::num::NonZeroU32;
use std::path::PathBuf;

use winit::keyboard::KeyCode;

use crate::game::Game;
use crate::launch::{ActorName, Start};
use crate::output::Output;
use crate::presenters::{Presenters, Size};
use crate::sheet::Sheet;
use crate::viewpoint::View;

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
    /// Open the player's map
    #[arg(long, requires = "player_view")]
    map: bool,
    /// Open the organiser's view, at a page from 1 to 6
    #[arg(long, value_name = "PAGE", requires = "player_view", conflicts_with = "map", value_parser = clap::value_parser!(u8).range(1..=6))]
    overview: Option<u8>,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    start: Start,
}

impl Shot {
    pub fn run(self) -> anyhow::Result<()> {
        let size = self.size.unwrap_or_default();
        let mut sheet = Sheet::new(size, self.frames.get())?;
        self.start.check_files(Some(&self.out))?;
        let mut game = Game::start(&self.start)?;
        Output::check(&self.out)?;
        let viewpoint = self.view.point(&game)?;
        let actors = [ActorName::Client, ActorName::Render];
        let mut presenters = Presenters::start(&mut game, &actors, viewpoint)?;
        let between = self.start.every.map_or(TICKS_BETWEEN, NonZeroU32::get);
        for frame in 0..self.frames.get() {
            (0..if frame == 0 { self.ticks } else { between }).try_for_each(|_| game.tick())?;
            if self.map && frame == 0 {
                presenters.press(&mut game, (KeyCode::KeyM, 'm'), size)?;
            }
            if let Some(page) = self.overview.filter(|_| frame == 0) {
                use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6};
                let key = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6][usize::from(page - 1)];
                presenters.press(&mut game, (KeyCode::KeyU, 'u'), size)?;
                presenters.press(&mut game, (key, char::from(b'0' + page)), size)?;
            }
            sheet.add(&presenters.picture(&mut game, size)?);
        }
        sheet.write(&self.out)?;
        game.finish()
    }
}
