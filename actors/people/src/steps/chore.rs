//! One thing to be done: a task with the walk to it, a walk, or a wait.

use content::{Id, Pose, Task};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Deed, Goal, Hand, Hands, ItemId, Pace, Place, Refusal, Target, Tick};
use serde::{Deserialize, Serialize};

use super::{GoTo, Stay, spots};
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::claims::Claim;
use crate::situation::Situation;

/// From within so many metres they need not walk.
const AT_HAND: f32 = 1.6;
/// From so many places they try before they give it up.
const TRIES: u8 = 3;
/// The seconds for which they wait until they are on their feet, or done with something else.
const PATIENCE: f32 = 12.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chore {
    Task(Attempt),
    Walk { to: Vec2, within: f32, pace: Pace, go: GoTo },
    Wait { seconds: f32, pose: Pose, facing: Option<Vec2>, stay: Stay },
}

/// At a task of `tasks/`, as a player would do it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    task: Id<Task>,
    target: Option<Target>,
    at: Option<Vec3>,
    hand: Option<Hand>,
    from: Option<Vec2>,
    /// For which the button is held at most.
    seconds: f32,
    is_claimed: bool,
    pace: Pace,
    go: Option<GoTo>,
    tries: u8,
    busy_since: Option<Tick>,
    begun: Option<Tick>,
}

impl Chore {
    /// Done once, where they stand, unless the methods of [`Attempt`] say more.
    pub fn task(name: &str) -> Attempt {
        Attempt {
            task: Id::new(name),
            target: None,
            at: None,
            hand: None,
            from: None,
            seconds: 0.0,
            is_claimed: false,
            pace: Pace::Walk,
            go: None,
            tries: 0,
            busy_since: None,
            begun: None,
        }
    }

    pub fn walk(to: Vec2, within: f32, pace: Pace) -> Self {
        Self::Walk { to, within, pace, go: GoTo::default() }
    }

    pub fn wait(seconds: f32, pose: Pose, facing: Option<Vec2>) -> Self {
        Self::Wait { seconds, pose, facing, stay: Stay::default() }
    }

    /// Into a free hand, from wherever it is.
    pub fn take(id: ItemId, now: &Situation) -> Self {
        let is_pocketed = now.items().get(id).is_some_and(|it| it.place == Place::Pocket(now.who));
        Self::task(if is_pocketed { "unpocket" } else { "take_in_hand" }).on(id).claimed().into()
    }

    /// Out of their hand: into a pocket if it is somebody's and fits, or else down beside them.
    pub fn put_away(id: ItemId, now: &Situation) -> Self {
        let item = now.items().get(id);
        let is_left =
            item.is_some_and(|it| it.place == Place::Held(now.who, Hands::One(Hand::Left)));
        let hand = if is_left { Hand::Left } else { Hand::Right };
        let pocket = Self::task("pocket").with(hand);
        if item.is_some_and(|it| it.owner.is_some()) && pocket.deed(now).is_ok() {
            return pocket.into();
        }
        Self::task("put_from_hand").with(hand).into()
    }

    /// Through once it is over. A task fails if it is refused, but not if it is merely cut short.
    pub fn step(&mut self, now: &mut Situation) -> Outcome {
        match self {
            Self::Task(attempt) => attempt.step(now),
            Self::Walk { to, within, pace, go } => go.step(now, *within, *pace, |_| Some(*to)),
            Self::Wait { seconds, pose, facing, stay } => {
                stay.step(now, *pose, *facing, (*seconds, *seconds))?;
                now.ask(Goal::Stand(Pose::Stand.into()));
                Ok(())
            }
        }
    }

    pub fn target(&self) -> Option<Target> {
        if let Self::Task(attempt) = self { attempt.target } else { None }
    }

    pub fn claim(&self) -> Option<Claim> {
        let Self::Task(Attempt { is_claimed: true, target, .. }) = self else { return None };
        target.map(Claim::Target)
    }
}

impl From<Attempt> for Chore {
    fn from(attempt: Attempt) -> Self {
        Self::Task(attempt)
    }
}

