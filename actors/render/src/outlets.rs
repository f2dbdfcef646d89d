//! Where pictures go: to a window, or into memory.

use std::sync::Arc;

use content::Content;
use gl::{Gl, Screen, Stopwatch, WindowContext};
use model::{Frame, Hud};
use runtime::Pool;

use crate::canvas::Sheet;
use crate::governor::Governor;
use crate::hud::HudPainter;
use crate::painter::Painter;
use crate::{Preset, RenderError, Tally};

/// The body of the render thread: paints and shows each frame, until there are no more. While
/// it gets ready it shows what `cover` gives: a size in pixels, and a HUD that fills it.
pub fn run(
    context: WindowContext,
    content: Arc<Content>,
    pool: Pool,
    preset: Preset,
    cover: impl Fn() -> Option<([u32; 2], Hud)>,
    frames: impl IntoIterator<Item = Frame>,
) -> Result<(), RenderError> {
    let (gl, mut screen) = context.make_current()?;
    show_cover(&gl, &mut screen, cover())?;
    let mut painter = Painter::new(&gl, content, pool)?;
    // The first frame builds the site, and by now the window manager may have resized the window.
    show_cover(&gl, &mut screen, cover())?;
    let mut governor = Governor::new(preset.rung());
    let mut stopwatch = Stopwatch::new(&gl)?;
    for mut frame in frames {
        // A minimised window has no size, but the HUD's textures must still be kept up.
        frame.size = frame.size.map(|side| side.max(1));
        screen.resize(frame.size);
        let cost = stopwatch.time(|| painter.paint(frame, governor.rung()).map(drop))?;
        governor.count_frame(cost);
        screen.show(painter.picture())?;
        runtime::profiling::frame_done();
    }
    Ok(())
}

fn show_cover(
    gl: &Gl,
    screen: &mut Screen,
    cover: Option<([u32; 2], Hud)>,
) -> Result<(), RenderError> {
    let Some((size, mut hud)) = cover else { return Ok(()) };
    screen.resize(size);
    let sheet = Sheet::new(gl, size)?;
    sheet.target.begin();
    HudPainter::new(gl)?.paint(&mut hud, size);
    Ok(screen.show(&sheet.target)?)
}

/// A renderer without a window, which keeps to its preset. It is made and used on one thread.
pub struct Offscreen {
    gl: Gl,
    painter: Painter,
    preset: Preset,
}

impl Offscreen {
    pub fn new(content: Arc<Content>, pool: Pool, preset: Preset) -> Result<Self, RenderError> {
        let gl = Gl::headless()?;
        Ok(Self { painter: Painter::new(&gl, content, pool)?, gl, preset })
    }

    /// Paints one whole frame, and waits until it is finished.
    pub fn draw(&mut self, frame: Frame) -> Result<Tally, RenderError> {
        let tally = self.painter.paint(frame, self.preset.rung())?;
        self.gl.finish()?;
        runtime::profiling::frame_done();
        Ok(tally)
    }

    /// The last frame as red, green and blue bytes, top row first.
    pub fn pixels(&self) -> Vec<u8> {
        self.painter.picture().pixels()
    }

    /// The driver's name for the device that paints.
    pub fn renderer(&self) -> &str {
        self.gl.renderer()
    }
}
