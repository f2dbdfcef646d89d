//! What keys, the mouse and menus lead to.

use std::sync::Arc;

use content::Id;
use glam::Vec2;
use model::{Command, Gait, Moment};
use winit::keyboard::KeyCode::*;

use crate::lessons::{Lesson, Pace};
use crate::menu::Choice;
use crate::testing::{CONTENT, PLAYER, SPACE, after, client, down, moment, paint, snapshot};
use crate::{Client, Input, News, Request};

const SOUTH: Vec2 = Vec2::Y;
const WEST: Vec2 = Vec2::NEG_X;

fn walk(direction: Vec2, gait: Gait) -> Request {
    Request::Command(Command::Walk { direction, gait })
}

#[test]
fn a_walk_is_sent_only_when_it_changes() {
    let client = &mut client();
    assert_eq!(after(client, &[down(ShiftLeft), Input::KeyUp(ShiftLeft)]), []);
    assert_eq!(after(client, &[down(KeyW)]), [walk(SOUTH, Gait::Walk)]);
    assert_eq!(after(client, &[Input::KeyUp(KeyW), down(KeyW)]), []);
    assert_eq!(after(client, &[down(ShiftLeft)]), [walk(SOUTH, Gait::Jog)]);
    assert_eq!(after(client, &[Input::KeyUp(KeyW), down(KeyD)]), [walk(WEST, Gait::Jog)]);
    assert_eq!(after(client, &[down(Space)]), [Request::Command(Command::Jump)]);
    assert_eq!(after(client, &[down(KeyR)]), [Request::Command(Command::Call)]);
}

#[test]
fn walking_goes_where_the_camera_looks() {
    let client = &mut client();
    let requests = after(client, &[down(KeyW), Input::Look(Vec2::new(300.0, 0.0))]);
    let [Request::Command(Command::Walk { direction, .. })] = requests[..] else {
        panic!("one walk was expected, not {requests:?}");
    };
    let camera = paint(client, 0.0, [640, 360]).camera;
    let view = camera.target - camera.eye;
    assert!(direction.distance(Vec2::new(view.x, view.z).normalize()) < 1e-3);
    assert!(direction.dot(WEST) > 0.3, "a mouse that goes right turns right");
}

#[test]
fn losing_the_focus_stops_the_walk() {
    let client = &mut client();
    after(client, &[down(KeyW), down(ShiftLeft)]);
    assert_eq!(after(client, &[Input::FocusLost]), [walk(Vec2::ZERO, Gait::Walk)]);
}

#[test]
fn a_game_that_was_saved_in_mid_stride_stands_once_loaded() {
    let client = &mut Client::new(Arc::clone(&CONTENT), PLAYER);
    assert_eq!(after(client, &[]), [walk(Vec2::ZERO, Gait::Walk)]);
    client.tell(News::Loaded);
    let lets_go = Request::Command(Command::LetGo);
    assert_eq!(after(client, &[]), [lets_go, walk(Vec2::ZERO, Gait::Walk)]);
}

#[test]
fn requests_do_not_pile_up_while_nobody_takes_them() {
    let client = &mut client();
    for _ in 0..100 {
        for input in [down(KeyW), down(Space), Input::Look(Vec2::X * 50.0)] {
            client.input(input);
        }
        client.step(&moment(0.0));
        client.deliver_requests(|_| false);
    }
    assert_eq!(after(client, &[]).len(), 2);
}

#[test]
fn the_speed_doubles_up_to_its_limit_and_back() {
    let client = &mut client().at_speed(3.0);
    assert_eq!(after(client, &[Input::KeyDown(BracketRight, Some('+'))]), [Request::Speed(4.0)]);
    assert_eq!(after(client, &[down(PageUp); 9]), [Request::Speed(32.0)]);
    assert_eq!(after(client, &[down(PageDown); 9]), [Request::Speed(1.0)]);
}

#[test]
fn the_pause_sheet_works_by_keys() {
    let client = &mut client();
    assert_eq!(after(client, &[down(Escape)]), [Request::Paused(true)]);
    assert!(client.cue().muted);
    assert_eq!(after(client, &[down(ArrowDown), down(Enter)]), [Request::Save]);
    assert_eq!(after(client, &[down(KeyW), down(KeyW), down(Space)]), [Request::Quit]);
    assert_eq!(after(client, &[down(F3), down(Escape)]), []);
    assert_eq!(after(client, &[down(Escape)]), [Request::Paused(false)]);
}

