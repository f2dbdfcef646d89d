//! Times frames without making a graphics card and the CPU wait for each other.

use std::time::{Duration, Instant};

use glow::HasContext;

use crate::context::{Gl, exhausted};
use crate::error::GlError;

/// The frames that a card may lag. Each has a query.
const IN_FLIGHT: usize = 2;

pub struct Stopwatch {
    gl: Gl,
    queries: [glow::Query; IN_FLIGHT],
    frames: usize,
}

impl Stopwatch {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        // SAFETY: the context is current.
        let query = || unsafe { gl.api().create_query() }.map_err(exhausted("query"));
        Ok(Self { gl: gl.clone(), queries: [query()?, query()?], frames: 0 })
    }

    /// Has `draw` draw a frame, and tells what a frame costs the CPU or the card, whichever is
    /// slower. The card's figure is of an earlier frame. Waits for the display do not count.
    pub fn time<E: From<GlError>>(
        &mut self,
        draw: impl FnOnce() -> Result<(), E>,
    ) -> Result<Duration, E> {
        if !self.gl.is_software() {
            return self.time_overlapped(draw);
        }
        // The last picture may still be on its way to the window.
        self.gl.finish()?;
        let began = Instant::now();
        draw()?;
        self.gl.finish()?;
        Ok(began.elapsed())
    }

    fn time_overlapped<E: From<GlError>>(
        &mut self,
        draw: impl FnOnce() -> Result<(), E>,
    ) -> Result<Duration, E> {
        let (api, query) = (self.gl.api(), self.queries[self.frames % IN_FLIGHT]);
        // SAFETY: the query is the context's own, and has ended if it has been used. Asking for its
        // result waits for that frame, which keeps the card from falling further behind.
        let nanoseconds = unsafe {
            let result = || api.get_query_parameter_u32(query, glow::QUERY_RESULT);
            let nanoseconds = if self.frames < IN_FLIGHT { 0 } else { result() };
            api.begin_query(glow::TIME_ELAPSED, query);
            nanoseconds
        };
        let began = Instant::now();
        let drawn = draw();
        // SAFETY: the context is current, and the query has begun.
        unsafe { api.end_query(glow::TIME_ELAPSED) };
        self.frames += 1;
        drawn?;
        self.gl.check()?;
        Ok(began.elapsed().max(Duration::from_nanos(nanoseconds.into())))
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        for query in self.queries {
            // SAFETY: the context is current, and the query is its own.
            unsafe { self.gl.api().delete_query(query) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn queries_take_turns_and_outlast_a_frame_that_fails() {
        let gl = Gl::headless().unwrap();
        let mut stopwatch = Stopwatch::new(&gl).unwrap();
        for frame in 0..3 * IN_FLIGHT {
            let draw =
                || if frame == 1 { Err(GlError::Exhausted("memory".into())) } else { Ok(()) };
            assert_eq!(stopwatch.time_overlapped(draw).is_ok(), frame != 1);
        }
    }
}
