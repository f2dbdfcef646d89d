//! What carrying costs: speed and strength.

use content::Need;
use model::{Body, Outbox, PeopleMail, PersonId, Rolls, Snapshot, TICK_SECONDS, strength};
use space::Stride;
use verbs::hauling::Bearing;

use crate::World;

/// Burdens are felt once in so many ticks.
const ROUND: u32 = 30;
/// How tired somebody is when they put down what weighs so many kilos, and the chance each time.
const WORN_OUT: (f32, f32, f32) = (0.9, 10.0, 0.25);

impl World {
    fn kilos_in_hands(&self, who: PersonId) -> f32 {
        let items = &self.state.things.items;
        items.held_by(who).map(|(id, _)| items.kilos(id)).sum()
    }

    /// The share of their speed that is left to somebody with what is in their hands.
    pub(crate) fn pace_under_burden(&self, who: PersonId, body: &Body, snapshot: &Snapshot) -> f32 {
        let kilos = self.kilos_in_hands(who);
        if kilos > 0.0 {
            1.0 - self.tuning.hands.burden_slows * (kilos / strength(who, body, snapshot)).min(1.0)
        } else {
            1.0
        }
    }

    /// What somebody's burden or load leaves of their wish for their legs.
    pub(crate) fn laden(&self, who: PersonId, wish: Stride, snapshot: &Snapshot) -> Stride {
        let Some(body) = self.state.bodies.get(who) else { return wish };
        match self.facts(snapshot).load_of(who) {
            Some(load) => self.hauling(who, body, &load, wish),
            None => Stride {
                velocity: wish.velocity * self.pace_under_burden(who, body, snapshot),
                ..wish
            },
        }
    }

    pub(crate) fn tire_the_laden(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if !snapshot.clock.tick.0.is_multiple_of(ROUND) {
            return;
        }
        let things = &self.state.things;
        let carriers = things.items.held().filter_map(|(_, item)| item.place.person());
        let holders = things.links.values().flat_map(|link| &link.holds).map(|hold| hold.who);
        let mut laden: Vec<_> = carriers.chain(holders).collect();
        laden.sort_unstable();
        laden.dedup();
        laden.into_iter().for_each(|who| _ = self.tire(who, snapshot, outbox));
    }

    fn tire(&mut self, who: PersonId, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        /// Less than this share of their strength tires nobody.
        const EASY: f32 = 0.1;
        let (body, kilos, tick) =
            (self.state.bodies.get(who)?, self.kilos_in_hands(who), snapshot.clock.tick);
        let share = match self.facts(snapshot).load_of(who) {
            Some(load) if load.bearing() == Bearing::Aloft => load.kilos / load.strength,
            Some(load) if load.bearing() == Bearing::Dragged && body.speed() < 0.1 => 0.0,
            Some(load) => load.kilos / 2.0 / load.strength,
            None => kilos / strength(who, body, snapshot),
        };
        (share > EASY).then_some(())?;
        let fatigue =
            self.tuning.hands.burden_tires * share.min(1.0).powi(2) * ROUND as f32 * TICK_SECONDS;
        outbox.mail.people.push(PeopleMail::Feel(who, Need::Fatigue, fatigue));

        let gives_up = model::agility(who, body, snapshot).tired >= WORN_OUT.0
            && kilos >= WORN_OUT.1
            && snapshot.dice.rolls(tick, who.0, "worn out").chance(WORN_OUT.2);
        gives_up.then_some(())?;
        let items = &self.state.things.items;
        let held = items.held_by(who);
        let (heaviest, _) =
            held.max_by(|one, other| items.kilos(one.0).total_cmp(&items.kilos(other.0)))?;
        self.drop_beside(who, heaviest, snapshot);
        self.remark(who, "worn_out", tick);
        Some(())
    }
}
