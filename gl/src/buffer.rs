//! Bytes in the driver's memory.

use glow::HasContext;

use crate::context::{Gl, exhausted};
use crate::error::GlError;

/// Uploads go through a binding point that no draw reads.
const UPLOADS: u32 = glow::COPY_WRITE_BUFFER;

pub(crate) struct Buffer {
    pub gl: Gl,
    pub id: glow::Buffer,
}

impl Buffer {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        // SAFETY: the context is current.
        let id = unsafe { gl.api().create_buffer() }.map_err(exhausted("buffer"))?;
        Ok(Self { gl: gl.clone(), id })
    }

    /// Replaces the contents with bytes that will be drawn many times.
    pub fn store(&self, bytes: &[u8]) {
        // SAFETY: the context is current, and the driver copies the slice.
        unsafe {
            self.gl.api().bind_buffer(UPLOADS, Some(self.id));
            self.gl.api().buffer_data_u8_slice(UPLOADS, bytes, glow::STATIC_DRAW);
        }
    }

    /// Replaces the contents with these parts, one after another. Fresh storage spares the wait
    /// for draws that still read the old.
    pub fn stream<'a>(&self, parts: impl Iterator<Item = &'a [u8]> + Clone) {
        let (api, mut offset) = (self.gl.api(), 0);
        let size: usize = parts.clone().map(<[u8]>::len).sum();
        // SAFETY: the context is current, and the driver copies each slice into the new storage.
        unsafe {
            api.bind_buffer(UPLOADS, Some(self.id));
            api.buffer_data_size(UPLOADS, size as i32, glow::STREAM_DRAW);
            for part in parts.filter(|part| !part.is_empty()) {
                api.buffer_sub_data_u8_slice(UPLOADS, offset, part);
                offset += part.len() as i32;
            }
        }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: the context is current, and the buffer is its own.
        unsafe { self.gl.api().delete_buffer(self.id) };
    }
}
