//! The festival's programme: gates, music, the storm warning and the end.

mod gate;
mod programme;
mod storm;

use std::sync::Arc;

use content::{Content, ContentError, EventKind, Scene, Time};
use model::{ClockMail, Outbox, Phase, Snapshot, StoryMail, StoryView};
use runtime::Actor;
use serde::{Deserialize, Serialize};

use gate::Gate;
use programme::Programme;
use storm::Storm;

pub struct Story {
    content: Arc<Content>,
    programme: Programme,
    state: State,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    time: Time,
    phase: Phase,
    gate: Gate,
    storm: Storm,
}

pub fn check(content: &Content) -> Result<(), ContentError> {
    Programme::load(content).map(drop)
}

impl Story {
    pub fn new(content: Arc<Content>, state: State) -> Result<Self, ContentError> {
        Ok(Self { programme: Programme::load(&content)?, content, state })
    }

    /// What is due at the scene's very minute is still to happen.
    pub fn of_scene(content: Arc<Content>, scene: &Scene) -> Result<Self, ContentError> {
        let programme = Programme::load(&content)?;
        let present = if scene.gatherings.is_empty() { 0 } else { scene.guests };
        let state = State {
            time: scene.time,
            phase: programme.phase(Time(scene.time.0 - 1.0)),
            gate: Gate::new(scene.guests, present),
            storm: Storm::default(),
        };
        Ok(Self { content, programme, state })
    }

    /// The pace at which the clock should run now.
    pub fn clock_ratio(&self) -> f32 {
        match self.state.phase {
            Phase::StormWarning => self.programme.clock_ratio_in_storm,
            _ => self.programme.clock_ratio,
        }
    }

    fn turn_phase(&mut self, outbox: &mut Outbox) {
        let State { time, phase, gate, .. } = &mut self.state;
        let next = match self.programme.phase(*time) {
            _ if *phase == Phase::Ended => Phase::Ended,
            Phase::GoingHome if gate.all_have_left() => Phase::Ended,
            next => next,
        };
        let event = match (std::mem::replace(phase, next), next) {
            (before, _) if before == next => None,
            (_, Phase::StormWarning) => Some(EventKind::StormWarned),
            (_, Phase::Ended) => Some(EventKind::GameEnded),
            (Phase::BeforeGates, _) => Some(EventKind::GatesOpened),
            (Phase::StormWarning, _) => Some(EventKind::StormPassed),
            _ => None,
        };
        event.into_iter().for_each(|kind| outbox.report(kind, None));
    }
}

impl Actor for Story {
    const NAME: &'static str = "story";
    type Snapshot = Snapshot;
    type Mail = StoryMail;
    type Outbox = Outbox;
    type View = StoryView;
    type State = State;

    fn step(&mut self, snapshot: &Snapshot, inbox: &[StoryMail], outbox: &mut Outbox) {
        runtime::zone!("story");
        inbox.iter().for_each(|mail| self.state.gate.count(*mail));
        self.state.storm.forecast(&self.programme.storm, outbox);
        if snapshot.clock.is_held() {
            return;
        }
        self.state.time = snapshot.clock.time;
        self.turn_phase(outbox);
        self.state.gate.admit(&self.programme, snapshot, outbox);
        self.state.storm.count_those_outside(&self.programme.storm, snapshot, outbox);
        if snapshot.clock.ratio != self.clock_ratio() {
            outbox.mail.clock.push(ClockMail::Ratio(self.clock_ratio()));
        }
    }

    fn view(&self, _: Option<StoryView>) -> StoryView {
        let State { time, phase, ref gate, ref storm } = self.state;
        let music = matches!(phase, Phase::Open | Phase::GoingHome);
        let playing = self.content.floors.iter().filter(|(id, floor)| {
            let is_due = floor.timetable.iter().any(|set| set.contains(time));
            music && is_due && self.content.site.stage(*id).is_some()
        });
        StoryView {
            phase,
            playing: playing.map(|(id, _)| id).collect(),
            tickets: gate.tickets,
            arrived: gate.arrived,
            left: gate.left,
            caught_in_storm: storm.caught.unwrap_or(0),
            gates_open: self.programme.gates_open,
            departures: self.programme.departures,
        }
    }

    fn state(&self) -> State {
        self.state.clone()
    }
}
