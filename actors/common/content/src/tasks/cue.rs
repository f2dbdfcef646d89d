//! What is seen and heard for a moment.

use serde::{Deserialize, Serialize};

use crate::items::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// Something of this material is picked up, set down or struck.
    Knock(Material),
    /// Glass breaks.
    Shatter,
    /// Something is thrown or swung.
    Whoosh,
    /// An edge bites into wood, and chips fly.
    Chop,
    /// A round falls in two.
    Split,
    /// A chain tears through wood, and sawdust sprays.
    Sawing,
    /// Chips fly, with no sound of their own.
    Chips,
    /// A scythe goes through grass.
    Swish,
    /// Hay is drawn together.
    Raking,
    Snip,
    /// A branch or a twig breaks.
    Snap,
    /// A trunk gives way.
    Creak,
    /// A crown comes down.
    Crash,
    /// Tonnes of wood hit the ground.
    Downfall,
    /// Leaves, cloth or a bag.
    Rustle,
    /// A lighter is struck.
    Spark,
    /// Flames leap up.
    Flare,
    /// Water meets fire, and steam rises.
    Hiss,
    Splash,
    Sip,
    Crunch,
    /// Tape comes off its roll.
    Rip,
    /// Metal slides or folds.
    Rattle,
    /// A peg is driven in.
    Tap,
    Zip,
    /// A door or a gate swings.
    Hinge,
    Flush,
}
