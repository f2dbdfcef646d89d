//! The sound card, by way of rodio, and the wait-free rings that lead into its callback.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};
use rtrb::{Consumer, Producer, RingBuffer};

use crate::mixing::Mixer;
use crate::soundscape::{Shot, Soundscape};
use crate::synth::{BLOCK_FRAMES, Rate, Stereo};

/// What one callback should fill. Shorter is more direct, and drops out sooner.
const PERIOD_SECONDS: f64 = 0.02;
/// With two periods in the device, a frame is heard one to two of them after it was made.
const LATENCY_PERIODS: f64 = 1.5;
/// About two seconds of them. A callback that lets as many pile up has stopped.
const MOST_SOUNDSCAPES: usize = 128;
/// Half a second of them is enough to give up on a device that also keeps reporting errors.
const MOST_WHILE_FAILING: usize = 32;
const MOST_SHOTS: usize = 128;
const FADE_OUT: Duration = Duration::from_millis(120);

/// The device has failed or fallen still.
pub struct Lost;

pub struct Device {
    _sink: MixerDeviceSink,
    opened: Instant,
    failed: Arc<AtomicBool>,
    soundscapes: Producer<Soundscape>,
    shots: Producer<Shot>,
}

impl Device {
    /// The system's default device, at its own rate and with its own channels.
    pub fn open(epoch: Instant) -> Result<Self, DeviceSinkError> {
        // ALSA would print a page at each try. This takes it, and drops that of the last try.
        #[cfg(target_os = "linux")]
        drop(alsa::Output::local_error_handler());

        let failed = Arc::new(AtomicBool::new(false));
        let (mut sink, period) = open_sink(&failed)?;
        sink.log_on_drop(false);
        let (channels, rate) = (sink.config().channel_count(), sink.config().sample_rate());
        let latency = LATENCY_PERIODS * f64::from(period) / f64::from(rate.get());
        let clock = move || epoch.elapsed().as_secs_f64() + latency;
        let (feed, soundscapes, shots) = Feed::new(channels, rate, clock);
        sink.mixer().add(feed);
        Ok(Self { _sink: sink, opened: Instant::now(), failed, soundscapes, shots })
    }

    pub fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    pub fn play(&mut self, soundscape: Soundscape, shots: &[Shot]) -> Result<(), Lost> {
        // Those that find no room are dropped, as one-off sounds may be.
        shots.iter().try_for_each(|shot| self.shots.push(*shot)).ok();
        self.soundscapes.push(soundscape).map_err(|_| Lost)?;
        // An error alone says little: a sound server often reports a few as a stream starts.
        let failing = self.failed.swap(false, Ordering::Relaxed);
        let piled_up = MOST_SOUNDSCAPES - self.soundscapes.slots();
        if failing && piled_up > MOST_WHILE_FAILING { Err(Lost) } else { Ok(()) }
    }

    /// Closes it without a click.
    pub fn fade_out(mut self) {
        if self.play(Soundscape { muted: true, ..Soundscape::default() }, &[]).is_ok() {
            std::thread::sleep(FADE_OUT);
        }
    }
}

/// The sink, and the frames in one of its periods.
fn open_sink(failed: &Arc<AtomicBool>) -> Result<(MixerDeviceSink, u32), DeviceSinkError> {
    use cpal::traits::{DeviceTrait, HostTrait};

    let device = cpal::default_host().default_output_device().ok_or(DeviceSinkError::NoDevice)?;
    let config = device.default_output_config().map_err(DeviceSinkError::DefaultSinkConfigError)?;
    let period = ((PERIOD_SECONDS * f64::from(config.sample_rate())) as u32).next_power_of_two();
    let open = |size| {
        let failed = Arc::clone(failed);
        // A dead sound server makes this fire a million times a second.
        let on_error = move |_| failed.store(true, Ordering::Relaxed);
        let builder = DeviceSinkBuilder::default().with_device(device.clone());
        let builder = builder.with_supported_config(&config).with_buffer_size(size);
        builder.with_error_callback(on_error).open_stream()
    };
    let sink = open(BufferSize::Fixed(period)).or_else(|_| open(BufferSize::Default))?;
    Ok((sink, period))
}

/// What rodio pulls samples from, in the callback.
struct Feed<Clock> {
    channels: ChannelCount,
    rate: SampleRate,
    /// When a frame that is made now will be heard.
    clock: Clock,
    mixer: Mixer,
    soundscapes: Consumer<Soundscape>,
    shots: Consumer<Shot>,
    /// One block, interleaved, and how much of it is gone.
    samples: Box<[f32]>,
    taken: usize,
}

