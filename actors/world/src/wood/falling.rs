//! A tree comes down. It tips over the edge of its stump like a rod on a hinge, so that it goes
//! where the hint said; shortly before it meets anything, it is left to its weight.

use content::{Cue, EventKind, Penalty};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use model::{
    Bough, Flow, Item, ItemId, Moving, Outbox, PersonId, Place, Placement, Rolls, Snapshot,
    TICK_SECONDS,
};
use serde::{Deserialize, Serialize};
use space::{BODY_RADIUS, Owner};
use verbs::wood::{Lane, Stroke};

use super::pieces;
use crate::World;
use crate::injuries::Cause;

/// In m/s².
const GRAVITY: f32 = 9.81;
/// The radians a second with which it sets off, and the radians at which its hinge tears.
const GIVING_WAY: f32 = 0.07;
const TEARING: f32 = 1.3;
/// The same with which the old tree does.
const GROANING: f32 = 0.01;
/// The radians by which a rope that is too weak draws it over, and the seconds until it has sat back.
const TUG: (f32, f32) = (0.05, 3.4);
/// It has landed when its top has only this share of its highest speed left.
const LANDED: f32 = 0.6;
/// The m/s from which it knocks somebody down, and with which they go.
const BLOW: (f32, f32) = (2.0, 2.2);
/// The boughs that break off in a crash, and those that each of two trees loses to the other.
const BROKEN: std::ops::RangeInclusive<usize> = 2..=3;
const TORN: usize = 2;
/// Of what is torn from a tree that stays: its length and its thickness, in metres.
const TWIG: (f32, f32) = (1.1, 0.035);
/// The boughs a second that snap where a trunk is dragged past something, and the metres from it
/// within which the middle of one catches.
const SNAGGING: (f32, f32) = (1.0, 0.35);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Falling {
    trunk: ItemId,
    lane: Lane,
    stood: Placement,
    /// In radians: how far it has tipped, and how far it will on its hinge.
    tilt: f32,
    hinged: f32,
    /// In radians a second.
    rate: f32,
    /// The most m/s that its top has had.
    fastest: f32,
    /// Of one that a rope draws over for a moment, in vain: that way, and the seconds gone.
    #[serde(default)]
    tugged: (Vec2, f32),
}

impl Falling {
    fn axle(&self) -> Vec3 {
        Vec3::Y.cross(self.lane.way.extend(0.0).xzy())
    }

    fn placement(&self) -> Placement {
        let (towards, seconds) = self.tugged;
        let tug = TUG.0 * (std::f32::consts::PI * (seconds / TUG.1).min(1.0)).sin().powi(2);
        let turn = Quat::from_axis_angle(self.axle(), self.tilt)
            * Quat::from_scaled_axis(Vec3::Y.cross(towards.extend(0.0).xzy()) * tug);
        let from_the_hinge = Placement { at: self.stood.at - self.lane.hinge, ..self.stood };
        Placement { at: self.lane.hinge, turn }.then(from_the_hinge)
    }

    /// A tick on its hinge.
    fn tip(&mut self) -> Place {
        let from = Some(self.placement());
        self.rate += 1.5 * GRAVITY / self.lane.length * self.tilt.sin() * TICK_SECONDS;
        self.tilt += self.rate * TICK_SECONDS;
        self.tugged.1 += TICK_SECONDS;
        let (placement, spin) = (self.placement(), self.axle() * self.rate);
        let velocity = spin.cross(placement.at - self.lane.hinge);
        Place::Loose {
            placement,
            moving: Some(Moving { velocity, spin, from, ..Moving::default() }),
        }
    }
}

/// Half way along a bough, in its trunk's frame.
fn midway(bough: &Bough) -> Vec3 {
    Vec3::Y * bough.along + (bough.outwards + Vec3::Y) * 0.4 * bough.length
}

