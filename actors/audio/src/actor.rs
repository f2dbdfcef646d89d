//! The audio thread: it listens to the latest snapshot, feeds the device, and looks for another
//! when that fails.

use std::time::{Duration, Instant};

use flume::{Receiver, RecvTimeoutError, Sender};
use glam::Vec3;
use model::{Listener, PlayerId, Snapshot, SoundCue};
use runtime::Slot;

use crate::device::Device;
use crate::listening::Listening;
use crate::outage::{Notice, Outage};

/// Twice in a tick, so that none is missed at the usual speed.
const HEARING_INTERVAL: Duration = Duration::from_millis(16);

/// Plays the game until the sender of `cues` is gone. The presentation's clock counts from `epoch`.
pub fn run(
    slot: Slot<Snapshot>,
    cues: Receiver<SoundCue>,
    notices: Sender<Notice>,
    epoch: Instant,
) {
    let mut outage = Outage::new();
    let mut playing: Option<(Device, Listening)> = None;
    let mut cue = None;
    while wait(&cues, &mut cue) {
        if playing.is_none() && outage.may_try(epoch.elapsed()) {
            match Device::open(epoch) {
                Ok(device) => playing = Some((device, Listening::new())),
                Err(_) => outage.failed(epoch.elapsed(), Duration::ZERO),
            }
        }
        if let Some((device, listening)) = &mut playing {
            let snapshot = slot.latest();
            let cue = cue.unwrap_or_else(|| at_the_player(&snapshot));
            let (soundscape, shots) =
                listening.listen(&snapshot, cue, epoch.elapsed().as_secs_f64());
            if device.play(soundscape, shots).is_ok() {
                outage.playing(device.age());
            } else {
                outage.failed(epoch.elapsed(), device.age());
                // Told first, since closing a device waits for its server, which may be frozen.
                outage.tell(&notices);
                playing = None;
            }
        }
        outage.tell(&notices);
    }
    if let Some((device, _)) = playing {
        device.fade_out();
    }
}

/// Takes in cues until the next hearing. False once their sender is gone.
fn wait(cues: &Receiver<SoundCue>, latest: &mut Option<SoundCue>) -> bool {
    let deadline = Instant::now() + HEARING_INTERVAL;
    while Instant::now() < deadline {
        match cues.recv_deadline(deadline) {
            Ok(cue) => *latest = Some(cue),
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
    true
}

/// At the first player's head. Where there is none, nothing is heard.
fn at_the_player(snapshot: &Snapshot) -> SoundCue {
    let listener = snapshot.world.player(PlayerId(0)).map(|(_, body)| Listener {
        at: body.feet + Vec3::Y * body.persona.traits(&snapshot.content).height,
        yaw: body.yaw,
    });
    let nowhere = Listener { at: Vec3::ZERO, yaw: 0.0 };
    SoundCue { listener: listener.unwrap_or(nowhere), muted: listener.is_none() }
}
