//! Where the firewood goes, and the step that carries it there by the basket or by the handful.

use content::Id;
use glam::{Vec2, Vec3Swizzles, vec3};
use model::{Hand, Item, ItemId, Placement};
use serde::{Deserialize, Serialize};

use crate::behaviour::Outcome;
use crate::claims::Claim;
use crate::find::Found;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// The kinds of pile: the one that a player has marked out, and the farm's own.
const MARKED_OUT: &str = "wood_stack";
const BUILT: &str = "woodpile";
const BASKET: &str = "log_basket";
/// The note of somebody whose stacking has just come down.
pub const TOPPLED_IT: &str = "toppled_it";
/// The pieces from which a basket is worth fetching, and the metres that they walk for one.
const BASKETFUL: (usize, f32) = (4, 30.0);
/// The share of their strength at which a basket is full enough.
const LADEN: f32 = 0.5;
/// Metres within which they pick up more, once they carry something.
const BESIDE: f32 = 7.0;
/// Metres that they keep from where somebody is cutting, and that wood lies from a fire to be its own.
const SWING: f32 = 1.5;
const FIRESIDE: f32 = 3.5;
/// Metres before a pile's middle at which they stand, and within which of that they need not move.
const BEFORE_IT: (f32, f32) = (1.05, 0.8);
/// The seconds that emptying a basket may take.
const EMPTYING: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Pile<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub placement: Placement,
}

/// The latest last.
fn all<'a>(now: &Situation<'a>) -> impl Iterator<Item = Pile<'a>> + use<'a> {
    let items = now.items();
    let piles = [BUILT, MARKED_OUT].into_iter().flat_map(move |kind| items.of_kind(Id::new(kind)));
    piles.filter_map(|(id, item)| Some(Pile { id, item, placement: item.place.placement()? }))
}

/// Where the firewood goes.
pub fn home<'a>(now: &Situation<'a>) -> Option<Pile<'a>> {
    all(now).last()
}

/// One that has been given up for a pile that was marked out, and is not empty yet.
pub fn former<'a>(now: &Situation<'a>) -> Option<Pile<'a>> {
    let home = home(now).filter(|it| it.item.kind.name() == MARKED_OUT)?;
    all(now).find(|it| {
        it.id != home.id && !now.shuns(it.id) && now.items().inside(it.id).next().is_some()
    })
}

impl Pile<'_> {
    /// From 0, empty, to 1.
    pub fn fullness(&self, now: &Situation) -> f32 {
        let room: u16 = now.facts().racks(self.id).map(|(_, rack)| rack.room()).sum();
        now.items().inside(self.id).count() as f32 / f32::from(room.max(1))
    }

    /// So many metres to the right of its middle, and before it.
    pub fn spot(&self, right: f32, before: f32) -> Vec2 {
        self.placement.to_world(vec3(right, 0.0, before)).xz()
    }

    /// A task at its front, where each has their own place.
    fn chore(&self, task: &str, now: &Situation) -> crate::steps::Attempt {
        let spot = self.spot(0.6 * ((now.who.0 % 3) as f32 - 1.0), BEFORE_IT.0);
        let attempt = Chore::task(task).on(self.id);
        let is_fit = spot.distance(now.body.at()) > BEFORE_IT.1 && now.space().is_open(spot, 0.0);
        if is_fit { attempt.standing_at(spot) } else { attempt }
    }
}

/// The firewood that lies within so many metres of a point, and needs no more splitting.
pub fn loose<'a>(middle: Vec2, metres: f32, now: &Situation<'a>) -> Vec<Found<'a>> {
    let is_left_alone = |at: Vec2| {
        let is_at = |who| {
            now.things().works.get(&who).is_some_and(|it| it.deed.at.xz().distance(at) < SWING)
        };
        now.amenities.hearth_within(at, FIRESIDE).is_none() && !now.cutters().any(is_at)
    };
    let lies_there = |it: &Item| {
        it.place
            .placement()
            .is_some_and(|it| it.at.xz().distance(middle) < metres && is_left_alone(it.at.xz()))
    };
    let pieces = now.tagged("firewood").filter(|(_, it)| lies_there(it));
    let ready = pieces.filter(|(_, it)| now.facts().obvious(it, now.body.feet).is_empty());
    ready.filter_map(|(id, _)| now.available(id)).collect()
}

