//! The story's scripts, and the festival's programme: gates, music, the storm warning and the end.

mod gate;
mod programme;
mod storm;
mod telling;

use std::sync::Arc;

use content::story::Venue;
use content::{Content, ContentError, EventKind, Id, Provision, Scene, Span, Time};
use model::festival::{Festival, Review};
use model::tale::Tale;
use model::{ClockMail, Outbox, Phase, Snapshot, StoryMail, StoryView};
use runtime::Actor;
use serde::{Deserialize, Serialize};

use gate::Gate;
use programme::Programme;
use storm::Storm;
use telling::Telling;

/// The hours in which a festival without night music is silent.
const CURFEW: std::ops::Range<f32> = 2.0..8.0;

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
    #[serde(default)]
    tale: Tale,
    /// The scene whose story is yet to open.
    #[serde(default)]
    opening: Option<Id<Scene>>,
    /// Instead of the programme's.
    #[serde(default)]
    pace: Option<f32>,
    /// Its Monday, once the story has got there.
    #[serde(default = "the_first")]
    festival_week: Option<Time>,
}

impl State {
    pub fn tale(&self) -> &Tale {
        &self.tale
    }
}

fn the_first() -> Option<Time> {
    Some(Time::default())
}

pub fn check(content: &Content) -> Result<(), ContentError> {
    Programme::load(content).map(drop)
}

impl Story {
    pub fn new(content: Arc<Content>, mut state: State) -> Result<Self, ContentError> {
        state.tale.refit(&content);
        Ok(Self { programme: Programme::load(&content)?, content, state })
    }

    /// What is due at the scene's very minute is still to happen.
    pub fn of_scene(
        content: Arc<Content>,
        (name, scene): (Id<Scene>, &Scene),
    ) -> Result<Self, ContentError> {
        let programme = Programme::load(&content)?;
        let present = if scene.gatherings.is_empty() { 0 } else { scene.guests };
        let is_told = scene.story.is_some();
        let festival = Festival { lacks: content.plan.lacks.clone(), ..Festival::default() };
        let state = State {
            tale: Tale { is_told, festival, ..Tale::default() },
            opening: is_told.then_some(name),
            pace: None,
            festival_week: the_first().filter(|_| !is_told),
            time: scene.time,
            phase: if is_told {
                Phase::BeforeGates
            } else {
                programme.phase(Time(scene.time.0 - 1.0))
            },
            gate: Gate::new(scene.guests, present),
            storm: Storm::default(),
        };
        Ok(Self { content, programme, state })
    }

    /// The pace at which the clock should run now.
    pub fn clock_ratio(&self) -> f32 {
        match self.state.phase {
            Phase::StormWarning => self.programme.clock_ratio_in_storm,
            _ => self.state.pace.unwrap_or(self.programme.clock_ratio),
        }
    }

    /// Until the story has got there, it is always just ahead.
    fn festival_week(&self) -> Time {
        self.state.festival_week.unwrap_or(self.state.time)
    }

    /// The time as the programme counts it.
    fn programme_time(&self) -> Time {
        Time(self.state.time.0 - self.festival_week().0)
    }

    fn tell(&mut self, snapshot: &Snapshot, inbox: &[StoryMail], outbox: &mut Outbox) {
        let player = snapshot.world.players.first();
        let Some(snapshot) = &player.and_then(|who| snapshot.around(*who)) else { return };
        let scene = self.state.opening.take().and_then(|it| self.content.scenes.get(it));
        let mut telling = Telling { snapshot, state: &mut self.state, outbox };
        scene.and_then(|it| it.story.as_ref()).into_iter().for_each(|it| telling.open(it));
        for mail in inbox {
            match *mail {
                StoryMail::Happened(event) => telling.witness(event),
                StoryMail::Move(what) => telling.obey(what),
                StoryMail::GuestArrived | StoryMail::GuestLeft | StoryMail::SetCash(_) => {}
            }
        }
        telling.go_on();
    }

    fn run_programme(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let time = self.programme_time();
        self.turn_phase(time, snapshot, outbox);
        self.state.gate.admit(self.programme.share_due(time), snapshot, outbox);
        if let Some(count) = self.state.storm.count((&self.programme.storm, time), snapshot, outbox)
        {
            self.state.tale.festival.storm = Some(count);
        }
    }

    fn turn_phase(&mut self, time: Time, snapshot: &Snapshot, outbox: &mut Outbox) {
        let State { phase, gate, tale, .. } = &mut self.state;
        let next = match self.programme.phase(time) {
            _ if *phase == Phase::Over && !tale.is_told => Phase::Ended,
            _ if matches!(phase, Phase::Over | Phase::Ended) => *phase,
            Phase::GoingHome if gate.all_have_left() => Phase::Over,
            next => next,
        };
        let event = match (std::mem::replace(phase, next), next) {
            (before, _) if before == next => None,
            (_, Phase::StormWarning) => Some(EventKind::StormWarned),
            (_, Phase::Over) => Some(EventKind::FestivalOver),
            (_, Phase::Ended) => {
                tale.festival.review = Some(Review::of(snapshot));
                outbox.report(EventKind::ReviewHeld, None);
                Some(EventKind::GameEnded)
            }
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
        self.state.time = snapshot.clock.time;
        for mail in inbox {
            self.state.gate.count(*mail);
            if let StoryMail::SetCash(euros) = *mail {
                self.state.tale.cash_box.set(euros, self.state.time);
            }
        }
        self.state.tale.silent = programme::unfinished_floors(snapshot).unwrap_or_default();
        if self.state.tale.is_told {
            self.tell(snapshot, inbox, outbox);
        }
        if let Some(week) = self.state.festival_week {
            self.state.storm.forecast((&self.programme.storm, week), outbox);
        }
        if snapshot.clock.is_held() {
            return;
        }
        self.run_programme(snapshot, outbox);
        if snapshot.clock.ratio != self.clock_ratio() {
            outbox.mail.clock.push(ClockMail::Ratio(self.clock_ratio()));
        }
    }

    fn view(&self, spare: Option<StoryView>) -> StoryView {
        let State { phase, ref gate, ref storm, ref tale, .. } = self.state;
        let (time, festival_week) = (self.programme_time(), self.festival_week());
        let when = |planned: Time| Time(festival_week.0 + planned.0);
        let Programme { gates_open, departures: Span { from, until }, .. } = self.programme;
        let is_curfew =
            tale.festival.lacks.contains(&Provision::NightMusic) && CURFEW.contains(&time.hour());
        let music = matches!(phase, Phase::Open | Phase::GoingHome) && !is_curfew;
        let playing = self.content.floors.iter().filter(|(id, floor)| {
            let is_due = floor.timetable.iter().any(|set| set.contains(time));
            let is_silent =
                tale.silent.contains(id) || tale.festival.shut.contains(&Venue::Stage(*id));
            music && is_due && !is_silent && self.content.site.stage(*id).is_some()
        });
        StoryView {
            phase,
            playing: playing.map(|(id, _)| id).chain(tale.music).collect(),
            tickets: gate.tickets,
            arrived: gate.arrived,
            left: gate.left,
            caught_in_storm: storm.caught.unwrap_or(0),
            gates_open: when(gates_open),
            departures: Span { from: when(from), until: when(until) },
            festival_week,
            tale: spare
                .map(|it| it.tale)
                .filter(|it| **it == *tale)
                .unwrap_or_else(|| tale.clone().into()),
        }
    }

    fn state(&self) -> State {
        self.state.clone()
    }
}
