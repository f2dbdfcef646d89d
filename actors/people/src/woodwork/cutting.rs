//! Fetches a tool and cuts wood that lies about, one cut after another.

use content::{Cutting, Pose, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, ItemId, Pace, PersonId, Place, Rolls};
use serde::{Deserialize, Serialize};

use super::tools::{self, AXE, CHAINSAW, SHEARS};
use super::{RANGE, SKILL, piles, work_place};
use crate::behaviour::{Outcome, Pending};
use crate::building::timber;
use crate::claims::Claim;
use crate::find::Found;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Attempt, Chore, Chores, spots};

/// Metres within which they go on to the next piece.
const ONWARDS: f32 = 12.0;
/// Metres within which they lay a tool down to see to the work place.
const AT_THE_PIECE: f32 = 6.0;
/// Metres that they keep from where somebody else is cutting.
const SWING: f32 = 1.6;
/// The seconds that a cut may take, and for which they let the pieces come to rest.
const LONGEST_CUT: f32 = 60.0;
const SETTLING: f32 = 0.6;
/// The m/s from which they do.
const ROLLING: f32 = 0.4;
/// The metres by which a beginner's cut is off, and the skill from which none is.
const BY_EYE: (f32, f32) = (0.2, 0.5);
/// The seconds between two remarks on the work.
const REMARKS: f32 = 200.0;

/// One stage between the felled tree and the firewood.
pub struct Craft {
    way: Cutting,
    /// The kinds of piece that it is done to.
    on: &'static [&'static str],
    /// From the best down.
    tools: &'static [&'static str],
    /// The topic of what they mutter at it.
    remark: &'static str,
}

pub const TRIMMING: Craft = Craft {
    way: Cutting::Boughs,
    on: &["felled_tree"],
    tools: &[AXE, SHEARS, CHAINSAW],
    remark: "trimming",
};
pub const BUCKING: Craft =
    Craft { way: Cutting::Across, on: &["log"], tools: &[CHAINSAW, AXE], remark: "cutting_logs" };
/// It cuts logs to build with.
pub const TIMBERING: Craft = Craft { remark: "build_lengths", ..BUCKING };
pub const SPLITTING: Craft = Craft {
    way: Cutting::Along,
    on: &["round", "half", "quarter"],
    tools: &[AXE],
    remark: "splitting",
};
pub const GRUBBING: Craft = Craft {
    way: Cutting::Across,
    on: &["tree_stump"],
    tools: &[AXE, CHAINSAW],
    remark: "grubbing",
};

/// The task by which a tool cuts something in a way, with the button held until it is through.
pub fn cut(way: Cutting, tool: &Item, target: model::Target, now: &Situation) -> Option<Attempt> {
    let (name, _) = now.content().tasks.iter().find(|(_, task)| {
        matches!(task.verb, Verb::Cut(blade) if blade.way == way)
            && task.with.iter().any(|tag| tool.has_tag(*tag, now.content()))
            && task.on.iter().any(|tag| now.facts().has_tag(target, *tag))
    })?;
    Some(Chore::task(name.name()).on(target).for_up_to(LONGEST_CUT))
}

/// Where a cut has been begun in a piece.
pub fn notch(piece: &Item, way: Cutting) -> Option<Vec3> {
    let begun = piece.timber.cut.filter(|cut| cut.way == way)?;
    Some(piece.place.placement()?.to_world(Vec3::Y * begun.along))
}