/// Where the wood is taken from.
#[derive(Clone, Copy)]
pub enum Source {
    /// What lies within so many metres of the pile.
    Ground(f32),
    FormerPile,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Stacker {
    part: Claim,
    basket: Option<ItemId>,
    is_unloading: bool,
    chores: Chores,
}

impl Stacker {
    /// For so many pieces, as one of at most so many who do the same.
    pub fn new(pieces: usize, (name, most): (&'static str, u32), now: &Situation) -> Option<Self> {
        let (part, pile) = (now.free_part(name, most)?, home(now)?);
        (now.noted(TOPPLED_IT).is_none() && pile.fullness(now) < 1.0 && !now.shuns(pile.id))
            .then_some(())?;
        let fetched =
            || (pieces >= BASKETFUL.0).then(|| now.nearest(BASKETFUL.1, BASKET, |_| true))?;
        let basket = now.in_hand(BASKET).map(|it| it.0).or_else(|| Some(fetched()?.id));
        Some(Self { part, basket, is_unloading: false, chores: Chores::default() })
    }

    pub fn step(&mut self, source: Source, now: &mut Situation) -> Outcome {
        let mut chores = std::mem::take(&mut self.chores);
        let outcome = chores.step(now, |now| self.next(source, now));
        self.chores = chores;
        outcome
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        self.basket.map(Claim::of).into_iter().chain([self.part]).chain(self.chores.claims())
    }

    pub fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("firewood", item) && (self.basket.is_none() || now.in_hand(BASKET).is_some())
    }

    fn next(&mut self, source: Source, now: &mut Situation) -> Option<Chore> {
        let pile = home(now).filter(|it| !now.shuns(it.id) && it.fullness(now) < 1.0)?;
        now.noted(TOPPLED_IT).is_none().then_some(())?;
        let held = now.in_hand(BASKET).map(|it| it.0);
        self.basket = held.or(self.basket.filter(|id| now.available(*id).is_some()));
        match (held, self.basket) {
            (None, Some(basket)) => return Some(Chore::take(basket, now)),
            (Some(basket), _) => now.works_with(basket),
            _ => {}
        }
        let (items, piece) = (now.items(), now.in_hand("firewood"));
        let in_the_basket = held.map_or(0, |id| items.inside(id).count());
        let carries = piece.is_some() || in_the_basket > 0;
        self.is_unloading &= carries;
        let has_room = self.has_room(piece.map(|it| it.1), now) && !self.is_unloading;
        if let Some(basket) = held.filter(|_| has_room && piece.is_some()) {
            return Some(Chore::task("into_basket").on(basket).into());
        }
        if let Some(more) = has_room.then(|| self.pick_up(source, pile, carries, now)).flatten() {
            return Some(more);
        }
        self.is_unloading = carries;
        let stack = carries.then(|| pile.chore("stack", now))?;
        Some(if piece.is_none() { stack.for_up_to(EMPTYING) } else { stack }.into())
    }

    fn has_room(&self, piece: Option<&Item>, now: &Situation) -> bool {
        let items = now.items();
        let Some(basket) = self.basket else {
            return [Hand::Left, Hand::Right]
                .iter()
                .any(|it| items.in_hand(now.who, *it).is_none());
        };
        let room: u16 = now.facts().racks(basket).map(|(_, rack)| rack.room()).sum();
        items.inside(basket).count() < usize::from(room)
            && items.kilos(basket) < LADEN * model::strength(now.who, now.body, now.snapshot)
            && piece.is_none_or(|it| now.facts().slot_for(it, basket).is_ok())
    }

    fn pick_up(&self, source: Source, pile: Pile, carries: bool, now: &Situation) -> Option<Chore> {
        let Source::Ground(metres) = source else {
            return Some(former(now)?.chore("firewood_in_hand", now).into());
        };
        let away = |it: &Found| it.at.xz().distance(now.body.at());
        let pieces = loose(pile.placement.at.xz(), metres, now).into_iter();
        let piece = pieces.least_by(away);
        let piece = piece.filter(|it| !carries || away(it) < BESIDE)?;
        Some(match self.basket.filter(|id| now.facts().slot_for(piece.item, *id).is_ok()) {
            Some(_) => Chore::task("gather_firewood").on(piece.id).claimed().into(),
            None => Chore::take(piece.id, now),
        })
    }
}
