//! Where an item is that somebody has on them, or that lies in another. The picture puts it into
//! the posed hand; this is what collides, and where it falls from.

use std::f32::consts::FRAC_PI_2;

use content::{Carry, Content};
use glam::{FloatExt, Quat, Vec2, Vec3, vec2, vec3};

use super::item::{Hand, Hands, Item, ItemId, Place};
use super::items::Items;
use super::placement::Placement;
use crate::body::Body;
use crate::roster::Roster;

/// In the body's frame, for the left hand.
const FIST: Vec3 = vec3(0.19, 1.07, 0.28);
const ALOFT: Vec3 = vec3(0.14, 1.26, 0.26);
const AT_THE_SIDE: Vec3 = vec3(0.25, 0.79, 0.04);
const BELLY: Vec3 = vec3(0.0, 0.99, 0.13);
const POCKET: Vec3 = vec3(0.12, 0.88, 0.05);
const CROWN: Vec3 = vec3(0.0, 1.73, 0.02);
/// Metres from the middle of the body that keep a thing clear of the leg.
const LEG: f32 = 0.21;
/// The hand on what is held upright, and the radians by which that leans ahead.
const REARED: (Vec3, f32) = (vec3(0.21, 0.94, 0.33), 0.2);
/// Metres from its foot to that hand.
const LOW_ON_THE_RAIL: f32 = 0.65;
/// Metres from which a thing would reach too far ahead to be set down at arm's length.
const DEEP: f32 = 0.45;
/// Metres from which a thing is too long to be carried across, or with its head hanging.
const LONG: f32 = 1.5;
/// The radians by which the head of a shorter one hangs, and by which an umbrella leans back and in.
const DROOP: f32 = 0.25;
const SHOULDERING: Vec2 = vec2(0.25, 0.14);

impl Hand {
    /// The sign of x on its side of a body.
    pub fn side(self) -> f32 {
        if self == Self::Left { 1.0 } else { -1.0 }
    }

    /// Where a throw leaves it in the body's frame: underhand, or overhand past half `power`.
    pub fn release(self, power: f32) -> Vec3 {
        vec3(0.22 * self.side(), if power > 0.5 { 1.76 } else { 0.84 }, 0.2)
    }
}

impl Item {
    /// Its edge, its mouth or its spout, in its own frame.
    pub fn working_point(&self, content: &Content) -> Vec3 {
        content.items[self.kind].working.point * self.size
    }

    /// The hand at whose side it is carried, unless it is hugged before the belly.
    pub fn bearing_hand(&self, hands: Hands, content: &Content) -> Option<Hand> {
        let is_long = content.items[self.kind].carry == Carry::Alongside && self.size.y > LONG;
        match hands {
            Hands::One(hand) => Some(hand),
            Hands::Both => is_long.then_some(Hand::Right),
        }
    }

    /// How it is turned against a body that sets it down. What is long goes across.
    pub fn laid(&self, hands: Hands, content: &Content) -> Placement {
        let inwards = if hands == Hands::One(Hand::Left) { -FRAC_PI_2 } else { FRAC_PI_2 };
        let yaw = |is_across| if is_across { inwards } else { 0.0 };
        if content.items[self.kind].lies {
            let is_across = hands == Hands::Both || self.size.y > DEEP;
            Placement::lying(Vec3::ZERO, yaw(is_across)).flat(self.size)
        } else {
            Placement::standing(Vec3::ZERO, yaw(self.size.z > DEEP.max(1.5 * self.size.x)))
        }
    }

    /// A canopy is aloft only while it is open.
    pub fn carry(&self, content: &Content) -> Carry {
        let is_furled = self.open == 0.0 && self.canopy(content).is_some();
        if is_furled { Carry::Alongside } else { content.items[self.kind].carry }
    }

    /// Where the hand that bears it lies, in its own frame. It slides down what is reared.
    pub fn grip(&self, content: &Content) -> Vec3 {
        let grip = content.items[self.kind].grip * self.size;
        let grip = if self.canopy(content).is_some() { grip * self.open } else { grip };
        grip.with_y(grip.y.lerp(LOW_ON_THE_RAIL - self.size.y / 2.0, self.reared.sqrt()))
    }

