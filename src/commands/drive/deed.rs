//! `do` and `click`: a task by its name or by its button, on something that is named.

use anyhow::{Context, anyhow};
use content::{Button, Id, Task, unknown_name};
use glam::{Vec3, Vec3Swizzles};
use model::{Body, Deed, Hand, PlayerId, Snapshot, Target};
use serde::Deserialize;
use verbs::{Facts, Offer, Sighting};

use crate::names::targets;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    task: Option<Id<Task>>,
    #[serde(default)]
    button: Button,
    on: Option<String>,
    at: Option<Vec3>,
    hand: Option<Hand>,
    #[serde(default)]
    keep_on: bool,
}

/// With no point given: the target's nearest at the height of the hips, or the floor a step ahead.
pub fn sighting(facts: Facts, body: &Body, target: Option<Target>) -> Sighting {
    let ahead = body.feet + model::direction(body.yaw).extend(0.0).xzy() * 0.7;
    let on_it = target.and_then(|target| facts.point_on(target, body.feet + Vec3::Y * 0.95));
    Sighting { target, at: on_it.unwrap_or(ahead) }
}

impl Wish {
    /// Fails with the words that the hint line would have.
    pub fn resolve(self, now: &Snapshot) -> anyhow::Result<Deed> {
        let (facts, tasks) = (Facts::of(now), &now.content.tasks);
        let (who, body) = now.world.player(PlayerId(0)).context("there is no player")?;
        let target = self.on.map(|name| targets::find(facts, &name)).transpose()?;
        let usual = sighting(facts, body, target);
        let mut offers = facts.offers(who, Sighting { at: self.at.unwrap_or(usual.at), ..usual });
        let mut button = self.button;
        if let Some(task) = self.task {
            let unknown =
                || unknown_name("task", task.name(), tasks.iter().map(|(id, _)| id.name()));
            button = tasks.get(task).with_context(unknown)?.button;
            offers.retain(|offer| offer.deed.task == task);
        }
        let offer = Offer::of(&offers, button, self.hand);
        let Offer { deed, refusal, .. } =
            offer.context("that does nothing here, with what is in the hands")?;
        let refused = |why: model::Refusal| {
            anyhow!(
                "cannot {}: {}",
                client::words::deed(facts, who, deed),
                now.content.texts.get(why.key())
            )
        };
        refusal.map_or(Ok(Deed { keep_on: self.keep_on, ..deed }), |why| Err(refused(why)))
    }
}
