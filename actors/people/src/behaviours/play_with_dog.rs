//! Throws the ball for the dog a few times, on a break.

use content::{Habit, Need, Pose};
use glam::{Vec2, Vec3};
use model::{Aim, AnimalBody, Item, ItemId, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres within which the dog and her toy must be, and that they throw it.
const NEAR: f32 = 22.0;
const THROW: (f32, f32) = (7.0, 11.0);
const THROWS: u8 = 4;
/// Metres from a player within which she is keeping them company.
const AT_HEEL: f32 = 3.0;
/// The seconds for which she is left in peace after a game.
const BREATHER: f32 = 450.0;
/// The energy from which somebody feels like it.
const LIVELY: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct PlayWithDog {
    toy: ItemId,
    throws: u8,
    chores: Chores,
}

/// On open ground, with nothing in the way.
fn landing(now: &mut Situation) -> Option<Vec3> {
    let (space, from) = (now.space(), now.body.at());
    let mut ways =
        (0..12).map(|_| now.luck.in_disc().normalize_or(Vec2::X) * now.luck.within(THROW));
    let is_clear =
        |way: Vec2| (2..=14).all(|step| space.is_open(from + way * step as f32 / 10.0, 0.3));
    ways.find(|way| is_clear(*way)).map(|way| space.on_floor(from + way))
}

fn is_somebody_elses(dog: &AnimalBody, now: &Situation) -> bool {
    let mut players = now.snapshot.world.players.iter().filter_map(|who| now.body_of(*who));
    matches!(dog.wish.aim, Aim::Heel(who) if who != now.who)
        || (dog.speed() == 0.0 && players.any(|it| it.feet.distance(dog.feet) < AT_HEEL))
}

fn next(now: &mut Situation, toy: ItemId, throws: &mut u8) -> Option<Chore> {
    let dog = now.animal_with(Habit::Fetch, 2.0 * NEAR).filter(|it| !is_somebody_elses(it, now))?;
    if now.items().bearer(toy) == Some(now.who) {
        let at = landing(now)?;
        *throws += 1;
        now.mind.needs.change(Need::Boredom, -0.12);
        now.mind.feelings.cheer(0.05);
        now.say("throw_for_dog");
        return Some(Chore::task("throw").at(at).for_up_to(0.3).into());
    }
    let is_out = |it: model::Quarry| {
        it.item == toy && !it.is_back && now.tick().seconds_since(it.since) < 20.0
    };
    let is_rolling =
        matches!(now.items().get(toy)?.place, model::Place::Loose { moving: Some(_), .. });
    if dog.quarry.is_some_and(is_out) || (is_rolling && *throws < THROWS) {
        return Some(Chore::wait(1.5, Pose::Stand, Some(dog.at())));
    }
    (*throws < THROWS).then_some(())?;
    Some(Chore::take(now.available(toy)?.id, now))
}

impl Behaviour for PlayWithDog {
    const NAME: &'static str = "play_with_dog";
    const ABOUT: &'static str =
        "The lively throw the ball for the dog when they have no work in hand";
    const PARTS: Parts = Parts::WORK;
    const PAUSE: f32 = 900.0;
    const EVERY: u32 = 8;
    const IS_STRENUOUS: bool = true;
    const CAN_WAIT: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_free = now.current.job().is_none()
            && now.mind.constitution.hangover == 0.0
            && now.snapshot.weather.rain == 0.0
            && (7.0..21.0).contains(&now.hour());
        (is_free && now.traits.energy >= LIVELY && now.whim(Self::NAME) < 0.5 * now.traits.energy)
            .then_some(())?;
        let dog = now.animal_with(Habit::Fetch, NEAR)?;
        let is_rested = dog.quarry.is_none_or(|it| now.tick().seconds_since(it.since) > BREATHER);
        (is_rested && !is_somebody_elses(dog, now)).then_some(())?;
        let toy = now.nearest(NEAR, "toy", |it| it.lies_about())?.id;
        let want = 0.25 + 0.35 * now.traits.energy + 0.25 * now.urgency(Need::Boredom);
        Offer::new(want, "those_eyes", Self { toy, throws: 0, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.chores.step(now, |now| next(now, self.toy, &mut self.throws))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.toy))
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("toy", item)
    }
}
