//! Takes something heavy to where `tuning/loads.json` wants it, with somebody on the other end.

use content::{Content, ContentError, Id, ItemKind, Tag, between};
use glam::{Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::find::Found;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::CarryTogether;

/// Metres from its place within which something is there.
const THERE: f32 = 0.7;
/// The share of the minutes in which one of them feels like it.
const NOW_AND_THEN: f32 = 0.12;
const HOLDING_ON: f32 = 1.5;

/// Where things of a kind are wanted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    kind: Id<ItemKind>,
    /// `reason.NAME` says why.
    reason: Id<Tag>,
    /// Metres from which they are brought.
    from: f32,
    /// Each a point, and the direction in which it lies there.
    places: Vec<[Vec2; 2]>,
}

impl Destination {
    pub fn load_all(content: &Content) -> Result<Vec<Self>, ContentError> {
        content.read("tuning/loads.json", |all: &Vec<Self>| {
            all.iter().try_for_each(|it| {
                content.items.find(it.kind, "kind")?;
                let farthest = it.places.iter().flatten().map(|it| it.length()).fold(0.0, f32::max);
                between(farthest, "places", 0.0, 1e4)?;
                between(it.from, "from", 0.0, 200.0)
            })
        })
    }

    fn next(&self, now: &Situation) -> Option<CarryTogether> {
        let is_astray = |it: Found| {
            it.lies_about() && self.places.iter().all(|[at, _]| at.distance(it.at.xz()) > THERE)
        };
        self.places.iter().find_map(|[at, along]| {
            let mut all = now.items().of_kind(self.kind).filter_map(|it| it.1.place.placement());
            (!all.any(|it| it.at.xz().distance(*at) <= THERE) && now.space().is_open(*at, 0.0))
                .then_some(())?;
            Some(CarryTogether::new(
                now.nearest_to(*at, self.from, self.kind.name(), is_astray)?.id,
                *at,
                *along,
            ))
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MoveLoad {
    carry: CarryTogether,
}

impl Behaviour for MoveLoad {
    const NAME: &'static str = "move_load";
    const ABOUT: &'static str =
        "Calls for a hand, and carries something heavy to where it is wanted";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const PAUSE: f32 = 600.0;
    const JOB: Option<&'static str> = Some("tidying");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_keen = now.whim(Self::NAME) < NOW_AND_THEN * 2.0 * now.traits.fitness
            || now.has_duty("tidying");
        (is_keen && now.is_free(Claim::sole(Self::NAME)) && !now.member()?.host).then_some(())?;
        jobs::offer(now, || {
            let all = &now.tuning.destinations;
            let first = (now.whim("which_load") * all.len() as f32) as usize;
            let mut all = all.iter().cycle().skip(first).take(all.len());
            all.find_map(|it| Some((1.0, it.reason.name(), Self { carry: it.next(now)? })))
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.carry.step(now)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        self.carry.is_off_the_ground().then_some((HOLDING_ON, now.current.main?.reason))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::sole(Self::NAME), Claim::of(self.carry.item)].into_iter()
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.shun(self.carry.item);
        }
    }
}
