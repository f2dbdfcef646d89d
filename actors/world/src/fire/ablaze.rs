//! Who catches fire, who is kept from it, and dropping and rolling.

use content::{Cue, EventKind, Feed, Need};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    Ablaze, Body, Fire, Outbox, PeopleMail, PersonId, Refusal, Snapshot, TICK_SECONDS, agility,
};
use space::{BODY_RADIUS, Fall, Feat, Mishap, Resolve, Stride, Tumble};

use crate::World;
use crate::goals::wake;
use crate::injuries::Cause;
use crate::work::Act;

/// Metres from its bed's rim that somebody keeps who is led and not steered.
const BERTH: f32 = 0.45;
/// Metres from its middle within which somebody gets away from it before they drop, and their m/s.
const CLEAR: (f32, f32) = (4.5, 2.2);
/// The seconds after which somebody who finds no room to roll beats the flames out instead.
const LOOKING_FOR_ROOM: f32 = 2.5;
/// The ways in which they try to go down: radians aside, and the most m/s that they keep.
const SWERVES: [(f32, f32); 4] = [(0.0, 6.0), (0.0, 1.0), (1.0, 0.6), (-1.0, 0.6)];
/// Metres between two people at which flames leap over, unless the other is so wet.
const TOUCHING: (f32, f32) = (0.5, 0.5);
/// What the fright takes out of somebody.
const SHOCK: f32 = 0.2;
/// The soot that a second of it leaves, and the most.
const SOOT: (f32, f32) = (0.04, 0.6);

impl World {
    /// The crowd keeps to the walking map, which goes round every fire.
    pub(super) fn set_people_alight(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let (state, things) = (&self.state, &self.state.things);
        let mut caught = Vec::new();
        for fire in things.burning() {
            let players = state.players.iter().map(|it| (it.person, it.motion.feet));
            let roamers = state.roamers.iter().map(|(who, it)| (who, it.motion.feet));
            let reach = fire.reach() + BODY_RADIUS;
            let is_in = |feet: Vec3| {
                feet.xz().distance_squared(fire.at.xz()) < reach * reach
                    && fire.heat_at(fire.at.with_y(feet.y)) >= 1.0
            };
            caught.extend(players.chain(roamers).filter(|it| is_in(it.1)).map(|it| (it.0, false)));
        }
        let torches =
            things.ablaze.iter().filter(|(_, it)| !it.second_hand && it.dropping.is_none());
        for (torch, feet) in
            torches.filter_map(|(who, _)| Some((*who, state.bodies.get(*who)?.feet)))
        {
            let is_touched = |body: &Body| {
                body.feet.distance(feet) < TOUCHING.0
                    && !body.hidden
                    && body.condition.wet < TOUCHING.1
            };
            let touched =
                state.bodies.iter().filter(|(who, body)| *who != torch && is_touched(body));
            caught.extend(touched.map(|(who, _)| (who, true)));
        }
        for (who, second_hand) in caught {
            self.set_alight(who, second_hand, snapshot, outbox);
        }
    }

    fn set_alight(
        &mut self,
        who: PersonId,
        second_hand: bool,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let (since, things) = (snapshot.clock.tick, &mut self.state.things);
        let Some(body) = self.state.bodies.get(who).filter(|_| !things.ablaze.contains_key(&who))
        else {
            return;
        };
        things.ablaze.insert(who, Ablaze { since, flames: 1.0, second_hand, dropping: None });
        self.show(Cue::Flare, body.feet + Vec3::Y * 0.6, Vec3::Y, since);
        self.remark(who, "ablaze", since);
        outbox.report(EventKind::CaughtFire, Some(who));
        outbox.mail.people.push(PeopleMail::Feel(who, Need::Fatigue, SHOCK));
        wake(who, outbox);
    }

