//! What can go wrong with the driver, told with its remedy.

/// A failure of the graphics driver, or of a shader.
#[derive(Debug, thiserror::Error)]
pub enum GlError {
    #[error(
        "the game needs OpenGL 3.3, which this graphics driver does not offer ({0}); \
         update the driver"
    )]
    TooOld(String),
    #[error(
        "cannot draw without a window, since EGL is not available ({0}); install it \
         (on Debian and Ubuntu: libegl1 libegl-mesa0 libgl1-mesa-dri)"
    )]
    NoEgl(String),
    #[error("cannot draw without a window on macOS, which has no EGL; use `entropie play`")]
    NeedsWindow,
    #[error(
        "cannot draw in a window ({0}); install or update the graphics driver \
         (on Debian and Ubuntu: libgl1 libglx-mesa0 libgl1-mesa-dri)"
    )]
    Window(String),
    #[error(
        "a picture of {}x{} is beyond this graphics driver, which paints 1 to {most} pixels \
         each way; ask for another size", size[0], size[1]
    )]
    Size { size: [u32; 2], most: u32 },
    #[error("the graphics driver gave no {0}; close other programs or ask for a smaller picture")]
    Exhausted(String),
    #[error("the shader {name} is refused; update the graphics driver, or report this:\n{log}")]
    Shader { name: String, log: String },
    #[error("the graphics driver failed with error {0:#06x}; update it, or report this")]
    Driver(u32),
}
