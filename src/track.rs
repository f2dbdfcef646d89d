//! The track file: `step,id,x,y` on the ground plane, to the millimetre.

use std::path::Path;

use glam::Vec2;

use crate::output::Output;

pub struct Track(Output);

impl Track {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let mut output = Output::create(path)?;
        output.write(|file| writeln!(file, "step,id,x,y"))?;
        Ok(Self(output))
    }

    pub fn write(
        &mut self,
        step: u32,
        mut rows: impl Iterator<Item = (u32, Vec2)>,
    ) -> anyhow::Result<()> {
        self.0.write(|file| {
            rows.try_for_each(|(id, Vec2 { x, y })| writeln!(file, "{step},{id},{x:.3},{y:.3}"))
        })
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.0.finish()
    }
}
