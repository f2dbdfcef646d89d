//! Goals, lines, decisions and the notebook, as the screen has them.

use serde_json::{Value, json};

use super::*;
use crate::harness::Home;

impl Player {
    /// In the yard with Jana, in a story of these scripts. The main one is `trial`, and `json!` sorts beats by name.
    pub(super) fn told(hour: f32, scripts: Value) -> Self {
        let home = Home::new();
        home.modify("scenes/day-off.json", |scene| {
            scene["cast"] = json!([{"who": "jana", "at": [4.2, -6]}]);
            scene["story"] = json!({"script": "trial"});
            (scene["player"], scene["weather"]) = (json!([2, -3]), Value::Null);
        });
        home.write("mod/story/trial.json", scripts.to_string());
        let (scene, config) = (Some("day-off".into()), Some(home.path("mod")));
        Self::from(Start { scene, config, hour: Some(hour), ..Start::default() })
    }

    pub(super) fn hits(&mut self, key: KeyCode) {
        self.client.input(Input::KeyDown(key, None));
        self.client.input(Input::KeyUp(key));
        self.wait(0.5);
    }

    pub(super) fn fact(&self, name: &str) -> f32 {
        self.game.snapshot().story.tale.fact(name)
    }

    /// The hint, and the step under it.
    fn goal(&mut self) -> String {
        let guide = self.page().story.guide.expect("a goal is shown");
        format!("{} {}", guide.text, guide.step.map(|it| it.text).unwrap_or_default())
    }

    fn marked_place(&self) -> Vec2 {
        self.game.snapshot().reading().errands().next().unwrap().at.unwrap().xz()
    }

    fn line(&mut self) -> String {
        self.page().story.line.map(|it| format!("{}: {}", it.name, it.text)).unwrap_or_default()
    }

    fn reads(&mut self) -> String {
        self.frame();
        format!("{:?}", self.page().story.book.expect("the notebook is open").entries)
    }
}

#[test]
fn between_goals_the_line_says_what_comes_next_whatever_is_looked_at() {
    let beats = json!({"pause": {"wait": "0", "within": 300}});
    for (hour, next) in [(10.0, "Nothing needs you"), (18.0, "Supper"), (20.0, "bedtime")] {
        let mut you = Player::told(hour, json!({"trial": {"beats": beats}}));
        you.stands_before(Vec2::new(9.5, 0.5));
        you.wait(2.0);
        let page = you.page();
        assert!(page.meanwhile.is_some_and(|it| it.text.contains(next)), "{next}");
        assert!(page.hint.is_none_or(|it| !it.text.contains(next)), "it is said twice");
    }
}

#[test]
fn the_click_does_the_goals_task_and_does_not_go_to_the_dog() {
    let goal = json!({"hint": "Eat.", "task": "eat", "until": "did:ate"});
    let beats = json!({"eat": {"wait": "holds:bread", "goal": goal, "within": 300}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}}));
    let note_by_the_dog = |you: &mut Player| {
        you.taps(KeyCode::KeyR);
        for _ in 0..40 {
            let mut animals = you.game.snapshot().world.animals.iter();
            let dog = animals.find(|it| it.who.name() == "alice").unwrap().feet.xz();
            you.faces(dog);
            if you.note().first().is_some_and(|it| it.contains("Alice")) {
                break;
            }
        }
        you.note().join(", ")
    };
    let note = note_by_the_dog(&mut you);
    assert!(note.contains("stroke"), "{note}");
    you.gets("bread");
    you.wait(0.2);
    let note = you.note().join(", ");
    assert!(note.contains("eat") && !note.contains("give Alice"), "{note}");
}

#[test]
fn the_line_names_the_one_who_is_coming_over() {
    let beats = json!({"a": {"meet": "player"}, "b": {"do": [{"send": ["jana", "lane"]}], "meet": "jana", "lines": ["jana: Hello."]}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}}));
    you.wait(3.0);
    assert!(you.hint().starts_with("Jana is coming"), "{}", you.hint());
}

#[test]
fn a_goal_that_takes_both_hands_says_what_to_put_down() {
    let goal =
        json!({"hint": "Split wood.", "at": "at:meadow", "task": "split", "until": "cash > 0"});
    let beats = json!({"wood": {"goal": goal, "within": 300}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}}));
    you.gets("mug");
    you.gets("axe");
    assert!(you.goal().contains("Put the mug down"), "{}", you.goal());
}