#[test]
fn clicks_land_on_their_lines_at_any_scale() {
    for (scale, size) in [(1.0, [1280, 720]), (1.5, [1920, 1080]), (2.0, [700, 500])] {
        let client = &mut client();
        after(client, &[Input::Exposed { scale }, down(Escape)]);
        let hud = paint(client, 0.0, size).hud;
        // The third of five lines lies a little below the middle.
        let middle = Vec2::new(size[0] as f32, size[1] as f32) / 2.0;
        let load = middle + Vec2::Y * 35.0 * hud.pixels_per_point;
        assert_eq!(after(client, &[Input::Point(load), Input::Click]), [Request::Load]);
        assert_eq!(after(client, &[Input::Point(Vec2::ONE), Input::Click]), []);
        assert_eq!(client.menu.marked(), Choice::Load);
        assert!(scale > 1.5 || hud.pixels_per_point == scale);
    }
}

#[test]
fn a_paused_picture_stands_still_and_needs_frames_only_for_a_toast() {
    let client = &mut client();
    after(client, &[down(Escape)]);
    assert_eq!(paint(client, 5.0, [640, 360]).moment.seconds, 0.0);
    assert!(client.is_at_rest());
    client.tell(News::Saved);
    let frames = (50..200).take_while(|tenth| {
        paint(client, f64::from(*tenth) / 10.0, [640, 360]);
        !client.is_at_rest()
    });
    assert!((20..60).contains(&frames.count()));
}

#[test]
fn a_picture_of_no_size_is_no_trouble() {
    for size in [[0, 0], [1, 4000], [4000, 1]] {
        assert!(paint(&mut client(), 0.0, size).hud.pixels_per_point > 0.0);
    }
}

#[test]
fn each_control_is_shown_until_it_has_been_used() {
    let client = &mut client();
    after(client, &[down(KeyA), down(Space), Input::Look(Vec2::ONE)]);
    assert_eq!(client.lessons.shown(Pace::Partying), [Lesson::Look, Lesson::Jog, Lesson::Sprint]);
    after(client, &[down(ShiftRight), down(ControlLeft), Input::Look(Vec2::X * 500.0)]);
    assert_eq!(client.lessons.shown(Pace::Partying), []);
}

#[test]
fn the_speed_keys_are_shown_in_a_wait_and_unwanted_lessons_lapse() {
    let client = &mut client();
    let shown = |client: &Client| client.lessons.shown(client.pace(&moment(0.0).snapshot));
    client.lessons.age(600.0, None);
    assert_eq!(shown(client), [Lesson::Walk, Lesson::Look, Lesson::Jog, Lesson::Jump]);
    after(client, &[down(KeyW), down(ArrowLeft)]);
    client.lessons.age(60.0, None);
    assert_eq!(shown(client), [Lesson::Faster]);
    after(client, &[down(PageUp)]);
    assert_eq!(shown(client), [Lesson::Slower]);
    after(client, &[down(PageDown)]);
    assert_eq!(shown(client), []);
}

#[test]
fn climbing_is_shown_before_a_thing_that_wants_the_jump_key_until_it_has_been_tried() {
    let client = &mut client();
    let is_shown_before = |client: &mut Client, thing: &str| {
        let plot = SPACE.fixtures[Id::new(thing)].plot;
        let at = plot.to_world(Vec2::NEG_Y * (plot.half().y + 0.3));
        let snapshot = Arc::new(snapshot(at, model::yaw(plot.front)));
        client.step(&Moment { snapshot, ..moment(0.0) });
        client.lessons.shown(Pace::Partying).contains(&Lesson::Climb)
    };
    after(client, &[down(Space)]);
    for (thing, wants_it) in
        [("course-high-block", false), ("fire", false), ("house-dining-table", true)]
    {
        assert_eq!(is_shown_before(client, thing), wants_it, "{thing}");
    }
    client.input(down(Space));
    assert!(!is_shown_before(client, "house-dining-table"));
}
