//! Keys and mouse buttons go into the real client, and its commands into the real game.

mod helpers;
mod prompts;
mod sheets;
mod skipping;
mod story;
mod talk;
mod work;

use std::sync::Arc;

use client::{Client, Input, Page, Request};
use content::{Id, Sky};
use entropie::{Game, Start};
use glam::{Vec2, Vec3Swizzles};
use model::{Command, Gait, Hand, Mail, Moment, PersonId, PlayerId, Target, WorldMail};
use winit::keyboard::KeyCode;

const YOU: PersonId = PersonId(0);
/// Of the mouse, for a radian.
const COUNTS: f32 = 400.0;

struct Player {
    game: Game,
    client: Client,
}

impl Player {
    fn new() -> Self {
        Self::of("day-off")
    }

    fn of(scene: &str) -> Self {
        Self::from(Start { scene: Some(scene.into()), weather: Some(Sky::Dry), ..Start::default() })
    }

    fn from(start: Start) -> Self {
        let game = Game::start(&Start { inline: true, ..start }).unwrap();
        let mut player = Self { client: Client::new(game.content(), PlayerId(0)), game };
        player.wait(0.2);
        player
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(30.0 * seconds) as u32 {
            self.client.step(&self.moment());
            self.client.deliver_requests(|request| {
                match request {
                    Request::Command(command) => self.game.command(PlayerId(0), command),
                    Request::Intervene(change) => self.game.post(change.into()),
                    _ => {}
                }
                true
            });
            self.game.tick().unwrap();
        }
    }

    fn moment(&self) -> Moment {
        Moment::of_tick(Arc::clone(self.game.snapshot()))
    }

    fn page(&mut self) -> Page {
        self.client.page(&self.moment(), [1280, 720])
    }

    /// The title, and then each line.
    fn note(&mut self) -> Vec<String> {
        let prompts = self.page().prompts;
        let lines = prompts.lines.into_iter();
        let lines =
            lines.map(|it| if it.is_held { format!("hold: {}", it.words) } else { it.words });
        prompts.title.into_iter().chain(lines).collect()
    }

    fn hint(&mut self) -> String {
        let page = self.page();
        page.meanwhile.or(page.hint).map(|hint| hint.text).unwrap_or_default()
    }

    fn is_told(&mut self, words: &str) -> bool {
        self.page().toasts.iter().any(|toast| toast.text.contains(words))
    }

    fn marked(&mut self) -> Option<&'static str> {
        let target = self.frame().marked?.target?;
        verbs::Facts::of(self.game.snapshot()).kind_of(target).map(|kind| kind.name())
    }

    fn gets(&mut self, kind: &str) {
        self.game
            .post(Mail { world: vec![WorldMail::Give(YOU, Id::new(kind))], ..Mail::default() });
        self.wait(0.3);
    }

    fn turns(&mut self, radians: f32) {
        self.client.input(Input::Look(Vec2::X * radians * COUNTS));
        self.wait(0.3);
    }

    fn lights_the_fire(&mut self) {
        self.stands_off(self.place_of("fire"), 1.7);
        for _ in 0..2 {
            self.gets("quarter");
            self.clicks_for(0.1);
        }
        self.clicks_for(20.0);
        assert_eq!(self.fires(), 1);
    }

    /// Of wood, that burn.
    fn fires(&self) -> usize {
        let fires = self.game.snapshot().world.things.fires.values();
        fires.filter(|it| it.lit && it.feed == content::Feed::Fuel).count()
    }

    fn frame(&mut self) -> model::Frame {
        let mut frame = self.client.frame(self.moment(), [1280, 720]);
        frame.hud.textures.clear();
        frame
    }

    /// Stands a step and a half from a point, and turns the camera to it.
    fn stands_before(&mut self, point: Vec2) {
        self.stands_off(point, 1.3);
    }

    fn stands_off(&mut self, point: Vec2, metres: f32) {
        let space = Arc::clone(&self.game.snapshot().world.space);
        let is_fit = |at: &Vec2| {
            space.is_open(*at, 0.2)
                && !space.solids.wall_between(
                    space.on_floor(*at) + glam::Vec3::Y,
                    space.on_floor(point) + glam::Vec3::Y,
                )
        };
        let at = (0..12_u8)
            .map(|it| point + Vec2::from_angle(f32::from(it) / 2.0) * metres)
            .find(is_fit)
            .unwrap();
        self.game.post(Mail { world: vec![WorldMail::Teleport(YOU, at)], ..Mail::default() });
        self.wait(0.1);
        self.faces(point);
    }

    fn faces(&mut self, point: Vec2) {
        let at = self.game.snapshot().world.bodies.get(YOU).unwrap().at();
        // A step brings the camera back from beside any work.
        self.client.input(Input::KeyDown(KeyCode::KeyW, None));
        self.client.step(&self.moment());
        self.client.input(Input::KeyUp(KeyCode::KeyW));
        self.wait(2.0);
        let camera = self.frame().camera;
        let turn = model::turn_towards(
            model::yaw((camera.target - camera.eye).xz()),
            model::yaw(point - at),
        );
        self.client.input(Input::Look(Vec2::new(-turn * COUNTS, 0.0)));
        self.wait(0.5);
    }

    fn place_of(&self, kind: &str) -> Vec2 {
        let mut all = self.game.snapshot().world.things.items.of_kind(Id::new(kind));
        all.find_map(|(_, item)| item.place.placement()).unwrap().at.xz()
    }

    fn taps(&mut self, key: KeyCode) {
        [Input::KeyDown(key, None), Input::KeyUp(key)]
            .into_iter()
            .for_each(|it| self.client.input(it));
        self.wait(3.0);
    }

    fn clicks_for(&mut self, seconds: f32) {
        self.client.input(Input::Click);
        self.wait(seconds);
        self.client.input(Input::ClickEnded);
        self.wait(3.0);
    }

    fn holds(&self, hand: Hand) -> Option<&'static str> {
        self.game.snapshot().world.things.items.in_hand(YOU, hand).map(|(_, item)| item.kind.name())
    }
}
