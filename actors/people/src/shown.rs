//! All that minds know of each other. It is kept in step with them, so that a tick touches only those
//! who think.

use std::collections::BTreeMap;

use content::{Content, Id};
use glam::I16Vec2;
use model::{Doing, PersonId, Roster, Snapshot};
use space::Fixture;

use crate::amenities::Amenities;
use crate::cells::Cells;
use crate::circles::Circles;
use crate::claims::{Claim, Claims};
use crate::situation::Surroundings;
use crate::talk::Talk;
use crate::tuning::Tuning;

#[derive(Default)]
pub struct Shown {
    pub doings: Roster<Doing>,
    /// How many are in each zone or on their way to it, in the site's order of zones.
    pub headcounts: Vec<u32>,
    pub circles: Circles,
    pub claims: Claims,
    pub cells: Cells,
    /// How many guests are at each thing or on their way to it.
    pub callers: BTreeMap<Id<Fixture>, u32>,
    filed: Roster<Whereabouts>,
}

/// Their cell, and the thing that they are bound for.
type Whereabouts = (I16Vec2, Option<Id<Fixture>>);

/// What a mind shows after a thought.
pub struct Showing {
    pub doing: Doing,
    pub claims: Vec<Claim>,
    pub whereabouts: Whereabouts,
}

impl Shown {
    pub fn new(content: &Content) -> Self {
        Self { headcounts: vec![0; content.site.zones.len()], ..Self::default() }
    }

    /// With nothing to turn heads.
    pub fn surroundings<'a>(
        &'a self,
        snapshot: &'a Snapshot,
        tuning: &'a Tuning,
        amenities: &'a Amenities,
        talk: &'a Talk,
    ) -> Surroundings<'a> {
        let Self { circles, claims, cells, .. } = self;
        Surroundings { snapshot, tuning, amenities, circles, claims, cells, talk, spectacles: &[] }
    }

    /// With None, they have left.
    pub fn show(&mut self, who: PersonId, showing: Option<Showing>, content: &Content) {
        let doings = [self.doings.get(who).copied(), showing.as_ref().map(|it| it.doing)];
        for (zone, change) in changes(doings.map(|it| it?.zone)) {
            if let Some(position) = content.site.zones.position(zone) {
                let count = &mut self.headcounts[position];
                *count = count.saturating_add_signed(change);
            }
        }
        for (circle, change) in changes(doings.map(|it| it?.circle)) {
            if change < 0 {
                self.circles.leave(circle, who)
            } else {
                self.circles.join(circle, who)
            }
        }
        let filed = [self.filed.get(who).copied(), showing.as_ref().map(|it| it.whereabouts)];
        for (fixture, change) in changes(filed.map(|it| it?.1)) {
            let count = self.callers.entry(fixture).or_default();
            *count = count.saturating_add_signed(change);
        }
        for (cell, change) in changes(filed.map(|it| Some(it?.0))) {
            if change < 0 { self.cells.leave(cell, who) } else { self.cells.enter(cell, who) }
        }
        let Some(Showing { doing, claims, whereabouts }) = showing else {
            self.doings.remove(who);
            self.filed.remove(who);
            return self.claims.replace(who, Vec::new());
        };
        self.doings.insert(who, doing);
        self.filed.insert(who, whereabouts);
        self.claims.replace(who, claims);
    }
}

/// What was before with -1, and what is now with 1, if they differ.
fn changes<T: Copy + PartialEq>([before, now]: [Option<T>; 2]) -> impl Iterator<Item = (T, i32)> {
    let both = [(before, -1), (now, 1)].into_iter().filter(move |_| before != now);
    both.filter_map(|(value, change)| Some((value?, change)))
}
