//! What a stroke of work does to a project, and to the log on a trestle.

use content::{Cue, Cutting, EventKind, Id, Milling, Project, Verb};
use glam::{FloatExt, Vec3};
use model::{
    Built, Cut, Event, Flow, Item, ItemId, Outbox, Place, Placement, Refusal, Role, Rolls, Tick,
};
use verbs::room;

use crate::World;
use crate::work::{Act, Effect};

/// Metres beside a trestle at which what is sawn is laid down, and between two pieces.
const LAID: (f32, f32) = (1.6, 0.3);
/// The seconds of a player's work that are reported as one spell.
const SPELL: f32 = 10.0;
/// The seconds of a beginner's work in which a step is undone.
const TAKING_DOWN: f32 = 60.0;
/// Metres within which a player is told that a step is done.
const TOLD: f32 = 25.0;

impl World {
    /// The seconds of a beginner's work that one stroke is worth.
    fn worth(&self, act: &Act) -> f32 {
        let paces = self.content.building.paces;
        let skill = act.task.skill.map_or(0.0, |it| self.state.things.skill(act.who, it));
        let is_a_player = self.state.bodies.get(act.who).is_some_and(|it| it.role == Role::Player);
        act.task.seconds
            * 1.0.lerp(paces.master, skill)
            * if is_a_player { paces.player } else { 1.0 }
    }

    pub(crate) fn build(&mut self, act: &Act, outbox: &mut Outbox) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (it, paces) = (attempt.undertaking()?.0, self.content.building.paces);
        let lead = act.snapshot.story.tale.charge(it.id).lead;
        let handicaps = [
            (lead.is_none(), paces.without_lead),
            (act.task.verb == Verb::MakeDo, paces.without_tool),
            (it.step.is_high() && !attempt.is_up_a_ladder(), paces.without_ladder),
        ];
        let pace: f32 = handicaps.into_iter().filter(|it| it.0).map(|it| it.1).product();
        let share = it.built.share + pace * self.worth(act) / it.step.seconds;
        let used =
            it.step.left(share).flat_map(|(kind, left)| it.stock(kind).take(it.needs(kind) - left));
        let (id, used, mut built) = (it.id, Vec::from_iter(used), Built { share, ..it.built });
        if it.built == Built::default() {
            let mut taste = act.snapshot.dice.rolls(Tick(0), lead.unwrap_or(act.who).0, id.name());
            built.variant =
                (taste.share() * f32::from(Project::VARIANTS)) as u8 % Project::VARIANTS;
        }
        used.into_iter().for_each(|item| self.build_in(item, act));
        let (strokes, spell) =
            (self.state.things.works.get(&act.who), (SPELL / act.task.seconds) as u32);
        let is_a_player = act.snapshot.world.players.contains(&act.who);
        if is_a_player && strokes.is_some_and(|it| (it.effects + 1).is_multiple_of(spell.max(1))) {
            outbox.report(EventKind::BuiltOn, Some(act.who));
        }
        if share >= 1.0 {
            (built.step, built.share) = (built.step + 1, 0.0);
            self.announce(id, built, act, outbox);
        }
        self.state.things.projects.insert(id, built);
        Ok(())
    }

    pub(crate) fn dismantle(&mut self, act: &Act) -> Result<(), Refusal> {
        let (id, _) = self.attempt(act)?.coming_down()?;
        let built = self.state.things.built(id);
        let steps = (built.step.min(self.content.projects[id].steps.len())) as f32 + built.share;
        let steps = (steps - self.worth(act) / TAKING_DOWN).max(Built::CLEARED as f32);
        self.state
            .things
            .projects
            .insert(id, Built { step: steps as usize, share: steps.fract(), ..built });
        Ok(())
    }

    fn build_in(&mut self, id: ItemId, act: &Act) {
        let item = self.state.things.items.get(id);
        if let Some((kind, lay)) = item.and_then(|it| Some((it.kind, it.place.placement()?))) {
            self.show(Cue::Knock(self.content.items[kind].material), lay.at, Vec3::Y, act.tick());
        }
        self.destroy(id, Flow::Consumed);
    }

    fn announce(&mut self, id: Id<Project>, built: Built, act: &Act, outbox: &mut Outbox) {
        let is_finished = built.next(&self.content.projects[id]).is_none();
        let kinds = [EventKind::StageStepDone].into_iter();
        for kind in kinds.chain(is_finished.then_some(EventKind::ProjectFinished)) {
            outbox.events.push(Event {
                kind,
                who: Some(act.who),
                whom: None,
                what: Some(id.cast()),
            });
        }
        let notice = if is_finished { "project_finished" } else { "step_built" };
        self.remark_around(notice, act.tick(), |feet| feet.distance(act.deed.at) < TOLD);
    }

    pub(crate) fn mill(&mut self, act: &Act, milling: Milling) -> Result<Effect, Refusal> {
        let attempt = self.attempt(act)?;
        let (holder, trestle) = attempt.object()?;
        let (id, log) = attempt.things.log_at(holder, attempt.content).ok_or(Refusal::NoLog)?;
        let before = log.timber.cut.filter(|it| it.way == Cutting::Along).map_or(0.0, |it| it.done);
        let is_steady = act.task.rhythm == content::Rhythm::Steady;
        let strokes = if is_steady { model::TICK_SECONDS / act.task.seconds } else { 1.0 };
        let done = before + strokes * self.worth(act) / milling.seconds;
        let placement = Placement::lying(Vec3::Y * (trestle.size.y / 2.0 + 0.2 * log.size.x), 0.0);
        let (frame, feet) = (attempt.placement(holder)?, attempt.body.feet);
        self.state.things.items.change(id, |log| {
            log.place = Place::Racked { holder, rack: 0, slot: 0, placement };
            log.timber.cut =
                Some(Cut { way: Cutting::Along, along: 0.0, side: Vec3::NEG_Z, done, kerf: 0.0 });
        });
        if done >= 1.0 {
            self.destroy(id, Flow::Chipped);
            self.lay_out_sawn(milling, frame, -frame.to_local(feet).x.signum(), act);
        }
        Ok(Effect { target: act.deed.target, is_through: done >= 1.0 })
    }

    /// To one `side` of a trestle, on what lies there already.
    fn lay_out_sawn(&mut self, milling: Milling, frame: Placement, side: f32, act: &Act) {
        let sawn = self.content.building.sawn[milling.into.cast()];
        for number in 0..sawn.count {
            let item = self.new_item(milling.into);
            let item = item.clone().resized(sawn.size.unwrap_or(item.size));
            let aside = side * (LAID.0 + LAID.1 * f32::from(number));
            let over = frame.then(Placement::lying(Vec3::X * aside, 0.0));
            let below = frame.at.y + room::HIGHEST_TOP;
            let lowered = room::lowered(self.facts(act.snapshot), item.size, over, below);
            let place = Place::dropped(lowered.unwrap_or(over));
            self.bring(Item { place, ..item }, Flow::Grown, act.snapshot);
        }
        self.show(Cue::Split, frame.at, Vec3::Y, act.tick());
    }
}
