//! `looks/`: how the people who have names look, a file each. What a file leaves out is rolled.

use content::{Catalog, Content, ContentError, Fault, between, require};
use serde::{Deserialize, Deserializer};

use crate::colour::Colour;
use crate::look::{
    Beard, Bottom, Build, Drink, Emblem, Fabric, Food, Footwear, Glasses, Hair, Hat, Head, Hem,
    Kit, Layer, Look, Neck, Shoes, Top,
};

/// The least and the greatest share of a limb that a sleeve or a trouser leg can be sewn to cover.
pub const SEWN: (f32, f32) = (0.15, 0.97);

/// The wishes for one part of a [`Look`]: `shares` lie between 0 and 1, and any may be left out.
macro_rules! wishes {
    ($wishes:ident for $part:ty { shares [$($share:ident),*] $($field:ident: $kind:ty,)* }) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct $wishes {
            $($share: Option<f32>,)*
            $(#[serde(deserialize_with = "given")] $field: Option<$kind>,)*
        }

        impl $wishes {
            fn check(&self) -> Result<(), Fault> {
                $(between(self.$share.unwrap_or(0.0), stringify!($share), 0.0, 1.0)?;)*
                Ok(())
            }

            fn grant(&self, part: &mut $part) {
                $(part.$share = self.$share.unwrap_or(part.$share);)*
                $(part.$field = self.$field.unwrap_or(part.$field);)*
            }
        }
    };
}

wishes!(BuildWishes for Build { shares [curves, weight, belly, brawn] });
wishes!(HeadWishes for Head {
    shares [length, jaw, nose, nostrils, ears, eye_size, brows, lips, freckles, ruddy, wrinkles, makeup]
    hair: Hair, hair_colour: Colour, parting: f32, fringe: bool, eyes: Colour, beard: Beard,
    glasses: Glasses, earrings: bool, hat: Hat, hat_colour: Colour,
});
wishes!(TopWishes for Top {
    shares []
    fabric: Fabric, sleeves: f32, neck: Neck, hem: Hem, layer: Layer, layer_colour: Colour,
    emblem: Emblem, piping: bool,
});
wishes!(BottomWishes for Bottom {
    shares [flare]
    fabric: Fabric, length: f32, skirt: bool, piping: bool, pockets: bool,
});
wishes!(ShoeWishes for Shoes { shares [] kind: Footwear, colour: Colour, });
wishes!(KitWishes for Kit {
    shares []
    bag: Option<Colour>, neckerchief: Option<Colour>, tied: Option<Colour>, necklace: bool,
    tattoo: bool, rucksack: Colour, mat: Colour, drink: Drink, food: Food,
});

/// Tells a `null`, which wishes for none, from a field that is left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(source: D) -> Result<Option<T>, D::Error> {
    T::deserialize(source).map(Some)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Likeness {
    skin: Option<Colour>,
    build: BuildWishes,
    head: HeadWishes,
    top: TopWishes,
    bottom: BottomWishes,
    shoes: ShoeWishes,
    kit: KitWishes,
}

impl Likeness {
    pub fn load_all(content: &Content) -> Result<Catalog<Self>, ContentError> {
        let likenesses = content.read_folder("looks", Self::check)?;
        for (name, _) in likenesses.iter() {
            content.blame(&format!("looks/{name}.json"), content.cast.find(name.cast(), ""))?;
        }
        Ok(likenesses)
    }

    /// Lays it over a look that was rolled.
    pub fn grant(&self, look: &mut Look) {
        look.skin = self.skin.unwrap_or(look.skin);
        self.build.grant(&mut look.build);
        self.head.grant(&mut look.head);
        self.top.grant(&mut look.top);
        self.bottom.grant(&mut look.bottom);
        self.shoes.grant(&mut look.shoes);
        self.kit.grant(&mut look.kit);
    }

    fn check(&self) -> Result<(), Fault> {
        let parts = [
            ("build", self.build.check()),
            ("head", self.head.check()),
            ("top", self.top.check()),
            ("bottom", self.bottom.check()),
            ("shoes", self.shoes.check()),
            ("kit", self.kit.check()),
        ];
        parts.into_iter().try_for_each(|(part, it)| it.map_err(|fault| fault.within(part)))?;
        let (least, most) = SEWN;
        let sewn = self.top.sleeves.is_none_or(|it| it == 0.0 || (least..=most).contains(&it));
        require(sewn, "top.sleeves", format_args!("be 0 or lie between {least} and {most}"))?;
        between(self.bottom.length.unwrap_or(most), "bottom.length", least, most)?;
        between(self.head.parting.unwrap_or(0.0), "head.parting", -0.6, 0.6)
    }
}
