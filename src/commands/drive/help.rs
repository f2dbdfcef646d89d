//! `help`: every request and player command, with an example.

use serde_json::{Value, json};

pub fn all() -> Value {
    let entry = |example: Value, does: &str| json!({"example": example, "does": does});
    json!({
        "requests": [
            entry(json!({"do": "help"}), "This list"),
            entry(json!({"do": "step", "ticks": 30}), "Runs ticks, 30 to the second, and reports"),
            entry(json!({"do": "step", "ticks": 900, "until": "idle"}), "Stops early once the player has got there and is done; with `still`, once no item moves either"),
            entry(json!({"do": "items", "tag": "crate"}), "The whole state of the items with a tag, of one such as \"#12\", or of all"),
            entry(json!({"do": "report"}), "The report, without running"),
            entry(json!({"do": "look"}), "What the player sees, with ids"),
            entry(json!({"do": "inspect", "who": "player"}), "Needs, mood, activity, its reason and the runners-up of a person, by id or name"),
            entry(json!({"do": "set", "time": "Sat 22:30"}), "Sets the clock; `hour` keeps the day. Every set runs two ticks, to take effect"),
            entry(json!({"do": "set", "weather": "shower"}), "Holds dry, shower, storm, fog or snow; `free` lets it go"),
            entry(json!({"do": "set", "who": "player", "teleport": "barn"}), "Moves somebody to [x, z], a zone or a thing"),
            entry(json!({"do": "set", "who": "player", "needs": {"hunger": 0.9}}), "Sets hunger, thirst, bladder, fatigue, sleepiness or boredom"),
            entry(json!({"do": "set", "who": "player", "drunk": 0.7, "wet": 1, "dirty": 0.5, "annoyed": 0.2, "skills": {"woodwork": 0.8}}), "Each from 0 to 1"),
            entry(json!({"do": "set", "who": "player", "traits": {"wits": 0.9}, "commitment": 0.8, "bonds": {"player": {"like": 1}}}), "A trait from 0 to 1, pride from -1; what they feel for another"),
            entry(json!({"do": "set", "built": {"hofbuehne": 0.5}, "festival": false}), "How much of a project stands, from 0 to 1, and whether the gate, the tents and the instruments do"),
            entry(json!({"do": "set", "allow": {"smoking": false}}), "Leaves out drink, smoking, bodily_functions or harassment"),
            entry(json!({"do": "set", "who": "player", "give": "apple"}), "A new item in a hand, or before the feet"),
            entry(json!({"do": "save", "path": "here.save"}), "Saves, and answers once the file is whole"),
            entry(json!({"do": "load", "path": "here.save"}), "Loads a save"),
            entry(json!({"do": "shot", "path": "here.png", "size": "640x360"}), "Paints the player's view"),
            entry(json!({"do": "shot", "path": "here.png", "size": "320x240", "eye": [2, 1.5, 2], "target": [0, 1, 0], "frames": 4, "every": 3}), "A contact sheet, from a point counted from the player's feet. It runs the ticks between its frames"),
        ],
        "commands": [
            entry(json!({"do": "command", "command": "walk", "direction": [0, -1], "gait": "jog"}), "Walks, jogs or sprints along [east, south] until the next command; [0, 0] stops"),
            entry(json!({"do": "command", "command": "walk_to", "to": "hofbuehne"}), "Finds the way to [x, z], a person, an animal, a zone or a thing. `look` tells when `travel` is still again"),
            entry(json!({"do": "command", "command": "do", "task": "eat"}), "Begins a task. `on` is an id from `look` or a tag, for the nearest; `at` is [x, y, z]; `hand` is left or right; `keep_on` holds the button. A refusal is an error"),
            entry(json!({"do": "command", "command": "click", "button": "other"}), "The same for whatever a button would do: use, other, hand, throw, haul, rest, sleep, pee, smoke or pocket"),
            entry(json!({"do": "command", "command": "aim", "at": [0, 0, 0]}), "Moves the aim of a throw or a stream"),
            entry(json!({"do": "command", "command": "let_go"}), "Lets the button go"),
            entry(json!({"do": "command", "command": "say", "topic": "praise"}), "Says a topic, `to` somebody or to all in earshot; it may be `of` a person, a `target`, a `place` or a `name`. `inspect` lists the `choices`"),
            entry(json!({"do": "command", "command": "story", "move": "next"}), "Cuts a line of the story short; `skip` goes on to the next question or, at one, to the end of the talk"),
            entry(json!({"do": "command", "command": "jump"}), "Jumps"),
            entry(json!({"do": "command", "command": "call"}), "Calls the dog. `look` tells where the animals are"),
        ],
    })
}
