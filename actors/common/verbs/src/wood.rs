//! Cutting wood: where a stroke lands on a tree, a log or a round, and what it cuts there.

mod lane;
mod old_tree;
mod onwards;
mod pile;
mod site;

use content::site::Plant;
use content::{Blade, Cutting};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use model::{Bough, Cut, Growth, Hand, Item, Place, Placement, Refusal, Target, Timber};
use space::{stem_radius, structure};

pub use self::lane::{InTheWay, Lane};
pub use self::old_tree::{rip, rope};
pub use self::pile::stack;
pub use self::site::mark_out;
use crate::{Attempt, Facts, Verdict};

/// Metres from a cut that is begun within which a stroke lands in it.
const SAME_CUT: f32 = 0.25;
/// Metres along a trunk from which a stroke finds a bough.
const NEAR_A_BOUGH: f32 = 1.0;
/// In metres: nothing shorter is cut off, and a cut keeps so far from an end if it can.
const SHORTEST: f32 = 0.15;
const END: f32 = 0.4;
/// In metres, under the lowest bough.
const CLEAR: f32 = 0.02;
/// Whoever looks straight at a trunk, between these heights, cuts at the height of the hips.
const EYES: std::ops::Range<f32> = 1.4..1.95;
const HIPS: f32 = 0.95;
/// The m/s from which a piece is no mark for a blade.
const FALLING: f32 = 1.0;
/// The metres to the side of the swing at which a standing trunk is struck.
const ASIDE: f32 = 0.08;

/// What a blade is about to do.
pub struct Stroke {
    /// A plant that is still whole is given as the item that it will be.
    pub piece: Item,
    pub placement: Placement,
    /// As it is before the stroke.
    pub cut: Cut,
    pub bough: Option<Bough>,
    /// The metres of wood that the whole cut goes through.
    pub thickness: f32,
}

impl Facts<'_> {
    /// The item that a plant becomes with the first stroke.
    pub fn standing(self, plant: &Plant) -> Item {
        let (growth, forestry) = (Growth::of(plant), &self.content.forestry);
        let (kind, radius, height) = if plant.species.is_bush() {
            (forestry.pieces.bush, stem_radius(plant), plant.height)
        } else {
            (forestry.pieces.tree, growth.radii[0], growth.stem)
        };
        let middle = plant.at.extend(self.space.ground.height(plant.at) + height / 2.0).xzy();
        let taper = if growth.stem > 0.0 { 1.0 - growth.radii[1] / radius } else { 0.0 };
        let boughs = (1 << growth.boughs) - 1;
        let item = Item {
            size: vec3(2.0 * radius, height, 2.0 * radius),
            timber: Timber { tree: *plant, taper, boughs, ..Timber::default() },
            ..Item::new(kind, Place::Fixed(Placement::standing(middle, 0.0)), self.content)
        };
        let stem = model::tapered_volume(radius, taper, growth.stem);
        let kilos = forestry.wood(plant.species).density * stem;
        Item { kilos: kilos + item.kilos_of_boughs(self.content), ..item }
    }

    /// Whether a line is tied to it, or a placed thing rests on it.
    pub fn bears_something(self, tree: &Plant) -> bool {
        let mut knots = self.content.site.lines.iter().flat_map(|line| &line.points);
        let mut things = self.space.fixtures.values();
        !tree.species.is_bush()
            && (knots.any(|knot| knot.xz().distance(tree.at) <= structure::TYING_REACH)
                || things.any(|thing| thing.plot.distance(tree.at) <= stem_radius(tree)))
    }
}

