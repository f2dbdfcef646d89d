//! Working on a project, bringing it material, and sawing logs up for it.

use content::{Id, Project, ProjectStep, TAGS, Verb};
use glam::{Vec3, Vec3Swizzles};
use model::{Item, Refusal, Undertaking};

use crate::{Attempt, Facts, Verdict};

/// Metres from a project within which work on it is offered, and more from a ladder.
const AT_IT: f32 = 2.4;
const FROM_A_LADDER: f32 = 1.0;
/// Metres ahead, and above the feet, at which somebody on a ladder works.
const ALOFT: (f32, f32) = (0.55, 1.5);
/// Metres above the floor at which the ground is worked, and from which feet are up a ladder.
const LOW: f32 = 0.04;
const UP: f32 = 0.5;
/// Metres within which a tool is at a solid, and above the floor at which it works without one.
const TOUCHING: f32 = 0.3;
const FOOTINGS: f32 = 0.35;

impl<'a> Facts<'a> {
    fn open_projects(self) -> impl Iterator<Item = Undertaking<'a>> {
        let all = self.things.undertakings(self.content);
        all.filter(move |it| self.snapshot.story.tale.charge(it.id).is_open)
    }
}

impl<'a> Attempt<'a> {
    pub fn is_up_a_ladder(&self) -> bool {
        let climb = self.things.climb_of(self.who);
        climb.is_some_and(|(_, it)| self.body.feet.y - it.ends[0].y > UP)
    }

    /// The project that this is work on, and the point. Of two, it is the one nearer the aim.
    pub fn undertaking(&self) -> Result<(Undertaking<'a>, Vec3), Refusal> {
        let is_its_task = |it: &Undertaking| match self.task.verb {
            Verb::MakeDo => !self.content.tasks[it.step.task].with.contains(&TAGS.nothing),
            _ => it.step.task == self.deed.task,
        };
        let at = self.body.at();
        let reach = AT_IT + if self.is_up_a_ladder() { FROM_A_LADDER } else { 0.0 };
        let near = self.facts.open_projects().filter(|it| it.project.edge(at).distance(at) < reach);
        let points = near.filter(is_its_task).map(|it| (it, self.point_at(it)));
        let cost = |(it, point): &(Undertaking, Vec3)| {
            (!it.is_ready(), (1e2 * point.xz().distance(self.deed.at.xz())) as u32)
        };
        points.min_by_key(cost).ok_or(Refusal::Pointless)
    }

    /// The project that they would take apart here, and the point.
    pub fn coming_down(&self) -> Result<(Id<Project>, Vec3), Refusal> {
        let at = self.body.at();
        let mut edges = self.snapshot.coming_down().map(|(id, it)| (id, it.edge(at)));
        let (id, edge) = edges.find(|it| it.1.distance(at) < AT_IT).ok_or(Refusal::Pointless)?;
        Ok((id, edge.extend(self.body.feet.y + ProjectStep::REACH / 2.0).xzy()))
    }

    fn point_at(&self, it: Undertaking) -> Vec3 {
        let (feet, edge) = (self.body.feet, it.project.edge(self.body.at()));
        let is_on_it = edge.distance(feet.xz()) < 0.05;
        let aim = it.project.edge(feet.xz().move_towards(self.deed.at.xz(), AT_IT));
        let at = if is_on_it { aim } else { edge };
        if self.is_up_a_ladder() {
            let way = (at - feet.xz()).normalize_or(model::direction(self.body.yaw));
            return feet + (way * ALOFT.0).extend(ALOFT.1).xzy();
        }
        let floor = if is_on_it { feet.y } else { self.space.ground.height(at) };
        let is_underfoot = is_on_it && feet.y - self.space.ground.height(at) + UP > it.step.height;
        let height = if is_underfoot { LOW } else { it.step.height.clamp(LOW, ProjectStep::REACH) };
        self.brought_down(at.extend(floor + height).xzy(), floor, it)
    }

    /// To the top of what stands there so far, so that no tool works on the air.
    fn brought_down(&self, point: Vec3, floor: f32, it: Undertaking) -> Vec3 {
        let (at, takes_a_tool) =
            (point.xz(), !self.content.tasks[it.step.task].with.contains(&TAGS.nothing));
        let there = self
            .space
            .solids
            .near(at)
            .filter(|it| it.plot.distance(at) < TOUCHING && it.bottom < point.y);
        let top = there.map(|it| it.top_at(at)).reduce(f32::max);
        let top = top.or(takes_a_tool.then_some(floor)).unwrap_or(point.y);
        point.with_y(point.y.min(top.max(floor + FOOTINGS)))
    }
}

pub fn build(attempt: &Attempt) -> Verdict {
    let (it, at) = attempt.undertaking()?;
    // Nobody makes do who has the right tool in the other hand.
    let tool = &attempt.content.tasks[it.step.task].with;
    let is_it = |item: &Item| tool.iter().any(|tag| item.has_tag(*tag, attempt.content));
    let has_it = attempt.items().held_by(attempt.who).any(|it| is_it(it.1));
    Refusal::Pointless.unless(attempt.task.verb == Verb::Build || !has_it)?;
    Refusal::NoMaterial.unless(it.is_ready())?;
    Ok(at)
}

pub fn deliver(attempt: &Attempt) -> Verdict {
    let kind = attempt.tool()?.1.kind;
    let mut wanting = attempt.facts.open_projects().filter(|it| it.needs_soon(kind) > 0);
    let it = wanting.find(|it| it.project.is_by(attempt.body.at())).ok_or(Refusal::Pointless)?;
    let at = attempt.setting_down()?.at;
    Refusal::TooFar.unless(it.project.is_by(at.xz())).map(|()| at)
}

pub fn mill(attempt: &Attempt) -> Verdict {
    /// Metres from its middle up to which the blade goes along the trestle.
    const ALONG: f32 = 0.3;
    let (id, trestle) = attempt.object()?;
    let (_, log) = attempt.things.log_at(id, attempt.content).ok_or(Refusal::NoLog)?;
    let frame = attempt.placement(id)?;
    let along = frame.to_local(attempt.body.feet).z.clamp(-ALONG, ALONG);
    Ok(frame.to_world(Vec3::new(0.0, trestle.size.y / 2.0 + log.size.x / 2.0, along)))
}
