//! Takes one or two things to a place: in the hands, or with somebody on the other end.

use glam::{Vec2, Vec3Swizzles};
use model::ItemId;
use serde::{Deserialize, Serialize};

use super::{CarryTogether, Chore, Chores};
use crate::behaviour::{Outcome, Pending};
use crate::situation::Situation;

/// The share of what they can lift up to which they carry something alone.
const ALONE: f32 = 0.55;
/// Times that, when nobody is within so many metres to ask.
const AT_A_PINCH: f32 = 1.5;
const COMPANY: f32 = 20.0;
/// Metres round the place within which things are laid down.
const SPREAD: f32 = 2.2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bring {
    InHand { to: Vec2, to_take: Vec<ItemId>, taken: Vec<ItemId>, chores: Chores },
    Together(CarryTogether),
}

impl Bring {
    /// Of the `others`, they take the first that their other hand can carry.
    pub fn new(
        id: ItemId,
        others: impl Iterator<Item = ItemId>,
        to: Vec2,
        now: &Situation,
    ) -> Self {
        let most = ALONE * model::strength(now.who, now.body, now.snapshot);
        let kilos = |id| now.items().kilos(id);
        let at = now.facts().placement(id).map_or(now.body.at(), |it| it.at.xz());
        let mut others_there = now.crew().filter(|it| it.0 != now.who && !now.is_a_host(it.1));
        let has_company = others_there.any(|it| it.1.at().distance(at) < COMPANY);
        if kilos(id) > most * if has_company { 1.0 } else { AT_A_PINCH } {
            let along = (to - now.body.at()).normalize_or_zero();
            return Self::Together(
                CarryTogether::new(id, now.room_near(to, SPREAD), along).by_any_means(),
            );
        }
        let is_handy = |id| {
            let hands = |it: &model::Item| it.hands(model::Hand::Right, kilos(id), now.content());
            now.items().get(id).is_some_and(|it| hands(it) != model::Hands::Both)
        };
        let second = others
            .filter(|it| is_handy(id) && is_handy(*it) && kilos(id) + kilos(*it) < 1.2 * most)
            .take(1);
        let to_take = second.chain([id]).collect();
        Self::InHand { to, to_take, taken: Vec::new(), chores: Chores::default() }
    }

    pub fn items(&self) -> Vec<ItemId> {
        match self {
            Self::InHand { to_take, taken, .. } => [&to_take[..], taken].concat(),
            Self::Together(carry) => vec![carry.item],
        }
    }

    /// Nobody drops their end for a mere need.
    pub fn is_off_the_ground(&self) -> bool {
        matches!(self, Self::Together(carry) if carry.is_off_the_ground())
    }

    /// What they could not bring is shunned.
    pub fn step(&mut self, now: &mut Situation) -> Outcome {
        let outcome = match self {
            Self::Together(carry) => carry.step(now),
            Self::InHand { to, to_take, taken, chores } => chores.step(now, |now| {
                while let Some(id) = to_take.pop() {
                    if now.available(id).is_some() {
                        taken.push(id);
                        return Some(Chore::take(id, now));
                    }
                }
                let held = taken.iter().find(|id| now.items().bearer(**id) == Some(now.who))?;
                now.lay_down(*held, *to, SPREAD)
            }),
        };
        if outcome == Err(Pending::Never) {
            self.items().into_iter().for_each(|id| now.shun(id));
        }
        outcome
    }
}
