//! Brings items into the world, and takes them out of it.

use content::{Id, ItemKind, Lot, Plot, Stocked, Whither};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Flow, Item, ItemId, PersonId, Place, Placement, Role, Rolls, Snapshot, Tick};
use verbs::room;

use crate::World;

/// Of places at which to strew one item.
const TRIES: u32 = 8;

impl World {
    /// With all that a new one is full of.
    pub(crate) fn bring(&mut self, item: Item, flow: Flow, snapshot: &Snapshot) -> ItemId {
        let racks = &snapshot.content.items[item.kind].racks;
        self.state.things.ledger.book(flow, item.kilos + item.litres());
        let id = self.state.things.items.add(item);
        self.connect_hose(id);
        for rack in racks {
            for kind in std::iter::repeat_n(rack.meant_for, rack.room().into()).flatten() {
                self.bring_into(self.new_item(kind), id, snapshot);
            }
        }
        id
    }

    /// With all that is in it.
    pub(crate) fn destroy(&mut self, id: ItemId, flow: Flow) {
        let inside: Vec<_> = self.state.things.items.inside(id).map(|(id, _)| id).collect();
        inside.into_iter().for_each(|id| self.destroy(id, flow));
        let things = &mut self.state.things;
        things.links.remove(&id);
        things.fires.remove(&id);
        things.water.hoses.remove(&id);
        if let Some(item) = things.items.remove(id) {
            things.ledger.book(flow, item.kilos + item.litres());
        }
    }

    /// One that has yet to be put somewhere.
    pub(crate) fn new_item(&self, kind: Id<ItemKind>) -> Item {
        Item::new(kind, Place::resting(Placement::default()), &self.content)
    }

    pub(crate) fn conjure(&mut self, who: PersonId, kind: Id<ItemKind>, snapshot: &Snapshot) {
        if self.content.items.get(kind).is_none() || self.state.bodies.get(who).is_none() {
            return;
        }
        let id =
            self.bring(Item::new(kind, Place::Pocket(who), &self.content), Flow::Brought, snapshot);
        match self.facts(snapshot).receiving_hands(who, id) {
            Ok(hands) => self.state.things.items.put(id, Place::Held(who, hands)),
            Err(_) => self.drop_beside(who, id, snapshot),
        }
    }

    /// Fits out a new game, or one that was saved before there were items or on another site.
    pub fn stock_up(&mut self, scene: Option<&content::Scene>, snapshot: &Snapshot) {
        self.fit_to_the_site(snapshot);
        if std::mem::replace(&mut self.state.stocked, true) {
            return;
        }
        let builds = !self.state.things.projects.is_empty();
        let is_usual = |lot: &Lot| lot.always || (lot.for_building && builds);
        let (with, without) = scene.map_or((&[][..], &[][..]), |it| (&it.stock, &it.without));
        self.bring_lots(
            |id, lot| (is_usual(lot) && !without.contains(&id)) || with.contains(&id),
            snapshot,
        );
        self.let_the_grass_grow(snapshot);
        self.fit_out_the_cast(snapshot);
        self.follow_items();
    }

    /// Those of this place that are wanted.
    pub(crate) fn bring_lots(
        &mut self,
        is_wanted: impl Fn(Id<Lot>, &Lot) -> bool,
        snapshot: &Snapshot,
    ) {
        let content = &snapshot.content;
        let lots = content
            .stock
            .iter()
            .filter(|(id, lot)| lot.place == content.place && is_wanted(*id, lot));
        let mut all: Vec<_> = lots.flat_map(|(_, lot)| &lot.items).collect();
        all.sort_by_key(|it| matches!(it.whither, Whither::In(..)));
        for stocked in all {
            (0..stocked.count).for_each(|number| _ = self.stock(stocked, number, snapshot));
        }
    }

    /// With what they carry, and what they can do.
    fn fit_out_the_cast(&mut self, snapshot: &Snapshot) {
        let member = |body: &model::Body| snapshot.content.cast.get(body.persona.member()?);
        let cast = self.state.bodies.iter().filter_map(|(who, body)| Some((who, member(body)?)));
        for (who, member) in cast.collect::<Vec<_>>() {
            for kind in &member.carries {
                let item = Item::new(*kind, Place::Pocket(who), &self.content);
                // A smoker's lighter has seen some use.
                let worn = 0.8 * member.traits.smoker * f32::from(kind.name() == "lighter");
                let portions = (f32::from(item.portions) * (1.0 - worn)) as u8;
                self.bring(Item { owner: Some(who), portions, ..item }, Flow::Brought, snapshot);
            }
            for (skill, level) in member.skills.iter() {
                self.state.things.practice.entry(who).or_default().insert(skill.cast(), *level);
            }
        }
    }