impl<Clock: FnMut() -> f64> Feed<Clock> {
    fn new(
        channels: ChannelCount,
        rate: SampleRate,
        clock: Clock,
    ) -> (Self, Producer<Soundscape>, Producer<Shot>) {
        let (to_soundscapes, soundscapes) = RingBuffer::new(MOST_SOUNDSCAPES);
        let (to_shots, shots) = RingBuffer::new(MOST_SHOTS);
        let taken = BLOCK_FRAMES * usize::from(channels.get());
        let (mixer, samples) = (Mixer::new(Rate(rate.get() as f32)), vec![0.0; taken].into());
        let feed = Self { channels, rate, clock, mixer, soundscapes, shots, samples, taken };
        (feed, to_soundscapes, to_shots)
    }

    fn refill(&mut self) {
        while let Ok(soundscape) = self.soundscapes.pop() {
            self.mixer.soundscape = soundscape;
        }
        while let Ok(shot) = self.shots.pop() {
            self.mixer.fire(shot);
        }
        interleave(&self.mixer.render((self.clock)()), &mut self.samples);
        self.taken = 0;
    }
}

/// One channel gets both sides. Of more than two, the front pair is used.
fn interleave(block: &Stereo, samples: &mut [f32]) {
    let channels = samples.len() / BLOCK_FRAMES;
    for (frame, [left, right]) in samples.chunks_exact_mut(channels).zip(block.frames()) {
        match frame {
            [only] => *only = left.midpoint(right),
            _ => frame[..2].copy_from_slice(&[left, right]),
        }
    }
}

impl<Clock: FnMut() -> f64> Iterator for Feed<Clock> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == self.samples.len() {
            self.refill();
        }
        self.taken += 1;
        Some(self.samples[self.taken - 1])
    }
}

impl<Clock: FnMut() -> f64> Source for Feed<Clock> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use content::{Id, MusicStyle};

    use super::*;
    use crate::soundscape::{Air, Bus, Crowd, Drone, Layer, Music, Placement};
    use crate::synth::{Note, Tuning};

    const RATE: u32 = 48_000;

    /// Four seconds of a busy night, pulled in bursts as a device does, and what that allocated.
    fn pull(channels: u16) -> (Vec<f32>, allocation_counter::AllocationInfo) {
        let mut blocks = 0;
        let clock = move || {
            blocks += 1;
            f64::from(blocks * BLOCK_FRAMES as u32 / 1024 * 1024) / f64::from(RATE)
        };
        let (mut feed, mut soundscapes, mut shots) =
            Feed::new(channels.try_into().unwrap(), RATE.try_into().unwrap(), clock);
        let styles =
            [MusicStyle::Rock, MusicStyle::Psytrance, MusicStyle::HandDrums, MusicStyle::Techno];
        let floors = styles.map(|style| {
            let placement = Placement { gain: 0.4, pan: 0.5, cutoff: 9000.0 };
            Some(Music {
                floor: Id::new(&format!("{style:?}")),
                style,
                beats_per_second: 2.0,
                placement,
            })
        });
        let (air, crowd) =
            (Air { wind: 15.0, rain: 1.0, ..Air::default() }, Crowd { voices: 50.0, pan: 0.0 });
        let second = RATE as usize * usize::from(channels);
        let mut samples = Vec::with_capacity(4 * second);
        let allocated = allocation_counter::measure(|| {
            for muted in [false, true, false, false] {
                let layer = Layer::of(Note::noise(Tuning::below(900.0)));
                let drones = std::array::from_fn(|index| {
                    let key = (u32::from(muted), index as u8, std::any::TypeId::of::<Layer>());
                    Some(Drone { key, layer, sides: [0.1; 2] })
                });
                soundscapes.push(Soundscape { muted, floors, air, crowd, drones }).unwrap();
                let shot = Shot { bus: Bus::Effects, note: Note::sine(440.0), pan: 0.0 };
                while shots.push(shot).is_ok() {}
                samples.extend(feed.by_ref().take(second));
            }
        });
        (samples, allocated)
    }

    #[test]
    fn the_callback_neither_allocates_nor_frees() {
        let (samples, allocated) = pull(2);
        assert!(samples.iter().any(|sample| *sample > 0.5));
        assert_eq!((allocated.count_total, allocated.count_current), (0, 0));
    }

    #[test]
    fn one_two_and_six_channels_carry_the_same_frames() {
        let [mono, stereo, surround] = [1, 2, 6].map(|channels| pull(channels).0);
        for ((mono, stereo), surround) in mono.iter().zip(stereo.chunks(2)).zip(surround.chunks(6))
        {
            assert_eq!(*mono, stereo[0].midpoint(stereo[1]));
            assert_eq!(surround, [stereo[0], stereo[1], 0.0, 0.0, 0.0, 0.0]);
        }
    }
}
