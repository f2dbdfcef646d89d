//! A helper who is not sure what a player is up to takes something like what they carry, walks along,
//! and does the same with it.

use content::{Carry, Verb};
use glam::{Vec2, Vec3Swizzles, vec2};
use model::{About, Item, ItemId, PersonId, Place, Target};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::helping::{self, Aid};
use crate::situation::Situation;
use crate::steps::{Chore, WalkAlong, spots};

/// Metres within which they look for its like.
const SIGHT: f32 = 12.0;
/// Metres from where things are being brought within which they take none, and the seconds for which
/// they remember that place.
const BROUGHT: (f32, f32) = (2.5, 180.0);
/// Metres from the player within which a fire or a bin has taken what is gone.
const AT_HAND: f32 = 4.0;
const PLACE: Vec2 = vec2(1.3, -0.5);

#[derive(Clone, Serialize, Deserialize)]
pub struct CopyLeader {
    theirs: ItemId,
    mine: ItemId,
    take: Chore,
    has_taken: bool,
    along: WalkAlong,
    /// Where theirs has gone, once it has left their hands.
    whither: Option<Whither>,
    deliver: Option<Chore>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Whither {
    Into(ItemId),
    Beside(Vec2),
}

/// Of the same kind, or else of the same sort.
fn like<'a>(theirs: &Item, now: &Situation<'a>) -> Option<Found<'a>> {
    let kind = &now.content().items[theirs.kind];
    let strength = model::strength(now.who, now.body, now.snapshot);
    let suits = |it: Found| {
        let is_brought = now
            .notes("brought_to")
            .filter_map(|it| it.place)
            .any(|at| at.distance(it.at.xz()) < BROUGHT.0);
        let is_in_a_fire =
            it.item.place.holder().is_some_and(|it| now.things().fires.contains_key(&it));
        let is_loose =
            now.content().items[it.item.kind].carry != Carry::Never && it.item.stand.is_none();
        is_loose
            && !is_brought
            && !is_in_a_fire
            && it.item.owner.is_none()
            && now.items().kilos(it.id) <= strength
    };
    let sorts = kind.tags.iter().rev().map(|tag| tag.name());
    [theirs.kind.name()].into_iter().chain(sorts).find_map(|tag| now.nearest(SIGHT, tag, suits))
}

impl CopyLeader {
    /// None while it is in the player's hands or in the air.
    fn watch(&self, leader: PersonId, now: &Situation) -> Option<Whither> {
        let at = now.body_of(leader)?.at();
        let near = |tag| {
            now.tagged(tag).find(|(id, _)| {
                now.facts().placement(*id).is_ok_and(|it| it.at.xz().distance(at) < AT_HAND)
            })
        };
        match now.items().get(self.theirs).map(|it| it.place) {
            Some(Place::Held(who, _)) if who == leader => None,
            Some(Place::Loose { moving: Some(_), .. }) => None,
            Some(Place::Racked { holder, .. }) => Some(Whither::Into(holder)),
            Some(place) => Some(Whither::Beside(place.placement().map_or(at, |it| it.at.xz()))),
            None => Some(
                near("bin")
                    .or_else(|| near("fire"))
                    .map_or(Whither::Beside(at), |it| Whither::Into(it.0)),
            ),
        }
    }

    fn delivery(&self, whither: Whither, now: &mut Situation) -> Option<Chore> {
        let mine = now.items().get(self.mine)?;
        let (place, chore) = match whither {
            Whither::Into(holder) => {
                let mut tasks = now.content().tasks.iter();
                let (task, _) = tasks.find(|(_, task)| {
                    matches!(task.verb, Verb::Stow | Verb::Stack | Verb::Lay)
                        && task.with.iter().any(|tag| mine.has_tag(*tag, now.content()))
                        && task.on.iter().any(|tag| now.facts().has_tag(Target::Item(holder), *tag))
                })?;
                (now.facts().placement(holder).ok()?.at.xz(), Chore::task(task.name()).on(holder))
            }
            Whither::Beside(at) => {
                let across = (at - now.body.at()).normalize_or(Vec2::X).perp();
                let next = at + across * (mine.size.x.max(mine.size.z) + 0.12);
                let spot = spots::beside(next, false, now)?;
                (at, Chore::task("put_from_hand").at(now.space().on_floor(next)).standing_at(spot))
            }
        };
        now.note("brought_to", About::place(place.round()), BROUGHT.1);
        Some(chore.into())
    }
}

impl Behaviour for CopyLeader {
    const NAME: &'static str = "copy_leader";
    const ABOUT: &'static str =
        "A helper takes something like what you carry, and does the same with it";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let leader = now.leader().filter(|it| now.is_a_player(*it) && now.is_within(SIGHT, *it))?;
        (now.aid()? == Aid::Company).then_some(())?;
        let is_for_use =
            |it: &Item| it.owner.is_some() || ["tool", "ladder"].iter().any(|tag| now.is(tag, it));
        let mut held = now.items().held_by(leader).filter(|it| !is_for_use(it.1));
        let (theirs, mine) = held.find_map(|(id, item)| Some((id, like(item, now)?.id)))?;
        let (take, along) = (Chore::take(mine, now), WalkAlong::default());
        helping::offer(Self {
            theirs,
            mine,
            take,
            has_taken: false,
            along,
            whither: None,
            deliver: None,
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Some(leader) = now.go_on_helping() else { return Ok(()) };
        if let Some(deliver) = &mut self.deliver {
            return deliver.step(now);
        }
        self.whither = self.whither.or_else(|| self.watch(leader, now));
        if now.has_lost(Claim::of(self.mine)) {
            return Ok(());
        }
        if !self.has_taken {
            let outcome = self.take.step(now);
            if outcome == Err(Pending::Never) {
                now.shun(self.mine);
                return Ok(());
            }
            self.has_taken = outcome.map(|()| true)?;
            if now.once_in(60.0, "copy_taken") {
                let name = now.items().get(self.mine).map(|it| it.kind.cast());
                now.say("copy_taken").to(leader).about(About { name, ..About::default() });
            }
        }
        if now.items().bearer(self.mine) != Some(now.who) || now.aid() != Some(Aid::Company) {
            return Ok(());
        }
        match self.whither {
            Some(whither) => {
                self.deliver = Some(
                    self.delivery(whither, now).unwrap_or_else(|| Chore::put_away(self.mine, now)),
                );
                now.think_again_soon();
            }
            None => self.along.step(now, leader, PLACE)?,
        }
        Err(Pending::NotYet)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        helping::UNDER_WAY
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.mine))
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        helping::excuse(how, now);
    }
}
