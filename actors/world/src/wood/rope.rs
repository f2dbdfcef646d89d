//! The throw line goes up, catches, and becomes the rope. Torn wires are drawn up again.

use content::{Cue, EventKind, Roping};
use glam::{FloatExt, Vec3, Vec3Swizzles};
use model::{
    Bough, Flow, Growth, Item, Outbox, Place, Placement, Refusal, Rigging, Rolls, Snapshot, Stream,
    TICK_SECONDS,
};
use space::crown_radius;

use crate::World;
use crate::work::Act;

/// The metres up that a throw gets without any wind-up and with all of it, and by which it strays.
const REACH: (f32, f32) = (7.0, 17.0);
const STRAYING: f32 = 1.3;
/// Whoever aims at nothing overhead throws for the bough at this share of its height.
const MIDDLE: f32 = 0.47;
/// Metres within which an aim says nothing of the direction.
const VAGUE: f32 = 3.0;
/// The metres beyond the team's place at which the rope is torn from a hand.
const SPARE: f32 = 12.0;
const SECONDS_TO_MEND: f32 = 25.0;

/// The bough that a throw from a point makes for, unless it is aimed past the tree.
fn bough_for(act: &Act, from: Vec3, rigging: &Rigging) -> Option<u8> {
    let (aim, tree) = (act.deed.at - from, rigging.tree.at - from.xz());
    let is_vague = aim.xz().length() < VAGUE;
    let width = crown_radius(&rigging.tree).atan2(tree.length());
    (is_vague || aim.xz().angle_to(tree).abs() < width).then_some(())?;
    let seen = from.y - rigging.foot.y + aim.y * tree.length() / aim.xz().length().max(0.1);
    let meant =
        if seen < rigging.height(0) || is_vague { MIDDLE * rigging.tree.height } else { seen };
    let mut luck = act.snapshot.dice.rolls(act.tick(), act.who.0, "sling");
    let height = meant.min(REACH.0.lerp(REACH.1, act.power)) + luck.between(-STRAYING, STRAYING);
    let boughs = 0..Growth::of(&rigging.tree).boughs;
    boughs.min_by_key(|it| (rigging.height(*it) - height).abs().to_bits())
}

impl World {
    pub(crate) fn use_rope(
        &mut self,
        act: &Act,
        step: Roping,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        match step {
            Roping::Sling => self.sling(act)?,
            Roping::PullDown => self.pull_down(act)?,
            Roping::Lay => {
                self.destroy(act.tool.ok_or(Refusal::Pointless)?, Flow::Discarded);
                self.state.things.old_tree.is_laid = true;
            }
            Roping::Pull => {}
            Roping::Mend => self.mend_wires(act, outbox),
        }
        Ok(())
    }

    /// It is at the top of its flight as it gets to the bough.
    fn sling(&mut self, act: &Act) -> Result<(), Refusal> {
        self.throw(act)?;
        let facts = self.facts(act.snapshot);
        let (bag, rigging) = act.tool.zip(facts.rigging()).ok_or(Refusal::Pointless)?;
        let from = facts.placement(bag)?;
        let Some(bough) = bough_for(act, from.at, &rigging) else { return Ok(()) };
        let beside = rigging.fork(bough).move_towards(from.at.with_y(rigging.fork(bough).y), 1.0);
        let seconds = (2.0 * (beside.y - from.at.y).max(1.0) / Stream::GRAVITY).sqrt();
        let velocity = ((beside - from.at) / seconds).with_y(Stream::GRAVITY * seconds);
        self.state.things.items.put(bag, Place::flying(from, velocity, Vec3::X));
        self.state.things.old_tree.thrown = Some((bag, bough));
        Ok(())
    }

    fn pull_down(&mut self, act: &Act) -> Result<(), Refusal> {
        let slings = |it: &&content::Task| it.verb == content::Verb::Rope(Roping::Sling);
        let line = self.content.tasks.values().find(slings).and_then(|it| it.with.first());
        let kind = line.map(|it| it.cast()).filter(|it| self.content.items.get(*it).is_some());
        self.receive(act, kind.ok_or(Refusal::Pointless)?, Flow::Brought)?;
        act.deed.item().into_iter().for_each(|end| self.destroy(end, Flow::Discarded));
        self.state.things.old_tree.tied = None;
        Ok(())
    }

    fn mend_wires(&mut self, act: &Act, outbox: &mut Outbox) {
        let things = &mut self.state.things;
        let Some((number, _, mut tear)) = things.torn_span(&self.content, &self.space) else {
            return;
        };
        tear.mended += TICK_SECONDS / SECONDS_TO_MEND;
        things.tears.insert(number, tear);
        if tear.mended >= 1.0 {
            things.tears.remove(&number);
            outbox.report(EventKind::WiresMended, Some(act.who));
        }
    }

    pub(super) fn tend_rope(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let it = self.state.things.old_tree;
        if it.thrown.is_some() {
            self.catch_line(snapshot, outbox);
        } else if it.tied.is_some() && !it.is_laid && it.fall.is_none() {
            self.keep_rope_on_its_tree(snapshot);
        }
    }

    /// Dead wood does not hold it.
    fn catch_line(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        let (things, now) = (&mut self.state.things, snapshot.clock.tick);
        let (bag, bough) = things.old_tree.thrown.take()?;
        let Place::Loose { placement, moving: Some(moving) } = things.items.get(bag)?.place else {
            return None;
        };
        if moving.velocity.y > 0.0 {
            things.old_tree.thrown = Some((bag, bough));
            return None;
        }
        let rigging =
            Rigging::of(&self.content, &self.space).filter(|_| things.old_tree.fall.is_none())?;
        let (Rigging { tree, foot, felling, .. }, back) = (rigging, -moving.velocity.with_y(0.0));
        let falling = Place::flying(placement, back.clamp_length_max(1.5), Vec3::X);
        if Bough::is_dead(bough, tree.species) {
            things.items.put(bag, falling);
            self.show(Cue::Snap, placement.at, Vec3::Y, now);
            self.remark_around("dead_bough", now, |feet| feet.distance(foot) < tree.height);
            return None;
        }
        things.old_tree.tied = Some(bough);
        self.destroy(bag, Flow::Discarded);
        self.bring(Item::new(felling.rope, falling, &self.content), Flow::Brought, snapshot);
        self.show(Cue::Rustle, placement.at, Vec3::Y, now);
        outbox.report(EventKind::LineCaught, None);
        Some(())
    }

    /// Nobody walks off with it, and an end that is lost is found under the tree.
    fn keep_rope_on_its_tree(&mut self, snapshot: &Snapshot) -> Option<()> {
        let facts = self.facts(snapshot);
        let rigging = facts.rigging()?;
        let (kind, most) = (rigging.felling.rope, rigging.felling.team_at + SPARE);
        let Some((end, _)) = facts.items().of_kind(kind).next() else {
            let under = Place::dropped(Placement::standing(rigging.out(3.0) + Vec3::Y, 0.0));
            self.bring(Item::new(kind, under, &self.content), Flow::Brought, snapshot);
            return None;
        };
        let who = facts.items().bearer(end)?;
        (facts.bodies.get(who)?.feet.distance(rigging.foot) > most).then_some(())?;
        self.drop_beside(who, end, snapshot);
        self.remark(who, "rope_ends", snapshot.clock.tick);
        Some(())
    }
}
