//! `tuning/news.json`: which events are worth remembering, and what else there is to talk about.

use content::{
    Catalog, Content, ContentError, EventKind, Fault, Id, Impression, Tag, Topic, between,
};
use model::Event;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    pub deeds: Catalog<Deed>,
    /// The topics with which small talk begins.
    pub subjects: Vec<Id<Topic>>,
    /// Each is told a topic at a time, by whoever has words for the first.
    pub tales: Vec<Vec<Id<Topic>>>,
}

/// Something that one of the cast or a player may be seen to do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    pub event: EventKind,
    /// The thing, the activity or the topic that the event must name.
    pub what: Option<Id<Tag>>,
    /// From which it is noticed.
    pub metres: f32,
    /// Game hours for which it is remembered.
    pub hours: f32,
    /// On a witness. With a loss of liking it is a misdeed.
    #[serde(default)]
    pub impression: Impression,
    /// What a witness says at once, to others afterwards, and later to the one who did it.
    pub remark: Option<Id<Topic>>,
    pub gossip: Id<Topic>,
    pub reminder: Option<Id<Topic>>,
}

impl Deed {
    pub fn is_a_misdeed(&self) -> bool {
        self.impression.like < 0.0
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        between(self.metres, "metres", 1.0, 80.0)?;
        between(self.hours, "hours", 0.1, 1000.0)?;
        self.impression.check()?;
        let topics =
            [(self.remark, "remark"), (Some(self.gossip), "gossip"), (self.reminder, "reminder")];
        topics.into_iter().try_for_each(|(topic, field)| all_known(topic, field, content))
    }
}

fn all_known(
    topics: impl IntoIterator<Item = Id<Topic>>,
    field: &str,
    content: &Content,
) -> Result<(), Fault> {
    topics.into_iter().try_for_each(|topic| content.talk.find(topic, field).map(drop))
}

impl News {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/news.json", |it: &Self| {
            it.deeds.check(|deed| deed.check(content)).map_err(|fault| fault.within("deeds"))?;
            all_known(it.subjects.iter().copied(), "subjects", content)?;
            all_known(it.tales.iter().flatten().copied(), "tales", content)
        })
    }

    pub fn of(&self, event: Event) -> Option<(Id<Deed>, &Deed)> {
        let fits = |deed: &Deed| deed.what.is_none() || deed.what == event.what;
        self.deeds.iter().find(|(_, deed)| deed.event == event.kind && fits(deed))
    }
}
