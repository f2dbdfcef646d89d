//! What decides the fall of the big old tree, and what goes with it.

use content::{Cue, Cutting, EventKind};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{
    Cut, Downfall, Flow, Landing, OldTree, Outbox, PersonId, Rigging, Rolls, Snapshot,
    TICK_SECONDS, Tear, Tick,
};
use space::{OLD_LEAN, PlantId, Span};
use verbs::wood::{Lane, Stroke};

use crate::World;
use crate::work::Act;

/// The degrees by which it strays when it falls as planned, and off to the side at the least and most.
const ASTRAY: (f32, [f32; 2]) = (3.0, [22.0, 40.0]);
/// The seconds after it has set off at which its hinge groans, and the rope is of no more use.
const GROANS: [f32; 2] = [1.7, 3.3];
const LOOSE: f32 = 4.2;
/// The m/s with which the rope drags the team over, if it goes the other way.
const YANK: f32 = 2.6;
/// How hard the team leans while it waits, and the seconds in which it goes from nothing to all.
const LEANING: (f32, f32) = (0.25, 0.8);
/// The metres up at which a storm breaks it.
const ROTTEN: f32 = 1.1;

impl World {
    /// By its side and the skill of whoever finishes it.
    pub(super) fn judge_notch(&mut self, act: &Act, stroke: &Stroke, done: f32) {
        let things = &mut self.state.things;
        let is_it = stroke.piece.kind == self.content.forestry.pieces.tree
            && stroke.piece.is_of_the_old_trunk();
        if is_it && done >= OldTree::NOTCH && things.old_tree.notch.is_none() {
            let skill = act.task.skill.map_or(1.0, |it| things.skill(act.who, it));
            let aim = stroke.cut.side.xz().dot(self.content.old_tree.way.normalize());
            things.old_tree.notch = Some((stroke.cut.side, skill * aim.max(0.0)));
        }
    }

    /// The way that it will fall, and the one that a rope draws it in vain, if any.
    pub(super) fn let_old_tree_go(
        &mut self,
        by: Option<PersonId>,
        snapshot: &Snapshot,
    ) -> Option<(Vec2, Vec2)> {
        let (things, since) = (&mut self.state.things, snapshot.clock.tick);
        let rigging = Rigging::of(&self.content, &self.space)?;
        let (landing, margin) =
            by.map_or((Landing::WithItsLean, 0.0), |_| rigging.outlook(things, snapshot));
        let (mut luck, (worst, best)) =
            (snapshot.dice.rolls(since, 0, "old_tree"), rigging.felling.margins);
        let turned = |degrees: f32| Vec2::from_angle(degrees.to_radians()).rotate(rigging.way);
        let way = match landing {
            Landing::Planned => turned(luck.between(-ASTRAY.0, ASTRAY.0)),
            Landing::Aside => {
                let degrees = margin.remap(best, worst, ASTRAY.1[0], ASTRAY.1[1]);
                turned(degrees.copysign(rigging.way.perp_dot(snapshot.weather.wind)))
            }
            Landing::WithItsLean => OLD_LEAN.normalize(),
        };
        let fall = Downfall { landing, way, since, by, is_loose: false, is_down: false };
        things.old_tree.fall = Some(fall);
        let is_pulled = things.rope_team(&self.content).next().is_some();
        Some((way, rigging.way * f32::from(is_pulled && landing == Landing::WithItsLean)))
    }

    pub(crate) fn tend_old_tree(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.tend_rope(snapshot, outbox);
        self.lean_on_the_rope();
        match self.state.things.old_tree.fall {
            None => _ = self.storm_old_tree(snapshot, outbox),
            Some(fall) if !fall.is_loose => _ = self.follow_the_fall(fall, snapshot),
            Some(_) => {}
        }
    }

    /// It only shows: the work's `power` is how far they lean back.
    fn lean_on_the_rope(&mut self) {
        let things = &mut self.state.things;
        if !things.old_tree.is_laid {
            return;
        }
        let cut = things.standing_old_tree(&self.content).and_then(|it| it.1.timber.cut);
        let is_going =
            things.old_tree.fall.is_some() || cut.is_some_and(|it| it.done > OldTree::GOING);
        let (wanted, step) = (if is_going { 1.0 } else { LEANING.0 }, TICK_SECONDS / LEANING.1);
        for who in things.rope_team(&self.content).collect::<Vec<_>>() {
            if let Some(work) = things.works.get_mut(&who) {
                work.power += (wanted - work.power).clamp(-step, step);
            }
        }
    }

