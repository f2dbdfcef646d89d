//! Who has which place at a fixture, and who waits for one. The contested thing arbitrates.

use std::collections::BTreeMap;

use content::Id;
use model::{Body, Claim, Demand, Outbox, PersonId, Roster, Tick, Turn};
use serde::{Deserialize, Serialize};
use space::{Fixture, Space};

use crate::goals::wake;

/// Seconds for which a station is kept for somebody who has been called.
const KEPT: f32 = 30.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Claims(BTreeMap<Id<Fixture>, Line>);

#[derive(Clone, Serialize, Deserialize)]
struct Line {
    stations: Vec<Option<Holder>>,
    waiting: Vec<PersonId>,
    /// Somebody has come or gone since the turns were last told.
    changed: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Holder {
    who: PersonId,
    /// Until they take the station up.
    expires: Option<Tick>,
}

impl Claims {
    fn line(&mut self, id: Id<Fixture>, fixture: &Fixture) -> &mut Line {
        (self.0.entry(id)).or_insert_with(|| Line {
            stations: vec![None; fixture.stations.len()],
            waiting: Vec::new(),
            changed: false,
        })
    }

    /// Takes a station that is free, without waiting to be called.
    pub fn seize(&mut self, who: PersonId, id: Id<Fixture>, fixture: &Fixture, station: u16) {
        self.line(id, fixture).stations[usize::from(station)] = Some(Holder { who, expires: None });
    }

    pub fn join(&mut self, who: PersonId, id: Id<Fixture>, fixture: &Fixture) -> Turn {
        let line = self.line(id, fixture);
        line.waiting.push(who);
        line.changed = true;
        Turn::Waiting(line.waiting.len() as u16 - 1)
    }

    pub fn take_up(&mut self, who: PersonId, id: Id<Fixture>) {
        let holders = self.0.get_mut(&id).into_iter().flat_map(|line| line.stations.iter_mut());
        holders.flatten().filter(|holder| holder.who == who).for_each(|it| it.expires = None);
    }

    pub fn leave(&mut self, who: PersonId, id: Id<Fixture>) {
        let Some(line) = self.0.get_mut(&id) else { return };
        line.waiting.retain(|other| *other != who);
        for station in &mut line.stations {
            station.take_if(|holder| holder.who == who);
        }
        line.changed = true;
        if line.demand() == Demand::default() {
            self.0.remove(&id);
        }
    }

    /// Gives free stations to the heads of the lines, and tells everybody whose turn has moved.
    pub fn call_next(&mut self, bodies: &mut Roster<Body>, now: Tick, outbox: &mut Outbox) {
        for (&fixture, line) in self.0.iter_mut().filter(|(_, line)| line.changed) {
            let mut tell = |who: PersonId, turn: Turn| {
                let claim = Some(Claim { fixture, turn });
                if let Some(body) = bodies.get_mut(who).filter(|body| body.claim != claim) {
                    body.claim = claim;
                    wake(who, outbox);
                }
            };
            let free = (0..).zip(&mut line.stations).filter(|(_, holder)| holder.is_none());
            for (number, station) in free.take(line.waiting.len()) {
                let who = line.waiting.remove(0);
                *station = Some(Holder { who, expires: Some(now.plus_seconds(KEPT)) });
                tell(who, Turn::Called(number));
            }
            (0..).zip(&line.waiting).for_each(|(ahead, who)| tell(*who, Turn::Waiting(ahead)));
            line.changed = false;
        }
    }

    /// Those who were called and have not come.
    pub fn overdue(&self, now: Tick) -> Vec<PersonId> {
        let holders = self.0.values().flat_map(|line| line.stations.iter().flatten());
        let late = holders.filter(|holder| holder.expires.is_some_and(|tick| tick <= now));
        late.map(|holder| holder.who).collect()
    }

    /// Those with a claim on a fixture that is gone, or that has another number of stations now.
    pub fn at_changed_fixtures(&self, bodies: &Roster<Body>, space: &Space) -> Vec<PersonId> {
        let stands = |id: Id<Fixture>| {
            let stations = space.fixtures.get(id).map(|fixture| fixture.stations.len());
            stations
                .is_some_and(|count| self.0.get(&id).is_none_or(|it| it.stations.len() == count))
        };
        let lost =
            bodies.iter().filter(|(_, body)| body.claim.is_some_and(|it| !stands(it.fixture)));
        lost.map(|(who, _)| who).collect()
    }

    pub fn demand(&self, id: Id<Fixture>) -> Demand {
        self.0.get(&id).map(Line::demand).unwrap_or_default()
    }

    pub fn demands(&self) -> impl Iterator<Item = (Id<Fixture>, Demand)> {
        self.0.iter().map(|(id, line)| (*id, line.demand()))
    }
}

impl Line {
    fn demand(&self) -> Demand {
        let served = self.stations.iter().flatten().count() as u16;
        Demand { served, waiting: self.waiting.len() as u16 }
    }
}
