//! How the bytes of a vertex or an instance become a shader's inputs.

use glow::HasContext;

use crate::buffer::Buffer;
use crate::context::{Gl, exhausted};
use crate::error::GlError;

/// One input of a vertex shader. A layout lists them in the order of the struct's fields, and the
/// n-th has `layout(location = n)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// One to four `f32`.
    Floats(u8),
    /// One to four `u32`, read as `uint` or `uvec`.
    Uints(u8),
}

impl Attribute {
    fn count(self) -> u8 {
        let (Self::Floats(count) | Self::Uints(count)) = self;
        count
    }

    fn bytes(self) -> usize {
        4 * usize::from(self.count())
    }
}

/// A buffer of records, and the vertex array that reads it.
pub(crate) struct Records {
    pub buffer: Buffer,
    pub array: glow::VertexArray,
}

impl Records {
    /// With a `divisor` of 0 each vertex has a record, with 1 each instance.
    pub fn new<T>(gl: &Gl, layout: &[Attribute], divisor: u32) -> Result<Self, GlError> {
        let size: usize = layout.iter().map(|attribute| attribute.bytes()).sum();
        assert_eq!(size, size_of::<T>(), "the layout must cover {}", std::any::type_name::<T>());
        let (api, buffer, stride) = (gl.api(), Buffer::new(gl)?, size as i32);
        // SAFETY: the context is current, and each attribute lies within the record.
        unsafe {
            let array = api.create_vertex_array().map_err(exhausted("vertex array"))?;
            api.bind_vertex_array(Some(array));
            api.bind_buffer(glow::ARRAY_BUFFER, Some(buffer.id));
            let mut offset = 0;
            for (location, attribute) in (0..).zip(layout) {
                let count = attribute.count().into();
                match attribute {
                    Attribute::Floats(_) => api.vertex_attrib_pointer_f32(
                        location,
                        count,
                        glow::FLOAT,
                        false,
                        stride,
                        offset,
                    ),
                    Attribute::Uints(_) => api.vertex_attrib_pointer_i32(
                        location,
                        count,
                        glow::UNSIGNED_INT,
                        stride,
                        offset,
                    ),
                }
                api.enable_vertex_attrib_array(location);
                api.vertex_attrib_divisor(location, divisor);
                offset += attribute.bytes() as i32;
            }
            Ok(Self { buffer, array })
        }
    }
}

impl Drop for Records {
    fn drop(&mut self) {
        // SAFETY: the context is current, and the array is its own.
        unsafe { self.buffer.gl.api().delete_vertex_array(self.array) };
    }
}
