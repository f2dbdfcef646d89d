//! The game's own listening and mixing, a tick at a time and with no device.

use model::{Moment, SoundCue, TICKS_PER_SECOND};

use crate::listening::Listening;
use crate::mixing::Mixer;
use crate::synth::Rate;

pub struct Offline {
    sample_rate: u32,
    listening: Listening,
    mixer: Mixer,
    ticks: u64,
    /// The frames that were last handed out, and then the rest of their last block.
    frames: Vec<[f32; 2]>,
    handed_out: usize,
}

impl Offline {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate,
            listening: Listening::new(),
            mixer: Mixer::new(Rate(sample_rate as f32)),
            ticks: 0,
            frames: Vec::new(),
            handed_out: 0,
        }
    }

    /// One tick's worth of frames, left and right, from the moment on.
    pub fn hear(&mut self, moment: &Moment, cue: SoundCue) -> &[[f32; 2]] {
        let (soundscape, shots) = self.listening.listen(&moment.snapshot, cue, moment.seconds);
        runtime::zone!("mix");
        self.mixer.soundscape = soundscape;
        shots.iter().for_each(|shot| self.mixer.fire(*shot));

        let frames_in = |ticks| ticks * u64::from(self.sample_rate) / u64::from(TICKS_PER_SECOND);
        self.frames.drain(..self.handed_out);
        self.handed_out = (frames_in(self.ticks + 1) - frames_in(self.ticks)) as usize;
        self.ticks += 1;
        while self.frames.len() < self.handed_out {
            let due = moment.seconds + self.frames.len() as f64 / f64::from(self.sample_rate);
            self.frames.extend(self.mixer.render(due).frames());
        }
        &self.frames[..self.handed_out]
    }
}
