//! Brings two who touch together, keeps them so, and parts them when their bodies must.

use content::{EventKind, Id};
use glam::Vec2;
use model::{Body, Contact, Event, Hand, Outbox, PersonId, Role, Snapshot, Touch};
use space::{Resolve, Stride};
use verbs::hauling::is_up;
use verbs::touching::sit_side_by_side;

use crate::World;
use crate::goals::wake;

/// The seconds in which they must have come together.
const COMING_TOGETHER: f32 = 9.0;
/// Metres beyond their places within which they have, and from which they have parted again: face
/// to face, and side by side, where one may have to fall behind.
const CLOSE: f32 = 0.12;
const PARTED: (f32, f32) = (0.55, 1.6);
/// Somebody who has tried for so many seconds makes do with so many metres more.
const MAKING_DO: (f32, f32) = (3.0, 0.4);
/// The most m/s at which one steps up, and the seconds in which the rest of the way is covered.
const STEPPING: (f32, f32) = (1.1, 0.25);
/// Metres between two who sit close, and by which each moves over for that at the most.
const SNUG: (f32, f32) = (0.4, 0.14);

impl World {
    /// Nothing happens if either touches somebody else, unless this is by force.
    pub(crate) fn touch(
        &mut self,
        pair @ [giver, taker]: [PersonId; 2],
        (touch, seconds): (Touch, f32),
        snapshot: &Snapshot,
    ) -> Option<()> {
        if touch == Touch::Grip {
            pair.into_iter().for_each(|who| self.part(who));
        }
        let (contacts, now) = (&self.state.things.contacts, snapshot.clock.tick);
        (giver != taker && !pair.iter().any(|who| contacts.contains_key(who))).then_some(())?;
        let hand = self.facts(snapshot).hand_for(touch, pair)?;
        let until = now.plus_seconds(seconds + COMING_TOGETHER / 3.0);
        let given =
            Contact { with: taker, touch, gives: true, hand, made: None, since: now, until };
        let taken = Contact { with: giver, gives: false, hand: hand.other(), ..given };
        self.state.things.contacts.extend([(giver, given), (taker, taken)]);
        Some(())
    }

    /// Nothing happens to somebody who touches nobody.
    pub(crate) fn part(&mut self, who: PersonId) {
        let Some(contact) = self.state.things.contacts.remove(&who) else { return };
        self.state.things.contacts.remove(&contact.with);
        for (one, other) in [(who, contact.with), (contact.with, who)] {
            if self.state.companions.get(one).is_some_and(|it| it.whom == other) {
                self.state.companions.remove(one);
                self.send(one, None);
            }
        }
    }

    pub(crate) fn keep_contacts(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let all = self.state.things.contacts.clone();
        for (giver, contact) in all.into_iter().filter(|it| it.1.gives) {
            if self.keep_contact(giver, contact, snapshot, outbox).is_none() {
                self.part(giver);
                [giver, contact.with].into_iter().for_each(|who| wake(who, outbox));
            }
        }
    }

