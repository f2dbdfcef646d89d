//! An item as hands know it, and where they take hold of it.

use std::f32::consts::PI;

use content::{Carry, Content, Form};
use glam::{Quat, Vec3, Vec3Swizzles, vec3};
use model::{Hand, Hands, Item, ItemId, Items, Placement};

use super::grasp::{Grasp, Wrap};
use crate::mix::{Mix, ramp};
use crate::posture::{LEFT, RIGHT, SIDES};

/// The radii of the thickest thing that fingers close round, and of a handle that is not described.
const FISTFUL: f32 = 0.05;
const USUAL_HANDLE: f32 = 0.015;
/// Metres between two hands on a long thing.
const APART: f32 = 0.26;

/// Its points are in its own frame.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub id: ItemId,
    pub hands: Hands,
    /// That bears it, unless it is hugged.
    pub hand: Option<Hand>,
    pub carry: Carry,
    form: Form,
    pub size: Vec3,
    pub kilos: f32,
    /// Where it is carried by, and the way that the thumb points there.
    pub grip: Vec3,
    thumb: Vec3,
    pub girth: f32,
    /// Where the other hand goes, and how much it is needed, from 0 to 1.
    pub helping: Vec3,
    pub help: f32,
    /// See [`content::Working`].
    pub point: Vec3,
    pub grips: [Vec3; 2],
    /// In the body's frame: where its grip is while it is carried, and how it is turned then and
    /// when it is set down.
    pub gripped: Vec3,
    pub turn: Quat,
    pub laid: Quat,
}

/// A hand's place in a pair.
pub fn place_of(hand: Hand) -> usize {
    if hand == Hand::Left { LEFT } else { RIGHT }
}

impl Load {
    pub fn of((id, item): (ItemId, &Item), hands: Hands, items: &Items, content: &Content) -> Self {
        let (kind, size) = (&content.items[item.kind], item.size);
        let (carried, hand) = (item.carried(hands, content), item.bearing_hand(hands, content));
        let (mut grip, radius) = (item.grip(content), size.min_element() / 2.0);
        let side = hand.map_or(0.0, Hand::side);
        let own = |way: Vec3| carried.turn.inverse() * way;
        let is_inside = kind.grip.xz().abs().max_element() < 0.3 && kind.grip.y.abs() < 0.4;
        let girth = match kind.handle {
            Some(girth) => girth,
            None if radius <= FISTFUL && is_inside => radius,
            None if is_inside => {
                // The hand lies on top of what is too thick for it, or else on its outer side.
                let out = if kind.carry == Carry::Alongside { Vec3::Y } else { Vec3::X * side };
                grip += own(out) * (radius - FISTFUL);
                FISTFUL
            }
            None => USUAL_HANDLE.min(radius),
        };
        let grips = kind.working.grips.map_or([grip; 2], |it| it.map(|share| share * size));
        let is_hoop = grips[1].distance(grip) < 0.05 && (grips[0].z - grips[1].z).abs() > 0.03;
        let thumb = match kind.carry {
            Carry::Hanging => own(Vec3::Z),
            Carry::Alongside if is_hoop => Vec3::X * -side,
            _ => Vec3::Y,
        };
        // With what is reared the other hand helps if it can, higher up on the other rail.
        let reared = item.reared;
        let helping = grip + (Vec3::Y * APART).lerp(vec3(-2.0 * grip.x, 1.5 * APART, 0.0), reared);
        let is_free = |who| items.in_hand(who, hand.unwrap_or_default().other()).is_none();
        let help = match hands {
            Hands::Both => 1.0,
            Hands::One(_) => {
                ramp(0.4, 1.0, reared) * f32::from(item.place.person().is_some_and(is_free))
            }
        };
        Self {
            id,
            hands,
            hand,
            carry: item.carry(content),
            form: kind.form,
            size,
            kilos: items.kilos(id),
            grip,
            thumb,
            girth,
            point: item.working_point(content),
            grips,
            gripped: carried.to_world(grip),
            turn: carried.turn,
            laid: item.laid(hands, content).turn,
            helping,
            help,
        }
    }

