//! One player's side of the game: input to commands, the camera, and the HUD as a draw list.
//!
//! It reads snapshots and owns only what is cosmetic. It knows no window and no thread: [`Input`]
//! and [`News`] go in, and [`Request`]s, [`Frame`]s and [`SoundCue`]s come out.

mod aiming;
mod belongings;
mod camera;
mod controls;
mod focus;
mod hands;
mod hint;
mod hud;
mod keys;
mod lessons;
mod mail;
mod menu;
mod occasion;
mod pin;
mod prompts;
mod react;
#[cfg(test)]
mod testing;
mod toasts;
mod wellbeing;
pub mod words;

use std::sync::Arc;

use content::{Camera, Content, Footing, Rhythm, Verb};
use glam::{UVec2, Vec3Swizzles};
use model::{
    Berth, Body, Command, Entry, Frame, Listener, Moment, Notice, PlayerId, Snapshot, SoundCue,
    Words,
};
use verbs::Facts;

pub use hint::hint;
pub use hud::{Page, cover};
pub use mail::{Input, News, Request};

use aiming::Outlook;
use belongings::Belongings;
use camera::Boom;
use controls::Controls;
use hands::Hands;
use hint::{HintLine, Topic};
use hud::{Drawing, Easel, Face};
use keys::Layout;
use lessons::{Lessons, Pace};
use mail::Requests;
use menu::{Menu, Sheet};
use occasion::Occasion;
use pin::Pin;
use prompts::Prompts;
use toasts::{Toasts, Tone};
use wellbeing::{Advice, Wellbeing};

/// A longer gap between two steps counts as this many seconds, so that a stall flings no camera.
const LONGEST_STEP: f64 = 0.25;

pub struct Client {
    content: Arc<Content>,
    player: PlayerId,
    controls: Controls,
    hands: Hands,
    /// Of the sheet of the pockets, until the next step.
    chosen_line: Option<u8>,
    /// The last that was shown.
    notice: Option<Notice>,
    advice: Advice,
    layout: Layout,
    boom: Boom,
    pin: Pin,
    hint: HintLine,
    lessons: Lessons,
    toasts: Toasts,
    menu: Menu,
    easel: Easel,
    requests: Requests,
    /// Times real time.
    speed: f32,
    muted: bool,
    is_asleep: bool,
    /// Whether the night is being hurried, by the key that jumps by day.
    hurries: bool,
    /// The presentation's clock at the last step.
    seconds: Option<f64>,
    /// That clock as the picture has it, which stands still in a pause.
    shown_seconds: f64,
    /// Whether anything has come in since the last frame.
    stirred: bool,
}

/// For a view that belongs to no player: the ears are the camera's.
pub fn cue_at(camera: Camera) -> SoundCue {
    let yaw = model::yaw((camera.target - camera.eye).xz());
    SoundCue { listener: Listener { at: camera.eye, yaw }, muted: false }
}

/// The camera stays outside a tent or a cabin.
fn at_the_door(body: Body) -> Body {
    let is_small =
        |berth: &Berth| body.hidden || matches!(berth.entry, Entry::Ducking | Entry::Crawling);
    let door =
        body.berth.filter(is_small).map(|it| it.at + it.outwards * (it.entry.threshold() + 0.6));
    door.map_or(body, |door| Body { feet: door.extend(body.feet.y).xzy(), ..body })
}

/// Work that takes a while does, and what is aimed by the camera does not. The rest leaves it be.
fn wants_showing(&Outlook { facts, who, .. }: &Outlook) -> Option<bool> {
    let deed = facts.things.works.get(&who)?.deed;
    let task = facts.content.tasks.get(deed.task).filter(|task| task.rhythm != Rhythm::Once)?;
    (task.verb != Verb::Consume).then_some(deed.target.is_some() && task.footing != Footing::Free)
}

