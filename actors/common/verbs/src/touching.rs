//! Whether two people can touch as they are, and with which hands. Whether they want to is for minds.

use content::Pose;
use model::{Body, Hand, PersonId, Touch};

use crate::Facts;
use crate::hauling::is_up;

/// Metres within which two who sit are side by side, and the cosine between the ways that they face.
const SIDE_BY_SIDE: (f32, f32) = (0.95, 0.7);

/// Of somebody's hands, the one on the side of another.
fn hand_towards(body: &Body, other: &Body) -> Hand {
    let is_right = model::direction(body.yaw).perp_dot(other.at() - body.at()) > 0.0;
    if is_right { Hand::Right } else { Hand::Left }
}

pub fn sit_side_by_side(one: &Body, other: &Body) -> bool {
    [one, other].iter().all(|it| it.stance.pose == Pose::Sit && it.berth.is_some())
        && one.feet.distance(other.feet) < SIDE_BY_SIDE.0
        && (one.yaw - other.yaw).cos() > SIDE_BY_SIDE.1
}

impl Facts<'_> {
    pub fn is_hand_free(self, who: PersonId, hand: Hand) -> bool {
        let is_painted = |body: &Body| body.held.is_some_and(|it| it.is_in_hand());
        self.items().in_hand(who, hand).is_none()
            && self.things.hold_of(who).is_none()
            && !(hand == Hand::Right && self.bodies.get(who).is_some_and(is_painted))
    }

    /// The hand that holds one that is whole.
    pub fn umbrella_hand(self, who: PersonId) -> Option<Hand> {
        [Hand::Left, Hand::Right].into_iter().find(|hand| {
            let held = self.items().in_hand(who, *hand);
            held.is_some_and(|(_, it)| it.canopy(self.content).is_some() && !it.ribs.broken)
        })
    }

    /// Whether the giver can do it with this hand. The other's is the opposite one.
    pub fn has_hands_for(self, touch: Touch, [giver, taker]: [PersonId; 2], hand: Hand) -> bool {
        match touch {
            Touch::Umbrella => self.umbrella_hand(giver) == Some(hand),
            Touch::Hand | Touch::Arm => {
                self.is_hand_free(giver, hand) && self.is_hand_free(taker, hand.other())
            }
            _ => self.is_hand_free(giver, hand),
        }
    }

    /// The giver's hand for it, the nearer one if that will do.
    pub fn hand_for(self, touch: Touch, pair: [PersonId; 2]) -> Option<Hand> {
        let (giver, taker) = (self.bodies.get(pair[0])?, self.bodies.get(pair[1])?);
        let nearer = hand_towards(giver, taker);
        let hands = [nearer, nearer.other()].into_iter().take(if is_up(giver) { 2 } else { 1 });
        hands.into_iter().find(|hand| self.has_hands_for(touch, pair, *hand))
    }

    /// Whether they stand or sit as it takes.
    pub fn are_placed_for(self, touch: Touch, pair: [PersonId; 2]) -> bool {
        let [Some(giver), Some(taker)] = pair.map(|who| self.bodies.get(who)) else { return false };
        match touch {
            _ if giver.hidden
                || taker.hidden
                || pair.iter().any(|it| self.things.is_unfit(*it)) =>
            {
                false
            }
            Touch::Hug | Touch::Umbrella => is_up(giver) && is_up(taker),
            _ if sit_side_by_side(giver, taker) => true,
            Touch::Shoulder | Touch::Grip => is_up(giver) && taker.stance.pose != Pose::Lie,
            _ => is_up(giver) && is_up(taker),
        }
    }
}
