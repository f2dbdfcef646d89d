//! Snails creep about their haunts, until a bucket or a scythe comes.

use content::{Cue, EventKind, Id, ItemKind, Plot};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    Flow, Item, ItemId, Outbox, Place, Placement, Refusal, Rolls, Snapshot, Swathe, TICK_SECONDS,
    Tick,
};

use crate::World;
use crate::work::Act;

/// Each moves once in so many ticks, and only within so many metres of a player.
const ROUND: u32 = 4;
const WATCHED: f32 = 15.0;
/// The ticks for which one keeps to a bend, and the most radians a second of that.
const BEND: (u32, f32) = (256, 0.12);
/// Metres that they keep from the edge of their haunt, and from things.
const MARGIN: f32 = 0.3;
/// Of places for a new one.
const TRIES: usize = 12;

impl World {
    pub(crate) fn hatch_snails(&mut self, snapshot: &Snapshot) {
        let snails = &snapshot.content.side_jobs.snails;
        let mut luck = snapshot.dice.rolls(Tick(0), 0, "snails");
        for haunt in snails.haunts.iter().flat_map(|it| std::iter::repeat_n(it, it.count.into())) {
            let mut places = (0..TRIES).map(|_| haunt.plot.grown(-MARGIN).point(luck.shares()));
            let Some(at) = places.find(|at| self.space.is_open(*at, MARGIN)) else { continue };
            let place =
                self.on_the_ground(snails.stray, at, luck.between(0.0, std::f32::consts::TAU));
            self.bring(Item::new(snails.stray, place, &self.content), Flow::Grown, snapshot);
        }
        let before_it = snails.refuge.to_world(snails.refuge.half() * Vec2::new(0.6, 1.1));
        let place = self.on_the_ground(snails.sign, before_it, snails.refuge.yaw());
        self.bring(Item::new(snails.sign, place, &self.content), Flow::Brought, snapshot);
    }

    pub(crate) fn move_snails(&mut self, snapshot: &Snapshot) {
        let (snails, tick) = (&snapshot.content.side_jobs.snails, snapshot.clock.tick);
        let items = &self.state.things.items;
        let alive = items.of_kind(snails.stray).chain(items.of_kind(snails.free));
        let due = alive.filter(|(id, _)| tick.0.wrapping_add(id.0).is_multiple_of(ROUND));
        let moves = Vec::from_iter(
            due.filter_map(|(id, item)| Some((id, self.crept(id, item, snapshot)?))),
        );
        moves.into_iter().for_each(|(id, place)| self.state.things.items.put(id, place));
    }

    fn crept(&self, id: ItemId, item: &Item, snapshot: &Snapshot) -> Option<Place> {
        let (snails, was) = (&self.content.side_jobs.snails, item.place.placement()?);
        let mut players = self.player_ids().filter_map(|who| self.state.bodies.get(who));
        players.find(|it| it.feet.distance(was.at) < WATCHED)?;
        let (at, yaw, seconds) =
            (was.at.xz(), model::yaw((was.turn * Vec3::Z).xz()), ROUND as f32 * TICK_SECONDS);
        let ahead = at + model::direction(yaw) * MARGIN;
        let homes = snails.haunts.iter().map(|it| it.plot).chain([snails.refuge]);
        let home: Plot =
            homes.min_by(|one, other| one.distance(at).total_cmp(&other.distance(at)))?;
        if home.distance(ahead) > home.distance(at).max(0.0) || !self.space.is_open(ahead, 0.0) {
            return Some(self.on_the_ground(item.kind, at, yaw + 2.0 * BEND.1 * seconds));
        }
        let mut luck = snapshot.dice.rolls(Tick(snapshot.clock.tick.0 / BEND.0), id.0, "creeping");
        let to = at.move_towards(ahead, snails.speed * seconds);
        Some(self.on_the_ground(item.kind, to, yaw + luck.between(-BEND.1, BEND.1) * seconds))
    }

    pub(crate) fn rescue_snail(&mut self, act: &Act) -> Result<(), Refusal> {
        let (bucket, snail) = act.tool.zip(act.deed.item()).ok_or(Refusal::Pointless)?;
        let place = self.attempt(act)?.racking(snail, bucket)?;
        self.turn_into(snail, self.content.side_jobs.snails.rescued, place);
        Ok(())
    }

    pub(crate) fn free_snail(&mut self, act: &Act) -> Result<(), Refusal> {
        let snail =
            act.tool.and_then(|it| self.facts(act.snapshot).snail_in(it)).ok_or(Refusal::Empty)?;
        let snails = &act.snapshot.content.side_jobs.snails;
        let aside = act.snapshot.dice.rolls(act.tick(), snail.0, "set free").in_disc();
        let at = snails.refuge.nearest(act.deed.at.xz() + aside * MARGIN);
        self.turn_into(snail, snails.free, self.on_the_ground(snails.free, at, model::yaw(aside)));
        Ok(())
    }

    /// The blade passes over one that sits in the stubble.
    pub(crate) fn mow_over_snails(&mut self, act: &Act, swathe: Swathe, outbox: &mut Outbox) {
        let (snails, things) = (&act.snapshot.content.side_jobs.snails, &self.state.things);
        let strays = things.items.of_kind(snails.stray);
        let hit = strays.filter_map(|(id, item)| Some((id, item.place.placement()?.at))).filter(
            |(_, at)| {
                swathe.covers(at.xz(), 0.0) && things.hayfield.stands_at(at.xz()) == Some(true)
            },
        );
        for (id, at) in Vec::from_iter(hit) {
            self.turn_into(id, snails.dead, self.on_the_ground(snails.dead, at.xz(), id.0 as f32));
            self.show(Cue::Crunch, at, Vec3::Y, act.tick());
            self.remark(act.who, "snail_killed", act.tick());
            outbox.report(EventKind::SnailKilled, Some(act.who));
        }
    }

    fn turn_into(&mut self, id: ItemId, kind: Id<ItemKind>, place: Place) {
        self.state.things.items.change(id, |item| (item.kind, item.place) = (kind, place));
    }

    /// Fixed upright.
    pub(crate) fn on_the_ground(&self, kind: Id<ItemKind>, at: Vec2, yaw: f32) -> Place {
        let foot = self.space.on_floor(at);
        Place::Fixed(Placement::standing(foot, yaw).upon(foot.y, self.content.items[kind].size))
    }
}
