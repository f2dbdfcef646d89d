//! Geometry to draw: indexed triangles, and instanced quads.

use std::iter;
use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::{Pod, cast_slice};
use glow::HasContext;

use crate::buffer::Buffer;
use crate::context::Gl;
use crate::error::GlError;
use crate::layout::{Attribute, Records};
use crate::program::Program;

/// Indexed triangles.
pub struct Mesh {
    vertices: Records,
    index_buffer: Buffer,
    index_count: u32,
    /// The bytes of a vertex.
    stride: usize,
    /// A software driver starts up anew for each range, so its indices are gathered into one.
    to_gather: Option<Vec<u32>>,
}

impl Mesh {
    /// # Panics
    /// If the layout does not match `T`, or an index names no vertex.
    pub fn new<T: Pod>(
        gl: &Gl,
        layout: &[Attribute],
        vertices: &[T],
        indices: &[u32],
    ) -> Result<Self, GlError> {
        assert!(indices.iter().all(|index| (*index as usize) < vertices.len()), "a stray index");
        let (records, index_buffer) = (Records::new::<T>(gl, layout, 0)?, Buffer::new(gl)?);
        records.buffer.store(cast_slice(vertices));
        let to_gather = gl.is_software().then(|| indices.to_vec());
        index_buffer.store(if to_gather.is_some() { &[] } else { cast_slice(indices) });
        // SAFETY: the context is current, and the new vertex array is still bound.
        unsafe { gl.api().bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(index_buffer.id)) };
        gl.check()?;
        let (index_count, stride) = (indices.len() as u32, size_of::<T>());
        Ok(Self { vertices: records, index_buffer, index_count, stride, to_gather })
    }

    /// Replaces its triangles, for one that changes in each frame.
    ///
    /// # Panics
    /// If `T` is not of the size that it was made with, or an index names no vertex.
    pub fn refill<T: Pod>(&mut self, vertices: &[T], indices: &[u32]) {
        assert_eq!(size_of::<T>(), self.stride, "another kind of vertex");
        assert!(indices.iter().all(|index| (*index as usize) < vertices.len()), "a stray index");
        self.index_count = indices.len() as u32;
        if indices.is_empty() {
            return;
        }
        self.vertices.buffer.stream(iter::once(cast_slice(vertices)));
        match &mut self.to_gather {
            Some(kept) => indices.clone_into(kept),
            None => self.index_buffer.stream(iter::once(cast_slice(indices))),
        }
    }

    pub fn draw(&self, program: &Program) {
        self.draw_ranges(program, iter::once(0..self.index_count));
    }

    /// Draws ranges of the indices, in their order, with one call.
    pub fn draw_ranges(&self, program: &Program, ranges: impl IntoIterator<Item = Range<u32>>) {
        let mut joined: Vec<Range<usize>> = Vec::new();
        for range in ranges.into_iter().filter(|range| !range.is_empty()) {
            assert!(range.end <= self.index_count, "a range beyond the indices");
            match joined.last_mut() {
                Some(last) if last.end == range.start as usize => last.end = range.end as usize,
                _ => joined.push(range.start as usize..range.end as usize),
            }
        }
        let count: usize = joined.iter().map(Range::len).sum();
        if count == 0 {
            return;
        }
        if let Some(indices) = &self.to_gather {
            let gathered = joined.drain(..).map(|range| &indices[range]).collect::<Vec<_>>();
            self.index_buffer.stream(iter::once(cast_slice(&gathered.concat())));
            joined.push(0..count);
        }
        let (counts, offsets): (Vec<i32>, Vec<usize>) =
            joined.iter().map(|range| (range.len() as i32, range.start * size_of::<u32>())).unzip();
        let gl = &self.vertices.buffer.gl;
        gl.begin_draw(program, self.vertices.array, count as u64 / 3);
        let (kind, ranges) = (glow::UNSIGNED_INT, counts.len() as i32);
        // SAFETY: both lists hold `ranges` entries; each range and each index has been checked.
        unsafe {
            gl.multi_draw()(glow::TRIANGLES, counts.as_ptr(), kind, offsets.as_ptr(), ranges)
        };
    }
}

/// Records that are replaced often, each drawn as a strip of four corners that the vertex shader
/// tells apart by `gl_VertexID`.
pub struct Instances<T> {
    records: Records,
    count: usize,
    record: PhantomData<T>,
}

impl<T: Pod> Instances<T> {
    /// # Panics
    /// If the layout does not match `T`.
    pub fn new(gl: &Gl, layout: &[Attribute]) -> Result<Self, GlError> {
        Ok(Self { records: Records::new::<T>(gl, layout, 1)?, count: 0, record: PhantomData })
    }

    /// Replaces the records with those of the batches, one batch after another.
    pub fn refill<'a>(&mut self, batches: impl IntoIterator<Item = &'a [T]>) {
        let batches: Vec<&[T]> = batches.into_iter().collect();
        self.count = batches.iter().map(|batch| batch.len()).sum();
        self.records.buffer.stream(batches.iter().map(|batch| cast_slice(batch)));
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn draw(&self, program: &Program) {
        if self.count == 0 {
            return;
        }
        let gl = &self.records.buffer.gl;
        gl.begin_draw(program, self.records.array, 2 * self.count as u64);
        // SAFETY: the buffer holds `count` records, and nothing is read per vertex.
        unsafe { gl.api().draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, self.count as i32) };
    }
}
