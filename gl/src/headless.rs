//! A context with no window and no display: EGL on a device, without a surface.

use crate::context::Gl;
use crate::error::GlError;

#[cfg(target_os = "macos")]
impl Gl {
    /// Fails, since this system has no EGL.
    pub fn headless() -> Result<Self, GlError> {
        Err(GlError::NeedsWindow)
    }
}

#[cfg(not(target_os = "macos"))]
mod egl {
    use std::rc::Rc;

    use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display as EglDisplay;
    use glutin::config::{Api, ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::context::NotCurrentContext;
    use glutin::display::{Display, GlDisplay};

    use super::{Gl, GlError};
    use crate::context;

    impl Gl {
        /// Makes a context current on this thread, on the first device that can; graphics cards
        /// come before software.
        pub fn headless() -> Result<Self, GlError> {
            let mut devices: Vec<Device> = Device::query_devices().map_err(no_egl)?.collect();
            devices.sort_by_key(|device| device.extensions().contains("EGL_MESA_device_software"));
            let mut failure = no_egl("it lists no device");
            for device in &devices {
                match on_device(device) {
                    Ok(gl) => return Ok(gl),
                    Err(error) => failure = error,
                }
            }
            Err(failure)
        }
    }

    fn on_device(device: &Device) -> Result<Gl, GlError> {
        // SAFETY: no native display is passed.
        let display =
            Display::Egl(unsafe { EglDisplay::with_device(device, None) }.map_err(no_egl)?);
        let template = ConfigTemplateBuilder::new()
            .with_api(Api::OPENGL)
            .with_surface_type(ConfigSurfaceTypes::empty())
            .build();
        // SAFETY: the template names no native window.
        let config = unsafe { display.find_configs(template) }.map_err(no_egl)?.next();
        let config = config.ok_or_else(|| no_egl("it offers no OpenGL"))?;
        let NotCurrentContext::Egl(context) = context::create(&config, None)? else {
            return Err(no_egl("it made a context of another kind"));
        };
        let context = context.make_current_surfaceless().map_err(no_egl)?;
        // SAFETY: the context has just been made current, and nothing else can reach it.
        unsafe { Gl::load(&display, Rc::new(context)) }
    }

    fn no_egl(cause: impl ToString) -> GlError {
        GlError::NoEgl(cause.to_string())
    }
}
