//! The guests' litter: dropping it, gleaning it, and making items of it for a player who has a bag.

use content::site::Purpose;
use glam::Vec3Swizzles;
use model::{Dice, Flow, Item, Litter, PersonId, Place, Rolls, Scrap, Snapshot, Tick};

use crate::World;

/// Metres from anything solid within which none comes to lie.
const ROOM: f32 = 0.5;
/// Metres round a player within which it can be picked up.
const AT_HAND: f32 = 2.5;
/// Metres from the players at which it is no item any more, and how many are at the most.
const LEFT_BEHIND: f32 = 7.0;
const MOST_ITEMS: usize = 12;
/// So many pieces are picked up at a stoop.
const HANDFUL: usize = 4;
/// The ticks between two pieces that become items.
const EVERY: u32 = 8;

impl World {
    /// For a scene. Three in four lie on the floors, the more the nearer the stage.
    pub(crate) fn strew(&mut self, pieces: u32, dice: Dice) {
        let (zones, mut luck) =
            (self.content.site.zones.values(), dice.rolls(Tick(0), 0, "strewn"));
        let floors =
            Vec::from_iter(zones.clone().filter(|it| matches!(it.purpose, Purpose::Dance(_))));
        let camps = Vec::from_iter(zones.filter(|it| matches!(it.purpose, Purpose::Camp(_))));
        for piece in 0..pieces {
            let (zones, shares) = (if piece % 4 == 0 { &camps } else { &floors }, luck.shares());
            let at = luck.choice(zones).map(|it| it.plot.point(shares.with_y(shares.y * shares.y)));
            at.filter(|at| self.space.is_open(*at, ROOM))
                .into_iter()
                .for_each(|at| self.state.things.litter.drop_at(at));
        }
    }

    pub(crate) fn drop_litter(&mut self, who: PersonId) {
        let body = self.state.bodies.get(who).filter(|it| !it.hidden);
        if let Some(at) = body.map(model::Body::at).filter(|at| self.space.is_open(*at, ROOM)) {
            self.state.things.litter.drop_at(at);
        }
    }

    pub(crate) fn glean(&mut self, who: PersonId) {
        let Some(at) = self.state.bodies.get(who).map(model::Body::at) else { return };
        let litter = &mut self.state.things.litter;
        let near = litter.near(at, Litter::SQUARE).flat_map(|(at, count)| vec![at; count.into()]);
        for square in Vec::from_iter(near.take(HANDFUL)) {
            litter.glean(square);
        }
    }

    pub(crate) fn lay_out_litter(&mut self, snapshot: &Snapshot) {
        if !snapshot.clock.tick.0.is_multiple_of(EVERY) {
            return;
        }
        self.take_back_litter();
        if self.state.things.litter.left() == 0 || self.state.laid_out.len() >= MOST_ITEMS {
            return;
        }
        for who in Vec::from_iter(self.player_ids()) {
            let things = &mut self.state.things;
            let is_a_bag =
                |it: &Item| self.content.items[it.kind].tags.iter().any(|it| it.name() == "bag");
            let body = self
                .state
                .bodies
                .get(who)
                .filter(|_| things.items.held_by(who).any(|it| is_a_bag(it.1)));
            let square = body.and_then(|it| things.litter.near(it.at(), AT_HAND).next());
            if let Some(scrap) = square.and_then(|(at, _)| things.litter.glean(at)) {
                self.make_an_item_of(scrap, snapshot);
            }
        }
    }

    /// What the players have walked away from is mere litter again.
    fn take_back_litter(&mut self) {
        for id in std::mem::take(&mut self.state.laid_out) {
            let item = self.state.things.items.get(id);
            let Some(Place::Loose { placement, .. }) = item.map(|it| it.place) else { continue };
            let mut players = self.player_ids().filter_map(|who| self.state.bodies.get(who));
            let is_near = players.any(|it| it.feet.distance(placement.at) < LEFT_BEHIND);
            drop(players);
            if is_near {
                self.state.laid_out.push(id);
            } else {
                self.destroy(id, Flow::Discarded);
                self.state.things.litter.put_back(placement.at.xz());
            }
        }
    }

    fn make_an_item_of(&mut self, scrap: Scrap, snapshot: &Snapshot) {
        let kind = self.content.items.get(scrap.kind).filter(|_| self.space.is_open(scrap.at, 0.0));
        if let Some(placement) = kind.map(|it| scrap.placement(it, &self.space)) {
            let place = Place::Loose { placement, moving: None };
            let id =
                self.bring(Item::new(scrap.kind, place, &self.content), Flow::Brought, snapshot);
            self.state.laid_out.push(id);
        }
    }
}
