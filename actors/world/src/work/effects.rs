//! The list of what each verb does.

use content::{Task, Verb};
use model::{Deed, ItemId, Outbox, PersonId, Refusal, Snapshot, Target, Tick};
use verbs::Attempt;

use crate::World;

/// A deed that has passed its check, at the instant of its effect.
pub struct Act<'a> {
    pub snapshot: &'a Snapshot,
    pub who: PersonId,
    pub deed: Deed,
    pub task: &'a Task,
    pub tool: Option<ItemId>,
    /// How far it was wound up, from 0 to 1.
    pub power: f32,
}

impl Act<'_> {
    pub fn tick(&self) -> Tick {
        self.snapshot.clock.tick
    }
}

/// What an act means for the rest of the work.
pub struct Effect {
    /// What it goes on with, since an act may turn its target into something else.
    pub target: Option<Target>,
    /// See [`model::Work::is_through`].
    pub is_through: bool,
}

impl World {
    /// For an effect to ask its check's questions again.
    pub(crate) fn attempt<'a>(&'a self, act: &Act<'a>) -> Result<Attempt<'a>, Refusal> {
        Attempt::new(self.facts(act.snapshot), act.who, act.deed)
    }

    pub(super) fn carry_out(&mut self, act: &Act, outbox: &mut Outbox) -> Result<Effect, Refusal> {
        match act.task.verb {
            Verb::Take => self.take(act),
            Verb::Put | Verb::Deliver => self.put(act),
            Verb::Throw => self.throw(act),
            Verb::Give => self.give(act, outbox),
            Verb::Pass(what) => self.pass(act, what, outbox),
            Verb::Smoke(step) => self.smoke(act, step),
            Verb::Treat => {
                act.tool.into_iter().for_each(|id| self.nibble(id));
                Ok(())
            }
            Verb::Pocket => self.pocket(act),
            Verb::Pick(kind) => self.pick(act, kind),
            Verb::Stow => self.stow(act),
            Verb::Gather => self.gather(act),
            Verb::Fetch(choice) => self.fetch(act, choice),
            Verb::Haul(step) => self.haul(act, step, outbox),
            Verb::Ladder(verb) => self.use_ladder(act, verb),
            Verb::Consume => self.consume(act, outbox),
            Verb::Cut(blade) => return self.cut(act, blade, outbox),
            Verb::Rope(step) => self.use_rope(act, step, outbox),
            Verb::Rip(how) => return self.rip(act, how, outbox),
            Verb::Hay { crop, .. } => self.make_hay(act, crop, outbox),
            Verb::RescueSnail => self.rescue_snail(act),
            Verb::FreeSnail => self.free_snail(act),
            Verb::Carve => return self.carve(act, outbox),
            Verb::SetUp => self.set_up(act, outbox),
            Verb::Stack => self.stack(act, outbox),
            Verb::MarkOut { kind, .. } => self.mark_out(act, kind, outbox),
            Verb::TakeDown => self.dismantle(act),
            Verb::Build | Verb::MakeDo => self.build(act, outbox),
            Verb::Mill(milling) => return self.mill(act, milling),
            Verb::Lay => self.lay(act),
            Verb::Light(lighter) => self.light(act, lighter, outbox),
            Verb::Roast => self.roast(act),
            Verb::Serve => self.serve(act),
            Verb::Roll => self.roll(act),
            Verb::Unfold => self.unfold(act),
            Verb::Assemble(labour) => self.assemble(act, labour, outbox),
            Verb::Rest(repose) => self.rest(act, repose),
            Verb::Rise => {
                self.rise(act.who);
                Ok(())
            }
            Verb::Pour(pouring) => self.pour(act, pouring, outbox),
            Verb::Tap(tapping) => self.use_spout(act, tapping, outbox),
            Verb::Dress => self.dress_wound(act, outbox),
            Verb::Mend(repair) => self.mend_hose(act, repair),
            Verb::Swing(way) => self.swing(act, way),
            Verb::Wear(how) => self.wear(act, how),
            Verb::Pet => {
                crate::animals::pet(act.who, outbox);
                Ok(())
            }
        }?;
        Ok(Effect { target: act.deed.target, is_through: false })
    }
}
