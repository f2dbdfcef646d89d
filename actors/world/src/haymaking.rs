//! The long grass of a story, and what scythe and rake do to it.

use content::{Crop, EventKind, Verb};
use glam::Vec2;
use model::{Hayfield, Outbox, PersonId, Refusal, Snapshot, Stage, Work};
use verbs::side_jobs::swathe;

use crate::World;
use crate::work::Act;

/// The game hours without anybody there in which the heaps are carted off.
const CARTED_OFF: f32 = 48.0;

impl World {
    /// With the snails in it, and the tools beside it.
    pub(crate) fn let_the_grass_grow(&mut self, snapshot: &Snapshot) {
        if snapshot.story.tale.is_told && self.content.is_the_farm() {
            let jobs = &snapshot.content.side_jobs;
            self.state.things.hayfield = Hayfield::grown_on(jobs.field);
            self.bring_lots(|id, _| id == jobs.stock, snapshot);
            self.hatch_snails(snapshot);
        }
    }

    pub(crate) fn make_hay(
        &mut self,
        act: &Act,
        crop: Crop,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let swathe = swathe(self.attempt(act)?.body, act.deed.at);
        let side = -act.deed.hand.side();
        if crop == Crop::Standing {
            self.mow_over_snails(act, swathe, outbox);
            let field = &mut self.state.things.hayfield;
            let before = (100.0 * field.mown()).floor();
            field.mow(swathe, side);
            if 100.0 * field.mown() >= before + 1.0 {
                outbox.report(EventKind::Mown, Some(act.who));
            }
        } else {
            self.state.things.hayfield.rake(swathe, side, self.content.side_jobs.heaps_apart);
        }
        Ok(())
    }

    /// The m/s at which a task leads them on, if it does.
    pub(crate) fn haymaking_pace(&self, work: &Work) -> Option<f32> {
        let Verb::Hay { pace, .. } = self.content.tasks.get(work.deed.task)?.verb else {
            return None;
        };
        Some(pace)
    }

    /// What a scythe or a rake makes of the velocity that they wish for. While the button is held,
    /// they go on by themselves.
    pub(crate) fn along_the_swathe(&self, who: PersonId, wish: Vec2) -> Option<Vec2> {
        let work = self.state.things.works.get(&who)?;
        let (pace, way) =
            (self.haymaking_pace(work)?, swathe(self.state.bodies.get(who)?, work.deed.at).way);
        let goes_on = wish == Vec2::ZERO && work.deed.keep_on && work.stage != Stage::SteppingUp;
        Some(if goes_on { way * pace } else { wish.clamp_length_max(pace) })
    }

    pub(crate) fn cart_off_the_hay(&mut self, hours: f32) {
        if hours >= CARTED_OFF {
            self.state.things.hayfield.heaps.clear();
        }
    }
}
