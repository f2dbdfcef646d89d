//! Puts their tool down for a break: the orderly lay it beside the others, and the rest drop it.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Goal, Item};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The care from which somebody is orderly.
const ORDERLY: f32 = 0.6;
/// Metres within which they lay it by another, between the two, and from which they put it down.
const NEARBY: f32 = 8.0;
const APART: f32 = 0.4;
const REACH: f32 = 0.7;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DownTools {
    chores: Chores,
}

/// Standing as the other's owner stood, a little to the side, so that the two lie square.
fn beside_another(now: &Situation) -> Option<Chore> {
    let on_the_floor = |it: crate::find::Found| {
        it.lies_about() && it.at.y - now.space().floor_height(it.at.xz()) < 0.3
    };
    let other = now.nearest(NEARBY, "tool", on_the_floor)?;
    let along = (other.item.place.placement()?.turn * Vec3::Y).xz().try_normalize()?;
    let is_clear = |spot: &Vec2| {
        now.space().is_open(*spot - along * REACH, 0.2)
            && now.nearest_to(*spot, 0.5 * APART, "tool", |_| true).is_none()
    };
    let spot =
        [APART, -APART].map(|it| other.at.xz() + along.perp() * it).into_iter().find(is_clear)?;
    Some(
        Chore::task("put_from_hand")
            .at(now.space().on_floor(spot))
            .standing_at(spot - along * REACH)
            .into(),
    )
}

impl Behaviour for DownTools {
    const NAME: &'static str = "down_tools";
    const ABOUT: &'static str = "Lays a tool down neatly for a break, or drops it";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const PAUSE: f32 = 10.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_on_a_break().then(|| now.in_hand("tool"))??;
        Offer::new(0.9, "break", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.traits.care < ORDERLY {
            now.ask(Goal::EmptyHands);
            return Ok(());
        }
        self.chores.step(now, |now| {
            let (tool, _) = now.in_hand("tool")?;
            beside_another(now).or_else(|| Some(Chore::put_away(tool, now)))
        })
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("tool", item)
    }
}