impl Craft {
    /// Where a piece needs it next.
    fn point(&self, piece: &Item, now: &Situation) -> Option<Vec3> {
        let is_spared = piece.is_of_the_old_trunk() && self.way == Cutting::Across;
        (self.on.contains(&piece.kind.name()) && !is_spared).then_some(())?;
        if let Place::Fixed(stump) = piece.place {
            return Some(stump.at);
        }
        if self.remark == TIMBERING.remark {
            let (shortest, longest) = now.content().building.log_lengths;
            let length = shortest.midpoint(longest).min(piece.size.y / 2.0);
            let at = piece.place.placement()?.to_world(Vec3::Y * (length - piece.size.y / 2.0));
            return timber::is_a_trunk(piece, now).then(|| notch(piece, self.way).unwrap_or(at));
        }
        (self.way != Cutting::Across || !timber::is_kept(piece, now)).then_some(())?;
        let needs = now.facts().obvious(piece, now.body.feet);
        let (_, at) = needs.into_iter().find(|(way, _)| *way == self.way)?;
        notch(piece, self.way).or(Some(at))
    }

    /// The nearest to them of those within so many metres of a point.
    fn piece<'a>(&self, middle: Vec2, metres: f32, now: &Situation<'a>) -> Option<Found<'a>> {
        let is_in_a_swing = |at: Vec3| {
            now.cutters().any(|who| {
                now.things().works.get(&who).is_some_and(|it| it.deed.at.distance(at) < SWING)
            })
        };
        let is_near =
            |it: &Item| it.place.placement().is_some_and(|it| it.at.xz().distance(middle) < metres);
        let all = self.on.iter().flat_map(|kind| now.items().of_kind(content::Id::new(kind)));
        let due = all.filter(|(_, it)| {
            is_near(it) && self.point(it, now).is_some_and(|at| !is_in_a_swing(at))
        });
        let away = |it: &Found| it.at.distance_squared(now.body.feet);
        due.filter_map(|(id, _)| now.available(id)).least_by(away)
    }

    pub fn piece_by_the_pile<'a>(&self, now: &Situation<'a>) -> Option<Found<'a>> {
        self.piece(piles::home(now)?.placement.at.xz(), RANGE, now)
    }

    /// On the nearest trunk that is fit for building, wherever it lies.
    pub fn for_timber(&self, now: &Situation) -> Option<Cutter> {
        let all = self.on.iter().flat_map(|kind| now.tagged(kind));
        let due = all.filter(|it| timber::is_a_trunk(it.1, now) && self.point(it.1, now).is_some());
        let piece = due
            .filter_map(|it| now.available(it.0))
            .least_by(|it| it.at.distance(now.body.feet))?;
        Some(Cutter::new(piece.id, tools::pick(self.tools, now)?))
    }

    /// How much it needs doing, which is more for somebody who has the tool in hand, and how.
    pub fn look(&self, now: &Situation) -> Option<(f32, Cutter)> {
        now.knows_woodwork().then_some(())?;
        let (piece, tool) = (self.piece_by_the_pile(now)?.id, tools::pick(self.tools, now)?);
        let pressing = if now.items().bearer(tool).is_some() { 1.0 } else { 0.7 };
        Some((pressing, Cutter::new(piece, tool)))
    }
}

/// Whether any wood still waits for a blade, whoever is to see to it.
pub fn is_work_left(now: &Situation) -> bool {
    let Some(pile) = piles::home(now).map(|it| it.placement.at) else { return false };
    [TRIMMING, BUCKING, SPLITTING].iter().any(|craft| {
        let mut pieces =
            craft.on.iter().flat_map(|kind| now.items().of_kind(content::Id::new(kind)));
        pieces.any(|(id, it)| {
            craft.point(it, now).is_some_and(|at| at.distance(pile) < RANGE) && !now.shuns(id)
        })
    })
}

