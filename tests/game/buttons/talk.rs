//! The talk menu, the shout menu and the bubbles, through the real client.

use super::*;

const ROAD: Vec2 = Vec2::new(-60.0, -45.0);

impl Player {
    pub(super) fn id_of(&self, name: &str) -> PersonId {
        let mut all = self.game.snapshot().world.bodies.iter();
        all.find(|(_, body)| body.persona.member() == Some(Id::new(name))).unwrap().0
    }

    fn moves(&mut self, who: PersonId, to: Vec2) {
        self.game.post(Mail { world: vec![WorldMail::Teleport(who, to)], ..Mail::default() });
        self.wait(0.1);
    }

    /// Alone on the road, but for one of the cast so many metres ahead.
    fn meeting(name: &str, metres: f32) -> Self {
        let mut you = Self::new();
        you.moves(YOU, ROAD);
        you.faces(ROAD + Vec2::Y * 50.0);
        you.moves(you.id_of(name), ROAD + Vec2::Y * metres);
        you
    }

    fn inputs(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|it| self.client.input(*it));
        self.wait(1.0);
    }

    pub(super) fn presses(&mut self, key: KeyCode) {
        self.inputs(&[Input::KeyDown(key, None), Input::KeyUp(key)]);
    }

    fn rows(&mut self) -> Vec<String> {
        self.page().card.map(|card| card.rows).unwrap_or_default()
    }

    #[track_caller]
    fn picks(&mut self, words: &str) {
        use KeyCode::*;
        let rows = self.rows();
        let row = rows.iter().position(|row| row.contains(words));
        let keys = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        self.presses(keys[row.unwrap_or_else(|| panic!("no `{words}` in {rows:?}"))]);
    }

    fn is_said(&self, topic: &str) -> bool {
        self.game.snapshot().people.speech.iter().any(|it| it.said.topic.name() == topic)
    }

    fn doing(&self, name: &str) -> &'static str {
        self.game.snapshot().people.doings.get(self.id_of(name)).unwrap().activity.name()
    }
}

#[test]
fn x_opens_a_menu_whose_pages_and_rows_go_by_number_and_by_mouse() {
    let mut you = Player::meeting("volkram", 1.8);
    assert_eq!(you.page().invitation.as_deref(), Some("talk to Volkram"));
    you.presses(KeyCode::KeyX);
    assert_eq!(you.page().card.unwrap().title, "Volkram");
    you.picks("chatting");
    you.picks("Great work");
    assert!(you.is_said("praised"));
    you.picks("Back");
    you.inputs(&[Input::Wheel(-1.0), Input::Wheel(-1.0), Input::Click, Input::ClickEnded]);
    assert!(you.is_said("introduce"));
    you.picks("See you");
    assert!(you.rows().is_empty());
}

#[test]
fn a_talk_ends_by_x_by_a_right_click_and_by_walking_off() {
    let ways: [&[Input]; 3] = [
        &[Input::KeyDown(KeyCode::KeyX, None)],
        &[Input::OtherButton(true), Input::OtherButton(false)],
        &[Input::KeyDown(KeyCode::KeyS, None)],
    ];
    for inputs in ways {
        let mut you = Player::meeting("volkram", 1.8);
        you.gets("apple");
        you.presses(KeyCode::KeyX);
        assert!(!you.rows().is_empty());
        you.inputs(inputs);
        you.wait(3.0);
        assert!(you.rows().is_empty(), "{inputs:?}");
        assert_eq!(you.holds(Hand::Right), Some("apple"));
    }
}

#[test]
fn with_nobody_in_front_x_shouts_for_all_for_the_nearest_three_or_for_the_dog() {
    let mut you = Player::meeting("toni", 15.0);
    you.presses(KeyCode::KeyX);
    let rows = you.rows();
    assert!(
        rows[0].starts_with("Everybody") && rows.last().unwrap().starts_with("Alice"),
        "{rows:?}"
    );
    assert_eq!(rows.iter().filter(|it| it.ends_with("Come here!")).count(), 3, "{rows:?}");
    you.picks("Toni! Come");
    assert_eq!((you.doing("toni"), you.rows().len()), ("come_over", 0));
}

#[test]
fn somebody_at_your_back_is_talked_to_from_the_shout_menu() {
    let mut you = Player::meeting("toni", -1.5);
    you.presses(KeyCode::KeyX);
    you.picks("Talk to Toni");
    assert_eq!(you.page().card.unwrap().title, "Toni");
}

#[test]
fn r_calls_the_one_who_is_looked_at_and_else_the_dog() {
    let mut you = Player::meeting("toni", 15.0);
    you.presses(KeyCode::KeyR);
    assert!(you.doing("toni") == "come_over" && !you.is_said("call_animal"));
    you.turns(-1.5);
    you.presses(KeyCode::KeyR);
    assert!(you.is_said("call_animal"));
}

#[test]
fn a_bubble_is_over_the_speaker_and_at_the_edge_for_a_shout_from_behind() {
    let mut you = Player::meeting("toni", 15.0);
    you.presses(KeyCode::KeyR);
    let toni = |you: &mut Player| {
        you.page().bubbles.into_iter().find(|it| it.name.as_deref() == Some("Toni")).unwrap()
    };
    let ahead = toni(&mut you);
    assert!(ahead.is_in_view && ahead.tip.distance(Vec2::new(640.0, 300.0)) < 150.0, "{ahead:?}");
    you.turns(2.5);
    let behind = toni(&mut you);
    assert!(!behind.is_in_view && behind.tip.x == 0.0 && behind.text == ahead.text, "{behind:?}");
}

#[test]
fn a_question_takes_the_numbers_and_leaves_the_mouse_to_the_game() {
    let mut you = Player::meeting("jana", 1.8);
    you.presses(KeyCode::KeyX);
    you.gets("apple");
    you.picks("How are you");
    let is_asked = (0..20).any(|_| {
        you.wait(1.0);
        you.page().card.is_some_and(|card| card.question.is_some())
    });
    assert!(is_asked);
    you.inputs(&[Input::OtherButton(true), Input::OtherButton(false)]);
    you.wait(1.0);
    assert_eq!(you.holds(Hand::Right), None);
    you.picks("Never better");
    assert!(you.is_said("and_you_glad"));
}

#[test]
fn a_chainsaw_at_work_drowns_a_shout() {
    let mut you = Player::new();
    let earshot = |you: &Player| {
        let now = you.game.snapshot();
        model::earshot(content::Volume::Shout, (YOU, now.world.bodies.get(YOU).unwrap()), now)
    };
    you.moves(YOU, ROAD);
    you.gets("log");
    you.taps(KeyCode::KeyE);
    you.gets("chainsaw");
    let quiet = earshot(&you);
    let now = Arc::clone(you.game.snapshot());
    let logs = now.world.things.items.of_kind(Id::new("log"));
    let mut places = logs.filter_map(|(_, log)| Some(log.place.placement()?.at.xz()));
    you.stands_before(places.find(|at| at.distance(ROAD) < 5.0).unwrap());
    you.client.input(Input::Click);
    let drowned = (0..40).any(|_| {
        you.wait(0.1);
        earshot(&you) < 10.0
    });
    assert!(quiet == 35.0 && drowned, "{quiet} {:?}", you.note());
}
