//! How far the big old tree has got, where its rope runs, and how it would fall.

use content::site::{Plant, Species};
use content::{Content, Felling, Roping, Verb};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use space::{OLD_LEAN, Space, Span};

use super::{Growth, Item, ItemId, Place, Stage, Things, Work};
use crate::clock::Tick;
use crate::roster::PersonId;
use crate::snapshot::Snapshot;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OldTree {
    /// A throw line on its way up, and the bough that it makes for.
    pub thrown: Option<(ItemId, u8)>,
    /// The bough over which the rope runs.
    pub tied: Option<u8>,
    /// Its end is out where the team stands.
    pub is_laid: bool,
    /// The side on which it is, and from 0 to 1 how much good it does.
    pub notch: Option<(Vec3, f32)>,
    pub fall: Option<Downfall>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Downfall {
    pub landing: Landing,
    pub way: Vec2,
    pub since: Tick,
    /// Nobody, if it was a storm.
    pub by: Option<PersonId>,
    /// The rope is of no more use.
    pub is_loose: bool,
    pub is_down: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    Planned = 1,
    Aside,
    WithItsLean,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tear {
    /// Of the way along its span.
    pub share: f32,
    pub since: Tick,
    /// From 0 to 1.
    pub mended: f32,
}

/// The old tree of a site, and the places round it.
#[derive(Clone, Copy)]
pub struct Rigging<'a> {
    pub tree: Plant,
    pub foot: Vec3,
    /// Where it should fall.
    pub way: Vec2,
    pub felling: Felling,
    space: &'a Space,
}

impl OldTree {
    /// The share of the cut that is the notch, and from which the team pulls with all it has.
    pub const NOTCH: f32 = 0.4;
    pub const GOING: f32 = 0.8;
}

impl Tear {
    /// Where the wires of a span are drawn up from.
    pub fn post(&self, span: &Span) -> Vec2 {
        let pole = span.ends[usize::from(self.share > 0.5)].xz();
        pole.move_towards(span.point(0.5).xz(), 2.2)
    }
}

impl<'a> Rigging<'a> {
    pub const PLACES: u8 = 6;

    pub fn of(content: &Content, space: &'a Space) -> Option<Self> {
        let tree = *content.site.plants.iter().find(|it| it.species == Species::OldOak)?;
        let felling = content.old_tree;
        let foot = tree.at.extend(space.ground.height(tree.at)).xzy();
        Some(Self { tree, foot, way: felling.way.normalize(), felling, space })
    }

    /// The metres up at which a bough leaves the stem.
    pub fn height(&self, bough: u8) -> f32 {
        let Growth { roots: [low, high], boughs, .. } = Growth::of(&self.tree);
        low.lerp(high, f32::from(bough) / f32::from(boughs - 1))
    }

    /// How far the stem stands off its foot at a height.
    pub fn bow(&self, height: f32) -> Vec3 {
        (OLD_LEAN * height * height / self.tree.height).extend(0.0).xzy()
    }

    pub fn fork(&self, bough: u8) -> Vec3 {
        self.foot + Vec3::Y * self.height(bough) + self.bow(self.height(bough))
    }

    /// So many metres out, on the ground.
    pub fn out(&self, metres: f32) -> Vec3 {
        let at = self.tree.at + self.way * metres;
        at.extend(self.space.ground.height(at)).xzy()
    }

    pub fn throwing_spot(&self) -> Vec3 {
        self.out(0.5 * self.tree.height)
    }

    /// Where the leading hand has the rope. The first place is nearest to the tree.
    pub fn grip(&self, place: u8) -> Vec3 {
        /// In metres.
        const APART: f32 = 1.45;
        self.out(self.felling.team_at + APART * f32::from(place)) + Vec3::Y * 0.86
    }

    /// It has the rope to the right.
    pub fn stand(&self, place: u8) -> Vec2 {
        self.grip(place).xz() + 0.45 * self.way + 0.2 * self.way.perp()
    }

    /// Those that nobody else has, or steps up to.
    pub fn free_places(
        self,
        who: Option<PersonId>,
        things: &Things,
        content: &Content,
    ) -> impl Iterator<Item = u8> {
        (0..Self::PLACES).filter(move |place| {
            let mut others = things.at_the_rope(content).filter(|it| Some(it.0) != who);
            others.all(|(_, work)| work.deed.at.distance(self.grip(*place)) > 0.5)
        })
    }

    /// How it would fall now, and its margin.
    pub fn outlook(&self, things: &Things, snapshot: &Snapshot) -> (Landing, f32) {
        let (Felling { pull, notch, lean, wind, margins, .. }, it) =
            (self.felling, things.old_tree);
        let strength = |who| Some(crate::strength(who, snapshot.world.bodies.get(who)?, snapshot));
        let kilos: f32 = things.rope_team(&snapshot.content).filter_map(strength).sum();
        let margin = pull * kilos * it.tied.map_or(0.0, |bough| self.height(bough))
            + notch * it.notch.map_or(0.0, |it| it.1)
            - lean
            - wind * snapshot.weather.wind.length();
        let landing = match margin {
            _ if margin >= margins.1 => Landing::Planned,
            _ if margin >= margins.0 => Landing::Aside,
            _ => Landing::WithItsLean,
        };
        (landing, margin)
    }
}

impl Things {
    fn at_the_rope(&self, content: &Content) -> impl Iterator<Item = (PersonId, &Work)> {
        let verb = |work: &Work| content.tasks.get(work.deed.task).map(|it| it.verb);
        let works = self.works.iter().map(|(who, work)| (*who, work));
        works.filter(move |it| verb(it.1) == Some(Verb::Rope(Roping::Pull)))
    }

    /// Those who have hold of it.
    pub fn rope_team(&self, content: &Content) -> impl Iterator<Item = PersonId> {
        self.at_the_rope(content).filter(|it| it.1.stage != Stage::SteppingUp).map(|it| it.0)
    }

    /// Once it has been cut into, and until it falls.
    pub fn standing_old_tree(&self, content: &Content) -> Option<(ItemId, &Item)> {
        self.items.of_kind(content.forestry.pieces.tree).find(|it| it.1.is_of_the_old_trunk())
    }

    /// The lengths of it that have boughs, or are worth sawing up.
    pub fn old_trunks(&self, content: &Content) -> impl Iterator<Item = (ItemId, &Item)> {
        let kinds = [content.forestry.pieces.trunk, content.forestry.pieces.log];
        let lengths = kinds.into_iter().flat_map(|kind| self.items.of_kind(kind));
        lengths
            .filter(|(_, it)| it.is_of_the_old_trunk() && it.timber.boughs != 0 || it.is_a_bole())
    }

    /// The first span that is down.
    pub fn torn_span(&self, content: &Content, space: &Space) -> Option<(u16, Span, Tear)> {
        let mut spans = Span::all(&content.site, &space.ground);
        spans.find_map(|(number, span)| Some((number, span, *self.tears.get(&number)?)))
    }
}

impl Item {
    pub fn is_of_the_old_trunk(&self) -> bool {
        /// In metres. None of its boughs is so thick.
        const STOUT: f32 = 0.36;
        self.timber.tree.species == Species::OldOak && self.size.x > STOUT
    }

    /// A bare length of that, which is too good for firewood.
    pub fn is_a_bole(&self) -> bool {
        /// In metres.
        const LONG: f32 = 2.6;
        self.is_of_the_old_trunk()
            && self.timber.boughs == 0
            && self.size.y >= LONG
            && matches!(self.place, Place::Loose { .. })
    }

    /// The metres from a bole's middle at which so long a length comes off its thin end.
    pub fn next_length(&self, metres: f32) -> f32 {
        (self.size.y / 2.0 - metres).max(0.0_f32.min(0.4 - self.size.y / 2.0))
    }
}
