//! A visitor goes round the snails' haunts, stoops at what there is to find, and makes a note of it.

use content::{EventKind, Plot, Pose};
use glam::{Vec2, Vec3Swizzles};
use model::{About, Goal, ItemId, Pace, Role, Rolls};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending};
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{GoTo, Stay, spots};

const WANT: f32 = 1.0;
/// The seconds for which they stoop, and then write.
const STOOPING: (f32, f32) = (3.0, 4.0);
const WRITING: (f32, f32) = (2.0, 3.0);
/// Metres that they go on where there is nothing to find.
const ONWARDS: f32 = 12.0;
const THROUGH: &str = "has_inspected";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WalkTheField {
    /// For each stop so far, the snail that was there.
    noted: Vec<Option<ItemId>>,
    stop: Option<Stop>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stop {
    at: Vec2,
    snail: Option<ItemId>,
    go: GoTo,
    stoop: Stay,
    write: Stay,
}

impl WalkTheField {
    fn next(&self, haunt: Plot, now: &mut Situation) -> Stop {
        let (snails, from) = (&now.content().side_jobs.snails, now.body.at());
        let all = now.items().of_kind(snails.dead).chain(now.items().of_kind(snails.stray));
        let placed = all.filter_map(|(id, item)| Some((Some(id), item.place.placement()?.at.xz())));
        let new = placed.filter(|(id, at)| haunt.distance(*at) < 1.0 && !self.noted.contains(id));
        let anywhere = haunt.nearest(from).move_towards(haunt.point(now.luck.shares()), ONWARDS);
        let (snail, at) = new.least_by(|it| it.1.distance(from)).unwrap_or((None, anywhere));
        Stop { at, snail, go: GoTo::default(), stoop: Stay::default(), write: Stay::default() }
    }
}

impl Stop {
    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.3, Pace::Walk, |now| spots::beside(self.at, false, now))?;
        self.stoop.step(now, Pose::Crouch, Some(self.at), STOOPING)?;
        if !self.write.has_begun() {
            let kind = self.snail.and_then(|it| now.items().get(it)).map(|it| it.kind);
            match kind.map(|it| it == now.content().side_jobs.snails.dead) {
                Some(true) => now.say("inspect_dead"),
                Some(false) => now.say("inspect_alive"),
                None => now.say("inspect_nothing"),
            };
        }
        self.write.step(now, Pose::Ponder, None, WRITING)?;
        now.ask(Goal::Stand(Pose::Stand.into()));
        Ok(())
    }
}

impl Behaviour for WalkTheField {
    const NAME: &'static str = "walk_the_field";
    const ABOUT: &'static str = "A visitor walks the field, and notes each snail";
    const FOR_VISITORS: bool = true;
    const COMMITMENT: f32 = 0.5;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let inspects = now.body.role == Role::Visitor && now.on_them("clipboard").is_some();
        (inspects && now.noted(THROUGH).is_none()).then_some(())?;
        Offer::new(WANT, "protected", Self::default())
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if let Some(stop) = &mut self.stop {
            // What cannot be got at is left out.
            if stop.step(now) == Err(Pending::NotYet) {
                return Err(Pending::NotYet);
            }
            self.noted.push(stop.snail);
        }
        let haunts = now.content().side_jobs.snails.haunts.iter();
        let mut stops = haunts.flat_map(|it| std::iter::repeat_n(it.plot, it.stops.into()));
        self.stop = stops.nth(self.noted.len()).map(|haunt| self.next(haunt, now));
        if self.stop.is_some() {
            return Err(Pending::NotYet);
        }
        now.note(THROUGH, About::default(), 3600.0);
        now.report(EventKind::FieldInspected);
        Ok(())
    }

    fn keeps(&self, _: &model::Item, _: &Situation) -> bool {
        true
    }
}
