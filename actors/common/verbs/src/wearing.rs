//! Putting a garment on, and taking it off.

use content::{Make, Wearing};
use glam::Vec3Swizzles;
use model::{Place, Placement, Refusal};

use crate::{Attempt, Verdict, room};

impl Attempt<'_> {
    /// Where a garment would be laid: on the highest top before them.
    pub fn laying_down(&self) -> Result<Placement, Refusal> {
        let ahead = self.body.feet + model::direction(self.body.yaw).extend(0.0).xzy();
        room::before(self.facts, self.body, self.subject()?, ahead).ok_or(Refusal::NoRoom)
    }
}

pub fn wear(attempt: &Attempt, how: Wearing) -> Verdict {
    let ((id, item), content) = (attempt.subject()?, attempt.content);
    let garment = item.garment(content).ok_or(Refusal::Pointless)?;
    Refusal::Pointless.unless(item.place.person() == Some(attempt.who))?;
    let is_worn = matches!(item.place, Place::Worn(_));
    match how {
        Wearing::On | Wearing::RoundTheHips => {
            let tied = how == Wearing::RoundTheHips;
            Refusal::Pointless.unless(!(tied && garment.is_a_hat()))?;
            Refusal::Pointless.unless(!is_worn || item.cloth.tied != tied)?;
            let is_taken = attempt.items().worn_by(attempt.who).any(|(_, worn)| {
                worn.garment(content).is_some_and(|it| it.rivals(garment))
                    && worn.cloth.tied == tied
            });
            Refusal::WearsOne.unless(!is_taken).map(|()| attempt.chest())
        }
        _ if !is_worn || garment.make == Make::Shirt => Err(Refusal::Pointless),
        Wearing::Off => attempt.grasp(id).map(|_| attempt.chest()),
        Wearing::Down => attempt.laying_down().map(|placement| placement.at),
    }
}
