//! Tab, the crew's overview and the workbench, through the real client.

use client::{Cell, Table};
use content::Need;
use winit::keyboard::KeyCode::*;

use super::*;

impl Player {
    fn table(&mut self) -> Table {
        self.page().table.unwrap()
    }

    fn flicks(&mut self, key: KeyCode) {
        self.client.input(Input::KeyDown(key, None));
        self.client.input(Input::KeyUp(key));
        self.wait(0.15);
    }

    /// Goes down to the row that begins with a label.
    fn marks(&mut self, label: &str) -> Vec<Cell> {
        for _ in 0..80 {
            let table = self.table();
            let row = &table.rows[table.marked.unwrap()];
            if row[0] == Cell::words(label) {
                return row.clone();
            }
            self.flicks(ArrowDown);
        }
        panic!("there is no row for {label}");
    }

    fn has_row(&mut self, label: &str) -> bool {
        self.table().rows.iter().any(|row| row[0] == Cell::words(label))
    }

    fn picks_at_the_workbench(name: &str) -> Self {
        let mut you = Self::of("build-day");
        you.flicks(F1);
        for _ in 0..20 {
            if you.table().title.ends_with(name) {
                return you;
            }
            you.flicks(ArrowRight);
        }
        panic!("{name} cannot be picked");
    }
}

#[test]
fn the_arrows_turn_the_page_of_your_own_sheet_and_leave_the_camera_alone() {
    let mut you = Player::new();
    you.flicks(Tab);
    assert!(you.has_row("Hunger") && !you.has_row("Woodwork"));
    let camera = you.frame().camera;
    you.client.input(Input::KeyDown(ArrowRight, None));
    you.wait(1.0);
    assert!(you.has_row("Woodwork") && you.has_row("Sporty") && !you.has_row("Hunger"));
    assert!(you.frame().camera.eye.distance(camera.eye) < 0.05);
    you.flicks(Tab);
    assert!(you.page().table.is_none());
}

#[test]
fn the_overview_says_who_does_what_and_why_and_shows_the_way_to_them() {
    let mut you = Player::of("build-day");
    you.flicks(F2);
    assert_eq!(you.table().rows.len(), 14);
    let row = you.marks("Martin");
    let Cell::Words(doing) = &row[1] else { panic!("{row:?}") };
    let note = you.table().note.unwrap();
    assert!(note.starts_with(&format!("Martin, Kurti's elder son, is {doing}")), "{note}");
    assert!(note.contains("Steers clear of:") && note.contains("litter"), "{note}");
    you.flicks(Enter);
    assert!(you.page().table.is_none());
    assert!(you.hint().starts_with("Martin is ") && you.hint().contains(" m "), "{}", you.hint());
}

#[test]
fn what_the_workbench_makes_somebody_think_of_you_shows_in_the_overview() {
    let mut you = Player::picks_at_the_workbench("Toni");
    you.marks("Likes you");
    (0..14).for_each(|_| you.flicks(ArrowLeft));
    you.flicks(F2);
    assert_eq!(you.marks("Toni")[5], Cell::Words("unbearable".into()));
}

#[test]
fn the_workbench_changes_a_person_the_clock_the_weather_and_the_switches() {
    let mut you = Player::picks_at_the_workbench("Martin");
    let martin = you.id_of("martin");
    let hour = you.game.snapshot().clock.time.hour();
    let presses = [
        ("Meet", ArrowLeft, 1),
        ("Time", ArrowRight, 2),
        ("Weather", ArrowRight, 3),
        ("Hurt", ArrowRight, 2),
        ("Bored", ArrowRight, 10),
        ("Cooking", ArrowRight, 7),
        ("Smoking", ArrowLeft, 1),
    ];
    for (label, key, times) in presses {
        you.marks(label);
        (0..times).for_each(|_| you.flicks(key));
    }
    you.wait(3.0);
    let now = you.game.snapshot();
    let [yours, his] = [YOU, martin].map(|who| now.world.bodies.get(who).unwrap().at());
    assert!(yours.distance(his) < 20.0);
    assert!((2.0..2.3).contains(&(now.clock.time.hour() - hour)));
    assert!(now.weather.rain > 0.0);
    assert_eq!(now.world.things.injury(martin).unwrap().wound, model::Wound::CutHand);
    assert!(now.people.need(martin, Need::Boredom).unwrap() > 0.8);
    assert!((now.world.things.skill(martin, Id::new("cooking")) - 0.7).abs() < 0.01);
    assert!(!now.people.allowed.smoking);
}

#[test]
fn no_row_of_any_sheet_shows_a_text_key() {
    let mut you = Player::of("build-day");
    for (key, turn, turns) in [(Tab, ArrowRight, 2), (F2, ArrowDown, 14), (F1, ArrowDown, 60)] {
        you.flicks(key);
        for _ in 0..turns {
            let table = you.table();
            let words = table.rows.iter().flatten().filter_map(|cell| match cell {
                Cell::Words(words) => Some(words),
                Cell::Bar(..) => None,
            });
            for words in words.chain(&table.heads).chain(&table.note).chain([&table.title]) {
                let has_a_key = words.split(' ').any(|it| it.trim_end_matches('.').contains('.'));
                assert!(!has_a_key, "{words}");
            }
            you.flicks(turn);
        }
    }
}
