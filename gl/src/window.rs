//! A window's context: made on the main thread, used on another.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::Arc;

use glutin::config::{Api, Config, ConfigTemplateBuilder, GlConfig};
use glutin::context::{NotCurrentContext, NotCurrentGlContext, PossiblyCurrentContext};
use glutin::display::{GetGlDisplay, GlDisplay};
use glutin::surface::{GlSurface, Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Window, WindowAttributes};

use crate::context::{self, Gl};
use crate::error::GlError;
use crate::target::Target;

/// A context that is not yet current, and may be sent to the thread that draws.
pub struct WindowContext {
    context: NotCurrentContext,
    surface: Surface<WindowSurface>,
    window: Arc<Window>,
}

/// What a window shows.
pub struct Screen {
    current: Rc<Current>,
    size: [u32; 2],
}

/// The fields drop in this order, so the window outlives what draws on it.
struct Current {
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    _window: Arc<Window>,
}

/// Opens a window with OpenGL 3.3 core. Call it on the main thread.
pub fn open_window(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> Result<(Arc<Window>, WindowContext), GlError> {
    let (window, config) = window_and_config(event_loop, attributes).map_err(refused)?;
    let context =
        context::create(&config, Some(window.window_handle().map_err(refused)?.as_raw()))?;
    let surface =
        window.build_surface_attributes(SurfaceAttributesBuilder::new()).map_err(refused)?;
    // SAFETY: the window is stored with the surface, and dropped after it.
    let surface = unsafe { config.display().create_window_surface(&config, &surface) };
    let window = Arc::new(window);
    Ok((window.clone(), WindowContext { context, surface: surface.map_err(refused)?, window }))
}

fn window_and_config(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> Result<(Window, Config), Box<dyn Error>> {
    // The window only receives finished pictures, so the plainest format is the best.
    let template = ConfigTemplateBuilder::new()
        .with_api(Api::OPENGL)
        .with_alpha_size(0)
        .with_depth_size(0)
        .with_stencil_size(0);
    let plainest = |configs: Box<dyn Iterator<Item = Config> + '_>| {
        let extras = |config: &Config| (!config.hardware_accelerated(), config.num_samples());
        configs.min_by_key(extras).expect("glutin reports a lack of formats as an error")
    };
    let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
    let (window, config) = builder.build(event_loop, template, plainest)?;
    Ok((window.ok_or("no window opened")?, config))
}

impl WindowContext {
    /// Binds the context to this thread, for good.
    pub fn make_current(self) -> Result<(Gl, Screen), GlError> {
        let context = self.context.make_current(&self.surface).map_err(refused)?;
        // Without vsync the client's frame limiter still paces the game.
        let _ = self.surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
        let current = Rc::new(Current { context, surface: self.surface, _window: self.window });
        // SAFETY: the context has just been made current, and `Screen` never changes that.
        let gl = unsafe { Gl::load(&current.context.display(), current.clone()) }?;
        Ok((gl, Screen { current, size: [0; 2] }))
    }
}

impl Screen {
    /// Follows the window's size, in pixels. Call it before drawing a frame.
    pub fn resize(&mut self, size: [u32; 2]) {
        if let [Some(width), Some(height)] = size.map(NonZeroU32::new)
            && size != self.size
        {
            self.current.surface.resize(&self.current.context, width, height);
            self.size = size;
        }
    }

    /// Shows a picture. With vsync, this waits for the display.
    pub fn show(&self, picture: &Target) -> Result<(), GlError> {
        picture.copy_to_window(self.size);
        self.current.surface.swap_buffers(&self.current.context).map_err(refused)
    }
}

fn refused(cause: impl ToString) -> GlError {
    GlError::Window(cause.to_string())
}
