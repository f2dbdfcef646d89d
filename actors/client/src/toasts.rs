//! Short notes that come and go.

use std::mem::replace;

use content::Texts;

use crate::mail::News;

const MOST_AT_ONCE: usize = 3;
/// A note stays for this many seconds, and for as long again as it takes to read.
const LEAST_SECONDS: f32 = 2.5;
const LETTERS_PER_SECOND: f32 = 14.0;
const FADE_SECONDS: f32 = 0.4;
const LONGEST_FRAME: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Alarm,
    /// A goal has been met.
    Done,
    /// Of money.
    Gain,
    Loss,
}

#[derive(Clone, PartialEq)]
pub struct Toast {
    pub text: String,
    pub tone: Tone,
    pub opacity: f32,
}

#[derive(Default)]
pub struct Toasts {
    /// Each with the seconds that it has left.
    shown: Vec<(Toast, f32)>,
    /// The presentation's clock at the last frame.
    seconds: f64,
}

impl Toasts {
    pub fn announce(&mut self, news: &News, texts: &Texts) {
        let (key, cause, tone) = match news {
            News::Saved => ("toast.saved", "", Tone::Plain),
            News::SaveFailed(cause) => ("toast.save_failed", cause.as_str(), Tone::Alarm),
            News::Loaded => ("toast.loaded", "", Tone::Plain),
            News::Begun => ("toast.begun", "", Tone::Plain),
            News::BeginFailed(cause) => ("toast.begin_failed", cause.as_str(), Tone::Alarm),
            News::NothingToLoad => ("toast.nothing_to_load", "", Tone::Plain),
            News::LoadFailed(cause) => ("toast.load_failed", cause.as_str(), Tone::Alarm),
            News::SoundLost => ("toast.sound_lost", "", Tone::Plain),
            News::SoundBack => ("toast.sound_back", "", Tone::Plain),
        };
        self.post(texts.fill(key, &[("cause", &cause)]), tone);
    }

    pub fn post(&mut self, text: String, tone: Tone) {
        self.shown.retain(|(toast, _)| toast.text != text);
        if self.shown.len() == MOST_AT_ONCE {
            self.shown.remove(0);
        }
        let seconds_left = LEAST_SECONDS + text.chars().count() as f32 / LETTERS_PER_SECOND;
        self.shown.push((Toast { text, tone, opacity: 1.0 }, seconds_left));
    }

    /// Once a frame, so that none runs out while the window is hidden or yet to be painted.
    pub fn age(&mut self, now: f64) {
        let seconds = (now - replace(&mut self.seconds, now)).clamp(0.0, LONGEST_FRAME) as f32;
        self.shown.retain_mut(|(toast, seconds_left)| {
            *seconds_left -= seconds;
            toast.opacity = (*seconds_left / FADE_SECONDS).min(1.0);
            *seconds_left > 0.0
        });
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// The oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Toast> {
        self.shown.iter().map(|(toast, _)| toast)
    }
}
