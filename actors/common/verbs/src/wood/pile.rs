//! Where a piece of firewood goes on a pile, and how much care somebody takes over that.

use content::{Choice, Rack};
use glam::{Quat, Vec3, vec3};
use model::{Dice, Item, ItemId, Place, Placement, Refusal, Rolls, Tick};

use crate::racks::Yield;
use crate::{Attempt, Facts, Verdict};

/// The care from which somebody sorts by length, and the metres under which a piece is a short one.
const SORTING: (f32, f32) = (0.7, 0.45);
/// A piece may be as wide as so many slots.
const WIDEST: f32 = 2.2;

/// The metres that a piece adds to a pile, in which each settles between those below.
fn rise(piece: &Item) -> f32 {
    0.92 * (piece.size.x * piece.size.z).sqrt()
}

impl Facts<'_> {
    /// On the piece beneath, with its end in line with the front.
    pub(crate) fn on_the_pile(
        self,
        piece: &Item,
        (holder, number, rack): (ItemId, u8, &Rack),
        slot: u16,
    ) -> Result<Place, Refusal> {
        let (layer, width) = (rack.layer(), (rack.to.x - rack.from.x) / rack.slots.x as f32);
        Refusal::TooThick.unless(piece.size.x <= WIDEST * width)?;
        let column = self.items().in_rack(holder, number);
        let below = column.filter(|it| it.0 < slot && it.0 % layer == slot % layer);
        let tops = below.filter_map(|(_, _, it)| match it.place {
            Place::Racked { placement, .. } => Some(placement.at.y + rise(it) / 2.0),
            _ => None,
        });
        let floor = tops.fold(rack.from.y, f32::max);
        let mut luck = Dice(0).rolls(Tick(0), slot.into(), "pile");
        let stagger = width * (f32::from(slot / layer % 2) - 0.5) / 2.0;
        let front = rack.to.z - luck.between(0.0, 0.025) - piece.size.y / 2.0;
        let at = vec3(rack.floor_of(slot).x + stagger, floor + rise(piece) / 2.0, front);
        let is_flat = piece.size.x > 1.5 * piece.size.z;
        let over = if luck.bool() { 0.0 } else { 180.0 };
        let roll = over + luck.between(-1.0, 1.0) * if is_flat { 30.0 } else { 90.0 };
        let turn =
            Placement::lying(Vec3::ZERO, 0.0).turn * Quat::from_rotation_y(roll.to_radians());
        Ok(Place::Racked { holder, rack: number, slot, placement: Placement { at, turn } })
    }
}

impl Attempt<'_> {
    /// From 0, any old way, to 1.
    pub fn care(&self) -> f32 {
        let traits = self.snapshot.traits(self.who, self.body);
        let state = model::agility(self.who, self.body, self.snapshot);
        let born = 0.8 - 0.45 * traits.clumsiness + 0.1 * traits.pride
            - 0.1 * (traits.energy - 0.5)
            - 0.1 * traits.nerves;
        (born + 0.3 * self.skill() - 0.6 * state.drunk - 0.15 * state.tired).clamp(0.0, 1.0)
    }

    /// Their practice at what the task takes.
    pub fn skill(&self) -> f32 {
        self.task.skill.map_or(0.0, |skill| self.things.skill(self.who, skill))
    }

    /// What is in the hand, or the topmost in a basket there, and its place on the pile.
    pub fn stacking(&self) -> Result<(ItemId, Place), Refusal> {
        let ((held, _), (pile, _)) = (self.tool()?, self.object()?);
        let id =
            match self.racks(held).next().map(|_| self.yield_of(self.who, held, Choice::Topmost)) {
                Some(Ok(Yield::Item(id))) => id,
                Some(_) => return Err(Refusal::Pointless),
                None => held,
            };
        let (piece, first) = (self.item(id)?, self.racking(id, pile)?);
        let sorts = self.care() >= SORTING.0 && piece.size.y < SORTING.1;
        let last = || self.last_in_its_layer(piece, first).filter(|_| sorts);
        Ok((id, last().unwrap_or(first)))
    }

    fn last_in_its_layer(&self, piece: &Item, place: Place) -> Option<Place> {
        let Place::Racked { holder, rack: number, slot, .. } = place else { return None };
        let (_, rack) = self.racks(holder).nth(number.into()).filter(|it| it.1.piled)?;
        let is_free = |slot: &u16| self.items().in_rack(holder, number).all(|it| it.0 != *slot);
        let last = (slot..(slot / rack.layer() + 1) * rack.layer()).rfind(is_free)?;
        self.on_the_pile(piece, (holder, number, rack), last).ok()
    }
}

pub fn stack(attempt: &Attempt) -> Verdict {
    let (id, Place::Racked { holder, placement, .. }) = attempt.stacking()? else {
        return Err(Refusal::Pointless);
    };
    let end = placement.to_world(Vec3::Y * attempt.item(id)?.size.y / 2.0);
    Ok(attempt.placement(holder)?.to_world(end))
}