impl Attempt<'_> {
    pub fn stroke(&self, blade: Blade) -> Result<Stroke, Refusal> {
        let piece = self.wood()?;
        let placement = piece.place.placement().ok_or(Refusal::Pointless)?;
        let aim = placement.to_local(self.deed.at).y;
        let begun = piece.timber.cut.filter(|cut| cut.way == blade.way);
        let (along, bough) = match blade.way {
            Cutting::Boughs => self.bough(&piece, placement, aim).map(|it| (it.along, Some(it)))?,
            Cutting::Across => (across(&piece, blade, aim, begun)?, None),
            Cutting::Along => {
                Refusal::Pointless.unless(self.splits(&piece)).map(|()| (0.0, None))?
            }
        };
        let thickness = bough.map_or(2.0 * piece.radius_at(along), |bough| bough.thickness);
        Refusal::TooThick.unless(blade.thickest.is_none_or(|most| thickness <= most))?;
        let done = begun.filter(|cut| cut.along == along).map_or(0.0, |cut| cut.done);
        let side = self.side(&piece, placement, along);
        let cut = Cut { way: blade.way, along, side, done, kerf: blade.kerf };
        Ok(Stroke { piece, placement, cut, bough, thickness })
    }

    fn wood(&self) -> Result<Item, Refusal> {
        if let Some(Target::Plant(id)) = self.deed.target {
            let plant = self.space.plant(id).ok_or(Refusal::NoSuchThing)?;
            Refusal::Strung.unless(!self.bears_something(plant))?;
            return Ok(self.standing(plant));
        }
        let (id, item) = self.object()?;
        Refusal::Taken.unless(!self.things.is_in_use(id))?;
        Refusal::Pointless.unless(!is_falling(item)).map(|()| item.clone())
    }

    /// The nearest, and of several in one place the one that stands up most.
    fn bough(&self, piece: &Item, placement: Placement, aim: f32) -> Result<Bough, Refusal> {
        let is_bush = piece.timber.tree.species.is_bush();
        let away = |it: &Bough| (it.along - aim).abs() - 1e-3 * (placement.turn * it.outwards).y;
        let near = piece.boughs().filter(|bough| is_bush || away(bough) <= NEAR_A_BOUGH);
        near.min_by(|one, other| away(one).total_cmp(&away(other))).ok_or(Refusal::Pointless)
    }

    fn splits(&self, piece: &Item) -> bool {
        let forestry = &self.content.forestry;
        let least = if piece.kind == forestry.pieces.quarter { 1.5 } else { 0.7 };
        piece.size.y <= forestry.longest_round && piece.size.x > least * forestry.firewood_width
    }

    /// What lies is struck from above, and what stands from where they are, a little aside.
    fn side(&self, piece: &Item, placement: Placement, along: f32) -> Vec3 {
        let from = if stands(placement) {
            let towards = (self.body.at() - placement.at.xz()).normalize_or(Vec2::Y);
            let hand = if self.deed.hand == Hand::Right { -1.0 } else { 1.0 };
            let aside = (ASIDE / piece.radius_at(along)).min(1.0) * hand;
            (towards + towards.perp() * aside).extend(0.0).xzy()
        } else {
            Vec3::Y
        };
        (placement.turn.inverse() * from).with_y(0.0).normalize_or(Vec3::Z)
    }
}

/// A tree sets off slowly.
fn is_falling(piece: &Item) -> bool {
    let Place::Loose { placement, moving: Some(moving) } = piece.place else { return false };
    moving.velocity.length() > FALLING || (piece.timber.boughs != 0 && stands(placement))
}

fn stands(placement: Placement) -> bool {
    (placement.turn * Vec3::Y).y.abs() > 0.7
}

/// Metres from its middle.
fn across(piece: &Item, blade: Blade, aim: f32, begun: Option<Cut>) -> Result<f32, Refusal> {
    let half = piece.size.y / 2.0;
    let (wanted, is_vague) = if matches!(piece.place, Place::Fixed(_)) {
        let is_level = EYES.contains(&(aim + half));
        let height = if is_level { HIPS } else { aim + half };
        let highest = piece.boughs().fold(half / 2.0, |along, it| along.min(it.along - CLEAR));
        ((height.clamp(blade.heights.0, blade.heights.1) - half).min(highest), is_level)
    } else {
        Refusal::Pointless.unless(half >= SHORTEST)?;
        let most = (half - END).max(0.0);
        (aim.clamp(-most, most), false)
    };
    let is_hit = |along: &f32| is_vague || (along - wanted).abs() <= SAME_CUT;
    Ok(begun.map(|cut| cut.along).filter(is_hit).unwrap_or(wanted))
}

impl Stroke {
    /// Where the edge stops.
    pub fn point(&self) -> Vec3 {
        /// The metres up a bush, and the share of its radius within it, at which it is cut.
        const IN_A_BUSH: (f32, f32) = (0.6, 0.9);
        /// The metres that a blade reaches in.
        const BAR: f32 = 0.3;
        let Self { piece, placement, cut, .. } = self;
        let (radius, half) = (piece.radius_at(cut.along), piece.size / 2.0);
        let local = match cut.way {
            Cutting::Along if stands(*placement) => {
                Vec3::Y * half.y * (placement.turn * Vec3::Y).y.signum()
            }
            Cutting::Along => cut.side * half,
            Cutting::Boughs if piece.timber.tree.species.is_bush() => {
                cut.side * radius * IN_A_BUSH.1 + Vec3::Y * (IN_A_BUSH.0 - half.y)
            }
            Cutting::Boughs => cut.side * radius + Vec3::Y * cut.along,
            Cutting::Across => {
                cut.side * (radius - cut.depth(radius).min(BAR)) + Vec3::Y * cut.along
            }
        };
        placement.to_world(local)
    }
}

pub fn cut(attempt: &Attempt, blade: Blade) -> Verdict {
    attempt.stroke(blade).map(|stroke| stroke.point())
}
