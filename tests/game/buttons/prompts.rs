//! What the note and the hint line say that the buttons would do.

use super::*;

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