impl Client {
    pub fn new(content: Arc<Content>, player: PlayerId) -> Self {
        Self {
            content,
            player,
            controls: Controls::default(),
            hands: Hands::default(),
            chosen_line: None,
            notice: None,
            advice: Advice::default(),
            layout: Layout::default(),
            boom: Boom::default(),
            pin: Pin::default(),
            hint: HintLine::default(),
            lessons: Lessons::default(),
            toasts: Toasts::default(),
            menu: Menu::default(),
            easel: Easel::new(),
            requests: Requests::default(),
            speed: 1.0,
            muted: false,
            is_asleep: false,
            hurries: false,
            seconds: None,
            shown_seconds: 0.0,
            stirred: true,
        }
    }

    /// For a game that starts at `speed` times real time.
    pub fn at_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// Moves the camera and steers the player. It needs no frame, so it outlasts a
    /// stalled renderer.
    pub fn step(&mut self, moment: &Moment) {
        let before = self.seconds.replace(moment.seconds).unwrap_or(moment.seconds);
        let seconds = (moment.seconds - before).clamp(0.0, LONGEST_STEP) as f32;
        let world = &moment.snapshot.world;
        if !self.is_paused() {
            self.shown_seconds = moment.seconds;
            let player = world.player(self.player);
            let occasion = player.and_then(|(id, body)| Occasion::of(&moment.snapshot, id, body));
            self.lessons.age(seconds, occasion);
        }
        if let Some((id, body)) = world.player(self.player) {
            let body = body.during_tick(moment.share);
            self.boom.turn(self.controls.turning() * seconds);
            self.boom.follow(&at_the_door(body), &world.space, seconds);
            self.set_asleep(world.things.sleep_of(id).is_some());
            self.pin.follow((id, &body), self.boom.camera().eye, world, seconds);
        }
        self.use_hands(moment);
        if let Some((direction, gait)) = self.controls.changed_walk(self.boom.yaw()) {
            self.requests.push(Request::Command(Command::Walk { direction, gait }));
        }
    }

