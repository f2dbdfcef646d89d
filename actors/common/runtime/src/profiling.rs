//! Tracy's zones and frame marks. Without the `tracy` feature they compile to nothing.

#[cfg(feature = "tracy")]
#[doc(hidden)]
pub use tracy_client;

/// Opens a zone until the end of the enclosing block. Mark batches, not people.
#[cfg(feature = "tracy")]
#[macro_export]
macro_rules! zone {
    ($name:literal) => {
        let _zone = $crate::profiling::tracy_client::Client::start()
            .span($crate::profiling::tracy_client::span_location!($name), 0);
    };
}

/// Opens a zone until the end of the enclosing block. Mark batches, not people.
#[cfg(not(feature = "tracy"))]
#[macro_export]
macro_rules! zone {
    ($name:literal) => {};
}

pub(crate) fn name_thread(_name: &str) {
    #[cfg(feature = "tracy")]
    tracy_client::Client::start().set_thread_name(_name);
}

/// Marks the end of a tick.
pub fn tick_done() {
    #[cfg(feature = "tracy")]
    tracy_client::Client::start().secondary_frame_mark(tracy_client::frame_name!("tick"));
}

/// Marks the end of a drawn frame.
pub fn frame_done() {
    #[cfg(feature = "tracy")]
    tracy_client::Client::start().frame_mark();
}
