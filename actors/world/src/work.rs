//! The course of every task: stepping up, the movement, its effect, and again while the button is held.

mod effects;
mod footing;
mod rounding;

use content::{Footing, Need, Rhythm, Task};
use glam::Vec3;
use model::{
    Deed, Outbox, PeopleMail, PersonId, Refusal, Snapshot, Stage, TICK_SECONDS, Tick, Words, Work,
};
use verbs::Facts;

pub use self::effects::{Act, Effect};
use crate::World;
use crate::goals::wake;

/// The most metres from somebody's middle at which their task is seen and heard.
const ARM_AND_TOOL: f32 = 2.5;

/// By how much a master's movements are quicker than a beginner's.
const DEFT: f32 = 0.25;

impl World {
    /// The world as it is by now, so that of two who want one thing in one tick the second is refused.
    pub(crate) fn facts<'a>(&'a self, snapshot: &'a Snapshot) -> Facts<'a> {
        let Self { content, space, state, .. } = self;
        Facts { snapshot, content, space, bodies: &state.bodies, things: &state.things }
    }

    /// It takes the place of whatever they were doing.
    pub(crate) fn begin(
        &mut self,
        who: PersonId,
        deed: Deed,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let deed = match self.facts(snapshot).check(who, deed) {
            Ok(deed) => deed,
            Err(why) => return self.refuse(who, why, snapshot.clock.tick, outbox),
        };
        let task = &snapshot.content.tasks[deed.task];
        self.set_aside_for(who, task, snapshot);
        let deed = Deed { keep_on: deed.keep_on || self.is_latched(who, deed), ..deed };
        let tired = snapshot.people.doings.get(who).map_or(0.0, |it| it.demeanour.tired);
        let practice = task.skill.map_or(0.0, |skill| self.state.things.skill(who, skill));
        let work = Work {
            deed,
            tool: self.state.things.items.in_hand(who, deed.hand).map(|(id, _)| id),
            spot: self.facts(snapshot).spot(who, deed),
            stage: Stage::SteppingUp,
            since: snapshot.clock.tick,
            seconds: task.seconds * (1.0 + self.tuning.hands.weary_share * tired)
                / (briskness(who, snapshot) * (1.0 + DEFT * practice)),
            effects: 0,
            is_through: false,
            power: 0.0,
        };
        self.state.things.works.insert(who, work);
        if self.footing(who, &work) != Footing::Free {
            self.halt_for_work(who);
        }
    }

    pub(crate) fn let_go(&mut self, who: PersonId) {
        let is_latched = |work: &Work| self.is_latched(who, work.deed);
        let goes_on = self.state.things.works.get(&who).is_some_and(is_latched);
        if let Some(work) = self.state.things.works.get_mut(&who) {
            work.deed.keep_on = goes_on;
        }
    }

    fn is_latched(&self, who: PersonId, deed: Deed) -> bool {
        let latches = self.content.tasks.get(deed.task).is_some_and(|task| task.latches);
        latches && self.player_ids().any(|player| player == who)
    }

    pub(crate) fn aim(&mut self, who: PersonId, at: Vec3) {
        let can_move = |work: &&mut Work| work.deed.keep_on && work.deed.target.is_none();
        if let Some(work) = self.state.things.works.get_mut(&who).filter(can_move) {
            work.deed.at = if at.is_finite() { at } else { work.deed.at };
        }
    }

    pub(crate) fn refuse(&mut self, who: PersonId, why: Refusal, now: Tick, outbox: &mut Outbox) {
        self.tell(who, Words::Refused(why), now);
        outbox.mail.people.push(PeopleMail::Refused(who, why));
    }

    pub(crate) fn work_on(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for who in self.state.things.works.clone().keys().copied() {
            // An effect may end any work, its own too.
            let Some(mut work) = self.state.things.works.get(&who).copied() else { continue };
            let outcome = self.advance(who, &mut work, snapshot, outbox);
            let works = &mut self.state.things.works;
            if outcome == Ok(Course::GoesOn) && works.contains_key(&who) {
                works.insert(who, work);
                continue;
            }
            works.remove(&who);
            // Somebody else may have finished it while they stepped up.
            let is_done = |why: &Refusal| *why == Refusal::Pointless && work.deed.keep_on;
            if let Some(why) = outcome.err().filter(|why| work.effects == 0 && !is_done(why)) {
                self.refuse(who, why, snapshot.clock.tick, outbox);
                continue;
            }
            if let Some(deed) = self.facts(snapshot).sequel(who, &work) {
                self.begin(who, deed, snapshot, outbox);
            }
            wake(who, outbox);
        }
    }

