//! Taking, throwing and working with what is marked.

use super::*;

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
