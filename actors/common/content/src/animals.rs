//! `animals.json`: the species, and the animals who live on the farm.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, between, require};
use crate::plot::MOST_METRES;

/// Each keeps clear of all the others, which costs the square of their number.
const MOST_ANIMALS: usize = 200;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fauna {
    pub species: Catalog<Species>,
    pub animals: Catalog<Animal>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub shape: AnimalShape,
    /// Metres from its middle to the tip of its nose.
    pub reach: f32,
    /// In m/s, like the two below.
    pub stroll: f32,
    pub walk: f32,
    pub hurry: f32,
    /// Metres that all its feet cover in one round: when barely moving, and more for each m/s.
    pub stride: (f32, f32),
    /// Metres that it strays from its home or its companion.
    pub range: f32,
    /// Whether those who can be startled run from it.
    #[serde(default)]
    pub chases: bool,
    /// It keeps to the first that applies.
    pub habits: Vec<Habit>,
}

/// The painter that draws a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnimalShape {
    Dachshund,
    Hen,
}

/// Each is a file in the minds' `animals/habits/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    Come,
    Fawn,
    Retreat,
    Scatter,
    Shake,
    Shelter,
    Follow,
    Stay,
    Slink,
    Fetch,
    Steal,
    Beg,
    Bask,
    Sleep,
    Roost,
    Potter,
    Forage,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Animal {
    pub species: Id<Species>,
    /// `name.NAME` in the language file is what it is called.
    pub name: String,
    /// Where it sleeps. On a site with no open ground near there, it does not appear.
    pub home: Vec2,
    /// Of its coat, its markings, and its collar or comb, as `"#rrggbb"`.
    pub colours: [String; 3],
}

/// What an animal does with its body. A shape that has no such pose stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnimalPose {
    #[default]
    Stand,
    Sit,
    Beg,
    Lie,
    Sleep,
    Shake,
    Sniff,
    Peck,
    Scratch,
    Flap,
}

/// Where a scene has an animal at its start.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnimalStart {
    pub at: Vec2,
    /// Degrees: at 0 it faces south, at 90 east.
    #[serde(default)]
    pub turn: f32,
    /// It keeps to this for a while, if it has the habit `stay`.
    pub pose: Option<AnimalPose>,
}

impl AnimalPose {
    /// Whether it can be kept up on the way.
    pub fn walks(self) -> bool {
        matches!(self, Self::Stand | Self::Sniff | Self::Flap)
    }

    pub fn is_off_its_feet(self) -> bool {
        matches!(self, Self::Sit | Self::Beg | Self::Lie | Self::Sleep)
    }
}

impl Species {
    /// Metres that one round of its feet covers at a speed. Feet that keep to this do not slide.
    pub fn stride_length(&self, speed: f32) -> f32 {
        self.stride.0 + self.stride.1 * speed
    }

    fn check(&self) -> Result<(), Fault> {
        between(self.reach, "reach", 0.05, 1.0)?;
        between(self.stroll, "stroll", 0.1, 5.0)?;
        between(self.walk, "walk", self.stroll, 8.0)?;
        between(self.hurry, "hurry", self.walk, 10.0)?;
        between(self.stride.0, "stride[0]", 0.05, 2.0)?;
        between(self.stride.1, "stride[1]", 0.0, 1.0)?;
        between(self.range, "range", 1.0, 30.0)
    }
}

impl Fauna {
    /// For an animal that this content has.
    pub fn species_of(&self, animal: Id<Animal>) -> &Species {
        &self.species[self.animals[animal].species]
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.species.check(Species::check).map_err(|fault| fault.within("species"))?;
        let few = self.animals.len() <= MOST_ANIMALS;
        require(few, "animals", format_args!("hold at most {MOST_ANIMALS}"))?;
        let check = |animal: &Animal| {
            self.species.find(animal.species, "species")?;
            let key = format!("name.{}", animal.name);
            let must = format_args!("have a text: add `{key}` to languages/en.json");
            require(content.texts.has(&key), "name", must)?;
            near_the_origin(animal.home, "home")
        };
        self.animals.check(check).map_err(|fault| fault.within("animals"))
    }

    pub(crate) fn check_starts(&self, starts: &Catalog<AnimalStart>) -> Result<(), Fault> {
        starts.iter().try_for_each(|(id, _)| self.animals.find(id.cast(), "animals").map(drop))?;
        let check = |start: &AnimalStart| {
            near_the_origin(start.at, "at")?;
            between(start.turn, "turn", -360.0, 360.0)
        };
        starts.check(check).map_err(|fault| fault.within("animals"))
    }
}

fn near_the_origin(point: Vec2, field: &str) -> Result<(), Fault> {
    let must = format_args!("lie within {MOST_METRES} m of the origin");
    require(point.abs().max_element() <= MOST_METRES, field, must)
}
