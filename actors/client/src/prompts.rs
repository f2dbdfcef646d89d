//! What the buttons would do, in words, and why not where they cannot.

use content::{Button, Rhythm, Verb};
use model::{Hand, Item, PersonId, Stage, Target, Work};
use verbs::{Facts, Offer, Sighting};

use crate::focus::Focus;
use crate::hands::Press;
use crate::words;

/// In the order in which they are shown.
const PRESSES: [Press; 10] = [
    (Button::Use, None),
    (Button::Hand, Some(Hand::Right)),
    (Button::Hand, Some(Hand::Left)),
    (Button::Other, None),
    (Button::Haul, None),
    (Button::Throw, None),
    (Button::Rest, None),
    (Button::Sleep, None),
    (Button::Pee, None),
    (Button::Smoke, None),
];
const MOST_LINES: usize = 4;
/// The rank from which a task is told of first, and even in the middle of another.
const URGENT: i8 = 9;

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
    /// Whether the button wants holding.
    pub is_held: bool,
}

impl Line {
    pub fn of(facts: Facts, who: PersonId, offer: Offer) -> Self {
        let (texts, deed) = (&facts.content.texts, words::deed(facts, who, offer.deed));
        let refused = |why: model::Refusal| {
            texts.fill("hint.refused", &[("deed", &deed), ("why", &texts.get(why.key()))])
        };
        let words =
            offer.refusal.filter(|_| !offer.is_open()).map_or_else(|| deed.clone(), refused);
        let task = &facts.content.tasks[offer.deed.task];
        let is_held = task.rhythm != Rhythm::Once && !task.latches && offer.is_open();
        Self { presses: Vec::new(), words, is_possible: offer.is_open(), is_held }
    }
}

impl Prompts {
    pub fn of(facts: Facts, who: PersonId, focus: &Focus) -> Self {
        let lasts = |work: &&Work| facts.content.tasks[work.deed.task].rhythm != Rhythm::Once;
        match facts.things.works.get(&who).filter(lasts) {
            Some(work) => Self::at_work(facts, who, focus, work),
            None => {
                let offers = meant(focus).filter(|it| is_worth_telling(facts, focus, &it.1));
                let mut offers: Vec<_> = offers.collect();
                offers.sort_by_key(|it| facts.content.tasks[it.1.deed.task].rank < URGENT);
                Self {
                    title: title(facts, who, focus),
                    lines: lines(facts, who, offers.into_iter()),
                }
            }
        }
    }

    /// It keeps to the work, wherever they look.
    fn at_work(facts: Facts, who: PersonId, focus: &Focus, work: &Work) -> Self {
        let (tasks, deed) = (&facts.content.tasks, work.deed);
        let offer = Offer { deed, button: tasks[deed.task].button, refusal: None };
        let press = (offer.button, (offer.button == Button::Hand).then_some(deed.hand));
        let urgent =
            meant(focus).filter(|it| it.1.is_open() && tasks[it.1.deed.task].rank >= URGENT);
        let urgent = urgent.filter(|it| it.1.deed.task != deed.task);
        let title = if work.stage == Stage::WindingUp {
            let share = 10.0 * (10.0 * work.power).floor();
            Some(facts.content.texts.fill("about.winding", &[("share", &share)]))
        } else {
            let worked = deed.target.map(|_| Sighting { target: deed.target, at: deed.at });
            let is_a_fire = |it: &Sighting| matches!(it.target, Some(Target::Item(id)) if facts.things.fires.contains_key(&id));
            let told = focus.sighting.filter(is_a_fire);
            title(facts, who, &Focus { sighting: worked.or(told), offers: Vec::new() })
        };
        Self { title, lines: lines(facts, who, [(press, offer)].into_iter().chain(urgent)) }
    }
}

/// What to say to a press that has nothing to do.
pub fn in_vain(facts: Facts, who: PersonId, (button, _): Press) -> Option<String> {
    let texts = &facts.content.texts;
    let key = match (button, held(facts, who).next()) {
        _ if facts.things.sleep_of(who).is_some() => "in_vain.asleep",
        (Button::Use, Some((_, tool))) => {
            return Some(texts.fill("in_vain.tool", &[("tool", &texts.name(tool.kind))]));
        }
        (Button::Use | Button::Hand, _) => "in_vain.take",
        (Button::Other | Button::Throw, _) => "in_vain.empty_handed",
        (Button::Smoke, _) => "in_vain.not_now",
        (Button::Haul, _) => "in_vain.haul",
        (Button::Rest | Button::Sleep | Button::Pee, _) => "in_vain.not_now",
        (Button::Pocket, _) => return None,
    };
    Some(texts.get(key).into())
}

fn meant(focus: &Focus) -> impl Iterator<Item = (Press, Offer)> {
    PRESSES.into_iter().filter_map(|press| Some((press, focus.offer(press.0, press.1)?)))
}

/// Buttons that do the same share a line.
fn lines(facts: Facts, who: PersonId, offers: impl Iterator<Item = (Press, Offer)>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (press, offer) in offers {
        let line = Line { presses: vec![press], ..Line::of(facts, who, offer) };
        match lines.iter_mut().find(|known| known.words == line.words) {
            Some(known) => known.presses.push(press),
            None => lines.push(line),
        }
    }
    lines.truncate(MOST_LINES);
    lines
}

/// The note keeps to what is marked. One can always sit down or lie down, and needs no telling.
fn is_worth_telling(facts: Facts, focus: &Focus, offer: &Offer) -> bool {
    let task = &facts.content.tasks[offer.deed.task];
    let is_on_it = |it: &Offer| it.deed.target.is_some() && it.deed.target == focus.target();
    let can_act_on_it = || meant(focus).any(|(_, it)| is_on_it(&it) && it.is_open());
    let is_about_something = offer.deed.target.is_some() || !task.with.is_empty();
    match offer.button {
        Button::Use if is_about_something || task.rank > 0 => true,
        _ if !offer.is_open() => {
            is_on_it(offer) && !can_act_on_it() && focus.offer(Button::Use, None).is_none()
        }
        _ if offer.deed.target.is_some() => is_on_it(offer),
        Button::Throw => !can_act_on_it(),
        _ => is_about_something || task.rank > 0 || task.verb == Verb::Rise,
    }
}

fn held(facts: Facts<'_>, who: PersonId) -> impl Iterator<Item = (Target, &Item)> {
    let held = facts.items().held_by(who);
    held.map(|(id, item)| (Target::Item(id), item))
}

/// Of what is looked at, or else of what is in the hand if there is anything to say of that.
fn title(facts: Facts, who: PersonId, focus: &Focus) -> Option<String> {
    let aim = focus.offer(Button::Use, None).map(|click| click.deed.at);
    let at = aim.unwrap_or(facts.bodies.get(who)?.feet);
    let held = held(facts, who).map(|(it, _)| Sighting { target: Some(it), at });
    let told = held.filter(|it| !words::remarks(facts, who, *it).is_empty());
    let sighting = focus.sighting.into_iter().chain(told).next()?;
    let mut parts = words::remarks(facts, who, sighting);
    let target =
        sighting.target.filter(|it| !matches!(it, Target::Person(_) | Target::Animal(_)))?;
    parts.insert(0, words::sentence(&words::name(facts, target)));
    Some(parts.join(facts.content.texts.get("hint.between")))
}
