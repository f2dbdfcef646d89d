//! `help`: every request and player command, with an example.

use serde_json::{Value, json};

pub fn all() -> Value {
    let entry = |example: Value, does: &str| json!({"example": example, "does": does});
    json!({
        "requests": [
            entry(json!({"do": "help"}), "This list"),
            entry(json!({"do": "step", "ticks": 30}), "Runs ticks, 30 to the second, and reports"),
            entry(json!({"do": "report"}), "The report, without running"),
            entry(json!({"do": "look"}), "What the player sees, with ids"),
            entry(json!({"do": "inspect", "who": "player"}), "Needs, mood, activity, its reason and the runners-up of a person, by id or name"),
            entry(json!({"do": "set", "time": "Sat 22:30"}), "Sets the clock; `hour` keeps the day. Every set runs two ticks, to take effect"),
            entry(json!({"do": "set", "weather": "shower"}), "Holds dry, shower, storm, fog or snow; `free` lets it go"),
            entry(json!({"do": "set", "who": "player", "teleport": "barn"}), "Moves somebody to [x, z], a zone or a thing"),
            entry(json!({"do": "set", "who": "player", "needs": {"hunger": 0.9}}), "Sets hunger, thirst, bladder, fatigue, sleepiness or boredom"),
            entry(json!({"do": "set", "who": "player", "drunk": 0.7, "wet": 1, "dirty": 0.5}), "Each from 0 to 1"),
            entry(json!({"do": "save", "path": "here.save"}), "Saves, and answers once the file is whole"),
            entry(json!({"do": "load", "path": "here.save"}), "Loads a save"),
            entry(json!({"do": "shot", "path": "here.png", "size": "640x360"}), "Paints the player's view"),
        ],
        "commands": [
            entry(json!({"do": "command", "command": "walk", "direction": [0, -1], "gait": "jog"}), "Walks, jogs or sprints along [east, south] until the next command; [0, 0] stops"),
            entry(json!({"do": "command", "command": "walk_to", "to": "hofbuehne"}), "Finds the way to [x, z], a person, an animal, a zone or a thing. `look` tells when `travel` is still again"),
            entry(json!({"do": "command", "command": "jump"}), "Jumps"),
            entry(json!({"do": "command", "command": "call"}), "Calls the dog. `look` tells where the animals are"),
        ],
    })
}