    fn follow_the_fall(&mut self, fall: Downfall, snapshot: &Snapshot) -> Option<()> {
        let (now, Rigging { foot, way, .. }) =
            (snapshot.clock.tick, self.facts(snapshot).rigging()?);
        if GROANS.iter().any(|it| fall.since.plus_seconds(*it) == now) {
            self.show(Cue::Creak, foot + Vec3::Y, Vec3::Y, now);
            self.show(Cue::Split, foot + Vec3::Y, Vec3::Y, now);
        }
        (now.seconds_since(fall.since) >= LOOSE).then_some(())?;
        self.state.things.old_tree.fall = Some(Downfall { is_loose: true, ..fall });
        (fall.landing == Landing::WithItsLean).then_some(())?;
        for who in self.state.things.rope_team(&self.content).collect::<Vec<_>>() {
            self.knock_down(who, -way * YANK, snapshot);
        }
        Some(())
    }

    /// Only in a story, since nobody would see to it elsewhere.
    fn storm_old_tree(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        let Snapshot { weather, clock, story, .. } = snapshot;
        let (from, often) = self.content.old_tree.storm;
        (story.tale.is_told && weather.storm > 0.5 && weather.wind.length() > from).then_some(())?;
        let mut luck = snapshot.dice.rolls(clock.tick, 0, "storm_fells");
        luck.chance(often * clock.hours_per_tick()).then_some(())?;
        let (facts, plant) = (self.facts(snapshot), self.facts(snapshot).rigging()?.tree);
        let notched = facts.things.standing_old_tree(facts.content).map(|it| (it.0, it.1.clone()));
        let (id, mut piece) = notched.or_else(|| {
            self.space.stem(PlantId::of(&plant))?;
            let piece = self.facts(snapshot).standing(&plant);
            self.uproot(PlantId::of(&plant));
            Some((self.bring(piece.clone(), Flow::Grown, snapshot), piece))
        })?;
        let along = piece.timber.cut.map_or(ROTTEN - piece.size.y / 2.0, |it| it.along);
        piece.timber.cut = None;
        self.fell(None, (id, &across(piece, along)?), plant.at, snapshot, outbox);
        Some(())
    }

    pub(super) fn land_old_tree(&mut self, [butt, top]: [Vec3; 2], now: Tick) {
        self.state.things.old_tree.fall.iter_mut().for_each(|it| it.is_down = true);
        for share in [0.2, 0.45, 0.65, 0.85] {
            let at = self.space.on_floor(butt.lerp(top, share).xz());
            self.show(Cue::Downfall, at + Vec3::Y * 0.4, Vec3::Y, now);
        }
    }

    /// Any tree does, once its top has sunk past them.
    pub(super) fn tear_wires(
        &mut self,
        lane: &Lane,
        top: Vec3,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let rise = |point: Vec3| (point - lane.hinge).normalize_or_zero().y;
        let met = Span::all(&self.content.site, &self.space.ground).find_map(|(number, span)| {
            let share = span.crossing(lane.hinge.xz(), lane.way)?;
            let at = span.point(share);
            let is_met = at.distance(lane.hinge) < lane.length && rise(top) < rise(at);
            (is_met && !self.state.things.tears.contains_key(&number))
                .then_some((number, share, at))
        });
        if let Some((number, share, at)) = met {
            let since = snapshot.clock.tick;
            self.state.things.tears.insert(number, Tear { share, since, mended: 0.0 });
            [Cue::Flare, Cue::Rattle]
                .into_iter()
                .for_each(|cue| self.show(cue, at, Vec3::Y, since));
            let what = Some(lane.tree.species.tag());
            outbox.events.push(model::Event {
                kind: EventKind::WiresTorn,
                who: None,
                whom: None,
                what,
            });
        }
    }
}

/// A cut right through a piece, so many metres from its middle.
pub(super) fn across(piece: model::Item, along: f32) -> Option<Stroke> {
    let cut = Cut { way: Cutting::Across, along, side: Vec3::Z, done: 1.0, kerf: 0.01 };
    let (placement, thickness) = (piece.place.placement()?, 2.0 * piece.radius_at(along));
    Some(Stroke { piece, placement, cut, bough: None, thickness })
}
