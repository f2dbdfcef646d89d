//! Fires, people who are on fire, and what heat has done to an item.

use content::Feed;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use imbl::OrdMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{ItemId, Things};
use crate::clock::Tick;
use crate::snapshot::WeatherView;

/// Of an item that has a [`content::Burner`], lit or not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fire {
    pub feed: Feed,
    /// The middle of its bed, and the metres to the rim.
    pub at: Vec3,
    pub radius: f32,
    pub lit: bool,
    /// Of its steady flames. At 1 they stand as high as a person.
    pub size: f32,
    /// The kilos that lie in it.
    pub fuel: f32,
    /// The litres on it that have yet to boil off.
    pub water: f32,
    /// From 0 to 1, like the three below.
    pub embers: f32,
    pub ash: f32,
    /// Spirits make the flames leap.
    pub flare: f32,
    pub steam: f32,
    /// How many pieces of food are cooking.
    pub sizzling: u8,
}

/// Refuses a save with a fire that no game could have made.
pub(super) fn read_fires<'de, D: Deserializer<'de>>(
    source: D,
) -> Result<OrdMap<ItemId, Fire>, D::Error> {
    /// No share comes near it, nor a radius in metres.
    const MOST: f32 = 10.0;
    let is_sound = |it: &Fire| {
        let numbers = [it.radius, it.size, it.embers, it.ash, it.flare, it.steam];
        numbers.iter().all(|number| number.abs() <= MOST)
    };
    let fires = OrdMap::<ItemId, Fire>::deserialize(source)?;
    let are_sound = fires.values().all(is_sound);
    are_sound.then_some(fires).ok_or_else(|| Error::custom("a fire is larger than any can be"))
}

/// Somebody whose clothes have caught.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ablaze {
    pub since: Tick,
    /// From 1 down to 0, at which they are out.
    pub flames: f32,
    /// They caught it from somebody else, and pass it on to nobody.
    pub second_hand: bool,
    /// Since when they mean to drop and roll.
    pub dropping: Option<Tick>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Heated {
    /// Of food: 0 is raw, 1 is done and 2 is burnt.
    pub cooked: f32,
    /// Of fuel: the share of its weight that has gone.
    pub burnt: f32,
    /// Of fuel, from 0 to 1.
    pub wet: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doneness {
    Raw,
    Cooking,
    Done,
    TooDark,
    Burnt,
}

impl Heated {
    pub const DONE: f32 = 1.0;
    pub const TOO_DARK: f32 = 1.5;
    pub const BURNT: f32 = 2.0;
    /// Fuel that is wetter does not catch.
    pub const SODDEN: f32 = 0.6;

    pub fn doneness(self) -> Doneness {
        match self.cooked {
            Self::BURNT.. => Doneness::Burnt,
            Self::TOO_DARK.. => Doneness::TooDark,
            Self::DONE.. => Doneness::Done,
            0.02.. => Doneness::Cooking,
            _ => Doneness::Raw,
        }
    }

    /// The shares that a bite has of the raw food's effects, and of the cooked one's.
    pub fn nourishment(self) -> (f32, f32) {
        /// What is left of it as charcoal.
        const CHARCOAL: f32 = 0.1;
        let done = self.cooked.min(Self::DONE).powi(2);
        let spoilt = f32::inverse_lerp(Self::TOO_DARK, Self::BURNT, self.cooked).clamp(0.0, 1.0);
        (1.0 - done, done * 1.0.lerp(CHARCOAL, spoilt))
    }
}

impl Fire {
    /// Fuel catches by itself on more embers than this.
    pub const LIVE_EMBERS: f32 = 0.25;

    pub fn cold(feed: Feed, at: Vec3, radius: f32) -> Self {
        let (size, fuel, water, embers, ash, flare, steam) = Default::default();
        Self {
            feed,
            at,
            radius,
            lit: false,
            size,
            fuel,
            water,
            embers,
            ash,
            flare,
            steam,
            sizzling: 0,
        }
    }

    /// An open fire with flames, which people gather round.
    pub fn is_burning(&self) -> bool {
        self.lit && self.feed == Feed::Fuel
    }

    /// With flames or with embers.
    pub fn is_hot(&self) -> bool {
        self.lit || self.embers > Self::LIVE_EMBERS
    }

    /// Their size just now.
    pub fn flames(&self) -> f32 {
        self.size + 0.8 * self.flare
    }

    /// The metres round its middle that the flames reach.
    pub fn reach(&self) -> f32 {
        (0.5 * self.radius + 0.1) * self.flames() + 0.15
    }

    /// The litres that put it out.
    pub fn thirst(&self) -> f32 {
        0.2 + 0.25 * self.fuel
    }

    /// 1 in the flames, and 0 from half a metre beyond them.
    pub fn heat_at(&self, point: Vec3) -> f32 {
        const FADING: f32 = 0.5;
        const HEIGHT: f32 = 1.0;
        let (aside, above) = (point.xz().distance(self.at.xz()), point.y - self.at.y);
        let beyond = (aside - self.reach()).max(above - HEIGHT).max(-above - FADING);
        if self.is_burning() { (1.0 - beyond / FADING).clamp(0.0, 1.0) } else { 0.0 }
    }
}

impl Things {
    /// See [`Fire::is_burning`].
    pub fn burning(&self) -> impl Iterator<Item = &Fire> {
        self.fires.values().filter(|fire| fire.is_burning())
    }

    /// Where one burns within so many metres of a point.
    pub fn fire_within(&self, at: Vec2, metres: f32) -> Option<Vec2> {
        self.burning().map(|fire| fire.at.xz()).find(|it| it.distance_squared(at) < metres * metres)
    }

    /// See [`Fire::heat_at`].
    pub fn heat_at(&self, point: Vec3) -> f32 {
        self.burning().map(|fire| fire.heat_at(point)).fold(0.0, f32::max)
    }

    /// 1 right by a good fire, and 0 beyond the seats round it.
    pub fn warmth_at(&self, point: Vec3) -> f32 {
        /// In metres.
        const FIRESIDE: (f32, f32) = (5.0, 2.0);
        let nearness = |it: &Fire| f32::inverse_lerp(FIRESIDE.0, FIRESIDE.1, it.at.distance(point));
        self.burning().map(|it| nearness(it).min(1.0) * it.size.min(1.0)).fold(0.0, f32::max)
    }
}

impl WeatherView {
    /// No lighter stays alight in the open.
    pub fn is_pouring(&self) -> bool {
        self.rain > 0.6
    }

    /// From 0 while the sun is high, to 1 once it is low enough for a fire.
    pub fn dusk(&self) -> f32 {
        f32::inverse_lerp(0.26, 0.19, self.sun.y).clamp(0.0, 1.0)
    }
}
