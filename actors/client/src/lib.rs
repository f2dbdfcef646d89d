//! One player's side of the game: input to commands, the camera, and the HUD as a draw list.
//!
//! It reads snapshots and owns only what is cosmetic. It knows no window and no thread: [`Input`]
//! and [`News`] go in, and [`Request`]s, [`Frame`]s and [`SoundCue`]s come out.

mod aiming;
mod belongings;
mod bubbles;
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
mod overview;
mod page;
mod pin;
mod prompts;
mod react;
mod sheets;
mod story;
mod table;
mod talking;
#[cfg(test)]
mod testing;
mod toasts;
mod wellbeing;
pub mod words;
mod working;

use std::sync::Arc;

use content::{Camera, Content};
use glam::Vec3Swizzles;
use model::{
    Berth, Body, Command, Entry, Frame, Listener, Moment, Notice, PlayerId, Snapshot, SoundCue,
};
use verbs::Facts;

pub use bubbles::words as spoken;
pub use hint::hint;
pub use hud::{Page, cover};
pub use mail::{Input, News, Request};
pub use table::{Cell, Table};
pub use talking::{Card, cards};

use aiming::Outlook;
use camera::Boom;
use controls::Controls;
use hands::Hands;
use hint::HintLine;
use hud::Easel;
use keys::Layout;
use lessons::Lessons;
use mail::Requests;
use menu::{Menu, Sheet};
use occasion::Occasion;
use overview::Overview;
use pin::Pin;
use sheets::Sheets;
use story::Story;
use talking::Talking;
use toasts::Toasts;
use wellbeing::Advice;

/// A longer gap between two steps counts as this many seconds, so that a stall flings no camera.
const LONGEST_STEP: f64 = 0.25;

pub struct Client {
    content: Arc<Content>,
    player: PlayerId,
    controls: Controls,
    hands: Hands,
    talking: Talking,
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
    sheets: Sheets,
    overview: Overview,
    story: Story,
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

impl Client {
    pub fn new(content: Arc<Content>, player: PlayerId) -> Self {
        Self {
            content,
            player,
            controls: Controls::default(),
            hands: Hands::default(),
            talking: Talking::default(),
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
            sheets: Sheets::default(),
            overview: Overview::default(),
            story: Story::default(),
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
            self.boom.keep_company(&body, &moment.snapshot, seconds);
            self.boom.ride(world.things.car_seat_of(id).is_some().then_some(body.yaw));
            self.boom.follow(&at_the_door(body), &world.space, seconds);
            self.set_asleep(world.things.sleep_of(id).is_some());
            self.pin.follow((id, &body), self.boom.camera().eye, world, seconds);
        }
        self.leaf_through(&moment.snapshot);
        self.oversee(moment, seconds);
        self.follow_the_story(moment, seconds);
        self.talk(&moment.snapshot);
        self.use_hands(moment);
        if let Some((direction, gait)) = self.controls.changed_walk(self.boom.yaw()) {
            self.requests.push(Request::Command(Command::Walk { direction, gait }));
        }
    }

    fn camera(&self) -> Camera {
        if self.oversees() { self.overview.camera() } else { self.boom.camera() }
    }

    fn outlook<'a>(&self, snapshot: &'a Snapshot) -> Option<Outlook<'a>> {
        let (who, body) = snapshot.world.player(self.player)?;
        Some(Outlook { facts: Facts::of(snapshot), who, body, camera: self.boom.sight() })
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
            marked: self
                .outlook(snapshot)
                .filter(|_| {
                    !self.talking.has_the_mouse() && !self.story.has_the_word() && !self.oversees()
                })
                .and_then(|it| self.hands.focus.mark(&it)),
            camera: self.camera(),
            unseen: player.filter(|_| self.boom.is_too_close() && !self.oversees()),
            moment: Moment { seconds: self.shown_seconds, ..moment },
            size,
            hud,
        }
    }

    /// The same for a camera that belongs to no player: all that lies over it is what people say.
    pub fn frame_from(&mut self, camera: Camera, moment: Moment, size: [u32; 2]) -> Frame {
        self.step(&moment);
        let bubbles = bubbles::seen(&moment, None, camera, size);
        let hud = self.easel.draw_bubbles(&bubbles, &moment, size);
        Frame { moment, camera, size, unseen: None, marked: None, hud }
    }

    /// As of the last step. The ears are the player's, turned the way the camera looks.
    pub fn cue(&self) -> SoundCue {
        let listener = Listener { at: self.boom.head(), yaw: self.boom.view_yaw() };
        SoundCue { listener, muted: self.muted || self.is_paused() || self.story.passes_time() }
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
}