#[test]
fn a_goal_leads_to_its_tool_then_to_its_place_and_is_ticked_off() {
    let goal = json!({"hint": "Split wood.", "at": "at:meadow", "task": "split", "until": "holds:axe and away:at:meadow < 3"});
    let beats = json!({"wood": {"goal": goal, "within": 300}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}}));
    assert!(you.goal().contains("First take the axe"), "{}", you.goal());
    assert_eq!(you.page().meanwhile, None);

    you.gets("axe");
    assert!(you.goal().contains("Hold Click to split"), "{}", you.goal());
    let meadow = you.marked_place();
    you.faces(meadow);
    let marker = you.page().story.marker.unwrap();
    assert!(marker.is_in_view && (20..28).contains(&marker.metres), "{marker:?}");
    you.turns(1.5);
    let marker = you.page().story.marker.unwrap();
    assert!(!marker.is_in_view && marker.tip.x < 0.0 && you.goal().contains("left"), "{marker:?}");

    you.stands_before(meadow);
    assert!(you.is_told("Split wood.") && you.page().story.guide.is_none());
}

#[test]
fn a_goals_button_finds_what_is_marked_wherever_they_look() {
    let goal = json!({"hint": "Take it.", "at": "item:axe", "task": "take", "until": "holds:axe"});
    let [has, has_not] =
        ["holds:axe", "not holds:axe"].map(|it| json!({"wait": it, "within": 300}));
    let beats =
        json!({"1_has": has, "2_has_not": has_not, "3_take": {"goal": goal, "within": 300}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}}));
    you.stands_before(Vec2::new(4.0, 20.0));
    you.gets("axe");
    [true, false].into_iter().for_each(|it| you.client.input(Input::OtherButton(it)));
    you.wait(3.0);
    you.client.input(Input::Look(Vec2::new(3.0, -0.6) * COUNTS));
    you.wait(0.5);
    you.clicks_for(0.1);
    assert!(you.is_told("Take it."), "{:?}", you.note());
}

#[test]
fn from_between_two_chairs_the_key_that_the_hint_names_sits_them_down() {
    let mut you = Player::of("new-game");
    you.wait(6.0);
    let point = Vec2::new(-13.95, -10.75);
    you.game.command(PlayerId(0), Command::WalkTo { point, gait: Gait::Walk });
    you.wait(12.0);
    assert!(you.goal().contains("Press C"), "{}", you.goal());
    you.taps(KeyCode::KeyC);
    you.wait(3.0);
    assert!(you.is_told("Sit down"));
}

#[test]
fn a_goal_to_sleep_marks_a_tent_and_its_key_works_with_both_hands_full() {
    let goal = json!({"hint": "Bed.", "at": "at:your_pitch", "task": "crawl_in", "until": "asleep:player"});
    let mut you =
        Player::told(10.0, json!({"trial": {"beats": {"bed": {"goal": goal, "within": 300}}}}));
    you.stands_before(you.marked_place());
    you.gets("beer_crate");
    you.taps(KeyCode::KeyZ);
    you.wait(10.0);
    let world = &you.game.snapshot().world;
    assert!(world.bodies.get(YOU).unwrap().berth.is_some());
    assert_eq!(world.things.items.held_by(YOU).count(), 0);
}

#[test]
fn a_goal_that_lapses_says_so() {
    let beat = json!({"goal": {"hint": "Fly.", "until": "hour > 20"}, "within": 3});
    let mut you = Player::told(10.0, json!({"trial": {"beats": {"fly": beat}}}));
    you.wait(3.5);
    assert!(you.is_told("Left undone: Fly."));
}

#[test]
fn the_main_goal_comes_first_and_a_key_follows_another() {
    let set = |hint| json!({"goal": {"hint": hint, "until": "hour > 20"}, "within": 300});
    let beats = json!({"1_first": {"do": [{"start": "aside"}]}, "2_pause": {"wait": "hour > 10.005", "within": 300}, "3_main": set("Main.")});
    let scripts = json!({"trial": {"beats": beats}, "aside": {"beats": {"side": set("Side.")}}});
    let mut you = Player::told(10.0, scripts);
    you.wait(2.0);
    assert_eq!((you.goal().trim(), you.page().story.others), ("Main.", vec!["Side.".into()]));
    you.hits(KeyCode::KeyO);
    assert_eq!((you.goal().trim(), you.page().story.others), ("Side.", vec!["Main.".into()]));
}

