//! Measures a run, and puts it into the one JSON object that commands print.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::time::Duration;

use content::{EventKind, Gripe, Id, Project, Scene, Site};
use cpu_time::ProcessTime;
use hdrhistogram::Histogram;
use model::festival::{Review, Score, StormCount};
use model::{Dice, Phase, Snapshot};
use render::Tally;
use serde::Serialize;

use crate::conductor::Beat;
use crate::launch::ActorName;
use crate::lulls::{Lull, Lulls};
use crate::state::GameState;

#[derive(Serialize)]
pub struct Report {
    pub scene: Id<Scene>,
    pub seed: Dice,
    pub ticks: u32,
    pub time: String,
    pub hash: String,
    pub people: usize,
    pub players: usize,
    pub stuck: u64,
    #[serde(flatten)]
    pub times: Times,
    #[serde(flatten)]
    pub tally: people::Tally,
    pub events: BTreeMap<EventKind, u64>,
    pub outcome: Outcome,
}

#[derive(Serialize)]
pub struct Times {
    pub tick: Cost,
    pub actors: BTreeMap<ActorName, Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<FrameCost>,
}

/// Wall time.
#[derive(Serialize)]
pub struct Spread {
    pub p50_ms: f64,
    pub p99_ms: f64,
}

#[derive(Serialize)]
pub struct Cost {
    #[serde(flatten)]
    pub wall: Spread,
    /// The mean over all threads.
    pub cpu_ms: f64,
}

/// The counts are those of the last frame.
#[derive(Serialize)]
pub struct FrameCost {
    #[serde(flatten)]
    pub cost: Cost,
    pub draws: u32,
    pub triangles: u64,
    pub people_in_view: u32,
    /// The GL driver's name for what paints.
    pub device: String,
}

#[derive(Serialize)]
pub struct Outcome {
    pub ended: bool,
    /// Of the review, from 0 to 100: as things stand, and 0 before any guest has come.
    pub result: u8,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub review: Vec<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub storm: Option<StormCount>,
    /// How often each was said.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub complaints: BTreeMap<Gripe, u32>,
    /// Those with a ticket.
    pub guests: u32,
    pub arrived: u32,
    pub left: u32,
    pub caught_in_storm: u32,
    /// In euros.
    pub cash: i64,
    /// In a story, the per cent of each project that stand.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub built: BTreeMap<Id<Project>, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest_lull: Option<Lull>,
}

impl Report {
    pub fn new(
        state: &GameState,
        now: &Snapshot,
        times: Times,
        tally: people::Tally,
        meter: &Meter,
    ) -> serde_json::Result<Self> {
        let (story, farm) = (&now.story, now.at(Site::farm()));
        let review = if story.arrived > 0 { Review::of(now) } else { Review(Vec::new()) };
        let gripes =
            |it| Some((it, farm.as_ref()?.people.guestbook.gripes(it))).filter(|it| it.1 > 0);
        Ok(Self {
            scene: state.scene,
            seed: state.seed,
            ticks: meter.ticks(),
            time: now.clock.time.to_string(),
            hash: state.hash()?,
            people: now.world.bodies.len(),
            players: now.world.players.len(),
            stuck: meter.events.get(&EventKind::Stuck).copied().unwrap_or(0),
            times,
            tally,
            events: meter.events.clone(),
            outcome: Outcome {
                ended: story.phase == Phase::Ended,
                result: review.result(),
                review: review.0,
                storm: story.tale.festival.storm,
                complaints: Gripe::all().filter_map(gripes).collect(),
                guests: story.tickets,
                arrived: story.arrived,
                left: story.left,
                caught_in_storm: story.caught_in_storm,
                cash: story.tale.cash_box.euros(),
                built: farm.iter().flat_map(per_cent_built).collect(),
                longest_lull: meter.lulls.longest.clone(),
            },
        })
    }
}

fn per_cent_built(farm: &Snapshot) -> impl Iterator<Item = (Id<Project>, u32)> {
    farm.world.things.projects.iter().filter_map(|(id, built)| {
        Some((*id, (100.0 * built.of_all(farm.content.projects.get(*id)?)) as u32))
    })
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).or(Err(fmt::Error))?)
    }
}

/// All CPU time since it was made is the ticks', except for what is [`Self::set_aside`].
pub struct Meter {
    since: ProcessTime,
    aside: Duration,
    ticks: Samples,
    actors: BTreeMap<ActorName, Samples>,
    frames: Samples,
    frames_cpu: Duration,
    last_frame: Option<Tally>,
    pub(crate) device: String,
    pub(crate) lulls: Lulls,
    events: BTreeMap<EventKind, u64>,
}

impl Meter {
    pub(crate) fn new() -> Self {
        Self {
            since: ProcessTime::now(),
            aside: Duration::ZERO,
            ticks: Samples::default(),
            actors: BTreeMap::new(),
            frames: Samples::default(),
            frames_cpu: Duration::ZERO,
            last_frame: None,
            device: String::new(),
            lulls: Lulls::default(),
            events: BTreeMap::new(),
        }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks.0.len() as u32
    }

    pub fn has_seen(&self, kind: EventKind) -> bool {
        self.events.contains_key(&kind)
    }

    pub(crate) fn tick(&mut self, took: Duration, beat: &Beat) {
        self.ticks.add(took);
        beat.took.iter().for_each(|(actor, took)| self.actor(*actor, *took));
        beat.events.iter().for_each(|event| *self.events.entry(event.kind).or_default() += 1);
    }

    pub(crate) fn actor(&mut self, actor: ActorName, took: Duration) {
        self.actors.entry(actor).or_default().add(took);
    }

    pub(crate) fn frame(&mut self, took: Duration, cpu: Duration, tally: Tally) {
        self.frames.add(took);
        self.frames_cpu += cpu;
        self.set_aside(cpu);
        self.last_frame = Some(tally);
    }

    /// For work that is no part of any tick, such as setting up the renderer.
    pub(crate) fn set_aside(&mut self, cpu: Duration) {
        self.aside += cpu;
    }

    pub(crate) fn times(&self) -> Times {
        let frame = self.last_frame.as_ref().map(|&Tally { draws, triangles, people_in_view }| {
            let (cost, device) = (self.frames.cost(self.frames_cpu), self.device.clone());
            FrameCost { cost, draws, triangles, people_in_view, device }
        });
        Times {
            tick: self.ticks.cost(self.since.elapsed().saturating_sub(self.aside)),
            actors: self.actors.iter().map(|(actor, samples)| (*actor, samples.spread())).collect(),
            frame,
        }
    }
}

/// Nanoseconds to three digits, in memory that does not grow with the run.
struct Samples(Histogram<u64>);

impl Default for Samples {
    fn default() -> Self {
        Self(Histogram::new(3).expect("three digits are within the histogram's five"))
    }
}

impl Samples {
    fn add(&mut self, took: Duration) {
        self.0 += took.as_nanos() as u64;
    }

    fn spread(&self) -> Spread {
        let at = |share| milliseconds(self.0.value_at_quantile(share) as f64);
        Spread { p50_ms: at(0.5), p99_ms: at(0.99) }
    }

    fn cost(&self, cpu: Duration) -> Cost {
        let mean =
            if self.0.is_empty() { 0.0 } else { cpu.as_nanos() as f64 / self.0.len() as f64 };
        Cost { wall: self.spread(), cpu_ms: milliseconds(mean) }
    }
}

/// To a tenth of a microsecond.
fn milliseconds(nanoseconds: f64) -> f64 {
    (nanoseconds / 100.0).round() / 10_000.0
}
