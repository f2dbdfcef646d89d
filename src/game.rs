//! One running game: the conductor, with its logs, its saves and its report.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::anyhow;
use content::{Camera, Content, Plan};
use glam::Vec3;
use model::{ClockMail, Command, Mail, Phase, PlayerId, Snapshot, WeatherMail, WorldMail};
use people::People;
use runtime::{Crash, Slot};

use crate::autoplay::Bot;
use crate::conductor::Conductor;
use crate::crash_record::CrashRecord;
use crate::launch::Start;
use crate::logs::Logs;
use crate::output::Output;
use crate::places::Everywhere;
use crate::report::{Meter, Report};
use crate::saves::{self, Saving};

pub struct Game {
    start: Start,
    content: Arc<Content>,
    conductor: Conductor,
    /// Of the first player's place.
    seen: Arc<Snapshot>,
    slot: Slot<Snapshot>,
    record: CrashRecord,
    logs: Logs,
    bot: Option<Bot>,
    pub meter: Meter,
    /// A game that has crashed is never saved, so the last good save stays.
    crashed: bool,
}

impl Game {
    pub fn start(start: &Start) -> anyhow::Result<Self> {
        let start = start.resolved()?;
        start.check_files(None)?;
        let content = Arc::new(Content::load(start.config.as_deref())?);
        // Better to learn now than after an hour that the save cannot be written.
        start.save.as_deref().map(Output::check).transpose()?;
        let conductor = match &start.load {
            Some(path) => Conductor::of_save(&content, &start, saves::read(path)?)?,
            None => Conductor::of_scene(&content, &start)?,
        };
        let seen = conductor.snapshot().seen_by(PlayerId(0));
        let mut game = Self {
            slot: Slot::new(Arc::clone(&seen)),
            seen,
            record: CrashRecord::new(&start),
            logs: Logs::create(&start, conductor.snapshot())?,
            bot: start.autoplay.map(|it| Bot::new(it, &content)).transpose()?,
            meter: Meter::new(),
            crashed: false,
            start,
            content,
            conductor,
        };
        game.override_save()?;
        Ok(game)
    }

    /// A scene is built with `--hour` and `--weather`; a loaded game is told of them.
    fn override_save(&mut self) -> anyhow::Result<()> {
        let Start { load: Some(_), hour, weather, .. } = self.start else { return Ok(()) };
        let time = hour.map(|hour| ClockMail::Set(self.snapshot().clock.time.at_hour(hour)));
        let sky = weather.map(|sky| WeatherMail::Hold(Some(sky)));
        let mail =
            Mail { clock: Vec::from_iter(time), weather: Vec::from_iter(sky), ..Mail::default() };
        if hour.is_some() || weather.is_some() {
            self.intervene(mail)?;
        }
        Ok(())
    }

    /// The options, with the profile's filled in.
    pub fn options(&self) -> &Start {
        &self.start
    }

    /// Of the farm, as the plan has it.
    pub fn content(&self) -> Arc<Content> {
        Arc::clone(&self.conductor.snapshot().content)
    }

    /// For the free-running actors. It stays valid when a save is loaded.
    pub fn slot(&self) -> Slot<Snapshot> {
        self.slot.clone()
    }

    /// Of the place where the first player is.
    pub fn snapshot(&self) -> &Arc<Snapshot> {
        &self.seen
    }

    fn publish(&mut self) {
        self.seen = self.conductor.snapshot().seen_by(PlayerId(0));
        self.slot.publish(Arc::clone(&self.seen));
    }

    pub fn has_ended(&self) -> bool {
        self.snapshot().story.phase == Phase::Ended
    }

    pub fn scene_camera(&self) -> Option<Camera> {
        self.content.scenes.get(self.conductor.scene())?.camera
    }

    /// For when no client runs: the scene's camera, or one that looks down on the first player.
    pub fn camera(&self) -> Camera {
        self.scene_camera().unwrap_or_else(|| {
            let player = self.snapshot().world.player(PlayerId(0));
            let target = player.map_or(Vec3::ZERO, |(_, body)| body.feet) + Vec3::Y;
            Camera { eye: target + Vec3::new(0.0, 5.0, 10.0), target, field_of_view: 50.0 }
        })
    }

    /// Takes effect in the next tick.
    pub fn command(&mut self, player: PlayerId, command: Command) {
        self.post(Mail { world: vec![WorldMail::Command(player, command)], ..Mail::default() });
    }

