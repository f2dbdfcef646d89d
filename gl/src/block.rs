//! Uniforms that many programs share.

use std::iter;
use std::marker::PhantomData;

use bytemuck::Pod;
use glow::HasContext;

use crate::buffer::Buffer;
use crate::context::Gl;
use crate::error::GlError;

/// The values of a `layout(std140) uniform NAME { ... }`, which `T` mirrors byte for byte.
pub struct Block<T> {
    buffer: Buffer,
    binding: u32,
    values: PhantomData<T>,
}

impl<T: Pod> Block<T> {
    /// It starts as zeros.
    pub fn new(gl: &Gl, name: &str) -> Result<Self, GlError> {
        let binding = gl.block_binding(name);
        let block = Self { buffer: Buffer::new(gl)?, binding, values: PhantomData };
        block.set(&T::zeroed());
        Ok(block)
    }

    /// Every later draw sees these values.
    pub fn set(&self, values: &T) {
        self.buffer.stream(iter::once(bytemuck::bytes_of(values)));
        let (api, id) = (self.buffer.gl.api(), self.buffer.id);
        // SAFETY: the context is current, and the buffer is its own.
        unsafe { api.bind_buffer_base(glow::UNIFORM_BUFFER, self.binding, Some(id)) };
    }
}
