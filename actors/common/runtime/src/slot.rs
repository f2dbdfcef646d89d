//! The double buffer: one value is read while the next is built.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

/// Holds the latest value. The lock is held only to swap or copy a pointer, so a slow reader keeps
/// an old value alive and never holds up the writer.
pub struct Slot<T>(Arc<Mutex<Arc<T>>>);

impl<T> Slot<T> {
    pub fn new(first: Arc<T>) -> Self {
        Self(Arc::new(Mutex::new(first)))
    }

    pub fn publish(&self, next: Arc<T>) {
        let old = std::mem::replace(&mut *self.0.lock(), next);
        // Freed only now, outside the lock.
        drop(old);
    }

    pub fn latest(&self) -> Arc<T> {
        Arc::clone(&self.0.lock())
    }
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

/// Two suffice unless a reader lags; beyond this many, the oldest is left to its reader.
const MOST_BUFFERS: usize = 4;

/// The values that were handed out, to be built anew once no reader holds them.
pub struct Buffers<T>(VecDeque<Arc<T>>);

impl<T> Default for Buffers<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Buffers<T> {
    pub fn build(&mut self, fill: impl FnOnce(Option<T>) -> T) -> Arc<T> {
        let free = self.0.iter().rposition(|buffer| Arc::strong_count(buffer) == 1);
        let spare = free.and_then(|index| self.0.remove(index)).and_then(Arc::into_inner);
        let built = Arc::new(fill(spare));
        self.0.push_back(Arc::clone(&built));
        if self.0.len() > MOST_BUFFERS {
            self.0.pop_front();
        }
        built
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_buffers_take_turns_and_a_slow_reader_keeps_its_own() {
        let (mut buffers, mut fresh) = (Buffers::default(), 0);
        let mut build = |number| {
            buffers.build(|spare: Option<u32>| {
                fresh += u32::from(spare.is_none());
                number
            })
        };
        let slot = Slot::new(build(0));
        let slow_reader = slot.latest();
        (1..100).for_each(|number| slot.publish(build(number)));
        assert_eq!((*slow_reader, *slot.latest()), (0, 99));
        assert_eq!(fresh, 3);
    }
}
