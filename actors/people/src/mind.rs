//! One person's mind, and one moment of its thinking.

mod catching_up;
mod demeanour;

use std::collections::BTreeMap;
use std::mem::take;

use content::{Bond, Content, Id, Label, Need, Time, Trait, Traits};
use glam::I16Vec2;
use model::{
    Activity, Body, Circle, Clock, Demeanour, Doing, PersonId, Portrait, Refusal, Role, Rolls,
    Snapshot, Tick,
};
use serde::{Deserialize, Serialize};

use crate::batches::Thoughts;
use crate::behaviour::Parts;
use crate::chooser::{self, Pursuit};
use crate::experience::Experience;
use crate::feelings::Feelings;
use crate::identity::Identity;
use crate::jobs::workday::Workday;
use crate::living::Constitution;
use crate::memory::{Agenda, Memory};
use crate::needs::{self, Needs};
use crate::reaction::Percept;
use crate::relations::Relations;
use crate::shown::Showing;
use crate::situation::{Current, Situation, Surroundings};
use crate::{cells, notes};

/// A goal takes one tick to reach the world and one to show, so no mind thinks again sooner. What
/// it then sees of its body already follows from all that it has asked for.
const ROUND_TRIP: u32 = 2;
/// The ticks between two thoughts when nothing wakes the mind. The spread keeps minds staggered.
const PONDERING: std::ops::Range<u32> = 24..37;
/// The hour at which somebody new got up, at home.
const ROSE_AT: f32 = 8.0;
/// How much it annoys them when the world says no.
const REBUFF: f32 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Mind {
    next_thought: Tick,
    last_thought: (Tick, Time),
    /// How many there have been.
    #[serde(default)]
    pub thoughts: u32,
    /// Where they were at the last.
    #[serde(default)]
    cell: I16Vec2,
    /// What they have heard and seen since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    percepts: Vec<Percept>,
    pub identity: Identity,
    /// Those that were set in the running game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    changed_traits: BTreeMap<Trait, f32>,
    /// They follow from the two above; see [`Self::recall_traits`].
    #[serde(skip)]
    pub traits: Traits,
    pub needs: Needs,
    /// From -1 to 1.
    pub mood: f32,
    #[serde(default)]
    pub feelings: Feelings,
    #[serde(default)]
    pub constitution: Constitution,
    #[serde(default)]
    pub experience: Experience,
    /// As of the last thought.
    #[serde(default)]
    demeanour: Demeanour,
    /// To the festival, from 0 to 1.
    #[serde(default = "usual_commitment")]
    pub commitment: f32,
    #[serde(default)]
    pub relations: Relations,
    /// For the first player, as of the last thought.
    #[serde(default)]
    regard: Bond,
    pub memory: Memory,
    pub agenda: Agenda,
    #[serde(default, skip_serializing_if = "Workday::is_unbegun")]
    pub workday: Workday,
    /// No two of them use the same part of the body.
    pub pursuits: Vec<Pursuit>,
}

fn usual_commitment() -> f32 {
    0.6
}

impl Mind {
    /// Somebody who has just got here, with the journey in their bones.
    pub fn new(identity: Identity, clock: Clock, content: &Content) -> Self {
        let (mut needs, mut luck) = (Needs::default(), identity.persona.rolls("needs"));
        let most = if identity.has_a_chooser() { 0.7 } else { 0.3 };
        needs::DAILY.into_iter().for_each(|need| needs.set(need, luck.between(0.0, most)));
        needs.set(Need::Sleepiness, Self::sleepiness_at(clock.time.hour()));
        let member = identity.persona.member().and_then(|member| content.cast.get(member));
        needs.set(
            Need::Craving,
            member.map_or(0.0, |it| it.traits.smoker.min(0.7) * luck.between(0.3, 1.0)),
        );
        Self {
            thoughts: 0,
            cell: I16Vec2::ZERO,
            percepts: Vec::new(),
            changed_traits: BTreeMap::new(),
            traits: Traits::default(),
            commitment: member.map_or_else(usual_commitment, |member| member.commitment),
            relations: Relations::default(),
            next_thought: clock.tick,
            last_thought: (clock.tick, clock.time),
            identity,
            needs,
            mood: 0.4,
            feelings: Feelings::default(),
            constitution: Constitution::default(),
            experience: Experience::default(),
            demeanour: Demeanour::default(),
            regard: Bond::default(),
            memory: Memory::default(),
            agenda: Agenda::Arriving,
            workday: Workday::default(),
            pursuits: Vec::new(),
        }
    }

    /// Of somebody who got up at home.
    pub fn sleepiness_at(hour: f32) -> f32 {
        (hour - ROSE_AT).rem_euclid(24.0) / 24.0
    }