    /// In the model's metres, for somebody who is `scale` times as tall.
    pub fn seen_by(self, scale: f32) -> Self {
        let [size, grip, point] = [self.size, self.grip, self.point].map(|it| it / scale);
        let (grips, girth) = (self.grips.map(|it| it / scale), self.girth / scale);
        Self { size, grip, point, grips, girth, helping: self.helping / scale, ..self }
    }

    /// So turned, with a point of its own at a place.
    pub fn placed(turn: Quat, point: Vec3, at: Vec3) -> Placement {
        Placement { at: at - turn * point, turn }
    }

    /// A fist round a handle that runs to its head, with the knuckles towards its front.
    pub fn fist(&self, placement: Placement, on: Vec3) -> Grasp {
        let knuckles = placement.turn * Vec3::Z * 0.25;
        Grasp { knuckles, ..Grasp::fist(placement, on, Vec3::Y, self.girth) }
    }

    /// The hands that carry it, when it is so placed.
    pub fn grasps(&self, placement: Placement) -> [Option<Grasp>; 2] {
        let Some(hand) = self.hand else {
            return SIDES.map(|side| Some(self.hug(placement, side)));
        };
        let mut grasps = [None; 2];
        grasps[place_of(hand)] = Some(self.handle(placement, self.grip, hand.side()));
        if self.help > 0.0 {
            let helping = self.handle(placement, self.helping, -hand.side());
            grasps[place_of(hand.other())] = Some(Grasp { share: self.help, ..helping });
        }
        grasps
    }

    fn handle(&self, placement: Placement, on: Vec3, side: f32) -> Grasp {
        let way = placement.turn * self.thumb;
        // What lies the wrong way round is picked up from above, and turned in the hand.
        let handy = ramp(-0.5, 0.0, way.dot(vec3(-0.5 * side, 0.6, 0.7)));
        Grasp {
            palm: Vec3::NEG_Y * 0.5 * (1.0 - handy),
            knuckles: Vec3::Z * 0.3 * way.y * way.y,
            ..Grasp::fist(placement, on, self.thumb * handy, self.girth)
        }
    }

    /// A palm on its side, or under it if it is too wide for that.
    fn hug(&self, placement: Placement, side: f32) -> Grasp {
        /// The most metres from its near face to the hands, and between them and its middle.
        const DEEPEST: f32 = 0.17;
        const CRADLE: f32 = 0.22;
        let out = |way: Vec3| self.depth_along(placement.turn.inverse() * way);
        let [wide, high, deep] = Vec3::AXES.map(out);
        let (cradled, near) = (ramp(0.3, 0.4, wide), (DEEPEST - deep).min(0.0));
        let beside = vec3(side * wide, -0.1 * high, near);
        let offset = beside.lerp(vec3(side * CRADLE, -high, near), cradled);
        Grasp {
            turn: placement.turn,
            on: placement.turn.inverse() * offset,
            wrap: Wrap::default(),
            curl: 0.12.mix(0.45, cradled),
            ..Grasp::open(placement.at + offset, (Vec3::X * -side).lerp(Vec3::Y, cradled))
        }
    }

    /// The metres from its middle to its surface, in a direction of its own frame.
    fn depth_along(&self, way: Vec3) -> f32 {
        let shares = way.abs() * 2.0 / self.size;
        let share = match self.form {
            Form::Block | Form::Dome => shares.max_element(),
            Form::Cylinder | Form::Spindle => shares.y.max(shares.xz().length()),
            Form::Ball => shares.length(),
        };
        share.recip()
    }

    /// Of the ways that look the same to turn what is hugged, the one nearest to how it is carried.
    pub fn nearest_alike(&self, placement: Placement) -> Placement {
        let tumbles = self.form != Form::Block;
        let halves = [(Vec3::Y, true), (Vec3::X, tumbles), (Vec3::Z, tumbles)];
        let alike = halves.into_iter().filter(|(_, is_alike)| *is_alike && self.hand.is_none());
        let turns = alike.map(|(axis, _)| placement.turn * Quat::from_axis_angle(axis, PI));
        let nearness = |turn: Quat| turn.dot(self.turn).abs();
        let nearer = |best, next| if nearness(next) > nearness(best) { next } else { best };
        Placement { turn: turns.fold(placement.turn, nearer), ..placement }
    }
}
