//! Keeps the fire going through the evening: fetches wood, puts it on and lights it.

use content::{Feed, Id, ItemKind, Verb};
use glam::Vec3Swizzles;
use model::{Fire, Hand, Heated, Item, ItemId, Place, Role};
use serde::{Deserialize, Serialize};
use verbs::Facts;

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason};
use crate::situation::Situation;
use crate::steps::Handle;

/// The kilos of fuel below which the crew minds, below which a guest does, and that are enough.
const LOW: f32 = 11.0;
const DYING: f32 = 4.0;
const PLENTY: f32 = 15.0;
/// Metres from which it draws the crew: when it is only low, and when it is out or dying.
const DRAW: (f32, f32) = (12.0, 150.0);
/// The hours between which nobody bothers.
const SMALL_HOURS: std::ops::Range<f32> = 3.5..12.0;
/// The chance in each thought that one of the crew looks at it, and that a guest does.
const GLANCING: (f32, f32) = (0.25, 0.05);
/// Metres round the fire within which they look for something, first and then.
const SEARCH: [f32; 2] = [8.0, 45.0];
/// Metres within which they take a second piece along.
const BESIDE: f32 = 2.0;
/// The kilos of a piece that is worth the walk, and that one hand holds at ease.
const HANDY: std::ops::Range<f32> = 0.8..9.0;
/// They leave it after so many deeds.
const MOST_DEEDS: u8 = 24;

#[derive(Clone, Serialize, Deserialize)]
pub struct KeepFire {
    fire: ItemId,
    next: Option<(Chore, Handle)>,
    deeds: u8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Chore {
    Take,
    Stoke,
    Light,
}

/// What lights a fire, by the tasks that there are.
fn lighter(facts: Facts) -> Option<Id<ItemKind>> {
    let mut verbs = facts.content.tasks.values().map(|task| task.verb);
    verbs.find_map(|verb| if let Verb::Light(kind) = verb { Some(kind) } else { None })
}

/// What lies about or tops a pile, and is the nearest to them of those round a fire.
fn nearest(now: &Situation, fire: &Fire, suits: impl Fn(&Item) -> bool) -> Option<(ItemId, f32)> {
    let facts = now.facts();
    SEARCH.into_iter().find_map(|metres| {
        let near = facts.items().near(fire.at.xz(), metres).into_iter();
        let found = near.filter(|(id, _)| !facts.things.fires.contains_key(id));
        let found = found.filter_map(|(id, item)| {
            let piled = facts.items().inside(id).filter(|(_, it)| suits(it));
            let slot = |it: &Item| if let Place::Racked { slot, .. } = it.place { slot } else { 0 };
            let is_at_rest = matches!(item.place, Place::Loose { moving: None, .. });
            let top = piled.max_by_key(|(_, it)| slot(it)).map(|(id, _)| id);
            let id = top.or((is_at_rest && suits(item)).then_some(id))?;
            Some((id, facts.placement(id).ok()?.at.xz().distance(now.body.at())))
        });
        found.min_by(|one, other| one.1.total_cmp(&other.1))
    })
}

impl KeepFire {
    /// None once there is nothing more that they can do.
    fn chore(&self, now: &Situation) -> Option<(Chore, Handle)> {
        let facts = now.facts();
        let fire = facts.things.fires.get(&self.fire)?;
        let is_fuel = |item: &Item| {
            let is_good = HANDY.contains(&item.kilos) && item.heated.wet < Heated::SODDEN;
            is_good && !facts.is_food(item) && facts.slot_for(item, self.fire).is_ok()
        };
        let hands = [Hand::Right, Hand::Left].map(|hand| facts.items().in_hand(now.who, hand));
        let carried: f32 =
            hands.iter().flatten().filter(|it| is_fuel(it.1)).map(|it| it.1.kilos).sum();
        let is_sodden =
            !fire.lit && facts.dampness(self.fire).is_none_or(|it| it > 0.5 * Heated::SODDEN);
        let wants_more = fire.fuel + carried < PLENTY || (is_sodden && carried == 0.0);
        let wood = || nearest(now, fire, is_fuel).filter(|_| wants_more && hands.contains(&None));
        let take = |(id, _)| (Chore::Take, Handle::new(id));
        if carried > 0.0 {
            let is_at_the_fire = now.body.at().distance(fire.at.xz()) < BESIDE;
            let second = wood().filter(|(_, metres)| *metres < BESIDE && !is_at_the_fire);
            return second.map(take).or(Some((Chore::Stoke, Handle::new(self.fire))));
        }
        if fire.is_hot() || is_sodden {
            return wood().filter(|_| fire.is_hot() || Self::means(now, fire).is_some()).map(take);
        }
        Self::means(now, fire)?.map(take).or(Some((Chore::Light, Handle::new(self.fire))))
    }

    /// None if they have no lighter and find none; else the one that they must fetch, if any.
    fn means(now: &Situation, fire: &Fire) -> Option<Option<(ItemId, f32)>> {
        let facts = now.facts();
        let kind = lighter(facts)?;
        if facts.lighter_of(now.who, kind).is_ok() {
            return Some(None);
        }
        nearest(now, fire, |item| item.kind == kind && item.portions > 0).map(Some)
    }
}

impl Behaviour for KeepFire {
    const NAME: &'static str = "keep_fire";
    const ABOUT: &'static str =
        "Fetches wood for the fire in the evening, puts it on and lights it";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND).and(Parts::OTHER_HAND);
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (snapshot, is_crew) = (now.snapshot, now.body.role == Role::Crew);
        let dusk = snapshot.weather.dusk();
        let is_time = dusk > 0.0 && !SMALL_HOURS.contains(&snapshot.clock.time.hour());
        (is_time && !snapshot.weather.is_pouring() && !now.body.hidden).then_some(())?;
        let (id, _) = snapshot.world.things.fires.iter().find(|(_, fire)| {
            let is_dire = !fire.lit || fire.fuel < DYING;
            let minds = if is_crew { is_dire || fire.fuel < LOW } else { is_dire && dusk >= 1.0 };
            let draw = if is_crew && is_dire { DRAW.0.max(DRAW.1 * dusk) } else { DRAW.0 };
            fire.feed == Feed::Fuel && minds && fire.at.xz().distance(now.body.at()) < draw
        })?;
        (now.roll(Self::NAME) < if is_crew { GLANCING.0 } else { GLANCING.1 }).then_some(())?;
        let name = Id::new(Self::NAME);
        snapshot.people.doings.values().iter().all(|it| it.activity != name).then_some(())?;
        let mut behaviour = Self { fire: *id, next: None, deeds: 0 };
        behaviour.next = Some(behaviour.chore(now)?);
        Some(Offer { want: 1.3, reason: Reason::of("fire"), behaviour })
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("fuel", item)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if let Some((chore, handle)) = &mut self.next {
            handle.step(now, |verb| {
                matches!(
                    (*chore, verb),
                    (Chore::Take, Verb::Take)
                        | (Chore::Stoke, Verb::Lay)
                        | (Chore::Light, Verb::Light(_))
                )
            })?;
        }
        self.deeds += 1;
        self.next = self.chore(now).filter(|_| self.deeds < MOST_DEEDS);
        self.next.as_ref().map_or(Ok(()), |_| Err(Pending::NotYet))
    }
}
