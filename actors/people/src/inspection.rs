//! What somebody is doing and why, for whoever asks.

use content::Id;
use model::{Activity, Demeanour, PersonId, Refusal};
use serde::Serialize;

use crate::batches::Thoughts;
use crate::behaviour::Reason;
use crate::behaviours::Any;
use crate::chooser::Pursuit;
use crate::mind::Mind;
use crate::needs::Needs;
use crate::situation::{Situation, Surroundings};

#[derive(Serialize)]
pub struct Inspection {
    pub needs: Needs,
    pub mood: f32,
    pub demeanour: Demeanour,
    pub activity: Id<Activity>,
    /// Of that activity.
    pub reason: Option<Reason>,
    /// All that they are doing.
    pub activities: Vec<Wish>,
    /// What else they would like to do, the most wanted first.
    pub runners_up: Vec<Wish>,
    pub last_refusal: Option<Refusal>,
}

#[derive(Serialize)]
pub struct Wish {
    pub activity: Id<Activity>,
    pub want: f32,
    pub reason: Reason,
}

impl From<&Pursuit> for Wish {
    fn from(&Pursuit { name, want, reason, .. }: &Pursuit) -> Self {
        Self { activity: name, want, reason }
    }
}

impl Inspection {
    pub(crate) fn of(who: PersonId, mind: &Mind, around: Surroundings) -> Option<Self> {
        let body = around.snapshot.world.bodies.get(who)?;
        let mut runners_up: Vec<Wish> = Vec::new();
        if mind.identity.has_a_chooser() {
            let (mut copy, mut thoughts) = (mind.clone(), Thoughts::default());
            let now = Situation::new(who, body, &mut copy, around, &mut thoughts);
            let under_way = mind.pursuits.iter().map(|pursuit| &pursuit.behaviour);
            Any::offers(&now, under_way, |offer| runners_up.push(Wish::from(&offer.into())));
            runners_up.sort_by(|one, other| other.want.total_cmp(&one.want));
        }
        let activity = mind.doing().activity;
        Some(Self {
            needs: mind.needs,
            mood: mind.mood,
            demeanour: mind.doing().demeanour,
            activity,
            reason: mind.pursuits.iter().find(|it| it.name == activity).map(|it| it.reason),
            activities: mind.pursuits.iter().map(Wish::from).collect(),
            runners_up,
            last_refusal: mind.memory.refusal,
        })
    }
}