    fn advance(
        &mut self,
        who: PersonId,
        work: &mut Work,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Result<Course, Refusal> {
        let task = snapshot.content.tasks.get(work.deed.task).ok_or(Refusal::NoSuchThing)?;
        let (now, held) = (snapshot.clock.tick, work.deed.keep_on);
        let seconds = now.seconds_since(work.since);
        let is_over = seconds >= work.seconds;
        let is_steady = task.rhythm == Rhythm::Steady && !work.is_through;
        let repeats = matches!(task.rhythm, Rhythm::Strokes | Rhythm::Steady);
        // An animal may trot on a little before it holds still.
        if work.stage == Stage::SteppingUp
            && matches!(work.deed.target, Some(model::Target::Animal(_)))
        {
            work.deed = self.facts(snapshot).check(who, work.deed)?;
        }
        match work.stage {
            Stage::SteppingUp if self.is_in_position(who, work, seconds)? => {
                // From here the point may be another, and the movement must be aimed at that.
                work.deed = self.facts(snapshot).check(who, work.deed).unwrap_or(work.deed);
                let winds = task.rhythm == Rhythm::WoundUp;
                (work.stage, work.since) =
                    (if winds { Stage::WindingUp } else { Stage::Reaching }, now);
            }
            Stage::WindingUp if held => {
                work.power = (seconds / self.tuning.hands.seconds_to_wind_up).min(1.0);
            }
            Stage::WindingUp => (work.stage, work.since) = (Stage::Reaching, now),
            Stage::Reaching if seconds >= task.impact * work.seconds => {
                work.stage = Stage::FollowingThrough;
                self.take_effect(who, work, snapshot, outbox)?;
            }
            Stage::FollowingThrough if is_steady && (held || !is_over) => {
                self.take_effect(who, work, snapshot, outbox)?;
            }
            Stage::FollowingThrough if is_over && held && repeats => {
                work.deed = self.facts(snapshot).going_on(who, work)?;
                work.seconds *= snapshot.content.tasks[work.deed.task].seconds / task.seconds;
                let has_to_move = self.step_to_work(who, work).is_some();
                work.stage = if has_to_move { Stage::SteppingUp } else { Stage::Reaching };
                work.since = now;
            }
            Stage::FollowingThrough if is_over => return Ok(Course::Ends),
            _ => {}
        }
        Ok(Course::GoesOn)
    }

    fn take_effect(
        &mut self,
        who: PersonId,
        work: &mut Work,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let facts = self.facts(snapshot);
        work.deed = facts.check(who, work.deed)?;
        let Work { deed, power, effects, .. } = *work;
        let (task, now) = (&snapshot.content.tasks[deed.task], snapshot.clock.tick);
        let tool = facts.items().in_hand(who, deed.hand);
        let about = tool.or_else(|| facts.items().nesting(deed.item()?).next()).map(|it| it.1.kind);
        let back =
            facts.bodies.get(who).map_or(Vec3::Y, |it| it.feet.with_y(deed.at.y + 0.5) - deed.at);
        let act = Act { snapshot, who, deed, task, tool: tool.map(|it| it.0), power };
        if effects == 0 && snapshot.content.texts.has(&format!("did.{}", deed.task)) {
            self.tell(who, Words::Did(deed.task, about), now);
        }
        let Effect { target, is_through } = self.carry_out(&act, outbox)?;
        (work.deed.target, work.is_through, work.effects) = (target, is_through, effects + 1);

        /// A steady task is felt and shown once in so many ticks.
        const PULSE: u32 = 6;
        let is_steady = task.rhythm == Rhythm::Steady;
        if !is_steady || effects.is_multiple_of(PULSE) {
            // A throw is aimed far beyond the hand that is heard.
            let chest = self.state.bodies.get(who).map_or(deed.at, |it| it.feet + Vec3::Y);
            let at = chest.move_towards(deed.at, ARM_AND_TOOL);
            task.cue.into_iter().for_each(|cue| self.show(cue, at, back.normalize_or_zero(), now));
            self.exert(
                who,
                task,
                if is_steady { PULSE as f32 * TICK_SECONDS } else { work.seconds },
                outbox,
            );
        }
        task.event.filter(|_| effects == 0).into_iter().for_each(|it| outbox.report(it, Some(who)));
        Ok(())
    }

    fn exert(&mut self, who: PersonId, task: &Task, seconds: f32, outbox: &mut Outbox) {
        if task.effort > 0.0 {
            outbox.mail.people.push(PeopleMail::Feel(who, Need::Fatigue, task.effort * seconds));
            self.soil_at_work(who, task.effort * seconds);
        }
        task.skill.into_iter().for_each(|skill| self.practise(who, skill, seconds));
    }

    pub(crate) fn practise(
        &mut self,
        who: PersonId,
        skill: content::Id<content::Skill>,
        seconds: f32,
    ) {
        let level = self.state.things.practice.entry(who).or_default().entry(skill).or_default();
        *level += (1.0 - *level) * (seconds / self.tuning.hands.seconds_to_learn).min(1.0);
    }
}

#[derive(PartialEq, Eq)]
enum Course {
    GoesOn,
    Ends,
}

/// Times as fast as usual that one of the crew works at a job, by their tempo and their liking for it.
fn briskness(who: PersonId, snapshot: &Snapshot) -> f32 {
    const BY_TEMPO: f32 = 0.4;
    const BY_LIKING: f32 = 0.2;
    let share = || {
        let portrait = snapshot.people.portraits.get(who)?;
        let member =
            snapshot.content.cast.get(snapshot.world.bodies.get(who)?.persona.member()?)?;
        let liking = member.liking(portrait.job?.0);
        Some(BY_TEMPO * (portrait.traits.tempo - 0.5) + BY_LIKING * (liking - 0.5))
    };
    1.0 + share().unwrap_or_default()
}
