//! The change from one stance to the next, even if it comes before the last change is over.

use model::{Body, Stance, Tick};

use crate::mix::Mix;
use crate::posture::Posture;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fade {
    shown: Option<Shown>,
    /// Where the present change began, if that was not the body's former stance in full.
    departure: Option<Posture>,
}

/// What the last frame showed.
#[derive(Clone, Copy, Debug)]
struct Shown {
    posture: Posture,
    since: Tick,
    /// The stance, if it had been taken up in full.
    settled_in: Option<Stance>,
}

impl Fade {
    /// The posture of a body that has `settled` so far into its stance, from 0 to 1.
    pub fn posture(
        &mut self,
        body: &Body,
        settled: f32,
        of_stance: impl Fn(Stance) -> Posture,
    ) -> Posture {
        if let Some(shown) = self.shown.as_ref().filter(|shown| shown.since != body.stance_since) {
            let interrupted = shown.settled_in != Some(body.former_stance);
            self.departure = interrupted.then_some(shown.posture);
        }
        let mut posture = of_stance(body.stance);
        if settled < 1.0 {
            let former = self.departure.unwrap_or_else(|| of_stance(body.former_stance));
            posture = former.mix(posture, settled);
        }
        let settled_in = (settled >= 1.0).then_some(body.stance);
        self.shown = Some(Shown { posture, since: body.stance_since, settled_in });
        posture
    }
}
