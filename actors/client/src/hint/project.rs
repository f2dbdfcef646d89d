//! The project that the player stands at: its step, how far that is, and what it takes.

use content::TAGS;

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};
use crate::words;

/// Metres within which it is spoken of.
const NEAR: f32 = 5.0;

pub fn at_hand(outlook: &Outlook) -> Option<Hint> {
    let Outlook { snapshot, content, texts, who, body, .. } = *outlook;
    let (things, at) = (&snapshot.world.things, body.at());
    let it = nearest(snapshot.open_projects().filter_map(|it| {
        let metres = it.project.edge(at).distance(at).min(it.project.stack.distance(at));
        (metres < NEAR).then_some((metres, it))
    }))?;
    let [project, step] = [format!("project.{}", it.id), format!("step.{}", it.step_name)];
    let (project, step, share) =
        (texts.get(&project), texts.get(&step), (100.0 * it.built.share).floor());
    let state =
        texts.fill("building.at", &[("project", &project), ("step", &step), ("share", &share)]);

    let tool = content.tasks[it.step.task].with.first().filter(|it| **it != TAGS.nothing);
    let is_held = |tag| things.items.held_by(who).any(|it| it.1.has_tag(tag, content));
    let advice = match (things.lacks(it.id, content), tool.filter(|it| !is_held(**it))) {
        (Some(kind), _) => {
            texts.fill("building.lacks", &[("material", &words::material([kind], texts))])
        }
        _ if !it.is_ready() => {
            texts.fill("building.wants", &[("material", &words::material(it.missing(), texts))])
        }
        (_, Some(tool)) => texts.fill("building.tool", &[("tool", &texts.name(*tool))]),
        _ if it.step.is_high() && things.climb_of(who).is_none() => {
            texts.get("building.ladder").into()
        }
        _ if snapshot.story.tale.charge(it.id).lead.is_none() => texts.get("building.unled").into(),
        _ => String::new(),
    };
    Some(Hint::new(Topic::Place, format!("{state} {advice}").trim_end()))
}
