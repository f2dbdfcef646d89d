//! Named threads whose panics become values.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::JoinHandle;

use crate::profiling;

/// An actor ended without being asked to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {actor} actor failed: {cause}")]
pub struct Crash {
    pub actor: &'static str,
    pub cause: String,
}

impl Crash {
    fn from_panic(actor: &'static str, panic: &(dyn Any + Send)) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
        Self { actor, cause: text.unwrap_or("it panicked").to_owned() }
    }
}

/// Runs `work`, and lays a panic in it at the door of `actor`.
pub fn guarded<T>(actor: &'static str, work: impl FnOnce() -> T) -> Result<T, Crash> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| Crash::from_panic(actor, panic.as_ref()))
}

/// A running thread. Dropping it lets the thread go on alone.
pub struct Thread<T> {
    name: &'static str,
    handle: JoinHandle<T>,
}

/// Starts a thread that bears `name` in the system's tools and in Tracy.
pub fn spawn<T: Send + 'static>(
    name: &'static str,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<Thread<T>, Crash> {
    let started = std::thread::Builder::new().name(name.to_owned()).spawn(move || {
        profiling::name_thread(name);
        work()
    });
    match started {
        Ok(handle) => Ok(Thread { name, handle }),
        Err(error) => Err(Crash { actor: name, cause: format!("no thread for it: {error}") }),
    }
}

impl<T> Thread<T> {
    /// Whether [`Self::join`] would return at once.
    pub fn is_finished(&self) -> bool {
        self.handle.is_finished()
    }

    pub fn join(self) -> Result<T, Crash> {
        self.handle.join().map_err(|panic| Crash::from_panic(self.name, panic.as_ref()))
    }
}
