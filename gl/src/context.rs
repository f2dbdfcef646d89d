//! The handle to a current context.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

use glow::HasContext;
use glutin::config::Config;
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, Version,
};
use glutin::display::{Display, GetGlDisplay, GlDisplay};
use winit::raw_window_handle::RawWindowHandle;

use crate::error::GlError;
use crate::program::Program;

/// `glMultiDrawElements`, which glow lacks.
pub(crate) type MultiDraw = unsafe extern "system" fn(u32, *const i32, u32, *const usize, i32);

/// Words in the names of drivers that paint on the CPU.
const SOFTWARE: [&str; 4] = ["llvmpipe", "softpipe", "SwiftShader", "Software"];

/// What has been drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub draws: u32,
    pub triangles: u64,
}

/// A context that is current on this thread. Cloning is cheap. A thread holds one at a time.
#[derive(Clone)]
pub struct Gl(Rc<Shared>);

struct Shared {
    api: Arc<glow::Context>,
    multi_draw: MultiDraw,
    renderer: String,
    /// Core profiles draw nothing without a vertex array, even if it is empty.
    no_vertices: glow::VertexArray,
    tally: Cell<Tally>,
    samplers: RefCell<Vec<String>>,
    blocks: RefCell<Vec<String>>,
    /// The system's context, which must outlive every object.
    _owner: Rc<dyn Any>,
}

/// Asks for OpenGL 3.3 core.
pub(crate) fn create(
    config: &Config,
    window: Option<RawWindowHandle>,
) -> Result<NotCurrentContext, GlError> {
    let attributes = ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .with_profile(GlProfile::Core)
        .build(window);
    // SAFETY: the callers keep the window alive for as long as the context.
    unsafe { config.display().create_context(config, &attributes) }
        .map_err(|error| GlError::TooOld(error.to_string()))
}

impl Gl {
    /// # Safety
    /// `owner` holds a context of `display` that is current on this thread, and stays so.
    pub(crate) unsafe fn load(display: &Display, owner: Rc<dyn Any>) -> Result<Self, GlError> {
        // SAFETY: the context is current.
        let api = unsafe {
            glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name))
        };
        let (version, multi_draw) =
            (api.version(), display.get_proc_address(c"glMultiDrawElements"));
        if (version.major, version.minor) < (3, 3) || multi_draw.is_null() {
            return Err(GlError::TooOld(format!("it has {}.{}", version.major, version.minor)));
        }
        // SAFETY: the context is current, and `MultiDraw` is that function's signature.
        let shared = unsafe {
            api.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
            api.disable(glow::DITHER);
            Shared {
                multi_draw: std::mem::transmute::<*const c_void, MultiDraw>(multi_draw),
                renderer: api.get_parameter_string(glow::RENDERER),
                no_vertices: api.create_vertex_array().map_err(exhausted("vertex array"))?,
                api: Arc::new(api),
                tally: Cell::default(),
                samplers: RefCell::default(),
                blocks: RefCell::default(),
                _owner: owner,
            }
        };
        Ok(Self(Rc::new(shared)))
    }

    /// For libraries that paint by themselves. They may use texture unit 0.
    pub fn api(&self) -> &Arc<glow::Context> {
        &self.0.api
    }

    /// The driver's name for the device.
    pub fn renderer(&self) -> &str {
        &self.0.renderer
    }

    /// Whether the driver paints on the CPU.
    pub fn is_software(&self) -> bool {
        SOFTWARE.iter().any(|word| self.renderer().contains(word))
    }

    /// What has been drawn since the last call.
    pub fn take_tally(&self) -> Tally {
        self.0.tally.take()
    }

    /// Draws triangles that the vertex shader makes up from `gl_VertexID`.
    pub fn draw_generated(&self, program: &Program, triangles: u32) {
        self.begin_draw(program, self.0.no_vertices, triangles.into());
        // SAFETY: no attribute is enabled, so no buffer is read.
        unsafe { self.api().draw_arrays(glow::TRIANGLES, 0, 3 * triangles as i32) };
    }

    /// Waits until everything is drawn, and reports whatever the driver objected to.
    pub fn finish(&self) -> Result<(), GlError> {
        // SAFETY: the context is current.
        unsafe { self.api().finish() };
        self.check()
    }

    pub(crate) fn check(&self) -> Result<(), GlError> {
        // SAFETY: the context is current.
        match unsafe { self.api().get_error() } {
            glow::NO_ERROR => Ok(()),
            glow::OUT_OF_MEMORY => Err(GlError::Exhausted("memory".into())),
            code => Err(GlError::Driver(code)),
        }
    }

    pub(crate) fn begin_draw(&self, program: &Program, array: glow::VertexArray, triangles: u64) {
        let tally = self.0.tally.get();
        self.0.tally.set(Tally { draws: tally.draws + 1, triangles: tally.triangles + triangles });
        program.activate();
        // SAFETY: the context is current.
        unsafe { self.api().bind_vertex_array(Some(array)) };
    }

    pub(crate) fn multi_draw(&self) -> MultiDraw {
        self.0.multi_draw
    }

    /// Each sampler's name has a unit of its own. Unit 0 is left for uploads.
    pub(crate) fn sampler_unit(&self, name: &str) -> u32 {
        1 + number_of(name, &mut self.0.samplers.borrow_mut())
    }

    pub(crate) fn block_binding(&self, name: &str) -> u32 {
        number_of(name, &mut self.0.blocks.borrow_mut())
    }
}

fn number_of(name: &str, known: &mut Vec<String>) -> u32 {
    let found = known.iter().position(|other| other == name);
    found.unwrap_or_else(|| {
        known.push(name.to_owned());
        known.len() - 1
    }) as u32
}

pub(crate) fn exhausted(what: &'static str) -> impl Fn(String) -> GlError {
    move |_| GlError::Exhausted(what.into())
}
