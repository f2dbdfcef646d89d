//! Which tool somebody takes, which they have been told to leave alone, and which they had better.

use content::{EventKind, Id};
use model::{About, Goal, Item, ItemId, Pace, Rolls};

use crate::situation::Situation;
use crate::steps::Chore;

pub const CHAINSAW: &str = "chainsaw";
pub const AXE: &str = "axe";
pub const SHEARS: &str = "shears";
/// Notes: the kind that they are to leave alone, and each item that they have worked with.
pub const BANNED: &str = "banned_tool";
pub const THEIR_TOOL: &str = "their_tool";
/// The seconds for which they remember such an item.
const THEIRS_FOR: f32 = 900.0;
/// The metres that they walk for a tool, and for the best one rather than the next.
const WALK: (f32, f32) = (90.0, 50.0);
/// From this they are too drunk for a blade.
const TOO_DRUNK: f32 = 0.6;
/// The courage that it takes to start a chainsaw without practice.
const DARING: f32 = 0.4;
/// The chance of a close call in each second of rash work: without clumsiness, and with all of it.
const CLOSE_CALLS: (f32, f32) = (0.04, 0.12);
/// The metres that they jump back, and the seconds that they take to get over it.
const FRIGHT: (f32, f32) = (0.9, 3.0);
/// The seconds between two remarks on taking what they should not.
const EXCUSES: f32 = 300.0;

impl Situation<'_> {
    pub fn is_banned(&self, kind: &str) -> bool {
        self.notes(BANNED).any(|it| it.name.is_some_and(|name| name.name() == kind))
    }

    pub fn has_worked_with(&self, id: ItemId) -> bool {
        self.notes(THEIR_TOOL).any(|it| it.item() == Some(id))
    }

    pub fn works_with(&mut self, id: ItemId) {
        self.note(THEIR_TOOL, About::target(id), THEIRS_FOR);
    }

    /// Whether they should not be using a kind of tool.
    fn is_rash(&self, kind: &str) -> bool {
        (kind == CHAINSAW && !self.is_practised(self.who))
            || (kind != SHEARS && self.mind.feelings.drunk > TOO_DRUNK)
    }

    pub fn would_use(&self, kind: &str) -> bool {
        let is_afraid =
            kind == CHAINSAW && !self.is_practised(self.who) && self.traits.courage < DARING;
        !is_afraid && !self.is_banned(kind)
    }
}

/// Of kinds that are listed from the best down: what they hold, or else the best that is worth the walk.
pub fn pick(kinds: &[&str], now: &Situation) -> Option<ItemId> {
    let kinds = || kinds.iter().filter(|kind| now.would_use(kind));
    let within = |metres| kinds().find_map(|kind| Some(now.nearest(metres, kind, |_| true)?.id));
    let held = kinds().find_map(|kind| Some(now.in_hand(kind)?.0));
    held.or_else(|| within(WALK.1)).or_else(|| within(WALK.0))
}

/// As long as nobody else has it, and they may.
pub fn is_still_theirs(id: ItemId, now: &Situation) -> bool {
    now.items().get(id).is_some_and(|tool| now.would_use(tool.kind.name()))
        && now.items().bearer(id).is_none_or(|bearer| bearer == now.who)
}

pub fn is_it(id: ItemId, item: &Item, now: &Situation) -> bool {
    now.items().get(id).is_some_and(|tool| std::ptr::eq(tool, item))
}

/// For each thought with a tool in hand. After a close call, it gives the pause that they need.
pub fn wield(id: ItemId, now: &mut Situation) -> Option<Chore> {
    let kind = now.items().get(id).filter(|it| it.place.person() == Some(now.who))?.kind;
    now.works_with(id);
    now.is_rash(kind.name()).then_some(())?;
    if now.once_in(EXCUSES, "rash") {
        let is_drunk = now.mind.feelings.drunk > TOO_DRUNK;
        now.say(if is_drunk { "tool_drunk" } else { "tool_unpractised" })
            .about(About::name(kind.name()));
    }
    let chance = CLOSE_CALLS.0 + (CLOSE_CALLS.1 - CLOSE_CALLS.0) * now.traits.clumsiness;
    (now.cut_of(now.who).is_some() && now.luck.chance(chance)).then_some(())?;
    now.report_of(EventKind::CloseCall, None, Some(Id::new(kind.name())));
    now.ask(Goal::Flinch);
    now.say("close_call").about(About::name(kind.name()));
    let back = now.body.at() - model::direction(now.body.yaw) * FRIGHT.0;
    let to = if now.space().is_open(back, 0.1) { back } else { now.body.at() };
    now.ask(Goal::Go { to, within: 0.2, pace: Pace::Hurry });
    Some(Chore::wait(FRIGHT.1, content::Pose::Stand, None))
}
