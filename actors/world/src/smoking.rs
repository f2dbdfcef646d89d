//! Cigarettes: what they are made of, how they burn down, and where their butts end up.

use content::{Id, Need, Smoking};
use glam::{Vec3, Vec3Swizzles};
use model::{Flow, Item, Outbox, PeopleMail, PersonId, Place, Placement, Refusal, Smoke, Snapshot};

use crate::World;
use crate::work::Act;

/// The seconds for which somebody goes about with one that is not lit, or with a cold butt.
const KEPT: f32 = 120.0;
/// In m/s, ahead and upwards.
const FLICKED: (f32, f32) = (2.2, 1.5);
/// What one does to the needs of whoever has smoked it down.
const RELIEF: [(Need, f32); 2] = [(Need::Craving, -1.2), (Need::Boredom, -0.15)];

impl World {
    pub(crate) fn smoke(&mut self, act: &Act, step: Smoking) -> Result<(), Refusal> {
        let (who, since) = (act.who, act.tick());
        match step {
            Smoking::Roll | Smoking::Draw => {
                let has_filter = if step == Smoking::Draw {
                    self.use_one(who, "cigarettes")
                } else {
                    self.use_one(who, "tobacco")
                        && self.use_one(who, "papers")
                        && self.use_one(who, "filters")
                };
                self.state.things.smokes.insert(who, Smoke { since, is_lit: false, has_filter });
            }
            Smoking::Light => {
                let lighter = self.facts(act.snapshot).lighter_of(who, Id::new("lighter"))?;
                let things = &mut self.state.things;
                things.items.change(lighter, |it| it.portions -= 1);
                let smoke = things.smokes.get_mut(&who).ok_or(Refusal::Pointless)?;
                (smoke.since, smoke.is_lit) = (since, true);
            }
            Smoking::Flick => self.flick(who, 1.0, act.snapshot),
            Smoking::Stub | Smoking::Pocket | Smoking::Keep => {
                if let Some(place) = self.attempt(act)?.place_for_butt(step)? {
                    self.leave_butt(place, act.snapshot);
                }
                self.state.things.smokes.remove(&who);
            }
            Smoking::TipOut => {
                let butts: Vec<_> = self.facts(act.snapshot).butts_on(who).collect();
                butts.into_iter().for_each(|id| self.destroy(id, Flow::Discarded));
            }
        }
        Ok(())
    }

    /// Whoever falls, sleeps or goes in somewhere is done with theirs.
    pub(crate) fn burn_cigarettes(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        /// The relief comes once in so many ticks.
        const PULSE: u32 = 90;
        let now = snapshot.clock.tick;
        for (who, smoke) in self.state.things.smokes.clone() {
            let is_shown = self.state.bodies.get(who).is_some_and(|body| !body.hidden);
            let is_lying =
                self.state.bodies.get(who).is_some_and(|it| it.stance.pose == content::Pose::Lie);
            let is_stale =
                now.seconds_since(smoke.since) > KEPT + Smoke::SECONDS * f32::from(smoke.is_lit);
            if !is_shown
                || !snapshot.people.allowed.smoking
                || (!smoke.is_lit && (is_stale || is_lying))
            {
                self.state.things.smokes.remove(&who);
            } else if is_stale || is_lying {
                self.flick(who, 0.2, snapshot);
            } else if smoke.is_lit && smoke.burnt(now) < 1.0 && now.0.is_multiple_of(PULSE) {
                let share = PULSE as f32 * model::TICK_SECONDS / Smoke::SECONDS;
                outbox
                    .mail
                    .people
                    .extend(RELIEF.map(|(need, by)| PeopleMail::Feel(who, need, by * share)));
            }
        }
    }

    /// False if they have none.
    fn use_one(&mut self, who: PersonId, kind: &str) -> bool {
        let supply = self.state.things.items.supply(who, kind).map(|(id, _)| id);
        supply.map(|id| self.use_up(id, 1)).is_some()
    }

    fn flick(&mut self, who: PersonId, force: f32, snapshot: &Snapshot) {
        self.state.things.smokes.remove(&who);
        let Some(body) = self.state.bodies.get(who) else { return };
        let ahead = model::direction(body.yaw).extend(0.0).xzy();
        let from = Placement::lying(body.feet + Vec3::Y * 0.9 + 0.1 * ahead, body.yaw);
        let velocity = force * (ahead * FLICKED.0 + Vec3::Y * FLICKED.1);
        self.leave_butt(Place::flying(from, velocity, Vec3::ZERO), snapshot);
    }

    fn leave_butt(&mut self, place: Place, snapshot: &Snapshot) {
        let kind = Id::new("butt");
        if self.content.items.get(kind).is_some() {
            self.bring(Item::new(kind, place, &self.content), Flow::Brought, snapshot);
        }
    }
}
