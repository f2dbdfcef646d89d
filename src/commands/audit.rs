//! `entropie audit`: poses people with no GL, and measures the faults of their motion.

use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use model::{Moment, PersonId, TICKS_PER_SECOND};
use render::audit::{self, Fault, Faults, Findings, Joint};
use serde::Serialize;

use crate::game::Game;
use crate::launch::{Start, number};
use crate::output::{Output, keep_apart, print};
use crate::viewpoint::View;

#[derive(clap::Args)]
pub struct Audit {
    /// Run this many ticks, 30 to the second
    #[arg(long, value_name = "N")]
    ticks: NonZeroU32,
    /// Pose this many frames a second
    #[arg(long, value_name = "F", default_value = "60", value_parser = |text: &str| number(text, 1.0, 1000.0))]
    fps: f32,
    /// Follow everybody who has once been among this many nearest to the camera
    #[arg(long, value_name = "N", default_value = "50")]
    nearest: NonZeroUsize,
    /// Write `frame,id,joint,x,y,z` in metres, y up
    #[arg(long, value_name = "F.csv")]
    joints: Option<PathBuf>,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    start: Start,
}

#[derive(Serialize)]
struct Report {
    frames: u64,
    people: usize,
    worst_jump_cm: f32,
    worst_impact_cm: f32,
    worst_slide_cm: f32,
    worst_inside_cm: f32,
    /// The same, under the name that it once had apart from seats and tents.
    worst_inside_passing_cm: f32,
    worst_stretch_cm: f32,
    worst_grip_cm: f32,
    worst_miss_cm: f32,
    bent_backwards: u64,
    worst: Faults,
}

impl Report {
    fn of(findings: &Findings) -> Self {
        let Findings { frames, worst, bent_backwards, .. } = *findings;
        let cm = |fault: Option<Fault>| fault.map_or(0.0, |it| (100.0 * it.cm).round() / 100.0);
        Self {
            frames,
            people: findings.people(),
            worst_jump_cm: cm(worst.jump),
            worst_impact_cm: cm(worst.impact),
            worst_slide_cm: cm(worst.slide),
            worst_inside_cm: cm(worst.inside),
            worst_inside_passing_cm: cm(worst.inside),
            worst_stretch_cm: cm(worst.stretch),
            worst_grip_cm: cm(worst.grip),
            worst_miss_cm: cm(worst.miss),
            bent_backwards,
            worst,
        }
    }
}

impl Audit {
    pub fn run(self) -> anyhow::Result<()> {
        let Start { events, track, save, load, .. } = &self.start;
        self.start.check_files(None)?;
        for (option, path) in
            [("--events", events), ("--track", track), ("--save", save), ("--load", load)]
        {
            keep_apart([(option, path.as_deref()), ("--joints", self.joints.as_deref())])?;
        }
        let mut game = Game::start(&self.start)?;
        let mut viewpoint = self.view.point(&game)?;
        let mut file = self.joints.as_deref().map(joints_file).transpose()?;
        let mut audit = audit::Audit::new(&game.content(), self.fps, self.nearest.get())?;

        let mut frame = 0;
        for tick in 1..=self.ticks.get() {
            game.tick()?;
            let eye = viewpoint
                .as_mut()
                .map_or_else(|| game.camera(), |it| it.camera(game.snapshot()))
                .eye;
            while let Some(moment) = self.moment(&game, tick, frame) {
                let posed = audit.frame(&moment, eye);
                if let Some(file) = &mut file {
                    let mut rows = posed.iter();
                    file.write(|to| rows.try_for_each(|(id, it)| write_rows(to, frame, *id, it)))?;
                }
                frame += 1;
            }
        }
        file.map(Output::finish).transpose()?;
        game.finish()?;
        print(serde_json::to_string(&Report::of(&audit.finish()))?)
    }

    /// What a frame shows, if it falls within the game's latest tick, which is the run's `tick`th.
    fn moment(&self, game: &Game, tick: u32, frame: u64) -> Option<Moment> {
        let rate = f64::from(TICKS_PER_SECOND);
        let early = f64::from(tick) - (frame + 1) as f64 * rate / f64::from(self.fps);
        let snapshot = Arc::clone(game.snapshot());
        let seconds = snapshot.clock.tick.seconds() - early / rate;
        (early >= 0.0).then_some(Moment { snapshot, share: 1.0 - early as f32, seconds })
    }
}

fn joints_file(path: &Path) -> anyhow::Result<Output> {
    let mut output = Output::create(path)?;
    output.write(|file| writeln!(file, "frame,id,joint,x,y,z"))?;
    Ok(output)
}

/// To a hundredth of a millimetre, since a high frame rate magnifies the rounding in a jump.
fn write_rows(file: &mut dyn Write, frame: u64, id: PersonId, joints: &[Joint]) -> io::Result<()> {
    joints.iter().try_for_each(|Joint { name, at: Vec3 { x, y, z } }| {
        writeln!(file, "{frame},{},{name},{x:.5},{y:.5},{z:.5}", id.0)
    })
}
