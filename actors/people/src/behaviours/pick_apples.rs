//! Fills the apple basket from the step ladder, which somebody holds, and brings both back.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Hand, ItemId};
use serde::{Deserialize, Serialize};
use space::{Owner, PlantId};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{Chore, Chores, LadderWork, return_ladder, spots};

/// Metres within which they go for the basket and the ladder, and from there to a tree.
const WALK: (f32, f32) = (50.0, 48.0);
/// With so few apples the basket wants filling, and so many are picked.
const APPLES: (usize, usize) = (2, 8);
/// Metres from the stem at which they stand to put the ladder up, on so many sides.
const ROUND_THE_TREE: (f32, u8) = (2.3, 8);

#[derive(Clone, Serialize, Deserialize)]
pub struct PickApples {
    basket: ItemId,
    /// Where it stood.
    home: Vec2,
    tree: PlantId,
    ladder: LadderWork,
    stage: Stage,
    chores: Chores,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Basket,
    Climbing,
    Picking,
    Returning,
}

impl PickApples {
    fn look(now: &Situation) -> Option<Self> {
        let basket = now
            .nearest(WALK.0, "apple_basket", |it| now.items().inside(it.id).count() <= APPLES.0)?;
        let (home, ladder) =
            (basket.at.xz(), now.nearest(WALK.0, "step_ladder", |it| it.lies_about())?.id);
        let stems = now.space().solids.within((home - WALK.1, home + WALK.1));
        let trees =
            stems.filter_map(|it| if let Owner::Plant(id) = it.owner { Some(id) } else { None });
        let trees =
            trees.filter(|id| now.facts().has_tag((*id).into(), content::Id::new("apple_tree")));
        let tree = trees.min_by_key(|id| id.at().distance(home) as u32)?;
        let (metres, sides) = ROUND_THE_TREE;
        let spots = (0..sides).map(|side| {
            tree.at() + metres * Vec2::from_angle(TAU * f32::from(side) / f32::from(sides))
        });
        let aim = now.space().on_floor(tree.at()) + Vec3::Y;
        let mut sites: Vec<_> =
            spots.filter(|it| now.space().is_open(*it, 0.6)).map(|it| (it, aim)).collect();
        sites.sort_by_key(|it| -(1e2 * it.0.distance(home)) as i32);
        let ladder = LadderWork::new(ladder, sites);
        Some(Self {
            basket: basket.id,
            home,
            tree,
            ladder,
            stage: Stage::Basket,
            chores: Chores::default(),
        })
    }

    fn next(&self, now: &mut Situation) -> Option<Chore> {
        let has_the_basket = now.items().bearer(self.basket) == Some(now.who);
        match self.stage {
            Stage::Basket => (!has_the_basket)
                .then(|| Chore::task("take_in_hand").on(self.basket).with(Hand::Left).into()),
            Stage::Picking if now.in_hand("apple").is_some() => {
                Some(Chore::task("stow").on(self.basket).with(Hand::Right).into())
            }
            Stage::Picking if now.items().inside(self.basket).count() < APPLES.1 => {
                Some(Chore::task("pick_apple").on(self.tree).with(Hand::Right).into())
            }
            Stage::Climbing | Stage::Picking => None,
            Stage::Returning => return_ladder(now).or_else(|| {
                let put = Chore::task("put_from_hand")
                    .with(Hand::Left)
                    .at(now.space().on_floor(self.home));
                Some(
                    put.standing_at(
                        spots::beside(self.home, false, now).filter(|_| has_the_basket)?,
                    )
                    .into(),
                )
            }),
        }
    }
}

impl Behaviour for PickApples {
    const NAME: &'static str = "pick_apples";
    const ABOUT: &'static str = "Fills the apple basket from the step ladder, which somebody holds";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 900.0;
    const JOB: Option<&'static str> = Some("cooking");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let thinks_of_it =
            now.thinks_of((Self::NAME, Self::JOB), now.tuning.heavy_work.pick_apples);
        (thinks_of_it && now.snapshot.weather.rain == 0.0).then_some(())?;
        jobs::offer(now, || Some((0.8, "basket_is_empty", Self::look(now)?)))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if self.stage == Stage::Climbing {
            self.ladder.go_up(now)?;
            now.say("ladder_apples");
            self.stage = Stage::Picking;
        }
        let mut chores = std::mem::take(&mut self.chores);
        let outcome = chores.step(now, |now| self.next(now));
        self.chores = chores;
        outcome?;
        self.stage = match self.stage {
            Stage::Basket => Stage::Climbing,
            Stage::Climbing | Stage::Picking => Stage::Returning,
            Stage::Returning => return Ok(()),
        };
        now.think_again_soon();
        Err(crate::behaviour::Pending::NotYet)
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        (self.stage > Stage::Basket).then_some((0.75, Reason::of("basket_is_empty")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::of(self.basket), Claim::of(self.ladder.ladder)].into_iter()
    }
}
