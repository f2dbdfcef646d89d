//! The garments that are items. They are painted on whoever wears them, over their own look.

use std::collections::BTreeMap;

use content::Make;
use model::{PersonId, Place, Snapshot};

use crate::colour::Colour;
use crate::likeness::SEWN;
use crate::look::{Emblem, Fabric, Hat, Hem, Layer, Look, Neck, Top};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Outfit {
    hat: Option<(Hat, Colour)>,
    pullover: Option<Colour>,
    tied: Option<Colour>,
}

impl Outfit {
    /// Of those who wear any.
    pub fn of_all(snapshot: &Snapshot) -> BTreeMap<PersonId, Self> {
        let mut all = BTreeMap::<_, Self>::new();
        for (_, item) in snapshot.world.things.items.on_people() {
            let (Place::Worn(who), Some(garment)) = (item.place, item.garment(&snapshot.content))
            else {
                continue;
            };
            let (outfit, colour) = (all.entry(who).or_default(), Colour::hex(item.cloth.dye.0));
            match garment.make {
                Make::Cap => outfit.hat = Some((Hat::Cap, colour)),
                Make::FlatCap => outfit.hat = Some((Hat::FlatCap, colour)),
                Make::Beanie => outfit.hat = Some((Hat::Beanie, colour)),
                Make::StrawHat => outfit.hat = Some((Hat::Straw, colour)),
                Make::Pullover if item.cloth.tied => outfit.tied = Some(colour),
                Make::Pullover => outfit.pullover = Some(colour),
            }
        }
        all
    }

    pub fn lay_over(self, look: &mut Look) {
        if let Some(hat) = self.hat {
            (look.head.hat, look.head.hat_colour) = hat;
        }
        look.kit.tied = self.tied.or(look.kit.tied);
        if let Some(colour) = self.pullover {
            look.top = Top {
                fabric: Fabric::plain(colour),
                sleeves: SEWN.1,
                neck: Neck::Crew,
                hem: Hem::Loose,
                layer: Layer::None,
                layer_colour: colour,
                emblem: Emblem::None,
                piping: true,
            };
        }
    }
}
