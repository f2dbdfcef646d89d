//! How people hold things and work with them, as `entropie audit` measures it.

use serde_json::{Value, json};

use crate::harness::{Drive, Home, level};

/// In cm. An edge is meant to go 2 cm into the wood.
const AIM: [(&str, f64); 6] = [
    ("grip", 4.0),
    ("miss", 4.0),
    ("jump", 6.0),
    ("impact", 15.0),
    ("slide", 2.0),
    ("stretch", 0.0),
];
/// Of a player in metres, each with the hand that they use.
const PLAYERS: [(f64, &str); 2] = [(1.56, "left"), (1.98, "right")];

/// Somebody on open grass, who can go back there.
struct Sitter {
    home: Home,
    you: Drive,
    hand: &'static str,
}

impl Sitter {
    fn all() -> impl Iterator<Item = Self> {
        PLAYERS.into_iter().map(|(height, hand)| {
            let home = Home::new();
            home.modify("cast/you.json", |you| you["traits"]["height"] = height.into());
            let mut you = home.drive("--scene day-off --weather dry --inline --config mod");
            you.walks_to([12, -30]);
            you.ask(json!({"do": "save", "path": "start.save"}));
            Self { home, you, hand }
        })
    }

    /// Starts over, with something at their feet.
    fn finds(&mut self, kind: &str) {
        self.you.ask(json!({"do": "load", "path": "start.save"}));
        self.lays_down(kind);
    }

    fn lays_down(&mut self, kind: &str) {
        self.you.ask(json!({"do": "set", "who": "player", "give": kind}));
        if !self.you.me()["right_hand"].is_null() {
            self.you.does("put", "");
        }
        self.you.step(1);
    }

    fn takes(&mut self, kind: &str) {
        self.lays_down(kind);
        self.you.begin("take", kind, json!({"hand": self.hand}));
        self.you.finish();
    }

    /// Begins a task with the button held, and audits so many seconds of it.
    #[track_caller]
    fn poses(&mut self, task: &str, on: &str, seconds: u32) -> Value {
        self.you.begin(task, on, json!({"hand": self.hand, "keep_on": true}));
        self.goes_on(task, seconds)
    }

    #[track_caller]
    fn goes_on(&mut self, what: &str, seconds: u32) -> Value {
        self.you.ask(json!({"do": "step", "ticks": 1}));
        self.you.ask(json!({"do": "save", "path": "now.save"}));
        let view = "--nearest 1 --follow player --eye 0,0,0.01 --target 0,1,1";
        let call = format!("audit --config mod --load now.save {view} --ticks {}", 30 * seconds);
        let report = self.home.report(&call);
        for (fault, most) in AIM {
            assert!(level(&report[format!("worst_{fault}_cm")]) <= most, "{what}: {report}");
        }
        assert_eq!(report["bent_backwards"], 0, "{what}: {report}");
        report
    }
}

#[test]
fn the_blade_meets_the_wood_with_both_hands_on_the_handle() {
    for mut it in Sitter::all() {
        for (tool, task, wood) in [
            ("axe", "split", "round"),
            ("axe", "chop", "branch"),
            ("axe", "fell", "tree"),
            ("chainsaw", "saw", "round"),
            ("chainsaw", "saw_down", "tree"),
            ("shears", "snip_branch", "branch"),
        ] {
            it.finds(if wood == "tree" { "stone" } else { wood });
            it.you.walks_to([13, -29]);
            it.takes(tool);
            it.you.walks_to(wood);
            let report = it.poses(task, wood, 5);
            assert!(report["worst"]["miss"].is_object(), "{task} never struck: {report}");
        }
    }
}

#[test]
fn what_is_taken_or_put_does_not_leap() {
    for mut it in Sitter::all() {
        for kind in ["beer_bottle", "axe", "beer_crate", "watering_can", "chainsaw", "stone"] {
            it.finds(kind);
            it.poses("take", kind, 2);
            it.you.finish();
            it.poses("put", "", 2);
        }
    }
}

#[test]
fn hands_stay_on_what_is_carried_at_a_run() {
    for mut it in Sitter::all() {
        for kind in ["beer_bottle", "axe", "beer_crate", "cool_box", "folding_ladder"] {
            it.finds("stone");
            it.takes(kind);
            let run =
                json!({"do": "command", "command": "walk", "direction": [0, 1], "gait": "jog"});
            it.you.ask(run);
            it.goes_on(kind, 1);
        }
    }
}

#[test]
fn hands_stay_on_what_is_pushed_and_pulled() {
    for mut it in Sitter::all() {
        for (kind, south) in [("packing_case", 1), ("waste_container", -1), ("log", -1)] {
            it.finds(kind);
            it.you.does("haul", kind);
            it.you.ask(json!({"do": "command", "command": "walk", "direction": [0, south]}));
            it.goes_on(kind, 2);
        }
    }
}
