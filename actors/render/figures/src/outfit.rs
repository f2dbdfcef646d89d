//! The garments that are items. They are painted on whoever wears them, over their own look.

use std::collections::BTreeMap;

use content::Make;
use model::{PersonId, Place, Snapshot};

use crate::colour::Colour;
use crate::likeness::SEWN;
use crate::look::{
    Bottom, Emblem, Fabric, Footwear, Glasses, Hair, Hat, Hem, Layer, Look, Neck, Shoes, Top,
};

const VEST: Colour = Colour::hex(0x3A3644);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Outfit {
    hat: Option<(Hat, Colour)>,
    pullover: Option<Colour>,
    tied: Option<Colour>,
    /// Whether the pullover has a hood, and whether that is up.
    hood: Option<bool>,
    /// Their shirt is off, and whether they keep a top on.
    bare: Option<bool>,
    is_a_uniform: bool,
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
                Make::Shirt if item.cloth.tied => outfit.bare = Some(is_a_woman(who, snapshot)),
                Make::Shirt => {}
                Make::Pullover | Make::Hoodie if item.cloth.tied => outfit.tied = Some(colour),
                Make::Hoodie => {
                    (outfit.pullover, outfit.hood) =
                        (Some(colour), Some(snapshot.has_hood_up(who)));
                }
                Make::Pullover => outfit.pullover = Some(colour),
            }
        }
        for who in snapshot.world.things.ambulance.iter().flat_map(|it| it.medics).flatten() {
            all.entry(who).or_default().is_a_uniform = true;
        }
        all
    }

    pub fn lay_over(self, look: &mut Look) {
        if self.is_a_uniform {
            dress_as_a_paramedic(look);
        }
        if let Some(hat) = self.hat {
            (look.head.hat, look.head.hat_colour) = hat;
        }
        if let Some(keeps_a_top) = self.bare {
            look.kit.tied = Some(look.top.fabric.ground);
            let (hem, neck) = if keeps_a_top {
                (Hem::Cropped, Neck::Scoop)
            } else {
                (Hem::Shirtless, Neck::Crew)
            };
            let (fabric, layer, emblem) = (Fabric::plain(VEST), Layer::None, Emblem::None);
            look.top = Top { fabric, sleeves: 0.0, neck, hem, layer, emblem, ..look.top };
        }
        look.kit.tied = self.tied.or(look.kit.tied);
        if let Some(colour) = self.pullover {
            look.top = Top {
                fabric: Fabric::plain(colour),
                sleeves: SEWN.1,
                neck: if self.hood.is_some() { Neck::Hood } else { Neck::Crew },
                hem: Hem::Loose,
                layer: Layer::None,
                layer_colour: colour,
                emblem: Emblem::None,
                piping: true,
            };
            if self.hood == Some(true) {
                (look.head.hat, look.head.hat_colour) = (Hat::Hood, colour);
                (look.head.hair, look.head.earrings) = (Hair::Cropped, false);
            }
        }
    }
}

fn is_a_woman(who: PersonId, snapshot: &Snapshot) -> bool {
    snapshot.people.portraits.get(who).is_some_and(|it| it.traits.woman)
}

fn dress_as_a_paramedic(look: &mut Look) {
    const SIGNAL_RED: Colour = Colour::hex(0xEE4A2C);
    const SIGNAL_YELLOW: Colour = Colour::hex(0xE6F04A);
    let fabric = Fabric { accent: Colour::hex(0xEEF2F6), ..Fabric::plain(SIGNAL_RED) };
    look.top = Top {
        fabric,
        sleeves: SEWN.1,
        neck: Neck::Collar,
        hem: Hem::Tucked,
        layer: Layer::Waistcoat,
        layer_colour: SIGNAL_YELLOW,
        emblem: Emblem::None,
        piping: true,
    };
    look.bottom =
        Bottom { fabric, length: SEWN.1, flare: 0.3, skirt: false, piping: true, pockets: true };
    look.shoes = Shoes { kind: Footwear::Boots, colour: Colour::hex(0x2A2830) };
    (look.head.hat, look.head.glasses) = (Hat::None, Glasses::None);
    let kit = &mut look.kit;
    (kit.bag, kit.neckerchief, kit.tied, kit.necklace) = (None, None, None, false);
    (kit.rucksack, kit.mat) = (SIGNAL_RED, SIGNAL_YELLOW);
}
