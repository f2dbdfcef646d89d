//! Has caught fire: runs a few steps, and then remembers to drop and roll.

use content::Verb;
use glam::Vec2;
use model::{Gait, Goal, Rolls, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::situation::Situation;
use crate::steps::{do_here, spots};

/// The seconds for which the calmest run, and the most nervous.
const PANIC: (f32, f32) = (1.8, 3.5);
/// Metres of one dash, and the radians by which it may veer.
const DASH: (f32, f32) = (9.0, 1.3);

#[derive(Clone, Serialize, Deserialize)]
pub struct Burn;

impl Behaviour for Burn {
    const NAME: &'static str = "burn";
    const ABOUT: &'static str = "Runs about on fire, and then drops and rolls";
    const PARTS: Parts = Parts::LEGS.and(Parts::MAIN_HAND);
    const FOR_GUESTS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_ablaze = now.snapshot.world.things.ablaze.contains_key(&now.who);
        is_ablaze.then_some(Offer { want: 5.0, reason: Reason::of("fire"), behaviour: Self })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let world = &now.snapshot.world;
        let Some(ablaze) = world.things.ablaze.get(&now.who) else {
            return stay_while(world.feats.get(now.who).is_some());
        };
        stay_while(ablaze.dropping.is_some() || now.body.berth.is_some())?;
        let nerves = now.traits.nerves;
        if now.tick().seconds_since(ablaze.since) > PANIC.0 + (PANIC.1 - PANIC.0) * nerves {
            do_here(now, Verb::Roll).or(Err(Pending::NotYet))?;
        } else if now.body.travel != Travel::Going {
            let (at, ahead) = (now.body.at(), model::direction(now.body.yaw));
            let away =
                now.amenities.hearth_within(at, DASH.0).and_then(|it| (at - it).try_normalize());
            let to = spots::outdoors(now, |now| {
                let veer = Vec2::from_angle(now.luck.between(-DASH.1, DASH.1));
                at + veer.rotate(away.unwrap_or(ahead)) * DASH.0
            });
            to.into_iter().for_each(|to| now.ask(Goal::Cross { to, gait: Gait::Sprint }));
        }
        Err(Pending::NotYet)
    }
}