#[test]
fn what_a_goal_asks_to_be_said_is_the_first_row_of_the_talk() {
    let goal = json!({"hint": "Ask Jana.", "at": "jana", "talk": "word", "until": "done:word"});
    let beats = json!({"ask": {"do": [{"call": ["jana", "player"]}], "goal": goal, "within": 300}});
    let word = json!({"row": {"to": "jana", "text": "Any news?"}, "beats": {"none": {"lines": ["jana: None."]}}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}, "word": word}));
    you.wait(5.0);
    you.faces(you.marked_place());
    assert!(you.goal().contains("Any news?"));
    you.taps(KeyCode::KeyX);
    assert_eq!(you.page().card.unwrap().rows[0], "Any news?");
    you.taps(KeyCode::Digit1);
    you.wait(5.0);
    assert!(you.game.snapshot().story.tale.done.contains_key(&Id::new("word")));
}

fn meeting() -> Player {
    let long = "and then some more words, so that it takes a good while to say all of it.";
    let lines = ["One", "Two", "Three"].map(|it| format!("jana: {it}, {long}"));
    let ask = json!({
        "cheap": {"say": "The cheap one.", "do": [{"set": ["picked", 1]}]},
        "dear": {"say": "The dear one.", "means": "40 euros", "do": [{"set": ["picked", 2]}, {"pay": [40, "paid_in"]}]},
    });
    let beat =
        json!({"title": "Today. The yard", "lines": lines, "question": "Which?", "ask": ask});
    let note = json!({"page": "why", "if": "picked = 2", "text": "Why the dear one? It lasts."});
    let mut you =
        Player::told(10.0, json!({"trial": {"beats": {"talk": beat}, "notes": {"dear": note}}}));
    you.wait(1.0);
    assert!(you.page().story.title.is_some_and(|it| it.cover == 1.0));
    you.wait(3.8);
    you
}

#[test]
fn lines_are_subtitles_which_space_hurries_and_backspace_skips() {
    let mut you = meeting();
    assert!(you.line().starts_with("Jana: One"), "{}", you.line());
    you.hits(KeyCode::Space);
    assert!(you.line().starts_with("Jana: Two"), "{}", you.line());
    assert!(!you.game.snapshot().world.bodies.get(YOU).unwrap().airborne);
    you.hits(KeyCode::Backspace);
    you.hits(KeyCode::Backspace);
    assert_eq!(
        you.page().story.decision.unwrap().decision.offers[1].means.as_deref(),
        Some("40 euros")
    );
    you.hits(KeyCode::Backspace);
    assert_eq!(you.fact("picked"), 1.0);
}

#[test]
fn the_camera_turns_to_the_speaker() {
    let mut you = meeting();
    you.turns(2.5);
    you.wait(9.0);
    assert!(you.page().bubbles.iter().any(|it| it.is_in_view && it.name.is_some()));
}

#[test]
fn a_choice_is_clicked_and_then_stands_in_the_ledger_and_the_notebook() {
    let mut you = meeting();
    you.hits(KeyCode::Backspace);
    you.frame();
    you.client.input(Input::Click);
    assert!(you.page().story.decision.is_some());
    you.client.input(Input::Point(Vec2::new(900.0, 660.0)));
    you.client.input(Input::Click);
    you.wait(1.0);
    assert_eq!(you.fact("picked"), 2.0);
    assert!(you.is_told("-40 €") && you.is_told("New in your notebook"));
    assert_eq!(you.page().story.standing, ["-40 €"]);

    you.hits(KeyCode::KeyJ);
    assert!(you.client.is_paused() && you.reads().contains("Why the dear one?"));
    you.hits(KeyCode::ArrowRight);
    assert!(you.reads().contains("In debt"));
    you.hits(KeyCode::Digit2);
    assert!(you.reads().contains("Hofbühne"));
    you.hits(KeyCode::KeyM);
    you.frame();
    let signs = you.page().story.book.unwrap().chart.unwrap().signs;
    assert!(["You", "Jana", "Barn"].iter().all(|name| signs.iter().any(|it| it.name == *name)));
    you.hits(KeyCode::Escape);
    assert!(!you.client.is_paused());
}

#[test]
fn long_notes_go_on_overleaf() {
    let note = json!({"page": "why", "if": "hour > 1", "text": "Many words. ".repeat(45)});
    let notes = Value::from_iter((0..5).map(|it| (format!("note_{it}"), note.clone())));
    let mut you = Player::told(10.0, json!({"trial": {"beats": {"none": {}}, "notes": notes}}));
    let turned = |you: &mut Player, key| {
        you.hits(key);
        you.frame();
        you.page().story.book.map(|it| (it.open, it.leaf)).unwrap()
    };
    assert_eq!(turned(&mut you, KeyCode::KeyJ), (0, 0));
    assert_eq!(turned(&mut you, KeyCode::Digit3), (2, 0));
    assert_eq!(turned(&mut you, KeyCode::ArrowRight), (2, 1));
    assert_eq!(turned(&mut you, KeyCode::ArrowLeft), (2, 0));
}
