//! Fells a young tree when wood is short: looks where it will land, warns, and waits until that is clear.

use content::site::Plant;
use content::{Cutting, EventKind, Pose};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{About, Event, Goal, Item, ItemId, Pace, PersonId, Target};
use serde::{Deserialize, Serialize};
use space::PlantId;

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::jobs;
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::tools::{self, AXE, CHAINSAW};
use crate::woodwork::{cutting, piles, trees};

const TOOLS: &[&str] = &[CHAINSAW, AXE];
/// The share of the woodpile below which wood is short, and below which it presses in full.
const SHORT: (f32, f32) = (0.95, 0.35);
/// How much it presses while the last tree is enough.
const IF_ASKED: f32 = 0.05;
/// The note of a crash, and the metres that it carries.
const CRASH: (&str, f32) = ("heard_a_tree_fall", 250.0);
/// The seconds for which that tree is enough, by the share of the woodpile that is full.
const ENOUGH: [(f32, f32); 2] = [(0.5, 600.0), (0.8, 2400.0)];
/// The metres above its foot at which they cut.
const HEIGHT: f32 = 0.6;
/// The share of the cut from which it may go, and the seconds between two warnings.
const GOING: f32 = 0.55;
const WARNINGS: f32 = 9.0;
/// The seconds that they give people to get clear, and for which they watch it come down.
const GRACE: f32 = 2.5;
const WATCHING: f32 = 5.0;
/// How often they wait so, and look for another place to stand, before they leave the tree.
const MOST_WAITS: u8 = 16;
const MOST_STANDS: u8 = 3;
/// The seconds for which they remember that a tree has no room.
const A_DAY: f32 = 3600.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct FellTree {
    tree: Plant,
    tool: ItemId,
    stand: Option<Vec2>,
    stands: u8,
    waits: u8,
    has_cut: bool,
    chores: Chores,
}

fn crashed(now: &mut Situation, _: Event) {
    if let Some(pile) = now.member().and_then(|_| piles::home(now)) {
        let [(low, short), (high, long)] = ENOUGH;
        let seconds = pile.fullness(now).clamp(low, high).remap(low, high, short, long);
        now.note(CRASH.0, About::default(), seconds);
    }
}

/// The tree that needs felling, how much, and why.
fn due(now: &Situation) -> Option<(f32, &'static str, Plant)> {
    let pile = now.knows_woodwork().then(|| piles::home(now))??;
    let (at, is_asked) =
        (pile.placement.at.xz(), now.has_duty("felling") || now.has_duty("firewood"));
    now.is_free(Claim::sole(FellTree::NAME)).then_some(())?;
    if let Some(tree) = trees::left_over(at, now) {
        return Some((1.0, "half_felled", tree));
    }
    let is_time = now.noted(CRASH.0).is_none();
    (is_asked || is_time).then_some(())?;
    let lack = (SHORT.0 - pile.fullness(now)) / (SHORT.0 - SHORT.1);
    (lack > 0.0 && !trees::one_is_down(at, now) && piles::former(now).is_none()).then_some(())?;
    let pressing = if is_time { (0.5 + 0.5 * lack).min(1.0) } else { IF_ASKED };
    Some((pressing, "wood_short", trees::whole(at, now)?))
}

impl FellTree {
    pub fn look(now: &Situation) -> Option<(f32, &'static str, Self)> {
        let ((pressing, reason, tree), tool) = (due(now)?, tools::pick(TOOLS, now)?);
        Some((pressing, reason, Self::new(tree, tool)))
    }

    fn new(tree: Plant, tool: ItemId) -> Self {
        let chores = Chores::default();
        Self { tree, tool, stand: None, stands: 0, waits: 0, has_cut: false, chores }
    }

    /// One that is half felled, or else the nearest to a place.
    pub fn near(place: Vec2, now: &Situation) -> Option<Self> {
        let tree = trees::left_over(place, now).or_else(|| trees::whole(place, now))?;
        Some(Self::new(tree, tools::pick(TOOLS, now)?))
    }

    /// The nearest tree so many metres from where somebody else fells, to fall away from them.
    pub fn beside(theirs: Vec2, metres: std::ops::Range<f32>, now: &Situation) -> Option<Self> {
        let tool = tools::pick(TOOLS, now)?;
        let tree = trees::whole_that(|it| metres.contains(&it.at.distance(theirs)), theirs, now)?;
        let stand = trees::stand(&tree, 2.0 * tree.at - theirs, now);
        Some(Self { stand, ..Self::new(tree, tool) })
    }