impl World {
    /// Away from a point, unless it has a mind of its own. The stump keeps the tree's id.
    pub(super) fn fell(
        &mut self,
        who: Option<PersonId>,
        (id, stroke): (ItemId, &Stroke),
        from: Vec2,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let (content, now) = (&*snapshot.content, snapshot.clock.tick);
        let own = stroke.piece.is_of_the_old_trunk().then(|| self.let_old_tree_go(who, snapshot));
        let own = own.flatten();
        let lane = stroke.lane(own.map_or(from, |(way, _)| stroke.piece.timber.tree.at - way));
        let [stump, trunk] = pieces::parted(stroke, content);
        let Some((foot, stood)) = stump.place.placement().zip(trunk.place.placement()) else {
            return;
        };
        let kind = content.forestry.pieces.stump;
        self.replace_piece(id, Item { kind, place: Place::Fixed(foot), ..stump });
        let trunk = self.state.things.items.add(trunk);
        let free = lane.free_tilt(self.facts(snapshot), Owner::Item(id.0));
        let tipping_point = (2.5 * lane.radius / lane.trunk).atan();
        let hinged = free.map_or(TEARING, |tilt| tilt.max(tipping_point).min(TEARING));
        let (tilt, rate, fastest) = (0.0, own.map_or(GIVING_WAY, |_| GROANING), 0.0);
        let tugged = (own.map_or(Vec2::ZERO, |it| it.1), 0.0);
        self.state.falling.push(Falling {
            trunk,
            lane,
            stood,
            tilt,
            hinged,
            rate,
            fastest,
            tugged,
        });

        self.show(Cue::Creak, lane.hinge, Vec3::Y, now);
        outbox.report(EventKind::TreeFelled, who);
        let penalty = content.forestry.penalty(&lane.tree, &content.site);
        let remark = match penalty {
            Some(Penalty::Price(_)) => "felled_at_a_price",
            Some(Penalty::Fine(_)) => "felled_for_a_fine",
            None => "timber",
        };
        who.into_iter().for_each(|who| self.remark(who, remark, now));
        if let Some(it @ (Penalty::Price(euros) | Penalty::Fine(euros))) = penalty {
            let owed = &mut self.state.things.damages[usize::from(it == Penalty::Fine(euros))];
            *owed = owed.saturating_add(euros.into());
            outbox.report(EventKind::ForbiddenTreeFelled, who);
        }
    }

    /// Comes after loose things have moved, and has the last word on a trunk that is still hinged.
    pub(crate) fn bring_trees_down(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for mut fall in std::mem::take(&mut self.state.falling) {
            let items = &mut self.state.things.items;
            if !items.get(fall.trunk).is_some_and(|it| matches!(it.place, Place::Loose { .. })) {
                continue;
            }
            if fall.tilt < fall.hinged {
                items.put(fall.trunk, fall.tip());
            }
            let Some(Item { place: Place::Loose { placement, moving }, size, .. }) =
                items.get(fall.trunk).cloned()
            else {
                continue;
            };
            let Moving { velocity, spin, .. } = moving.unwrap_or_default();
            let butt = placement.to_world(Vec3::NEG_Y * size.y / 2.0);
            let top = butt + placement.turn * Vec3::Y * fall.lane.length;
            let speed = (velocity + spin.cross(top - placement.at)).length();
            fall.fastest = fall.fastest.max(speed);
            self.tear_wires(&fall.lane, top, snapshot, outbox);
            if fall.fastest > BLOW.0 {
                self.sweep_people(&fall.lane, [butt, top], snapshot);
            }
            if speed > LANDED * fall.fastest {
                self.state.falling.push(fall);
            } else {
                self.crash(&fall, [butt, top], snapshot);
            }
        }
        self.snag_boughs(snapshot);
    }

