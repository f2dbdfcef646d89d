//! All that hands can change: the items, who works on what, and what has just happened.

mod ambulance;
mod assembled;
mod built;
mod canopy;
mod car;
mod carrying;
mod climb;
mod cloth;
mod contact;
mod fire;
mod happening;
mod hayfield;
mod hinge;
mod injury;
mod item;
mod items;
mod jaws;
mod ladder;
mod ledger;
mod link;
mod litter;
mod obstacle;
mod old_tree;
mod placement;
mod rest;
mod smoke;
mod standing;
mod timber;
mod undertaking;
mod vehicle;
mod work;

use content::{Id, Project, Skill};
use imbl::{OrdMap, OrdSet, Vector};
use serde::{Deserialize, Serialize};
use space::PlantId;

pub use self::ambulance::{Ambulance, Callout};
pub use self::assembled::{Assembled, Progress};
pub use self::built::Built;
pub use self::canopy::{Ribs, Shade};
pub use self::car::{Car, CarMail, Outing, Rider};
pub use self::climb::{Ascent, Bound, Climb, Leaving};
pub use self::cloth::Cloth;
pub use self::contact::{Contact, Touch};
pub use self::fire::{Ablaze, Doneness, Fire, Heated};
pub use self::happening::{Happening, Notice, Remark, Words};
pub use self::hayfield::{Hayfield, Heap, Strip, Swathe};
pub use self::hinge::{Hinge, Swing};
pub use self::injury::{Injury, Recovery, Wound};
pub use self::item::{Fill, Hand, Hands, Item, ItemId, Moving, Place};
pub use self::items::Items;
pub use self::jaws::jaw;
pub use self::ladder::{Exit, Handling, Stand};
pub use self::ledger::{Flow, Ledger};
pub use self::link::{Hitch, Hold, Link, Part};
pub(crate) use self::litter::square_of;
pub use self::litter::{Litter, Scrap};
pub use self::old_tree::{Downfall, Landing, OldTree, Rigging, Tear};
pub use self::placement::Placement;
pub use self::rest::{Rest, Resting};
pub use self::smoke::Smoke;
pub use self::standing::Advance;
pub use self::timber::{Bough, Cut, Growth, Timber, tapered_volume};
pub use self::undertaking::Undertaking;
pub use self::vehicle::{Chassis, Stretch, Traffic, Vehicle};
pub use self::work::{Deed, Stage, Target, Work};
use crate::roster::PersonId;
use crate::water::Water;

/// A copy costs nothing, and shares all that is not changed afterwards.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Things {
    pub items: Items,
    pub works: OrdMap<PersonId, Work>,
    pub rests: OrdMap<PersonId, Rest>,
    pub smokes: OrdMap<PersonId, Smoke>,
    pub contacts: OrdMap<PersonId, Contact>,
    /// Of each item that people hold on to without carrying it alone.
    pub links: OrdMap<ItemId, Link>,
    /// Of those whose part in a link is to climb.
    pub climbs: OrdMap<PersonId, Climb>,
    pub felled: OrdSet<PlantId>,
    /// The euros that forbidden trees have come to: for their owner, and in fines.
    pub damages: [u32; 2],
    pub old_tree: OldTree,
    /// Of each span of wire that is down.
    pub tears: OrdMap<u16, Tear>,
    pub hayfield: Hayfield,
    /// Read it through [`Self::built`].
    pub projects: OrdMap<Id<Project>, Built>,
    /// The gate, the guests' tents and the instruments are yet to come.
    pub before_festival: bool,
    /// What that does without, as of its start.
    pub lacks: OrdSet<content::Provision>,
    pub litter: Litter,
    pub blown_over: OrdSet<Id<space::Fixture>>,
    /// From 0, never tried, to 1.
    pub practice: OrdMap<PersonId, OrdMap<Id<Skill>, f32>>,
    /// The last few seconds', oldest first.
    pub happenings: Vector<Happening>,
    /// The last that each player was told.
    pub notices: OrdMap<PersonId, Notice>,
    pub ledger: Ledger,
    /// Of each item that has a burner.
    #[serde(deserialize_with = "fire::read_fires")]
    pub fires: OrdMap<ItemId, Fire>,
    pub ablaze: OrdMap<PersonId, Ablaze>,
    pub injuries: OrdMap<PersonId, Injury>,
    pub ambulance: Option<Ambulance>,
    pub car: Option<Car>,
    pub water: Water,
    pub shades: Vector<Shade>,
}

impl Things {
    pub fn skill(&self, who: PersonId, skill: Id<Skill>) -> f32 {
        self.practice.get(&who).and_then(|it| it.get(&skill)).copied().unwrap_or_default()
    }

    /// What somebody holds on to, and how.
    pub fn hold_of(&self, who: PersonId) -> Option<(ItemId, &Hold)> {
        self.links.iter().find_map(|(id, link)| Some((*id, link.hold_of(who)?)))
    }
}
