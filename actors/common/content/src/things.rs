//! `things.json` and `uses.json`: the kinds of thing, and what can be done with them.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::Content;
use crate::catalog::Id;
use crate::error::{Fault, require, span_between};
use crate::events::EventKind;

/// A kind of thing. A placed one may be a row of several units, side by side.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThingKind {
    /// The builder that draws it; without one it is not drawn.
    pub shape: Option<String>,
    /// One unit's width, height and depth.
    pub size: Vec3,
    /// Whether bodies go round it.
    #[serde(default)]
    pub solid: bool,
    /// What bodies meet of a solid thing, if not its whole box. Walkers go round the whole.
    #[serde(default)]
    pub parts: Vec<Part>,
    #[serde(default)]
    pub climb: Climb,
    /// Whether it keeps the rain off what is under it.
    #[serde(default)]
    pub roofed: bool,
    /// Whether a fire burns in it after dusk, which people gather round.
    #[serde(default)]
    pub hearth: bool,
    /// Whether the crew sleeps in it.
    #[serde(default)]
    pub quarters: bool,
    /// Whether the hosts live behind it.
    #[serde(default)]
    pub home: bool,
    /// Whether the crew eats at it, if it stands near their fire.
    #[serde(default)]
    pub dining: bool,
    /// Whether those in it are safe from a storm.
    #[serde(default)]
    pub safe: bool,
    /// Whether a storm can blow it over.
    #[serde(default)]
    pub frail: bool,
    /// How many get in by each of its places, if more than one.
    pub each_for: Option<NonZeroU8>,
    #[serde(default)]
    pub uses: Vec<Id<Use>>,
    #[serde(default)]
    pub access: Access,
    /// Where each unit is used from.
    #[serde(default)]
    pub places: Vec<Place>,
}

/// An upright box within a unit. Each span runs between two shares of the unit's size: from its
/// left, from its foot and from its back.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Part {
    pub x: (f32, f32),
    pub y: (f32, f32),
    pub z: (f32, f32),
    /// Seen from above, its corners are as round as they can be.
    pub round: bool,
    /// It stops bodies, but bears none and lets the camera through.
    pub soft: bool,
}

impl Default for Part {
    /// The whole unit.
    fn default() -> Self {
        Self { x: (0.0, 1.0), y: (0.0, 1.0), z: (0.0, 1.0), round: false, soft: false }
    }
}

/// What it takes for somebody to get onto a solid thing, or over it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Climb {
    /// Going squarely at it.
    Freely,
    /// Asking for a jump as well.
    #[default]
    OnPurpose,
    Never,
}

/// Who gets a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// One person to a place; the next is turned away.
    #[default]
    FirstCome,
    /// One person to a place; the next ones wait in line.
    Queue,
    /// Everybody, at once.
    Open,
}

/// One person's place at a thing, in the unit's own frame.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The open ground that they walk to.
    pub approach: Vec2,
    /// Where they settle from there, if anywhere: `y` is the height of the seat.
    pub berth: Option<Vec3>,
    /// Degrees from the thing's front, once there.
    #[serde(default)]
    pub turn: f32,
    /// Whether the berth is out of sight, as in a cabin or a tent.
    #[serde(default)]
    pub hidden: bool,
}

/// Something that a thing offers.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Use {
    /// The need that brings people to it.
    pub need: Need,
    /// How it changes each need.
    pub effects: BTreeMap<Need, f32>,
    /// Beside other uses for that need; 1 is ordinary.
    pub appeal: f32,
    /// Real seconds, since service is as real as walking.
    pub seconds: f32,
    pub pose: Pose,
    /// What they walk away with.
    pub gives: Option<Held>,
    /// How much drunker it makes the usual drinker, where 1 is as drunk as anybody gets.
    #[serde(default)]
    pub alcohol: f32,
    pub event: Option<EventKind>,
    /// What some guests say of having to make do with it.
    pub gripe: Option<crate::Gripe>,
    /// The share of the seconds that a woman takes who has a Urinella.
    pub with_urinella: Option<f32>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Need {
    Hunger,
    Thirst,
    Bladder,
    /// Tired legs, which a rest mends.
    Fatigue,
    /// Only sleep mends it.
    Sleepiness,
    Boredom,
    /// For a cigarette.
    Craving,
    Cold,
    Heat,
}

