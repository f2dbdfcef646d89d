//! Who loses their footing of their own accord, and what a fall does to them.

use content::EventKind;
use fastrand::Rng;
use glam::{FloatExt, Vec2, Vec3Swizzles};
use model::{
    Body, Doing, Outbox, PersonId, Role, Rolls, Snapshot, TICK_SECONDS, Travel, agility,
    slipperiness,
};
use space::{Agility, Fall, Feat, FeatKind, Mishap, Motion, Resolve, Space, Stride, Tumble};

use crate::World;
use crate::injuries::Cause;

/// The m/s from which somebody walks, runs, and bounces off whomever they run into.
const WALKING: f32 = 0.5;
const RUNNING: f32 = 2.3;
const BARGING: f32 = 3.2;
/// The m/s for which the tuning gives the slips in mud.
const RACING: f32 = 4.5;
/// Metres a tick by which a neighbour must push back for that.
const BLOW: f32 = 0.02;
/// How unsure on their feet somebody may be and never trip over them.
const SURE: f32 = 0.7;
/// Mishaps in a second of running, for each unit beyond that. Walking brings half as many.
const TRIPS: f32 = 0.085;
/// The share of those that a player meets with.
const SPARED: f32 = 0.05;
/// Everybody in the crowd is looked at once in so many ticks.
const ROUND: usize = 64;
/// The chance of a mishap each time, for the very drunkest.
const LURCHES: f32 = 0.05;
/// Metres round the place of a fall that must be free of people.
const BERTH: f32 = 1.1;
/// The dirt of a fall on dry ground, and on soaked.
const DIRT: (f32, f32) = (0.2, 0.7);

fn trip_or_slip(slippery: f32, rolls: &mut Rng) -> Mishap {
    if rolls.chance(0.25 + 0.5 * slippery) { Mishap::Slip } else { Mishap::Trip }
}

/// What befalls somebody in a tick on their own legs, if no obstacle has a part in it.
fn befalls(
    body: &Body,
    velocity: Vec2,
    stride: &Stride,
    slips: f32,
    rolls: &mut Rng,
) -> Option<Mishap> {
    let (agility, (way, speed)) = (&stride.agility, velocity.normalize_and_length());
    if speed > BARGING && stride.shove.dot(way) < -BLOW && rolls.chance(0.2 * agility.unsure()) {
        return Some(Mishap::Collision);
    }
    let slips =
        slips * agility.unsure() * f32::inverse_lerp(RUNNING, RACING, speed).max(0.0).powi(2);
    if slips > 0.0 && rolls.chance(slips * TICK_SECONDS) {
        return Some(Mishap::Slip);
    }
    let is_player = body.role == Role::Player;
    let is_led = stride.resolve == Resolve::Following;
    let is_careful = (is_player || is_led) && agility.drunk < Agility::REELING;
    let risk = match speed {
        RUNNING.. => 1.0,
        WALKING.. if !is_careful => 0.5,
        _ => return None,
    };
    let rate = risk * TRIPS * (agility.unsure() - SURE) * if is_player { SPARED } else { 1.0 };
    (!body.on_stairs && rolls.chance(rate * TICK_SECONDS))
        .then(|| trip_or_slip(agility.slippery, rolls))
}

/// A tick's motion, with whatever has befallen the body in it. `slips` are those that the mud
/// under it brings in a second of racing.
pub fn beset(
    space: &Space,
    body: &Body,
    mut motion: Motion,
    stride: &Stride,
    slips: f32,
) -> Motion {
    if motion.feat.is_none() && !motion.airborne {
        let (mut rolls, velocity) = (Rng::with_seed(!stride.luck), motion.velocity.xz());
        motion.feat = befalls(body, velocity, stride, slips, &mut rolls)
            .and_then(|it| space.mishap(it, motion.feet, velocity, &stride.agility, rolls.u64(..)));
    }
    if let Some(Feat { kind: FeatKind::Tumble(tumble), .. }) = &mut motion.feat
        && body.role == Role::Player
    {
        tumble.vigour = tumble.vigour.max(Tumble::EAGER);
    }
    motion
}

impl World {
    /// Now and then somebody in the crowd is too drunk to stay upright.
    pub(crate) fn topple_drunks(&mut self, snapshot: &Snapshot) {
        let (tick, doings) = (snapshot.clock.tick, &snapshot.people.doings);
        let due = doings.ids().iter().zip(doings.values()).skip(tick.0 as usize % ROUND);
        let excess = |it: &Doing| f32::inverse_lerp(Agility::REELING, 1.0, it.demeanour.drunk);
        for (who, doing) in due.step_by(ROUND).filter(|(_, doing)| excess(doing) > 0.0) {
            let mut rolls = snapshot.dice.rolls(tick, who.0, "topple");
            if rolls.chance(LURCHES * excess(doing)) {
                self.topple(*who, &mut rolls, snapshot);
            }
        }
    }

    fn topple(&mut self, who: PersonId, rolls: &mut Rng, snapshot: &Snapshot) -> Option<()> {
        let Self { state, space, .. } = &*self;
        let is_walking =
            |it: &&Body| it.travel == Travel::Going && it.speed() > WALKING && !it.on_stairs;
        state.crowd.errand(who.0)?;
        let body = state.bodies.get(who).filter(is_walking)?;
        let agility = agility(who, body, snapshot);
        let is_roomy = |feat: &Feat| {
            let place = feat.kind.tumble().filter(|it| it.fall.goes_down()).map(|it| it.to);
            let is_near = |other: &Body| place.is_some_and(|it| it.distance(other.feet) < BERTH);
            !state.bodies.iter().any(|(id, other)| id != who && !other.hidden && is_near(other))
        };
        let worst =
            if rolls.bool() { trip_or_slip(agility.slippery, rolls) } else { Mishap::Lurch };
        let feat = [worst, Mishap::Lurch].into_iter().find_map(|mishap| {
            space
                .mishap(mishap, body.feet, body.velocity.xz(), &agility, rolls.u64(..))
                .filter(is_roomy)
        })?;
        self.legs_of(who)?.feat = Some(feat);
        Some(())
    }

    /// Reports each tumble once, as it ends, and dirties those who lie there.
    pub(crate) fn count_the_fallen(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        /// Seconds before a body lies still over which it picks up its dirt.
        const SOILING: f32 = 0.3;
        /// The first seconds of a fall, in which the hands open.
        const LETTING_GO: f32 = 0.2;
        let tumbles = self.feats().filter(|(_, feat)| feat.kind.tumble().is_some());
        for (who, feat) in tumbles.map(|(who, feat)| (who, *feat)).collect::<Vec<_>>() {
            let Some((tumble, body)) = feat.kind.tumble().zip(self.state.bodies.get_mut(who))
            else {
                continue;
            };
            let (left, goes_down) = (tumble.fall.rests() - feat.elapsed, tumble.fall.goes_down());
            if goes_down && (0.0..SOILING).contains(&left) {
                let dirt = DIRT.0.lerp(DIRT.1, slipperiness(body, snapshot));
                body.condition.dirty =
                    (body.condition.dirty + dirt * TICK_SECONDS / SOILING).min(1.0);
            }
            if goes_down && feat.elapsed < LETTING_GO {
                self.empty_hands(who, snapshot);
            }
            if feat.has_just_passed(tumble.fall.rests() - SOILING, TICK_SECONDS) {
                let event = if goes_down { EventKind::Fell } else { EventKind::Tripped };
                outbox.report(event, Some(who));
                if goes_down && tumble.fall != Fall::Roll {
                    self.endanger(who, Cause::Trip, 1.0, snapshot);
                }
            }
        }
    }
}
