//! The sheet of the pockets: what is in them, and a number for each thing that can be done.

use content::Button;
use model::{PersonId, Target};
use verbs::{Facts, Offer, Sighting};

use crate::prompts::Line;

/// There are so many digits.
const MOST_LINES: usize = 9;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belongings {
    pub used: usize,
    pub pockets: usize,
    pub lines: Vec<Line>,
}

/// Putting away what is in the hands comes first, then handing things to somebody, and clothes come last.
pub fn offers(facts: Facts, who: PersonId) -> Vec<Offer> {
    let at = facts.bodies.get(who).map(|body| body.feet).unwrap_or_default();
    let stowed = facts.items().in_pockets(who).chain(facts.items().worn_by(who));
    let targets = [None]
        .into_iter()
        .chain(faced(facts, who).map(Some))
        .chain(stowed.map(|(id, _)| Some(Target::Item(id))));
    let mut all: Vec<Offer> = Vec::new();
    for target in targets {
        let mut offers = facts.offers(who, Sighting { target, at });
        offers.retain(|offer| offer.button == Button::Pocket && offer.deed.target == target);
        offers.sort_by_key(|offer| offer.refusal.is_some());
        // Only of what is in the hands does each hand have a line.
        let what = |it: &Offer| {
            let is_held =
                !facts.content.tasks[it.deed.task].with.is_empty() && it.deed.target.is_none();
            (
                it.deed.task,
                it.deed.target,
                facts.items().in_hand(who, it.deed.hand).filter(|_| is_held).map(|it| it.0),
            )
        };
        for offer in offers {
            if all.iter().all(|known| what(known) != what(&offer)) {
                all.push(offer);
            }
        }
    }
    all.truncate(MOST_LINES);
    all
}

/// The one who stands most squarely before them, within reach.
fn faced(facts: Facts, who: PersonId) -> Option<Target> {
    /// The cosine of the furthest to the side.
    const BEFORE: f32 = 0.3;
    let body = facts.bodies.get(who)?;
    let squareness = |other: &model::Body| {
        let (way, metres) = (other.at() - body.at()).normalize_and_length();
        way.dot(model::direction(body.yaw)) * f32::from(metres < verbs::Attempt::RANGE)
    };
    let others = facts.bodies.iter().map(|(other, it)| (other, squareness(it)));
    let best = others.filter(|it| it.1 > BEFORE).max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(other, _)| Target::Person(other))
}

impl Belongings {
    pub fn of(facts: Facts, who: PersonId) -> Self {
        let lines =
            offers(facts, who).into_iter().map(|offer| Line::of(facts, who, offer)).collect();
        Self { used: facts.items().in_pockets(who).count(), pockets: facts.pockets(who), lines }
    }
}