    /// None once it is over.
    fn keep_contact(
        &mut self,
        giver: PersonId,
        contact @ Contact { with: taker, touch, .. }: Contact,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<()> {
        let (pair, now, facts) = ([giver, taker], snapshot.clock.tick, self.facts(snapshot));
        let bodies = [*self.state.bodies.get(giver)?, *self.state.bodies.get(taker)?];
        (now < contact.until && facts.has_hands_for(touch, pair, contact.hand)).then_some(())?;
        let is_able = |who: &PersonId| {
            self.feat_of(*who).is_none() && (touch == Touch::Umbrella || !self.stands_at_work(*who))
        };
        let is_placed = facts.are_placed_for(touch, pair) && pair.iter().all(is_able);
        let are_seated = sit_side_by_side(&bodies[0], &bodies[1]);
        let gap =
            if are_seated { 0.0 } else { bodies[0].feet.distance(bodies[1].feet) - touch.apart() };
        if contact.made.is_some() {
            let parted = if touch.is_side_by_side() { PARTED.1 } else { PARTED.0 };
            (is_placed && gap < parted).then_some(())?;
        } else {
            let seconds = now.seconds_since(contact.since);
            (seconds < COMING_TOGETHER).then_some(())?;
            if is_placed && gap < CLOSE + if seconds > MAKING_DO.0 { MAKING_DO.1 } else { 0.0 } {
                self.make_contact(pair, touch, snapshot, outbox);
                if are_seated && touch.is_side_by_side() {
                    self.sit_closer(pair, bodies);
                }
            }
        }
        match touch.is_side_by_side() {
            _ if !is_placed || are_seated => {}
            true => self.go_side_by_side(pair, bodies, contact),
            false => self.face_each_other(pair, bodies, contact),
        }
        Some(())
    }

    fn make_contact(
        &mut self,
        pair: [PersonId; 2],
        touch: Touch,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        for who in pair {
            let contact = self.state.things.contacts.get_mut(&who);
            contact.into_iter().for_each(|it| it.made = Some(snapshot.clock.tick));
            wake(who, outbox);
        }
        let kind = if touch == Touch::Grip { EventKind::Harassed } else { EventKind::Touched };
        let ([who, whom], what) = (pair.map(Some), Some(Id::new(touch.name())));
        outbox.events.push(Event { kind, who, whom, what });
    }

    fn sit_closer(&mut self, pair: [PersonId; 2], bodies: [Body; 2]) {
        let (way, metres) = (bodies[1].at() - bodies[0].at()).normalize_and_length();
        let shift = way * ((metres - SNUG.0) / 2.0).clamp(0.0, SNUG.1);
        self.slide(pair[0], bodies[0].at() + shift, None);
        self.slide(pair[1], bodies[1].at() - shift, None);
    }

    /// The giver leads, unless the other is a player.
    fn go_side_by_side(&mut self, pair: [PersonId; 2], bodies: [Body; 2], contact: Contact) {
        let is_led = bodies[1].role == Role::Player;
        let ([leader, follower], hand) =
            if is_led { ([pair[1], pair[0]], contact.hand.other()) } else { (pair, contact.hand) };
        let aside = if hand == Hand::Right { 1.0 } else { -1.0 } * contact.touch.apart();
        if bodies.iter().any(|it| it.role != Role::Player) {
            self.accompany(follower, leader, Vec2::new(aside, 0.0));
        }
        let [ahead, beside] = if is_led { [bodies[1], bodies[0]] } else { bodies };
        if beside.travel != model::Travel::Going {
            self.state.aims.insert(follower, ahead.yaw);
        }
    }

    fn face_each_other(&mut self, pair: [PersonId; 2], bodies: [Body; 2], contact: Contact) {
        if contact.made.is_none() && bodies[0].role != Role::Player {
            self.roam(pair[0]);
        }
        for (who, [own, other]) in [(pair[0], bodies), (pair[1], [bodies[1], bodies[0]])] {
            if is_up(&own) && own.speed() < crate::roaming::AT_REST {
                self.state.aims.insert(who, model::yaw(other.at() - own.at()));
            }
        }
    }

    /// Whoever has no other wish for their legs steps up to the one whom they are about to touch.
    pub(crate) fn stepping_close(&self, who: PersonId, wish: Stride) -> Stride {
        let is_due = |it: &&Contact| it.gives && it.made.is_none() && !it.touch.is_side_by_side();
        let way = self.state.things.contacts.get(&who).filter(is_due).and_then(|contact| {
            let way = self.state.bodies.get(contact.with)?.at() - self.state.bodies.get(who)?.at();
            Some(way - way.clamp_length_max(contact.touch.apart()))
        });
        way.filter(|_| wish.velocity == Vec2::ZERO).map_or(wish, |way| {
            let velocity = (way / STEPPING.1).clamp_length_max(STEPPING.0);
            Stride { velocity, resolve: Resolve::Following, ..wish }
        })
    }
}
