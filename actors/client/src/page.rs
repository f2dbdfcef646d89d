//! Gathers all that the HUD says.

use glam::UVec2;
use model::{Moment, Snapshot};

use crate::Client;
use crate::belongings::Belongings;
use crate::bubbles;
use crate::hint::{self, Topic};
use crate::hud::{Drawing, Face, Page};
use crate::lessons::{Lesson, Pace};
use crate::menu::Sheet;
use crate::prompts::Prompts;
use crate::toasts::Tone;
use crate::wellbeing;

impl Client {
    /// What the HUD says at a moment that has been stepped to.
    pub fn page(&mut self, moment: &Moment, size: [u32; 2]) -> Page {
        self.toasts.age(moment.seconds);
        let snapshot = &moment.snapshot;
        self.hint.update(snapshot, self.player, self.boom.view_yaw(), moment.seconds);
        let camera = self.camera();
        let survey =
            self.oversees().then(|| self.overview.survey(snapshot, UVec2::from(size).as_vec2()));
        let pin = self.pin.mark(camera, UVec2::from(size).as_vec2());
        let (outlook, sheet) = (self.outlook(snapshot), self.menu.sheet());
        let pressing = outlook.map(|it| wellbeing::pressing(snapshot, it.who)).unwrap_or_default();
        if let Some(need) = self.advice.due(&pressing, moment.seconds) {
            self.toasts.post(self.content.texts.get(&format!("advice.{need}")).into(), Tone::Plain);
        }
        // With something at hand, the line keeps to what matters more.
        let is_at_hand = self.hands.focus.sighting.is_some();
        let story = self.told(moment, UVec2::from(size).as_vec2());
        let meanwhile = hint::meanwhile(snapshot, self.player);
        let is_between_goals = meanwhile.is_some();
        let is_asked = snapshot.reading().is_asked();
        let meanwhile = meanwhile.filter(|_| !story.is_busy && !self.is_asleep && !is_asked);
        let hint = self.hint.shown().filter(|it| {
            let is_small_talk =
                matches!(it.topic, Topic::Programme | Topic::Tip(_) | Topic::Holding);
            // A story's programme matters wherever they look. Before the festival, `meanwhile` has it.
            let gives_way = match it.topic {
                Topic::Programme if story.is_told => is_between_goals,
                _ => is_at_hand,
            };
            !is_small_talk || !(gives_way || story.is_busy)
        });
        let mut lessons = self.lessons.shown(self.pace(snapshot));
        lessons.retain(|it| {
            !story.is_told || !matches!(it, Lesson::Jog | Lesson::Sprint | Lesson::Jump)
        });
        let is_talked_to = story.line.is_some();
        let mut bubbles = bubbles::seen(moment, outlook.map(|it| it.who), camera, size);
        bubbles.retain(|it| Some(it.who) != self.boom.close_up());
        Page {
            prompts: outlook
                .filter(|_| !is_talked_to)
                .map(|it| Prompts::of(it.facts, it.who, &self.hands.focus))
                .unwrap_or_default(),
            pressing,
            card: self.talking.card(),
            invitation: self.talking.invitation(snapshot).filter(|_| !is_talked_to),
            bubbles,
            belongings: outlook
                .filter(|_| sheet == Some(Sheet::Pockets))
                .map(|it| Belongings::of(it.facts, it.who)),
            table: outlook.zip(sheet).and_then(|(it, of)| self.sheets.table(of, snapshot, it.who)),
            ideas: (sheet == Some(Sheet::Ideas))
                .then(|| hint::ideas(&self.content).map(|(_, idea)| idea).collect()),
            survey,
            face: Face::of(snapshot),
            layout: self.layout.clone(),
            hint: hint.cloned(),
            meanwhile,
            story,
            lessons,
            pin: pin.filter(|_| !self.boom.is_too_close() && self.boom.close_up().is_none()),
            toasts: self.toasts.iter().cloned().collect(),
            menu: self.menu,
            speed: self.speed_asked(),
            muted: self.muted,
            drawing: Drawing::at(self.shown_seconds),
            size,
        }
    }

    pub(crate) fn pace(&self, snapshot: &Snapshot) -> Pace {
        if self.speed > 1.0 {
            Pace::Hurried
        } else if snapshot.story.playing.is_empty() && !snapshot.story.tale.is_told {
            Pace::Waiting
        } else {
            Pace::Partying
        }
    }
}