    /// In the frame of a body that carries it.
    pub fn carried(&self, hands: Hands, content: &Content) -> Placement {
        let (at_ease, reared) = (self.at_ease(hands, content), self.reared);
        let Some(hand) = self.bearing_hand(hands, content).filter(|_| reared > 0.0) else {
            return at_ease;
        };
        // It comes up beside the body, and only then swings round before it.
        let (raised, swung) = ((1.5 * reared).min(1.0), (2.0 * reared - 1.0).max(0.0));
        let beside = Quat::from_rotation_x(REARED.1) * Quat::from_rotation_y(FRAC_PI_2);
        let before = beside * Quat::from_rotation_y(-hand.side() * FRAC_PI_2);
        let turn = at_ease.turn.slerp(beside, raised).slerp(before, swung);
        let from = at_ease.to_world(content.items[self.kind].grip * self.size);
        let at = from.lerp(REARED.0 * vec3(hand.side(), 1.0, 1.0), reared);
        Placement { at: at - turn * self.grip(content), turn }
    }

    fn at_ease(&self, hands: Hands, content: &Content) -> Placement {
        let kind = &content.items[self.kind];
        let Some(side) = self.bearing_hand(hands, content).map(Hand::side) else {
            let lying = Placement::lying(BELLY, FRAC_PI_2);
            let held = if kind.lies { lying } else { Placement::standing(BELLY, 0.0) };
            return Placement { at: BELLY + Vec3::Z * held.reach(self.size).z, ..held };
        };
        let (hand, turn) = match kind.carry {
            Carry::Alongside => (AT_THE_SIDE, self.alongside(kind.grip)),
            Carry::Hanging if self.size.x > 1.2 * self.size.z => {
                (AT_THE_SIDE, Quat::from_rotation_y(side * FRAC_PI_2))
            }
            Carry::Hanging => (AT_THE_SIDE, Quat::IDENTITY),
            Carry::Aloft => return self.aloft(side, content),
            _ => (FIST, Quat::IDENTITY),
        };
        let at = hand * vec3(side, 1.0, 1.0) - turn * (kind.grip * self.size);
        let reach = Placement { at, turn }.reach(self.size);
        let out = if hand == AT_THE_SIDE { (side * at.x).max(LEG + reach.x) } else { side * at.x };
        Placement { at: vec3(side * out, at.y.max(reach.y), at.z), turn }
    }

    /// A canopy comes up from the side as it opens, and the hand slides down its stick.
    fn aloft(&self, side: f32, content: &Content) -> Placement {
        let raised = if self.canopy(content).is_some() { self.open.sqrt() } else { 1.0 };
        let inwards = Quat::from_rotation_z(side * SHOULDERING.y);
        let upright = inwards * Quat::from_rotation_x(-SHOULDERING.x);
        let turn = self.alongside(Vec3::ZERO).slerp(upright, raised);
        let hand = AT_THE_SIDE.lerp(ALOFT, raised) * vec3(side, 1.0, 1.0);
        Placement { at: hand - turn * self.grip(content), turn }
    }

    /// Head first. What is gripped by a rail hangs from that.
    fn alongside(&self, grip: Vec3) -> Quat {
        let droop = if self.size.y >= LONG { 0.0 } else { DROOP };
        let roll = if grip.x.abs() > grip.z.abs().max(0.25) { grip.x.signum() } else { 0.0 };
        Quat::from_rotation_x(FRAC_PI_2 + droop) * Quat::from_rotation_y(roll * FRAC_PI_2)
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
            Place::Worn(who) if item.is_a_hat(content) => on(who, Placement::standing(CROWN, 0.0)),
            Place::Pocket(who) | Place::Worn(who) => on(who, Placement::standing(POCKET, 0.0)),
            Place::Racked { holder, placement, .. } => {
                Some(self.placement(holder, bodies, content)?.then(placement))
            }
        }
    }
}
