//! What things and tasks are called, for the hint line and for `drive`.

mod assembly;
mod contents;
mod ladders;
mod water;
mod wood;
mod fire;

use content::Texts;
use model::{Deed, PersonId, Target, Words};
use verbs::{Facts, Sighting};

/// Each may say a few words on what somebody looks at, such as "60% done".
const REMARKS: &[fn(Facts, PersonId, Sighting) -> Option<String>] = &[
    fire::state,
    fire::doneness,
    assembly::progress,
    wood::penalty, wood::fall, wood::cut, wood::boughs, wood::pile, contents::fill,
    water::hose,
    ladders::steadiness,
    ladders::prospect,
    contents::portions,
    contents::count,
    contents::weight,
];

/// Names are written for the middle of a sentence, so the first letter is raised here.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn name(facts: Facts, target: Target) -> String {
    facts.kind_of(target).map(|kind| facts.content.texts.name(kind)).unwrap_or_default()
}

pub fn remarks(facts: Facts, who: PersonId, sighting: Sighting) -> Vec<String> {
    REMARKS.iter().filter_map(|remark| remark(facts, who, sighting)).collect()
}

/// "split the round"
pub fn deed(facts: Facts, who: PersonId, deed: Deed) -> String {
    let tool = facts.items().in_hand(who, deed.hand).map(|(id, _)| Target::Item(id));
    let [tool, target] =
        [tool, deed.target].map(|it| it.map(|it| name(facts, it)).unwrap_or_default());
    facts
        .content
        .texts
        .fill(&format!("task.{}", deed.task), &[("tool", &tool), ("target", &target)])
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
