//! A ladder that slips, a hand that does, and a toe that meets one.

use content::{Cue, Id};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{ItemId, Part, PersonId, Place, Rolls, Snapshot, Stand, TICK_SECONDS, Tick, agility};
use space::{Agility, Mishap, Owner, Solid};

use crate::World;

/// The seconds for which a wobble is held against the ladder, and a slip against the hand.
const GRUDGES: (f32, f32) = (30.0, 3.0);
/// From so many degrees it falls backwards, and not to the side.
const STEEP: f32 = 80.0;
/// The radians a second with which it starts to fall.
const TOPPLING: f32 = 0.9;
/// The m/s with which somebody comes off it backwards.
const COMING_OFF: f32 = 1.2;

/// Whether a warning has had time to be heeded, and is not yet forgotten. None while it lasts.
fn was_warned(since: Option<Tick>, grudge: f32, now: Tick) -> Option<bool> {
    let seconds = since.map_or(f32::MAX, |since| now.seconds_since(since));
    (seconds > Stand::ROCKING).then_some(seconds < Stand::ROCKING + grudge)
}

impl World {
    /// For a tick in which somebody moves on a ladder: the velocity with which they come off it.
    pub(super) fn slip_on_ladder(
        &mut self,
        who: PersonId,
        id: ItemId,
        snapshot: &Snapshot,
    ) -> Option<Vec3> {
        let (things, now) = (&self.state.things, snapshot.clock.tick);
        let (stand, body) = (things.items.get(id)?.stand?, self.state.bodies.get(who)?);
        let (agility, height) = (agility(who, body, snapshot), body.feet.y - stand.foot.y);
        let steadiness = things.who_has(Part::Steadies, id).map_or(stand.steadiness, |_| 1.0);
        let risk = (1.0 - steadiness).powf(1.5) * (0.3 + height / 3.0) * (1.0 + agility.drunk);
        let mut rolls = snapshot.dice.rolls(now, who.0, "ladder");
        let backwards = COMING_OFF * stand.outwards.extend(0.0).xzy();
        if rolls.chance(self.tuning.ladders.ladder_slips * risk * TICK_SECONDS) {
            if was_warned(stand.wobbled, GRUDGES.0, now)? {
                self.remark(who, "ladder_falls", now);
                self.topple_ladder(id, snapshot);
                return Some(backwards);
            }
            self.rock_ladder(id, now);
            self.remark(who, "ladder_wobbles", now);
        } else if rolls.chance(self.one_handed_risk(who, &agility)? * TICK_SECONDS) {
            let climb = self.state.things.climbs.get_mut(&who)?;
            if was_warned(climb.slipped, GRUDGES.1, now)? {
                self.remark(who, "slipped_off_ladder", now);
                return Some(backwards);
            }
            climb.slipped = Some(now);
            self.rock_ladder(id, now);
            self.remark(who, "hand_slips", now);
        }
        None
    }

    /// The slips a second of somebody with a hand full, who learns from it meanwhile.
    fn one_handed_risk(&mut self, who: PersonId, agility: &Agility) -> Option<f32> {
        let (things, tuning) = (&mut self.state.things, &self.tuning.ladders);
        things.items.held_by(who).next()?;
        let skill = things.practice.entry(who).or_default().entry(Id::new("climbing")).or_default();
        *skill = (*skill + tuning.learning * TICK_SECONDS).min(1.0);
        let Agility { fitness, clumsiness, drunk, tired, .. } = *agility;
        let born = (1.3 - fitness) * (0.6 + clumsiness);
        Some(tuning.hand_slips * born * (1.0 + 3.0 * drunk) * (0.5 + tired) * (1.0 - 0.9 * *skill))
    }

    fn rock_ladder(&mut self, id: ItemId, now: Tick) {
        let top = self.state.things.items.change(id, |item| {
            let stand = item.stand.as_mut()?;
            let is_rocking = stand.wobbled.is_some_and(|it| now.seconds_since(it) < Stand::ROCKING);
            stand.wobbled = if is_rocking { stand.wobbled } else { Some(now) };
            Some(stand.rest.unwrap_or(stand.foot))
        });
        top.flatten().into_iter().for_each(|top| self.show(Cue::Rattle, top, Vec3::Y, now));
    }

    /// It falls about its foot, and nobody holds on to it any more.
    pub(super) fn topple_ladder(&mut self, id: ItemId, snapshot: &Snapshot) {
        let now = snapshot.clock.tick;
        let holder = self.state.things.who_has(Part::Steadies, id);
        let holder = holder.and_then(|who| self.state.bodies.get(who)).map(|body| body.at());
        let is_left = snapshot.dice.rolls(now, id.0, "topple ladder").bool();
        self.state.things.links.remove(&id);
        self.state.things.items.change(id, |item| {
            let (stand, placement) = item.stand.take().zip(item.place.placement())?;
            let side = holder.map_or(if is_left { 1.0 } else { -1.0 }, |at| -stand.side_of(at));
            let way: Vec2 = match stand.rest {
                None => -0.5 * stand.outwards,
                Some(_) if stand.angle.to_degrees() > STEEP => stand.outwards,
                Some(_) => side * stand.left() + 0.3 * stand.outwards,
            };
            let spin = TOPPLING * Vec3::Y.cross(way.extend(0.0).xzy());
            item.place = Place::flying(placement, spin.cross(placement.at - stand.foot), spin);
            Some(())
        });
    }

    /// A player who walks onto one that lies may kick it: the faster, the likelier.
    pub(super) fn stub_toes(&mut self, snapshot: &Snapshot) {
        /// The m/s from which nobody misses it.
        const HEEDLESS: f32 = 4.5;
        let now = snapshot.clock.tick;
        for who in self.player_ids().collect::<Vec<_>>() {
            let Some(&body) = self.state.bodies.get(who).filter(|it| !it.airborne) else {
                continue;
            };
            let before = body.at() - body.velocity.xz() * TICK_SECONDS;
            let is_met = |it: &&Solid| {
                let is_low = !it.is_fence() && (it.top - body.feet.y).abs() < space::STEP_HEIGHT;
                is_low && it.distance(body.at()) < 0.15 && it.distance(before) >= 0.15
            };
            let kicked = self.space.solids.near(body.at()).filter(is_met).find_map(|solid| {
                let Owner::Item(id) = solid.owner else { return None };
                let kind = &snapshot.content.items[self.state.things.items.get(ItemId(id))?.kind];
                kind.ladder.map(|_| kind.material)
            });
            let mut rolls = snapshot.dice.rolls(now, who.0, "toe");
            let Some(material) = kicked.filter(|_| rolls.chance(body.speed() / HEEDLESS)) else {
                continue;
            };
            self.remark(who, "stubbed_toe", now);
            self.show(Cue::Knock(material), body.feet, 0.3 * body.velocity, now);
            if agility(who, &body, snapshot).drunk > Agility::REELING / 2.0 {
                self.upset(who, Mishap::Lurch, body.velocity.xz(), snapshot);
            }
        }
    }
}