    fn stock(&mut self, stocked: &Stocked, number: u32, snapshot: &Snapshot) -> Option<ItemId> {
        let item = self.new_item(stocked.kind);
        let mut item = item.clone().resized(stocked.size.unwrap_or(item.size));
        item.timber.tree.species = stocked.species.unwrap_or(item.timber.tree.species);
        item.cloth.dye = stocked.dye.unwrap_or_default();
        let cast = |member| {
            let mut bodies = self.state.bodies.iter();
            bodies.find(|(_, body)| body.persona.member() == Some(member)).map(|(who, _)| who)
        };
        item.owner = stocked.whose.and_then(cast);
        let prop = |id: Id<_>| self.space.fixtures.get(id.cast());
        let (frame, floor) = match stocked.whither {
            Whither::At(at) => (Plot::new(at, Vec2::ZERO, 0.0), self.space.floor_height(at)),
            Whither::Roof(at) => {
                let mut over = self.space.solids.near(at);
                let roof = over.find(|it| it.pitch.is_some() && it.distance(at) < 0.0)?;
                (Plot::new(at, Vec2::ZERO, 0.0), roof.top_at(at))
            }
            Whither::By(id, at) => prop(id).map(|it| (it.plot.part(at, Vec2::ZERO), it.base))?,
            Whither::In(kind, by) => {
                let by = prop(by)?.plot.at;
                let away =
                    |it: &Item| it.place.placement().map_or(f32::MAX, |it| it.at.xz().distance(by));
                let holders = self.state.things.items.of_kind(kind);
                let (holder, _) =
                    holders.min_by(|one, other| away(one.1).total_cmp(&away(other.1)))?;
                return self.bring_into(item, holder, snapshot);
            }
            Whither::WornBy(member) | Whither::RoundTheHipsOf(member) => {
                let who = cast(member)?;
                item.cloth.tied = matches!(stocked.whither, Whither::RoundTheHipsOf(_));
                (item.place, item.owner) = (Place::Worn(who), Some(who));
                return Some(self.bring(item, Flow::Brought, snapshot));
            }
            Whither::Pockets | Whither::CrewPockets => {
                let is_for_players = matches!(stocked.whither, Whither::Pockets);
                let role = if is_for_players { Role::Player } else { Role::Crew };
                let pocketed =
                    |who| Item { place: Place::Pocket(who), owner: Some(who), ..item.clone() };
                let theirs = self.state.bodies.iter().filter(|(_, body)| body.role == role);
                let all: Vec<_> = theirs.map(|(who, _)| pocketed(who)).collect();
                return all.into_iter().map(|it| self.bring(it, Flow::Brought, snapshot)).last();
            }
        };
        // The same things lie in the same places in every game.
        let key = frame.at.x.to_bits() ^ frame.at.y.to_bits().rotate_left(16);
        let mut luck = model::Dice(key.into()).rolls(Tick(number), 0, stocked.kind.name());
        let lies = self.content.items[item.kind].lies;
        let placement = (0..TRIES).find_map(|_| {
            let at: Vec3 = (frame.at + luck.in_disc() * stocked.strewn).extend(floor).xzy();
            let askew = if stocked.strewn > 0.0 { luck.between(0.0, 360.0) } else { 0.0 };
            let yaw = frame.yaw() + (stocked.turn + askew).to_radians();
            let over = if lies {
                Placement::lying(at, yaw).flat(item.size)
            } else {
                Placement::standing(at, yaw)
            };
            let tilted = |degrees: f32| Placement {
                at,
                turn: Placement::standing(at, yaw).turn
                    * glam::Quat::from_rotation_x(degrees.to_radians()),
            };
            let over = stocked.tilt.map_or(over, tilted);
            room::lowered(self.facts(snapshot), item.size, over, floor + room::HIGHEST_TOP)
        })?;
        Some(self.bring(Item { place: Place::resting(placement), ..item }, Flow::Brought, snapshot))
    }

    pub(crate) fn bring_into(
        &mut self,
        item: Item,
        holder: ItemId,
        snapshot: &Snapshot,
    ) -> Option<ItemId> {
        let place = self.facts(snapshot).slot_for(&item, holder).ok()?;
        Some(self.bring(Item { place, ..item }, Flow::Brought, snapshot))
    }
}