    /// Whoever it comes down on is thrown out of its lane.
    fn sweep_people(&mut self, lane: &Lane, [butt, top]: [Vec3; 2], snapshot: &Snapshot) {
        /// Metres above the feet.
        const SHOULDERS: f32 = 1.4;
        /// The metres of a tree that does its worst.
        const TALL: f32 = 14.0;
        let grain = (top - butt) / lane.length;
        let blows = self.state.bodies.iter().filter(|it| !it.1.hidden).filter_map(|(who, body)| {
            let shoulders = body.feet + Vec3::Y * SHOULDERS;
            let metres = (shoulders - butt).dot(grain);
            let off = shoulders - butt - grain * metres;
            let is_hit = (1.0..lane.length).contains(&metres)
                && off.length() < lane.half_width(metres) + BODY_RADIUS
                && !self.space.is_covered(body.feet);
            let aside = lane.way.perp();
            is_hit.then(|| (who, aside * BLOW.1.copysign(aside.dot(off.xz()))))
        });
        for (who, velocity) in blows.collect::<Vec<_>>() {
            self.endanger(who, Cause::Tree, lane.length / TALL, snapshot);
            self.knock_down(who, velocity, snapshot);
        }
    }

    fn crash(&mut self, fall: &Falling, [butt, top]: [Vec3; 2], snapshot: &Snapshot) {
        let (now, facts) = (snapshot.clock.tick, self.facts(snapshot));
        let Ok((trunk, placement)) = facts
            .item(fall.trunk)
            .and_then(|it| facts.placement(fall.trunk).map(|placement| (it, placement)))
        else {
            return;
        };
        let other = fall.lane.trees(facts).next().map(|(_, tree)| facts.standing(tree));
        let twigs = other.iter().flat_map(|tree| {
            let twigs = tree.boughs().map(|it| Bough { length: TWIG.0, thickness: TWIG.1, ..it });
            twigs.take(TORN).filter_map(move |twig| pieces::branch(facts, tree, twig))
        });
        let twigs: Vec<Item> = twigs.collect();
        let mut boughs: Vec<Bough> = trunk.boughs().collect();
        let rise = |bough: &Bough| (placement.turn * bough.outwards).y;
        boughs.sort_by(|one, other| rise(one).total_cmp(&rise(other)));
        let broken = snapshot.dice.rolls(now, fall.trunk.0, "crash").usize(BROKEN) + twigs.len();
        let is_indoors = |it: &Bough| facts.space.is_covered(placement.to_world(midway(it)));
        let is_old = trunk.is_of_the_old_trunk();
        let breaks = |rank, it: &Bough| {
            if is_old { Bough::is_dead(it.number, fall.lane.tree.species) } else { rank < broken }
        };
        let lost =
            boughs.into_iter().enumerate().filter(|(rank, it)| breaks(*rank, it) || is_indoors(it));
        for (_, bough) in lost.collect::<Vec<_>>() {
            self.lop(fall.trunk, bough, snapshot);
        }
        twigs.into_iter().for_each(|twig| _ = self.bring(twig, Flow::Grown, snapshot));
        if is_old {
            self.land_old_tree([butt, top], now);
        }
        let force = Vec3::Y * (fall.fastest / 10.0).min(2.0);
        for share in [0.4, 0.8] {
            self.show(Cue::Crash, butt.lerp(top, share), force, now);
        }
    }

    /// A bough that is dragged past something catches on it, and snaps.
    fn snag_boughs(&mut self, snapshot: &Snapshot) {
        let things = &self.state.things;
        let caught = things.links.iter().filter_map(|(id, link)| {
            let item = things.items.get(*id)?;
            let placement = item.place.placement()?;
            let mut haulers = link.holds.iter().filter_map(|it| self.state.bodies.get(it.who));
            let is_caught = |bough: &Bough| {
                let at = placement.to_world(midway(bough));
                let mut others = self.space.solids.near(at.xz()).filter(|it| it.blocks_walkers());
                others.any(|it| it.owner != Owner::Item(id.0) && it.gap(at) < SNAGGING.1)
            };
            let bough = item.boughs().find(is_caught)?;
            let mut luck = snapshot.dice.rolls(snapshot.clock.tick, id.0, "snag");
            let is_pulled = haulers.any(|body| body.velocity.xz() != Vec2::ZERO);
            (is_pulled && luck.chance(SNAGGING.0 * TICK_SECONDS)).then_some((*id, bough))
        });
        for (id, bough) in caught.collect::<Vec<_>>() {
            self.lop(id, bough, snapshot);
        }
    }
}
