//! Where each item is drawn. One that changes its place glides there.

use std::collections::BTreeMap;

use content::Content;
use glam::{FloatExt, Vec2, Vec3};
use model::{Item, ItemId, Items, Moment, Place, Placement};

use crate::shapes::fire;

const GLIDE_SECONDS: f64 = 0.16;
/// In which a toppled tent is heaved back on its foot.
const RIGHTING_SECONDS: f64 = 0.7;
/// What has gone more metres than this was not moved by a hand, and is simply there.
const LONGEST_GLIDE: f32 = 2.5;
/// Frames that lie more seconds apart have nothing to do with each other.
const LONGEST_FRAME: f64 = 0.25;
/// The longest side, in metres, from which an item is in the maps of the sun's shadows, and from
/// which something is that lies in it.
const MAPPED_FROM: (f32, f32) = (1.0, 0.3);
/// The frames after which those maps are sure to have been redrawn.
const MAPPING_FRAMES: u8 = 40;

#[derive(Clone, Copy)]
pub struct Shown {
    pub placement: Placement,
    /// 0 while it is out of sight in a pocket or a bag.
    pub scale: f32,
}

struct Glide {
    from: Shown,
    /// In the game's seconds.
    since: f64,
    lasts: f64,
}

/// What has become of the items that the maps of the sun's shadows hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stir {
    Still,
    Moved,
    /// They have moved, and the last frame is long past.
    Leapt,
}

#[derive(Default)]
pub struct Whereabouts {
    items: Items,
    /// Of all that is on people.
    carried: BTreeMap<ItemId, Placement>,
    /// What the posed hands show, although it may count as being in a pocket.
    in_hands: Vec<ItemId>,
    glides: BTreeMap<ItemId, Glide>,
    /// The frames until each that has come to rest is in the maps.
    settling: BTreeMap<ItemId, u8>,
    /// It goes where the car is drawn.
    boot: Option<(ItemId, Shown)>,
    share: f32,
    seconds: f64,
    wind: Vec2,
}

pub fn game_seconds(moment: &Moment) -> f64 {
    moment.game_seconds()
}

/// Whether it, or what it is in, stays where it is.
pub fn is_settled(id: ItemId, items: &Items) -> bool {
    let outermost = items.nesting(id).last().map(|(_, item)| item.place);
    matches!(outermost, Some(Place::Loose { moving: None, .. } | Place::Fixed(_)))
}

/// Whether the maps hold its leaves, and its solids too while it is settled.
pub fn is_mapped(id: ItemId, items: &Items) -> bool {
    let holds_it = |(_, outermost): (_, &Item)| {
        outermost.size.max_element() >= MAPPED_FROM.0 && outermost.place.person().is_none()
    };
    items.get(id).is_some_and(|item| item.size.max_element() >= MAPPED_FROM.1)
        && items.nesting(id).last().is_some_and(holds_it)
}

/// Whether an item gets from one to the other by itself.
fn is_one_place(one: Place, other: Place) -> bool {
    match (one, other) {
        (Place::Loose { .. }, Place::Loose { .. }) | (Place::Fixed(_), Place::Fixed(_)) => true,
        _ => one == other,
    }
}

/// The seconds in which an item is seen to get to its new place, unless it moves there by itself.
fn gliding(old: &Item, new: &Item, content: &Content) -> Option<f64> {
    let is_upright = |item: &Item| item.place.placement().map(|it| it.is_upright());
    let is_righted = content.items[new.kind].assembly.is_some()
        && matches!(new.place, Place::Fixed(_))
        && (is_upright(old), is_upright(new)) == (Some(false), Some(true));
    let is_moved = !is_one_place(old.place, new.place);
    is_righted.then_some(RIGHTING_SECONDS).or(is_moved.then_some(GLIDE_SECONDS))
}

