//! A log is set up, turns into a figure under the saw, and is set up again where it is to stay.

use content::{Cue, EventKind};
use glam::Vec3;
use model::{Event, Flow, Item, Outbox, Place, Refusal, TICK_SECONDS};

use crate::World;
use crate::work::{Act, Effect};

impl World {
    pub(crate) fn set_up(&mut self, act: &Act, outbox: &mut Outbox) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (id, kind) = attempt.tool().map(|(id, item)| (id, item.kind))?;
        let spot = *attempt.spot_for(kind).ok_or(Refusal::Pointless)?;
        self.handle(act, id, self.on_the_ground(kind, spot.at, spot.turn.to_radians()));
        let (who, what) = (Some(act.who), Some(kind.cast()));
        outbox.events.push(Event { kind: EventKind::SetUp, who, whom: None, what });
        Ok(())
    }

    /// It runs in each tick of the sawing. The finished figure comes loose.
    pub(crate) fn carve(&mut self, act: &Act, outbox: &mut Outbox) -> Result<Effect, Refusal> {
        let (attempt, jobs) = (self.attempt(act)?, &act.snapshot.content.side_jobs);
        let (id, item) = attempt.object()?;
        let mut figure = match jobs.figures.contains(&item.kind) {
            true => item.clone(),
            false => Item::new(
                attempt.next_figure().ok_or(Refusal::Pointless)?,
                item.place,
                &self.content,
            ),
        };
        let (chipped, placement) = (item.kilos - figure.kilos, attempt.placement(id)?);
        if act.tick().0.is_multiple_of((jobs.seconds_a_cut / TICK_SECONDS) as u32) {
            figure.portions = figure.portions.saturating_sub(1);
            let outwards = (act.deed.at - placement.at).cross(Vec3::Y).normalize_or_zero();
            self.show(Cue::Chips, act.deed.at, outwards, act.tick());
        }
        let is_through = figure.portions == 0;
        if is_through {
            figure.place = Place::resting(placement);
            let (who, what) = (Some(act.who), Some(figure.kind.cast()));
            outbox.events.push(Event { kind: EventKind::Carved, who, whom: None, what });
        }
        self.state.things.ledger.book(Flow::Chipped, chipped);
        if self.state.things.items.get(id) != Some(&figure) {
            self.state.things.items.change(id, |item| *item = figure);
        }
        Ok(Effect { target: act.deed.target, is_through })
    }
}
