//! The old tree's trunk becomes beams or benches, a length at a time.

use std::f32::consts::FRAC_PI_2;

use content::{Cue, Cutting, EventKind, Ripping};
use glam::{Vec3, Vec3Swizzles};
use model::{Cut, Flow, Item, Outbox, Place, Placement, Refusal, TICK_SECONDS};

use super::{old_tree, pieces};
use crate::World;
use crate::work::{Act, Effect};

/// The metres between two pieces that lie, and between two that stand.
const APART: (f32, f32) = (0.08, 1.1);

impl World {
    pub(crate) fn rip(
        &mut self,
        act: &Act,
        how: Ripping,
        outbox: &mut Outbox,
    ) -> Result<Effect, Refusal> {
        let attempt = self.attempt(act)?;
        let ((id, bole), feet) = (attempt.object()?, attempt.body.feet);
        let (mut bole, along) = (bole.clone(), bole.next_length(how.length));
        let side = attempt.placement(id)?.to_local(act.deed.at).with_y(0.0).normalize_or(Vec3::Z);
        let begun = bole.timber.cut.filter(|it| it.along == along);
        let done = begun.map_or(0.0, |it| it.done) + TICK_SECONDS / how.seconds;
        let cut = Cut { way: Cutting::Across, along, side, done, kerf: 0.01 };
        bole.timber.cut = (done < 1.0).then_some(cut);
        if done < 1.0 {
            self.replace_piece(id, bole);
        } else {
            let stroke = old_tree::across(bole, along).ok_or(Refusal::Pointless)?;
            let [rest, length] = pieces::parted(&stroke, &self.content);
            self.replace_piece(id, rest);
            self.lay_out(&length, how, feet);
            self.show(Cue::Split, act.deed.at, Vec3::Y, act.tick());
            outbox.report(EventKind::LogCut, Some(act.who));
        }
        Ok(Effect { target: act.deed.target, is_through: done >= 1.0 })
    }

    /// Side by side from where the length was, away from the sawyer's feet. The slabs are chips.
    fn lay_out(&mut self, length: &Item, how: Ripping, feet: Vec3) {
        let (was, kind) =
            (length.place.placement().unwrap_or_default(), &self.content.items[how.into]);
        let grain = (was.turn * Vec3::Y).xz().normalize_or_zero();
        let away = grain.perp() * grain.perp().dot((was.at - feet).xz()).signum();
        let count = (length.size.x / how.width).floor().max(1.0);
        let kilos = kind.kilos.min(length.kilos / count);
        let apart = kind.size.z + if kind.lies { APART.0 } else { APART.1 };
        let things = &mut self.state.things;
        for number in 0..count as u8 {
            let middle = was.at.xz() + grain * 0.1 + away * apart * f32::from(number);
            let at = self.space.on_floor(middle) + Vec3::Y * 0.5;
            let placement = if kind.lies {
                Placement::lying(at, model::yaw(grain))
            } else {
                Placement::standing(at, model::yaw(grain) + FRAC_PI_2)
            };
            things.items.add(Item {
                kilos,
                ..Item::new(how.into, Place::dropped(placement), &self.content)
            });
        }
        things.ledger.book(Flow::Chipped, length.kilos - count * kilos);
    }
}
