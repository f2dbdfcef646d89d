//! Who would have to move where, for a place on a bench to come free.

use model::{Claim, PersonId, Turn};

use crate::Facts;

/// Metres within which two places are next to each other.
const NEXT_TO: f32 = 0.8;

impl Facts<'_> {
    /// Each with the number of their new place, the furthest first. None if there is no room.
    pub fn moves_up(self, who: PersonId) -> Option<Vec<(PersonId, u16)>> {
        let Claim { fixture, turn: Turn::Using(own) } = self.bodies.get(who)?.claim? else {
            return None;
        };
        let stations = &self.space.fixtures.get(fixture)?.stations;
        (usize::from(self.snapshot.world.demand(fixture).served) < stations.len()).then_some(())?;
        let claims = self.bodies.iter().filter_map(|(who, body)| Some((who, body.claim?)));
        let holders: Vec<_> = claims.filter(|it| it.1.fixture == fixture).collect();
        let berth = |number: u16| stations.get(usize::from(number))?.berth;
        let towards = |step: i16| {
            let (mut moves, mut mover) = (Vec::new(), (who, own));
            loop {
                let next = mover.1.checked_add_signed(step)?;
                (berth(next)?.distance(berth(mover.1)?) < NEXT_TO).then_some(())?;
                moves.insert(0, (mover.0, next));
                let has_it =
                    |turn| matches!(turn, Turn::Called(it) | Turn::Using(it) if it == next);
                let Some((other, claim)) = holders.iter().find(|it| has_it(it.1.turn)) else {
                    return Some(moves);
                };
                let body = self.bodies.get(*other)?;
                let is_seated = body.berth.is_some_and(|it| it.at.distance(body.at()) < 0.05);
                (is_seated && claim.turn == Turn::Using(next)).then_some(())?;
                mover = (*other, next);
            }
        };
        [1, -1].into_iter().filter_map(towards).min_by_key(Vec::len)
    }
}