    /// Sends mail from outside the simulation. It is stamped and logged like a player's command.
    pub fn post(&mut self, mail: Mail) {
        self.record.log(self.snapshot().clock.tick, &mail);
        self.conductor.mail.append(mail);
    }

    /// Posts mail and lets it take effect: one tick delivers it, and in the next all have seen that.
    pub fn intervene(&mut self, mail: Mail) -> anyhow::Result<()> {
        self.post(mail);
        self.tick().and_then(|()| self.tick())
    }

    pub fn tick(&mut self) -> anyhow::Result<()> {
        self.tick_and(|_| Ok(()))
    }

    /// `present` is timed as part of the tick.
    pub fn tick_and(
        &mut self,
        present: impl FnOnce(&mut Self) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let began = Instant::now();
        let bots_move = self.bot.as_mut().and_then(|it| it.command(PlayerId(0), &self.seen));
        bots_move.into_iter().for_each(|command| self.command(PlayerId(0), command));
        let beat = self.conductor.tick().map_err(|crash| self.report_crash(crash))?;
        self.publish();
        present(self)?;
        self.meter.tick(began.elapsed(), &beat);
        self.meter.lulls.watch(&beat.events, &self.seen);
        self.logs.write(self.meter.ticks(), &beat.events, self.conductor.snapshot())
    }

    /// Asks the minds between two ticks.
    pub fn ask_people<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&Everywhere<People>) -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        self.conductor.ask_people(question).map_err(|crash| self.report_crash(crash))
    }

    pub fn report(&mut self) -> anyhow::Result<Report> {
        let times = self.meter.times();
        let state = self.conductor.state().map_err(|crash| self.report_crash(crash))?;
        let tally = self.ask_people(|everywhere| {
            let mut tally = people::Tally::default();
            everywhere.iter().for_each(|people| tally.add(people.tally()));
            tally
        })?;
        let report = Report::new(&state, self.snapshot(), times, tally, &self.meter)?;
        Ok(report)
    }

    /// Writes the seed and the command log, and returns the message to end with.
    pub fn report_crash(&mut self, crash: Crash) -> anyhow::Error {
        self.crashed = true;
        let (dice, tick) = (self.snapshot().dice, self.snapshot().clock.tick);
        let kept = "Your saves are as they were.";
        match self.record.write(&crash, dice, tick) {
            Ok(path) => anyhow!("{crash}\n{kept} To report this, attach {}", path.display()),
            Err(error) => anyhow!("{crash}\n{kept} The seed was {}, and {error:#}", dice.0),
        }
    }

    pub fn has_crashed(&self) -> bool {
        self.crashed
    }

    /// Takes the state now, and writes it on another thread.
    pub fn save(&mut self, path: impl Into<PathBuf>) -> anyhow::Result<Saving> {
        anyhow::ensure!(!self.crashed, "a game that has crashed is not saved");
        let state = self.conductor.state().map_err(|crash| self.report_crash(crash))?;
        Ok(Saving::begin(path.into(), state)?)
    }

    /// If it fails, the running game is untouched.
    pub fn load(&mut self, path: &Path) -> anyhow::Result<()> {
        self.conductor = Conductor::of_save(&self.content, &self.start, saves::read(path)?)?;
        let load = Some(path.to_owned());
        let origin = Start { scene: None, load, hour: None, weather: None, ..self.start.clone() };
        self.record = CrashRecord::new(&origin);
        self.publish();
        Ok(())
    }

    /// The weekend from its start, with the same seed and another plan. If it fails, the running game is untouched.
    pub fn begin_anew(&mut self, plan: Plan) -> anyhow::Result<()> {
        let (seed, plan) = (Some(self.snapshot().dice.0), Some(plan));
        let (scene, load, guests, hour) = Default::default();
        let start = Start { scene, seed, plan, load, guests, hour, ..self.start.clone() };
        self.conductor = Conductor::of_scene(&self.content, &start)?;
        self.record = CrashRecord::new(&start);
        self.publish();
        Ok(())
    }

    /// Completes the files that `--events`, `--track` and `--save` ask for.
    pub fn finish(mut self) -> anyhow::Result<()> {
        let saved = self.start.save.take().map(|path| self.save(path)?.wait()).transpose();
        self.logs.finish().and(saved.map(drop))
    }
}
