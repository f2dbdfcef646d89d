//! The organiser's view, by its keys.

use content::{Plan, Provision};
use glam::Vec2;
use winit::keyboard::KeyCode::{self, *};

use crate::testing::{CONTENT, after, client, down, moment};
use crate::{Client, Input, Request};

const SIZE: Vec2 = Vec2::new(1280.0, 720.0);

fn press(client: &mut Client, keys: &[KeyCode]) -> Vec<Request> {
    keys.iter().flat_map(|key| after(client, &[down(*key), Input::KeyUp(*key)])).collect()
}

fn planner() -> Client {
    let mut client = client();
    press(&mut client, &[KeyU, Digit6]);
    client
}

fn begun(client: &mut Client) -> Plan {
    assert_eq!(press(client, &[Enter]), [], "the running game is not given up at one press");
    match press(client, &[Enter]).pop() {
        Some(Request::Begin(plan)) => plan,
        other => panic!("{other:?}"),
    }
}

#[test]
fn its_keys_move_the_view_and_leave_the_player_standing() {
    let mut client = client();
    press(&mut client, &[KeyU]);
    assert!(client.oversees());
    assert_eq!(press(&mut client, &[KeyW, Space, Digit2]), []);
    press(&mut client, &[Escape]);
    assert!(!client.oversees() && !after(&mut client, &[down(KeyW)]).is_empty());
}

#[test]
fn more_guests_bring_the_usual_plan_for_so_many_and_a_provision_can_be_struck() {
    let mut client = planner();
    press(&mut client, &[ArrowRight; 7]);
    press(&mut client, &[ArrowUp, ArrowLeft]);
    let plan = begun(&mut client);
    assert_eq!((plan.guests, &plan.rows), (1_500, &Plan::usual(1_500, &CONTENT).rows));
    assert_eq!(Vec::from_iter(plan.lacks), [Provision::Parking]);
}

#[test]
fn wherever_one_clicks_the_plan_fits_the_grounds_and_the_budget() {
    let (mut client, mut rng) = (planner(), fastrand::Rng::with_seed(1));
    press(&mut client, &[ArrowRight; 7]);
    press(&mut client, &[ArrowDown, ArrowDown, ArrowDown]);
    client.overview.survey(&moment(0.0).snapshot, SIZE);
    for _ in 0..200 {
        let pointer = Input::Point(Vec2::new(rng.f32(), rng.f32()) * SIZE);
        after(&mut client, &[pointer, Input::OtherButton(rng.bool()), Input::Click]);
    }
    let plan = begun(&mut client);
    assert_ne!(plan.rows, Plan::usual(plan.guests, &CONTENT).rows);
    assert!(plan.check_budget(&CONTENT).is_ok() && CONTENT.laid_out(&plan).is_ok());
}
