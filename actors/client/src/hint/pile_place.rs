//! What to do while somebody waits to be shown where the firewood goes.

use super::{Hint, Outlook, Topic};

pub fn waits_to_be_shown(snapshot: &model::Snapshot) -> bool {
    let people = &snapshot.people;
    let mut doings = people.portraits.ids().iter().filter_map(|who| people.doings.get(*who));
    doings.any(|it| it.activity.name() == "see_pile_place")
}

pub(super) fn to_be_shown(outlook: &Outlook) -> Option<Hint> {
    let is_awaited = waits_to_be_shown(outlook.snapshot);
    is_awaited.then(|| Hint::new(Topic::Holding, outlook.texts.get("hint.pile_place")))
}
