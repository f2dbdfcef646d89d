//! The levels that the workbench turns: where each is read, and the mail that sets it.

use content::{Bond, Content, Id, Need, Project, Skill, Trait};
use model::Intervention::{People, World};
use model::{Condition, Intervention, PeopleMail, PersonId, Snapshot, WorldMail};

#[derive(Clone, Copy, PartialEq)]
pub enum Dial {
    Need(Need),
    Drunk,
    Annoyed,
    Wet,
    Dirty,
    Commitment,
    Like,
    Love,
    Trait(Trait),
    Skill(Id<Skill>),
    Awareness,
    Built(Id<Project>),
}

impl Dial {
    pub fn all(content: &Content) -> impl Iterator<Item = Self> {
        use Dial::{Annoyed, Commitment, Dirty, Drunk, Like, Love, Wet};
        let needs = Need::ALL.map(Self::Need).into_iter();
        needs
            .chain([Drunk, Annoyed, Wet, Dirty, Commitment, Like, Love])
            .chain(Trait::all().map(Self::Trait))
            .chain(content.skills().into_iter().map(Self::Skill))
            .chain([Self::Awareness])
            .chain(content.projects.iter().map(|it| Self::Built(it.0)))
    }

    pub fn text_key(self) -> String {
        let (section, name) = match self {
            Self::Need(need) => ("stat", need.into()),
            Self::Drunk => ("stat", "drunk"),
            Self::Annoyed => ("crew", "annoyed"),
            Self::Wet => ("stat", "wet"),
            Self::Dirty => ("stat", "dirty"),
            Self::Commitment => ("crew", "commitment"),
            Self::Like => ("workbench", "like"),
            Self::Love => ("workbench", "love"),
            Self::Trait(which) => ("trait", which.name()),
            Self::Skill(skill) => ("name", skill.name()),
            Self::Awareness => ("stat", "awareness"),
            Self::Built(project) => ("project", project.name()),
        };
        format!("{section}.{name}")
    }

    /// The most is 1.
    pub fn least(self) -> f32 {
        match self {
            Self::Trait(which) => which.least(),
            Self::Like => -1.0,
            _ => 0.0,
        }
    }

    pub fn level(self, who: PersonId, snapshot: &Snapshot) -> Option<f32> {
        let (people, world) = (&snapshot.people, &snapshot.world);
        let (portrait, doing) = (people.portraits.get(who)?, people.doings.get(who)?);
        Some(match self {
            Self::Need(need) => portrait.needs[need as usize],
            Self::Drunk => doing.demeanour.drunk,
            Self::Annoyed => doing.demeanour.annoyed,
            Self::Wet => world.bodies.get(who)?.condition.wet,
            Self::Dirty => world.bodies.get(who)?.condition.dirty,
            Self::Commitment => portrait.commitment,
            Self::Like => portrait.regard.like,
            Self::Love => portrait.regard.love,
            Self::Trait(which) => portrait.traits.level(which),
            Self::Skill(skill) => world.things.skill(who, skill),
            Self::Awareness => people.awareness,
            Self::Built(id) => world.things.built(id).of_all(&snapshot.content.projects[id]),
        })
    }

    pub fn set(self, who: PersonId, to: f32, snapshot: &Snapshot) -> Option<Intervention> {
        let was = snapshot.world.bodies.get(who)?.condition;
        let regard = snapshot.people.portraits.get(who)?.regard;
        let player = *snapshot.world.players.first()?;
        Some(match self {
            Self::Need(need) => People(PeopleMail::SetNeed(who, need, to)),
            Self::Drunk => People(PeopleMail::SetDrunk(who, to)),
            Self::Annoyed => People(PeopleMail::SetAnnoyed(who, to)),
            Self::Wet => World(WorldMail::SetCondition(who, Condition { wet: to, ..was })),
            Self::Dirty => World(WorldMail::SetCondition(who, Condition { dirty: to, ..was })),
            Self::Commitment => People(PeopleMail::SetCommitment(who, to)),
            Self::Like => People(PeopleMail::SetBond(who, player, Bond { like: to, ..regard })),
            Self::Love => People(PeopleMail::SetBond(who, player, Bond { love: to, ..regard })),
            Self::Trait(which) => People(PeopleMail::SetTrait(who, which, to)),
            Self::Skill(skill) => World(WorldMail::SetSkill(who, skill, to)),
            Self::Awareness => People(PeopleMail::SetAwareness(to)),
            Self::Built(project) => World(WorldMail::SetBuilt(project, to)),
        })
    }
}