impl Need {
    pub const ALL: [Self; 9] = [
        Self::Hunger,
        Self::Thirst,
        Self::Bladder,
        Self::Fatigue,
        Self::Sleepiness,
        Self::Boredom,
        Self::Craving,
        Self::Cold,
        Self::Heat,
    ];
}

/// What a body does, beside walking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    #[default]
    Stand,
    /// Standing in line.
    Wait,
    /// At a counter or a tap, with a hand out.
    Reach,
    Chat,
    Dance,
    /// Hunched against the weather.
    Huddle,
    /// On a seat.
    Sit,
    SitOnGround,
    /// Down on the heels, with the hands at work.
    Crouch,
    /// Standing at a fire.
    WarmHands,
    /// With the hands on the hips.
    Akimbo,
    /// With the chin in a hand.
    Ponder,
    Stretch,
    /// With a phone at the ear, walking too.
    Phone,
    /// On the ground, at full length.
    Lie,
    /// All that follow are for a stage.
    Guitar,
    Sing,
    Drum,
    Mix,
    Recite,
    Break,
}

impl Pose {
    pub fn is_on_ground(self) -> bool {
        matches!(self, Self::SitOnGround | Self::Lie)
    }
}

/// How fast somebody goes by their own legs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    #[default]
    Walk,
    Jog,
    Sprint,
}

/// What somebody carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Held {
    Bottle,
    Food,
    /// A rucksack with a rolled mat, on the back.
    Luggage,
}

impl Held {
    pub fn is_in_hand(self) -> bool {
        self != Self::Luggage
    }
}

impl ThingKind {
    /// Of one unit.
    pub fn capacity(&self) -> usize {
        self.places.len() * self.each_for.map_or(1, |it| usize::from(it.get()))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let sized = self.size.min_element() > 0.0 && self.size.max_element() <= 50.0;
        require(sized, "size", "be above 0 and at most 50 m each way")?;
        require(self.solid || self.parts.is_empty(), "parts", "be left out, unless it is solid")?;
        require(self.parts.len() <= 16, "parts", "hold at most 16")?;
        for (index, Part { x, y, z, .. }) in self.parts.iter().enumerate() {
            for (span, axis) in [(x, "x"), (y, "y"), (z, "z")] {
                span_between(*span, &format!("parts[{index}].{axis}"), 0.0, 1.0)?;
            }
        }
        self.uses.iter().try_for_each(|id| content.uses.find(*id, "uses").map(drop))?;
        let reachable = self.uses.is_empty() || !self.places.is_empty();
        require(reachable, "places", "hold a place, since the thing has a use")?;
        require(self.capacity() <= 256, "each_for", "make at most 256 places")?;
        Place::check_all(&self.places)
    }
}

impl Place {
    pub(crate) fn check_all(places: &[Self]) -> Result<(), Fault> {
        let near = |place: &Place| {
            place.approach.length().max(place.berth.map_or(0.0, Vec3::length)) <= 50.0
        };
        require(places.len() <= 64, "places", "hold at most 64")?;
        require(places.iter().all(near), "places", "lie within 50 m of the thing")
    }
}

impl Use {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        require((0.1..=3600.0).contains(&self.seconds), "seconds", "lie between 0.1 and 3600")?;
        require((0.0..=10.0).contains(&self.appeal), "appeal", "lie between 0 and 10")?;
        require((0.0..=1.0).contains(&self.alcohol), "alcohol", "lie between 0 and 1")?;
        crate::between(self.with_urinella.unwrap_or(1.0), "with_urinella", 0.1, 1.0)?;
        let modest = self.effects.values().all(|change| change.abs() <= 1.0);
        require(modest, "effects", "lie between -1 and 1")?;
        let helps = self.effects.get(&self.need).is_some_and(|change| *change < 0.0);
        require(helps, "effects", "lower the use's own need")
    }
}
