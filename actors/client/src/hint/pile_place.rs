//! What to do while somebody waits to be shown where the firewood goes.

use super::{Hint, Outlook, Topic};

pub(super) fn to_be_shown(outlook: &Outlook) -> Option<Hint> {
    let people = &outlook.snapshot.people;
    let mut doings = people.portraits.ids().iter().filter_map(|who| people.doings.get(*who));
    let is_awaited = doings.any(|it| it.activity.name() == "see_pile_place");
    is_awaited.then(|| Hint::new(Topic::Holding, outlook.texts.get("hint.pile_place")))
}
