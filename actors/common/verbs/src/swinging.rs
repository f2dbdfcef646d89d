//! Opening and shutting what is in the hand, or a door.

use content::{Footing, Portal, Sweep};
use glam::{Vec3, Vec3Swizzles};
use model::{Hinge, Item, ItemId, Refusal};

use crate::{Attempt, Verdict};

/// Metres of a door's handle above its sill, and from its free edge.
const HANDLE: (f32, f32) = (1.05, 0.12);

impl<'a> Attempt<'a> {
    /// The target, or else what is in the hand.
    pub fn subject(&self) -> Result<(ItemId, &'a Item), Refusal> {
        self.object().or_else(|_| self.tool())
    }
}

pub fn swing(attempt: &Attempt, way: Sweep) -> Verdict {
    /// A leaf that has got stuck less far open than this is opened by a click, and else shut.
    const AJAR: f32 = 0.3;
    let (id, item) = attempt.subject()?;
    let opens = attempt.content.items[item.kind].opens.ok_or(Refusal::Pointless)?;
    let is_in_passing = attempt.task.footing == Footing::Free;
    if opens.hung_in == Some(Portal::Locked) {
        return Err(if way == Sweep::Open && !is_in_passing {
            Refusal::Locked
        } else {
            Refusal::Pointless
        });
    }
    Refusal::Pointless.unless((item.bound_open() < AJAR) == (way == Sweep::Open))?;
    let Some(hinge) = item.hinge else {
        Refusal::Pointless.unless(attempt.items().bearer(id) == Some(attempt.who))?;
        return Refusal::Broken.unless(!item.ribs.broken).map(|()| attempt.body.feet + Vec3::Y);
    };
    let height = hinge.at.y - item.size.y / 2.0 + HANDLE.0;
    if is_in_passing {
        let point = hinge.ahead_of(item.size, attempt.body).ok_or(Refusal::Pointless)?;
        return Ok(point.extend(height).xzy());
    }
    let handle = handle(hinge, item, attempt.chest()).with_y(height);
    let is_near = handle.xz().distance(attempt.body.at()) < Attempt::RANGE;
    Ok(if is_near { handle } else { attempt.deed.at.with_y(height) })
}

/// On the face that is turned to a point.
fn handle(hinge: Hinge, leaf: &Item, from: Vec3) -> Vec3 {
    let placement = hinge.placement(leaf.size, leaf.open);
    let face = (leaf.size.z / 2.0).copysign(placement.to_local(from).z);
    placement.to_world(Vec3::new(hinge.side * (HANDLE.1 - leaf.size.x / 2.0), 0.0, face))
}
