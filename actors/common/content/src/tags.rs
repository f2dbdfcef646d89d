//! The tags that tasks and racks may name.

use std::sync::LazyLock;

use crate::Content;
use crate::catalog::{Id, unknown_name};
use crate::error::Fault;
use crate::items::Tag;
use crate::site::Species;

/// Those that the game gives, beside the names of kinds and species and the tags in `items/`.
pub struct Tags {
    /// An empty hand.
    pub nothing: Id<Tag>,
    pub item: Id<Tag>,
    /// A placed thing with a place to sit.
    pub seat: Id<Tag>,
    pub tree: Id<Tag>,
    pub shrub: Id<Tag>,
    pub person: Id<Tag>,
    pub animal: Id<Tag>,
}

pub static TAGS: LazyLock<Tags> = LazyLock::new(|| Tags {
    nothing: Id::new("nothing"),
    item: Id::new("item"),
    seat: Id::new("seat"),
    tree: Id::new("tree"),
    shrub: Id::new("shrub"),
    person: Id::new("person"),
    animal: Id::new("animal"),
});

impl Species {
    /// An apple tree's is not an apple's.
    pub fn tag(self) -> Id<Tag> {
        Id::new(match self {
            Self::Pine => "pine",
            Self::Linden => "linden",
            Self::Oak => "oak",
            Self::OldOak => "old_oak",
            Self::Birch => "birch",
            Self::Apple => "apple_tree",
            Self::Bush => "bush",
            Self::Elder => "elder",
            Self::Lilac => "lilac",
        })
    }
}

impl Content {
    pub fn tags(&self) -> impl Iterator<Item = Id<Tag>> {
        use Species::*;
        let Tags { nothing, item, seat, tree, shrub, person, animal } = *TAGS;
        let species =
            [Pine, Linden, Oak, OldOak, Birch, Apple, Bush, Elder, Lilac].map(Species::tag);
        let items =
            self.items.iter().flat_map(|(id, it)| it.tags.iter().copied().chain([id.cast()]));
        let things = self.things.iter().map(|(id, _)| id.cast());
        [nothing, item, seat, tree, shrub, person, animal]
            .into_iter()
            .chain(species)
            .chain(items)
            .chain(things)
    }

    pub(crate) fn find_tag(&self, tag: Id<Tag>, field: &str) -> Result<(), Fault> {
        let unknown =
            || Fault::new(field, unknown_name("tag", tag.name(), self.tags().map(Id::name)));
        self.tags().find(|known| *known == tag).map(drop).ok_or_else(unknown)
    }
}