    fn notched<'a>(&self, now: &Situation<'a>) -> Option<(ItemId, &'a Item)> {
        trees::notched(now).find(|(_, it)| it.timber.tree.at == self.tree.at)
    }

    /// None once it is down.
    fn target(&self, now: &Situation) -> Option<Target> {
        let id = PlantId::of(&self.tree);
        now.space().plant(id).map(|_| id.into()).or_else(|| Some(self.notched(now)?.0.into()))
    }

    fn endangered(&self, now: &Situation) -> Option<PersonId> {
        let danger = trees::danger(self.tree.at, trees::tip(&self.tree, now.body.at())).grown(-0.5);
        let mut people =
            now.cells.within(2.0 * self.tree.height, self.tree.at, &now.snapshot.world);
        people
            .find(|(who, it)| *who != now.who && !it.hidden && danger.contains(it.at()))
            .map(|it| it.0)
    }

    /// Whether it was time for one.
    fn warn(&self, now: &mut Situation) -> bool {
        let is_due = now.once_in(WARNINGS, "warned");
        if is_due {
            let (person, place) =
                (self.endangered(now), Some(trees::tip(&self.tree, now.body.at())));
            let about = About { person, place, ..About::target(PlantId::of(&self.tree)) };
            now.say(if person.is_some() { "timber_move" } else { "timber" }).about(about);
        }
        is_due
    }

    fn leave_it(&self, now: &mut Situation) -> Option<Chore> {
        now.note(trees::HEMMED_IN, About::target(PlantId::of(&self.tree)), A_DAY);
        now.say("no_room_to_fell");
        None
    }

    fn next(&mut self, now: &mut Situation) -> Option<Chore> {
        let tip = trees::tip(&self.tree, now.body.at());
        let Some(target) = self.target(now) else {
            std::mem::take(&mut self.has_cut).then_some(())?;
            now.say("tree_down");
            return Some(Chore::wait(WATCHING, Pose::Stand, Some(tip)));
        };
        if self.stand.is_none() {
            self.stand = trees::stand(&self.tree, piles::home(now)?.placement.at.xz(), now);
        }
        let Some(stand) = self.stand.filter(|_| self.stands <= MOST_STANDS) else {
            return self.leave_it(now);
        };
        (!now.shuns(target) && !now.shuns(self.tool)).then_some(())?;
        if now.items().bearer(self.tool).is_none() {
            return Some(Chore::take(self.tool, now));
        }
        let is_there = now.body.at().distance(self.tree.at) < verbs::Attempt::RANGE;
        if self.stands == 0 || !is_there || !trees::falls_freely(&self.tree, now.body.at(), now) {
            self.stands += 1;
            return Some(Chore::walk(stand, 0.1, Pace::Walk));
        }
        if self.warn(now) || self.endangered(now).is_some() {
            self.waits += 1;
            return (self.waits <= MOST_WAITS).then(|| Chore::wait(GRACE, Pose::Stand, Some(tip)));
        }
        let notch = self.notched(now).and_then(|(_, it)| cutting::notch(it, Cutting::Across));
        let at = notch.unwrap_or(now.space().on_floor(self.tree.at) + Vec3::Y * HEIGHT);
        let cut = cutting::cut(Cutting::Across, now.items().get(self.tool)?, target, now)?;
        self.has_cut = true;
        Some(cut.at(at).into())
    }
}

impl Behaviour for FellTree {
    const NAME: &'static str = "fell_tree";
    const ABOUT: &'static str =
        "Fells a young tree when wood is short, where it hits nothing and nobody";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const PAUSE: f32 = 10.0;
    const JOB: Option<&'static str> = Some("felling");
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::TreeFelled, CRASH.1, crashed)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        jobs::offer(now, || Self::look(now))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !tools::is_still_theirs(self.tool, now) {
            return Ok(());
        }
        if let Some(fright) = tools::wield(self.tool, now) {
            self.stands = 0;
            self.chores.switch_to(fright);
            return Err(Pending::NotYet);
        }
        let done = self.notched(now).and_then(|(_, it)| it.timber.cut).map_or(0.0, |it| it.done);
        if now.cut_of(now.who).is_some() && done > GOING {
            self.warn(now);
            self.endangered(now).into_iter().for_each(|_| now.ask(Goal::LetGo));
        }
        let mut chores = std::mem::take(&mut self.chores);
        let outcome = chores.step(now, |now| self.next(now));
        self.chores = chores;
        if self.waits > MOST_WAITS {
            now.shun(PlantId::of(&self.tree));
        }
        outcome
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::sole(Self::NAME), Claim::of(PlantId::of(&self.tree)), Claim::of(self.tool)]
            .into_iter()
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        tools::is_it(self.tool, item, now)
    }
}
