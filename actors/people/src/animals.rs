//! The animals' small minds. A species has a list of habits; an animal keeps to the first that
//! applies, and mails the world its wish whenever that changes.

mod habits;
mod outlook;

use std::collections::BTreeMap;

use content::{Animal, AnimalPose, Habit, Id, Scene};
use model::{Outbox, Snapshot, Tick, Wish, WorldMail};
use serde::{Deserialize, Serialize};

use outlook::Outlook;

/// Animals think in turn, each once in this many ticks.
const EVERY_TICKS: u32 = 8;
/// Seconds after a scene's lead-in for which an animal keeps the pose that it was given.
const POSING: f32 = 40.0;
/// Seconds from which going after food counts as a theft.
const TRY: f32 = 4.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AnimalMinds(BTreeMap<Id<Animal>, Memory>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Memory {
    habit: Option<Habit>,
    since: Tick,
    /// The pose that a scene has given it, and until when. Any other habit ends it.
    posed: Option<(AnimalPose, Tick)>,
    /// When it last went after food that was not meant for it.
    #[serde(default)]
    stole: Option<Tick>,
}

impl AnimalMinds {
    pub fn of_scene(scene: &Scene) -> Self {
        let until = Tick(scene.lead_in).plus_seconds(POSING);
        let posed = scene.animals.iter().filter_map(|(who, start)| {
            Some((who.cast(), Memory { posed: Some((start.pose?, until)), ..Memory::default() }))
        });
        Self(posed.collect())
    }

    pub fn think(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let now = snapshot.clock.tick;
        let animals = (0..).zip(&snapshot.world.animals);
        for (number, body) in animals.filter(|(it, _)| it % EVERY_TICKS == now.0 % EVERY_TICKS) {
            let memory = self.0.entry(body.who).or_default();
            let outlook = Outlook::new(number, body, *memory, snapshot);
            let mut habits = outlook.species.habits.iter();
            let chosen = habits.find_map(|habit| Some((*habit, habits::wish(*habit, &outlook)?)));
            let (habit, wish) = chosen.unzip();
            if habit != memory.habit {
                let posed = memory.posed.filter(|_| habit == Some(Habit::Stay));
                let has_tried = habit == Some(Habit::Slink)
                    || outlook.kept_to(Habit::Steal).is_some_and(|seconds| seconds > TRY);
                *memory = Memory {
                    habit,
                    since: now,
                    posed,
                    stole: has_tried.then_some(now).or(memory.stole),
                };
            }
            let wish: Wish = wish.unwrap_or_default();
            if wish != body.wish {
                outbox.mail.world.push(WorldMail::Animal(body.who, wish));
            }
        }
    }
}
