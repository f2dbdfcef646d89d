//! Takes the other end of what a player has hold of and cannot lift.

use std::f32::consts::{FRAC_PI_2, PI};

use content::{Haul, Id, Verb};
use glam::{Vec2, Vec3Swizzles};
use model::{Goal, ItemId, Pace, Role, Target, Travel};
use serde::{Deserialize, Serialize};
use verbs::Sighting;
use verbs::hauling::Load;

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::situation::Situation;

/// Metres from which they come.
const EARSHOT: f32 = 30.0;
/// The kilos that they expect each of the others to lift.
const SHARE: f32 = 36.0;
/// The radians round the load from the player at which the first, second and third stand.
const PLACES: [f32; 3] = [PI, FRAC_PI_2, -FRAC_PI_2];
/// Metres from the load at which they stop, and by which they may miss that spot.
const BEFORE_IT: f32 = 0.6;
const NEAR_ENOUGH: f32 = 0.6;
/// The walks and grabs after which they give up.
const TRIES: u8 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct LendAHand {
    load: ItemId,
    /// Which of the [`PLACES`] is theirs.
    place: u8,
    tries: u8,
}

/// Where the player stands who has hold of a load.
fn player_at(load: &Load, now: &Situation) -> Option<Vec2> {
    let mut holders = load.holds.iter().filter_map(|hold| now.snapshot.world.bodies.get(hold.who));
    holders.find(|body| body.role == Role::Player).map(|body| body.at())
}

impl LendAHand {
    /// Their own place if it is open, or else one of the others.
    fn spot(&self, load: &Load, now: &Situation) -> Option<Vec2> {
        let (middle, size) = (load.placement.at, load.item.size);
        let from = player_at(load, now)? - middle.xz();
        let spots = PLACES.iter().cycle().skip(self.place.into()).take(PLACES.len()).map(|angle| {
            let afar = middle + Vec2::from_angle(*angle).rotate(from).extend(0.0).xzy() * 1.5;
            load.placement.nearest(size, afar).xz().move_towards(afar.xz(), BEFORE_IT)
        });
        spots.into_iter().find(|spot| now.space().is_open(*spot, 0.0))
    }
}

impl Behaviour for LendAHand {
    const NAME: &'static str = "lend_a_hand";
    const ABOUT: &'static str = "Takes the other end of what a player cannot lift alone";
    const EVERY: u32 = 1;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let facts = now.facts();
        (now.body.role == Role::Crew).then_some(())?;
        let mut loads = facts.things.links.keys().filter_map(|id| facts.load(*id));
        let load = loads.find(|load| {
            let is_near = |at: Vec2| at.distance(now.body.at()) < EARSHOT;
            load.kilos > load.strength && player_at(load, now).is_some_and(is_near)
        })?;
        let doings = now.snapshot.people.doings.values().iter();
        let helpers = doings.filter(|doing| doing.activity == Id::new(Self::NAME)).count();
        let coming = (helpers + 1).saturating_sub(load.holds.len());
        let is_needed =
            helpers < PLACES.len() && load.kilos > load.strength + SHARE * coming as f32;
        let behaviour = Self { load: load.id, place: helpers as u8, tries: 0 };
        let is_able = model::agility(now.who, now.body, now.snapshot).hands_free
            && behaviour.spot(&load, now).is_some();
        (is_needed && is_able).then_some(Offer {
            want: 0.8,
            reason: Reason::of("asked"),
            behaviour,
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let facts = now.facts();
        let Some(load) = facts.load(self.load) else { return Ok(()) };
        if player_at(&load, now).is_none() || load.holds.iter().any(|hold| hold.who == now.who) {
            return stay_while(player_at(&load, now).is_some());
        }
        stay_while(now.body.travel == Travel::Going || facts.things.works.contains_key(&now.who))?;
        self.tries += 1;
        let to = self.spot(&load, now).filter(|_| self.tries < TRIES).ok_or(Pending::Never)?;
        if to.distance(now.body.at()) > NEAR_ENOUGH {
            now.ask(Goal::Go { to, within: 0.2, pace: Pace::Hurry });
        } else {
            let sighting = Sighting { target: Some(Target::Item(load.id)), at: load.placement.at };
            let grab = facts.deed(now.who, sighting, |task| task.verb == Verb::Haul(Haul::Grab));
            grab.into_iter().for_each(|deed| now.ask(Goal::Work(deed)));
        }
        Err(Pending::NotYet)
    }
}
