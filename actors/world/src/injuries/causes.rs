//! What hurts people, how likely that is, and which wound comes of it.

use glam::FloatExt;
use model::{PersonId, Role, Rolls, Snapshot, Tick, Wound};
use serde::Deserialize;
use space::Motion;

use crate::World;

/// A blow that lasts some ticks is rolled for as one, since the dice change only once in so many.
const ONE_BLOW: u32 = 128;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Going down on the level.
    Trip,
    /// From a height.
    Fall,
    Tree,
    /// Something heavy that falls, flies or rolls.
    Load,
    Fire,
    /// A close call with an axe or a saw.
    Blade,
}

impl Cause {
    /// The light ones and the bad ones, each as likely as another.
    fn wounds(self) -> [&'static [Wound]; 2] {
        use Wound::{BrokenArm, BrokenLeg, BurntHand, Concussion, CutHand, Scrape, SprainedAnkle};
        match self {
            Self::Trip => [&[Scrape], &[BrokenArm]],
            Self::Fall => [&[SprainedAnkle], &[BrokenLeg, BrokenLeg, BrokenArm]],
            Self::Tree => [&[Scrape, SprainedAnkle], &[BrokenLeg, BrokenArm, Concussion]],
            Self::Load => [&[Scrape, SprainedAnkle], &[BrokenLeg, Concussion]],
            Self::Fire => [&[BurntHand], &[BrokenArm]],
            Self::Blade => [&[CutHand], &[BrokenLeg]],
        }
    }
}

impl World {
    /// At a `force` of 1 a cause does its worst. Bad wounds grow likelier with its square.
    pub(crate) fn endanger(
        &mut self,
        who: PersonId,
        cause: Cause,
        force: f32,
        snapshot: &Snapshot,
    ) {
        let (Some(body), Some(odds)) =
            (self.state.bodies.get(who), self.tuning.injuries.odds.get(&cause))
        else {
            return;
        };
        // In a crowd, somebody is always falling over.
        if cause == Cause::Trip && matches!(body.role, Role::Guest { .. }) {
            return;
        }
        let force = force.clamp(0.0, 1.0);
        let mut luck = snapshot.dice.rolls(Tick(snapshot.clock.tick.0 / ONE_BLOW), who.0, "wound");
        let (roll, bad) = (luck.share(), odds.bad * force * force);
        if roll < bad + odds.light * force
            && let Some(wound) = luck.choice(cause.wounds()[usize::from(roll < bad)])
        {
            self.wound(who, *wound, snapshot);
        }
    }

    /// For a tick that ends a fall in a heap.
    pub(crate) fn land_hard(
        &mut self,
        who: PersonId,
        before: &Motion,
        after: &Motion,
        snapshot: &Snapshot,
    ) {
        /// The m/s of a landing that does no harm, and of one that does its worst: from 1.8 m and 6 m.
        const LANDING: (f32, f32) = (6.0, 10.8);
        let crashes = after.feat.is_some_and(|it| it.kind.tumble().is_some());
        if before.airborne && !after.airborne && crashes {
            let force = f32::inverse_lerp(LANDING.0, LANDING.1, -before.velocity.y);
            self.endanger(who, Cause::Fall, force, snapshot);
        }
    }
}