    pub(super) fn burn_people(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if self.state.things.ablaze.is_empty() {
            return;
        }
        let now = snapshot.clock.tick;
        for (who, mut ablaze) in self.state.things.ablaze.clone() {
            let feat = self.feats().find(|it| it.0 == who).map(|it| *it.1);
            let rolls = |feat: Feat| {
                let is_roll = feat.kind.tumble().is_some_and(|it| it.fall == Fall::Roll);
                is_roll && feat.elapsed > Fall::Roll.strikes()
            };
            let is_spent = now.seconds_since(ablaze.since) > self.tuning.fire.seconds_ablaze;
            let beats = ablaze.dropping.filter(|_| feat.is_none()).is_some_and(|since| {
                let has_room = self.drop_and_roll(who, snapshot).is_some();
                !has_room && now.seconds_since(since) > LOOKING_FOR_ROOM
            });
            if feat.is_some_and(rolls) || beats || is_spent {
                ablaze.flames -= TICK_SECONDS / Tumble::ROLLING;
            }
            let body = self.state.bodies.get_mut(who).filter(|_| ablaze.flames > 0.0);
            if let Some(Body { condition, .. }) = body {
                condition.dirty =
                    (condition.dirty + SOOT.0 * TICK_SECONDS).min(SOOT.1).max(condition.dirty);
                self.state.things.ablaze.insert(who, ablaze);
            } else {
                self.state.things.ablaze.remove(&who);
                self.remark(who, "put_out", now);
                let share = now.seconds_since(ablaze.since) / self.tuning.fire.seconds_ablaze;
                self.endanger(who, Cause::Fire, share, snapshot);
                wake(who, outbox);
            }
        }
    }

    pub(crate) fn roll(&mut self, act: &Act) -> Result<(), Refusal> {
        let ablaze = self.state.things.ablaze.get_mut(&act.who).ok_or(Refusal::Pointless)?;
        ablaze.dropping = Some(act.tick());
        self.empty_hands(act.who, act.snapshot);
        Ok(())
    }

    /// As soon as there is room, ahead or to either side.
    fn drop_and_roll(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<()> {
        let body = self.state.bodies.get(who).filter(|it| !it.airborne)?;
        let (agility, ahead) = (agility(who, body, snapshot), model::direction(body.yaw));
        let luck = snapshot.dice.rolls(snapshot.clock.tick, who.0, "roll").u64(..);
        let feat = SWERVES.into_iter().find_map(|(turn, fastest)| {
            let velocity = Vec2::from_angle(turn).rotate(ahead) * body.speed().clamp(0.1, fastest);
            self.space.mishap(Mishap::Ablaze, body.feet, velocity, &agility, luck)
        })?;
        match self.state.players.iter_mut().find(|it| it.person == who) {
            Some(player) => player.motion.feat = Some(feat),
            None => self.roam(who)?.motion.feat = Some(feat),
        }
        Some(())
    }

    /// The open fire whose middle is within some metres, with the way from there and how far it is.
    fn fire_by(&self, at: Vec2, metres: f32) -> Option<(&Fire, Vec2, f32)> {
        let mut open = self.state.things.fires.values().filter(|it| it.feed == Feed::Fuel);
        let fire = open.find(|it| it.at.xz().distance_squared(at) < metres * metres)?;
        let away = at - fire.at.xz();
        Some((fire, away.normalize_or(Vec2::X), away.length()))
    }

    /// For somebody who has been at work on a fire, and is too close to it for the walking map.
    pub(crate) fn way_from_fire(&self, at: Vec2) -> Option<Vec2> {
        self.fire_by(at, 0.45 * CLEAR.0).map(|(_, away, _)| away)
    }

    /// Only somebody who is steered walks into a fire, and whoever means to roll gets away from it.
    pub(crate) fn mindful_of_fire(&self, who: PersonId, feet: Vec3, wish: Stride) -> Stride {
        /// The share of the gap that may be closed in a second.
        const CLOSING: f32 = 5.0;
        if wish.velocity == Vec2::ZERO && self.state.things.ablaze.is_empty() {
            return wish;
        }
        let Some((fire, away, metres)) = self.fire_by(feet.xz(), CLEAR.0) else { return wish };
        if self.state.things.ablaze.get(&who).is_some_and(|it| it.dropping.is_some()) {
            return Stride { velocity: away * CLEAR.1, resolve: Resolve::Following, ..wish };
        }
        let inwards = -wish.velocity.dot(away);
        let allowed = CLOSING * (metres - fire.radius - BERTH).max(0.0);
        let excess =
            if wish.resolve == Resolve::Roaming { 0.0 } else { (inwards - allowed).max(0.0) };
        Stride { velocity: wish.velocity + away * excess, ..wish }
    }
}
