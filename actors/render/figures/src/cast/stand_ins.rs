//! Whoever is touched is posed once beforehand, so that the other's hands find their bones.

use model::Moment;

use super::Cast;
use crate::motion::{Figure, Occupations, Partner, Stage, Subject};

impl Cast {
    /// With the partners of those at these places. A stand-in has a momentum of its own, so it moves
    /// smoothly whether or not the person is painted.
    pub(super) fn occupations(&mut self, moment: &Moment, places: &[usize]) -> Occupations {
        let (mut all, roster) = (Occupations::of(moment), &moment.snapshot.world.bodies);
        self.stand_ins.retain(|who, _| all.partner_of(*who).is_some());
        let mut met = Vec::new();
        for who in places.iter().map(|place| roster.ids()[*place]) {
            let Some(other) = all.partner_of(who) else { continue };
            let Some(place) = roster.place(other) else { continue };
            let principal = &self.principals[place];
            let momentum =
                self.stand_ins.entry(other).or_insert_with(|| principal.momentum.clone());
            let (subject, person) =
                (Subject::at(moment, place, &all), (&principal.look, &self.extras[place].manner));
            let figure = Figure::pose(&Stage::of(moment), &subject, person, momentum);
            met.push((who, Partner::of(&figure)));
        }
        met.into_iter().for_each(|(who, partner)| all.meet(who, partner));
        all
    }
}
