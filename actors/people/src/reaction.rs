//! What somebody does at once about what they hear and see: answer, take it to heart, make a note.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use content::{EventKind, Id, Topic};
use model::{About, Event, PersonId, Utterance};
use serde::{Deserialize, Serialize};

use crate::situation::Situation;
use crate::{behaviours, reactions};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Percept {
    Heard(Heard),
    Seen(Event),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Heard {
    pub from: PersonId,
    pub topic: Id<Topic>,
    pub about: About,
    /// It was said to them, or to nobody and they are the nearest.
    pub is_for_them: bool,
}

/// In the listener's mind: what it would be about if this player said it to them now, if they may.
type Invitation = fn(&Situation, PersonId) -> Option<About>;

#[derive(Clone, Copy)]
pub enum Reaction {
    Hearing {
        topic: &'static str,
        react: fn(&mut Situation, Heard),
        invitation: Option<Invitation>,
    },
    /// To any event of a kind whose `who` is within so many metres, themselves included.
    Seeing { kind: EventKind, metres: f32, react: fn(&mut Situation, Event) },
    /// To all that reaches them, for what only the content can tell apart.
    Noticing(fn(&mut Situation, Percept)),
}

/// The metres from which each kind of event draws a reaction.
pub static SIGHT: LazyLock<BTreeMap<EventKind, f32>> = LazyLock::new(|| {
    let mut sight = BTreeMap::new();
    for reaction in Reaction::all() {
        if let Reaction::Seeing { kind, metres, .. } = reaction {
            sight.entry(kind).and_modify(|most| *most = metres.max(*most)).or_insert(metres);
        }
    }
    sight
});

impl Reaction {
    pub const fn hearing(topic: &'static str, react: fn(&mut Situation, Heard)) -> Self {
        Self::Hearing { topic, react, invitation: None }
    }

    /// The same, for what also stands in a player's menus.
    pub const fn to_choice(
        topic: &'static str,
        invitation: Invitation,
        react: fn(&mut Situation, Heard),
    ) -> Self {
        Self::Hearing { topic, react, invitation: Some(invitation) }
    }

    pub const fn seeing(kind: EventKind, metres: f32, react: fn(&mut Situation, Event)) -> Self {
        Self::Seeing { kind, metres, react }
    }

    fn all() -> impl Iterator<Item = Self> {
        let of_behaviours = behaviours::LIST.iter().map(|nature| nature.reactions);
        of_behaviours.chain(reactions::LIST.iter().copied()).flatten().copied()
    }
}

impl Percept {
    pub fn take_in(self, now: &mut Situation) {
        if let Self::Heard(heard) = self {
            crate::talk::take_to_heart(heard, now);
        }
        for reaction in Reaction::all() {
            match (self, reaction) {
                (Self::Heard(heard), Reaction::Hearing { topic, react, .. })
                    if topic == heard.topic.name() =>
                {
                    react(now, heard);
                }
                (Self::Seen(event), Reaction::Seeing { kind, metres, react })
                    if kind == event.kind
                        && event.who.is_some_and(|it| now.is_within(metres, it)) =>
                {
                    react(now, event);
                }
                (_, Reaction::Noticing(react)) => react(now, self),
                _ => {}
            }
        }
    }
}

/// All that a player may say to them now, in the order of the lists.
pub fn choices(
    now: &Situation,
    player: PersonId,
    is_wanted: impl Fn(&Topic) -> bool,
) -> impl Iterator<Item = Utterance> {
    let is_down = now.things().is_helpless(now.who);
    Reaction::all().filter_map(move |reaction| {
        let Reaction::Hearing { topic, invitation, .. } = reaction else { return None };
        (!is_down || crate::casualties::TO_THE_HURT.contains(&topic)).then_some(())?;
        let (invitation, topic) = (invitation?, Id::new(topic));
        now.content().talk.get(topic).filter(|it| is_wanted(it))?;
        let about = invitation(now, player)?;
        Some(Utterance { topic, to: Some(now.who), about })
    })
}
