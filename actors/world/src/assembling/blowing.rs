//! When the wind takes what is not anchored, and when that stands fast again.

use content::EventKind;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, ItemId, Outbox, Place, Placement, Snapshot};

use crate::World;

/// They are looked at once in so many ticks.
const ROUND: u32 = 10;
/// The m/s at which it sets off: at the least, and for each m/s beyond what it withstands.
const SLIDING: (f32, f32) = (0.7, 0.13);
/// Metres downwind within which something holds it, and their height above its foot.
const SNAGGING: (f32, f32) = (0.3, 0.3);

impl World {
    pub(crate) fn blow_assemblies(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if !snapshot.clock.tick.0.is_multiple_of(ROUND) {
            return;
        }
        let (things, content) = (self.state.things.clone(), &*snapshot.content);
        let kinds = content.items.iter().filter(|(_, kind)| kind.assembly.is_some());
        for (id, item) in kinds.flat_map(|(kind, _)| things.items.of_kind(kind)) {
            let wind = snapshot.weather.wind;
            let beyond = item.blows_from(content).map_or(0.0, |least| wind.length() - least);
            let is_hauled = things.links.contains_key(&id);
            let is_held = || {
                things.works.values().any(|work| work.deed.item() == Some(id))
                    || things.is_rested_on(id)
            };
            match item.place {
                Place::Fixed(at)
                    if beyond > 0.0 && !is_held() && self.is_free(item, at, snapshot) =>
                {
                    let speed = SLIDING.0 + SLIDING.1 * beyond;
                    self.blow_away(id, at, wind.normalize() * speed, snapshot, outbox);
                }
                Place::Loose { placement, moving }
                    if !is_hauled && (moving.is_none() || is_held()) =>
                {
                    self.set_fast((id, item), placement, is_held(), snapshot);
                }
                _ => {}
            }
        }
    }

    /// Whether the wind gets at it, and nothing is in its way.
    fn is_free(&self, item: &Item, placement: Placement, snapshot: &Snapshot) -> bool {
        let (plot, reach) = (placement.footprint(item.size), placement.reach(item.size));
        let above = placement.at + Vec3::Y * (reach.y + 0.05);
        let Some(way) = self.wind_at(above, snapshot).try_normalize() else { return false };
        let snags = |across: f32| {
            let beyond = plot.at + (way + way.perp() * across) * plot.size.max_element();
            let ahead = self.space.on_floor(plot.nearest(beyond) + way * SNAGGING.0);
            let point = ahead + Vec3::Y * SNAGGING.1;
            !self.space.ground.contains(point.xz())
                || verbs::room::is_in_a_solid(&self.space, point, |it| it.blocks_walkers())
        };
        ![-0.6, -0.3, 0.0, 0.3, 0.6].into_iter().any(snags)
    }

    /// It tears out what pegs it has.
    fn blow_away(
        &mut self,
        id: ItemId,
        from: Placement,
        velocity: Vec2,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let velocity = velocity.extend(0.0).xzy();
        let was_blown = self.state.things.items.change(id, |item| {
            let anchors = item.phases(&snapshot.content).filter(|it| it.phase.anchors);
            for number in anchors.flat_map(|it| it.numbers).collect::<Vec<_>>() {
                item.assembled.steps.get_mut(number).into_iter().for_each(|share| *share = 0.0);
            }
            let lift = Vec3::Y * velocity.length() / 2.0;
            item.place = Place::flying(from, velocity + lift, Vec3::Y.cross(velocity));
            std::mem::replace(&mut item.assembled.blown, true)
        });
        if was_blown == Some(false) {
            outbox.report(EventKind::BlewAway, None);
            self.remark_around("tent_blows", snapshot.clock.tick, |_| true);
        }
    }

    /// If it has come down on its foot, or somebody has caught it, it is bedded on the ground again.
    fn set_fast(
        &mut self,
        (id, item): (ItemId, &Item),
        placement: Placement,
        is_caught: bool,
        snapshot: &Snapshot,
    ) {
        /// In metres.
        const NEARLY: f32 = 0.3;
        let stands = |foot: &Placement| {
            placement.is_upright() && foot.at.distance(placement.foot(item.size).at) < NEARLY
        };
        let foot = self.facts(snapshot).upright_foot(item).filter(|it| is_caught || stands(it));
        self.state.things.items.change(id, |item| match foot {
            Some(foot) => super::erect(item, foot, item.size),
            None => item.place = Place::Fixed(placement),
        });
    }
}