    pub fn leave_the_place(&mut self) {
        self.pursuits.clear();
        self.percepts.clear();
        self.memory.notes.clear();
        (self.workday, self.demeanour) = Default::default();
    }

    pub fn is_due(&self, now: Tick) -> bool {
        self.next_thought <= now
    }

    /// As of the last thought.
    pub fn is_asleep(&self) -> bool {
        self.demeanour.asleep
    }

    pub fn wake(&mut self) {
        self.next_thought = self.next_thought.min(self.last_thought.0.plus(ROUND_TRIP));
    }

    pub fn recall_traits(&mut self, content: &Content) {
        self.traits = self.identity.persona.whole_traits(content);
        self.changed_traits.iter().for_each(|(which, level)| self.traits.set(*which, *level));
    }

    pub fn set_trait(&mut self, which: Trait, level: f32) {
        self.changed_traits.insert(which, level);
        self.traits.set(which, level);
    }

    /// Sleepers notice nothing, and players react by themselves.
    pub fn perceive(&mut self, percept: Percept) {
        if !self.is_asleep() && self.identity.has_a_chooser() {
            self.percepts.push(percept);
            self.wake();
        }
    }

    pub fn take_refusal(&mut self, why: Refusal, now: Tick) {
        (self.memory.refusal, self.memory.refused) = (Some(why), now);
        self.feelings.annoy(REBUFF);
    }

    pub fn think(&mut self, who: PersonId, body: &Body, around: Surroundings, out: &mut Thoughts) {
        let clock = around.snapshot.clock;
        self.catch_up(who, body, around);
        self.last_thought = (clock.tick, clock.time);
        (self.thoughts, self.cell) = (self.thoughts.wrapping_add(1), cells::cell(body.at()));
        self.memory.let_lapse(clock.tick);
        let (mut pursuits, percepts) = (take(&mut self.pursuits), take(&mut self.percepts));
        let mut now = Situation::new((who, body), (self, &pursuits), around, out);
        let pause = now.luck.u32(PONDERING);
        if now.mind.identity.has_a_chooser() {
            now.look_past_the_talk(&pursuits);
            percepts.iter().for_each(|percept| percept.take_in(&mut now));
            if now.is_a_guest() {
                now.listen_for_the_warning();
                now.look_round();
            }
            chooser::carry_on(&mut pursuits, !percepts.is_empty(), &mut now);
        }
        let pause = if now.is_impatient { ROUND_TRIP } else { pause };
        self.demeanour = demeanour::of(&now, &pursuits);
        if let Some(player) =
            around.snapshot.world.players.first().filter(|_| body.role == Role::Crew)
        {
            self.regard = self.bond(*player, around.snapshot);
        }
        (self.pursuits, self.next_thought) = (pursuits, clock.tick.plus(pause));
    }

    pub fn showing(&self) -> Showing {
        let claims = self.pursuits.iter().flat_map(|it| it.behaviour.claims()).collect();
        let fixture = self.pursuits.iter().find_map(|it| it.behaviour.fixture());
        let fixture = fixture.filter(|_| self.identity.role.is_a_guest());
        Showing { doing: self.doing(), claims, whereabouts: (self.cell, fixture) }
    }

    pub fn portrait(&self) -> Portrait {
        let main = Current::of(&self.pursuits).main;
        Portrait {
            traits: self.traits,
            needs: Need::ALL.map(|need| self.needs.level(need)),
            commitment: self.commitment,
            regard: self.regard,
            worn: self.constitution.worn,
            hangover: self.constitution.hangover,
            helps: self.memory.person_noted(notes::HELPING),
            declines: self.memory.person_noted(notes::DECLINED_TO_HELP),
            reason: main.map(|main| main.reason),
            job: main.and_then(|main| main.job).map(Label),
        }
    }

    pub fn activities(&self) -> impl Iterator<Item = Id<Activity>> {
        self.pursuits.iter().map(|pursuit| pursuit.name)
    }

    /// What the legs are busy with is what others see.
    pub fn doing(&self) -> Doing {
        let main = self.pursuits.iter().find(|it| it.uses(Parts::LEGS));
        Doing {
            activity: main.map_or_else(|| Id::new("idle"), |pursuit| pursuit.name),
            zone: main.and_then(|pursuit| pursuit.behaviour.zone()),
            mood: self.mood,
            demeanour: self.demeanour,
            circle: circle(&self.pursuits),
        }
    }
}

fn circle(pursuits: &[Pursuit]) -> Option<Circle> {
    pursuits.iter().find_map(|pursuit| pursuit.behaviour.circle())
}

fn sleeps(who: PersonId, pursuits: &[Pursuit], snapshot: &Snapshot) -> bool {
    snapshot.world.things.sleep_of(who).is_some()
        || pursuits.iter().any(|it| it.behaviour.is_asleep())
}
