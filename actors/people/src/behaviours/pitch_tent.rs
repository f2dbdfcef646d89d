//! Takes a packed tent to a free pitch, puts it up for themselves, and lays bedding in it.

use glam::Vec3Swizzles;
use model::{Item, ItemId, Place};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs::{self, tents};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres from a tent's front at which they stand to spread it.
const BEFORE_IT: f32 = 0.9;
const BEDDING: [&str; 2] = ["sleeping_mat", "sleeping_bag"];

#[derive(Clone, Serialize, Deserialize)]
pub struct PitchTent {
    tent: ItemId,
    chores: Chores,
}

/// A packed one that is nobody's, as long as one is left for each player who has none.
fn spare(now: &Situation) -> Option<ItemId> {
    let players = now.snapshot.world.players.iter();
    let wanted = players.filter(|who| tents::own(now, **who).is_none()).count();
    let is_spare = |it: Found| it.item.owner.is_none() && tents::is_in_camp(now, it.item);
    let all = now.tagged("packed").filter_map(|(id, _)| now.available(id));
    let spares: Vec<_> = all.filter(|it| is_spare(*it)).collect();
    let largest = spares.iter().most_by(|it| it.item.kilos);
    largest.filter(|_| spares.len() > wanted).map(|it| it.id)
}

fn unpack(now: &Situation, id: ItemId, packed: &Item) -> Option<Chore> {
    let size = now.content().items[now.content().unfolded(packed.kind)?].size;
    let (pitch, front) = tents::pitch_for(now, size)?;
    if now.items().bearer(id) != Some(now.who) {
        return now.available(id).map(|_| Chore::take(id, now));
    }
    let unpack = Chore::task("unpack_from_hand").at(now.space().on_floor(pitch));
    Some(unpack.standing_at(pitch + front * (BEFORE_IT + size.z / 2.0)).into())
}

/// Of each sort, they leave the last piece for somebody else.
fn furnish(now: &Situation, id: ItemId, tent: &Item) -> Option<Chore> {
    if let Some((_, bedding)) = now.in_hand("bedding") {
        return now.facts().slot_for(bedding, id).ok().map(|_| Chore::task("lay_in").on(id).into());
    }
    let at = tent.place.placement().filter(|_| !now.shuns(id))?.at.xz();
    let lacks = |kind: &&str| now.items().inside(id).all(|it| !now.is(kind, it.1));
    let is_loose = |it: &(ItemId, &Item)| matches!(it.1.place, Place::Loose { .. });
    let mut kinds =
        BEDDING.into_iter().filter(lacks).filter(|it| now.tagged(it).filter(is_loose).count() > 1);
    let fits = |it: Found| it.lies_about() && now.facts().slot_for(it.item, id).is_ok();
    Some(Chore::take(kinds.find_map(|kind| now.nearest_to(at, tents::CAMP, kind, fits))?.id, now))
}

fn next(now: &Situation, id: ItemId) -> Option<Chore> {
    let tent = now.items().get(id).filter(|it| it.owner.is_none_or(|who| who == now.who))?;
    if now.is("packed", tent) {
        return unpack(now, id, tent);
    }
    (!tent.assembled.blown).then_some(())?;
    tents::work_on(now, id, true).or_else(|| furnish(now, id, tent))
}

impl Behaviour for PitchTent {
    const NAME: &'static str = "pitch_tent";
    const ABOUT: &'static str = "Puts up a tent of their own by the crew's quarters";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("tents");
    const EVERY: u32 = 8;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            (!tents::is_time_to_leave(now) && now.snapshot.weather.storm <= 0.0).then_some(())?;
            let own = tents::own(now, now.who).map(|it| it.0);
            let tent = own.or_else(|| spare(now)).filter(|it| !now.shuns(*it))?;
            next(now, tent)?;
            let pressing = if own.is_some() { 1.0 } else { 0.5 };
            Some((pressing, "no_tent", Self { tent, chores: Chores::default() }))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now, self.tent))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([Claim::of(self.tent)])
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("bedding", item)
    }
}
