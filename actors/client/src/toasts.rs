//! Short notes that come and go.

use content::Texts;

use crate::mail::News;

const MOST_AT_ONCE: usize = 3;
/// A note stays for this many seconds, and for as long again as it takes to read.
const LEAST_SECONDS: f32 = 2.5;
const LETTERS_PER_SECOND: f32 = 14.0;
const FADE_SECONDS: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Alarm,
}

pub struct Toast {
    pub text: String,
    pub tone: Tone,
    seconds_left: f32,
}

impl Toast {
    pub fn opacity(&self) -> f32 {
        (self.seconds_left / FADE_SECONDS).min(1.0)
    }
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn announce(&mut self, news: &News, texts: &Texts) {
        let (key, cause, tone) = match news {
            News::Saved => ("toast.saved", "", Tone::Plain),
            News::SaveFailed(cause) => ("toast.save_failed", cause.as_str(), Tone::Alarm),
            News::Loaded => ("toast.loaded", "", Tone::Plain),
            News::NothingToLoad => ("toast.nothing_to_load", "", Tone::Plain),
            News::LoadFailed(cause) => ("toast.load_failed", cause.as_str(), Tone::Alarm),
            News::SoundLost => ("toast.sound_lost", "", Tone::Plain),
            News::SoundBack => ("toast.sound_back", "", Tone::Plain),
        };
        let text = texts.fill(key, &[("cause", &cause)]);
        self.0.retain(|toast| toast.text != text);
        if self.0.len() == MOST_AT_ONCE {
            self.0.remove(0);
        }
        let seconds_left = LEAST_SECONDS + text.chars().count() as f32 / LETTERS_PER_SECOND;
        self.0.push(Toast { text, tone, seconds_left });
    }

    pub fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|toast| {
            toast.seconds_left -= seconds;
            toast.seconds_left > 0.0
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Toast> {
        self.0.iter()
    }
}
