//! The tool that a goal's task takes, for a player who has none in hand.

use content::{Id, ItemKind, TAGS, Task};
use glam::Vec3;

use super::{Errand, Reading};
use crate::roster::PersonId;
use crate::things::{Item, ItemId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tool {
    pub item: ItemId,
    pub kind: Id<ItemKind>,
    pub at: Vec3,
    /// Who has it on them, which may be the player.
    pub bearer: Option<PersonId>,
}

impl Errand {
    /// Where to go next: to the tool first.
    pub fn marker(&self) -> Option<Vec3> {
        self.tool.map(|it| it.at).or(self.at)
    }
}

impl Reading<'_> {
    /// The nearest. One that somebody else has on them comes last, and before it one that they own.
    pub fn tool_for(self, task: Id<Task>) -> Option<Tool> {
        let (content, world) = (&self.snapshot.content, &self.snapshot.world);
        let (task, (player, body)) = (content.tasks.get(task)?, self.player()?);
        let items = &world.things.items;
        let fits = |item: &Item| task.with.iter().any(|tag| item.has_tag(*tag, content));
        let takes_none = task.with.iter().any(|tag| [TAGS.item, TAGS.nothing].contains(tag));
        if takes_none || items.held_by(player).any(|it| fits(it.1)) {
            return None;
        }
        // Firewood is not fetched from the pile that it is meant for.
        let is_its_end = |(_, holder): (_, &Item)| {
            task.on.iter().any(|tag| *tag != TAGS.item && holder.has_tag(*tag, content))
        };
        let all = task.with.iter().flat_map(|tag| super::reading::tagged(*tag, self.snapshot));
        let rated = all.filter(|it| !items.nesting(it.0).skip(1).any(is_its_end));
        let rated = rated.filter_map(|(id, item)| {
            let bearer = items.bearer(id);
            let at = match bearer {
                Some(who) => world.bodies.get(who)?.feet,
                None => items.nesting(id).last()?.1.place.placement()?.at,
            };
            let is_anothers = |who: Option<PersonId>| who.is_some_and(|it| it != player);
            let rank = (is_anothers(bearer), is_anothers(item.owner));
            Some((rank, at.distance(body.feet), Tool { item: id, kind: item.kind, at, bearer }))
        });
        let best = rated.min_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        best.map(|it| it.2)
    }
}
