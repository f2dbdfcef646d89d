//! Holds still for whoever strokes it, and wags.

use content::AnimalPose;
use model::{Aim, Attention, Target, Wish};

use crate::animals::outlook::Outlook;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (itself, mut works) =
        (Target::Animal(outlook.body.who), outlook.snapshot.world.things.works.iter());
    let (who, _) = works.find(|(_, work)| work.deed.target == Some(itself))?;
    Some(Wish {
        aim: Aim::Stay,
        pose: AnimalPose::Sit,
        attention: Some(Attention::Person(*who)),
        joy: 1.0,
        cries: 0.0,
        ..Wish::default()
    })
}
