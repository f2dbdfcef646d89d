//! Where an item is that somebody has on them, or that lies in another. The picture puts it into
//! the posed hand; this is what collides, and where it falls from.

use std::f32::consts::FRAC_PI_2;

use content::{Carry, Content};
use glam::{Vec3, vec3};

use super::item::{Hand, Hands, Item, ItemId, Place};
use super::items::Items;
use super::placement::Placement;
use crate::body::Body;
use crate::roster::Roster;

/// In the body's frame, for the left hand.
const FIST: Vec3 = vec3(0.18, 1.08, 0.26);
const AT_THE_SIDE: Vec3 = vec3(0.27, 0.8, 0.02);
const BELLY: Vec3 = vec3(0.0, 1.0, 0.16);
const POCKET: Vec3 = vec3(0.12, 0.88, 0.05);

impl Item {
    /// In the frame of a body that carries it.
    pub fn carried(&self, hands: Hands, content: &Content) -> Placement {
        let kind = &content.items[self.kind];
        let Hands::One(hand) = hands else {
            let lying = Placement::lying(BELLY, FRAC_PI_2);
            let held = if kind.lies { lying } else { Placement::standing(BELLY, 0.0) };
            return Placement { at: BELLY + Vec3::Z * held.reach(self.size).z, ..held };
        };
        let gripped = match kind.carry {
            Carry::Alongside => Placement::lying(AT_THE_SIDE, 0.0),
            Carry::Hanging => Placement::standing(AT_THE_SIDE, 0.0),
            _ => Placement::standing(FIST, 0.0),
        };
        let side = vec3(if hand == Hand::Left { 1.0 } else { -1.0 }, 1.0, 1.0);
        Placement { at: gripped.at * side - gripped.turn * (kind.grip * self.size), ..gripped }
    }
}

impl Items {
    /// In the world, wherever it is.
    pub fn placement(
        &self,
        id: ItemId,
        bodies: &Roster<Body>,
        content: &Content,
    ) -> Option<Placement> {
        let item = self.get(id)?;
        let on =
            |who, local| bodies.get(who).map(|it| Placement::standing(it.feet, it.yaw).then(local));
        match item.place {
            Place::Loose { placement, .. } | Place::Fixed(placement) => Some(placement),
            Place::Held(who, hands) => on(who, item.carried(hands, content)),
            Place::Pocket(who) | Place::Worn(who) => on(who, Placement::standing(POCKET, 0.0)),
            Place::Racked { holder, placement, .. } => {
                Some(self.placement(holder, bodies, content)?.then(placement))
            }
        }
    }
}
