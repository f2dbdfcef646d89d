//! Puts a pullover on or takes it off, and a shirt, by how warm they are.

use content::{Id, Make, Need, Pose};
use model::{Activity, Hand, Item, ItemId, Place};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::situation::Situation;
use crate::steps::Chore;

/// The levels of cold and heat at which each goes on and comes off.
const PULLOVER: (f32, f32) = (0.5, 0.3);
const SHIRT: (f32, f32) = (0.12, 0.62);
const SHIRT_OFF: &str = "take_shirt_off";
/// With less pride than this the shirt stays on.
const SHY: f32 = -0.3;
/// The rain in which a hood is worth it.
pub const DRIZZLE: f32 = 0.15;
/// The kilos that the other hand may hold meanwhile.
const LIGHT: f32 = 3.0;
/// What is wanted so much leaves no time for it.
const PRESSING: f32 = 1.4;

#[derive(Clone, Serialize, Deserialize)]
pub struct ChangeClothes {
    name: Id<Activity>,
    change: Box<Chore>,
}

/// Whether they would like this pullover on.
pub fn wants_on(item: &Item, now: &Situation) -> bool {
    let has_a_hood = item.garment(now.content()).is_some_and(|it| it.make == Make::Hoodie);
    now.mind.needs.level(Need::Cold) > PULLOVER.0 - 0.15 * now.whim("chilly")
        || (has_a_hood && now.snapshot.weather.rain > DRIZZLE)
}

/// None while they bear a load.
fn free_hand(now: &Situation) -> Option<Hand> {
    let kilos: f32 = now.items().held_by(now.who).map(|(id, _)| now.items().kilos(id)).sum();
    (kilos < LIGHT && now.things().hold_of(now.who).is_none()).then_some(())?;
    [Hand::Right, Hand::Left].into_iter().find(|it| now.items().in_hand(now.who, *it).is_none())
}

fn change(now: &Situation, (id, item): (ItemId, &Item)) -> Option<(&'static str, Need, Chore)> {
    let heat = now.mind.needs.level(Need::Heat);
    let is_on = item.place == Place::Worn(now.who) && !item.cloth.tied;
    let (name, need) = match (item.garment(now.content())?.make, is_on) {
        (Make::Shirt, true) if heat > SHIRT.1 && now.traits.pride > SHY => {
            (now.current.job().is_some() && now.snapshot.weather.dusk() == 0.0).then_some(())?;
            (SHIRT_OFF, Need::Heat)
        }
        (Make::Shirt, false) if heat < SHIRT.0 => ("put_shirt_on", Need::Cold),
        (Make::Pullover | Make::Hoodie, false) if wants_on(item, now) => {
            ("put_pullover_on", Need::Cold)
        }
        (Make::Pullover | Make::Hoodie, true) if heat > PULLOVER.1 && !wants_on(item, now) => {
            ("take_pullover_off", Need::Heat)
        }
        _ => return None,
    };
    // Something goes on as they walk, but comes off only while they stand.
    let hand = free_hand(now).filter(|_| !is_on || now.body.speed() < 0.1)?;
    let task = Chore::task(if is_on { "tie_round_hips" } else { "pull_on" }).on(id).with(hand);
    task.deed(now).ok().map(|_| (name, need, task.into()))
}

impl Behaviour for ChangeClothes {
    const NAME: &'static str = "change_clothes";
    const ABOUT: &'static str = "Pullover on in the cold, shirt off at hot work, and back again";
    const PARTS: Parts = Parts::NONE;
    const PAUSE: f32 = 30.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_up = !now.body.hidden && now.body.stance.pose != Pose::Lie;
        let has_time = now.current.main.is_none_or(|it| it.want < PRESSING);
        (is_up && has_time && !now.things().works.contains_key(&now.who)).then_some(())?;
        let (name, need, change) = now.items().worn_by(now.who).find_map(|it| change(now, it))?;
        let behaviour = Self { name: Id::new(name), change: Box::new(change) };
        Some(Offer { want: 0.5, reason: Reason::Need(need), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.change.step(now)?;
        if self.name.name() == SHIRT_OFF && !now.traits.woman {
            now.report(content::EventKind::BaredChest);
        }
        if now.roll(Self::NAME) < 0.5 * now.traits.sociable {
            now.say("changed_clothes").about(model::About::name(self.name.name()));
        }
        Ok(())
    }

    fn name(&self) -> Id<Activity> {
        self.name
    }
}
