//! What the buttons would do, in words, and why not where they cannot.

use content::Button;
use model::{Hand, PersonId, Place, Target};
use verbs::{Facts, Offer, Sighting};

use crate::aiming::Focus;
use crate::hands::Press;
use crate::words;

/// In the order in which they are shown.
const PRESSES: [Press; 9] = [
    (Button::Use, None),
    (Button::Hand, Some(Hand::Right)),
    (Button::Hand, Some(Hand::Left)),
    (Button::Other, None),
    (Button::Haul, None),
    (Button::Throw, None),
    (Button::Rest, None),
    (Button::Sleep, None),
    (Button::Pee, None),
];
const MOST_LINES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompts {
    /// What is looked at, and how it stands.
    pub title: Option<String>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Each of them does it.
    pub presses: Vec<Press>,
    pub words: String,
    pub is_possible: bool,
}

impl Line {
    pub fn of(facts: Facts, who: PersonId, offer: Offer) -> Self {
        let (texts, deed) = (&facts.content.texts, words::deed(facts, who, offer.deed));
        let refused = |why: model::Refusal| {
            texts.fill("hint.refused", &[("deed", &deed), ("why", &texts.get(why.key()))])
        };
        let words = offer.refusal.map_or_else(|| deed.clone(), refused);
        Self { presses: Vec::new(), words, is_possible: offer.refusal.is_none() }
    }
}

impl Prompts {
    pub fn of(facts: Facts, who: PersonId, focus: &Focus) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        for press in PRESSES {
            let Some(offer) =
                focus.offer(press.0, press.1).filter(|it| is_worth_telling(facts, it))
            else {
                continue;
            };
            let line = Line { presses: vec![press], ..Line::of(facts, who, offer) };
            match lines.iter_mut().find(|known| known.words == line.words) {
                Some(known) => known.presses.push(press),
                None => lines.push(line),
            }
        }
        lines.truncate(MOST_LINES);
        Self { title: title(facts, who, focus), lines }
    }
}

/// One can always sit down or lie down, and needs no telling.
fn is_worth_telling(facts: Facts, offer: &Offer) -> bool {
    let task = &facts.content.tasks[offer.deed.task];
    let is_about_something = offer.deed.target.is_some() || !task.with.is_empty();
    let is_the_click = offer.button == Button::Use;
    (is_about_something && (offer.refusal.is_none() || offer.deed.target.is_some() || is_the_click))
        || (task.rank > 0 && offer.refusal.is_none())
}

/// Of what is looked at, or else of what is in the hand if there is anything to say of that.
fn title(facts: Facts, who: PersonId, focus: &Focus) -> Option<String> {
    let held = facts.items().on(who).filter(|(_, item)| matches!(item.place, Place::Held(..)));
    let at = facts.bodies.get(who)?.feet;
    let held = held.map(|(id, _)| Sighting { target: Some(Target::Item(id)), at });
    let sighting = focus
        .sighting
        .into_iter()
        .chain(held.filter(|it| !words::remarks(facts, who, *it).is_empty()))
        .next()?;
    let mut parts = words::remarks(facts, who, sighting);
    let target =
        sighting.target.filter(|it| !matches!(it, Target::Person(_) | Target::Animal(_)))?;
    parts.insert(0, words::sentence(&words::name(facts, target)));
    Some(parts.join(facts.content.texts.get("hint.between")))
}
