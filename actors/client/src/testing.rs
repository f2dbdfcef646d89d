//! A snapshot of the real site, with one player in it, for tests to arrange.

use std::sync::{Arc, LazyLock};

use content::{Content, Span, Time};
use glam::Vec2;
use model::{
    Body, Clock, Dice, Frame, Moment, PersonId, Persona, Phase, PlayerId, Roster, Snapshot,
    StoryView, Tick, WorldView,
};
use space::Space;
use winit::keyboard::KeyCode;

use crate::{Client, Input, Request};

pub const PLAYER: PlayerId = PlayerId(0);
/// On the road, with nothing near.
pub const OPEN_GROUND: Vec2 = Vec2::new(-60.0, -45.0);
const TENTS: usize = 100;

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(None).unwrap()));
pub static SPACE: LazyLock<Arc<Space>> = LazyLock::new(|| Arc::new(Space::new(&CONTENT, TENTS)));

pub fn body(at: Vec2, yaw: f32) -> Body {
    Body::new(Persona::Rolled(1), model::Role::Player, SPACE.on_floor(at), yaw)
}

/// Friday at six in the evening. The gates are open, and all are in.
pub fn snapshot(at: Vec2, yaw: f32) -> Snapshot {
    let time = Time(0.0).plus_hours(4.0 * 24.0 + 18.0);
    let mut bodies = Roster::default();
    bodies.insert(PersonId(0), body(at, yaw));
    let (space, players) = (Arc::clone(&SPACE), vec![PersonId(0)]);
    let world = WorldView { bodies, players, ..WorldView::empty(space) };
    let story = StoryView {
        phase: Phase::Open,
        playing: Vec::new(),
        tickets: 750,
        arrived: 750,
        left: 0,
        caught_in_storm: 0,
        gates_open: time,
        departures: Span { from: time.plus_hours(40.0), until: time.plus_hours(44.0) },
        festival_week: Default::default(),
        tale: Arc::default(),
    };
    Snapshot {
        clock: Clock { tick: Tick(0), time, ratio: 1.0 },
        dice: Dice(1),
        content: Arc::clone(&CONTENT),
        world: Arc::new(world),
        people: Arc::default(),
        weather: Arc::default(),
        story: Arc::new(story),
        places: Default::default(),
    }
}

pub fn moment(seconds: f64) -> Moment {
    Moment { snapshot: Arc::new(snapshot(OPEN_GROUND, 0.0)), share: 1.0, seconds }
}

/// Its player faces south.
pub fn client() -> Client {
    let mut client = Client::new(Arc::clone(&CONTENT), PLAYER);
    after(&mut client, &[]);
    client
}

pub fn down(code: KeyCode) -> Input {
    Input::KeyDown(code, None)
}

pub fn after(client: &mut Client, inputs: &[Input]) -> Vec<Request> {
    inputs.iter().for_each(|input| client.input(*input));
    client.step(&moment(0.0));
    let mut requests = Vec::new();
    client.deliver_requests(|request| {
        requests.push(request);
        true
    });
    requests
}

pub fn paint(client: &mut Client, seconds: f64, size: [u32; 2]) -> Frame {
    let mut frame = client.frame(moment(seconds), size);
    frame.hud.textures.clear();
    frame
}
