//! What somebody is doing and why, for whoever asks.

use std::collections::BTreeMap;

use content::{Bond, Id, Label, Member, Topic, Traits};
use model::{Activity, Demeanour, PersonId, Refusal, Tick};
use serde::Serialize;

use crate::batches::Thoughts;
use crate::behaviour::Reason;
use crate::chooser::{self, Pursuit};
use crate::claims::Claim;
use crate::feelings::Feelings;
use crate::memory::Note;
use crate::mind::Mind;
use crate::needs::Needs;
use crate::reaction;
use crate::recollections::Recollection;
use crate::situation::{Situation, Surroundings};

#[derive(Serialize)]
pub struct Inspection {
    pub needs: Needs,
    pub constitution: crate::living::Constitution,
    pub mood: f32,
    pub feelings: Feelings,
    pub commitment: f32,
    pub demeanour: Demeanour,
    pub traits: Traits,
    pub activity: Id<Activity>,
    /// Of that activity.
    pub reason: Option<Reason>,
    /// That it is work on.
    pub job: Option<Label>,
    /// All that they are doing.
    pub activities: Vec<Wish>,
    /// What the others leave to them.
    pub claims: Vec<Claim>,
    /// What else they would like to do, the most wanted first.
    pub runners_up: Vec<Wish>,
    pub last_refusal: Option<Refusal>,
    pub notes: Vec<Note>,
    /// The latest first.
    pub recollections: Vec<Recollection>,
    /// With those of the cast who are here.
    pub bonds: BTreeMap<Id<Member>, Bond>,
    /// What the first player could say to them.
    pub choices: Vec<Id<Topic>>,
}

#[derive(Serialize)]
pub struct Wish {
    pub activity: Id<Activity>,
    pub want: f32,
    pub reason: Reason,
    pub claims: Vec<Claim>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Tick>,
}

impl From<&Pursuit> for Wish {
    fn from(&Pursuit { name, want, reason, since, ref behaviour, .. }: &Pursuit) -> Self {
        Self { activity: name, want, reason, claims: behaviour.claims(), since: Some(since) }
    }
}

impl Inspection {
    pub(crate) fn of(who: PersonId, mind: &Mind, around: Surroundings) -> Option<Self> {
        let world = &around.snapshot.world;
        let (mut copy, mut thoughts) = (mind.clone(), Thoughts::default());
        let person = (who, world.bodies.get(who)?);
        let mut now = Situation::new(person, (&mut copy, &mind.pursuits), around, &mut thoughts);
        let reason = now.current.main.map(|main| main.reason);
        let (mut runners_up, mut choices) = (Vec::new(), Vec::new());
        if mind.identity.has_a_chooser() {
            let wish = |offer| Wish { since: None, ..Wish::from(&Pursuit::from(offer)) };
            chooser::offers(&mind.pursuits, |_, _| true, &now, |it| runners_up.push(wish(it)));
            runners_up.sort_by(|one, other| other.want.total_cmp(&one.want));
            now.look_past_the_talk(&mind.pursuits);
            let players = world.players.iter().take(1);
            let open = players.flat_map(|it| reaction::choices(&now, *it, |_| true));
            choices.extend(open.map(|choice| choice.topic));
        }
        let others = world.bodies.iter().filter(|(other, _)| *other != who);
        let bonds = others.filter_map(|(other, it)| Some((it.persona.member()?, now.bond(other))));
        Some(Self {
            needs: mind.needs,
            constitution: mind.constitution,
            mood: mind.mood,
            commitment: mind.commitment,
            demeanour: mind.doing().demeanour,
            traits: mind.traits,
            activity: mind.doing().activity,
            reason,
            feelings: mind.feelings,
            job: mind.portrait().job,
            activities: mind.pursuits.iter().map(Wish::from).collect(),
            claims: around.claims.of(who).to_vec(),
            runners_up,
            last_refusal: mind.memory.refusal,
            notes: mind.memory.notes.clone(),
            recollections: now.recollections().map(|it| it.0.clone()).collect(),
            bonds: bonds.collect(),
            choices,
        })
    }
}
