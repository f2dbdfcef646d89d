//! A save may come from before a change to the site, or from a game with a mod. What it has that the
//! content lacks is left out, and no more than that. With the same content, nothing here changes it.

use std::collections::BTreeSet;

use content::{Content, Id, ItemKind};
use glam::{Vec3, Vec3Swizzles};
use model::{Flow, Item, ItemId, Place, Placement, Snapshot};

use crate::arrivals::spread;
use crate::{State, World};

/// What comes out of something is strewn over a square of so many metres, each so much higher.
const STREWN: (f32, f32) = (1.2, 0.02);
/// Metres by which a fitting may be off its place.
const PLAY: f32 = 0.01;

impl State {
    /// The kinds of the items that a game with this content goes without.
    pub fn kinds_missing_from(&self, content: &Content) -> BTreeSet<Id<ItemKind>> {
        let kinds = self.things.items.iter().map(|(_, item)| item.kind);
        kinds.filter(|kind| content.items.get(*kind).is_none()).collect()
    }
}

impl World {
    pub(crate) fn forget_what_the_content_lacks(&mut self) {
        let Self { content, space, state, .. } = self;
        for (_, body) in state.bodies.iter_mut() {
            for stance in [&mut body.stance, &mut body.former_stance] {
                stance.beat = stance.beat.filter(|floor| content.floors.get(*floor).is_some());
            }
        }
        for who in state.claims.at_changed_fixtures(&state.bodies, space) {
            self.release(who);
        }
        for kind in self.state.kinds_missing_from(&self.content) {
            self.discard_all(kind, |_| true);
        }
        for (id, item) in self.state.things.items.clone().iter() {
            self.mend_item(id, item);
        }
        self.forget_fires_and_liquids();
    }

    /// It is emptied of a liquid that is unknown, and comes out of a slot that has gone.
    fn mend_item(&mut self, id: ItemId, item: &Item) {
        let (content, things) = (&self.content, &mut self.state.things);
        if let Some(fill) = item.fill.filter(|fill| content.liquids.get(fill.liquid).is_none()) {
            things.items.change(id, |item| item.fill = None);
            things.ledger.book(Flow::Discarded, fill.litres);
        }
        let Place::Racked { holder, rack, slot, .. } = item.place else { return };
        let racks = things.items.get(holder).map(|holder| &content.items[holder.kind].racks);
        if racks.and_then(|it| it.get(usize::from(rack))).is_none_or(|it| slot >= it.room()) {
            self.tip_out(id);
        }
    }

    fn forget_fires_and_liquids(&mut self) {
        let (content, things) = (&self.content, &mut self.state.things);
        let kind = |id| things.items.get(id).map(|item| &content.items[item.kind]);
        let is_known = |liquid| content.liquids.get(liquid).is_some();
        let fires = things.fires.clone().into_iter();
        things.fires =
            fires.filter(|it| kind(it.0).is_some_and(|it| it.burner.is_some())).collect();
        let hoses = things.water.hoses.clone().into_iter().filter(|it| is_known(it.1.liquid));
        things.water.hoses =
            hoses.filter(|it| kind(it.0).is_some_and(|it| it.nozzle.is_some())).collect();
        things.water.streams.retain(|stream| is_known(stream.liquid));
    }

    /// What is in them stays.
    fn discard_all(&mut self, kind: Id<ItemKind>, goes: impl Fn(&Item) -> bool) {
        let items = self.state.things.items.clone();
        for (id, _) in items.of_kind(kind).filter(|(_, item)| goes(item)) {
            items.inside(id).for_each(|(inner, _)| self.tip_out(inner));
            self.destroy(id, Flow::Discarded);
        }
    }

    /// It falls from above what it was in. It asks no kind, since that may be unknown.
    fn tip_out(&mut self, id: ItemId) {
        let State { things, bodies, .. } = &mut self.state;
        let top =
            things.items.nesting(id).last().and_then(|(_, outer)| match outer.place.person() {
                Some(who) => bodies.get(who).map(|body| body.feet + Vec3::Y),
                None => outer.place.placement().map(|it| it.at + Vec3::Y * it.reach(outer.size).y),
            });
        let from = top.unwrap_or_default() + Vec3::Y * STREWN.1 * (10 + id.0 % 32) as f32;
        let to = from + ((spread(id.0) - 0.5) * STREWN.0).extend(0.0).xzy();
        let at = if self.space.solids.wall_between(from, to) { from } else { to };
        things.items.put(id, Place::dropped(Placement::lying(at, 0.0)));
    }

    /// Placed things and doorways get their items. If those had been fitted to another site, the
    /// ones without a place go, and all that lies about finds its rest anew.
    pub(crate) fn fit_to_the_site(&mut self, snapshot: &Snapshot) {
        let fittings = self.fittings();
        let digest = self.digest_of_site(&fittings);
        if std::mem::replace(&mut self.state.fitted_to, digest) == digest {
            return;
        }
        let is_at = |item: &Item, (kind, placement): &(Id<ItemKind>, Placement)| {
            let is_near = |it: Placement| it.at.distance(placement.at) < PLAY;
            item.kind == *kind && item.place.placement().is_some_and(is_near)
        };
        for (id, kind) in snapshot.content.items.iter() {
            if !kind.fitted_to.is_empty() || kind.opens.is_some_and(|it| it.hung_in.is_some()) {
                self.discard_all(id, |item| !fittings.iter().any(|it| is_at(item, it)));
            }
        }
        self.follow_items();
        for fitting @ &(kind, placement) in &fittings {
            if !self.state.things.items.of_kind(kind).any(|(_, item)| is_at(item, fitting)) {
                let item = Item::new(kind, Place::Fixed(placement), &self.content);
                self.bring(item, Flow::Brought, snapshot);
            }
        }
        self.hang_doors(snapshot);
        self.lay_fires(snapshot);
        self.reconnect_hoses();
        for (id, item) in self.state.things.items.clone().iter() {
            if matches!(item.place, Place::Loose { moving: None, .. }) {
                self.stir(id, Vec3::ZERO, Vec3::ZERO);
            }
        }
        self.follow_items();
    }

    /// Each item that is `fitted_to` a placed thing.
    fn fittings(&self) -> Vec<(Id<ItemKind>, Placement)> {
        let mut fittings = Vec::new();
        for (id, kind) in self.content.items.iter() {
            for fixture in self.space.fixtures.values() {
                let Some(offset) = kind.fitted_to.get(&fixture.kind) else { continue };
                fittings.extend(fixture.units().map(|unit| {
                    let at = unit.to_world(offset.xz()).extend(fixture.base + offset.y).xzy();
                    (id, Placement::standing(at, unit.yaw()))
                }));
            }
        }
        fittings
    }

    /// FNV-1a over the numbers that say where everything is.
    fn digest_of_site(&self, fittings: &[(Id<ItemKind>, Placement)]) -> u64 {
        let solids = self.space.solids.all().iter().flat_map(|it| {
            [it.plot.at.x, it.plot.at.y, it.plot.size.x, it.plot.size.y, it.plot.front.x, it.top]
        });
        let numbers = solids.chain(fittings.iter().flat_map(|(_, it)| it.at.to_array()));
        numbers.fold(0xcbf2_9ce4_8422_2325, |digest: u64, number| {
            (digest ^ u64::from(number.to_bits())).wrapping_mul(0x0100_0000_01b3)
        })
    }
}
