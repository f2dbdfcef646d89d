//! What filling, drinking and washing under a spout do.

use content::{EventKind, Tapping};
use glam::Vec3;
use model::{Fill, Flow, Outbox, Refusal, Stream, TICK_SECONDS};

use crate::World;
use crate::consuming::feel;
use crate::work::Act;

/// The seconds in which any vessel is full, unless that would take more litres a second than these.
const FILLING: (f32, f32) = (1.5, 2.0);
/// The litres a second that are drunk, and that run meanwhile.
const GULPING: f32 = 0.12;
const RUNNING: f32 = 0.15;
/// The seconds that the worst dirt takes.
const WASHING: f32 = 8.0;

impl World {
    pub(crate) fn use_spout(
        &mut self,
        act: &Act,
        tapping: Tapping,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (liquid, from) = attempt.spout()?;
        match tapping {
            Tapping::Fill => {
                let ((id, item), room) = (attempt.tool()?, attempt.room_for(liquid)?);
                let rate = ((item.litres() + room) / FILLING.0).min(FILLING.1);
                let (added, things) = (room.min(rate * TICK_SECONDS), &mut self.state.things);
                things.ledger.book(Flow::Brought, added);
                things.items.change(id, |it| {
                    it.fill = Some(Fill { liquid, litres: it.litres() + added });
                });
            }
            Tapping::Drink => {
                let effects = &self.content.liquids[liquid].effects;
                feel(act.who, effects, GULPING * TICK_SECONDS, outbox);
            }
            Tapping::Rinse => {
                let (id, things) = (attempt.tool()?.0, &mut self.state.things);
                let dregs = things.items.change(id, |it| it.fill.take()).flatten();
                things.ledger.book(Flow::Poured, dregs.map_or(0.0, |it| it.litres));
            }
            Tapping::Wash => {
                let body = self.state.bodies.get_mut(act.who).ok_or(Refusal::NoSuchThing)?;
                body.condition.dirty = (body.condition.dirty - TICK_SECONDS / WASHING).max(0.0);
                if body.condition.dirty == 0.0 {
                    outbox.report(EventKind::Washed, Some(act.who));
                }
            }
        }
        // It ends in their hands, or in what they hold.
        let seconds = (2.0 * (from.y - act.deed.at.y + 0.05) / Stream::GRAVITY).sqrt();
        let velocity = Vec3::ZERO;
        let stream = Stream { liquid, litres: RUNNING, tool: None, from, velocity, seconds };
        self.show_stream(stream, act.tick());
        Ok(())
    }
}
