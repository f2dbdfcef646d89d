//! Taking hold of what is too heavy to pick up, alone or together.

use content::{Carry, Form, Haul, Pose};
use glam::{BVec3, Vec3, Vec3Swizzles};
use model::{Body, Hold, Item, ItemId, Part, PersonId, Place, Placement, Refusal};

use crate::{Attempt, Facts, Verdict};

/// Metres above the feet at which hands would rather take hold.
pub const HIP: f32 = 0.85;
/// In metres: the shortest thing that comes up at one end, and how near to that end it is held.
const LONG: f32 = 1.4;
const END: f32 = 0.8;
/// In metres.
const HANDS_APART: f32 = 0.6;
/// The share of its weight that it takes to move a load that slides, and one that rolls.
pub const FRICTION: (f32, f32) = (0.4, 0.12);
/// An axis that rises by less, as a sine, counts as level.
pub const LYING: f32 = 0.7;

/// A loose item that people drag or lift.
#[derive(Clone, Copy)]
pub struct Load<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub placement: Placement,
    pub holds: &'a [Hold],
    pub kilos: f32,
    /// The kilos that all of them can lift.
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    Dragged,
    /// The other end drags.
    OneEndUp,
    Aloft,
}

impl Load<'_> {
    /// Whether all hold a long thing near the same end.
    pub fn is_held_by_an_end(&self) -> bool {
        let size = self.item.size;
        let (axis, length) = (size.max_position(), size.max_element());
        let is_by = |end: f32| self.holds.iter().all(|it| it.at[axis] * end > length / 2.0 - END);
        let lies = (self.placement.turn * Vec3::AXES[axis]).y.abs() < LYING;
        length >= LONG && lies && (is_by(1.0) || is_by(-1.0))
    }

    /// Whether they can at least drag it.
    pub fn budges(&self) -> bool {
        self.kilos / self.strength * FRICTION.0 < 1.0
    }

    /// What is off the ground stays so for as long as their strength lasts.
    pub fn bearing(&self) -> Bearing {
        if self.kilos <= self.strength {
            let is_up = self.holds.iter().any(|hold| hold.part == Part::Lifts);
            if is_up { Bearing::Aloft } else { Bearing::Dragged }
        } else if self.kilos / 2.0 <= self.strength && self.is_held_by_an_end() {
            Bearing::OneEndUp
        } else {
            Bearing::Dragged
        }
    }
}

impl<'a> Facts<'a> {
    pub fn load(self, id: ItemId) -> Option<Load<'a>> {
        let (item, holds) = (self.items().get(id)?, &self.things.links.get(&id)?.holds[..]);
        let Place::Loose { placement, .. } = item.place else { return None };
        let own = |hold: &Hold| {
            Some(model::strength(hold.who, self.bodies.get(hold.who)?, self.snapshot))
        };
        holds.iter().all(|hold| matches!(hold.part, Part::Drags | Part::Lifts)).then(|| {
            let (kilos, strength) = (self.items().kilos(id), holds.iter().filter_map(own).sum());
            Load { id, item, placement, holds, kilos, strength }
        })
    }

    pub fn load_of(self, who: PersonId) -> Option<Load<'a>> {
        self.load(self.things.hold_of(who)?.0)
    }

    fn is_haulable(self, id: ItemId, item: &Item) -> bool {
        let is_heavy = matches!(item.place, Place::Loose { .. })
            && self.content.items[item.kind].carry != Carry::Never
            && self.items().kilos(id) >= Item::HEAVY;
        is_heavy || item.is_unpegged(self.content) && !self.things.is_rested_on(id)
    }
}

/// On their feet, and in sight.
pub fn is_up(body: &Body) -> bool {
    let is_down = matches!(body.stance.pose, Pose::Lie | Pose::Sit | Pose::SitOnGround);
    !is_down && body.berth.is_none() && !body.hidden
}

/// The way out of the upright side of a box that a point of its frame lies furthest before.
pub fn side_facing(placement: Placement, size: Vec3, point: Vec3) -> Vec3 {
    let axes = Vec3::AXES.map(|axis| placement.turn * axis);
    let is_level = BVec3::from(axes.map(|axis| axis.y.abs() < LYING));
    let side = Vec3::select(is_level, point.abs() - size / 2.0, Vec3::MIN).max_position();
    axes[side] * point[side].signum()
}

/// The point of the target's surface that is nearest to their hips.
fn grip(attempt: &Attempt, id: ItemId, item: &Item) -> Verdict {
    let squared = item.squared(attempt.placement(id)?, attempt.content);
    let (hips, half) = (squared.to_local(attempt.body.feet + Vec3::Y * HIP), item.size / 2.0);
    // They face one side, and both hands find room on it.
    let across = Vec3::Y.cross(side_facing(squared, item.size, hips));
    let span = (half - (squared.turn.inverse() * across).abs() * HANDS_APART / 2.0).max(Vec3::ZERO);
    let in_box = hips.clamp(-span, span);
    let form = attempt.content.items[item.kind].form;
    let radius = form.radius(item.size);
    Ok(squared.to_world(match form {
        Form::Block | Form::Spindle => in_box,
        Form::Dome => {
            let height = (in_box.y / item.size.y + 0.5).min(0.55);
            (in_box * Form::dome_girth(height)).with_y((height - 0.5) * item.size.y)
        }
        Form::Cylinder => in_box.xz().clamp_length_max(radius).extend(in_box.y).xzy(),
        Form::Ball => in_box.clamp_length_max(radius),
    }))
}

fn grab(attempt: &Attempt) -> Verdict {
    let (id, item) = attempt.object()?;
    Refusal::Pointless.unless(attempt.is_haulable(id, item))?;
    Refusal::Pointless.unless(attempt.things.hold_of(attempt.who).is_none())?;
    Refusal::Taken.unless(!attempt.things.links.contains_key(&id) || attempt.load(id).is_some())?;
    let are_free = attempt.items().held_by(attempt.who).next().is_none();
    Refusal::NeedsBothHands.unless(are_free)?;
    Refusal::Busy.unless(is_up(attempt.body))?;
    grip(attempt, id, item)
}

pub fn haul(attempt: &Attempt, step: Haul) -> Verdict {
    if step == Haul::Grab {
        return grab(attempt);
    }
    let load = attempt.load_of(attempt.who).ok_or(Refusal::Pointless)?;
    let is_aloft = load.bearing() == Bearing::Aloft;
    Refusal::Pointless.unless(step == Haul::Release || is_aloft == (step == Haul::Lower))?;
    Refusal::TooHeavy.unless(step != Haul::Lift || load.kilos <= load.strength)?;
    let hold = load.holds.iter().find(|hold| hold.who == attempt.who).ok_or(Refusal::Pointless)?;
    Ok(load.placement.to_world(hold.at))
}
