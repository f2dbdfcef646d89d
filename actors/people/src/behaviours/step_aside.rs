//! Gets out of the way of a load that is coming at them: the quick-witted early, the slowest never.

use glam::{Vec2, Vec3Swizzles};
use model::{Pace, PersonId, Place, Travel};
use serde::{Deserialize, Serialize};
use verbs::hauling::{Load, is_up};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// With fewer wits they only complain.
const SLOWEST: f32 = 0.2;
/// The metres before a load from which anybody notices it, and the seconds that the quickest see ahead.
const FORESIGHT: (f32, f32) = (0.9, 3.0);
/// Metres beside a load within which they are in its way, and to which they go.
const ROOM: (f32, f32) = (0.35, 1.0);
/// In m/s.
const MOVING: f32 = 0.2;
/// The seconds for which they watch it go by.
const WATCHING: (f32, f32) = (1.5, 3.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct StepAside {
    to: Vec2,
    facing: Vec2,
    bearer: PersonId,
    go: GoTo,
    watch: Stay,
}

fn way_out(load: &Load, now: &Situation) -> Option<Vec2> {
    let Place::Loose { moving: Some(moving), .. } = load.item.place else { return None };
    let (way, speed) = moving.velocity.xz().normalize_and_length();
    let (at, size) = (now.body.at(), load.item.size);
    let is_near = at.distance(load.placement.at.xz()) < size.max_element() + 2.0 * FORESIGHT.1;
    (speed > MOVING && is_near && load.holds.iter().all(|it| it.who != now.who)).then_some(())?;
    let reach =
        |way: Vec2| (load.placement.turn.inverse() * way.extend(0.0).xzy()).abs().dot(size / 2.0);
    let offset = at - load.placement.at.xz();
    let (ahead, aside, half) = (offset.dot(way), way.perp_dot(offset), reach(way.perp()));
    let seen = reach(way) + FORESIGHT.0 + FORESIGHT.1 * now.traits.wits * speed;
    ((0.0..seen).contains(&ahead) && aside.abs() < half + ROOM.0).then_some(())?;
    let spots = [aside.signum(), -aside.signum()]
        .map(|side| at + way.perp() * (side * (half + ROOM.1) - aside));
    spots.into_iter().find(|spot| now.space().is_open(*spot, 0.0))
}

impl Behaviour for StepAside {
    const NAME: &'static str = "step_aside";
    const ABOUT: &'static str = "Gets out of the way of a load, unless too slow on the uptake";
    const FOR_GUESTS: bool = true;
    const PAUSE: f32 = 2.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let things = now.things();
        (!things.links.is_empty() && now.body.travel != Travel::Going).then_some(())?;
        let mut loads = things.links.keys().filter_map(|id| now.facts().load(*id));
        let (load, to) = loads.find_map(|load| Some((load, way_out(&load, now)?)))?;
        let is_free = is_up(now.body)
            && now.body.claim.is_none()
            && things.hold_of(now.who).is_none()
            && now.leader().is_none();
        is_free.then_some(())?;
        let (facing, bearer) = (now.body.at(), load.holds.first()?.who);
        Offer::new(
            1.4,
            "in_the_way",
            Self { to, facing, bearer, go: GoTo::default(), watch: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.traits.wits < SLOWEST {
            now.mind.feelings.annoy(0.2);
            now.say("load_shoves").to(self.bearer);
            return Ok(());
        }
        if now.once_in(20.0, "load_passes") {
            now.say("load_passes").to(self.bearer);
        }
        self.go.step(now, 0.2, Pace::Hurry, |_| Some(self.to))?;
        self.watch.step(now, content::Pose::Stand, Some(self.facing), WATCHING)
    }

    fn keeps(&self, _: &model::Item, _: &Situation) -> bool {
        true
    }
}
