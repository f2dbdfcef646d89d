//! Struts from spot to spot round its home, and scratches and pecks at each.

use content::{AnimalPose, Habit};
use model::{Aim, Pace, Rolls, Wish};

use crate::animals::outlook::Outlook;

/// Seconds from one spot to the next.
const SPELL: f32 = 21.0;
/// What it does at a spot, and for how many seconds each.
const ROUND: [AnimalPose; 5] =
    [AnimalPose::Peck, AnimalPose::Scratch, AnimalPose::Peck, AnimalPose::Peck, AnimalPose::Stand];
const EACH: f32 = 1.6;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (luck, range) = (&mut outlook.spell(SPELL, "forage").luck, outlook.species.range);
    let (first, dawdles) = (luck.usize(..ROUND.len()), luck.chance(0.75));
    let is_far = outlook.at().distance(outlook.home) > 2.0 * range;
    let pace = if dawdles && !is_far { Pace::Stroll } else { Pace::Walk };
    let spot = outlook.spot_near(outlook.home, range, luck);
    let doing = |seconds: f32| ROUND[(first + (seconds / EACH) as usize) % ROUND.len()];
    Some(Wish {
        aim: spot.map_or(Aim::Stay, |spot| outlook.go(spot, pace)),
        pose: outlook.settled(Habit::Forage).map_or(AnimalPose::Stand, doing),
        cries: 0.15,
        ..Wish::default()
    })
}
