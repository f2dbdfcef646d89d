//! The next step towards a goal: the tool, the way there, and the button.

use content::story::{Mark, Script};
use content::{Button, Footing, Id, Pose, Rhythm, TAGS, Task};
use glam::Vec3Swizzles;
use model::Hand;
use model::tale::{Errand, Lull, Tool};

use super::{Hint, Outlook, Topic};
use crate::focus::AT_THE_MARKER;
use crate::keys;

/// Metres within which the way needs no words.
const THERE: f32 = 2.5;

pub fn step(errand: &Errand, outlook: &Outlook) -> Option<Hint> {
    let how = match (errand.tool, errand.task, errand.talk) {
        (Some(tool), ..) => Some(fetching(tool, outlook)),
        (_, Some(task), _) => doing(task, errand, outlook),
        (_, _, Some(script)) => Some(talking(script, outlook)),
        _ => None,
    };
    let marker = errand.marker().map(|it| it.xz());
    let far = marker.filter(|it| it.distance(outlook.body.at()) > THERE);
    Some(match (far, how) {
        (Some(at), Some(how)) => {
            outlook.directions(Topic::Lead, "goal.way.how", &[("how", &how)], at)
        }
        (Some(at), None) => outlook.directions(Topic::Lead, "goal.way", &[], at),
        (None, how) => Hint::new(Topic::Lead, &how?),
    })
}

fn fetching(tool: Tool, outlook: &Outlook) -> String {
    let key = match tool.bearer {
        Some(who) if who == outlook.who => "goal.tool.pocket",
        Some(_) => "goal.tool.theirs",
        None if !has_a_free_hand(outlook) => "goal.tool.hands_full",
        None => "goal.tool",
    };
    let [tool, name] =
        [outlook.texts.name(tool.kind), outlook.snapshot.reading().name(tool.bearer)];
    outlook.texts.fill(key, &[("tool", &tool), ("name", &name)])
}

fn has_a_free_hand(outlook: &Outlook) -> bool {
    let items = &outlook.snapshot.world.things.items;
    [Hand::Left, Hand::Right].into_iter().any(|hand| items.in_hand(outlook.who, hand).is_none())
}

fn doing(id: Id<Task>, errand: &Errand, outlook: &Outlook) -> Option<String> {
    let Outlook { snapshot, content, texts, who, .. } = *outlook;
    let (task, items) = (content.tasks.get(id)?, &snapshot.world.things.items);
    if task.button == Button::Sleep && Lull::is_late(snapshot.clock.time) {
        return Some(texts.get("goal.sleep").into());
    }
    if task.with == [TAGS.nothing] && !has_a_free_hand(outlook) {
        return Some(texts.get("goal.hands_full").into());
    }
    let has_one_of =
        |tags: &[_], item: &model::Item| tags.iter().any(|it| item.has_tag(*it, content));
    let spare = items.held_by(who).find(|it| !has_one_of(&task.with, it.1));
    let is_crowded = task.movement.takes_both_hands() && items.held_by(who).count() > 1;
    if let Some((_, item)) = spare.filter(|_| is_crowded) {
        return Some(texts.fill("goal.both_hands", &[("thing", &texts.name(item.kind))]));
    }
    let steps_up = !matches!(task.footing, Footing::Free | Footing::Still);
    if outlook.body.stance.pose == Pose::Sit && steps_up && task.button == Button::Use {
        return Some(texts.fill("goal.get_up", &[("key", &button(Button::Rest, outlook))]));
    }
    let pressed = button(task.button, outlook);
    if names_the_key(&errand.hint, &pressed) {
        return None;
    }
    let tool = items.held_by(who).find(|it| has_one_of(&task.with, it.1));
    let target = match errand.mark {
        Some(Mark::Person(whom)) => Some(snapshot.reading().name(snapshot.reading().person(whom))),
        mark => {
            // One can sit on any item, but is meant to sit on a seat.
            let is_any = matches!(mark, Some(Mark::Item(_))) || task.on.len() == 1;
            let on =
                Vec::from_iter(task.on.iter().copied().filter(|it| is_any || *it != TAGS.item));
            let near = errand.at.map(|at| items.near(at.xz(), AT_THE_MARKER)).unwrap_or_default();
            let is_marked =
                |item| !matches!(mark, Some(Mark::Item(tag)) if !has_one_of(&[tag], item));
            let fitting = near.into_iter().filter(|it| has_one_of(&on, it.1) && is_marked(it.1));
            let rated = fitting
                .filter_map(|it| Some((it.1.place.placement()?.at.distance(errand.at?), it)));
            let found = super::bearing::nearest(rated);
            let named = on.iter().find(|tag| texts.has(&format!("name.{tag}")));
            found.map(|it| texts.name(it.1.kind)).or(named.map(|tag| texts.name(tag)))
        }
    };
    let thing = texts.get("goal.thing");
    let [tool, target] =
        [tool.map(|it| texts.name(it.1.kind)), target].map(|it| it.unwrap_or(thing.into()));
    let deed = texts
        .fill(&format!("task.{id}"), &[("tool", &tool), ("target", &target), ("thing", &thing)]);
    let is_held = task.rhythm != Rhythm::Once && !task.latches;
    let key = if is_held { "goal.hold" } else { "goal.press" };
    Some(texts.fill(key, &[("key", &pressed), ("deed", &deed)]))
}

/// A goal that explains its own key needs no second line for it.
fn names_the_key(hint: &str, key: &str) -> bool {
    let is_a_letter = key.chars().count() == 1;
    let mut words = hint.split(|it: char| !it.is_alphanumeric());
    if is_a_letter {
        words.any(|it| it == key)
    } else {
        hint.to_lowercase().contains(&key.to_lowercase())
    }
}

/// As it is called on a US keyboard, like any key in a text.
fn button(button: Button, outlook: &Outlook) -> String {
    let key = keys::HAND_KEYS.iter().find(|it| it.1.0 == button).map(|it| it.0);
    match (button, key) {
        (Button::Use, _) => outlook.texts.get("key.click").into(),
        (Button::Other, _) => outlook.texts.get("key.right_click").into(),
        (_, key) => key.unwrap_or(keys::POCKETS_KEY).1.to_uppercase().collect(),
    }
}

fn talking(script: Id<Script>, outlook: &Outlook) -> String {
    let row = outlook.snapshot.reading().text(&format!("choice.{}", Script::row_of(script)));
    outlook.texts.fill("goal.talk", &[("row", &row)])
}
