//! Lets a wait or a night go by: the conductor runs its ticks as fast as it can, until something stirs.

use content::{Button, Gait, Id, Time};
use glam::Vec2;
use model::tale::{Lull, Stir};
use model::{Command, PersonId, Snapshot, Tick, Travel};

use crate::hint::time_of_day;
use crate::keys::Action;
use crate::mail::{Input, Request};
use crate::toasts::Tone;
use crate::{Client, wellbeing};

/// The ticks within which a walk shows, and the seconds after which the way to bed is given up.
const ROUND_TRIP: u32 = 15;
const LONGEST_WAY: f32 = 120.0;

/// The dimmed picture's clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub caption: String,
    pub time: Time,
}

#[derive(Default)]
pub struct Passing {
    lull: Option<Lull>,
    /// What has come in since the last step: to begin, or to stop.
    wish: Option<bool>,
    /// Since when they are on their way to bed.
    to_bed: Option<Tick>,
    /// How many of their needs press.
    pressing: usize,
    /// They have broken this sleep off, so it does not pass by itself.
    lies_awake: bool,
}

impl Passing {
    pub fn is_on(&self) -> bool {
        self.lull.is_some()
    }

    pub fn ask(&mut self) {
        self.wish = Some(true);
    }

    pub fn call_off(&mut self) {
        self.wish = Some(false);
    }

    /// Any key stops it, and only one that walks or pauses does anything more.
    pub fn takes(&mut self, input: Input, action: Option<Action>) -> bool {
        let stops = self.is_on() && matches!(input, Input::KeyDown(..) | Input::Click);
        if stops {
            self.call_off();
        }
        stops && !matches!(action, Some(Action::Walk(_) | Action::Back))
    }

    pub fn passage(&self, snapshot: &Snapshot) -> Option<Passage> {
        let (lull, texts) = (self.lull?, &snapshot.content.texts);
        let key = if lull.is_night { "lull.night" } else { "lull.wait" };
        let caption = texts.fill(key, &[("time", &time_of_day(lull.until, texts))]);
        Some(Passage { caption, time: snapshot.clock.time })
    }
}

fn door_to_bed(snapshot: &Snapshot) -> Option<Vec2> {
    let (tent, _) = snapshot.reading().bed(Id::new("crawl_in"))?;
    Some(verbs::Facts::of(snapshot).stations(tent).first()?.approach)
}

impl Client {
    pub(super) fn pass_time(&mut self, snapshot: &Snapshot) -> Option<()> {
        let (who, body) = snapshot.world.player(self.player)?;
        let passing = &mut self.story.passing;
        let (wish, pressing) = (passing.wish.take(), wellbeing::pressing(snapshot, who).len());
        let presses = std::mem::replace(&mut passing.pressing, pressing) < pressing;
        passing.lies_awake &= self.is_asleep;
        let Some(lull) = passing.lull else {
            let is_due = snapshot.story.tale.is_told && Lull::is_late(snapshot.clock.time);
            let drops_off = self.is_asleep && is_due && !passing.lies_awake;
            (wish == Some(true) || drops_off).then_some(())?;
            return self.begin_lull(who, wish.is_some(), snapshot);
        };
        let stir = lull.stir(snapshot);
        if stir.is_some() || wish == Some(false) || (presses && !lull.is_night) {
            self.end_lull(stir);
        } else if let Some(since) = passing.to_bed {
            let now = snapshot.clock.tick;
            let is_there = now > since.plus(ROUND_TRIP) && body.travel != Travel::Going;
            if is_there || now.seconds_since(since) > LONGEST_WAY {
                passing.to_bed = None;
                self.hands.tap((Button::Sleep, None));
            }
        }
        Some(())
    }

    fn begin_lull(&mut self, who: PersonId, is_asked_for: bool, snapshot: &Snapshot) -> Option<()> {
        let lull = Lull::from_now(who, snapshot);
        if lull.stir(snapshot).is_some() {
            is_asked_for.then(|| self.mention("lull.not_now"))?;
            return None;
        }
        self.story.passing.lull = Some(lull);
        self.controls.release_all();
        self.hands.release_all();
        if lull.is_night && !self.is_asleep && snapshot.content.is_the_farm() {
            self.story.passing.to_bed = Some(snapshot.clock.tick);
            let walk =
                door_to_bed(snapshot).map(|point| Command::WalkTo { point, gait: Gait::Walk });
            walk.into_iter().for_each(|it| self.requests.push(Request::Command(it)));
        }
        self.requests.push(Request::Pass(Some(lull)));
        Some(())
    }

    fn end_lull(&mut self, stir: Option<Stir>) {
        let passing = &mut self.story.passing;
        (passing.lull, passing.lies_awake) =
            (None, !matches!(stir, Some(Stir::Scene | Stir::Bedtime)));
        if passing.to_bed.take().is_some() {
            self.controls.forget_walk();
        }
        self.requests.push(Request::Pass(None));
        if self.is_asleep && stir == Some(Stir::Morning) {
            self.hands.tap((Button::Sleep, None));
        }
        if let Some(stir) = stir {
            self.mention(&format!("lull.{}", <&str>::from(stir)));
        }
    }

    /// If there are words for it.
    fn mention(&mut self, key: &str) {
        if self.content.texts.has(key) {
            self.toasts.post(self.content.texts.get(key).into(), Tone::Plain);
        }
    }
}
