//! `wardrobe.json`: the colours and the odds by which people are dressed.

use content::{Catalog, Content, ContentError, Fault, require};
use fastrand::Rng;
use model::Rolls;
use serde::Deserialize;

use crate::colour::Colour;
use crate::likeness::{Likeness, SEWN};
use crate::look::{Beard, Drink, Food, Glasses, Hair, Hat, Pattern};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wardrobe {
    pub complexions: Weighted<Complexion>,
    /// The hair of the old.
    pub grey: Colour,
    pub dyes: Palette,
    pub dyed: Chance,
    pub brights: Palette,
    pub neutrals: Palette,
    pub trousers: Palette,
    pub shoes: Palette,
    pub patterns: Weighted<Pattern>,
    pub hats: Weighted<Hat>,
    pub glasses: Weighted<Glasses>,
    #[serde(default)]
    pub drinks: Weighted<Drink>,
    #[serde(default)]
    pub foods: Weighted<Food>,
    pub women: Fashion,
    pub men: Fashion,
    /// Those of `looks/`.
    #[serde(skip)]
    pub likenesses: Catalog<Likeness>,
    /// The festival has that rule.
    #[serde(skip)]
    pub shirts_stay_on: bool,
}

/// Colours that go together on one head.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Complexion {
    pub skins: Palette,
    pub hair: Palette,
    pub eyes: Palette,
    /// Of an afro, locs or curls.
    pub curls: Chance,
    #[serde(default)]
    pub freckles: Chance,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fashion {
    pub hair: Weighted<Hair>,
    pub beards: Weighted<Beard>,
    /// The share of the arm that a top covers.
    pub sleeves: Weighted<f32>,
    /// The share of the leg that trousers cover.
    pub legs: Weighted<f32>,
    pub chances: Chances,
}

/// One that is left out is 0.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chances {
    pub fringe: Chance,
    pub makeup: Chance,
    pub earrings: Chance,
    pub necklace: Chance,
    pub tattoo: Chance,
    pub jacket: Chance,
    pub cropped: Chance,
    pub tucked: Chance,
    pub emblem: Chance,
    pub skirt: Chance,
    pub piping: Chance,
    pub boots: Chance,
    pub bag: Chance,
    pub shirtless: Chance,
    pub hood: Chance,
    pub collar: Chance,
    pub vee: Chance,
    pub waistcoat: Chance,
    pub dungarees: Chance,
    pub braces: Chance,
    pub pockets: Chance,
    pub wellies: Chance,
    pub sandals: Chance,
    pub barefoot: Chance,
    pub neckerchief: Chance,
    pub tied: Chance,
}

impl Wardrobe {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let wardrobe = content.read("wardrobe.json", |wardrobe: &Self| {
            wardrobe.women.check().map_err(|fault| fault.within("women"))?;
            wardrobe.men.check().map_err(|fault| fault.within("men"))
        })?;
        Ok(Self { likenesses: Likeness::load_all(content)?, ..wardrobe })
    }
}

impl Fashion {
    fn check(&self) -> Result<(), Fault> {
        let sewn = |share: f32| (SEWN.0..=SEWN.1).contains(&share);
        let sleeves = self.sleeves.0.iter().all(|(share, _)| *share == 0.0 || sewn(*share));
        require(sleeves, "sleeves", "hold shares that are 0 or lie between 0.15 and 0.97")?;
        let legs = self.legs.0.iter().all(|(share, _)| sewn(*share));
        require(legs, "legs", "hold shares that lie between 0.15 and 0.97")
    }
}

/// Colours, each as likely as another.
#[derive(Deserialize)]
#[serde(try_from = "Vec<Colour>")]
pub struct Palette(Vec<Colour>);

impl Palette {
    pub fn pick(&self, rolls: &mut Rng) -> Colour {
        self.0[rolls.u32(..self.0.len() as u32) as usize]
    }
}

impl TryFrom<Vec<Colour>> for Palette {
    type Error = &'static str;

    fn try_from(colours: Vec<Colour>) -> Result<Self, Self::Error> {
        if colours.is_empty() { Err("it must hold a colour") } else { Ok(Self(colours)) }
    }
}

/// Choices with their weights. In JSON it is a list of pairs.
#[derive(Deserialize)]
#[serde(try_from = "Vec<(T, f32)>")]
pub struct Weighted<T>(Vec<(T, f32)>);

impl<T> Weighted<T> {
    pub fn pick(&self, rolls: &mut Rng) -> &T {
        let mut left = rolls.share() * self.0.iter().map(|(_, weight)| weight).sum::<f32>();
        let found = self.0.iter().position(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        &self.0[found.unwrap_or(0)].0
    }
}

impl<T: Default> Default for Weighted<T> {
    fn default() -> Self {
        Self(vec![(T::default(), 1.0)])
    }
}

impl<T> TryFrom<Vec<(T, f32)>> for Weighted<T> {
    type Error = &'static str;

    fn try_from(choices: Vec<(T, f32)>) -> Result<Self, Self::Error> {
        if !choices.iter().all(|(_, weight)| (0.0..=1e6).contains(weight)) {
            return Err("every weight must lie between 0 and 1000000");
        }
        let possible = choices.iter().any(|(_, weight)| *weight > 0.0);
        possible.then_some(Self(choices)).ok_or("it must hold a choice whose weight is above 0")
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f32")]
pub struct Chance(f32);

impl Chance {
    pub fn comes_up(self, rolls: &mut Rng) -> bool {
        rolls.chance(self.0)
    }
}

impl TryFrom<f32> for Chance {
    type Error = &'static str;

    fn try_from(chance: f32) -> Result<Self, Self::Error> {
        (0.0..=1.0).contains(&chance).then_some(Self(chance)).ok_or("it must lie between 0 and 1")
    }
}