    fn outlook<'a>(&self, snapshot: &'a Snapshot) -> Option<Outlook<'a>> {
        let (who, body) = snapshot.world.player(self.player)?;
        Some(Outlook { facts: Facts::of(snapshot), who, body, camera: self.boom.sight() })
    }

    fn use_hands(&mut self, moment: &Moment) {
        /// The seconds after which a notice is old news, as in a game that is loaded.
        const NEWS: f32 = 20.0;
        let Some(outlook) = self.outlook(&moment.snapshot) else { return };
        let (Outlook { facts, who, .. }, mut commands) = (outlook, Vec::new());
        let in_vain = self.hands.step(&outlook, moment.seconds, |command| commands.push(command));
        if let Some(words) = in_vain.and_then(|press| prompts::in_vain(facts, who, press)) {
            self.toasts.post(words, Tone::Plain);
        }
        let chosen = self
            .chosen_line
            .take()
            .and_then(|it| belongings::offers(facts, who).get(usize::from(it)).copied());
        commands.extend(chosen.map(|offer| self.hands.begin(offer, &outlook)));
        let begins = commands.iter().any(|command| matches!(command, Command::Do(_)));
        self.controls.is_stayed =
            (self.controls.is_stayed || begins) && self.hands.keep_them_standing(&outlook);
        commands.into_iter().for_each(|command| self.requests.push(Request::Command(command)));
        if let Some(does) = wants_showing(&outlook).or(self.controls.walks().then_some(false)) {
            self.boom.show_work(does);
        }
        self.hands.mind_work(&outlook, self.controls.walks());

        let notice = facts.things.notices.get(&who).copied();
        let is_new = std::mem::replace(&mut self.notice, notice) != notice;
        if let Some(notice) =
            notice.filter(|it| is_new && moment.snapshot.clock.tick.seconds_since(it.tick) < NEWS)
        {
            let text = words::sentence(&words::notice(notice.words, &self.content.texts));
            let is_a_clause = matches!(notice.words, Words::Refused(_));
            self.toasts.post(if is_a_clause { text + "." } else { text }, Tone::Plain);
        }
    }

    /// Steps to `moment`, and tells what to paint in a picture of `size` pixels.
    pub fn frame(&mut self, moment: Moment, size: [u32; 2]) -> Frame {
        runtime::zone!("client frame");
        self.step(&moment);
        let (page, snapshot) = (self.page(&moment, size), &moment.snapshot);
        let hud = self.easel.draw(page, &self.content.texts);
        let player = snapshot.world.player(self.player).map(|(id, _)| id);
        self.stirred = !self.toasts.is_empty();
        Frame {
            marked: self.outlook(snapshot).and_then(|it| self.hands.focus.mark(&it)),
            camera: self.boom.camera(),
            unseen: player.filter(|_| self.boom.is_too_close()),
            moment: Moment { seconds: self.shown_seconds, ..moment },
            size,
            hud,
        }
    }

    /// What the HUD says at a moment that has been stepped to.
    pub fn page(&mut self, moment: &Moment, size: [u32; 2]) -> Page {
        self.toasts.age(moment.seconds);
        let snapshot = &moment.snapshot;
        self.hint.update(snapshot, self.player, self.boom.view_yaw(), moment.seconds);
        let camera = self.boom.camera();
        let pin = self.pin.mark(camera, UVec2::from(size).as_vec2());
        let (outlook, sheet) = (self.outlook(snapshot), self.menu.sheet());
        let pressing = outlook.map(|it| wellbeing::pressing(snapshot, it.who)).unwrap_or_default();
        if let Some(need) = self.advice.due(&pressing, moment.seconds) {
            self.toasts.post(self.content.texts.get(&format!("advice.{need}")).into(), Tone::Plain);
        }
        // With something at hand, the line keeps to what matters more.
        let is_at_hand = self.hands.focus.sighting.is_some();
        let hint = self.hint.shown().filter(|it| {
            !is_at_hand || !matches!(it.topic, Topic::Programme | Topic::Tip(_) | Topic::Holding)
        });
        Page {
            prompts: outlook
                .map(|it| Prompts::of(it.facts, it.who, &self.hands.focus))
                .unwrap_or_default(),
            pressing,
            belongings: outlook
                .filter(|_| sheet == Some(Sheet::Pockets))
                .map(|it| Belongings::of(it.facts, it.who)),
            wellbeing: outlook
                .filter(|_| sheet == Some(Sheet::Wellbeing))
                .map(|it| Wellbeing::of(snapshot, it.who)),
            ideas: (sheet == Some(Sheet::Ideas))
                .then(|| hint::ideas(&self.content).map(|(_, idea)| idea).collect()),
            face: Face::of(snapshot),
            layout: self.layout.clone(),
            hint: hint.cloned(),
            lessons: self.lessons.shown(self.pace(snapshot)),
            pin: pin.filter(|_| !self.boom.is_too_close()),
            toasts: self.toasts.iter().cloned().collect(),
            menu: self.menu,
            speed: self.speed_asked(),
            muted: self.muted,
            drawing: Drawing::at(self.shown_seconds),
            size,
        }
    }

    /// As of the last step. The ears are the player's, turned the way the camera looks.
    pub fn cue(&self) -> SoundCue {
        let listener = Listener { at: self.boom.head(), yaw: self.boom.view_yaw() };
        SoundCue { listener, muted: self.muted || self.is_paused() }
    }

    pub fn is_paused(&self) -> bool {
        self.menu.sheet().is_some_and(Sheet::pauses)
    }

    /// Whether a new frame would look like the last one.
    pub fn is_at_rest(&self) -> bool {
        self.is_paused() && !self.stirred
    }

    /// Offers each request in turn. One that `deliver` refuses is kept, with all after it.
    pub fn deliver_requests(&mut self, deliver: impl FnMut(Request) -> bool) {
        self.requests.deliver(deliver);
    }

    fn pace(&self, snapshot: &Snapshot) -> Pace {
        if self.speed > 1.0 {
            Pace::Hurried
        } else if snapshot.story.playing.is_empty() {
            Pace::Waiting
        } else {
            Pace::Partying
        }
    }
}
