//! Keeps a value on a thread of its own, or on the caller's, behind one interface.

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::thread::{Crash, Thread, guarded, spawn};

/// Where actors run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    OwnThread,
    Inline,
}

type Serve<A, Request, Reply> = fn(&mut A, Request) -> Reply;

enum Call<A, Request> {
    Serve(Request),
    Visit(Box<dyn FnOnce(&mut A) + Send>),
}

/// The owner of an `A` that answers each `Request` with one `Reply`.
///
/// The `A` is made, used and dropped on its thread, so it need not be `Send`.
pub struct Host<A, Request, Reply> {
    name: &'static str,
    seat: Seat<A, Request, Reply>,
}

enum Seat<A, Request, Reply> {
    Inline { guest: A, serve: Serve<A, Request, Reply>, request: Option<Request> },
    Away { calls: Sender<Call<A, Request>>, replies: Receiver<Reply>, thread: Thread<()> },
    Crashed(Crash),
}

impl<A: 'static, Request: Send + 'static, Reply: Send + 'static> Host<A, Request, Reply> {
    /// Returns once `make` has run.
    pub fn start<E: From<Crash> + Send + 'static>(
        name: &'static str,
        placement: Placement,
        make: impl FnOnce() -> Result<A, E> + Send + 'static,
        serve: Serve<A, Request, Reply>,
    ) -> Result<Self, E> {
        if placement == Placement::Inline {
            let guest = guarded(name, make)??;
            return Ok(Self { name, seat: Seat::Inline { guest, serve, request: None } });
        }
        let (calls, inbox) = bounded(1);
        let (outbox, replies) = bounded(1);
        let (report, outcome) = bounded(1);
        let thread = spawn(name, move || match make() {
            Ok(guest) => {
                report.send(Ok(())).ok();
                attend(guest, serve, &inbox, &outbox);
            }
            Err(error) => drop(report.send(Err(error))),
        })?;
        let mut host = Self { name, seat: Seat::Away { calls, replies, thread } };
        outcome.recv().map_err(|_| host.crash())??;
        Ok(host)
    }

    /// Hands over a request. Each is followed by one [`Self::receive`], which reports any failure.
    pub fn send(&mut self, sent: Request) {
        match &mut self.seat {
            Seat::Inline { request, .. } => *request = Some(sent),
            Seat::Away { calls, .. } => drop(calls.send(Call::Serve(sent))),
            Seat::Crashed(_) => {}
        }
    }

    pub fn receive(&mut self) -> Result<Reply, Crash> {
        match &mut self.seat {
            Seat::Inline { guest, serve, request } => {
                let request = request.take().expect("a request is sent before its reply is taken");
                let reply = guarded(self.name, || serve(guest, request));
                reply.inspect_err(|crash| self.seat = Seat::Crashed(crash.clone()))
            }
            Seat::Away { replies, .. } => replies.recv().map_err(|_| self.crash()),
            Seat::Crashed(crash) => Err(crash.clone()),
        }
    }

    pub fn call(&mut self, request: Request) -> Result<Reply, Crash> {
        self.send(request);
        self.receive()
    }

    /// Asks a question between two requests.
    pub fn visit<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&mut A) -> T + Send + 'static,
    ) -> Result<T, Crash> {
        match &mut self.seat {
            Seat::Inline { guest, .. } => guarded(self.name, || question(guest)),
            Seat::Away { calls, .. } => {
                let (answer, answered) = bounded(1);
                let visit = move |guest: &mut A| drop(answer.send(question(guest)));
                calls.send(Call::Visit(Box::new(visit))).ok();
                answered.recv().map_err(|_| self.crash())
            }
            Seat::Crashed(crash) => Err(crash.clone()),
        }
    }
}

impl<A, Request, Reply> Host<A, Request, Reply> {
    /// Ends the thread, and tells why it had stopped answering.
    fn crash(&mut self) -> Crash {
        let mut crash = Crash { actor: self.name, cause: "it stopped".to_owned() };
        if let Seat::Away { calls, replies, thread } =
            std::mem::replace(&mut self.seat, Seat::Crashed(crash.clone()))
        {
            drop((calls, replies));
            crash = thread.join().err().unwrap_or(crash);
            self.seat = Seat::Crashed(crash.clone());
        }
        crash
    }
}

impl<A, Request, Reply> Drop for Host<A, Request, Reply> {
    /// Waits for the thread, so that a GL context or a file is closed before the process ends.
    fn drop(&mut self) {
        self.crash();
    }
}

fn attend<A, Request, Reply>(
    mut guest: A,
    serve: Serve<A, Request, Reply>,
    inbox: &Receiver<Call<A, Request>>,
    outbox: &Sender<Reply>,
) {
    for call in inbox {
        match call {
            Call::Serve(request) => drop(outbox.send(serve(&mut guest, request))),
            Call::Visit(visit) => visit(&mut guest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divider(placement: Placement) -> Host<u32, u32, u32> {
        Host::start("divider", placement, || Ok::<_, Crash>(12), |number, by| *number / by).unwrap()
    }

    #[test]
    fn a_panic_comes_back_as_a_crash_that_names_the_actor() {
        for placement in [Placement::OwnThread, Placement::Inline] {
            let mut host = divider(placement);
            assert_eq!(host.call(4), Ok(3));
            let crash = Crash { actor: "divider", cause: "attempt to divide by zero".into() };
            assert_eq!(host.call(0), Err(crash.clone()));
            assert_eq!(host.call(4), Err(crash.clone()));
            assert_eq!(host.visit(|number| *number), Err(crash));
        }
    }

    #[test]
    fn the_thread_bears_the_name() {
        let name = |_: &mut u32| std::thread::current().name().map(str::to_owned);
        assert_eq!(divider(Placement::OwnThread).visit(name).unwrap().unwrap(), "divider");
        assert_ne!(divider(Placement::Inline).visit(name).unwrap().unwrap(), "divider");
    }
}
