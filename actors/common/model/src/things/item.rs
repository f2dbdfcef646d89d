//! One item, and where it is.

use std::fmt::{self, Display};

use content::{Carry, Content, Id, ItemKind, Liquid, TAGS, Tag};
use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::fire::Heated;
use super::placement::Placement;
use crate::roster::PersonId;

/// Only the world mints one, and never the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ItemId(pub u32);

impl Display for ItemId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: Id<ItemKind>,
    pub size: Vec3,
    /// Without what is in it.
    pub kilos: f32,
    pub place: Place,
    /// The bites, flames or strips that are left.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub portions: u8,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub fill: Option<Fill>,
    /// From 0, shut or folded, to 1.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub open: f32,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub owner: Option<PersonId>,
    /// How far it is held upright before the body, as an open ladder is: from 0 to 1.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub reared: f32,
    /// Of a ladder that has been put up.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub stand: Option<super::Stand>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub timber: super::Timber,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub heated: Heated,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub assembled: super::Assembled,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub swing: Option<super::Swing>,
    /// Of the leaf of a door.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub hinge: Option<super::Hinge>,
    /// Of an umbrella.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub ribs: super::Ribs,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub cloth: super::Cloth,
}

fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fill {
    pub liquid: Id<Liquid>,
    pub litres: f32,
}

/// It is one value, so nothing can be in two places.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Left to its weight. Without `moving` it is at rest, and costs nothing.
    Loose {
        placement: Placement,
        moving: Option<Moving>,
    },
    /// Held where it is by something else than its weight: roots, pegs or hinges.
    Fixed(Placement),
    Held(PersonId, Hands),
    Pocket(PersonId),
    Worn(PersonId),
    /// `placement` is in the holder's frame.
    Racked {
        holder: ItemId,
        rack: u8,
        slot: u16,
        placement: Placement,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moving {
    /// In m/s, and in radians a second about its direction.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Where it was a tick ago, for the pictures in between.
    pub from: Option<Placement>,
    /// The ticks for which it has all but stood still.
    pub calm: u8,
    /// And those since it was set moving.
    #[serde(default)]
    pub ticks: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Left,
    #[default]
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hands {
    One(Hand),
    Both,
}

impl Hand {
    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

impl Hands {
    pub fn include(self, hand: Hand) -> bool {
        self != Self::One(hand.other())
    }
}

impl Place {
    pub fn resting(placement: Placement) -> Self {
        Self::Loose { placement, moving: None }
    }

    pub fn flying(placement: Placement, velocity: Vec3, spin: Vec3) -> Self {
        Self::Loose { placement, moving: Some(Moving { velocity, spin, ..Moving::default() }) }
    }

    /// Let go, to find its own rest.
    pub fn dropped(placement: Placement) -> Self {
        Self::flying(placement, Vec3::ZERO, Vec3::ZERO)
    }

    /// Of one that is on nobody and in nothing.
    pub fn placement(&self) -> Option<Placement> {
        match *self {
            Self::Loose { placement, .. } | Self::Fixed(placement) => Some(placement),
            _ => None,
        }
    }

    pub fn person(&self) -> Option<PersonId> {
        match *self {
            Self::Held(who, _) | Self::Pocket(who) | Self::Worn(who) => Some(who),
            _ => None,
        }
    }

    pub fn holder(&self) -> Option<ItemId> {
        if let Self::Racked { holder, .. } = self { Some(*holder) } else { None }
    }
}

impl Item {
    /// The kilos that one hand carries.
    const ONE_HANDED: f32 = 12.0;

    /// A new one of its kind.
    pub fn new(kind: Id<ItemKind>, place: Place, content: &Content) -> Self {
        let ItemKind { size, kilos, portions, vessel, .. } = content.items[kind];
        let fill = vessel.and_then(|it| Some(Fill { liquid: it.comes_with?, litres: it.litres }));
        let mut item = Self {
            kind,
            size,
            kilos,
            place,
            portions,
            fill,
            open: 0.0,
            owner: None,
            reared: 0.0,
            stand: None,
            timber: Default::default(),
            heated: Heated::default(),
            assembled: Default::default(),
            swing: None,
            hinge: None,
            ribs: Default::default(),
            cloth: Default::default(),
        };
        item.open_to(0.0, content);
        item
    }

    /// Of the same stuff, in another size.
    pub fn resized(self, size: Vec3) -> Self {
        Self { size, kilos: self.kilos * (size / self.size).element_product(), ..self }
    }

    pub fn has_tag(&self, tag: Id<Tag>, content: &Content) -> bool {
        tag == TAGS.item || tag == self.kind.cast() || content.items[self.kind].tags.contains(&tag)
    }

    pub fn litres(&self) -> f32 {
        self.fill.map_or(0.0, |fill| fill.litres)
    }

    /// Takes up to so many litres out, and returns what came.
    pub fn drain(&mut self, litres: f32) -> Option<Fill> {
        /// Less than so many litres do not stay behind.
        const DREGS: f32 = 1e-3;
        let fill = self.fill?;
        let left = Some(fill.litres - litres).filter(|left| *left > DREGS);
        self.fill = left.map(|litres| Fill { litres, ..fill });
        Some(Fill { litres: fill.litres - left.unwrap_or_default(), ..fill })
    }

    /// The hands that it takes, if it weighs so much with all that is in it.
    pub fn hands(&self, hand: Hand, kilos: f32, content: &Content) -> Hands {
        let is_bulky = content.items[self.kind].carry == Carry::Arms;
        if is_bulky || kilos > Self::ONE_HANDED { Hands::Both } else { Hands::One(hand) }
    }
}
