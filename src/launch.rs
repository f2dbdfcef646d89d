//! START: what to begin from, and how to run it.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use content::{Catalog, Content, Id, MOST_GUESTS, Plan, Scene, Sky, unknown_name};
use render::Preset;
use runtime::{Placement, Pool};
use serde::{Deserialize, Serialize};

use crate::autoplay::Autoplay;
use crate::cli::WrongCall;
use crate::output::keep_apart;
use crate::profile;

const FIRST_SCENE: &str = "festival-weekend";
const MOST_THREADS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActorName {
    /// Bodies and things, in lockstep
    World,
    /// Minds, in lockstep
    People,
    /// Sky, wind, rain and lightning, in lockstep
    Weather,
    /// The festival's programme, in lockstep
    Story,
    /// Input, camera and HUD, free-running
    Client,
    /// Poses and paints, free-running
    Render,
    /// Synthesis and mixing, free-running
    Audio,
}

#[derive(Args, Clone, Debug, Default, Serialize)]
#[command(next_help_heading = "Start")]
pub struct Start {
    /// Begin at a scene; see `list scenes` [default: festival-weekend]
    #[arg(long, value_name = "NAME", group = "origin")]
    pub scene: Option<String>,
    /// Go on from a save
    #[arg(long, value_name = "FILE", group = "origin", conflicts_with_all = ["seed", "guests", "plan"])]
    pub load: Option<PathBuf>,
    /// Take scene and actors from a profile; see `list profiles`
    #[arg(long, value_name = "NAME", group = "origin")]
    pub profile: Option<String>,
    /// All chance follows from it [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many have a ticket, up to 20000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_GUESTS)))]
    pub guests: Option<u32>,
    /// How many come, and what is hired for them; see `entropie plan`
    #[arg(long, value_name = "F.json", value_parser = plan, conflicts_with = "guests")]
    pub plan: Option<Plan>,
    /// The hour of the day, such as 21.5
    #[arg(long, value_name = "H", value_parser = |text: &str| number(text, 0.0, 24.0))]
    pub hour: Option<f32>,
    /// Hold the weather: dry, shower, storm, fog or snow
    #[arg(long, value_name = "KIND", value_parser = sky)]
    pub weather: Option<Sky>,
    /// Only these run; the others stand frozen
    #[arg(long, value_name = "NAMES", value_delimiter = ',', hide_possible_values = true)]
    pub actors: Option<Vec<ActorName>>,
    /// The size of the worker pool [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads, conflicts_with = "inline")]
    pub threads: Option<NonZeroUsize>,
    /// Run everything on one thread; a window keeps its client, render and audio threads
    #[arg(long)]
    pub inline: bool,
    /// Of the picture: low, medium, high or ultra. A window sheds some while it is slow [default: high]
    #[arg(long, value_name = "PRESET")]
    pub quality: Option<Preset>,
    /// Lay this folder's files over the built-in config
    #[arg(long, value_name = "DIR")]
    pub config: Option<PathBuf>,
    /// Let a bot play
    #[arg(long, value_name = "BOT")]
    pub autoplay: Option<Autoplay>,
    /// Write every event, one JSON object a line
    #[arg(long, value_name = "F.jsonl")]
    pub events: Option<PathBuf>,
    /// Write `step,id,x,y` of each person
    #[arg(long, value_name = "F.csv")]
    pub track: Option<PathBuf>,
    /// Ticks between the track's rows, and between a contact sheet's frames
    #[arg(long, value_name = "TICKS")]
    pub every: Option<NonZeroU32>,
    /// Write a save at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

impl Start {
    pub fn names_an_origin(&self) -> bool {
        self.scene.is_some() || self.load.is_some() || self.profile.is_some()
    }

    /// With what its profile says, wherever the options are silent.
    pub fn resolved(&self) -> anyhow::Result<Self> {
        let Some(name) = &self.profile else { return Ok(self.clone()) };
        let profiles = profile::all()?;
        let profile = find(&profiles, "profile", name)?;
        Ok(Self {
            profile: None,
            scene: Some(profile.scene.clone()),
            guests: self.guests.or(profile.guests),
            actors: self.actors.clone().or_else(|| Some(profile.actors.clone())),
            ..self.clone()
        })
    }

    /// `picture` is one more file to be written. Only `--save` may replace what `--load` names.
    pub fn check_files(&self, picture: Option<&Path>) -> Result<(), WrongCall> {
        let written = [
            ("--events", self.events.as_deref()),
            ("--track", self.track.as_deref()),
            ("--out", picture),
        ];
        keep_apart(written.into_iter().chain([("--load", self.load.as_deref())]))?;
        keep_apart(written.into_iter().chain([("--save", self.save.as_deref())]))
    }

    pub fn runs(&self, actor: ActorName) -> bool {
        self.actors.as_ref().is_none_or(|actors| actors.contains(&actor))
    }

    pub fn placement(&self) -> Placement {
        if self.inline { Placement::Inline } else { Placement::OwnThread }
    }

    /// For minds and steering.
    pub fn pool(&self) -> anyhow::Result<Pool> {
        let wanted = self.runs(ActorName::World) || self.runs(ActorName::People);
        self.pool_if(wanted, "worker")
    }

    /// The renderer has its own, so that a slow frame delays no tick.
    pub fn render_pool(&self) -> anyhow::Result<Pool> {
        self.pool_if(self.runs(ActorName::Render), "poser")
    }

    fn pool_if(&self, wanted: bool, name: &'static str) -> anyhow::Result<Pool> {
        Ok(if wanted && !self.inline { Pool::new(name, self.threads)? } else { Pool::inline() })
    }

    /// The scene's name, the scene with the options laid over it, and the plan for it.
    pub fn scene(&self, content: &Content) -> anyhow::Result<(Id<Scene>, Scene, Plan)> {
        let name = self.scene.as_deref().unwrap_or(FIRST_SCENE);
        let scene = find(&content.scenes, "scene", name)?;
        let plan = match &self.plan {
            Some(plan) => plan
                .check_budget(content)
                .map(|()| plan.clone())
                .map_err(|it| WrongCall(format!("the plan: {it}")))?,
            None => Plan::usual(self.guests.unwrap_or(scene.guests), content),
        };
        let scene = Scene {
            guests: plan.guests,
            time: self.hour.map_or(scene.time, |hour| scene.time.at_hour(hour)),
            weather: self.weather.or(scene.weather),
            ..scene.clone()
        };
        Ok((Id::new(name), scene, plan))
    }
}

fn find<'a, T>(catalog: &'a Catalog<T>, what: &str, name: &str) -> Result<&'a T, WrongCall> {
    catalog.get(Id::new(name)).ok_or_else(|| {
        let problem = unknown_name(what, name, catalog.iter().map(|(id, _)| id.name()));
        WrongCall(format!("{problem} `entropie list {what}s` shows them all"))
    })
}

/// Parses an option's number, which must lie in a range.
pub fn number(text: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("give a number from {least} to {most}, with a point for decimals"))
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse::<NonZeroUsize>().ok().filter(|count| count.get() <= MOST_THREADS);
    count.ok_or_else(|| format!("give a whole number from 1 to {MOST_THREADS}"))
}

fn plan(path: &str) -> Result<Plan, String> {
    content::json::read(Path::new(path), 1).map_err(|it| it.to_string())
}

fn sky(text: &str) -> Result<Sky, serde_json::Error> {
    serde_json::from_value(text.into())
}
