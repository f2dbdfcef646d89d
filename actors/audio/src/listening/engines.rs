//! A saw is started when it is picked up, revs as it is brought to the wood, labours in it, and
//! runs down when it is put away.

use content::{Content, Cue, Id, ItemKind};
use glam::FloatExt;
use model::{Item, ItemId, Place, Rolls, Snapshot, Stage};

use super::Earshot;
use crate::lasting::Engine;
use crate::sounds::PullCord;

/// The seconds from the pull until it fires, and until it has settled.
const STARTING: (f32, f32) = (0.25, 0.6);
/// The seconds in which it follows its throttle up, and down.
const RESPONSE: (f32, f32) = (0.13, 0.3);
/// Turns in a second below which it stands.
const STALLED: f32 = 10.0;

struct Running {
    id: ItemId,
    /// In seconds.
    age: f32,
    engine: Engine,
}

#[derive(Default)]
pub struct Engines {
    /// Those that some task saws with. None before the first hearing.
    kinds: Option<Vec<Id<ItemKind>>>,
    running: Vec<Running>,
}

impl Engines {
    pub(super) fn listen(&mut self, snapshot: &Snapshot, earshot: &mut Earshot) {
        let (world, content) = (&snapshot.world, &snapshot.content);
        let items = &world.things.items;
        let was_there = self.kinds.is_some();
        let kinds = self.kinds.get_or_insert_with(|| saws(content));
        for (id, item) in kinds.iter().flat_map(|kind| items.of_kind(*kind)) {
            if matches!(item.place, Place::Held(..)) && self.running.iter().all(|it| it.id != id) {
                let age = if was_there { 0.0 } else { STARTING.1 };
                self.running.push(Running {
                    id,
                    age,
                    engine: Engine { turns: STALLED, load: 0.0 },
                });
            }
        }
        self.running.retain_mut(|it| {
            let placement = items.placement(it.id, &world.bodies, content);
            let Some((item, placement)) = items.get(it.id).zip(placement) else { return false };
            if it.age == 0.0 {
                earshot.sound_after(0.0, &PullCord, placement.at);
            }
            it.run(it.throttle(item, snapshot), earshot);
            earshot.hold(it.id.0, &it.engine, placement.at);
            it.engine.turns > STALLED / 2.0
        });
    }
}

fn saws(content: &Content) -> Vec<Id<ItemKind>> {
    let sawing = content.tasks.values().filter(|task| task.cue == Some(Cue::Sawing));
    let tags: Vec<_> = sawing.flat_map(|task| &task.with).collect();
    let saws = content
        .items
        .iter()
        .filter(|(id, kind)| tags.iter().any(|tag| **tag == id.cast() || kind.tags.contains(tag)));
    saws.map(|(id, _)| id).collect()
}

impl Running {
    /// What it is heading for.
    fn throttle(&self, item: &Item, snapshot: &Snapshot) -> Engine {
        let free = |turns| Engine { turns, load: 0.0 };
        let Place::Held(who, _) = item.place else { return free(0.0) };
        let work = snapshot.world.things.works.get(&who).filter(|work| {
            snapshot.content.tasks.get(work.deed.task).is_some_and(|it| it.cue == Some(Cue::Sawing))
        });
        match work.map(|work| work.stage) {
            _ if self.age < STARTING.0 => free(STALLED),
            Some(Stage::Reaching) => free(Engine::RACING),
            Some(Stage::FollowingThrough) => Engine { turns: Engine::LABOURING, load: 1.0 },
            _ if self.age < STARTING.1 => free(2.3 * Engine::IDLING),
            _ => free(Engine::IDLING),
        }
    }

    fn run(&mut self, goal: Engine, earshot: &mut Earshot) {
        /// Seconds in which the chain is in the wood or out of it.
        const BITING: f32 = 0.06;
        let (seconds, Engine { turns, load }) = (earshot.seconds, &mut self.engine);
        self.age += seconds.max(f32::EPSILON);
        // Knots and the hand's pressure bog it down, and an idle hunts.
        let unevenness = (0.015 + 0.02 * *load) / seconds.max(0.01).sqrt();
        let sought = goal.turns * (1.0 + unevenness * earshot.rolls.between(-2.0, 2.0));
        let response = if goal.turns > *turns { RESPONSE.0 } else { RESPONSE.1 };
        *turns = sought.lerp(*turns, (-seconds / response).exp());
        *load = goal.load.lerp(*load, (-seconds / BITING).exp());
    }
}
