//! Takes a log to a trestle, while beams or boards are short.

use glam::{Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::fetch_material::HOLDING_ON;
use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::building::{self, timber};
use crate::claims::Claim;
use crate::jobs;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::Bring;

/// Metres from a trestle's middle at which logs are laid down.
const BESIDE: f32 = 1.3;
/// How many are at it at once.
const MOST_HANDS: u32 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct CarryTimber {
    turn: Claim,
    bring: Bring,
}

fn look(now: &Situation) -> Option<(f32, &'static str, CarryTimber)> {
    let (content, turn) = (now.content(), now.free_part(CarryTimber::NAME, MOST_HANDS)?);
    let wanted = Some(timber::logs_to_saw(now)).filter(|it| *it > 0)?;
    let is_there =
        |at: Vec2| timber::trestles(now).any(|it| it.1.distance(at) < model::Things::BY_A_TRESTLE);
    let logs = now.things().spare(content.forestry.pieces.log, content);
    let (there, elsewhere): (Vec<_>, Vec<_>) =
        logs.partition(|(id, _)| now.facts().placement(*id).is_ok_and(|it| is_there(it.at.xz())));
    (there.len() < wanted).then_some(())?;
    let (appeal, site) = timber::most_wanted(now)?;
    let lying = elsewhere.into_iter().filter_map(|it| now.available(it.0));
    let ways = lying.flat_map(|log| timber::trestles(now).map(move |it| (log, it.1)));
    let (log, trestle) =
        ways.least_by(|(log, at)| now.way_over(log.at.xz(), *at) + at.distance(site))?;
    let to = trestle.move_towards(log.at.xz(), BESIDE);
    Some((
        appeal,
        "timber_wanted",
        CarryTimber { turn, bring: Bring::new(log.id, std::iter::empty(), to, now) },
    ))
}

impl Behaviour for CarryTimber {
    const NAME: &'static str = "carry_timber";
    const ABOUT: &'static str = "Takes a log to a trestle, while beams or boards are short";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const JOB: Option<&'static str> = Some(building::JOB);

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        now.is_building_time().then(|| jobs::offer(now, || look(now)))?
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.bring.step(now)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        self.bring.is_off_the_ground().then_some((HOLDING_ON, now.current.main?.reason))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.bring.items().into_iter().map(Claim::of).chain([self.turn])
    }
}
