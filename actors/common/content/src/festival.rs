//! The words for what a festival provides, what guests complain of, and what it is judged by.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

macro_rules! words {
    ($(#[$about:meta])* $name:ident { $($variants:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(EnumIter, EnumString, IntoStaticStr, VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($variants)* }

        impl $name {
            pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
                <Self as strum::IntoEnumIterator>::iter()
            }

            pub fn name(self) -> &'static str {
                self.into()
            }

            pub fn named(word: &str) -> Result<Self, String> {
                let known = Self::VARIANTS.iter().copied();
                word.parse().map_err(|_| crate::unknown_name("name", word, known))
            }
        }
    };
}

words! {
    /// A festival has each, unless its plan or its story lacks it.
    Provision {
        Cabins,
        MoreCabins,
        Water,
        Rescue,
        Deposit,
        Urinellas,
        Awareness,
        Earplugs,
        Shirts,
        Ballast,
        Announcements,
        Stewards,
        Signs,
        PackingList,
        Parking,
        NightMusic,
    }
}

words! {
    Gripe {
        ToiletQueue,
        Bushes,
        BarQueue,
        FoodQueue,
        Thirst,
        Hunger,
        Shut,
        NoMusic,
        Crush,
        Ears,
        Litter,
        Shirts,
        Bothered,
        Soaked,
        Storm,
        Tent,
        Parking,
    }
}

words! {
    /// A line of the review.
    Aspect {
        Music,
        Toilets,
        Fare,
        Storm,
        Care,
        Litter,
        Guests,
    }
}
