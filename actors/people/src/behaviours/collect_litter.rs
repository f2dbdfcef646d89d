//! Goes round with a rubbish bag, piece after piece, and takes it to the container.

use glam::Vec3Swizzles;
use model::{Item, Place};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::find::Found;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::{jobs, notes};

/// Metres from which they know of a container, and round it that they keep clean.
const KNOWN: f32 = 120.0;
const GROUND: f32 = 50.0;
/// The pieces that are worth fetching a bag for, and that are a disgrace.
const MESS: (usize, usize) = (5, 14);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CollectLitter {
    chores: Chores,
}

fn piece<'a>(now: &Situation<'a>, bin: Found) -> Option<Found<'a>> {
    now.nearest(KNOWN, "litter", |it| it.lies_about() && it.at.xz().distance(bin.at.xz()) < GROUND)
}

/// One that somebody has left, and is not coming back for just now.
fn left_bag<'a>(now: &Situation<'a>) -> Option<Found<'a>> {
    now.nearest(GROUND, "bag", |it| it.lies_about() && !now.is_attended(it, 3.0))
}

fn next(now: &Situation) -> Option<Chore> {
    let bin = now.nearest(KNOWN, "bin", |_| true)?;
    let piece = piece(now, bin);
    let Some((bag, _)) = now.in_hand("bag") else {
        if let Some(bag) = left_bag(now) {
            return Some(Chore::take(bag.id, now));
        }
        let supply = piece.and_then(|_| now.nearest(KNOWN, "bag_box", |_| true))?;
        return Some(Chore::task("take_out").on(supply.id).into());
    };
    Some(match piece.filter(|it| now.facts().slot_for(it.item, bag).is_ok()) {
        Some(piece) => Chore::task("bag_litter").on(piece.id).claimed().into(),
        None => Chore::task("bin").on(bin.id).into(),
    })
}

impl Behaviour for CollectLitter {
    const NAME: &'static str = "collect_litter";
    const ABOUT: &'static str = "Gathers litter in a bag, and takes that to the container";
    const PARTS: Parts = Parts::WORK;
    const JOB: Option<&'static str> = Some("litter");
    const PAUSE: f32 = 20.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || {
            let is_about = |it: &Item| matches!(it.place, Place::Loose { .. });
            let pieces = now.tagged("litter").filter(|it| is_about(it.1)).take(MESS.1).count();
            let is_begun = now.has_duty("litter") || left_bag(now).is_some();
            (is_begun || pieces >= MESS.0 * (1 + now.hands_at("litter"))).then(|| next(now))??;
            Some((pieces.max(1) as f32 / MESS.1 as f32, "mess", Self::default()))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.in_hand("bag").is_some()
            && now.roll(Self::NAME) < 0.02
            && now.once_in(60.0, notes::TUTTED)
        {
            now.say("litter_bagged");
        }
        self.chores.step(now, |now| next(now))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("bag", item)
    }
}
