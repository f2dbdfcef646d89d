//! Keys and mouse buttons go into the real client, and its commands into the real game.

use std::sync::Arc;

use client::{Client, Input, Request};
use content::{Id, Sky};
use entropie::{Game, Start};
use glam::{Vec2, Vec3Swizzles};
use model::{Hand, Mail, Moment, PersonId, PlayerId, Target, WorldMail};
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
        let start = Start {
            scene: Some("build-day".into()),
            weather: Some(Sky::Dry),
            inline: true,
            ..Start::default()
        };
        let game = Game::start(&start).unwrap();
        let mut player = Self { client: Client::new(game.content(), PlayerId(0)), game };
        player.wait(0.2);
        player
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(30.0 * seconds) as u32 {
            self.client.step(&Moment::of_tick(Arc::clone(self.game.snapshot())));
            self.client.deliver_requests(|request| {
                if let Request::Command(command) = request {
                    self.game.command(PlayerId(0), command);
                }
                true
            });
            self.game.tick().unwrap();
        }
    }

    fn frame(&mut self) -> model::Frame {
        let mut frame =
            self.client.frame(Moment::of_tick(Arc::clone(self.game.snapshot())), [1280, 720]);
        frame.hud.textures.clear();
        frame
    }

    /// Stands a step and a half from a point, and turns the camera to it.
    fn stands_before(&mut self, point: Vec2) {
        let space = Arc::clone(&self.game.snapshot().world.space);
        let is_fit = |at: &Vec2| {
            space.is_open(*at, 0.2)
                && !space.solids.wall_between(
                    space.on_floor(*at) + glam::Vec3::Y,
                    space.on_floor(point) + glam::Vec3::Y,
                )
        };
        let at = (0..12_u8)
            .map(|it| point + Vec2::from_angle(f32::from(it) / 2.0) * 1.3)
            .find(is_fit)
            .unwrap();
        self.game.post(Mail { world: vec![WorldMail::Teleport(YOU, at)], ..Mail::default() });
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

#[test]
fn what_is_marked_is_taken_with_either_hand_pocketed_and_thrown() {
    let mut you = Player::new();
    you.stands_before(you.place_of("stone"));
    let Some(Target::Item(stone)) = you.frame().marked.and_then(|mark| mark.target) else {
        panic!("nothing is marked")
    };
    you.taps(KeyCode::KeyQ);
    assert_eq!((you.holds(Hand::Left), you.holds(Hand::Right)), (Some("stone"), None));

    // The lighter has the second line, after what is in the hand.
    [KeyCode::KeyB, KeyCode::Digit2].into_iter().for_each(|key| you.taps(key));
    assert_eq!(you.holds(Hand::Right), Some("lighter"));
    [KeyCode::Digit1, KeyCode::KeyB].into_iter().for_each(|key| you.taps(key));
    assert_eq!(you.holds(Hand::Right), None);

    you.client.input(Input::KeyDown(KeyCode::KeyT, None));
    you.wait(1.5);
    assert_eq!(you.holds(Hand::Left), Some("stone"), "it is still being wound up");
    you.client.input(Input::KeyUp(KeyCode::KeyT));
    you.wait(4.0);
    let world = &you.game.snapshot().world;
    let landed = world.things.items.get(stone).unwrap().place.placement().unwrap().at;
    assert!(landed.distance(world.bodies.get(YOU).unwrap().feet) > 2.0, "{landed}");
}

#[test]
fn a_held_click_fells_a_tree_and_losing_the_focus_lets_go() {
    let mut you = Player::new();
    you.stands_before(you.place_of("axe"));
    you.clicks_for(0.1);
    assert_eq!(you.holds(Hand::Right), Some("axe"));
    let plants = Arc::clone(&you.game.snapshot().world.space.plants);
    let small = plants.iter().filter(|it| it.species.tag().name() == "pine" && it.height < 9.0);
    you.stands_before(small.map(|it| it.at).min_by_key(|at| at.length() as u32).unwrap());

    you.client.input(Input::Click);
    you.wait(3.0);
    you.client.input(Input::FocusLost);
    you.wait(3.0);
    let lying = |you: &Player| {
        you.game.snapshot().world.things.items.of_kind(Id::new("felled_tree")).count()
    };
    assert!(you.game.snapshot().world.things.works.is_empty() && lying(&you) == 0);
    you.clicks_for(60.0);
    assert_eq!(lying(&you), 1);
}

#[test]
fn a_click_at_a_walk_stops_you_until_it_is_done() {
    let mut you = Player::new();
    let stone = you.place_of("stone");
    you.stands_before(stone);
    you.client.input(Input::KeyDown(KeyCode::KeyW, None));
    you.wait(0.1);
    you.clicks_for(0.1);
    assert_eq!(you.holds(Hand::Right), Some("stone"));
    assert!(you.game.snapshot().world.bodies.get(YOU).unwrap().speed() > 1.0);
}