impl Whereabouts {
    pub fn follow(&mut self, moment: &Moment, held: &[(ItemId, Placement)]) -> Stir {
        let (world, content) = (&moment.snapshot.world, &moment.snapshot.content);
        let (items, seconds) = (&world.things.items, game_seconds(moment));
        let is_next = (0.0..LONGEST_FRAME).contains(&(seconds - self.seconds));
        let (mut begun, mut has_stirred) = (Vec::new(), false);
        for (id, old, new) in items.changes_since(&self.items) {
            let has_moved = old.map(|it| it.place) != new.map(|it| it.place);
            if has_moved && (is_mapped(id, &self.items) || is_mapped(id, items)) {
                has_stirred = true;
                self.settling.extend(is_next.then_some((id, MAPPING_FRAMES)));
            }
            if let Some((old, new)) = old.zip(new)
                && let Some(lasts) = gliding(old, new, content)
            {
                let glide = |from| (id, Glide { from, since: self.seconds, lasts });
                begun.extend(self.shown(id, old, content).map(glide));
            }
        }
        self.settling.values_mut().for_each(|frames| *frames -= 1);
        self.settling.retain(|_, frames| *frames > 0);
        self.glides.extend(begun);
        self.glides.retain(|_, glide| (0.0..glide.lasts).contains(&(seconds - glide.since)));
        let unposed = |(id, _)| Some((id, items.placement(id, &world.bodies, content)?));
        self.carried = items.on_people().filter_map(unposed).collect();
        self.carried.extend(held.iter().copied());
        self.in_hands = held.iter().map(|(id, _)| *id).collect();
        (self.items, self.share, self.seconds) = (items.clone(), moment.share, seconds);
        self.boot = world.things.car.map(|car| {
            let scale = f32::from(car.stage != model::Outing::Away);
            (car.boot, Shown { placement: car.boot_during(moment.share), scale })
        });
        self.wind = moment.snapshot.weather.wind;
        match (has_stirred, is_next) {
            (false, _) => Stir::Still,
            (true, true) => Stir::Moved,
            (true, false) => Stir::Leapt,
        }
    }

    pub fn has_its_shadow_mapped(&self, id: ItemId) -> bool {
        is_mapped(id, &self.items)
            && is_settled(id, &self.items)
            && !self.settling.contains_key(&id)
    }

    /// The share of its glide that an item has behind it.
    pub fn arrived(&self, id: ItemId) -> f32 {
        self.glides.get(&id).map_or(1.0, |it| ((self.seconds - it.since) / it.lasts) as f32)
    }

    pub fn shown(&self, id: ItemId, item: &Item, content: &Content) -> Option<Shown> {
        let to = self.bound_for(id, item, content)?;
        let is_near = |it: &&Glide| it.from.placement.at.distance(to.placement.at) < LONGEST_GLIDE;
        let Some(Glide { from, lasts, .. }) = self.glides.get(&id).filter(is_near) else {
            return Some(to);
        };
        let share = self.arrived(id);
        let mut placement = from.placement.lerp(to.placement, share * (2.0 - share));
        if *lasts > GLIDE_SECONDS {
            // It rolls over its edge, and not through the ground.
            let depth = |it: Placement| it.reach(item.size).y - it.at.y;
            let sunk = depth(placement) - depth(from.placement).max(depth(to.placement));
            placement.at += Vec3::Y * sunk.max(0.0);
        }
        Some(Shown { placement, scale: from.scale.lerp(to.scale, share * share) })
    }

    fn bound_for(&self, id: ItemId, item: &Item, content: &Content) -> Option<Shown> {
        if let Some((_, boot)) = self.boot.filter(|it| it.0 == id) {
            return Some(boot);
        }
        let (placement, scale) = match item.place {
            Place::Loose { placement, moving } => {
                let from = moving.and_then(|it| it.from);
                (from.map_or(placement, |from| from.lerp(placement, self.share)), 1.0)
            }
            Place::Fixed(placement) => {
                (item.standing(self.seconds, content).map_or(placement, |it| it.0), 1.0)
            }
            Place::Held(..) => (*self.carried.get(&id)?, 1.0),
            Place::Pocket(_) if self.in_hands.contains(&id) => (*self.carried.get(&id)?, 1.0),
            // What is worn is painted on the figure.
            Place::Pocket(_) | Place::Worn(_) => (*self.carried.get(&id)?, 0.0),
            Place::Racked { holder: outer, rack, placement, .. } => {
                let holder = self.items.get(outer)?;
                let is_open = !content.items[holder.kind].racks.get(usize::from(rack))?.hidden;
                let outer = self.shown(outer, holder, content)?;
                let burner = content.items[holder.kind].burner;
                let placement = burner
                    .filter(|_| content.items[item.kind].food.is_some())
                    .map_or(placement, |it| {
                        fire::swing(it, placement.at.y, self.wind, self.seconds).then(placement)
                    });
                (outer.placement.then(placement), outer.scale * f32::from(is_open))
            }
        };
        Some(Shown { placement, scale })
    }
}
