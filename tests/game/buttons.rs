//! Keys and mouse buttons go into the real client, and its commands into the real game.

mod helpers;
mod sheets;
mod talk;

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
        let start = Start {
            scene: Some(scene.into()),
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
        self.page().hint.map(|hint| hint.text).unwrap_or_default()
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

/// In the yard, with nothing in reach.
const OPEN_YARD: Vec2 = Vec2::new(-4.0, 3.0);

#[test]
fn the_note_says_what_to_hold_and_how_far_a_throw_is_wound_up() {
    let mut you = Player::new();
    you.stands_before(OPEN_YARD);
    you.gets("stone");
    assert_eq!(you.note(), ["put down the stone", "hold: throw"]);
    you.client.input(Input::KeyDown(KeyCode::KeyT, None));
    you.wait(1.5);
    assert_eq!(you.note(), ["Wound up 100%. Let go to throw.", "hold: throw"]);
}

#[test]
fn a_button_with_nothing_to_do_says_so() {
    let mut you = Player::new();
    you.stands_before(OPEN_YARD);
    you.clicks_for(0.1);
    assert!(you.is_told("Nothing in reach"));
    you.taps(KeyCode::KeyT);
    assert!(you.is_told("hands are empty"));
    you.gets("axe");
    you.clicks_for(0.1);
    assert!(you.is_told("to use the axe on"));
}

#[test]
fn a_sleeper_is_told_only_how_to_get_up() {
    let mut you = Player::new();
    you.stands_before(OPEN_YARD);
    you.gets("axe");
    you.taps(KeyCode::KeyZ);
    assert_eq!((you.note(), you.marked()), (vec!["get up".to_owned()], None));
}

#[test]
fn a_seat_behind_you_is_marked_and_named() {
    let mut you = Player::new();
    you.stands_off(you.place_of("beam"), 0.9);
    you.turns(std::f32::consts::PI);
    assert_eq!(you.marked(), Some("beam"));
    assert!(you.note().contains(&"sit on the beam".to_owned()), "{:?}", you.note());
}

#[test]
fn what_comes_out_of_a_crate_is_named_and_the_next_click_drinks_it() {
    let mut you = Player::new();
    you.stands_before(you.place_of("water_crate"));
    let note = you.note();
    you.clicks_for(0.1);
    let bottle = you.game.content().texts.name(Id::<()>::new(you.holds(Hand::Right).unwrap()));
    assert_eq!(note[1], format!("take out the {bottle}"));
    assert_eq!(you.note()[1], "hold: drink");
}

#[test]
fn impatient_clicks_do_not_start_a_stroke_over() {
    let mut you = Player::new();
    you.gets("axe");
    you.stands_before(you.place_of("round"));
    let halves =
        |you: &Player| you.game.snapshot().world.things.items.of_kind(Id::new("half")).count();
    let before = halves(&you);
    for _ in 0..60 {
        [Input::Click, Input::ClickEnded].into_iter().for_each(|it| you.client.input(it));
        you.wait(0.3);
        if halves(&you) > before {
            return;
        }
    }
    panic!("the round is still whole: {:?}", you.note());
}

#[test]
fn the_camera_swings_out_beside_the_work_and_the_fire_tells_how_it_does() {
    let mut you = Player::new();
    you.lights_the_fire();
    let (eye, at) =
        (you.frame().camera.eye.xz(), you.game.snapshot().world.bodies.get(YOU).unwrap().at());
    let aside = (at - eye).normalize().perp_dot(you.place_of("fire") - at).abs();
    assert!(aside > 0.4, "the fire is {aside} m beside your back");
    assert!(you.note()[0].starts_with("Fire, burning"), "{:?}", you.note());
    assert_eq!(you.marked(), None, "empty hands can do nothing with it");
}

#[test]
fn a_hose_that_points_roughly_at_the_fire_puts_it_out() {
    let mut you = Player::new();
    you.lights_the_fire();
    let (fire, nozzle) = (you.place_of("fire"), you.place_of("nozzle"));
    you.stands_off(nozzle, 0.8);
    you.clicks_for(0.1);
    assert_eq!(you.holds(Hand::Right), Some("nozzle"));
    let point = fire.move_towards(nozzle, 5.0);
    you.game.command(PlayerId(0), Command::WalkTo { point, gait: Gait::Walk });
    you.wait(12.0);
    you.faces(fire);
    you.turns(0.25);
    assert_eq!(you.marked(), Some("fire"));
    you.clicks_for(12.0);
    assert_eq!(you.fires(), 0);
}

#[test]
fn a_tent_that_you_were_led_round_stays_what_the_buttons_mean() {
    let mut you = Player::new();
    you.stands_before(Vec2::new(-1.0, -29.0));
    you.gets("packed_small_tent");
    for _ in 0..12 {
        you.clicks_for(5.0);
    }
    assert_eq!(you.marked(), Some("small_tent"));
    assert!(you.note().contains(&"hold: pull the pegs out".to_owned()), "{:?}", you.note());
}

#[test]
fn a_ladder_tells_where_it_would_lead_and_is_found_again_from_the_roof() {
    let mut you = Player::new();
    let at = Vec2::new(12.1, -7.5);
    you.game.post(Mail { world: vec![WorldMail::Teleport(YOU, at)], ..Mail::default() });
    you.gets("folding_ladder");
    you.faces(at - Vec2::Y);
    let note = you.note();
    let reaches = you.game.content().texts.get("ladder.reaches").to_owned();
    assert!(note[0].contains(&reaches) && note[1] == "lean the ladder there", "{note:?}");
    you.clicks_for(3.0);
    for deed in ["climb it", "climb all the way up"] {
        assert_eq!(you.note()[1], deed);
        you.clicks_for(1.0);
    }
    you.wait(4.0);
    let height = |you: &Player| you.game.snapshot().world.bodies.get(YOU).unwrap().feet.y;
    assert!(height(&you) > 2.5);
    // With your back to it.
    you.clicks_for(0.1);
    [true, false].into_iter().for_each(|it| you.client.input(Input::OtherButton(it)));
    you.wait(8.0);
    assert!(height(&you) < 0.5, "{:?}", you.note());
}

#[test]
fn at_the_festival_too_each_thing_to_do_shows_the_way() {
    let mut you = Player::of("festival-weekend");
    use KeyCode::*;
    for digit in [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9] {
        let mut press = |key| you.client.input(Input::KeyDown(key, None));
        press(KeyN);
        press(digit);
        let hint = you.page().hint.unwrap();
        assert_eq!(format!("{:?}", hint.topic), "Lead", "{digit:?}");
        assert!(hint.pointer.is_some() && hint.text.contains(" m "), "{}", hint.text);
    }
    you.client.input(Input::KeyDown(KeyN, None));
    assert_eq!(you.page().ideas.unwrap().len(), 9, "each has a digit");
    assert_ne!(format!("{:?}", you.page().hint.unwrap().topic), "Lead", "it is called off");
}

#[test]
fn the_hint_line_tells_how_to_haul_and_that_you_are_on_fire() {
    let mut you = Player::new();
    you.stands_before(you.place_of("beam"));
    you.taps(KeyCode::KeyF);
    assert!(you.hint().contains("push or pull"), "{:?}", you.page().hint);
    you.taps(KeyCode::KeyF);

    you.lights_the_fire();
    you.wait(30.0);
    you.client.input(Input::KeyDown(KeyCode::KeyW, None));
    you.wait(0.5);
    you.client.input(Input::KeyUp(KeyCode::KeyW));
    you.wait(4.0);
    assert!(you.hint().contains("on fire"));
    you.gets("sausage");
    assert_eq!(you.page().prompts.lines[0].words, "drop and roll", "it comes before all else");
}
