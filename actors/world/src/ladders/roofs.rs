//! What ladders and roofs leave of somebody's wish for their legs.

use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{ItemId, Part, PersonId, Role, Snapshot, Stand, Travel, Work};
use space::{Resolve, Stride};

use crate::World;

/// Metres from the place by a ladder's top within which somebody gets onto it.
const THERE: f32 = 0.1;
/// The most m/s on the way there, and the seconds in which the rest of it is covered.
const GOING: (f32, f32) = (2.0, 0.15);

impl World {
    /// The nearest ladder that leads onto the roof that some feet stand on, and the place by its top.
    fn ladder_from_roof(&self, feet: Vec3) -> Option<(ItemId, Stand, Vec3)> {
        let roof = self.space.roof_under(feet)?;
        let ladders = self.state.things.items.stood_up().filter_map(|(id, item)| {
            let stand = item.stand.filter(|stand| stand.handling.is_none())?;
            let landing = stand.exit?.landing;
            (self.space.roof_under(landing) == Some(roof)).then_some((id, stand, landing))
        });
        ladders.min_by(|one, other| one.2.distance(feet).total_cmp(&other.2.distance(feet)))
    }

    /// Where a walk begins on the ground, for somebody who may be up high. None if nothing leads down.
    pub(crate) fn down_to_earth(&self, who: PersonId, feet: Vec3) -> Option<Vec3> {
        if let Some((_, climb)) = self.state.things.climb_of(who) {
            return Some(climb.ends[0]);
        }
        if self.space.roof_under(feet).is_none() {
            return Some(feet);
        }
        self.ladder_from_roof(feet).map(|(_, stand, _)| stand.stance().extend(stand.foot.y).xzy())
    }

    /// Whoever holds a ladder stands still, and whoever is sent anywhere from a roof makes for one,
    /// unless they cross the roof itself.
    pub(crate) fn by_ladders(
        &mut self,
        who: PersonId,
        wish: Stride,
        snapshot: &Snapshot,
    ) -> Stride {
        let Some(&body) = self.state.bodies.get(who) else { return wish };
        let still = Stride { resolve: Resolve::Following, ..Stride::default() };
        let (is_sent, is_player) = (body.travel == Travel::Going, body.role == Role::Player);
        let things = &self.state.things;
        let steadied = things.hold_of(who).filter(|(_, hold)| hold.part == Part::Steadies);
        if let Some(stand) = steadied.and_then(|(id, _)| things.items.get(id)?.stand) {
            let walks_off = is_player && (wish.velocity != Vec2::ZERO || wish.jump.is_some());
            let is_new = |work: &Work| work.effects == 0 && self.stands_at_work(who);
            let turns_away = is_sent || walks_off || things.works.get(&who).is_some_and(is_new);
            if stand.handling.is_some() || !turns_away {
                return still;
            }
            self.unlink(who);
        }
        if self.state.things.climbs.contains_key(&who) || self.space.roof_under(body.feet).is_none()
        {
            return wish;
        }
        if matches!(wish.resolve, Resolve::Crossing(metres) if metres.is_finite()) {
            return wish;
        }
        if !is_sent {
            return if is_player { wish } else { still };
        }
        let Some((id, _, landing)) = self.ladder_from_roof(body.feet) else { return wish };
        let left = landing.xz() - body.at();
        let is_free = self.state.things.who_has(Part::Climbs, id).is_none();
        if left.length() < THERE && is_free && self.facts(snapshot).can_climb(who).is_ok() {
            _ = self.mount(who, id);
        }
        Stride { velocity: (left / GOING.1).clamp_length_max(GOING.0), ..still }
    }
}
