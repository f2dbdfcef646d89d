//! How a body moves at a task. The renderer fits each to the point that is worked on.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    /// A hand, or both for what needs both, goes to the point and back: on the ground or overhead.
    Reach,
    /// A hand goes to a pocket.
    Pocket,
    /// A hand goes to the crown of the head.
    Don,
    /// Underhand, or overhand if it was wound up long enough.
    Throw,
    /// What is in the hand goes to the lips and tips.
    Drink,
    Bite,
    /// The fingers of both hands work before the chest, and come up to the lips at the end.
    Twiddle,
    /// One hand brings a flame before the mouth, and the other shields it.
    Kindle,
    /// A level swing in both hands, whose edge stops in the point.
    SwingSideways,
    /// The same from above.
    SwingDown,
    /// Both hands hold a tool into the point.
    Saw,
    /// A blade sweeps round over the ground, from their own side to the other.
    Mow,
    /// A long tool is put out, and drawn back over the ground.
    Rake,
    /// Two handles close, with the blades at the point.
    Snip,
    /// The arm comes up and tips what it holds towards the point.
    Pour,
    /// The arm aims what it holds at the point.
    Spray,
    /// Both hands are busy at the point, crouching if it is low.
    Fiddle,
    /// One hand beats on the point.
    Hammer,
    /// Both hands have a rope at the point, and the body leans back from it.
    Heave,
    /// One hand draws a brush up and down over the point.
    Brush,
    /// One hand pushes a blade to and fro through it.
    Rasp,
    /// Both hands drive a spade into it, and lift.
    Dig,
    /// Both hands shake something out.
    Spread,
    /// The hands rub each other at the point, and then the face.
    Wash,
    /// Standing or squatting.
    Pee,
    /// Bent double, with the hands on the knees.
    Retch,
    /// None of its own: what comes of the task shows instead.
    Unseen,
}

impl Movement {
    /// Whether the other hand must be free, to take hold of the tool too.
    pub fn takes_both_hands(self) -> bool {
        matches!(
            self,
            Self::SwingSideways
                | Self::SwingDown
                | Self::Saw
                | Self::Dig
                | Self::Snip
                | Self::Mow
                | Self::Rake
        )
    }
}
