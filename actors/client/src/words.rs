//! What people, things and tasks are called, for the HUD and for `drive`.

mod assembly;
mod contents;
mod fire;
mod ladders;
mod owner;
mod water;
mod wood;

use std::fmt::Display;

use content::{Id, ItemKind, Member, Texts, Verb};
use model::{Deed, Doing, PersonId, Target, Words};
use verbs::racks::Yield;
use verbs::{Facts, Sighting};

/// Moods beyond these are worth a remark.
pub const GLAD: f32 = 0.6;
pub const GLUM: f32 = -0.3;

/// It may say a few words on what somebody looks at, such as "60% done".
type Remark = fn(Facts, PersonId, Sighting) -> Option<String>;

const REMARKS: &[Remark] = &[
    fire::state,
    fire::doneness,
    assembly::progress,
    wood::cut,
    wood::fall,
    wood::penalty,
    contents::weight,
    wood::boughs,
    wood::pile,
    contents::fill,
    water::hose,
    ladders::steadiness,
    ladders::prospect,
    owner::whose,
    contents::portions,
    contents::count,
];

/// Names are written for the middle of a sentence, so the first letter is raised here.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn name(facts: Facts, target: Target) -> String {
    facts.kind_of(target).map(|kind| facts.content.texts.name(kind)).unwrap_or_default()
}

/// "Jana, who minds the fire, is"
pub fn introduction(member: Id<Member>, texts: &Texts) -> String {
    let (name, role) = (texts.name(member), format!("role.{member}"));
    if texts.has(&role) {
        texts.fill("hint.introduced", &[("name", &name), ("role", &texts.get(&role))])
    } else {
        texts.fill("hint.named", &[("name", &name)])
    }
}

/// "beams, nails"
pub fn material(kinds: impl IntoIterator<Item = Id<ItemKind>>, texts: &Texts) -> String {
    let names = kinds.into_iter().map(|kind| texts.get(&format!("material.{kind}")).to_owned());
    Vec::from_iter(names).join(", ")
}

/// "splitting wood"
pub fn doing(doing: &Doing, texts: &Texts) -> String {
    let place = doing.zone.map_or_else(|| texts.get("hint.somewhere").into(), |it| texts.name(it));
    texts.fill(&format!("activity.{}", doing.activity), &[("place", &place)])
}

pub fn remarks(facts: Facts, who: PersonId, sighting: Sighting) -> Vec<String> {
    REMARKS.iter().filter_map(|remark| remark(facts, who, sighting)).collect()
}

/// "split the round"
pub fn deed(facts: Facts, who: PersonId, deed: Deed) -> String {
    let tool = facts.items().in_hand(who, deed.hand).map(|(id, _)| Target::Item(id));
    let [tool, target] =
        [tool, deed.target].map(|it| it.map(|it| name(facts, it)).unwrap_or_default());
    let texts = &facts.content.texts;
    let thing = fetched(facts, who, deed)
        .map_or_else(|| texts.get("hint.thing").into(), |it| texts.name(it));
    let names: [(&str, &dyn Display); 3] =
        [("tool", &tool), ("target", &target), ("thing", &thing)];
    texts.fill(&format!("task.{}", deed.task), &names)
}

/// What would come out of the target.
fn fetched(facts: Facts, who: PersonId, deed: Deed) -> Option<Id<ItemKind>> {
    match facts.content.tasks.get(deed.task)?.verb {
        Verb::Serve => Some(facts.most_done(deed.item()?)?.1.kind),
        Verb::Fetch(choice) => match facts.yield_of(who, deed.item()?, choice).ok()? {
            Yield::Item(id) => Some(facts.item(id).ok()?.kind),
            Yield::New(kind) => Some(kind),
        },
        _ => None,
    }
}

pub fn notice(words: Words, texts: &Texts) -> String {
    match words {
        Words::Refused(why) => texts.get(why.key()).into(),
        Words::Did(task, thing) => {
            let thing = thing.map(|kind| texts.name(kind)).unwrap_or_default();
            texts.fill(&format!("did.{task}"), &[("thing", &thing)])
        }
        Words::Remark(remark) => texts.get(&format!("notice.{remark}")).into(),
    }
}