impl Attempt {
    /// They walk up to it first.
    pub fn on(self, target: impl Into<Target>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// The point that they aim at. On a target they walk up to it.
    pub fn at(self, point: Vec3) -> Self {
        Self { at: Some(point), ..self }
    }

    pub fn with(self, hand: Hand) -> Self {
        Self { hand: Some(hand), ..self }
    }

    /// They walk to this very spot first.
    pub fn standing_at(self, spot: Vec2) -> Self {
        Self { from: Some(spot), go: Some(GoTo::default()), ..self }
    }

    /// With the button held, until it ends by itself or so many seconds are over.
    pub fn for_up_to(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Others leave its target to them.
    pub fn claimed(self) -> Self {
        Self { is_claimed: true, ..self }
    }

    pub fn in_a_hurry(self) -> Self {
        Self { pace: Pace::Hurry, ..self }
    }

    fn point(&self, now: &Situation) -> Option<Vec3> {
        let before_them = now.body.feet + 0.6 * model::direction(now.body.yaw).extend(0.0).xzy();
        match self.target {
            Some(target) => {
                now.facts().point_on(target, self.at.unwrap_or(now.body.feet + Vec3::Y))
            }
            None => self.at.or(Some(before_them)),
        }
    }

    /// As it could be begun from where they are.
    pub fn deed(&self, now: &Situation) -> Result<Deed, Refusal> {
        let at = self.point(now).ok_or(Refusal::NoSuchThing)?;
        let check = |hand| {
            let deed =
                Deed { hand, keep_on: self.seconds > 0.0, ..Deed::new(self.task, self.target, at) };
            now.facts().check(now.who, deed)
        };
        let better = if now.traits.left_handed { Hand::Left } else { Hand::Right };
        match (self.hand, check(self.hand.unwrap_or(better))) {
            (None, Err(Refusal::Pointless | Refusal::HandsFull | Refusal::Injured)) => {
                check(better.other())
            }
            (_, verdict) => verdict,
        }
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let work = now.things().works.get(&now.who);
        if let Some(begun) = self.begun {
            if work.is_some_and(|it| it.deed.keep_on)
                && now.tick().seconds_since(begun) > self.seconds
            {
                now.ask(Goal::LetGo);
            }
            stay_while(work.is_some())?;
            return match now.mind.memory.refusal.filter(|_| now.mind.memory.refused > begun) {
                None => Ok(()),
                Some(Refusal::TooFar) => self.try_elsewhere(now),
                Some(_) => Err(Pending::Never),
            };
        }
        let point = self.point(now).ok_or(Pending::Never)?.xz();
        let is_theirs = self.target.and_then(Target::item).and_then(|id| now.items().bearer(id));
        let is_far = point.distance(now.body.at()) > AT_HAND && is_theirs != Some(now.who);
        let is_on_a_ladder = now.things().climbs.contains_key(&now.who);
        if self.target.is_some() && is_far && self.go.is_none() && !is_on_a_ladder {
            self.go = Some(GoTo::default());
        }
        if let Some(go) = &mut self.go {
            let (from, elsewhere) = (self.from, self.tries > 0);
            go.step(now, 0.25, self.pace, |now| {
                from.or_else(|| spots::beside(point, elsewhere, now))
            })?;
        }
        if self.seconds > 0.0 && self.target.is_some() {
            crate::jobs::size_up(now, point)?;
        }
        match self.deed(now).and_then(|deed| Refusal::Busy.unless(work.is_none()).map(|()| deed)) {
            Ok(deed) => {
                now.ask(Goal::Work(deed));
                self.begun = Some(now.tick());
                Err(Pending::NotYet)
            }
            Err(Refusal::Busy) => {
                let since = *self.busy_since.get_or_insert(now.tick());
                stay_while(now.tick().seconds_since(since) < PATIENCE).and(Err(Pending::Never))
            }
            Err(Refusal::TooFar) => self.try_elsewhere(now),
            Err(why) => {
                now.mind.memory.refusal = Some(why);
                Err(Pending::Never)
            }
        }
    }

    fn try_elsewhere(&mut self, now: &mut Situation) -> Outcome {
        (self.tries, self.begun, self.from) = (self.tries + 1, None, None);
        self.go = Some(GoTo::default());
        now.think_again_soon();
        stay_while(self.tries < TRIES && self.target.is_some()).and(Err(Pending::Never))
    }
}