/// A player near them who has the only tool for some work that waits.
pub fn tool_withheld(now: &Situation) -> Option<(PersonId, ItemId)> {
    /// In metres.
    const NEAR: f32 = 30.0;
    let players = now
        .snapshot
        .world
        .players
        .iter()
        .filter(|who| now.knows_woodwork() && now.is_within(NEAR, **who));
    let held = players
        .flat_map(|who| now.items().held_by(*who).map(|(id, tool)| (*who, id, tool.kind.name())));
    let is_needed = |kind: &str| {
        let mut crafts =
            [TRIMMING, BUCKING, SPLITTING].into_iter().filter(|it| it.tools.contains(&kind));
        crafts.any(|it| tools::pick(it.tools, now).is_none() && it.piece_by_the_pile(now).is_some())
    };
    held.filter(|it| now.would_use(it.2) && is_needed(it.2)).map(|(who, id, _)| (who, id)).next()
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Cutter {
    piece: ItemId,
    tool: ItemId,
    chores: Chores,
}

impl Cutter {
    pub fn new(piece: ItemId, tool: ItemId) -> Self {
        Self { piece, tool, chores: Chores::default() }
    }

    /// Through once no piece near them needs it, or the work place needs seeing to first.
    pub fn step(&mut self, craft: &Craft, now: &mut Situation) -> Outcome {
        if !tools::is_still_theirs(self.tool, now) {
            return Ok(());
        }
        if let Some(fright) = tools::wield(self.tool, now) {
            self.chores.switch_to(fright);
            return Err(Pending::NotYet);
        }
        if now.cut_of(now.who).is_some() && now.once_in(REMARKS, "wood_remark") {
            now.say(craft.remark);
        }
        let Self { piece, tool, chores } = self;
        chores.step(now, |now| next(craft, piece, *tool, now))
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        [Claim::of(self.piece), Claim::of(self.tool)].into_iter()
    }

    pub fn keeps(&self, item: &Item, now: &Situation) -> bool {
        tools::is_it(self.tool, item, now)
    }
}

fn next(craft: &Craft, id: &mut ItemId, tool: ItemId, now: &mut Situation) -> Option<Chore> {
    if now.items().bearer(tool).is_none() {
        // What needs both hands comes before the walk for the tool.
        if let Some(at) = now.items().get(*id).and_then(|piece| craft.point(piece, now)) {
            work_place::will_do(*id, at.xz(), now).then_some(())?;
        }
        return (!now.shuns(tool)).then(|| Chore::take(tool, now));
    }
    let is_due = |it: &&Item| craft.point(it, now).is_some() && !now.shuns(*id);
    let Some(piece) = now.items().get(*id).filter(is_due).or_else(|| {
        *id = craft.piece(now.body.at(), ONWARDS, now)?.id;
        now.items().get(*id)
    }) else {
        let is_near = |it: model::Placement| it.at.distance(now.body.feet) < ONWARDS / 2.0;
        let is_rolling =
            |it: &Item| now.is("fuel", it) && it.place.placement().is_some_and(is_near);
        let must_wait =
            now.cutters().next().is_none() && now.items().moving().any(|(_, it)| is_rolling(it));
        return must_wait.then(|| Chore::wait(SETTLING, Pose::Stand, None));
    };
    let (mut at, grain) = (craft.point(piece, now)?, piece.place.placement()?.turn * Vec3::Y);
    if matches!(piece.place, Place::Loose { moving: Some(it), .. } if it.velocity.length() > ROLLING)
    {
        return Some(Chore::wait(SETTLING, Pose::Stand, None));
    }
    // The tool is put down where it will be needed.
    let is_far = at.xz().distance(now.body.at()) > AT_THE_PIECE;
    if is_far
        && work_place::fault(*id, at.xz(), now).is_some()
        && let Some(spot) = spots::beside(at.xz(), false, now)
    {
        return Some(Chore::walk(spot, 1.5, Pace::Walk));
    }
    work_place::will_do(*id, at.xz(), now).then_some(())?;
    if craft.way == Cutting::Across && piece.timber.cut.is_none() {
        let off = BY_EYE.0 * (1.0 - now.skill(SKILL) / BY_EYE.1).max(0.0);
        at += grain * now.luck.between(-off, off);
    }
    Some(cut(craft.way, now.items().get(tool)?, (*id).into(), now)?.at(at).into())
}
