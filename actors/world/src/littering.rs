//! The guests' litter: dropping it, gleaning it, and making items of it for a player who has a bag.

use content::site::Purpose;
use model::{Dice, Flow, Item, Litter, PersonId, Place, Rolls, Scrap, Snapshot, Tick};

use crate::World;

/// Metres from anything solid within which none comes to lie.
const ROOM: f32 = 0.5;
/// Metres round a player within which it can be picked up.
const AT_HAND: f32 = 2.5;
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
        if self.state.things.litter.left() == 0 || !snapshot.clock.tick.0.is_multiple_of(EVERY) {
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

    fn make_an_item_of(&mut self, scrap: Scrap, snapshot: &Snapshot) {
        let kind = self.content.items.get(scrap.kind).filter(|_| self.space.is_open(scrap.at, 0.0));
        if let Some(placement) = kind.map(|it| scrap.placement(it, &self.space)) {
            let place = Place::Loose { placement, moving: None };
            self.bring(Item::new(scrap.kind, place, &self.content), Flow::Brought, snapshot);
        }
    }
}
