//! Lending something out of a pocket, or sharing some of it.

use content::Passing;
use model::{PersonId, Refusal, Target};

use crate::{Attempt, Verdict};

/// Metres before the chest at which two hands meet, at most.
const ARM: f32 = 0.62;

impl Attempt<'_> {
    pub fn receiver(&self) -> Result<PersonId, Refusal> {
        let Some(Target::Person(other)) = self.deed.target else { return Err(Refusal::Pointless) };
        let is_there = self.bodies.get(other).is_some_and(|body| !body.hidden);
        Refusal::Pointless.unless(other != self.who && is_there).map(|()| other)
    }

    /// Where a hand is held out towards the point, by somebody who need not step up to it.
    pub(crate) fn held_out(&self, most: f32) -> Verdict {
        let metres = self.deed.at.with_y(0.0).distance(self.body.feet.with_y(0.0));
        Refusal::TooFar.unless(metres <= most && (self.deed.at.y - self.chest().y).abs() < 2.0)?;
        let from = self
            .body
            .feet
            .with_y(self.deed.at.y.max(self.body.feet.y + 0.6).min(self.chest().y - 0.15));
        Ok(from.move_towards(self.deed.at.with_y(from.y), ARM.min(metres / 2.0)))
    }
}

pub fn pass(attempt: &Attempt, Passing { kind, portions }: Passing) -> Verdict {
    let other = attempt.receiver()?;
    let (_, item) = attempt.items().to_pass(attempt.who, other, kind).ok_or(Refusal::Pointless)?;
    let is_for_smoking = attempt.content.items[kind].tags.iter().any(|it| it.name() == "smokes");
    Refusal::Pointless.unless(!is_for_smoking || attempt.snapshot.people.allowed.smoking)?;
    let theirs = attempt.bodies.get(other).ok_or(Refusal::NoSuchThing)?;
    // A guest would go home with it.
    Refusal::Pointless.unless(theirs.role.ticket().is_none())?;
    let smokes = attempt.snapshot.traits(other, theirs).smoker > 0.0;
    Refusal::NonSmoker.unless(!is_for_smoking || smokes || theirs.role == model::Role::Player)?;
    Refusal::Empty.unless(portions.is_none() || item.portions > 0)?;
    attempt.held_out(Attempt::RANGE)
}
