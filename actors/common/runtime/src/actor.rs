//! Lockstep actors: each tick they read one snapshot and their mail, and answer once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::host::{Host, Placement};
use crate::slot::Buffers;
use crate::thread::Crash;

/// A subsystem that owns its state and meets the others only through mail and snapshots.
pub trait Actor: Send + 'static {
    /// Also the name of its thread.
    const NAME: &'static str;
    type Snapshot: Send + Sync;
    type Mail: Send;
    type Outbox: Default + Send;
    /// Its part of the next snapshot.
    type View: Send + Sync;
    /// All that a save and the hash must hold.
    type State: Send;

    fn step(&mut self, snapshot: &Self::Snapshot, inbox: &[Self::Mail], outbox: &mut Self::Outbox);

    /// `spare` is an earlier view that nobody reads any more, whose memory can be used again.
    fn view(&self, spare: Option<Self::View>) -> Self::View;

    fn state(&self) -> Self::State;
}

/// What the conductor sends.
pub struct Tick<A: Actor> {
    pub snapshot: Arc<A::Snapshot>,
    pub inbox: Vec<A::Mail>,
}

/// What the actor answers.
pub struct Answer<A: Actor> {
    pub view: Arc<A::View>,
    pub outbox: A::Outbox,
    /// Wall time.
    pub took: Duration,
}

struct Running<A: Actor> {
    actor: A,
    views: Buffers<A::View>,
}

/// Steps one actor, on its own thread or inline, with the same function.
pub struct Executor<A: Actor>(Host<Running<A>, Tick<A>, Answer<A>>);

impl<A: Actor> Executor<A> {
    pub fn start(actor: A, placement: Placement) -> Result<Self, Crash> {
        let make = || Ok::<_, Crash>(Running { actor, views: Buffers::default() });
        Host::start(A::NAME, placement, make, step).map(Self)
    }

    pub fn begin(&mut self, tick: Tick<A>) {
        self.0.send(tick);
    }

    pub fn finish(&mut self) -> Result<Answer<A>, Crash> {
        self.0.receive()
    }

    /// Asks between two ticks. The question cannot change the actor.
    pub fn ask<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&A) -> T + Send + 'static,
    ) -> Result<T, Crash> {
        self.0.visit(|running| question(&running.actor))
    }
}

fn step<A: Actor>(running: &mut Running<A>, tick: Tick<A>) -> Answer<A> {
    let began = Instant::now();
    let mut outbox = A::Outbox::default();
    running.actor.step(&tick.snapshot, &tick.inbox, &mut outbox);
    crate::zone!("view");
    let view = running.views.build(|spare| running.actor.view(spare));
    Answer { view, outbox, took: began.elapsed() }
}
